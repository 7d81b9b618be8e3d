//! `cargo xtask demo`: builds vksan and runs its demo.

use std::ffi::OsString;
use std::process::{Command, ExitStatus};

use crate::environment::Environment;
use crate::workspace;

pub fn run(arguments: &[OsString]) -> anyhow::Result<ExitStatus> {
    let environment = Environment::prepare()?;
    workspace::succeed(&mut workspace::cargo(&["build", "-p", "vksan", "-p", "vksan-layer"]))?;
    let vksan = workspace::target()?.join("debug/vksan");
    environment.run(Command::new(vksan).arg("demo").args(arguments))
}
