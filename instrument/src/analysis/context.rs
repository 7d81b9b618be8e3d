//! What every analysis of a function's values needs to know of its module.

use smallvec::SmallVec;
use spirv::{Op, StorageClass};

use super::{LaidOut, Layouts};
use crate::module::{Block, Definitions, Function, Globals, Id, Instruction};

/// A module, with what has been worked out of it.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// Its types and variables.
    pub globals: &'a Globals,
    /// Its local results.
    pub definitions: &'a Definitions<'a>,
    /// Its sizes and constants.
    pub layouts: &'a Layouts,
    /// The functions that the entry points reach.
    pub functions: &'a [&'a Function],
}

impl<'a> Context<'a> {
    /// The instructions in the blocks of its functions.
    pub fn code(&self) -> impl Iterator<Item = &'a Instruction> + use<'a> {
        self.functions.iter().flat_map(|function| function.instructions())
    }

    /// The same without debug information.
    pub fn semantic_code(&self) -> impl Iterator<Item = &'a Instruction> + use<'a> {
        let globals = self.globals;
        self.code().filter(|instruction| !globals.is_debug(instruction))
    }

    /// The instruction that defines an id, local or global.
    pub fn get(&self, id: Id) -> Option<&Instruction> {
        self.definitions.get(id).or_else(|| self.globals.get(id))
    }

    /// The opcode that defines an id, local or global.
    pub fn op_of(&self, id: Id) -> Op {
        self.get(id).map_or(Op::Nop, |definition| definition.op)
    }

    /// The storage class of a value that is a pointer.
    pub fn class_of(&self, pointer: Id) -> Option<StorageClass> {
        self.globals.storage_class(self.type_of(pointer))
    }

    /// The value of a scalar constant that fits 32 bits.
    pub fn constant(&self, id: Id) -> Option<u32> {
        self.layouts.constants.u32(id)
    }

    /// The bytes that a value occupies, as [`Layouts::size`] has them.
    pub fn size_of(&self, value: impl Into<LaidOut>) -> Option<u64> {
        self.layouts.size(self.globals, value.into())
    }

    /// The type of a value.
    pub fn type_of(&self, id: Id) -> Id {
        self.get(id).map_or(Id::NONE, |definition| definition.ty)
    }

    /// The labels that `block` may branch to.
    pub fn successors(&self, block: &Block) -> SmallVec<[Id; 2]> {
        let Some(last) = block.body.last() else { return SmallVec::new() };
        match last.op {
            Op::Branch => [last.id_at(0)].into_iter().collect(),
            Op::BranchConditional => [last.id_at(1), last.id_at(2)].into(),
            Op::Switch => {
                let selector = self.globals.get(self.type_of(last.id_at(0)));
                let case_words = if selector.is_some_and(|ty| ty.word(0) > 32) { 3 } else { 2 };
                last.words_from(1).iter().step_by(case_words).map(|&label| Id(label)).collect()
            }
            _ => SmallVec::new(),
        }
    }
}
