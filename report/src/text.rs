//! A finding as text, in the manner of a compiler's error.

use std::fmt::{self, Display, Formatter, Write};

use unicode_width::UnicodeWidthStr;

use crate::colour::{BLUE, BOLD, Colour, accent};
use crate::finding::{Finding, Shader};
use crate::printable::printable;

/// Generated shaders may be one endless line; this many characters of it are shown.
const MAX_LINE: usize = 160;

/// Most findings have fewer bytes of text.
const USUAL_BYTES: usize = 1000;

impl Finding {
    /// The finding as plain lines, without a final line feed.
    pub fn text(&self) -> String {
        Text { finding: self, colour: Colour::Off }.written()
    }

    /// [`Finding::text`] with the escape sequences that colour it on a terminal.
    pub fn coloured_text(&self) -> String {
        Text { finding: self, colour: Colour::On }.written()
    }

    /// Where the finding is, as exactly as is known: `file:line:column`, a word of a shader, or
    /// a shader. The text is not yet [`printable`].
    pub fn place(&self) -> Option<String> {
        match (&self.source, &self.instruction, &self.shader) {
            (Some(source), ..) => {
                let column = source.column.map(|column| format!(":{column}")).unwrap_or_default();
                Some(format!("{}:{}{column}", source.file, source.line))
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

struct Text<'a> {
    finding: &'a Finding,
    colour: Colour,
}

impl Text<'_> {
    fn written(&self) -> String {
        let mut text = String::with_capacity(USUAL_BYTES);
        // A string takes anything.
        _ = self.write(&mut text);
        text
    }

    /// The notes that follow the finding's own.
    fn further_notes(&self) -> Vec<String> {
        let Finding { shader, source, instruction, .. } = self.finding;
        let mut notes = Vec::new();
        if let Some(source) = source {
            let calls = source.inlined_at.iter().map(|call| {
                let caller = call.function.as_ref().map(|name| format!(" into `{name}`"));
                format!("inlined{} at {}:{}", caller.unwrap_or_default(), call.file, call.line)
            });
            notes.extend(calls);
        }
        if let Some(shader) = shader {
            let mut note = String::with_capacity(MAX_LINE);
            _ = write!(note, "{shader}");
            if shader.name.is_some() {
                note.extend([" (", &shader.hash, ")"]);
            }
            note.extend([", entry point `", &shader.entry_point, "`"]);
            let function = source.as_ref().and_then(|source| source.function.as_ref());
            if let Some(function) = function.filter(|&name| *name != shader.entry_point) {
                note.extend([", in `", function, "`"]);
            }
            notes.push(note);
        }
        if source.is_none() && instruction.is_some() {
            notes.push("compile the shader with debug information (-g) to see its source".into());
        }
        notes
    }

    fn write(&self, f: &mut String) -> fmt::Result {
        let finding = self.finding;
        let accent = accent(finding.severity);
        write!(
            f,
            "{}: {} [{}]",
            self.colour.paint(accent, finding.severity.name()),
            self.colour.paint(BOLD, printable(&finding.title)),
            printable(&finding.id)
        )?;

        let number = finding.source.as_ref().map(|s| s.line.to_string()).unwrap_or_default();
        let gutter = " ".repeat(number.len().max(2));
        let bar = self.colour.paint(BLUE, "|");
        if let Some(place) = finding.place() {
            write!(f, "\n{gutter}{} {}", self.colour.paint(BLUE, "-->"), printable(&place))?;
        }
        let line = finding.source.as_ref().and_then(|s| Some((s.line_text.as_ref()?, s.column)));
        if let Some((text, column)) = line {
            let Excerpt { code, indent, marked } = Excerpt::new(text, column);
            let number = self.colour.paint(BLUE, format!("{number:>2}"));
            let marks = self.colour.paint(accent, "^".repeat(marked));
            write!(f, "\n{gutter} {bar}\n{number} {bar} {code}")?;
            write!(f, "\n{gutter} {bar} {:indent$}{marks}", "")?;
        } else if let Some(instruction) = &finding.instruction {
            let code = Excerpt::new(&instruction.disassembly, None).code;
            write!(f, "\n{gutter} {bar}\n{gutter} {bar} {code}\n{gutter} {bar}")?;
        }

        let bullet = format!("\n{gutter} {} ", self.colour.paint(BLUE, "="));
        for note in finding.notes.iter().chain(&self.further_notes()) {
            f.extend([bullet.as_str(), &printable(note)]);
        }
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

        let skipped = before.char_indices().nth_back(MAX_LINE / 2).map(|(byte, _)| byte);
        let before = match skipped.filter(|_| line.len() > MAX_LINE) {
            Some(byte) => format!("...{}", &before[byte..]),
            None => before.into(),
        };
        let after = match after.char_indices().nth(MAX_LINE.saturating_sub(before.len()).max(40)) {
            Some((byte, _)) => format!("{}...", &after[..byte]),
            None => after.into(),
        };
        let [before, after] =
            [before, after].map(|part| printable(&part.replace('\t', "    ")).into_owned());
        let marked = if column.is_some() { 1 } else { after.width().max(1) };
        Self { indent: before.width(), marked, code: before + &after }
    }
}
