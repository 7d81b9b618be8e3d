//! What programs and libraries need of the machine that runs them, as binutils tell it.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use regex::Regex;

use crate::workspace::{output, succeed};

/// The starts of the names of glibc's own libraries.
const GLIBC: [&str; 6] =
    ["ld-linux", "libc.so", "libdl.so", "libm.so", "libpthread.so", "librt.so"];

/// Copies a program or a library without its debug information.
pub fn copy(source: &Path, copy: &Path) -> Result<()> {
    fs::create_dir_all(copy.parent().context("no folder")?)?;
    succeed(Command::new("objcopy").arg("--strip-debug").args([source, copy]))
}

/// What `pattern` captures in the dynamic section and the symbol versions of `file`.
fn find(file: &Path, pattern: &str) -> Result<Vec<String>> {
    let text = output(Command::new("readelf").env("LC_ALL", "C").arg("-dVW").arg(file))?;
    Ok(Regex::new(pattern)?.captures_iter(&text).map(|found| found[1].into()).collect())
}

/// The libraries that `file` is linked with, but for glibc's.
pub fn needed(file: &Path) -> Result<Vec<String>> {
    let mut names = find(file, r"\(NEEDED\).*\[(.*)\]")?;
    names.retain(|name| !GLIBC.iter().any(|start| name.starts_with(start)));
    Ok(names)
}

/// The glibc that a bundle needs. Fails if it needs any other library that it does not hold.
pub fn newest_glibc(root: &Path) -> Result<String> {
    let mut minors = BTreeSet::new();
    for folder in ["bin", "lib", "spare", "tools/bin", "tools/lib"] {
        for file in fs::read_dir(root.join(folder))? {
            let file = file?.path();
            let own = if folder.starts_with("tools") { "tools/lib" } else { folder };
            for name in needed(&file)? {
                let places = ["lib", own].map(|folder| root.join(folder).join(&name));
                ensure!(
                    places.iter().any(|place| place.exists()),
                    "{} needs {name}",
                    file.display()
                );
            }
            for minor in find(&file, r"Name: GLIBC_2\.(\d+)")? {
                minors.insert(minor.parse::<u32>()?);
            }
        }
    }
    Ok(format!("2.{}", minors.last().context("nothing is linked with glibc")?))
}
