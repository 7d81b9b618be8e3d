//! A Vulkan instance for vksan's own use, with errors that say what to install.

use std::ffi::CStr;
use std::ops::Deref;

use anyhow::{Context, Result, anyhow};
use ash::{Entry, vk};

pub const KHRONOS_LAYER: &CStr = c"VK_LAYER_KHRONOS_validation";

const WITHOUT_A_GPU: &str = if cfg!(windows) {
    "without a GPU, Mesa's lavapipe or SwiftShader will do"
} else {
    "without a GPU, lavapipe will do, which is in `mesa-vulkan-drivers` on Debian and Ubuntu"
};

pub fn loader() -> Result<Entry> {
    // SAFETY: the system's Vulkan loader is trusted to be one.
    unsafe { Entry::load() }.context(
        "no Vulkan loader is installed; it comes with the GPU's driver, and is `libvulkan1` on \
         Debian and Ubuntu",
    )
}

/// An instance that is destroyed when dropped. What was made from it must go first.
pub struct Instance {
    instance: ash::Instance,
    /// Keeps the library loaded.
    _loader: Entry,
}

impl Instance {
    pub fn new(layers: &[&CStr], extensions: &[&CStr]) -> Result<Self> {
        let loader = loader()?;
        let [layers, extensions]: [Vec<_>; 2] =
            [layers, extensions].map(|names| names.iter().map(|name| name.as_ptr()).collect());
        let application = vk::ApplicationInfo::default()
            .application_name(c"vksan")
            .api_version(vk::API_VERSION_1_2);
        let info = vk::InstanceCreateInfo::default()
            .application_info(&application)
            .enabled_layer_names(&layers)
            .enabled_extension_names(&extensions);
        // SAFETY: `info` points only at the locals above and the caller's names.
        match unsafe { loader.create_instance(&info, None) } {
            Ok(instance) => Ok(Self { instance, _loader: loader }),
            Err(vk::Result::ERROR_INCOMPATIBLE_DRIVER) => {
                Err(anyhow!("no Vulkan driver is installed; {WITHOUT_A_GPU}"))
            }
            Err(vk::Result::ERROR_LAYER_NOT_PRESENT) => Err(anyhow!(
                "the layer is missing or does not load (VK_LOADER_DEBUG=layer says why)"
            )),
            Err(error) => Err(error).context("cannot create a Vulkan instance"),
        }
    }

    pub fn devices(&self) -> Result<Vec<vk::PhysicalDevice>> {
        // SAFETY: the instance is alive.
        let devices = unsafe { self.enumerate_physical_devices() }.ok();
        devices
            .filter(|devices| !devices.is_empty())
            .with_context(|| format!("no Vulkan driver found a device; {WITHOUT_A_GPU}"))
    }
}

impl Deref for Instance {
    type Target = ash::Instance;

    fn deref(&self) -> &ash::Instance {
        &self.instance
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        // SAFETY: its owners destroy their devices first.
        unsafe { self.instance.destroy_instance(None) }
    }
}
