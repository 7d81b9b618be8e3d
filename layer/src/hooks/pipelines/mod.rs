//! The calls that create and destroy pipelines and their shader modules.

mod creation;
pub mod description;
mod instrumented;
mod kinds;
mod sources;

use self::creation::create_all;
use super::stages;
use crate::descriptors::set_layout::hash_of;
use crate::device::Device;
use crate::ffi::vk::Handle;
use crate::ffi::*;
use crate::shaders::shader::Code;

pub fn add(hooks: &mut Hooks<DeviceLevel>) {
    macro_rules! create {
        ($($command:ident)+) => {$(
            hooks.around(|device, call: &Call<$command>| {
                let (result, all) = create_all(device, call.create_infos(), (call.pipeline_cache, call.p_allocator));
                // SAFETY: there is one for each of the call's outputs.
                unsafe { call.p_pipelines.copy_from_nonoverlapping(all.as_ptr(), all.len()) };
                result
            });
        )+};
    }
    create! { CreateComputePipelines CreateGraphicsPipelines CreateRayTracingPipelinesKHR CreateRayTracingPipelinesNV }
    // The work is never deferred, which Vulkan allows, so nothing has to outlive the call.
    hooks.around(|device, call: &Call<CreateRayTracingPipelinesKHR>| match call.down(device) {
        vk::Result::SUCCESS if !call.deferred_operation.is_null() => {
            vk::Result::OPERATION_NOT_DEFERRED_KHR
        }
        result => result,
    });
    hooks.before(|device, _: &Valid<CreateExecutionGraphPipelinesAMDX>| {
        stages::unchecked(device, "they are nodes of a work graph")
    });
    hooks.before(|device, _: &Valid<CreateDataGraphPipelinesARM>| {
        stages::unchecked(device, "they are data graphs")
    });
    hooks.instead(|device, call: &Call<DestroyPipeline>| {
        if device.kept.remove(call.pipeline.into()).is_none() {
            call.down(device);
        }
    });
    hooks.before(forget_pipeline);
    hooks.after(distinguish_global_key);
    hooks.around(strip_module);
    // A module is instrumented when a pipeline takes it.
    hooks.after(|device, call: &Done<CreateShaderModule>| {
        let info = call.create_info();
        device.modules.insert(
            call.shader_module(),
            Code::new(info.code().into(), stages::is_marked(info.chain())),
        );
    });
    hooks.before(|device, call: &Valid<DestroyShaderModule>| {
        device.modules.remove(call.shader_module);
        device.driver.debug.forget(call.shader_module);
    });
}

/// Programs that print often leave the extension for that to the layer, and the device may lack it.
fn strip_module(device: &Device, call: &Call<CreateShaderModule>) -> vk::Result {
    let (given, is_needed) = (call.create_info(), !device.driver.capabilities.non_semantic_info);
    let stripped = is_needed.then(|| Code::new(given.code().into(), false).without_non_semantic());
    let Some(words) = stripped.flatten() else { return call.down(device) };
    let info = given.raw().code(&words);
    // SAFETY: the module means the same without those instructions.
    unsafe {
        call.down_with(
            device,
            CreateShaderModule { p_create_info: (&raw const info).cast(), ..call.raw() },
        )
    }
}

fn forget_pipeline(device: &Device, call: &Valid<DestroyPipeline>) {
    device.poll();
    device.driver.debug.forget(call.pipeline);
    let program = device.pipelines.remove(call.pipeline);
    if let Some(unchecked_handle) =
        program.as_ref().and_then(|program| program.object.fallback.unchecked_handle)
    {
        let is_kept = device.kept.has(call.pipeline.into());
        let allocator = if is_kept { std::ptr::null() } else { call.p_allocator };
        // SAFETY: it was made with the callbacks that the pipeline was, and is used only where that is.
        unsafe {
            device.driver.next.destroy_pipeline(
                call.device,
                Handle::from_raw(unchecked_handle),
                allocator,
            )
        };
    }
}

/// A pipeline binary is compiled for its layout, which the layer extends. So one that was stored with
/// the layer does not fit without it, nor the other way round, and the global key must say so.
fn distinguish_global_key(device: &Device, call: &Done<GetPipelineKeyKHR>) {
    if call.pipeline_create_info().is_none() {
        let extension = (
            env!("CARGO_PKG_VERSION"),
            device.driver.reserved_set,
            device.driver.reserved_bindings(),
        );
        // SAFETY: it is the call's output, and has been written.
        let key = unsafe { &mut *call.p_pipeline_key };
        let bytes = key.key.iter_mut().take(key.key_size as usize);
        bytes.zip(hash_of(extension).to_le_bytes()).for_each(|(byte, mask)| *byte ^= mask);
    }
}
