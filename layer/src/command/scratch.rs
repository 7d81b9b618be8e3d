//! Memory for jobs, their lists, and corrected copies of the application's parameters.

use std::sync::Arc;

use ash::vk;
use parking_lot::Mutex;

use crate::driver::Driver;
use crate::gpu_buffer::{GpuBuffer, Home};

/// Pieces are powers of two. A recording's first has this many bits, and each later one has one
/// more, up to the second number, unless one request needs more than that.
const USUAL_BITS: (u32, u32) = (10, 16);
/// A larger request is refused.
const MOST_WORDS: u32 = 16 << 20;
const GRAIN: u32 = 4;

/// The pieces of a device that nobody is using, by the logarithm of their size.
pub struct ScratchStock {
    driver: Arc<Driver>,
    pieces: Mutex<[Vec<GpuBuffer>; MOST_WORDS.ilog2() as usize + 1]>,
}

pub struct Scratch {
    stock: Arc<ScratchStock>,
    pieces: Vec<GpuBuffer>,
    /// How much of the last piece is gone.
    used: u32,
}

/// Some words of a [`Scratch`], as commands and kernels name them.
#[derive(Clone, Copy)]
pub struct Place {
    pub buffer: vk::Buffer,
    pub offset: u64,
    pub address: u64,
    piece: usize,
}

impl ScratchStock {
    pub fn new(driver: &Arc<Driver>) -> Arc<Self> {
        Arc::new(Self { driver: driver.clone(), pieces: Mutex::default() })
    }
}

impl Scratch {
    pub fn new(stock: &Arc<ScratchStock>) -> Self {
        Self { stock: stock.clone(), pieces: Vec::new(), used: 0 }
    }

    /// Room for `words`, with undefined contents.
    pub fn take(&mut self, words: u64) -> Option<Place> {
        let words = u32::try_from(words).ok().filter(|&words| words <= MOST_WORDS)?;
        if self.pieces.last().is_none_or(|piece| self.used + words > piece.len()) {
            let usual = (USUAL_BITS.0 + self.pieces.len() as u32).min(USUAL_BITS.1);
            let bits = words.next_power_of_two().ilog2().max(usual);
            let spare = self.stock.pieces.lock()[bits as usize].pop();
            let usage = vk::BufferUsageFlags::INDIRECT_BUFFER;
            let new = || GpuBuffer::new(&self.stock.driver, 1 << bits, Home::Device, usage);
            self.pieces.push(spare.or_else(new)?);
            self.used = 0;
        }
        let (piece, offset) = (self.pieces.len() - 1, u64::from(self.used) * 4);
        self.used += words.next_multiple_of(GRAIN);
        let buffer = &self.pieces[piece];
        Some(Place { buffer: buffer.handle, offset, address: buffer.address + offset, piece })
    }

    pub fn write(&self, place: Place, words: impl IntoIterator<Item = u32>) {
        self.pieces[place.piece].write((place.offset / 4) as u32, words);
    }

    pub fn read(&self, place: Place, words: u32) -> impl Iterator<Item = u32> {
        self.pieces[place.piece].read((place.offset / 4) as u32, words)
    }

    pub fn clear(&mut self) {
        for piece in self.pieces.drain(..) {
            self.stock.pieces.lock()[piece.len().ilog2() as usize].push(piece);
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        self.clear();
    }
}
