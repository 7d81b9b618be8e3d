//! An instance with its layers, their settings, and a callback that collects their messages.

use std::ops::Deref;
use std::{env, ptr, thread};

use ash::ext::{debug_report, debug_utils};
use ash::vk::{self, DebugUtilsMessageSeverityFlagsEXT as Severity};

use crate::layers::{DISGUISE, PROFILE};
use crate::message::Inbox;
use crate::{KHRONOS, Layers, Listener, Profile, Setup, entry, nothing_runs, raw};

/// The variable that chooses a device by its place in the loader's list. The default is the first.
pub const DEVICE: &str = "VKSAN_TESTS_DEVICE";

/// Fails the test when dropped with a message that nobody expected.
pub struct Instance {
    raw: ash::Instance,
    pub physical_device: vk::PhysicalDevice,
    messenger: vk::DebugUtilsMessengerEXT,
    report_callback: vk::DebugReportCallbackEXT,
    /// Boxed, because the callbacks hold its address.
    pub(crate) inbox: Box<Inbox>,
}

impl Instance {
    pub fn new(setup: &Setup) -> Self {
        // Under Wine, core validation is the host's, below the driver that Windows sees.
        let has_host_core = env::var_os("VKSAN_TESTS_CORE_ON_HOST").is_some();
        let mut inbox = Box::<Inbox>::default();
        inbox.hears_only_vksan = has_host_core && !setup.layers.names().contains(&KHRONOS);
        let severity = match setup.layers {
            // It warns of each limit and feature that it adjusts.
            Layers::GpuAssisted => Severity::ERROR,
            _ if setup.hears_info => Severity::ERROR | Severity::WARNING | Severity::INFO,
            _ => Severity::ERROR | Severity::WARNING,
        };

        let is_profiled = Profile::current().is_some() || nothing_runs();
        let lowest = setup.disguised.then_some(&DISGUISE).or(is_profiled.then_some(&PROFILE));
        let layers = setup.layers.names().iter().chain(lowest);
        let layers = layers.filter(|&&name| !(has_host_core && name == KHRONOS));
        let layers: Vec<_> = layers.map(|name| name.as_ptr()).collect();
        let listening = match setup.listener {
            Listener::DebugReport => debug_report::NAME,
            Listener::DebugUtils | Listener::Nobody => debug_utils::NAME,
        };
        let extensions = setup.instance_extensions.iter().chain([&listening]);
        let extensions: Vec<_> = extensions.map(|name| name.as_ptr()).collect();

        let mut settings = setup.layers.settings();
        settings.retain(|usual| !setup.settings.iter().any(|own| own.replaces(usual)));
        settings.extend(setup.settings.clone());
        let mut texts = vec![ptr::null(); settings.len()];
        let settings: Vec<_> =
            settings.iter().zip(&mut texts).map(|(setting, text)| setting.describe(text)).collect();
        let mut settings = vk::LayerSettingsCreateInfoEXT::default().settings(&settings);

        let application = vk::ApplicationInfo::default().api_version(setup.api_version);
        let mut info = vk::InstanceCreateInfo::default()
            .application_info(&application)
            .enabled_layer_names(&layers)
            .enabled_extension_names(&extensions);
        if settings.setting_count > 0 {
            info = info.push_next(&mut settings);
        }
        let mut features = vk::ValidationFeaturesEXT::default()
            .enabled_validation_features(&setup.validation_features);
        if !setup.validation_features.is_empty() {
            info = info.push_next(&mut features);
        }
        // The loader tells at this severity how it stacks the layers.
        let mut during_creation = inbox.messenger_info(severity | Severity::INFO);
        if setup.listener == Listener::DebugUtils {
            info = info.push_next(&mut during_creation);
        }
        let raw = raw!(entry().create_instance(&info, None)).unwrap_or_else(|result| {
            panic!("no instance with {:?}: {result:?}; try `cargo xtask test`", setup.layers)
        });
        let raw = crate::translation::interposed(&raw);

        let (mut messenger, mut report_callback) = Default::default();
        match setup.listener {
            Listener::DebugUtils => {
                let (api, info) =
                    (debug_utils::Instance::new(entry(), &raw), inbox.messenger_info(severity));
                messenger = raw!(api.create_debug_utils_messenger(&info, None)).unwrap();
            }
            #[allow(deprecated)]
            Listener::DebugReport => {
                let (api, info) = (
                    debug_report::Instance::new(entry(), &raw),
                    inbox.report_info(setup.hears_info),
                );
                report_callback = raw!(api.create_debug_report_callback(&info, None)).unwrap();
            }
            Listener::Nobody => {}
        }
        let place = env::var(DEVICE).map_or(0, |place| place.parse().expect(DEVICE));
        let physical_device = raw!(raw.enumerate_physical_devices()).unwrap()[place];
        Self { raw, physical_device, messenger, report_callback, inbox }
    }

    /// What the loader said while it made the instance.
    pub fn loader_log(&self) -> Vec<String> {
        self.inbox.loader_log()
    }

    /// Takes the messages so far, whatever they are.
    pub fn messages(&self) -> Vec<crate::Message> {
        self.inbox.take()
    }

    /// Takes the messages so far, which must be exactly `expected`, and returns them in its order.
    #[track_caller]
    pub fn expect(&self, expected: &[crate::Expected]) -> Vec<crate::Message> {
        self.inbox.expect(expected)
    }
}

impl Deref for Instance {
    type Target = ash::Instance;

    fn deref(&self) -> &ash::Instance {
        &self.raw
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        if thread::panicking() {
            // Devices of a failed test stay alive, and may still send messages.
            Box::leak(std::mem::take(&mut self.inbox));
            return;
        }
        if self.messenger != Default::default() {
            let api = debug_utils::Instance::new(entry(), self);
            raw!(api.destroy_debug_utils_messenger(self.messenger, None));
        }
        #[allow(deprecated)]
        if self.report_callback != Default::default() {
            let api = debug_report::Instance::new(entry(), self);
            raw!(api.destroy_debug_report_callback(self.report_callback, None));
        }
        raw!(self.destroy_instance(None));
        self.expect(&[]);
        assert_eq!(self.inbox.take_printed().first(), None, "a line that nobody expected");
    }
}
