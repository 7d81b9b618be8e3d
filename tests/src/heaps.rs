//! `VK_EXT_descriptor_heap`, which is newer than ash.

use std::ffi::{CStr, c_void};

use ash::vk::{self, TaggedStructure};

pub const NAME: &CStr = c"VK_EXT_descriptor_heap";
pub const PIPELINE_FLAG: u64 = 0x10_0000_0000;
pub const SHADER_FLAG: u32 = 0x400;
pub const BUFFER_USAGE: vk::BufferUsageFlags = vk::BufferUsageFlags::from_raw(0x1000_0000);
/// Reads of the sampler heap and of the resource heap.
pub const ACCESS_READ: vk::AccessFlags2 = vk::AccessFlags2::from_raw(0x0600_0000_0000_0000);
const ALL_RESOURCE_TYPES: u32 = 0x7fff_ffff;

/// `VkDescriptorMappingSourceEXT`.
pub mod source {
    pub const CONSTANT_OFFSET: i32 = 0;
    pub const PUSH_INDEX: i32 = 1;
    pub const INDIRECT_INDEX: i32 = 2;
    pub const INDIRECT_INDEX_ARRAY: i32 = 3;
    pub const HEAP_DATA: i32 = 4;
    pub const PUSH_DATA: i32 = 5;
    pub const PUSH_ADDRESS: i32 = 6;
    pub const INDIRECT_ADDRESS: i32 = 7;
    pub const SHADER_RECORD_INDEX: i32 = 8;
    pub const SHADER_RECORD_DATA: i32 = 9;
    pub const SHADER_RECORD_ADDRESS: i32 = 10;
}

/// Declares C structures whose default is zeros. One with a number begins with that tag and a `pNext`.
macro_rules! structures {
    ($($(#[doc = $doc:literal])* $name:ident $(= $tag:literal)? { $($field:ident: $ty:ty),* })*) => {
        $(structures!(@one $(#[doc = $doc])* $name $($tag)? { $($field: $ty),* });)*
    };
    (@one $(#[doc = $doc:literal])* $name:ident $tag:literal { $($field:ident: $ty:ty),* }) => {
        structures!(@declare $(#[doc = $doc])* $name [s_type: Self::STRUCTURE_TYPE,] {
            s_type: vk::StructureType, p_next: *const c_void, $($field: $ty),*
        });
        // SAFETY: the structure begins with this tag and a `pNext`.
        unsafe impl TaggedStructure for $name {
            const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1_000_135_000 + $tag);
        }
    };
    (@one $(#[doc = $doc:literal])* $name:ident { $($field:ident: $ty:ty),* }) => {
        structures!(@declare $(#[doc = $doc])* $name [] { $($field: $ty),* });
    };
    (@declare $(#[doc = $doc:literal])* $name:ident [$($preset:tt)*] { $($field:ident: $ty:ty),* }) => {
        $(#[doc = $doc])*
        #[repr(C)]
        #[derive(Clone, Copy)]
        pub struct $name { $(pub $field: $ty),* }

        impl Default for $name {
            fn default() -> Self {
                // SAFETY: it holds only numbers and pointers.
                Self { $($preset)* ..unsafe { std::mem::zeroed() } }
            }
        }
    };
}

pub type EmbeddedSampler = *const vk::SamplerCreateInfo<'static>;

structures! {
    HostRange { address: *mut c_void, size: usize }
    AddressRange { address: vk::DeviceAddress, size: u64 }
    TexelBufferDescriptorInfo = 0 { format: vk::Format, range: AddressRange }
    ImageDescriptorInfo = 1 { p_view: *const vk::ImageViewCreateInfo<'static>, layout: vk::ImageLayout }
    /// The type says what `data` points to.
    ResourceDescriptorInfo = 2 { ty: vk::DescriptorType, data: *const c_void }
    BindHeapInfo = 3 { range: AddressRange, reserved_offset: u64, reserved_size: u64 }
    PushDataInfo = 4 { offset: u32, data: HostRange }
    Mapping = 5 {
        set: u32, first_binding: u32, binding_count: u32, resource_mask: u32, source: i32, data: SourceData
    }
    MappingInfo = 6 { mapping_count: u32, p_mappings: *const Mapping }
    Properties = 8 {
        sampler_heap_alignment: u64, resource_heap_alignment: u64,
        max_sampler_heap_size: u64, max_resource_heap_size: u64,
        min_sampler_reserved: u64, min_sampler_reserved_with_embedded: u64, min_resource_reserved: u64,
        sampler_size: u64, image_size: u64, buffer_size: u64,
        sampler_alignment: u64, image_alignment: u64, buffer_alignment: u64,
        max_push_data_size: u64, image_capture_size: usize,
        max_embedded_samplers: u32, ycbcr_conversion_count: u32, sparse: vk::Bool32, protected: vk::Bool32
    }
    Features = 9 { descriptor_heap: vk::Bool32, capture_replay: vk::Bool32 }
    InheritanceInfo = 10 { p_sampler_heap: *const BindHeapInfo, p_resource_heap: *const BindHeapInfo }

    ConstantOffset {
        heap_offset: u32, array_stride: u32, embedded: EmbeddedSampler,
        sampler_heap_offset: u32, sampler_array_stride: u32
    }
    /// For an index in push data, and for one in the shader record.
    WordIndex {
        heap_offset: u32, word_offset: u32, index_stride: u32, array_stride: u32,
        embedded: EmbeddedSampler, is_packed: vk::Bool32,
        sampler_heap_offset: u32, sampler_word_offset: u32, sampler_index_stride: u32, sampler_array_stride: u32
    }
    IndirectIndex {
        heap_offset: u32, push_offset: u32, address_offset: u32, index_stride: u32, array_stride: u32,
        embedded: EmbeddedSampler, is_packed: vk::Bool32,
        sampler_heap_offset: u32, sampler_push_offset: u32, sampler_address_offset: u32,
        sampler_index_stride: u32, sampler_array_stride: u32
    }
    IndirectIndexArray {
        heap_offset: u32, push_offset: u32, address_offset: u32, index_stride: u32,
        embedded: EmbeddedSampler, is_packed: vk::Bool32,
        sampler_heap_offset: u32, sampler_push_offset: u32, sampler_address_offset: u32, sampler_index_stride: u32
    }
}

impl Mapping {
    /// For any resource at one binding. The data of its source is still to be set.
    pub fn of(set: u32, first_binding: u32, source: i32) -> Self {
        Self {
            set,
            first_binding,
            binding_count: 1,
            resource_mask: ALL_RESOURCE_TYPES,
            source,
            ..Self::default()
        }
    }
}

// SAFETY: Vulkan lets it extend that structure.
unsafe impl vk::ExtendsPhysicalDeviceProperties2 for Properties {}

/// `VkDescriptorMappingSourceDataEXT`.
#[repr(C)]
#[derive(Clone, Copy)]
pub union SourceData {
    pub constant: ConstantOffset,
    pub word_index: WordIndex,
    pub indirect_index: IndirectIndex,
    pub indirect_array: IndirectIndexArray,
    /// Heap data: the heap offset and the push offset. An indirect address: the push offset and the address offset.
    pub pair: [u32; 2],
    /// The offset of data or of an address, in push data or in the shader record.
    pub offset: u32,
}

pub type PfnWriteSamplers = unsafe extern "system" fn(
    vk::Device,
    u32,
    *const vk::SamplerCreateInfo<'_>,
    *const HostRange,
) -> vk::Result;
pub type PfnWriteResources = unsafe extern "system" fn(
    vk::Device,
    u32,
    *const ResourceDescriptorInfo,
    *const HostRange,
) -> vk::Result;
pub type PfnBindHeap = unsafe extern "system" fn(vk::CommandBuffer, *const BindHeapInfo);
pub type PfnPushData = unsafe extern "system" fn(vk::CommandBuffer, *const PushDataInfo);
pub type PfnGetDescriptorSize =
    unsafe extern "system" fn(vk::PhysicalDevice, vk::DescriptorType) -> u64;
