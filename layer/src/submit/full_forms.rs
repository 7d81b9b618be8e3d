//! Puts a recording with full forms in the place of one whose assumptions fail at the submit.

use std::cell::OnceCell;
use std::sync::Arc;

use crate::command::Recording;
use crate::resources::image_layout::{Class, Flip, Row};

/// Records the application's primary of a recording again, for a queue family, or says why it cannot.
pub type RecordAgain<'a> = &'a dyn Fn(&Recording, u32) -> Result<Arc<Recording>, &'static str>;

/// Which claims about layouts are true at each time in a batch.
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
}

/// Whether a lean form in a primary or its secondaries assumes the layout of an image.
pub fn assumes_layouts(primary: &Arc<Recording>) -> bool {
    primary.runs().any(|(recording, _)| recording.judged.uses_layouts)
}

/// Whether all that the primary at `place` in its batch assumes is true. Each shader that is wrong is doubted.
fn holds(primary: &Arc<Recording>, place: usize, history: Option<&History<'_>>) -> bool {
    let failures = primary.runs().filter(|(recording, before)| {
        let is_right = |class, transitions| {
            history.is_none_or(|own| {
                own.is_true(class, own.starts[place] + before + u64::from(transitions))
            })
        };
        !recording.judged.holds(
            &recording.programs,
            (&recording.storage.descriptor_sets, false),
            is_right,
        )
    });
    failures.count() == 0
}

/// Judges a primary that has run, during which some resource was destroyed.
pub fn judge_afterwards(primary: &Arc<Recording>) {
    for (recording, _) in primary.runs() {
        let Recording { judged, programs, storage, .. } = &**recording;
        if !judged.holds(programs, (&storage.descriptor_sets, true), |_, _| true) {
            storage.driver.voice.unchecked(
                "a command may have used a resource that was destroyed while it was pending",
                "its shaders check their descriptors themselves from now on",
            );
        }
    }
}

/// Makes `primaries` the recordings that will run. There is a `history` if any of them assumes layouts.
pub fn settle(
    primaries: &mut [Arc<Recording>],
    history: Option<&History<'_>>,
    (record_again, family): (RecordAgain<'_>, u32),
) {
    let mut place = 0;
    while let Some(primary) = primaries.get(place) {
        if holds(primary, place, history) {
            place += 1;
            continue;
        }
        // Each time more shaders are doubted, and those get full forms, so this ends.
        match record_again(primary, family) {
            Ok(again) => {
                // A batch may have it more than once, and substitutes by the handle.
                let is_same = |other: &&mut Arc<Recording>| {
                    other.application_handle == again.application_handle
                };
                primaries.iter_mut().filter(is_same).for_each(|other| *other = again.clone());
                place = 0;
            }
            Err(why) => {
                let what = "a command buffer that may use an invalid descriptor runs without checks for that";
                primary.storage.driver.voice.unchecked(what, why);
                place += 1;
            }
        }
    }
}
