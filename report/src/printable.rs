//! Makes text from the application safe to show on a terminal.

use std::borrow::Cow;

/// `text` on one line, with everything that could drive a terminal, or reorder
/// what it shows, spelt out as in `\u{1b}`.
pub fn printable(text: &str) -> Cow<'_, str> {
    escape(text, is_control, char::escape_default)
}

/// Like [`printable`], for text that may lay itself out with line feeds and tabs.
pub(crate) fn printable_lines(text: &str) -> Cow<'_, str> {
    escape(text, |c| is_control(c) && !matches!(c, '\n' | '\t'), char::escape_default)
}

/// The same JSON, safe to show on a terminal and to put inside an HTML `script` element.
pub(crate) fn printable_json(json: &str) -> Cow<'_, str> {
    // Outside strings, JSON has none of these but the line feed.
    escape(json, |c| c == '<' || (is_control(c) && c != '\n'), |c| format!("\\u{:04x}", c as u32))
}

pub(crate) fn is_control(c: char) -> bool {
    // The ranges hold Unicode's line separators, and its overrides and isolates of direction.
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn escape<S: ToString>(
    text: &str,
    is_harmful: impl Fn(char) -> bool,
    spell: impl Fn(char) -> S,
) -> Cow<'_, str> {
    if !text.chars().any(&is_harmful) {
        return text.into();
    }
    let mut escaped = String::with_capacity(text.len() + 8);
    for c in text.chars() {
        if is_harmful(c) {
            escaped += &spell(c).to_string();
        } else {
            escaped.push(c);
        }
    }
    escaped.into()
}
