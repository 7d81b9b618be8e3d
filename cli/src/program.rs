//! Finds the program that the user named, as a shell would, and says why it could not be started.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;
use std::{fmt, io};

#[cfg(unix)]
pub fn command(name: &OsStr) -> Command {
    Command::new(name)
}

/// Windows itself adds only `.exe` to a name, but `npm`, `gradlew` and many more are batch files.
#[cfg(windows)]
pub fn command(name: &OsStr) -> Command {
    // PATHEXT also has scripts, which cannot be started without their interpreter.
    let can_start = |path: &std::path::PathBuf| {
        let ending = path.extension().unwrap_or_default();
        ["exe", "com", "bat", "cmd"].iter().any(|known| ending.eq_ignore_ascii_case(known))
    };
    let found = which::which_all(name).into_iter().flatten().find(can_start);
    Command::new(found.as_ref().map_or(name, |path| path.as_os_str()))
}

/// The program could not be started.
#[derive(Debug)]
pub struct CannotStart(pub OsString, pub io::ErrorKind);

impl CannotStart {
    /// As a shell would have it.
    pub fn exit_status(&self) -> i32 {
        if self.1 == io::ErrorKind::NotFound { 127 } else { 126 }
    }
}

impl fmt::Display for CannotStart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let program = Path::new(&self.0);
        write!(f, "cannot start `{}`", program.display())?;
        let here = Path::new(".").join(program);
        if self.1 == io::ErrorKind::NotFound
            && program.components().count() == 1
            && Path::new(command(here.as_ref()).get_program()).is_file()
        {
            write!(f, " (did you mean `{}`?)", here.display())?;
        }
        Ok(())
    }
}
