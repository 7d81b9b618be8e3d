//! The way to a descriptor's slot under descriptor buffers and heaps.
//!
//! The shader works out where the driver will look, reads the bytes there, and finds them among
//! the descriptors that the layer saw being made. An offset that cannot be read gets one of the
//! first entries, which says why. Either way the result is a [`Target`], so no check knows the model.

mod backing;
mod finder;
mod heaps;
pub(super) mod memory;

use spirv::Op;
use vksan_glsl_helpers::layout::{PLACE_SIZE, PLACE_TABLE};

pub use self::backing::Backing;
use self::finder::{Finder, Spot};
pub(crate) use self::finder::{MISALIGNED_ADDRESS, MOST_TOLD, RESOURCE_BITS, UNREADABLE_ADDRESS};
pub(crate) use self::heaps::{RESOURCE_HEAP, SAMPLER_HEAP};
use super::target::Target;
use super::translator::Translator;
use crate::model::{BufferBinding, Descriptors, Model};
use crate::module::Id;

/// A whole array is followed into a function that is given at most this many.
const MAX_ARRAYS: usize = 8;

const FIXED_SAMPLERS: &str = "the filters and coordinates of immutable and embedded samplers under descriptor buffers and heaps";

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
            chosen.formats = self.exprs.select(is_it, target.formats, chosen.formats);
            if let Some((own, other)) = target.sampler_lacks.zip(chosen.sampler_lacks) {
                chosen.sampler_lacks = Some(self.exprs.select(is_it, own, other));
            }
        }
        Ok(chosen)
    }
}

impl Finder<'_, '_> {
    fn in_buffer(&mut self, stored: BufferBinding) -> Target {
        let place = self.resource.set;
        match stored {
            BufferBinding::Trusted(count) => {
                self.translator.left_out.insert(FIXED_SAMPLERS);
                self.trusted(count)
            }
            BufferBinding::Inline { offset, bytes } => {
                let size = self.place_word(place, PLACE_SIZE);
                let exprs = &mut self.translator.exprs;
                let room = exprs.excess(size, offset);
                let is_short = exprs.less(room, bytes);
                let room = exprs.select(is_short, room, bytes);
                self.bare(room, Some(place))
            }
            BufferBinding::Array { offset, stride, count, kind } => {
                let (kind, failure) = (kind.unwrap_or(self.resource.kind), self.number(0));
                let offset = self.stepped(offset, self.index, stride);
                let found = self.find(Spot { place, kind, offset, alignment: 1, failure });
                self.target(found, count)
            }
        }
    }
}
