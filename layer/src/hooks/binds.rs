//! The commands that bind pipelines, shaders and descriptor sets, or push.

use std::ffi::c_void;

use crate::command_buffer::CommandBuffer;
use crate::descriptors::descriptor::Run;
use crate::ffi::*;
use crate::record::BindPoint;

pub fn add(hooks: &mut Hooks<CommandBufferLevel>) {
    hooks.before(|cmd, call: &Valid<CmdBindPipeline>| {
        if let Some(point) = BindPoint::of(call.pipeline_bind_point) {
            cmd.recorder.bind_pipeline(
                point,
                call.pipeline,
                cmd.device.pipelines.get(call.pipeline),
            );
        }
    });
    hooks.before(|cmd, call: &Valid<CmdBindShadersEXT>| {
        for (place, &stage) in call.stages().iter().enumerate() {
            // Without shaders, it unbinds the stages.
            let shader = call.shaders().get(place).copied().unwrap_or_default();
            cmd.recorder.bind_shader(stage, shader, cmd.device.shader_program(shader));
        }
    });
    hooks.before(|cmd, call: &Valid<CmdBindDescriptorSets>| {
        let (objects, sets, offsets) =
            (&cmd.device.objects, call.descriptor_sets(), call.dynamic_offsets());
        if let Some(point) = BindPoint::of(call.pipeline_bind_point) {
            cmd.recorder.bind_sets(objects, point, call.layout, call.first_set, sets, offsets);
        }
    });
    hooks.before(|cmd, call: &Valid<CmdBindDescriptorSets2>| {
        let (objects, info) = (&cmd.device.objects, call.bind_descriptor_sets_info());
        let (sets, offsets) = (info.descriptor_sets(), info.dynamic_offsets());
        for point in BindPoint::with(info.stage_flags) {
            cmd.recorder.bind_sets(objects, point, info.layout, info.first_set, sets, offsets);
        }
    });
    hooks.around(push_constants);
    hooks.around(push_constants2);
    hooks.before(|cmd, call: &Valid<CmdPushDescriptorSet>| {
        let runs = call.descriptor_writes().iter().map(Run::of_write);
        push(cmd, BindPoint::of(call.pipeline_bind_point), (call.layout, call.set), runs);
    });
    hooks.before(|cmd, call: &Valid<CmdPushDescriptorSet2>| {
        let info = call.push_descriptor_set_info();
        let runs = info.descriptor_writes().iter().map(Run::of_write);
        push(cmd, BindPoint::with(info.stage_flags), (info.layout, info.set), runs);
    });
    hooks.before(|cmd, call: &Valid<CmdPushDescriptorSetWithTemplate>| {
        // SAFETY: they are of one call.
        unsafe {
            push_template(
                cmd,
                call.descriptor_update_template,
                (call.layout, call.set),
                call.p_data,
            )
        }
    });
    hooks.before(|cmd, call: &Valid<CmdPushDescriptorSetWithTemplate2>| {
        let info = call.push_descriptor_set_with_template_info();
        // SAFETY: they are of one call.
        unsafe {
            push_template(
                cmd,
                info.descriptor_update_template,
                (info.layout, info.set),
                info.p_data,
            )
        }
    });
}

fn push_constants(cmd: &mut CommandBuffer, call: &Call<CmdPushConstants>) {
    let CmdPushConstants { layout, stage_flags, offset, .. } = call.raw();
    let stage_flags = cmd.recorder.push_constants(
        &cmd.device.objects,
        layout,
        stage_flags,
        offset,
        call.values(),
    );
    // SAFETY: those are the stages that the extended layout has there.
    unsafe { call.down_with(cmd, CmdPushConstants { stage_flags, ..call.raw() }) }
}

fn push_constants2(cmd: &mut CommandBuffer, call: &Call<CmdPushConstants2>) {
    let (given, objects) = (call.push_constants_info(), &cmd.device.objects);
    let stages = cmd.recorder.push_constants(
        objects,
        given.layout,
        given.stage_flags,
        given.offset,
        given.values(),
    );
    // SAFETY: as above.
    unsafe {
        call.down_with(
            cmd,
            CmdPushConstants2 { p_push_constants_info: &given.raw().stage_flags(stages) },
        )
    }
}

fn push<'r>(
    cmd: &mut CommandBuffer,
    points: impl IntoIterator<Item = BindPoint>,
    (layout, set): (vk::PipelineLayout, u32),
    runs: impl Iterator<Item = Run<'r>> + Clone,
) {
    let objects = &cmd.device.objects;
    for point in points {
        cmd.recorder.push_descriptors(objects, (point, layout, set), runs.clone(), |id| {
            objects.resources.get(id)
        });
    }
}

/// # Safety
/// `data` is what the template describes.
unsafe fn push_template(
    cmd: &mut CommandBuffer,
    template: vk::DescriptorUpdateTemplate,
    set: (vk::PipelineLayout, u32),
    data: *const c_void,
) {
    if let Some(template) = cmd.device.templates.get(template) {
        // SAFETY: as the caller promises.
        push(cmd, BindPoint::of(template.bind_point), set, unsafe { template.runs(data) });
    }
}
