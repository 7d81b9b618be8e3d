//! A device's tables, which grow as the application needs them to.
//!
//! Shaders read them from an **arena**, whose buffer is written into commands and so cannot move. To grow, the tables
//! get a larger arena with the same contents at the same places. Each write goes to every arena that is still held.
//! In an older one, a place past its end reads as [`SLOT_ANYTHING`], so work that uses it can only find less.
//!
//! The first arena has nothing but the header. It is for commands that have no record of their own.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use ash::vk;
use buddy_system_allocator::FrameAllocator;
use parking_lot::{Mutex, RwLock, RwLockReadGuard};
use vksan_glsl_helpers::layout::{
    LEVELS_UNTRACKED, SET_UNTRACKED, SLOT_ANYTHING, TABLES_GRIDS_END, TABLES_HEADER_WORDS,
    TABLES_LAST, TABLES_LEVELS, TABLES_ZERO_ADDRESS, ZERO_BYTES,
};
use vksan_instrument::Check;

use crate::context::driver::Driver;
use crate::context::gpu_buffer::{GpuBuffer, Upload, halves};

/// The unit of allocation, in words. No table gets the last grain of an arena.
const GRAIN: u32 = 4;
/// Unless the user gives a size, the tables begin with so many grains, and grow by this factor.
const FIRST_GRAINS: u32 = 1 << 15;
const GROWTH: u32 = 2;
/// Tables of this many grains give back what rounding to a power of two would waste.
const TRIMMED_GRAINS: u32 = 256;

pub struct Arena {
    pub buffer: GpuBuffer<Upload>,
    /// The size of the tables in it, which no other arena of the device has.
    pub words: u32,
    /// Whether it passes every address, because some that came later lie past its end.
    lacks_addresses: AtomicBool,
}

#[derive(Default)]
struct Contents {
    /// The oldest first. Empty until they are needed, since some devices never run a shader.
    arenas: Vec<Arc<Arena>>,
    /// What the next arena is filled from, since the host must not read the others.
    words: Box<[AtomicU32]>,
    first_bits: Box<[AtomicU32]>,
}

pub struct Tables {
    pub driver: Arc<Driver>,
    /// Whether each slot has a first bit too, for `uninitialised`.
    pub has_first_bits: bool,
    contents: RwLock<Contents>,
    /// The size of the newest arena, and whether there are any between that and the first.
    words: AtomicU32,
    has_older: AtomicBool,
    /// A bit for each grid, by the distance to its header.
    passes_every_address: AtomicU32,
    /// Held while the tables grow.
    free: Mutex<FrameAllocator<32>>,
}

/// Keeps the tables from growing, so no other lock may be taken while it is held.
pub struct Writer<'a>(RwLockReadGuard<'a, Contents>);

/// Words of the tables, which go back to them when this is dropped.
pub struct Table {
    tables: Arc<Tables>,
    pub start: u32,
    words: u32,
    /// How many more words it has before `start`.
    before: u32,
}

impl Arena {
    pub fn lacks_addresses(&self) -> bool {
        self.lacks_addresses.load(Ordering::Relaxed)
    }
}

/// The same words and zeros after them, which take no memory until they are written.
fn widened(old: &[AtomicU32], words: u32) -> Box<[AtomicU32]> {
    // SAFETY: zero is a valid value.
    let new: Box<[AtomicU32]> = unsafe { Box::new_zeroed_slice(words as usize).assume_init() };
    let used = new.iter().zip(loads(old)).filter(|&(_, value)| value != 0);
    used.for_each(|(word, value)| word.store(value, Ordering::Relaxed));
    new
}

fn loads(words: &[AtomicU32]) -> impl Iterator<Item = u32> + Clone {
    words.iter().map(|word| word.load(Ordering::Relaxed))
}

/// Grains count from the end of the first arena.
fn words_for(grains: u32) -> u32 {
    TABLES_HEADER_WORDS + (1 + grains) * GRAIN
}

impl Tables {
    pub fn new(driver: &Arc<Driver>) -> Arc<Self> {
        let has_first_bits = driver.settings().checks.contains(Check::Uninitialised)
            && driver.capabilities.memory_needs_address_flag;
        let (contents, words, has_older, passes_every_address) = Default::default();
        let (driver, free) = (driver.clone(), Mutex::new(FrameAllocator::new()));
        Arc::new(Self {
            driver,
            has_first_bits,
            contents,
            words,
            has_older,
            passes_every_address,
            free,
        })
    }

    /// The most words that tables can have in all.
    pub fn most_words(&self) -> u32 {
        let range = self.driver.capabilities.limits.max_storage_buffer_range / 4;
        let most = (range >> u32::from(self.has_first_bits)).min(SET_UNTRACKED / 4) - words_for(0);
        self.driver.settings().table_size.map_or(most, |bytes| most.min(bytes / 4))
    }

    /// The arena that has only the header, and so passes everything.
    pub fn first_arena(&self) -> Option<Arc<Arena>> {
        self.arena().and_then(|_| self.contents.read().arenas.first().cloned())
    }

    /// The arena that has all the tables.
    pub fn arena(&self) -> Option<Arc<Arena>> {
        if self.words.load(Ordering::Acquire) <= words_for(0) {
            self.begin(&mut self.free.lock())?;
        }
        self.contents.read().arenas.last().cloned()
    }

    pub fn is_newest(&self, arena: &Arena) -> bool {
        arena.words >= self.words.load(Ordering::Acquire)
    }

    fn begin(&self, free: &mut FrameAllocator<32>) -> Option<()> {
        if self.words.load(Ordering::Acquire) == 0 {
            self.add_arena(0)?;
        }
        if self.words.load(Ordering::Acquire) == words_for(0) {
            self.grow(free, 0)
        } else {
            Some(())
        }
    }

    /// Makes room for a table of `needed` grains, which the allocator wants aligned to a power of two.
    fn grow(&self, free: &mut FrameAllocator<32>, needed: u32) -> Option<()> {
        let old = (self.words.load(Ordering::Acquire) - words_for(0)) / GRAIN;
        let (most, block) = (self.most_words() / GRAIN, needed.next_power_of_two());
        let least = old.next_multiple_of(block) + block + 1;
        let grains = match self.driver.settings().table_size {
            Some(_) => most,
            None => (GROWTH * old).max(least).max(FIRST_GRAINS).min(most),
        };
        (least <= grains).then(|| self.add_arena(grains))??;
        free.add_frame(old as usize, grains as usize - 1);
        Some(())
    }

    fn add_arena(&self, grains: u32) -> Option<()> {
        let words = words_for(grains);
        let usage = vk::BufferUsageFlags::UNIFORM_BUFFER;
        let buffer = GpuBuffer::new(&self.driver, words << u32::from(self.has_first_bits), usage)?;
        let contents = &mut *self.contents.write();
        let is_first = contents.arenas.is_empty();
        let old_words = contents.words.len().max(TABLES_HEADER_WORDS as usize);
        contents.words = widened(&contents.words, words);
        if is_first {
            let zeros = halves(buffer.address + u64::from(ZERO_BYTES));
            let own = contents.words[TABLES_ZERO_ADDRESS as usize..].iter().zip(zeros);
            own.for_each(|(word, half)| word.store(half, Ordering::Relaxed));
        }
        buffer.write(0, loads(&contents.words[..old_words]));
        buffer.set(TABLES_LAST, words - 1);
        buffer.fill(words - GRAIN, GRAIN, SLOT_ANYTHING);
        if self.has_first_bits {
            contents.first_bits = widened(&contents.first_bits, words);
            buffer.write(words, loads(&contents.first_bits[..old_words]));
            buffer.set(2 * words - 1, 0);
        }
        for grid in (0..TABLES_GRIDS_END).filter(|&grid| self.passes_every_address(grid)) {
            buffer.set(grid + TABLES_LEVELS, LEVELS_UNTRACKED);
        }
        contents.arenas.push(Arc::new(Arena { buffer, words, lacks_addresses: false.into() }));
        self.words.store(words, Ordering::Release);
        self.release(contents);
        Some(())
    }

    /// Frees the older arenas that no recording holds any more.
    pub fn release_unused(&self) {
        let is_unused = |arena| Arc::strong_count(arena) == 1;
        if self.has_older.load(Ordering::Relaxed)
            && matches!(&self.contents.read().arenas[..], [_, older @ .., _] if older.iter().any(is_unused))
        {
            self.release(&mut self.contents.write());
        }
    }

    fn release(&self, Contents { arenas, .. }: &mut Contents) {
        let is_kept = |arena: &Arena| arena.words == words_for(0) || self.is_newest(arena);
        arenas.retain(|arena| is_kept(arena) || Arc::strong_count(arena) > 1);
        self.has_older.store(arenas.len() > 2, Ordering::Relaxed);
    }

    /// Makes shaders take any device address for one of `grid`, from now on.
    pub fn pass_every_address(&self, grid: u32) {
        self.passes_every_address.fetch_or(1 << grid, Ordering::SeqCst);
        for arena in &self.contents.read().arenas {
            arena.buffer.set(grid + TABLES_LEVELS, LEVELS_UNTRACKED);
        }
    }

    pub fn passes_every_address(&self, grid: u32) -> bool {
        self.passes_every_address.load(Ordering::SeqCst) >> grid & 1 != 0
    }

    /// For the header, and for places in tables that the caller has. There must be an arena.
    #[inline]
    pub fn writer(&self) -> Writer<'_> {
        Writer(self.contents.read())
    }

    /// Room for `words`, with undefined contents. Warns if there is none.
    pub fn allocate(self: &Arc<Self>, words: u32) -> Option<Table> {
        self.allocate_after(0, words)
    }

    /// The same, with so many more words `before` the table's start.
    pub fn allocate_after(self: &Arc<Self>, before: u32, words: u32) -> Option<Table> {
        let table = self.try_allocate(before, words);
        if table.is_none() {
            let why = format!(
                "the tables, of {} bytes, are full and cannot grow; the setting is table_size",
                self.words.load(Ordering::Relaxed).saturating_sub(words_for(0)) * 4
            );
            self.driver
                .debug
                .unchecked("some descriptors or buffer addresses pass every check", &why);
        }
        table
    }

    /// The same, without a warning.
    pub fn try_allocate(self: &Arc<Self>, before: u32, words: u32) -> Option<Table> {
        let (mut free, grains) = (self.free.lock(), kept_grains(before.saturating_add(words)));
        let start = free.alloc(grains).or_else(|| {
            self.begin(&mut free)?;
            free.alloc(grains)
                .or_else(|| self.grow(&mut free, grains as u32).and_then(|()| free.alloc(grains)))
        })?;
        give_back(&mut free, start + grains..start + grains.next_power_of_two());
        drop(free);
        let start = words_for(start as u32) + before;
        let table = Table { tables: self.clone(), start, words, before };
        table.write_first_bits(0, std::iter::repeat(0));
        Some(table)
    }
}

impl Writer<'_> {
    /// Writes `copy` from `at` on, and the arenas that reach so far. Those have it after `tables` times their size.
    #[inline]
    fn mirror(
        &self,
        (copy, tables): (&[AtomicU32], u32),
        at: u32,
        values: impl IntoIterator<Item = u32>,
    ) {
        let copy = &copy[at as usize..];
        let count = copy
            .iter()
            .zip(values)
            .map(|(word, value)| word.store(value, Ordering::Relaxed))
            .count();
        for arena in self.0.arenas.iter().rev().take_while(|arena| at < arena.words) {
            arena.buffer.write(tables * arena.words + at, loads(&copy[..count]));
        }
    }

    #[inline]
    pub fn write(&self, at: u32, values: impl IntoIterator<Item = u32>) {
        self.mirror((&self.0.words, 0), at, values);
    }

    /// Says which `levels` of `grid` have ranges. An arena that ends before the grid does passes every address.
    pub fn set_levels(&self, grid: u32, levels: u32, end: u32) {
        self.0.words[(grid + TABLES_LEVELS) as usize].store(levels, Ordering::Relaxed);
        for arena in &self.0.arenas {
            let is_short = arena.words < end;
            arena
                .buffer
                .set(grid + TABLES_LEVELS, if is_short { LEVELS_UNTRACKED } else { levels });
            if is_short {
                arena.lacks_addresses.store(true, Ordering::Relaxed);
            }
        }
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
    pub fn len(&self) -> u32 {
        self.words
    }

    pub fn end(&self) -> u32 {
        self.start + self.words
    }

    /// Writes the word at `distance` before the start, if it has one there.
    #[inline]
    pub fn write_before(&self, distance: u32, value: u32) {
        if distance <= self.before {
            self.tables.writer().write(self.start - distance, [value]);
        }
    }

    pub fn words_before(&self) -> u32 {
        self.before
    }

    /// Words past the table's end are left alone. `values` may take no lock.
    #[inline]
    pub fn write(&self, at: u32, values: impl IntoIterator<Item = u32>) {
        if at < self.words {
            let values = values.into_iter().take((self.words - at) as usize);
            self.tables.writer().write(self.start + at, values);
        }
    }

    /// Writes where the written bits of those slots begin, if `uninitialised` is on.
    #[inline]
    pub fn write_first_bits(&self, at: u32, values: impl IntoIterator<Item = u32>) {
        if self.tables.has_first_bits && at < self.words {
            let values = Vec::from_iter(values.into_iter().take((self.words - at) as usize));
            let writer = self.tables.writer();
            writer.mirror((&writer.0.first_bits, 1), self.start + at, values);
        }
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        let start = ((self.start - self.before - words_for(0)) / GRAIN) as usize;
        give_back(
            &mut self.tables.free.lock(),
            start..start + kept_grains(self.before + self.words),
        );
    }
}
