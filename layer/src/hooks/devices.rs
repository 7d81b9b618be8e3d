//! Creating and destroying devices.

use std::ffi::{CStr, c_char};
use std::sync::Arc;

use ash::vk;
use gpu_allocator::vulkan::{Allocator, AllocatorCreateDesc};
use gpu_allocator::{AllocationSizes, AllocatorDebugSettings};
use parking_lot::Mutex;

use super::addressing::{self, Amendments};
use super::capabilities;
use super::live::{self, COMMAND_BUFFERS, DEVICES};
use crate::context::driver::Driver;
use crate::context::instance::Instance;
use crate::context::voice::Voice;
use crate::device::Device;
use crate::vulkan::copies::Copies;
use crate::vulkan::functions::{NextActions, NextDevice, NextLoss, NextObservers, NextStructures};
use crate::vulkan::loader::{self, DispatchKey};
use crate::vulkan::{chain, slice};

/// Blocks of the layer's memory begin at the first size, and double up to the second.
const BLOCK_BYTES: (u64, u64) = (4 << 20, 32 << 20);

/// What the changed create info points to.
#[derive(Default)]
struct Additions {
    copies: Copies,
    addresses: Amendments,
    features: vk::PhysicalDeviceFeatures,
    extensions: Vec<*const c_char>,
    fault: vk::PhysicalDeviceFaultFeaturesEXT<'static>,
    narrow: vk::PhysicalDeviceShaderFloat16Int8Features<'static>,
}

impl Additions {
    /// Makes `info` ask for what the layer needs too, as far as the device has it.
    unsafe fn apply(
        &mut self,
        instance: &Instance,
        device: vk::PhysicalDevice,
        info: &mut vk::DeviceCreateInfo<'_>,
    ) {
        // SAFETY: `info` is a copy of a valid one, and `self` outlives its use.
        unsafe {
            let (supported, asked) = (
                instance.vk.get_physical_device_features(device),
                capabilities::core_features(info),
            );
            self.features = asked;
            let own = &mut self.features;
            let mut is_changed = false;
            for (feature, is_supported) in [
                (
                    &mut own.vertex_pipeline_stores_and_atomics,
                    supported.vertex_pipeline_stores_and_atomics,
                ),
                (&mut own.fragment_stores_and_atomics, supported.fragment_stores_and_atomics),
                (&mut own.shader_int16, supported.shader_int16),
                (&mut own.shader_int64, supported.shader_int64),
            ] {
                is_changed |= is_supported > *feature;
                *feature |= is_supported;
            }
            if is_changed {
                match self.copies.edit::<vk::PhysicalDeviceFeatures2<'_>>(&mut info.p_next) {
                    Some(chained) => chained.features = self.features,
                    None => info.p_enabled_features = &self.features,
                }
            }

            self.allow_device_scope(instance, device, info);

            self.extensions =
                slice(info.pp_enabled_extension_names, info.enabled_extension_count).to_vec();
            let offered =
                instance.vk.enumerate_device_extension_properties(device).unwrap_or_default();
            // Programs that print often leave this to the layer.
            if instance.api_version < vk::API_VERSION_1_3 {
                self.enable(&offered, vk::KHR_SHADER_NON_SEMANTIC_INFO_NAME);
            }
            if instance.settings.mark_progress {
                self.enable(&offered, vk::AMD_BUFFER_MARKER_NAME);
            }
            let version = instance.vk.get_physical_device_properties(device).api_version;
            let common = instance.api_version.min(version);
            if instance.has_properties2 || common >= vk::API_VERSION_1_1 {
                if self.enable(&offered, vk::EXT_DEVICE_FAULT_NAME) {
                    self.allow_fault_reports(info);
                }
                if common >= vk::API_VERSION_1_2
                    || self.enable(&offered, vk::KHR_SHADER_FLOAT16_INT8_NAME)
                {
                    self.allow_narrow_numbers(instance, device, info);
                }
            }
            if let Some(needed) = addressing::extensions(instance, version, &self.extensions)
                && needed.iter().all(|name| self.enable(&offered, name))
            {
                self.addresses.device(info);
            }
            (info.pp_enabled_extension_names, info.enabled_extension_count) =
                (self.extensions.as_ptr(), self.extensions.len() as u32);
        }
    }

    /// Adds an extension if it is `offered`, and says whether it is.
    unsafe fn enable(
        &mut self,
        offered: &[vk::ExtensionProperties],
        wanted: &'static CStr,
    ) -> bool {
        let is_offered = offered.iter().any(|one| one.extension_name_as_c_str() == Ok(wanted));
        // SAFETY: the names are the application's or the layer's.
        let is_wanted = |&name: &*const c_char| unsafe { CStr::from_ptr(name) } == wanted;
        if is_offered && !self.extensions.iter().any(is_wanted) {
            self.extensions.push(wanted.as_ptr());
        }
        is_offered
    }

    /// Every device with `VK_EXT_device_fault` has this feature.
    unsafe fn allow_fault_reports(&mut self, info: &mut vk::DeviceCreateInfo<'_>) {
        // SAFETY: as in `apply`.
        match unsafe {
            self.copies.edit::<vk::PhysicalDeviceFaultFeaturesEXT<'_>>(&mut info.p_next)
        } {
            Some(chained) => chained.device_fault = vk::TRUE,
            None => {
                (self.fault.device_fault, self.fault.p_next) = (vk::TRUE, info.p_next.cast_mut());
                info.p_next = (&raw const self.fault).cast();
            }
        }
    }

    /// A guard chooses between a loaded number and zero, which takes more than a feature for storage.
    unsafe fn allow_narrow_numbers(
        &mut self,
        instance: &Instance,
        device: vk::PhysicalDevice,
        info: &mut vk::DeviceCreateInfo<'_>,
    ) {
        type Own<'a> = vk::PhysicalDeviceShaderFloat16Int8Features<'a>;
        // SAFETY: as in `apply`, which has seen that the device has the query and the structure.
        unsafe {
            let mut all = vk::PhysicalDeviceFeatures2::default().push_next(&mut self.narrow);
            (instance.queries.get_features2)(device, &mut all);
            let (next, supported) =
                (&mut info.p_next, (self.narrow.shader_float16, self.narrow.shader_int8));
            // What is asked for and not supported must still fail.
            if let Some(core) = self.copies.edit::<vk::PhysicalDeviceVulkan12Features<'_>>(next) {
                core.shader_float16 |= supported.0;
                core.shader_int8 |= supported.1;
            } else if let Some(own) = self.copies.edit::<Own<'_>>(next) {
                own.shader_float16 |= supported.0;
                own.shader_int8 |= supported.1;
            } else {
                self.narrow.p_next = next.cast_mut();
                *next = (&raw const self.narrow).cast();
            }
        }
    }

    /// With the Vulkan memory model on, atomics of device scope need a feature even in
    /// modules of the older model, which have no other scope wide enough for the layer's.
    unsafe fn allow_device_scope(
        &mut self,
        instance: &Instance,
        device: vk::PhysicalDevice,
        info: &mut vk::DeviceCreateInfo<'_>,
    ) {
        let is_supported = || {
            let mut model = vk::PhysicalDeviceVulkanMemoryModelFeatures::default();
            // SAFETY: the memory model needs Vulkan 1.1 or the extension that has this function.
            unsafe {
                (instance.queries.get_features2)(
                    device,
                    &mut vk::PhysicalDeviceFeatures2::default().push_next(&mut model),
                )
            };
            model.vulkan_memory_model_device_scope != 0
        };
        macro_rules! allow_in {
            ($features:ident) => {
                // SAFETY: as in `apply`.
                unsafe {
                    let asked = chain::find::<vk::$features<'_>>(info.p_next);
                    if asked.is_some_and(|asked| {
                        asked.vulkan_memory_model > asked.vulkan_memory_model_device_scope
                    }) && is_supported()
                        && let Some(copy) = self.copies.edit::<vk::$features<'_>>(&mut info.p_next)
                    {
                        copy.vulkan_memory_model_device_scope = vk::TRUE;
                    }
                }
            };
        }
        allow_in!(PhysicalDeviceVulkan12Features);
        allow_in!(PhysicalDeviceVulkanMemoryModelFeatures);
    }
}

pub unsafe extern "system" fn create_device(
    physical_device: vk::PhysicalDevice,
    info: *const vk::DeviceCreateInfo<'_>,
    allocator: *const vk::AllocationCallbacks<'_>,
    out: *mut vk::Device,
) -> vk::Result {
    // SAFETY: a valid call, from the loader.
    unsafe {
        let (instance, asked, mut info) = (live::instance(physical_device), &*info, *info);
        let link = loader::DeviceCreateInfo::take_link(info.p_next)
            .and_then(|link| link.get_device_proc_addr);
        let (Some(get_proc_addr), Some(set_loader_data)) =
            (link, loader::DeviceCreateInfo::data_callback(info.p_next))
        else {
            return vk::Result::ERROR_INITIALIZATION_FAILED;
        };
        let mut additions = Additions::default();
        additions.apply(&instance, physical_device, &mut info);
        let result = (instance.next.create_device)(physical_device, &info, allocator, out);
        if result != vk::Result::SUCCESS {
            return result;
        }

        let handle = *out;
        let lookup = |name: &CStr| get_proc_addr(handle, name.as_ptr());
        let vk = ash::Device::load_with(
            |name| lookup(name).map_or(std::ptr::null(), |function| function as _),
            handle,
        );
        let capabilities = capabilities::read(&instance, physical_device, &info, asked);
        let mut debug_settings = AllocatorDebugSettings::default();
        debug_settings.log_leaks_on_shutdown = false;
        let memory = Allocator::new(&AllocatorCreateDesc {
            instance: instance.vk.clone(),
            device: vk.clone(),
            physical_device,
            debug_settings,
            buffer_device_address: capabilities.memory_needs_address_flag,
            allocation_sizes: AllocationSizes::new(BLOCK_BYTES.0, BLOCK_BYTES.0)
                .with_max_device_memblock_size(BLOCK_BYTES.1)
                .with_max_host_memblock_size(BLOCK_BYTES.1),
        });
        let driver = Driver {
            handle,
            get_proc_addr,
            set_loader_data,
            next: NextDevice::load(lookup),
            actions: NextActions::load(lookup),
            observers: NextObservers::load(lookup),
            loss: NextLoss::load(lookup),
            structures: NextStructures::load(lookup),
            descriptor_buffers: ash::ext::descriptor_buffer::DeviceFn::load(|name| {
                lookup(name).map_or(std::ptr::null(), |function| function as _)
            }),
            vk,
            reserved_set: instance
                .settings
                .reserved_set(capabilities.limits.max_bound_descriptor_sets),
            capabilities,
            allocator: Mutex::new(memory.expect("it fails only for a null physical device")),
            voice: Voice::new(instance),
            has_unknown_commands: false.into(),
        };
        let device = Arc::new(Device::new(driver, super::capture::onward(lookup)));
        device.watch();
        DEVICES.insert(DispatchKey::of(handle), device);
        result
    }
}

pub unsafe extern "system" fn destroy_device(
    handle: vk::Device,
    allocator: *const vk::AllocationCallbacks<'_>,
) {
    // SAFETY: a valid call; the loader does not pass on a null device. All of the layer's objects go first.
    unsafe {
        let Some(device) = DEVICES.get(DispatchKey::of(handle)) else { return };
        // If a callback exits, the exit handler must still find the device.
        device.finish(crate::submit::Ending::Destroyed);
        DEVICES.remove(DispatchKey::of(handle));
        for pool in device.command_pools.pools() {
            device.command_pools.take(pool).for_each(|leaked| drop(COMMAND_BUFFERS.remove(leaked)));
        }
        let destroy = device.driver.next.destroy_device;
        drop(device);
        destroy(handle, allocator);
    }
}
