//! `vksan doctor`: what this machine's Vulkan has, and what vksan can check on it.

use std::ffi::{CStr, FromBytesUntilNulError};
use std::process::Stdio;

use anyhow::{Result, ensure};
use ash::vk;
use clap::Args;
use vksan_instrument::Check;
use vksan_manifest::{LAYER_NAME, Settings, settings_file};
use vksan_report::summary::plural;
use vksan_report::{ReporterOptions, Severity, is_elevated};

use crate::commands::demo;
use crate::session::Session;
use crate::support::Support;
use crate::terminal::answer;
use crate::vulkan::{self, Instance, KHRONOS_LAYER};

/// List the loader, drivers and layers, and what can be checked on each device
#[derive(Args)]
#[command(after_help = "The exit status is 0 if a test program could be checked.")]
pub struct Arguments {}

impl Arguments {
    pub fn execute(self) -> Result<i32> {
        answer(&format!("vksan {}", env!("CARGO_PKG_VERSION")));
        let (settings, warnings) = Settings::load(&[]);
        let file = settings_file().map(|path| path.display().to_string());
        answer(&format!("settings file: {}", file.as_deref().unwrap_or("none")));
        warnings.iter().for_each(|warning| answer(&format!("  warning: {warning}")));

        describe_loader(&vulkan::loader()?)?;
        let instance = Instance::new(&[], &[])?;
        for device in instance.devices()? {
            describe_device(&instance, device, &settings);
        }
        try_layer()
    }
}

fn version(version: u32) -> String {
    let parts = [vk::api_version_major, vk::api_version_minor, vk::api_version_patch];
    parts.map(|part| part(version).to_string()).join(".")
}

fn text(name: Result<&CStr, FromBytesUntilNulError>) -> String {
    name.unwrap_or_default().to_string_lossy().into()
}

fn describe_loader(loader: &ash::Entry) -> Result<()> {
    // SAFETY: these calls take no arguments.
    let (found, layers) = unsafe {
        (loader.try_enumerate_instance_version()?, loader.enumerate_instance_layer_properties()?)
    };
    answer(&format!("loader: Vulkan {}", version(found.unwrap_or(vk::API_VERSION_1_0))));
    if is_elevated() {
        answer(
            "  this process runs as administrator, so the loader ignores the user's registry, \
             VK_LAYER_PATH, VK_ADD_LAYER_PATH and VK_DRIVER_FILES",
        );
    }
    answer("layers:");
    let mut names = Vec::new();
    for layer in &layers {
        let (name, description) =
            (text(layer.layer_name_as_c_str()), text(layer.description_as_c_str()));
        answer(&format!("  {name} {}: {description}", version(layer.spec_version)));
        names.push(name);
    }
    if !names.iter().any(|name| name == LAYER_NAME) {
        let run = if is_elevated() { "needs it" } else { "brings its own" };
        answer(&format!(
            "  (vksan's is not installed: `vksan run` {run}, `vksan install` adds it)"
        ));
    }
    if !names.iter().any(|name| name.as_bytes() == KHRONOS_LAYER.to_bytes()) {
        answer("  (the Khronos validation layer is not installed, so --core is not available)");
    }
    Ok(())
}

fn describe_device(instance: &Instance, device: vk::PhysicalDevice, settings: &Settings) {
    let mut driver = vk::PhysicalDeviceDriverProperties::default();
    // SAFETY: the device is the instance's, and is asked only what its version can answer.
    let properties = unsafe {
        let properties = instance.get_physical_device_properties(device);
        if properties.api_version >= vk::API_VERSION_1_2 {
            let mut more = vk::PhysicalDeviceProperties2::default().push_next(&mut driver);
            instance.get_physical_device_properties2(device, &mut more);
        }
        properties
    };
    answer(&format!("device: {}", text(properties.device_name_as_c_str())));
    let driver = match text(driver.driver_name_as_c_str()) {
        name if name.is_empty() => format!("version {:#x}", properties.driver_version),
        name => format!("{name}, {}", text(driver.driver_info_as_c_str())),
    };
    answer(&format!("  driver: {driver}; Vulkan {}", version(properties.api_version)));
    let sets = properties.limits.max_bound_descriptor_sets;
    let reserved = settings.reserved_set(sets);
    answer(&format!("  descriptor sets: {sets}, and vksan takes set {reserved}"));

    let support = Support::of(instance, device);
    for &check in Check::ALL {
        answer(&format!("  check {}: {}", check.name(), support.verdict(check)));
    }
}

/// Runs the demo without its bugs, so that a broken layer cannot harm the device.
fn try_layer() -> Result<i32> {
    let mut program = demo::application(1, true)?;
    program.stdout(Stdio::null());
    let (summary, status) = Session::new(ReporterOptions::default(), false)?.run(program)?;
    ensure!(status.success(), "a test program failed under the layer, with {status}");
    ensure!(summary.checked.commands != 0, "the layer checked no command of a test program");
    ensure!(summary.count(Severity::Error) == 0, "the layer found errors in a valid test program");
    let commands = plural(summary.checked.commands, "command");
    answer(&format!("test: the layer loads, and checked {commands} on the first device"));
    Ok(0)
}
