//! Descriptor buffers and heaps: the commands that bind them and push data, and the layout of a set in a buffer.

use ash::vk::{self, DescriptorSetLayoutCreateFlags as SetFlags};
use vksan_instrument::model::BufferBinding;

use super::live::command_buffer;
use crate::command::{DescriptorBuffer, Heap, Recorder};
use crate::descriptors::set_layout::SetLayout;
use crate::device::Device;
use crate::vulkan::copies::Copies;
use crate::vulkan::heaps::{BindHeapInfo, InheritanceInfo, PushDataInfo};
use crate::vulkan::{chain, slice};

pub unsafe extern "system" fn bind_descriptor_buffers(
    commands: vk::CommandBuffer,
    count: u32,
    infos: *const vk::DescriptorBufferBindingInfoEXT<'_>,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        let buffers = slice(infos, count).iter().map(|info| DescriptorBuffer {
            address: info.address,
            size: own.device.addresses.room(info.address),
            usage: info.usage,
            wide_usage: chain::find::<vk::BufferUsageFlags2CreateInfoKHR<'_>>(info.p_next)
                .map(|wide| wide.usage),
            for_pushes:
                chain::find::<vk::DescriptorBufferBindingPushDescriptorBufferHandleEXT<'_>>(
                    info.p_next,
                )
                .map(|pushes| pushes.buffer),
        });
        own.recorder.lock().bind_buffers(buffers);
        (own.device.driver.next.bind_descriptor_buffers)(commands, count, infos);
    }
}

pub unsafe extern "system" fn bind_resource_heap(
    commands: vk::CommandBuffer,
    info: *const BindHeapInfo,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        own.recorder.lock().heaps().bind(Heap::Resources, &*info);
        (own.device.driver.next.bind_resource_heap)(commands, info);
    }
}

pub unsafe extern "system" fn bind_sampler_heap(
    commands: vk::CommandBuffer,
    info: *const BindHeapInfo,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        own.recorder.lock().heaps().bind(Heap::Samplers, &*info);
        (own.device.driver.next.bind_sampler_heap)(commands, info);
    }
}

pub unsafe extern "system" fn push_data(commands: vk::CommandBuffer, info: *const PushDataInfo) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        let PushDataInfo { p_next, offset, data, .. } = *info;
        // What extends it chooses another bank.
        let size = if p_next.is_null() { data.size as u32 } else { 0 };
        own.recorder.lock().heaps().push(offset, slice(data.address.cast(), size));
        (own.device.driver.next.push_data)(commands, info);
    }
}

/// Takes the heaps out of what a secondary inherits, and has `recorder` bind them when they are needed.
/// Otherwise no descriptor set could be bound in it (VUID-vkCmdBindDescriptorSets-commandBuffer-11296).
///
/// # Safety
/// `info` is a copy of a valid one, and is not used after `copies`.
pub unsafe fn disinherit(
    recorder: &mut Recorder,
    info: &mut vk::CommandBufferInheritanceInfo<'_>,
    copies: &mut Copies,
) {
    // SAFETY: as the caller promises.
    unsafe {
        let Some(heaps) = copies.edit::<InheritanceInfo>(&mut info.p_next) else { return };
        for (heap, info) in [
            (Heap::Resources, &mut heaps.p_resource_heap),
            (Heap::Samplers, &mut heaps.p_sampler_heap),
        ] {
            if let Some(info) = std::mem::take(info).as_ref() {
                recorder.heaps().inherit(heap, info);
            }
        }
    }
}

/// Notes where the bindings of `layout` are, if it is for descriptor buffers.
///
/// # Safety
/// `handle` is the live layout.
pub unsafe fn locate(device: &Device, handle: vk::DescriptorSetLayout, layout: &mut SetLayout) {
    let (driver, flags) = (&device.driver, layout.flags);
    let is_stored = flags.contains(SetFlags::DESCRIPTOR_BUFFER_EXT)
        && !flags.contains(SetFlags::PUSH_DESCRIPTOR_KHR);
    let Some(model) = driver.capabilities.descriptor_buffers.as_ref().filter(|_| is_stored) else {
        return;
    };
    if flags.contains(SetFlags::EMBEDDED_IMMUTABLE_SAMPLERS_EXT) {
        return layout
            .bindings
            .iter_mut()
            .for_each(|binding| binding.stored = Some(BufferBinding::Trusted(binding.count)));
    }
    // SAFETY: as the caller promises, and the feature is enabled.
    let (size, offsets) = unsafe {
        let (api, mut size) = (&driver.descriptor_buffers, 0);
        (api.get_descriptor_set_layout_size_ext)(driver.handle, handle, &mut size);
        let offsets = layout.bindings.iter().map(|binding| {
            let mut offset = 0;
            (api.get_descriptor_set_layout_binding_offset_ext)(
                driver.handle,
                handle,
                binding.number,
                &mut offset,
            );
            offset
        });
        (size, offsets.collect::<Vec<_>>())
    };
    let mut sorted = offsets.clone();
    sorted.sort();
    for (binding, start) in layout.bindings.iter_mut().zip(offsets) {
        let end = sorted
            .get(sorted.partition_point(|&other| other <= start))
            .map_or(size.max(start), |&end| end);
        binding.stored = Some(binding.locate(model, start..end).unwrap_or_else(|trusted| {
            let why = format!(
                "vksan cannot tell where each {:?} is in its descriptor buffer",
                binding.ty
            );
            driver.voice.unchecked("some descriptors pass every check", &why);
            trusted
        }));
    }
}
