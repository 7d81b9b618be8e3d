//! An image is judged by the layout that it has at the command that reads it.

use vksan_tests::feature::*;
use vksan_tests::vk::{
    DescriptorType as Type, Format, ImageAspectFlags as Aspect, ImageLayout as Layout,
    ImageUsageFlags as Usage, ImageViewType as ViewType, ShaderStageFlags as Stage,
};
use vksan_tests::*;

use super::{FEATURES, descriptor, part, view, whole};
use crate::findings::{DISPATCH, DRAW};
use crate::probe::{COVER, Probe, kernel, shader};
use crate::two_queues::{self, TWO_QUEUES, overtake};

const READ_ONLY: Layout = Layout::SHADER_READ_ONLY_OPTIMAL;
const UPLOAD: Layout = Layout::TRANSFER_DST_OPTIMAL;
const FETCH: &str = "layout(binding = 0) uniform sampler2D t[2];
    void main() { result.v[0] = uint(texelFetch(t[p.i], ivec2(0), 0).x); }";

/// Two images that have no layout yet, in an array of descriptors that says they are read-only.
struct Scene<'g> {
    probe: Probe<'g>,
    images: [vk::Image; 2],
    pipeline: Pipeline,
}

impl<'g> Scene<'g> {
    fn new(gpu: &'g Gpu, usage: Usage) -> Self {
        let info = Image::describe(Format::R32_SFLOAT, 4, 4);
        let info = info.usage(info.usage | usage);
        let images = [(); 2].map(|()| gpu.bare_image(&info).0);
        gpu.name(images[1], "Albedo");
        let probe = Probe::with(gpu, &[texture(0).count(2).bindless()]);
        probe.write(
            0,
            &images.map(|own| descriptor(gpu.view(own, &info), gpu.sampler(), READ_ONLY)),
        );
        let pipeline = probe.pipeline(&kernel(FETCH));
        Self { probe, images, pipeline }
    }

    fn fetch<'c>(&self, c: &'c Commands<'g>, index: u32) -> &'c Commands<'g> {
        c.bind(&self.pipeline, &[&self.probe.set]).push(&[index]).dispatch(1)
    }
}

fn wrong(actual: Layout) -> Expected {
    DISPATCH
        .rule("imageLayout-00344")
        .says("says SHADER_READ_ONLY_OPTIMAL")
        .says(format!("was in {actual:?}"))
}

#[test]
fn only_the_image_that_is_read_is_judged() {
    let gpu = gpu!(Setup::default().features(FEATURES));
    let scene = Scene::new(&gpu, Usage::empty());
    gpu.run(|c| c.transition(scene.images[0], READ_ONLY));
    scene.probe.run(&scene.pipeline, 0, &[]);
    let finding = wrong(Layout::UNDEFINED).says("`t[1]`").says("image \"Albedo\"");
    scene.probe.run(&scene.pipeline, 1, &[finding.says("shader.comp")]);
    gpu.run(|c| c.transition(scene.images[1], READ_ONLY));
    scene.probe.run(&scene.pipeline, 1, &[]);
}

#[test]
fn each_command_sees_the_layout_of_its_own_moment() {
    let gpu = gpu!(Setup::default().features(FEATURES));
    let scene = Scene::new(&gpu, Usage::empty());
    let commands = gpu.record(|c| {
        c.each([READ_ONLY, UPLOAD, READ_ONLY, Layout::GENERAL], |c, layout| {
            scene.fetch(c.transition(scene.images[1], layout), 1)
        })
    });
    // Often enough for the image to be taken for a render target.
    for _ in 0..10 {
        gpu.finish(&[&commands]);
        gpu.expect(&[
            wrong(UPLOAD).says("vkCmdDispatch 2 "),
            wrong(Layout::GENERAL).says("vkCmdDispatch 4 "),
        ]);
    }
}

#[test]
fn a_later_submission_does_not_excuse_one_that_is_pending() {
    let gpu = gpu!(Setup::default().features(FEATURES).features(&[TIMELINE]));
    let (scene, timeline) = (Scene::new(&gpu, Usage::empty()), gpu.timeline());
    gpu.run(|c| c.transition(scene.images[0], READ_ONLY));
    let early = gpu.record(|c| scene.fetch(scene.fetch(c, 0), 1));
    let late = gpu.record(|c| {
        scene.fetch(c.transition(scene.images[0], UPLOAD).transition(scene.images[1], READ_ONLY), 1)
    });
    gpu.submit_between(timeline, 1, &[&early], 2);
    gpu.submit_between(timeline, 2, &[&late], 3);
    gpu.signal(timeline, 1);
    gpu.wait_until(timeline, 3);
    gpu.expect(&[wrong(Layout::UNDEFINED).says("`t[1]`")]);
}

#[test]
fn a_layout_that_the_host_gave_is_judged_after_a_wait_for_a_timeline() {
    let gpu = gpu!(Setup::default().features(FEATURES).features(&[TIMELINE, HOST_IMAGE_COPY]));
    let (scene, timeline) = (Scene::new(&gpu, Usage::HOST_TRANSFER_EXT), gpu.timeline());
    // One wait comes before its signal, and one after.
    gpu.submit_between(timeline, 1, &[], 2);
    gpu.signal(timeline, 1);
    gpu.submit_between(timeline, 2, &[], 3);
    gpu.wait_until(timeline, 3);
    let change = vk::HostImageLayoutTransitionInfoEXT::default().image(scene.images[1]);
    let change = change.new_layout(Layout::GENERAL).subresource_range(Image::COLOUR);
    raw!(gpu.load(ash::ext::host_image_copy::Device::new).transition_image_layout(&[change]))
        .unwrap();
    scene.probe.run(&scene.pipeline, 1, &[wrong(Layout::GENERAL)]);
    gpu.run(|c| c.transition(scene.images[1], READ_ONLY));
    scene.probe.run(&scene.pipeline, 1, &[]);
}

#[test]
fn a_command_buffer_that_is_pending_twice_is_judged_by_the_layouts_of_each_time() {
    let gpu = gpu!(Setup::default().features(FEATURES).features(&[TIMELINE]));
    let (scene, timeline) = (Scene::new(&gpu, Usage::empty()), gpu.timeline());
    let reader = gpu.commands(vk::CommandBufferLevel::PRIMARY);
    scene.fetch(reader.begin(vk::CommandBufferUsageFlags::SIMULTANEOUS_USE), 1).barrier().end();
    for (round, layouts) in
        (0..).zip([[UPLOAD, READ_ONLY, READ_ONLY], [READ_ONLY, UPLOAD, READ_ONLY]])
    {
        for (time, layout) in (4 * round + 1..).zip(layouts) {
            let change = gpu.record(|c| c.transition(scene.images[1], layout));
            gpu.submit_between(timeline, time, &[&change, &reader], time + 1);
        }
        gpu.signal(timeline, 4 * round + 1);
        gpu.wait_until(timeline, 4 * round + 4);
        gpu.expect(&[wrong(UPLOAD).omits("more")]);
    }
}

#[test]
fn a_later_submission_that_changes_many_images_does_not_confuse_one_that_is_pending() {
    const STREAMED: usize = 600;
    let gpu = gpu!(Setup::default().features(FEATURES).features(&[TIMELINE]));
    let (info, timeline) = (Image::describe(Format::R32_SFLOAT, 1, 1), gpu.timeline());
    let images = [(); STREAMED + 1].map(|()| gpu.bare_image(&info).0);
    let probe = Probe::with(&gpu, &[texture(0).count(images.len() as u32).bindless()]);
    let sampler = gpu.sampler();
    probe.write(0, &images.map(|own| descriptor(gpu.view(own, &info), sampler, READ_ONLY)));
    let pipeline = probe.pipeline(&kernel(
        "layout(binding = 0) uniform sampler2D t[];
        void main() {
            for (uint k = 0; k <= p.i; k++) result.v[0] += uint(texelFetch(t[k], ivec2(0), 0).x);
        }",
    ));
    let [ready, late] = [READ_ONLY, UPLOAD].map(|layout| {
        gpu.record(|c| c.each(&images[..STREAMED], |c, &image| c.transition(image, layout)))
    });
    gpu.finish(&[&ready]);
    let early =
        gpu.record(|c| c.bind(&pipeline, &[&probe.set]).push(&[STREAMED as u32]).dispatch(1));
    gpu.submit_between(timeline, 1, &[&early], 2);
    gpu.submit_between(timeline, 2, &[&late], 3);
    gpu.signal(timeline, 1);
    gpu.wait_until(timeline, 3);
    gpu.expect(&[wrong(Layout::UNDEFINED).says(format!("`t[{STREAMED}]`"))]);
}

#[test]
fn the_newer_barriers_and_events_change_layouts() {
    let gpu = gpu!(Setup::default().features(FEATURES).features(&[SYNCHRONIZATION2]));
    let scene = Scene::new(&gpu, Usage::empty());
    let all = vk::PipelineStageFlags2::ALL_COMMANDS;
    let barrier = vk::ImageMemoryBarrier2::default().src_stage_mask(all).dst_stage_mask(all);
    let barrier = barrier.image(scene.images[1]).subresource_range(Image::COLOUR);
    let old_barrier = vk::ImageMemoryBarrier::default().image(scene.images[1]);
    // The last of each pair is the same as read-only, for an image of colours.
    for form in 0..3 {
        for (layout, findings) in [(UPLOAD, &[wrong(UPLOAD)][..]), (Layout::READ_ONLY_OPTIMAL, &[])]
        {
            let event = gpu.own(raw!(gpu.create_event(&Default::default(), None)));
            let barriers = [barrier.new_layout(layout)];
            let info = vk::DependencyInfo::default().image_memory_barriers(&barriers);
            let old = [old_barrier.subresource_range(Image::COLOUR).new_layout(layout)];
            let all = vk::PipelineStageFlags::ALL_COMMANDS;
            let change = |cb| match form {
                0 => raw!(gpu.cmd_pipeline_barrier2(cb, &info)),
                1 => {
                    raw!(gpu.cmd_set_event2(cb, event, &info));
                    raw!(gpu.cmd_wait_events2(cb, &[event], &[info]))
                }
                _ => {
                    raw!(gpu.cmd_set_event(cb, event, all));
                    raw!(gpu.cmd_wait_events(cb, &[event], all, all, &[], &[], &old))
                }
            };
            scene.probe.observe(findings, |c| scene.fetch(c.raw(change), 1));
        }
    }
}

#[test]
fn the_host_changes_layouts() {
    let gpu = gpu!(Setup::default().features(FEATURES).features(&[HOST_IMAGE_COPY]));
    let scene = Scene::new(&gpu, Usage::HOST_TRANSFER_EXT);
    let api = gpu.load(ash::ext::host_image_copy::Device::new);
    let change = vk::HostImageLayoutTransitionInfoEXT::default().image(scene.images[1]);
    for (layout, findings) in [(READ_ONLY, &[][..]), (Layout::GENERAL, &[wrong(Layout::GENERAL)])] {
        let change = change.subresource_range(Image::COLOUR).new_layout(layout);
        raw!(api.transition_image_layout(&[change])).unwrap();
        scene.probe.run(&scene.pipeline, 1, findings);
    }
}

#[test]
fn depth_and_stencil_have_layouts_of_their_own() {
    let gpu = gpu!(Setup::default().features(FEATURES));
    let info = Image::describe(Format::D32_SFLOAT_S8_UINT, 4, 4);
    let (image, _) = gpu.bare_image(&info.usage(Usage::SAMPLED | Usage::DEPTH_STENCIL_ATTACHMENT));
    let depth = view(&gpu, (image, info.format), ViewType::TYPE_2D, whole(Aspect::DEPTH));
    let probe = Probe::with(&gpu, &[texture(0).count(2).bindless()]);
    probe.write(0, &[descriptor(depth, gpu.sampler(), Layout::DEPTH_STENCIL_READ_ONLY_OPTIMAL)]);
    let pipeline = probe.pipeline(&kernel(FETCH));
    let finding = [DISPATCH.rule("imageLayout-00344").says("was in DEPTH_ATTACHMENT_STENCIL_READ")];
    for (layout, findings) in [
        (Layout::DEPTH_READ_ONLY_STENCIL_ATTACHMENT_OPTIMAL, &[][..]),
        (Layout::DEPTH_ATTACHMENT_STENCIL_READ_ONLY_OPTIMAL, &finding),
    ] {
        let both = whole(Aspect::DEPTH | Aspect::STENCIL);
        gpu.run(|c| c.transition_part(image, both, (Layout::UNDEFINED, layout)));
        probe.run(&pipeline, 0, findings);
    }
}

#[test]
fn a_chain_of_mip_levels_is_made_a_level_at_a_time() {
    let gpu = gpu!(Setup::default().features(FEATURES));
    let info = Image::describe(Format::R32_SFLOAT, 4, 4).mip_levels(3);
    let (image, _) = gpu.bare_image(&info);
    let level = |first, count| part(Aspect::COLOR, (first, count), (0, 1));
    let views = [level(0, 2), level(0, 3)].map(|levels| {
        let view = view(&gpu, (image, info.format), ViewType::TYPE_2D, levels);
        descriptor(view, vk::Sampler::null(), READ_ONLY)
    });
    let probe = Probe::with(&gpu, &[Binding::new(0, Type::SAMPLED_IMAGE).count(2).bindless()]);
    probe.write(0, &views);
    let pipeline = probe.pipeline(&Shader::compute(&format!(
        "#extension GL_EXT_samplerless_texture_functions : require\n{}",
        crate::probe::source(Stage::COMPUTE, &FETCH.replace("sampler2D", "texture2D"))
    )));
    gpu.run(|c| {
        c.transition_part(image, level(0, 3), (Layout::UNDEFINED, UPLOAD))
            .each(0..2, |c, own| c.transition_part(image, level(own, 1), (UPLOAD, READ_ONLY)))
    });
    probe.run(&pipeline, 0, &[]);
    let finding = DISPATCH.rule("None-09600").says("mip level 2 of layer 0 was in TRANSFER_DST");
    probe.run(&pipeline, 1, &[finding]);
}

/// Subpass 0 draws to an image, subpass 1 reads it as an input, and the pass leaves it in `last`.
fn two_subpasses(gpu: &Gpu, format: Format, last: Layout) -> vk::RenderPass {
    let attachment = vk::AttachmentDescription::default().format(format).final_layout(last);
    let attachments =
        [attachment.samples(vk::SampleCountFlags::TYPE_1).load_op(vk::AttachmentLoadOp::DONT_CARE)];
    let [drawn, read] = [Layout::COLOR_ATTACHMENT_OPTIMAL, READ_ONLY]
        .map(|layout| [vk::AttachmentReference { attachment: 0, layout }]);
    let subpasses = [
        vk::SubpassDescription::default().color_attachments(&drawn),
        vk::SubpassDescription::default().input_attachments(&read),
    ];
    let order = [crate::probe::second_subpass_waits()];
    let info = vk::RenderPassCreateInfo::default().attachments(&attachments).subpasses(&subpasses);
    gpu.own(raw!(gpu.create_render_pass(&info.dependencies(&order), None)))
}

#[test]
fn a_render_pass_changes_layouts() {
    let gpu = gpu!(Setup::default().features(FEATURES).features(&[FRAGMENT_STORES]));
    let usage = Usage::COLOR_ATTACHMENT | Usage::INPUT_ATTACHMENT;
    let scene = Scene::new(&gpu, usage);
    let info = Image::describe(Format::R32_SFLOAT, 4, 4);
    let views = [gpu.view(scene.images[1], &info)];
    let input = Binding { stages: Stage::FRAGMENT, ..Binding::new(0, Type::INPUT_ATTACHMENT) };
    let reader = Probe::with(&gpu, &[input.partially_bound()]);
    let fragment = "layout(binding = 0, input_attachment_index = 0) uniform subpassInput drawn;
        void main() { result.v[0] = uint(subpassLoad(drawn).x); }";
    let shaders = [&shader(Stage::VERTEX, COVER), &shader(Stage::FRAGMENT, fragment)];
    let in_pass = DRAW.rule("None-09600").says("says GENERAL, but the image was in SHADER_READ");
    for (claimed, last, findings) in [
        (READ_ONLY, READ_ONLY, &[][..]),
        (READ_ONLY, Layout::GENERAL, &[wrong(Layout::GENERAL)]),
        (Layout::GENERAL, READ_ONLY, &[in_pass]),
    ] {
        reader.write(0, &[descriptor(views[0], vk::Sampler::null(), claimed)]);
        let handle = two_subpasses(&gpu, info.format, last);
        let frame = vk::FramebufferCreateInfo::default().render_pass(handle).attachments(&views);
        let frame = frame.width(4).height(4).layers(1);
        let framebuffer = gpu.own(raw!(gpu.create_framebuffer(&frame, None)));
        let target = Target { pass: Some(Pass { handle, framebuffer }), ..gpu.target(4, 4) };
        let pipeline = gpu.describe_graphics(reader.layout, &target, &shaders, |info| {
            gpu.graphics_from(info.subpass(1).color_blend_state(&Default::default()))
        });
        scene.probe.observe(findings, |c| {
            c.render(&target, |c| {
                c.raw(|cb| raw!(gpu.cmd_next_subpass(cb, vk::SubpassContents::INLINE)));
                c.bind(&pipeline, &[&reader.set]).draw(3)
            });
            scene.fetch(c.barrier(), 1)
        });
    }
}

#[test]
fn a_pushed_descriptor_is_judged_when_it_runs() {
    // Core validation would judge it as well, since a pushed binding is not partially bound.
    let gpu = gpu!(Setup::default().layers(Layers::Vksan).features(&[PUSH_DESCRIPTORS]));
    let image = gpu.image(&Image::describe(Format::R32_SFLOAT, 4, 4), [0; 4]);
    let set_layout = gpu.push_set_layout(&[texture(0), storage(1)]);
    let body = FETCH.replace("t[2]", "t").replace("t[p.i]", "t");
    let (pipeline, result) =
        (gpu.compute(gpu.layout(&[&set_layout]), &kernel(&body)), gpu.zeros(16));
    let commands = gpu.record(|c| {
        c.bind(&pipeline, &[])
            .push_descriptors(
                0,
                &set_layout,
                0,
                &[descriptor(image.view, gpu.sampler(), READ_ONLY)],
            )
            .push_descriptors(0, &set_layout, 1, &[result.whole()])
            .dispatch(1)
    });
    for (layout, findings) in [(READ_ONLY, &[][..]), (UPLOAD, &[wrong(UPLOAD)]), (READ_ONLY, &[])] {
        gpu.run(|c| c.transition(image.handle, layout));
        gpu.finish(&[&commands]);
        gpu.expect(findings);
    }
}

#[test]
fn a_set_follows_the_layout_of_an_image_that_is_pushed_too() {
    let gpu = gpu!(Setup::default().features(FEATURES).features(&[PUSH_DESCRIPTORS]));
    let scene = Scene::new(&gpu, Usage::empty());
    gpu.run(|c| c.transition(scene.images[1], READ_ONLY));
    let view = gpu.view(scene.images[1], &Image::describe(Format::R32_SFLOAT, 4, 4));
    let set_layout = gpu.push_set_layout(&[texture(0)]);
    gpu.run(|c| {
        let pushed = [descriptor(view, gpu.sampler(), READ_ONLY)];
        c.through(vk::PipelineBindPoint::COMPUTE, gpu.layout(&[&set_layout])).push_descriptors(
            0,
            &set_layout,
            0,
            &pushed,
        )
    });
    gpu.run(|c| c.transition(scene.images[1], UPLOAD));
    scene.probe.run(&scene.pipeline, 1, &[wrong(UPLOAD)]);
}

#[test]
fn a_refused_submission_changes_no_layout_and_opens_no_label() {
    in_own_process(&[("VKSAN_TESTS_MEMORY", "watched")], || {
        // Core validation follows a batch that the driver refuses.
        let gpu = gpu!(Setup::default().features(FEATURES).layers(Layers::Vksan).disguised());
        let scene = Scene::new(&gpu, Usage::empty());
        gpu.run(|c| c.transition(scene.images[1], READ_ONLY));
        let commands = gpu.record(|c| {
            scene.fetch(c, 1).transition(scene.images[1], UPLOAD).begin_label("Upload")
        });
        gpu.command::<extern "system" fn()>(c"vkDisguiseRefuseNextSubmit")();
        let (handles, queue) = ([commands.handle], *gpu.queue.lock().unwrap());
        let batch = vk::SubmitInfo::default().command_buffers(&handles);
        let result = raw!(gpu.queue_submit(queue, &[batch], vk::Fence::null()));
        assert_eq!(result, Err(vk::Result::ERROR_OUT_OF_HOST_MEMORY));

        gpu.finish(&[&commands]);
        gpu.expect(&[]);
        gpu.run(|c| scene.fetch(c.end_label(), 1));
        gpu.expect(&[wrong(UPLOAD).omits("Upload")]);
    });
}

#[test]
fn a_command_buffer_that_another_queue_runs_first_is_judged_by_its_own_layouts() {
    in_own_process(TWO_QUEUES, || {
        let gpu = gpu!(two_queues::setup().features(FEATURES));
        let scene = Scene::new(&gpu, Usage::empty());
        let [upload, ready] =
            [UPLOAD, READ_ONLY].map(|layout| gpu.record(|c| c.transition(scene.images[1], layout)));
        let reader = gpu.commands(vk::CommandBufferLevel::PRIMARY);
        scene.fetch(reader.begin(vk::CommandBufferUsageFlags::SIMULTANEOUS_USE), 1).barrier().end();
        gpu.finish(&[&ready]);
        overtake(&gpu, &[&[&upload, &reader], &[&ready]], || {
            gpu.finish(&[&reader]);
            gpu.expect(&[]);
        });
        gpu.expect(&[wrong(UPLOAD)]);
    });
}
