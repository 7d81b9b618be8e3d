//! Images, their views, and samplers.

use super::swapchains;
use crate::descriptors::set_layout::hash_of;
use crate::device::Device;
use crate::ffi::*;
use crate::resources::images::{describe_view, image_created, sampling};
use crate::resources::resource::Detail;

pub fn add(hooks: &mut Hooks<DeviceLevel>) {
    hooks.after(|device, call: &Done<CreateImage>| {
        let info = call.create_info();
        let external = info.find::<vk::ExternalMemoryImageCreateInfo>();
        let is_shared = external.is_some_and(|own| !own.handle_types.is_empty())
            || info.find::<vk::ImageSwapchainCreateInfoKHR>().is_some();
        swapchains::reclaim(device, call.image());
        image_created((&device.driver, &device.objects.resources), info, call.image(), is_shared);
    });
    hooks.after(|device, call: &Done<CreateImageView>| {
        let resources = &device.objects.resources;
        resources.enter(describe_view(
            (&device.driver, resources),
            call.create_info(),
            call.view().into(),
        ));
    });
    hooks.after(create_sampler);
    hooks.before(|device, call: &Valid<DestroyImage>| device.destroy_resource(call.image));
    hooks.before(|device, call: &Valid<DestroyImageView>| device.destroy_resource(call.image_view));
    hooks.before(|device, call: &Valid<DestroySampler>| device.destroy_resource(call.sampler));
}

fn create_sampler(device: &Device, call: &Done<CreateSampler>) {
    let (info, sampler) = (call.create_info(), call.sampler());
    let converted = info.find::<vk::SamplerYcbcrConversionInfo>();
    if let Some(conversion) = converted.and_then(|own| device.kept.get(own.conversion.into())) {
        device.kept.with(sampler.into(), |kept| kept.conversion.set(conversion));
    }
    let filters = (info.mag_filter, info.min_filter, info.mipmap_mode, info.anisotropy_enable);
    let edges = (info.address_mode_u, info.address_mode_v, info.address_mode_w, info.border_color);
    let rest = (info.flags, info.compare_enable, info.compare_op, info.unnormalized_coordinates);
    let numbers = [info.mip_lod_bias, info.max_anisotropy, info.min_lod, info.max_lod];
    let definition = hash_of((filters, edges, rest, numbers.map(f32::to_bits)));
    device
        .objects
        .resources
        .create(sampler, Detail::Sampler { definition, asks: sampling(&device.driver, info) });
}
