//! Runs the benchmark once for each kind of work, so that a hang costs only that kind.

use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use vksan_runner::process::{self, has_time};

use crate::environment::Environment;
use crate::results::{Case, ResultFile, Verdict};

fn command(environment: &Environment) -> Command {
    environment.command(environment.path("bin/vksan-bench"))
}

/// Enters `kinds`, or else the main ones, as not reached.
pub fn plan(environment: &Environment, file: &ResultFile, kinds: &[String]) -> Result<()> {
    let names = process::ask(command(environment).arg("--list-main").args(kinds))
        .context("cannot list the kinds of work")?;
    let case = |name: &str| Case {
        name: name.into(),
        variables: Default::default(),
        verdict: Verdict::NotReached,
    };
    file.edit(|results| results.kinds = names.lines().map(case).collect());
    Ok(())
}

/// Gives each kind `limit` at most, and stops at `end`.
pub fn run(
    environment: &Environment,
    file: &ResultFile,
    limit: Duration,
    end: Instant,
) -> Result<()> {
    let kinds = file.edit(|results| results.kinds.clone());
    for (place, Case { name, .. }) in kinds.iter().enumerate().take_while(|_| has_time(end)) {
        file.edit(|results| results.kinds[place].verdict = Verdict::Running);
        file.save()?;
        println!("Timing {name}");
        let ended = process::run(command(environment).arg(name), limit, end)?;
        // Two lines of heading, the kind's row, and a mean over that one row.
        let table = ended.output.lines().filter(|line| line.starts_with('|')).take(3);
        let table = Vec::from_iter(table.map(String::from));
        let is_lacking = ended.output.contains(&format!("{name} under native"));
        let verdict = match Verdict::of_lack(&ended.output) {
            Some(skipped) if is_lacking => skipped,
            _ => Verdict::of_trouble(&ended).unwrap_or(Verdict::Passed),
        };
        if let Verdict::Failed { how, .. } = &verdict {
            println!("FAILED {name} ({how})");
        }
        file.edit(|results| {
            if table.len() == 3 && !matches!(verdict, Verdict::Skipped(_)) {
                let first = if results.table.is_empty() { 0 } else { 2 };
                results.table.extend_from_slice(&table[first..]);
            }
            results.kinds[place].verdict = verdict;
        });
    }
    Ok(())
}
