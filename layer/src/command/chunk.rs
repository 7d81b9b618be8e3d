//! The memory in which commands find their records and leave their faults.
//!
//! ```text
//! | records: 1/4 | counters: 1/4 | log: 1/2 |
//! ```
//!
//! The counters and the log's counts are zero whenever no work is pending.

use std::sync::Arc;

use ash::vk;
use vksan_glsl_helpers::layout::{ENTRY_WORDS, LOG_CAPACITY, LOG_ENTRIES};

use crate::context::driver::Driver;
use crate::context::gpu_buffer::{GpuBuffer, Home};

/// Each class of chunk is four times the one before, from this.
const SMALLEST_WORDS: u32 = 2048;
pub const CLASSES: usize = 8;
/// A command buffer's chunks grow up to this class, unless one command needs more.
const LARGEST_USUAL: usize = 3;
/// A command is given a log with an entry for each of its counters, up to this many.
const ENTRIES_WANTED: u32 = 200;

/// What one command needs of a chunk.
#[derive(Clone, Copy)]
pub struct Need {
    pub record_words: u32,
    /// The power of two that its place must be a multiple of.
    pub alignment: u32,
    pub counter_words: u32,
}

pub struct Chunk {
    pub buffer: GpuBuffer,
    pub class: usize,
    /// The set whose descriptor starts at the first word, and whether that has the print buffer.
    pub base_set: Option<(vk::DescriptorSet, bool)>,
    records_used: u32,
    pub counters_used: u32,
}

/// The starts of the counters and of the log in a chunk of `class`.
fn regions(class: usize) -> (u32, u32) {
    let words = SMALLEST_WORDS << (2 * class);
    (words / 4, words / 2)
}

/// The last entry takes all that do not fit.
fn log_capacity(class: usize) -> u32 {
    (regions(class).1 - LOG_ENTRIES) / ENTRY_WORDS - 1
}

impl Need {
    fn place_after(self, used: u32) -> u32 {
        (used + self.alignment - 1) & !(self.alignment - 1)
    }

    #[inline]
    fn fits(self, class: usize, records_used: u32, counters_used: u32) -> bool {
        let (counters, log) = regions(class);
        self.place_after(records_used) + self.record_words <= counters
            && counters + counters_used + self.counter_words <= log
            && self.counter_words.min(ENTRIES_WANTED) <= log_capacity(class)
    }

    /// The class for a command buffer's next chunk, when it has `chunks` already.
    pub fn class(self, chunks: usize) -> Option<usize> {
        (chunks.min(LARGEST_USUAL)..CLASSES).find(|&class| self.fits(class, 0, 0))
    }
}

impl Chunk {
    pub fn new(driver: &Arc<Driver>, class: usize) -> Option<Self> {
        let (counters, log) = regions(class);
        let buffer = GpuBuffer::new(driver, 2 * log, Home::Device, vk::BufferUsageFlags::empty())?;
        buffer.fill(counters, log + LOG_ENTRIES - counters, 0);
        buffer.set(log + LOG_CAPACITY, log_capacity(class));
        Some(Self { buffer, class, base_set: None, records_used: 0, counters_used: 0 })
    }

    pub fn counters(&self) -> u32 {
        regions(self.class).0
    }

    pub fn log(&self) -> u32 {
        regions(self.class).1
    }

    pub fn log_capacity(&self) -> u32 {
        log_capacity(self.class)
    }

    pub fn has_room(&self, need: Need) -> bool {
        need.fits(self.class, self.records_used, self.counters_used)
    }

    /// The places of a new record and of its counters. There must be room.
    pub fn take(&mut self, need: Need) -> (u32, u32) {
        let (record, counters) =
            (need.place_after(self.records_used), self.counters() + self.counters_used);
        self.records_used = record + need.record_words;
        self.counters_used += need.counter_words;
        (record, counters)
    }

    pub fn reset(&mut self) {
        (self.records_used, self.counters_used) = (0, 0);
    }
}
