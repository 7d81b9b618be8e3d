//! A stage's mappings from sets and bindings to descriptor heaps: read, and added to in a copy.

use vksan_glsl_helpers::layout::HEAP_PUSHED;
use vksan_instrument::model::{self, Index, Indexing, Source, Word};

use crate::ffi::vk::{self, *};
use crate::ffi::{Chain, ChainCopy};

pub type Mapping = DescriptorSetAndBindingMappingEXT;
pub type MappingInfo = ShaderDescriptorSetAndBindingMappingInfoEXT;

/// The mappings in a chain.
pub fn given(chain: Chain<'_>) -> Vec<Mapping> {
    chain
        .find::<MappingInfo>()
        .iter()
        .flat_map(|info| info.mappings())
        .map(|own| own.raw())
        .collect()
}

/// A copy of `chain` that has other mappings.
pub fn replaced<'a>(chain: Chain<'a>, mappings: &[Mapping]) -> ChainCopy<'a> {
    let mut copy = ChainCopy::of(chain);
    let info = copy.edit_or_add::<MappingInfo>();
    (info.mapping_count, info.p_mappings) = (mappings.len() as u32, mappings.as_ptr());
    copy
}

/// The first of two sets that none of `mappings` has.
pub fn spare_sets(mappings: &[model::Mapping]) -> u32 {
    let is_spare = |set: &u32| mappings.iter().all(|mapping| mapping.set / 2 != set / 2);
    (64..).step_by(2).find(is_spare).expect("there are fewer mappings than sets")
}

/// A source in a heap. The members of all their structures are named alike.
macro_rules! in_heap {
    ($it:ident, $indices:expr, $index_strides:expr, $array_strides:expr, $is_packed:expr) => {{
        let [own, sampler] = [0, 1].map(|which| Indexing {
            offset: [$it.heap_offset, $it.sampler_heap_offset][which],
            index: $indices[which],
            index_stride: $index_strides[which],
            array_stride: $array_strides[which],
        });
        let sampler = $it.p_embedded_sampler.is_null().then_some(sampler);
        Source::Heap { own, sampler, is_packed: $is_packed }
    }};
    ($it:ident, $indices:expr, $array_strides:expr) => {{
        let index_strides = [$it.heap_index_stride, $it.sampler_heap_index_stride];
        in_heap!(
            $it,
            $indices,
            index_strides,
            $array_strides,
            $it.use_combined_image_sampler_index != 0
        )
    }};
    ($it:ident, $indices:expr) => {
        in_heap!($it, $indices, [$it.heap_array_stride, $it.sampler_heap_array_stride])
    };
}

macro_rules! indirect {
    ($it:ident, $kind:ident) => {
        [
            ($it.push_offset, $it.address_offset),
            ($it.sampler_push_offset, $it.sampler_address_offset),
        ]
        .map(|(push, offset)| Index::$kind(Word::Push(push), offset))
    };
}

pub fn read(mapping: &Mapping) -> model::Mapping {
    let data = &mapping.source_data;
    // SAFETY: the source says which member of the union is set.
    let source = unsafe {
        match mapping.source {
            // Push data may be in another bank.
            _ if !mapping.p_next.is_null() => Source::Unknown,
            DESCRIPTOR_MAPPING_SOURCE_HEAP_WITH_CONSTANT_OFFSET_EXT => {
                let it = data.constant_offset;
                let strides = [it.heap_array_stride, it.sampler_heap_array_stride];
                in_heap!(it, [Index::None; 2], [0; 2], strides, false)
            }
            DESCRIPTOR_MAPPING_SOURCE_HEAP_WITH_PUSH_INDEX_EXT => {
                let it = data.push_index;
                in_heap!(
                    it,
                    [it.push_offset, it.sampler_push_offset].map(Word::Push).map(Index::Word)
                )
            }
            DESCRIPTOR_MAPPING_SOURCE_HEAP_WITH_SHADER_RECORD_INDEX_EXT => {
                let it = data.shader_record_index;
                let offsets = [it.shader_record_offset, it.sampler_shader_record_offset];
                in_heap!(it, offsets.map(Word::ShaderRecord).map(Index::Word))
            }
            DESCRIPTOR_MAPPING_SOURCE_HEAP_WITH_INDIRECT_INDEX_EXT => {
                let it = data.indirect_index;
                in_heap!(it, indirect!(it, Indirect))
            }
            DESCRIPTOR_MAPPING_SOURCE_HEAP_WITH_INDIRECT_INDEX_ARRAY_EXT => {
                let it = data.indirect_index_array;
                in_heap!(it, indirect!(it, IndirectArray), [0; 2])
            }
            DESCRIPTOR_MAPPING_SOURCE_RESOURCE_HEAP_DATA_EXT => {
                Source::HeapData(data.heap_data.heap_offset, Word::Push(data.heap_data.push_offset))
            }
            DESCRIPTOR_MAPPING_SOURCE_PUSH_DATA_EXT => {
                Source::Data(Word::Push(data.push_data_offset))
            }
            DESCRIPTOR_MAPPING_SOURCE_SHADER_RECORD_DATA_EXT => {
                Source::Data(Word::ShaderRecord(data.shader_record_data_offset))
            }
            DESCRIPTOR_MAPPING_SOURCE_PUSH_ADDRESS_EXT => {
                Source::Address(Word::Push(data.push_address_offset))
            }
            DESCRIPTOR_MAPPING_SOURCE_SHADER_RECORD_ADDRESS_EXT => {
                Source::Address(Word::ShaderRecord(data.shader_record_address_offset))
            }
            DESCRIPTOR_MAPPING_SOURCE_INDIRECT_ADDRESS_EXT => {
                let it = data.indirect_address;
                Source::IndirectAddress(Word::Push(it.push_offset), it.address_offset)
            }
            _ => Source::Unknown,
        }
    };
    let &Mapping { descriptor_set: set, first_binding, binding_count, resource_mask, .. } = mapping;
    model::Mapping { set, first_binding, binding_count, resource_mask, source }
}

/// What an instrumented stage needs of its mappings.
#[derive(Default)]
pub struct Changes {
    /// The set of the words that it reads through blocks of its own, and those words.
    pub set: u32,
    pub words: Vec<Word>,
    /// The places of the mappings that must read the record's copy of push data.
    pub displaced: Vec<usize>,
    pub address_offset: u32,
}

impl Changes {
    /// The `mappings` that the changes were made for, with them.
    pub fn applied(&self, mut mappings: Vec<Mapping>) -> Vec<Mapping> {
        self.displaced
            .iter()
            .for_each(|&place| displace(&mut mappings[place], self.address_offset));
        mappings.extend(self.words.iter().map(|&word| {
            let (source, push_data_offset) = match word {
                Word::Push(offset) => (DESCRIPTOR_MAPPING_SOURCE_PUSH_DATA_EXT, offset),
                Word::ShaderRecord(offset) => {
                    (DESCRIPTOR_MAPPING_SOURCE_SHADER_RECORD_DATA_EXT, offset)
                }
            };
            Mapping {
                descriptor_set: self.set,
                first_binding: word.binding(),
                binding_count: 1,
                resource_mask: SPIRV_RESOURCE_TYPE_ALL_EXT,
                source,
                source_data: vk::DescriptorMappingSourceDataEXT { push_data_offset },
                ..Default::default()
            }
        }));
        mappings
    }
}

/// Makes `mapping` take what it took from push data from the record, whose address is at `push_offset`.
fn displace(mapping: &mut Mapping, push_offset: u32) {
    let (data, copied) =
        (&mut mapping.source_data, |offset: u32| offset.saturating_add(4 * HEAP_PUSHED));
    if mapping.source == DESCRIPTOR_MAPPING_SOURCE_PUSH_ADDRESS_EXT {
        // SAFETY: the source says which member is set.
        let address_offset = copied(unsafe { data.push_address_offset });
        data.indirect_address =
            DescriptorMappingSourceIndirectAddressEXT { push_offset, address_offset };
        mapping.source = DESCRIPTOR_MAPPING_SOURCE_INDIRECT_ADDRESS_EXT;
        return;
    }
    // SAFETY: an index in push data is the only other source that is displaced.
    let it = unsafe { data.push_index };
    data.indirect_index = DescriptorMappingSourceIndirectIndexEXT {
        heap_offset: it.heap_offset,
        push_offset,
        address_offset: copied(it.push_offset),
        heap_index_stride: it.heap_index_stride,
        heap_array_stride: it.heap_array_stride,
        p_embedded_sampler: it.p_embedded_sampler,
        use_combined_image_sampler_index: it.use_combined_image_sampler_index,
        sampler_heap_offset: it.sampler_heap_offset,
        sampler_push_offset: push_offset,
        sampler_address_offset: copied(it.sampler_push_offset) & !3,
        sampler_heap_index_stride: it.sampler_heap_index_stride,
        sampler_heap_array_stride: it.sampler_heap_array_stride,
    };
    mapping.source = DESCRIPTOR_MAPPING_SOURCE_HEAP_WITH_INDIRECT_INDEX_EXT;
}
