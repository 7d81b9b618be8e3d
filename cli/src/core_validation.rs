//! The Khronos validation layer above vksan: turns it on, and turns its log into findings, so that
//! its errors count like our own.

use std::fs::File;
use std::io::{self, Read};
use std::mem;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use vksan_report::{Finding, Severity};

use crate::vulkan::{Instance, KHRONOS_LAYER};

/// What begins a message, before its id.
const HEADINGS: [(&str, Severity); 4] = [
    ("Validation Error: [ ", Severity::Error),
    ("Validation Warning: [ ", Severity::Warning),
    ("Validation Performance Warning: [ ", Severity::Warning),
    ("Validation Information: [ ", Severity::Info),
];

/// The log of the Khronos layer in all processes.
pub struct CoreValidation {
    path: PathBuf,
    log: File,
    /// Text from the start of a message that may not have arrived whole.
    unread: Vec<u8>,
}

impl CoreValidation {
    pub fn start(folder: &Path) -> Result<Self> {
        // The loader passes over a layer in VK_INSTANCE_LAYERS that it cannot load, without a word.
        Instance::new(&[KHRONOS_LAYER], &[]).context(
            "--core needs the Khronos validation layer, from the Vulkan SDK or the package \
             `vulkan-validationlayers`",
        )?;
        let path = folder.join("core");
        Ok(Self { log: create_log(&path)?, path, unread: Vec::new() })
    }

    pub fn configure(&self, program: &mut Command) {
        program.env("VK_KHRONOS_VALIDATION_LOG_FILENAME", &self.path).envs([
            ("VK_KHRONOS_VALIDATION_DEBUG_ACTION", "VK_DBG_LAYER_ACTION_LOG_MSG"),
            ("VK_KHRONOS_VALIDATION_MESSAGE_FORMAT_JSON", "false"),
            ("VK_KHRONOS_VALIDATION_ENABLE_MESSAGE_LIMIT", "false"),
            // These two would take the descriptor set that vksan uses.
            ("VK_KHRONOS_VALIDATION_GPUAV_ENABLE", "false"),
            ("VK_KHRONOS_VALIDATION_PRINTF_ENABLE", "false"),
        ]);
    }

    /// The messages that have arrived. The newest is held back until a call finds nothing more.
    pub fn findings(&mut self) -> io::Result<Vec<Finding>> {
        let before = self.unread.len();
        match self.log.read_to_end(&mut self.unread) {
            Err(error) if error.kind() != io::ErrorKind::WouldBlock => return Err(error),
            _ => {}
        }
        let growing = self.unread.len() > before;
        let text = mem::take(&mut self.unread);
        let mut messages: Vec<Vec<u8>> = Vec::new();
        for line in text.split_inclusive(|&byte| byte == b'\n') {
            match messages.last_mut() {
                Some(message) if heading(&String::from_utf8_lossy(line)).is_none() => {
                    message.extend(line);
                }
                _ => messages.push(line.into()),
            }
        }
        if growing {
            self.unread = messages.pop().unwrap_or_default();
        }
        Ok(messages.iter().filter_map(|text| parse(&String::from_utf8_lossy(text))).collect())
    }
}

/// A named pipe, because each Vulkan instance would empty a file when it opens it.
#[cfg(unix)]
fn create_log(path: &Path) -> io::Result<File> {
    use std::os::unix::ffi::OsStrExt;
    use std::os::unix::fs::OpenOptionsExt;

    let name = std::ffi::CString::new(path.as_os_str().as_bytes())?;
    // SAFETY: `name` is a C string that outlives the call.
    if unsafe { libc::mkfifo(name.as_ptr(), 0o600) } != 0 {
        return Err(io::Error::last_os_error());
    }
    File::options().read(true).custom_flags(libc::O_NONBLOCK).open(path)
}

#[cfg(windows)]
fn create_log(path: &Path) -> io::Result<File> {
    File::create_new(path)
}

/// The severity of the message that `line` begins, and the line from the id on.
fn heading(line: &str) -> Option<(Severity, &str)> {
    HEADINGS.iter().find_map(|&(start, severity)| Some((severity, line.split_once(start)?.1)))
}

fn parse(message: &str) -> Option<Finding> {
    let (severity, rest) = heading(message)?;
    let (id, rest) = rest.split_once(" ]")?;
    let lines = rest.lines().map(str::trim).filter(|line| !line.is_empty());
    let notes: Vec<_> =
        lines.filter(|line| !line.starts_with("| MessageID")).map(String::from).collect();
    // The title has no values in it, so that repeats are counted together.
    let call = rest.split_whitespace().find(|word| word.starts_with("vk") && word.contains("()"));
    let title = match call.and_then(|call| call.split_once('(')) {
        Some((name, _)) => format!("the Khronos layer objects to a call of {name}"),
        None => "the Khronos layer objects to the use of Vulkan".into(),
    };
    Some(Finding { severity, id: id.into(), title, notes, ..Finding::default() })
}
