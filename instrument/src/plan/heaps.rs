//! Where a resource is under descriptor heaps: by the heap's own variable, or by its mapping.

use spirv::Op;
use vksan_glsl_helpers::layout::{
    HEAP_PUSHED, MADE_BAD_INDEX_ADDRESS, MADE_MISALIGNED_INDEX_ADDRESS, SLOT_ANYTHING, SLOT_INVALID,
};

use super::{
    Address, Expected, FIXED_SAMPLERS, Lookup, MISALIGNED_ADDRESS, Outcome, RECORD_ENDS,
    RESOURCE_HEAP, SAMPLER_HEAP, Target, UNREADABLE_ADDRESS,
};
use crate::analysis::{HeapOffset, ResourceKind};
use crate::guard::{Expr, Node, Operand};
use crate::model::{Heaps, Index, Indexing, Source, Word};

impl Lookup<'_, '_> {
    pub(super) fn direct(&mut self, heaps: &Heaps, at: &HeapOffset) -> Target {
        let memory = at.heap();
        if at.is_data {
            return self.heap_data(memory, Expr::ZERO);
        }
        let step =
            |offset, &(index, stride)| self.stepped(offset, self.shader.value(index), stride);
        let offset = at.terms.iter().fold(self.shader.exprs.number(at.offset), step);
        let steps = at.terms.iter().fold(at.offset | at.stride, |bits, (_, stride)| bits | stride);
        let (kind, failure) = (self.resource.kind, Expr::ZERO);
        let (offset, alignment) =
            (self.stepped(offset, self.index, at.stride), alignment(heaps, kind, steps));
        let found = self.find(Expected { memory, kind, offset, alignment, failure });
        self.target(found, u32::MAX)
    }

    pub(super) fn mapped(&mut self, heaps: &Heaps) -> Outcome<Target> {
        let (globals, kind) = (self.shader.context.globals, self.resource.kind);
        let mut mappings = heaps.mappings_of(globals, self.resource);
        let (Some((_, mapping)), None) = (mappings.next(), mappings.next()) else {
            return Err("it has no mapping, or drivers may differ on which is its own");
        };
        let (exprs, is_buffer) = (self.shader.exprs, kind.is_buffer());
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
                    self.find(self.expected(heaps, kind, indexing, element, bits))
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
                let word = Some(exprs.select(exprs.less(failure, 1), SLOT_ANYTHING, SLOT_INVALID));
                Target { resource: self.first_value(failure), word, ..self.trusted(1) }
            }
            _ if !is_buffer => self.trusted(1),
            Source::Data(Word::Push(offset)) => {
                self.without_descriptor(exprs.number(heaps.push_bytes.saturating_sub(offset)), None)
            }
            Source::HeapData(offset, word) => {
                self.heap_data(RESOURCE_HEAP, self.stepped(offset, self.word(word), 1))
            }
            Source::Address(word) => self.at_address(self.address(word)),
            Source::IndirectAddress(word, offset) => {
                let (address, failure) = self.indirect_address(word, offset);
                let (target, unreadable) = (self.at_address(address), self.first_value(failure));
                let resource = exprs.select(exprs.less(failure, 1), target.resource, unreadable);
                Target { resource: exprs.hoist(resource), ..target }
            }
        })
    }

    /// `bits` is the shift and the mask of an index that shares its word.
    fn expected(
        &self,
        heaps: &Heaps,
        kind: ResourceKind,
        indexing: Indexing,
        element: Expr,
        bits: Option<(u32, u32)>,
    ) -> Expected {
        let (mut index, failure) = match indexing.index {
            Index::None => (Expr::ZERO, Expr::ZERO),
            Index::Word(word) => (self.word(word), Expr::ZERO),
            Index::Indirect(word, offset) => self.indirect(word, offset, 4),
            Index::IndirectArray(word, at) => self.indirect(word, self.stepped(at, element, 4), 4),
        };
        if let Some((shift, mask)) = bits {
            index = self.shader.exprs.mask(self.shader.exprs.divide(index, 1 << shift), mask);
        }
        let first = self.stepped(indexing.offset, index, indexing.index_stride);

        let memory = if kind == ResourceKind::Sampler { SAMPLER_HEAP } else { RESOURCE_HEAP };
        let offset = self.stepped(self.shader.exprs.hoist(first), element, indexing.array_stride);
        let steps = indexing.offset | indexing.index_stride | indexing.array_stride;
        Expected { memory, kind, offset, alignment: alignment(heaps, kind, steps), failure }
    }

    /// The bytes from `address` to the end of its buffer.
    fn at_address(&self, address: Address) -> Target {
        self.without_descriptor(self.room(address), Some(RESOURCE_HEAP))
    }

    /// The bytes of a heap from `start` up to its end, or to a reserved range that ends with it.
    fn heap_data(&self, memory: u32, start: Expr) -> Target {
        let (exprs, [size, from, to]) = (self.shader.exprs, self.heap_bounds(memory));
        let end = exprs.select(exprs.less(to, size), size, from);
        self.without_descriptor(exprs.excess(end, start), Some(memory))
    }

    /// The address at `offset` from the one that begins with `word`, and why it could not be read.
    pub fn indirect_address(&self, word: Word, offset: u32) -> (Address, Expr) {
        // The second half has the faults of the first, and may lie past the end of the buffer alone.
        let [(low, _), (high, failure)] =
            [0, 4].map(|half| self.indirect(word, offset.saturating_add(half), 8));
        let exprs = self.shader.exprs;
        let is_misaligned = exprs.equal(failure, MADE_MISALIGNED_INDEX_ADDRESS);
        let why = exprs.select(is_misaligned, MISALIGNED_ADDRESS, UNREADABLE_ADDRESS);
        let is_read = exprs.less(failure, 1);
        let address = [low, high].map(|half| exprs.select(is_read, half, 0));
        (address, exprs.select(is_read, 0, why))
    }

    /// The word at `offset` from the address that begins with `word`, and why it could not be read.
    fn indirect(&self, word: Word, offset: impl Operand, alignment: u32) -> (Expr, Expr) {
        let exprs = self.shader.exprs;
        let (start, offset) = (self.address(word), offset.expr(exprs));
        let room = self.room(start);
        let (starts, rest) = (exprs.excess(room, 3), exprs.mask(start[0], alignment - 1));
        let starts = exprs.hoist(starts);
        let (is_inside, is_aligned) = (exprs.less(offset, starts), exprs.less(rest, 1));
        let failure = exprs.select(is_inside, 0, MADE_BAD_INDEX_ADDRESS);
        let failure = exprs.select(is_aligned, failure, MADE_MISALIGNED_INDEX_ADDRESS);
        let [low, high] = self.readable(start, offset, exprs.and(is_inside, is_aligned));
        (exprs.hoist(exprs.make(Node::WordAt(low, high))), exprs.hoist(failure))
    }

    fn room(&self, [low, high]: Address) -> Expr {
        self.shader.exprs.hoist(self.shader.exprs.make(Node::RoomAt(low, high)))
    }

    pub fn address(&self, word: Word) -> Address {
        [word, word.next()].map(|word| self.word(word))
    }

    pub fn word(&self, word: Word) -> Expr {
        let exprs = self.shader.exprs;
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
    let alignment = heaps.alignments.of(kind).max(1);
    if steps & (alignment - 1) != 0 { alignment } else { 1 }
}
