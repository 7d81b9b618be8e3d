//! `cargo xtask bench`: builds the layer and the benchmark for release, and runs the benchmark.

use std::ffi::OsString;
use std::process::{Command, ExitStatus};

use crate::environment::{self, Environment};
use crate::workspace;

pub fn run(arguments: &[OsString]) -> anyhow::Result<ExitStatus> {
    let environment = Environment::prepare()?;
    let mut build = workspace::cargo(&["build", "--release"]);
    build.args(["-p", "vksan-bench", "-p", "vksan-layer", "-p", "vksan-disguise"]);
    if arguments.iter().any(|argument| argument == "--command") {
        build.args(["-p", "vksan"]);
    }
    workspace::succeed(&mut build)?;
    let mut bench = Command::new(workspace::target()?.join("release/vksan-bench"));
    environment.run(bench.args(arguments).envs(environment::older_driver()?))
}
