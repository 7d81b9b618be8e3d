//! Command buffers of the layer's own that are added to a batch.

use std::sync::Arc;

use ash::vk;

use super::own_pool::OwnPool;
use crate::context::driver::{Driver, Scope};
use crate::context::gpu_buffer::{GpuBuffer, Readback};

/// Transfer commands of the layer's own, recorded once, which write to a buffer that the host reads.
pub struct AddedCommands {
    _pool: OwnPool,
    pub commands: vk::CommandBuffer,
    pub target: GpuBuffer<Readback>,
}

impl AddedCommands {
    /// What `record` does to `buffers` comes after all earlier work on the queue, and before all later work.
    pub fn new(
        driver: &Arc<Driver>,
        family: u32,
        (words, buffers): (u32, &[vk::Buffer]),
        record: impl FnOnce(vk::CommandBuffer, vk::Buffer),
    ) -> Option<Self> {
        // SAFETY: the command buffer is recording, and every queue has these stages.
        Self::unordered(driver, family, words, |commands, target| unsafe {
            driver.buffer_barrier(commands, buffers, Scope::ALL_WRITES, Scope::TRANSFERS);
            record(commands, target);
            driver.buffer_barrier(commands, buffers, Scope::TRANSFERS, Scope::ALL_ACCESSES);
        })
    }

    /// `record` has all the barriers that it needs.
    pub fn unordered(
        driver: &Arc<Driver>,
        family: u32,
        words: u32,
        record: impl FnOnce(vk::CommandBuffer, vk::Buffer),
    ) -> Option<Self> {
        let (vk, target) =
            (&driver.vk, GpuBuffer::new(driver, words, vk::BufferUsageFlags::empty())?);
        let mut pool = OwnPool::new(driver, family, vk::CommandPoolCreateFlags::empty())?;
        let commands = pool.allocate(vk::CommandBufferLevel::PRIMARY)?;
        let shot = Self { _pool: pool, commands, target };
        // SAFETY: the command buffer is this value's own.
        unsafe {
            // The host reuses it as soon as it sees the result, when the driver may still count it as pending.
            let begin = vk::CommandBufferBeginInfo::default()
                .flags(vk::CommandBufferUsageFlags::SIMULTANEOUS_USE);
            vk.begin_command_buffer(commands, &begin).ok()?;
            record(commands, shot.target.handle);
            vk.end_command_buffer(commands).ok()?;
            Some(shot)
        }
    }
}
