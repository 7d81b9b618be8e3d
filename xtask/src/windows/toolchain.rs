//! Rust for Windows, with MinGW as its linker.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::environment;
use crate::workspace::{self, output, succeed};

pub const TARGET: &str = "x86_64-pc-windows-gnu";
pub const GCC: &str = "x86_64-w64-mingw32-gcc";

pub fn has_mingw() -> bool {
    Command::new(GCC).arg("--version").output().is_ok()
}

/// Cargo with `arguments`, for Windows.
pub fn cargo(arguments: &[&str]) -> Result<Command> {
    ensure!(has_mingw(), "this needs {GCC}, which on Debian is in gcc-mingw-w64-x86-64-win32");
    let mut cargo = workspace::cargo(arguments);
    cargo.args(["--locked", "--target", TARGET]);
    let libraries =
        output(Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]))?;
    if !Path::new(libraries.trim()).exists() {
        let mut flag = OsString::from("--sysroot=");
        flag.push(sysroot()?);
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flag);
    }
    Ok(cargo)
}

/// Where Cargo puts what it builds for Windows with `profile`.
pub fn products(profile: &str) -> Result<PathBuf> {
    Ok(workspace::target()?.join(TARGET).join(profile))
}

/// The standard library, for where rustup cannot add it. conda-forge has only its source.
fn sysroot() -> Result<PathBuf> {
    let version = output(Command::new("rustc").arg("--version"))?;
    let version = version.split(' ').nth(1).context("rustc gave no version")?;
    super::built_once(&format!("std-{version}"), |sysroot, scratch| {
        fs::create_dir(scratch)?;
        let file = scratch.join("source.yml");
        let packages = format!("dependencies: [rust-src={version}]");
        fs::write(&file, format!("channels: [conda-forge, nodefaults]\n{packages}\n"))?;
        let source = environment::install(&file, "windows/rust-src")?
            .with_context(|| format!("run `rustup target add {TARGET}`, or install micromamba"))?;
        let libraries = sysroot.join("lib/rustlib").join(TARGET).join("lib");
        build_std(&source.join("lib/rustlib/src/rust/library"), scratch, &libraries)
    })
}

fn build_std(source: &Path, scratch: &Path, libraries: &Path) -> Result<()> {
    let mut cargo = workspace::cargo(&["build", "--quiet", "--release", "--locked"]);
    cargo.args(["--features", "backtrace", "--target", TARGET, "--target-dir"]).arg(scratch);
    cargo.current_dir(source.join("sysroot")).env("RUSTC_BOOTSTRAP", "1");
    // A release build of vksan needs the bitcode for its link-time optimisation.
    succeed(cargo.env("RUSTFLAGS", "-Zforce-unstable-if-unmarked -Cembed-bitcode=yes"))?;
    fs::create_dir_all(libraries)?;
    for entry in fs::read_dir(scratch.join(TARGET).join("release/deps"))? {
        let entry = entry?;
        if entry.path().extension().is_some_and(|kind| kind == "rlib" || kind == "rmeta") {
            fs::rename(entry.path(), libraries.join(entry.file_name()))?;
        }
    }
    for object in ["rsbegin", "rsend"] {
        let mut rustc = Command::new("rustc");
        rustc.env("RUSTC_BOOTSTRAP", "1").args(["--emit=obj", "--target", TARGET]);
        rustc.arg(source.join(format!("rtstartup/{object}.rs")));
        succeed(rustc.arg("--out-dir").arg(libraries))?;
    }
    Ok(())
}
