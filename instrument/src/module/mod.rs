//! A SPIR-V module in the sections of its logical layout.
//!
//! Loading and writing a valid module gives back the same words. Debug lines
//! and scopes are ordinary instructions that keep their place in the stream.

mod definitions;
mod disassemble;
mod error;
mod globals;
pub(crate) mod grammar;
mod instruction;
pub(crate) mod link;
mod load;
mod section;
mod strip;

pub use definitions::Definitions;
pub use error::{
    Cause, LoadError, MAX_DECORATIONS, MAX_ENTRY_POINTS, MAX_ID_BOUND, MAX_TYPE_DEPTH, MAX_WORDS,
    PORTABLE_ID_BOUND,
};
pub(crate) use globals::DEBUG_LINE;
pub use globals::{Decorated, ExtendedSet, Globals, Version};
pub use instruction::{Id, Instruction};
pub(crate) use instruction::{decode_string, encode};
pub use section::Section;
use spirv::Op;

/// A whole module.
#[derive(Clone, Debug)]
pub struct Module {
    /// Everything before the first function.
    pub globals: Globals,
    /// The functions, in order.
    pub functions: Vec<Function>,
    /// Lines and non-semantic instructions after the last function.
    pub trailing: Vec<Instruction>,
}

/// A function, or the declaration of one.
#[derive(Clone, Debug, Default)]
pub struct Function {
    /// The function's own id.
    pub id: Id,
    /// All that comes before the first block: what stands between this
    /// function and the one before, then `OpFunction` and the parameters.
    pub head: Vec<Instruction>,
    /// The blocks. The first is the entry.
    pub blocks: Vec<Block>,
    /// Lines between the last terminator and `OpFunctionEnd`.
    pub tail: Vec<Instruction>,
}

/// A basic block.
#[derive(Clone, Debug, Default)]
pub struct Block {
    /// Lines between the previous terminator and this label.
    pub leading: Vec<Instruction>,
    /// The id of its `OpLabel`.
    pub label: Id,
    /// The instructions, of which the last is the terminator.
    pub body: Vec<Instruction>,
}

impl Function {
    /// The `OpFunctionParameter` instructions.
    pub fn parameters(&self) -> impl Iterator<Item = &Instruction> {
        let start = self.head.iter().rposition(|i| i.op == Op::Function).unwrap_or(0);
        self.head[start..].iter().filter(|instruction| instruction.op == Op::FunctionParameter)
    }

    /// The type that the function returns.
    pub fn return_type(&self) -> Id {
        self.head.iter().find(|i| i.op == Op::Function).map_or(Id::NONE, |i| i.ty)
    }

    /// The instructions of every block.
    pub fn instructions(&self) -> impl Iterator<Item = &Instruction> {
        self.blocks.iter().flat_map(|block| &block.body)
    }

    /// The instructions of every block and those around them, without labels and `OpFunctionEnd`.
    pub fn every_instruction(&self) -> impl Iterator<Item = &Instruction> {
        let blocks = self.blocks.iter().flat_map(|block| block.leading.iter().chain(&block.body));
        self.head.iter().chain(blocks).chain(&self.tail)
    }

    pub(crate) fn write(&self, words: &mut Vec<u32>) {
        write_all(&self.head, words);
        for block in &self.blocks {
            write_all(&block.leading, words);
            encode(Op::Label, Id::NONE, block.label, &[], words);
            write_all(&block.body, words);
        }
        write_all(&self.tail, words);
        encode(Op::FunctionEnd, Id::NONE, Id::NONE, &[], words);
    }
}

impl Block {
    /// The `OpLoopMerge` or `OpSelectionMerge` that makes this block a header.
    pub fn merge(&self) -> Option<&Instruction> {
        let mut before_terminator = self.body.iter().rev().skip(1);
        let last = before_terminator.find(|i| !matches!(i.op, Op::Line | Op::NoLine))?;
        matches!(last.op, Op::LoopMerge | Op::SelectionMerge).then_some(last)
    }
}

impl Module {
    /// Every instruction in order, without labels and `OpFunctionEnd`.
    pub fn instructions(&self) -> impl Iterator<Item = &Instruction> {
        let functions = self.functions.iter().flat_map(Function::every_instruction);
        self.globals.instructions().chain(functions).chain(&self.trailing)
    }

    /// The instruction that stood at `word_offset` when the module was loaded.
    pub fn instruction_at(&self, word_offset: u32) -> Option<&Instruction> {
        self.instructions().find(|i| i.word_offset == word_offset).filter(|_| word_offset != 0)
    }

    /// The module as words.
    pub fn write(&self) -> Vec<u32> {
        let mut functions = Vec::new();
        self.functions.iter().for_each(|function| function.write(&mut functions));
        self.write_around(functions)
    }

    /// The module as words, with `words` in place of its functions.
    pub(crate) fn write_around(&self, mut words: Vec<u32>) -> Vec<u32> {
        let mut globals = Vec::new();
        self.globals.write(&mut globals);
        words.splice(..0, globals);
        write_all(&self.trailing, &mut words);
        words
    }
}

pub(crate) fn write_all(instructions: &[Instruction], words: &mut Vec<u32>) {
    instructions.iter().for_each(|instruction| instruction.write(words));
}
