//! `cargo xtask test`: runs the workspace's tests. Arguments go to the test programs.

use std::ffi::OsString;
use std::process::ExitStatus;

use crate::environment::Environment;
use crate::workspace;

pub fn run(arguments: &[OsString]) -> anyhow::Result<ExitStatus> {
    let environment = Environment::prepare()?;
    // `cargo test` alone would not build the layer, which the tests load but do not link.
    workspace::succeed(&mut workspace::cargo(&["build", "--workspace", "--all-targets"]))?;
    let mut test = workspace::cargo(&["test", "--workspace", "--no-fail-fast", "--"]);
    environment.run(test.args(arguments))
}
