//! The machine's devices, and the choice of one. Another process asks the drivers, which may crash.

use std::ffi::{CStr, FromBytesUntilNulError};
use std::{env, fmt};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use vksan_runner::process;
use vksan_tests::{ash, vk};

use crate::environment::Environment;

/// Marks the lines of [`describe_all`] among what drivers print.
const MARK: &str = "device: ";

/// From the least wanted to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Class {
    Software,
    Other,
    Integrated,
    Discrete,
}

#[derive(Serialize, Deserialize)]
pub struct Device {
    name: String,
    driver: String,
    class: Class,
    api_version: u32,
    /// What explains a difference between devices: memory, queues, limits and extensions.
    pub details: String,
}

impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let class = match self.class {
            Class::Software => "software, NOT a GPU",
            Class::Other => "a virtual or other GPU",
            Class::Integrated => "an integrated GPU",
            Class::Discrete => "a discrete GPU",
        };
        let [major, minor, patch] =
            [vk::api_version_major, vk::api_version_minor, vk::api_version_patch]
                .map(|part| part(self.api_version));
        write!(f, "{}: {class}; driver {}; Vulkan {major}.{minor}.{patch}", self.name, self.driver)
    }
}

/// Prints each device, in the loader's order.
pub fn describe_all() -> Result<()> {
    let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_3);
    let info = vk::InstanceCreateInfo::default().application_info(&application);
    // SAFETY: the loader outlives the instance, and each handle is used only while it lives.
    unsafe {
        let loader = ash::Entry::load().context("the Vulkan loader does not load")?;
        let instance = loader.create_instance(&info, None)?;
        for device in instance.enumerate_physical_devices()? {
            println!("\n{MARK}{}", serde_json::json!(describe(&instance, device)?));
        }
        instance.destroy_instance(None);
    }
    Ok(())
}

/// # Safety
/// `device` must be one of `instance`.
unsafe fn describe(instance: &ash::Instance, device: vk::PhysicalDevice) -> Result<Device> {
    let mut driver = vk::PhysicalDeviceDriverProperties::default();
    // SAFETY: the caller vouches for the handle, and Vulkan 1.2 has the chained structure.
    let (properties, memory, queues, extensions) = unsafe {
        let properties = instance.get_physical_device_properties(device);
        if properties.api_version >= vk::API_VERSION_1_2 {
            let mut all = vk::PhysicalDeviceProperties2::default().push_next(&mut driver);
            instance.get_physical_device_properties2(device, &mut all);
        }
        (
            properties,
            instance.get_physical_device_memory_properties(device),
            instance.get_physical_device_queue_family_properties(device),
            instance.enumerate_device_extension_properties(device)?,
        )
    };
    let extensions = Vec::from_iter(extensions.iter().map(|e| text(e.extension_name_as_c_str())));
    let vk::PhysicalDeviceProperties { vendor_id, device_id, limits, .. } = properties;
    Ok(Device {
        name: text(properties.device_name_as_c_str()),
        driver: [driver.driver_name_as_c_str(), driver.driver_info_as_c_str()].map(text).join(" "),
        class: match properties.device_type {
            vk::PhysicalDeviceType::CPU => Class::Software,
            vk::PhysicalDeviceType::INTEGRATED_GPU => Class::Integrated,
            vk::PhysicalDeviceType::DISCRETE_GPU => Class::Discrete,
            _ => Class::Other,
        },
        api_version: properties.api_version,
        details: format!(
            "id {vendor_id:04x}:{device_id:04x}\n\n{memory:?}\n\n{queues:?}\n\n{limits:?}\n\n{}",
            extensions.join(" ")
        ),
    })
}

fn text(name: Result<&CStr, FromBytesUntilNulError>) -> String {
    name.unwrap_or_default().to_string_lossy().into()
}

fn ask_drivers(environment: &Environment) -> Result<Vec<Device>> {
    let mut command = environment.command(env::current_exe()?);
    command.arg("--describe").env("VK_LOADER_DEBUG", "error,warn");
    let output = process::ask(&mut command)?;
    let lines = output.lines().filter_map(|line| line.strip_prefix(MARK));
    let devices: Vec<_> = lines.map(serde_json::from_str).collect::<Result<_, _>>()?;
    ensure!(!devices.is_empty(), "{output}");
    Ok(devices)
}

/// In the loader's order. Leaves `environment` so that it finds these.
pub fn find_all(environment: &mut Environment) -> Result<Vec<Device>> {
    let best = |devices: &Vec<Device>| devices.iter().map(|device| device.class).max();
    let found = ask_drivers(environment);
    let best_found = found.as_ref().ok().and_then(best);
    if best_found <= Some(Class::Software) {
        let better = environment.try_out(|environment| {
            environment.help_drivers().ok()?;
            ask_drivers(environment).ok().filter(|devices| best(devices) > best_found)
        });
        if let Some(devices) = better {
            return Ok(devices);
        }
    }
    found.context("found no Vulkan device; VK_DRIVER_FILES can name a driver's manifest")
}

/// A numbered line for each.
pub fn list(devices: &[Device]) -> String {
    devices.iter().enumerate().map(|(place, device)| format!("{place}. {device}\n")).collect()
}

/// The place of the best device among those that are `wanted`, by number or by a part of a name.
pub fn choose(devices: &[Device], wanted: Option<&str>) -> Result<usize> {
    let wanted = wanted.unwrap_or_default().to_lowercase();
    // A larger number is a part of a name, as 4090 is.
    let number = wanted.parse().ok().filter(|&number: &usize| number < devices.len().max(100));
    let is_wanted = |&(place, device): &(usize, &Device)| match number {
        Some(number) => number == place,
        None => [&device.name, &device.driver].iter().any(|n| n.to_lowercase().contains(&wanted)),
    };
    let rank = |&(_, device): &(_, &Device)| {
        (device.class != Class::Software, device.api_version >= vk::API_VERSION_1_3, device.class)
    };
    // Reversed, so that the first of equals wins.
    let best = devices.iter().enumerate().rev().filter(is_wanted).max_by_key(rank);
    let (place, _) = best.with_context(|| format!("no device is {wanted}:\n{}", list(devices)))?;
    Ok(place)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn devices() -> [Device; 5] {
        [
            ("llvmpipe", "llvmpipe", Class::Software, 4),
            ("GTX 680", "NVIDIA", Class::Discrete, 2),
            ("Iris Xe", "Intel open-source Mesa driver", Class::Integrated, 4),
            ("RTX 4090", "NVIDIA", Class::Discrete, 4),
            ("RTX 4090", "NVK", Class::Discrete, 4),
        ]
        .map(|(name, driver, class, minor)| Device {
            name: name.into(),
            driver: driver.into(),
            class,
            api_version: vk::make_api_version(0, 1, minor, 0),
            details: String::new(),
        })
    }

    #[test]
    fn the_default_is_the_best_gpu_that_can_run_the_tests() {
        let chosen = [1, 2, 3, 4, 5].map(|count| choose(&devices()[..count], None).unwrap());
        assert_eq!(chosen, [0, 1, 2, 3, 3]);
    }

    #[test]
    fn a_number_or_a_part_of_a_name_chooses_another() {
        let chosen = ["0", "4", "iris", "nvk", "680", "5", "radv"]
            .map(|wanted| choose(&devices(), Some(wanted)).ok());
        assert_eq!(chosen, [Some(0), Some(4), Some(2), Some(4), Some(1), None, None]);
    }
}
