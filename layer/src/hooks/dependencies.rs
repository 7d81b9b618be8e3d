//! Barriers that make descriptors visible. Checks read them as a buffer's bytes, so must see them too.

use ash::vk::{self, AccessFlags2 as Access};

use super::live::command_buffer;
use crate::context::driver::Driver;
use crate::vulkan::{heaps, slice};

/// Calls `record` with `infos`, or with copies in which reads of descriptors are storage reads too.
///
/// # Safety
/// `infos` are valid.
pub unsafe fn widened(
    driver: &Driver,
    infos: &[vk::DependencyInfo<'_>],
    record: impl FnOnce(*const vk::DependencyInfo<'_>),
) {
    let capabilities = &driver.capabilities;
    let mut reads = Access::NONE;
    if capabilities.descriptor_buffers.is_some() {
        reads |= Access::DESCRIPTOR_BUFFER_READ_EXT;
    }
    if capabilities.descriptor_heaps.is_some() {
        // An indirect index is read as a uniform is.
        reads |= heaps::ACCESS_READ | Access::UNIFORM_READ;
    }
    if reads.is_empty() {
        return record(infos.as_ptr());
    }
    macro_rules! widen {
        ($first:expr, $count:expr) => {{
            // SAFETY: as the caller promises.
            let mut barriers = unsafe { slice($first, $count) }.to_vec();
            for barrier in
                barriers.iter_mut().filter(|barrier| barrier.dst_access_mask.intersects(reads))
            {
                barrier.dst_access_mask |= Access::SHADER_STORAGE_READ;
            }
            $first = barriers.as_ptr();
            barriers
        }};
    }
    let mut infos = infos.to_vec();
    let copies = infos.iter_mut().map(|info| {
        (
            widen!(info.p_memory_barriers, info.memory_barrier_count),
            widen!(info.p_buffer_memory_barriers, info.buffer_memory_barrier_count),
        )
    });
    let _copies: Vec<_> = copies.collect();
    record(infos.as_ptr());
}

/// The wait must have the same dependency.
pub unsafe extern "system" fn set_event2(
    commands: vk::CommandBuffer,
    event: vk::Event,
    info: *const vk::DependencyInfo<'_>,
) {
    let driver = &command_buffer(commands).device.driver;
    // SAFETY: a valid call.
    unsafe {
        widened(driver, slice(info, 1), |info| (driver.next.set_event2)(commands, event, info))
    }
}
