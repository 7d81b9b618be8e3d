//! Takes part in the loader's chain, and reaches what lies below.
//!
//! This must be the lowest layer. What lies below it is then the same for every instance and device
//! of a process, so one table of each serves them all. A [`profile`] counts as part of the driver:
//! the other disguises call through it.

use std::collections::BTreeMap;
use std::ffi::{CStr, CString, c_char, c_void};
use std::mem::{transmute, transmute_copy};
use std::ptr;
use std::sync::{OnceLock, RwLock};

use ash::vk::{self, Handle, StructureType as Type};

use crate::{fills, find, hooks, profile};

static DRIVER_INSTANCE_COMMANDS: OnceLock<vk::PFN_vkGetInstanceProcAddr> = OnceLock::new();
static DRIVER_DEVICE_COMMANDS: OnceLock<vk::PFN_vkGetDeviceProcAddr> = OnceLock::new();
static DRIVER_INSTANCE: OnceLock<ash::Instance> = OnceLock::new();
static INSTANCE: OnceLock<ash::Instance> = OnceLock::new();
static DEVICE: OnceLock<ash::Device> = OnceLock::new();
/// By their [`key`].
static DEVICES: RwLock<BTreeMap<usize, vk::Device>> = RwLock::new(BTreeMap::new());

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

/// What a device has in common with its queues and command buffers: the loader's dispatch table.
///
/// # Safety
/// `handle` is one of those, and alive.
unsafe fn key(handle: impl Handle) -> usize {
    // SAFETY: the caller's promise.
    unsafe { *(handle.as_raw() as *const usize) }
}

/// A command without the profile, for a device, a queue or a command buffer.
///
/// # Safety
/// `F` is its type, and it is enabled on the device of `handle`.
pub unsafe fn driver_command<F: Copy>(handle: impl Handle, name: &CStr) -> F {
    let below = DRIVER_DEVICE_COMMANDS.get().unwrap();
    // SAFETY: the caller's promise.
    unsafe {
        let device = DEVICES.read().unwrap()[&key(handle)];
        let get = |name: &CStr| below(device, name.as_ptr());
        // Before its version of Vulkan, a core command has only its extension's name.
        let older = || get(&CString::new([name.to_bytes(), b"KHR"].concat()).unwrap());
        transmute_copy(&get(name).or_else(older).unwrap())
    }
}

/// The profile's hook in place of the driver's command. What the driver lacks stays absent.
///
/// # Safety
/// `name` is a C string.
unsafe fn profiled(name: *const c_char, real: vk::PFN_vkVoidFunction) -> vk::PFN_vkVoidFunction {
    // SAFETY: the caller's promise.
    let name = unsafe { CStr::from_ptr(name) }.to_bytes();
    // An extension's name for a core command takes the same arguments.
    let core = CString::new(name.strip_suffix(b"KHR").unwrap_or(name)).unwrap();
    let hook = profile::any_hook(&core).or_else(|| fills::hook(&core).filter(|_| fills::is_on()));
    hook.filter(|_| real.is_some() || name.starts_with(b"vkDisguise")).or(real)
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
            DEVICES.write().unwrap().insert(key(*device), *device);
            let load = |name: &CStr| device_command(*device, name.as_ptr()).map_or(ptr::null(), |f| f as _);
            DEVICE.get_or_init(|| ash::Device::load_with(load, *device));
        }
        result
    }
}
