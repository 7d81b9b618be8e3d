//! Puts a recording with full forms in the place of one whose assumptions fail at the submit.

use std::sync::Arc;

use crate::command::Recording;
use crate::resources::resource::Resources;

/// Gives the recording with full forms of a primary, for a queue family, or says why there is none.
pub type RecordAgain<'a> = &'a dyn Fn(&Recording, u32) -> Result<Arc<Recording>, &'static str>;

/// Whether a lean form in a primary or its secondaries assumes the layout of an image.
/// The history of the batch's layouts is then kept, as for shaders that look at them.
pub fn assumes_layouts(_recording: &Recording) -> bool {
    false
}

/// Whether an assumption of a primary or its secondaries fails in this submission.
///
/// The batch's transitions have been played. A command runs at the time `start`, plus the number of
/// the primary's transitions before it. `start` is `None` only if nothing in the batch assumes layouts.
fn needs_full_forms(
    _recording: &Arc<Recording>,
    _resources: &Resources,
    _start: Option<u64>,
) -> bool {
    false
}

/// Makes `primaries` the recordings that will run. `starts` is empty, or has the time at which each begins.
pub fn settle(
    primaries: &mut [Arc<Recording>],
    starts: &[u64],
    resources: &Resources,
    (record_again, family): (RecordAgain<'_>, u32),
) {
    for place in 0..primaries.len() {
        let (primary, start) = (&primaries[place], starts.get(place).copied());
        if primary.is_stand_in() || !needs_full_forms(primary, resources, start) {
            continue;
        }
        match record_again(primary, family) {
            // A batch may have it more than once, and substitutes by the handle.
            Ok(again) => (primaries.iter_mut())
                .filter(|other| other.handle == again.application_handle)
                .for_each(|other| *other = again.clone()),
            Err(why) => primary.storage.driver.voice.unchecked(
                "a command buffer that may use an invalid descriptor runs without checks for that",
                why,
            ),
        }
    }
    primaries.iter().for_each(|primary| primary.admit_late_members());
}
