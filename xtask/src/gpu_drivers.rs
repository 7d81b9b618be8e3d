//! Mesa's drivers for real GPUs, with the kernel that does nothing under them (drm-shim).
//!
//! They come from Debian, with all that they need down to the C library, and are only unpacked.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::apt::Apt;
use crate::workspace::{self, succeed};

/// The packages come from the last, and what they need from either.
const SUITES: [&str; 2] = ["trixie", "trixie-backports"];
const PACKAGES: [&str; 2] = ["mesa-vulkan-drivers", "mesa-drm-shim"];

/// The variable that tells the benchmark where they are.
pub const VARIABLE: &str = "GPU_DRIVERS_ROOT";

/// Where [`VARIABLE`] says, or else `target/gpu-drivers`, into which they are unpacked once.
pub fn root() -> Result<PathBuf> {
    if let Some(root) = env::var_os(VARIABLE) {
        return Ok(root.into());
    }
    let root = workspace::target()?.join("gpu-drivers");
    if !root.exists() {
        eprintln!("installing {} into {}", PACKAGES.join(" and "), root.display());
        unpack(&root).with_context(|| {
            format!(
                "cannot install the GPU drivers. That needs Debian on x86-64, with a mirror and \
                 keys for {}. Elsewhere, unpack {} with their dependencies, and set {VARIABLE}",
                SUITES.join(" and "),
                PACKAGES.join(" and ")
            )
        })?;
    }
    Ok(root)
}

fn unpack(root: &Path) -> Result<()> {
    ensure!(cfg!(all(target_os = "linux", target_arch = "x86_64")), "this is another platform");
    let work = root.with_extension("partial");
    let apt = Apt::new(&work, "deb", &SUITES)?;
    let download = ["install", "--download-only", "--no-install-recommends", "-t", SUITES[1]];
    succeed(apt.get(&download).args(PACKAGES))?;

    for entry in fs::read_dir(work.join("archives"))? {
        let package = entry?.path();
        if package.extension().is_some_and(|extension| extension == "deb") {
            succeed(Command::new("dpkg").arg("-x").arg(package).arg(work.join("root")))?;
        }
    }
    // Moved last, so that an interrupted installation starts again.
    fs::rename(work.join("root"), root)?;
    Ok(fs::remove_dir_all(work)?)
}
