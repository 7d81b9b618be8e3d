//! Takes part in the loader's chain, and reaches what lies below.
//!
//! This must be the lowest layer. What lies below it is then the same for every instance and device
//! of a process, so one table of each serves them all. A [`profile`] counts as part of the driver:
//! the other disguises call through it.

use std::ffi::{CStr, c_char, c_void};
use std::mem::{transmute, transmute_copy};
use std::ptr;
use std::sync::OnceLock;

use ash::vk::{self, StructureType as Type};

use crate::{find, hooks, profile};

static DRIVER_INSTANCE_COMMANDS: OnceLock<vk::PFN_vkGetInstanceProcAddr> = OnceLock::new();
static DRIVER_DEVICE_COMMANDS: OnceLock<vk::PFN_vkGetDeviceProcAddr> = OnceLock::new();
static DRIVER_INSTANCE: OnceLock<ash::Instance> = OnceLock::new();
static INSTANCE: OnceLock<ash::Instance> = OnceLock::new();
static DEVICE: OnceLock<ash::Device> = OnceLock::new();

/// The loader's `VkLayerInstanceCreateInfo` and `VkLayerDeviceCreateInfo`.
#[repr(C)]
struct LoaderInfo {
    header: vk::BaseInStructure<'static>,
    /// Zero where `link` is meant.
    function: u32,
    link: *const Link,
}

#[repr(C)]
struct Link {
    next: *const Link,
    instance_commands: vk::PFN_vkGetInstanceProcAddr,
    /// Only in the links of a device.
    device_commands: vk::PFN_vkGetDeviceProcAddr,
}

/// # Safety
/// `chain` is the one that the loader passed for creating an instance or a device.
unsafe fn link(chain: *const c_void, wanted: Type) -> *const Link {
    // SAFETY: the caller's promise. No layer follows, so the link need not be advanced.
    unsafe {
        (*find::<LoaderInfo>(chain, wanted).find(|&info| (*info).function == 0).unwrap()).link
    }
}

pub fn instance() -> &'static ash::Instance {
    INSTANCE.get().unwrap()
}

/// Its handle is that of the first device.
pub fn device() -> &'static ash::Device {
    DEVICE.get().unwrap()
}

/// A command that ash lacks.
///
/// # Safety
/// `F` is its type, and it is enabled on the first device, which is alive.
pub unsafe fn command<F: Copy>(name: &CStr) -> F {
    // SAFETY: the caller's promise.
    unsafe { transmute_copy(&device_command(device().handle(), name.as_ptr()).unwrap()) }
}

/// The instance without the profile.
pub fn driver_instance() -> &'static ash::Instance {
    DRIVER_INSTANCE.get().unwrap()
}

/// A command without the profile.
///
/// # Safety
/// `F` is its type, and it is enabled on `device`.
pub unsafe fn driver_command<F: Copy>(device: vk::Device, name: &CStr) -> F {
    let below = DRIVER_DEVICE_COMMANDS.get().unwrap();
    // SAFETY: the caller's promise.
    unsafe { transmute_copy(&below(device, name.as_ptr()).unwrap()) }
}

/// The profile's hook in place of the driver's command. What the driver lacks stays absent.
///
/// # Safety
/// `name` is a C string.
unsafe fn profiled(name: *const c_char, real: vk::PFN_vkVoidFunction) -> vk::PFN_vkVoidFunction {
    // SAFETY: the caller's promise.
    let name = unsafe { CStr::from_ptr(name) };
    let is_invented = name.to_bytes().starts_with(b"vkDisguise");
    profile::any_hook(name).filter(|_| real.is_some() || is_invented).or(real)
}

/// # Safety
/// As for `vkGetInstanceProcAddr`.
pub unsafe extern "system" fn instance_command(
    instance: vk::Instance,
    name: *const c_char,
) -> vk::PFN_vkVoidFunction {
    // SAFETY: the caller's promise.
    unsafe { profiled(name, DRIVER_INSTANCE_COMMANDS.get()?(instance, name)) }
}

/// # Safety
/// As for `vkGetDeviceProcAddr`.
pub unsafe extern "system" fn device_command(
    device: vk::Device,
    name: *const c_char,
) -> vk::PFN_vkVoidFunction {
    // SAFETY: the caller's promise.
    unsafe { profiled(name, DRIVER_DEVICE_COMMANDS.get()?(device, name)) }
}

hooks! {
    fn vkCreateInstance(
        info: *const vk::InstanceCreateInfo,
        allocator: *const vk::AllocationCallbacks,
        instance: *mut vk::Instance,
    ) -> vk::Result {
        let below = (*link((*info).p_next, Type::LOADER_INSTANCE_CREATE_INFO)).instance_commands;
        let create: vk::PFN_vkCreateInstance =
            transmute(below(vk::Instance::null(), c"vkCreateInstance".as_ptr()));
        let result = create(info, allocator, instance);
        if result == vk::Result::SUCCESS {
            let load = |get_instance_proc_addr| ash::Instance::load(&ash::StaticFn { get_instance_proc_addr }, *instance);
            DRIVER_INSTANCE_COMMANDS.get_or_init(|| below);
            DRIVER_INSTANCE.get_or_init(|| load(below));
            INSTANCE.get_or_init(|| load(instance_command));
        }
        result
    }

    fn vkCreateDevice(
        physical: vk::PhysicalDevice,
        info: *const vk::DeviceCreateInfo,
        allocator: *const vk::AllocationCallbacks,
        device: *mut vk::Device,
    ) -> vk::Result {
        let below = (*link((*info).p_next, Type::LOADER_DEVICE_CREATE_INFO)).device_commands;
        DRIVER_DEVICE_COMMANDS.get_or_init(|| below);
        let result = (instance().fp_v1_0().create_device)(physical, info, allocator, device);
        if result == vk::Result::SUCCESS {
            let load = |name: &CStr| device_command(*device, name.as_ptr()).map_or(ptr::null(), |f| f as _);
            DEVICE.get_or_init(|| ash::Device::load_with(load, *device));
        }
        result
    }
}
