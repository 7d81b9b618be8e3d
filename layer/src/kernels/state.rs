//! What kernels keep for a device and for a recording, and their part in a batch.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use ash::vk;

use super::active_state::ActiveState;
use super::gate::{DrawsLost, GateDemand, PassPart, PassStart};
use super::gate_writer::GateWriter;
use super::job::{Jobs, Task};
use super::pipelines::Pipelines;
use super::scratch::ScratchStock;
use crate::context::debug_output::DebugOutput;
use crate::context::driver::Driver;
use crate::context::registry::Registry;
use crate::record::{PluginState, PluginStates, Recorder, Recording};
use crate::submit::{Decoding, Plugin, Submission};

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
    pass_parts: Vec<PassPart>,
    /// Whether it would lose draws, for want of memory for a gate.
    pub lacks_memory: bool,
    pub active: ActiveState,
}

impl PluginState for Recorded {
    fn clear(&mut self) {
        self.jobs.clear();
        self.pass_parts.clear();
        self.lacks_memory = false;
        self.active.clear();
    }
}

impl PluginState for Vec<GateWriter> {}

impl Recorded {
    /// Ends the part of a pass that is being recorded, and leaves an empty one.
    pub fn close(&mut self, debug: &DebugOutput, is_suspended: bool) {
        match self.active.pass_part.close(&mut self.jobs.scratch, debug, is_suspended) {
            Ok(loose) => self.pass_parts.extend(loose),
            Err(DrawsLost) => self.lacks_memory = true,
        }
        self.active.pass_part.tasks.clear();
    }
}

impl Kernels {
    pub(super) fn new(driver: &Arc<Driver>) -> Self {
        let (gate_demand, counting_pools) = Default::default();
        let (pipelines, scratch) = (Pipelines::new(driver), ScratchStock::new(driver));
        Self { driver: driver.clone(), gate_demand, pipelines, scratch, counting_pools }
    }

    pub(super) fn recorded<'a>(&self, states: &'a mut PluginStates) -> &'a mut Recorded {
        states.get_or_insert_with(|| {
            let (pass_parts, lacks_memory, active) = Default::default();
            Recorded { jobs: Jobs::new(&self.scratch), pass_parts, lacks_memory, active }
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

fn pass_parts(recording: &Arc<Recording>) -> &[PassPart] {
    recording.states.get::<Recorded>().map_or(&[], |own| &own.pass_parts)
}

impl Plugin for Kernels {
    /// Takes over the draws of the secondary, and any pass that it leaves suspended.
    fn execute(&self, _: &mut Recorder, states: &mut PluginStates, secondary: &Arc<Recording>) {
        for PassPart { start, tasks } in pass_parts(secondary) {
            let own = self.recorded(states);
            if !matches!(start, PassStart::Earlier) {
                own.close(&self.driver.debug, false);
                (own.active.pass_part.start, own.active.is_suspended) = (start.clone(), true);
            }
            // At most one of the two has a condition.
            let condition = own.active.predicate();
            let inherit = |&(mut task): &Task| {
                task.condition |= condition;
                task
            };
            own.active.pass_part.tasks.extend(tasks.iter().map(inherit));
        }
    }

    /// Finds the passes without a gate that later command buffers add jobs to.
    fn prepare(&self, primaries: &[Arc<Recording>]) {
        let mut postponed = None;
        for primary in primaries {
            for PassPart { start, tasks } in pass_parts(primary) {
                if !matches!(start, PassStart::Earlier) {
                    postponed = matches!(start, PassStart::Postponed).then_some(primary);
                }
                if let Some(first) = postponed.filter(|_| !tasks.is_empty()) {
                    first.lacks_gate.store(true, Ordering::Relaxed);
                }
            }
        }
    }

    fn submit(&self, submission: &mut Submission) -> Result<(), vk::Result> {
        self.scratch.age();
        let more = |own: &Arc<Recording>| {
            Some(
                own.states.get::<Recorded>()?.jobs.commands.len().saturating_sub(own.commands.len())
                    as u64,
            )
        };
        submission.more_commands += submission.checked().filter_map(more).sum::<u64>();
        let all = submission.primaries.iter().flat_map(pass_parts);
        let writers = GateWriter::all((&self.driver, &self.scratch), all, submission.family);
        let writers = writers.ok_or(vk::Result::ERROR_OUT_OF_DEVICE_MEMORY)?;
        if !writers.is_empty() {
            submission.first.extend(writers.iter().filter_map(GateWriter::commands));
            *submission.states.get_mut() = writers;
        }
        Ok(())
    }

    fn release_memory(&self) {
        self.scratch.release_memory();
    }

    fn decode(&self, decoding: &mut Decoding<'_>) {
        if let Some(own) = decoding.recording.states.get::<Recorded>() {
            super::faults::deliver(&own.jobs, decoding);
        }
    }
}
