//! Where a resource is under descriptor heaps: by the heap's own variable, or by its mapping.

use spirv::Op;
use vksan_glsl_helpers::layout::{
    HEAP_PUSHED, MADE_BAD_INDEX_ADDRESS, MADE_MISALIGNED_INDEX_ADDRESS, PLACE_RESERVED, PLACE_SIZE,
    SLOT_ANYTHING, SLOT_INVALID,
};

use super::{
    Address, Expected, FIXED_SAMPLERS, Lookup, MISALIGNED_ADDRESS, RECORD_ENDS, RESOURCE_HEAP,
    SAMPLER_HEAP, Target, UNREADABLE_ADDRESS,
};
use crate::analysis::{HeapOffset, ResourceKind};
use crate::guard::{Expr, Node, Operand};
use crate::model::{Heaps, Index, Indexing, Source, Word};

impl Lookup<'_, '_> {
    pub(super) fn direct(&mut self, heaps: &Heaps, at: &HeapOffset) -> Target {
        let memory = if at.is_in_sampler_heap { SAMPLER_HEAP } else { RESOURCE_HEAP };
        if at.is_data {
            let start = self.number(0);
            return self.heap_data(memory, start);
        }
        let mut offset = self.number(at.offset);
        for &(index, stride) in &at.terms {
            let index = self.shader.value(index);
            offset = self.stepped(offset, index, stride);
        }
        let steps = at.terms.iter().fold(at.offset | at.stride, |bits, (_, stride)| bits | stride);
        let (kind, failure) = (self.resource.kind, self.number(0));
        let (offset, alignment) =
            (self.stepped(offset, self.index, at.stride), alignment(heaps, kind, steps));
        let found = self.find(Expected { memory, kind, offset, alignment, failure });
        self.target(found, u32::MAX)
    }

    pub(super) fn mapped(&mut self, heaps: &Heaps) -> Result<Target, &'static str> {
        let (globals, kind) = (self.shader.context.globals, self.resource.kind);
        let mut mappings = heaps.mappings_of(globals, self.resource);
        let (Some((_, mapping)), None) = (mappings.next(), mappings.next()) else {
            return Err("it has no mapping, or drivers may differ on which is its own");
        };
        let is_buffer = matches!(kind, ResourceKind::UniformBuffer | ResourceKind::StorageBuffer);
        Ok(match mapping.source {
            Source::Unknown => return Err("vksan does not follow the source of its mapping"),
            Source::Heap { sampler: None, .. } if kind == ResourceKind::Sampler => {
                self.shader.leave_out(FIXED_SAMPLERS);
                self.trusted(u32::MAX)
            }
            Source::Heap { own, sampler, is_packed } => {
                let element =
                    self.stepped(self.resource.binding - mapping.first_binding, self.index, 1);
                let is_combined = globals.op_of(self.resource.element) == Op::TypeSampledImage;
                let is_packed = is_packed && is_combined;
                let mut find = |kind, indexing, bits| {
                    let expected = self.expected(heaps, kind, indexing, element, bits);
                    self.find(expected)
                };
                let own_bits = is_packed.then_some((0, 0xf_ffff));
                let found = match (kind, sampler) {
                    (ResourceKind::CombinedImageSampler, Some(mut sampler)) => {
                        sampler.index = if is_packed { own.index } else { sampler.index };
                        let image = find(ResourceKind::SampledImage, own, own_bits);
                        let sampler =
                            find(ResourceKind::Sampler, sampler, is_packed.then_some((20, 0xfff)));
                        self.combined(image, sampler)
                    }
                    (ResourceKind::CombinedImageSampler, None) => {
                        let image = find(ResourceKind::SampledImage, own, own_bits);
                        self.shader.leave_out(FIXED_SAMPLERS);
                        image
                    }
                    _ => find(kind, own, own_bits),
                };
                self.target(found, u32::MAX)
            }
            Source::Data(Word::ShaderRecord(_)) => {
                self.shader.leave_out(RECORD_ENDS);
                self.trusted(1)
            }
            // A structure has no range, but its address may be in memory.
            Source::IndirectAddress(word, offset) if !is_buffer => {
                let (_, failure) = self.indirect_address(word, offset);
                let word = self.shader.exprs.less(failure, 1);
                let word = Some(self.shader.exprs.select(word, SLOT_ANYTHING, SLOT_INVALID));
                Target { resource: self.named(failure), word, ..self.trusted(1) }
            }
            _ if !is_buffer => self.trusted(1),
            Source::Data(Word::Push(offset)) => {
                let room = self.number(heaps.push_bytes.saturating_sub(offset));
                self.bare(room, None)
            }
            Source::HeapData(offset, word) => {
                let more = self.word(word);
                let start = self.stepped(offset, more, 1);
                self.heap_data(RESOURCE_HEAP, start)
            }
            Source::Address(word) => {
                let address = self.address(word);
                let room = self.room(address);
                self.bare(room, Some(RESOURCE_HEAP))
            }
            Source::IndirectAddress(word, offset) => {
                let (address, failure) = self.indirect_address(word, offset);
                let room = self.room(address);
                let (target, unreadable) =
                    (self.bare(room, Some(RESOURCE_HEAP)), self.named(failure));
                let exprs = &mut self.shader.exprs;
                let is_read = exprs.less(failure, 1);
                let resource = exprs.select(is_read, target.resource, unreadable);
                Target { resource: exprs.hoist(resource), ..target }
            }
        })
    }

    /// `bits` is the shift and the mask of an index that shares its word.
    fn expected(
        &mut self,
        heaps: &Heaps,
        kind: ResourceKind,
        indexing: Indexing,
        element: Expr,
        bits: Option<(u32, u32)>,
    ) -> Expected {
        let zero = self.number(0);
        let (mut index, failure) = match indexing.index {
            Index::None => (zero, zero),
            Index::Word(word) => (self.word(word), zero),
            Index::Indirect(word, offset) => self.indirect(word, offset, 4),
            Index::IndirectArray(word, offset) => {
                let offset = self.stepped(offset, element, 4);
                self.indirect(word, offset, 4)
            }
        };
        if let Some((shift, mask)) = bits {
            let shifted = self.shader.exprs.divide(index, 1 << shift);
            index = self.shader.exprs.mask(shifted, mask);
        }
        let first = self.stepped(indexing.offset, index, indexing.index_stride);
        let first = self.shader.exprs.hoist(first);
        Expected {
            memory: if kind == ResourceKind::Sampler { SAMPLER_HEAP } else { RESOURCE_HEAP },
            kind,
            offset: self.stepped(first, element, indexing.array_stride),
            alignment: alignment(
                heaps,
                kind,
                indexing.offset | indexing.index_stride | indexing.array_stride,
            ),
            failure,
        }
    }

    /// The bytes of a heap from `start` up to its end, or to a reserved range that ends with it.
    fn heap_data(&mut self, memory: u32, start: Expr) -> Target {
        let [size, from, to] =
            [PLACE_SIZE, PLACE_RESERVED, PLACE_RESERVED + 1].map(|at| self.memory_word(memory, at));
        let exprs = &mut self.shader.exprs;
        let is_inner = exprs.less(to, size);
        let end = exprs.select(is_inner, size, from);
        let room = exprs.excess(end, start);
        self.bare(room, Some(memory))
    }

    /// The address at `offset` from the one that begins with `word`, and why it could not be read.
    pub fn indirect_address(&mut self, word: Word, offset: u32) -> (Address, Expr) {
        // The second half has the faults of the first, and may lie past the end of the buffer alone.
        let [(low, _), (high, failure)] =
            [0, 4].map(|half| self.indirect(word, offset.saturating_add(half), 8));
        let exprs = &mut self.shader.exprs;
        let is_misaligned = exprs.apply(Op::IEqual, failure, MADE_MISALIGNED_INDEX_ADDRESS);
        let why = exprs.select(is_misaligned, MISALIGNED_ADDRESS, UNREADABLE_ADDRESS);
        let is_read = exprs.less(failure, 1);
        let address = [low, high].map(|half| exprs.select(is_read, half, 0));
        (address, exprs.select(is_read, 0, why))
    }

    /// The word at `offset` from the address that begins with `word`, and why it could not be read.
    fn indirect(&mut self, word: Word, offset: impl Operand, alignment: u32) -> (Expr, Expr) {
        let (start, offset) = (self.address(word), offset.expr(&mut self.shader.exprs));
        let room = self.room(start);
        let exprs = &mut self.shader.exprs;
        let (starts, rest) = (exprs.excess(room, 3), exprs.mask(start[0], alignment - 1));
        let starts = exprs.hoist(starts);
        let (is_inside, is_aligned) = (exprs.less(offset, starts), exprs.less(rest, 1));
        let failure = exprs.select(is_inside, 0, MADE_BAD_INDEX_ADDRESS);
        let failure = exprs.select(is_aligned, failure, MADE_MISALIGNED_INDEX_ADDRESS);
        let is_readable = exprs.and(is_inside, is_aligned);
        let [low, high] = self.readable(start, offset, is_readable);
        let exprs = &mut self.shader.exprs;
        let value = exprs.make(Node::WordAt(low, high));
        (exprs.hoist(value), exprs.hoist(failure))
    }

    fn room(&mut self, [low, high]: Address) -> Expr {
        let room = self.shader.exprs.make(Node::RoomAt(low, high));
        self.shader.exprs.hoist(room)
    }

    pub fn address(&mut self, word: Word) -> Address {
        [word, word.next()].map(|word| self.word(word))
    }

    pub fn word(&mut self, word: Word) -> Expr {
        let exprs = &mut self.shader.exprs;
        match word {
            Word::Push(offset) if self.model.displaces(word) => {
                exprs.record(HEAP_PUSHED + offset / 4)
            }
            _ => exprs.make(Node::Mapped(word.binding())),
        }
    }
}

/// The alignment to check in an offset that is a sum of multiples of numbers with the bits `steps`.
fn alignment(heaps: &Heaps, kind: ResourceKind, steps: u32) -> u32 {
    Some(heaps.alignments.of(kind).max(1))
        .filter(|alignment| steps & (alignment - 1) != 0)
        .unwrap_or(1)
}
