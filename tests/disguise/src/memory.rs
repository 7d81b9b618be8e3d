//! Watches device memory, and refuses it on request, where `VKSAN_TESTS_MEMORY` is set.
//!
//! A test asks through two commands that Vulkan does not have.

use std::ffi::CStr;
use std::mem::transmute;

use std::sync::atomic::{AtomicBool, Ordering};

use ash::vk;

use crate::hooks;

static IS_EXHAUSTED: AtomicBool = AtomicBool::new(false);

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
