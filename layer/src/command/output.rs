//! Collects what each execution of a recording wrote.
//!
//! Output is cleared only when no execution is pending. Until then it adds up,
//! and each execution is given what has come since the one before. A recording
//! that can be pending twice has its counts copied at the end of each batch,
//! because the next may be running when the host looks.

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
use crate::driver::Driver;
use crate::gpu_buffer::{GpuBuffer, Home};

/// The words at the start of a log that shaders change.
const LOG_COUNTS: u32 = LOG_CAPACITY;

#[derive(Default)]
pub(super) struct Collected {
    pending: u32,
    /// For each chunk that has had output: the log's counts and the counters, as last collected.
    seen: FxHashMap<usize, Vec<u32>>,
    page: Option<Page>,
    spare_copies: Vec<OneShot>,
}

/// One submission of a recording.
pub struct Execution {
    pub recording: Arc<Recording>,
    /// To be submitted after it.
    pub copy: Option<OneShot>,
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
    /// The places in the print buffer of the latest line, and of the latest of earlier executions.
    pub lines: (u32, u32),
    pub dropped_lines: u32,
    /// Keeps the lines from being overwritten.
    _page: Option<Page>,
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
                Access::HOST_READ,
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

/// The place and the size of each part of a chunk that shaders count in.
fn counted_parts(chunk: &Chunk) -> [(u32, u32); 2] {
    [(chunk.log(), LOG_COUNTS), (chunk.counters(), chunk.counters_used)]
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
        if recording.prints && collected.page.is_none() {
            collected.page = page();
            let place = collected.page.as_deref().copied().unwrap_or(0);
            recording
                .chunks()
                .iter()
                .for_each(|chunk| chunk.buffer.set(chunk.log() + LOG_PAGE, place));
        }
        let copy = recording
            .is_simultaneous
            .then(|| collected.spare_copies.pop().or_else(|| record_copy(recording, family)));
        Self { recording: recording.clone(), copy: copy.flatten() }
    }

    /// Ends an execution that the driver refused.
    pub fn cancel(self) {
        let collected = &mut *self.recording.collected.lock();
        collected.spare_copies.extend(self.copy);
        self.recording.end_execution(collected);
    }

    /// Ends an execution whose batch is done, and returns what it wrote.
    pub fn collect(self) -> Vec<ChunkOutput> {
        let collected = &mut *self.recording.collected.lock();
        let copy = self.copy.as_ref().filter(|_| collected.pending > 1);
        let (mut outputs, mut copied) = (Vec::new(), 0);
        for (number, chunk) in self.recording.chunks().iter().enumerate() {
            let [counts, counters] = counted_parts(chunk).map(|(at, words)| {
                copied += words;
                copy.map_or_else(
                    || chunk.buffer.read(at, words),
                    |copy| copy.target.read(copied - words, words),
                )
            });
            let mut now = [0; LOG_COUNTS as usize];
            now.iter_mut().zip(counts).for_each(|(word, count)| *word = count);
            if now == [0; LOG_COUNTS as usize] {
                continue;
            }
            let now: Vec<_> = now
                .into_iter()
                .chain(counters.take(if now[LOG_COUNT as usize] == 0 { 0 } else { usize::MAX }))
                .collect();
            let seen = collected.seen.entry(number).or_default();
            outputs.push(ChunkOutput {
                _page: collected.page.clone(),
                ..difference(chunk, number as u32, &now, seen)
            });
        }
        collected.spare_copies.extend(self.copy);
        self.recording.end_execution(collected);
        outputs
    }
}

/// What `now` has that `seen` lacks, which is then brought up to date.
fn difference(chunk: &Chunk, number: u32, now: &[u32], seen: &mut Vec<u32>) -> ChunkOutput {
    seen.resize(seen.len().max(now.len()), 0);
    let lines = (
        now[LOG_LAST_LINE as usize].max(seen[LOG_LAST_LINE as usize]),
        seen[LOG_LAST_LINE as usize],
    );
    // Copies that were taken on different queues can come in any order.
    let mut news: Vec<_> =
        now.iter().zip(&*seen).map(|(now, seen)| now.saturating_sub(*seen)).collect();
    seen.iter_mut().zip(now).for_each(|(seen, now)| *seen = (*seen).max(*now));
    let entry = |index: u32| {
        let at = chunk.log() + LOG_ENTRIES + index * ENTRY_WORDS;
        let words =
            |first: u32| std::array::from_fn(|word| chunk.buffer.get(at + first + word as u32));
        (
            chunk.log().wrapping_sub(chunk.buffer.get(at + ENTRY_COUNTER)),
            (words(ENTRY_INVOCATION), words(ENTRY_VALUES)),
        )
    };
    ChunkOutput {
        chunk: number,
        first_counter: chunk.counters(),
        log: chunk.log(),
        entries: (0..now[LOG_COUNT as usize].min(chunk.log_capacity())).map(entry).collect(),
        lines,
        dropped_lines: news[LOG_DROPPED_LINES as usize],
        counts: news.split_off(LOG_COUNTS as usize),
        _page: None,
    }
}

fn record_copy(recording: &Recording, family: u32) -> Option<OneShot> {
    let parts =
        recording.chunks().iter().flat_map(|chunk| counted_parts(chunk).map(|part| (chunk, part)));
    let driver = &recording.storage.driver;
    OneShot::new(
        driver,
        family,
        parts.clone().map(|(_, (_, words))| words).sum(),
        |commands, target| {
            let mut dst_offset = 0;
            for (chunk, (at, words)) in parts.filter(|(_, (_, words))| *words > 0) {
                let region = vk::BufferCopy {
                    src_offset: u64::from(at) * 4,
                    dst_offset,
                    size: u64::from(words) * 4,
                };
                // SAFETY: the command buffer is recording, and the region lies in both buffers.
                unsafe {
                    driver.vk.cmd_copy_buffer(commands, chunk.buffer.handle, target, &[region])
                };
                dst_offset += region.size;
            }
        },
    )
}

impl Recording {
    fn end_execution(&self, collected: &mut Collected) {
        collected.pending -= 1;
        if collected.pending > 0 {
            return;
        }
        collected.page = None;
        for (number, _) in collected.seen.drain() {
            let chunk = &self.chunks()[number];
            counted_parts(chunk)
                .into_iter()
                .for_each(|(at, words)| chunk.buffer.fill(at, words, 0));
        }
    }
}
