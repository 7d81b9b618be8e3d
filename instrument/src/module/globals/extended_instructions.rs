//! Extended instruction sets: which one an instruction is from, and what that says of it.

use spirv::{GlslStd450Op, Op};

use super::Globals;
use crate::module::{DEBUG_LINE, ExtendedSet, Id, Instruction, Section, grammar};

impl Globals {
    /// The set that `instruction` is from, if it is an extended instruction.
    pub fn extended_set(&self, instruction: &Instruction) -> Option<ExtendedSet> {
        grammar::is_extended(instruction.op)
            .then(|| self.sets.get(&instruction.id_at(0)).copied())?
    }

    /// The function of `GLSL.std.450` that `instruction` is.
    pub fn glsl_op(&self, instruction: &Instruction) -> Option<GlslStd450Op> {
        (self.extended_set(instruction)? == ExtendedSet::Glsl)
            .then(|| GlslStd450Op::from_u32(instruction.word(1)))?
    }

    /// Whether `instruction` is a function of `GLSL.std.450` that writes through no pointer.
    pub fn is_pure_glsl(&self, instruction: &Instruction) -> bool {
        self.glsl_op(instruction)
            .is_some_and(|op| !matches!(op, GlslStd450Op::Frexp | GlslStd450Op::Modf))
    }

    /// Whether `instruction` only describes the program, and computes nothing.
    pub fn is_debug(&self, instruction: &Instruction) -> bool {
        matches!(instruction.op, Op::Line | Op::NoLine)
            || self.extended_set(instruction).is_some_and(|set| !set.is_semantic())
    }

    /// Whether `instruction` gives a source line to those after it.
    pub fn is_line(&self, instruction: &Instruction) -> bool {
        instruction.op == Op::Line
            || (self.extended_set(instruction) == Some(ExtendedSet::ShaderDebugInfo)
                && instruction.word(1) == DEBUG_LINE)
    }

    /// The id of an extended instruction set, which is imported if need be.
    pub fn import(&mut self, name: &str) -> Id {
        if let Some(import) = self.section(Section::Imports).iter().find(|i| i.string_at(0) == name)
        {
            return import.id;
        }
        let id = self.fresh_id();
        self.push(Instruction::new(Op::ExtInstImport, Id::NONE, id, &[]).with_string(name));
        id
    }
}
