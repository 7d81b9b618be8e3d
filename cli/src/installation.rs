//! Where an installed layer lives, and how the loader learns of it.

use std::env;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use vksan_report::is_elevated;

use crate::layer_files::{self, LIBRARY, MANIFEST};
use crate::layer_registry::{self, Hive};

/// The files of one installation, whether or not they exist.
pub struct Installation {
    pub library: PathBuf,
    pub manifest: PathBuf,
    /// How the manifest names the library.
    reference: PathBuf,
    hive: Option<Hive>,
}

impl Installation {
    /// The installation in `prefix`, or without one the one that this process's loader would find.
    pub fn at(prefix: Option<&Path>) -> Result<Self> {
        match prefix {
            Some(prefix) => Self::in_prefix(prefix),
            None if is_elevated() => Self::of_machine(),
            None => Self::of_user(),
        }
    }

    fn in_prefix(prefix: &Path) -> Result<Self> {
        let prefix = path::absolute(prefix)?;
        Ok(Self {
            library: prefix.join("lib").join("vksan").join(LIBRARY),
            manifest: manifest_in(&prefix.join("share")),
            // Relative, so that the prefix can be packed and moved.
            reference: ["..", "..", "..", "lib", "vksan", LIBRARY].iter().collect(),
            hive: None,
        })
    }

    pub fn of_user() -> Result<Self> {
        let variable = if cfg!(windows) { "LOCALAPPDATA" } else { "XDG_DATA_HOME" };
        let data = folder(variable)
            .or_else(|| Some(env::home_dir()?.join(".local").join("share")))
            .context("cannot find the home folder; use --prefix")?;
        let (library, manifest) = (data.join("vksan").join(LIBRARY), manifest_in(&data));
        Ok(Self { reference: library.clone(), library, manifest, hive: Some(Hive::User) })
    }

    /// On Windows. Elevated processes load it, so it is where only they can write.
    pub fn of_machine() -> Result<Self> {
        let folder = folder("ProgramFiles").context("ProgramFiles is not set")?.join("vksan");
        let (library, manifest) = (folder.join(LIBRARY), folder.join(MANIFEST));
        Ok(Self { reference: library.clone(), library, manifest, hive: Some(Hive::Machine) })
    }

    pub fn create(&self) -> Result<()> {
        layer_files::write_library(&self.library)?;
        layer_files::write_manifest(&self.manifest, &self.reference)?;
        let register = |hive| layer_registry::add(hive, &self.manifest);
        self.hive.map_or(Ok(()), register).context("cannot register the layer")
    }

    /// Whether it holds the layer of this very vksan.
    pub fn is_current(&self) -> Result<bool> {
        Ok(self.manifest.exists() && layer_files::is_library(&self.library)?)
    }

    /// Returns the files that were there.
    pub fn remove(&self) -> Result<Vec<&Path>> {
        // The library comes first, since it alone may be in use, and then nothing must change.
        let files = [self.library.as_path(), &self.manifest];
        let present: Vec<_> = files.into_iter().filter(|file| file.exists()).collect();
        present.iter().try_for_each(|file| layer_files::remove(file))?;
        let unregister = |hive| layer_registry::remove(hive, &self.manifest);
        self.hive.map_or(Ok(()), unregister).context("cannot unregister the layer")?;
        // This fails, as it should, if anything else is in the folder.
        let _ = self.library.parent().map(std::fs::remove_dir);
        Ok(present)
    }
}

fn manifest_in(data: &Path) -> PathBuf {
    data.join("vulkan").join("explicit_layer.d").join(MANIFEST)
}

fn folder(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute())
}
