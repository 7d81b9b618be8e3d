//! What kernels keep for a device and for a recording, and their part in a batch.

use std::sync::Arc;

use ash::vk;

use super::gate::{DrawsLost, GateDemand, Start, Stretch};
use super::gate_writer::Opener;
use super::job::{Jobs, Task};
use super::pipelines::Pipelines;
use super::scratch::ScratchStock;
use super::surroundings::Surroundings;
use crate::context::driver::Driver;
use crate::context::registry::Registry;
use crate::context::voice::Voice;
use crate::record::{Note, Notes, Recorder, Recording};
use crate::submit::{Decoding, Feature, Submission};

pub struct Kernels {
    driver: Arc<Driver>,
    pub gate_demand: GateDemand,
    pub(super) pipelines: Pipelines,
    scratch: Arc<ScratchStock>,
    /// The query pools that count compute invocations.
    pub(super) counting_pools: Registry<vk::QueryPool, ()>,
}

pub(super) struct Recorded {
    pub jobs: Jobs,
    /// The parts of render passes that go on in other command buffers.
    stretches: Vec<Stretch>,
    /// Whether it would lose draws, for want of memory for a gate.
    pub lacks_memory: bool,
    pub around: Surroundings,
}

impl Note for Recorded {
    fn clear(&mut self) {
        self.jobs.clear();
        self.stretches.clear();
        self.lacks_memory = false;
        self.around.clear();
    }
}

impl Note for Vec<Opener> {}

impl Recorded {
    /// Ends the part of a pass that is being recorded, and leaves an empty one.
    pub fn close(&mut self, voice: &Voice, is_suspended: bool) {
        match self.around.stretch.close(&mut self.jobs.scratch, voice, is_suspended) {
            Ok(loose) => self.stretches.extend(loose),
            Err(DrawsLost) => self.lacks_memory = true,
        }
        self.around.stretch.tasks.clear();
    }
}

impl Kernels {
    pub(super) fn new(driver: &Arc<Driver>) -> Self {
        let (gate_demand, counting_pools) = Default::default();
        let (pipelines, scratch) = (Pipelines::new(driver), ScratchStock::new(driver));
        Self { driver: driver.clone(), gate_demand, pipelines, scratch, counting_pools }
    }

    pub(super) fn recorded<'a>(&self, notes: &'a mut Notes) -> &'a mut Recorded {
        notes.get_or_insert_with(|| {
            let (stretches, lacks_memory, around) = Default::default();
            Recorded { jobs: Jobs::new(&self.scratch), stretches, lacks_memory, around }
        })
    }

    /// Sets aside all that a gate needs, for draws whose gate will be in another command buffer.
    pub(super) fn provide_for_gates(&self) -> bool {
        let has_heaps = self.driver.capabilities.descriptor_heaps.is_some();
        let Some(kernel) = self.gate_demand.kernel() else { return false };
        let has_kernel = |for_heaps| self.pipelines.get(kernel, for_heaps).is_some();
        has_kernel(false) && has_kernel(has_heaps) && self.scratch.fill_reserve()
    }
}

fn stretches(recording: &Arc<Recording>) -> &[Stretch] {
    recording.notes.get::<Recorded>().map_or(&[], |own| &own.stretches)
}

impl Feature for Kernels {
    /// Takes over the draws of the secondary, and any pass that it leaves suspended.
    fn execute(&self, _: &mut Recorder, notes: &mut Notes, secondary: &Arc<Recording>) {
        for Stretch { start, tasks } in stretches(secondary) {
            let own = self.recorded(notes);
            if !matches!(start, Start::Earlier) {
                own.close(&self.driver.voice, false);
                (own.around.stretch.start, own.around.is_suspended) = (start.clone(), true);
            }
            // At most one of the two has a condition.
            let condition = own.around.predicate();
            let inherit = |&(mut task): &Task| {
                task.condition |= condition;
                task
            };
            own.around.stretch.tasks.extend(tasks.iter().map(inherit));
        }
    }

    fn submit(&self, submission: &mut Submission) -> Result<(), vk::Result> {
        self.scratch.age();
        let more = |own: &Arc<Recording>| {
            Some(
                own.notes.get::<Recorded>()?.jobs.commands.len().saturating_sub(own.commands.len())
                    as u64,
            )
        };
        submission.more_commands += submission.checked().filter_map(more).sum::<u64>();
        let all = submission.primaries.iter().flat_map(stretches);
        let openers = Opener::all((&self.driver, &self.scratch), all, submission.family);
        let openers = openers.ok_or(vk::Result::ERROR_OUT_OF_DEVICE_MEMORY)?;
        if !openers.is_empty() {
            submission.first.extend(openers.iter().filter_map(Opener::commands));
            *submission.notes.get_mut() = openers;
        }
        Ok(())
    }

    fn decode(&self, decoding: &mut Decoding<'_>) {
        if let Some(own) = decoding.recording.notes.get::<Recorded>() {
            super::faults::deliver(&own.jobs, decoding);
        }
    }
}
