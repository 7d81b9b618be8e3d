//! Memory, buffers, images, views, samplers and acceleration structures.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use ash::vk::{self, Handle};
use vksan_instrument::Check;

use super::addressing::{self, Amendments};
use super::lifetime::{creation, destruction, kept_creation, kept_destruction};
use super::{images, live, writes};
use crate::descriptors::descriptor::MOST_TEXELS;
use crate::descriptors::set_layout::hash_of;
use crate::device::Device;
use crate::resources::format::Uses;
use crate::resources::resource::{Detail, Resource};
use crate::vulkan::texel::texel_size;
use crate::vulkan::{chain, slice};

/// Defines the hooks of a kind of resource: its [`creation`], and its destruction.
macro_rules! resource {
    ($create:ident, $destroy:ident, $info_type:ident, $handle_type:ident, $($rest:tt)+) => {
        creation!($create, $info_type, $handle_type, $($rest)+);
        destruction!($destroy, $handle_type, |device, handle| {
            device.poll();
            device.objects.resources.destroy(handle, &device.driver.voice);
            if let Some(written) = &device.written { written.forget(handle.into()); }
        });
    };
}

resource!(allocate_memory, free_memory, MemoryAllocateInfo, DeviceMemory, amend memory, |device, info, memory| {
    writes::memory_allocated(&device, info, memory);
    device.objects.resources.create(memory, Detail::Nothing)
});

resource!(create_image, destroy_image, ImageCreateInfo, Image, |device, info, image| {
    if let Some(written) =
        device.written.as_ref().filter(|_| info.tiling != vk::ImageTiling::OPTIMAL)
    {
        written.expect(image);
    }
    super::swapchains::reclaim(&device, image);
    images::image_created(&device, info, image)
});

resource!(
    create_image_view,
    destroy_image_view,
    ImageViewCreateInfo,
    ImageView,
    |device, info, view| device.objects.resources.enter(images::describe_view(
        &device,
        info,
        view.into()
    ))
);

resource!(
    create_structure,
    destroy_structure,
    AccelerationStructureCreateInfoKHR,
    AccelerationStructureKHR,
    |device, info, structure| super::structures::structure_created(&device, info, structure)
);

kept_creation!(
    create_conversion,
    SamplerYcbcrConversionCreateInfo,
    SamplerYcbcrConversion,
    |device, _info, conversion| {}
);
kept_destruction!(destroy_conversion, SamplerYcbcrConversion, |device, conversion| {});

kept_creation!(create_sampler, SamplerCreateInfo, Sampler, |device, info, sampler| {
    let converted = chain::find::<vk::SamplerYcbcrConversionInfo<'_>>(info.p_next);
    if let Some(conversion) = converted.and_then(|own| device.kept.get(own.conversion.into())) {
        device.kept.with(sampler.into(), |kept| kept.conversion.set(conversion));
    }
    let filters = (
        info.flags,
        info.mag_filter,
        info.min_filter,
        info.mipmap_mode,
        info.anisotropy_enable,
        info.compare_enable,
        info.compare_op,
    );
    let edges = (
        info.address_mode_u,
        info.address_mode_v,
        info.address_mode_w,
        info.border_color,
        info.unnormalized_coordinates,
    );
    let numbers =
        [info.mip_lod_bias, info.max_anisotropy, info.min_lod, info.max_lod].map(f32::to_bits);
    let (definition, asks) =
        (hash_of((filters, edges, numbers)), super::images::sampling(&device, info));
    device.objects.resources.create(sampler, Detail::Sampler { definition, asks })
});

kept_destruction!(destroy_sampler, Sampler, |device, sampler| {
    device.poll();
    device.objects.resources.destroy(sampler, &device.driver.voice)
});

resource!(create_buffer, destroy_buffer, BufferCreateInfo, Buffer, amend buffer, |device, info, buffer| {
    writes::buffer_created(&device, info, buffer);
    let usage = addressing::usage_of(info);
    let has_address = usage.contains(vk::BufferUsageFlags::SHADER_DEVICE_ADDRESS);
    let is_readable = has_address || addressing::gains_address(&device.driver, info);
    if usage.intersects(device.driver.capabilities.read_usage & vk::BufferUsageFlags::INDIRECT_BUFFER) {
        device.storage.gate_demand.raise();
    }
    if usage.contains(vk::BufferUsageFlags::INDEX_BUFFER) {
        device.has_index_buffers.store(true, Ordering::Relaxed);
    }
    let asked_usage = usage & device.driver.capabilities.indirect.asked_usage;
    let lacks_wide_atomics = info.flags.contains(vk::BufferCreateFlags::SPARSE_RESIDENCY)
        && !device.driver.capabilities.sparse_wide_atomics;
    let detail = Detail::Buffer { size: info.size, has_address, is_readable, asked_usage, lacks_wide_atomics };
    let resource = Resource::new(buffer.into(), detail);
    if info.flags.contains(vk::BufferCreateFlags::SPARSE_BINDING) {
        enter_address(&device, &resource);
    }
    device.objects.resources.enter(resource);
});

resource!(
    create_buffer_view,
    destroy_buffer_view,
    BufferViewCreateInfo,
    BufferView,
    |device, info, view| {
        writes::buffer_escaped(&device, info.buffer);
        let bytes = match device.objects.resources.detail(info.buffer) {
            Detail::Buffer { size, .. } => Some(info.range.min(size.saturating_sub(info.offset))),
            _ => None,
        };
        let detail = texel_view(&device, info.format, bytes, (info.buffer, info.offset));
        device.objects.resources.create(view, detail);
        device.objects.resources.build_on(view, info.buffer)
    }
);

/// A view of `bytes`, if they are known, from an offset in a buffer on.
pub fn texel_view(
    device: &Device,
    format: vk::Format,
    bytes: Option<u64>,
    (buffer, offset): (vk::Buffer, u64),
) -> Detail {
    let texels = bytes.zip(texel_size(format)).map(|(bytes, size)| bytes / size);
    if texels.is_none() {
        device.driver.voice.unchecked(
            "some texel buffers pass every check",
            &format!("vksan does not know the size of {:?}", format),
        );
    }
    if texels > Some(MOST_TEXELS) {
        let why = format!("a view has more than {MOST_TEXELS} texels");
        device.driver.voice.unchecked("some texel buffers pass every check", &why);
    }
    let Uses { fits, format_word, .. } = device.formats.texel_uses(&device.driver, format);
    let format_word = format_word & device.objects.resources.detail(buffer).format_word();
    Detail::BufferView { buffer, offset, texels, format, fits, format_word }
}

/// Enters a buffer that now has its address. A shader can reach it whether or not the application asks for that.
fn enter_address(device: &Device, resource: &Arc<Resource>) {
    let (driver, buffer) = (&device.driver, vk::Buffer::from_raw(resource.id.1));
    let is_wanted = driver.capabilities.checks_builds
        || !driver.capabilities.indirect.asked_usage.is_empty()
        || driver.capabilities.has_routes()
        || (driver.capabilities.buffer_addresses
            && driver.settings().checks.contains(Check::Addresses));
    if is_wanted && let Detail::Buffer { size, has_address: true, .. } = resource.detail {
        // SAFETY: the feature is enabled, and the buffer has the usage and is bound or sparse.
        let start = unsafe { driver.address_of(buffer) };
        device.addresses.insert(resource.clone(), start, size);
        if driver.capabilities.descriptor_heaps.is_some() {
            device.storage.made.revive(start, size);
        }
    }
}

/// # Safety
/// The running call has bound the two.
unsafe fn buffer_bound(device: &Device, buffer: vk::Buffer, memory: vk::DeviceMemory, offset: u64) {
    writes::buffer_placed(device, buffer, memory, offset);
    let resources = &device.objects.resources;
    // SAFETY: as the caller promises.
    let (Some(resource), known) = (unsafe { (resources.named(buffer), resources.named(memory)) })
    else {
        return;
    };
    if device.driver.capabilities.checks_builds {
        resource.set_placement(memory.as_raw(), offset);
    }
    if let Some(memory) = known {
        resource.build_on(Arc::clone(&memory));
    }
    enter_address(device, &resource);
}

/// # Safety
/// The running call has bound the two.
unsafe fn image_bound(device: &Device, image: vk::Image, memory: vk::DeviceMemory, offset: u64) {
    // SAFETY: as the caller promises.
    unsafe { device.objects.resources.build_on(image, memory) };
    if let Some(written) = &device.written {
        written.bind_image(image, memory, offset);
    }
}

/// Whether one of several binds succeeded. Each may have a status of its own.
unsafe fn has_bound(result: vk::Result, next: *const std::ffi::c_void) -> bool {
    // SAFETY: the chain is valid, and the driver has written the status.
    unsafe {
        chain::find::<vk::BindMemoryStatusKHR<'_>>(next).map_or(result, |status| *status.p_result)
            == vk::Result::SUCCESS
            || result == vk::Result::SUCCESS
    }
}

pub unsafe extern "system" fn bind_buffer_memory(
    handle: vk::Device,
    buffer: vk::Buffer,
    memory: vk::DeviceMemory,
    offset: u64,
) -> vk::Result {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        let result = (device.driver.next.bind_buffer_memory)(handle, buffer, memory, offset);
        if result == vk::Result::SUCCESS {
            buffer_bound(&device, buffer, memory, offset);
        }
        result
    }
}

pub unsafe extern "system" fn bind_buffer_memory2(
    handle: vk::Device,
    count: u32,
    infos: *const vk::BindBufferMemoryInfo<'_>,
) -> vk::Result {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        let result = (device.driver.next.bind_buffer_memory2)(handle, count, infos);
        for info in slice(infos, count).iter().filter(|info| has_bound(result, info.p_next)) {
            buffer_bound(&device, info.buffer, info.memory, info.memory_offset);
        }
        result
    }
}

pub unsafe extern "system" fn bind_image_memory(
    handle: vk::Device,
    image: vk::Image,
    memory: vk::DeviceMemory,
    offset: u64,
) -> vk::Result {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        let result = (device.driver.next.bind_image_memory)(handle, image, memory, offset);
        if result == vk::Result::SUCCESS {
            image_bound(&device, image, memory, offset);
        }
        result
    }
}

pub unsafe extern "system" fn bind_image_memory2(
    handle: vk::Device,
    count: u32,
    infos: *const vk::BindImageMemoryInfo<'_>,
) -> vk::Result {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        let result = (device.driver.next.bind_image_memory2)(handle, count, infos);
        for info in slice(infos, count).iter().filter(|info| has_bound(result, info.p_next)) {
            image_bound(&device, info.image, info.memory, info.memory_offset);
            if let Some(own) = chain::find::<vk::BindImageMemorySwapchainInfoKHR<'_>>(info.p_next) {
                super::swapchains::alias_bound(&device, info.image, own.swapchain);
            }
        }
        result
    }
}

/// Covers a buffer that was bound in a way that the layer did not see.
pub unsafe extern "system" fn get_buffer_address(
    handle: vk::Device,
    info: *const vk::BufferDeviceAddressInfo<'_>,
) -> vk::DeviceAddress {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        writes::buffer_escaped(&device, (*info).buffer);
        if let Some(resource) = device.objects.resources.named((*info).buffer)
            && !resource.is_mapped.load(Ordering::Relaxed)
        {
            enter_address(&device, &resource);
        }
        (device.driver.next.get_buffer_address)(handle, info)
    }
}
