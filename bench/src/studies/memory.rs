//! The memory that each layer adds to each kind of work, on the host and on the device.
//!
//! Host memory is the process's resident anonymous memory when the work ends and freed pages have
//! been given back. It includes what the driver keeps for a layer's shaders and commands, and not
//! the layer's library. Device memory is counted by a layer below the subject.

use anyhow::{Context, Result, ensure};

use crate::kinds::Kind;
use crate::memory::Memory;
use crate::rounds::Outcome;
use crate::table::{Table, megabytes, percent};
use crate::trial::{Subject, Trial};

/// The goal: this share of what the Khronos layer adds.
const GOAL: f64 = 0.5;

/// The bytes that the Khronos layer, if it runs this kind, and vksan add: on the host, and on the device.
pub fn added(kind: &Kind, trial: Trial) -> Result<(Option<[f64; 2]>, [f64; 2])> {
    let mut outcome = Outcome::default();
    // The first round fills the driver's cache, whose compiler would leave its garbage behind.
    for _ in 0..if kind.cold { 1 } else { 2 } {
        outcome.add_round(kind, &Subject::ALL, Trial { is_metered: true, ..trial });
    }
    ensure!(!outcome.complain(kind), "some trials failed");
    let [native, peer, ours] =
        Subject::ALL.map(|subject| outcome.samples.get(&subject)?.last()?.memory);
    let (native, ours) = native.zip(ours).context("memory is measured only on Linux")?;
    let added = |memory: Memory| {
        [memory.host as f64 - native.host as f64, memory.device as f64 - native.device as f64]
    };
    Ok((peer.map(added), added(ours)))
}

pub fn run(kinds: &[&Kind], trial: Trial) -> Result<()> {
    let table = Table::start(&[
        "kind                 ",
        "host: Khronos, MB",
        "vksan, MB",
        "share",
        "device: Khronos, MB",
        "vksan, MB",
        "share",
        "  goal",
    ]);
    for kind in kinds {
        let (peer, ours) = added(kind, trial)?;
        let figures = [0, 1].map(|place| {
            let (peer, ours) = (peer.map(|peer| peer[place]), ours[place]);
            [peer.map(megabytes), Some(megabytes(ours)), peer.map(|peer| percent(ours / peer))]
        });
        let is_met =
            peer.map(|peer| peer.iter().zip(ours).all(|(peer, ours)| ours.max(0.0) < GOAL * peer));
        let verdict = is_met.map(|is_met| if is_met { "met" } else { "missed" }.into());
        let cells = [Some(kind.name.into())].into_iter().chain(figures.concat()).chain([verdict]);
        table.row(cells.map(Option::unwrap_or_default));
    }
    Ok(())
}
