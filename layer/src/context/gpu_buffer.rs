//! A buffer of the layer's own. Its type says who writes it, and so which memory it gets.
//!
//! The host reads only a [`Readback`] buffer. Other memory may be uncached and across the bus, where a word takes a
//! microsecond.

use std::marker::PhantomData;
use std::ptr::NonNull;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use ash::vk;
use gpu_allocator::MemoryLocation;
use gpu_allocator::vulkan::Allocation;

use crate::context::driver::Driver;

pub trait Use {
    const LOCATION: MemoryLocation;
}

/// A use for which the buffer is mapped, in coherent memory.
pub trait Mapped: Use {}

/// The host writes it for shaders, so it is near the device.
pub enum Upload {}
/// The host reads what the device writes, so it is cached.
pub enum Readback {}
/// Only the device uses it.
pub enum Unmapped {}

impl Use for Upload {
    const LOCATION: MemoryLocation = MemoryLocation::CpuToGpu;
}
impl Use for Readback {
    const LOCATION: MemoryLocation = MemoryLocation::GpuToCpu;
}
impl Use for Unmapped {
    const LOCATION: MemoryLocation = MemoryLocation::GpuOnly;
}
impl Mapped for Upload {}
impl Mapped for Readback {}

/// An address, or any 64 bits, as shaders take it.
pub fn halves(address: u64) -> [u32; 2] {
    [address as u32, (address >> 32) as u32]
}

pub struct GpuBuffer<U> {
    driver: Arc<Driver>,
    pub handle: vk::Buffer,
    /// Zero on a device without addresses.
    pub address: u64,
    allocation: Allocation,
    words: NonNull<[AtomicU32]>,
    used_as: PhantomData<U>,
}

// SAFETY: the mapping is only ever reached as atomics.
unsafe impl<U> Send for GpuBuffer<U> {}
// SAFETY: as above.
unsafe impl<U> Sync for GpuBuffer<U> {}

impl<U: Use> GpuBuffer<U> {
    /// `None` if there is no memory for it. Its contents are undefined.
    pub fn new(
        driver: &Arc<Driver>,
        words: u32,
        extra_usage: vk::BufferUsageFlags,
    ) -> Option<Self> {
        use vk::BufferUsageFlags as Usage;
        let mut usage =
            Usage::STORAGE_BUFFER | Usage::TRANSFER_SRC | Usage::TRANSFER_DST | extra_usage;
        let has_address =
            driver.capabilities.memory_needs_address_flag || driver.capabilities.buffer_addresses;
        if has_address {
            usage |= Usage::SHADER_DEVICE_ADDRESS;
        }
        if driver.capabilities.descriptor_heaps.is_some() {
            // A heap mapping reads a record as it would a uniform buffer.
            usage |= Usage::UNIFORM_BUFFER;
        }
        let families = &driver.capabilities.queue_families;
        // A device without queues only compiles, and may have no buffers.
        families.first()?;
        let mut info = vk::BufferCreateInfo::default().size(u64::from(words) * 4).usage(usage);
        if families.len() > 1 {
            info = info.sharing_mode(vk::SharingMode::CONCURRENT).queue_family_indices(families);
        }
        // SAFETY: the device is live, the buffer is bound once, and the mapping lasts as long as the allocation.
        unsafe {
            let handle = driver.vk.create_buffer(&info, None).ok()?;
            let nothing = NonNull::slice_from_raw_parts(NonNull::dangling(), 0);
            let mut buffer = Self {
                driver: driver.clone(),
                handle,
                address: 0,
                allocation: Allocation::default(),
                words: nothing,
                used_as: PhantomData,
            };
            let mut requirements = driver.vk.get_buffer_memory_requirements(handle);
            // A device address in it must be as aligned as any shader could claim.
            requirements.alignment = requirements.alignment.max(256);
            buffer.allocation = driver.memory.allocate(requirements, U::LOCATION)?;
            driver
                .vk
                .bind_buffer_memory(handle, buffer.allocation.memory(), buffer.allocation.offset())
                .ok()?;
            if U::LOCATION != Unmapped::LOCATION {
                let first = buffer.allocation.mapped_ptr()?.cast();
                buffer.words = NonNull::slice_from_raw_parts(first, words as usize);
            }
            if has_address {
                buffer.address = driver.address_of(handle);
            }
            Some(buffer)
        }
    }

    /// The buffer from word `at` on, for a descriptor.
    pub fn descriptor(&self, at: u32) -> vk::DescriptorBufferInfo {
        vk::DescriptorBufferInfo {
            buffer: self.handle,
            offset: u64::from(at) * 4,
            range: vk::WHOLE_SIZE,
        }
    }
}

impl<U: Mapped> GpuBuffer<U> {
    fn words(&self) -> &[AtomicU32] {
        // SAFETY: the mapping lives as long as `self`.
        unsafe { self.words.as_ref() }
    }

    pub fn len(&self) -> u32 {
        self.words.len() as u32
    }

    pub fn set(&self, at: u32, value: u32) {
        self.words()[at as usize].store(value, Ordering::Release);
    }

    pub fn write(&self, at: u32, values: impl IntoIterator<Item = u32>) {
        self.words()[at as usize..]
            .iter()
            .zip(values)
            .for_each(|(word, value)| word.store(value, Ordering::Relaxed));
    }

    pub fn fill(&self, at: u32, count: u32, value: u32) {
        self.write(at, std::iter::repeat_n(value, count as usize));
    }
}

impl GpuBuffer<Readback> {
    /// Zero outside the buffer, since places that the device wrote are not trusted.
    pub fn get(&self, at: u32) -> u32 {
        self.words().get(at as usize).map_or(0, |word| word.load(Ordering::Acquire))
    }

    /// Those of the `count` words from `at` on that exist.
    pub fn read(&self, at: u32, count: u32) -> impl Iterator<Item = u32> {
        self.words()
            .iter()
            .skip(at as usize)
            .take(count as usize)
            .map(|word| word.load(Ordering::Relaxed))
    }
}

impl<U> Drop for GpuBuffer<U> {
    fn drop(&mut self) {
        // SAFETY: whoever gave it to the device has held it until that work was done.
        unsafe { self.driver.vk.destroy_buffer(self.handle, None) };
        self.driver.memory.free(std::mem::take(&mut self.allocation));
    }
}
