//! The calls that create and destroy pipelines.

mod creation;
mod description;
mod instrumented;

use ash::vk::{self, Handle};

use self::creation::{create_all, destroy};
use super::lifetime::Allocator;
use super::{live, vertices};
use crate::vulkan::copies::Copies;
use crate::vulkan::slice;

type WideFlags<'a> = vk::PipelineCreateFlags2CreateInfoKHR<'a>;

/// A copy of a create info with the replacement. `$copies` owns what is changed in its chain.
macro_rules! replaced {
    ($info:ident, $new:ident, $copies:ident) => {{
        let mut info = *$info;
        info.layout = $new.layout;
        (info.base_pipeline_handle, info.base_pipeline_index) = $new.base;
        if $new.has_lost_base {
            info.flags &= !vk::PipelineCreateFlags::DERIVATIVE;
            if let Some(wide) = $copies.edit::<WideFlags<'_>>(&mut info.p_next) {
                wide.flags &= !vk::PipelineCreateFlags2KHR::DERIVATIVE;
            }
        }
        info
    }};
    ($info:ident, $new:ident, $copies:ident, with_stages) => {{
        let mut info = replaced!($info, $new, $copies);
        if !$new.stages.is_empty() {
            info.p_stages = $new.stages.as_ptr().cast();
        }
        info
    }};
}

pub unsafe extern "system" fn create_compute_pipelines(
    handle: vk::Device,
    cache: vk::PipelineCache,
    count: u32,
    infos: *const vk::ComputePipelineCreateInfo<'_>,
    allocator: Allocator<'_>,
    out: *mut vk::Pipeline,
) -> vk::Result {
    // SAFETY: a valid call.
    unsafe {
        let (device, infos) = (live::device(handle), slice(infos, count));
        let next = device.driver.next.create_compute_pipelines;
        create_all(&device, infos, (allocator, out), description::compute, |info, new, out| {
            let mut copies = Copies::default();
            let info = vk::ComputePipelineCreateInfo {
                stage: new.stages[0],
                ..replaced!(info, new, copies)
            };
            next(handle, cache, 1, &info, allocator, out)
        })
    }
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
    unsafe {
        let (device, infos) = (live::device(handle), slice(infos, count));
        let next = device.driver.next.create_graphics_pipelines;
        create_all(&device, infos, (allocator, out), description::graphics, |info, new, out| {
            let mut copies = Copies::default();
            let mut changed = replaced!(info, new, copies, with_stages);
            if let Some(libraries) = new.libraries
                && let Some(linked) =
                    copies.edit::<vk::PipelineLibraryCreateInfoKHR<'_>>(&mut changed.p_next)
            {
                linked.p_libraries = libraries.as_ptr();
            }
            let result = next(handle, cache, 1, &changed, allocator, out);
            if result == vk::Result::SUCCESS {
                let own = description::graphics(info);
                vertices::graphics_created(
                    &device,
                    info,
                    (own.parts, own.stages, own.libraries),
                    *out,
                );
            }
            result
        })
    }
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
    let result = unsafe {
        let (device, infos) = (live::device(handle), slice(infos, count));
        let next = device.driver.next.create_ray_pipelines;
        create_all(&device, infos, (allocator, out), description::rays, |info, new, out| {
            let mut copies = Copies::default();
            let mut changed = replaced!(info, new, copies, with_stages);
            let linked =
                new.libraries.map(|own| vk::PipelineLibraryCreateInfoKHR::default().libraries(own));
            if let Some(linked) = &linked {
                changed.p_library_info = std::ptr::from_ref(linked).cast();
            }
            next(handle, Default::default(), cache, 1, &changed, allocator, out)
        })
    };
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
    unsafe {
        let (device, infos) = (live::device(handle), slice(infos, count));
        let next = device.driver.next.create_ray_pipelines_nv;
        create_all(&device, infos, (allocator, out), description::older_rays, |info, new, out| {
            let mut copies = Copies::default();
            next(handle, cache, 1, &replaced!(info, new, copies, with_stages), allocator, out)
        })
    }
}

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
        let twins = program.as_ref().and_then(|program| program.part.twins);
        device.driver.voice.forget(pipeline);
        if let Some(twins) = twins {
            destroy(&device, Handle::from_raw(twins.plain), allocator);
        }
        destroy(&device, pipeline, allocator);
        drop(program);
    }
}
