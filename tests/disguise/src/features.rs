//! Takes away what vksan would enable for its own use.
//!
//! With `VKSAN_TESTS_FEATURES=few` the driver has no arithmetic on 8, 16 or 64 bits, and none of the
//! extensions that vksan asks for. The other disguises are then off.

use std::ffi::{CStr, c_char, c_void};
use std::mem::transmute;

use ash::vk::{self, StructureType as Type};

use crate::{core_features, find, give, hooks, instance};

const HIDDEN: [&CStr; 5] = [
    vk::AMD_BUFFER_MARKER_NAME,
    vk::EXT_DEVICE_FAULT_NAME,
    vk::KHR_BUFFER_DEVICE_ADDRESS_NAME,
    vk::KHR_SHADER_FLOAT16_INT8_NAME,
    vk::KHR_SHADER_NON_SEMANTIC_INFO_NAME,
];

pub fn is_on() -> bool {
    std::env::var("VKSAN_TESTS_FEATURES").is_ok_and(|chosen| chosen == "few")
}

/// Clears `shaderFloat16` and `shaderInt8`, and says whether either was set.
///
/// # Safety
/// `chain` is a valid chain that may be written to.
pub unsafe fn clear_narrow(chain: *const c_void) -> bool {
    // SAFETY: the caller's promise.
    unsafe {
        let wanted = Type::PHYSICAL_DEVICE_SHADER_FLOAT16_INT8_FEATURES;
        let own = find::<vk::PhysicalDeviceShaderFloat16Int8Features>(chain, wanted)
            .flat_map(|it| [&mut (*it).shader_float16, &mut (*it).shader_int8]);
        let wanted = Type::PHYSICAL_DEVICE_VULKAN_1_2_FEATURES;
        let core = find::<vk::PhysicalDeviceVulkan12Features>(chain, wanted)
            .flat_map(|it| [&mut (*it).shader_float16, &mut (*it).shader_int8]);
        own.chain(core).map(std::mem::take).sum::<u32>() != 0
    }
}

/// Whether `info` asks for something that is hidden.
///
/// # Safety
/// `info` is valid, and its chain may be written to.
pub unsafe fn is_refused(info: &vk::DeviceCreateInfo) -> bool {
    // SAFETY: the caller's promise.
    unsafe {
        let mut names = (0..info.enabled_extension_count as usize)
            .map(|at| CStr::from_ptr(*info.pp_enabled_extension_names.add(at)));
        core_features(info).any(|core| core.shader_int16 | core.shader_int64 != 0)
            || names.any(|name| HIDDEN.contains(&name))
            || clear_narrow(info.p_next)
    }
}

hooks! {
    fn vkEnumerateDeviceExtensionProperties(
        physical: vk::PhysicalDevice,
        _layer: *const c_char,
        count: *mut u32,
        properties: *mut vk::ExtensionProperties,
    ) -> vk::Result {
        let mut all = instance().enumerate_device_extension_properties(physical).unwrap();
        all.retain(|real| !real.extension_name_as_c_str().is_ok_and(|name| HIDDEN.contains(&name)));
        give(&all, count, properties)
    }

    fn vkGetPhysicalDeviceFeatures(physical: vk::PhysicalDevice, features: *mut vk::PhysicalDeviceFeatures) {
        *features = instance().get_physical_device_features(physical).shader_int16(false).shader_int64(false);
    }

    fn vkGetPhysicalDeviceFeatures2(physical: vk::PhysicalDevice, all: *mut vk::PhysicalDeviceFeatures2) {
        instance().get_physical_device_features2(physical, &mut *all);
        vkGetPhysicalDeviceFeatures(physical, &mut (*all).features);
        clear_narrow((*all).p_next);
    }

    fn vkGetPhysicalDeviceFeatures2KHR(physical: vk::PhysicalDevice, all: *mut vk::PhysicalDeviceFeatures2) {
        vkGetPhysicalDeviceFeatures2(physical, all)
    }
}
