//! What a device says of its descriptor buffers and descriptor heaps.

use vksan_instrument::analysis::ResourceKind as Kind;
use vksan_instrument::model::{ByClass, Heaps};

use crate::ffi::vk::{self, DescriptorType as Type};

/// No descriptor is compared whose size is past this, or is not a count of words.
pub const MOST_WORDS: usize = 255;

/// The types of descriptor that are followed.
pub const KINDS: [(Type, Kind); 10] = [
    (Type::SAMPLER, Kind::Sampler),
    (Type::COMBINED_IMAGE_SAMPLER, Kind::CombinedImageSampler),
    (Type::SAMPLED_IMAGE, Kind::SampledImage),
    (Type::STORAGE_IMAGE, Kind::StorageImage),
    (Type::UNIFORM_TEXEL_BUFFER, Kind::UniformTexelBuffer),
    (Type::STORAGE_TEXEL_BUFFER, Kind::StorageTexelBuffer),
    (Type::UNIFORM_BUFFER, Kind::UniformBuffer),
    (Type::STORAGE_BUFFER, Kind::StorageBuffer),
    (Type::INPUT_ATTACHMENT, Kind::InputAttachment),
    (Type::ACCELERATION_STRUCTURE_KHR, Kind::AccelerationStructure),
];

/// What a shader takes a descriptor of type `ty` for.
pub fn kind_of(ty: Type) -> Option<Kind> {
    let ty = match ty {
        Type::SAMPLE_WEIGHT_IMAGE_QCOM | Type::BLOCK_MATCH_IMAGE_QCOM => Type::SAMPLED_IMAGE,
        Type::ACCELERATION_STRUCTURE_NV => Type::ACCELERATION_STRUCTURE_KHR,
        ty => ty,
    };
    KINDS.iter().find(|(known, _)| *known == ty).map(|&(_, kind)| kind)
}

/// The size of a descriptor of each kind in words; zero for one that is not compared.
pub type DescriptorSizes = [u32; Kind::COUNT];

pub fn words(size_of: impl Fn(Type) -> u64) -> DescriptorSizes {
    let mut words = DescriptorSizes::default();
    for (ty, kind) in KINDS {
        let size = Some(size_of(ty))
            .filter(|&size| size.is_multiple_of(4) && size <= 4 * MOST_WORDS as u64);
        words[kind as usize] = size.unwrap_or(0) as u32 / 4;
    }
    words
}

#[derive(Clone)]
pub struct BufferModel {
    pub words: DescriptorSizes,
    pub offset_alignment: u64,
    pub ignores_layouts: bool,
    /// Whether an array of combined descriptors has all its images first.
    pub splits_combined: bool,
}

#[derive(Clone)]
pub struct HeapModel {
    pub words: DescriptorSizes,
    /// Without mappings.
    pub heaps: Heaps,
}

impl BufferModel {
    pub fn new(
        properties: &vk::PhysicalDeviceDescriptorBufferPropertiesEXT<'_>,
        is_robust: bool,
        ignores_layouts: bool,
    ) -> Self {
        let p = properties;
        let either = |plain, robust| if is_robust { robust } else { plain };
        let size_of = |ty| match ty {
            _ if p.descriptor_buffer_offset_alignment < 4 => 0,
            Type::SAMPLER => p.sampler_descriptor_size,
            // Otherwise an array has all of its images first, and their samplers are not compared.
            Type::COMBINED_IMAGE_SAMPLER
                if p.combined_image_sampler_descriptor_single_array != 0 =>
            {
                p.combined_image_sampler_descriptor_size
            }
            Type::COMBINED_IMAGE_SAMPLER | Type::SAMPLED_IMAGE => p.sampled_image_descriptor_size,
            Type::STORAGE_IMAGE => p.storage_image_descriptor_size,
            Type::UNIFORM_TEXEL_BUFFER => either(
                p.uniform_texel_buffer_descriptor_size,
                p.robust_uniform_texel_buffer_descriptor_size,
            ),
            Type::STORAGE_TEXEL_BUFFER => either(
                p.storage_texel_buffer_descriptor_size,
                p.robust_storage_texel_buffer_descriptor_size,
            ),
            Type::UNIFORM_BUFFER => {
                either(p.uniform_buffer_descriptor_size, p.robust_uniform_buffer_descriptor_size)
            }
            Type::STORAGE_BUFFER => {
                either(p.storage_buffer_descriptor_size, p.robust_storage_buffer_descriptor_size)
            }
            Type::INPUT_ATTACHMENT => p.input_attachment_descriptor_size,
            _ => p.acceleration_structure_descriptor_size,
        };
        Self {
            words: words(|ty| size_of(ty) as u64),
            offset_alignment: p.descriptor_buffer_offset_alignment.max(4),
            ignores_layouts,
            splits_combined: p.combined_image_sampler_descriptor_single_array == 0,
        }
    }
}

impl HeapModel {
    pub fn new(
        properties: &vk::PhysicalDeviceDescriptorHeapPropertiesEXT,
        size_of: impl Fn(Type) -> u64,
    ) -> Self {
        let p = properties;
        let by_class = |[sampler, image, buffer]: [u64; 3]| ByClass {
            sampler: sampler as u32,
            image: image as u32,
            buffer: buffer as u32,
        };
        let alignments = [
            p.sampler_descriptor_alignment,
            p.image_descriptor_alignment,
            p.buffer_descriptor_alignment,
        ]
        .map(|alignment| alignment.max(1));
        let sizes = [p.sampler_descriptor_size, p.image_descriptor_size, p.buffer_descriptor_size];
        let is_in_words = alignments.iter().all(|alignment| alignment.is_multiple_of(4));
        let heaps = Heaps {
            mappings: Vec::new(),
            sizes: by_class(
                [0, 1, 2].map(|class| sizes[class].next_multiple_of(alignments[class])),
            ),
            alignments: by_class(alignments),
            push_bytes: p.max_push_data_size.min(1 << 16) as u32,
        };
        let is_compared = |ty| is_in_words && ty != Type::COMBINED_IMAGE_SAMPLER;
        Self { words: words(|ty| if is_compared(ty) { size_of(ty) } else { 0 }), heaps }
    }

    /// Where the address of a command's record is in push data.
    pub fn address_offset(&self) -> u32 {
        self.heaps.push_bytes.saturating_sub(8) / 8 * 8
    }
}
