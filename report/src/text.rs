//! A finding as text, in the manner of a compiler's error.

use std::borrow::Cow;
use std::fmt::{self, Display, Formatter, Write};

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::finding::{Finding, Severity, Shader};
use crate::printable::printable;

/// Generated shaders may be one endless line; this many characters of it are shown.
const MAX_LINE: usize = 160;

/// Most findings have fewer bytes of text.
const USUAL_BYTES: usize = 1000;

impl Severity {
    /// How its name is shown on a terminal.
    pub fn style(self) -> Style {
        let colour = match self {
            Severity::Error => AnsiColor::Red,
            Severity::Warning => AnsiColor::Yellow,
            Severity::Info => AnsiColor::Cyan,
        };
        colour.on_default().bold()
    }
}

impl Finding {
    /// The finding as plain lines, without a final line feed.
    pub fn text(&self) -> String {
        Text { finding: self, styles: Default::default() }.written()
    }

    /// [`Finding::text`] with the escape sequences that colour it on a terminal.
    pub fn coloured_text(&self) -> String {
        let (title, margin) = (Style::new().bold(), AnsiColor::Blue.on_default().bold());
        Text { finding: self, styles: Styles { accent: self.severity.style(), title, margin } }
            .written()
    }

    /// Where the finding is, as exactly as is known: `file:line:column`, a word of a shader, or
    /// a shader. The text is not yet [`printable`].
    pub fn place(&self) -> Option<String> {
        match (&self.source, &self.instruction, &self.shader) {
            (Some(source), ..) => {
                let mut place = String::with_capacity(source.file.len() + 16);
                _ = match source.column {
                    Some(column) => write!(place, "{}:{}:{column}", source.file, source.line),
                    None => write!(place, "{}:{}", source.file, source.line),
                };
                Some(place)
            }
            (None, Some(at), Some(shader)) => Some(format!("{shader}, word {}", at.word_offset)),
            (None, Some(at), None) => Some(format!("word {}", at.word_offset)),
            (None, None, shader) => shader.as_ref().map(Shader::to_string),
        }
    }
}

impl Display for Shader {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.name {
            Some(name) => write!(f, "{} shader \"{name}\"", self.stage),
            None => write!(f, "{} shader {}", self.stage, self.hash),
        }
    }
}

/// The default styles write no escape sequence.
#[derive(Clone, Copy, Default)]
struct Styles {
    accent: Style,
    title: Style,
    margin: Style,
}

struct Text<'a> {
    finding: &'a Finding,
    styles: Styles,
}

impl Text<'_> {
    fn written(&self) -> String {
        let mut text = String::with_capacity(USUAL_BYTES);
        // A string takes anything.
        _ = self.write(&mut text);
        text
    }

    /// Writes the notes, each after a `bullet`.
    fn write_notes(&self, f: &mut String, bullet: &str) {
        let Finding { shader, source, instruction, notes, .. } = self.finding;
        let mut note = |text: &str| f.extend([bullet, &printable(text)]);
        notes.iter().for_each(|own| note(own));
        for call in source.iter().flat_map(|source| &source.inlined_at) {
            let caller = call.function.as_ref().map(|name| format!(" into `{name}`"));
            note(&format!("inlined{} at {}:{}", caller.unwrap_or_default(), call.file, call.line));
        }
        if let Some(shader) = shader {
            let mut text = String::with_capacity(MAX_LINE);
            _ = write!(text, "{shader}");
            if shader.name.is_some() {
                text.extend([" (", &shader.hash, ")"]);
            }
            text.extend([", entry point `", &shader.entry_point, "`"]);
            let function = source.as_ref().and_then(|source| source.function.as_ref());
            if let Some(function) = function.filter(|&name| *name != shader.entry_point) {
                text.extend([", in `", function, "`"]);
            }
            note(&text);
        }
        if source.is_none() && instruction.is_some() {
            note("compile the shader with debug information (-g) to see its source");
        }
    }

    fn write(&self, f: &mut String) -> fmt::Result {
        let finding = self.finding;
        let Styles { accent, title, margin } = self.styles;
        write!(
            f,
            "{accent}{}{accent:#}: {title}{}{title:#} [{}]",
            finding.severity.name(),
            printable(&finding.title),
            printable(&finding.id)
        )?;

        let number = finding.source.as_ref().map(|s| s.line.to_string()).unwrap_or_default();
        let gutter = " ".repeat(number.len().max(2));
        let bar = format_args!("{margin}|{margin:#}");
        if let Some(place) = finding.place() {
            write!(f, "\n{gutter}{margin}-->{margin:#} {}", printable(&place))?;
        }
        let line = finding.source.as_ref().and_then(|s| Some((s.line_text.as_ref()?, s.column)));
        if let Some((text, column)) = line {
            let Excerpt { code, indent, marked } = Excerpt::new(text, column);
            write!(f, "\n{gutter} {bar}\n{margin}{number:>2}{margin:#} {bar} {code}")?;
            write!(f, "\n{gutter} {bar} ")?;
            f.extend(std::iter::repeat_n(' ', indent));
            write!(f, "{accent}{}{accent:#}", "^".repeat(marked))?;
        } else if let Some(instruction) = &finding.instruction {
            let code = Excerpt::new(&instruction.disassembly, None).code;
            write!(f, "\n{gutter} {bar}\n{gutter} {bar} {code}\n{gutter} {bar}")?;
        }

        let mut bullet = String::with_capacity(32);
        write!(bullet, "\n{gutter} {margin}={margin:#} ")?;
        self.write_notes(f, &bullet);
        if !finding.backtrace.is_empty() {
            write!(f, "{bullet}recorded by")?;
        }
        finding
            .backtrace
            .iter()
            .try_for_each(|call| write!(f, "\n{gutter}     {}", printable(call)))
    }
}

/// A line of code as it is shown, and the cells beneath it to mark.
struct Excerpt {
    code: String,
    indent: usize,
    marked: usize,
}

impl Excerpt {
    /// Marks the column, or without one the whole line.
    fn new(line: &str, column: Option<u32>) -> Self {
        let line = line.trim_end();
        let column = column.and_then(|c| line.char_indices().nth((c as usize).checked_sub(1)?));
        let start = column.map_or(line.len() - line.trim_start().len(), |(byte, _)| byte);
        let (before, after) = line.split_at(start);

        let is_long = line.len() > MAX_LINE;
        let skipped = is_long.then(|| before.char_indices().nth_back(MAX_LINE / 2)).flatten();
        let before: Cow<str> = match skipped {
            Some((byte, _)) => format!("...{}", &before[byte..]).into(),
            None => before.into(),
        };
        let room = MAX_LINE.saturating_sub(before.len()).max(40);
        let after: Cow<str> = match (after.len() > room).then(|| after.char_indices().nth(room)) {
            Some(Some((byte, _))) => format!("{}...", &after[..byte]).into(),
            _ => after.into(),
        };
        let mut code = String::with_capacity(before.len() + after.len());
        let [indent, width] = [before, after].map(|part| {
            let part = if part.contains('\t') { part.replace('\t', "    ").into() } else { part };
            let shown = printable(&part);
            code += &shown;
            if shown.is_ascii() { shown.len() } else { shown.width() }
        });
        Self { code, indent, marked: if column.is_some() { 1 } else { width.max(1) } }
    }
}
