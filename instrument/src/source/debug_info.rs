//! The files, scopes and inlined calls that a module's debug information declares.
//!
//! The three sets of debug information agree on the numbers and the order of
//! operands of all that is read here.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use spirv::Op;

use super::text::{FileNumber, Files};
use crate::module::{
    DEBUG_LINE, DEBUG_NO_LINE, DEBUG_NO_SCOPE, DEBUG_SCOPE, ExtendedSet, Globals, Id, Instruction,
    Module,
};

const COMPILATION_UNIT: u32 = 1;
const FUNCTION: u32 = 20;
const LEXICAL_BLOCK: u32 = 21;
const LEXICAL_BLOCK_DISCRIMINATOR: u32 = 22;
const INLINED_AT: u32 = 25;
const SOURCE: u32 = 35;
const SOURCE_CONTINUED: u32 = 102;

/// A call that the compiler replaced with the body of its callee.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InlinedCall {
    /// The file that holds the call.
    pub file: String,
    /// The line of the call.
    pub line: u32,
    /// The function that makes the call.
    pub function: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Position {
    pub file: FileNumber,
    pub line: u32,
    pub column: u32,
}

/// The operands of a `DebugScope`.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Scope {
    lexical: Id,
    inlined_at: Id,
}

/// An instruction that says where those after it come from, or that nothing is known of them.
pub(super) enum Marker {
    OpLine(Option<Position>),
    DebugLine(Option<Position>),
    Scope(Option<Scope>),
}

#[derive(Clone, Default)]
struct LexicalScope {
    file: Option<FileNumber>,
    function: Option<Arc<str>>,
}

#[derive(Default)]
pub(super) struct DebugInfo {
    pub files: Files,
    /// The file that an `OpString` or a `DebugSource` stands for.
    file_of: FxHashMap<Id, FileNumber>,
    scopes: FxHashMap<Id, LexicalScope>,
    /// The line of each `DebugInlinedAt` and the scope of that line. Each names
    /// only an earlier one, so the chains end.
    calls: FxHashMap<Id, (u32, Scope)>,
}

/// One instruction of a set of debug information.
struct Record<'m> {
    globals: &'m Globals,
    instruction: &'m Instruction,
    set: ExtendedSet,
}

impl<'m> Record<'m> {
    fn of(globals: &'m Globals, instruction: &'m Instruction) -> Option<Self> {
        let set = globals.extended_set(instruction).filter(|set| set.is_debug_info())?;
        Some(Self { globals, instruction, set })
    }

    fn kind(&self) -> u32 {
        self.instruction.word(1)
    }

    fn id(&self, index: usize) -> Id {
        self.instruction.id_at(2 + index)
    }

    fn number(&self, index: usize) -> u32 {
        match self.set {
            ExtendedSet::ShaderDebugInfo => {
                self.globals.get(self.id(index)).map_or(0, |constant| constant.word(0))
            }
            _ => self.id(index).0,
        }
    }
}

/// Reads each `OpString` once, however many instructions name it.
struct Strings<'m> {
    globals: &'m Globals,
    names: FxHashMap<Id, Arc<str>>,
}

impl<'m> Strings<'m> {
    fn instruction(&self, id: Id) -> Option<&'m Instruction> {
        self.globals.get_as(id, Op::String)
    }

    fn name(&mut self, id: Id) -> Option<Arc<str>> {
        let string = self.instruction(id)?;
        Some(self.names.entry(id).or_insert_with(|| string.string_at(0).into()).clone())
    }
}

/// The text of a file: instructions, and the operand of each at which a part starts.
type Parts<'m> = Vec<(&'m Instruction, usize)>;

impl DebugInfo {
    pub fn new(module: &Module) -> Self {
        let globals = &module.globals;
        let mut info = Self::default();
        let mut strings = Strings { globals, names: FxHashMap::default() };
        let mut texts: Vec<(Option<FileNumber>, Parts<'_>)> = Vec::new();
        let mut string_words = 0;
        for instruction in module.instructions() {
            let mut part = None;
            match (instruction.op, Record::of(globals, instruction)) {
                (Op::String, _) => string_words += instruction.word_count(),
                (Op::Source, _) => {
                    let file = info.file(&mut strings, instruction.id_at(2));
                    info.files.propose_main(file);
                    texts.push((file, vec![(instruction, 3)]));
                }
                (Op::SourceContinued, _) => part = Some((instruction, 0)),
                (Op::Line, _) => {
                    info.file(&mut strings, instruction.id_at(0));
                }
                (_, Some(record)) if record.kind() == SOURCE => {
                    let file = info.file(&mut strings, record.id(0));
                    info.file_of.extend(file.map(|file| (instruction.id, file)));
                    texts.push((file, Vec::new()));
                    part = strings.instruction(record.id(1)).map(|text| (text, 0));
                }
                (_, Some(record)) if record.kind() == SOURCE_CONTINUED => {
                    part = strings.instruction(record.id(0)).map(|text| (text, 0));
                }
                (_, Some(record)) => info.declare(&mut strings, &record),
                _ => {}
            }
            texts.last_mut().into_iter().for_each(|(_, parts)| parts.extend(part));
        }

        // Files that are alike share a string, but without a limit a small module could be any
        // amount of text.
        let mut shared_words_left = 16 * string_words;
        for (file, parts) in texts {
            let shared = parts.iter().filter(|(part, _)| part.op == Op::String);
            let shared_words = shared.map(|(part, _)| part.word_count()).sum();
            if let (Some(file), Some(left)) = (file, shared_words_left.checked_sub(shared_words)) {
                shared_words_left = left;
                // A compiler may cut a text in the middle of a character.
                let bytes: Vec<u8> = parts.iter().flat_map(|(i, at)| i.bytes_at(*at)).collect();
                info.files.add_text(file, &String::from_utf8_lossy(&bytes));
            }
        }
        info
    }

    fn file(&mut self, strings: &mut Strings<'_>, id: Id) -> Option<FileNumber> {
        if let Some(&file) = self.file_of.get(&id) {
            return Some(file);
        }
        let file = self.files.named(&strings.name(id)?);
        self.file_of.insert(id, file);
        Some(file)
    }

    fn declare(&mut self, strings: &mut Strings<'_>, record: &Record<'_>) {
        let id = record.instruction.id;
        let of_parent = |index| self.scopes.get(&record.id(index))?.function.clone();
        let (source, function) = match record.kind() {
            FUNCTION => (2, strings.name(record.id(0)).filter(|name| !name.is_empty())),
            LEXICAL_BLOCK => (0, of_parent(3)),
            LEXICAL_BLOCK_DISCRIMINATOR => (0, of_parent(2)),
            COMPILATION_UNIT => {
                let source = if record.set == ExtendedSet::DebugInfo { 0 } else { 2 };
                let file = self.file(strings, record.id(source));
                self.files.propose_main(file);
                (source, None)
            }
            INLINED_AT => {
                let outer = Some(record.id(2)).filter(|outer| self.calls.contains_key(outer));
                let scope = Scope { lexical: record.id(1), inlined_at: outer.unwrap_or_default() };
                self.calls.insert(id, (record.number(0), scope));
                return;
            }
            _ => return,
        };
        let file = self.file(strings, record.id(source));
        self.scopes.insert(id, LexicalScope { file, function });
    }

    pub fn marker(&self, globals: &Globals, instruction: &Instruction) -> Option<Marker> {
        // Line 0 is what compilers give to code of their own making.
        let position = |file, line, column| {
            Some(Position { file: *self.file_of.get(&file)?, line, column }).filter(|_| line != 0)
        };
        let word = |index| instruction.word(index);
        Some(match instruction.op {
            Op::Line => Marker::OpLine(position(instruction.id_at(0), word(1), word(2))),
            Op::NoLine => Marker::OpLine(None),
            _ => {
                let record = Record::of(globals, instruction)?;
                let (first, second) = (record.id(0), record.id(1));
                match record.kind() {
                    DEBUG_LINE => {
                        Marker::DebugLine(position(first, record.number(1), record.number(3)))
                    }
                    DEBUG_NO_LINE => Marker::DebugLine(None),
                    DEBUG_SCOPE => {
                        Marker::Scope(Some(Scope { lexical: first, inlined_at: second }))
                    }
                    DEBUG_NO_SCOPE => Marker::Scope(None),
                    _ => return None,
                }
            }
        })
    }

    pub fn function(&self, scope: Scope) -> Option<String> {
        self.scopes.get(&scope.lexical)?.function.as_deref().map(str::to_owned)
    }

    /// The calls through which `scope` was inlined, innermost first.
    pub fn calls(&self, scope: Scope) -> Vec<InlinedCall> {
        let outer = |scope: Scope| self.calls.get(&scope.inlined_at).copied();
        let calls = std::iter::successors(outer(scope), |&(_, scope)| outer(scope));
        calls
            .filter_map(|(line, scope)| {
                let file = self.files.get(self.scopes.get(&scope.lexical)?.file?).name.to_string();
                Some(InlinedCall { file, line, function: self.function(scope) })
            })
            .collect()
    }
}
