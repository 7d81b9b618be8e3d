//! Finds the descriptor at an offset of a descriptor buffer or a heap, and turns it into a target.
//!
//! The shader hashes the bytes there, and searches the table of descriptors that the program has made.
//! An *entry* of that table holds the same word as a slot of a set. Where the index varies, a sampled
//! image is found by its first two words alone, as long as no other descriptor hashes to the same.

use vksan_glsl_helpers::layout::{
    MADE_FORMATS, MADE_MISALIGNED, MADE_OF_SAMPLER, MADE_OUTSIDE, MADE_SLOT, MADE_WORDS,
    PLACE_ADDRESS, PLACE_RESERVED, PLACE_SIZE, PLACE_TABLE, PLACE_WORDS, ROUTE_PLACES,
    SET_UNTRACKED, SLOT_ANYTHING, SLOT_INVALID, TABLES_ZERO_ADDRESS,
};

use super::{MAX_KEPT_SIZE, RESOURCE_BITS, ShaderState, Target, lacking_bits};
use crate::analysis::{Declared, Resource, ResourceKind};
use crate::guard::{Expr, Node, Operand};
use crate::model::{Model, has_shortcut};

const SHORTCUTS: &str =
    "damage past the first eight bytes of a texture's descriptor, where its index varies";

pub(crate) const FIXED_SAMPLERS: &str = "the filters and coordinates of immutable and embedded samplers under descriptor buffers and heaps";

/// A device address, low half first.
pub(crate) type Address = [Expr; 2];

/// Where a descriptor should be.
pub(crate) struct Expected {
    /// The set whose descriptor buffer it is in, or its heap.
    pub memory: u32,
    pub kind: ResourceKind,
    pub offset: Expr,
    /// One, where the offset is known to be aligned.
    pub alignment: u32,
    /// The entry that says why the offset could not be had, or zero.
    pub failure: Expr,
}

/// What is really there.
#[derive(Default)]
pub(crate) struct Found {
    pub entry: Expr,
    pub slot: Expr,
    pub offset: Expr,
    /// What it allows, if that is not read from `slot`: together with its sampler, or by a shortcut.
    pub word: Option<Expr>,
    /// The place of its format word.
    pub format: Expr,
    pub sampler_lacks: Option<Expr>,
}

/// Builds the expressions of one target.
pub(crate) struct Lookup<'t, 'a> {
    pub shader: &'t mut ShaderState<'a>,
    pub model: &'a Model,
    pub number: u32,
    pub resource: &'a Resource,
    pub index: Expr,
}

impl Lookup<'_, '_> {
    pub(super) fn find(
        &mut self,
        Expected { memory, kind, offset, alignment, failure }: Expected,
    ) -> Found {
        let exprs = self.shader.exprs;
        let words = self.model.words[kind as usize];
        let [made, size] = [PLACE_TABLE, PLACE_SIZE].map(|at| self.memory_word(memory, at));
        if words == 0 {
            let slot = exprs.number(SET_UNTRACKED);
            return Found { slot, offset, format: slot, ..Found::default() };
        }
        let start = [0, 1].map(|half| self.memory_word(memory, PLACE_ADDRESS + half));
        // How many offsets leave room for a whole descriptor before `end`.
        let starts_before = |end| exprs.hoist(exprs.excess(end, 4 * words - 1));
        let mut is_inside = exprs.less(offset, starts_before(size));
        if self.model.heaps().is_some() {
            let [_, from, to] = self.heap_bounds(memory);
            let is_clear =
                exprs.or(exprs.less(offset, starts_before(from)), exprs.at_most(to, offset));
            is_inside = exprs.and(is_inside, is_clear);
        }
        let rest = exprs.mask(offset, alignment - 1);
        let (is_aligned, has_offset) = (exprs.less(rest, 1), exprs.less(failure, 1));
        let cause = exprs.select(is_inside, MADE_MISALIGNED, MADE_OUTSIDE);
        let cause = exprs.select(has_offset, cause, failure);
        let is_readable = exprs.and(exprs.and(is_inside, is_aligned), has_offset);
        // Reading all of an image's bytes for each sample would cost more than the sample.
        let is_quick = !exprs.is_invariant(offset) && has_shortcut(kind, words);
        if is_quick {
            self.shader.leave_out(SHORTCUTS);
        }
        let [low, high] = self.readable(start, offset, is_readable);
        let (kind, words) = (kind as u8, words as u8);
        let search = |is_quick| exprs.make(Node::Entry { made, low, high, kind, words, is_quick });
        let (entry, word) = (search(false), is_quick.then(|| search(true)));
        let entry = exprs.hoist(exprs.select(is_readable, entry, cause));
        let outside = || exprs.table(self.slot_of(made, exprs.number(MADE_OUTSIDE)));
        let word = word.map(|word| exprs.select(is_readable, word, outside()));
        let formats = exprs.table(exprs.add(made, MADE_FORMATS));
        let format = exprs.add(formats, entry);
        Found { entry, slot: self.slot_of(made, entry), offset, word, format, sampler_lacks: None }
    }

    fn slot_of(&self, made: Expr, entry: Expr) -> Expr {
        let exprs = self.shader.exprs;
        exprs.add(exprs.add(made, MADE_SLOT), exprs.multiply(entry, MADE_WORDS))
    }

    /// The image, unless only its sampler is bad. A sampler in a heap has nothing that could be destroyed.
    pub(super) fn combined(&self, image: Found, sampler: Found) -> Found {
        let exprs = self.shader.exprs;
        let [own, other] =
            [&image, &sampler].map(|found| found.word.unwrap_or_else(|| exprs.table(found.slot)));
        let (is_bad, has_sampler) = (exprs.less(own, 1), exprs.less(SLOT_INVALID, other));
        let (is_image, cause) =
            (exprs.or(is_bad, has_sampler), exprs.add(sampler.entry, MADE_OF_SAMPLER));
        let [entry, slot, offset] =
            [(image.entry, cause), (image.slot, sampler.slot), (image.offset, sampler.offset)]
                .map(|(own, other)| exprs.select(is_image, own, other));
        let word = Some(exprs.select(has_sampler, own, SLOT_INVALID));
        let sampler_lacks = Some(lacking_bits(exprs, other));
        Found { entry: exprs.hoist(entry), slot, offset, word, sampler_lacks, ..image }
    }

    pub(super) fn target(&self, found: Found, count: u32) -> Target {
        let target = self.trusted(count);
        let (slots, word) = (self.shader.exprs.subtract(found.slot, self.index), found.word);
        let formats = self.shader.exprs.add(found.format, self.index);
        let (resource, Found { offset, sampler_lacks, .. }) =
            (self.first_value(found.entry), found);
        Target { resource, slots, word, offset, formats, sampler_lacks, ..target }
    }

    pub(super) fn trusted(&self, count: u32) -> Target {
        let count = match self.resource.declared {
            Declared::Array(declared) => declared.min(count),
            _ => count,
        };
        let exprs = self.shader.exprs;
        let [resource, slots, count] =
            [self.number, SET_UNTRACKED, count].map(|it| exprs.number(it));
        let target =
            Target::new([resource, slots, count, self.index], exprs.add(slots, self.index), exprs);
        Target { word: Some(exprs.number(SLOT_ANYTHING)), ..target }
    }

    /// A resource of `room` bytes that has no descriptor. Anything passes if `memory` is not followed.
    pub(super) fn without_descriptor(&self, room: Expr, memory: Option<u32>) -> Target {
        let (exprs, mut word) = (self.shader.exprs, self.stepped(1, room, 1));
        if let Some(table) = memory.map(|memory| self.memory_word(memory, PLACE_TABLE)) {
            word = exprs.select(exprs.less(table, SET_UNTRACKED), word, SLOT_ANYTHING);
        }
        let (size, word) = (exprs.min(room, MAX_KEPT_SIZE), exprs.hoist(word));
        Target { resource: self.first_value(size), word: Some(word), ..self.trusted(u32::MAX) }
    }

    /// The first value of a fault: the resource's number, and `more` above it.
    pub(super) fn first_value(&self, more: Expr) -> Expr {
        if self.shader.trace.resources.len() > 1 << RESOURCE_BITS {
            return self.shader.exprs.number(self.number);
        }
        let exprs = self.shader.exprs;
        let both = exprs.add(exprs.multiply(more, 1 << RESOURCE_BITS), self.number);
        exprs.hoist(both)
    }

    /// `start + offset`, or else the block of zeros: a driver may load from it in any case.
    pub(super) fn readable(&self, start: Address, offset: Expr, is_readable: Expr) -> Address {
        let exprs = self.shader.exprs;
        let low = exprs.add(start[0], offset);
        let high = exprs.select(exprs.less(low, offset), exprs.add(start[1], 1), start[1]);
        let zeros = |half| exprs.table(TABLES_ZERO_ADDRESS + half);
        [exprs.select(is_readable, low, zeros(0)), exprs.select(is_readable, high, zeros(1))]
    }

    /// `start + index * stride`, or the greatest number if that does not fit.
    pub fn stepped(&self, start: impl Operand, index: Expr, stride: u32) -> Expr {
        let exprs = self.shader.exprs;
        let (start, most) = (start.expr(exprs), exprs.number(u32::MAX));
        if stride == 0 {
            return start;
        }
        let steps = exprs.hoist(exprs.divide(exprs.subtract(most, start), stride));
        let sum = exprs.add(start, exprs.multiply(index, stride));
        exprs.select(exprs.at_most(index, steps), sum, most)
    }

    pub fn memory_word(&self, memory: u32, at: u32) -> Expr {
        let at = memory.saturating_mul(PLACE_WORDS).saturating_add(ROUTE_PLACES + at);
        self.shader.exprs.record(at)
    }

    /// The size of a heap, and the two ends of its reserved range.
    pub fn heap_bounds(&self, heap: u32) -> [Expr; 3] {
        [PLACE_SIZE, PLACE_RESERVED, PLACE_RESERVED + 1].map(|at| self.memory_word(heap, at))
    }
}
