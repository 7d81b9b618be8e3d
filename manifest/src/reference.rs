//! The tables in `docs/`, as Markdown. A test keeps the pages equal to them.

use vksan_instrument::Check;

use crate::khronos::{Effect, KEYS};
use crate::settings::TABLE;

/// Every setting with its default.
pub fn settings() -> String {
    let mut table = String::from("| key | default | meaning |\n|---|---|---|\n");
    for setting in TABLE {
        let default = Some(setting.default).filter(|text| !text.is_empty()).map(code);
        let range = setting.range.map(|(least, most)| format!(" From {least} to {most}."));
        let [default, range] = [default, range].map(Option::unwrap_or_default);
        table += &format!("| `{}` | {default} | {}{range} |\n", setting.key, setting.description());
    }
    table
}

/// What vksan makes of each key of the Khronos layer.
pub fn khronos_keys() -> String {
    let mut table = String::from("| key | effect in vksan |\n|---|---|\n");
    let (mut core, mut ignored) = (Vec::new(), Vec::new());
    for (key, effect) in KEYS {
        let named = |checks: &[Check]| {
            Vec::from_iter(checks.iter().map(|check| code(check.name()))).join(", ")
        };
        let mut row = |text: &str| table += &format!("| `{key}` | {text} |\n");
        match effect {
            Effect::Checks(checks) => row(&format!("Turns {} on or off.", named(checks))),
            Effect::Group(checks) => row(&format!("`false` turns off {}.", named(checks))),
            Effect::Other(text, _) => row(text),
            Effect::Core => core.push(code(key)),
            Effect::Ignored => ignored.push(code(key)),
        }
    }
    for (keys, text) in [
        (core, "These stay with the Khronos layer, and `true` gets a warning that says so."),
        (ignored, "Accepted, without effect."),
    ] {
        if !keys.is_empty() {
            table += &format!("| {} | {text} |\n", keys.join(", "));
        }
    }
    table
}

fn code(text: &str) -> String {
    format!("`{text}`")
}
