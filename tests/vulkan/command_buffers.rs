//! Long command buffers, secondaries, reuse, and simultaneous use.

use vksan_tests::vk::{CommandBufferLevel as Level, CommandBufferUsageFlags as Usage};
use vksan_tests::*;

use crate::findings::*;
use crate::probe::*;

#[test]
fn the_last_of_100_000_commands_is_named_by_its_number() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    probe.twins(DISPATCH.overrun().says("vkCmdDispatch 100000 of"), |c, index| {
        probe.read(c, 0).each(2..100_000, |c, _| c.dispatch(1)).barrier().push(&[index]).dispatch(1)
    });
}

#[test]
fn each_of_a_thousand_faulty_commands_has_its_finding() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let numbered = |number| DISPATCH.overrun().says(format!("vkCmdDispatch {number} of"));
    let findings = Vec::from_iter((1..=1000).map(numbered));
    assert_eq!(
        probe.observe(&findings, |c| probe.read(c, 4).each(1..1000, |c, _| c.dispatch(1))),
        [0]
    );
}

#[test]
fn a_resubmitted_command_buffer_reports_only_what_this_run_did() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let pipeline = probe.pipeline(&kernel("void main() { result.v[0] = data.v[data.v[0]]; }"));
    let commands = gpu.record(|c| c.bind(&pipeline, &[&probe.set]).dispatch(1));
    for index in [3, 4, 3, 9, 9, 3] {
        probe.data.write(0, &[index]);
        gpu.finish(&[&commands]);
        let start = 4 * i64::from(index);
        gpu.expect(
            (index > 3).then(|| DISPATCH.load(start..start + 4, 16).omits("more")).as_slice(),
        );
        assert_eq!(probe.results(), [if index > 3 { 0 } else { 103 }]);
    }
}

#[test]
fn a_command_buffer_forgets_its_commands_however_it_is_reset() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let commands = gpu.commands(Level::PRIMARY);
    let resets: [&dyn Fn(); 3] = [
        &|| {},
        &|| {
            raw!(gpu.reset_command_buffer(
                commands.handle,
                vk::CommandBufferResetFlags::RELEASE_RESOURCES
            ))
            .unwrap()
        },
        &|| raw!(gpu.reset_command_pool(commands.pool, Default::default())).unwrap(),
    ];
    for reset in resets {
        for index in [4, 3] {
            reset();
            probe.read(commands.begin(Usage::ONE_TIME_SUBMIT), index).barrier().end();
            gpu.finish(&[&commands]);
            gpu.expect(
                (index == 4).then(|| DISPATCH.overrun().says("vkCmdDispatch 1 of")).as_slice(),
            );
        }
    }
}

#[test]
fn a_command_buffer_that_is_never_submitted_has_no_finding() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let (freed, abandoned) = (probe.reading(4), gpu.commands(Level::PRIMARY));
    probe.read(abandoned.begin(Usage::empty()), 4);
    raw!(gpu.free_command_buffers(freed.pool, &[freed.handle, vk::CommandBuffer::null()]));
    assert_eq!(probe.run(probe.reader(), 3, &[]), [103]);
}

#[test]
fn a_secondary_is_checked_and_named() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    probe.twins(
        DISPATCH.overrun().says(r#"vkCmdDispatch 2 of command buffer "Inner""#),
        |c, index| {
            let secondary = gpu.secondary(None, |c| probe.read(probe.read(c, 0).barrier(), index));
            gpu.name(secondary.handle, "Inner");
            probe.read(c, 1).barrier().execute(&[&secondary])
        },
    );
}

#[test]
fn a_primary_is_checked_again_after_a_secondary() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let secondary = gpu.secondary(None, |c| probe.read(c, 0));
    probe.twins(DISPATCH.overrun().says("vkCmdDispatch 2 of"), |c, index| {
        probe.read(probe.read(c, 1).barrier().execute(&[&secondary]).barrier(), index)
    });
}

#[test]
fn a_secondary_that_runs_twice_from_a_primary_counts_both_runs() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    probe.twins(DISPATCH.overrun().says("and 1 more"), |c, index| {
        let secondary = gpu.secondary(None, |c| probe.read(c, index).barrier());
        c.execute(&[&secondary, &secondary])
    });
}

#[test]
fn a_secondary_serves_one_primary_after_another() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let secondary = gpu.secondary(None, |c| probe.read(c, 4));
    for _ in 0..3 {
        assert_eq!(
            probe.observe(&[DISPATCH.overrun().omits("more")], |c| c.execute(&[&secondary])),
            [0]
        );
    }
}

#[test]
fn a_secondary_inside_a_secondary() {
    let gpu = gpu!(NESTED_COMMANDS);
    let probe = Probe::new(&gpu);
    probe.twins(DISPATCH.overrun(), |c, index| {
        let inner = gpu.secondary(None, |c| probe.read(c, index));
        c.execute(&[&gpu.secondary(None, |c| c.execute(&[&inner]))])
    });
}

/// How many invocations the messages so far blame for the usual overrun.
#[track_caller]
fn overruns(gpu: &Gpu) -> usize {
    let count = |message: Message| {
        assert!(message.text.contains("read bytes 16..20"), "{message}");
        let more =
            message.text.split_once(" more").map(|(before, _)| before.rsplit(' ').next().unwrap());
        1 + more.map_or(0, |more| more.parse().unwrap())
    };
    gpu.messages().into_iter().map(count).sum()
}

#[test]
fn a_command_buffer_that_is_pending_many_times_loses_and_doubles_nothing() {
    let gpu = gpu!(TIMELINE);
    let (probe, timeline) = (Probe::new(&gpu), gpu.timeline());
    let commands = gpu.commands(Level::PRIMARY);
    probe.read(commands.begin(Usage::SIMULTANEOUS_USE), 4).barrier().end();
    gpu.submit_between(timeline, 1, &[&commands], 2);
    gpu.submit_between(timeline, 3, &[&commands, &commands], 4);

    gpu.signal(timeline, 1);
    gpu.wait_until(timeline, 2);
    assert_eq!(overruns(&gpu), 1);
    gpu.signal(timeline, 3);
    gpu.wait_until(timeline, 4);
    assert_eq!(overruns(&gpu), 2);
}

#[test]
fn a_secondary_that_is_pending_in_two_primaries_loses_and_doubles_nothing() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let secondary = gpu.secondary(None, |c| probe.read(c, 4));
    let primaries = [(); 20].map(|()| gpu.record(|c| c.execute(&[&secondary])));
    for fence in primaries.each_ref().map(|primary| gpu.submit(&[primary])) {
        gpu.wait(fence);
    }
    assert_eq!(overruns(&gpu), 20);
}

#[test]
fn each_subpass_of_a_multiview_pass_is_checked() {
    let gpu = gpu!(MULTIVIEW);
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let layout = vk::ImageLayout::GENERAL;
    let attachments = [vk::AttachmentDescription::default()
        .format(target.image.format)
        .samples(vk::SampleCountFlags::TYPE_1)
        .initial_layout(layout)
        .final_layout(layout)];
    let colours = [vk::AttachmentReference { attachment: 0, layout }];
    let subpasses = [vk::SubpassDescription::default().color_attachments(&colours); 2];
    let mut views = vk::RenderPassMultiviewCreateInfo::default().view_masks(&[1, 1]);
    let order = [second_subpass_waits()];
    let info = vk::RenderPassCreateInfo::default().attachments(&attachments).subpasses(&subpasses);
    let info = info.dependencies(&order);
    let handle = gpu.own(raw!(gpu.create_render_pass(&info.push_next(&mut views), None)));
    let views = [target.image.view];
    let info = vk::FramebufferCreateInfo::default().render_pass(handle).attachments(&views);
    let framebuffer =
        gpu.own(raw!(gpu.create_framebuffer(&info.width(1).height(1).layers(1), None)));
    let target = Target { pass: Some(Pass { handle, framebuffer }), ..target };
    let [first, second] = [0, 1].map(|subpass| {
        gpu.describe_graphics(probe.layout, &target, &painters().each_ref(), |info| {
            gpu.graphics_from(info.subpass(subpass))
        })
    });
    // Core validation says so if the layer's own set or push is missing from a subpass.
    probe.twins(DRAW.overrun().says("vkCmdDraw 3 of"), |c, index| {
        probe.paint(probe.read(c, 0).barrier(), &target, |c| {
            c.bind(&first, &[&probe.set]).push(&[0]).draw(3);
            raw!(gpu.cmd_next_subpass(c.handle, vk::SubpassContents::INLINE));
            c.bind(&second, &[&probe.set]).push(&[index]).draw(3)
        })
    });
}

#[test]
fn a_secondary_that_runs_twice_gives_synchronisation_validation_no_hazard() {
    let gpu = gpu!(Setup::default().setting(Setting::flag("validate_sync", true).of(KHRONOS)));
    let probe = Probe::new(&gpu);
    let pipeline = probe.pipeline(&kernel("void main() { if (data.v[p.i] == 1) barrier(); }"));
    let inner = gpu.secondary(None, |c| {
        c.region("Twice", |c| c.bind(&pipeline, &[&probe.set]).push(&[3]).dispatch(1))
    });
    let outer = gpu.commands(Level::PRIMARY);
    outer.begin(Usage::SIMULTANEOUS_USE);
    outer.region("Outer", |c| c.execute(&[&inner, &inner]).execute(&[&inner])).end();
    gpu.finish(&[&outer, &outer]);
    gpu.expect(&[]);
}
