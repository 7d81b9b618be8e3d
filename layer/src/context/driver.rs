//! The device as the next layer offers it: its functions, its limits, and what
//! the application enabled. All that owns a Vulkan object holds this, so it goes last.

use std::sync::Arc;

use ash::vk;
use gpu_allocator::vulkan::Allocator;
use parking_lot::Mutex;
use vksan_glsl_helpers::layout::{BINDING_CHUNK, BINDING_PRINT, BINDING_TABLES};
use vksan_instrument::{Check, Tuning};
use vksan_manifest::Settings;

use crate::context::models::{BufferModel, HeapModel};
use crate::context::voice::Voice;
use crate::vulkan::functions::{NextActions, NextDevice, NextLoss, NextObservers, NextStructures};
use crate::vulkan::loader::SetDeviceLoaderData;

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
    /// The limits that count update-after-bind descriptors too: storage buffers
    /// in a stage and in a layout, and resources in a stage.
    pub update_after_bind_limits: Option<[u32; 3]>,
    pub is_software: bool,
    /// The queue families that have queues.
    pub queue_families: Vec<u32>,
    /// The stages that the device has.
    pub stages: vk::ShaderStageFlags,
    /// Those that can write to memory.
    pub writing_stages: vk::ShaderStageFlags,
    /// Those whose subgroups have ballots.
    pub voting_stages: vk::ShaderStageFlags,
    pub robust_buffers: bool,
    pub robust_cooperative_matrices: bool,
    pub buffer_addresses: bool,
    /// Memory needs a flag for its buffers to have addresses. With the older extension it does not.
    pub memory_needs_address_flag: bool,
    pub non_semantic_info: bool,
    /// SwiftShader has faults of its own that the layer works round.
    pub is_swiftshader: bool,
    pub tuning: Tuning,
    pub protected_queues: bool,
    pub unrestricted_depth: bool,
    /// It has acceleration structures, and `builds` is on.
    pub checks_builds: bool,
    pub host_builds: bool,
    pub structures_without_handles: bool,
    /// Translators of Direct3D 12 have them, in sets of a million.
    pub mutable_descriptors: bool,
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
    /// Commands that the layer does not see can bind vertex and index buffers.
    pub unseen_vertex_buffers: bool,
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

pub struct Driver {
    pub handle: vk::Device,
    pub get_proc_addr: vk::PFN_vkGetDeviceProcAddr,
    pub set_loader_data: SetDeviceLoaderData,
    pub next: NextDevice,
    pub actions: NextActions,
    pub observers: NextObservers,
    pub loss: NextLoss,
    pub structures: NextStructures,
    /// For the layer's own calls.
    pub vk: ash::Device,
    pub descriptor_buffers: ash::ext::descriptor_buffer::DeviceFn,
    pub capabilities: Capabilities,
    pub reserved_set: u32,
    pub allocator: Mutex<Allocator>,
    pub voice: Voice,
}

impl Driver {
    pub fn settings(&self) -> &Settings {
        &self.voice.instance.settings
    }

    /// # Safety
    /// `buffer` has the usage for an address, and is bound or sparse.
    pub unsafe fn address_of(&self, buffer: vk::Buffer) -> u64 {
        let info = vk::BufferDeviceAddressInfo::default().buffer(buffer);
        // SAFETY: as the caller promises; only with the feature does a buffer have that usage.
        unsafe { (self.next.get_buffer_address)(self.handle, &info) }
    }

    /// Records a barrier that makes all writes of the stages `from` visible to the stages `to`.
    ///
    /// # Safety
    /// `commands` is recording outside any render pass, for a queue that has those stages.
    pub unsafe fn barrier(
        &self,
        commands: vk::CommandBuffer,
        from: vk::PipelineStageFlags,
        to: vk::PipelineStageFlags,
    ) {
        use vk::AccessFlags as Access;
        let memory = vk::MemoryBarrier::default()
            .src_access_mask(Access::MEMORY_WRITE)
            .dst_access_mask(Access::MEMORY_READ | Access::MEMORY_WRITE);
        // SAFETY: as the caller promises.
        unsafe {
            self.vk.cmd_pipeline_barrier(
                commands,
                from,
                to,
                Default::default(),
                &[memory],
                &[],
                &[],
            )
        }
    }

    /// The bindings of the reserved set, each of which is one storage buffer.
    pub fn reserved_bindings(&self) -> &'static [u32] {
        let all = &[BINDING_CHUNK, BINDING_TABLES, BINDING_PRINT];
        if self.settings().checks.contains(Check::Printf) { all } else { &all[..2] }
    }
}

/// The set layouts that every pipeline layout is extended with.
pub struct ReservedLayouts {
    driver: Arc<Driver>,
    pub reserved: vk::DescriptorSetLayout,
    /// Fills the slots between the application's sets and the reserved one.
    pub empty: vk::DescriptorSetLayout,
}

impl ReservedLayouts {
    pub fn new(driver: &Arc<Driver>) -> Result<Self, vk::Result> {
        let binding = |&number| {
            vk::DescriptorSetLayoutBinding::default()
                .binding(number)
                .descriptor_type(vk::DescriptorType::STORAGE_BUFFER)
                .descriptor_count(1)
                .stage_flags(vk::ShaderStageFlags::ALL)
        };
        let create = |bindings: &[_]| {
            let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(bindings);
            // SAFETY: the device is live, and the bindings are valid on any.
            unsafe { driver.vk.create_descriptor_set_layout(&info, None) }
        };
        let mut layouts = Self {
            driver: driver.clone(),
            reserved: Default::default(),
            empty: Default::default(),
        };
        layouts.reserved =
            create(&driver.reserved_bindings().iter().map(binding).collect::<Vec<_>>())?;
        layouts.empty = create(&[])?;
        Ok(layouts)
    }
}

impl Drop for ReservedLayouts {
    fn drop(&mut self) {
        for layout in [self.reserved, self.empty] {
            // SAFETY: it is ours or null, and nothing is made from it any more.
            unsafe { self.driver.vk.destroy_descriptor_set_layout(layout, None) };
        }
    }
}
