//! `VK_KHR_device_address_commands`, which is newer than ash.

use std::ffi::c_void;

use ash::vk;

use super::newer::StridedRange;

/// The `VkAddressCommandFlagsKHR` of the layer's own buffers: fully bound, and with storage usage.
pub const OWN_FLAGS: u32 = 0x2 | 0x4;

/// `VkDeviceAddressRangeKHR`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Range {
    pub address: u64,
    pub size: u64,
}

macro_rules! structures {
    ($($(#[$doc:meta])* $name:ident { $($field:ident: $ty:ty),+ })+) => {$(
        $(#[$doc])*
        #[repr(C)]
        #[derive(Clone, Copy)]
        pub struct $name {
            s_type: vk::StructureType,
            p_next: *const c_void,
            $(pub $field: $ty),+
        }
    )+};
}

structures! {
    /// `VkBindIndexBuffer3InfoKHR`.
    IndexInfo { range: Range, flags: u32, index_type: vk::IndexType }
    /// `VkBindVertexBuffer3InfoKHR`.
    VertexInfo { sets_stride: vk::Bool32, range: StridedRange, flags: u32 }
    /// `VkDispatchIndirect2InfoKHR`.
    DispatchInfo { range: Range, flags: u32 }
    /// `VkDrawIndirect2InfoKHR`.
    DrawInfo { range: StridedRange, flags: u32, draws: u32 }
    /// `VkDrawIndirectCount2InfoKHR`.
    CountInfo { range: StridedRange, flags: u32, count_range: Range, count_flags: u32, draws: u32 }
    /// `VkConditionalRenderingBeginInfo2EXT`.
    ConditionInfo { range: Range, range_flags: u32, flags: vk::ConditionalRenderingFlagsEXT }
    /// `VkCopyDeviceMemoryImageInfoKHR`.
    ImageCopyInfo { image: vk::Image, region_count: u32, regions: *const ImageRegion }
    /// `VkDeviceMemoryImageCopyKHR`.
    ImageRegion {
        range: Range, flags: u32, row_length: u32, image_height: u32, subresource: vk::ImageSubresourceLayers,
        layout: vk::ImageLayout, offset: vk::Offset3D, extent: vk::Extent3D
    }
    /// `VkAccelerationStructureCreateInfo2KHR`.
    StructureInfo { flags: u32, range: Range, range_flags: u32, level: vk::AccelerationStructureTypeKHR }
}

impl ConditionInfo {
    pub fn new(range: Range, range_flags: u32, flags: vk::ConditionalRenderingFlagsEXT) -> Self {
        let s_type = vk::StructureType::from_raw(1_000_318_012);
        Self { s_type, p_next: std::ptr::null(), range, range_flags, flags }
    }
}

/// A command whose one parameter is a structure.
pub type Pfn<Info> = unsafe extern "system" fn(vk::CommandBuffer, *const Info);
pub type PfnBindVertices =
    unsafe extern "system" fn(vk::CommandBuffer, u32, u32, *const VertexInfo);
pub type PfnCreateStructure = unsafe extern "system" fn(
    vk::Device,
    *const StructureInfo,
    *const vk::AllocationCallbacks<'_>,
    *mut vk::AccelerationStructureKHR,
) -> vk::Result;
