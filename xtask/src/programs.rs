//! `cargo xtask programs`: installs real programs, and compares their runs with and without vksan.

use std::ffi::OsString;
use std::process::{Command, ExitStatus};

use anyhow::Context;

use crate::environment::{self, Environment};
use crate::workspace;

/// llama.cpp, built for Vulkan. Optional packages are left out: they are its other builds.
const LLAMA: [&str; 2] = ["node-llama-cpp@3.22.3", "@node-llama-cpp/linux-x64-vulkan@3.22.3"];

pub fn run(arguments: &[OsString]) -> anyhow::Result<ExitStatus> {
    let environment = Environment::prepare()?;
    let folder = workspace::root().join("programs");
    let prefix = environment::install(&folder.join("environment.yml"), "programs")?
        .context("installing the programs needs micromamba, mamba or conda")?;
    environment::install(&folder.join("ffmpeg8.yml"), "ffmpeg8")?;
    let bin = prefix.join("bin");

    let mut npm = Command::new(bin.join("node"));
    npm.arg(bin.join("npm")).args(["install", "--prefer-offline", "--silent", "--ignore-scripts"]);
    npm.args(["--omit=optional", "--no-audit", "--save-exact", "--prefix"]).arg(&prefix);
    workspace::succeed(npm.args(LLAMA))?;

    // A release build of the command holds the layer.
    let build = ["build", "--release", "-p", "vksan"];
    workspace::succeed(&mut workspace::cargo(&build))?;
    let target = workspace::target()?;
    let mut compare = Command::new(bin.join("python"));
    compare.arg(folder.join("compare.py")).arg("--vksan").arg(target.join("release/vksan"));
    if arguments.iter().any(|argument| argument == "--time") {
        compare.envs(environment::older_driver()?);
    }
    environment.run(compare.arg("--output").arg(target.join("program-runs")).args(arguments))
}
