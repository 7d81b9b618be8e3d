//! What a device can do: its limits, and what the application and the layer enabled.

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
    pub api_version: u32,
    /// The limits that count update-after-bind descriptors too: storage buffers
    /// in a stage and in a layout, and resources in a stage.
    pub update_after_bind_limits: Option<[u32; 3]>,
    pub is_software: bool,
    /// Lavapipe has faults of its own that the layer works round.
    pub is_lavapipe: bool,
    /// The queue families that have queues.
    pub queue_families: Vec<u32>,
    /// Whether a family has several, so that one command buffer can be pending on two.
    pub twin_queues: bool,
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
    pub unrestricted_depth: bool,
    /// It has acceleration structures, and `builds` is on.
    pub checks_builds: bool,
    /// Whether structures can be built in ways that the layer does not see: on the host, or by address.
    pub unseen_builds: bool,
    pub structures_without_handles: bool,
    /// It has a feature that goes with very large arrays of descriptors.
    pub bindless: bool,
    pub descriptor_buffers: Option<BufferModel>,
    pub descriptor_heaps: Option<HeapModel>,
    /// Commands that the layer does not see can set push constants.
    pub unseen_push_constants: bool,
    pub generated_commands: bool,
    /// Whether the group handles of a ray-tracing library hold in every pipeline that links it.
    pub library_group_handles: bool,
    /// Whether marks of progress are written, and whether with `VK_AMD_buffer_marker`.
    pub takes_marks: bool,
    pub buffer_markers: bool,
    /// The queue families on which any batch can be followed by a fill.
    pub filling_families: Vec<u32>,
    /// Whether `VK_EXT_device_fault` is enabled.
    pub fault_reports: bool,
    /// Why kernels cannot run on this device.
    pub no_kernels: Option<&'static str>,
    /// Buffers with any of this usage are given an address, for kernels to read them by.
    pub read_usage: vk::BufferUsageFlags,
    /// The queue families that can run kernels.
    pub compute_families: Vec<u32>,
    pub indirect: IndirectLimits,
    /// Why nothing on this device can be checked.
    pub unsupported: Option<&'static str>,
}

/// What indirect commands may hold. Groups have a limit for x, y and z, and one for their product or zero.
#[derive(Clone, Default)]
pub struct IndirectLimits {
    pub dispatch: [u32; 4],
    pub task: [u32; 4],
    pub mesh: [u32; 4],
    pub older_mesh: [u32; 4],
    pub trace: [u32; 4],
    /// `shaderGroupBaseAlignment`, `shaderGroupHandleAlignment` and `maxShaderGroupStride`.
    pub tables: [u32; 3],
    /// `maxShaderBindingTableRecordIndex`.
    pub last_record: u32,
    /// `maxIndirectSequenceCount`.
    pub sequences: u32,
    /// The usages that commands can ask of addresses which they read from memory.
    pub asked_usage: vk::BufferUsageFlags,
    pub first_instance: bool,
    /// Whether a draw with a vertex divisor must begin at instance zero.
    pub divisors_need_zero: bool,
    pub robust_indices: bool,
}

impl Capabilities {
    /// Whether shaders may have to reach the layer's buffers by their addresses.
    pub fn has_routes(&self) -> bool {
        self.buffer_addresses
            && (self.descriptor_buffers.is_some() || self.descriptor_heaps.is_some())
    }
}
