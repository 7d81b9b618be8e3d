//! `cargo xtask memcheck`: runs the tests of the layer under Valgrind.

use std::ffi::OsString;
use std::process::ExitStatus;

use crate::environment::Environment;
use crate::workspace;

/// Cargo runs a test in its package's folder, where the suppressions are.
const RUNNER: &str = "target.'cfg(unix)'.runner = 'valgrind --quiet --error-exitcode=1 \
    --num-callers=40 --keep-debuginfo=yes --suppressions=valgrind.supp \
    --leak-check=full --show-leak-kinds=definite --errors-for-leak-kinds=definite'";

pub fn run(arguments: &[OsString]) -> anyhow::Result<ExitStatus> {
    let environment = Environment::prepare()?;
    workspace::succeed(&mut workspace::cargo(&[
        "build",
        "-p",
        "vksan-layer",
        "-p",
        "vksan-disguise",
    ]))?;
    let mut test = workspace::cargo(&["test", "--config", RUNNER, "-p", "vksan-tests", "--"]);
    environment.run(test.args(arguments))
}
