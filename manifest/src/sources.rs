//! Where settings come from: the application, `vk_layer_settings.txt` and the environment.

use std::env;
use std::path::PathBuf;

use vksan_report::{journal, read_text_file};

use crate::value::Given;

const FILE_NAME: &str = "vk_layer_settings.txt";
const PATH_VARIABLE: &str = "VK_LAYER_SETTINGS_PATH";
const FILE_PREFIX: &str = "vksan_sanitizer.";
/// Our own prefix, then the one that Khronos layers derive from a layer's name.
const VARIABLE_PREFIXES: [&str; 2] = ["VKSAN_", "VK_VKSAN_SANITIZER_"];
/// Variables of vksan's own test suite, which are not settings.
const TESTS_PREFIX: &str = "VKSAN_TESTS_";

/// The environment variable for a setting.
pub fn variable(key: &str) -> String {
    format!("{}{}", VARIABLE_PREFIXES[0], key.to_ascii_uppercase())
}

/// The settings file that Khronos layers would read: vkconfig's, else the one that
/// `VK_LAYER_SETTINGS_PATH` names, else the one in the working folder.
pub fn settings_file() -> Option<PathBuf> {
    let named = named_path().map(|path| if path.is_dir() { path.join(FILE_NAME) } else { path });
    vkconfig_files().chain(named).chain([FILE_NAME.into()]).find(|path| path.is_file())
}

fn named_path() -> Option<PathBuf> {
    env::var_os(PATH_VARIABLE).filter(|path| !path.is_empty()).map(PathBuf::from)
}

#[cfg(not(windows))]
fn vkconfig_files() -> impl Iterator<Item = PathBuf> {
    let data = env::var_os("XDG_DATA_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    let data = data.or_else(|| Some(PathBuf::from(env::var_os("HOME")?).join(".local/share")));
    data.map(|data| data.join("vulkan/settings.d").join(FILE_NAME)).into_iter()
}

#[cfg(windows)]
fn vkconfig_files() -> impl Iterator<Item = PathBuf> {
    let keys = [winreg::HKLM].into_iter();
    let keys = keys.chain((!vksan_report::is_elevated()).then_some(winreg::HKCU));
    let keys = keys.filter_map(|hive| hive.open_subkey(r"Software\Khronos\Vulkan\Settings").ok());
    // Each value is named for a file, and is zero when the file is in use.
    let values = keys.flat_map(|key| key.enum_values().flatten().collect::<Vec<_>>());
    values.filter(|(_, value)| *value.bytes == [0; 4]).map(|(path, _)| path.into())
}

/// One value for one key.
pub(crate) struct Assignment<'a> {
    /// In lower case, without a prefix.
    pub key: String,
    pub given: Given<'a>,
    pub origin: Origin<'a>,
}

/// Where an assignment stands, the weakest source first.
#[derive(Clone, Copy)]
pub(crate) enum Origin<'a> {
    Application,
    File { name: &'a str, line: usize },
    Environment { prefix: &'static str },
}

impl Origin<'_> {
    pub fn strength(self) -> u8 {
        match self {
            Origin::Application => 0,
            Origin::File { .. } => 1,
            Origin::Environment { .. } => 2,
        }
    }

    /// `key` as it is written there.
    pub fn spell(self, key: &str) -> String {
        match self {
            Origin::Application => key.into(),
            Origin::File { .. } => format!("{FILE_PREFIX}{key}"),
            Origin::Environment { prefix } => format!("{prefix}{}", key.to_ascii_uppercase()),
        }
    }

    pub fn place(self) -> String {
        match self {
            Origin::Application => "in VK_EXT_layer_settings".into(),
            Origin::File { name, line } => format!("at {name}:{line}"),
            Origin::Environment { .. } => "in the environment".into(),
        }
    }
}

/// The text of every source of settings.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    /// Keys and values from `VK_EXT_layer_settings`.
    pub application: Vec<(String, Vec<String>)>,
    /// The name and the text of the settings file.
    pub file: Option<(String, String)>,
    /// Environment variables and their values.
    pub environment: Vec<(String, String)>,
}

impl Sources {
    /// Reads this process's environment and settings file.
    pub(crate) fn read(api: &[(String, Vec<String>)], warnings: &mut Vec<String>) -> Self {
        if let Some(path) = named_path().filter(|path| !path.exists()) {
            warnings
                .push(format!("{PATH_VARIABLE} names {}, which does not exist", path.display()));
        }
        let file = settings_file().and_then(|path| match read_text_file(&path) {
            Ok(text) => Some((path.display().to_string(), text)),
            Err(error) => {
                warnings.push(format!("cannot read {}: {error}", path.display()));
                None
            }
        });
        let environment = env::vars_os()
            .filter_map(|(name, value)| Some((name.into_string().ok()?, value)))
            .filter(|(name, _)| strip_prefix(name, "VK").is_some())
            .filter(|(name, _)| name != journal::VARIABLE && !name.starts_with(TESTS_PREFIX))
            .map(|(name, value)| (name, value.to_string_lossy().into()))
            .collect();
        Self { application: api.into(), file, environment }
    }

    /// Everything that is addressed to vksan, the weakest source first.
    pub(crate) fn assignments(&self, warnings: &mut Vec<String>) -> Vec<Assignment<'_>> {
        let mut all = Vec::new();
        let mut add = |key: &str, given, origin| {
            all.push(Assignment { key: key.trim().to_ascii_lowercase(), given, origin });
        };
        for (key, items) in &self.application {
            add(key, Given::Items(items), Origin::Application);
        }
        if let Some((name, text)) = &self.file {
            for (index, line) in text.lines().enumerate() {
                let origin = Origin::File { name, line: index + 1 };
                let line = line.split('#').next().unwrap_or_default().trim();
                match strip_prefix(line, FILE_PREFIX).map(|rest| rest.split_once('=')) {
                    Some(Some((key, value))) => add(key, Given::Line(unquote(value)), origin),
                    Some(None) => warnings.push(format!("`{line}` {} has no `=`", origin.place())),
                    None if strip_prefix(line, "vksan").is_some() => warnings.push(format!(
                        "`{line}` {} is ignored: keys begin with `{FILE_PREFIX}`",
                        origin.place()
                    )),
                    // It is for another layer.
                    None => {}
                }
            }
        }
        for prefix in VARIABLE_PREFIXES.into_iter().rev() {
            for (name, value) in self.environment.iter().filter(|(_, value)| !value.is_empty()) {
                if let Some(key) = strip_prefix(name, prefix) {
                    add(key, Given::Line(unquote(value)), Origin::Environment { prefix });
                }
            }
        }
        all
    }
}

fn strip_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

fn unquote(value: &str) -> &str {
    let value = value.trim();
    value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(value)
}
