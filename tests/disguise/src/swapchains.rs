//! Gives a second swapchain the image handles of the first, where `VKSAN_TESTS_SWAPCHAINS` is set.
//!
//! A driver may do so, since it can free the images of a swapchain as soon as that is retired.

use std::ffi::CStr;
use std::mem::transmute;
use std::sync::OnceLock;

use ash::vk;

use crate::{command, hooks};

static FIRST: OnceLock<vk::SwapchainKHR> = OnceLock::new();

pub fn is_on() -> bool {
    std::env::var_os("VKSAN_TESTS_SWAPCHAINS").is_some()
}

hooks! {
    fn vkGetSwapchainImagesKHR(
        device: vk::Device,
        swapchain: vk::SwapchainKHR,
        count: *mut u32,
        images: *mut vk::Image,
    ) -> vk::Result {
        let get: vk::PFN_vkGetSwapchainImagesKHR = command(c"vkGetSwapchainImagesKHR");
        get(device, *FIRST.get_or_init(|| swapchain), count, images)
    }

    fn vkDestroySwapchainKHR(device: vk::Device, swapchain: vk::SwapchainKHR, allocator: *const vk::AllocationCallbacks) {
        let destroy: vk::PFN_vkDestroySwapchainKHR = command(c"vkDestroySwapchainKHR");
        if let Some(&first) = FIRST.get().filter(|&&first| first != swapchain) {
            destroy(device, swapchain, allocator);
            destroy(device, first, allocator);
        }
    }
}
