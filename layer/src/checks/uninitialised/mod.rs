//! The host's part of `uninitialised`: follows everything other than a shader that may write to a buffer.

mod planes;
mod transfers;
mod written;

use std::ops::Range;
use std::sync::Arc;

use vksan_instrument::Check;

use self::transfers::Transfers;
use self::written::{Bitmap, WrittenWords};
use crate::command_buffer::CommandBuffer;
use crate::context::driver::Driver;
use crate::device::Device;
use crate::ffi::vk::{BufferUsageFlags2KHR as Usage, StructureType as Type};
use crate::ffi::*;
use crate::hooks::addresses::wide_usage;
use crate::hooks::memory::{after_buffer_bind, after_image_bind};
use crate::host_check::HostCheck;
use crate::record::{PluginStates, Recorder, Recording};
use crate::resources::resource::Detail;
use crate::submit::{Decoder, Plugin, Submission};

/// The uses by which nothing writes to a buffer unless the layer hears of it.
const SEEN_USES: [Usage; 14] = [
    Usage::TRANSFER_SRC,
    Usage::TRANSFER_DST,
    Usage::UNIFORM_TEXEL_BUFFER,
    Usage::STORAGE_TEXEL_BUFFER,
    Usage::UNIFORM_BUFFER,
    Usage::STORAGE_BUFFER,
    Usage::INDEX_BUFFER,
    Usage::VERTEX_BUFFER,
    Usage::INDIRECT_BUFFER,
    Usage::CONDITIONAL_RENDERING_EXT,
    Usage::SHADER_DEVICE_ADDRESS,
    Usage::SHADER_BINDING_TABLE,
    Usage::ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY,
    Usage::MICROMAP_BUILD_INPUT_READ_ONLY_EXT,
];

/// Copies of texels and of query results count as writing from their offset to the end of the buffer.
const REST: u64 = vk::WHOLE_SIZE;

inventory::submit!(HostCheck {
    serves: &[Check::Uninitialised],
    reads: vk::BufferUsageFlags::empty(),
    add
});

struct Uninitialised {
    driver: Arc<Driver>,
    written: Arc<WrittenWords>,
}

impl Plugin for Uninitialised {
    fn provide_for_shaders(&self) -> bool {
        !self.driver.capabilities.memory_needs_address_flag || self.written.begin()
    }

    fn execute(&self, _: &mut Recorder, states: &mut PluginStates, secondary: &Arc<Recording>) {
        secondary.states.get().inspect(|own| states.get_mut::<Transfers>().append(own));
    }

    fn prepare(&self, primaries: &[Arc<Recording>]) {
        if self.driver.debug.has_gaps() {
            self.written.give_up(&self.driver.debug);
        }
        primaries.iter().filter_map(|own| own.states.get()).for_each(Transfers::submitted);
    }

    fn finish(&self, submission: &Submission, _: Decoder<'_>) {
        submission.checked().filter_map(|own| own.states.get()).for_each(Transfers::done);
    }
}

fn written(device: &Device) -> &Arc<WrittenWords> {
    &device.plugin::<Uninitialised>().written
}

fn add(device: &mut Device, _: &Valid<vk::DeviceCreateInfo<'_>>) {
    device.add_plugin(Uninitialised {
        driver: device.driver.clone(),
        written: WrittenWords::new(&device.storage.tables),
    });
    let Device { hooks, command_hooks, .. } = device;
    hooks.after(allocate_memory);
    hooks.after(create_buffer);
    hooks.after(|device, call: &Done<CreateImage>| {
        if call.create_info().tiling != vk::ImageTiling::OPTIMAL {
            written(device).expect(call.image());
        }
    });
    after_buffer_bind(hooks, bind_buffer);
    after_image_bind(hooks, |device, info| {
        written(device).bind_image(info.image, info.memory, info.memory_offset)
    });
    hooks.before(|device, call: &Valid<MapMemory>| {
        written(device).expose(call.memory, span(call.offset, call.size))
    });
    hooks.before(|device, call: &Valid<MapMemory2>| {
        let info = call.memory_map_info();
        written(device).expose(info.memory, span(info.offset, info.size));
    });
    // Writes through an address or a view are not followed.
    let escape =
        |device: &Device, buffer| drop(bitmap(device, buffer).inspect(|own| own.mark_all()));
    hooks.before(move |device, call: &Valid<GetBufferDeviceAddress>| {
        escape(device, call.info().buffer)
    });
    hooks.after(move |device, call: &Done<CreateBufferView>| {
        escape(device, call.create_info().buffer)
    });
    hooks.before(|device, call: &Valid<FreeMemory>| written(device).forget(call.memory.into()));
    hooks.before(|device, call: &Valid<DestroyBuffer>| written(device).forget(call.buffer.into()));
    hooks.before(|device, call: &Valid<DestroyImage>| written(device).forget(call.image.into()));

    // A row has the buffer that a command writes, and the offsets and the sizes.
    macro_rules! transfers {
        ($($command:ident $in_pass:literal |$call:ident| $buffer:expr, $parts:expr;)+) => {$(
            command_hooks.after(|cmd, $call: &Done<$command>| transfer(cmd, $buffer, $parts, $in_pass));
        )+};
    }
    transfers! {
        CmdFillBuffer false |call| call.dst_buffer, [(call.dst_offset, call.size)];
        CmdUpdateBuffer false |call| call.dst_buffer, [(call.dst_offset, call.data_size)];
        CmdCopyBuffer false |call| call.dst_buffer, call.regions().iter().map(|own| (own.dst_offset, own.size));
        CmdCopyBuffer2 false |call| call.copy_buffer_info().dst_buffer,
            call.copy_buffer_info().regions().iter().map(|own| (own.dst_offset, own.size));
        CmdCopyImageToBuffer false |call| call.dst_buffer, call.regions().iter().map(|own| (own.buffer_offset, REST));
        CmdCopyImageToBuffer2 false |call| call.copy_image_to_buffer_info().dst_buffer,
            call.copy_image_to_buffer_info().regions().iter().map(|own| (own.buffer_offset, REST));
        CmdCopyQueryPoolResults false |call| call.dst_buffer, [(call.dst_offset, REST)];
        CmdWriteBufferMarkerAMD true |call| call.dst_buffer, [(call.dst_offset, 4)];
        CmdWriteBufferMarker2AMD true |call| call.dst_buffer, [(call.dst_offset, 4)];
    }
}

/// `size` may be `VK_WHOLE_SIZE`.
fn span(offset: u64, size: u64) -> Range<u64> {
    offset..offset.saturating_add(size)
}

fn bitmap(device: &Device, buffer: vk::Buffer) -> Option<Arc<Bitmap>> {
    let bits: Arc<dyn std::any::Any + Send + Sync> =
        device.objects.resources.get(buffer)?.written()?.clone();
    bits.downcast().ok()
}

fn transfer(
    cmd: &mut CommandBuffer,
    buffer: vk::Buffer,
    parts: impl IntoIterator<Item = (u64, u64)>,
    may_be_in_pass: bool,
) {
    if let Some(bitmap) = bitmap(&cmd.device, buffer) {
        let parts = parts.into_iter().map(|(offset, size)| span(offset, size)).collect();
        Transfers::add(cmd, &bitmap, parts, may_be_in_pass);
    }
}

fn allocate_memory(device: &Device, call: &Done<AllocateMemory>) {
    let (info, plain_flags) = (
        call.allocate_info(),
        vk::MemoryAllocateFlags::DEVICE_MASK | vk::MemoryAllocateFlags::DEVICE_ADDRESS,
    );
    // Anything else may import, export or clear it.
    let plain = [
        Type::MEMORY_DEDICATED_ALLOCATE_INFO,
        Type::MEMORY_PRIORITY_ALLOCATE_INFO_EXT,
        Type::MEMORY_ALLOCATE_FLAGS_INFO,
    ];
    if info.chain().nodes().any(|(ty, _)| !plain.contains(&ty))
        || info
            .find::<vk::MemoryAllocateFlagsInfo>()
            .is_some_and(|own| !plain_flags.contains(own.flags))
    {
        written(device).expose(call.memory(), 0..u64::MAX);
    }
}

fn create_buffer(device: &Device, call: &Done<CreateBuffer>) {
    let (flags, usage) = (call.create_info().flags, wide_usage(call.create_info()));
    let unseen = SEEN_USES.iter().fold(usage, |rest, seen| rest & !seen.as_raw());
    if usage & Usage::STORAGE_BUFFER.as_raw() != 0 && unseen == 0 && flags.is_empty() {
        written(device).expect(call.buffer());
    }
    // It may come to share memory with any other.
    if flags.contains(vk::BufferCreateFlags::SPARSE_ALIASED) {
        written(device).give_up(&device.driver.debug);
    }
}

fn bind_buffer(device: &Device, info: &Valid<vk::BindBufferMemoryInfo<'_>>) {
    if let Some(resource) = device.objects.resources.get(info.buffer)
        && let Detail::Buffer { size, .. } = resource.detail
        && let place = (info.memory, span(info.memory_offset, size))
        && let Some(bitmap) = written(device).bind_buffer(info.buffer, place, &device.driver.debug)
    {
        resource.set_written(bitmap);
    }
}
