//! The text of source files, by the line numbers that the compiler used.
//!
//! `#line` renumbers a text and can hand parts of it to other files. Where two
//! lines of code get the same number, neither is shown.

use std::collections::BTreeMap;

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

/// A file in which `#line` skips more lines than this has lines, but no whole text.
const MAX_SKIPPED_LINES: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct FileNumber(usize);

#[derive(Default)]
pub(super) struct Files {
    files: Vec<File>,
    by_name: FxHashMap<Arc<str>, FileNumber>,
    main: Option<FileNumber>,
}

pub(super) struct File {
    pub name: Arc<str>,
    lines: BTreeMap<u32, Line>,
    text: OnceLock<Option<Arc<str>>>,
}

enum Line {
    Code(Box<str>),
    /// A directive, a comment or nothing, which no instruction can come from.
    Filler(Box<str>),
    Ambiguous,
}

impl Files {
    pub fn named(&mut self, name: &str) -> FileNumber {
        *self.by_name.entry(name.into()).or_insert_with_key(|name| {
            let (lines, text) = Default::default();
            self.files.push(File { name: name.clone(), lines, text });
            FileNumber(self.files.len() - 1)
        })
    }

    pub fn get(&self, file: FileNumber) -> &File {
        &self.files[file.0]
    }

    /// The first file that is proposed is the main one.
    pub fn propose_main(&mut self, file: Option<FileNumber>) {
        self.main = self.main.or(file);
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        let others = (0..self.files.len()).map(FileNumber).filter(|&file| Some(file) != self.main);
        self.main.into_iter().chain(others).map(|file| &*self.get(file).name)
    }

    pub fn add_text(&mut self, mut file: FileNumber, text: &str) {
        let (mut number, mut in_comment) = (1u32, false);
        // Before GLSL 3.30, `#line n` numbers its own line, not the next.
        let mut skew = 0;
        for text in as_saved(text).lines() {
            let code = without_comments(text, &mut in_comment);
            let directive = code.trim_start().strip_prefix('#').map(str::trim_start);
            let is_code = directive.is_none() && !code.trim().is_empty();
            let line = if is_code { Line::Code(text.into()) } else { Line::Filler(text.into()) };
            self.files[file.0].set(number, line);
            number = number.saturating_add(1);

            if let Some((version, profile)) = directive.and_then(|d| numbered(d, "version")) {
                skew = u32::from(version < 330 && profile != "es");
            }
            if let Some((next, rest)) = directive.and_then(|d| numbered(d, "line")) {
                number = next.saturating_add(skew);
                if let Some((name, _)) = rest.strip_prefix('"').and_then(|r| r.split_once('"')) {
                    file = self.named(name);
                }
            }
        }
    }
}

impl File {
    pub fn line(&self, number: u32) -> Option<&str> {
        match self.lines.get(&number)? {
            Line::Code(text) | Line::Filler(text) => Some(text),
            Line::Ambiguous => None,
        }
    }

    pub fn text(&self) -> Option<Arc<str>> {
        let join = || {
            let &last = self.lines.keys().next_back()?;
            let lines = (1..=last).flat_map(|number| [self.line(number).unwrap_or(""), "\n"]);
            (last as usize <= self.lines.len() + MAX_SKIPPED_LINES)
                .then(|| lines.collect::<String>().into())
        };
        self.text.get_or_init(join).clone()
    }

    fn set(&mut self, number: u32, line: Line) {
        let line = match (self.lines.get(&number), line) {
            (None | Some(Line::Filler(_)), line) => line,
            (Some(Line::Code(old)), Line::Code(new)) if *old != new => Line::Ambiguous,
            _ => return,
        };
        self.lines.insert(number, line);
    }
}

/// Leaves out a byte-order mark, and the comments that glslang puts first in SPIR-V 1.0.
fn as_saved(text: &str) -> &str {
    let has_preamble = text.starts_with("// OpModuleProcessed ");
    let text = text.split_once("\n#line 1\n").filter(|_| has_preamble).map_or(text, |(_, r)| r);
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

/// The number after `keyword` in a directive, and what follows the number.
fn numbered<'t>(directive: &'t str, keyword: &str) -> Option<(u32, &'t str)> {
    let operands = directive.strip_prefix(keyword)?.trim();
    let digits = operands.find(|c: char| !c.is_ascii_digit()).unwrap_or(operands.len());
    Some((operands[..digits].parse().ok()?, operands[digits..].trim_start()))
}

/// `in_comment` carries a block comment from one line to the next.
fn without_comments(line: &str, in_comment: &mut bool) -> String {
    let (mut code, mut in_string) = (String::new(), false);
    let mut characters = line.chars().peekable();
    while let Some(character) = characters.next() {
        match (character, characters.peek()) {
            ('*', Some('/')) if *in_comment => {
                characters.next();
                *in_comment = false;
            }
            _ if *in_comment => {}
            ('/', Some('/')) if !in_string => break,
            ('/', Some('*')) if !in_string => {
                characters.next();
                *in_comment = true;
            }
            _ => {
                in_string ^= character == '"';
                code.push(character);
            }
        }
    }
    code
}
