//! Every draw and dispatch command is checked under its own name, in every kind of pass.

use vksan_tests::ash::{ext, khr};
use vksan_tests::vk::{RenderingFlags, ShaderStageFlags as Stage};
use vksan_tests::*;

use crate::findings::*;
use crate::probe::*;
use crate::stages::MESH_COVER;

/// Runs the twins of `draw`, which must draw one triangle of `pipeline`.
#[track_caller]
fn draws(
    probe: &Probe,
    target: &Target,
    pipeline: &Pipeline,
    finding: Expected,
    draw: impl Fn(vk::CommandBuffer),
) {
    let indices = probe.gpu.buffer(&[0, 1, 2]);
    probe.twins(finding, |c, index| {
        raw!(probe.gpu.cmd_bind_index_buffer(c.handle, indices.handle, 0, vk::IndexType::UINT32));
        probe.paint(c, target, |c| c.bind(pipeline, &[&probe.set]).push(&[index]).raw(&draw))
    });
}

/// Like [`draws`], with the painter in a render pass.
#[track_caller]
fn paints(gpu: &Gpu, command: &'static str, draw: impl Fn(vk::CommandBuffer)) {
    let (probe, target) = (Probe::new(gpu), gpu.target(1, 1));
    draws(&probe, &target, &probe.painter(&target), first(command), draw);
}

fn first(command: &'static str) -> Expected {
    during(command).overrun().says(format!("{command} 1 of"))
}

#[test]
fn dispatches() {
    let gpu = gpu!();
    let (probe, groups) = (Probe::new(&gpu), gpu.buffer(&[1, 1, 1]));
    let pipeline = gpu.describe_compute(probe.layout, &kernel(READER), |info| {
        gpu.compute_from(Default::default(), info.flags(vk::PipelineCreateFlags::DISPATCH_BASE))
    });
    probe.twins(first("vkCmdDispatchIndirect"), |c, index| {
        c.bind(&pipeline, &[&probe.set])
            .push(&[index])
            .raw(|cb| raw!(gpu.cmd_dispatch_indirect(cb, groups.handle, 0)))
    });
    probe.twins(first("vkCmdDispatchBase").says("compute invocation (5, 6, 7)"), |c, index| {
        c.bind(&pipeline, &[&probe.set])
            .push(&[index])
            .raw(|cb| raw!(gpu.cmd_dispatch_base(cb, 5, 6, 7, 1, 1, 1)))
    });
}

#[test]
fn direct_and_indirect_draws() {
    let gpu = gpu!();
    let draw = gpu.buffer(&[3, 1, 0, 0, 0]).handle;
    paints(&gpu, "vkCmdDraw", |cb| raw!(gpu.cmd_draw(cb, 3, 1, 0, 0)));
    paints(&gpu, "vkCmdDrawIndexed", |cb| raw!(gpu.cmd_draw_indexed(cb, 3, 1, 0, 0, 0)));
    paints(&gpu, "vkCmdDrawIndirect", |cb| raw!(gpu.cmd_draw_indirect(cb, draw, 0, 1, 0)));
    paints(&gpu, "vkCmdDrawIndexedIndirect", |cb| {
        raw!(gpu.cmd_draw_indexed_indirect(cb, draw, 0, 1, 0))
    });
}

#[test]
fn draws_with_a_count_by_their_core_and_extension_names() {
    let gpu = gpu!(
        Setup::default()
            .features(&[feature::DRAW_INDIRECT_COUNT])
            .extensions(&[khr::draw_indirect_count::NAME])
    );
    let (draw, api) =
        (gpu.buffer(&[3, 1, 0, 0, 0]).handle, gpu.load(khr::draw_indirect_count::Device::new));
    let (plain, indexed) = ("vkCmdDrawIndirectCount", "vkCmdDrawIndexedIndirectCount");
    paints(&gpu, plain, |cb| raw!(gpu.cmd_draw_indirect_count(cb, draw, 0, draw, 4, 1, 20)));
    paints(&gpu, indexed, |cb| {
        raw!(gpu.cmd_draw_indexed_indirect_count(cb, draw, 0, draw, 4, 1, 20))
    });

    // An alias shares the ids of its core command.
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let painter = probe.painter(&target);
    draws(&probe, &target, &painter, during(plain).overrun(), |cb| {
        raw!(api.cmd_draw_indirect_count(cb, draw, 0, draw, 4, 1, 20))
    });
    draws(&probe, &target, &painter, during(indexed).overrun(), |cb| {
        raw!(api.cmd_draw_indexed_indirect_count(cb, draw, 0, draw, 4, 1, 20))
    });
}

#[test]
fn multi_draws() {
    let gpu = gpu!(MULTI_DRAW);
    let api = gpu.load(ext::multi_draw::Device::new);
    let plain = [3, 3].map(|count| vk::MultiDrawInfoEXT::default().vertex_count(count));
    paints(&gpu, "vkCmdDrawMultiEXT", |cb| {
        raw!((api.fp().cmd_draw_multi_ext)(cb, 2, plain.as_ptr(), 1, 0, 8))
    });
    let indexed = [3, 3].map(|count| vk::MultiDrawIndexedInfoEXT::default().index_count(count));
    paints(&gpu, "vkCmdDrawMultiIndexedEXT", |cb| {
        raw!((api.fp().cmd_draw_multi_indexed_ext)(
            cb,
            2,
            indexed.as_ptr(),
            1,
            0,
            12,
            std::ptr::null()
        ))
    });
}

#[test]
fn a_draw_by_byte_count() {
    let gpu = gpu!(TRANSFORM_FEEDBACK);
    let (api, bytes) = (gpu.load(ext::transform_feedback::Device::new), gpu.buffer(&[12]).handle);
    paints(&gpu, "vkCmdDrawIndirectByteCountEXT", |cb| {
        raw!((api.fp().cmd_draw_indirect_byte_count_ext)(cb, 1, 0, bytes, 0, 0, 4))
    });
}

#[test]
fn mesh_draws() {
    let gpu = gpu!(MESH, DRAW_INDIRECT_COUNT);
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let shaders = [&shader(Stage::MESH_EXT, MESH_COVER), &shader(Stage::FRAGMENT, FRAGMENT_READER)];
    let pipeline = gpu.graphics(probe.layout, &target, &shaders);
    let (api, ones) = (gpu.load(ext::mesh_shader::Device::new), gpu.buffer(&[1, 1, 1]).handle);
    draws(&probe, &target, &pipeline, first("vkCmdDrawMeshTasksEXT"), |cb| {
        raw!(api.cmd_draw_mesh_tasks(cb, 1, 1, 1))
    });
    draws(&probe, &target, &pipeline, first("vkCmdDrawMeshTasksIndirectEXT"), |cb| {
        raw!(api.cmd_draw_mesh_tasks_indirect(cb, ones, 0, 1, 12))
    });
    draws(&probe, &target, &pipeline, first("vkCmdDrawMeshTasksIndirectCountEXT"), |cb| {
        raw!(api.cmd_draw_mesh_tasks_indirect_count(cb, ones, 0, ones, 0, 1, 12))
    });
}

#[test]
fn dynamic_rendering() {
    let gpu = gpu!(DYNAMIC_RENDERING);
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1).dynamic());
    probe.draw_twins(&target, &probe.painter(&target));
}

#[test]
fn secondaries_inside_both_kinds_of_pass() {
    let gpu = gpu!(DYNAMIC_RENDERING);
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    for target in [target, target.dynamic()] {
        let painter = probe.painter(&target);
        probe.twins(DRAW.overrun(), |c, index| {
            let secondary = gpu.secondary(Some(&target), |c| {
                c.bind(&painter, &[&probe.set]).push(&[index]).draw(3)
            });
            c.render_with(&target, RenderingFlags::CONTENTS_SECONDARY_COMMAND_BUFFERS, |c| {
                c.execute(&[&secondary])
            });
            c.barrier().copy_pixels(&target.image, &probe.result)
        });
    }
}

#[test]
fn a_pass_is_suspended_across_three_command_buffers() {
    let gpu = gpu!(DYNAMIC_RENDERING);
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1).dynamic());
    let painter = probe.painter(&target);
    let draw = |index, findings: &[Expected]| {
        let (suspend, resume) = (RenderingFlags::SUSPENDING, RenderingFlags::RESUMING);
        let parts = [suspend, suspend | resume, resume].map(|flags| {
            let c = gpu.commands(vk::CommandBufferLevel::PRIMARY);
            c.begin(Default::default()).bind(&painter, &[&probe.set]).push(&[index]);
            c.render_with(&target, flags, |c| c.draw(3)).end();
            c
        });
        gpu.finish(&[&parts[0], &parts[1], &parts[2], &gpu.record(|c| c)]);
        gpu.expect(findings);
        gpu.pixels(&target.image)
    };
    assert_eq!(draw(3, &[]), [103]);
    assert_eq!(draw(4, &[(); 3].map(|()| DRAW.overrun())), [0]);
}

#[test]
fn a_command_that_a_condition_skips_has_no_finding() {
    let gpu = gpu!(CONDITIONAL_RENDERING);
    let (probe, api) = (Probe::new(&gpu), gpu.load(ext::conditional_rendering::Device::new));
    let condition = gpu.buffer_for(vk::BufferUsageFlags::CONDITIONAL_RENDERING_EXT, &[0]);
    let commands = gpu.record(|c| {
        let info = vk::ConditionalRenderingBeginInfoEXT::default().buffer(condition.handle);
        raw!((api.fp().cmd_begin_conditional_rendering_ext)(c.handle, &info));
        probe.read(c, 4).raw(|cb| raw!((api.fp().cmd_end_conditional_rendering_ext)(cb)))
    });
    for runs in [false, true, false] {
        condition.write(0, &[runs.into()]);
        gpu.finish(&[&commands]);
        gpu.expect(runs.then(|| DISPATCH.overrun()).as_slice());
    }
}

#[test]
fn a_query_counts_only_the_applications_invocations() {
    let gpu = gpu!(PIPELINE_STATISTICS);
    let probe = Probe::new(&gpu);
    let invocations = gpu.compute_invocations();
    probe.twins(DISPATCH.overrun(), |c, index| c.counting(invocations, |c| probe.read(c, index)));
    assert_eq!(invocations.count(), 1);
}
