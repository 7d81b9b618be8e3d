//! Descriptor buffers and heaps: the commands that bind them and push data, and the layout of a set in a
//! buffer.

use vksan_instrument::model::BufferBinding;

use crate::command_buffer::CommandBuffer;
use crate::descriptors::set_layout::SetLayout;
use crate::device::Device;
use crate::ffi::vk::DescriptorSetLayoutCreateFlags as SetFlags;
use crate::ffi::*;
use crate::record::{BindPoint, DescriptorBuffer, Heap};

pub fn add(hooks: &mut Hooks<CommandBufferLevel>) {
    hooks.before(bind_descriptor_buffers);
    hooks.before(|cmd, call: &Valid<CmdSetDescriptorBufferOffsetsEXT>| {
        let sets = places(call.first_set, call.buffer_indices(), call.offsets());
        bind(cmd, BindPoint::of(call.pipeline_bind_point), call.layout, sets);
    });
    hooks.before(|cmd, call: &Valid<CmdSetDescriptorBufferOffsets2EXT>| {
        let info = call.set_descriptor_buffer_offsets_info();
        let sets = places(info.first_set, info.buffer_indices(), info.offsets());
        bind(cmd, BindPoint::with(info.stage_flags), info.layout, sets);
    });
    hooks.before(|cmd, call: &Valid<CmdBindDescriptorBufferEmbeddedSamplersEXT>| {
        bind(
            cmd,
            BindPoint::of(call.pipeline_bind_point),
            call.layout,
            std::iter::once((call.set, None)),
        );
    });
    hooks.before(|cmd, call: &Valid<CmdBindDescriptorBufferEmbeddedSamplers2EXT>| {
        let info = call.bind_descriptor_buffer_embedded_samplers_info();
        bind(
            cmd,
            BindPoint::with(info.stage_flags),
            info.layout,
            std::iter::once((info.set, None)),
        );
    });
    hooks.before(|cmd, call: &Valid<CmdBindResourceHeapEXT>| {
        cmd.recorder.heaps().bind(Heap::Resources, call.bind_info())
    });
    hooks.before(|cmd, call: &Valid<CmdBindSamplerHeapEXT>| {
        cmd.recorder.heaps().bind(Heap::Samplers, call.bind_info())
    });
    hooks.before(|cmd, call: &Valid<CmdPushDataEXT>| {
        let info = call.push_data_info();
        // A structure in its chain selects another bank of push data, which the layer does not use.
        let bytes = if info.p_next.is_null() { info.data().address() } else { &[] };
        cmd.recorder.heaps().push(info.offset, bytes);
    });
}

fn bind_descriptor_buffers(cmd: &mut CommandBuffer, call: &Valid<CmdBindDescriptorBuffersEXT>) {
    cmd.recorder.bind_buffers(call.binding_infos().iter().map(|info| {
        DescriptorBuffer {
            address: info.address,
            size: cmd.device.addresses.room(info.address),
            usage: info.usage,
            wide_usage: info.find::<vk::BufferUsageFlags2CreateInfoKHR>().map(|wide| wide.usage),
            for_pushes: info
                .find::<vk::DescriptorBufferBindingPushDescriptorBufferHandleEXT>()
                .map(|own| own.buffer),
        }
    }));
}

/// The number of a set, and its buffer and offset, or `None` for embedded samplers.
type SetInBuffer = (u32, Option<(u32, u64)>);

fn places(
    first: u32,
    buffers: &[u32],
    offsets: &[u64],
) -> impl Iterator<Item = SetInBuffer> + Clone {
    (first..).zip(buffers.iter().copied().zip(offsets.iter().copied()).map(Some))
}

fn bind(
    cmd: &mut CommandBuffer,
    points: impl IntoIterator<Item = BindPoint>,
    layout: vk::PipelineLayout,
    sets: impl Iterator<Item = SetInBuffer> + Clone,
) {
    for point in points {
        cmd.recorder.bind_descriptor_buffers(&cmd.device.objects, point, layout, sets.clone());
    }
}

/// Notes where the bindings of the new `layout` are, if it is for descriptor buffers.
pub fn locate(device: &Device, handle: vk::DescriptorSetLayout, layout: &mut SetLayout) {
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
    let mut size = 0;
    // SAFETY: the layout is for descriptor buffers, and that feature is enabled.
    unsafe { driver.next.get_descriptor_set_layout_size_ext(driver.handle, handle, &mut size) };
    let offsets = Vec::from_iter(layout.bindings.iter().map(|binding| {
        let (number, mut offset) = (binding.number, 0);
        // SAFETY: as above.
        unsafe {
            driver.next.get_descriptor_set_layout_binding_offset_ext(
                driver.handle,
                handle,
                number,
                &mut offset,
            )
        };
        offset
    }));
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
            driver.debug.unchecked("some descriptors pass every check", &why);
            trusted
        }));
    }
}
