//! What is kept of images and their views.

use std::sync::Arc;

use ash::vk::{self, ImageCreateFlags as Flags, ImageUsageFlags as Usage};
use vksan_glsl_helpers::layout::{FIT_MANY_SAMPLES, FIT_ONE_SAMPLE, FIT_VIEW_TYPE, FIT_VIEW_TYPES};
use vksan_instrument::Check;

use crate::device::Device;
use crate::format::FORMAT_FITS;
use crate::image_layout::{Subresources, TrackedImage};
use crate::resource::{Detail, ImageShape, ImageView, Resource};
use crate::vulkan::chain;

/// # Safety
/// `info` is valid.
pub unsafe fn image_created(device: &Device, info: &vk::ImageCreateInfo<'_>, image: vk::Image) {
    let &vk::ImageCreateInfo { format, tiling, samples, .. } = info;
    let shape =
        ImageShape { ty: info.image_type, format, extent: info.extent, layers: info.array_layers };
    let image = device.objects.resources.create(image, Detail::Image { shape, tiling, samples });
    // SAFETY: as the caller promises.
    let is_shared = unsafe {
        chain::find::<vk::ExternalMemoryImageCreateInfo<'_>>(info.p_next)
            .is_some_and(|external| !external.handle_types.is_empty())
            || chain::find::<vk::ImageSwapchainCreateInfoKHR<'_>>(info.p_next).is_some()
    };
    // Others change the layout of a shared or aliased image, and drivers differ on the slices of a volume.
    if device.driver.settings().checks.contains(Check::DescriptorUse)
        && info.usage.intersects(Usage::SAMPLED | Usage::STORAGE | Usage::INPUT_ATTACHMENT)
        && !info.flags.intersects(Flags::ALIAS | Flags::TYPE_2D_ARRAY_COMPATIBLE)
        && !info.flags.contains(Flags::TYPE_2D_VIEW_COMPATIBLE_EXT)
        && !is_shared
    {
        let whole = Subresources::whole(info, device.formats.aspects(&device.driver, format));
        let classes = &device.queues.layouts.classes;
        image
            .layouts
            .get_or_init(|| Arc::new(TrackedImage::new(whole, info.initial_layout, classes)));
    }
}

pub fn view_created(device: &Device, info: &vk::ImageViewCreateInfo<'_>, handle: vk::ImageView) {
    describe_view(device, info, |detail| device.objects.resources.create(handle, detail));
}

/// The resource that `create` makes for a view.
pub fn describe_view(
    device: &Device,
    info: &vk::ImageViewCreateInfo<'_>,
    create: impl FnOnce(Detail) -> Arc<Resource>,
) -> Arc<Resource> {
    let &vk::ImageViewCreateInfo { view_type, format, subresource_range, .. } = info;
    let (resources, aspects) = (&device.objects.resources, subresource_range.aspect_mask);
    let image = resources.get(info.image);
    // An image that is not known is a swapchain's.
    let (tiling, samples) = match image.as_ref().map(|image| image.detail) {
        Some(Detail::Image { tiling, samples, .. }) => (tiling, samples),
        _ => (vk::ImageTiling::DRM_FORMAT_MODIFIER_EXT, vk::SampleCountFlags::TYPE_1),
    };
    let shape = FIT_VIEW_TYPE.checked_shl(view_type.as_raw() as u32).unwrap_or(FIT_VIEW_TYPES)
        | if samples == vk::SampleCountFlags::TYPE_1 { FIT_ONE_SAMPLE } else { FIT_MANY_SAMPLES };
    let fits = !(FORMAT_FITS | FIT_VIEW_TYPES | FIT_ONE_SAMPLE | FIT_MANY_SAMPLES)
        | shape
        | device.formats.image_fits(&device.driver, format, tiling, aspects);
    let tracked = image.as_ref().and_then(|image| image.layouts.get());
    let range = tracked.and_then(|tracked| tracked.whole.parts(&subresource_range).next());
    let detail = ImageView { image: info.image, format, samples, aspects, fits, range };
    let view = create(Detail::ImageView(detail));
    tracked.inspect(|&tracked| drop(view.layouts.set(tracked.clone())));
    image.into_iter().for_each(|image| view.build_on(image));
    view
}
