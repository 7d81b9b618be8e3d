//! The arena that holds a device's tables. Shaders read it in place, so it never moves.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use ash::vk;
use buddy_system_allocator::FrameAllocator;
use once_cell::sync::OnceCell;
use parking_lot::Mutex;
use vksan_glsl_helpers::layout::{
    EXTRA_FIRST_BITS, EXTRA_POOL, LEVELS_UNTRACKED, PLANES, SLOT_ANYTHING, TABLES_HEADER_WORDS,
    TABLES_LEVELS, TABLES_ZERO_ADDRESS, ZERO_BYTES,
};
use vksan_instrument::Check;

use crate::context::driver::Driver;
use crate::context::gpu_buffer::{GpuBuffer, MainUser};

/// The unit of allocation, in words.
const GRAIN: u32 = 4;

/// The sizes of the arena unless the user gives one. It cannot grow, so a device gets the larger
/// if its features allow for millions of descriptors.
const USUAL_BYTES: u32 = 10 << 20;
const LARGE_BYTES: u32 = 32 << 20;

/// Tables of this many grains give back what rounding to a power of two would waste.
const TRIMMED_GRAINS: u32 = 256;

pub struct Tables {
    driver: Arc<Driver>,
    /// Made when first needed, since some devices never run a shader.
    buffer: OnceCell<GpuBuffer>,
    /// A bit for each grid, by the distance to its header.
    passes_every_address: AtomicU32,
    /// What follows the tables: the pool of shadows, and for `uninitialised` the first bits and the planes.
    has_pool: bool,
    pub has_first_bits: bool,
    free: Mutex<FrameAllocator<32>>,
}

/// Words of the arena, which go back to it when this is dropped.
pub struct Table {
    tables: Arc<Tables>,
    pub start: u32,
    words: u32,
    /// How many more words it has before `start`.
    before: u32,
}

impl Tables {
    pub fn new(driver: &Arc<Driver>) -> Arc<Self> {
        let checks = driver.settings().checks;
        let has_first_bits = checks.contains(Check::Uninitialised);
        Arc::new(Self {
            has_pool: has_first_bits || checks.contains(Check::Races),
            has_first_bits,
            driver: driver.clone(),
            buffer: OnceCell::default(),
            passes_every_address: AtomicU32::new(0),
            free: Mutex::new(FrameAllocator::new()),
        })
    }

    /// The size of the arena.
    pub fn words(&self) -> u32 {
        let capabilities = &self.driver.capabilities;
        let range = capabilities.limits.max_storage_buffer_range;
        let range = range.saturating_sub(4 * self.pool_words()) / self.copies();
        let may_need_more =
            self.has_first_bits || capabilities.has_routes() || capabilities.bindless;
        let usual = if may_need_more { LARGE_BYTES } else { USUAL_BYTES };
        let bytes = self.driver.settings().table_size.unwrap_or(usual).min(range);
        self.zero_words() + (bytes / 4).saturating_sub(self.zero_words()).max(64)
    }

    fn pool_words(&self) -> u32 {
        if self.has_pool { EXTRA_FIRST_BITS } else { 0 }
    }

    /// How many times the size of the tables the buffer needs. The first bits take as much again, as do the planes.
    fn copies(&self) -> u32 {
        if self.has_first_bits { 3 } else { 1 }
    }

    /// The distance from a slot to the word that says where its buffer's written bits begin.
    fn first_bit_distance(&self) -> u32 {
        self.words() + EXTRA_FIRST_BITS
    }

    pub fn plane_words(&self) -> u32 {
        self.words() / PLANES
    }

    /// The places of the planes of written bits: the shaders', and the host's.
    pub fn planes(&self) -> [u32; PLANES as usize] {
        [0, 1].map(|plane| self.first_bit_distance() + self.words() + plane * self.plane_words())
    }

    /// The header and, where shaders have pointers, the zeros that follow it.
    fn zero_words(&self) -> u32 {
        if self.driver.capabilities.buffer_addresses {
            2 * ZERO_BYTES / 4
        } else {
            TABLES_HEADER_WORDS.next_multiple_of(GRAIN)
        }
    }

    pub fn buffer(&self) -> Option<&GpuBuffer> {
        self.buffer.get_or_try_init(|| self.create().ok_or(())).ok()
    }

    /// Makes shaders take any device address for one of `grid`, now or once the arena exists.
    pub fn pass_every_address(&self, grid: u32) {
        self.passes_every_address.fetch_or(1 << grid, Ordering::SeqCst);
        if let Some(buffer) = self.buffer() {
            buffer.set(grid + TABLES_LEVELS, LEVELS_UNTRACKED);
        }
    }

    pub fn passes_every_address(&self, grid: u32) -> bool {
        self.passes_every_address.load(Ordering::SeqCst) >> grid & 1 != 0
    }

    fn create(&self) -> Option<GpuBuffer> {
        let (driver, words) = (&self.driver, self.words());
        let has_address = driver.capabilities.buffer_addresses;
        let all = words * self.copies() + self.pool_words();
        let buffer =
            GpuBuffer::new(driver, all, MainUser::Device, vk::BufferUsageFlags::UNIFORM_BUFFER)?;
        buffer.fill(0, self.zero_words(), 0);
        buffer.set(words - 1, SLOT_ANYTHING);
        for grid in (0..TABLES_HEADER_WORDS).filter(|&grid| self.passes_every_address(grid)) {
            buffer.set(grid + TABLES_LEVELS, LEVELS_UNTRACKED);
        }
        if self.has_pool {
            buffer.fill(words, EXTRA_POOL, 0);
        }
        if self.has_first_bits {
            buffer.fill(self.first_bit_distance(), self.zero_words(), 0);
            buffer.set(words - 1 + self.first_bit_distance(), 0);
        }
        if has_address {
            let zeros = buffer.address + u64::from(ZERO_BYTES);
            buffer.write(TABLES_ZERO_ADDRESS, [zeros as u32, (zeros >> 32) as u32]);
        }
        // Grains count from the end of the header, which would otherwise split the largest block.
        self.free.lock().add_frame(0, ((words - 1 - self.zero_words()) / GRAIN) as usize);
        Some(buffer)
    }

    /// Room for `words`, with undefined contents. Warns if there is none.
    pub fn allocate(self: &Arc<Self>, words: u32) -> Option<Table> {
        self.allocate_after(0, words)
    }

    /// The same, with so many more words `before` the table's start.
    pub fn allocate_after(self: &Arc<Self>, before: u32, words: u32) -> Option<Table> {
        let start = self.buffer().and_then(|_| {
            let (mut free, grains) = (self.free.lock(), kept_grains(before.saturating_add(words)));
            let start = free.alloc(grains)?;
            give_back(&mut free, start + grains..start + grains.next_power_of_two());
            Some(self.zero_words() + start as u32 * GRAIN)
        });
        if start.is_none() {
            let why = format!(
                "the tables, of {} bytes, are full or could not be allocated; the setting is table_size",
                self.words() * 4
            );
            self.driver
                .debug
                .unchecked("some descriptors or buffer addresses pass every check", &why);
        }
        let table = Table { tables: self.clone(), start: start? + before, words, before };
        table.write_first_bits(0, std::iter::repeat(0));
        Some(table)
    }
}

/// How many grains a table of `words` takes.
fn kept_grains(words: u32) -> usize {
    let grains = words.div_ceil(GRAIN);
    grains.next_multiple_of(grains.next_power_of_two().min(TRIMMED_GRAINS)).max(1) as usize
}

/// Frees `grains` as the aligned powers of two that the allocator knows.
fn give_back(free: &mut FrameAllocator<32>, mut grains: Range<usize>) {
    while !grains.is_empty() {
        let size = 1 << grains.start.trailing_zeros().min(grains.len().ilog2());
        free.dealloc(grains.start, size);
        grains.start += size;
    }
}

impl Table {
    fn buffer(&self) -> &GpuBuffer {
        self.tables.buffer.get().expect("a table comes from the buffer")
    }

    pub fn len(&self) -> u32 {
        self.words
    }

    pub fn words(&self) -> &[AtomicU32] {
        &self.buffer().words()[self.start as usize..][..self.words as usize]
    }

    /// Writes the word at `distance` before the start, if it has one there.
    #[inline]
    pub fn write_before(&self, distance: u32, value: u32) {
        if distance <= self.before {
            self.buffer().set(self.start - distance, value);
        }
    }

    pub fn words_before(&self) -> u32 {
        self.before
    }

    /// Words past the table's end are left alone.
    pub fn write(&self, at: u32, values: impl IntoIterator<Item = u32>) {
        if let Some(room) = self.words.checked_sub(at) {
            self.buffer().write(self.start + at, values.into_iter().take(room as usize));
        }
    }

    /// Writes where the written bits of those slots begin, if `uninitialised` is on.
    pub fn write_first_bits(&self, at: u32, values: impl IntoIterator<Item = u32>) {
        if let Some(room) = self.words.checked_sub(at).filter(|_| self.tables.has_first_bits) {
            let first = self.start + at + self.tables.first_bit_distance();
            self.buffer().write(first, values.into_iter().take(room as usize));
        }
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        let start = ((self.start - self.before - self.tables.zero_words()) / GRAIN) as usize;
        give_back(
            &mut self.tables.free.lock(),
            start..start + kept_grains(self.before + self.words),
        );
    }
}
