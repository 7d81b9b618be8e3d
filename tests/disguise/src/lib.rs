//! A layer that makes the driver look like one that the tests have no other way to get: one that
//! cannot store from graphics stages or compute with halves and bytes, and has shader module
//! identifiers and inherited queries. It can also lose its device, seem smaller, lack more, run out of
//! memory, have a second queue, or take more kinds of trace: see [`loss`], [`limits`], [`features`],
//! [`memory`], [`queues`] and [`rays`]. For the benchmark
//! it is only a [`meter`], or a [`witness`] of pipelines. For tests of which code
//! [`runs`], it only watches too.
//!
//! Under all of these may lie the [`profile`] of a real device, or the [`fills`] that a driver does not execute.
//! A second manifest, whose entry points
//! begin with `profile_`, gives that with no disguise but [`memory`].
#![allow(non_snake_case)]

mod chain;
mod compiled;
mod features;
mod fills;
mod limits;
mod loss;
mod memory;
mod meter;
mod profile;
mod queues;
mod rays;
mod runs;
mod swapchains;
mod trace;
mod witness;

use std::ffi::{CStr, c_char, c_void};
use std::mem::transmute;
use std::{iter, ptr};

use ash::ext::shader_module_identifier;
use ash::vk::{self, Handle, StructureType as Type};

use chain::{command, device, instance};

/// # Safety
/// `chain` is a valid chain, in which the structures of type `wanted` are `T`s.
unsafe fn find<T>(chain: *const c_void, wanted: Type) -> impl Iterator<Item = *mut T> {
    let read = |item: *const c_void| {
        // SAFETY: the caller's promise.
        Some((item, *unsafe { item.cast::<vk::BaseInStructure>().as_ref() }?))
    };
    iter::successors(read(chain), move |(_, header)| read(header.p_next.cast()))
        .filter(move |(_, header)| header.s_type == wanted)
        .map(|(item, _)| item.cast_mut().cast())
}

/// The core features that `info` asks for, in either place.
///
/// # Safety
/// `info` is valid.
unsafe fn core_features<'a>(
    info: &'a vk::DeviceCreateInfo,
) -> impl Iterator<Item = &'a vk::PhysicalDeviceFeatures> {
    // SAFETY: the caller's promise.
    unsafe {
        let chained =
            find::<vk::PhysicalDeviceFeatures2>(info.p_next, Type::PHYSICAL_DEVICE_FEATURES_2);
        chained.map(|all| &(*all).features).chain(info.p_enabled_features.as_ref())
    }
}

/// # Safety
/// `first` leads to `count` elements, if that is not zero.
unsafe fn array<'a, T>(first: *const T, count: u32) -> &'a [T] {
    // SAFETY: the caller's promise.
    if count == 0 { &[] } else { unsafe { std::slice::from_raw_parts(first, count as usize) } }
}

/// Answers a call that enumerates.
///
/// # Safety
/// `count` is valid, and `items` is null or has room for so many.
unsafe fn give<T>(all: &[T], count: *mut u32, items: *mut T) -> vk::Result {
    // SAFETY: the caller's promise.
    unsafe {
        if items.is_null() {
            *count = all.len() as u32;
        } else {
            *count = (*count).min(all.len() as u32);
            items.copy_from(all.as_ptr(), *count as usize);
        }
        if (*count as usize) < all.len() { vk::Result::INCOMPLETE } else { vk::Result::SUCCESS }
    }
}

type Hooks = fn(&CStr) -> vk::PFN_vkVoidFunction;

/// The hooks that take the place of all other disguises, if any are on.
fn sole_hooks() -> Option<Hooks> {
    let all: [(_, Hooks); _] = [
        (meter::is_on(), meter::hook),
        (witness::is_on(), witness::hook),
        (runs::is_on(), runs::hook),
        (features::is_on(), features::hook),
    ];
    all.into_iter().find_map(|(is_on, hooks)| is_on.then_some(hooks))
}

fn memory_hook(name: &CStr) -> vk::PFN_vkVoidFunction {
    memory::hook(name).or(meter::hook(name)).filter(|_| memory::is_on())
}

fn any_hook(name: &CStr) -> vk::PFN_vkVoidFunction {
    match name.to_bytes() {
        b"vkCreateInstance" => return chain::hook(name),
        b"vkGetInstanceProcAddr" | b"vkGetDeviceProcAddr" | b"vkCreateDevice" => return hook(name),
        _ => {}
    }
    if let Some(hooks) = sole_hooks() {
        return hooks(name);
    }
    hook(name)
        .or_else(|| trace::hook(name).filter(|_| trace::is_on()))
        .or_else(|| loss::hook(name).filter(|_| loss::is_on()))
        .or_else(|| limits::hook(name).filter(|_| limits::is_on()))
        .or_else(|| queues::hook(name).filter(|_| queues::is_on()))
        .or_else(|| rays::hook(name).filter(|_| rays::is_on()))
        .or_else(|| swapchains::hook(name).filter(|_| swapchains::is_on()))
        .or_else(|| memory_hook(name))
}

/// Defines the hooks, and `hook`, which finds one by its name.
macro_rules! hooks {
    ($($(#[$attribute:meta])* fn $name:ident($($parameter:ident: $type:ty),* $(,)?) $(-> $result:ty)? $body:block)*) => {
        $($(#[$attribute])* pub(crate) unsafe extern "system" fn $name($($parameter: $type),*) $(-> $result)? {
            // SAFETY: the pointers are as Vulkan's valid usage describes them.
            #[allow(unused_unsafe)]
            unsafe { $body }
        })*

        pub(crate) fn hook(name: &CStr) -> vk::PFN_vkVoidFunction {
            let hooks = [$((stringify!($name), $name as *const ())),*];
            let (_, hook) = hooks.into_iter().find(|(known, _)| name.to_bytes() == known.as_bytes())?;
            // SAFETY: it is a function, which the caller casts back to its real type.
            Some(unsafe { transmute::<*const (), unsafe extern "system" fn()>(hook) })
        }
    };
}

use hooks;

mod profile_alone {
    use super::*;

    fn any_hook(name: &CStr) -> vk::PFN_vkVoidFunction {
        hook(name).or_else(|| chain::hook(name)).or_else(|| memory_hook(name))
    }

    hooks! {
        #[unsafe(export_name = "profile_instance_command")]
        fn vkGetInstanceProcAddr(instance: vk::Instance, name: *const c_char) -> vk::PFN_vkVoidFunction {
            any_hook(CStr::from_ptr(name)).or_else(|| chain::instance_command(instance, name))
        }

        #[unsafe(export_name = "profile_device_command")]
        fn vkGetDeviceProcAddr(device: vk::Device, name: *const c_char) -> vk::PFN_vkVoidFunction {
            any_hook(CStr::from_ptr(name)).or_else(|| chain::device_command(device, name))
        }
    }
}

hooks! {
    // Exported under names of their own, so that the loader's cannot be taken for them.
    #[unsafe(export_name = "disguise_instance_command")]
    fn vkGetInstanceProcAddr(instance: vk::Instance, name: *const c_char) -> vk::PFN_vkVoidFunction {
        any_hook(CStr::from_ptr(name)).or_else(|| chain::instance_command(instance, name))
    }

    #[unsafe(export_name = "disguise_device_command")]
    fn vkGetDeviceProcAddr(device: vk::Device, name: *const c_char) -> vk::PFN_vkVoidFunction {
        any_hook(CStr::from_ptr(name)).or_else(|| chain::device_command(device, name))
    }

    fn vkCreateDevice(
        physical: vk::PhysicalDevice,
        info: *const vk::DeviceCreateInfo,
        allocator: *const vk::AllocationCallbacks,
        device: *mut vk::Device,
    ) -> vk::Result {
        let has_stores = sole_hooks().is_some();
        let asks_for_stores = core_features(&*info).any(|f| f.fragment_stores_and_atomics | f.vertex_pipeline_stores_and_atomics != 0);
        if (asks_for_stores && !has_stores) || (features::is_on() && features::is_refused(&*info)) {
            return vk::Result::ERROR_FEATURE_NOT_PRESENT;
        }
        // The driver may refuse these features. The chain is core validation's own copy.
        for all in find::<vk::PhysicalDeviceFeatures2>((*info).p_next, Type::PHYSICAL_DEVICE_FEATURES_2) {
            (*all).features.inherited_queries = vk::FALSE;
        }
        let wanted = Type::PHYSICAL_DEVICE_SHADER_MODULE_IDENTIFIER_FEATURES_EXT;
        for feature in find::<vk::PhysicalDeviceShaderModuleIdentifierFeaturesEXT>((*info).p_next, wanted) {
            (*feature).shader_module_identifier = vk::FALSE;
        }
        for feature in find::<vk::PhysicalDeviceFaultFeaturesEXT>((*info).p_next, Type::PHYSICAL_DEVICE_FAULT_FEATURES_EXT) {
            loss::enable_reports(std::mem::take(&mut (*feature).device_fault) != 0);
        }
        let one_queue = [(*(*info).p_queue_create_infos).queue_priorities(&[1.0])];
        let info = if queues::is_on() { (*info).queue_create_infos(&one_queue) } else { *info };
        chain::vkCreateDevice(physical, &info, allocator, device)
    }

    fn vkEnumerateDeviceExtensionProperties(
        physical: vk::PhysicalDevice,
        _layer: *const c_char,
        count: *mut u32,
        properties: *mut vk::ExtensionProperties,
    ) -> vk::Result {
        let mut all = instance().enumerate_device_extension_properties(physical).unwrap();
        let added = vk::ExtensionProperties::default().spec_version(1);
        all.retain(|real| !real.extension_name_as_c_str().is_ok_and(|name| loss::EXTENSIONS.contains(&name)));
        let names = loss::offered().chain(limits::offered()).chain(rays::offered()).chain([shader_module_identifier::NAME]);
        all.extend(names.map(|name| added.extension_name(name).unwrap()));
        give(&all, count, properties)
    }

    fn vkGetPhysicalDeviceFeatures(physical: vk::PhysicalDevice, features: *mut vk::PhysicalDeviceFeatures) {
        *features = instance().get_physical_device_features(physical);
        *features = (*features).fragment_stores_and_atomics(false).vertex_pipeline_stores_and_atomics(false);
        // Software drivers run a secondary's commands as the primary's own.
        (*features).inherited_queries = vk::TRUE;
    }

    fn vkGetPhysicalDeviceFeatures2(physical: vk::PhysicalDevice, all: *mut vk::PhysicalDeviceFeatures2) {
        instance().get_physical_device_features2(physical, &mut *all);
        vkGetPhysicalDeviceFeatures(physical, &mut (*all).features);
        let wanted = Type::PHYSICAL_DEVICE_SHADER_MODULE_IDENTIFIER_FEATURES_EXT;
        for feature in find::<vk::PhysicalDeviceShaderModuleIdentifierFeaturesEXT>((*all).p_next, wanted) {
            (*feature).shader_module_identifier = vk::TRUE;
        }
        features::clear_narrow((*all).p_next);
    }

    fn vkGetPhysicalDeviceFeatures2KHR(physical: vk::PhysicalDevice, all: *mut vk::PhysicalDeviceFeatures2) {
        vkGetPhysicalDeviceFeatures2(physical, all)
    }

    // The size of the key follows the header, and its bytes follow that.
    fn vkGetPipelineKeyKHR(_device: vk::Device, _info: *const c_void, key: *mut vk::BaseOutStructure) -> vk::Result {
        key.add(1).cast::<[u32; 5]>().write([16, 1, 2, 3, 4]);
        vk::Result::SUCCESS
    }

    // The identifier is the handle, so it finds the code for as long as the module lives.
    fn vkGetShaderModuleIdentifierEXT(
        _device: vk::Device,
        module: vk::ShaderModule,
        identifier: *mut vk::ShaderModuleIdentifierEXT,
    ) {
        (*identifier).identifier_size = 8;
        (&raw mut (*identifier).identifier).cast::<u64>().write_unaligned(module.as_raw());
    }

    fn vkCreateComputePipelines(
        device: vk::Device,
        cache: vk::PipelineCache,
        count: u32,
        infos: *const vk::ComputePipelineCreateInfo,
        allocator: *const vk::AllocationCallbacks,
        pipelines: *mut vk::Pipeline,
    ) -> vk::Result {
        let mut infos = std::slice::from_raw_parts(infos, count as usize).to_vec();
        for info in &mut infos {
            let wanted = Type::PIPELINE_SHADER_STAGE_MODULE_IDENTIFIER_CREATE_INFO_EXT;
            for named in find::<vk::PipelineShaderStageModuleIdentifierCreateInfoEXT>(info.stage.p_next, wanted) {
                info.stage.module = (*named).p_identifier.cast::<vk::ShaderModule>().read_unaligned();
                info.stage.p_next = ptr::null();
                info.flags &= !vk::PipelineCreateFlags::FAIL_ON_PIPELINE_COMPILE_REQUIRED;
            }
        }
        let create = self::device().fp_v1_0().create_compute_pipelines;
        create(device, cache, count, infos.as_ptr(), allocator, pipelines)
    }
}
