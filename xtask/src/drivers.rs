//! `cargo xtask drivers`: runs the tests of the layer on the drivers of real GPUs, where nothing
//! executes, and on lavapipe with the memory and the limits of real devices.

mod exceptions;
mod mesa;
mod suite;
mod target;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitStatus;

use anyhow::{Context, Result, ensure};

use crate::environment::Environment;
use crate::workspace;
use suite::Suite;
use target::{Program, Target};

pub fn run(arguments: &[OsString]) -> Result<ExitStatus> {
    let (mut targets, mut filters, mut is_short) = (vec![], vec![], false);
    for argument in arguments {
        let word = argument.to_str().context("an argument is not text")?;
        match Target::ALL.into_iter().find(|target| target.name() == word) {
            Some(target) => targets.push(target),
            None if word == "--short" => is_short = true,
            None => filters.push(word),
        }
    }
    if targets.is_empty() {
        targets = Target::ALL.into();
    }

    let (environment, path) = (Environment::prepare()?, build()?);
    vksan_runner::process::catch_interrupts()?;
    let (mut summaries, mut failures) = (String::new(), 0);
    for target in targets {
        let program = Program::new(target, &path, &environment)?;
        let tally = Suite { program, is_short }.run(&filters)?;
        summaries += &tally.to_string();
        failures += tally.failed.len();
    }
    print!("\n{summaries}");
    ensure!(failures == 0, "{failures} tests failed");
    Ok(ExitStatus::default())
}

/// Builds the layers and the program of the layer's tests, and says where that is.
fn build() -> Result<PathBuf> {
    let mut build = workspace::cargo(&["build", "--lib", "--test", "vulkan"]);
    build.args(["-p", "vksan-tests", "-p", "vksan-layer", "-p", "vksan-disguise"]);
    workspace::succeed(&mut build)?;
    let artifacts = workspace::output(build.arg("--message-format=json"))?;
    let mut artifacts =
        artifacts.lines().filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok());
    let tests = artifacts.find(|artifact| artifact["target"]["name"] == "vulkan");
    let path = tests.as_ref().and_then(|tests| tests["executable"].as_str());
    Ok(path.context("Cargo built no tests of the layer")?.into())
}
