//! The application's `VK_EXT_debug_utils` and `VK_EXT_debug_report` callbacks.

use std::ffi::{CStr, CString, c_void};
use std::sync::atomic::{AtomicBool, Ordering};

use ash::vk::{
    self, DebugReportFlagsEXT as Flags, DebugUtilsMessageSeverityFlagsEXT as Severities,
    DebugUtilsMessageTypeFlagsEXT as Types,
};
use parking_lot::RwLock;
use smallvec::SmallVec;
use vksan_report::{Finding, Severity};

#[derive(Clone, Copy)]
enum Function {
    Utils(Severities, Types, vk::PFN_vkDebugUtilsMessengerCallbackEXT),
    Report(Flags, vk::PFN_vkDebugReportCallbackEXT),
}

#[derive(Clone, Copy)]
pub struct Messenger {
    function: Function,
    /// The application's pointer, which is only handed back to it.
    user_data: usize,
}

impl From<&vk::DebugUtilsMessengerCreateInfoEXT<'_>> for Messenger {
    fn from(info: &vk::DebugUtilsMessengerCreateInfoEXT<'_>) -> Self {
        let function =
            Function::Utils(info.message_severity, info.message_type, info.pfn_user_callback);
        Self { function, user_data: info.p_user_data as usize }
    }
}

impl From<&vk::DebugReportCallbackCreateInfoEXT<'_>> for Messenger {
    fn from(info: &vk::DebugReportCallbackCreateInfoEXT<'_>) -> Self {
        Self {
            function: Function::Report(info.flags, info.pfn_callback),
            user_data: info.p_user_data as usize,
        }
    }
}

impl Function {
    fn hears(self, severity: Severity) -> bool {
        let (utils, report) = flags(severity);
        match self {
            Function::Utils(severities, types, call) => {
                call.is_some() && severities.contains(utils) && types.contains(Types::VALIDATION)
            }
            Function::Report(flags, call) => call.is_some() && flags.contains(report),
        }
    }
}

/// `severity` in each extension's terms.
fn flags(severity: Severity) -> (Severities, Flags) {
    match severity {
        Severity::Info => (Severities::INFO, Flags::INFORMATION),
        Severity::Warning => (Severities::WARNING, Flags::WARNING),
        Severity::Error => (Severities::ERROR, Flags::ERROR),
    }
}

/// The lock is held while a callback runs, so none runs after it was destroyed.
#[derive(Default)]
pub struct Messengers {
    all: RwLock<Vec<((vk::ObjectType, u64), Messenger)>>,
    is_abandoned: AtomicBool,
}

/// A finding's id, objects and labels as C has them, ready for any number of texts.
pub struct CallbackData {
    severity: Severity,
    id: CString,
    id_number: i32,
    objects: Vec<vk::DebugUtilsObjectNameInfoEXT<'static>>,
    labels: Vec<vk::DebugUtilsLabelEXT<'static>>,
    /// What `objects` and `labels` point to.
    _names: Vec<CString>,
}

fn c_string(text: &str) -> CString {
    CString::new(text).unwrap_or_else(|_| c_string(&text.replace('\0', " ")))
}

impl CallbackData {
    pub fn new(finding: &Finding) -> Self {
        let mut names = Vec::new();
        let mut keep = |name: &String| {
            names.push(c_string(name));
            names[names.len() - 1].as_ptr()
        };
        let objects = finding.objects.iter().map(|object| vk::DebugUtilsObjectNameInfoEXT {
            object_type: vk::ObjectType::from_raw(object.object_type),
            object_handle: object.handle,
            p_object_name: object.name.as_ref().map_or(std::ptr::null(), &mut keep),
            ..Default::default()
        });
        let objects = objects.collect();
        // Vulkan lists the newest label first.
        let labels = finding.labels.iter().rev().map(|label| vk::DebugUtilsLabelEXT {
            p_label_name: keep(label),
            ..Default::default()
        });
        let labels = labels.collect();
        Self {
            severity: finding.severity,
            id: c_string(&finding.id),
            id_number: finding.id_number(),
            objects,
            labels,
            _names: names,
        }
    }
}

impl Messengers {
    pub fn add<H: vk::Handle>(&self, handle: H, messenger: Messenger) {
        self.all.write().push(((H::TYPE, handle.as_raw()), messenger));
    }

    pub fn remove<H: vk::Handle>(&self, handle: H) {
        let key = (H::TYPE, handle.as_raw());
        self.all.write().retain(|(other, _)| *other != key);
    }

    /// Calls no callback from now on. One may be running, and may be what calls this.
    pub fn abandon(&self) {
        self.is_abandoned.store(true, Ordering::SeqCst);
    }

    /// Whether any callback listens at `severity`.
    pub fn hear(&self, severity: Severity) -> bool {
        self.all.read_recursive().iter().any(|(_, messenger)| messenger.function.hears(severity))
    }

    /// Calls those that listen at the envelope's severity, and returns whether there were any.
    pub fn deliver(&self, finding: &CallbackData, text: &str) -> bool {
        let messengers = self.all.read_recursive();
        if messengers.is_empty() || self.is_abandoned.load(Ordering::SeqCst) {
            return false;
        }
        let (severity, flag) = flags(finding.severity);
        // Printed lines come by the thousand, so they are not allocated.
        let mut bytes = SmallVec::<[u8; 512]>::from_slice(text.as_bytes());
        bytes.iter_mut().for_each(|byte| *byte = if *byte == 0 { b' ' } else { *byte });
        bytes.push(0);
        // SAFETY: its only zero is its last byte.
        let text = unsafe { CStr::from_bytes_with_nul_unchecked(&bytes) };
        let data = vk::DebugUtilsMessengerCallbackDataEXT::default()
            .message_id_name(&finding.id)
            .message_id_number(finding.id_number)
            .message(text)
            .objects(&finding.objects)
            .cmd_buf_labels(&finding.labels);
        let (object_type, object) = finding
            .objects
            .first()
            .map_or(Default::default(), |o| (report_type(o.object_type), o.object_handle));
        let mut listened = false;
        for (_, Messenger { function, user_data }) in messengers.iter() {
            if !function.hears(finding.severity) {
                continue;
            }
            let user_data = *user_data as *mut c_void;
            // SAFETY: the application gave this callback, and all that it is given outlives the call.
            unsafe {
                match *function {
                    Function::Utils(.., Some(call)) => {
                        call(severity, Types::VALIDATION, &data, user_data)
                    }
                    Function::Report(_, Some(call)) => call(
                        flag,
                        object_type,
                        object,
                        0,
                        finding.id_number,
                        c"vksan".as_ptr(),
                        text.as_ptr(),
                        user_data,
                    ),
                    _ => continue,
                }
            };
            listened = true;
        }
        listened
    }
}

/// The types of Vulkan 1.0 have the same numbers in both extensions.
fn report_type(ty: vk::ObjectType) -> vk::DebugReportObjectTypeEXT {
    let is_shared = ty.as_raw() <= vk::ObjectType::COMMAND_POOL.as_raw();
    vk::DebugReportObjectTypeEXT::from_raw(if is_shared { ty.as_raw() } else { 0 })
}
