//! The ways in which instrumenting fails.

use crate::analysis::{MAX_CANDIDATES, Stage};
use crate::module::LoadError;

/// Why a module cannot be instrumented.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// It is not well-formed SPIR-V.
    #[error(transparent)]
    Load(#[from] LoadError),
    /// It lacks the entry point that was asked for.
    #[error("the module has no {} entry point `{name}`", stage.name())]
    NoSuchEntryPoint {
        /// The stage that was asked for.
        stage: Stage,
        /// The name that was asked for.
        name: String,
    },
    /// It uses the descriptor set that was to be reserved.
    #[error("the shader itself uses descriptor set {0}")]
    SetInUse(u32),
    /// More resources than are followed can be the same parameter, phi or variable.
    #[error("more than {MAX_CANDIDATES} resources meet in one value")]
    TooManyCandidates,
    /// The result would have too many words or ids, or an entry point too many variables.
    #[error("with its checks the module would be too large")]
    ResultTooLarge,
    /// An instruction that vksan does not know may reach memory or code.
    #[error("vksan does not know what `{0}` does with a pointer, a handle or a function")]
    UnknownInstruction(String),
    /// SPIR-V has no way to the address in one of its pointers.
    #[error(
        "it has pointers to 8- or 16-bit numbers, and the device has neither arithmetic on those nor shaderInt64"
    )]
    NarrowPointers,
    /// It needs the bytes that the address of its record takes, and cannot be given a copy.
    #[error("it uses the last eight bytes of push constants, in a way that vksan cannot move")]
    PushConstantsFull,
}
