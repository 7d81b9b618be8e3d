//! `cargo xtask bench`: builds the layer and the benchmark for release, and runs the benchmark.

use std::ffi::OsString;
use std::process::{Command, ExitStatus};

use crate::environment::{self, Environment};
use crate::{gpu_drivers, workspace};

pub fn run(arguments: &[OsString]) -> anyhow::Result<ExitStatus> {
    let environment = Environment::prepare()?;
    let mut build = workspace::cargo(&["build", "--release"]);
    build.args(["-p", "vksan-bench", "-p", "vksan-layer", "-p", "vksan-disguise"]);
    if arguments.iter().any(|argument| argument == "--command") {
        build.args(["-p", "vksan"]);
    }
    workspace::succeed(&mut build)?;
    let mut bench = Command::new(workspace::target()?.join("release/vksan-bench"));
    let is_gpu =
        |argument: &OsString| argument.to_string_lossy().split('=').next() == Some("--gpu");
    if !arguments.iter().any(is_gpu) {
        bench.envs(environment::older_driver()?);
    } else {
        bench.env(gpu_drivers::VARIABLE, gpu_drivers::root()?);
    }
    environment.run(bench.args(arguments))
}
