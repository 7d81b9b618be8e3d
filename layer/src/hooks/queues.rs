//! Queues and submissions.

use std::ffi::CStr;
use std::sync::Arc;

use ash::vk;
use smallvec::SmallVec;

use super::commands::recording_of;
use super::lifetime::{creation, destruction};
use super::live;
use super::replay::record_again;
use crate::command::Recording;
use crate::vulkan::copies::Copies;
use crate::vulkan::{chain, slice};

pub unsafe extern "system" fn get_queue(
    handle: vk::Device,
    family: u32,
    index: u32,
    out: *mut vk::Queue,
) {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        (device.driver.next.get_queue)(handle, family, index, out);
        device.queues.add(*out, family);
    }
}

pub unsafe extern "system" fn get_queue2(
    handle: vk::Device,
    info: *const vk::DeviceQueueInfo2<'_>,
    out: *mut vk::Queue,
) {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        (device.driver.next.get_queue2)(handle, info, out);
        device.queues.add(*out, (*info).queue_family_index);
    }
}

/// The recording that last ran for the application's `own`.
fn latest(own: Arc<Recording>) -> Arc<Recording> {
    let again = own.again.lock().clone();
    again.unwrap_or(own)
}

/// What the layer changes in a batch.
struct Changes<'a> {
    first: &'a [vk::CommandBuffer],
    /// Those that the layer has recorded again.
    recordings: &'a [Arc<Recording>],
    extra: &'a [vk::CommandBuffer],
}

impl Changes<'_> {
    /// The command buffer that runs for one of the application's.
    fn substitute(&self, given: vk::CommandBuffer) -> vk::CommandBuffer {
        let mut all = self.recordings.iter();
        all.find(|own| own.application_handle == given).map_or(given, |own| own.handle)
    }
}

creation!(create_semaphore, SemaphoreCreateInfo, Semaphore, |device, info, semaphore| {
    let kind = chain::find::<vk::SemaphoreTypeCreateInfo<'_>>(info.p_next);
    if let Some(kind) = kind.filter(|kind| kind.semaphore_type == vk::SemaphoreType::TIMELINE) {
        device.queues.layouts.early_waits.add(semaphore, kind.initial_value);
    }
});

destruction!(destroy_semaphore, Semaphore, |device, semaphore| {
    device.queues.layouts.early_waits.remove(semaphore)
});

pub unsafe extern "system" fn signal_semaphore(
    handle: vk::Device,
    info: *const vk::SemaphoreSignalInfo<'_>,
) -> vk::Result {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        device.queues.layouts.early_waits.signal((*info).semaphore, (*info).value);
        (device.driver.next.signal_semaphore)(handle, info)
    }
}

/// Semaphores, each with its value if it is a timeline.
type Values = SmallVec<[(vk::Semaphore, u64); 4]>;

/// Registers each batch, lets `extend` add the layer's command buffers to a copy of it, and submits the copies.
unsafe fn submit_batches<Info: Copy, Buffers: Iterator<Item = vk::CommandBuffer>>(
    call: &CStr,
    queue: vk::Queue,
    given: &[Info],
    (buffers, waits_and_signals): (impl Fn(&Info) -> Buffers, impl Fn(&Info) -> [Values; 2]),
    mut extend: impl FnMut(&mut Info, Changes<'_>),
    submit: impl FnOnce(&crate::context::driver::Driver, &[Info]) -> vk::Result,
) -> vk::Result {
    // SAFETY: the queue is valid.
    let device = unsafe { live::device(queue) };
    device.poll();
    live::drain_at_exit();
    if let Some(written) = device.written.as_ref().filter(|_| device.driver.voice.has_gaps()) {
        written.give_up(&device.driver.voice);
    }
    let (mut infos, mut tickets) =
        (SmallVec::<[Info; 2]>::from_slice(given), SmallVec::<[_; 2]>::new());
    let order = device.queues.turn(queue);
    let turn = order.lock();
    let registered = infos.iter_mut().try_for_each(|info| {
        let mut recordings: SmallVec<[_; 4]> =
            buffers(info).filter_map(recording_of).map(latest).collect();
        let ([waits, signals], early_waits) =
            (waits_and_signals(info), &device.queues.layouts.early_waits);
        waits.into_iter().for_each(|(semaphore, value)| early_waits.wait(semaphore, value));
        device.structures.submit(recordings.iter().flat_map(|recording| &recording.built));
        // SAFETY: they are about to be submitted.
        let ticket = unsafe {
            let again = |failed: &Recording, family| record_again(failed, family);
            device.queues.register(&device.objects.resources, queue, &mut recordings, &again)
        }?;
        signals.into_iter().for_each(|(semaphore, value)| early_waits.signal(semaphore, value));
        recordings.retain(|recording| recording.is_stand_in());
        if ticket.is_some() || !recordings.is_empty() {
            let (first, extra) =
                ticket.as_ref().map_or_else(Default::default, |own| (&*own.first, &*own.extra));
            extend(info, Changes { first, recordings: &recordings, extra });
        }
        tickets.extend(ticket);
        Ok(())
    });
    let result = registered.map_or_else(|error| error, |()| submit(&device.driver, &infos));
    if !matches!(result, vk::Result::SUCCESS | vk::Result::ERROR_DEVICE_LOST) {
        tickets.iter().rev().for_each(|ticket| device.queues.cancel(queue, ticket));
        let refused = given.iter().flat_map(&buffers).filter_map(recording_of);
        // SAFETY: they were just submitted.
        unsafe { device.queues.layouts.forget(&device.objects.resources, queue, refused) };
    }
    drop(turn);
    device.storage.scratch.age();
    match result {
        vk::Result::ERROR_DEVICE_LOST => device.observe(call, result, false),
        _ => result,
    }
}

pub unsafe extern "system" fn submit(
    queue: vk::Queue,
    count: u32,
    infos: *const vk::SubmitInfo<'_>,
    fence: vk::Fence,
) -> vk::Result {
    let (mut lists, mut mask_lists, mut copies) = (Vec::new(), Vec::new(), Copies::default());
    // SAFETY: a valid call. What the changed infos point to is on the heap, and outlives the submission.
    unsafe {
        let buffers = |info: &vk::SubmitInfo<'_>| {
            slice(info.p_command_buffers, info.command_buffer_count).iter().copied()
        };
        let extend = |info: &mut vk::SubmitInfo<'_>, changes: Changes<'_>| {
            let (first, extra) = (changes.first.iter().copied(), changes.extra.iter().copied());
            let given = buffers(info).map(|given| changes.substitute(given));
            let all: Vec<_> = first.chain(given).chain(extra).collect();
            (info.p_command_buffers, info.command_buffer_count) = (all.as_ptr(), all.len() as u32);
            if let Some(group) = copies.edit::<vk::DeviceGroupSubmitInfo<'_>>(&mut info.p_next) {
                let mut masks =
                    slice(group.p_command_buffer_device_masks, group.command_buffer_count).to_vec();
                masks.resize(all.len(), 1);
                (group.p_command_buffer_device_masks, group.command_buffer_count) =
                    (masks.as_ptr(), masks.len() as u32);
                mask_lists.push(masks);
            }
            lists.push(all);
        };
        let values = |info: &vk::SubmitInfo<'_>| {
            let Some(own) = chain::find::<vk::TimelineSemaphoreSubmitInfo<'_>>(info.p_next) else {
                return Default::default();
            };
            [
                (
                    slice(info.p_wait_semaphores, info.wait_semaphore_count),
                    slice(own.p_wait_semaphore_values, own.wait_semaphore_value_count),
                ),
                (
                    slice(info.p_signal_semaphores, info.signal_semaphore_count),
                    slice(own.p_signal_semaphore_values, own.signal_semaphore_value_count),
                ),
            ]
            .map(|(semaphores, values)| {
                semaphores.iter().copied().zip(values.iter().copied()).collect()
            })
        };
        submit_batches(
            c"vkQueueSubmit",
            queue,
            slice(infos, count),
            (buffers, values),
            extend,
            |driver, infos| (driver.next.submit)(queue, count, infos.as_ptr(), fence),
        )
    }
}

pub unsafe extern "system" fn submit2(
    queue: vk::Queue,
    count: u32,
    infos: *const vk::SubmitInfo2<'_>,
    fence: vk::Fence,
) -> vk::Result {
    let (mut lists, mut signal_lists) = (Vec::new(), Vec::new());
    // SAFETY: as in `submit`.
    unsafe {
        let entries = |info: &vk::SubmitInfo2<'_>| {
            slice(
                info.p_command_buffer_infos.cast::<vk::CommandBufferSubmitInfo<'static>>(),
                info.command_buffer_info_count,
            )
        };
        let extend = |info: &mut vk::SubmitInfo2<'_>, changes: Changes<'_>| {
            let entry = |&buffer: &_| vk::CommandBufferSubmitInfo::default().command_buffer(buffer);
            let (first, extra) = (changes.first.iter().map(entry), changes.extra.iter().map(entry));
            let given = (entries(info).iter())
                .map(|given| given.command_buffer(changes.substitute(given.command_buffer)));
            let all: Vec<_> = first.chain(given).chain(extra).collect();
            (info.p_command_buffer_infos, info.command_buffer_info_count) =
                (all.as_ptr(), all.len() as u32);
            lists.push(all);
            // A signal for an earlier stage would not wait for the layer's commands.
            let signals = slice(
                info.p_signal_semaphore_infos.cast::<vk::SemaphoreSubmitInfo<'static>>(),
                info.signal_semaphore_info_count,
            );
            let signals: Vec<_> = signals
                .iter()
                .map(|signal| signal.stage_mask(vk::PipelineStageFlags2::ALL_COMMANDS))
                .collect();
            info.p_signal_semaphore_infos = signals.as_ptr();
            signal_lists.push(signals);
        };
        let buffers =
            |info: &vk::SubmitInfo2<'_>| entries(info).iter().map(|entry| entry.command_buffer);
        let values = |info: &vk::SubmitInfo2<'_>| {
            [
                slice(info.p_wait_semaphore_infos, info.wait_semaphore_info_count),
                slice(info.p_signal_semaphore_infos, info.signal_semaphore_info_count),
            ]
            .map(|all| all.iter().map(|one| (one.semaphore, one.value)).collect())
        };
        submit_batches(
            c"vkQueueSubmit2",
            queue,
            slice(infos, count),
            (buffers, values),
            extend,
            |driver, infos| (driver.next.submit2)(queue, count, infos.as_ptr(), fence),
        )
    }
}
