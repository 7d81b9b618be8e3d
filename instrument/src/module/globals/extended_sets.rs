//! Extended instruction sets: which one an instruction is from, and what that says of it.

use spirv::{GlslStd450Op, Op};

use super::Globals;
use crate::module::grammar;
use crate::module::instruction::{Id, Instruction};
use crate::module::section::Section;

/// The number of `DebugLine` in [`ExtendedSet::ShaderDebugInfo`].
pub(crate) const DEBUG_LINE: u32 = 103;

/// The extended instruction sets that vksan tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExtendedSet {
    /// `NonSemantic.Shader.DebugInfo.100`, whose numbers are ids of constants.
    ShaderDebugInfo,
    /// `OpenCL.DebugInfo.100`, whose numbers are literals.
    OpenClDebugInfo,
    /// `DebugInfo`, the forerunner of both.
    DebugInfo,
    /// `NonSemantic.DebugPrintf`.
    DebugPrintf,
    /// Any other set that a driver may ignore.
    OtherNonSemantic,
    /// `GLSL.std.450`.
    Glsl,
    /// Any other set that computes something.
    Semantic,
}

impl ExtendedSet {
    pub(super) fn named(name: &str) -> Self {
        match name {
            "OpenCL.DebugInfo.100" => Self::OpenClDebugInfo,
            "GLSL.std.450" => Self::Glsl,
            "DebugInfo" => Self::DebugInfo,
            "NonSemantic.DebugPrintf" => Self::DebugPrintf,
            _ if name.starts_with("NonSemantic.Shader.DebugInfo.") => Self::ShaderDebugInfo,
            _ if name.starts_with("NonSemantic.") => Self::OtherNonSemantic,
            _ => Self::Semantic,
        }
    }

    /// Whether its instructions compute something.
    pub fn is_semantic(self) -> bool {
        matches!(self, Self::Glsl | Self::Semantic)
    }

    /// Whether it is one of the three sets of debug information.
    pub fn is_debug_info(self) -> bool {
        matches!(self, Self::ShaderDebugInfo | Self::OpenClDebugInfo | Self::DebugInfo)
    }
}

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
