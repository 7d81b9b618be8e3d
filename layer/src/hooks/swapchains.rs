//! The images of swapchains, which the application neither creates nor destroys.

use ash::vk;

use super::lifetime::{Allocator, destruction};
use super::{images, live};
use crate::resources::resource::Detail;
use crate::vulkan::slice;

pub unsafe extern "system" fn create_swapchain(
    handle: vk::Device,
    info: *const vk::SwapchainCreateInfoKHR<'_>,
    allocator: Allocator<'_>,
    out: *mut vk::SwapchainKHR,
) -> vk::Result {
    // SAFETY: a valid call. The handle is read only if it was written.
    unsafe {
        let device = live::device(handle);
        let result = (device.driver.next.create_swapchain)(handle, info, allocator, out);
        if result == vk::Result::SUCCESS {
            let &vk::SwapchainCreateInfoKHR {
                image_format,
                image_extent,
                image_array_layers,
                image_usage,
                ..
            } = &*info;
            device
                .swapchains
                .insert(*out, (image_format, image_extent, image_array_layers, image_usage));
        }
        device.observe(c"vkCreateSwapchainKHR", result, false)
    }
}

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
        if !matches!(result, vk::Result::SUCCESS | vk::Result::INCOMPLETE) {
            return result;
        }
        let (images, resources) = (slice(out, *count), &device.objects.resources);
        device.swapchain_images.add(swapchain, images);
        for &image in images.iter().filter(|&&image| resources.get(image).is_none()) {
            let Some((format, extent, layers, usage)) = device.swapchains.get(swapchain) else {
                resources.create(image, Detail::Nothing);
                continue;
            };
            // Its tiling is the presentation engine's choice.
            let info =
                vk::ImageCreateInfo::default().tiling(vk::ImageTiling::DRM_FORMAT_MODIFIER_EXT);
            let info = info.image_type(vk::ImageType::TYPE_2D).format(format).extent(extent.into());
            let info =
                info.mip_levels(1).array_layers(layers).samples(vk::SampleCountFlags::TYPE_1);
            images::image_created(&device, &info.usage(usage), image);
        }
        result
    }
}

destruction!(destroy_swapchain, SwapchainKHR, |device, swapchain| {
    device.poll();
    device.swapchains.remove(swapchain);
    for image in device.swapchain_images.take(swapchain) {
        device.objects.resources.destroy(image, &device.driver.voice);
    }
});
