//! The device memory of written bits. It comes in pages, which are made when a buffer first needs them.
//!
//! Shaders find a page by its address in the tables, so none ever moves.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use ash::vk;
use buddy_system_allocator::FrameAllocator;
use vksan_glsl_helpers::layout::{BIT_PAGES, PLANE_WORDS, TABLES_BIT_PAGES};

use crate::context::gpu_buffer::{GpuBuffer, Upload, halves};
use crate::context::tables::Tables;

pub struct Planes {
    tables: Arc<Tables>,
    free: FrameAllocator<32>,
    pages: BTreeMap<u32, GpuBuffer<Upload>>,
}

impl Planes {
    pub fn new(tables: &Arc<Tables>) -> Self {
        let most = tables.driver.settings().table_size.map_or(u32::MAX, |bytes| bytes / 8);
        let mut free = FrameAllocator::new();
        // Bit zero stands for a buffer that has none, and the number of a buffer's end must fit a word.
        free.add_frame(1, most.min(BIT_PAGES * PLANE_WORDS - 1) as usize);
        Self { tables: tables.clone(), free, pages: BTreeMap::new() }
    }

    /// Makes the first page, which stands for all that are missing. No shader that uses bits may run without it.
    pub fn begin(&mut self) -> Option<()> {
        self.tables.has_first_bits.then(|| self.provide(0))?
    }

    fn provide(&mut self, number: u32) -> Option<()> {
        if !self.pages.contains_key(&number) {
            self.tables.arena()?;
            let usage = vk::BufferUsageFlags::empty();
            let page = GpuBuffer::new(&self.tables.driver, 2 * PLANE_WORDS, usage)?;
            let count = if number == 0 { BIT_PAGES as usize } else { 1 };
            let addresses = std::iter::repeat_n(halves(page.address), count).flatten();
            self.tables.writer().write(TABLES_BIT_PAGES + 2 * number, addresses);
            self.pages.insert(number, page);
        }
        Some(())
    }

    /// Finds so many `words` in each plane, and clears them.
    pub fn allocate(&mut self, words: u32) -> Option<Range<u32>> {
        self.begin()?;
        let start = self.free.alloc(words as usize)? as u32;
        let own = start..start + words;
        if (start / PLANE_WORDS..own.end.div_ceil(PLANE_WORDS))
            .any(|page| self.provide(page).is_none())
        {
            self.free(own);
            return None;
        }
        [0, PLANE_WORDS].into_iter().for_each(|plane| self.fill(plane, own.clone(), 0));
        Some(own)
    }

    pub fn free(&mut self, words: Range<u32>) {
        self.free.dealloc(words.start as usize, words.len());
    }

    /// Sets `words` of the host's plane, as far as they have pages.
    pub fn mark(&self, words: Range<u32>, bits: u32) {
        self.fill(PLANE_WORDS, words, bits);
    }

    fn fill(&self, plane: u32, words: Range<u32>, bits: u32) {
        let numbers = words.start / PLANE_WORDS..words.end.div_ceil(PLANE_WORDS);
        for (number, page) in self.pages.range(numbers) {
            let [from, to] = [words.start, words.end]
                .map(|word| word.saturating_sub(number * PLANE_WORDS).min(PLANE_WORDS));
            page.fill(plane + from, to - from, bits);
        }
    }
}
