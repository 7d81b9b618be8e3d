//! Devices that the disguise layer loses, at a label `hang`.

use vksan_tests::vk::{CommandBufferLevel as Level, RenderingFlags as Rendering};
use vksan_tests::*;

use crate::findings::*;
use crate::probe::*;

const LOSE: &str = "VKSAN_TESTS_LOSE_DEVICE";
const WAIT: &[(&str, &str)] = &[(LOSE, "vkWaitForFences")];
const MARKERS: &[(&str, &str)] = &[(LOSE, "vkWaitForFences VK_AMD_buffer_marker")];

fn setup() -> Setup {
    Setup::default().disguised().features(&[feature::DYNAMIC_RENDERING])
}

fn lost() -> Expected {
    error("VKSAN-device-lost").says("the device was lost")
}

#[track_caller]
fn wait_in_vain(gpu: &Gpu, fence: vk::Fence) {
    assert_eq!(raw!(gpu.wait_for_fences(&[fence], true, !0)), Err(vk::Result::ERROR_DEVICE_LOST));
}

/// Submits `body` as the command buffer "Frame", which must lose the device.
#[track_caller]
fn lose<'g>(gpu: &'g Gpu, body: impl for<'c> FnOnce(&'c Commands<'g>) -> &'c Commands<'g>) {
    let commands = gpu.record(body);
    gpu.name(commands.handle, "Frame");
    wait_in_vain(gpu, gpu.submit(&[&commands]));
}

/// A pipeline with nothing to check, which the disguised device can run.
fn plain_painter(gpu: &Gpu, target: &Target) -> Pipeline {
    let fragment = "layout(location = 0) out uint colour; void main() { colour = 1; }";
    let shaders =
        [(vk::ShaderStageFlags::VERTEX, COVER), (vk::ShaderStageFlags::FRAGMENT, fragment)];
    gpu.graphics(
        gpu.layout(&[]),
        target,
        &shaders.map(|(stage, body)| shader(stage, body)).each_ref(),
    )
}

#[test]
fn a_loss_names_the_submission_and_the_region_that_had_not_finished() {
    in_own_process(WAIT, || {
        let gpu = gpu!(setup());
        let probe = Probe::new(&gpu);
        gpu.name(*gpu.queue.lock().unwrap(), "Main");
        let earlier = gpu.record(|c| probe.read(c, 3).begin_label("World"));
        let frame = gpu.record(|c| {
            c.region("Prepare", |c| probe.read(c, 4).barrier());
            c.region("Simulate", |c| {
                c.region("Integrate", |c| probe.read(c, 3).insert_label("hang"))
            });
            c.region("Shade", |c| probe.read(c, 4)).end_label()
        });
        gpu.name(frame.handle, "Frame");
        gpu.submit(&[&earlier]);
        gpu.submit(&[&frame]);
        wait_in_vain(&gpu, gpu.submit(&[&probe.reading(4)]));
        let loss = lost()
            .says("vkWaitForFences returned VK_ERROR_DEVICE_LOST")
            .says(r#"submission 2 to queue "Main" had begun and not finished: command buffer "Frame""#)
            .says(r#"reached vkCmdDispatch 2 of command buffer "Frame", in World > Simulate > Integrate"#)
            .says("earlier commands may still have been running")
            .says("1 later submission was waiting")
            .omits("Prepare")
            .omits("Shade");
        let messages = gpu.expect(&[loss, DISPATCH.overrun().says("World > Prepare")]);
        let names: Vec<_> = messages[0].objects.iter().map(|object| &*object.name).collect();
        assert_eq!(names, ["Main", "Frame"]);
    });
}

#[test]
fn a_loss_is_told_once_and_nothing_waits_for_the_lost_work() {
    let outcome = in_own_process(WAIT, || {
        let gpu = gpu!(setup().listener(Listener::Nobody));
        let probe = Probe::new(&gpu);
        lose(&gpu, |c| probe.read(c, 3).insert_label("hang"));
        wait_in_vain(&gpu, gpu.submit(&[&probe.reading(3)]));
        // This one never ends, and the layer says so if it has waited for it in vain.
        gpu.submit(&[&probe.reading(3)]);
    });
    assert_eq!(outcome.stderr.matches("[VKSAN-").count(), 1, "{}", outcome.stderr);
    assert!(outcome.stderr.contains("error: the device was lost [VKSAN-device-lost]"));
}

#[test]
fn calls_that_do_not_wait_tell_of_a_loss_too() {
    in_own_process(&[(LOSE, "vkQueueSubmit vkQueueBindSparse")], || {
        let gpu = gpu!(setup().layers(Layers::Vksan));
        let (probe, queue) = (Probe::new(&gpu), *gpu.queue.lock().unwrap());
        let commands = [gpu.record(|c| probe.read(c, 4).insert_label("hang")).handle];
        let batch = vk::SubmitInfo::default().command_buffers(&commands);
        assert!(raw!(gpu.queue_submit(queue, &[batch], vk::Fence::null())).is_err());
        gpu.expect(&[lost().says("vkQueueSubmit returned"), DISPATCH.overrun()]);

        let other = gpu!(setup().layers(Layers::Vksan));
        let queue = *other.queue.lock().unwrap();
        assert!(raw!(other.queue_bind_sparse(queue, &[], vk::Fence::null())).is_err());
        other.expect(&[lost().says("vkQueueBindSparse returned").says("had finished")]);
    });
}

#[test]
fn a_submission_without_shaders_is_followed_too() {
    in_own_process(WAIT, || {
        let gpu = gpu!(setup());
        lose(&gpu, |c| c.region("Upload", |c| c.insert_label("hang")));
        gpu.expect(&[lost().says("had not finished: command buffer \"Frame\"").says("\"Upload\"")]);
    });
}

#[test]
fn marks_of_an_earlier_run_do_not_count() {
    in_own_process(WAIT, || {
        let gpu = gpu!(setup());
        let probe = Probe::new(&gpu);
        let reused = gpu.record(|c| c.region("Reused", |c| probe.read(c, 3)));
        gpu.finish(&[&reused]);
        let before = gpu.record(|c| c.insert_label("hang"));
        wait_in_vain(&gpu, gpu.submit(&[&before, &reused]));
        gpu.expect(&[lost().says("had not reached its first mark").omits("Reused")]);
    });
}

#[test]
fn a_secondary_has_marks_of_its_own() {
    in_own_process(WAIT, || {
        let gpu = gpu!(setup());
        let (probe, inner) = (Probe::new(&gpu), gpu.commands(Level::SECONDARY));
        let inherited = vk::CommandBufferInheritanceInfo::default();
        let begin = vk::CommandBufferBeginInfo::default().inheritance_info(&inherited);
        raw!(gpu.begin_command_buffer(inner.handle, &begin)).unwrap();
        gpu.name(inner.handle, "Inner");
        inner.each(0..40, |c, turn| {
            c.region(&format!("Turn {turn}"), |c| {
                probe.read(c, 3).insert_label(if turn == 30 { "hang" } else { "go on" })
            })
        });
        lose(&gpu, |c| c.region("Outer", |c| probe.read(c, 3).execute(&[inner.end()])));
        gpu.expect(&[
            lost().says(r#"vkCmdDispatch 31 of command buffer "Inner", in Outer > Turn 30"#)
        ]);
    });
}

#[test]
fn a_build_of_an_acceleration_structure_is_marked() {
    in_own_process(WAIT, || {
        let gpu = gpu!(crate::ray_tracing::setup().disguised());
        let build = gpu.plan_build(&[Geometry::boxes(gpu.build_input(&[0; 6]).1, 24, 1)]);
        lose(&gpu, |c| c.region("Refit", |c| c.build(&[&build]).insert_label("hang")));
        gpu.expect(&[lost().says("reached vkCmdBuildAccelerationStructuresKHR").says("in Refit")]);
    });
}

#[test]
fn exact_progress_names_the_command() {
    in_own_process(WAIT, || {
        let gpu = gpu!(setup().setting(Setting::flag("exact_progress", true)));
        let probe = Probe::new(&gpu);
        lose(&gpu, |c| probe.read(c, 3).dispatch(1).dispatch(1).insert_label("hang").dispatch(1));
        gpu.expect(&[lost().says("vkCmdDispatch 3 ").omits("vkCmdDispatch 2").omits("earlier")]);
    });
}

#[test]
fn without_marks_only_checked_submissions_are_named() {
    in_own_process(WAIT, || {
        let gpu = gpu!(setup().setting(Setting::flag("mark_progress", false)));
        let probe = Probe::new(&gpu);
        lose(&gpu, |c| probe.read(c, 3).insert_label("hang"));
        gpu.expect(&[lost().says("had not finished").omits("reached")]);
    });
}

/// A pass that is suspended in one command buffer and resumed in the third, with labels everywhere.
fn lose_in_a_resumed_pass(gpu: &Gpu) {
    let target = gpu.target(1, 1).dynamic();
    let painter = plain_painter(gpu, &target);
    let [first, between, last] = [(); 3].map(|()| gpu.commands(Level::PRIMARY));
    first.begin(Default::default()).begin_label("Scene");
    first.render_with(&target, Rendering::SUSPENDING, |c| {
        c.region("Sky", |c| c.bind(&painter, &[]).draw(3)).region("Hills", |c| c.draw(3))
    });
    between.begin(Default::default()).region("Gap", |c| c);
    last.begin(Default::default()).begin_label("Rest");
    last.render_with(&target, Rendering::RESUMING, |c| {
        c.bind(&painter, &[]).insert_label("linger");
        c.region("Trees", |c| c.draw(3).insert_label("hang")).region("Birds", |c| c.draw(3))
    });
    last.end_label().end_label().barrier();
    last.region("Menu", |c| c.render(&target, |c| c.draw(3)));
    wait_in_vain(gpu, gpu.submit(&[first.end(), between.end(), last.end()]));
}

const RESUMED_PASSES: &str = "a render pass that is resumed in another command buffer";

#[test]
fn without_buffer_markers_a_render_pass_is_marked_as_a_whole() {
    in_own_process(WAIT, || {
        let gpu = gpu!(setup());
        if gpu.is_lavapipe_22() {
            return skip(RESUMED_PASSES);
        }
        lose_in_a_resumed_pass(&gpu);
        let loss = lost().says("reached vkCmdBeginRendering of").says("in Scene\n");
        gpu.expect(&[loss
            .says(r#""Sky", "Hills", "Gap", "Rest", "Trees", "Birds""#)
            .omits("Menu")]);
    });
}

#[test]
fn buffer_markers_tell_which_regions_of_a_pass_were_running() {
    in_own_process(MARKERS, || {
        let gpu = gpu!(setup());
        if gpu.is_lavapipe_22() {
            return skip(RESUMED_PASSES);
        }
        lose_in_a_resumed_pass(&gpu);
        let loss = lost().says("in Scene > Hills").says("in Scene > Rest > Trees");
        gpu.expect(&[loss.omits("Sky").omits("Birds").omits("earlier")]);
    });
}

#[test]
fn the_drivers_fault_report_names_buffers() {
    in_own_process(&[(LOSE, "vkWaitForFences VK_EXT_device_fault")], || {
        let gpu = gpu!(setup().features(&[feature::DEVICE_ADDRESS]));
        let arena = gpu.buffer_only_for(vk::BufferUsageFlags::TRANSFER_DST, &[0; 1 << 15]);
        let [pool, old] = [(0, "Pool"), (1 << 16, "Old")].map(|(offset, name)| {
            let buffer = gpu.place(&arena, offset, 256);
            gpu.name(buffer.handle, name);
            (buffer.handle, gpu.address(&buffer))
        });
        gpu.destroy(old.0);
        let writes = [(pool.1 + 8, 1), (pool.1 + 300, 1), (old.1 + 16, 4096), (64, 1)];
        lose(&gpu, |c| {
            c.each(writes, |c, (at, within)| c.insert_label(&format!("hang {at} {within}")))
        });
        let loss = lost()
            .says("the driver says: page fault")
            .says(format!(
                "invalid write at {:#x}, at offset 8 of buffer \"Pool\" (256 bytes",
                pool.1 + 8
            ))
            .says("44 bytes past the end of buffer \"Pool\"")
            .says(format!("and {:#x}, which overlaps buffer \"Old\"", (old.1 + 16) | 4095))
            .says("which was destroyed")
            .says("invalid write at 0x40\n")
            .says("vendor's code 0x2a, with data 0x7: unit 3 timed out");
        gpu.expect(&[loss]);
    });
}
