//! `cargo xtask bench`: builds the layer and the benchmark for release, and runs the benchmark.

use std::ffi::OsString;
use std::process::{Command, ExitStatus};

use crate::environment::Environment;
use crate::workspace;

pub fn run(arguments: &[OsString]) -> anyhow::Result<ExitStatus> {
    let environment = Environment::prepare()?;
    let build = ["build", "--release", "-p", "vksan-bench", "-p", "vksan-layer"];
    workspace::succeed(&mut workspace::cargo(&build))?;
    environment.run(Command::new(workspace::target()?.join("release/vksan-bench")).args(arguments))
}
