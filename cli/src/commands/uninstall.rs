//! `vksan uninstall`: undoes `vksan install`.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueHint};

use crate::installation::Installation;
use crate::terminal::answer;

/// Remove what `vksan install` put in place
#[derive(Args)]
pub struct Arguments {
    /// The prefix that was given to `vksan install`
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    prefix: Option<PathBuf>,
}

impl Arguments {
    pub fn execute(self) -> Result<i32> {
        let installation = Installation::at(self.prefix.as_deref())?;
        let removed = installation.remove()?;
        if removed.is_empty() {
            answer(&format!("nothing to remove: there is no {}", installation.manifest.display()));
        }
        removed.iter().for_each(|file| answer(&format!("removed {}", file.display())));
        Ok(0)
    }
}
