//! What only a submit shows to be invalid makes the layer record the command buffer again, with checks.

use vksan_tests::vk::{CommandBufferUsageFlags as Usage, Handle, ImageLayout};

use super::*;

const UPLOAD: ImageLayout = ImageLayout::TRANSFER_DST_OPTIMAL;
const GENERAL: ImageLayout = ImageLayout::GENERAL;

/// Reads a texel if `p.i` is not zero.
const FETCH: &str = "layout(binding = 0) uniform usampler2D t;
    void main() { if (p.i != 0) result.v[0] = texelFetch(t, ivec2(0), 0).x; }";

/// An image that holds 7, in a descriptor that says it is in the general layout.
struct Scene<'g> {
    probe: Probe<'g>,
    image: Image,
    shaders: [Shader; 1],
    pipeline: Pipeline,
}

impl<'g> Scene<'g> {
    fn new(gpu: &'g Gpu) -> Self {
        let (probe, image) = (Probe::with(gpu, &[texture(0).partially_bound()]), gpu.texture(7));
        probe.write(0, &[image.with(gpu.sampler())]);
        let shaders = [kernel(FETCH)];
        Self { pipeline: probe.pipeline(&shaders[0]), probe, image, shaders }
    }

    fn fetch<'c>(&self, c: &'c Commands<'g>) -> &'c Commands<'g> {
        c.bind(&self.pipeline, &[&self.probe.set]).push(&[1]).dispatch(1).barrier()
    }

    fn leave<'c>(&self, c: &'c Commands<'g>) -> &'c Commands<'g> {
        c.transition_part(self.image.handle, Image::COLOUR, (GENERAL, UPLOAD))
    }

    fn come_back<'c>(&self, c: &'c Commands<'g>) -> &'c Commands<'g> {
        c.transition_part(self.image.handle, Image::COLOUR, (UPLOAD, GENERAL))
    }

    /// Submits one batch, expects `findings`, and returns what was [changed] in each command.
    #[track_caller]
    fn submit(&self, batch: &[&Commands], findings: &[Expected]) -> Vec<Stage> {
        self.probe.reset();
        self.probe.gpu.finish(batch);
        self.probe.gpu.expect(findings);
        changed(self.probe.gpu, &self.shaders)
    }
}

fn wrong_layout(during: During) -> Expected {
    during.rule("imageLayout-00344").says("says GENERAL").says("was in TRANSFER_DST_OPTIMAL")
}

#[test]
fn one_of_two_draws_has_its_image_in_the_wrong_layout() {
    let gpu = gpu!(BINDLESS, DYNAMIC_RENDERING);
    let scene = Scene::new(&gpu);
    let body = "layout(binding = 0) uniform usampler2D t; layout(location = 0) out uint colour;
        void main() { colour = texelFetch(t, ivec2(0), 0).x; }";
    let (probe, shaders) = (&scene.probe, [shader(Stage::VERTEX, COVER), shader(FRAGMENT, body)]);
    for target in [gpu.target(1, 1), gpu.target(1, 1).dynamic()] {
        let pipeline = gpu.graphics(probe.layout, &target, &shaders.each_ref());
        let commands = gpu.record(|c| {
            scene.leave(c.bind(&pipeline, &[&probe.set])).render(&target, |c| c.draw(3)).barrier();
            probe.paint(scene.come_back(c), &target, |c| c.draw(3))
        });
        gpu.name(commands.handle, "Frame");
        gpu.finish(&[&commands]);
        let finding = wrong_layout(DRAW).says("vkCmdDraw 1 ").says("\"Frame\"");
        let named = gpu.expect(&[finding]).remove(0).objects;
        for handle in [commands.handle.as_raw(), pipeline.handle.as_raw()] {
            assert!(named.iter().any(|object| object.handle == handle), "{named:?}");
        }
        assert_eq!(probe.results(), [7]);
    }
}

#[test]
fn a_command_buffer_is_judged_at_each_submit() {
    in_own_process(WATCHED, || {
        let gpu = gpu!(watched(&[]));
        let scene = Scene::new(&gpu);
        let commands = gpu.record(|c| scene.fetch(c));
        assert_eq!(scene.submit(&[&commands], &[]), [NONE]);
        for _ in 0..2 {
            gpu.run(|c| scene.leave(c));
            assert_eq!(scene.submit(&[&commands], &[wrong_layout(DISPATCH)]), [COMPUTE]);
            gpu.run(|c| scene.come_back(c));
            scene.submit(&[&commands], &[]);
            assert_eq!(scene.probe.results(), [7]);
        }
        assert_eq!(compiled(&gpu, Point::COMPUTE), 2);
        // What was recorded in its place goes when it is begun anew.
        scene.fetch(scene.fetch(commands.begin(Usage::empty()))).end();
        assert_eq!(scene.submit(&[&commands], &[]).len(), 2);
    });
}

#[test]
fn a_view_an_image_its_memory_or_a_sampler_is_destroyed_between_two_submits() {
    in_own_process(WATCHED, || {
        let gpu = gpu!(watched(&[]));
        for doomed in ["view", "image", "memory", "sampler"] {
            let (scene, sampler) = (Scene::new(&gpu), gpu.sampler());
            scene.probe.write(0, &[scene.image.with(sampler)]);
            let commands = gpu.record(|c| scene.fetch(c));
            assert_eq!(scene.submit(&[&commands], &[]), [NONE], "{doomed}");
            match doomed {
                "view" => gpu.destroy(scene.image.view),
                "image" => gpu.destroy(scene.image.handle),
                "memory" => gpu.destroy(scene.image.memory),
                _ => gpu.destroy(sampler),
            }
            assert_eq!(scene.submit(&[&commands], &[DISPATCH.destroyed()]), [COMPUTE], "{doomed}");
            assert_eq!(scene.probe.results(), [0], "{doomed}");
        }
    });
}

#[test]
fn a_buffer_is_destroyed_replaced_and_shortened_between_submits() {
    let gpu = gpu!(BINDLESS);
    for (body, index) in [(FIXED_READER, 0), (READER, 3)] {
        let (probe, doomed) = (Probe::with(&gpu, &[storage(0).bindless()]), gpu.buffer(&[5; 4]));
        probe.write(0, &[doomed.whole()]);
        let pipeline = probe.pipeline(&kernel(body));
        let commands = gpu.record(|c| c.bind(&pipeline, &[&probe.set]).push(&[index]).dispatch(1));
        let submit = |findings: &[Expected]| {
            gpu.finish(&[&commands]);
            gpu.expect(findings);
            probe.results()
        };
        assert_eq!(submit(&[]), [5]);
        gpu.discard_buffer(doomed);
        assert_eq!(submit(&[DISPATCH.destroyed()]), [0]);
        probe.bind_range(0, 16);
        assert_eq!(submit(&[]), [103]);
        probe.bind_range(0, 12);
        assert_eq!(submit(&[too_short(DISPATCH)]), [0]);
    }
}

#[test]
fn another_shader_of_the_same_command_buffer_fails_later() {
    in_own_process(WATCHED, || {
        let gpu = gpu!(watched(&[]));
        let (scene, other) = (Scene::new(&gpu), lenient(&gpu));
        let shaders = [kernel(FETCH), kernel(FIXED_READER)];
        let reader = other.pipeline(&shaders[1]);
        let commands =
            gpu.record(|c| scene.fetch(c).bind(&reader, &[&other.set]).push(&[1]).dispatch(1));
        let submit = |findings: &[Expected]| {
            gpu.finish(&[&commands]);
            gpu.expect(findings);
            (changed(&gpu, &shaders), other.results())
        };
        gpu.run(|c| scene.leave(c));
        assert_eq!(submit(&[wrong_layout(DISPATCH)]), (vec![COMPUTE, NONE], vec![104]));
        gpu.discard_buffer(other.data);
        let both = [wrong_layout(DISPATCH), DISPATCH.destroyed().says("vkCmdDispatch 2 ")];
        assert_eq!(submit(&both), (vec![COMPUTE; 2], vec![1]));
    });
}

#[test]
fn a_nested_secondary_runs_before_and_after_a_transition() {
    in_own_process(WATCHED, || {
        let gpu = gpu!(watched(&[NESTED_COMMANDS]));
        let scene = Scene::new(&gpu);
        let inner = gpu.secondary(None, |c| scene.fetch(c));
        let outer = gpu.secondary(None, |c| scene.leave(c.execute(&[&inner])).execute(&[&inner]));
        gpu.name(inner.handle, "Inner");
        let [first, second] = [(); 2]
            .map(|()| gpu.record(|c| scene.come_back(c.execute(&[&outer])).execute(&[&inner])));
        for primary in [&first, &second, &first] {
            let finding = wrong_layout(DISPATCH).says("\"Inner\"");
            assert_eq!(scene.submit(&[primary], &[finding]), [COMPUTE; 3]);
            assert_eq!(scene.probe.results(), [7]);
        }
    });
}

#[test]
fn a_primary_is_twice_in_one_batch_or_in_two() {
    in_own_process(WATCHED, || {
        let gpu = gpu!(watched(&[SYNCHRONIZATION2]));
        for per_batch in [4, 2] {
            let (scene, twice) = (Scene::new(&gpu), gpu.commands(vk::CommandBufferLevel::PRIMARY));
            scene.fetch(twice.begin(Usage::SIMULTANEOUS_USE)).end();
            let (leave, back) =
                (gpu.record(|c| scene.leave(c)), gpu.record(|c| scene.come_back(c)));
            let infos = [&twice, &leave, &twice, &back]
                .map(|it| vk::CommandBufferSubmitInfo::default().command_buffer(it.handle));
            let batch = |infos| vk::SubmitInfo2::default().command_buffer_infos(infos);
            let (batches, fence) =
                (Vec::from_iter(infos.chunks(per_batch).map(batch)), gpu.fence());
            raw!(gpu.queue_submit2(*gpu.queue.lock().unwrap(), &batches, fence)).unwrap();
            gpu.wait(fence);
            gpu.expect(&[wrong_layout(DISPATCH)]);
            assert!(matches!(changed(&gpu, &scene.shaders)[..], [_, COMPUTE]));
        }
    });
}

#[test]
fn a_command_buffer_fails_while_it_is_pending() {
    let gpu = gpu!(BINDLESS, TIMELINE);
    let (scene, timeline) = (Scene::new(&gpu), gpu.timeline());
    let reader = gpu.commands(vk::CommandBufferLevel::PRIMARY);
    scene.fetch(reader.begin(Usage::SIMULTANEOUS_USE)).end();
    gpu.submit_between(timeline, 1, &[&reader], 2);
    gpu.submit_between(timeline, 2, &[&gpu.record(|c| scene.leave(c)), &reader], 3);
    gpu.submit_between(timeline, 3, &[&gpu.record(|c| scene.come_back(c)), &reader], 4);
    gpu.signal(timeline, 1);
    gpu.wait_until(timeline, 4);
    gpu.expect(&[wrong_layout(DISPATCH).omits("more")]);
    assert_eq!(scene.probe.results(), [7]);
}

#[test]
fn queries_transfers_and_labels_are_recorded_again_too() {
    let gpu = gpu!(BINDLESS, PIPELINE_STATISTICS);
    let (scene, invocations, words) = (Scene::new(&gpu), gpu.compute_invocations(), gpu.zeros(4));
    let info = vk::QueryPoolCreateInfo::default().query_type(vk::QueryType::TIMESTAMP);
    let times = gpu.own(raw!(gpu.create_query_pool(&info.query_count(2), None)));
    let stamp = |cb, query| {
        raw!(gpu.cmd_write_timestamp(cb, vk::PipelineStageFlags::BOTTOM_OF_PIPE, times, query))
    };
    gpu.run(|c| {
        let (mut data, copy) = ([1; 4], vk::BufferCopy { src_offset: 0, dst_offset: 8, size: 8 });
        raw!(gpu.cmd_reset_query_pool(c.handle, times, 0, 2));
        raw!(gpu.cmd_update_buffer(c.handle, words.handle, 0, &data));
        std::hint::black_box(&mut data).fill(0);
        raw!(gpu.cmd_fill_buffer(c.handle, words.handle, 4, 4, 2));
        scene.leave(c).raw(|cb| stamp(cb, 0));
        c.region("Blur", |c| c.counting(invocations, |c| scene.fetch(c))).raw(|cb| stamp(cb, 1));
        c.raw(|cb| raw!(gpu.cmd_copy_buffer(cb, words.handle, words.handle, &[copy])))
    });
    gpu.expect(&[wrong_layout(DISPATCH).says("Blur")]);
    let stamps = gpu.query_results::<2>(times);
    assert!(0 < stamps[0] && stamps[0] <= stamps[1]);
    assert_eq!((invocations.count(), words.words()), (1, vec![0x0101_0101, 2, 0x0101_0101, 2]));
}

#[test]
fn the_layout_and_the_template_of_a_push_may_be_gone_by_the_submit() {
    let gpu =
        gpu!(Setup::default().features(&[PUSH_DESCRIPTORS, MAINTENANCE4]).layers(Layers::Vksan));
    let (image, result) = (gpu.texture(7), gpu.zeros(80));
    let pushed = gpu.push_set_layout(&[texture(0), storage(1)]);
    let pipeline = gpu.compute(gpu.layout(&[&pushed]), &kernel(FETCH));
    let entries = [vk::DescriptorUpdateTemplateEntry::default()
        .descriptor_type(vk::DescriptorType::COMBINED_IMAGE_SAMPLER)
        .descriptor_count(1)];
    let info = vk::DescriptorUpdateTemplateCreateInfo::default()
        .descriptor_update_entries(&entries)
        .template_type(vk::DescriptorUpdateTemplateType::PUSH_DESCRIPTORS_KHR)
        .pipeline_bind_point(Point::COMPUTE)
        .pipeline_layout(pipeline.layout.handle);
    let template = gpu.own(raw!(gpu.create_descriptor_update_template(&info, None)));
    let commands = gpu.record(|c| {
        let Descriptor::Image(data) = image.with(gpu.sampler()) else { unreachable!() };
        let (api, data) =
            (gpu.load(ash::khr::push_descriptor::Device::new), (&raw const data).cast());
        raw!(api.cmd_push_descriptor_set_with_template(
            c.handle,
            template,
            pipeline.layout.handle,
            0,
            data
        ));
        c.bind(&pipeline, &[]).push_descriptors(0, &pushed, 1, &[result.whole()]);
        c.push(&[1]).dispatch(1).barrier().push_descriptors(
            0,
            &pushed,
            1,
            &[result.range(256, 64)],
        );
        c.transition_part(image.handle, Image::COLOUR, (GENERAL, UPLOAD)).dispatch(1)
    });
    gpu.destroy(template);
    gpu.destroy(pipeline.layout.handle);
    gpu.destroy(pushed.handle);
    gpu.finish(&[&commands]);
    gpu.expect(&[wrong_layout(DISPATCH).says("vkCmdDispatch 2 ")]);
    assert_eq!(result.words()[0], 7);
}

#[test]
fn an_invalid_descriptor_that_is_not_accessed_is_not_reported() {
    in_own_process(WATCHED, || {
        let gpu = gpu!(watched(&[]));
        let scene = Scene::new(&gpu);
        let idle =
            |set: &Set| gpu.record(|c| c.bind(&scene.pipeline, &[set]).push(&[0]).dispatch(1));
        let unwritten = gpu.set(&scene.probe.set.layout, &[scene.probe.result.whole()]);
        let batch = [idle(&unwritten), gpu.record(|c| scene.leave(c)), idle(&scene.probe.set)];
        assert_eq!(scene.submit(&batch.each_ref(), &[]), [COMPUTE; 2]);
    });
}

/// That makes the command buffer invalid, and only core validation above vksan would say so.
#[test]
fn a_set_is_rewritten_after_recording() {
    let gpu = gpu!();
    for (body, index) in [(FIXED_READER, 0), (READER, 3)] {
        let probe = Probe::new(&gpu);
        let pipeline = probe.pipeline(&kernel(body));
        let commands = gpu.record(|c| c.bind(&pipeline, &[&probe.set]).push(&[index]).dispatch(1));
        probe.bind_range(0, 12);
        gpu.finish(&[&commands]);
        gpu.expect(&[too_short(DISPATCH)]);
        assert_eq!(probe.results(), [0]);
    }
}

#[test]
fn the_second_half_of_a_suspended_pass_draws_indirectly_and_is_recorded_again() {
    let gpu = gpu!(BINDLESS, DYNAMIC_RENDERING);
    let (probe, target, doomed) = (lenient(&gpu), gpu.target(1, 1).dynamic(), gpu.zeros(4));
    let pipeline = gpu.graphics(probe.layout, &target, &fixed_painters().each_ref());
    let set = gpu.set(&probe.set.layout, &[probe.result.whole(), doomed.whole()]);
    let (first, parameters) =
        (gpu.commands(vk::CommandBufferLevel::PRIMARY), gpu.buffer(&[3, 1, 0, 0]));
    first.begin(Usage::empty()).bind(&pipeline, &[&probe.set]).push(&[1]);
    first.render_with(&target, vk::RenderingFlags::SUSPENDING, |c| c.draw(3)).end();
    let second = gpu.record(|c| {
        c.render_with(&target, vk::RenderingFlags::RESUMING, |c| {
            c.bind(&pipeline, &[&set]).push(&[2]);
            c.raw(|cb| raw!(gpu.cmd_draw_indirect(cb, parameters.handle, 0, 1, 16)))
        })
    });
    gpu.discard_buffer(doomed);
    gpu.finish(&[&first, &second]);
    gpu.expect(&[during("vkCmdDrawIndirect").destroyed()]);
    assert_eq!(gpu.pixels(&target.image), [2]);
}

#[test]
fn a_secondary_of_a_pass_is_recorded_again() {
    let gpu = gpu!(BINDLESS, DYNAMIC_RENDERING, SHADER_OBJECTS);
    for target in [gpu.target(1, 1), gpu.target(1, 1).dynamic()] {
        let (probe, shaders) = (lenient(&gpu), fixed_painters());
        let secondary = gpu.secondary(Some(&target), |c| {
            match target.pass {
                Some(_) => c.bind(&gpu.graphics(probe.layout, &target, &shaders.each_ref()), &[]),
                None => {
                    let objects = compile(&probe, ShaderFlags::LINK_STAGE, &shaders);
                    bind_objects(c, (probe.layout, &target), &objects)
                }
            };
            c.sets(0, &[&probe.set], &[]).push(&[1]).draw(3)
        });
        let flags = vk::RenderingFlags::CONTENTS_SECONDARY_COMMAND_BUFFERS;
        let commands = gpu.record(|c| c.render_with(&target, flags, |c| c.execute(&[&secondary])));
        gpu.discard_buffer(probe.data);
        gpu.finish(&[&commands]);
        gpu.expect(&[DRAW.destroyed()]);
        assert_eq!(gpu.pixels(&target.image), [1]);
    }
}

/// Nothing can check that submit any more, but a fault of one frame is likely to be in the next.
#[test]
fn a_buffer_is_destroyed_while_its_command_is_pending() {
    in_own_process(WATCHED, || {
        let gpu = gpu!(watched(&[TIMELINE]));
        let (probe, timeline, shaders) = (lenient(&gpu), gpu.timeline(), [kernel(FIXED_READER)]);
        let (pipeline, doomed) = (probe.pipeline(&shaders[0]), gpu.zeros(4));
        let [set, _unused] = [&probe.data, &doomed]
            .map(|data| gpu.set(&probe.set.layout, &[probe.result.whole(), data.whole()]));
        let frame = |number: u64, buffer: vk::Buffer, findings: &[Expected]| {
            let commands = gpu.record(|c| c.bind(&pipeline, &[&set]).push(&[1]).dispatch(1));
            gpu.submit_between(timeline, 2 * number + 1, &[&commands], 2 * number + 2);
            gpu.destroy(buffer);
            gpu.signal(timeline, 2 * number + 1);
            gpu.wait_until(timeline, 2 * number + 2);
            gpu.expect(findings);
            changed(&gpu, &shaders)
        };
        assert_eq!(frame(0, doomed.handle, &[]), [NONE]);
        assert_eq!(frame(1, probe.data.handle, &[unchecked().says("was pending")]), [NONE]);
        let next = gpu.zeros(4);
        gpu.write(&set, 0, 0, &[next.whole()]);
        assert_eq!(frame(2, next.handle, &[DISPATCH.destroyed()]), [COMPUTE]);
    });
}

/// It need only be compatible with the one that the secondary runs in.
#[test]
fn the_render_pass_that_a_secondary_was_begun_with_may_be_gone_by_the_submit() {
    let gpu = gpu!(BINDLESS);
    let (probe, target, other) = (lenient(&gpu), gpu.target(1, 1), gpu.target(1, 1));
    let pipeline = gpu.graphics(probe.layout, &target, &fixed_painters().each_ref());
    let secondary =
        gpu.secondary(Some(&other), |c| c.bind(&pipeline, &[&probe.set]).push(&[1]).draw(3));
    let flags = vk::RenderingFlags::CONTENTS_SECONDARY_COMMAND_BUFFERS;
    let commands = gpu.record(|c| c.render_with(&target, flags, |c| c.execute(&[&secondary])));
    gpu.destroy(other.pass.unwrap().framebuffer);
    gpu.destroy(other.pass.unwrap().handle);
    gpu.discard_buffer(probe.data);
    gpu.finish(&[&commands]);
    gpu.expect(&[DRAW.destroyed()]);
    assert_eq!(gpu.pixels(&target.image), [1]);
}
