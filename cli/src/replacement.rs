//! Replaces files so that nobody sees half of one, and so that two runs do not undo each other.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use same_file::Handle;

/// Gives the file at `path` what `write` writes, or else leaves it as it was.
pub fn replace(path: &Path, write: impl Fn(&mut File) -> io::Result<()>) -> io::Result<()> {
    let (path, old) = (target(path), fs::metadata(path).ok());
    let in_place = || write(&mut File::create(&path)?);
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return in_place();
    }
    let by_renaming = || {
        // Not the library's own way to create it, which hides it from other users.
        let mut new = tempfile::Builder::new()
            .prefix(".vksan-")
            .make_in(folder_of(&path), |name| File::create_new(name))?;
        write(new.as_file_mut())?;
        if let Some(old) = &old {
            // Some file systems have none.
            let _ = new.as_file().set_permissions(old.permissions());
        }
        // A network file system may tell only now that it is full.
        new.as_file().sync_all()?;
        fs::rename(new.path(), &path)
    };
    by_renaming().or_else(|error| match error.kind() {
        // Only the file may be written, as when it alone is mounted into a container.
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem | ErrorKind::ResourceBusy => {
            in_place()
        }
        _ => Err(error),
    })
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The file that links lead to, which need not exist.
fn target(path: &Path) -> PathBuf {
    let dangling = || fs::read_link(path).map(|target| folder_of(path).join(target));
    match path.exists() {
        true => path.canonicalize().unwrap_or_else(|_| path.into()),
        false => dangling().unwrap_or_else(|_| path.into()),
    }
}

/// The sole right to change a file, among runs of vksan. What is locked is a second file, since
/// the first is replaced.
pub struct Lock {
    path: PathBuf,
    _file: Handle,
}

impl Lock {
    /// Waits for other holders. Fails where there can be no second file, or no locks.
    pub fn take(path: &Path) -> io::Result<Self> {
        let path = target(path).with_added_extension("vksan-lock");
        loop {
            let file = File::options().create(true).truncate(false).write(true).open(&path)?;
            file.lock().inspect_err(|_| drop(fs::remove_file(&path)))?;
            // The last holder has removed the file that this one waited for.
            let file = Handle::from_file(file)?;
            if Handle::from_path(&path).is_ok_and(|current| current == file) {
                return Ok(Self { path, _file: file });
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_full_disk_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("known.toml");
        fs::write(&path, "old").unwrap();
        let half = |file: &mut File| file.write_all(b"ne").and(Err(ErrorKind::StorageFull.into()));
        assert_eq!(replace(&path, half).unwrap_err().kind(), ErrorKind::StorageFull);
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn links_and_permissions_stay() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let [link, real] = ["link", "real"].map(|name| folder.path().join(name));
        symlink("real", &link).unwrap();
        replace(&link, |file| file.write_all(b"first")).unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        replace(&link, |file| file.write_all(b"second")).unwrap();
        assert_eq!(fs::read_to_string(&real).unwrap(), "second");
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
    }
}
