//! The file of known findings that are not to be reported: reading, matching and writing it.

use std::collections::{BTreeSet, HashMap};
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use wildmatch::WildMatch;

use crate::finding::Finding;
use crate::printable::{is_control, printable};
use crate::source_path;
use crate::text_file::read_text_file;

const VERSION: u32 = 1;

/// Why a file of suppressions cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("cannot use the suppressions in {}: {cause}", path.display())]
pub struct SuppressionsError {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("line {0}: {1}")]
    Syntax(usize, String),
    #[error("it has version {0}, and this vksan reads up to version {VERSION}")]
    Version(u32),
    #[error("entry {0} has no id, title, shader or file, so it could silence anything")]
    Unbounded(usize),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    version: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    suppress: Vec<Rule>,
}

/// Silences the findings that fit all of its fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rule {
    id: Option<String>,
    title: Option<String>,
    shader: Option<String>,
    file: Option<String>,
    line: Option<u32>,
    code: Option<String>,
    word: Option<u32>,
    reason: Option<String>,
}

/// A field that has no wildcards, by which a long baseline is searched.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Anchor {
    Code(String),
    Line(u32),
    Word(u32),
    None,
}

impl Rule {
    /// The rule for just this finding, in terms that survive edits elsewhere in the source.
    fn for_finding(finding: &Finding, root: &Path) -> Self {
        let mut rule = Self { id: Some(finding.id.clone()), ..Self::default() };
        if let Some(source) = &finding.source {
            rule.file = Some(pattern_for(&source_path::portable(&source.file, root)));
            rule.code = code(finding).filter(|code| !code.is_empty());
            rule.line = rule.code.is_none().then_some(source.line);
        } else {
            rule.shader = finding.shader.as_ref().map(|shader| shader.hash.clone());
            rule.word = finding.instruction.as_ref().map(|at| at.word_offset);
            rule.title = rule.word.is_none().then(|| pattern_for(&finding.title));
        }
        rule
    }

    fn anchor(&self) -> Anchor {
        let code = self.code.as_deref().map(|code| Anchor::Code(single_spaced(code)));
        code.or(self.line.map(Anchor::Line)).or(self.word.map(Anchor::Word)).unwrap_or(Anchor::None)
    }

    /// Judges every field but `code`, which is always the anchor.
    fn fits(&self, finding: &Finding) -> bool {
        let (shader, source) = (finding.shader.as_ref(), finding.source.as_ref());
        let in_file = |pattern: &str| source.is_some_and(|s| fits_path(pattern, &s.file));
        let in_shader = |pattern: &str| {
            let mut names = shader.into_iter().flat_map(|s| s.name.iter().chain([&s.hash]));
            names.any(|name| fits(pattern, name)) || in_file(pattern)
        };
        let word = finding.instruction.as_ref().map(|at| at.word_offset);
        self.line.is_none_or(|line| source.is_some_and(|source| source.line == line))
            && self.word.is_none_or(|wanted| word == Some(wanted))
            && self.id.as_deref().is_none_or(|pattern| finding.ids().any(|id| fits(pattern, &id)))
            && self.title.as_deref().is_none_or(|pattern| fits(pattern, &finding.title))
            && self.shader.as_deref().is_none_or(in_shader)
            && self.file.as_deref().is_none_or(in_file)
    }
}

fn code(finding: &Finding) -> Option<String> {
    finding.source.as_ref()?.line_text.as_deref().map(single_spaced)
}

fn single_spaced(code: &str) -> String {
    printable(&code.split_whitespace().collect::<Vec<_>>().join(" ")).into()
}

/// A pattern that fits `text`, and is safe to show on a terminal.
fn pattern_for(text: &str) -> String {
    text.replace(is_control, "?")
}

fn fits(pattern: &str, text: &str) -> bool {
    if pattern.contains(['*', '?']) {
        WildMatch::new_case_insensitive(pattern).matches(text)
    } else {
        pattern.eq_ignore_ascii_case(text)
    }
}

/// Whether `pattern` fits the path or its last components, with either kind of slash.
fn fits_path(pattern: &str, path: &str) -> bool {
    let (pattern, path) = (pattern.replace('\\', "/"), path.replace('\\', "/"));
    let pattern = pattern.trim_start_matches("./");
    let mut tails = path.match_indices('/').map(|(slash, _)| &path[slash + 1..]);
    fits(pattern, &path) || tails.any(|tail| fits(pattern, tail))
}

/// The findings that the user already knows of.
#[derive(Clone, Debug, Default)]
pub struct Suppressions {
    rules: HashMap<Anchor, Vec<Rule>>,
}

impl Suppressions {
    /// Reads a file in the format of `docs/reports.md`.
    pub fn load(path: &Path) -> Result<Self, SuppressionsError> {
        let read = || Self::parse(&read_text_file(path)?);
        read().map_err(|cause| SuppressionsError { path: path.into(), cause })
    }

    fn parse(text: &str) -> Result<Self, Cause> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let document = toml::from_str::<Document>(text);
        let version = match &document {
            Ok(document) => document.version,
            // A later version may have fields that this one does not know.
            Err(_) => toml::from_str::<Versioned>(text).ok().map(|file| file.version),
        };
        if let Some(version) = version.filter(|&version| version > VERSION) {
            return Err(Cause::Version(version));
        }
        let document = document.map_err(|error| {
            let before = text.bytes().take(error.span().map_or(0, |span| span.start));
            let line = before.filter(|&byte| byte == b'\n').count();
            // It comes with text from a web page, and cannot be seen.
            let has_odd_space = text.lines().nth(line).is_some_and(|own| own.contains('\u{a0}'));
            let hint = if has_odd_space { " (the line has a no-break space)" } else { "" };
            Cause::Syntax(1 + line, format!("{}{hint}", error.message()))
        })?;

        let mut suppressions = Self::default();
        for (index, rule) in document.suppress.into_iter().enumerate() {
            if [&rule.id, &rule.title, &rule.shader, &rule.file].iter().all(|f| f.is_none()) {
                return Err(Cause::Unbounded(index + 1));
            }
            suppressions.rules.entry(rule.anchor()).or_default().push(rule);
        }
        Ok(suppressions)
    }

    /// Whether some entry silences `finding`.
    pub fn silence(&self, finding: &Finding) -> bool {
        if self.rules.is_empty() {
            return false;
        }
        let anchors = [
            code(finding).map(Anchor::Code),
            finding.source.as_ref().map(|source| Anchor::Line(source.line)),
            finding.instruction.as_ref().map(|at| Anchor::Word(at.word_offset)),
            Some(Anchor::None),
        ];
        let mut rules = anchors.iter().flatten().filter_map(|a| self.rules.get(a)).flatten();
        rules.any(|rule| rule.fits(finding))
    }

    /// The text of the file at `path`, which need not exist, with an entry added for each of
    /// `findings` that it does not yet silence; and how many those are. Source files below `root`
    /// are named relative to it, so that the entries serve every checkout.
    pub fn extended_text<'a>(
        path: &Path,
        findings: impl Iterator<Item = &'a Finding>,
        root: &Path,
    ) -> Result<(String, usize), SuppressionsError> {
        let extend = || {
            let mut text = if path.exists() { read_text_file(path)? } else { String::new() };
            if text.trim().is_empty() {
                text = format!("# Findings that vksan does not report.\nversion = {VERSION}\n");
            }
            let known = Self::parse(&text)?;
            let new = findings.filter(|finding| !known.silence(finding));
            let rules: BTreeSet<_> = new.map(|finding| Rule::for_finding(finding, root)).collect();
            let added = rules.len();
            if added != 0 {
                let document = Document { version: None, suppress: rules.into_iter().collect() };
                text += "\n";
                text += &toml::to_string(&document).map_err(io::Error::other)?;
                // A file that lists its entries inline cannot take more at its end.
                Self::parse(&text)?;
            }
            Ok((text, added))
        };
        extend().map_err(|cause| SuppressionsError { path: path.into(), cause })
    }
}
