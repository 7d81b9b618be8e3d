//! The trait that every check of shaders implements, with the steps in which it is shown a shader.

use super::{Inspection, Outcome, ShaderState, Site};
use crate::analysis::Access;

/// A check's state while one shader is planned. The planner calls these steps in order, each for
/// all chosen checks in the order of their table. A check implements only those that it needs.
pub(crate) trait ShaderCheck: Default {
    /// What the host keeps with each site, to word a fault there.
    type Rule;

    /// Comes before any instruction.
    fn begin(&mut self, _: &mut ShaderState<'_>) {}

    /// Comes for each access through a descriptor or a device address. Its requirements make the
    /// guard of the access, and may have any [`Remedy`](super::Remedy).
    fn access(&mut self, _: &mut Inspection<'_, '_, Self::Rule>, _: &Access) -> Outcome {
        Ok(())
    }

    /// May skip an instruction that touches memory with no finding, where an earlier one was contained.
    fn precondition(&mut self, _: &mut Inspection<'_, '_, Self::Rule>) {}

    /// Comes for each instruction. Most checks need nothing else.
    fn instruction(&mut self, _: &mut Inspection<'_, '_, Self::Rule>) -> Outcome {
        Ok(())
    }

    /// Comes after all instructions. Returns the sites that the check's own code reports to.
    fn end(&mut self, _: &mut ShaderState<'_>) -> Vec<Site<Self::Rule>> {
        Vec::new()
    }
}
