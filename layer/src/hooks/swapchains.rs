//! The images of swapchains, which the application neither creates nor destroys.

use ash::vk;

use super::lifetime::destruction;
use super::live;
use crate::vulkan::slice;

pub unsafe extern "system" fn get_swapchain_images(
    handle: vk::Device,
    swapchain: vk::SwapchainKHR,
    count: *mut u32,
    out: *mut vk::Image,
) -> vk::Result {
    // SAFETY: a valid call. The images are read only if they were written.
    unsafe {
        let device = live::device(handle);
        let result = (device.driver.next.get_swapchain_images)(handle, swapchain, count, out);
        if matches!(result, vk::Result::SUCCESS | vk::Result::INCOMPLETE) {
            device.swapchain_images.add(swapchain, slice(out, *count));
        }
        result
    }
}

destruction!(destroy_swapchain, SwapchainKHR, |device, swapchain| {
    device.swapchain_images.take(swapchain)
});
