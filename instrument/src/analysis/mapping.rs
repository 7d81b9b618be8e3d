//! Which of a stage's heap mappings applies to a resource.

use spirv::{Decoration, Op};

use super::{Resource, ResourceKind};
use crate::model::{Heaps, Mapping};
use crate::module::Globals;

/// The bits of `VkSpirvResourceTypeFlagBitsEXT` that a driver may take `resource` to have.
fn type_bits(globals: &Globals, resource: &Resource) -> u32 {
    let members = globals.get(resource.element).map_or(0, |ty| ty.operands.len() as u32);
    let has_read_only_members = globals.op_of(resource.element) == Op::TypeStruct
        && (0..members)
            .all(|at| globals.is_decorated((resource.element, at), Decoration::NonWritable));
    // The writable kind has the next bit. Vulkan does not say what read-only members make a block.
    let by_access =
        |read_only: u32| match globals.is_decorated(resource.variable, Decoration::NonWritable) {
            true => read_only,
            false if has_read_only_members => read_only | read_only << 1,
            false => read_only << 1,
        };
    match resource.kind {
        _ if globals.op_of(resource.element) == Op::TypeSampledImage => 0x10,
        ResourceKind::Sampler => 0x1,
        ResourceKind::SampledImage | ResourceKind::UniformTexelBuffer => 0x2,
        ResourceKind::StorageImage | ResourceKind::StorageTexelBuffer => by_access(0x4),
        ResourceKind::InputAttachment => 0x4 | 0x8,
        ResourceKind::CombinedImageSampler => 0x10,
        ResourceKind::UniformBuffer => 0x20,
        ResourceKind::StorageBuffer => by_access(0x40),
        ResourceKind::AccelerationStructure => 0x100,
        ResourceKind::Tensor => 0x200,
    }
}

impl Heaps {
    /// The mappings that may apply to `resource`, with their places in the list. Mostly there is one.
    pub(crate) fn mappings_of(
        &self,
        globals: &Globals,
        resource: &Resource,
    ) -> impl Iterator<Item = (usize, &Mapping)> {
        let (bits, set, binding) = (type_bits(globals, resource), resource.set, resource.binding);
        self.mappings.iter().enumerate().filter(move |(_, mapping)| {
            mapping.set == set
                && binding
                    .checked_sub(mapping.first_binding)
                    .is_some_and(|at| at < mapping.binding_count)
                && mapping.resource_mask & bits != 0
        })
    }
}
