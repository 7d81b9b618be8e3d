//! Buffers in memory that a test has allocated itself.

use std::ffi::c_void;

use vksan_tests::ash::ext::external_memory_host;
use vksan_tests::vk::BufferUsageFlags as Usage;
use vksan_tests::*;

/// The device address of a new buffer in the first `size` of the `allocated` bytes at `start`.
/// `None` if the test is skipped.
pub fn import(gpu: &Gpu, start: *mut c_void, allocated: u64, size: u64) -> Option<u64> {
    let usage = Usage::SHADER_DEVICE_ADDRESS | Usage::STORAGE_BUFFER;
    let kind = vk::ExternalMemoryHandleTypeFlags::HOST_ALLOCATION_EXT;
    let wanted = vk::PhysicalDeviceExternalBufferInfo::default().handle_type(kind);
    let (wanted, mut offered) = (wanted.usage(usage), Default::default());
    let (instance, physical) = (&gpu.instance, gpu.instance.physical_device);
    raw!(instance.get_physical_device_external_buffer_properties(physical, &wanted, &mut offered));
    if !offered.external_memory_properties.compatible_handle_types.contains(kind) {
        skip("buffers in host memory");
        return None;
    }
    let mut fitting = vk::MemoryHostPointerPropertiesEXT::default();
    let ask =
        gpu.load(external_memory_host::Device::new).fp().get_memory_host_pointer_properties_ext;
    raw!(ask(gpu.handle(), kind, start, &mut fitting)).result().unwrap();
    let mut import =
        vk::ImportMemoryHostPointerInfoEXT::default().handle_type(kind).host_pointer(start);
    let mut flags =
        vk::MemoryAllocateFlagsInfo::default().flags(vk::MemoryAllocateFlags::DEVICE_ADDRESS);
    let info = vk::MemoryAllocateInfo::default()
        .allocation_size(allocated)
        .memory_type_index(fitting.memory_type_bits.trailing_zeros());
    let memory = gpu
        .own(raw!(gpu.allocate_memory(&info.push_next(&mut import).push_next(&mut flags), None)));
    let mut external = vk::ExternalMemoryBufferCreateInfo::default().handle_types(kind);
    let info = vk::BufferCreateInfo::default().size(size).usage(usage).push_next(&mut external);
    let buffer = gpu.own(raw!(gpu.create_buffer(&info, None)));
    raw!(gpu.bind_buffer_memory(buffer, memory, 0)).unwrap();
    let info = vk::BufferDeviceAddressInfo::default().buffer(buffer);
    Some(raw!(gpu.get_buffer_device_address(&info)))
}
