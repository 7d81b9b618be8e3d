//! Gives kernels the addresses of the buffers that they read, whether or not the application uses addresses.
//!
//! The layer enables buffer device addresses itself for that, even under Vulkan 1.0.

use crate::context::driver::Driver;
use crate::device::Device;
use crate::ffi::vk::BufferUsageFlags as Usage;
use crate::ffi::*;

pub fn add(hooks: &mut Hooks<DeviceLevel>) {
    hooks.around(allocate_memory);
    hooks.around(|device, call: &Call<CreateBuffer>| {
        let (info, _chain) = with_address(&device.driver, call.create_info());
        // SAFETY: the device has the feature for the added usage.
        unsafe { call.down_with(device, CreateBuffer { p_create_info: &info, ..call.raw() }) }
    });
    // The answer must be that for the buffer which the layer would create.
    hooks.around(|device, call: &Call<GetDeviceBufferMemoryRequirements>| {
        let (buffer, _chain) = with_address(&device.driver, call.info().create_info());
        let info =
            vk::DeviceBufferMemoryRequirements { p_create_info: &buffer, ..call.info().raw() };
        // SAFETY: as above.
        unsafe {
            call.down_with(
                device,
                GetDeviceBufferMemoryRequirements { p_info: &info, ..call.raw() },
            )
        }
    });
}

/// In whichever of the two ways it is given.
pub fn wide_usage(info: &Valid<vk::BufferCreateInfo<'_>>) -> u64 {
    let wide = info.find::<vk::BufferUsageFlags2CreateInfoKHR>();
    wide.map_or(info.usage.as_raw().into(), |wide| wide.usage.as_raw())
}

pub fn usage_of(info: &Valid<vk::BufferCreateInfo<'_>>) -> Usage {
    Usage::from_raw(wide_usage(info) as u32)
}

/// Whether the layer adds an address to a buffer. More usage could make a shared one unfit for its memory.
pub fn gains_address(driver: &Driver, info: &Valid<vk::BufferCreateInfo<'_>>) -> bool {
    let host = vk::ExternalMemoryHandleTypeFlags::HOST_ALLOCATION_EXT;
    usage_of(info).intersects(driver.capabilities.read_usage)
        && !info.flags.contains(vk::BufferCreateFlags::PROTECTED)
        && info
            .find::<vk::ExternalMemoryBufferCreateInfo>()
            .is_none_or(|own| host.contains(own.handle_types))
}

/// What the driver is asked for, and the chain that it points to.
fn with_address<'a>(
    driver: &Driver,
    given: &'a Valid<vk::BufferCreateInfo<'static>>,
) -> (vk::BufferCreateInfo<'static>, ChainCopy<'a>) {
    let (mut info, mut chain) = (given.raw(), ChainCopy::of(given.chain()));
    if gains_address(driver, given) {
        match chain.edit::<vk::BufferUsageFlags2CreateInfoKHR>() {
            Some(wide) => wide.usage |= vk::BufferUsageFlags2KHR::SHADER_DEVICE_ADDRESS,
            None => info.usage |= Usage::SHADER_DEVICE_ADDRESS,
        }
    }
    info.p_next = chain.head();
    (info, chain)
}

/// Whether memory is shared with another device or process. A buffer in it must say so, and so gains no address.
/// Intel's driver refuses an import unless it has the same flags as the export.
fn is_shared(info: &Valid<vk::MemoryAllocateInfo<'_>>) -> bool {
    let handle_types = [
        info.find::<vk::ExportMemoryAllocateInfo>().map(|own| own.handle_types),
        info.find::<vk::ImportMemoryFdInfoKHR>().map(|own| own.handle_type),
        info.find::<vk::ImportMemoryWin32HandleInfoKHR>().map(|own| own.handle_type),
    ];
    handle_types.iter().flatten().any(|types| !types.is_empty())
}

/// Any memory that is neither shared nor an image's own may come to hold such a buffer.
fn allocate_memory(device: &Device, call: &Call<AllocateMemory>) -> vk::Result {
    let (given, flag) = (call.allocate_info(), vk::MemoryAllocateFlags::DEVICE_ADDRESS);
    if device.driver.capabilities.read_usage.is_empty()
        || is_shared(given)
        || given
            .find::<vk::MemoryDedicatedAllocateInfo>()
            .is_some_and(|own| own.image != vk::Image::null())
        || given.find::<vk::MemoryAllocateFlagsInfo>().is_some_and(|own| own.flags.contains(flag))
    {
        return call.down(device);
    }
    let mut chain = ChainCopy::of(given.chain());
    chain.edit_or_add::<vk::MemoryAllocateFlagsInfo>().flags |= flag;
    let info = vk::MemoryAllocateInfo { p_next: chain.head(), ..given.raw() };
    // SAFETY: the device has the feature for that flag.
    unsafe { call.down_with(device, AllocateMemory { p_allocate_info: &info, ..call.raw() }) }
}
