//! The part of a record that shaders need under descriptor buffers and heaps, where no set can be bound.

use std::ops::Range;

use smallvec::SmallVec;
use vksan_glsl_helpers::layout::{PLACE_WORDS, ROUTE_PUSHED, ROUTE_TABLES};

/// Where the descriptors of one set, or of one heap, are.
#[derive(Clone, Copy)]
pub enum Place {
    /// The reserved range is at the end if there is none.
    Bound {
        address: u64,
        size: u32,
        reserved: [u32; 2],
    },
    Unbound,
    Misaligned {
        offset: u64,
        alignment: u32,
    },
}

impl Place {
    /// Shaders reach no further than 32 bits.
    pub fn new(address: u64, size: u64, reserved: Range<u64>) -> Self {
        let reserved = if reserved.is_empty() { size..size } else { reserved };
        let [size, from, to] =
            [size, reserved.start, reserved.end].map(|bytes| bytes.try_into().unwrap_or(u32::MAX));
        Self::Bound { address, size, reserved: [from, to] }
    }
}

/// The words of a record from `ROUTE_TABLES` on.
pub struct RouteWords {
    pub words: SmallVec<[u32; 32]>,
    made: u32,
}

impl RouteWords {
    /// `addresses` are those of the tables and the print buffer, and `made` is the place of the made descriptors.
    pub fn new(addresses: [u64; 2], made: u32) -> Self {
        let halves =
            addresses.into_iter().flat_map(|address| [address as u32, (address >> 32) as u32]);
        Self { words: halves.chain([0]).collect(), made }
    }

    pub fn add_place(&mut self, place: Place) {
        match place {
            Place::Bound { address, size, reserved: [from, to] } => {
                let words: [_; PLACE_WORDS as usize] =
                    [address as u32, (address >> 32) as u32, size, self.made, from, to];
                self.words.extend_from_slice(&words);
            }
            Place::Unbound | Place::Misaligned { .. } => self.add_table(self.made),
        }
    }

    /// A place that has no bytes. With [`SET_UNTRACKED`], every descriptor in it passes.
    pub fn add_table(&mut self, table: u32) {
        let words: [_; PLACE_WORDS as usize] = [0, 0, 0, table, 0, 0];
        self.words.extend_from_slice(&words);
    }

    /// Adds a copy of push constants, as `size` bytes.
    pub fn add_pushed(&mut self, bytes: &[u8], size: u32) {
        let start = (ROUTE_TABLES as usize + self.words.len()).next_multiple_of(2);
        self.words[(ROUTE_PUSHED - ROUTE_TABLES) as usize] = 4 * start as u32;
        let first = start - ROUTE_TABLES as usize;
        self.words.resize(first, 0);
        self.words.extend(bytes.as_chunks().0.iter().map(|&word| u32::from_ne_bytes(word)));
        self.words.resize(first + size as usize / 4, 0);
    }
}
