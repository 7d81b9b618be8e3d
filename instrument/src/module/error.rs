//! Why words are not a module that vksan can load.

use spirv::Op;

/// The largest module that is loaded, in words (256 MiB).
pub const MAX_WORDS: usize = 1 << 26;
/// The largest id bound that SPIR-V lets a module count on.
pub const PORTABLE_ID_BOUND: u32 = 0x3f_ffff;
/// The largest id bound that is loaded: four times that.
pub const MAX_ID_BOUND: u32 = 1 << 24;
/// The deepest nesting of types that is loaded. SPIR-V lets a module count on 255.
pub const MAX_TYPE_DEPTH: u16 = 300;

/// The most entry points in a module that is loaded.
pub const MAX_ENTRY_POINTS: usize = 1024;
/// The most decorations, or decoration groups, on one id or member.
pub const MAX_DECORATIONS: usize = 128;

/// A fault in a module's form.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("word {word_offset}: {cause}")]
pub struct LoadError {
    /// Where the fault is, in words from the start of the module.
    pub word_offset: usize,
    /// What the fault is.
    pub cause: Cause,
}

/// What is wrong with a module.
#[allow(missing_docs, reason = "each message says it")]
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    #[error("{0:#010x} is not the magic number of SPIR-V")]
    WrongMagic(u32),
    #[error("the module is cut short")]
    Truncated,
    #[error("version {0}.{1} is newer than SPIR-V 1.6")]
    UnknownVersion(u8, u8),
    #[error("the module has {0} words, and the limit is {MAX_WORDS}")]
    TooLarge(usize),
    #[error("the id bound is {0}, and the limit is {MAX_ID_BOUND}")]
    BoundTooLarge(u32),
    #[error("types are nested more than {MAX_TYPE_DEPTH} deep")]
    TypesTooDeep,
    #[error("the module has more than {MAX_ENTRY_POINTS} entry points")]
    TooManyEntryPoints,
    #[error("one id has more than {MAX_DECORATIONS} decorations")]
    TooManyDecorations,
    #[error("an instruction has a length of zero")]
    ZeroLength,
    #[error("opcode {0} declares something or ends a block, in a way that vksan does not know")]
    UnknownOpcode(u16),
    #[error("Op{0:?} lacks an operand")]
    MissingOperand(Op),
    #[error("id {id} is outside the module's ids, 1 to below {bound}")]
    IdOutOfBound { id: u32, bound: u32 },
    #[error("id {0} is defined twice")]
    DefinedTwice(u32),
    #[error("type {0} is used before it is declared")]
    UndeclaredType(u32),
    #[error("a function begins inside a function")]
    FunctionInFunction,
    #[error("a label stands outside a function")]
    LabelOutsideFunction,
    #[error("a label stands inside a block that has not ended")]
    LabelInOpenBlock,
    #[error("Op{0:?} stands outside a block")]
    OutsideBlock(Op),
    #[error("Op{0:?} cannot stand here")]
    Misplaced(Op),
    #[error("a block has no terminator")]
    MissingTerminator,
    #[error("a function has no OpFunctionEnd")]
    MissingFunctionEnd,
}
