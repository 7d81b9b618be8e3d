//! Makes a device's create info ask for what the layer needs too, as far as the device has it.

use std::ffi::{CStr, c_char};

use crate::checks;
use crate::context::instance::Instance;
use crate::ffi::*;

/// A changed create info, and all that it points to.
pub struct Amended<'a> {
    instance: &'a Instance,
    device: vk::PhysicalDevice,
    given: &'a Valid<vk::DeviceCreateInfo<'static>>,
    chain: ChainCopy<'a>,
    features: Option<vk::PhysicalDeviceFeatures>,
    offered: Vec<vk::ExtensionProperties>,
    extensions: Vec<&'a CStr>,
}

/// The core features that `info` enables, in whichever of the two ways.
pub fn core_features(info: &Valid<vk::DeviceCreateInfo<'_>>) -> vk::PhysicalDeviceFeatures {
    let chained = info.find::<vk::PhysicalDeviceFeatures2>().map(|own| own.features);
    chained.or(info.enabled_features().copied()).unwrap_or_default()
}

impl<'a> Amended<'a> {
    pub fn new(
        instance: &'a Instance,
        device: vk::PhysicalDevice,
        given: &'a Valid<vk::DeviceCreateInfo<'static>>,
    ) -> Self {
        // SAFETY: the physical device is live.
        let (offered, properties, supported) = unsafe {
            let vk = &instance.vk;
            let offered = vk.enumerate_device_extension_properties(device).unwrap_or_default();
            (
                offered,
                vk.get_physical_device_properties(device),
                vk.get_physical_device_features(device),
            )
        };
        let extensions = given.enabled_extension_names().iter().map(Valid::text).collect();
        let chain = ChainCopy::of(given.chain());
        let mut own = Self { instance, device, given, chain, features: None, offered, extensions };
        own.allow_stores_and_integers(&supported);
        own.allow_device_scope();
        // Programs that print often leave this to the layer.
        if instance.api_version < vk::API_VERSION_1_3 {
            own.enable(vk::KHR_SHADER_NON_SEMANTIC_INFO_NAME);
        }
        if instance.settings.mark_progress {
            own.enable(vk::AMD_BUFFER_MARKER_NAME);
        }
        let common = instance.api_version.min(properties.api_version);
        if instance.has_properties2 || common >= vk::API_VERSION_1_1 {
            // Every device with the extension has this feature.
            if own.enable(vk::EXT_DEVICE_FAULT_NAME) {
                own.chain.edit_or_add::<vk::PhysicalDeviceFaultFeaturesEXT>().device_fault =
                    vk::TRUE;
            }
            if common >= vk::API_VERSION_1_2 || own.enable(vk::KHR_SHADER_FLOAT16_INT8_NAME) {
                own.allow_narrow_numbers();
            }
            // So has every device with this one, and every device of Vulkan 1.2.
            if common >= vk::API_VERSION_1_2 || own.enable(vk::KHR_TIMELINE_SEMAPHORE_NAME) {
                own.allow_timeline_semaphores();
            }
        }
        own.allow_addresses(properties.api_version);
        own
    }

    /// Gives `work` the create info for the driver.
    pub fn with_info<T>(
        &mut self,
        work: impl FnOnce(&Valid<vk::DeviceCreateInfo<'static>>) -> T,
    ) -> T {
        let names: Vec<*const c_char> = self.extensions.iter().map(|name| name.as_ptr()).collect();
        let info = vk::DeviceCreateInfo {
            p_next: self.chain.head(),
            enabled_extension_count: names.len() as u32,
            pp_enabled_extension_names: names.as_ptr(),
            p_enabled_features: self
                .features
                .as_ref()
                .map_or(self.given.p_enabled_features, |own| own),
            ..self.given.raw()
        };
        // SAFETY: it adds only what the device has, and `self` holds all that it points to.
        work(unsafe { Valid::new(&info) })
    }

    /// Adds an extension if it is offered, and says whether it is.
    fn enable(&mut self, wanted: &'static CStr) -> bool {
        let is_offered = self.offered.iter().any(|one| one.extension_name_as_c_str() == Ok(wanted));
        if is_offered && !self.extensions.contains(&wanted) {
            self.extensions.push(wanted);
        }
        is_offered
    }

    fn allow_stores_and_integers(&mut self, supported: &vk::PhysicalDeviceFeatures) {
        let own = match self.chain.edit::<vk::PhysicalDeviceFeatures2>() {
            Some(chained) => &mut chained.features,
            None => self.features.insert(core_features(self.given)),
        };
        own.vertex_pipeline_stores_and_atomics |= supported.vertex_pipeline_stores_and_atomics;
        own.fragment_stores_and_atomics |= supported.fragment_stores_and_atomics;
        own.shader_int16 |= supported.shader_int16;
        own.shader_int64 |= supported.shader_int64;
    }

    /// A guard selects between a loaded number and zero. For 8 and 16 bits that needs the arithmetic features, not only
    /// those for storage.
    fn allow_narrow_numbers(&mut self) {
        let supported: vk::PhysicalDeviceShaderFloat16Int8Features =
            self.instance.features(self.device);
        // What is asked for and not supported must still fail.
        let (float16, int8) = match self.chain.edit::<vk::PhysicalDeviceVulkan12Features>() {
            Some(core) => (&mut core.shader_float16, &mut core.shader_int8),
            None => {
                let own = self.chain.edit_or_add::<vk::PhysicalDeviceShaderFloat16Int8Features>();
                (&mut own.shader_float16, &mut own.shader_int8)
            }
        };
        *float16 |= supported.shader_float16;
        *int8 |= supported.shader_int8;
    }

    fn allow_timeline_semaphores(&mut self) {
        *match self.chain.edit::<vk::PhysicalDeviceVulkan12Features>() {
            Some(core) => &mut core.timeline_semaphore,
            None => {
                &mut self
                    .chain
                    .edit_or_add::<vk::PhysicalDeviceTimelineSemaphoreFeatures>()
                    .timeline_semaphore
            }
        } = vk::TRUE;
    }

    /// With the Vulkan memory model on, atomics of device scope need a feature even in
    /// modules of the older model, which have no other scope wide enough for the layer's.
    fn allow_device_scope(&mut self) {
        type Own<'a> = vk::PhysicalDeviceVulkanMemoryModelFeatures<'a>;
        let supported =
            || self.instance.features::<Own>(self.device).vulkan_memory_model_device_scope;
        if let Some(core) = self
            .chain
            .edit::<vk::PhysicalDeviceVulkan12Features>()
            .filter(|own| own.vulkan_memory_model != 0)
        {
            core.vulkan_memory_model_device_scope |= supported();
        }
        if let Some(own) = self.chain.edit::<Own>().filter(|own| own.vulkan_memory_model != 0) {
            own.vulkan_memory_model_device_scope |= supported();
        }
    }

    fn allow_addresses(&mut self, device_version: u32) {
        const BOTH: &[&CStr] = &[vk::KHR_DEVICE_GROUP_NAME, vk::KHR_BUFFER_DEVICE_ADDRESS_NAME];
        let needed = match (self.instance.api_version, device_version) {
            _ if self.extensions.contains(&vk::EXT_BUFFER_DEVICE_ADDRESS_NAME) => return,
            _ if !checks::need_addresses(self.instance.settings.checks) => return,
            // The feature is part of Vulkan 1.2. Devices of 1.3 must have it, and so must those with the extension.
            (vk::API_VERSION_1_2.., vk::API_VERSION_1_3..) => &[],
            (vk::API_VERSION_1_1.., vk::API_VERSION_1_1..) => &BOTH[1..],
            (vk::API_VERSION_1_1.., _) => return,
            _ => BOTH,
        };
        if needed.iter().all(|name| self.enable(name)) {
            match self.chain.edit::<vk::PhysicalDeviceVulkan12Features>() {
                Some(core) => core.buffer_device_address = vk::TRUE,
                None => {
                    self.chain
                        .edit_or_add::<vk::PhysicalDeviceBufferDeviceAddressFeatures>()
                        .buffer_device_address = vk::TRUE
                }
            }
        }
    }
}
