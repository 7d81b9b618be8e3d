//! The layer's work goes only where Vulkan allows it, sees what was written just before, and leaves no trace.

use std::ffi::CStr;

use vksan_tests::ash::ext;
use vksan_tests::vk::{
    CommandBufferLevel as Level, CommandBufferUsageFlags as Usage, RenderingFlags as Rendering,
    ShaderStageFlags as Stage,
};
use vksan_tests::*;

use super::draws::{Row, covering, draw, not_zero};
use super::{Counter, copies, dispatch};

pub const IN_SECONDARIES: Rendering = Rendering::CONTENTS_SECONDARY_COMMAND_BUFFERS;
const TOO_MANY: [u32; 3] = [u32::MAX, 1, 1];

fn too_many() -> Expected {
    error("VUID-VkDispatchIndirectCommand-x-00417")
}

pub fn unchecked(why: &str) -> Expected {
    warning("VKSAN-unchecked").says(why)
}

/// Has the device write `words` to `buffer`.
pub fn write<'c, 'g>(c: &'c Commands<'g>, buffer: &Buffer, words: &[u32]) -> &'c Commands<'g> {
    let bytes = Vec::from_iter(words.iter().flat_map(|word| word.to_ne_bytes()));
    c.barrier().raw(|cb| raw!(c.gpu.cmd_update_buffer(cb, buffer.handle, 0, &bytes))).barrier()
}

pub fn dynamic_row(gpu: &Gpu) -> Row<'_> {
    Row::with(gpu, gpu.target(8, 1).dynamic(), |info| gpu.graphics_from(info))
}

pub fn primary<'g>(
    gpu: &'g Gpu,
    body: impl for<'c> FnOnce(&'c Commands<'g>) -> &'c Commands<'g>,
) -> Commands<'g> {
    let commands = gpu.commands(Level::PRIMARY);
    body(commands.begin(Usage::SIMULTANEOUS_USE)).end();
    commands
}

#[test]
fn parameters_that_the_same_command_buffer_writes_and_writes_again() {
    let gpu = gpu!();
    let (counter, row, parameters) =
        (Counter::new(&gpu), Row::new(&gpu), gpu.buffer(&[0, 1, 1, 0]));
    // The dispatch counts its workgroups into the parameters of the next.
    let feeder = gpu.set(&counter.set.layout, &[parameters.whole()]);
    gpu.run(|c| {
        c.bind(&counter.pipeline, &[&feeder]).push(&[0]).dispatch(5).barrier();
        dispatch(counter.bind(c, 0), &parameters, 0);
        dispatch(write(c, &parameters, &TOO_MANY), &parameters, 0);
        c.bind(&row.pipeline, &[]).each([(1, 1), (2, 0)], |c, (pixel, first)| {
            write(c, &parameters, &covering(pixel, first));
            c.render(&row.target, |c| draw(c, &parameters, 0))
        });
        write(c, &parameters, &[9; 4])
    });
    gpu.expect(&[too_many().says("Indirect 3 of"), not_zero().says("Indirect 4 of")]);
    assert_eq!((counter.take(), row.covered()), (vec![5, 0], vec![2]));
}

#[test]
fn the_pipeline_sets_and_constants_outlast_the_layers_work() {
    let gpu = gpu!();
    let (counter, row, groups) = (Counter::new(&gpu), Row::new(&gpu), gpu.buffer(&[2, 1, 1]));
    let draws = gpu.buffer(&covering(3, 0));
    gpu.run(|c| {
        dispatch(counter.bind(c, 1), &groups, 0).dispatch(10).barrier();
        c.bind(&row.pipeline, &[]).render(&row.target, |c| draw(c, &draws, 0)).dispatch(100)
    });
    assert_eq!((counter.take(), row.covered()), (vec![0, 112], vec![3]));
}

#[test]
fn a_shader_object_and_pushed_descriptors_outlast_it_too() {
    let gpu = gpu!(SHADER_OBJECTS, PUSH_DESCRIPTORS);
    let (api, counts) = (gpu.load(ext::shader_object::Device::new), gpu.zeros(2));
    let (set_layout, code) =
        (gpu.push_set_layout(&[storage(0)]), Shader::compute(super::COUNTER).bytes());
    let (sets, ranges) = ([set_layout.handle], [Layout::PUSH_CONSTANTS]);
    let info = vk::ShaderCreateInfoEXT::default().stage(Stage::COMPUTE).name(c"main").code(&code);
    let info = info.code_type(vk::ShaderCodeTypeEXT::SPIRV).set_layouts(&sets);
    let shader = raw!(api.create_shaders(&[info.push_constant_ranges(&ranges)], None)).unwrap();
    gpu.own(Ok(shader[0]));
    let groups = gpu.buffer([[2, 1, 1], TOO_MANY].as_flattened());
    gpu.run(|c| {
        raw!(api.cmd_bind_shaders(c.handle, &[Stage::COMPUTE], &shader));
        c.through(vk::PipelineBindPoint::COMPUTE, gpu.layout(&[&set_layout])).push(&[1]);
        c.push_descriptors(0, &set_layout, 0, &[counts.whole()]);
        dispatch(dispatch(c, &groups, 0), &groups, 12).dispatch(10)
    });
    gpu.expect(&[too_many()]);
    assert_eq!(counts.words(), [0, 12]);
}

#[test]
fn a_query_never_counts_the_layers_invocations() {
    let gpu = gpu!(PIPELINE_STATISTICS);
    let (counter, row) = (Counter::new(&gpu), Row::new(&gpu));
    let (groups, draws) = (gpu.buffer(&[3, 1, 1]), gpu.zeros(4));
    let count = |statistic, first| {
        let statistic = gpu.statistic(statistic);
        draws.write(0, &covering(0, first));
        gpu.run(|c| {
            c.counting(statistic, |c| {
                dispatch(counter.bind(c, 0), &groups, 0);
                c.bind(&row.pipeline, &[]).render(&row.target, |c| draw(c, &draws, 0))
            });
            dispatch(c, &gpu.buffer(&TOO_MANY), 0)
        });
        statistic.count()
    };
    assert_eq!(count(vk::QueryPipelineStatisticFlags::COMPUTE_SHADER_INVOCATIONS, 0), 3);
    let why = "a query is counting compute invocations";
    gpu.expect(&[unchecked(why).says("vkCmdDispatchIndirect"), unchecked(why), too_many()]);
    assert_eq!(count(vk::QueryPipelineStatisticFlags::INPUT_ASSEMBLY_VERTICES, 1), 0);
    gpu.expect(&[not_zero(), too_many()]);
}

#[test]
fn a_condition_skips_the_checks_of_just_the_commands_that_it_skips() {
    let gpu = gpu!(copies::setup().features(&[feature::CONDITIONAL_RENDERING]));
    let (counter, row) = (Counter::new(&gpu), Row::new(&gpu));
    let api = gpu.load(ext::conditional_rendering::Device::new);
    let condition = gpu.buffer_for(vk::BufferUsageFlags::CONDITIONAL_RENDERING_EXT, &[0, 0]);
    let when = |c: &Commands, is_inverted, body: &dyn Fn()| {
        let info = vk::ConditionalRenderingBeginInfoEXT::default().buffer(condition.handle);
        let info = info.offset(4).flags(vk::ConditionalRenderingFlagsEXT::from_raw(is_inverted));
        raw!((api.fp().cmd_begin_conditional_rendering_ext)(c.handle, &info));
        body();
        raw!((api.fp().cmd_end_conditional_rendering_ext)(c.handle));
    };
    let (groups, words) = (gpu.buffer(&TOO_MANY), gpu.buffer(&[7, 0]));
    let draws = gpu.buffer([covering(0, 1), covering(1, 0), covering(2, 0)].as_flattened());
    let commands = gpu.record(|c| {
        counter.bind(c, 0).bind(&row.pipeline, &[]);
        when(c, 0, &|| {
            // No condition applies to a copy.
            copies::copy(c, &[[gpu.address(&words), gpu.address(&words) + 4, 4]]);
            dispatch(c, &groups, 0).dispatch(1).render(&row.target, |c| draw(c, &draws, 0));
        });
        c.barrier().render(&row.target, |c| {
            when(c, 1, &|| _ = draw(draw(c, &draws, 0), &draws, 16));
            draw(c, &draws, 32)
        })
    });
    gpu.finish(&[&commands]);
    gpu.expect(&[not_zero().says("Indirect 4 of")]);
    assert_eq!(
        (words.words(), counter.take(), row.covered()),
        (vec![7, 7], vec![0, 0], vec![1, 2])
    );
    condition.write(1, &[1]);
    gpu.finish(&[&commands]);
    gpu.expect(&[too_many(), not_zero().says("Indirect 3 of")]);
    assert_eq!((counter.take(), row.covered()), (vec![1, 0], vec![2]));
}

#[test]
fn transform_feedback_captures_just_the_applications_vertices() {
    let gpu = gpu!(TRANSFORM_FEEDBACK);
    let (target, api) = (gpu.target(1, 1), gpu.load(ext::transform_feedback::Device::new));
    let source = "layout(location = 0, xfb_buffer = 0, xfb_offset = 0) out int number;
        void main() { number = gl_VertexIndex; gl_Position = vec4(0); }";
    let pipeline = gpu.graphics(gpu.layout(&[]), &target, &[&Shader::glsl(Stage::VERTEX, source)]);
    let captured = gpu.buffer_for(vk::BufferUsageFlags::TRANSFORM_FEEDBACK_BUFFER_EXT, &[0; 7]);
    let draws = gpu.buffer([covering(1, 0), covering(2, 1), covering(3, 0)].as_flattened());
    gpu.run(|c| {
        let (api, cb, none) = (api.fp(), c.handle, std::ptr::null());
        raw!((api.cmd_bind_transform_feedback_buffers_ext)(cb, 0, 1, &captured.handle, &0, none));
        c.bind(&pipeline, &[]).render(&target, |c| {
            raw!((api.cmd_begin_transform_feedback_ext)(cb, 0, 0, std::ptr::null(), none));
            c.each([0, 16, 32], |c, offset| draw(c, &draws, offset));
            c.raw(|cb| raw!((api.cmd_end_transform_feedback_ext)(cb, 0, 0, std::ptr::null(), none)))
        })
    });
    gpu.expect(&[not_zero()]);
    assert_eq!(captured.words(), [3, 4, 5, 9, 10, 11, 0]);
}

#[test]
fn secondaries_in_both_kinds_of_pass_are_judged_anew_for_each_primary() {
    let gpu = gpu!(DYNAMIC_RENDERING);
    let draws = gpu.zeros(4);
    for row in [Row::new(&gpu), dynamic_row(&gpu)] {
        let inner =
            gpu.secondary(Some(&row.target), |c| draw(c.bind(&row.pipeline, &[]), &draws, 0));
        for (pixel, first) in [(1, 0), (2, 1), (3, 0)] {
            gpu.run(|c| {
                write(c, &draws, &covering(pixel, first));
                c.render_with(&row.target, IN_SECONDARIES, |c| c.execute(&[&inner, &inner]))
            });
            gpu.expect((first != 0).then(|| not_zero().says("run from")).as_slice());
            assert_eq!(row.covered(), Vec::from_iter((first == 0).then_some(pixel as usize)));
        }
    }
}

#[test]
fn a_pass_that_is_suspended_across_command_buffers_whichever_follow() {
    let gpu = gpu!(DYNAMIC_RENDERING, TIMELINE);
    let (row, draws) = (dynamic_row(&gpu), gpu.zeros(16));
    let part = |c: &Commands, flags, at: u64| {
        c.bind(&row.pipeline, &[]).render_with(&row.target, flags, |c| draw(c, &draws, 16 * at));
    };
    let (suspend, resume) = (Rendering::SUSPENDING, Rendering::RESUMING);
    let words = [covering(0, 0), covering(1, 1), covering(2, 0), covering(3, 0)];
    let start =
        primary(&gpu, |c| write(c, &draws, words.as_flattened()).raw(|_| part(c, suspend, 0)));
    let [middle, end, other_end] = [(suspend | resume, 1), (resume, 2), (resume, 3)]
        .map(|(flags, at)| primary(&gpu, |c| c.raw(|_| part(c, flags, at))));
    let empty_end = primary(&gpu, |c| c.render_with(&row.target, resume, |c| c));
    let last = primary(&gpu, |c| c.barrier());

    gpu.finish(&[&start, &middle, &end, &last]);
    gpu.expect(&[not_zero()]);
    assert_eq!(row.covered(), [0, 2]);
    gpu.finish(&[&start, &empty_end, &last]);
    assert_eq!(row.covered(), [0]);

    // The start is pending twice, and each time its work is for other draws.
    let timeline = gpu.timeline();
    gpu.submit_between(timeline, 1, &[&start, &middle, &end, &last], 2);
    gpu.submit_between(timeline, 2, &[&start, &other_end, &last], 3);
    gpu.signal(timeline, 1);
    gpu.wait_until(timeline, 3);
    gpu.expect(&[not_zero()]);
    assert_eq!(row.covered(), [0, 3]);

    // The same, with each part in a secondary.
    draws.write(0, [covering(4, 0), covering(5, 0), covering(6, 1)].as_flattened());
    let parts = [(suspend, 0), (suspend | resume, 1), (resume, 2)]
        .map(|(flags, at)| gpu.secondary(None, |c| c.raw(|_| part(c, flags, at))));
    gpu.run(|c| c.execute(&parts.each_ref()));
    gpu.expect(&[not_zero()]);
    assert_eq!(row.covered(), [4, 5]);
}

#[test]
fn a_command_buffer_that_is_pending_twice_reports_each_time() {
    let gpu = gpu!();
    let (counter, groups) = (Counter::new(&gpu), gpu.zeros(3));
    let twice = primary(&gpu, |c| dispatch(counter.bind(c, 0), &groups, 0).barrier());
    let writers =
        [TOO_MANY, [4, 1, 1], TOO_MANY].map(|words| gpu.record(|c| write(c, &groups, &words)));
    let fences = writers.each_ref().map(|writer| gpu.submit(&[writer, &twice]));
    fences.into_iter().for_each(|fence| gpu.wait(fence));
    gpu.expect(&[too_many().omits("more"), too_many().omits("more")]);
    assert_eq!(counter.take(), [4, 0]);
}

#[test]
fn a_pass_that_began_before_there_was_any_indirect_buffer_is_judged_when_it_ends() {
    for is_dynamic in [false, true] {
        let gpu = gpu!(DYNAMIC_RENDERING);
        let row = if is_dynamic { dynamic_row(&gpu) } else { Row::new(&gpu) };
        gpu.run(|c| {
            c.render_with(&row.target, IN_SECONDARIES, |c| {
                let draws = gpu.buffer(&covering(7, 1));
                let bound = |c: &Commands| _ = draw(c.bind(&row.pipeline, &[]), &draws, 0);
                c.execute(&[&gpu.secondary(Some(&row.target), |c| c.raw(|_| bound(c)))])
            })
        });
        gpu.expect(&[not_zero().omits("skipped")]);
        assert_eq!(row.covered(), [7]);
    }
}

#[test]
fn a_pass_that_writes_its_own_parameters_draws_with_those() {
    use vk::{AccessFlags as Access, PipelineStageFlags as Stages};
    let gpu = gpu!(VERTEX_STORES);
    let (written, read) = (Access::SHADER_WRITE, Access::INDIRECT_COMMAND_READ);
    let (from, to) = (Stages::VERTEX_SHADER, Stages::DRAW_INDIRECT);
    let dependency = vk::SubpassDependency::default().src_stage_mask(from).dst_stage_mask(to);
    let dependency = dependency.src_access_mask(written).dst_access_mask(read);
    let target = gpu.target_with(vk::Format::R32_UINT, 8, 1, &[dependency]);
    let (row, draws) = (Row::with(&gpu, target, |info| gpu.graphics_from(info)), gpu.zeros(4));
    let set = gpu.set(&gpu.set_layout(&[storage(0)]), &[draws.whole()]);
    let source = "layout(binding = 0) buffer Draws { uvec4 draw; };
        void main() { draw = uvec4(3, 1, 15, 0); gl_Position = vec4(0); }";
    let writer = Shader::glsl(Stage::VERTEX, source);
    let writer = gpu.graphics(gpu.layout(&[&set.layout]), &target, &[&writer]);
    let memory = [vk::MemoryBarrier::default().src_access_mask(written).dst_access_mask(read)];
    gpu.run(|c| {
        c.render(&target, |c| {
            c.bind(&writer, &[&set]).draw(3);
            raw!(gpu.cmd_pipeline_barrier(
                c.handle,
                from,
                to,
                Default::default(),
                &memory,
                &[],
                &[]
            ));
            draw(c.bind(&row.pipeline, &[]), &draws, 0)
        })
    });
    gpu.expect(&[unchecked("can write parameters for its own draws")]);
    assert_eq!(row.covered(), [5]);
}

#[test]
fn a_pass_that_may_write_its_own_predicate_is_not_judged_before_it() {
    let gpu = gpu!(CONDITIONAL_RENDERING);
    let dependency = vk::SubpassDependency {
        src_stage_mask: vk::PipelineStageFlags::VERTEX_SHADER,
        dst_stage_mask: vk::PipelineStageFlags::CONDITIONAL_RENDERING_EXT,
        src_access_mask: vk::AccessFlags::SHADER_WRITE,
        dst_access_mask: vk::AccessFlags::CONDITIONAL_RENDERING_READ_EXT,
        ..Default::default()
    };
    let target = gpu.target_with(vk::Format::R32_UINT, 8, 1, &[dependency]);
    let (row, draws) =
        (Row::with(&gpu, target, |info| gpu.graphics_from(info)), gpu.buffer(&covering(1, 0)));
    let draw = |cb| raw!(gpu.cmd_draw_indirect(cb, draws.handle, 0, 1, 0));
    assert_eq!(row.run(&[unchecked("can write parameters for its own draws")], draw), [1]);
}

#[test]
fn a_queue_that_cannot_compute_is_said_to_be_unchecked() {
    in_own_process(&[("VKSAN_TESTS_LIMITS", "no-compute")], || {
        let gpu = gpu!(Setup::default().disguised());
        let (row, draws) = (Row::new(&gpu), gpu.buffer(&covering(1, 0)));
        let draw = |cb| raw!(gpu.cmd_draw_indirect(cb, draws.handle, 0, 1, 0));
        assert_eq!(row.run(&[unchecked("the queue cannot run compute shaders")], draw), [1]);
    });
}

/// A command that ash lacks, which takes one structure.
fn newer_command(gpu: &Gpu, name: &CStr) -> impl Fn(vk::CommandBuffer, *const u64) {
    let command: unsafe extern "system" fn(vk::CommandBuffer, *const u64) = gpu.command(name);
    move |cb, info| raw!(command(cb, info))
}

#[test]
fn the_newer_end_of_a_pass_has_its_draws_judged_too() {
    let setup = Setup::default().extensions(&[c"VK_KHR_maintenance10"]);
    let gpu = gpu!(setup.features(&[feature::DYNAMIC_RENDERING]));
    let (row, end) = (dynamic_row(&gpu), newer_command(&gpu, c"vkCmdEndRendering2KHR"));
    let colours = [vk::RenderingAttachmentInfo::default()
        .image_view(row.target.image.view)
        .image_layout(vk::ImageLayout::GENERAL)];
    let info = vk::RenderingInfo::default().render_area(row.target.area()).layer_count(1);
    gpu.run(|c| {
        raw!(gpu.cmd_begin_rendering(c.handle, &info.color_attachments(&colours)));
        draw(c.bind(&row.pipeline, &[]), &gpu.buffer(&covering(7, 1)), 0);
        c.raw(|cb| end(cb, std::ptr::null()))
    });
    gpu.expect(&[not_zero()]);
}
