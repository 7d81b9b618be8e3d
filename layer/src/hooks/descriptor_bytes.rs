//! The calls that make descriptors for descriptor buffers and heaps.
//!
//! A driver may leave padding as it finds it. It is given zeros, so that equal descriptors have equal bytes.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;
use smallvec::{SmallVec, smallvec};
use vksan_instrument::Check;
use vksan_instrument::analysis::ResourceKind as Kind;

use super::memory;
use crate::context::models::kind_of;
use crate::descriptors::descriptor::Contents;
use crate::descriptors::descriptor_index::{BufferSource, DescriptorSource};
use crate::device::Device;
use crate::ffi::vk::{DescriptorType as Type, Handle};
use crate::ffi::*;
use crate::resources::images;
use crate::resources::resource::{Detail, Resource};

pub fn add(hooks: &mut Hooks<DeviceLevel>) {
    hooks.around(get_descriptor);
    hooks.around(write_samplers);
    hooks.around(write_resources);
}

type Words = SmallVec<[u32; 32]>;

/// More than a descriptor of any kind takes, with all its planes.
const MOST_BYTES: usize = 4096;

fn identity(of: impl Hash) -> u64 {
    FxBuildHasher.hash_one(of)
}

fn add_anything(device: &Device, kind: Kind, words: &[u32]) {
    device
        .storage
        .descriptor_indices
        .add(kind, words, 0, || DescriptorSource::Objects(Contents::anything()));
}

/// `span` is an address, a size and a format, or `None` for a null descriptor.
fn add_span(device: &Device, kind: Kind, words: &[u32], span: Option<(u64, u64, vk::Format)>) {
    let Some((address, size, format)) = span.filter(|&(address, ..)| address != 0) else {
        return add_anything(device, kind, words);
    };
    let view = kind
        .is_texel_buffer()
        .then(|| memory::texel_view(device, format, Some(size), Default::default()));
    let span = BufferSource { address, size, view };
    device.storage.descriptor_indices.add(
        kind,
        words,
        identity((address, size, view.map(|_| format))),
        || DescriptorSource::BufferSource(span),
    );
}

/// Several structures may have had an address, so its descriptor lives as long as a buffer there does.
fn add_structure(device: &Device, words: &[u32], address: u64) {
    add_span(device, Kind::AccelerationStructure, words, Some((address, 1, vk::Format::UNDEFINED)));
}

fn get_descriptor(device: &Device, call: &Call<GetDescriptorEXT>) {
    let (info, size) = (call.descriptor_info(), call.data_size);
    let Some((model, kind)) =
        device.driver.capabilities.descriptor_buffers.as_ref().zip(kind_of(info.ty))
    else {
        return call.down(device);
    };
    if kind == Kind::CombinedImageSampler && model.splits_combined {
        let what = "the samplers' bytes in combined descriptors, which this device keeps apart from the images'";
        device.driver.leave_out(Check::Descriptors, what);
    }
    // Not made in place, since that memory may be slow to read.
    let mut wide: SmallVec<[u128; 8]> = smallvec![0; size.div_ceil(16)];
    // SAFETY: both have room for `size` bytes.
    let words = unsafe {
        device.driver.next.get_descriptor_ext(
            call.device,
            call.p_descriptor_info,
            size,
            wide.as_mut_ptr().cast(),
        );
        call.p_descriptor.cast::<u8>().copy_from_nonoverlapping(wide.as_ptr().cast(), size);
        slice(wide.as_ptr().cast::<u32>(), (model.words[kind as usize] as usize).min(size / 4))
    };
    // SAFETY: the type says which member of the union is set. Those of images are alike, and so are those of buffers.
    let (view, sampler, layout) = unsafe {
        match kind {
            Kind::AccelerationStructure if info.ty == Type::ACCELERATION_STRUCTURE_KHR => {
                return add_structure(device, words, info.data.acceleration_structure);
            }
            Kind::AccelerationStructure => return add_anything(device, kind, words),
            Kind::Sampler => (None, info.data.p_sampler.as_ref().copied(), Default::default()),
            _ if kind.is_image() => {
                let image = info.data.p_sampled_image.as_ref().copied().unwrap_or_default();
                let has_sampler = kind == Kind::CombinedImageSampler && !image.image_view.is_null();
                (Some(image.image_view), has_sampler.then_some(image.sampler), image.image_layout)
            }
            _ => {
                let span = info.data.p_storage_buffer.as_ref();
                return add_span(
                    device,
                    kind,
                    words,
                    span.map(|own| (own.address, own.range, own.format)),
                );
            }
        }
    };
    device.storage.descriptor_indices.add(kind, words, identity((view, sampler, layout)), || {
        let known = &device.objects.resources;
        let mut view = view.and_then(|view| known.get(view));
        if model.ignores_layouts {
            view = view.map(without_layouts);
        }
        let resources = [view, sampler.and_then(|sampler| known.get(sampler))];
        DescriptorSource::Objects(Contents::of_image(resources, layout, info.ty))
    });
}

/// A copy of `view` whose image's layout is not checked.
fn without_layouts(view: std::sync::Arc<Resource>) -> std::sync::Arc<Resource> {
    let copy = Resource::new(view.id, view.detail);
    copy.add_parent(view);
    copy
}

/// Has `write` make a descriptor of each of `kinds` in the `ranges` of its call, and returns their words.
///
/// Those ranges are often in the mapped heap, which is slow to read. So the driver writes to memory of the layer's.
fn written(
    device: &Device,
    kinds: impl Iterator<Item = Option<Kind>>,
    ranges: &[Valid<vk::HostAddressRangeEXT>],
    write: impl Fn(*const vk::HostAddressRangeEXT) -> vk::Result,
) -> Result<Vec<Words>, vk::Result> {
    let (model, mut is_whole) = (device.driver.capabilities.descriptor_heaps.as_ref(), true);
    let mut counts = SmallVec::<[usize; 4]>::new();
    let mut all = Vec::from_iter(kinds.zip(ranges).map(|(kind, range)| {
        let count = kind.zip(model).map_or(0, |(kind, model)| model.words[kind as usize] as usize);
        is_whole &= range.size <= 4 * count;
        counts.push(count.min(range.size / 4));
        Words::from_elem(0, range.size.min(MOST_BYTES).div_ceil(4))
    }));
    let own = all.iter_mut().map(|words| vk::HostAddressRangeEXT {
        address: words.as_mut_ptr().cast(),
        size: 4 * words.len(),
    });
    write(SmallVec::<[_; 4]>::from_iter(own).as_ptr()).result()?;
    for ((words, count), range) in all.iter_mut().zip(counts).zip(ranges) {
        words.truncate(count);
        // SAFETY: the call may write so much of the range.
        unsafe {
            range.address.cast::<u8>().copy_from_nonoverlapping(words.as_ptr().cast(), 4 * count)
        };
    }
    // An image with planes, or a subsampled one, takes more of a longer range. Only the driver knows how much.
    if !is_whole {
        write(ranges.as_ptr().cast()).result()?;
    }
    Ok(all)
}

fn write_samplers(device: &Device, call: &Call<WriteSamplerDescriptorsEXT>) -> vk::Result {
    let kinds = std::iter::repeat(Some(Kind::Sampler));
    // SAFETY: each range has room for its descriptor.
    let write = |p_descriptors| unsafe {
        call.down_with(device, WriteSamplerDescriptorsEXT { p_descriptors, ..call.raw() })
    };
    let all = match written(device, kinds, call.descriptors(), write) {
        Ok(all) => all.into_iter(),
        Err(error) => return error,
    };
    for (words, info) in all.zip(call.samplers()) {
        let asks = images::sampling(&device.driver, info);
        device.storage.descriptor_indices.add(Kind::Sampler, &words, asks.bits().into(), || {
            let sampler =
                Resource::new(vk::Sampler::null().into(), Detail::Sampler { definition: 0, asks });
            let contents =
                Contents::of_image([None, Some(sampler)], Default::default(), Type::SAMPLER);
            DescriptorSource::Objects(Contents { resources: Default::default(), ..contents })
        });
    }
    vk::Result::SUCCESS
}

fn write_resources(device: &Device, call: &Call<WriteResourceDescriptorsEXT>) -> vk::Result {
    let kinds = call.resources().iter().map(|info| kind_of(info.ty));
    // SAFETY: as in `write_samplers`.
    let write = |p_descriptors| unsafe {
        call.down_with(device, WriteResourceDescriptorsEXT { p_descriptors, ..call.raw() })
    };
    let all = match written(device, kinds, call.descriptors(), write) {
        Ok(all) => all.into_iter(),
        Err(error) => return error,
    };
    for (words, info) in all.zip(call.resources()) {
        let (Some(kind), data) = (kind_of(info.ty), info.data) else { continue };
        let span =
            |range: vk::DeviceAddressRangeKHR, format| Some((range.address, range.size, format));
        // SAFETY: all members of the union are pointers, and the type says to what.
        unsafe {
            match info.ty {
                _ if data.p_image.is_null() => add_anything(device, kind, &words),
                Type::ACCELERATION_STRUCTURE_NV => add_anything(device, kind, &words),
                Type::ACCELERATION_STRUCTURE_KHR => {
                    add_structure(device, &words, (*data.p_address_range).address)
                }
                Type::UNIFORM_BUFFER | Type::STORAGE_BUFFER => {
                    add_span(
                        device,
                        kind,
                        &words,
                        span(*data.p_address_range, vk::Format::UNDEFINED),
                    );
                }
                Type::UNIFORM_TEXEL_BUFFER | Type::STORAGE_TEXEL_BUFFER => {
                    let texels = &*data.p_texel_buffer;
                    add_span(device, kind, &words, span(texels.address_range, texels.format));
                }
                _ => add_image(
                    device,
                    kind,
                    &words,
                    &*(*data.p_image).p_view,
                    (*data.p_image).layout,
                ),
            }
        }
    }
    vk::Result::SUCCESS
}

/// A heap's descriptor has no view object, so findings name the image.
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
    device.storage.descriptor_indices.add(kind, words, identity, || {
        let view = images::describe_view(
            (&device.driver, &device.objects.resources),
            info,
            info.image.into(),
        );
        let ty = if kind == Kind::StorageImage { Type::STORAGE_IMAGE } else { Type::SAMPLED_IMAGE };
        DescriptorSource::Objects(Contents::of_image([Some(view), None], layout, ty))
    });
}
