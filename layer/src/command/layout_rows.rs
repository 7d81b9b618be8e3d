//! Tells each command where its row of layout classes is, which may differ at each submission.
//!
//! The host writes that to the command's record, unless an earlier submission may still read it, or
//! a later one may run first on another queue. Then a command buffer at the start of the batch does.

use std::sync::Arc;

use ash::vk;
use vksan_glsl_helpers::layout::{RECORD_LAYOUTS, SET_UNTRACKED};

use super::action::Command;
use super::gate::NO_MEMORY;
use super::one_shot::OneShot;
use super::recording::Recording;

/// Points a recording to its rows for one batch, and is held until that is done.
pub struct RowWriter {
    recording: Arc<Recording>,
    writer: Option<OneShot>,
}

impl Recording {
    /// Itself, and each run of a secondary that a submit must look at, with the count of transitions before it.
    pub fn runs(self: &Arc<Self>) -> impl Iterator<Item = (&Arc<Recording>, u64)> {
        let secondaries =
            self.secondary_runs.iter().map(|(secondary, before)| (secondary, *before));
        std::iter::once((self, 0)).chain(secondaries)
    }

    /// The runs whose shaders look at layouts.
    pub fn layout_users(self: &Arc<Self>) -> impl Iterator<Item = (&Arc<Recording>, u64)> {
        self.runs().filter(|(recording, _)| recording.uses_layouts)
    }

    /// Adds the runs and the transitions of a secondary that runs after the command `after`.
    pub(super) fn follow_secondary(&mut self, after: u32, secondary: &Arc<Recording>) {
        let base = self.transitions.list.len() as u64;
        let runs = secondary.runs().filter(|(own, _)| own.uses_layouts || !own.judged.is_empty());
        self.secondary_runs.extend(runs.map(|(own, before)| (own.clone(), base + before)));
        self.transitions.append(after, &secondary.transitions);
    }

    /// `places` has the place of a row for each command. The result, if any, must run before the batch.
    pub fn point_to_rows(
        self: &Arc<Self>,
        places: impl Iterator<Item = u32>,
        family: u32,
    ) -> Option<RowWriter> {
        let has_row = |command: &Command| self.program_of(command).uses_layouts;
        let places = self.commands.iter().zip(places).filter(|(command, _)| has_row(command));
        let has_twin_queues = self.storage.driver.capabilities.twin_queues;
        let is_shared = self.is_simultaneous && (has_twin_queues || self.is_pending());
        if is_shared {
            let spare = self.spare_row_writers.lock().pop();
            let commands = || self.commands.iter().filter(|command| has_row(command));
            if let Some(writer) = spare.or_else(|| self.row_writer(commands().collect(), family)) {
                writer.target.write(0, places.map(|(_, place)| place));
                return Some(RowWriter { recording: self.clone(), writer: Some(writer) });
            }
            self.storage
                .driver
                .voice
                .unchecked("the layouts of some images are not checked", NO_MEMORY);
        }
        for (command, place) in places {
            let place = if is_shared { SET_UNTRACKED } else { place };
            self.chunks()[command.chunk as usize]
                .buffer
                .set(command.record + RECORD_LAYOUTS, place);
        }
        None
    }

    /// Copies a word of its target to the record of each of `commands`.
    fn row_writer(&self, commands: Vec<&Command>, family: u32) -> Option<OneShot> {
        let driver = &self.storage.driver;
        OneShot::new(driver, family, commands.len() as u32, |handle, source| {
            let mut sources = (0..).step_by(4);
            for in_chunk in commands.chunk_by(|a, b| a.chunk == b.chunk) {
                let region = |(command, src_offset): (&&Command, u64)| {
                    let dst_offset = u64::from(command.record + RECORD_LAYOUTS) * 4;
                    vk::BufferCopy { src_offset, dst_offset, size: 4 }
                };
                let regions: Vec<_> = in_chunk.iter().zip(&mut sources).map(region).collect();
                let chunk = self.chunks()[in_chunk[0].chunk as usize].buffer.handle;
                // SAFETY: the command buffer is recording, and each region lies in both buffers.
                unsafe { driver.vk.cmd_copy_buffer(handle, source, chunk, &regions) };
            }
        })
    }
}

impl RowWriter {
    pub fn commands(&self) -> Option<vk::CommandBuffer> {
        self.writer.as_ref().map(|writer| writer.commands)
    }
}

impl Drop for RowWriter {
    fn drop(&mut self) {
        self.recording.spare_row_writers.lock().extend(self.writer.take());
    }
}
