//! What the loader calls: the layer's one symbol, and the functions that give out all others.

mod capabilities;
mod device_features;
mod devices;
mod entries;
mod instances;
mod live;
#[cfg(windows)]
mod windows;

use std::ffi::c_char;
use std::sync::atomic::Ordering;

use self::entries::{entry, erase};
use self::live::{DEVICES, INSTANCES, NEXT_DEVICES};
use crate::ffi::loader::{DispatchKey, INTERFACE_VERSION, Negotiation};
use crate::ffi::*;

/// The functions that are not hooks, since they make or end the state that hooks are given.
fn own_function(name: &[u8]) -> vk::PFN_vkVoidFunction {
    erase(match name {
        b"vkGetInstanceProcAddr" => get_instance_proc_addr as _,
        b"vkGetDeviceProcAddr" => get_device_proc_addr as _,
        b"vkCreateInstance" => instances::create_instance as _,
        b"vkCreateDevice" => devices::create_device as _,
        b"vkDestroyDevice" => devices::destroy_device as _,
        _ => return None,
    })
}

/// A function is offered only where the next layer has it, so the application sees the same ones.
unsafe extern "system" fn get_device_proc_addr(
    handle: vk::Device,
    name: *const c_char,
) -> vk::PFN_vkVoidFunction {
    // SAFETY: the caller gives a live device and a string.
    let (key, name) = unsafe { (DispatchKey::of(handle), text(name)) };
    let next = NEXT_DEVICES.get(key)?.lookup(name)?;
    let hooked = DEVICES.get(key).and_then(|device| {
        let (command, is_recorded) = (CommandId::of(name), name.to_bytes().starts_with(b"vkCmd"));
        device
            .driver
            .has_unknown_commands
            .fetch_or(is_recorded && command.is_none(), Ordering::Relaxed);
        let is_hooked =
            |&own: &_| is_recorded || device.hooks.has(own) || device.command_hooks.has(own);
        entry(command.filter(is_hooked)?)
    });
    own_function(name.to_bytes()).or(hooked).or(Some(next))
}

unsafe extern "system" fn get_instance_proc_addr(
    handle: vk::Instance,
    name: *const c_char,
) -> vk::PFN_vkVoidFunction {
    // SAFETY: the caller gives a string.
    let name = unsafe { text(name) };
    // The loader asks for some of these without an instance.
    if let own @ Some(_) = own_function(name.to_bytes()) {
        return own;
    }
    // SAFETY: the caller gives a live instance, or none.
    let instance = INSTANCES
        .get((handle != vk::Instance::null()).then(|| unsafe { DispatchKey::of(handle) })?)?;
    let next = instance.next.lookup(name)?;
    // Which commands a device hooks is not known yet.
    let command =
        CommandId::of(name).filter(|&own| !own.is_of_instance() || instance.hooks.has(own));
    command.and_then(entry).or(Some(next))
}

/// The one symbol that the library exports.
///
/// # Safety
/// `negotiation` is the loader's.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn vkNegotiateLoaderLayerInterfaceVersion(
    negotiation: *mut Negotiation,
) -> vk::Result {
    // SAFETY: as the caller promises.
    let Some(negotiation) =
        unsafe { negotiation.as_mut() }.filter(|own| own.version >= INTERFACE_VERSION)
    else {
        return vk::Result::ERROR_INITIALIZATION_FAILED;
    };
    #[cfg(windows)]
    windows::stay_loaded();
    negotiation.version = INTERFACE_VERSION;
    negotiation.get_instance_proc_addr = Some(get_instance_proc_addr);
    negotiation.get_device_proc_addr = Some(get_device_proc_addr);
    negotiation.get_physical_device_proc_addr = None;
    vk::Result::SUCCESS
}
