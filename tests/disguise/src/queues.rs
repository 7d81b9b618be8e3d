//! Gives the device a second queue, where `VKSAN_TESTS_QUEUES` is set.
//!
//! Its batches are held until the test asks for them, as if they waited for a semaphore, and then
//! run on the real queue. They can have command buffers, timeline signals and a fence, and nothing else.

use std::ffi::CStr;
use std::mem::transmute;
use std::slice::from_raw_parts;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use ash::vk::{self, Handle};

use crate::{device, find, hooks, instance};

/// The queue is the loader's dispatch table and no more.
static SECOND: AtomicUsize = AtomicUsize::new(0);
static HELD: Mutex<Vec<Held>> = Mutex::new(Vec::new());

#[derive(Default)]
struct Held {
    buffers: Vec<vk::CommandBuffer>,
    signals: (Vec<vk::Semaphore>, Vec<u64>),
    fence: vk::Fence,
}

pub fn is_on() -> bool {
    std::env::var_os("VKSAN_TESTS_QUEUES").is_some()
}

fn second() -> vk::Queue {
    vk::Queue::from_raw(SECOND.as_ptr() as u64)
}

hooks! {
    fn vkGetPhysicalDeviceQueueFamilyProperties(
        physical: vk::PhysicalDevice,
        count: *mut u32,
        families: *mut vk::QueueFamilyProperties,
    ) {
        (instance().fp_v1_0().get_physical_device_queue_family_properties)(physical, count, families);
        if let Some(first) = families.as_mut() {
            first.queue_count = 2;
        }
    }

    fn vkGetDeviceQueue(handle: vk::Device, family: u32, index: u32, queue: *mut vk::Queue) {
        SECOND.store(*(handle.as_raw() as *const usize), Ordering::SeqCst);
        *queue = if index == 0 { device().get_device_queue(family, 0) } else { second() };
    }

    fn vkQueueSubmit(queue: vk::Queue, count: u32, infos: *const vk::SubmitInfo, fence: vk::Fence) -> vk::Result {
        if queue != second() {
            return (device().fp_v1_0().queue_submit)(queue, count, infos, fence);
        }
        let mut held = Held { fence, ..Held::default() };
        for batch in from_raw_parts(infos, count as usize) {
            held.buffers.extend((0..batch.command_buffer_count as usize).map(|at| *batch.p_command_buffers.add(at)));
            for values in find::<vk::TimelineSemaphoreSubmitInfo>(batch.p_next, vk::StructureType::TIMELINE_SEMAPHORE_SUBMIT_INFO) {
                let signals = 0..batch.signal_semaphore_count as usize;
                held.signals.extend(signals.map(|at| (*batch.p_signal_semaphores.add(at), *(*values).p_signal_semaphore_values.add(at))));
            }
        }
        HELD.lock().unwrap().push(held);
        vk::Result::SUCCESS
    }

    fn vkDisguiseRunSecondQueue() {
        for Held { buffers, signals, fence } in HELD.lock().unwrap().drain(..) {
            let mut values = vk::TimelineSemaphoreSubmitInfo::default().signal_semaphore_values(&signals.1);
            let batch = vk::SubmitInfo::default().command_buffers(&buffers).signal_semaphores(&signals.0).push_next(&mut values);
            device().queue_submit(device().get_device_queue(0, 0), &[batch], fence).unwrap();
        }
    }
}
