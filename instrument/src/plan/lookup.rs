//! Finds the descriptor at an offset among those that were made, and turns it into a target.

use vksan_glsl_helpers::layout::{
    MADE_FORMATS, MADE_MISALIGNED, MADE_OF_SAMPLER, MADE_OUTSIDE, MADE_SLOT, MADE_WORDS,
    PLACE_ADDRESS, PLACE_RESERVED, PLACE_SIZE, PLACE_TABLE, PLACE_WORDS, ROUTE_PLACES,
    SET_UNTRACKED, SLOT_ANYTHING, SLOT_INVALID, TABLES_ZERO_ADDRESS,
};

use super::{MOST_TOLD, RESOURCE_BITS, ShaderState, Target, lacking_bits};
use crate::analysis::{Declared, Resource, ResourceKind};
use crate::guard::{Expr, Node, Operand};
use crate::model::{Model, has_shortcut};

const SHORTCUTS: &str =
    "damage past the first eight bytes of a texture's descriptor, where its index varies";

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

/// What is at a [`Expected`].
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
        let words = self.model.words[kind as usize];
        let [made, size] = [PLACE_TABLE, PLACE_SIZE].map(|at| self.memory_word(memory, at));
        if words == 0 {
            return Found {
                entry: self.number(0),
                slot: self.number(SET_UNTRACKED),
                offset,
                word: None,
                format: self.number(SET_UNTRACKED),
                sampler_lacks: None,
            };
        }
        let start = [0, 1].map(|half| self.memory_word(memory, PLACE_ADDRESS + half));
        let reserved = self
            .model
            .heaps()
            .map(|_| [0, 1].map(|end| self.memory_word(memory, PLACE_RESERVED + end)));
        let exprs = &mut self.shader.exprs;
        // How many offsets leave room for a whole descriptor before `end`.
        let mut starts_before = |end| {
            let count = exprs.excess(end, 4 * words - 1);
            exprs.hoist(count)
        };
        let (starts, reserved) =
            (starts_before(size), reserved.map(|[from, to]| (starts_before(from), to)));
        let mut is_inside = exprs.less(offset, starts);
        if let Some((starts, end)) = reserved {
            let (is_before, is_after) = (exprs.less(offset, starts), exprs.at_most(end, offset));
            let is_clear = exprs.or(is_before, is_after);
            is_inside = exprs.and(is_inside, is_clear);
        }
        let rest = exprs.mask(offset, alignment - 1);
        let (is_aligned, has_offset) = (exprs.less(rest, 1), exprs.less(failure, 1));
        let cause = exprs.select(is_inside, MADE_MISALIGNED, MADE_OUTSIDE);
        let cause = exprs.select(has_offset, cause, failure);
        let is_readable = exprs.and(is_inside, is_aligned);
        let is_readable = exprs.and(is_readable, has_offset);
        // Reading all of an image's bytes for each sample would cost more than the sample.
        let is_quick = !exprs.is_invariant(offset) && has_shortcut(kind, words);
        if is_quick {
            self.shader.leave_out(SHORTCUTS);
        }
        let [low, high] = self.readable(start, offset, is_readable);
        let exprs = &mut self.shader.exprs;
        let (kind, words) = (kind as u8, words as u8);
        let mut search =
            |is_quick| exprs.make(Node::Entry { made, low, high, kind, words, is_quick });
        let (entry, word) = (search(false), is_quick.then(|| search(true)));
        let entry = exprs.select(is_readable, entry, cause);
        let entry = exprs.hoist(entry);
        let word = word.map(|word| {
            let outside = self.number(MADE_OUTSIDE);
            let at = self.slot_of(made, outside);
            let unreadable = self.shader.exprs.table(at);
            self.shader.exprs.select(is_readable, word, unreadable)
        });
        let exprs = &mut self.shader.exprs;
        let formats = exprs.add(made, MADE_FORMATS);
        let formats = exprs.table(formats);
        let format = exprs.add(formats, entry);
        Found { entry, slot: self.slot_of(made, entry), offset, word, format, sampler_lacks: None }
    }

    fn slot_of(&mut self, made: Expr, entry: Expr) -> Expr {
        let exprs = &mut self.shader.exprs;
        let (first, distance) = (exprs.add(made, MADE_SLOT), exprs.multiply(entry, MADE_WORDS));
        exprs.add(first, distance)
    }

    /// The image, unless only its sampler is bad. A sampler in a heap has nothing that could be destroyed.
    pub(super) fn combined(&mut self, image: Found, sampler: Found) -> Found {
        let exprs = &mut self.shader.exprs;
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

    pub(super) fn target(&mut self, found: Found, count: u32) -> Target {
        let target = self.trusted(count);
        let (slots, word) = (self.shader.exprs.subtract(found.slot, self.index), found.word);
        let formats = self.shader.exprs.add(found.format, self.index);
        let (resource, Found { offset, sampler_lacks, .. }) = (self.named(found.entry), found);
        Target { resource, slots, word, offset, formats, sampler_lacks, ..target }
    }

    pub(super) fn trusted(&mut self, count: u32) -> Target {
        let count = match self.resource.declared {
            Declared::Array(declared) => declared.min(count),
            _ => count,
        };
        let [resource, slots, count, word, offset] =
            [self.number, SET_UNTRACKED, count, SLOT_ANYTHING, u32::MAX]
                .map(|number| self.number(number));
        let (index, formats) = (self.index, self.shader.exprs.add(slots, self.index));
        Target {
            resource,
            slots,
            count,
            index,
            word: Some(word),
            offset,
            formats,
            sampler_lacks: None,
        }
    }

    /// A resource of `room` bytes that has no descriptor. Anything passes if `memory` is not followed.
    pub(super) fn bare(&mut self, room: Expr, memory: Option<u32>) -> Target {
        let (mut word, table) =
            (self.stepped(1, room, 1), memory.map(|memory| self.memory_word(memory, PLACE_TABLE)));
        let exprs = &mut self.shader.exprs;
        if let Some(table) = table {
            let is_followed = exprs.less(table, SET_UNTRACKED);
            word = exprs.select(is_followed, word, SLOT_ANYTHING);
        }
        let is_small = exprs.less(room, MOST_TOLD);
        let (told, word) = (exprs.select(is_small, room, MOST_TOLD), exprs.hoist(word));
        Target { resource: self.named(told), word: Some(word), ..self.trusted(u32::MAX) }
    }

    /// The first value of a fault: the resource's number, and `more` above it.
    pub(super) fn named(&mut self, more: Expr) -> Expr {
        if self.shader.trace.resources.len() > 1 << RESOURCE_BITS {
            return self.number(self.number);
        }
        let exprs = &mut self.shader.exprs;
        let high = exprs.multiply(more, 1 << RESOURCE_BITS);
        let both = exprs.add(high, self.number);
        exprs.hoist(both)
    }

    /// `start + offset`, or else the block of zeros: a driver may load from it in any case.
    pub(super) fn readable(&mut self, start: Address, offset: Expr, is_readable: Expr) -> Address {
        let exprs = &mut self.shader.exprs;
        let low = exprs.add(start[0], offset);
        let (carries, next) = (exprs.less(low, offset), exprs.add(start[1], 1));
        let high = exprs.select(carries, next, start[1]);
        [(0, low), (1, high)].map(|(half, own)| {
            let at = exprs.number(TABLES_ZERO_ADDRESS + half);
            let zeros = exprs.table(at);
            exprs.select(is_readable, own, zeros)
        })
    }

    /// `start + index * stride`, or the greatest number if that does not fit.
    pub fn stepped(&mut self, start: impl Operand, index: Expr, stride: u32) -> Expr {
        let exprs = &mut self.shader.exprs;
        let (start, most) = (start.expr(exprs), exprs.number(u32::MAX));
        if stride == 0 {
            return start;
        }
        let left = exprs.subtract(most, start);
        let (steps, bytes) = (exprs.divide(left, stride), exprs.multiply(index, stride));
        let steps = exprs.hoist(steps);
        let (fits, sum) = (exprs.at_most(index, steps), exprs.add(start, bytes));
        exprs.select(fits, sum, most)
    }

    pub fn memory_word(&mut self, memory: u32, at: u32) -> Expr {
        self.shader
            .exprs
            .record(memory.saturating_mul(PLACE_WORDS).saturating_add(ROUTE_PLACES + at))
    }

    pub fn number(&mut self, number: u32) -> Expr {
        self.shader.exprs.number(number)
    }
}

pub(crate) const FIXED_SAMPLERS: &str = "the filters and coordinates of immutable and embedded samplers under descriptor buffers and heaps";
