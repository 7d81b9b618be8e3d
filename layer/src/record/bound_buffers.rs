//! The descriptor buffers that are bound to a command buffer.

use ash::vk;

use super::route::DescriptorMemory;
use crate::context::driver::Driver;

#[derive(Clone, Copy)]
pub struct DescriptorBuffer {
    pub address: vk::DeviceAddress,
    /// The bytes from there to the end of the buffer, if that is known.
    pub size: Option<u64>,
    /// The rest of what it was bound with.
    pub usage: vk::BufferUsageFlags,
    pub wide_usage: Option<vk::BufferUsageFlags2KHR>,
    pub for_pushes: Option<vk::Buffer>,
}

#[derive(Default)]
pub struct BoundBuffers {
    buffers: Vec<DescriptorBuffer>,
    is_disturbed: bool,
}

impl BoundBuffers {
    pub fn bind(&mut self, buffers: impl IntoIterator<Item = DescriptorBuffer>) {
        self.buffers.clear();
        self.buffers.extend(buffers);
        self.is_disturbed = false;
    }

    /// Notes that the layer has called `vkCmdPushDataEXT`, which unbinds them.
    pub fn disturb(&mut self) {
        self.is_disturbed = !self.buffers.is_empty();
    }

    #[inline]
    pub fn restore(&mut self, driver: &Driver, commands: vk::CommandBuffer) {
        if std::mem::take(&mut self.is_disturbed) {
            self.bind_again(driver, commands);
        }
    }

    fn bind_again(&self, driver: &Driver, commands: vk::CommandBuffer) {
        let link = |buffer: &DescriptorBuffer| {
            let usage = buffer
                .wide_usage
                .map(|usage| vk::BufferUsageFlags2CreateInfoKHR::default().usage(usage));
            let pushes = buffer.for_pushes.map(|own| {
                vk::DescriptorBufferBindingPushDescriptorBufferHandleEXT::default().buffer(own)
            });
            (usage, pushes)
        };
        let mut links: Vec<_> = self.buffers.iter().map(link).collect();
        let infos = self.buffers.iter().zip(&mut links).map(|(buffer, (usage, pushes))| {
            let info = vk::DescriptorBufferBindingInfoEXT::default()
                .address(buffer.address)
                .usage(buffer.usage);
            let info = usage.iter_mut().fold(info, |info, usage| info.push_next(usage));
            pushes.iter_mut().fold(info, |info, pushes| info.push_next(pushes))
        });
        let infos: Vec<_> = infos.collect();
        // SAFETY: the application made this call.
        unsafe {
            driver.next.cmd_bind_descriptor_buffers_ext(
                commands,
                infos.len() as u32,
                infos.as_ptr().cast(),
            )
        };
    }

    /// The set that begins at `offset` in buffer `index`.
    pub fn place(&self, index: u32, offset: u64, alignment: u64) -> Option<DescriptorMemory> {
        let buffer = self.buffers.get(index as usize)?;
        let (address, size) =
            (buffer.address.wrapping_add(offset), buffer.size?.saturating_sub(offset));
        Some(match offset.is_multiple_of(alignment) {
            true => Some(DescriptorMemory::new(address, size, 0..0))
                .filter(|_| address.is_multiple_of(4))?,
            false => DescriptorMemory::Misaligned { offset, alignment: alignment as u32 },
        })
    }
}
