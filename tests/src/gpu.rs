//! A device with one queue, and the choices that it is made from.

use std::ffi::{CStr, CString};
use std::io::{self, Write};
use std::ops::Deref;
use std::sync::{Arc, Mutex};
use std::thread;

use ash::vk;

use crate::feature::{self, Chain, Feature};
use crate::layers::{has_few_features, in_ci, without_vksan};
use crate::objects::Objects;
use crate::{
    Expected, Instance, Layers, Listener, Message, Model, Setting, entry, raw, translation,
};

/// How to make a [`Gpu`]. The default is Vulkan 1.3 with no feature, vksan over core validation,
/// and a debug-utils callback.
#[derive(Clone)]
pub struct Setup {
    pub layers: Layers,
    /// Whether the driver seems to lack stores from graphics stages and to have module identifiers.
    pub disguised: bool,
    pub api_version: u32,
    /// What descriptor sets are translated to.
    pub model: Model,
    pub listener: Listener,
    /// Whether the callback takes the severity `info`, and so the lines that shaders print.
    pub hears_info: bool,
    pub validation_features: Vec<vk::ValidationFeatureEnableEXT>,
    pub settings: Vec<Setting>,
    pub features: Vec<Feature>,
    pub extensions: Vec<&'static CStr>,
    pub instance_extensions: Vec<&'static CStr>,
    pub queue_count: usize,
    /// For the device, and so for all that is made on it with no allocator of its own.
    pub allocator: Option<vk::AllocationCallbacks<'static>>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            layers: if without_vksan() { Layers::Core } else { Layers::VksanOverCore },
            disguised: has_few_features(),
            model: Model::current(),
            api_version: vk::API_VERSION_1_3,
            listener: Listener::DebugUtils,
            hears_info: false,
            validation_features: vec![],
            settings: vec![],
            features: vec![],
            extensions: vec![],
            instance_extensions: vec![],
            queue_count: 1,
            allocator: None,
        }
    }
}

impl Setup {
    pub fn layers(self, layers: Layers) -> Self {
        Self { layers, ..self }
    }

    pub fn model(self, model: Model) -> Self {
        Self { model, ..self }
    }

    pub fn disguised(self) -> Self {
        Self { disguised: true, ..self }
    }

    /// Asks for Vulkan 1.`minor`.
    pub fn vulkan(self, minor: u32) -> Self {
        Self { api_version: vk::make_api_version(0, 1, minor, 0), ..self }
    }

    pub fn listener(self, listener: Listener) -> Self {
        Self { listener, ..self }
    }

    pub fn hearing_info(self) -> Self {
        Self { hears_info: true, ..self }
    }

    pub fn setting(mut self, setting: Setting) -> Self {
        self.settings.push(setting);
        self
    }

    pub fn features(mut self, features: &[Feature]) -> Self {
        self.features.extend(features);
        self.extensions.extend(features.iter().flat_map(|feature| feature.extensions));
        self
    }

    pub fn extensions(mut self, names: &[&'static CStr]) -> Self {
        self.extensions.extend(names);
        self
    }

    pub fn instance_extensions(mut self, names: &[&'static CStr]) -> Self {
        self.instance_extensions.extend(names);
        self
    }

    /// Makes an instance and a device, or names what the driver lacks.
    pub fn create(&self) -> Result<Gpu, String> {
        let offered = raw!(entry().enumerate_instance_extension_properties(None)).unwrap();
        require_extensions(&self.instance_extensions, &offered)?;
        self.create_on(Arc::new(Instance::new(self)), |info| info)
    }

    /// Makes a device on `instance` from a description that `adjust` may change.
    pub fn create_on<'a>(
        &self,
        instance: Arc<Instance>,
        adjust: impl FnOnce(vk::DeviceCreateInfo<'a>) -> vk::DeviceCreateInfo<'a>,
    ) -> Result<Gpu, String> {
        if self.model != Model::Sets {
            let mut plain = self.clone().model(Model::Sets).features(self.model.features());
            if self.model == Model::Buffers && self.features.contains(&feature::PUSH_DESCRIPTORS) {
                plain = plain.features(&[feature::DESCRIPTOR_BUFFER_PUSHES]);
            }
            let mut gpu = plain.create_on(instance, adjust)?;
            gpu.device = translation::begin(&gpu, self.model);
            return Ok(gpu);
        }
        self.check_support(&instance)?;
        let mut names = self.extensions.clone();
        names.sort();
        names.dedup();
        let names: Vec<_> = names.iter().map(|name| name.as_ptr()).collect();
        let priorities = vec![1.0; self.queue_count];
        let queues = [vk::DeviceQueueCreateInfo::default().queue_priorities(&priorities)];
        let mut chain = Chain::new(&self.features);
        for feature in &self.features {
            chain.members(feature).for_each(|member| *member = vk::TRUE);
        }
        // Set as pointers, which leaves the lifetime to what `adjust` adds.
        let mut info = vk::DeviceCreateInfo {
            queue_create_info_count: 1,
            p_queue_create_infos: queues.as_ptr().cast(),
            enabled_extension_count: names.len() as u32,
            pp_enabled_extension_names: names.as_ptr(),
            ..Default::default()
        };
        if !self.features.is_empty() {
            info.p_next = (&raw const *chain.head()).cast();
        }

        let physical = instance.physical_device;
        let device =
            raw!(instance.create_device(physical, &adjust(info), self.allocator.as_ref())).unwrap();
        Ok(Gpu {
            queue: Mutex::new(raw!(device.get_device_queue(0, 0))),
            limits: raw!(instance.get_physical_device_properties(physical)).limits,
            memory: raw!(instance.get_physical_device_memory_properties(physical)),
            debug_utils: ash::ext::debug_utils::Device::new(&instance, &device),
            features: self.features.clone(),
            objects: Objects::default(),
            keeps_commands: self.layers == Layers::GpuAssisted,
            allocator: self.allocator,
            device,
            instance,
        })
    }

    fn check_support(&self, instance: &Instance) -> Result<(), String> {
        let physical = instance.physical_device;
        if raw!(instance.get_physical_device_properties(physical)).api_version < self.api_version {
            return Err(format!("Vulkan 1.{}", vk::api_version_minor(self.api_version)));
        }
        let families = raw!(instance.get_physical_device_queue_family_properties(physical));
        if (families[0].queue_count as usize) < self.queue_count {
            return Err(format!("{} queues", self.queue_count));
        }
        let offered = raw!(instance.enumerate_device_extension_properties(physical)).unwrap();
        require_extensions(&self.extensions, &offered)?;
        if !self.features.is_empty() {
            let mut chain = Chain::new(&self.features);
            raw!(instance.get_physical_device_features2(physical, chain.head()));
            for feature in &self.features {
                if chain.members(feature).any(|member| *member == vk::FALSE) {
                    return Err(feature.name.into());
                }
            }
        }
        Ok(())
    }
}

fn require_extensions(names: &[&CStr], offered: &[vk::ExtensionProperties]) -> Result<(), String> {
    let lacking = |name: &&&CStr| offered.iter().all(|e| e.extension_name_as_c_str() != Ok(name));
    names.iter().find(lacking).map_or(Ok(()), |name| Err(name.to_string_lossy().into()))
}

/// Says that the running test needs something that the driver lacks. In CI that is a failure.
#[track_caller]
pub fn skip(lack: &str) {
    let test = thread::current().name().unwrap_or("a test").to_owned();
    assert!(!in_ci(), "{test} cannot run: the driver lacks {lack}");
    // Not `eprintln!`, which the test runner hides for a test that does not fail.
    io::stderr()
        .write_all(format!("SKIPPED {test}: the driver lacks {lack}\n").as_bytes())
        .unwrap();
}

/// A device, and the owner of all that is made through it.
pub struct Gpu {
    device: ash::Device,
    pub instance: Arc<Instance>,
    /// The first queue of the first family.
    pub queue: Mutex<vk::Queue>,
    pub limits: vk::PhysicalDeviceLimits,
    pub(crate) memory: vk::PhysicalDeviceMemoryProperties,
    pub(crate) debug_utils: ash::ext::debug_utils::Device,
    pub(crate) features: Vec<Feature>,
    pub(crate) objects: Objects,
    /// GPU-assisted validation 1.4.341 can crash in a submit that soon follows the freeing of a
    /// finished command buffer.
    pub(crate) keeps_commands: bool,
    allocator: Option<vk::AllocationCallbacks<'static>>,
}

impl Gpu {
    /// Takes the messages so far, which must be exactly `expected`, and returns them in its order.
    #[track_caller]
    pub fn expect(&self, expected: &[Expected]) -> Vec<Message> {
        self.instance.expect(expected)
    }

    /// Takes the messages so far, whatever they are.
    pub fn messages(&self) -> Vec<Message> {
        self.instance.inbox.take()
    }

    /// Takes the calls so far that brought a printed line.
    pub fn printed(&self) -> Vec<Message> {
        self.instance.inbox.take_printed()
    }

    /// Takes the text of the lines printed so far.
    pub fn lines(&self) -> Vec<String> {
        self.printed().into_iter().map(|message| message.text).collect()
    }

    /// Loads an extension's commands: `gpu.load(ext::mesh_shader::Device::new)`.
    pub fn load<T>(&self, new: fn(&ash::Instance, &ash::Device) -> T) -> T {
        new(&self.instance, self)
    }

    /// Loads a command that ash lacks. `F` is its type of function pointer.
    pub fn command<F: Copy>(&self, name: &CStr) -> F {
        let function =
            raw!(self.instance.get_device_proc_addr(self.handle(), name.as_ptr())).unwrap();
        assert_eq!(size_of::<F>(), size_of_val(&function));
        raw!(std::mem::transmute_copy(&function))
    }

    /// Whether the driver is the lavapipe of Debian 12, which has faults of its own.
    pub fn is_lavapipe_22(&self) -> bool {
        let driver = self.properties::<vk::PhysicalDeviceDriverProperties>();
        let info = driver.driver_info_as_c_str().unwrap_or_default().to_bytes();
        driver.driver_id == vk::DriverId::MESA_LLVMPIPE && info.starts_with(b"Mesa 22.")
    }

    pub fn is_swiftshader(&self) -> bool {
        let driver = self.properties::<vk::PhysicalDeviceDriverProperties>();
        driver.driver_id == vk::DriverId::GOOGLE_SWIFTSHADER
    }

    /// Reads one of the structures that extend `VkPhysicalDeviceProperties2`.
    pub fn properties<T: vk::ExtendsPhysicalDeviceProperties2 + Default>(&self) -> T {
        let mut properties = T::default();
        let mut all = vk::PhysicalDeviceProperties2::default().push_next(&mut properties);
        raw!(
            self.instance.get_physical_device_properties2(self.instance.physical_device, &mut all)
        );
        properties
    }

    /// Gives an object a debug name.
    pub fn name(&self, handle: impl vk::Handle, name: &str) {
        let name = CString::new(name).unwrap();
        let info = vk::DebugUtilsObjectNameInfoEXT::default().object_handle(handle);
        raw!(self.debug_utils.set_debug_utils_object_name(&info.object_name(&name))).unwrap();
    }
}

impl Deref for Gpu {
    type Target = ash::Device;

    fn deref(&self) -> &ash::Device {
        &self.device
    }
}

impl Drop for Gpu {
    fn drop(&mut self) {
        // A failed test may have left work that never ends.
        if !thread::panicking() {
            raw!(self.device_wait_idle()).unwrap();
            self.destroy_all();
            translation::end(self);
            raw!(self.destroy_device(self.allocator.as_ref()));
        }
    }
}
