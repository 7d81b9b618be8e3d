//! Gives the device a second queue, where `VKSAN_TESTS_QUEUES` is set.
//!
//! Its batches are held until the test asks for them, as if they waited for a semaphore, and then
//! run on the real queue. They can have command buffers and a fence, and nothing else.

use std::ffi::CStr;
use std::mem::transmute;
use std::slice::from_raw_parts;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use ash::vk::{self, Handle};

use crate::{device, hooks, instance};

/// The queue is the loader's dispatch table and no more.
static SECOND: AtomicUsize = AtomicUsize::new(0);
static HELD: Mutex<Vec<(Vec<vk::CommandBuffer>, vk::Fence)>> = Mutex::new(Vec::new());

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
        let batches = from_raw_parts(infos, count as usize).iter();
        let buffers = batches.flat_map(|one| from_raw_parts(one.p_command_buffers, one.command_buffer_count as usize));
        HELD.lock().unwrap().push((buffers.copied().collect(), fence));
        vk::Result::SUCCESS
    }

    fn vkDisguiseRunSecondQueue() {
        for (buffers, fence) in HELD.lock().unwrap().drain(..) {
            let batch = vk::SubmitInfo::default().command_buffers(&buffers);
            device().queue_submit(device().get_device_queue(0, 0), &[batch], fence).unwrap();
        }
    }
}
