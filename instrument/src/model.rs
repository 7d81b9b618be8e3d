//! Descriptor buffers and descriptor heaps, as a pipeline describes them to its shaders.

use std::collections::BTreeMap;

use spirv::{Decoration, Op};

use crate::analysis::{Resource, ResourceKind};
use crate::module::Globals;

pub use crate::analysis::ByClass;

/// How a shader without descriptor sets gets to its descriptors, and to the layer's data.
#[derive(Clone, Debug, Hash)]
pub struct Model {
    /// The offset of the eight bytes of push constants that hold the address of the command's record.
    pub address_offset: u32,
    /// Whether the shader may use those bytes too, and be given a copy of its push constants.
    pub may_displace: bool,
    /// How many words of a descriptor are compared, by [`ResourceKind`]. Zero lets any pass.
    pub words: [u32; ResourceKind::COUNT],
    /// Where the descriptors are.
    pub descriptors: Descriptors,
}

/// The two models.
#[derive(Clone, Debug, Hash)]
pub enum Descriptors {
    /// Descriptor buffers: each binding by set and number, but for those of push descriptors.
    Buffers(BTreeMap<(u32, u32), BufferBinding>),
    /// Descriptor heaps.
    Heaps(Heaps),
}

/// What a binding of a descriptor buffer holds.
#[derive(Clone, Copy, Debug, Hash)]
pub enum BufferBinding {
    /// This many descriptors that are taken to be good, such as embedded samplers.
    Trusted(u32),
    /// An inline uniform block.
    Inline {
        /// Its distance from the start of the set.
        offset: u32,
        /// Its size.
        bytes: u32,
    },
    /// Descriptors.
    Array {
        /// The distance of the first from the start of the set.
        offset: u32,
        /// Bytes from one to the next.
        stride: u32,
        /// How many there may be.
        count: u32,
        /// `None` for mutable descriptors, which must be what the shader takes them for.
        kind: Option<ResourceKind>,
    },
}

/// The heaps of a device, and a stage's mappings into them.
#[derive(Clone, Debug, Hash)]
pub struct Heaps {
    /// The stage's mappings, in the application's order.
    pub mappings: Vec<Mapping>,
    /// What `OpConstantSizeOfEXT` gives.
    pub sizes: ByClass,
    /// What a descriptor's offset must be a multiple of.
    pub alignments: ByClass,
    /// The size of push data.
    pub push_bytes: u32,
}

impl ByClass {
    pub(crate) fn of(self, kind: ResourceKind) -> u32 {
        use ResourceKind::{AccelerationStructure, Sampler, StorageBuffer, UniformBuffer};
        match kind {
            Sampler => self.sampler,
            UniformBuffer | StorageBuffer | AccelerationStructure => self.buffer,
            _ => self.image,
        }
    }
}

/// A `VkDescriptorSetAndBindingMappingEXT`.
#[allow(missing_docs, reason = "named as in Vulkan")]
#[derive(Clone, Copy, Debug, Hash)]
pub struct Mapping {
    pub set: u32,
    pub first_binding: u32,
    pub binding_count: u32,
    pub resource_mask: u32,
    pub source: Source,
}

/// What backs a mapped resource.
#[derive(Clone, Copy, Debug, Hash)]
pub enum Source {
    /// A descriptor in a heap.
    Heap {
        /// Where it is.
        own: Indexing,
        /// Where the sampler of a combined image sampler is. `None` if samplers are embedded.
        sampler: Option<Indexing>,
        /// Whether one index holds both: 20 bits of the image's, then 12 of the sampler's.
        is_packed: bool,
    },
    /// Bytes of the resource heap, from the sum of a constant and a word on.
    HeapData(u32, Word),
    /// Push data, or the shader record, from this word on.
    Data(Word),
    /// The memory at the address that begins with this word.
    Address(Word),
    /// The memory at an address that is some bytes after such an address.
    IndirectAddress(Word, u32),
    /// Something that vksan does not follow.
    Unknown,
}

impl Source {
    /// Whether the driver loads through an address or an offset that a command gives, and no descriptor.
    pub(crate) fn is_addressed(self) -> bool {
        let is_indirect =
            |at: Indexing| matches!(at.index, Index::Indirect(..) | Index::IndirectArray(..));
        match self {
            Self::Heap { own, .. } => is_indirect(own),
            Self::HeapData(..) | Self::Address(_) | Self::IndirectAddress(..) => true,
            Self::Data(_) | Self::Unknown => false,
        }
    }
}

/// A heap offset, as `offset + index * index_stride + element * array_stride`.
#[allow(missing_docs, reason = "named as in the formula")]
#[derive(Clone, Copy, Debug, Hash)]
pub struct Indexing {
    pub offset: u32,
    pub index: Index,
    pub index_stride: u32,
    pub array_stride: u32,
}

/// Where the index of an [`Indexing`] comes from.
#[derive(Clone, Copy, Debug, Hash)]
pub enum Index {
    /// It is zero.
    None,
    /// It is this word.
    Word(Word),
    /// It is some bytes after the address that begins with this word.
    Indirect(Word, u32),
    /// The same, and each element of the array has its own.
    IndirectArray(Word, u32),
}

/// A word that a command gives to its shaders, by its offset in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Word {
    /// In push data.
    Push(u32),
    /// In the shader record.
    ShaderRecord(u32),
}

impl Word {
    /// The binding, in the set after the reserved one, through which an instrumented shader reads it.
    pub fn binding(self) -> u32 {
        match self {
            Self::Push(offset) => offset / 2,
            Self::ShaderRecord(offset) => offset / 2 + 1,
        }
    }

    pub(crate) fn of_binding(binding: u32) -> Self {
        (if binding.is_multiple_of(2) { Self::Push } else { Self::ShaderRecord })(binding / 2 * 4)
    }

    /// The high half of the address that begins here.
    pub(crate) fn next(self) -> Self {
        Self::of_binding(self.binding().saturating_add(2))
    }
}

impl Model {
    pub(crate) fn heaps(&self) -> Option<&Heaps> {
        if let Descriptors::Heaps(heaps) = &self.descriptors { Some(heaps) } else { None }
    }

    /// Whether the address of the record takes the place of `word`.
    pub fn displaces(&self, word: Word) -> bool {
        matches!(word, Word::Push(offset) if offset.wrapping_sub(self.address_offset) < 8)
    }
}

/// Whether a descriptor of so many `words` may be found by its first two. That gives its slot alone.
pub fn has_shortcut(kind: ResourceKind, words: u32) -> bool {
    words > 4 && kind.is_image() && !kind.has_format_word()
}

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
        self.mappings.iter().enumerate().filter(move |(_, it)| {
            let has_binding =
                binding >= it.first_binding && binding - it.first_binding < it.binding_count;
            it.set == set && has_binding && it.resource_mask & bits != 0
        })
    }
}
