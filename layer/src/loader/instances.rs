//! Instances, their settings and callbacks, and what physical devices are said to offer.

use std::ffi::{CStr, c_char};
use std::sync::Arc;

use vksan_manifest::{LAYER_NAME, Settings};
use vksan_report::{Finding, Reporter, SETTINGS};

use super::live::{DEVICES, INSTANCES};
use crate::context::instance::{Instance, StderrLog};
use crate::context::messenger::Messengers;
use crate::ffi::loader::{DispatchKey, InstanceCreateInfo};
use crate::ffi::*;
use crate::shaders::shader_binary;
use crate::submit::Ending;

/// What device addresses need of an instance of Vulkan 1.0. The loader gives each driver only those that it has.
const FOR_ADDRESSES: [&CStr; 2] =
    [vk::KHR_GET_PHYSICAL_DEVICE_PROPERTIES2_NAME, vk::KHR_DEVICE_GROUP_CREATION_NAME];

pub unsafe extern "system" fn create_instance(
    info: *const vk::InstanceCreateInfo<'_>,
    allocator: *const vk::AllocationCallbacks<'_>,
    out: *mut vk::Instance,
) -> vk::Result {
    const FAILED: vk::Result = vk::Result::ERROR_INITIALIZATION_FAILED;
    let _presence = Presence::enter();
    // SAFETY: the call is valid, and comes from the loader.
    let (info, link) =
        unsafe { (Valid::new(&*info), InstanceCreateInfo::take_link(Chain::new((*info).p_next))) };
    let Some(lookup) = link.map(|link| link.get_instance_proc_addr) else { return FAILED };
    let version = info.application_info().map_or(0, |own| own.api_version).max(vk::API_VERSION_1_0);
    let mut names = Vec::from_iter(info.enabled_extension_names().iter().map(Valid::text));
    let added = FOR_ADDRESSES
        .into_iter()
        .filter(|name| version < vk::API_VERSION_1_1 && !names.contains(name));
    names.extend(Vec::from_iter(added));
    let pointers = Vec::from_iter(names.iter().map(|name| name.as_ptr()));

    // SAFETY: those are the next layer's functions, and the handle is read only once it has been written.
    let (handle, next, vk) = unsafe {
        let create = lookup(vk::Instance::null(), c"vkCreateInstance".as_ptr());
        let create =
            std::mem::transmute::<vk::PFN_vkVoidFunction, Option<vk::PFN_vkCreateInstance>>(create);
        let info = info.raw().enabled_extension_names(&pointers);
        if let Err(error) = create.map_or(FAILED, |create| create(&info, allocator, out)).result() {
            return error;
        }
        let handle = *out;
        let next = Next::new(true, move |name| lookup(handle, name.as_ptr()));
        let vk = ash::Instance::load_with(|name| next.address(name), handle);
        (handle, next, vk)
    };
    let loaded = panics::catch(|| {
        panics::inject("vkCreateInstance", false);
        let (settings, warnings) = Settings::load(&given_settings(info.chain()));
        let warnings = warnings.into_iter().map(|warning| Finding::warning(SETTINGS, warning));
        (Reporter::new(settings.reporting()), settings, Vec::from_iter(warnings))
    });
    let (reporter, settings, findings) = loaded.unwrap_or_else(|panic| {
        let (settings, title) = (Settings::default(), "vksan failed while reading its settings");
        (Reporter::new(settings.reporting()), settings, vec![panic.finding(title.into())])
    });
    if settings.trace_passes && log::set_logger(&StderrLog).is_ok() {
        log::set_max_level(log::LevelFilter::Info);
    }
    let (has_properties2, messengers) = (names.contains(&FOR_ADDRESSES[0]), Messengers::default());
    let instance = Instance {
        next,
        hooks: hooks(),
        vk,
        api_version: version,
        has_properties2,
        settings,
        reporter,
        messengers,
    };
    // Callbacks in the chain listen only during this call.
    for own in info.chain().find_all::<vk::DebugUtilsMessengerCreateInfoEXT>() {
        instance.messengers.add(handle, (&**own).into());
    }
    for own in info.chain().find_all::<vk::DebugReportCallbackCreateInfoEXT>() {
        instance.messengers.add(handle, (&**own).into());
    }
    findings.iter().for_each(|finding| instance.report(finding));
    instance.messengers.remove(handle);
    // SAFETY: the instance is live.
    INSTANCES.insert(unsafe { DispatchKey::of(handle) }, Arc::new(instance));
    vk::Result::SUCCESS
}

/// The settings in a chain that are addressed to this layer, as text.
fn given_settings(chain: Chain<'_>) -> Vec<(String, Vec<String>)> {
    let features = chain
        .find_all::<vk::ValidationFeaturesEXT>()
        .flat_map(|own| own.enabled_validation_features());
    let features = features.filter_map(|&feature| match feature {
        vk::ValidationFeatureEnableEXT::DEBUG_PRINTF => Some("printf_enable"),
        vk::ValidationFeatureEnableEXT::GPU_ASSISTED => Some("gpuav_enable"),
        _ => None,
    });
    let all = chain.find_all::<vk::LayerSettingsCreateInfoEXT>().flat_map(|info| info.settings());
    let ours = all.filter(|setting| setting.layer_name().to_str() == Ok(LAYER_NAME));
    let given = ours
        .map(|setting| (setting.setting_name().to_string_lossy().into_owned(), values(setting)));
    features.map(|key| (key.into(), vec!["true".into()])).chain(given).collect()
}

fn values(setting: &Valid<vk::LayerSettingEXT<'_>>) -> Vec<String> {
    use vk::LayerSettingTypeEXT as Type;
    macro_rules! all {
        ($write:expr) => {
            // SAFETY: a setting's type says what its values are.
            unsafe { slice(setting.p_values.cast(), setting.value_count as usize) }
                .iter()
                .map($write)
                .collect()
        };
    }
    match setting.ty {
        Type::BOOL32 => all!(|&value: &u32| (value != 0).to_string()),
        Type::INT32 => all!(i32::to_string),
        Type::INT64 => all!(i64::to_string),
        Type::UINT32 => all!(u32::to_string),
        Type::UINT64 => all!(u64::to_string),
        Type::FLOAT32 => all!(f32::to_string),
        Type::FLOAT64 => all!(f64::to_string),
        Type::STRING => {
            all!(|own: &Valid<*const c_char>| own.text().to_string_lossy().into_owned())
        }
        _ => Vec::new(),
    }
}

fn hooks() -> Hooks<InstanceLevel> {
    let mut hooks = Hooks::<InstanceLevel>::default();
    hooks.after(|instance, call: &Done<CreateDebugUtilsMessengerEXT>| {
        instance.messengers.add(call.messenger(), (&**call.create_info()).into());
    });
    hooks.after(|instance, call: &Done<CreateDebugReportCallbackEXT>| {
        instance.messengers.add(call.callback(), (&**call.create_info()).into());
    });
    hooks.before(|instance, call: &Valid<DestroyDebugUtilsMessengerEXT>| {
        instance.messengers.remove(call.messenger)
    });
    hooks.before(|instance, call: &Valid<DestroyDebugReportCallbackEXT>| {
        instance.messengers.remove(call.callback)
    });
    hooks.after(|instance, call: &Done<GetPhysicalDeviceProperties>| {
        // SAFETY: it is the call's output.
        hide_reserved_set(instance, unsafe { &mut *call.p_properties });
    });
    hooks.after(|instance, call: &Done<GetPhysicalDeviceProperties2>| {
        // SAFETY: it is the call's output, and so is its chain.
        let (all, chain) =
            unsafe { (&mut *call.p_properties, Chain::new((*call.p_properties).p_next)) };
        hide_reserved_set(instance, &mut all.properties);
        for (_, node) in chain.nodes().filter(|&(ty, _)| {
            ty == vk::StructureType::PHYSICAL_DEVICE_SHADER_OBJECT_PROPERTIES_EXT
        }) {
            let own = node.head().cast::<vk::PhysicalDeviceShaderObjectPropertiesEXT>().cast_mut();
            // SAFETY: as above.
            shader_binary::distinguish(unsafe { &mut (*own).shader_binary_uuid });
        }
    });
    hooks.before(|instance, call: &Valid<DestroyInstance>| {
        // SAFETY: the loader does not pass on a null instance.
        INSTANCES.remove(unsafe { DispatchKey::of(call.instance) });
        let leaked = DEVICES
            .values()
            .into_iter()
            .filter(|own| Arc::ptr_eq(&own.driver.debug.instance, instance));
        leaked.for_each(|device| device.finish(Ending::Left));
    });
    hooks
}

fn hide_reserved_set(instance: &Instance, properties: &mut vk::PhysicalDeviceProperties) {
    let limit = &mut properties.limits.max_bound_descriptor_sets;
    *limit = instance.advertised_sets(*limit, properties.api_version);
}
