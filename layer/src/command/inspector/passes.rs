//! What the inspector records before and after a render pass. See [`Gate`].

use ash::vk::{self, PipelineStageFlags as Stage};
use vksan_glsl_helpers::Kernel;
use vksan_glsl_helpers::jobs::LIST_WORDS;

use super::{Inspector, SELF_FEEDING};
use crate::command::gate::{COUNTING, Gate, NO_MEMORY, Start, Stretch, TURNS};
use crate::command::job::List;

impl Inspector<'_> {
    /// Comes before a render pass begins. One that `is_self_feeding` can write parameters for its own draws.
    pub fn begin_pass(&mut self, flags: vk::RenderingFlags, is_self_feeding: bool) {
        self.around.is_suspended = flags.contains(vk::RenderingFlags::SUSPENDING);
        if flags.contains(vk::RenderingFlags::RESUMING) {
            return;
        }
        self.recording.close(&mut self.around.stretch, false);

        let demand = &self.recording.storage.gate_demand;
        let waived = match self.lasting_obstacle().or(is_self_feeding.then_some(SELF_FEEDING)) {
            Some(why) => Some(Start::Ungated { why, is_judged_after: false, _omission: None }),
            // Its draws could be judged afterwards only by a kernel that the query would count.
            None if self.around.may_be_counted() => {
                demand.waive().map(|_| demand.omit(COUNTING, false))
            }
            None => demand.waive(),
        };
        self.around.stretch.start = waived
            .or_else(|| self.gate().map(Start::Own))
            .unwrap_or_else(|| self.recording.storage.gate_demand.omit(NO_MEMORY, false));
    }

    /// Records a gate, which does nothing until it is given a list.
    fn gate(&mut self) -> Option<Gate> {
        let repeats = self.around.is_suspended && self.recording.is_simultaneous;
        let (turns, scratch) = (if repeats { TURNS } else { 1 }, &mut self.recording.jobs.scratch);
        // After the lists there is room to move them through, since a copy may not overlap itself.
        let lists = scratch.take_or_reserve(((2 * turns - 1) * LIST_WORDS).into())?;
        let gate = Gate { lists, turns, may_be_counted: self.around.may_be_counted() };
        gate.fill(List::default(), scratch);
        self.dispatch(Kernel::Commands, lists, None)?;
        if repeats {
            let (driver, commands) = (&self.recording.storage.driver, self.recording.handle);
            let bytes = |lists: u32| u64::from(lists * LIST_WORDS) * 4;
            // Transfers, unlike a kernel, are neither counted by a query nor skipped by a condition.
            for [from, to] in [[1, turns], [turns, 0]] {
                let [src_offset, dst_offset] = [from, to].map(|at| lists.offset + bytes(at));
                let region = vk::BufferCopy { src_offset, dst_offset, size: bytes(turns - 1) };
                // SAFETY: this is outside any render pass, and both ranges are the gate's own.
                unsafe {
                    driver.vk.cmd_copy_buffer(commands, lists.buffer, lists.buffer, &[region]);
                    driver.barrier(commands, Stage::TRANSFER, Stage::TRANSFER);
                }
            }
        }
        Some(gate)
    }

    /// Comes after a render pass ends or is suspended.
    pub fn end_pass(&mut self) {
        if self.around.is_suspended {
            return;
        }
        let Stretch { start, tasks } = &self.around.stretch;
        if matches!(start, Start::Ungated { is_judged_after: true, .. })
            && !tasks.is_empty()
            && let Some(list) = self.write_list(&tasks.clone())
            && self.dispatch(Kernel::Commands, list, None).is_some()
        {
            self.around.stretch.tasks.clear();
        }
        self.recording.close(&mut self.around.stretch, false);
    }
}
