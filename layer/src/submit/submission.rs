//! One batch of a submit: the recordings that it runs, and what plugins add to it.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use ash::vk;
use smallvec::SmallVec;

use crate::record::{LabelStack, PluginStates, Recording};

/// Records the application's primary of a recording again, for a queue family, or says why it cannot.
pub type RecordAgain<'a> = &'a dyn Fn(&Recording, u32) -> Result<Arc<Recording>, &'static str>;

#[derive(Default)]
pub struct Submission {
    pub queue: vk::Queue,
    pub family: u32,
    /// Its place among its queue's batches, from 1.
    pub ordinal: u64,
    pub primaries: SmallVec<[Arc<Recording>; 2]>,
    /// The queue's labels, and those that earlier command buffers had left open.
    pub queue_labels: LabelStack,
    pub open_labels: LabelStack,
    /// Kept until it is done.
    pub states: PluginStates,
    /// Command buffers of the layer's own, to go before the application's.
    pub first: Vec<vk::CommandBuffer>,
    /// Whether its end must be known, even if it leaves nothing to decode.
    pub must_be_followed: bool,
    /// How many commands it checks that have no shader's record.
    pub more_commands: u64,
    pub(super) is_judged: bool,
    /// False after a hook has panicked, when what its shaders find may be wrong.
    pub(super) is_trusted: bool,
}

impl Submission {
    /// The primaries and the secondaries that can leave anything to decode.
    pub fn checked(&self) -> impl Iterator<Item = &Arc<Recording>> {
        self.primaries.iter().flat_map(Recording::checked).map(|(recording, _)| recording)
    }

    /// Replaces each primary whose shaders assume something false by a recording with full forms, and each
    /// that is outgrown, lacks a gate or would share its print buffer by a new one.
    /// `holds` judges the primary at a place in the batch.
    pub fn judge(
        &mut self,
        record_again: RecordAgain<'_>,
        holds: impl Fn(usize, &Arc<Recording>) -> bool,
    ) {
        self.is_judged = true;
        let mut place = 0;
        while let Some(primary) = self.primaries.get(place) {
            let (is_right, is_outgrown) = (holds(place, primary), primary.is_outgrown());
            let must_share =
                || primary.checked().any(|(own, _)| own.shared.print_is_taken(&own.storage));
            if is_right
                && !is_outgrown
                && !primary.lacks_gate.load(Ordering::Relaxed)
                && !must_share()
            {
                place += 1;
                continue;
            }
            // Each time more shaders get full forms, or the tables have grown, so this ends.
            match record_again(primary, self.family) {
                Ok(again) => {
                    // A batch may have it more than once, and substitutes by the handle.
                    let same = self.primaries.iter_mut();
                    let same =
                        same.filter(|own| own.application_handle == again.application_handle);
                    same.for_each(|own| *own = again.clone());
                    place = 0;
                }
                Err(why) => {
                    let debug = &primary.storage.driver.debug;
                    if !is_right {
                        let what = "a command buffer that may use an invalid descriptor runs without checks for that";
                        debug.unchecked(what, why);
                    }
                    if is_outgrown {
                        let what = "a command buffer that is older than the tables passes what came later; \
                                    a table_size keeps them from growing";
                        debug.unchecked(what, why);
                    }
                    place += 1;
                }
            }
        }
    }
}

/// Whether all that a primary assumes is true, but for layouts. Each shader that is wrong is marked as disproved.
pub fn holds(primary: &Arc<Recording>) -> bool {
    primary.judged_runs().filter(|recording| !recording.holds(|_, _| true)).count() == 0
}
