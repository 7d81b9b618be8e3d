//! The memory in which commands find their records and leave their faults.
//!
//! ```text
//! the host writes:  | records |
//! the host reads:   | summary | counters of section 0 | of section 1 | ...
//! ```
//!
//! A fault sets the flag of its section in the summary, so the host reads only the sections that have any. The summary
//! and the counters are zero whenever no work is pending.

use std::ops::Range;
use std::sync::Arc;

use ash::vk;
use vksan_glsl_helpers::layout::{QUAD_WORDS, SUMMARY_FLAGS, SUMMARY_WORDS};

use crate::context::driver::Driver;
use crate::context::gpu_buffer::{GpuBuffer, Readback, Upload};

/// The words of the records and of the counters in the smallest chunk. Each class is four times the one before.
const SMALLEST_WORDS: [u32; 2] = [768, 1280];
pub const CLASSES: usize = 8;
/// A command buffer's chunks grow up to this class, unless one command needs more.
const LARGEST_USUAL: usize = 3;
const SECTIONS: u32 = SUMMARY_WORDS - SUMMARY_FLAGS;

/// Tells which arena and which print buffer a reserved set has.
pub type SetContents = (u32, vk::Buffer);

/// What one command needs of a chunk.
#[derive(Clone, Copy)]
pub struct Need {
    pub record_words: u32,
    /// The power of two that its place must be a multiple of.
    pub alignment: u32,
    pub counter_words: u32,
}

/// The places that one command gets.
pub struct Places {
    pub record: u32,
    pub counters: u32,
    pub flag: u32,
}

pub struct Chunk {
    pub records: GpuBuffer<Upload>,
    pub counters: GpuBuffer<Readback>,
    pub class: usize,
    /// The set whose descriptor starts at the first record, and what else that has.
    pub base_set: Option<(vk::DescriptorSet, SetContents)>,
    records_end: u32,
    pub counters_end: u32,
    /// Where each section begins. One holds whole commands, so the next begins with the first after `section_end`.
    sections: Vec<u32>,
    section_end: u32,
}

fn sizes(class: usize) -> [u32; 2] {
    SMALLEST_WORDS.map(|words| words << (2 * class))
}

impl Need {
    fn place_after(self, used: u32) -> u32 {
        (used + self.alignment - 1) & !(self.alignment - 1)
    }

    #[inline]
    fn fits(self, class: usize, records_end: u32, counters_end: u32) -> bool {
        let [records, counters] = sizes(class);
        self.place_after(records_end) + self.record_words <= records
            && counters_end + self.counter_words.next_multiple_of(QUAD_WORDS) <= counters
    }

    /// The class for a command buffer's next chunk, when it has `chunks` already.
    pub fn class(self, chunks: usize) -> Option<usize> {
        (chunks.min(LARGEST_USUAL)..CLASSES).find(|&class| self.fits(class, 0, SUMMARY_WORDS))
    }
}

impl Chunk {
    pub fn new(driver: &Arc<Driver>, class: usize) -> Option<Self> {
        let ([records, counters], usage) = (sizes(class), vk::BufferUsageFlags::empty());
        let (records, counters) =
            (GpuBuffer::new(driver, records, usage)?, GpuBuffer::new(driver, counters, usage)?);
        counters.fill(0, counters.len(), 0);
        Some(Self {
            records,
            counters,
            class,
            base_set: None,
            records_end: 0,
            counters_end: SUMMARY_WORDS,
            sections: Vec::new(),
            section_end: 0,
        })
    }

    pub fn has_room(&self, need: Need) -> bool {
        need.fits(self.class, self.records_end, self.counters_end)
    }

    /// There must be room.
    #[inline]
    pub fn take(&mut self, need: Need) -> Places {
        let (record, counters) = (need.place_after(self.records_end), self.counters_end);
        self.records_end = record + need.record_words;
        self.counters_end += need.counter_words.next_multiple_of(QUAD_WORDS);
        if counters >= self.section_end {
            self.sections.push(counters);
            self.section_end = counters + self.counters.len().div_ceil(SECTIONS);
        }
        Places { record, counters, flag: SUMMARY_FLAGS + self.sections.len() as u32 - 1 }
    }

    /// The place of each section's flag, and those of its counters.
    pub fn sections(&self) -> impl Iterator<Item = (u32, Range<u32>)> {
        let ends = self.sections.iter().skip(1).chain([&self.counters_end]);
        (SUMMARY_FLAGS..).zip(self.sections.iter().zip(ends).map(|(&start, &end)| start..end))
    }

    pub fn reset(&mut self) {
        (self.records_end, self.counters_end, self.section_end) = (0, SUMMARY_WORDS, 0);
        self.sections.clear();
    }
}
