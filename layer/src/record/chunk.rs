//! The memory in which commands find their records and leave their faults.
//!
//! ```text
//! | records: 3/8 | counters | summary |
//! ```
//!
//! The counters and the summary's counts are zero whenever no work is pending.

use std::sync::Arc;

use ash::vk;
use vksan_glsl_helpers::layout::{QUAD_WORDS, SUMMARY_WORDS};

use crate::context::driver::Driver;
use crate::context::gpu_buffer::{GpuBuffer, MainUser};

/// Each class of chunk is four times the one before, from this.
const SMALLEST_WORDS: u32 = 2048;
pub const CLASSES: usize = 8;
/// A command buffer's chunks grow up to this class, unless one command needs more.
const LARGEST_USUAL: usize = 3;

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

/// The starts of the counters and of the summary in a chunk of `class`.
fn regions(class: usize) -> (u32, u32) {
    let words = SMALLEST_WORDS << (2 * class);
    (words / 8 * 3, words - SUMMARY_WORDS)
}

impl Need {
    fn place_after(self, used: u32) -> u32 {
        (used + self.alignment - 1) & !(self.alignment - 1)
    }

    #[inline]
    fn fits(self, class: usize, records_used: u32, counters_used: u32) -> bool {
        let (counters, summary) = regions(class);
        self.place_after(records_used) + self.record_words <= counters
            && counters + counters_used + self.counter_words.next_multiple_of(QUAD_WORDS) <= summary
    }

    /// The class for a command buffer's next chunk, when it has `chunks` already.
    pub fn class(self, chunks: usize) -> Option<usize> {
        (chunks.min(LARGEST_USUAL)..CLASSES).find(|&class| self.fits(class, 0, 0))
    }
}

impl Chunk {
    pub fn new(driver: &Arc<Driver>, class: usize) -> Option<Self> {
        let (counters, summary) = regions(class);
        let buffer = GpuBuffer::new(
            driver,
            summary + SUMMARY_WORDS,
            MainUser::Device,
            vk::BufferUsageFlags::empty(),
        )?;
        buffer.fill(counters, summary + SUMMARY_WORDS - counters, 0);
        Some(Self { buffer, class, base_set: None, records_used: 0, counters_used: 0 })
    }

    pub fn counters(&self) -> u32 {
        regions(self.class).0
    }

    pub fn summary(&self) -> u32 {
        regions(self.class).1
    }

    pub fn has_room(&self, need: Need) -> bool {
        need.fits(self.class, self.records_used, self.counters_used)
    }

    /// The places of a new record and of its counters. There must be room.
    pub fn take(&mut self, need: Need) -> (u32, u32) {
        let (record, counters) =
            (need.place_after(self.records_used), self.counters() + self.counters_used);
        self.records_used = record + need.record_words;
        self.counters_used += need.counter_words.next_multiple_of(QUAD_WORDS);
        (record, counters)
    }

    pub fn reset(&mut self) {
        (self.records_used, self.counters_used) = (0, 0);
    }
}
