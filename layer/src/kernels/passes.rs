//! What the dispatcher records before and after a render pass. See [`Gate`].

use ash::vk::{self, AccessFlags as Access, PipelineStageFlags as Stage};
use vksan_glsl_helpers::jobs::LIST_WORDS;

use super::dispatcher::{KernelDispatcher, SELF_FEEDING};
use super::gate::{COUNTING, Gate, NO_MEMORY, PassPart, PassStart, TURNS};
use super::job::List;
use crate::context::driver::Scope;
use crate::record::PassContents;
use crate::resources::render_pass::RenderPass;

const UNFORESEEN: &str = "their render pass seemed to have no indirect draw";

impl KernelDispatcher<'_> {
    /// Comes before a render pass begins. With dynamic rendering it has no `object`.
    pub fn begin_pass(&mut self, flags: vk::RenderingFlags, object: Option<&RenderPass>) {
        let contents = self.recorder.next_pass.take().unwrap_or(PassContents::ANYTHING);
        let is_self_feeding = object.is_some_and(|own| own.is_self_feeding);
        self.own.active.is_suspended = flags.contains(vk::RenderingFlags::SUSPENDING);
        if flags.contains(vk::RenderingFlags::RESUMING) {
            return;
        }
        self.own.close(&self.device.driver.debug, false);

        let demand = &self.kernels.gate_demand;
        let waived = match self.lasting_obstacle().or(is_self_feeding.then_some(SELF_FEEDING)) {
            Some(why) => Some(PassStart::Ungated { why, is_judged_after: false, _omission: None }),
            None if !contents.has_indirect_draws && contents.is_left_open => {
                Some(PassStart::Postponed)
            }
            None if !contents.has_indirect_draws => {
                Some(PassStart::Ungated { why: UNFORESEEN, is_judged_after: true, _omission: None })
            }
            // Its draws could be judged afterwards only by a kernel that the query would count.
            None if self.own.active.may_be_counted() => {
                demand.waive().map(|_| demand.omit(COUNTING, false))
            }
            None => demand.waive(),
        };
        // What makes the parameters available may come after the gate.
        let is_early = contents.waits_for_events
            || contents.is_left_open
            || object.is_some_and(|own| own.awaits_parameters);
        self.own.active.pass_part.start = waived
            .or_else(|| self.gate(is_early).map(PassStart::Own))
            .unwrap_or_else(|| self.kernels.gate_demand.omit(NO_MEMORY, false));
    }

    /// Records a gate, which does nothing until it is given a list.
    fn gate(&mut self, is_early: bool) -> Option<Gate> {
        let repeats = self.own.active.is_suspended && self.recorder.recording.is_simultaneous;
        let (turns, scratch) = (if repeats { TURNS } else { 1 }, &mut self.own.jobs.scratch);
        // After the lists there is room to move them through, since a copy may not overlap itself.
        let lists = scratch.take_or_reserve(((2 * turns - 1) * LIST_WORDS).into())?;
        let gate = Gate { lists, turns, may_be_counted: self.own.active.may_be_counted() };
        gate.fill(List::default(), scratch);
        let reader = self.parameter_reader();
        let earlier = if is_early { Scope::ALL_WRITES } else { Scope(reader.0, Access::empty()) };
        let reader = if repeats { reader | Scope::TRANSFERS } else { reader };
        self.dispatch(self.kernels.gate_demand.kernel()?, lists, None, [earlier, reader])?;
        if repeats {
            let (driver, commands) = (&self.device.driver, self.recorder.recording.handle);
            let bytes = |lists: u32| u64::from(lists * LIST_WORDS) * 4;
            let kernel = Scope(Stage::COMPUTE_SHADER, Access::SHADER_READ);
            // Transfers, unlike a kernel, are neither counted by a query nor skipped by a condition.
            for [from, to] in [[1, turns], [turns, 0]] {
                let [src_offset, dst_offset] = [from, to].map(|at| lists.offset + bytes(at));
                let region = vk::BufferCopy { src_offset, dst_offset, size: bytes(turns - 1) };
                // SAFETY: this is outside any render pass, and both ranges are the gate's own.
                unsafe {
                    driver.vk.cmd_copy_buffer(commands, lists.buffer, lists.buffer, &[region]);
                    driver.buffer_barrier(
                        commands,
                        &[lists.buffer],
                        Scope::TRANSFERS,
                        reader | kernel,
                    );
                }
            }
        }
        Some(gate)
    }

    /// Comes after a render pass ends or is suspended.
    pub fn end_pass(&mut self) {
        if self.own.active.is_suspended {
            return;
        }
        // The barrier before the next write of the parameters may have been in the pass.
        let anything = Scope(Stage::ALL_COMMANDS, Access::empty());
        let PassPart { start, tasks } = &self.own.active.pass_part;
        if matches!(start, PassStart::Ungated { is_judged_after: true, .. })
            && !tasks.is_empty()
            && let Some(list) = self.write_list(&tasks.clone())
            && let Some(kernel) = self.kernels.gate_demand.kernel()
            && self.dispatch(kernel, list, None, [anything; 2]).is_some()
        {
            self.own.active.pass_part.tasks.clear();
        }
        self.own.close(&self.device.driver.debug, false);
    }
}
