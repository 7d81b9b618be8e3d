//! Where an installed layer lives, and how the loader learns of it.

use std::path::{self, Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Context, Result};

use crate::layer_files::{self, LIBRARY, MANIFEST};

/// The files of one installation, whether or not they exist.
pub struct Installation {
    pub library: PathBuf,
    pub manifest: PathBuf,
    /// How the manifest names the library.
    reference: PathBuf,
    for_user: bool,
}

impl Installation {
    /// The installation in `prefix`, or without one the user's.
    pub fn at(prefix: Option<&Path>) -> Result<Self> {
        let manifest = |data: PathBuf| data.join("vulkan").join("explicit_layer.d").join(MANIFEST);
        let Some(prefix) = prefix else {
            let data = user_data().context("cannot find the home folder; use --prefix")?;
            let library = data.join("vksan").join(LIBRARY);
            let reference = library.clone();
            return Ok(Self { library, reference, manifest: manifest(data), for_user: true });
        };
        let prefix = path::absolute(prefix)?;
        Ok(Self {
            library: prefix.join("lib").join("vksan").join(LIBRARY),
            manifest: manifest(prefix.join("share")),
            // Relative, so that the prefix can be packed and moved.
            reference: ["..", "..", "..", "lib", "vksan", LIBRARY].iter().collect(),
            for_user: false,
        })
    }

    pub fn create(&self) -> Result<()> {
        layer_files::write_library(&self.library)?;
        layer_files::write_manifest(&self.manifest, &self.reference)?;
        if self.for_user {
            register(&self.manifest, true).context("cannot register the layer")?;
        }
        Ok(())
    }

    /// Returns the files that were there.
    pub fn remove(&self) -> Result<Vec<&Path>> {
        if self.for_user {
            register(&self.manifest, false).context("cannot unregister the layer")?;
        }
        let files = [self.manifest.as_path(), &self.library];
        let present: Vec<_> = files.into_iter().filter(|file| file.exists()).collect();
        for file in &present {
            fs::remove_file(file).with_context(|| format!("cannot remove {}", file.display()))?;
        }
        // This fails, as it should, if anything else is in the folder.
        let _ = self.library.parent().map(fs::remove_dir);
        Ok(present)
    }
}

fn user_data() -> Option<PathBuf> {
    let variable = if cfg!(windows) { "LOCALAPPDATA" } else { "XDG_DATA_HOME" };
    let named = env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    named.or_else(|| Some(env::home_dir()?.join(".local").join("share")))
}

/// On Windows the loader searches no folder: the registry lists the manifests.
#[cfg(windows)]
fn register(manifest: &Path, present: bool) -> io::Result<()> {
    let (layers, _) = winreg::HKCU.create_subkey(r"SOFTWARE\Khronos\Vulkan\ExplicitLayers")?;
    match present {
        true => layers.set_value(manifest, &0u32),
        false if layers.get_raw_value(manifest).is_ok() => layers.delete_value(manifest),
        false => Ok(()),
    }
}

#[cfg(not(windows))]
fn register(_manifest: &Path, _present: bool) -> io::Result<()> {
    Ok(())
}
