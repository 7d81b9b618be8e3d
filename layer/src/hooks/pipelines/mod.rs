//! The calls that create and destroy pipelines.

mod creation;
mod description;
mod instrumented;
mod kinds;
mod sources;

use ash::vk::{self, Handle};

use self::creation::create_all;
use super::lifetime::Allocator;
use super::live;
use crate::vulkan::slice;

pub unsafe extern "system" fn create_compute_pipelines(
    handle: vk::Device,
    cache: vk::PipelineCache,
    count: u32,
    infos: *const vk::ComputePipelineCreateInfo<'_>,
    allocator: Allocator<'_>,
    out: *mut vk::Pipeline,
) -> vk::Result {
    // SAFETY: a valid call.
    unsafe { create_all(&live::device(handle), slice(infos, count), (cache, allocator), out) }
}

pub unsafe extern "system" fn create_graphics_pipelines(
    handle: vk::Device,
    cache: vk::PipelineCache,
    count: u32,
    infos: *const vk::GraphicsPipelineCreateInfo<'_>,
    allocator: Allocator<'_>,
    out: *mut vk::Pipeline,
) -> vk::Result {
    // SAFETY: a valid call.
    unsafe { create_all(&live::device(handle), slice(infos, count), (cache, allocator), out) }
}

/// The work is never deferred, which Vulkan allows, so nothing has to outlive this call.
pub unsafe extern "system" fn create_ray_pipelines(
    handle: vk::Device,
    deferred: vk::DeferredOperationKHR,
    cache: vk::PipelineCache,
    count: u32,
    infos: *const vk::RayTracingPipelineCreateInfoKHR<'_>,
    allocator: Allocator<'_>,
    out: *mut vk::Pipeline,
) -> vk::Result {
    // SAFETY: a valid call.
    let result =
        unsafe { create_all(&live::device(handle), slice(infos, count), (cache, allocator), out) };
    match result {
        vk::Result::SUCCESS if !deferred.is_null() => vk::Result::OPERATION_NOT_DEFERRED_KHR,
        result => result,
    }
}

pub unsafe extern "system" fn create_ray_pipelines_nv(
    handle: vk::Device,
    cache: vk::PipelineCache,
    count: u32,
    infos: *const vk::RayTracingPipelineCreateInfoNV<'_>,
    allocator: Allocator<'_>,
    out: *mut vk::Pipeline,
) -> vk::Result {
    // SAFETY: a valid call.
    unsafe { create_all(&live::device(handle), slice(infos, count), (cache, allocator), out) }
}

/// Defines the hook for a kind of pipeline that vksan does not check.
macro_rules! unchecked {
    ($hook:ident($($argument:ident: $ty:ty),+), $why:literal) => {
        pub unsafe extern "system" fn $hook(handle: vk::Device, $($argument: $ty),+) -> vk::Result {
            // SAFETY: a valid call is passed on.
            unsafe {
                let device = live::device(handle);
                super::stages::unchecked(&device, $why);
                (device.driver.next.$hook)(handle, $($argument),+)
            }
        }
    };
}

unchecked!(
    create_execution_graphs(cache: u64, count: u32, infos: usize, allocator: usize, out: usize),
    "they are nodes of a work graph"
);
unchecked!(
    create_data_graphs(deferred: u64, cache: u64, count: u32, infos: usize, allocator: usize, out: usize),
    "they are data graphs"
);

pub unsafe extern "system" fn destroy_pipeline(
    handle: vk::Device,
    pipeline: vk::Pipeline,
    allocator: Allocator<'_>,
) {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        device.poll();
        let program = device.pipelines.remove(pipeline);
        device.graphics.remove(pipeline);
        device.driver.voice.forget(pipeline);
        let kept = device.kept.remove(pipeline.into());
        let allocator = if kept.is_some() { std::ptr::null() } else { allocator };
        let twin =
            program.as_ref().and_then(|program| program.object.part.twin).map(Handle::from_raw);
        for pipeline in twin.into_iter().chain(kept.is_none().then_some(pipeline)) {
            (device.driver.next.destroy_pipeline)(handle, pipeline, allocator);
        }
    }
}
