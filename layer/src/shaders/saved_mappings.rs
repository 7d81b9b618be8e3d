//! Heap mappings without pointers, for a shader's binary. A driver's own would have them compiled in.

use std::mem::offset_of;
use std::ptr;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::mappings::Mapping;
use crate::ffi::vk::{self, *};

type EmbeddedSampler = *const SamplerCreateInfo<'static>;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SavedMappings {
    all: Vec<Saved>,
    /// Some mapping or sampler had a chain, which may hold handles.
    is_incomplete: bool,
    #[serde(skip)]
    samplers: Arc<OnceLock<Vec<vk::SamplerCreateInfo<'static>>>>,
}

/// The first five members of a mapping, the words of its source, and those of its embedded sampler.
type Saved = ([u32; 5], [u32; SOURCE_WORDS], Option<[u32; SAMPLER_WORDS]>);

const SOURCE_WORDS: usize = size_of::<DescriptorMappingSourceDataEXT>() / 4;
/// From `flags` to `unnormalizedCoordinates`.
const SAMPLER_WORDS: usize = 16;

/// How many words a source has, and at which of them its embedded sampler is.
fn shape_of(source: i32) -> (usize, Option<usize>) {
    macro_rules! indexed {
        ($structure:ident, $last:ident) => {
            (
                offset_of!($structure, $last) / 4 + 1,
                Some(offset_of!($structure, p_embedded_sampler) / 4),
            )
        };
    }
    match source {
        DESCRIPTOR_MAPPING_SOURCE_HEAP_WITH_CONSTANT_OFFSET_EXT => {
            indexed!(DescriptorMappingSourceConstantOffsetEXT, sampler_heap_array_stride)
        }
        DESCRIPTOR_MAPPING_SOURCE_HEAP_WITH_PUSH_INDEX_EXT
        | DESCRIPTOR_MAPPING_SOURCE_HEAP_WITH_SHADER_RECORD_INDEX_EXT => {
            indexed!(DescriptorMappingSourcePushIndexEXT, sampler_heap_array_stride)
        }
        DESCRIPTOR_MAPPING_SOURCE_HEAP_WITH_INDIRECT_INDEX_EXT => {
            indexed!(DescriptorMappingSourceIndirectIndexEXT, sampler_heap_array_stride)
        }
        DESCRIPTOR_MAPPING_SOURCE_HEAP_WITH_INDIRECT_INDEX_ARRAY_EXT => {
            indexed!(DescriptorMappingSourceIndirectIndexArrayEXT, sampler_heap_index_stride)
        }
        DESCRIPTOR_MAPPING_SOURCE_RESOURCE_HEAP_DATA_EXT
        | DESCRIPTOR_MAPPING_SOURCE_INDIRECT_ADDRESS_EXT => (2, None),
        _ => (1, None),
    }
}

impl SavedMappings {
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// # Safety
    /// `mappings` are valid.
    pub unsafe fn new(mappings: &[Mapping]) -> Self {
        let mut saved = Self::default();
        for mapping in mappings {
            let ((count, sampler_at), data) =
                (shape_of(mapping.source), (&raw const mapping.source_data).cast::<u32>());
            // The pointer is left out, and so is the padding before it.
            let gap = match sampler_at {
                Some(at)
                    if mapping.source == DESCRIPTOR_MAPPING_SOURCE_HEAP_WITH_INDIRECT_INDEX_EXT =>
                {
                    5..at + size_of::<usize>() / 4
                }
                at => at.map_or(0..0, |at| at..at + size_of::<usize>() / 4),
            };
            // SAFETY: the source says which words are set, and the sampler is null or valid.
            unsafe {
                let word =
                    |at| if at < count && !gap.contains(&at) { data.add(at).read() } else { 0 };
                let sampler = sampler_at
                    .and_then(|at| data.add(at).cast::<EmbeddedSampler>().read().as_ref());
                saved.is_incomplete |=
                    !mapping.p_next.is_null() || sampler.is_some_and(|own| !own.p_next.is_null());
                let &Mapping {
                    descriptor_set: set,
                    first_binding,
                    binding_count,
                    resource_mask,
                    source,
                    ..
                } = mapping;
                let sampler = sampler.map(|own| {
                    ptr::from_ref(own)
                        .byte_add(offset_of!(vk::SamplerCreateInfo<'_>, flags))
                        .cast::<[u32; SAMPLER_WORDS]>()
                        .read()
                });
                saved.all.push((
                    [set, first_binding, binding_count, resource_mask, source as u32],
                    std::array::from_fn(word),
                    sampler,
                ));
            }
        }
        saved
    }

    /// The mappings, which point into `self`. `None` if something of them was not saved.
    pub fn restored(&self) -> Option<Vec<Mapping>> {
        let sampler = |words: Option<[u32; SAMPLER_WORDS]>| {
            let mut info = vk::SamplerCreateInfo::default();
            // SAFETY: the members from there on are that many words, of which any value is one of its type.
            unsafe {
                (&raw mut info)
                    .byte_add(offset_of!(vk::SamplerCreateInfo<'_>, flags))
                    .cast::<[u32; SAMPLER_WORDS]>()
                    .write(words.unwrap_or_default())
            };
            info
        };
        let samplers = self
            .samplers
            .get_or_init(|| self.all.iter().map(|&(.., words)| sampler(words)).collect());
        let all = self.all.iter().zip(samplers).map(|(&(head, words, embedded), sampler)| {
            let [set, first_binding, binding_count, resource_mask, source] = head;
            let mut mapping = Mapping {
                descriptor_set: set,
                first_binding,
                binding_count,
                resource_mask,
                source: source as i32,
                ..Mapping::default()
            };
            let data = (&raw mut mapping.source_data).cast::<u32>();
            // SAFETY: the union has that many words, and the source has a pointer at that one.
            unsafe {
                data.cast::<[u32; SOURCE_WORDS]>().write(words);
                if let Some(at) = shape_of(mapping.source).1 {
                    data.add(at)
                        .cast::<EmbeddedSampler>()
                        .write(embedded.map_or(ptr::null(), |_| sampler));
                }
            }
            mapping
        });
        (!self.is_incomplete).then(|| all.collect())
    }
}
