//! Command buffers of the layer's own that are added to a batch.

use std::sync::Arc;

use ash::vk::{self, AccessFlags as Access, PipelineStageFlags as Stage};

use super::own_pool::OwnPool;
use crate::context::driver::Driver;
use crate::context::gpu_buffer::{GpuBuffer, MainUser};

/// Transfer commands of the layer's own, recorded once, which write to a buffer that the host reads.
pub struct AddedCommands {
    _pool: OwnPool,
    pub commands: vk::CommandBuffer,
    pub target: GpuBuffer,
}

impl AddedCommands {
    /// `record` comes after all earlier work on the queue, and before all later work.
    pub fn new(
        driver: &Arc<Driver>,
        family: u32,
        words: u32,
        record: impl FnOnce(vk::CommandBuffer, vk::Buffer),
    ) -> Option<Self> {
        let (vk, target) = (
            &driver.vk,
            GpuBuffer::new(driver, words, MainUser::Host, vk::BufferUsageFlags::empty())?,
        );
        let mut pool = OwnPool::new(driver, family, vk::CommandPoolCreateFlags::empty())?;
        let commands = pool.allocate(vk::CommandBufferLevel::PRIMARY)?;
        let shot = Self { _pool: pool, commands, target };
        // SAFETY: the command buffer is this value's own.
        unsafe {
            // The host reuses it as soon as it sees the result, when the driver may still count it as pending.
            let begin = vk::CommandBufferBeginInfo::default()
                .flags(vk::CommandBufferUsageFlags::SIMULTANEOUS_USE);
            vk.begin_command_buffer(commands, &begin).ok()?;
            let barrier = |from, written, to, used| {
                let memory =
                    vk::MemoryBarrier::default().src_access_mask(written).dst_access_mask(used);
                vk.cmd_pipeline_barrier(
                    commands,
                    from,
                    to,
                    vk::DependencyFlags::empty(),
                    &[memory],
                    &[],
                    &[],
                );
            };
            let used = Access::HOST_READ | Access::TRANSFER_READ | Access::TRANSFER_WRITE;
            barrier(Stage::ALL_COMMANDS, Access::MEMORY_WRITE, Stage::TRANSFER | Stage::HOST, used);
            record(commands, shot.target.handle);
            barrier(
                Stage::TRANSFER,
                Access::TRANSFER_WRITE,
                Stage::ALL_COMMANDS | Stage::HOST,
                Access::HOST_READ | Access::MEMORY_READ | Access::MEMORY_WRITE,
            );
            vk.end_command_buffer(commands).ok()?;
            Some(shot)
        }
    }
}
