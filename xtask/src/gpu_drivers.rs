//! Mesa's drivers for real GPUs, with the kernel that does nothing under them (drm-shim).
//!
//! They come from Debian, with all that they need down to the C library, and are only unpacked.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::workspace::{self, output, succeed};

/// The packages come from the last, and what they need from either.
const SUITES: [&str; 2] = ["trixie", "trixie-backports"];
const PACKAGES: [&str; 2] = ["mesa-vulkan-drivers", "mesa-drm-shim"];

/// The variable that tells the benchmark where they are.
pub const VARIABLE: &str = "GPU_DRIVERS_ROOT";

/// Unpacks them into `target/gpu-drivers`, unless they are there.
pub fn install() -> Result<PathBuf> {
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
    let sources = output(Command::new("apt-get").args(["update", "--print-uris"]))?;
    let mirror = debian_mirror(&sources).context("apt knows no mirror of Debian")?;

    // An apt of its own, which takes nothing as installed and leaves the system's state alone.
    let work = root.with_extension("partial");
    if work.exists() {
        fs::remove_dir_all(&work)?;
    }
    for folder in ["lists/partial", "archives/partial", "empty"] {
        fs::create_dir_all(work.join(folder))?;
    }
    fs::write(work.join("status"), "")?;
    let list = SUITES.map(|suite| format!("deb {mirror} {suite} main\n"));
    fs::write(work.join("sources.list"), list.concat())?;
    let places = [
        ("Etc::SourceList", "sources.list"),
        ("Etc::SourceParts", "empty"),
        ("State::Lists", "lists"),
        ("State::Status", "status"),
        ("Cache", ""),
    ];
    let apt = |arguments: &[&str]| {
        let mut apt = Command::new("apt-get");
        apt.args(["-qq", "-oDebug::NoLocking=1"]).args(arguments);
        apt.args(places.map(|(key, name)| format!("-oDir::{key}={}", work.join(name).display())));
        apt
    };
    succeed(&mut apt(&["update"]))?;
    let download = ["install", "--download-only", "--no-install-recommends", "-t", SUITES[1]];
    succeed(apt(&download).args(PACKAGES))?;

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

/// Finds Debian's main archive in the output of `apt-get update --print-uris`.
fn debian_mirror(sources: &str) -> Option<&str> {
    let archives =
        sources.lines().filter_map(|line| line.strip_prefix('\'')?.split_once("/dists/"));
    archives.map(|(archive, _)| archive).find(|archive| archive.ends_with("/debian"))
}
