//! Says which of a profile's memory types a resource may have: all of them, since each is the
//! driver's first type underneath.

use std::ffi::{CStr, c_void};
use std::mem::transmute;

use ash::vk::{self, MemoryPropertyFlags as Memory};

use super::profile;
use crate::chain::driver_command;
use crate::hooks;

fn types_with(flags: Memory) -> u32 {
    let types = profile().types.iter().enumerate();
    types.map(|(index, kind)| u32::from(kind.property_flags.contains(flags)) << index).sum()
}

/// Answers a query whose subject is a handle or a pointer, and whose answer `bits` points into.
///
/// # Safety
/// The arguments are valid for the command `name`.
unsafe fn ask<Subject, Answer>(
    name: &CStr,
    (device, subject, answer): (vk::Device, Subject, *mut Answer),
    bits: *mut u32,
) {
    type Query<Subject, Answer> = unsafe extern "system" fn(vk::Device, Subject, *mut Answer);
    // SAFETY: the caller's promise.
    unsafe {
        driver_command::<Query<Subject, Answer>>(device, name)(device, subject, answer);
        *bits = types_with(Memory::empty());
    }
}

/// The same for the queries that answer with a `VkMemoryRequirements2`.
///
/// # Safety
/// As for [`ask`].
unsafe fn ask_2(
    name: &CStr,
    device: vk::Device,
    info: *const c_void,
    needs: *mut vk::MemoryRequirements2,
) {
    // SAFETY: the caller's promise.
    unsafe {
        ask(name, (device, info, needs), &raw mut (*needs).memory_requirements.memory_type_bits)
    }
}

hooks! {
    fn vkGetBufferMemoryRequirements(device: vk::Device, buffer: vk::Buffer, needs: *mut vk::MemoryRequirements) {
        ask(c"vkGetBufferMemoryRequirements", (device, buffer, needs), &raw mut (*needs).memory_type_bits)
    }

    fn vkGetImageMemoryRequirements(device: vk::Device, image: vk::Image, needs: *mut vk::MemoryRequirements) {
        ask(c"vkGetImageMemoryRequirements", (device, image, needs), &raw mut (*needs).memory_type_bits)
    }

    fn vkGetBufferMemoryRequirements2(device: vk::Device, info: *const c_void, needs: *mut vk::MemoryRequirements2) {
        ask_2(c"vkGetBufferMemoryRequirements2", device, info, needs)
    }

    fn vkGetImageMemoryRequirements2(device: vk::Device, info: *const c_void, needs: *mut vk::MemoryRequirements2) {
        ask_2(c"vkGetImageMemoryRequirements2", device, info, needs)
    }

    fn vkGetDeviceBufferMemoryRequirements(device: vk::Device, info: *const c_void, needs: *mut vk::MemoryRequirements2) {
        ask_2(c"vkGetDeviceBufferMemoryRequirements", device, info, needs)
    }

    fn vkGetDeviceImageMemoryRequirements(device: vk::Device, info: *const c_void, needs: *mut vk::MemoryRequirements2) {
        ask_2(c"vkGetDeviceImageMemoryRequirements", device, info, needs)
    }

    fn vkGetGeneratedCommandsMemoryRequirementsEXT(device: vk::Device, info: *const c_void, needs: *mut vk::MemoryRequirements2) {
        ask_2(c"vkGetGeneratedCommandsMemoryRequirementsEXT", device, info, needs)
    }

    // The host's own memory is cached, however it is imported.
    fn vkGetMemoryHostPointerPropertiesEXT(
        device: vk::Device,
        kind: vk::ExternalMemoryHandleTypeFlags,
        pointer: *const c_void,
        properties: *mut vk::MemoryHostPointerPropertiesEXT,
    ) -> vk::Result {
        let ask: vk::PFN_vkGetMemoryHostPointerPropertiesEXT = driver_command(device, c"vkGetMemoryHostPointerPropertiesEXT");
        let result = ask(device, kind, pointer, properties);
        (*properties).memory_type_bits = types_with(Memory::HOST_CACHED);
        result
    }
}
