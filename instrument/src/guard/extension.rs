//! The places where a check can add code of its own, other than at an instruction.

use super::{Emitter, Faults};
use crate::analysis::{EntryPoint, Stage};
use crate::module::{Block, Instruction};

/// The methods are called in this order, but for those of blocks, which are called for each.
pub(crate) trait Extension {
    /// Comes before any helper is linked.
    fn configure(&self, _: &mut Emitter<'_>) {}

    /// Whether [`Self::end_block`] will add a branch to this block.
    fn splits(&self, _: &Block) -> bool {
        false
    }

    /// Comes before a block's terminator, which it may change.
    fn end_block(&mut self, _: &mut Emitter<'_>, _: &mut Faults, _: &Block, _: &mut Instruction) {}

    /// Comes after the shader's own functions.
    fn define_functions(&mut self, _: &mut Emitter<'_>, _: &mut Faults) {}

    /// Comes before the call of an entry point. Inputs that it declares must join the interface.
    fn enter(&self, _: &mut Emitter<'_>, _: &mut EntryPoint) {}

    /// Comes after that call, and before the last faults are written out.
    fn leave(&self, _: &mut Emitter<'_>, _: Stage) {}
}
