//! Collects what each execution of a recording wrote.
//!
//! The host reads the output and clears it once the batch is done. A recording
//! that can be pending twice may be running again by then, so the end of each
//! batch moves its output, on the device, to a buffer of that execution's own.

use std::sync::Arc;

use ash::vk::{self, AccessFlags as Access, Handle, PipelineStageFlags as Stage};
use rustc_hash::FxHashMap;
use vksan_glsl_helpers::layout::{
    ENTRY_COUNTER, ENTRY_INVOCATION, ENTRY_VALUES, ENTRY_WORDS, LOG_CAPACITY, LOG_COUNT,
    LOG_DROPPED_LINES, LOG_ENTRIES, LOG_LAST_LINE, LOG_PAGE,
};
use vksan_instrument::Invocation;
use vksan_instrument::checks::Values;

use super::chunk::Chunk;
use super::print_buffer::Page;
use super::recording::Recording;
use crate::context::driver::Driver;
use crate::context::gpu_buffer::{GpuBuffer, Home};

/// The words at the start of a log that shaders change.
const LOG_COUNTS: u32 = LOG_CAPACITY;
/// How many entries of each log are moved. The size of a copy is fixed before it is known how many there are.
const MOVED_ENTRIES: u32 = 1024;

#[derive(Default)]
pub(super) struct Collected {
    pending: u32,
    spare_moves: Vec<OneShot>,
}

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

/// Transfer commands of the layer's own, recorded once, which write to a buffer that the host reads.
pub struct OneShot {
    driver: Arc<Driver>,
    pool: vk::CommandPool,
    pub commands: vk::CommandBuffer,
    pub target: GpuBuffer,
}

impl OneShot {
    /// `record` comes after all earlier work on the queue, and before all later work.
    pub fn new(
        driver: &Arc<Driver>,
        family: u32,
        words: u32,
        record: impl FnOnce(vk::CommandBuffer, vk::Buffer),
    ) -> Option<Self> {
        let (vk, target) =
            (&driver.vk, GpuBuffer::new(driver, words, Home::Host, vk::BufferUsageFlags::empty())?);
        // SAFETY: the pool is this value's own. The loader is told of a command buffer that it did not make.
        unsafe {
            let pool = vk
                .create_command_pool(
                    &vk::CommandPoolCreateInfo::default().queue_family_index(family),
                    None,
                )
                .ok()?;
            let mut shot =
                Self { driver: driver.clone(), pool, commands: vk::CommandBuffer::null(), target };
            let info =
                vk::CommandBufferAllocateInfo::default().command_pool(pool).command_buffer_count(1);
            let commands = vk.allocate_command_buffers(&info).ok()?.pop()?;
            shot.commands = commands;
            (driver.set_loader_data)(driver.handle, commands.as_raw() as usize as _)
                .result()
                .ok()?;
            // The host reuses it when it sees the result, which may be before the driver has let go.
            let begin = vk::CommandBufferBeginInfo::default()
                .flags(vk::CommandBufferUsageFlags::SIMULTANEOUS_USE);
            vk.begin_command_buffer(commands, &begin).ok()?;
            let barrier = |from, written, to, used| {
                let memory =
                    vk::MemoryBarrier::default().src_access_mask(written).dst_access_mask(used);
                vk.cmd_pipeline_barrier(
                    commands,
                    from,
                    to,
                    vk::DependencyFlags::empty(),
                    &[memory],
                    &[],
                    &[],
                );
            };
            let used = Access::HOST_READ | Access::TRANSFER_READ | Access::TRANSFER_WRITE;
            barrier(Stage::ALL_COMMANDS, Access::MEMORY_WRITE, Stage::TRANSFER | Stage::HOST, used);
            record(commands, shot.target.handle);
            barrier(
                Stage::TRANSFER,
                Access::TRANSFER_WRITE,
                Stage::ALL_COMMANDS | Stage::HOST,
                Access::HOST_READ | Access::MEMORY_READ | Access::MEMORY_WRITE,
            );
            vk.end_command_buffer(commands).ok()?;
            Some(shot)
        }
    }
}

impl Drop for OneShot {
    fn drop(&mut self) {
        // SAFETY: it is dropped only once the application has learned that its batch is done.
        unsafe { self.driver.vk.destroy_command_pool(self.pool, None) };
    }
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
