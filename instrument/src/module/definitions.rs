//! Finds the instruction that defines an id inside a function.

use spirv::Op;

use super::{Function, Globals, Id, Instruction};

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

    /// The instruction that defines `id`, if a function holds it and it has this opcode.
    pub fn get_as(&self, id: Id, op: Op) -> Option<&'m Instruction> {
        self.get(id).filter(|definition| definition.op == op)
    }

    /// The instruction that defines `id`, if a function holds it.
    pub fn get(&self, id: Id) -> Option<&'m Instruction> {
        *self.by_id.get(id.0 as usize)?
    }
}
