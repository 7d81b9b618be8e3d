//! One Vulkan instance: its settings, its callbacks, and its way to the next layer.

use std::sync::Arc;

use ash::vk;
use vksan_manifest::Settings;
use vksan_report::{Finding, Recorded, Reporter};

use crate::context::messenger::{CallbackData, Messengers};
use crate::ffi::hook::Level;
use crate::ffi::{Hooks, InstanceLevel, Next};

pub struct Instance {
    pub next: Next,
    pub hooks: Hooks<InstanceLevel>,
    /// For the layer's own calls.
    pub vk: ash::Instance,
    /// The version that the application asked for.
    pub api_version: u32,
    /// Whether extensions that need `VK_KHR_get_physical_device_properties2` have it by that name.
    pub has_properties2: bool,
    pub settings: Settings,
    pub reporter: Reporter,
    pub messengers: Messengers,
}

impl Level for InstanceLevel {
    type State<'a> = &'a Arc<Instance>;

    fn reborrow<'a>(instance: &'a mut &Arc<Instance>) -> &'a Arc<Instance> {
        instance
    }

    fn next<'a>(instance: &'a &Arc<Instance>) -> (&'a Next, vk::CommandBuffer) {
        (&instance.next, vk::CommandBuffer::null())
    }

    fn fail(instance: &&Arc<Instance>, failure: Finding) {
        instance.report(&failure);
    }
}

impl Instance {
    /// The properties of an extension that `device` has.
    pub fn properties<T: vk::TaggedStructure + Default>(&self, device: vk::PhysicalDevice) -> T {
        let mut own = T::default();
        let mut all =
            vk::PhysicalDeviceProperties2 { p_next: (&raw mut own).cast(), ..Default::default() };
        // SAFETY: a device with the extension has the query, and `own` is tagged.
        unsafe { self.next.get_physical_device_properties2(device, &mut all) };
        own
    }

    /// The same for its features.
    pub fn features<T: vk::TaggedStructure + Default>(&self, device: vk::PhysicalDevice) -> T {
        let mut own = T::default();
        let mut all =
            vk::PhysicalDeviceFeatures2 { p_next: (&raw mut own).cast(), ..Default::default() };
        // SAFETY: as in `properties`.
        unsafe { self.next.get_physical_device_features2(device, &mut all) };
        own
    }

    /// How many descriptor sets the application is told that it has: never fewer than the device's `version` promises.
    pub fn advertised_sets(&self, limit: u32, version: u32) -> u32 {
        let promised = if version >= vk::make_api_version(0, 1, 4, 0) { 7 } else { 4 };
        self.settings.reserved_set(limit).max(promised).min(limit)
    }

    pub fn report(&self, finding: &Finding) {
        if let Some(recorded) = self.reporter.record(finding) {
            self.announce(finding, recorded);
        }
    }

    /// Calls the application's callbacks, which is allowed only during one of its Vulkan calls.
    pub fn announce(&self, finding: &Finding, recorded: Recorded) {
        self.reporter.announce(finding, recorded, &mut |finding, text| {
            self.messengers.deliver(&CallbackData::new(finding), text)
        });
    }
}

/// Writes the layer's log to standard error. It holds only what the settings ask for.
pub struct StderrLog;

impl log::Log for StderrLog {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.level() <= log::Level::Info
    }

    fn log(&self, record: &log::Record<'_>) {
        use std::io::Write;
        // The application must run on, even with its standard error closed.
        let _ = writeln!(
            std::io::stderr(),
            "vksan: {}",
            vksan_report::printable(&record.args().to_string())
        );
    }

    fn flush(&self) {}
}
