//! Finds the instruction that defines an id inside a function.

use smallvec::SmallVec;
use spirv::Op;

use super::{Block, Function, Globals, Id, Instruction};

/// The results of all functions, by id.
pub struct Definitions<'m> {
    by_id: Vec<Option<&'m Instruction>>,
}

impl<'m> Definitions<'m> {
    /// Indexes `functions`.
    pub fn new(globals: &Globals, functions: &'m [Function]) -> Self {
        let mut by_id = vec![None; globals.bound() as usize];
        for function in functions {
            for instruction in function.head.iter().chain(function.instructions()) {
                if instruction.id.is_some() {
                    by_id[instruction.id.0 as usize] = Some(instruction);
                }
            }
        }
        Self { by_id }
    }

    /// The instruction that defines `id`, if a function holds it.
    pub fn get(&self, id: Id) -> Option<&'m Instruction> {
        *self.by_id.get(id.0 as usize)?
    }

    /// The type of `id`, local or global.
    pub fn type_of(&self, globals: &Globals, id: Id) -> Id {
        self.get(id).or_else(|| globals.get(id)).map_or(Id::NONE, |definition| definition.ty)
    }

    /// The labels that `block` may branch to.
    pub fn successors(&self, globals: &Globals, block: &Block) -> SmallVec<[Id; 2]> {
        let Some(last) = block.body.last() else { return SmallVec::new() };
        match last.op {
            Op::Branch => [last.id_at(0)].into_iter().collect(),
            Op::BranchConditional => [last.id_at(1), last.id_at(2)].into(),
            Op::Switch => {
                let selector = globals.get(self.type_of(globals, last.id_at(0)));
                let case_words = if selector.is_some_and(|ty| ty.word(0) > 32) { 3 } else { 2 };
                last.words_from(1).iter().step_by(case_words).map(|&label| Id(label)).collect()
            }
            _ => SmallVec::new(),
        }
    }
}
