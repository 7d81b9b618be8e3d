//! `cargo xtask exec`: runs any command with the driver and tools that the tests use.

use std::ffi::OsString;
use std::process::{Command, ExitStatus};

use anyhow::Context;

use crate::environment::Environment;

pub fn run(arguments: &[OsString]) -> anyhow::Result<ExitStatus> {
    let words = arguments.strip_prefix(&["--".into()]).unwrap_or(arguments);
    let (program, rest) = words.split_first().context("usage: cargo xtask exec -- COMMAND")?;
    Environment::prepare()?.run(Command::new(program).args(rest))
}
