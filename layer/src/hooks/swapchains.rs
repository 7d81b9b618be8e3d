//! The images of swapchains, which the application neither creates nor destroys.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use ash::vk;

use super::lifetime::{Allocator, destruction};
use super::{images, live};
use crate::command::Transition;
use crate::device::{Device, Swapchain};
use crate::resources::image_layout::UNKNOWN_LAYOUT;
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
            let swapchain = Swapchain {
                format: (*info).image_format,
                extent: (*info).image_extent,
                layers: (*info).image_array_layers,
                usage: (*info).image_usage,
                has_aliases: false.into(),
            };
            device.swapchains.insert(*out, Arc::new(swapchain));
            device.objects.resources.create(*out, Detail::Nothing);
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
        let (known, resources) =
            (device.swapchain_images.members(swapchain), &device.objects.resources);
        for &image in slice(out, *count).iter().filter(|image| !known.contains(image)) {
            reclaim(&device, image);
            device.swapchain_images.add(swapchain, &[image]);
            let own = device.swapchains.get(swapchain);
            let Some(&Swapchain { format, extent, layers, usage, ref has_aliases }) =
                own.as_deref()
            else {
                resources.create(image, Detail::Nothing);
                continue;
            };
            // Its tiling is the presentation engine's choice.
            let info =
                vk::ImageCreateInfo::default().tiling(vk::ImageTiling::DRM_FORMAT_MODIFIER_EXT);
            let info = info.image_type(vk::ImageType::TYPE_2D).format(format).extent(extent.into());
            let info =
                info.mip_levels(1).array_layers(layers).samples(vk::SampleCountFlags::TYPE_1);
            let flags = match has_aliases.load(Ordering::Relaxed) {
                true => vk::ImageCreateFlags::ALIAS,
                false => vk::ImageCreateFlags::empty(),
            };
            images::image_created(&device, &info.usage(usage).flags(flags), image);
        }
        result
    }
}

/// Comes before a new image is entered. A retired swapchain's images may be freed before it is destroyed.
pub fn reclaim(device: &Device, image: vk::Image) {
    let resources = &device.objects.resources;
    if resources.get(image).is_some() && device.swapchain_images.evict(image) {
        resources.destroy(image, &device.driver.voice);
    }
}

/// Notes that `alias` has the memory of an image of `swapchain`. It can stand for that image anywhere.
///
/// # Safety
/// The running call names both.
pub unsafe fn alias_bound(device: &Device, alias: vk::Image, swapchain: vk::SwapchainKHR) {
    let resources = &device.objects.resources;
    device.swapchains.with(swapchain, |own| own.has_aliases.store(true, Ordering::Relaxed));
    let forget = |image| {
        let tracked = resources.get(image)?.layouts.clone()?;
        tracked.note_alias();
        Some(Transition { after: 0, image, range: tracked.whole, layout: UNKNOWN_LAYOUT })
    };
    let images = device.swapchain_images.members(swapchain);
    let transitions = Vec::from_iter(images.into_iter().filter_map(forget));
    // SAFETY: as the caller promises. Those images live as long as their swapchain.
    unsafe {
        resources.build_on(alias, swapchain);
        device.queues.layouts.transition(resources, vk::Queue::null(), &transitions);
    }
}

destruction!(destroy_swapchain, SwapchainKHR, |device, swapchain| {
    device.poll();
    device.swapchains.remove(swapchain);
    device.objects.resources.destroy(swapchain, &device.driver.voice);
    for image in device.swapchain_images.take(swapchain) {
        device.objects.resources.destroy(image, &device.driver.voice);
    }
});
