//! What is kept of images, their views and samplers.

use std::sync::Arc;

use vksan_glsl_helpers::layout::{
    FIT_MANY_SAMPLES, FIT_ONE_SAMPLE, FIT_VIEW_TYPES, VIEW_TYPE_FITS,
};
use vksan_instrument::Check;
use vksan_instrument::host::Sampling;

use crate::context::debug_output::ObjectId;
use crate::context::driver::Driver;
use crate::ffi::Valid;
use crate::ffi::vk::{self, ImageCreateFlags as Flags, ImageUsageFlags as Usage};
use crate::resources::format::{FORMAT_FITS, Uses};
use crate::resources::image_layout::{Subresources, TrackedImage};
use crate::resources::resource::{Detail, ImageShape, ImageView, Resource, Resources};

/// What is not checked for separate samplers, since a slot has bits only for the usual filters.
const SEPARATE_SAMPLERS: &str = "a separate sampler's cubic filter, unnormalised coordinates, border and address mode against its view";

/// One that `is_shared` has its layout changed by others.
pub fn image_created(
    (driver, resources): (&Driver, &Resources),
    info: &vk::ImageCreateInfo<'_>,
    image: vk::Image,
    is_shared: bool,
) {
    let &vk::ImageCreateInfo { format, tiling, samples, .. } = info;
    let shape =
        ImageShape { ty: info.image_type, format, extent: info.extent, layers: info.array_layers };
    let aliases_layers =
        info.flags.contains(vk::IMAGE_CREATE_ALIAS_SINGLE_LAYER_DESCRIPTOR_BIT_KHR);
    let (is_corner_sampled, levels) =
        (info.flags.contains(Flags::CORNER_SAMPLED_NV), info.mip_levels as u8);
    let lacks_wide_atomics =
        info.flags.contains(Flags::SPARSE_RESIDENCY) && !driver.capabilities.sparse_wide_atomics;
    let detail = Detail::Image {
        shape,
        tiling,
        samples,
        aliases_layers,
        is_corner_sampled,
        lacks_wide_atomics,
        levels,
    };
    if is_corner_sampled {
        driver.leave_out(Check::DescriptorUse, SEPARATE_SAMPLERS);
    }
    // Others change the layout of a shared or aliased image, and drivers differ on the slices of a volume.
    let is_wanted = driver.settings().checks.contains(Check::DescriptorUse)
        && info.usage.intersects(Usage::SAMPLED | Usage::STORAGE | Usage::INPUT_ATTACHMENT);
    let is_followed = is_wanted
        && !info.flags.intersects(Flags::ALIAS | Flags::TYPE_2D_ARRAY_COMPATIBLE)
        && !info.flags.contains(Flags::TYPE_2D_VIEW_COMPATIBLE_EXT)
        && !is_shared;
    if is_wanted && !is_followed {
        let what =
            "the layouts of images that are shared or aliased, or are 3D and can have 2D views";
        driver.leave_out(Check::DescriptorUse, what);
    }
    let layouts = is_followed.then(|| {
        let whole = Subresources::whole(info, resources.formats.aspects(driver, format));
        Arc::new(TrackedImage::new(whole, info.initial_layout, &resources.layout_classes))
    });
    resources.enter(Resource::with_layouts(image.into(), detail, layouts));
}

/// The types that a view of `image` may be used as.
fn view_type_fits(info: &vk::ImageViewCreateInfo<'_>, image: Detail) -> u32 {
    use vk::ImageViewType as Type;
    let bit =
        |ty: Type| VIEW_TYPE_FITS.get(ty.as_raw() as usize).copied().unwrap_or(FIT_VIEW_TYPES);
    let vk::ImageSubresourceRange { base_array_layer, layer_count, .. } = info.subresource_range;
    let is_both = matches!(image, Detail::Image { shape, aliases_layers: true, .. }
        if layer_count.min(shape.layers.saturating_sub(base_array_layer)) == 1);
    match info.view_type {
        Type::TYPE_1D | Type::TYPE_1D_ARRAY if is_both => {
            bit(Type::TYPE_1D) | bit(Type::TYPE_1D_ARRAY)
        }
        Type::TYPE_2D | Type::TYPE_2D_ARRAY if is_both => {
            bit(Type::TYPE_2D) | bit(Type::TYPE_2D_ARRAY)
        }
        ty => bit(ty),
    }
}

/// The ways of sampling that a view of `range` refuses, whatever its format.
fn refusals(range: &vk::ImageSubresourceRange, image: Detail) -> Sampling {
    let mut refuses = Sampling::empty();
    if let Detail::Image { shape, is_corner_sampled, levels, .. } = image {
        let levels = range.level_count.min(u32::from(levels).saturating_sub(range.base_mip_level));
        let layers = range.layer_count.min(shape.layers.saturating_sub(range.base_array_layer));
        refuses.set(Sampling::UNNORMALISED, levels > 1 || layers > 1);
        refuses.set(Sampling::UNCLAMPED, is_corner_sampled);
    }
    refuses
}

/// What a view of type `view` refuses of cubic filters, if its format has them.
fn cubic_refusals(
    driver: &Driver,
    view: vk::ImageViewType,
    format: vk::Format,
    image: Detail,
) -> Sampling {
    use vk::ImageViewType as Type;
    let is_cube = [Type::CUBE, Type::CUBE_ARRAY].contains(&view);
    let Detail::Image { shape, tiling, .. } = image else { return Sampling::empty() };
    if !driver.capabilities.cubic_views {
        return if is_cube || view == Type::TYPE_3D {
            Sampling::CUBIC_IN_DEPTH
        } else {
            Sampling::empty()
        };
    }
    let mut of_view =
        vk::PhysicalDeviceImageViewImageFormatInfoEXT::default().image_view_type(view);
    let question =
        vk::PhysicalDeviceImageFormatInfo2::default().format(format).ty(shape.ty).tiling(tiling);
    let flags = if is_cube { Flags::CUBE_COMPATIBLE } else { Flags::empty() };
    let question = question.usage(Usage::SAMPLED).flags(flags).push_next(&mut of_view);
    let mut cubic = vk::FilterCubicImageViewImageFormatPropertiesEXT::default();
    let answer = &mut vk::ImageFormatProperties2::default().push_next(&mut cubic);
    let (instance, physical) = (&driver.debug.instance.vk, driver.capabilities.physical_device);
    // SAFETY: the device has the extension, and the instance this function. A modifier would have to be named.
    let is_known = tiling != vk::ImageTiling::DRM_FORMAT_MODIFIER_EXT
        && driver.debug.instance.api_version >= vk::API_VERSION_1_1
        && unsafe {
            instance.get_physical_device_image_format_properties2(physical, &question, answer)
        }
        .is_ok();
    match (cubic.filter_cubic, cubic.filter_cubic_minmax) {
        (vk::FALSE, _) if is_known => Sampling::CUBIC_VIEW,
        (_, vk::FALSE) if is_known => Sampling::CUBIC_MINMAX,
        _ => Sampling::empty(),
    }
}

/// What a sampler asks of its views.
pub fn sampling(driver: &Driver, info: &Valid<vk::SamplerCreateInfo<'_>>) -> Sampling {
    use vk::{BorderColor as Border, SamplerReductionMode as Reduction};
    let reduction = info.find::<vk::SamplerReductionModeCreateInfo>();
    let border = info.find::<vk::SamplerCustomBorderColorCreateInfoEXT>();
    let reduction = reduction.map_or(Reduction::WEIGHTED_AVERAGE, |own| own.reduction_mode);
    let averages = reduction == Reduction::WEIGHTED_AVERAGE && info.compare_enable == vk::FALSE;
    let reduces = [Reduction::MIN, Reduction::MAX].contains(&reduction);
    let filters = |filter| [info.mag_filter, info.min_filter].contains(&filter);
    let blends_levels = info.mipmap_mode == vk::SamplerMipmapMode::LINEAR;
    let is_custom = [Border::FLOAT_CUSTOM_EXT, Border::INT_CUSTOM_EXT].contains(&info.border_color);
    let edges = [info.address_mode_u, info.address_mode_v];
    let cubic = Sampling::CUBIC_FILTER | Sampling::CUBIC_IN_DEPTH | Sampling::CUBIC_VIEW;
    let asks: Sampling = [
        (Sampling::LINEAR_FILTER, averages && filters(vk::Filter::LINEAR)),
        (Sampling::LINEAR_MIPMAPS, averages && blends_levels),
        (Sampling::MINMAX_FILTER, reduces && filters(vk::Filter::LINEAR)),
        (Sampling::MINMAX_MIPMAPS, reduces && blends_levels),
        (cubic, filters(vk::Filter::CUBIC_EXT)),
        (Sampling::CUBIC_MINMAX, reduces && filters(vk::Filter::CUBIC_EXT)),
        (Sampling::UNNORMALISED, info.unnormalized_coordinates != vk::FALSE),
        (Sampling::UNCLAMPED, edges != [vk::SamplerAddressMode::CLAMP_TO_EDGE; 2]),
        (
            Sampling::FORMATLESS_BORDER,
            is_custom && border.is_some_and(|own| own.format == vk::Format::UNDEFINED),
        ),
    ]
    .into_iter()
    .filter_map(|(way, is_asked)| is_asked.then_some(way))
    .collect();
    if asks.intersects(cubic | Sampling::UNNORMALISED | Sampling::FORMATLESS_BORDER) {
        driver.leave_out(Check::DescriptorUse, SEPARATE_SAMPLERS);
    }
    asks
}

/// The resource of a view, which findings call `id`.
pub fn describe_view(
    (driver, resources): (&Driver, &Resources),
    info: &vk::ImageViewCreateInfo<'_>,
    id: ObjectId,
) -> Arc<Resource> {
    let &vk::ImageViewCreateInfo { format, subresource_range, .. } = info;
    let (image, aspects) = (resources.get(info.image), subresource_range.aspect_mask);
    // An image that is not known is a swapchain's.
    let known = image.as_ref().map(|image| image.detail).unwrap_or_default();
    let (tiling, samples) = match known {
        Detail::Image { tiling, samples, .. } => (tiling, samples),
        _ => (vk::ImageTiling::DRM_FORMAT_MODIFIER_EXT, vk::SampleCountFlags::TYPE_1),
    };
    let shape = view_type_fits(info, known)
        | if samples == vk::SampleCountFlags::TYPE_1 { FIT_ONE_SAMPLE } else { FIT_MANY_SAMPLES };
    let Uses { fits, format_word, mut refuses } =
        resources.formats.image_uses(driver, format, tiling, aspects);
    let fits = !(FORMAT_FITS | FIT_VIEW_TYPES | FIT_ONE_SAMPLE | FIT_MANY_SAMPLES) | shape | fits;
    if !refuses.contains(Sampling::CUBIC_FILTER) {
        refuses |= cubic_refusals(driver, info.view_type, format, known);
    }
    let (format_word, refuses) =
        (format_word & known.format_word(), refuses | refusals(&subresource_range, known));
    let tracked = image.as_ref().and_then(|image| image.layouts.as_ref());
    let range = tracked.and_then(|tracked| tracked.whole.parts(&subresource_range).next());
    let detail = ImageView {
        image: info.image,
        format,
        samples,
        aspects,
        fits,
        format_word,
        refuses,
        range,
    };
    let view = Resource::with_layouts(id, Detail::ImageView(detail), tracked.cloned());
    if let Some(image) = image {
        view.add_parent(image);
    }
    view
}
