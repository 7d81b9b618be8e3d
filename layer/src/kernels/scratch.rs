//! Memory for jobs, their lists, and corrected copies of the application's parameters.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use ash::vk;
use parking_lot::Mutex;

use crate::context::driver::Driver;
use crate::context::gpu_buffer::{GpuBuffer, Upload};

/// Pieces are powers of two. A recording's first has this many bits, and each later one has one
/// more, up to the second number, unless one request needs more than that.
const USUAL_BITS: (u32, u32) = (10, 16);
/// A larger request is refused.
const MOST_WORDS: u32 = 16 << 20;
const GRAIN: u32 = 4;
/// The pieces that are kept back for gates, and the words in each.
const RESERVE: (usize, u32) = (8, 4096);
/// A piece goes back to the driver once it has been idle for this many submissions, or up to twice as many.
const MOST_IDLE_SUBMISSIONS: u32 = 64;

/// The pieces of a device that nobody is using, by the logarithm of their size.
pub struct ScratchStock {
    driver: Arc<Driver>,
    pieces: Mutex<[Vec<Spare>; MOST_WORDS.ilog2() as usize + 1]>,
    reserve: Mutex<Vec<GpuBuffer<Upload>>>,
    submissions: AtomicU32,
}

struct Spare {
    piece: GpuBuffer<Upload>,
    /// The count of submissions when it was given back.
    since: u32,
}

pub struct Scratch {
    stock: Arc<ScratchStock>,
    pieces: Vec<GpuBuffer<Upload>>,
    /// How much of the last piece is gone.
    used: u32,
}

/// Some words of a [`Scratch`], as commands and kernels name them.
#[derive(Clone, Copy)]
pub struct ScratchRange {
    pub buffer: vk::Buffer,
    pub offset: u64,
    pub address: u64,
    piece: usize,
}

impl ScratchStock {
    pub fn new(driver: &Arc<Driver>) -> Arc<Self> {
        let (pieces, reserve, submissions) = Default::default();
        Arc::new(Self { driver: driver.clone(), pieces, reserve, submissions })
    }

    fn piece(&self, words: u32) -> Option<GpuBuffer<Upload>> {
        let spare = self.pieces.lock()[words.ilog2() as usize].pop().map(|spare| spare.piece);
        let mut usage = vk::BufferUsageFlags::INDIRECT_BUFFER;
        if self.driver.capabilities.has(vk::KHR_ACCELERATION_STRUCTURE_NAME) {
            usage |= vk::BufferUsageFlags::ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_KHR;
        }
        spare.or_else(|| GpuBuffer::new(&self.driver, words, usage))
    }

    /// Whether the reserve could be made whole.
    pub fn fill_reserve(&self) -> bool {
        let mut reserve = self.reserve.lock();
        let missing = reserve.len()..RESERVE.0;
        reserve.extend(missing.map_while(|_| self.piece(RESERVE.1)));
        reserve.len() == RESERVE.0
    }

    pub fn release_memory(&self) {
        self.pieces.lock().iter_mut().for_each(Vec::clear);
    }

    /// Counts a submission, and now and then frees the pieces that have been idle for long.
    pub fn age(&self) {
        let now = self.submissions.fetch_add(1, Ordering::Relaxed);
        if now.is_multiple_of(MOST_IDLE_SUBMISSIONS) {
            for spares in &mut *self.pieces.lock() {
                spares.retain(|spare| {
                    now.wrapping_sub(spare.since).cast_signed()
                        < MOST_IDLE_SUBMISSIONS.cast_signed()
                });
            }
        }
    }
}

impl Scratch {
    pub fn new(stock: &Arc<ScratchStock>) -> Self {
        Self { stock: stock.clone(), pieces: Vec::new(), used: 0 }
    }

    /// Room for `words`, with undefined contents.
    pub fn take(&mut self, words: u64) -> Option<ScratchRange> {
        let words = u32::try_from(words).ok().filter(|&words| words <= MOST_WORDS)?;
        if self.pieces.last().is_none_or(|piece| self.used + words > piece.len()) {
            let usual = (USUAL_BITS.0 + self.pieces.len() as u32).min(USUAL_BITS.1);
            let bits = words.next_power_of_two().ilog2().max(usual);
            self.pieces.push(self.stock.piece(1 << bits)?);
            self.used = 0;
        }
        let (piece, offset) = (self.pieces.len() - 1, u64::from(self.used) * 4);
        self.used += words.next_multiple_of(GRAIN);
        let buffer = &self.pieces[piece];
        Some(ScratchRange {
            buffer: buffer.handle,
            offset,
            address: buffer.address + offset,
            piece,
        })
    }

    /// The same, from the device's reserve if there is no other memory.
    pub fn take_or_reserve(&mut self, words: u64) -> Option<ScratchRange> {
        self.take(words).or_else(|| {
            let piece = self.stock.reserve.lock().pop_if(|piece| words <= piece.len().into())?;
            self.pieces.push(piece);
            self.used = 0;
            self.take(words)
        })
    }

    pub fn write(&self, place: ScratchRange, words: impl IntoIterator<Item = u32>) {
        self.pieces[place.piece].write((place.offset / 4) as u32, words);
    }

    pub fn clear(&mut self) {
        for piece in self.pieces.drain(..) {
            let since = self.stock.submissions.load(Ordering::Relaxed);
            self.stock.pieces.lock()[piece.len().ilog2() as usize].push(Spare { piece, since });
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        self.clear();
    }
}
