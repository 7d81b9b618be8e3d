//! All that writes to buffers without a shader, or may: transfers, queries, mapping and import.

use std::ops::Range;

use ash::vk::{self, BufferUsageFlags2KHR as Usage, StructureType as Type};

use super::live::{self, command_buffer};
use crate::device::Device;
use crate::resources::resource::Detail;
use crate::vulkan::{chain, slice};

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

/// # Safety
/// `info` is valid.
pub unsafe fn memory_allocated(
    device: &Device,
    info: &vk::MemoryAllocateInfo<'_>,
    memory: vk::DeviceMemory,
) {
    use vk::MemoryAllocateFlags as Flags;
    let Some(written) = &device.written else { return };
    let mut next = info.p_next.cast::<vk::BaseInStructure<'_>>();
    // SAFETY: the chain is valid, and each structure is of the type that it says.
    while let Some(link) = unsafe { next.as_ref() } {
        // Anything else may import, export or clear it.
        let is_plain = match link.s_type {
            Type::MEMORY_DEDICATED_ALLOCATE_INFO | Type::MEMORY_PRIORITY_ALLOCATE_INFO_EXT => true,
            Type::MEMORY_ALLOCATE_FLAGS_INFO => (Flags::DEVICE_MASK | Flags::DEVICE_ADDRESS)
                // SAFETY: as above.
                .contains(unsafe { (*next.cast::<vk::MemoryAllocateFlagsInfo<'_>>()).flags }),
            _ => false,
        };
        if !is_plain {
            written.expose(memory, 0..u64::MAX);
        }
        next = link.p_next;
    }
}

/// # Safety
/// `info` is valid.
pub unsafe fn buffer_created(device: &Device, info: &vk::BufferCreateInfo<'_>, buffer: vk::Buffer) {
    let Some(written) = &device.written else { return };
    // SAFETY: as the caller promises.
    let wide = unsafe { chain::find::<vk::BufferUsageFlags2CreateInfoKHR<'_>>(info.p_next) };
    let (flags, usage) =
        (info.flags, wide.map_or(info.usage.as_raw().into(), |wide| wide.usage.as_raw()));
    let unseen = SEEN_USES.iter().fold(usage, |rest, seen| rest & !seen.as_raw());
    let is_storage = usage & Usage::STORAGE_BUFFER.as_raw() != 0;
    if is_storage && unseen == 0 && flags.is_empty() {
        written.expect(buffer);
    }
    // It may come to share memory with any other.
    if flags.contains(vk::BufferCreateFlags::SPARSE_ALIASED) {
        written.give_up(&device.driver.voice);
    }
}

pub fn buffer_placed(device: &Device, buffer: vk::Buffer, memory: vk::DeviceMemory, offset: u64) {
    if let Some(written) = &device.written
        && let Some(resource) = device.objects.resources.get(buffer)
        && let Detail::Buffer { size, .. } = resource.detail
        && let Some(bitmap) =
            written.bind_buffer(buffer, (memory, span(offset, size)), &device.driver.voice)
    {
        resource.set_written(bitmap);
    }
}

/// For a buffer that has got an address or a view, through which writes are not followed.
pub fn buffer_escaped(device: &Device, buffer: vk::Buffer) {
    if device.written.is_some()
        && let Some(resource) = device.objects.resources.get(buffer)
        && let Some(bitmap) = resource.written()
    {
        bitmap.mark_all();
    }
}

/// `size` may be `VK_WHOLE_SIZE`.
fn span(offset: u64, size: u64) -> Range<u64> {
    offset..offset.saturating_add(size)
}

pub unsafe extern "system" fn map_memory(
    handle: vk::Device,
    memory: vk::DeviceMemory,
    offset: u64,
    size: u64,
    flags: vk::MemoryMapFlags,
    out: *mut *mut std::ffi::c_void,
) -> vk::Result {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        if let Some(written) = &device.written {
            written.expose(memory, span(offset, size));
        }
        (device.driver.next.map_memory)(handle, memory, offset, size, flags, out)
    }
}

pub unsafe extern "system" fn map_memory2(
    handle: vk::Device,
    info: *const vk::MemoryMapInfoKHR<'_>,
    out: *mut *mut std::ffi::c_void,
) -> vk::Result {
    // SAFETY: a valid call.
    unsafe {
        let (device, vk::MemoryMapInfoKHR { memory, offset, size, .. }) =
            (live::device(handle), *info);
        if let Some(written) = &device.written {
            written.expose(memory, span(offset, size));
        }
        (device.driver.next.map_memory2)(handle, info, out)
    }
}

/// Defines the hooks of commands that write to a buffer. `$target` is that, and the offsets and
/// sizes; it runs in an unsafe context.
macro_rules! transfers {
    ($note:ident: $($hook:ident($($argument:ident: $ty:ty),+) => $target:expr;)+) => {$(
        pub unsafe extern "system" fn $hook(commands: vk::CommandBuffer, $($argument: $ty),+) {
            let own = command_buffer(commands);
            // SAFETY: a valid call.
            unsafe {
                (own.device.driver.next.$hook)(commands, $($argument),+);
                if own.device.written.is_some()
                    && let (buffer, parts) = $target
                    && let Some(resource) = own.device.objects.resources.get(buffer)
                    && let Some(bitmap) = resource.written()
                {
                    let parts = parts.into_iter().map(|(at, size)| span(at, size)).collect();
                    own.recorder.lock().inspector().$note(bitmap, parts);
                }
            }
        }
    )+};
}

/// Texels and the results of queries count from their offset to the end of the buffer.
const REST: u64 = vk::WHOLE_SIZE;

transfers! { transfer:
    fill_buffer(buffer: vk::Buffer, offset: u64, size: u64, word: u32) => (buffer, [(offset, size)]);
    update_buffer(buffer: vk::Buffer, offset: u64, size: u64, data: *const std::ffi::c_void) =>
        (buffer, [(offset, size)]);
    copy_buffer(from: vk::Buffer, to: vk::Buffer, count: u32, regions: *const vk::BufferCopy) =>
        (to, slice(regions, count).iter().map(|region| (region.dst_offset, region.size)));
    copy_buffer2(info: *const vk::CopyBufferInfo2<'_>) => (
        (*info).dst_buffer,
        slice((*info).p_regions, (*info).region_count).iter().map(|r| (r.dst_offset, r.size)),
    );
    copy_image_to_buffer(
        image: vk::Image, layout: vk::ImageLayout, to: vk::Buffer, count: u32,
        regions: *const vk::BufferImageCopy
    ) => (to, slice(regions, count).iter().map(|region| (region.buffer_offset, REST)));
    copy_image_to_buffer2(info: *const vk::CopyImageToBufferInfo2<'_>) => (
        (*info).dst_buffer,
        slice((*info).p_regions, (*info).region_count).iter().map(|r| (r.buffer_offset, REST)),
    );
    copy_query_results(
        pool: vk::QueryPool, first: u32, count: u32, to: vk::Buffer, offset: u64, stride: u64,
        flags: vk::QueryResultFlags
    ) => (to, [(offset, REST)]);
}

transfers! { marker:
    write_marker(stage: vk::PipelineStageFlags, to: vk::Buffer, offset: u64, word: u32) =>
        (to, [(offset, 4)]);
    write_marker2(stage: vk::PipelineStageFlags2, to: vk::Buffer, offset: u64, word: u32) =>
        (to, [(offset, 4)]);
}
