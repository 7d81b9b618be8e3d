//! The calls that make descriptors for descriptor buffers and heaps.
//!
//! A driver may leave padding as it finds it. It is given zeros, so that equal descriptors have equal bytes.

use std::ffi::c_void;
use std::hash::{BuildHasher, Hash};

use ash::vk::{self, DescriptorType as Type, Handle};
use rustc_hash::FxBuildHasher;
use smallvec::{SmallVec, smallvec};
use vksan_instrument::Check;
use vksan_instrument::analysis::ResourceKind as Kind;

use super::{images, live, resources};
use crate::context::models::kind_of;
use crate::descriptors::descriptor::Contents;
use crate::descriptors::made::{Made, Span};
use crate::device::Device;
use crate::resources::resource::{Detail, Resource};
use crate::vulkan::heaps::{
    AddressRange, HostRange, ImageDescriptorInfo, ResourceDescriptorInfo, TexelBufferDescriptorInfo,
};
use crate::vulkan::slice;

type Words = SmallVec<[u32; 32]>;

fn identity(of: impl Hash) -> u64 {
    FxBuildHasher.hash_one(of)
}

fn add_anything(device: &Device, kind: Kind, words: &[u32]) {
    device.storage.made.add(kind, words, 0, || Made::Objects(Contents::anything()));
}

/// `span` is an address, a size and a format, or `None` for a null descriptor.
fn add_span(device: &Device, kind: Kind, words: &[u32], span: Option<(u64, u64, vk::Format)>) {
    let Some((address, size, format)) = span.filter(|&(address, ..)| address != 0) else {
        return add_anything(device, kind, words);
    };
    let view = kind
        .is_texel_buffer()
        .then(|| resources::texel_view(device, format, Some(size), Default::default()));
    let span = Span { address, size, view };
    device
        .storage
        .made
        .add(kind, words, identity((address, size, view.map(|_| format))), || Made::Span(span));
}

/// Several structures may have had an address, so its descriptor lives as long as a buffer there does.
fn add_structure(device: &Device, words: &[u32], address: u64) {
    add_span(device, Kind::AccelerationStructure, words, Some((address, 1, vk::Format::UNDEFINED)));
}

pub unsafe extern "system" fn get_descriptor(
    handle: vk::Device,
    info: *const vk::DescriptorGetInfoEXT<'_>,
    size: usize,
    out: *mut c_void,
) {
    // SAFETY: a valid call, in which the type says which member of the union is set.
    unsafe {
        let (device, info) = (live::device(handle), &*info);
        let (Some(model), Some(kind)) =
            (&device.driver.capabilities.descriptor_buffers, kind_of(info.ty))
        else {
            return (device.driver.next.get_descriptor)(handle, info, size, out);
        };
        if kind == Kind::CombinedImageSampler && model.splits_combined {
            let what = "the samplers' bytes in combined descriptors, which this device keeps apart from the images'";
            device.driver.leave_out(Check::Descriptors, what);
        }
        // Not made in place, since that memory may be slow to read.
        let mut wide: SmallVec<[u128; 8]> = smallvec![0; size.div_ceil(16)];
        (device.driver.next.get_descriptor)(handle, info, size, wide.as_mut_ptr().cast());
        out.cast::<u8>().copy_from_nonoverlapping(wide.as_ptr().cast(), size);
        let words =
            slice(wide.as_ptr().cast::<u32>(), model.words[kind as usize].min(size as u32 / 4));
        let (view, sampler, layout) = match kind {
            Kind::AccelerationStructure if info.ty == Type::ACCELERATION_STRUCTURE_KHR => {
                return add_structure(&device, words, info.data.acceleration_structure);
            }
            Kind::AccelerationStructure => return add_anything(&device, kind, words),
            Kind::Sampler => (None, info.data.p_sampler.as_ref().copied(), Default::default()),
            _ if kind.is_image() => {
                let image = info.data.p_sampled_image.as_ref().copied().unwrap_or_default();
                let sampler = (kind == Kind::CombinedImageSampler).then_some(image.sampler);
                (
                    Some(image.image_view),
                    sampler.filter(|_| !image.image_view.is_null()),
                    image.image_layout,
                )
            }
            _ => {
                let span = info
                    .data
                    .p_storage_buffer
                    .as_ref()
                    .map(|span| (span.address, span.range, span.format));
                return add_span(&device, kind, words, span);
            }
        };
        device.storage.made.add(kind, words, identity((view, sampler, layout)), || {
            let known = &device.objects.resources;
            let mut view = view.and_then(|view| known.get(view));
            if model.ignores_layouts {
                view = view.map(without_layouts);
            }
            let resources = [view, sampler.and_then(|sampler| known.get(sampler))];
            Made::Objects(Contents::of_image(resources, layout, info.ty))
        });
    }
}

/// Stands for `view`, and makes no claim of its image's layout.
fn without_layouts(view: std::sync::Arc<Resource>) -> std::sync::Arc<Resource> {
    let twin = Resource::new(view.id, view.detail);
    twin.build_on(view);
    twin
}

/// Has `write` make a descriptor of each of `kinds`, and returns their words.
///
/// # Safety
/// `ranges` has room for them, and `write` fills it if it succeeds.
unsafe fn written(
    device: &Device,
    kinds: impl Iterator<Item = Option<Kind>> + Clone,
    ranges: &[HostRange],
    write: impl FnOnce() -> vk::Result,
) -> Result<impl Iterator<Item = Words>, vk::Result> {
    let model = device.driver.capabilities.descriptor_heaps.as_ref();
    let counts = kinds.map(move |kind| {
        kind.zip(model).map_or(0, |(kind, model)| model.words[kind as usize] as usize)
    });
    let places = counts
        .zip(ranges)
        .map(|(count, range)| (range.address.cast::<u32>(), count.min(range.size / 4)));
    // SAFETY: as the caller promises. How much more a descriptor of several planes takes is not known, so they are made in place.
    unsafe {
        places.clone().for_each(|(first, count)| first.cast::<u8>().write_bytes(0, 4 * count));
        write().result()?;
        Ok(places
            .map(|(first, count)| (0..count).map(|at| first.add(at).read_unaligned()).collect()))
    }
}

pub unsafe extern "system" fn write_samplers(
    handle: vk::Device,
    count: u32,
    infos: *const vk::SamplerCreateInfo<'_>,
    ranges: *const HostRange,
) -> vk::Result {
    // SAFETY: a valid call.
    unsafe {
        let (device, kinds) = (live::device(handle), std::iter::repeat(Some(Kind::Sampler)));
        let write = || (device.driver.next.write_samplers)(handle, count, infos, ranges);
        let all = match written(&device, kinds, slice(ranges, count), write) {
            Ok(all) => all,
            Err(error) => return error,
        };
        for (words, info) in all.zip(slice(infos, count)) {
            let asks = images::sampling(&device, info);
            device.storage.made.add(Kind::Sampler, &words, asks.bits().into(), || {
                let sampler = Resource::new(
                    vk::Sampler::null().into(),
                    Detail::Sampler { definition: 0, asks },
                );
                let contents =
                    Contents::of_image([None, Some(sampler)], Default::default(), Type::SAMPLER);
                Made::Objects(Contents { resources: Default::default(), ..contents })
            });
        }
        vk::Result::SUCCESS
    }
}

pub unsafe extern "system" fn write_resources(
    handle: vk::Device,
    count: u32,
    infos: *const ResourceDescriptorInfo,
    ranges: *const HostRange,
) -> vk::Result {
    // SAFETY: a valid call, in which the type says what the data is.
    unsafe {
        let (device, kinds) =
            (live::device(handle), slice(infos, count).iter().map(|info| kind_of(info.ty)));
        let write = || (device.driver.next.write_resources)(handle, count, infos, ranges);
        let all = match written(&device, kinds, slice(ranges, count), write) {
            Ok(all) => all,
            Err(error) => return error,
        };
        for (words, info) in all.zip(slice(infos, count)) {
            let Some(kind) = kind_of(info.ty) else { continue };
            match info.ty {
                _ if info.data.is_null() => add_anything(&device, kind, &words),
                Type::ACCELERATION_STRUCTURE_NV => add_anything(&device, kind, &words),
                Type::ACCELERATION_STRUCTURE_KHR => {
                    add_structure(&device, &words, (*info.data.cast::<AddressRange>()).address)
                }
                Type::UNIFORM_BUFFER | Type::STORAGE_BUFFER => {
                    let AddressRange { address, size } = *info.data.cast();
                    add_span(&device, kind, &words, Some((address, size, vk::Format::UNDEFINED)));
                }
                Type::UNIFORM_TEXEL_BUFFER | Type::STORAGE_TEXEL_BUFFER => {
                    let TexelBufferDescriptorInfo { format, range, .. } = *info.data.cast();
                    add_span(&device, kind, &words, Some((range.address, range.size, format)));
                }
                _ => {
                    let ImageDescriptorInfo { p_view, layout, .. } = *info.data.cast();
                    add_image(&device, kind, &words, &*p_view, layout);
                }
            }
        }
        vk::Result::SUCCESS
    }
}

/// A heap has no image views, so the image stands for its own.
fn add_image(
    device: &Device,
    kind: Kind,
    words: &[u32],
    info: &vk::ImageViewCreateInfo<'_>,
    layout: vk::ImageLayout,
) {
    let range = info.subresource_range;
    let parts = (
        range.aspect_mask,
        range.base_mip_level,
        range.level_count,
        range.base_array_layer,
        range.layer_count,
    );
    let identity = identity((info.image, info.view_type, info.format, parts, layout));
    device.storage.made.add(kind, words, identity, || {
        // SAFETY: the call that makes the descriptor names the image.
        let view = unsafe { images::describe_view(device, info, info.image.into()) };
        let ty = if kind == Kind::StorageImage { Type::STORAGE_IMAGE } else { Type::SAMPLED_IMAGE };
        Made::Objects(Contents::of_image([Some(view), None], layout, ty))
    });
}
