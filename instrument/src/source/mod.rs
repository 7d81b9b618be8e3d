//! Where in its source an instruction comes from.
//!
//! Compilers say so with `OpLine`, or with the lines and scopes of a set of
//! debug information. Both give the same [`Location`].

mod debug_info;
mod text;

use std::sync::Arc;

use rustc_hash::FxHashMap;

pub use self::debug_info::InlinedCall;
use self::debug_info::{DebugInfo, Marker, Position, Scope};
use crate::analysis::EntryPoint;
use crate::module::{Id, Module};

/// A place in a shader's source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// The file, as the compiler named it.
    pub file: String,
    /// The line, counted from 1.
    pub line: u32,
    /// The column, counted from 1, if the compiler gave one.
    pub column: Option<u32>,
    /// The text of the line, if the module holds it.
    pub line_text: Option<String>,
    /// The text of the file, with `#line` applied and `\n` for line ends: line n of it is line n
    /// of the file. Lines that the module does not hold are empty.
    pub file_text: Option<Arc<str>>,
    /// The function that the line is in.
    pub function: Option<String>,
    /// The calls through which that function was inlined, innermost first.
    pub inlined_at: Vec<InlinedCall>,
}

/// What holds for a run of instructions.
#[derive(Clone, Copy, Default, PartialEq)]
struct State {
    op_line: Option<Position>,
    debug_line: Option<Position>,
    scope: Option<Scope>,
    function: Id,
}

/// The source locations of a module's code.
pub struct SourceMap {
    debug_info: DebugInfo,
    /// The word offset at which each state begins, ascending.
    runs: Vec<(u32, State)>,
    function_names: FxHashMap<Id, String>,
}

impl SourceMap {
    /// Reads the debug information of a module, as [`Module::load`] gave it.
    pub fn new(module: &Module) -> Self {
        let debug_info = DebugInfo::new(module);
        let mut runs = Vec::new();
        for function in &module.functions {
            let outside_blocks = State { function: function.id, ..State::default() };
            let (mut state, mut end) = (outside_blocks, 0);
            for instruction in function.every_instruction().filter(|i| i.word_offset != 0) {
                match debug_info.marker(&module.globals, instruction) {
                    Some(Marker::OpLine(position)) => state.op_line = position,
                    Some(Marker::DebugLine(position)) => state.debug_line = position,
                    Some(Marker::Scope(scope)) => state.scope = scope,
                    None => {}
                }
                if runs.last().is_none_or(|(_, last)| *last != state) {
                    runs.push((instruction.word_offset, state));
                }
                end = instruction.word_offset + instruction.word_count() as u32;
                if instruction.is_terminator() {
                    state = outside_blocks;
                }
            }
            runs.extend((end != 0).then_some((end, State::default())));
        }
        Self { debug_info, runs, function_names: function_names(module) }
    }

    /// Where the instruction at `word_offset` comes from, if the module says.
    pub fn locate(&self, word_offset: u32) -> Option<Location> {
        let state = self.state_at(word_offset)?;
        let Position { file, line, column } = state.debug_line.or(state.op_line)?;
        let file = self.debug_info.files.get(file);
        Some(Location {
            file: file.name.to_string(),
            line,
            column: (column != 0).then_some(column),
            line_text: file.line(line).map(str::to_owned),
            file_text: file.text(),
            function: self.function_at(word_offset),
            inlined_at: state.scope.map(|scope| self.debug_info.calls(scope)).unwrap_or_default(),
        })
    }

    /// The name of the function at `word_offset`, which even a module without lines may have.
    pub fn function_at(&self, word_offset: u32) -> Option<String> {
        let state = self.state_at(word_offset)?;
        let of_scope = state.scope.and_then(|scope| self.debug_info.function(scope));
        of_scope.or_else(|| self.function_names.get(&state.function).cloned())
    }

    /// The files that the module names, the main one first where the module says which that is.
    pub fn files(&self) -> Vec<String> {
        self.debug_info.files.names().map(str::to_owned).collect()
    }

    fn state_at(&self, word_offset: u32) -> Option<&State> {
        let after = self.runs.partition_point(|&(start, _)| start <= word_offset);
        Some(&self.runs[after.checked_sub(1)?].1)
    }
}

fn function_names(module: &Module) -> FxHashMap<Id, String> {
    let mut names: FxHashMap<_, _> =
        EntryPoint::all(&module.globals).map(|entry| (entry.function, entry.name)).collect();
    for function in &module.functions {
        if let Some(mut name) = module.globals.name(function.id) {
            // glslang appends the signature, and puts `@` before the entry point of HLSL.
            name.truncate(name.find('(').unwrap_or(name.len()));
            names.insert(function.id, name.trim_start_matches('@').to_owned());
        }
    }
    names
}
