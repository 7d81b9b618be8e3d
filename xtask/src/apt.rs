//! An apt of its own, which takes nothing as installed and leaves the system's state alone.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::workspace::{output, succeed};

pub struct Apt<'a> {
    work: &'a Path,
}

impl<'a> Apt<'a> {
    /// Starts afresh in the folder `work`, and reads the lists of Debian's `suites`.
    /// `kind` is `deb` or `deb-src`.
    pub fn new(work: &'a Path, kind: &str, suites: &[&str]) -> Result<Self> {
        let sources = output(Command::new("apt-get").args(["update", "--print-uris"]))?;
        let mirror = debian_mirror(&sources).context("apt knows no mirror of Debian")?;
        if work.exists() {
            fs::remove_dir_all(work)?;
        }
        for folder in ["lists/partial", "archives/partial", "empty"] {
            fs::create_dir_all(work.join(folder))?;
        }
        fs::write(work.join("status"), "")?;
        let list = suites.iter().map(|suite| format!("{kind} {mirror} {suite} main\n"));
        fs::write(work.join("sources.list"), list.collect::<String>())?;
        let apt = Self { work };
        succeed(&mut apt.get(&["update"]))?;
        Ok(apt)
    }

    /// `apt-get`, run in the folder. It downloads binary packages to `archives` there.
    pub fn get(&self, arguments: &[&str]) -> Command {
        let places = [
            ("Etc::SourceList", "sources.list"),
            ("Etc::SourceParts", "empty"),
            ("State::Lists", "lists"),
            ("State::Status", "status"),
            ("Cache", ""),
        ];
        let mut apt = Command::new("apt-get");
        apt.current_dir(self.work).args(["-qq", "-oDebug::NoLocking=1"]).args(arguments);
        for (key, name) in places {
            apt.arg(format!("-oDir::{key}={}", self.work.join(name).display()));
        }
        apt
    }
}

/// Finds Debian's main archive in the output of `apt-get update --print-uris`.
fn debian_mirror(sources: &str) -> Option<&str> {
    let archives =
        sources.lines().filter_map(|line| line.strip_prefix('\'')?.split_once("/dists/"));
    archives.map(|(archive, _)| archive).find(|archive| archive.ends_with("/debian"))
}
