//! What the layer needs of Vulkan that is newer than ash's headers.

use std::ffi::c_void;

use ash::vk::{self, TaggedStructure};

pub const PIPELINE_CAPTURE_DATA: u64 = 0x8000_0000;
pub const PIPELINE_INDIRECT_BINDABLE: u64 = 0x40_0000_0000;
pub const PIPELINE_64_BIT_INDEXING: u64 = 0x800_0000_0000;

pub const IMAGE_ALIAS_SINGLE_LAYER_DESCRIPTOR: u32 = 0x40_0000;

pub const DESCRIPTOR_TYPE_TENSOR: vk::DescriptorType = vk::DescriptorType::from_raw(1_000_460_000);

pub const SHADER_INDIRECT_BINDABLE: u32 = 0x80;
pub const SHADER_64_BIT_INDEXING: u32 = 0x8000;

/// `VkPipelineBinaryInfoKHR`.
#[repr(C)]
pub struct PipelineBinaryInfo {
    s_type: vk::StructureType,
    p_next: *const c_void,
    pub binary_count: u32,
    p_pipeline_binaries: *const u64,
}

// SAFETY: the structure begins with this tag and a `pNext`.
unsafe impl TaggedStructure for PipelineBinaryInfo {
    const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1_000_483_002);
}

/// `VkPhysicalDeviceRayTracingInvocationReorderPropertiesEXT`.
#[repr(C)]
pub struct ReorderProperties {
    s_type: vk::StructureType,
    p_next: *mut c_void,
    hint: u32,
    pub last_record: u32,
}

impl Default for ReorderProperties {
    fn default() -> Self {
        let s_type = vk::StructureType::from_raw(1_000_581_001);
        Self { s_type, p_next: std::ptr::null_mut(), hint: 0, last_record: u32::MAX }
    }
}

// SAFETY: the structure begins with its tag and a `pNext`.
unsafe impl vk::ExtendsPhysicalDeviceProperties2 for ReorderProperties {}

/// `VkPipelineBinaryKeyKHR`.
#[repr(C)]
pub struct PipelineBinaryKey {
    s_type: vk::StructureType,
    p_next: *mut c_void,
    pub size: u32,
    pub key: [u8; 32],
}

pub type PfnGetPipelineKey =
    unsafe extern "system" fn(vk::Device, *const c_void, *mut PipelineBinaryKey) -> vk::Result;

/// `VkStridedDeviceAddressRangeKHR`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct StridedRange {
    pub address: u64,
    pub size: u64,
    pub stride: u64,
}

/// `VkCopyMemoryIndirectInfoKHR`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct CopyMemoryInfo {
    s_type: vk::StructureType,
    p_next: *const c_void,
    source_flags: u32,
    destination_flags: u32,
    pub count: u32,
    pub range: StridedRange,
}

/// `VkCopyMemoryToImageIndirectInfoKHR`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct CopyToImageInfo {
    s_type: vk::StructureType,
    p_next: *const c_void,
    source_flags: u32,
    pub count: u32,
    pub range: StridedRange,
    pub image: vk::Image,
    layout: vk::ImageLayout,
    pub subresources: *const vk::ImageSubresourceLayers,
}

pub type PfnCopyMemory = unsafe extern "system" fn(vk::CommandBuffer, *const CopyMemoryInfo);
pub type PfnCopyToImage = unsafe extern "system" fn(vk::CommandBuffer, *const CopyToImageInfo);
pub type PfnEndRendering2 = unsafe extern "system" fn(vk::CommandBuffer, *const c_void);
pub type PfnCreateExecutionGraphs =
    unsafe extern "system" fn(vk::Device, u64, u32, usize, usize, usize) -> vk::Result;
pub type PfnCreateDataGraphs =
    unsafe extern "system" fn(vk::Device, u64, u64, u32, usize, usize, usize) -> vk::Result;
