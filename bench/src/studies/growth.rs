//! What vksan adds to a tenth of some work, and to all of it.

use anyhow::{Context, Result, ensure};

use super::memory;
use crate::kinds::Kind;
use crate::rounds::Outcome;
use crate::statistics::median;
use crate::table::{Table, megabytes};
use crate::trial::{Subject, Trial};

/// The native milliseconds, and what vksan adds: milliseconds, and bytes on the host and the device.
fn figures(kind: &Kind, rounds: usize, trial: Trial) -> Result<[f64; 4]> {
    let mut outcome = Outcome::default();
    (0..rounds).for_each(|_| outcome.add_round(kind, &[Subject::Native, Subject::Vksan], trial));
    ensure!(!outcome.complain(kind), "some trials failed");
    let [native, _, ours] = outcome.seconds();
    let (native, ours) = native.zip(ours).context("no round was taken")?;
    let added = Vec::from_iter(ours.iter().zip(&native).map(|(ours, native)| ours - native));
    let (_, [host, device]) = memory::added(&Kind { with_peer: false, ..*kind }, trial)?;
    Ok([median(&native) * 1e3, median(&added) * 1e3, host, device])
}

pub fn run(kinds: &[&Kind], rounds: usize, trial: Trial) -> Result<()> {
    let table = Table::start(&[
        "kind             ",
        "           ten times the",
        "         native, ms",
        "          added, ms",
        "growth",
        "added on host, MB",
        "added on device, MB",
    ]);
    for kind in kinds {
        let what = kind.grows.with_context(|| format!("{} has only one size", kind.name))?;
        let small = figures(kind, rounds, Trial { is_tenth: true, ..trial })?;
        let large = figures(kind, rounds, trial)?;
        let times = |at: usize| format!("{:.2} → {:.2}", small[at], large[at]);
        let bytes = |at: usize| format!("{} → {}", megabytes(small[at]), megabytes(large[at]));
        let growth = format!("{:.1}x", large[1] / small[1]);
        table.row([kind.name, what, &times(0), &times(1), &growth, &bytes(2), &bytes(3)]);
    }
    Ok(())
}
