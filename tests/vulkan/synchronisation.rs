//! Findings arrive once, and no later than the call that tells the application its work is done.

use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use vksan_tests::ash::khr;
use vksan_tests::*;

use crate::findings::*;
use crate::probe::*;

/// Requires that the finding of the commands has arrived when `submit_and_wait` returns.
#[track_caller]
fn delivers(gpu: &Gpu, submit_and_wait: impl Fn(&Commands)) {
    let probe = Probe::new(gpu);
    for (index, findings, read) in [(3, vec![], 103), (4, vec![DISPATCH.overrun()], 0)] {
        let commands = probe.reading(index);
        submit_and_wait(&commands);
        gpu.expect(&findings);
        assert_eq!(probe.results(), [read]);
        gpu.destroy(commands.pool);
    }
}

fn submit_unfenced(gpu: &Gpu, commands: &Commands) {
    gpu.submit_batches(
        &[vk::SubmitInfo::default().command_buffers(&[commands.handle])],
        vk::Fence::null(),
    );
}

fn poll(done: impl Fn() -> bool) {
    while !done() {
        thread::sleep(Duration::from_millis(1));
    }
}

#[test]
fn by_an_idle_queue_or_device() {
    let gpu = gpu!();
    delivers(&gpu, |commands| {
        submit_unfenced(&gpu, commands);
        raw!(gpu.queue_wait_idle(*gpu.queue.lock().unwrap())).unwrap();
    });
    delivers(&gpu, |commands| {
        submit_unfenced(&gpu, commands);
        raw!(gpu.device_wait_idle()).unwrap();
    });
}

#[test]
fn by_a_polled_fence() {
    let gpu = gpu!();
    delivers(&gpu, |commands| {
        let fence = gpu.submit(&[commands]);
        poll(|| raw!(gpu.get_fence_status(fence)).unwrap());
    });
}

#[test]
fn by_a_wait_for_any_of_two_fences() {
    // Core validation learns nothing from such a wait, and would object to the freeing after it.
    let gpu = gpu!(Setup::default().layers(Layers::Vksan));
    delivers(&gpu, |commands| {
        let fences = [gpu.fence(), gpu.submit(&[commands])];
        poll(|| raw!(gpu.wait_for_fences(&fences, false, 0)).is_ok());
    });
}

#[test]
fn by_a_fence_that_is_reset_and_used_again() {
    let gpu = gpu!();
    let fence = gpu.fence();
    delivers(&gpu, |commands| {
        gpu.submit_batches(&[vk::SubmitInfo::default().command_buffers(&[commands.handle])], fence);
        gpu.wait(fence);
        gpu.wait(fence);
        raw!(gpu.reset_fences(&[fence])).unwrap();
    });
}

#[test]
fn by_the_fence_of_a_later_empty_submission() {
    let gpu = gpu!();
    for batches in [&[][..], &[vk::SubmitInfo::default()]] {
        delivers(&gpu, |commands| {
            submit_unfenced(&gpu, commands);
            let fence = gpu.fence();
            gpu.submit_batches(batches, fence);
            gpu.wait(fence);
        });
    }
}

#[test]
fn by_a_polled_semaphore() {
    let gpu = gpu!(TIMELINE);
    delivers(&gpu, |commands| {
        let timeline = gpu.timeline();
        gpu.submit_between(timeline, 0, &[commands], 7);
        poll(|| raw!(gpu.get_semaphore_counter_value(timeline)).unwrap() == 7);
    });
}

#[test]
fn by_a_semaphore_that_a_later_batch_signals() {
    let gpu = gpu!(TIMELINE);
    delivers(&gpu, |commands| {
        let timeline = gpu.timeline();
        submit_unfenced(&gpu, commands);
        gpu.submit_between(timeline, 0, &[], 1);
        gpu.wait_until(timeline, 1);
    });
}

#[test]
fn by_a_fence_that_was_imported() {
    let gpu = gpu!(Setup::default().extensions(&[khr::external_fence_fd::NAME]));
    let (api, kind) =
        (gpu.load(khr::external_fence_fd::Device::new), vk::ExternalFenceHandleTypeFlags::SYNC_FD);
    let mut offered = vk::ExternalFenceProperties::default();
    let asked = vk::PhysicalDeviceExternalFenceInfo::default().handle_type(kind);
    raw!(gpu.instance.get_physical_device_external_fence_properties(
        gpu.instance.physical_device,
        &asked,
        &mut offered
    ));
    if offered.external_fence_features.is_empty() {
        return skip("fences that can be exported");
    }
    delivers(&gpu, |commands| {
        let mut export = vk::ExportFenceCreateInfo::default().handle_types(kind);
        let exported = gpu.own(raw!(
            gpu.create_fence(&vk::FenceCreateInfo::default().push_next(&mut export), None)
        ));
        gpu.submit_batches(
            &[vk::SubmitInfo::default().command_buffers(&[commands.handle])],
            exported,
        );
        let file = raw!(
            api.get_fence_fd(&vk::FenceGetFdInfoKHR::default().fence(exported).handle_type(kind))
        )
        .unwrap();
        let import =
            vk::ImportFenceFdInfoKHR::default().fence(gpu.fence()).handle_type(kind).fd(file);
        raw!(api.import_fence_fd(&import.flags(vk::FenceImportFlags::TEMPORARY))).unwrap();
        gpu.wait(import.fence);
    });
}

#[test]
fn through_the_second_submit_call_by_both_its_names() {
    let gpu = gpu!(
        Setup::default()
            .features(&[feature::SYNCHRONIZATION2])
            .extensions(&[khr::synchronization2::NAME])
    );
    let api = gpu.load(khr::synchronization2::Device::new);
    // So that the kit knows of a submit.
    gpu.run(|c| c);
    for submit in [gpu.fp_v1_3().queue_submit2, api.fp().queue_submit2_khr] {
        delivers(&gpu, |commands| {
            let (infos, fence) = (
                [vk::CommandBufferSubmitInfo::default().command_buffer(commands.handle)],
                gpu.fence(),
            );
            let batches = [
                Default::default(),
                vk::SubmitInfo2::default().command_buffer_infos(&infos),
                Default::default(),
            ];
            raw!(submit(*gpu.queue.lock().unwrap(), 3, batches.as_ptr(), fence)).result().unwrap();
            gpu.wait(fence);
        });
    }
}

#[test]
fn through_a_batch_with_a_device_mask_for_each_command_buffer() {
    let gpu = gpu!();
    delivers(&gpu, |commands| {
        let (handles, fence) = ([commands.handle], gpu.fence());
        let mut masks = vk::DeviceGroupSubmitInfo::default().command_buffer_device_masks(&[1]);
        gpu.submit_batches(
            &[vk::SubmitInfo::default().command_buffers(&handles).push_next(&mut masks)],
            fence,
        );
        gpu.wait(fence);
    });
}

#[test]
fn through_batches_that_share_device_masks_behind_an_unknown_structure() {
    let gpu = gpu!(Setup::default().layers(Layers::Vksan));
    let probe = Probe::new(&gpu);
    let [good, bad] = [3, 4].map(|index| gpu.record(|c| probe.read(c, index)));
    let (handles, fence) = ([[good.handle], [bad.handle]], gpu.fence());
    let masks = vk::DeviceGroupSubmitInfo::default().command_buffer_device_masks(&[1]);
    let (s_type, p_next) = (vk::StructureType::from_raw(1_000_999_000), (&raw const masks).cast());
    let mut unknown = vk::BaseInStructure { s_type, p_next, ..Default::default() };
    let info = vk::SubmitInfo { p_next: (&raw mut unknown).cast(), ..Default::default() };
    gpu.submit_batches(&handles.each_ref().map(|own| info.command_buffers(own)), fence);
    gpu.wait(fence);
    assert_eq!(unknown.p_next, p_next);
    gpu.expect(&[DISPATCH.overrun()]);
}

#[test]
fn submitting_does_not_wait_for_a_value_that_the_host_signals_later() {
    let gpu = gpu!(TIMELINE);
    delivers(&gpu, |commands| {
        let (gpu, timeline) = (&gpu, gpu.timeline());
        let (submitted, awaited) = mpsc::channel();
        thread::scope(|scope| {
            // Frees a submission that blocks, so that this fails and does not hang.
            let host = scope.spawn(move || {
                let in_time = awaited.recv_timeout(Duration::from_secs(60)).is_ok();
                gpu.signal(timeline, 1);
                in_time
            });
            gpu.submit_between(timeline, 1, &[commands], 2);
            let fence = gpu.submit(&[&gpu.record(|c| c)]);
            assert!(!raw!(gpu.get_fence_status(fence)).unwrap());
            let _ = submitted.send(());
            gpu.wait(fence);
            assert!(host.join().unwrap(), "vkQueueSubmit waited for the GPU");
        });
    });
}

#[test]
fn a_waiting_thread_does_not_hold_up_the_one_that_will_free_it() {
    let gpu = gpu!(TIMELINE);
    let (probe, timeline) = (Probe::new(&gpu), gpu.timeline());
    gpu.submit_between(timeline, 1, &[&probe.reading(4)], 2);
    let fence = gpu.submit(&[]);
    thread::scope(|scope| {
        scope.spawn(|| gpu.wait(fence));
        scope.spawn(|| gpu.wait_until(timeline, 3));
        thread::sleep(Duration::from_millis(50));
        let other = Probe::new(&gpu);
        gpu.submit_between(timeline, 2, &[&other.reading(5)], 3);
        gpu.signal(timeline, 1);
    });
    gpu.expect(&[DISPATCH.overrun(), DISPATCH.load(20..24, 16)]);
}

#[test]
fn an_early_batch_is_delivered_while_a_later_one_of_its_submission_waits() {
    let gpu = gpu!(TIMELINE);
    let (probe, timeline) = (Probe::new(&gpu), gpu.timeline());
    let ([early, late], timelines) =
        ([4, 5].map(|index| [probe.reading(index).handle]), [timeline]);
    let mut signals = vk::TimelineSemaphoreSubmitInfo::default().signal_semaphore_values(&[1]);
    let mut waits = vk::TimelineSemaphoreSubmitInfo::default().wait_semaphore_values(&[2]);
    let early = vk::SubmitInfo::default().command_buffers(&early).signal_semaphores(&timelines);
    let late = vk::SubmitInfo::default().command_buffers(&late).wait_semaphores(&timelines);
    let (late, fence) =
        (late.wait_dst_stage_mask(&[vk::PipelineStageFlags::ALL_COMMANDS]), gpu.fence());
    gpu.submit_batches(&[early.push_next(&mut signals), late.push_next(&mut waits)], fence);

    gpu.wait_until(timeline, 1);
    gpu.expect(&[DISPATCH.overrun()]);
    gpu.signal(timeline, 2);
    gpu.wait(fence);
    gpu.expect(&[DISPATCH.load(20..24, 16)]);
}

#[test]
#[ignore = "lavapipe has one queue"]
fn one_queue_waits_for_a_value_that_another_signals_later() {
    let gpu = gpu!(Setup { queue_count: 2, ..Setup::default() }.features(&[feature::TIMELINE]));
    let (probe, timeline) = (Probe::new(&gpu), gpu.timeline());
    gpu.submit_between(timeline, 1, &[&probe.reading(4)], 2);
    *gpu.queue.lock().unwrap() = raw!(gpu.get_device_queue(0, 1));
    gpu.submit_between(timeline, 0, &[&probe.reading(5)], 1);
    gpu.wait_until(timeline, 2);
    gpu.expect(&[DISPATCH.overrun(), DISPATCH.load(20..24, 16)]);
}

#[test]
fn a_queue_from_the_second_getter_is_the_same_queue() {
    let gpu = gpu!();
    *gpu.queue.lock().unwrap() = raw!(gpu.get_device_queue2(&Default::default()));
    delivers(&gpu, |commands| gpu.finish(&[commands]));
}

#[test]
fn by_the_destruction_of_the_device() {
    let instance = Arc::new(Instance::new(&Setup::default()));
    let gpu = Setup::default().create_on(instance.clone(), |info| info).unwrap();
    submit_unfenced(&gpu, &Probe::new(&gpu).reading(4));
    drop(gpu);
    instance.expect(&[DISPATCH.overrun()]);
}

/// Returns once the work is done, which a flag in memory tells and Vulkan does not.
pub fn finish_unseen(probe: &Probe, index: u32) {
    let flag = probe.gpu.zeros(1);
    let raise = |cb| raw!(probe.gpu.cmd_fill_buffer(cb, flag.handle, 0, 4, 1));
    submit_unfenced(probe.gpu, &probe.gpu.record(|c| probe.read(c, index).barrier().raw(raise)));
    poll(|| flag.words() == [1]);
}

#[test]
fn to_a_program_that_submits_and_never_waits() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    finish_unseen(&probe, 4);
    let messages = (0..1000).find_map(|_| {
        finish_unseen(&probe, 3);
        Some(gpu.messages()).filter(|messages| !messages.is_empty())
    });
    assert!(
        matches!(messages.as_deref(), Some([one]) if one.text.contains("16..20")),
        "{messages:?}"
    );
}

#[test]
fn to_standard_error_when_the_program_exits_with_a_live_device() {
    let outcome = in_own_process(&[], || {
        let gpu = gpu!(Setup::default().layers(Layers::Vksan));
        finish_unseen(&Probe::new(&gpu), 4);
        std::process::exit(0);
    });
    assert_eq!(outcome.stderr.matches("read bytes 16..20").count(), 1, "{outcome:?}");
}

#[test]
fn a_program_exits_while_its_work_waits_for_ever() {
    let outcome = in_own_process(&[], || {
        let gpu = gpu!(Setup::default().layers(Layers::Vksan).features(&[feature::TIMELINE]));
        gpu.submit_between(gpu.timeline(), 1, &[&Probe::new(&gpu).reading(4)], 2);
        std::process::exit(0);
    });
    assert!(!outcome.stderr.contains("16..20"), "{outcome:?}");
}

#[test]
fn each_pending_execution_reports_its_own_values() {
    let gpu = gpu!(TIMELINE);
    let probe = Probe::new(&gpu);
    // Each run reads one word further.
    let pipeline = probe.pipeline(&kernel("void main() { result.v[0] = data.v[result.v[1]++]; }"));
    probe.result.write(1, &[4]);
    let commands = gpu.commands(vk::CommandBufferLevel::PRIMARY);
    commands.begin(vk::CommandBufferUsageFlags::SIMULTANEOUS_USE);
    commands.bind(&pipeline, &[&probe.set]).dispatch(1).barrier().end();
    let timeline = gpu.timeline();
    gpu.submit_between(timeline, 1, &[&commands], 2);
    gpu.submit_between(timeline, 2, &[&commands], 3);
    gpu.signal(timeline, 1);
    gpu.wait_until(timeline, 3);
    if !without_vksan() {
        gpu.expect(&[DISPATCH.load(16..20, 16), DISPATCH.load(20..24, 16)]);
    }
}
