//! Makes the device seem smaller, so that a test can afford to go to its limits.
//!
//! With `VKSAN_TESTS_LIMITS=low`, an indirect count may be 4, a mesh draw or a trace may
//! have 64 workgroups or rays, and a dispatch 65,535 along each axis.
//! With `no-compute`, the queue seems unable to run compute shaders.
//!
//! With `low` the device also offers `VK_NV_mesh_shader`, for up to 3 tasks. Two of its indirect
//! commands are drawn as the one `VkDrawIndirectCommand` that has the same words. And it offers
//! `VK_NV_copy_memory_indirect`, whose commands become those of the KHR extension. A shader must
//! name `R8_UNORM` to read it, and `R16_UNORM` to write it. It has seven descriptor sets, and
//! `VK_AMDX_shader_enqueue`, whose pipelines it declines to compile. `R32_SFLOAT` has cubic filters,
//! which under `VK_EXT_filter_cubic` are for 2D views alone, and for no minimum or maximum.

use std::ffi::CStr;
use std::mem::transmute;

use ash::vk::{self, StructureType as Type};

use crate::{command, device, find, hooks, instance};

fn is(choice: &str) -> bool {
    std::env::var("VKSAN_TESTS_LIMITS").is_ok_and(|chosen| chosen == choice)
}

pub fn is_on() -> bool {
    is("low") || is("no-compute")
}

pub fn offered() -> impl Iterator<Item = &'static CStr> {
    [
        vk::NV_MESH_SHADER_NAME,
        vk::NV_COPY_MEMORY_INDIRECT_NAME,
        vk::AMDX_SHADER_ENQUEUE_NAME,
        vk::EXT_FILTER_CUBIC_NAME,
    ]
    .into_iter()
    .filter(|_| is("low"))
}

/// `VK_ADDRESS_COPY_DEVICE_LOCAL_BIT_KHR`.
const DEVICE_LOCAL: u32 = 1;

/// `VkCopyMemoryIndirectInfoKHR`.
#[repr(C)]
struct MemoryCopies(u32, usize, [u32; 2], u32, [u64; 3]);
/// `VkCopyMemoryToImageIndirectInfoKHR`.
#[repr(C)]
struct ImageCopies(u32, usize, u32, u32, [u64; 3], vk::Image, vk::ImageLayout, usize);

type Copier<Info> = unsafe extern "system" fn(vk::CommandBuffer, &Info);

fn range(address: u64, count: u32, stride: u32) -> [u64; 3] {
    [address, (count * stride).into(), stride.into()]
}

hooks! {
    fn vkCreateExecutionGraphPipelinesAMDX(_device: vk::Device, _cache: u64, _count: u32, _infos: usize, _allocator: usize, _out: usize) -> vk::Result {
        vk::Result::PIPELINE_COMPILE_REQUIRED
    }

    fn vkCmdDrawMeshTasksIndirectNV(commands: vk::CommandBuffer, buffer: vk::Buffer, offset: u64, count: u32, stride: u32) {
        assert_eq!((count, stride), (2, 8));
        device().cmd_draw_indirect(commands, buffer, offset, 1, 0)
    }

    fn vkCmdDrawMeshTasksIndirectCountNV(
        commands: vk::CommandBuffer,
        buffer: vk::Buffer,
        offset: u64,
        counts: vk::Buffer,
        at: u64,
        _most: u32,
        _stride: u32,
    ) {
        device().cmd_draw_indirect_count(commands, buffer, offset, counts, at, 1, 16)
    }

    fn vkCmdCopyMemoryIndirectNV(commands: vk::CommandBuffer, address: u64, count: u32, stride: u32) {
        let info = MemoryCopies(1_000_549_002, 0, [DEVICE_LOCAL; 2], count, range(address, count, stride));
        command::<Copier<MemoryCopies>>(c"vkCmdCopyMemoryIndirectKHR")(commands, &info)
    }

    fn vkCmdCopyMemoryToImageIndirectNV(
        commands: vk::CommandBuffer,
        address: u64,
        count: u32,
        stride: u32,
        image: vk::Image,
        layout: vk::ImageLayout,
        layers: usize,
    ) {
        let info = ImageCopies(1_000_549_003, 0, DEVICE_LOCAL, count, range(address, count, stride), image, layout, layers);
        command::<Copier<ImageCopies>>(c"vkCmdCopyMemoryToImageIndirectKHR")(commands, &info)
    }

    fn vkGetPhysicalDeviceProperties(physical: vk::PhysicalDevice, properties: *mut vk::PhysicalDeviceProperties) {
        *properties = instance().get_physical_device_properties(physical);
        (*properties).limits.max_draw_indirect_count = 4;
        (*properties).limits.max_compute_work_group_count = [65535; 3];
        (*properties).limits.max_bound_descriptor_sets = (*properties).limits.max_bound_descriptor_sets.min(7);
    }

    fn vkGetPhysicalDeviceProperties2(physical: vk::PhysicalDevice, all: *mut vk::PhysicalDeviceProperties2) {
        instance().get_physical_device_properties2(physical, &mut *all);
        vkGetPhysicalDeviceProperties(physical, &mut (*all).properties);
        let wanted = Type::PHYSICAL_DEVICE_MESH_SHADER_PROPERTIES_EXT;
        for mesh in find::<vk::PhysicalDeviceMeshShaderPropertiesEXT>((*all).p_next, wanted) {
            ((*mesh).max_task_work_group_total_count, (*mesh).max_mesh_work_group_total_count) = (64, 64);
        }
        let wanted = Type::PHYSICAL_DEVICE_MESH_SHADER_PROPERTIES_NV;
        for mesh in find::<vk::PhysicalDeviceMeshShaderPropertiesNV>((*all).p_next, wanted) {
            (*mesh).max_draw_mesh_tasks_count = 3;
        }
        let wanted = Type::PHYSICAL_DEVICE_RAY_TRACING_PIPELINE_PROPERTIES_KHR;
        for rays in find::<vk::PhysicalDeviceRayTracingPipelinePropertiesKHR>((*all).p_next, wanted) {
            (*rays).max_ray_dispatch_invocation_count = 64;
        }
    }

    fn vkGetPhysicalDeviceProperties2KHR(physical: vk::PhysicalDevice, all: *mut vk::PhysicalDeviceProperties2) {
        vkGetPhysicalDeviceProperties2(physical, all)
    }

    fn vkGetPhysicalDeviceFormatProperties(physical: vk::PhysicalDevice, format: vk::Format, all: *mut vk::FormatProperties) {
        *all = instance().get_physical_device_format_properties(physical, format);
        if is("low") && format == vk::Format::R32_SFLOAT {
            (*all).optimal_tiling_features |= vk::FormatFeatureFlags::SAMPLED_IMAGE_FILTER_CUBIC_EXT;
        }
    }

    fn vkGetPhysicalDeviceImageFormatProperties2(
        physical: vk::PhysicalDevice,
        info: *const vk::PhysicalDeviceImageFormatInfo2,
        all: *mut vk::ImageFormatProperties2,
    ) -> vk::Result {
        let result = (instance().fp_v1_1().get_physical_device_image_format_properties2)(physical, info, all);
        let views = find::<vk::PhysicalDeviceImageViewImageFormatInfoEXT>((*info).p_next.cast_mut(), Type::PHYSICAL_DEVICE_IMAGE_VIEW_IMAGE_FORMAT_INFO_EXT);
        let answers = find::<vk::FilterCubicImageViewImageFormatPropertiesEXT>((*all).p_next, Type::FILTER_CUBIC_IMAGE_VIEW_IMAGE_FORMAT_PROPERTIES_EXT);
        for (view, cubic) in views.zip(answers) {
            (*cubic).filter_cubic = ((*view).image_view_type == vk::ImageViewType::TYPE_2D).into();
            (*cubic).filter_cubic_minmax = vk::FALSE;
        }
        result
    }

    fn vkGetPhysicalDeviceFormatProperties2(physical: vk::PhysicalDevice, format: vk::Format, all: *mut vk::FormatProperties2) {
        instance().get_physical_device_format_properties2(physical, format, &mut *all);
        for wide in find::<vk::FormatProperties3>((*all).p_next, Type::FORMAT_PROPERTIES_3).filter(|_| is("low")) {
            let lacks = match format {
                vk::Format::R8_UNORM => vk::FormatFeatureFlags2::STORAGE_READ_WITHOUT_FORMAT,
                vk::Format::R16_UNORM => vk::FormatFeatureFlags2::STORAGE_WRITE_WITHOUT_FORMAT,
                _ => vk::FormatFeatureFlags2::empty(),
            };
            (*wide).optimal_tiling_features &= !lacks;
            (*wide).buffer_features &= !lacks;
        }
    }

    fn vkGetPhysicalDeviceQueueFamilyProperties(
        physical: vk::PhysicalDevice,
        count: *mut u32,
        families: *mut vk::QueueFamilyProperties,
    ) {
        (instance().fp_v1_0().get_physical_device_queue_family_properties)(physical, count, families);
        if is("no-compute") && !families.is_null() {
            (*families).queue_flags &= !vk::QueueFlags::COMPUTE;
        }
    }
}
