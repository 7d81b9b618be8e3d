//! The images of swapchains, which the application neither creates nor destroys.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::memory::after_image_bind;
use crate::device::{Device, Swapchain};
use crate::ffi::*;
use crate::resources::images::image_created;
use crate::resources::resource::Detail;

pub fn add(hooks: &mut Hooks<DeviceLevel>) {
    hooks.after(|device, call: &Done<CreateSwapchainKHR>| {
        let info = call.create_info();
        let swapchain = Swapchain {
            format: info.image_format,
            extent: info.image_extent,
            layers: info.image_array_layers,
            usage: info.image_usage,
            has_aliases: false.into(),
        };
        device.swapchains.insert(call.swapchain(), Arc::new(swapchain));
        device.objects.resources.create(call.swapchain(), Detail::Nothing);
    });
    hooks.after(get_images);
    after_image_bind(hooks, |device, info| {
        if let Some(own) = info.find::<vk::BindImageMemorySwapchainInfoKHR>() {
            device
                .swapchains
                .with(own.swapchain, |own| own.has_aliases.store(true, Ordering::Relaxed));
            device.objects.resources.add_parent(info.image, own.swapchain);
        }
    });
    hooks.before(|device, call: &Valid<DestroySwapchainKHR>| {
        device.destroy_resource(call.swapchain);
        device.swapchains.remove(call.swapchain);
        device
            .swapchain_images
            .take(call.swapchain)
            .for_each(|image| device.destroy_resource(image));
    });
}

fn get_images(device: &Device, call: &Done<GetSwapchainImagesKHR>) {
    let (known, resources) =
        (device.swapchain_images.members(call.swapchain), &device.objects.resources);
    for &image in call.swapchain_images().iter().filter(|image| !known.contains(image)) {
        reclaim(device, image);
        device.swapchain_images.add(call.swapchain, &[image]);
        let Some(own) = device.swapchains.get(call.swapchain) else {
            resources.create(image, Detail::Nothing);
            continue;
        };
        // Its tiling is the presentation engine's choice.
        let info = vk::ImageCreateInfo::default().tiling(vk::ImageTiling::DRM_FORMAT_MODIFIER_EXT);
        let info =
            info.image_type(vk::ImageType::TYPE_2D).format(own.format).extent(own.extent.into());
        let info =
            info.mip_levels(1).array_layers(own.layers).samples(vk::SampleCountFlags::TYPE_1);
        let is_shared = own.has_aliases.load(Ordering::Relaxed);
        image_created((&device.driver, resources), &info.usage(own.usage), image, is_shared);
    }
}

/// Comes before a new image is entered. A retired swapchain's images may be freed before it is destroyed.
pub fn reclaim(device: &Device, image: vk::Image) {
    let resources = &device.objects.resources;
    if resources.get(image).is_some() && device.swapchain_images.evict(image) {
        resources.destroy(image, &device.driver.debug);
    }
}
