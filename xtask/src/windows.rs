//! `cargo xtask windows`: runs Clippy for Windows, or the tests under Wine.

mod loader;
mod tests;
pub mod toolchain;
pub mod wine;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;

use anyhow::Result;

use crate::workspace;

pub fn run(arguments: &[OsString]) -> Result<ExitStatus> {
    if let Some(arguments) = arguments.strip_prefix(&["--test".into()]) {
        return tests::run(arguments);
    }
    let mut clippy = toolchain::cargo(&["clippy", "--workspace", "--all-targets"])?;
    Ok(clippy.args(arguments).args(["--", "-D", "warnings"]).status()?)
}

/// `target/windows/<name>`, which `build` fills unless it is there. Its second folder is scratch.
fn built_once(name: &str, build: impl FnOnce(&Path, &Path) -> Result<()>) -> Result<PathBuf> {
    let folder = workspace::target()?.join("windows").join(name);
    if !folder.exists() {
        eprintln!("building {}", folder.display());
        let work = folder.with_added_extension("partial");
        if work.exists() {
            fs::remove_dir_all(&work)?;
        }
        let product = work.join("product");
        fs::create_dir_all(&product)?;
        build(&product, &work.join("scratch"))?;
        // Moved last, so that an interrupted build starts again.
        fs::rename(product, &folder)?;
        fs::remove_dir_all(work)?;
    }
    Ok(folder)
}
