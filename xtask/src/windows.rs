//! `cargo xtask windows`: runs Clippy for the Windows target, which needs no linker.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::{Command, ExitStatus};

use anyhow::{Context, Result};

use crate::workspace::output;
use crate::{environment, workspace};

const TARGET: &str = "x86_64-pc-windows-msvc";

pub fn run(arguments: &[OsString]) -> Result<ExitStatus> {
    let mut clippy = workspace::cargo(&["clippy", "--workspace", "--all-targets", "--locked"]);
    let libraries =
        output(Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]))?;
    if !Path::new(libraries.trim()).exists() {
        // conda-forge packs Rust's own standard libraries, which fit only the same release.
        let version = output(Command::new("rustc").arg("--version"))?;
        let version = version.split(' ').nth(1).context("rustc gave no version")?;
        let file = workspace::target()?.join("windows-std.yml");
        let packages = format!("dependencies: [rust-std-{TARGET}={version}]");
        fs::write(&file, format!("channels: [conda-forge, nodefaults]\n{packages}\n"))?;
        let sysroot = environment::install(&file, "windows-std")?
            .with_context(|| format!("run `rustup target add {TARGET}`, or install micromamba"))?;
        let mut flag = OsString::from("--sysroot=");
        flag.push(sysroot);
        clippy.env("CARGO_ENCODED_RUSTFLAGS", flag);
    }
    Ok(clippy.args(["--target", TARGET]).args(arguments).args(["--", "-D", "warnings"]).status()?)
}
