//! Makes text from the application safe to show on a terminal.

use std::borrow::Cow;
use std::io::{self, BufWriter, Write};

/// `text` on one line, with everything that could drive a terminal, or reorder
/// what it shows, spelt out as in `\u{1b}`.
pub fn printable(text: &str) -> Cow<'_, str> {
    escape(text, is_control, char::escape_default)
}

/// Like [`printable`], for text that may lay itself out with line feeds and tabs.
pub(crate) fn printable_lines(text: &str) -> Cow<'_, str> {
    escape(text, |c| is_control(c) && !matches!(c, '\n' | '\t'), char::escape_default)
}

/// Passes JSON on, safe to show on a terminal and to put inside an HTML `script` element.
pub(crate) struct PrintableJson<W>(W);

impl<W: Write> PrintableJson<W> {
    /// `write` must not split a character between two writes, which `serde_json` never does.
    pub fn write_with(
        out: W,
        write: impl FnOnce(&mut BufWriter<Self>) -> serde_json::Result<()>,
    ) -> io::Result<()> {
        let mut json = BufWriter::with_capacity(1 << 16, Self(out));
        write(&mut json)?;
        json.flush()
    }
}

impl<W: Write> Write for PrintableJson<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let json = str::from_utf8(bytes).map_err(io::Error::other)?;
        // Outside strings, JSON has none of these but the line feed.
        let is_harmful = |c| c == '<' || (is_control(c) && c != '\n');
        self.0
            .write_all(escape(json, is_harmful, |c| format!("\\u{:04x}", c as u32)).as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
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
    if !has_suspect(text.as_bytes()) {
        return text.into();
    }
    let (mut escaped, mut copied) = (String::new(), 0);
    for (at, c) in suspects(text).filter(|&(_, c)| is_harmful(c)) {
        escaped += &text[copied..at];
        escaped += &spell(c).to_string();
        copied = at + c.len_utf8();
    }
    if copied == 0 { text.into() } else { (escaped + &text[copied..]).into() }
}

fn is_suspect(byte: u8) -> bool {
    !(b' '..=b'~').contains(&byte) || byte == b'<'
}

fn has_suspect(bytes: &[u8]) -> bool {
    bytes.iter().fold(false, |any, &byte| any | is_suspect(byte))
}

/// The characters that any form escapes, and some others, with their places. Most text has none,
/// so it is looked at in blocks that the compiler can vectorise.
fn suspects(text: &str) -> impl Iterator<Item = (usize, char)> {
    const BLOCK: usize = 32;
    let blocks = text.as_bytes().chunks(BLOCK).enumerate();
    let blocks = blocks.filter(move |(_, block)| has_suspect(block));
    let bytes = blocks.flat_map(|(number, block)| (number * BLOCK..).zip(block));
    let bytes = bytes.filter(move |&(_, &byte)| is_suspect(byte));
    bytes.filter_map(|(at, _)| Some((at, text.get(at..)?.chars().next()?)))
}
