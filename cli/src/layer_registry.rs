//! The registry's list of layers. On Windows the loader searches no folder; elsewhere there is no list.

#[cfg(windows)]
pub use self::windows::{add, remove};

#[derive(Clone, Copy)]
pub enum Hive {
    User,
    Machine,
}

#[cfg(not(windows))]
pub fn add(_: Hive, _manifest: &std::path::Path) -> anyhow::Result<()> {
    Ok(())
}

#[cfg(not(windows))]
pub use self::add as remove;

#[cfg(windows)]
mod windows {
    use std::os::windows::ffi::OsStrExt;
    use std::path::{Path, PathBuf};

    use anyhow::{Context, Result};
    use windows_sys::Win32::Storage::FileSystem::{FindClose, FindFirstFileW, WIN32_FIND_DATAW};
    use winreg::RegKey;

    use super::Hive;

    fn layers(hive: Hive) -> Result<RegKey> {
        let hive = match hive {
            Hive::User => winreg::HKCU,
            Hive::Machine => winreg::HKLM,
        };
        Ok(hive.create_subkey(r"SOFTWARE\Khronos\Vulkan\ExplicitLayers")?.0)
    }

    pub fn add(hive: Hive, manifest: &Path) -> Result<()> {
        let name = in_ascii(manifest).with_context(|| {
            format!(
                "the loader takes only paths in ASCII from the registry, and {} has no short name; \
                 run `vksan install` as administrator, or use --prefix",
                manifest.display()
            )
        })?;
        remove(hive, manifest)?;
        Ok(layers(hive)?.set_value(name, &0u32)?)
    }

    /// Under its own name too, as vksan once listed it.
    pub fn remove(hive: Hive, manifest: &Path) -> Result<()> {
        let layers = layers(hive)?;
        for name in [Some(manifest.into()), in_ascii(manifest)].iter().flatten() {
            if layers.get_raw_value(name).is_ok() {
                layers.delete_value(name)?;
            }
        }
        Ok(())
    }

    /// The loader reads the registry in the system's code page, and takes what it gets for UTF-8.
    fn in_ascii(manifest: &Path) -> Option<PathBuf> {
        manifest.iter().try_fold(PathBuf::new(), |folder, name| match name.is_ascii() {
            true => Some(folder.join(name)),
            false => Some(folder.join(short_name(&folder.join(name))?)),
        })
    }

    /// The name of MS-DOS, such as `JOS~1`, which a volume may be set to do without.
    fn short_name(path: &Path) -> Option<String> {
        let path = Vec::from_iter(path.as_os_str().encode_wide().chain([0]));
        let mut found = WIN32_FIND_DATAW::default();
        // SAFETY: `path` ends in a zero. Without a search, there is nothing to close and no name.
        unsafe { FindClose(FindFirstFileW(path.as_ptr(), &mut found)) };
        let name = String::from_utf16(found.cAlternateFileName.split(|&unit| unit == 0).next()?);
        name.ok().filter(|name| !name.is_empty() && name.is_ascii())
    }
}
