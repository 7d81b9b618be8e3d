//! One thing that vksan has to say. Every string may hold text from the
//! application, and is stored as it came: each form escapes for itself.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// The id of the warning that says what runs without checks, and why.
pub const UNCHECKED: &str = "VKSAN-unchecked";

/// The id of a shader's printed lines: the Khronos layer's, which applications filter on.
pub const PRINTF: &str = "VVL-DEBUG-PRINTF";

/// The id of a warning about a setting.
pub const SETTINGS: &str = "VKSAN-settings";

/// The id of the error that says that a bug of vksan's has cost findings.
pub const INTERNAL: &str = "VKSAN-internal";

/// The `messageIdNumber` of `id`. It is the Khronos layer's, so users' filters carry over.
pub fn id_number(id: &str) -> i32 {
    xxhash_rust::xxh32::xxh32(id.as_bytes(), 8).cast_signed()
}

/// How much a finding matters.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Info,
    Warning,
    #[default]
    Error,
}

impl Severity {
    /// "info", "warning" or "error".
    pub fn name(self) -> &'static str {
        match self {
            Severity::Info => "info",
            Severity::Warning => "warning",
            Severity::Error => "error",
        }
    }
}

/// A fault at one site in one command, or a warning of the layer's own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub severity: Severity,
    /// A VUID, or `VKSAN-<name>`.
    pub id: String,
    /// What happened, without values: "store past the end of a storage buffer".
    pub title: String,
    pub shader: Option<Shader>,
    pub instruction: Option<Instruction>,
    pub source: Option<Source>,
    /// The values, objects, invocation and command, one line each.
    pub notes: Vec<String>,
    /// How many invocations hit the site.
    pub count: u64,
    pub objects: Vec<Object>,
    /// The debug labels around the command, outermost first.
    pub labels: Vec<String>,
    /// The host's calls that recorded the command, innermost first.
    pub backtrace: Vec<String>,
}

impl Finding {
    /// A warning of the layer's own, about no shader in particular.
    pub fn warning(id: &str, title: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, id: id.into(), title: title.into(), ..Self::default() }
    }

    /// The `messageIdNumber` that callbacks get.
    pub fn id_number(&self) -> i32 {
        id_number(&self.id)
    }
}

/// The shader that a finding is in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shader {
    /// A hash of the application's SPIR-V in 16 hexadecimal digits, equal in every run.
    pub hash: String,
    /// The debug name of the module, shader object or pipeline.
    pub name: Option<String>,
    /// "compute", "fragment", ...
    pub stage: String,
    pub entry_point: String,
}

/// A place in the application's SPIR-V.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Instruction {
    /// Words from the start of the module.
    pub word_offset: u32,
    pub disassembly: String,
}

/// A place in a shader's source.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub file: String,
    /// Counted from 1.
    pub line: u32,
    /// Counted from 1, where the compiler gave one.
    pub column: Option<u32>,
    pub line_text: Option<String>,
    /// The whole file, with line `n` of the text being line `n` of the file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file_text: Option<Arc<str>>,
    pub function: Option<String>,
    /// The calls through which `function` was inlined, innermost first.
    pub inlined_at: Vec<Call>,
}

/// A call that the compiler inlined.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    pub file: String,
    pub line: u32,
    /// The caller.
    pub function: Option<String>,
}

/// A Vulkan object that a finding concerns.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Object {
    /// A `VkObjectType`.
    pub object_type: i32,
    #[serde(with = "hexadecimal")]
    pub handle: u64,
    pub name: Option<String>,
}

/// Handles are stored as text, because many readers of JSON round numbers of 64 bits.
mod hexadecimal {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(handle: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{handle:#x}"))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        let text = String::deserialize(deserializer)?;
        u64::from_str_radix(text.trim_start_matches("0x"), 16).map_err(D::Error::custom)
    }
}
