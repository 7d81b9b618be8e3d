//! The way to a descriptor's slot under descriptor buffers and heaps.
//!
//! The shader works out where the driver will look, reads the bytes there, and finds them among
//! the descriptors that the layer saw being made. An offset that cannot be read gets one of the
//! first entries, which says why. Either way the result is a [`Target`], so no check knows the model.

use serde::Serialize;
use spirv::Op;
use vksan_glsl_helpers::layout::{
    HEAP_PUSHED, MADE_BAD_INDEX_ADDRESS, MADE_BITS, MADE_MISALIGNED, MADE_MISALIGNED_INDEX_ADDRESS,
    MADE_OF_SAMPLER, MADE_OUTSIDE, MADE_SLOT, MADE_WORDS, PLACE_ADDRESS, PLACE_RESERVED,
    PLACE_SIZE, PLACE_TABLE, PLACE_WORDS, ROUTE_PLACES, SET_UNTRACKED, SLOT_ANYTHING, SLOT_INVALID,
    TABLES_ZERO_ADDRESS,
};

use super::target::Target;
use super::translator::Translator;
use crate::guard::expr::{Expr, Node, Operand};
use crate::model::{Descriptors, Heaps, Index, Indexing, Model, Source, Stored, Word};
use crate::module::{Globals, Id};
use crate::reflect::{Declared, HeapPlace, Resource, ResourceKind};

/// A fault's first value has the resource's number in this many low bits, and its entry above them.
pub(crate) const RESOURCE_BITS: u32 = 32 - MADE_BITS;
/// What has no descriptor has its size there instead, up to this, or else the number after it.
pub(crate) const MOST_TOLD: u32 = (1 << MADE_BITS) - 2;
pub(crate) const UNREADABLE_ADDRESS: u32 = MOST_TOLD + 1;
/// A whole array is followed into a function that is given at most this many.
const MAX_ARRAYS: usize = 8;
/// The places of the heaps in a record.
pub(crate) const RESOURCE_HEAP: u32 = 0;
pub(crate) const SAMPLER_HEAP: u32 = 1;

/// How a resource is backed, which decides the ids and the words of its findings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Backing {
    /// By a descriptor set, or by pushed descriptors.
    #[default]
    Set,
    /// By a descriptor in a descriptor buffer.
    Buffer,
    /// By the bytes of a descriptor buffer.
    Inline,
    /// By a descriptor in a heap.
    Heap,
    /// By the bytes of a heap.
    HeapData,
    /// By push data, or by the shader record.
    Data,
    /// By an address in push data.
    PushAddress,
    /// By an address in the shader record.
    RecordAddress,
    /// By an address that is in memory.
    IndirectAddress,
}

impl Backing {
    pub(crate) fn of(model: &Model, globals: &Globals, resource: &Resource) -> Self {
        match (&model.descriptors, &resource.heap) {
            (Descriptors::Buffers(bindings), _) => {
                match bindings.get(&(resource.set, resource.binding)) {
                    None => Self::Set,
                    Some(Stored::Inline { .. }) => Self::Inline,
                    Some(_) => Self::Buffer,
                }
            }
            (_, Some(place)) => {
                if place.is_data {
                    Self::HeapData
                } else {
                    Self::Heap
                }
            }
            (Descriptors::Heaps(heaps), None) => {
                match heaps.mappings_of(globals, resource).next().map(|(_, mapping)| mapping.source)
                {
                    Some(Source::HeapData(..)) => Self::HeapData,
                    Some(Source::Data(_)) => Self::Data,
                    Some(Source::Address(Word::Push(_))) => Self::PushAddress,
                    Some(Source::Address(_)) => Self::RecordAddress,
                    Some(Source::IndirectAddress(..)) => Self::IndirectAddress,
                    _ => Self::Heap,
                }
            }
        }
    }
}

/// A device address, low half first.
type Address = [Expr; 2];

/// Where a descriptor should be.
struct Spot {
    place: u32,
    kind: ResourceKind,
    offset: Expr,
    /// One, where the offset is known to be aligned.
    alignment: u32,
    /// The entry that says why the offset could not be had, or zero.
    failure: Expr,
}

/// What is at a [`Spot`].
struct Found {
    entry: Expr,
    slot: Expr,
    offset: Expr,
    /// What it allows, if that is not read from `slot`: together with its sampler, or by a shortcut.
    word: Option<Expr>,
}

/// Builds the expressions of one target.
struct Finder<'t, 'a> {
    translator: &'t mut Translator<'a>,
    model: &'a Model,
    number: u32,
    resource: &'a Resource,
    index: Expr,
}

impl<'a> Translator<'a> {
    /// Element `index` of a resource.
    pub(super) fn stored(
        &mut self,
        model: &'a Model,
        number: u32,
        index: Option<Id>,
    ) -> Result<Target, &'static str> {
        let index = index.map_or(self.exprs.number(0), |index| self.value(index));
        let resource = &self.trace.resources[number as usize];
        let mut finder = Finder { translator: self, model, number, resource, index };
        match (&model.descriptors, &resource.heap) {
            (Descriptors::Buffers(bindings), _) => {
                match bindings.get(&(resource.set, resource.binding)) {
                    Some(&stored) => Ok(finder.in_buffer(stored)),
                    None => {
                        let table = finder.place_word(resource.set, PLACE_TABLE);
                        Ok(Target { index, ..self.binding_in(number, table)? })
                    }
                }
            }
            (Descriptors::Heaps(heaps), Some(place)) => Ok(finder.direct(heaps, place)),
            (Descriptors::Heaps(heaps), None) => finder.mapped(heaps),
        }
    }

    /// Element `index` of whichever of the arrays `candidates` the join `carried` stands for.
    pub(super) fn stored_among(
        &mut self,
        model: &'a Model,
        candidates: &[u32],
        carried: Target,
        index: Id,
    ) -> Result<Target, &'static str> {
        if candidates.len() > MAX_ARRAYS || self.trace.resources.len() > 1 << RESOURCE_BITS {
            return Err("too many arrays of descriptors meet in its pointer");
        }
        let mut chosen = Target { index: self.value(index), ..carried };
        let which = self.exprs.mask(carried.resource, (1 << RESOURCE_BITS) - 1);
        for &number in candidates {
            let target = self.stored(model, number, Some(index))?;
            let is_it = self.exprs.apply(Op::IEqual, which, number);
            chosen.resource = self.exprs.select(is_it, target.resource, chosen.resource);
            chosen.slots = self.exprs.select(is_it, target.slots, chosen.slots);
        }
        Ok(chosen)
    }
}

impl Finder<'_, '_> {
    fn in_buffer(&mut self, stored: Stored) -> Target {
        let place = self.resource.set;
        match stored {
            Stored::Trusted(count) => self.trusted(count),
            Stored::Inline { offset, bytes } => {
                let size = self.place_word(place, PLACE_SIZE);
                let exprs = &mut self.translator.exprs;
                let room = exprs.excess(size, offset);
                let is_short = exprs.less(room, bytes);
                let room = exprs.select(is_short, room, bytes);
                self.bare(room, Some(place))
            }
            Stored::Array { offset, stride, count, kind } => {
                let (kind, failure) = (kind.unwrap_or(self.resource.kind), self.number(0));
                let offset = self.stepped(offset, self.index, stride);
                let found = self.find(Spot { place, kind, offset, alignment: 1, failure });
                self.target(found, count)
            }
        }
    }

    fn direct(&mut self, heaps: &Heaps, at: &HeapPlace) -> Target {
        let place = if at.is_in_sampler_heap { SAMPLER_HEAP } else { RESOURCE_HEAP };
        if at.is_data {
            let start = self.number(0);
            return self.heap_data(place, start);
        }
        let mut offset = self.number(at.offset);
        for &(index, stride) in &at.terms {
            let index = self.translator.value(index);
            offset = self.stepped(offset, index, stride);
        }
        let steps = at.terms.iter().fold(at.offset | at.stride, |bits, (_, stride)| bits | stride);
        let (kind, failure) = (self.resource.kind, self.number(0));
        let (offset, alignment) =
            (self.stepped(offset, self.index, at.stride), alignment(heaps, kind, steps));
        let found = self.find(Spot { place, kind, offset, alignment, failure });
        self.target(found, u32::MAX)
    }

    fn mapped(&mut self, heaps: &Heaps) -> Result<Target, &'static str> {
        let (globals, kind) = (self.translator.context.globals, self.resource.kind);
        let mut mappings = heaps.mappings_of(globals, self.resource);
        let (Some((_, mapping)), None) = (mappings.next(), mappings.next()) else {
            return Err("it has no mapping, or drivers may differ on which is its own");
        };
        let is_buffer = matches!(kind, ResourceKind::UniformBuffer | ResourceKind::StorageBuffer);
        Ok(match mapping.source {
            Source::Unknown => return Err("vksan does not follow the source of its mapping"),
            Source::Heap { sampler: None, .. } if kind == ResourceKind::Sampler => {
                self.trusted(u32::MAX)
            }
            Source::Heap { own, sampler, is_packed } => {
                let element =
                    self.stepped(self.resource.binding - mapping.first_binding, self.index, 1);
                let is_combined = globals.op_of(self.resource.element) == Op::TypeSampledImage;
                let is_packed = is_packed && is_combined;
                let mut find = |kind, indexing, bits| {
                    let spot = self.spot(heaps, kind, indexing, element, bits);
                    self.find(spot)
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
                        find(ResourceKind::SampledImage, own, own_bits)
                    }
                    _ => find(kind, own, own_bits),
                };
                self.target(found, u32::MAX)
            }
            // The length of a shader record is not known, and a structure has no range.
            Source::Data(Word::ShaderRecord(_)) => self.trusted(1),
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
                let [(low, first), (high, second)] =
                    [0, 4].map(|half| self.indirect(word, offset.saturating_add(half)));
                let room = self.room([low, high]);
                let (target, told) =
                    (self.bare(room, Some(RESOURCE_HEAP)), self.number(UNREADABLE_ADDRESS));
                let unreadable = self.named(told);
                let exprs = &mut self.translator.exprs;
                let failures = exprs.add(first, second);
                let is_read = exprs.less(failures, 1);
                let resource = exprs.select(is_read, target.resource, unreadable);
                Target { resource: exprs.hoist(resource), ..target }
            }
        })
    }

    /// `bits` is the shift and the mask of an index that shares its word.
    fn spot(
        &mut self,
        heaps: &Heaps,
        kind: ResourceKind,
        indexing: Indexing,
        element: Expr,
        bits: Option<(u32, u32)>,
    ) -> Spot {
        let zero = self.number(0);
        let (mut index, failure) = match indexing.index {
            Index::None => (zero, zero),
            Index::Word(word) => (self.word(word), zero),
            Index::Indirect(word, offset) => self.indirect(word, offset),
            Index::IndirectArray(word, offset) => {
                let offset = self.stepped(offset, element, 4);
                self.indirect(word, offset)
            }
        };
        if let Some((shift, mask)) = bits {
            let shifted = self.translator.exprs.divide(index, 1 << shift);
            index = self.translator.exprs.mask(shifted, mask);
        }
        let first = self.stepped(indexing.offset, index, indexing.index_stride);
        let first = self.translator.exprs.hoist(first);
        Spot {
            place: if kind == ResourceKind::Sampler { SAMPLER_HEAP } else { RESOURCE_HEAP },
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

    fn find(&mut self, Spot { place, kind, offset, alignment, failure }: Spot) -> Found {
        let words = self.model.words[kind as usize];
        let [made, size] = [PLACE_TABLE, PLACE_SIZE].map(|at| self.place_word(place, at));
        if words == 0 {
            return Found {
                entry: self.number(0),
                slot: self.number(SET_UNTRACKED),
                offset,
                word: None,
            };
        }
        let start = [0, 1].map(|half| self.place_word(place, PLACE_ADDRESS + half));
        let reserved = self
            .model
            .heaps()
            .map(|_| [0, 1].map(|end| self.place_word(place, PLACE_RESERVED + end)));
        let exprs = &mut self.translator.exprs;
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
        let is_quick = !exprs.is_invariant(offset) && words > 4 && kind.is_image();
        let [low, high] = self.readable(start, offset, is_readable);
        let exprs = &mut self.translator.exprs;
        let (kind, words) = (kind as u8, words as u8);
        let mut search =
            |is_quick| exprs.make(Node::Entry { made, low, high, kind, words, is_quick });
        let (entry, word) = (search(false), is_quick.then(|| search(true)));
        let entry = exprs.select(is_readable, entry, cause);
        let entry = exprs.hoist(entry);
        let word = word.map(|word| {
            let outside = self.number(MADE_OUTSIDE);
            let at = self.slot_of(made, outside);
            let unreadable = self.translator.exprs.table(at);
            self.translator.exprs.select(is_readable, word, unreadable)
        });
        Found { entry, slot: self.slot_of(made, entry), offset, word }
    }

    fn slot_of(&mut self, made: Expr, entry: Expr) -> Expr {
        let exprs = &mut self.translator.exprs;
        let (first, distance) = (exprs.add(made, MADE_SLOT), exprs.multiply(entry, MADE_WORDS));
        exprs.add(first, distance)
    }

    /// The image, unless only its sampler is bad. A sampler in a heap has nothing that could be destroyed.
    fn combined(&mut self, image: Found, sampler: Found) -> Found {
        let exprs = &mut self.translator.exprs;
        let [own, other] =
            [&image, &sampler].map(|found| found.word.unwrap_or_else(|| exprs.table(found.slot)));
        let (is_bad, has_sampler) = (exprs.less(own, 1), exprs.less(SLOT_INVALID, other));
        let (is_image, cause) =
            (exprs.or(is_bad, has_sampler), exprs.add(sampler.entry, MADE_OF_SAMPLER));
        let [entry, slot, offset] =
            [(image.entry, cause), (image.slot, sampler.slot), (image.offset, sampler.offset)]
                .map(|(own, other)| exprs.select(is_image, own, other));
        Found { entry: exprs.hoist(entry), slot, offset, word: Some(exprs.mask(own, other)) }
    }

    fn target(&mut self, found: Found, count: u32) -> Target {
        let target = self.trusted(count);
        let (slots, word) = (self.translator.exprs.subtract(found.slot, self.index), found.word);
        Target { resource: self.named(found.entry), slots, word, offset: found.offset, ..target }
    }

    fn trusted(&mut self, count: u32) -> Target {
        let count = match self.resource.declared {
            Declared::Array(declared) => declared.min(count),
            _ => count,
        };
        let [resource, slots, count, word, offset] =
            [self.number, SET_UNTRACKED, count, SLOT_ANYTHING, u32::MAX]
                .map(|number| self.number(number));
        Target { resource, slots, count, index: self.index, word: Some(word), offset }
    }

    /// A resource of `room` bytes that has no descriptor. Anything passes if `place` is not followed.
    fn bare(&mut self, room: Expr, place: Option<u32>) -> Target {
        let (mut word, table) =
            (self.stepped(1, room, 1), place.map(|place| self.place_word(place, PLACE_TABLE)));
        let exprs = &mut self.translator.exprs;
        if let Some(table) = table {
            let is_followed = exprs.less(table, SET_UNTRACKED);
            word = exprs.select(is_followed, word, SLOT_ANYTHING);
        }
        let is_small = exprs.less(room, MOST_TOLD);
        let (told, word) = (exprs.select(is_small, room, MOST_TOLD), exprs.hoist(word));
        Target { resource: self.named(told), word: Some(word), ..self.trusted(u32::MAX) }
    }

    /// The bytes of a heap from `start` up to its end, or to a reserved range that ends with it.
    fn heap_data(&mut self, place: u32, start: Expr) -> Target {
        let [size, from, to] =
            [PLACE_SIZE, PLACE_RESERVED, PLACE_RESERVED + 1].map(|at| self.place_word(place, at));
        let exprs = &mut self.translator.exprs;
        let is_inner = exprs.less(to, size);
        let end = exprs.select(is_inner, size, from);
        let room = exprs.excess(end, start);
        self.bare(room, Some(place))
    }

    /// The first value of a fault: the resource's number, and `more` above it.
    fn named(&mut self, more: Expr) -> Expr {
        if self.translator.trace.resources.len() > 1 << RESOURCE_BITS {
            return self.number(self.number);
        }
        let exprs = &mut self.translator.exprs;
        let high = exprs.multiply(more, 1 << RESOURCE_BITS);
        let both = exprs.add(high, self.number);
        exprs.hoist(both)
    }

    /// The word at `offset` from the address that begins with `word`, and why it could not be read.
    fn indirect(&mut self, word: Word, offset: impl Operand) -> (Expr, Expr) {
        let (start, offset) = (self.address(word), offset.expr(&mut self.translator.exprs));
        let room = self.room(start);
        let exprs = &mut self.translator.exprs;
        let (starts, rest) = (exprs.excess(room, 3), exprs.mask(start[0], 3));
        let starts = exprs.hoist(starts);
        let (is_inside, is_aligned) = (exprs.less(offset, starts), exprs.less(rest, 1));
        let failure = exprs.select(is_inside, 0, MADE_BAD_INDEX_ADDRESS);
        let failure = exprs.select(is_aligned, failure, MADE_MISALIGNED_INDEX_ADDRESS);
        let is_readable = exprs.and(is_inside, is_aligned);
        let [low, high] = self.readable(start, offset, is_readable);
        let exprs = &mut self.translator.exprs;
        let value = exprs.make(Node::WordAt(low, high));
        (exprs.hoist(value), exprs.hoist(failure))
    }

    /// `start + offset`, or else the block of zeros: a driver may load from it in any case.
    fn readable(&mut self, start: Address, offset: Expr, is_readable: Expr) -> Address {
        let exprs = &mut self.translator.exprs;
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
    fn stepped(&mut self, start: impl Operand, index: Expr, stride: u32) -> Expr {
        let exprs = &mut self.translator.exprs;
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

    fn room(&mut self, [low, high]: Address) -> Expr {
        let room = self.translator.exprs.make(Node::RoomAt(low, high));
        self.translator.exprs.hoist(room)
    }

    fn address(&mut self, word: Word) -> Address {
        [word, word.next()].map(|word| self.word(word))
    }

    fn word(&mut self, word: Word) -> Expr {
        let exprs = &mut self.translator.exprs;
        match word {
            Word::Push(offset) if self.model.displaces(word) => {
                exprs.record(HEAP_PUSHED + offset / 4)
            }
            _ => exprs.make(Node::Mapped(word.binding())),
        }
    }

    fn place_word(&mut self, place: u32, at: u32) -> Expr {
        self.translator
            .exprs
            .record(place.saturating_mul(PLACE_WORDS).saturating_add(ROUTE_PLACES + at))
    }

    fn number(&mut self, number: u32) -> Expr {
        self.translator.exprs.number(number)
    }
}

/// The alignment to check in an offset that is a sum of multiples of numbers with the bits `steps`.
fn alignment(heaps: &Heaps, kind: ResourceKind, steps: u32) -> u32 {
    Some(heaps.alignments.of(kind).max(1))
        .filter(|alignment| steps & (alignment - 1) != 0)
        .unwrap_or(1)
}
