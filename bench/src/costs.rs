//! Each check's own cost: some kinds of work, timed under one list of checks after another.

use anyhow::{Result, ensure};
use vksan_instrument::CheckSet;

use crate::kinds::Kind;
use crate::rounds::in_own_process;
use crate::statistics::median;
use crate::trial::{Subject, Trial};

/// The kinds that are timed unless others are named.
pub const KINDS: [&str; 5] = ["tiled", "reduction", "hot-loop", "unmapped", "shading"];

/// A default check is timed alone. One that `all` adds is timed with the default ones, as it is used.
fn lists() -> Vec<String> {
    let (default, added): (Vec<_>, Vec<_>) =
        CheckSet::ALL.iter().partition(|&check| CheckSet::default().contains(check));
    let alone = default.iter().map(|check| check.name().to_owned());
    let added = added.iter().map(|check| format!("default,{}", check.name()));
    alone.chain(["default".into()]).chain(added).chain(["all".into()]).collect()
}

/// The median seconds of `kind` natively, and then under each of `lists`.
fn column(kind: &Kind, lists: &[String], rounds: u32, optimised: bool) -> Result<Vec<f64>> {
    let mut trials =
        vec![Trial { subject: Subject::Native, optimised, checks: None, model: kind.model }];
    for list in lists {
        trials.push(Trial {
            subject: Subject::Vksan,
            optimised,
            checks: Some(list.parse()?),
            model: kind.model,
        });
    }
    let (mut seconds, mut native) = (vec![vec![]; trials.len()], None);
    for _ in 0..rounds {
        for (trial, seconds) in trials.iter().zip(&mut seconds) {
            let sample = in_own_process(kind, trial)?;
            let is_same = sample.result == *native.get_or_insert(sample.result);
            ensure!(is_same, "the result under {} differs", trial.checks.unwrap_or_default());
            seconds.push(sample.seconds);
        }
    }
    Ok(seconds.iter().map(|all| median(all)).collect())
}

/// Prints a table of times as multiples of the native one.
pub fn run(kinds: &[&Kind], rounds: u32, optimised: bool) -> Result<()> {
    let lists = lists();
    let columns = kinds.iter().map(|kind| {
        column(kind, &lists, rounds, optimised).map_err(|error| error.context(kind.name))
    });
    let columns = columns.collect::<Result<Vec<_>>>()?;
    let row = |name: &str, cell: &dyn Fn(usize) -> String| {
        let cells: String = (0..kinds.len()).map(|kind| format!(" {:>10} |", cell(kind))).collect();
        println!("| {name:24} |{cells}");
    };
    row("checks", &|kind| kinds[kind].name.into());
    row("---", &|_| "--:".into());
    row("native, ms", &|kind| format!("{:.2}", columns[kind][0] * 1e3));
    for (number, list) in lists.iter().enumerate() {
        row(list, &|kind| format!("{:.2}x", columns[kind][number + 1] / columns[kind][0]));
    }
    Ok(())
}
