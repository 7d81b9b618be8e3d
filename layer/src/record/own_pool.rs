//! A command pool of the layer's own.

use std::sync::Arc;

use ash::vk::{self, Handle};

use crate::context::driver::Driver;

/// Its command buffers are freed with it.
pub struct OwnPool {
    driver: Arc<Driver>,
    handle: vk::CommandPool,
}

impl OwnPool {
    pub fn new(
        driver: &Arc<Driver>,
        family: u32,
        flags: vk::CommandPoolCreateFlags,
    ) -> Option<Self> {
        let info = vk::CommandPoolCreateInfo::default().queue_family_index(family).flags(flags);
        // SAFETY: the info is valid for a family that has a queue.
        let handle = unsafe { driver.vk.create_command_pool(&info, None) }.ok()?;
        Some(Self { driver: driver.clone(), handle })
    }

    pub fn allocate(&mut self, level: vk::CommandBufferLevel) -> Option<vk::CommandBuffer> {
        let info = vk::CommandBufferAllocateInfo::default().command_pool(self.handle).level(level);
        let driver = &self.driver;
        // SAFETY: the pool is this value's own. The loader is told of a command buffer that it did not make.
        unsafe {
            let commands =
                driver.vk.allocate_command_buffers(&info.command_buffer_count(1)).ok()?.pop()?;
            let told = (driver.set_loader_data)(driver.handle, commands.as_raw() as usize as _);
            told.result_with_success(commands).ok()
        }
    }
}

impl Drop for OwnPool {
    fn drop(&mut self) {
        // SAFETY: it is dropped only once the application has learned that its work is done.
        unsafe { self.driver.vk.destroy_command_pool(self.handle, None) };
    }
}
