//! What a device can do: its limits, and what the application and the layer enabled.

use std::ffi::{CStr, CString};

use ash::vk;

use crate::context::models::{BufferModel, HeapModel};

pub const RAY_STAGES: vk::ShaderStageFlags = vk::ShaderStageFlags::from_raw(
    vk::ShaderStageFlags::RAYGEN_KHR.as_raw()
        | vk::ShaderStageFlags::ANY_HIT_KHR.as_raw()
        | vk::ShaderStageFlags::CLOSEST_HIT_KHR.as_raw()
        | vk::ShaderStageFlags::MISS_KHR.as_raw()
        | vk::ShaderStageFlags::INTERSECTION_KHR.as_raw()
        | vk::ShaderStageFlags::CALLABLE_KHR.as_raw(),
);

/// What the device can do, as it was created.
#[derive(Clone, Default)]
pub struct Capabilities {
    pub physical_device: vk::PhysicalDevice,
    /// Whether it can be asked for `VkFormatProperties3`.
    pub wide_format_features: bool,
    pub limits: vk::PhysicalDeviceLimits,
    /// The core features that are enabled.
    pub features: vk::PhysicalDeviceFeatures,
    /// The device's own version, and the one that the application can use.
    pub api_version: u32,
    pub usable_version: u32,
    pub extensions: Vec<CString>,
    /// The limits that count update-after-bind descriptors too: storage buffers
    /// in a stage and in a layout, and resources in a stage.
    pub update_after_bind_limits: Option<[u32; 3]>,
    pub vendor: u32,
    pub is_software: bool,
    /// Lavapipe has faults of its own that the layer works round.
    pub is_lavapipe: bool,
    /// The queue families that have queues.
    pub queue_families: Vec<u32>,
    /// Whether a family has several, so that one command buffer can be pending on two.
    pub several_queues_in_family: bool,
    /// The stages that the device has.
    pub stages: vk::ShaderStageFlags,
    /// Those that can write to memory.
    pub writing_stages: vk::ShaderStageFlags,
    /// Those whose subgroups have ballots.
    pub voting_stages: vk::ShaderStageFlags,
    pub number_types: vksan_instrument::NumberTypes,
    pub robust_buffers: bool,
    pub robust_cooperative_matrices: bool,
    /// `sparseImageInt64Atomics`.
    pub sparse_wide_atomics: bool,
    /// Whether it can be asked which types of view have cubic filters.
    pub cubic_views: bool,
    pub buffer_addresses: bool,
    /// Memory needs a flag for its buffers to have addresses. With the older extension it does not.
    pub memory_needs_address_flag: bool,
    pub non_semantic_info: bool,
    /// SwiftShader has faults of its own that the layer works round.
    pub is_swiftshader: bool,
    pub protected_queues: bool,
    /// Whether it stands for several GPUs.
    pub is_group: bool,
    /// Whether it can be asked for `VK_EXT_memory_budget`, which need not be enabled.
    pub has_memory_budget: bool,
    pub timeline_semaphores: bool,
    pub conditional_rendering: bool,
    pub descriptor_buffers: Option<BufferModel>,
    pub descriptor_heaps: Option<HeapModel>,
    /// Commands that the layer does not see can set push constants.
    pub unseen_push_constants: bool,
    pub generated_commands: bool,
    /// Whether the group handles of a ray-tracing library hold in every pipeline that links it.
    pub library_group_handles: bool,
    /// Why kernels cannot run on this device.
    pub no_kernels: Option<&'static str>,
    /// Buffers with any of this usage are given an address, for kernels to read them by.
    pub read_usage: vk::BufferUsageFlags,
    /// What each queue family can do.
    pub family_flags: Vec<vk::QueueFlags>,
    /// The most mesh workgroups in x, y and z, and in all.
    pub mesh_groups: [u32; 4],
    /// `maxShaderBindingTableRecordIndex`.
    pub last_record: u32,
    /// Why nothing on this device can be checked.
    pub unsupported: Option<&'static str>,
}

impl Capabilities {
    /// Whether an extension is enabled, by the application or by the layer.
    pub fn has(&self, extension: &CStr) -> bool {
        self.extensions.iter().any(|own| **own == *extension)
    }

    /// Whether shaders may have to reach the layer's buffers by their addresses.
    pub fn has_routes(&self) -> bool {
        self.buffer_addresses
            && (self.descriptor_buffers.is_some() || self.descriptor_heaps.is_some())
    }
}
