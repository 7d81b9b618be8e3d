//! What the layers say, and what a test expects them to say.

use std::ffi::{CStr, c_char, c_void};
use std::sync::Mutex;
use std::{fmt, slice};

use ash::vk::{self, DebugUtilsMessageSeverityFlagsEXT as Severity};
use xxhash_rust::xxh32::xxh32;

/// The id of a line that a shader printed.
pub const PRINTF: &str = "VVL-DEBUG-PRINTF";

/// How an application listens to the layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listener {
    DebugUtils,
    DebugReport,
    /// `VK_EXT_debug_utils` is enabled, for names and labels, but has no callback.
    Nobody,
}

/// One call of a debug callback.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub severity: Severity,
    /// Empty from `VK_EXT_debug_report`, which has no place for it.
    pub id: String,
    pub id_number: i32,
    pub text: String,
    pub objects: Vec<Object>,
}

/// An object that a message is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Object {
    pub kind: vk::ObjectType,
    pub handle: u64,
    pub name: String,
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:?} {}\n{}", self.severity, self.id, self.text)
    }
}

/// A pattern for one message.
#[derive(Clone, Debug)]
pub struct Expected {
    severity: Severity,
    id: String,
    /// Of each, one must be there.
    present: Vec<Vec<String>>,
    absent: Vec<String>,
}

/// Expects an error with this id, or with any of several that are joined by `|`.
pub fn error(id: impl Into<String>) -> Expected {
    Expected { severity: Severity::ERROR, id: id.into(), present: vec![], absent: vec![] }
}

/// Expects a warning with this id.
pub fn warning(id: impl Into<String>) -> Expected {
    Expected { severity: Severity::WARNING, ..error(id) }
}

impl Expected {
    /// The text holds `fragment`, and no further digit follows or precedes a digit at its ends.
    pub fn says(mut self, fragment: impl Into<String>) -> Self {
        self.present.push(vec![fragment.into()]);
        self
    }

    /// The text holds one of `fragments`.
    pub fn says_any(mut self, fragments: impl Into<Vec<String>>) -> Self {
        self.present.push(fragments.into());
        self
    }

    /// The text does not hold `fragment`.
    pub fn omits(mut self, fragment: impl Into<String>) -> Self {
        self.absent.push(fragment.into());
        self
    }

    /// What a test gets in place of a finding that the device did not make.
    fn stand_in(&self) -> Message {
        let (severity, id) = (self.severity, self.id.clone());
        Message { severity, id, id_number: 0, text: String::new(), objects: vec![] }
    }

    fn matches(&self, message: &Message) -> bool {
        message.severity == self.severity
            && self.id.split('|').any(|id| id == message.id)
            && self
                .present
                .iter()
                .all(|any| any.iter().any(|fragment| holds(&message.text, fragment)))
            && !self.absent.iter().any(|fragment| holds(&message.text, fragment))
    }
}

/// Like `contains`, but "index 1" is not in "index 10".
fn holds(text: &str, fragment: &str) -> bool {
    let digit = |c: char| c.is_ascii_digit();
    let joins = |left: &str, right: &str| left.ends_with(digit) && right.starts_with(digit);
    text.match_indices(fragment).any(|(start, _)| {
        !joins(&text[..start], fragment) && !joins(fragment, &text[start + fragment.len()..])
    })
}

/// The messages that no test has looked at yet.
#[derive(Default)]
pub(crate) struct Inbox {
    layers: Mutex<Vec<Message>>,
    printed: Mutex<Vec<Message>>,
    loader: Mutex<Vec<String>>,
    /// For where core validation is there although the test did not ask for it.
    pub hears_only_vksan: bool,
}

impl Inbox {
    pub fn take(&self) -> Vec<Message> {
        std::mem::take(&mut self.layers.lock().unwrap())
    }

    pub fn take_printed(&self) -> Vec<Message> {
        std::mem::take(&mut self.printed.lock().unwrap())
    }

    pub fn loader_log(&self) -> Vec<String> {
        self.loader.lock().unwrap().clone()
    }

    /// Takes all messages, which must pair off with `expected` in any order.
    #[track_caller]
    pub fn expect(&self, expected: &[Expected]) -> Vec<Message> {
        let mut surplus = self.take();
        let (mut matched, mut missing) = (vec![], vec![]);
        for pattern in expected {
            match surplus.iter().position(|message| pattern.matches(message)) {
                Some(index) => matched.push(surplus.remove(index)),
                None if crate::lacks_results() => matched.push(pattern.stand_in()),
                None => missing.push(format!("{pattern:?}\n")),
            }
        }
        let shown: Vec<_> = surplus.iter().take(8).map(Message::to_string).collect();
        assert!(
            missing.is_empty() && surplus.is_empty(),
            "{} expected messages are missing:\n{}\n{} were not expected:\n{}",
            missing.len(),
            missing[..missing.len().min(8)].concat(),
            surplus.len(),
            shown.join("\n")
        );
        matched
    }

    pub fn messenger_info(&self, severity: Severity) -> vk::DebugUtilsMessengerCreateInfoEXT<'_> {
        use vk::DebugUtilsMessageTypeFlagsEXT as Type;
        vk::DebugUtilsMessengerCreateInfoEXT::default()
            .message_severity(severity)
            .message_type(Type::GENERAL | Type::VALIDATION)
            .pfn_user_callback(Some(on_debug_utils))
            .user_data((&raw const *self).cast_mut().cast())
    }

    pub fn report_info(&self, hears_info: bool) -> vk::DebugReportCallbackCreateInfoEXT<'_> {
        use vk::DebugReportFlagsEXT as Flags;
        let info = if hears_info { Flags::INFORMATION } else { Flags::empty() };
        vk::DebugReportCallbackCreateInfoEXT::default()
            .flags(Flags::ERROR | Flags::WARNING | info)
            .pfn_callback(Some(on_debug_report))
            .user_data((&raw const *self).cast_mut().cast())
    }

    fn receive(&self, sender: &str, message: Message) {
        if sender == "Loader Message" {
            self.loader.lock().unwrap().push(message.text);
        } else if message.severity != Severity::INFO {
            let is_vksans =
                ["error: ", "warning: "].iter().any(|own| message.text.starts_with(own));
            if is_vksans || !self.hears_only_vksan {
                self.layers.lock().unwrap().push(message);
            }
        } else if message.id_number == xxh32(PRINTF.as_bytes(), 8) as i32 {
            self.printed.lock().unwrap().push(message);
        }
    }
}

/// # Safety
/// `text` is null or a C string.
unsafe fn string(text: *const c_char) -> String {
    if text.is_null() {
        return String::new();
    }
    // SAFETY: the caller's promise.
    unsafe { CStr::from_ptr(text) }.to_string_lossy().into()
}

unsafe extern "system" fn on_debug_utils(
    severity: Severity,
    _: vk::DebugUtilsMessageTypeFlagsEXT,
    data: *const vk::DebugUtilsMessengerCallbackDataEXT<'_>,
    inbox: *mut c_void,
) -> vk::Bool32 {
    // SAFETY: Vulkan passes valid callback data, and the inbox outlives its instance.
    unsafe {
        let data = &*data;
        let objects = match data.object_count {
            0 => &[],
            count => slice::from_raw_parts(data.p_objects, count as usize),
        };
        let objects = objects.iter().map(|object| Object {
            kind: object.object_type,
            handle: object.object_handle,
            name: string(object.p_object_name),
        });
        let id = string(data.p_message_id_name);
        let message = Message {
            severity,
            id: id.clone(),
            id_number: data.message_id_number,
            text: string(data.p_message),
            objects: objects.collect(),
        };
        (*inbox.cast::<Inbox>()).receive(&id, message);
    }
    vk::FALSE
}

unsafe extern "system" fn on_debug_report(
    flags: vk::DebugReportFlagsEXT,
    _: vk::DebugReportObjectTypeEXT,
    _: u64,
    _: usize,
    id_number: i32,
    sender: *const c_char,
    text: *const c_char,
    inbox: *mut c_void,
) -> vk::Bool32 {
    let severity = match flags {
        vk::DebugReportFlagsEXT::ERROR => Severity::ERROR,
        vk::DebugReportFlagsEXT::INFORMATION => Severity::INFO,
        _ => Severity::WARNING,
    };
    // SAFETY: Vulkan passes C strings, and the inbox outlives its instance.
    unsafe {
        let text = string(text);
        let message = Message { severity, id: String::new(), id_number, text, objects: vec![] };
        (*inbox.cast::<Inbox>()).receive(&string(sender), message);
    }
    vk::FALSE
}
