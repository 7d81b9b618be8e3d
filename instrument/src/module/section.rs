//! The sections of the logical layout that come before the functions.

use spirv::Op;

/// The parts of a module before its functions, in order.
#[allow(missing_docs, reason = "named as in the logical layout")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Section {
    Capabilities,
    Extensions,
    Imports,
    MemoryModel,
    EntryPoints,
    ExecutionModes,
    Sources,
    Names,
    Processes,
    Annotations,
    /// Types, constants and global variables.
    #[default]
    Declarations,
}

impl Section {
    /// The section for `op`, unless it is one that functions may hold.
    pub fn of(op: Op) -> Option<Self> {
        Some(match op {
            Op::Capability => Self::Capabilities,
            Op::Extension => Self::Extensions,
            Op::ExtInstImport => Self::Imports,
            Op::MemoryModel | Op::SamplerImageAddressingModeNV => Self::MemoryModel,
            Op::EntryPoint => Self::EntryPoints,
            Op::ExecutionMode | Op::ExecutionModeId => Self::ExecutionModes,
            Op::String | Op::Source | Op::SourceContinued | Op::SourceExtension => Self::Sources,
            Op::Name | Op::MemberName => Self::Names,
            Op::ModuleProcessed => Self::Processes,
            Op::ConstantStringAMDX | Op::SpecConstantStringAMDX => Self::Declarations,
            _ if op.is_annotation() => Self::Annotations,
            _ if op.is_type() || op.is_constant() => Self::Declarations,
            _ => return None,
        })
    }
}
