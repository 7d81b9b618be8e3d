//! Whether a resource comes from a descriptor set, a descriptor buffer or a heap, and how a fault records that.

use serde::Serialize;
use vksan_glsl_helpers::layout::MADE_BITS;

use crate::analysis::{HeapOffset, Resource};
use crate::model::{BufferBinding, Descriptors, Model, Source, Word};
use crate::module::Globals;

/// A fault's first value has the resource's number in this many low bits, and its entry above them.
pub(crate) const RESOURCE_BITS: u32 = 32 - MADE_BITS;

/// A resource without a descriptor has no entry. It has its size there, up to this, or one of the
/// next two, which say why its address could not be read.
pub(crate) const MAX_KEPT_SIZE: u32 = (1 << MADE_BITS) - 3;
pub(crate) const UNREADABLE_ADDRESS: u32 = MAX_KEPT_SIZE + 1;
pub(crate) const MISALIGNED_ADDRESS: u32 = MAX_KEPT_SIZE + 2;

/// The numbers of the heaps in a record.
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
                    Some(BufferBinding::Inline { .. }) => Self::Inline,
                    Some(_) => Self::Buffer,
                }
            }
            (_, Some(place)) if place.is_data => Self::HeapData,
            (_, Some(_)) => Self::Heap,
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

impl HeapOffset {
    /// The number of its heap.
    pub(crate) fn heap(&self) -> u32 {
        if self.is_in_sampler_heap { SAMPLER_HEAP } else { RESOURCE_HEAP }
    }
}
