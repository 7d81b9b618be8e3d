//! Collects what each execution of a recording wrote.
//!
//! The host reads the output and clears it once the batch is done. A recording
//! that can be pending twice may be running again by then, so the end of each
//! batch moves its output, on the device, to a buffer of that execution's own.
//!
//! If it runs on two queues at once, their findings may be mixed.

use std::sync::Arc;

use ash::vk;
use vksan_glsl_helpers::layout::{SUMMARY_DROPPED_LINES, SUMMARY_LAST_LINE, SUMMARY_WORDS};

use super::added_commands::AddedCommands;
use super::chunk::Chunk;
use super::recording::Recording;
use crate::context::driver::Scope;
use crate::context::gpu_buffer::{GpuBuffer, Readback};

/// One submission of a recording.
pub struct Execution {
    pub recording: Arc<Recording>,
    /// Moves its output to a buffer of its own. To be submitted after it.
    pub output_copy: Option<AddedCommands>,
}

/// What one execution wrote to one chunk.
#[derive(PartialEq)]
pub struct ChunkOutput {
    pub chunk: u32,
    /// The place and the words of each section of counters that has faults.
    sections: Vec<(u32, Vec<u32>)>,
    /// The place in the print buffer of the latest line, or zero.
    pub last_line: u32,
    pub dropped_lines: u32,
}

impl ChunkOutput {
    pub fn has_faults(&self) -> bool {
        !self.sections.is_empty()
    }

    /// The words from `place` on, to the end of its command's at least. Empty if all those are zero.
    pub fn counters(&self, place: u32) -> &[u32] {
        let before = &self.sections[..self.sections.partition_point(|&(start, _)| start <= place)];
        before
            .last()
            .and_then(|(start, words)| words.get((place - start) as usize..))
            .unwrap_or_default()
    }
}

impl Recording {
    pub fn is_pending(&self) -> bool {
        self.collected.lock().pending > 0
    }
}

impl Execution {
    pub fn begin(recording: &Arc<Recording>, family: u32) -> Self {
        let collected = &mut *recording.collected.lock();
        collected.pending += 1;
        let output_copy = recording
            .is_simultaneous
            .then(|| collected.spare_moves.pop().or_else(|| record_move(recording, family)));
        Self { recording: recording.clone(), output_copy: output_copy.flatten() }
    }

    /// Takes what it wrote. Its batch must be done, unless `is_lost` says that it never will be.
    pub fn collect(&self, is_lost: bool) -> Vec<ChunkOutput> {
        let collected = self.recording.collected.lock();
        let outputs = self.read(collected.pending, !is_lost);
        if is_lost || self.output_copy.is_none() {
            for ChunkOutput { chunk, sections, .. } in &outputs {
                let counters = &self.recording.chunks()[*chunk as usize].counters;
                counters.fill(0, SUMMARY_WORDS, 0);
                sections.iter().for_each(|(at, words)| counters.fill(*at, words.len() as u32, 0));
            }
        }
        outputs
    }

    /// What it has written so far, which stays where it is. Earlier executions must be done.
    pub fn peek(&self, is_done: bool) -> Vec<ChunkOutput> {
        self.read(self.recording.collected.lock().pending, is_done)
    }

    fn read(&self, pending: u32, is_done: bool) -> Vec<ChunkOutput> {
        // Without a copy of its own, the output stays in the chunk for the last of the pending executions.
        if self.output_copy.is_none() && pending > 1 {
            return Vec::new();
        }
        let mut moved = 0;
        let chunks = (0..).zip(self.recording.chunks());
        chunks
            .filter_map(|(number, chunk)| {
                let Some(output_copy) = self.output_copy.as_ref().filter(|_| is_done) else {
                    return read(chunk, number, &chunk.counters, 0);
                };
                moved += chunk.counters_end;
                read(chunk, number, &output_copy.target, moved - chunk.counters_end)
            })
            .collect()
    }
}

impl Drop for Execution {
    fn drop(&mut self) {
        let collected = &mut *self.recording.collected.lock();
        collected.pending -= 1;
        collected.spare_moves.extend(self.output_copy.take());
    }
}

/// The output of `chunk`, which begins at `start` in `buffer`, if there is any.
fn read(
    chunk: &Chunk,
    number: u32,
    buffer: &GpuBuffer<Readback>,
    start: u32,
) -> Option<ChunkOutput> {
    let [last_line, dropped_lines] =
        [SUMMARY_LAST_LINE, SUMMARY_DROPPED_LINES].map(|at| buffer.get(start + at));
    let faulty = chunk.sections().filter(|(flag, _)| buffer.get(start + flag) != 0);
    let sections = faulty
        .map(|(_, own)| (own.start, buffer.read(start + own.start, own.len() as u32).collect()));
    let output =
        ChunkOutput { chunk: number, sections: sections.collect(), last_line, dropped_lines };
    (output.has_faults() || last_line | dropped_lines != 0).then_some(output)
}

fn record_move(recording: &Recording, family: u32) -> Option<AddedCommands> {
    let (driver, chunks) = (&recording.storage.driver, recording.chunks());
    let outputs = chunks.iter().map(|own| (own.counters.handle, u64::from(own.counters_end) * 4));
    let buffers = Vec::from_iter(outputs.clone().map(|(buffer, _)| buffer));
    let words = chunks.iter().map(|own| own.counters_end).sum();
    // SAFETY: the command buffer is recording, and each region lies in its buffer.
    AddedCommands::new(driver, family, (words, &buffers), |commands, target| unsafe {
        let mut dst_offset = 0;
        for (buffer, size) in outputs.clone() {
            let region = vk::BufferCopy { src_offset: 0, dst_offset, size };
            driver.vk.cmd_copy_buffer(commands, buffer, target, &[region]);
            dst_offset += size;
        }
        driver.buffer_barrier(commands, &buffers, Scope::TRANSFERS, Scope::TRANSFERS);
        outputs.for_each(|(buffer, size)| driver.vk.cmd_fill_buffer(commands, buffer, 0, size, 0));
    })
}
