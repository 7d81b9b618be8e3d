//! Instances, their settings, and what physical devices are said to offer.

use std::ffi::{CStr, c_char, c_void};
use std::sync::Arc;

use ash::vk;
use vksan_manifest::{LAYER_NAME, Settings};
use vksan_report::{Finding, Reporter, SETTINGS};

use super::addressing;
use super::live::{self, INSTANCES};
use crate::context::instance::{Instance, StderrLog};
use crate::context::messenger::Messengers;
use crate::vulkan::functions::{NextInstance, NextQueries};
use crate::vulkan::loader::{self, DispatchKey};
use crate::vulkan::{chain, slice, text};

pub unsafe extern "system" fn create_instance(
    info: *const vk::InstanceCreateInfo<'_>,
    allocator: *const vk::AllocationCallbacks<'_>,
    out: *mut vk::Instance,
) -> vk::Result {
    // SAFETY: a valid call, from the loader.
    unsafe {
        let info = &*info;
        let Some(link) = loader::InstanceCreateInfo::take_link(info.p_next) else {
            return vk::Result::ERROR_INITIALIZATION_FAILED;
        };
        let get_proc_addr = link.get_instance_proc_addr;
        let Some(create) = get_proc_addr(vk::Instance::null(), c"vkCreateInstance".as_ptr()) else {
            return vk::Result::ERROR_INITIALIZATION_FAILED;
        };
        let api_version = info.p_application_info.as_ref().map_or(0, |own| own.api_version);
        let mut names =
            slice(info.pp_enabled_extension_names, info.enabled_extension_count).to_vec();
        if api_version < vk::API_VERSION_1_1 {
            // The loader gives each driver only those that it has.
            addressing::add_extensions(&mut names, &addressing::INSTANCE_EXTENSIONS);
        }
        let result = std::mem::transmute::<unsafe extern "system" fn(), vk::PFN_vkCreateInstance>(
            create,
        )(&info.enabled_extension_names(&names), allocator, out);
        if result != vk::Result::SUCCESS {
            return result;
        }

        let (settings, warnings) = Settings::load(&given_settings(info.p_next));
        if settings.trace_passes && log::set_logger(&StderrLog).is_ok() {
            log::set_max_level(log::LevelFilter::Info);
        }
        let lookup = |name: &CStr| get_proc_addr(*out, name.as_ptr());
        let instance = Instance {
            get_proc_addr,
            next: NextInstance::load(lookup),
            queries: NextQueries::load(lookup),
            vk: ash::Instance::load_with(
                |name| lookup(name).map_or(std::ptr::null(), |function| function as _),
                *out,
            ),
            api_version: api_version.max(vk::API_VERSION_1_0),
            has_properties2: names
                .iter()
                .any(|&name| CStr::from_ptr(name) == vk::KHR_GET_PHYSICAL_DEVICE_PROPERTIES2_NAME),
            reporter: Reporter::new(settings.reporting()),
            settings,
            messengers: Messengers::default(),
        };
        // Callbacks in the chain listen only during this call.
        chain::find_all::<vk::DebugUtilsMessengerCreateInfoEXT<'_>>(info.p_next)
            .for_each(|info| instance.messengers.add(*out, info.into()));
        chain::find_all::<vk::DebugReportCallbackCreateInfoEXT<'_>>(info.p_next)
            .for_each(|info| instance.messengers.add(*out, info.into()));
        warnings
            .into_iter()
            .for_each(|warning| instance.report(&Finding::warning(SETTINGS, warning)));
        instance.messengers.remove(*out);
        INSTANCES.insert(DispatchKey::of(*out), Arc::new(instance));
        result
    }
}

/// The settings in a chain that are addressed to this layer, as text.
unsafe fn given_settings(next: *const c_void) -> Vec<(String, Vec<String>)> {
    use vk::LayerSettingTypeEXT as Type;
    // SAFETY: the chain is valid, and each setting's type says what its values are.
    unsafe {
        unsafe fn all<T>(
            setting: &vk::LayerSettingEXT<'_>,
            write: impl Fn(&T) -> String,
        ) -> Vec<String> {
            // SAFETY: as above.
            unsafe { slice(setting.p_values.cast::<T>(), setting.value_count) }
                .iter()
                .map(write)
                .collect()
        }
        let features = enabled_features(next).filter_map(|feature| match feature {
            vk::ValidationFeatureEnableEXT::DEBUG_PRINTF => Some("printf_enable"),
            vk::ValidationFeatureEnableEXT::GPU_ASSISTED => Some("gpuav_enable"),
            _ => None,
        });
        let infos = chain::find_all::<vk::LayerSettingsCreateInfoEXT<'_>>(next);
        let ours = infos
            .flat_map(|info| slice(info.p_settings, info.setting_count))
            .filter(|setting| text(setting.p_layer_name) == LAYER_NAME);
        let given = ours.map(|setting| {
            let values = match setting.ty {
                Type::BOOL32 => all(setting, |&value: &u32| (value != 0).to_string()),
                Type::INT32 => all(setting, i32::to_string),
                Type::INT64 => all(setting, i64::to_string),
                Type::UINT32 => all(setting, u32::to_string),
                Type::UINT64 => all(setting, u64::to_string),
                Type::FLOAT32 => all(setting, f32::to_string),
                Type::FLOAT64 => all(setting, f64::to_string),
                Type::STRING => all(setting, |&value: &*const c_char| text(value).into_owned()),
                _ => Vec::new(),
            };
            (text(setting.p_setting_name).into_owned(), values)
        });
        features.map(|key| (key.into(), vec!["true".into()])).chain(given).collect()
    }
}

/// What a `VkValidationFeaturesEXT` in a chain enables.
///
/// # Safety
/// `next` is null or a valid chain.
pub unsafe fn enabled_features(
    next: *const c_void,
) -> impl Iterator<Item = vk::ValidationFeatureEnableEXT> {
    // SAFETY: as the caller promises.
    unsafe {
        let features = chain::find_all::<vk::ValidationFeaturesEXT<'static>>(next);
        features
            .flat_map(|features| {
                slice(
                    features.p_enabled_validation_features,
                    features.enabled_validation_feature_count,
                )
            })
            .copied()
    }
}

pub unsafe extern "system" fn destroy_instance(
    handle: vk::Instance,
    allocator: *const vk::AllocationCallbacks<'_>,
) {
    // SAFETY: a valid call; the loader does not pass on a null instance.
    unsafe {
        if let Some(instance) = INSTANCES.remove(DispatchKey::of(handle)) {
            for leaked in live::DEVICES.values() {
                if Arc::ptr_eq(&leaked.driver.voice.instance, &instance) {
                    leaked.finish(crate::submit::Ending::Left);
                }
            }
            (instance.next.destroy_instance)(handle, allocator);
        }
    }
}

pub unsafe extern "system" fn get_properties(
    device: vk::PhysicalDevice,
    out: *mut vk::PhysicalDeviceProperties,
) {
    // SAFETY: a valid call.
    unsafe {
        let instance = live::instance(device);
        (instance.next.get_properties)(device, out);
        (*out).limits.max_bound_descriptor_sets =
            instance.advertised_sets((*out).limits.max_bound_descriptor_sets, (*out).api_version);
    }
}

pub unsafe extern "system" fn get_properties2(
    device: vk::PhysicalDevice,
    out: *mut vk::PhysicalDeviceProperties2<'_>,
) {
    // SAFETY: a valid call, whose chain is there to be written.
    unsafe {
        let instance = live::instance(device);
        (instance.next.get_properties2)(device, out);
        let limit = &mut (*out).properties.limits.max_bound_descriptor_sets;
        *limit = instance.advertised_sets(*limit, (*out).properties.api_version);
        for node in chain::nodes((*out).p_next).filter(|&node| {
            (*node).s_type == vk::StructureType::PHYSICAL_DEVICE_SHADER_OBJECT_PROPERTIES_EXT
        }) {
            let properties =
                node.cast::<vk::PhysicalDeviceShaderObjectPropertiesEXT<'_>>().cast_mut();
            crate::shaders::shader_binary::distinguish(&mut (*properties).shader_binary_uuid);
        }
    }
}
