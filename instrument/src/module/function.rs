//! Functions and their blocks.

use rustc_hash::FxHashMap;
use spirv::Op;

use super::{Id, Instruction, encode};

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

    /// The place of each block among [`Self::blocks`], by its label.
    pub(crate) fn positions(&self) -> FxHashMap<Id, usize> {
        self.blocks.iter().map(|block| block.label).zip(0..).collect()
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
    /// The merge block of the loop that this block is the header of.
    pub fn loop_merge(&self) -> Option<Id> {
        self.merge().filter(|merge| merge.op == Op::LoopMerge).map(|merge| merge.id_at(0))
    }

    /// The `OpLoopMerge` or `OpSelectionMerge` that makes this block a header.
    pub fn merge(&self) -> Option<&Instruction> {
        let mut before_terminator = self.body.iter().rev().skip(1);
        let last = before_terminator.find(|i| !matches!(i.op, Op::Line | Op::NoLine))?;
        matches!(last.op, Op::LoopMerge | Op::SelectionMerge).then_some(last)
    }
}

pub(crate) fn write_all(instructions: &[Instruction], words: &mut Vec<u32>) {
    instructions.iter().for_each(|instruction| instruction.write(words));
}

pub(crate) fn functions_by_id<'f>(functions: &[&'f Function]) -> FxHashMap<Id, &'f Function> {
    functions.iter().map(|&function| (function.id, function)).collect()
}
