//! The commands that bind and push.

use std::ffi::c_void;

use ash::vk::{self, Handle};

use super::live::{CommandBuffer, command_buffer};
use crate::command::{BindPoint, Compute};
use crate::descriptors::descriptor::Run;
use crate::vulkan::slice;

pub unsafe extern "system" fn bind_pipeline(
    commands: vk::CommandBuffer,
    point: vk::PipelineBindPoint,
    pipeline: vk::Pipeline,
) {
    let own = command_buffer(commands);
    if let Some(known) = BindPoint::of(point) {
        let mut recorder = own.recorder.lock();
        recorder.bind_pipeline(known, own.device.pipelines.get(pipeline));
        match point {
            vk::PipelineBindPoint::COMPUTE => recorder.around.compute = Compute::Pipeline(pipeline),
            vk::PipelineBindPoint::GRAPHICS => {
                recorder.draws.bind_pipeline(own.device.graphics.get(pipeline))
            }
            _ => {}
        }
    }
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
                own.device.shader_objects.with(shader, |object| object.program.clone())
            });
            let shader = slice(shaders, count).get(index).copied().unwrap_or_default();
            let mut recorder = own.recorder.lock();
            recorder.bind_shader(stage, program);
            match stage {
                vk::ShaderStageFlags::COMPUTE => recorder.around.compute = Compute::Shader(shader),
                _ => recorder.draws.bind_shader(stage, shader != vk::ShaderEXT::null()),
            }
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
    if let Some(template) = own.device.templates.get(template.as_raw())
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

/// `places` has the buffer and the offset of each set, or `None` for embedded samplers.
fn note_buffers(
    own: &CommandBuffer,
    points: impl IntoIterator<Item = BindPoint>,
    layout: vk::PipelineLayout,
    first: u32,
    places: impl Iterator<Item = Option<(u32, u64)>> + Clone,
) {
    for point in points {
        own.recorder.lock().bind_descriptor_buffers(
            &own.device.objects,
            point,
            layout,
            (first..).zip(places.clone()),
        );
    }
}

unsafe fn places(
    count: u32,
    buffers: *const u32,
    offsets: *const u64,
) -> impl Iterator<Item = Option<(u32, u64)>> + Clone {
    // SAFETY: both arrays have `count` elements.
    unsafe {
        slice(buffers, count).iter().copied().zip(slice(offsets, count).iter().copied()).map(Some)
    }
}

pub unsafe extern "system" fn set_offsets(
    commands: vk::CommandBuffer,
    point: vk::PipelineBindPoint,
    layout: vk::PipelineLayout,
    first: u32,
    count: u32,
    buffers: *const u32,
    offsets: *const u64,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        note_buffers(&own, BindPoint::of(point), layout, first, places(count, buffers, offsets));
        (own.device.driver.next.set_offsets)(
            commands, point, layout, first, count, buffers, offsets,
        );
    }
}

pub unsafe extern "system" fn set_offsets2(
    commands: vk::CommandBuffer,
    info: *const vk::SetDescriptorBufferOffsetsInfoEXT<'_>,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        let info = &*info;
        note_buffers(
            &own,
            BindPoint::with(info.stage_flags),
            info.layout,
            info.first_set,
            places(info.set_count, info.p_buffer_indices, info.p_offsets),
        );
        (own.device.driver.next.set_offsets2)(commands, info);
    }
}

pub unsafe extern "system" fn embed_samplers(
    commands: vk::CommandBuffer,
    point: vk::PipelineBindPoint,
    layout: vk::PipelineLayout,
    set: u32,
) {
    let own = command_buffer(commands);
    note_buffers(&own, BindPoint::of(point), layout, set, std::iter::once(None));
    // SAFETY: a valid call.
    unsafe { (own.device.driver.next.embed_samplers)(commands, point, layout, set) }
}

pub unsafe extern "system" fn embed_samplers2(
    commands: vk::CommandBuffer,
    info: *const vk::BindDescriptorBufferEmbeddedSamplersInfoEXT<'_>,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        note_buffers(
            &own,
            BindPoint::with((*info).stage_flags),
            (*info).layout,
            (*info).set,
            std::iter::once(None),
        );
        (own.device.driver.next.embed_samplers2)(commands, info);
    }
}
