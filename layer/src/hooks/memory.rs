//! Memory, buffers and their views, and what is bound to what.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::addresses::{gains_address, usage_of};
use crate::descriptors::descriptor::MOST_TEXELS;
use crate::device::Device;
use crate::ffi::formats::texel_size;
use crate::ffi::vk::Handle;
use crate::ffi::*;
use crate::resources::format::Uses;
use crate::resources::resource::{Detail, Resource};

pub fn add(hooks: &mut Hooks<DeviceLevel>) {
    hooks.around(allocate_memory);
    hooks.after(|device, call: &Done<AllocateMemory>| {
        device.objects.resources.create(call.memory(), Detail::Nothing)
    });
    hooks.after(create_buffer);
    hooks.after(create_buffer_view);
    hooks.before(|device, call: &Valid<FreeMemory>| device.destroy_resource(call.memory));
    hooks.before(|device, call: &Valid<DestroyBuffer>| device.destroy_resource(call.buffer));
    hooks.before(|device, call: &Valid<DestroyBufferView>| {
        device.destroy_resource(call.buffer_view)
    });
    after_buffer_bind(hooks, |device, info| {
        let resources = &device.objects.resources;
        let Some(buffer) = resources.get(info.buffer) else { return };
        resources.get(info.memory).into_iter().for_each(|memory| buffer.add_parent(memory));
        enter_address(device, buffer);
    });
    after_image_bind(hooks, |device, info| {
        device.objects.resources.add_parent(info.image, info.memory)
    });
    // This covers a buffer that was bound in a way that the layer did not see.
    hooks.before(|device, call: &Valid<GetBufferDeviceAddress>| {
        let known = device.objects.resources.lend(call.info().buffer);
        let new = known.filter(|buffer| !buffer.is_mapped.load(Ordering::Relaxed));
        if let Some(buffer) = new.map(|buffer| Arc::clone(&buffer)) {
            enter_address(device, buffer);
        }
    });
}

/// If memory has run out, the layer gives back what it can, and the driver is asked again.
fn allocate_memory(device: &Device, call: &Call<AllocateMemory>) -> vk::Result {
    match call.down(device) {
        vk::Result::ERROR_OUT_OF_DEVICE_MEMORY => {
            device.poll();
            device.storage.release_memory();
            device.queues.plugins.iter().for_each(|plugin| plugin.release_memory());
            call.down(device)
        }
        result => result,
    }
}

/// Defines a function that adds a hook for each successful bind of a kind of resource, in either form.
macro_rules! after_bind {
    ($name:ident: $resource:ident, $info:ident, $one:ident, $several:ident) => {
        pub fn $name(hooks: &mut Hooks<DeviceLevel>, hook: fn(&Device, &Valid<vk::$info<'_>>)) {
            hooks.after(move |device, call: &Done<$one>| {
                let info = vk::$info::default().$resource(call.$resource).memory(call.memory);
                let info = info.memory_offset(call.memory_offset);
                // SAFETY: it has no pointers.
                hook(device, unsafe { Valid::new(&info) });
            });
            hooks.around(move |device, call: &Call<$several>| {
                let result = call.down(device);
                let bound = call.bind_infos().iter().filter(|info| has_bound(result, info.chain()));
                bound.for_each(|info| hook(device, info));
                result
            });
        }
    };
}
after_bind!(after_buffer_bind: buffer, BindBufferMemoryInfo, BindBufferMemory, BindBufferMemory2);
after_bind!(after_image_bind: image, BindImageMemoryInfo, BindImageMemory, BindImageMemory2);

/// Whether one of several binds succeeded. Each may have a status of its own.
fn has_bound(result: vk::Result, chain: Chain<'_>) -> bool {
    // SAFETY: the driver has written it.
    let own = chain.find::<vk::BindMemoryStatusKHR>().map(|status| unsafe { *status.p_result });
    result == vk::Result::SUCCESS || own == Some(vk::Result::SUCCESS)
}

fn create_buffer(device: &Device, call: &Done<CreateBuffer>) {
    let (info, usage) = (call.create_info(), usage_of(call.create_info()));
    if usage.contains(vk::BufferUsageFlags::INDEX_BUFFER) {
        device.has_index_buffers.store(true, Ordering::Relaxed);
    }
    let has_address = usage.contains(vk::BufferUsageFlags::SHADER_DEVICE_ADDRESS);
    let detail = Detail::Buffer {
        size: info.size,
        has_address,
        is_readable: has_address || gains_address(&device.driver, info),
        asked_usage: usage & device.asked_usage,
        lacks_wide_atomics: info.flags.contains(vk::BufferCreateFlags::SPARSE_RESIDENCY)
            && !device.driver.capabilities.sparse_wide_atomics,
    };
    let resource = Resource::new(call.buffer().into(), detail);
    if info.flags.contains(vk::BufferCreateFlags::SPARSE_BINDING) {
        enter_address(device, resource.clone());
    }
    device.objects.resources.enter(resource);
}

fn create_buffer_view(device: &Device, call: &Done<CreateBufferView>) {
    let (info, resources) = (call.create_info(), &device.objects.resources);
    let bytes = match resources.detail(info.buffer) {
        Detail::Buffer { size, .. } => Some(info.range.min(size.saturating_sub(info.offset))),
        _ => None,
    };
    resources
        .create(call.view(), texel_view(device, info.format, bytes, (info.buffer, info.offset)));
    resources.add_parent(call.view(), info.buffer);
}

/// A view of `bytes`, if they are known, from an offset in a buffer on.
pub fn texel_view(
    device: &Device,
    format: vk::Format,
    bytes: Option<u64>,
    (buffer, offset): (vk::Buffer, u64),
) -> Detail {
    let texels = bytes.zip(texel_size(format)).map(|(bytes, size)| bytes / size);
    if texels.is_none() {
        device.driver.debug.unchecked(
            "some texel buffers pass every check",
            &format!("vksan does not know the size of {:?}", format),
        );
    }
    if texels > Some(MOST_TEXELS) {
        let why = format!("a view has more than {MOST_TEXELS} texels");
        device.driver.debug.unchecked("some texel buffers pass every check", &why);
    }
    let Uses { fits, format_word, .. } =
        device.objects.resources.formats.texel_uses(&device.driver, format);
    let format_word = format_word & device.objects.resources.detail(buffer).format_word();
    Detail::BufferView { buffer, offset, texels, format, fits, format_word }
}

/// Enters a buffer that now has its address. A shader can reach it whether or not the application asks for that.
fn enter_address(device: &Device, resource: Arc<Resource>) {
    let (driver, buffer) = (&device.driver, vk::Buffer::from_raw(resource.id.1));
    if device.follows_addresses
        && let Detail::Buffer { size, has_address: true, .. } = resource.detail
    {
        // SAFETY: the feature is enabled, and the buffer has the usage and is bound or sparse.
        let start = unsafe { driver.address_of(buffer) };
        device.addresses.insert(resource, start, size);
        if driver.capabilities.descriptor_heaps.is_some() {
            device.storage.descriptor_indices.revive(start, size);
        }
    }
}
