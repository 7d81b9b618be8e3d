//! The time of each kind of work under each subject, and how vksan's stands to the goal.
//!
//! A time is the median of the rounds. A `?` after the verdict says that the goal lies within the
//! interval. The geometric mean is over all kinds that the Khronos layer runs, those within 10% of
//! native too. The mean and the chart take each share as [`Comparison::counted_share`] gives it.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::chart::{self, Bar};
use crate::comparison::{Comparison, MEAN_GOAL};
use crate::kinds::Kind;
use crate::rounds::Outcome;
use crate::statistics::{geometric_mean, median, spread};
use crate::table::{Table, percent};
use crate::trial::{Subject, Trial};

/// Unless their number is given, a kind gets this many rounds, then more for the first time,
const LEAST_ROUNDS: usize = 3;
const USUAL_TIME: Duration = Duration::from_secs(4);
/// and up to this time while it is not clear whether it meets the goal.
const LONGEST_TIME: Duration = Duration::from_secs(15);

const TITLES: [&str; 9] = [
    "kind                 ",
    "  native, ms",
    "  Khronos, ms",
    "    vksan, ms",
    "rounds",
    "vksan / native",
    "added time",
    "      interval",
    "   goal",
];

fn take(kind: &Kind, under: &[Subject], rounds: Option<usize>, trial: Trial) -> Outcome {
    let (start, mut outcome) = (Instant::now(), Outcome::default());
    loop {
        outcome.add_round(kind, under, trial);
        let is_clear = || Comparison::of(&outcome).is_none_or(|comparison| comparison.is_clear());
        let is_enough = match rounds {
            Some(rounds) => outcome.rounds == rounds,
            None if outcome.rounds < LEAST_ROUNDS => false,
            None => start.elapsed() > if is_clear() { USUAL_TIME } else { LONGEST_TIME },
        };
        if is_enough || outcome.samples.is_empty() {
            return outcome;
        }
    }
}

fn cells(kind: &Kind, outcome: &Outcome, comparison: Option<&Comparison>) -> Vec<String> {
    let seconds = outcome.seconds();
    let times = Subject::ALL.iter().zip(&seconds).map(|(subject, seconds)| match seconds {
        Some(all) if all.len() > 2 => {
            format!("{:.2} ±{:.0}%", median(all) * 1e3, spread(all) * 100.0)
        }
        Some(all) => format!("{:.2}", median(all) * 1e3),
        None if outcome.failures.contains_key(subject) => "failed".into(),
        None => String::new(),
    });
    let [native, _, ours] = seconds.each_ref().map(|all| all.as_deref().map(median));
    let share = comparison.and_then(|comparison| comparison.share);
    let verdict = comparison.and_then(|comparison| {
        let word = if comparison.meets_goal()? { "met" } else { "missed" };
        Some(format!("{word}{}", if comparison.is_clear() { "" } else { "?" }))
    });
    let figures = [
        Some(outcome.rounds.to_string()),
        native.zip(ours).map(|(native, ours)| format!("{:.2}", ours / native)),
        share.map(|share| percent(share.value)),
        share.map(|share| format!("{} to {}", percent(share.low), percent(share.high))),
        verdict,
    ];
    let figures = figures.map(Option::unwrap_or_default);
    [kind.name.into()].into_iter().chain(times).chain(figures).collect()
}

pub fn run(
    kinds: &[&Kind],
    under: &[Subject],
    rounds: Option<usize>,
    trial: Trial,
    chart: Option<&Path>,
) -> Result<()> {
    let table = Table::start(&TITLES);
    let (mut bars, mut has_failed) = (vec![], false);
    for kind in kinds {
        let outcome = take(kind, under, rounds, trial);
        let comparison = Comparison::of(&outcome);
        table.row(cells(kind, &outcome, comparison.as_ref()));
        has_failed |= outcome.complain(kind);
        bars.extend(comparison.and_then(|comparison| {
            let (share, meets_goal) = (comparison.counted_share()?, comparison.meets_goal()?);
            Some(Bar { name: kind.name, share, meets_goal })
        }));
    }
    if !bars.is_empty() {
        let share = geometric_mean(&Vec::from_iter(bars.iter().map(|bar| bar.share)));
        let mean = Bar { name: "geometric mean", share, meets_goal: share <= MEAN_GOAL };
        let verdict = if mean.meets_goal { "met" } else { "missed" };
        table.row([mean.name, "", "", "", "", "", &percent(share), "", verdict]);
        if let Some(path) = chart {
            fs::write(path, chart::svg(bars, mean))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
    }
    ensure!(!has_failed, "some trials failed");
    Ok(())
}

#[cfg(test)]
mod tests {
    use vksan_tests::Model;

    use super::*;
    use crate::kinds::KINDS;

    #[test]
    fn a_kind_that_fails_under_every_subject_gets_one_round() {
        let trial = Trial {
            subject: Subject::Native,
            optimised: false,
            checks: None,
            model: Model::Sets,
            is_tenth: false,
            is_metered: false,
        };
        // Each trial starts this test program, which refuses a trial's options.
        let outcome = take(&KINDS[0], &Subject::ALL, None, trial);
        assert_eq!((outcome.rounds, outcome.failures.len()), (1, 3));
    }

    #[test]
    fn added_time_is_a_share_of_the_peers_and_a_disturbed_round_only_widens_its_interval() {
        let outcome = Outcome::of([&[0.01; 3], &[0.055, 0.045, 0.05], &[0.018, 0.018, 0.046]]);
        let cells = cells(&KINDS[0], &outcome, Comparison::of(&outcome).as_ref());
        let expected = ["10.00 ±0%", "50.00 ±10%", "18.00 ±0%", "3", "1.80", "20%"];
        assert_eq!(cells[1..7], expected);
        assert_eq!(cells[7..], ["18% to 90%", "met?"]);
    }
}
