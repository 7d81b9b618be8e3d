//! The manifest through which the loader finds the layer, and vkconfig its settings.

use std::path::Path;

use serde_json::{Value as Json, json};
use vksan_instrument::{Check, CheckSet};

use crate::LAYER_NAME;
use crate::settings::{Setting, TABLE};
use crate::sources::variable;
use crate::value::{Given, Kind, Value};

/// The instance extensions that the layer provides, with their versions.
pub const INSTANCE_EXTENSIONS: &[(&str, u32)] = &[
    ("VK_EXT_debug_report", 10),
    ("VK_EXT_debug_utils", 2),
    ("VK_EXT_layer_settings", 2),
    ("VK_EXT_validation_features", 6),
];

/// A choice in vkconfig: its label, its description, and where it differs from the defaults.
type Preset = (&'static str, &'static str, &'static [(&'static str, &'static str)]);

const PRESETS: &[Preset] = &[
    ("Standard", "The default checks, with faults contained.", &[]),
    (
        "Thorough",
        "Every check, with host backtraces.",
        &[("checks", "all"), ("backtraces", "true")],
    ),
    ("Debugger", "Stop at each error.", &[("break_on_error", "true"), ("backtraces", "true")]),
    ("Report only", "Report faults and let them happen.", &[("safe_mode", "false")]),
];

/// The manifest for the library at `library_path`: absolute, relative to the manifest, or a bare
/// name for the system to look up.
pub fn json(library_path: &Path) -> String {
    let extension =
        |&(name, version): &(&str, u32)| json!({"name": name, "spec_version": version.to_string()});
    let manifest = json!({
        "file_format_version": "1.2.0",
        "layer": {
            "name": LAYER_NAME,
            "type": "GLOBAL",
            "library_path": library_path.to_string_lossy(),
            "api_version": "1.4.341",
            "implementation_version": "1",
            "description": "vksan, a sanitizer for shaders",
            "introduction": "Checks what shaders do on the GPU, contains their faults, and reports \
                             each with its source line.",
            "platforms": ["WINDOWS", "LINUX"],
            "functions": {
                "vkNegotiateLoaderLayerInterfaceVersion": "vkNegotiateLoaderLayerInterfaceVersion",
            },
            "instance_extensions": INSTANCE_EXTENSIONS.iter().map(extension).collect::<Json>(),
            "features": {
                "presets": PRESETS.iter().map(preset).collect::<Json>(),
                "settings": TABLE.iter().map(setting).collect::<Json>(),
            },
        },
    });
    format!("{manifest:#}\n")
}

fn setting(setting: &Setting) -> Json {
    let mut json = json!({
        "key": setting.key,
        "env": variable(setting.key),
        "label": setting.label,
        "description": setting.description(),
        "default": value(setting, setting.default),
    });
    json["type"] = match setting.kind {
        Kind::Switch => "BOOL",
        Kind::Number => "INT",
        Kind::OptionalNumber | Kind::List => "STRING",
        Kind::Checks | Kind::Severities => "FLAGS",
        Kind::InputFile => "LOAD_FILE",
        Kind::OutputFile => "SAVE_FILE",
        Kind::Folder => "SAVE_FOLDER",
    }
    .into();
    let flag = |key, description| json!({"key": key, "label": key, "description": description});
    match setting.kind {
        Kind::Checks => {
            json["flags"] = Check::ALL.iter().map(|c| flag(c.name(), c.summary())).collect();
        }
        Kind::Severities => {
            json["flags"] = json!([
                flag("error", "What Vulkan forbids"),
                flag("warn", "What is suspect, and what runs unchecked"),
                flag("info", "What shaders print"),
            ]);
        }
        Kind::Number => {
            let (min, max) = setting.range.unwrap_or((0, i32::MAX as u64));
            json["range"] = json!({"min": min, "max": max});
        }
        _ => {}
    }
    json
}

/// Every preset names the same keys, so that choosing one undoes the last.
fn preset(&(label, description, values): &Preset) -> Json {
    let in_a_preset = |key| PRESETS.iter().flat_map(|preset| preset.2).any(|pair| pair.0 == key);
    let settings = TABLE.iter().filter(|setting| in_a_preset(setting.key)).map(|setting| {
        let text = values.iter().find(|pair| pair.0 == setting.key).map(|pair| pair.1);
        json!({"key": setting.key, "value": value(setting, text.unwrap_or(setting.default))})
    });
    json!({"label": label, "description": description, "settings": settings.collect::<Json>()})
}

/// One of our own values, in the type that vkconfig has for its setting.
fn value(setting: &Setting, text: &str) -> Json {
    let given = Given::Line(text);
    let value = match setting.kind {
        Kind::Switch => bool::parse(given).map(Json::from),
        Kind::Number => u64::parse(given).map(Json::from),
        Kind::Checks => CheckSet::parse(given).map(|set| set.iter().map(Check::name).collect()),
        Kind::Severities => Ok(given.words().collect()),
        _ => Ok(text.into()),
    };
    value.expect("a valid default or preset")
}
