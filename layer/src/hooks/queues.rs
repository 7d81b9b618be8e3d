//! Queues, submissions and timeline semaphores.

use std::slice::from_ref;
use std::sync::Arc;

use smallvec::SmallVec;

use crate::command_buffer::recording_of;
use crate::device::Device;
use crate::ffi::*;
use crate::record::Recording;
use crate::replay::record_again;
use crate::submit::Ticket;

pub fn add(hooks: &mut Hooks<DeviceLevel>) {
    hooks.after(|device, call: &Done<GetDeviceQueue>| {
        device.queues.add(call.queue(), call.queue_family_index)
    });
    hooks.after(|device, call: &Done<GetDeviceQueue2>| {
        device.queues.add(call.queue(), call.queue_info().queue_family_index)
    });
    hooks.after(|device, call: &Done<CreateSemaphore>| {
        let kind = call.create_info().find::<vk::SemaphoreTypeCreateInfo>();
        if let Some(kind) = kind.filter(|kind| kind.semaphore_type == vk::SemaphoreType::TIMELINE) {
            device.queues.early_waits.add(call.semaphore(), kind.initial_value);
        }
    });
    hooks.before(|device, call: &Valid<DestroySemaphore>| {
        device.queues.early_waits.remove(call.semaphore)
    });
    hooks.before(|device, call: &Valid<SignalSemaphore>| {
        device.queues.early_waits.signal(call.signal_info().semaphore, call.signal_info().value);
    });
    hooks.around(submit);
    hooks.around(submit2);
}

/// Semaphores, each with its value if it is a timeline.
type Values = SmallVec<[(vk::Semaphore, u64); 4]>;

/// A batch of either form.
struct SubmitBatch {
    buffers: SmallVec<[vk::CommandBuffer; 4]>,
    waits: Values,
    signals: Values,
}

/// What to submit in the place of a batch.
struct Change {
    /// Each with its place among the application's, if it is for one.
    buffers: SmallVec<[(vk::CommandBuffer, Option<usize>); 4]>,
    signal: Option<(vk::Semaphore, u64)>,
}

type Changed = Option<Change>;

/// Registered batches, which are forgotten again unless the driver takes them.
struct Registered<'a, F: Fn() -> Option<vk::Result>> {
    device: &'a Device,
    queue: vk::Queue,
    tickets: SmallVec<[Ticket; 2]>,
    /// What the driver has said, if it was called.
    result: F,
}

fn is_taken(result: vk::Result) -> bool {
    matches!(result, vk::Result::SUCCESS | vk::Result::ERROR_DEVICE_LOST)
}

impl<F: Fn() -> Option<vk::Result>> Drop for Registered<'_, F> {
    fn drop(&mut self) {
        if !(self.result)().is_some_and(is_taken) {
            self.tickets
                .iter()
                .rev()
                .for_each(|ticket| self.device.queues.cancel(self.queue, ticket));
        }
    }
}

impl<F: Fn() -> Option<vk::Result>> Registered<'_, F> {
    fn add(&mut self, batch: &SubmitBatch) -> Result<Changed, vk::Result> {
        let (queues, resources) = (&self.device.queues, &self.device.objects.resources);
        // What has been recorded again runs in the place of the application's from then on.
        let latest = |own: Arc<Recording>| own.again.lock().clone().unwrap_or_else(|| own.clone());
        let recordings = batch.buffers.iter().copied().filter_map(recording_of).map(latest);
        let mut recordings = SmallVec::<[_; 4]>::from_iter(recordings);
        batch
            .waits
            .iter()
            .for_each(|&(semaphore, value)| queues.early_waits.wait(semaphore, value));
        let ticket = queues.register(resources, self.queue, &mut recordings, &record_again)?;
        batch
            .signals
            .iter()
            .for_each(|&(semaphore, value)| queues.early_waits.signal(semaphore, value));
        // A batch with a recording of the layer's own always has a ticket.
        let Some(ticket) = ticket else { return Ok(None) };
        recordings.retain(|recording| recording.is_stand_in());
        let given = batch.buffers.iter().enumerate().map(|(place, &given)| {
            let stand_in = recordings.iter().find(|own| own.application_handle == given);
            (stand_in.map_or(given, |own| own.handle), Some(place))
        });
        let own = |&buffer| (buffer, None);
        let buffers =
            ticket.first.iter().map(own).chain(given).chain(ticket.extra.iter().map(own)).collect();
        let change = Change { buffers, signal: ticket.signal };
        self.tickets.push(ticket);
        Ok(Some(change))
    }
}

/// Registers each batch, and has `down` submit them with their changes.
fn submit_batches<C: Command<Level = DeviceLevel, Output = vk::Result>>(
    (device, call, queue): (&Device, &Call<C>, vk::Queue),
    batches: impl Iterator<Item = SubmitBatch> + Clone,
    down: impl FnOnce(&[Changed]) -> vk::Result,
) -> vk::Result {
    device.poll();
    let order = device.queues.turn(queue);
    let turn = order.lock();
    let mut registered =
        Registered { device, queue, tickets: SmallVec::new(), result: || call.output() };
    let changes: Result<SmallVec<[_; 2]>, _> =
        batches.clone().map(|batch| registered.add(&batch)).collect();
    let result = changes.map_or_else(|error| error, |changes| down(&changes));
    drop(registered);
    if !is_taken(result) {
        let refused =
            Vec::from_iter(batches.flat_map(|batch| batch.buffers).filter_map(recording_of));
        device
            .queues
            .plugins
            .iter()
            .for_each(|own| own.refused(queue, &refused, &device.objects.resources));
    }
    drop(turn);
    if result == vk::Result::ERROR_DEVICE_LOST {
        device.observe(C::NAME, result, false)
    } else {
        result
    }
}

fn submit(device: &Device, call: &Call<QueueSubmit>) -> vk::Result {
    let batches = call.submits().iter().map(|info| {
        let timeline = info.find::<vk::TimelineSemaphoreSubmitInfo>();
        let pair = |all: &[_], values: Option<&[_]>| {
            all.iter().copied().zip(values.into_iter().flatten().copied()).collect()
        };
        SubmitBatch {
            buffers: info.command_buffers().into(),
            waits: pair(info.wait_semaphores(), timeline.map(|own| own.wait_semaphore_values())),
            signals: pair(
                info.signal_semaphores(),
                timeline.map(|own| own.signal_semaphore_values()),
            ),
        }
    });
    let down = |given: &[Valid<vk::SubmitInfo<'static>>], changes: &[Changed], fence| {
        let mut kept = Vec::new();
        let changed = given.iter().zip(changes).map(|(given, all)| {
            let Some(Change { buffers: all, .. }) = all else { return given.raw() };
            let (buffers, mut chain) =
                (Vec::from_iter(all.iter().map(|own| own.0)), ChainCopy::of(given.chain()));
            let mut masks = Vec::new();
            if let Some(group) = given.find::<vk::DeviceGroupSubmitInfo>() {
                let mask =
                    |place: Option<usize>| group.command_buffer_device_masks().get(place?).copied();
                masks.extend(all.iter().map(|&(_, place)| mask(place).unwrap_or(1)));
                let group = chain.edit_or_add::<vk::DeviceGroupSubmitInfo>();
                (group.p_command_buffer_device_masks, group.command_buffer_count) =
                    (masks.as_ptr(), masks.len() as u32);
            }
            let (p_command_buffers, command_buffer_count, p_next) =
                (buffers.as_ptr(), buffers.len() as u32, chain.head());
            kept.push((buffers, masks, chain));
            vk::SubmitInfo { p_next, p_command_buffers, command_buffer_count, ..given.raw() }
        });
        // The signal has a batch of its own, since several structures of a chain count the semaphores.
        let signals = changes.iter().map(|change| {
            let (semaphore, value) = change.as_ref()?.signal.as_ref()?;
            let values =
                vk::TimelineSemaphoreSubmitInfo::default().signal_semaphore_values(from_ref(value));
            Some((semaphore, values))
        });
        let (signals, mut infos) =
            (SmallVec::<[_; 2]>::from_iter(signals), SmallVec::<[_; 4]>::new());
        for (info, signal) in changed.zip(&signals) {
            infos.push(info);
            infos.extend(signal.as_ref().map(|(semaphore, values)| vk::SubmitInfo {
                p_next: std::ptr::from_ref(values).cast(),
                signal_semaphore_count: 1,
                p_signal_semaphores: *semaphore,
                ..Default::default()
            }));
        }
        let (p_submits, submit_count) = (infos.as_ptr(), infos.len() as u32);
        // SAFETY: the layer's command buffers are ready for this queue, and `kept` has the new arrays.
        unsafe {
            call.down_with(device, QueueSubmit { p_submits, submit_count, fence, ..call.raw() })
        }
    };
    submit_batches((device, call, call.queue), batches, |changes| {
        let all = call.submits();
        if all.iter().all(|own| ChainCopy::is_independent::<vk::DeviceGroupSubmitInfo>(own.chain()))
        {
            return down(all, changes, call.fence);
        }
        // Batches may share a chain that can lead to only one copy at a time.
        let mut results = (0..all.len()).map(|at| {
            let fence = if at + 1 == all.len() { call.fence } else { vk::Fence::null() };
            down(&all[at..=at], &changes[at..=at], fence)
        });
        results.find(|&result| result != vk::Result::SUCCESS).unwrap_or(vk::Result::SUCCESS)
    })
}

fn submit2(device: &Device, call: &Call<QueueSubmit2>) -> vk::Result {
    let values = |all: &[Valid<vk::SemaphoreSubmitInfo<'_>>]| {
        all.iter().map(|one| (one.semaphore, one.value)).collect()
    };
    let batches = call.submits().iter().map(|info| SubmitBatch {
        buffers: info.command_buffer_infos().iter().map(|entry| entry.command_buffer).collect(),
        waits: values(info.wait_semaphore_infos()),
        signals: values(info.signal_semaphore_infos()),
    });
    submit_batches((device, call, call.queue), batches, |changes| {
        let mut kept = Vec::new();
        let infos = SmallVec::<[_; 2]>::from_iter(call.submits().iter().zip(changes).map(
            |(given, all)| {
                let Some(Change { buffers: all, signal }) = all else { return given.raw() };
                let buffers = Vec::from_iter(all.iter().map(|&(buffer, place)| {
                    let entry = place.map(|place| given.command_buffer_infos()[place].raw());
                    entry.unwrap_or_default().command_buffer(buffer)
                }));
                // A signal for an earlier stage would not wait for the layer's commands.
                let own = signal.map(|(semaphore, value)| vk::SemaphoreSubmitInfo {
                    semaphore,
                    value,
                    ..Default::default()
                });
                let signals = given.signal_semaphore_infos().iter().map(Valid::raw).chain(own);
                let signals = Vec::from_iter(
                    signals.map(|own| own.stage_mask(vk::PipelineStageFlags2::ALL_COMMANDS)),
                );
                let (buffers, signals) = kept.push_mut((buffers, signals));
                vk::SubmitInfo2 {
                    command_buffer_info_count: buffers.len() as u32,
                    p_command_buffer_infos: buffers.as_ptr(),
                    signal_semaphore_info_count: signals.len() as u32,
                    p_signal_semaphore_infos: signals.as_ptr(),
                    ..given.raw()
                }
            },
        ));
        // SAFETY: as in `submit`.
        unsafe { call.down_with(device, QueueSubmit2 { p_submits: infos.as_ptr(), ..call.raw() }) }
    })
}
