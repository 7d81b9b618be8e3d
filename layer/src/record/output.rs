//! Collects what each execution of a recording wrote.
//!
//! The host reads the output and clears it once the batch is done. A recording
//! that can be pending twice may be running again by then, so the end of each
//! batch moves its output, on the device, to a buffer of that execution's own.
//!
//! If it runs on two queues at once, their findings may be mixed. When nothing has faulted, the host reads only
//! the summary of each chunk.

use std::sync::Arc;

use ash::vk::{self, PipelineStageFlags as Stage};
use vksan_glsl_helpers::layout::{
    SUMMARY_DROPPED_LINES, SUMMARY_HAS_FAULTS, SUMMARY_LAST_LINE, SUMMARY_PAGE,
};

use super::added_commands::AddedCommands;
use super::chunk::Chunk;
use super::recording::Recording;
use crate::context::gpu_buffer::GpuBuffer;

/// The words at the start of a summary that shaders change.
const SUMMARY_COUNTS: u32 = SUMMARY_PAGE;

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
    /// The places of the counters and of the summary.
    pub first_counter: u32,
    pub summary: u32,
    /// The words of the counters. Empty if nothing has faulted.
    pub counters: Vec<u32>,
    /// The place in the print buffer of the latest line, or zero.
    pub last_line: u32,
    pub dropped_lines: u32,
}

/// The places and the sizes of the parts of a chunk that shaders write. They must be zero before it runs.
fn output_of(chunk: &Chunk) -> [(u32, u32); 2] {
    [(chunk.counters(), chunk.counters_used), (chunk.summary(), SUMMARY_COUNTS)]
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
            for chunk in outputs.iter().map(|own| &self.recording.chunks()[own.chunk as usize]) {
                output_of(chunk)
                    .into_iter()
                    .for_each(|(at, words)| chunk.buffer.fill(at, words, 0));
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
                    return read(chunk, number, &chunk.buffer, output_of(chunk));
                };
                let parts = output_of(chunk).map(|(_, words)| {
                    moved += words;
                    (moved - words, words)
                });
                read(chunk, number, &output_copy.target, parts)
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

/// The output of `chunk` that lies in these parts of `buffer`, if there is any.
fn read(
    chunk: &Chunk,
    number: u32,
    buffer: &GpuBuffer,
    [counters, (summary, _)]: [(u32, u32); 2],
) -> Option<ChunkOutput> {
    let [faults, last_line, dropped_lines] =
        [SUMMARY_HAS_FAULTS, SUMMARY_LAST_LINE, SUMMARY_DROPPED_LINES]
            .map(|at| buffer.get(summary + at));
    (faults | last_line | dropped_lines != 0).then(|| ChunkOutput {
        chunk: number,
        first_counter: chunk.counters(),
        summary: chunk.summary(),
        counters: buffer.read(counters.0, if faults == 0 { 0 } else { counters.1 }).collect(),
        last_line,
        dropped_lines,
    })
}

fn record_move(recording: &Recording, family: u32) -> Option<AddedCommands> {
    let driver = &recording.storage.driver;
    let parts = |chunk: &Chunk| {
        output_of(chunk)
            .map(|(at, words)| (chunk.buffer.handle, u64::from(at) * 4, u64::from(words) * 4))
    };
    let outputs = recording.chunks().iter().flat_map(parts).filter(|&(.., size)| size > 0);
    let words = outputs.clone().map(|(.., size)| size as u32 / 4).sum();
    // SAFETY: the command buffer is recording, and each region lies in its buffer.
    AddedCommands::new(driver, family, words, |commands, target| unsafe {
        let mut dst_offset = 0;
        for (buffer, src_offset, size) in outputs.clone() {
            driver.vk.cmd_copy_buffer(
                commands,
                buffer,
                target,
                &[vk::BufferCopy { src_offset, dst_offset, size }],
            );
            dst_offset += size;
        }
        driver.vk.cmd_pipeline_barrier(
            commands,
            Stage::TRANSFER,
            Stage::TRANSFER,
            vk::DependencyFlags::empty(),
            &[],
            &[],
            &[],
        );
        outputs.for_each(|(buffer, offset, size)| {
            driver.vk.cmd_fill_buffer(commands, buffer, offset, size, 0)
        });
    })
}
