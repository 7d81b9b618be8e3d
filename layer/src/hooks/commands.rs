//! Command buffers, and the commands that bind and push.

use std::ffi::c_void;
use std::sync::Arc;

use ash::vk;
use parking_lot::Mutex;

use super::live::{self, COMMAND_BUFFERS, CommandBuffer, command_buffer};
use crate::command::{BindPoint, Recorder, Recording};
use crate::descriptor::Run;
use crate::device::Device;
use crate::vulkan::{newer, slice};

pub unsafe extern "system" fn allocate_command_buffers(
    handle: vk::Device,
    info: *const vk::CommandBufferAllocateInfo<'_>,
    out: *mut vk::CommandBuffer,
) -> vk::Result {
    // SAFETY: a valid call. The handles are read only if they were written.
    unsafe {
        let device = live::device(handle);
        let result = (device.driver.next.allocate_command_buffers)(handle, info, out);
        if result == vk::Result::SUCCESS {
            let buffers = slice(out, (*info).command_buffer_count);
            for &buffer in buffers {
                let recorder = Mutex::new(Recorder::new(&device.storage, buffer));
                COMMAND_BUFFERS
                    .insert(buffer, Arc::new(CommandBuffer { device: device.clone(), recorder }));
            }
            device.command_pools.add((*info).command_pool, buffers);
        }
        result
    }
}

/// Returns their state, which must outlive the driver's.
fn forget_buffers(
    device: &Device,
    buffers: impl Iterator<Item = vk::CommandBuffer>,
) -> Vec<Arc<CommandBuffer>> {
    device.poll();
    buffers
        .inspect(|&buffer| drop(device.driver.voice.forget(buffer)))
        .filter_map(|buffer| COMMAND_BUFFERS.remove(buffer))
        .collect()
}

pub unsafe extern "system" fn free_command_buffers(
    handle: vk::Device,
    pool: vk::CommandPool,
    count: u32,
    buffers: *const vk::CommandBuffer,
) {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        device.command_pools.remove(pool, slice(buffers, count));
        let _state = forget_buffers(&device, slice(buffers, count).iter().copied());
        (device.driver.next.free_command_buffers)(handle, pool, count, buffers);
    }
}

pub unsafe extern "system" fn destroy_command_pool(
    handle: vk::Device,
    pool: vk::CommandPool,
    allocator: *const vk::AllocationCallbacks<'_>,
) {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        let _state = forget_buffers(&device, device.command_pools.take(pool));
        (device.driver.next.destroy_command_pool)(handle, pool, allocator);
    }
}

pub unsafe extern "system" fn begin_commands(
    commands: vk::CommandBuffer,
    info: *const vk::CommandBufferBeginInfo<'_>,
) -> vk::Result {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    let (result, flags) =
        unsafe { ((own.device.driver.next.begin_commands)(commands, info), (*info).flags) };
    own.recorder.lock().begin(flags.contains(vk::CommandBufferUsageFlags::SIMULTANEOUS_USE));
    result
}

pub unsafe extern "system" fn end_commands(commands: vk::CommandBuffer) -> vk::Result {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    let result = unsafe { (own.device.driver.next.end_commands)(commands) };
    own.recorder.lock().end();
    result
}

/// The last recording of a command buffer.
pub fn recording_of(commands: vk::CommandBuffer) -> Option<Arc<Recording>> {
    COMMAND_BUFFERS.get(commands)?.recorder.lock().finished().cloned()
}

pub unsafe extern "system" fn execute_commands(
    commands: vk::CommandBuffer,
    count: u32,
    secondaries: *const vk::CommandBuffer,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        (own.device.driver.next.execute_commands)(commands, count, secondaries);
        let others = slice(secondaries, count).iter().filter(|&&secondary| secondary != commands);
        own.recorder.lock().execute(others.filter_map(|&secondary| recording_of(secondary)));
    }
}

pub unsafe extern "system" fn execute_generated(
    commands: vk::CommandBuffer,
    is_preprocessed: vk::Bool32,
    info: *const newer::GeneratedCommandsInfo,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        BindPoint::with((*info).shader_stages)
            .for_each(|point| own.recorder.lock().act(point, c"vkCmdExecuteGeneratedCommandsEXT"));
        (own.device.driver.next.execute_generated)(commands, is_preprocessed, info);
    }
}

pub unsafe extern "system" fn execute_generated_nv(
    commands: vk::CommandBuffer,
    is_preprocessed: vk::Bool32,
    info: *const vk::GeneratedCommandsInfoNV<'_>,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        BindPoint::of((*info).pipeline_bind_point)
            .inspect(|&point| own.recorder.lock().act(point, c"vkCmdExecuteGeneratedCommandsNV"));
        (own.device.driver.next.execute_generated_nv)(commands, is_preprocessed, info);
    }
}

pub unsafe extern "system" fn bind_pipeline(
    commands: vk::CommandBuffer,
    point: vk::PipelineBindPoint,
    pipeline: vk::Pipeline,
) {
    let own = command_buffer(commands);
    BindPoint::of(point).inspect(|&point| {
        own.recorder.lock().bind_pipeline(point, own.device.pipelines.get(pipeline))
    });
    // SAFETY: a valid call.
    unsafe { (own.device.driver.next.bind_pipeline)(commands, point, pipeline) }
}

pub unsafe extern "system" fn bind_shaders(
    commands: vk::CommandBuffer,
    count: u32,
    stages: *const vk::ShaderStageFlags,
    shaders: *const vk::ShaderEXT,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call; without shaders, it unbinds the stages.
    unsafe {
        for (index, &stage) in slice(stages, count).iter().enumerate() {
            let program = slice(shaders, count).get(index).and_then(|&shader| {
                own.device.shader_objects.with(shader, |object| object.program.clone())?
            });
            own.recorder.lock().bind_shader(stage, program);
        }
        (own.device.driver.next.bind_shaders)(commands, count, stages, shaders);
    }
}

pub unsafe extern "system" fn bind_sets(
    commands: vk::CommandBuffer,
    point: vk::PipelineBindPoint,
    layout: vk::PipelineLayout,
    first: u32,
    count: u32,
    sets: *const vk::DescriptorSet,
    offset_count: u32,
    offsets: *const u32,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        if let Some(point) = BindPoint::of(point) {
            own.recorder.lock().bind_sets(
                &own.device.objects,
                point,
                layout,
                first,
                slice(sets, count),
                slice(offsets, offset_count),
            );
        }
        (own.device.driver.next.bind_sets)(
            commands,
            point,
            layout,
            first,
            count,
            sets,
            offset_count,
            offsets,
        );
    }
}

pub unsafe extern "system" fn bind_sets2(
    commands: vk::CommandBuffer,
    info: *const vk::BindDescriptorSetsInfoKHR<'_>,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        let info = &*info;
        let (sets, offsets) = (
            slice(info.p_descriptor_sets, info.descriptor_set_count),
            slice(info.p_dynamic_offsets, info.dynamic_offset_count),
        );
        for point in BindPoint::with(info.stage_flags) {
            own.recorder.lock().bind_sets(
                &own.device.objects,
                point,
                info.layout,
                info.first_set,
                sets,
                offsets,
            );
        }
        (own.device.driver.next.bind_sets2)(commands, info);
    }
}

pub unsafe extern "system" fn push_constants(
    commands: vk::CommandBuffer,
    layout: vk::PipelineLayout,
    stages: vk::ShaderStageFlags,
    offset: u32,
    size: u32,
    values: *const c_void,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        let stages = own.recorder.lock().push_constants(
            &own.device.objects,
            layout,
            stages,
            offset,
            slice(values.cast(), size),
        );
        (own.device.driver.next.push_constants)(commands, layout, stages, offset, size, values);
    }
}

pub unsafe extern "system" fn push_constants2(
    commands: vk::CommandBuffer,
    info: *const vk::PushConstantsInfoKHR<'_>,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        let mut info = *info;
        let values = slice(info.p_values.cast(), info.size);
        info.stage_flags = own.recorder.lock().push_constants(
            &own.device.objects,
            info.layout,
            info.stage_flags,
            info.offset,
            values,
        );
        (own.device.driver.next.push_constants2)(commands, &info);
    }
}

unsafe fn note_writes(
    own: &CommandBuffer,
    points: impl IntoIterator<Item = BindPoint>,
    layout: vk::PipelineLayout,
    set: u32,
    writes: &[vk::WriteDescriptorSet<'_>],
) {
    for point in points {
        // SAFETY: the writes are valid.
        let runs = writes.iter().map(|write| unsafe { Run::of_write(write) });
        own.recorder.lock().push_descriptors(&own.device.objects, point, layout, set, runs);
    }
}

unsafe fn note_template(
    own: &CommandBuffer,
    template: vk::DescriptorUpdateTemplate,
    layout: vk::PipelineLayout,
    set: u32,
    data: *const c_void,
) {
    if let Some(template) = own.device.templates.get(template)
        && let Some(point) = BindPoint::of(template.bind_point)
    {
        // SAFETY: the data is what the template describes.
        own.recorder.lock().push_descriptors(&own.device.objects, point, layout, set, unsafe {
            template.runs(data)
        });
    }
}

pub unsafe extern "system" fn push_set(
    commands: vk::CommandBuffer,
    point: vk::PipelineBindPoint,
    layout: vk::PipelineLayout,
    set: u32,
    count: u32,
    writes: *const vk::WriteDescriptorSet<'_>,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        note_writes(&own, BindPoint::of(point), layout, set, slice(writes, count));
        (own.device.driver.next.push_set)(commands, point, layout, set, count, writes);
    }
}

pub unsafe extern "system" fn push_set2(
    commands: vk::CommandBuffer,
    info: *const vk::PushDescriptorSetInfoKHR<'_>,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        let info = &*info;
        note_writes(
            &own,
            BindPoint::with(info.stage_flags),
            info.layout,
            info.set,
            slice(info.p_descriptor_writes, info.descriptor_write_count),
        );
        (own.device.driver.next.push_set2)(commands, info);
    }
}

pub unsafe extern "system" fn push_with_template(
    commands: vk::CommandBuffer,
    template: vk::DescriptorUpdateTemplate,
    layout: vk::PipelineLayout,
    set: u32,
    data: *const c_void,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        note_template(&own, template, layout, set, data);
        (own.device.driver.next.push_with_template)(commands, template, layout, set, data);
    }
}

pub unsafe extern "system" fn push_with_template2(
    commands: vk::CommandBuffer,
    info: *const vk::PushDescriptorSetWithTemplateInfoKHR<'_>,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        let info = &*info;
        note_template(&own, info.descriptor_update_template, info.layout, info.set, info.p_data);
        (own.device.driver.next.push_with_template2)(commands, info);
    }
}
