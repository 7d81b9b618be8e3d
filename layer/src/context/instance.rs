//! One Vulkan instance: its settings, its callbacks, and its way to the next layer.

use ash::vk;
use vksan_manifest::Settings;
use vksan_report::{Finding, Recorded, Reporter};

use crate::context::messenger::{Envelope, Messengers};
use crate::vulkan::functions::{NextInstance, NextQueries};

pub struct Instance {
    pub get_proc_addr: vk::PFN_vkGetInstanceProcAddr,
    pub next: NextInstance,
    pub queries: NextQueries,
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

impl Instance {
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
            self.messengers.deliver(&Envelope::new(finding), text)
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
