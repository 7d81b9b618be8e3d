//! Collects what each execution of a recording wrote.
//!
//! The host reads the output and clears it once the batch is done. A recording
//! that can be pending twice may be running again by then, so the end of each
//! batch moves its output, on the device, to a buffer of that execution's own.

use std::sync::Arc;

use ash::vk::{self, PipelineStageFlags as Stage};
use rustc_hash::FxHashMap;
use vksan_glsl_helpers::layout::{
    ENTRY_COUNTER, ENTRY_INVOCATION, ENTRY_VALUES, ENTRY_WORDS, LOG_CAPACITY, LOG_COUNT,
    LOG_DROPPED_LINES, LOG_ENTRIES, LOG_LAST_LINE, LOG_PAGE,
};
use vksan_instrument::Invocation;
use vksan_instrument::checks::Values;

use super::chunk::Chunk;
use super::one_shot::OneShot;
use super::print_buffer::Page;
use super::recording::Recording;
use crate::context::gpu_buffer::GpuBuffer;

/// The words at the start of a log that shaders change.
const LOG_COUNTS: u32 = LOG_CAPACITY;
/// How many entries of each log are moved. The size of a copy is fixed before it is known how many there are.
const MOVED_ENTRIES: u32 = 1024;

/// One submission of a recording.
pub struct Execution {
    pub recording: Arc<Recording>,
    /// To be submitted after it.
    pub mover: Option<OneShot>,
    /// Keeps its lines from being overwritten.
    _page: Option<Page>,
}

/// What one execution wrote to one chunk.
pub struct ChunkOutput {
    pub chunk: u32,
    /// The places of the counters and of the log.
    pub first_counter: u32,
    pub log: u32,
    /// The counter words. Empty if nothing has faulted.
    pub counts: Vec<u32>,
    /// What the first invocation to hit a counter word wrote, by that word's place.
    pub entries: FxHashMap<u32, (Invocation, Values)>,
    /// The place in the print buffer of the latest line, or zero.
    pub last_line: u32,
    pub dropped_lines: u32,
}

/// The place and the size of a chunk's counters, and of as much of its log as holds `entries`.
fn output_of(chunk: &Chunk, entries: u32) -> [(u32, u32); 2] {
    let entries = entries.min(chunk.log_capacity());
    [(chunk.counters(), chunk.counters_used), (chunk.log(), LOG_ENTRIES + entries * ENTRY_WORDS)]
}

/// The parts of a chunk that must be zero before it runs.
fn counts_of(chunk: &Chunk) -> [(u32, u32); 2] {
    [(chunk.counters(), chunk.counters_used), (chunk.log(), LOG_COUNTS)]
}

impl Recording {
    pub(super) fn is_pending(&self) -> bool {
        self.collected.lock().pending > 0
    }
}

impl Execution {
    /// `page` is called if the recording needs one to print to.
    pub fn begin(
        recording: &Arc<Recording>,
        family: u32,
        page: &mut dyn FnMut() -> Option<Page>,
    ) -> Self {
        let collected = &mut *recording.collected.lock();
        collected.pending += 1;
        // An earlier execution that is still pending goes on in this page, which outlasts it.
        let page = recording.prints.then(page).flatten();
        if let Some(place) = page.as_deref() {
            recording
                .chunks()
                .iter()
                .for_each(|chunk| chunk.buffer.set(chunk.log() + LOG_PAGE, *place));
        }
        let mover = recording
            .is_simultaneous
            .then(|| collected.spare_moves.pop().or_else(|| record_move(recording, family)));
        Self { recording: recording.clone(), mover: mover.flatten(), _page: page }
    }

    /// What it wrote. Its batch must be done, unless `is_lost` says that it never will be.
    pub fn collect(&self, is_lost: bool) -> Vec<ChunkOutput> {
        let collected = self.recording.collected.lock();
        let mover = self.mover.as_ref().filter(|_| !is_lost);
        // Without a move of its own, what is there is left for the last of the pending executions.
        if mover.is_none() && collected.pending > 1 {
            return Vec::new();
        }
        let mut moved = 0;
        let chunks = (0..).zip(self.recording.chunks());
        chunks
            .filter_map(|(number, chunk)| {
                let Some(mover) = mover else {
                    let output = read(chunk, number, &chunk.buffer, output_of(chunk, u32::MAX))?;
                    counts_of(chunk)
                        .into_iter()
                        .for_each(|(at, words)| chunk.buffer.fill(at, words, 0));
                    return Some(output);
                };
                let parts = output_of(chunk, MOVED_ENTRIES).map(|(_, words)| {
                    moved += words;
                    (moved - words, words)
                });
                read(chunk, number, &mover.target, parts)
            })
            .collect()
    }
}

impl Drop for Execution {
    fn drop(&mut self) {
        let collected = &mut *self.recording.collected.lock();
        collected.pending -= 1;
        collected.spare_moves.extend(self.mover.take());
    }
}

/// The output of `chunk` that lies in these parts of `buffer`, if there is any.
fn read(
    chunk: &Chunk,
    number: u32,
    buffer: &GpuBuffer,
    [counters, (log, log_words)]: [(u32, u32); 2],
) -> Option<ChunkOutput> {
    let [faults, last_line, dropped_lines] =
        [LOG_COUNT, LOG_LAST_LINE, LOG_DROPPED_LINES].map(|at| buffer.get(log + at));
    let entry = |index: u32| {
        let at = log + LOG_ENTRIES + index * ENTRY_WORDS;
        let words = |first: u32| std::array::from_fn(|word| buffer.get(at + first + word as u32));
        (
            chunk.log().wrapping_sub(buffer.get(at + ENTRY_COUNTER)),
            (words(ENTRY_INVOCATION), words(ENTRY_VALUES)),
        )
    };
    (faults | last_line | dropped_lines != 0).then(|| ChunkOutput {
        chunk: number,
        first_counter: chunk.counters(),
        log: chunk.log(),
        counts: buffer.read(counters.0, if faults == 0 { 0 } else { counters.1 }).collect(),
        entries: (0..faults.min((log_words - LOG_ENTRIES) / ENTRY_WORDS)).map(entry).collect(),
        last_line,
        dropped_lines,
    })
}

fn record_move(recording: &Recording, family: u32) -> Option<OneShot> {
    let parts = |of: fn(&Chunk) -> [(u32, u32); 2]| {
        let all = recording
            .chunks()
            .iter()
            .flat_map(move |chunk| of(chunk).map(|(at, words)| (chunk.buffer.handle, at, words)));
        all.filter(|&(.., words)| words > 0)
            .map(|(buffer, at, words)| (buffer, u64::from(at) * 4, u64::from(words) * 4))
    };
    let (driver, outputs) =
        (&recording.storage.driver, parts(|chunk| output_of(chunk, MOVED_ENTRIES)));
    let words = outputs.clone().map(|(.., size)| size as u32 / 4).sum();
    // SAFETY: the command buffer is recording, and each region lies in its buffer.
    OneShot::new(driver, family, words, |commands, target| unsafe {
        let mut dst_offset = 0;
        for (buffer, src_offset, size) in outputs {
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
        parts(counts_of).for_each(|(buffer, offset, size)| {
            driver.vk.cmd_fill_buffer(commands, buffer, offset, size, 0)
        });
    })
}
