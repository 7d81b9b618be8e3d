//! The way to a descriptor's slot under descriptor buffers and heaps.
//!
//! The shader works out where the driver will look, reads the bytes there, and finds them among the descriptors
//! that the layer saw being made. An offset that cannot be read leads to a reserved entry, which says why.
//! Either way the result is a [`Target`], so no check knows the model.
//!
//! What is the same for a whole command is looked up once, on entry.

use vksan_glsl_helpers::layout::{PLACE_SIZE, PLACE_TABLE};

use super::{Expected, FIXED_SAMPLERS, Lookup, Outcome, RESOURCE_BITS, ShaderState, Target};
use crate::guard::Expr;
use crate::model::{BufferBinding, Descriptors, Model};
use crate::module::Id;

/// A whole array is followed into a function that is given at most this many.
const MAX_ARRAYS: usize = 8;

impl<'a> ShaderState<'a> {
    /// Element `index` of a resource.
    pub(super) fn target_in_memory(
        &mut self,
        model: &'a Model,
        number: u32,
        index: Option<Id>,
    ) -> Outcome<Target> {
        let index = index.map_or(Expr::ZERO, |index| self.value(index));
        let resource = &self.trace.resources[number as usize];
        let mut lookup = Lookup { shader: self, model, number, resource, index };
        match (&model.descriptors, &resource.heap) {
            (Descriptors::Buffers(bindings), _) => {
                match bindings.get(&(resource.set, resource.binding)) {
                    Some(&binding) => Ok(lookup.in_buffer(binding)),
                    None => {
                        let table = lookup.memory_word(resource.set, PLACE_TABLE);
                        Ok(Target { index, ..self.binding_in(number, table)? })
                    }
                }
            }
            (Descriptors::Heaps(heaps), Some(memory)) => Ok(lookup.direct(heaps, memory)),
            (Descriptors::Heaps(heaps), None) => lookup.mapped(heaps),
        }
    }

    /// Element `index` of whichever of the arrays `candidates` the join `carried` stands for.
    pub(super) fn target_among(
        &mut self,
        model: &'a Model,
        candidates: &[u32],
        carried: Target,
        index: Id,
    ) -> Outcome<Target> {
        let exprs = self.exprs;
        if candidates.len() > MAX_ARRAYS || self.trace.resources.len() > 1 << RESOURCE_BITS {
            return Err("too many arrays of descriptors meet in its pointer");
        }
        let mut chosen = Target { index: self.value(index), ..carried };
        let which = exprs.mask(carried.resource, (1 << RESOURCE_BITS) - 1);
        for &number in candidates {
            let target = self.target_in_memory(model, number, Some(index))?;
            let is_it = exprs.equal(which, number);
            chosen.resource = exprs.select(is_it, target.resource, chosen.resource);
            chosen.slots = exprs.select(is_it, target.slots, chosen.slots);
            chosen.formats = exprs.select(is_it, target.formats, chosen.formats);
            if let Some((own, other)) = target.sampler_lacks.zip(chosen.sampler_lacks) {
                chosen.sampler_lacks = Some(exprs.select(is_it, own, other));
            }
        }
        Ok(chosen)
    }
}

impl Lookup<'_, '_> {
    fn in_buffer(&mut self, binding: BufferBinding) -> Target {
        let memory = self.resource.set;
        match binding {
            BufferBinding::Trusted(count) => {
                self.shader.leave_out(FIXED_SAMPLERS);
                self.trusted(count)
            }
            BufferBinding::Inline { offset, bytes } => {
                let room = self.shader.exprs.excess(self.memory_word(memory, PLACE_SIZE), offset);
                self.without_descriptor(self.shader.exprs.min(room, bytes), Some(memory))
            }
            BufferBinding::Array { offset, stride, count, kind } => {
                let (kind, failure) = (kind.unwrap_or(self.resource.kind), Expr::ZERO);
                let offset = self.stepped(offset, self.index, stride);
                let found = self.find(Expected { memory, kind, offset, alignment: 1, failure });
                self.target(found, count)
            }
        }
    }
}
