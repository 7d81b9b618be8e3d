//! Watches device memory, and refuses it on request, where `VKSAN_TESTS_MEMORY` is set.
//!
//! A test asks through commands that Vulkan does not have.

use std::ffi::CStr;
use std::mem::transmute;
use std::sync::atomic::{AtomicBool, Ordering};

use ash::vk;

use crate::hooks;

static IS_EXHAUSTED: AtomicBool = AtomicBool::new(false);
static REFUSES_SUBMIT: AtomicBool = AtomicBool::new(false);

pub fn is_on() -> bool {
    std::env::var_os("VKSAN_TESTS_MEMORY").is_some()
}

hooks! {
    fn vkDisguiseAllocatedBytes() -> u64 {
        crate::meter::allocated()
    }

    fn vkDisguiseExhaust(is_exhausted: bool) {
        IS_EXHAUSTED.store(is_exhausted, Ordering::SeqCst);
    }

    fn vkDisguiseRefuseNextSubmit() {
        REFUSES_SUBMIT.store(true, Ordering::SeqCst);
    }

    fn vkQueueSubmit(queue: vk::Queue, count: u32, infos: *const vk::SubmitInfo, fence: vk::Fence) -> vk::Result {
        if REFUSES_SUBMIT.swap(false, Ordering::SeqCst) {
            return vk::Result::ERROR_OUT_OF_HOST_MEMORY;
        }
        (crate::device().fp_v1_0().queue_submit)(queue, count, infos, fence)
    }

    // Refusing memory itself would leave what the layer has in its blocks already.
    fn vkCreateBuffer(
        device: vk::Device,
        info: *const vk::BufferCreateInfo,
        allocator: *const vk::AllocationCallbacks,
        buffer: *mut vk::Buffer,
    ) -> vk::Result {
        if IS_EXHAUSTED.load(Ordering::SeqCst) {
            return vk::Result::ERROR_OUT_OF_DEVICE_MEMORY;
        }
        (crate::device().fp_v1_0().create_buffer)(device, info, allocator, buffer)
    }
}
