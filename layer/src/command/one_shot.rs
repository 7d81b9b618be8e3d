//! Command buffers of the layer's own that are added to a batch.

use std::sync::Arc;

use ash::vk::{self, AccessFlags as Access, Handle, PipelineStageFlags as Stage};

use crate::context::driver::Driver;
use crate::context::gpu_buffer::{GpuBuffer, Home};

/// Transfer commands of the layer's own, recorded once, which write to a buffer that the host reads.
pub struct OneShot {
    driver: Arc<Driver>,
    pool: vk::CommandPool,
    pub commands: vk::CommandBuffer,
    pub target: GpuBuffer,
}

impl OneShot {
    /// `record` comes after all earlier work on the queue, and before all later work.
    pub fn new(
        driver: &Arc<Driver>,
        family: u32,
        words: u32,
        record: impl FnOnce(vk::CommandBuffer, vk::Buffer),
    ) -> Option<Self> {
        let (vk, target) =
            (&driver.vk, GpuBuffer::new(driver, words, Home::Host, vk::BufferUsageFlags::empty())?);
        // SAFETY: the pool is this value's own. The loader is told of a command buffer that it did not make.
        unsafe {
            let pool = vk
                .create_command_pool(
                    &vk::CommandPoolCreateInfo::default().queue_family_index(family),
                    None,
                )
                .ok()?;
            let mut shot =
                Self { driver: driver.clone(), pool, commands: vk::CommandBuffer::null(), target };
            let info =
                vk::CommandBufferAllocateInfo::default().command_pool(pool).command_buffer_count(1);
            let commands = vk.allocate_command_buffers(&info).ok()?.pop()?;
            shot.commands = commands;
            (driver.set_loader_data)(driver.handle, commands.as_raw() as usize as _)
                .result()
                .ok()?;
            // The host reuses it when it sees the result, which may be before the driver has let go.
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

impl Drop for OneShot {
    fn drop(&mut self) {
        // SAFETY: it is dropped only once the application has learned that its batch is done.
        unsafe { self.driver.vk.destroy_command_pool(self.pool, None) };
    }
}
