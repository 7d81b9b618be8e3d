//! Each check's own cost: some kinds of work, timed under one list of checks after another.

use anyhow::{Result, ensure};
use vksan_instrument::CheckSet;

use crate::kinds::Kind;
use crate::rounds::take;
use crate::statistics::median;
use crate::table::Table;
use crate::trial::{Subject, Trial};

/// The kinds that are timed unless others are named.
pub const KINDS: [&str; 3] = ["tiled", "hot-loop", "shading"];

/// A default check is timed alone. One that `all` adds is timed with the default ones, as it is used.
fn lists() -> Vec<String> {
    let (default, added): (Vec<_>, Vec<_>) =
        CheckSet::ALL.iter().partition(|&check| CheckSet::default().contains(check));
    let alone = default.iter().map(|check| check.name().to_owned());
    let added = added.iter().map(|check| format!("default,{}", check.name()));
    alone.chain(["default".into()]).chain(added).chain(["all".into()]).collect()
}

/// The median seconds of `kind` natively, and then under each of `lists`.
fn column(kind: &Kind, lists: &[String], rounds: usize, trial: Trial) -> Result<Vec<f64>> {
    let mut trials = vec![Trial { subject: Subject::Native, ..trial }];
    for list in lists {
        trials.push(Trial { subject: Subject::Vksan, checks: Some(list.parse()?), ..trial });
    }
    let (mut seconds, mut native) = (vec![vec![]; trials.len()], None);
    for _ in 0..rounds {
        for ((trial, sample), seconds) in trials.iter().zip(take(kind, &trials)).zip(&mut seconds) {
            let sample = sample?;
            let is_same = sample.result == *native.get_or_insert(sample.result);
            ensure!(is_same, "the result under {} differs", trial.checks.unwrap_or_default());
            seconds.push(sample.seconds);
        }
    }
    Ok(seconds.iter().map(|all| median(all)).collect())
}

/// Prints a table of times as multiples of the native one.
pub fn run(kinds: &[&Kind], rounds: usize, trial: Trial) -> Result<()> {
    let lists = lists();
    let columns = kinds
        .iter()
        .map(|kind| column(kind, &lists, rounds, trial).map_err(|error| error.context(kind.name)));
    let columns = columns.collect::<Result<Vec<_>>>()?;
    let names = kinds.iter().map(|kind| format!("{:>8}", kind.name));
    let table =
        Table::start(&Vec::from_iter([format!("{:24}", "checks")].into_iter().chain(names)));
    let row = |name: &str, cell: &dyn Fn(&Vec<f64>) -> String| {
        table.row([name.into()].into_iter().chain(columns.iter().map(cell)))
    };
    row("native, ms", &|column| format!("{:.2}", column[0] * 1e3));
    for (number, list) in lists.iter().enumerate() {
        row(list, &|column| format!("{:.2}x", column[number + 1] / column[0]));
    }
    Ok(())
}
