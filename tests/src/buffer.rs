//! Buffers of 32-bit words in memory that the host keeps mapped.

use ash::vk::{self, BufferUsageFlags as Usage};

use crate::{Descriptor, Gpu, feature, raw};

/// Its contents may be used while its memory lives and the GPU is not writing them.
#[derive(Clone, Copy, Debug)]
pub struct Buffer {
    pub handle: vk::Buffer,
    pub memory: vk::DeviceMemory,
    /// In bytes.
    pub size: u64,
    /// An address, not a pointer, so that threads can share the buffer.
    mapped: usize,
}

/// The memory of a buffer. It is always coherent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// Cached where the device has such memory, so that the test may read it.
    Readable,
    /// Device-local, as programs keep descriptors. A test may only write it.
    Window,
}

impl Gpu {
    /// A buffer that holds `words`, for any use in core Vulkan.
    pub fn buffer(&self, words: &[u32]) -> Buffer {
        self.buffer_for(Usage::empty(), words)
    }

    /// A buffer of `count` words that are zero.
    pub fn zeros(&self, count: usize) -> Buffer {
        self.buffer(&vec![0; count])
    }

    /// Like [`Gpu::buffer`], with further uses.
    pub fn buffer_for(&self, mut usage: Usage, words: &[u32]) -> Buffer {
        usage |= Usage::TRANSFER_SRC | Usage::TRANSFER_DST;
        usage |= Usage::UNIFORM_BUFFER | Usage::UNIFORM_TEXEL_BUFFER;
        usage |= Usage::STORAGE_BUFFER | Usage::STORAGE_TEXEL_BUFFER;
        usage |= Usage::INDEX_BUFFER | Usage::VERTEX_BUFFER | Usage::INDIRECT_BUFFER;
        if self.features.contains(&feature::DEVICE_ADDRESS) {
            usage |= Usage::SHADER_DEVICE_ADDRESS;
        }
        self.buffer_only_for(usage, words)
    }

    /// Like [`Gpu::buffer`], with no other uses than these.
    pub fn buffer_only_for(&self, usage: Usage, words: &[u32]) -> Buffer {
        let buffer = self.unwritten(usage, size_of_val(words) as u64);
        buffer.write(0, words);
        buffer
    }

    /// The same with `size` bytes that are left as they are.
    pub fn unwritten(&self, usage: Usage, size: u64) -> Buffer {
        self.unwritten_in(Placement::Readable, usage, size)
    }

    pub fn unwritten_in(&self, placement: Placement, usage: Usage, size: u64) -> Buffer {
        use vk::MemoryPropertyFlags as Memory;
        let info = vk::BufferCreateInfo::default().size(size).usage(usage);
        let handle = self.own(raw!(self.create_buffer(&info, None)));
        let needs = raw!(self.get_buffer_memory_requirements(handle));
        let mappable = Memory::HOST_VISIBLE | Memory::HOST_COHERENT;
        let best = match placement {
            Placement::Readable => mappable | Memory::HOST_CACHED,
            Placement::Window => mappable | Memory::DEVICE_LOCAL,
        };
        let memory = self.allocate(needs, self.memory_type(needs, best).map_or(mappable, |_| best));
        raw!(self.bind_buffer_memory(handle, memory, 0)).unwrap();
        let mapped = raw!(self.map_memory(memory, 0, vk::WHOLE_SIZE, Default::default())).unwrap();
        Buffer { handle, memory, size, mapped: mapped as usize }
    }

    /// A buffer with an address, over some of the memory of `arena`. `offset` is a multiple of 256.
    pub fn place(&self, arena: &Buffer, offset: u64, size: u64) -> Buffer {
        let info = vk::BufferCreateInfo::default().size(size).usage(Usage::SHADER_DEVICE_ADDRESS);
        let handle = self.own(raw!(self.create_buffer(&info, None)));
        assert!(offset + size <= arena.size);
        raw!(self.bind_buffer_memory(handle, arena.memory, offset)).unwrap();
        Buffer { handle, memory: arena.memory, size, mapped: arena.mapped + offset as usize }
    }

    /// A view of `R32_UINT` texels over a range of bytes.
    pub fn texels(&self, buffer: &Buffer, offset: u64, range: u64) -> vk::BufferView {
        let info = vk::BufferViewCreateInfo::default().format(vk::Format::R32_UINT);
        let info = info.buffer(buffer.handle).offset(offset).range(range);
        self.own(raw!(self.create_buffer_view(&info, None)))
    }

    pub fn address(&self, buffer: &Buffer) -> vk::DeviceAddress {
        let info = vk::BufferDeviceAddressInfo::default().buffer(buffer.handle);
        raw!(self.get_buffer_device_address(&info))
    }

    /// Destroys the buffer and frees its memory.
    pub fn discard_buffer(&self, buffer: Buffer) {
        self.destroy(buffer.handle);
        self.destroy(buffer.memory);
    }
}

impl Buffer {
    pub fn words(&self) -> Vec<u32> {
        // SAFETY: the mapping is aligned, and covers the whole buffer.
        unsafe { std::slice::from_raw_parts(self.mapped as *const u32, self.size as usize / 4) }
            .to_vec()
    }

    pub fn mapping(&self) -> *mut std::ffi::c_void {
        self.mapped as _
    }

    /// Overwrites the words from index `first` on.
    pub fn write(&self, first: usize, words: &[u32]) {
        self.write_bytes(4 * first, bytes_of(words));
    }

    pub fn write_bytes(&self, offset: usize, bytes: &[u8]) {
        assert!(offset + bytes.len() <= self.size as usize);
        // SAFETY: the mapping covers these bytes, as asserted above.
        unsafe { (self.mapped as *mut u8).add(offset).copy_from(bytes.as_ptr(), bytes.len()) };
    }

    /// A descriptor for a range of bytes.
    pub fn range(&self, offset: u64, range: u64) -> Descriptor {
        Descriptor::Buffer(vk::DescriptorBufferInfo { buffer: self.handle, offset, range })
    }

    /// A descriptor with `VK_WHOLE_SIZE`.
    pub fn whole(&self) -> Descriptor {
        self.range(0, vk::WHOLE_SIZE)
    }
}

pub(crate) fn bytes_of(words: &[u32]) -> &[u8] {
    // SAFETY: words have no padding, and any bits are valid bytes.
    unsafe { std::slice::from_raw_parts(words.as_ptr().cast(), size_of_val(words)) }
}
