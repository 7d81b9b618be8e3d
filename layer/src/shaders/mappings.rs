//! A stage's mappings from sets and bindings to descriptor heaps: read, and added to in a copy.

use std::ffi::c_void;

use ash::vk;
use vksan_glsl_helpers::layout::HEAP_PUSHED;
use vksan_instrument::model::{self, Index, Indexing, Source, Word};

use crate::vulkan::copies::Copies;
use crate::vulkan::heaps::{
    EmbeddedSampler, IndirectIndex, Mapping, MappingInfo, SourceData, source,
};
use crate::vulkan::{chain, slice};

/// The mappings in a chain.
///
/// # Safety
/// `next` is null or a valid chain that outlives `'a`.
pub unsafe fn given<'a>(next: *const c_void) -> Option<&'a [Mapping]> {
    // SAFETY: as the caller promises.
    unsafe {
        chain::find::<MappingInfo>(next).map(|info| slice(info.p_mappings, info.mapping_count))
    }
}

/// The first of two sets that none of `mappings` has.
pub fn spare_sets(mappings: &[model::Mapping]) -> u32 {
    let is_spare = |set: &u32| mappings.iter().all(|mapping| mapping.set / 2 != set / 2);
    (64..).step_by(2).find(is_spare).expect("there are fewer mappings than sets")
}

/// The source of a resource and its sampler, each with its offset, its index stride and its array stride.
fn in_heap(
    both: [(u32, u32, u32); 2],
    indices: [Index; 2],
    embedded: EmbeddedSampler,
    is_packed: vk::Bool32,
) -> Source {
    let [own, sampler] = [0, 1].map(|which| {
        let (offset, index_stride, array_stride) = both[which];
        Indexing { offset, index: indices[which], index_stride, array_stride }
    });
    Source::Heap { own, sampler: embedded.is_null().then_some(sampler), is_packed: is_packed != 0 }
}

/// The same for the structures that have an index, whose members are named alike.
macro_rules! indexed {
    ($it:ident, $indices:expr, [$stride:expr, $sampler_stride:expr]) => {{
        let own = ($it.heap_offset, $it.index_stride, $stride);
        let sampler = ($it.sampler_heap_offset, $it.sampler_index_stride, $sampler_stride);
        in_heap([own, sampler], $indices, $it.embedded, $it.is_packed)
    }};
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

/// # Safety
/// `mapping` is valid.
pub unsafe fn read(mapping: &Mapping) -> model::Mapping {
    let word = match mapping.source {
        source::SHADER_RECORD_INDEX
        | source::SHADER_RECORD_DATA
        | source::SHADER_RECORD_ADDRESS => Word::ShaderRecord,
        _ => Word::Push,
    };
    // SAFETY: the source says which member of the union is set.
    let source = unsafe {
        match mapping.source {
            // Push data may be in another bank.
            _ if !mapping.p_next.is_null() => Source::Unknown,
            source::CONSTANT_OFFSET => {
                let it = mapping.data.constant;
                let both = [
                    (it.heap_offset, 0, it.array_stride),
                    (it.sampler_heap_offset, 0, it.sampler_array_stride),
                ];
                in_heap(both, [Index::None; 2], it.embedded, vk::FALSE)
            }
            source::PUSH_INDEX | source::SHADER_RECORD_INDEX => {
                let it = mapping.data.word_index;
                let indices =
                    [it.word_offset, it.sampler_word_offset].map(|at| Index::Word(word(at)));
                indexed!(it, indices, [it.array_stride, it.sampler_array_stride])
            }
            source::INDIRECT_INDEX => {
                let it = mapping.data.indirect_index;
                indexed!(it, indirect!(it, Indirect), [it.array_stride, it.sampler_array_stride])
            }
            source::INDIRECT_INDEX_ARRAY => {
                let it = mapping.data.indirect_array;
                indexed!(it, indirect!(it, IndirectArray), [0, 0])
            }
            source::HEAP_DATA => Source::HeapData(mapping.data.pair[0], word(mapping.data.pair[1])),
            source::PUSH_DATA | source::SHADER_RECORD_DATA => {
                Source::Data(word(mapping.data.offset))
            }
            source::PUSH_ADDRESS | source::SHADER_RECORD_ADDRESS => {
                Source::Address(word(mapping.data.offset))
            }
            source::INDIRECT_ADDRESS => {
                Source::IndirectAddress(word(mapping.data.pair[0]), mapping.data.pair[1])
            }
            _ => Source::Unknown,
        }
    };
    let &Mapping { set, first_binding, binding_count, resource_mask, .. } = mapping;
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

/// Owns a chain that has other mappings.
pub struct Remapped {
    pub next: *const c_void,
    _parts: (Copies, Box<MappingInfo>, Vec<Mapping>),
}

impl Changes {
    /// `mappings` with the changes.
    ///
    /// # Safety
    /// `mappings` are valid, and are those that the changes were made for.
    pub unsafe fn applied(&self, mappings: &[Mapping]) -> Vec<Mapping> {
        let mut mappings = mappings.to_vec();
        for &place in &self.displaced {
            // SAFETY: as the caller promises.
            unsafe { displace(&mut mappings[place], self.address_offset) };
        }
        mappings.extend(self.words.iter().map(|&word| {
            let (source, offset) = match word {
                Word::Push(offset) => (source::PUSH_DATA, offset),
                Word::ShaderRecord(offset) => (source::SHADER_RECORD_DATA, offset),
            };
            let mut mapping = Mapping::of(self.set, word.binding(), source);
            mapping.data.offset = offset;
            mapping
        }));
        mappings
    }
}

impl Remapped {
    /// # Safety
    /// `next` is null or a valid chain, which outlives the result.
    pub unsafe fn new(mut next: *const c_void, mappings: Vec<Mapping>) -> Self {
        let (mut copies, mut first) =
            (Copies::default(), Box::new(MappingInfo { p_next: next, ..Default::default() }));
        // SAFETY: as the caller promises.
        let info = unsafe { copies.edit::<MappingInfo>(&mut next) };
        let is_first = info.is_none();
        let info = info.unwrap_or(&mut first);
        (info.mapping_count, info.p_mappings) = (mappings.len() as u32, mappings.as_ptr());
        if is_first {
            next = (&raw const *first).cast();
        }
        Self { next, _parts: (copies, first, mappings) }
    }
}

/// Makes `mapping` take what it took from push data from the record, whose address is at `push_offset`.
unsafe fn displace(mapping: &mut Mapping, push_offset: u32) {
    let copied = |offset: u32| offset.saturating_add(4 * HEAP_PUSHED);
    // SAFETY: only these two sources are displaced, and the source says which member is set.
    (mapping.source, mapping.data) = unsafe {
        if mapping.source == source::PUSH_ADDRESS {
            (
                source::INDIRECT_ADDRESS,
                SourceData { pair: [push_offset, copied(mapping.data.offset)] },
            )
        } else {
            let it = mapping.data.word_index;
            let indirect_index = IndirectIndex {
                heap_offset: it.heap_offset,
                push_offset,
                address_offset: copied(it.word_offset),
                index_stride: it.index_stride,
                array_stride: it.array_stride,
                embedded: it.embedded,
                is_packed: it.is_packed,
                sampler_heap_offset: it.sampler_heap_offset,
                sampler_push_offset: push_offset,
                sampler_address_offset: copied(it.sampler_word_offset) & !3,
                sampler_index_stride: it.sampler_index_stride,
                sampler_array_stride: it.sampler_array_stride,
            };
            (source::INDIRECT_INDEX, SourceData { indirect_index })
        }
    };
}
