//! `vksan install`: makes the layer available without `vksan run`.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueHint};
use vksan_manifest::LAYER_NAME;
use vksan_report::is_elevated;

use crate::installation::Installation;
use crate::terminal::answer;

/// Put the layer where the Vulkan loader and vkconfig find it
#[derive(Args)]
#[command(after_help = "\
`vksan run` does not need this. An installed layer does nothing until it is enabled.
As administrator on Windows, it installs for the whole machine, and `vksan run` does need that.

Examples:
  vksan install
  sudo vksan install --prefix /usr/local")]
pub struct Arguments {
    /// Install into DIR/lib and DIR/share, and not for the user
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    prefix: Option<PathBuf>,
}

impl Arguments {
    pub fn execute(self) -> Result<i32> {
        let installation = Installation::at(self.prefix.as_deref())?;
        installation.create()?;
        let Installation { library, manifest, .. } = &installation;
        answer(&format!("installed {}", library.display()));
        answer(&format!("installed {}", manifest.display()));
        answer(&format!("To enable it, use vkconfig or set VK_INSTANCE_LAYERS={LAYER_NAME}"));
        let searched =
            |prefix: &PathBuf| cfg!(unix) && (prefix == "/usr" || prefix == "/usr/local");
        if !self.prefix.iter().all(searched) {
            // On Windows the loader can search only folders named in ASCII.
            let place = manifest.parent().filter(|_| cfg!(unix)).unwrap_or(manifest);
            answer(&format!("The loader finds it with VK_ADD_LAYER_PATH={}", place.display()));
        }
        if cfg!(windows) && (self.prefix.is_some() || !is_elevated()) {
            answer(
                "Programs that run as administrator do not see it. For them, run `vksan install` \
                 as administrator",
            );
        }
        Ok(0)
    }
}
