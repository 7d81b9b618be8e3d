//! How to ask the program of the layer's tests for one test, and to read what it prints.

use std::collections::BTreeMap;
use std::process::Command;

use anyhow::{Context, Result};

use crate::process;

/// Makes a test that runs others again only name them, in a line that begins with this word.
const RERUN: &str = "VKSAN_TESTS_RERUN";

pub type Variables = BTreeMap<String, String>;

/// The names of the tests that `arguments` choose.
pub fn list(program: &mut Command, arguments: &[&str]) -> Result<Vec<String>> {
    let list =
        process::ask(program.arg("--list").args(arguments)).context("cannot list the tests")?;
    Ok(list.lines().filter_map(|line| line.strip_suffix(": test")).map(String::from).collect())
}

/// Makes `program` run the test `name` alone, and leave its [`reruns`] to the caller.
pub fn choose<'a>(program: &'a mut Command, name: &str, variables: &Variables) -> &'a mut Command {
    program.args([name, "--exact", "--nocapture"]).env(RERUN, "1").envs(variables)
}

/// The variables and the arguments with which a test wants others to run again.
pub fn reruns(output: &str) -> impl Iterator<Item = (Variables, Vec<&str>)> {
    output.lines().filter_map(|line| {
        let (variables, arguments) =
            line.strip_prefix(RERUN)?.strip_prefix('\t')?.split_once('\t')?;
        let variables = variables.split(' ').filter_map(|variable| variable.split_once('='));
        let variables = variables.map(|(name, value)| (name.into(), value.into()));
        Some((variables.collect(), arguments.split_whitespace().collect()))
    })
}

/// What became of a test whose process exited with success.
pub enum Success {
    Passed,
    /// With the reason.
    Skipped(String),
    ExitedEarly,
}

impl Success {
    pub fn of(output: &str) -> Self {
        if let Some(lack) = output.split_once("SKIPPED ").and_then(|(_, why)| lack(why)) {
            Self::Skipped(lack.into())
        } else if output.contains("test result: ok. 1 passed") {
            Self::Passed
        } else if let Some((_, why)) = output.split_once("... ignored") {
            Self::Skipped(format!("ignored{}", why.lines().next().unwrap_or_default()))
        } else {
            Self::ExitedEarly
        }
    }
}

/// The line of `output` that says what the driver lacks, as the kit words it.
pub fn lack(output: &str) -> Option<&str> {
    output[output.find("the driver lacks ")?..].lines().next()
}
