//! Small buffers with device addresses in one allocation, with a gap after each.

use vksan_tests::vk::{self, BufferUsageFlags as Usage};
use vksan_tests::{Gpu, raw};

pub const BUFFER_BYTES: u64 = 64;

pub struct Heap<'g> {
    gpu: &'g Gpu,
    memory: vk::DeviceMemory,
    stride: u64,
}

#[derive(Clone, Copy)]
pub struct Block {
    pub buffer: vk::Buffer,
    pub address: vk::DeviceAddress,
}

fn unbound(gpu: &Gpu) -> vk::Buffer {
    let usage = Usage::SHADER_DEVICE_ADDRESS | Usage::STORAGE_BUFFER | Usage::TRANSFER_DST;
    let info = vk::BufferCreateInfo::default().size(BUFFER_BYTES).usage(usage);
    gpu.own(raw!(gpu.create_buffer(&info, None)))
}

impl<'g> Heap<'g> {
    pub fn new(gpu: &'g Gpu, places: usize) -> Self {
        let probe = unbound(gpu);
        let needs = raw!(gpu.get_buffer_memory_requirements(probe));
        gpu.destroy(probe);
        let stride = (2 * needs.size).next_multiple_of(needs.alignment);
        let size = stride * places as u64;
        let memory = gpu.allocate(needs.size(size), vk::MemoryPropertyFlags::DEVICE_LOCAL);
        Self { gpu, memory, stride }
    }

    /// Creates the buffer at a place.
    pub fn block(&self, place: usize) -> Block {
        let buffer = unbound(self.gpu);
        raw!(self.gpu.bind_buffer_memory(buffer, self.memory, place as u64 * self.stride)).unwrap();
        let info = vk::BufferDeviceAddressInfo::default().buffer(buffer);
        Block { buffer, address: raw!(self.gpu.get_buffer_device_address(&info)) }
    }
}
