//! Says whether a claim about a layout is true at some time in a batch, for the shaders that assume it.

use std::cell::OnceCell;
use std::sync::Arc;

use super::transitions::{runs, transitions_before};
use crate::record::Recording;
use crate::resources::image_layout::{Class, Flip, Row};

pub struct History<'a> {
    /// When each primary begins.
    starts: &'a [u64],
    first_row: &'a Row,
    flips: &'a [Flip],
    /// The flips by class, and then by time.
    sorted: OnceCell<Vec<Flip>>,
}

impl<'a> History<'a> {
    pub fn new(starts: &'a [u64], first_row: &'a Row, flips: &'a [Flip]) -> Self {
        Self { starts, first_row, flips, sorted: OnceCell::new() }
    }

    fn is_true(&self, class: Class, time: u64) -> bool {
        let sorted = self.sorted.get_or_init(|| {
            let mut flips = self.flips.to_vec();
            flips.sort_by_key(|flip| flip.class);
            flips
        });
        let earlier =
            &sorted[..sorted.partition_point(|flip| (flip.class, flip.time) <= (class, time))];
        let latest = earlier.last().filter(|flip| flip.class == class);
        latest.map_or_else(|| self.first_row.get(class), |flip| flip.is_true)
    }

    /// Whether all that the primary at `place` in its batch assumes is true. Each shader that is wrong is marked as
    /// disproved.
    pub fn holds(&self, place: usize, primary: &Arc<Recording>) -> bool {
        let failures = runs(primary).filter(|&(recording, before)| {
            let time =
                |command| self.starts[place] + before + transitions_before(recording, command);
            !recording.holds(|class, command| self.is_true(class, time(command)))
        });
        failures.count() == 0
    }
}
