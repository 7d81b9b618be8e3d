//! The route: the part of a record that shaders need under descriptor buffers and heaps, where no set can be bound.
//!
//! The shader is pushed the address of its record. The route there has the addresses of the tables and the print
//! buffer, and says where each set or heap is. If the application needs the same eight bytes of push constants, the
//! route also has a copy of those, which the shader reads instead.

use std::ops::Range;

use smallvec::SmallVec;
use vksan_glsl_helpers::layout::{PLACE_WORDS, ROUTE_PUSHED, ROUTE_TABLES};

use crate::context::gpu_buffer::halves;

/// Where the descriptors of one set, or of one heap, are.
#[derive(Clone, Copy)]
pub enum DescriptorMemory {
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

impl DescriptorMemory {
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
    descriptor_index: u32,
}

impl RouteWords {
    /// `addresses` are those of the tables and the print buffer, and `descriptor_index` is the place of the made descriptors.
    pub fn new(addresses: [u64; 2], descriptor_index: u32) -> Self {
        Self {
            words: addresses.into_iter().flat_map(halves).chain([0]).collect(),
            descriptor_index,
        }
    }

    pub fn add_place(&mut self, place: DescriptorMemory) {
        match place {
            DescriptorMemory::Bound { address, size, reserved: [from, to] } => {
                let [low, high] = halves(address);
                let words: [_; PLACE_WORDS as usize] =
                    [low, high, size, self.descriptor_index, from, to];
                self.words.extend_from_slice(&words);
            }
            DescriptorMemory::Unbound | DescriptorMemory::Misaligned { .. } => {
                self.add_table(self.descriptor_index)
            }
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
