//! The functions that the loader calls.
//!
//! A hook turns pointers into values, calls the state that owns the concept, and
//! calls down. Every hook may assume what Vulkan requires of its caller; that is
//! the "valid call" of the safety comments.

mod addressing;
mod binds;
mod capabilities;
mod capture;
mod commands;
mod debug;
mod dependencies;
mod descriptors;
mod destroyed;
mod devices;
mod dispatchable;
mod execution_sets;
mod generated;
mod images;
mod indirect;
mod indirect_limits;
mod instances;
mod layouts;
mod lifetime;
mod live;
mod made;
mod models;
mod modules;
mod pipeline_keys;
mod pipelines;
mod queues;
mod render_passes;
mod replay;
mod resources;
mod self_feeding;
mod shader_objects;
mod stages;
mod streams;
mod structures;
mod surroundings;
mod swapchains;
mod transitions;
mod uploads;
mod vertices;
mod writes;

use std::ffi::{CStr, c_char};
use std::sync::atomic::Ordering;

use ash::vk;

use self::addressing::get_buffer_requirements;
use self::binds::*;
use self::commands::*;
use self::debug::*;
use self::dependencies::set_event2;
use self::descriptors::*;
use self::devices::*;
use self::execution_sets::*;
use self::generated::*;
use self::indirect::*;
use self::instances::*;
use self::layouts::*;
use self::made::*;
use self::models::*;
use self::modules::*;
use self::pipeline_keys::*;
use self::pipelines::*;
use self::queues::*;
use self::render_passes::*;
use self::resources::*;
use self::shader_objects::*;
use self::structures::*;
use self::surroundings::*;
use self::swapchains::*;
use self::transitions::*;
use self::uploads::*;
use self::vertices::*;
use self::writes::*;
use crate::vulkan::functions::{
    action_functions, device_functions, instance_functions, observer_functions,
};
use crate::vulkan::{by_address, heaps, loader};

/// A hook as the loader takes it.
macro_rules! erased {
    ($hook:expr) => {
        // SAFETY: the caller casts it back to the type that goes with the name it asked for.
        Some(unsafe {
            std::mem::transmute::<*const (), unsafe extern "system" fn()>($hook as *const ())
        })
    };
}

use erased;

/// Each of these defines `find` for one of the tables of functions.
macro_rules! typed_hooks {
    ($($hook:ident: $ty:ty = $($alias:literal)+;)+) => {
        fn find(name: &CStr) -> vk::PFN_vkVoidFunction {
            $(if [$($alias),+].contains(&name) {
                let hook: $ty = $hook;
                return erased!(hook);
            })+
            None
        }
    };
}
macro_rules! action_hooks {
    ($($field:ident: $point:ident $name:literal [$($alias:literal)*] ($($argument:ident: $ty:ty),*) $(from $($rate:ident $first:ident $count:ident),+)?;)+) => {
        fn find(name: &CStr) -> vk::PFN_vkVoidFunction {
            $(if [$name, $($alias),*].contains(&name) {
                unsafe extern "system" fn hook(commands: vk::CommandBuffer, $($argument: $ty),*) {
                    let own = live::command_buffer(commands);
                    let mut recorder = own.recorder.lock();
                    $($(recorder.draws.reach.$rate = Some(($first, $count));)+)?
                    recorder.act(crate::command::BindPoint::$point, $name);
                    drop(recorder);
                    // SAFETY: a valid call is passed on.
                    unsafe { (own.device.driver.actions.$field)(commands, $($argument),*) }
                }
                return erased!(hook);
            })+
            None
        }
    };
}
macro_rules! observer_hooks {
    ($($field:ident: $waits:literal [$($alias:literal)+] ($($argument:ident: $ty:ty),*);)+) => {
        fn find(name: &CStr) -> vk::PFN_vkVoidFunction {
            $(if [$($alias),+].contains(&name) {
                // The handle may be a queue or a command buffer, which are passed as a device is.
                unsafe extern "system" fn hook(handle: vk::Device, $($argument: $ty),*) -> vk::Result {
                    // SAFETY: a valid call is passed on.
                    unsafe {
                        let device = live::device(handle);
                        let result = (device.driver.observers.$field)(handle, $($argument),*);
                        device.observe([$($alias),+].last().copied().unwrap_or_default(), result, $waits)
                    }
                }
                return erased!(hook);
            })+
            None
        }
    };
}

macro_rules! lookup {
    ($name:expr, $functions:ident, $hooks:ident) => {{
        $functions!($hooks);
        find($name)
    }};
}

fn device_hook(name: &CStr) -> vk::PFN_vkVoidFunction {
    if name == c"vkGetDeviceProcAddr" {
        return erased!(get_device_proc_addr);
    }
    lookup!(name, device_functions, typed_hooks)
        .or_else(|| lookup!(name, action_functions, action_hooks))
        .or_else(|| lookup!(name, observer_functions, observer_hooks))
}

/// A function is offered only where the next layer has it, so the application sees the same ones.
unsafe extern "system" fn get_device_proc_addr(
    device: vk::Device,
    name: *const c_char,
) -> vk::PFN_vkVoidFunction {
    // SAFETY: a valid call.
    unsafe {
        let driver = &live::device(device).driver;
        let (next, name) = ((driver.get_proc_addr)(device, name)?, CStr::from_ptr(name));
        capture::hook(name).or_else(|| {
            if name.to_bytes().starts_with(b"vkCmd") {
                driver.has_unknown_commands.store(true, Ordering::Relaxed);
            }
            device_hook(name).or(Some(next))
        })
    }
}

unsafe extern "system" fn get_instance_proc_addr(
    instance: vk::Instance,
    pointer: *const c_char,
) -> vk::PFN_vkVoidFunction {
    // SAFETY: a valid call.
    let name = unsafe { CStr::from_ptr(pointer) };
    match name.to_bytes() {
        b"vkGetInstanceProcAddr" => return erased!(get_instance_proc_addr),
        b"vkCreateInstance" => return erased!(create_instance),
        // The loader asks for this without an instance.
        b"vkCreateDevice" => return erased!(create_device),
        _ if instance == vk::Instance::null() => return None,
        _ => {}
    }
    // SAFETY: a valid call.
    let next = unsafe { (live::try_instance(instance)?.get_proc_addr)(instance, pointer) }?;
    lookup!(name, instance_functions, typed_hooks)
        .or_else(|| capture::hook(name))
        .or_else(|| device_hook(name))
        .or(Some(next))
}

/// The one symbol that the library exports.
///
/// # Safety
/// `negotiation` is the loader's.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn vkNegotiateLoaderLayerInterfaceVersion(
    negotiation: *mut loader::Negotiation,
) -> vk::Result {
    // SAFETY: as the caller promises.
    let Some(negotiation) =
        unsafe { negotiation.as_mut() }.filter(|n| n.version >= loader::INTERFACE_VERSION)
    else {
        return vk::Result::ERROR_INITIALIZATION_FAILED;
    };
    negotiation.version = loader::INTERFACE_VERSION;
    negotiation.get_instance_proc_addr = Some(get_instance_proc_addr);
    negotiation.get_device_proc_addr = Some(get_device_proc_addr);
    negotiation.get_physical_device_proc_addr = None;
    vk::Result::SUCCESS
}
