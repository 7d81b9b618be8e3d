//! Reads from an array whose index may be bad: the first element is read in its place.
//!
//! That needs no branch, and a branch alone would not do. Lavapipe loads from a uniform address
//! even when no invocation takes the branch.

use spirv::Op;

use crate::analysis::{Chain, MAX_LINKS};
use crate::guard::{Emitter, Expr, Guard};
use crate::module::{Id, Instruction};

/// An index that is replaced with zero unless it `is_inside` its array.
#[derive(Clone, Copy, Debug)]
pub(super) struct ClampedIndex {
    /// The instruction itself or a chain that leads to it, and the index's place among the operands.
    pub operand: (Id, usize),
    pub is_inside: Expr,
}

/// Emits `instruction` with its indices kept in bounds. Unless its guard says that it is safe, its
/// result is zero, or the vector that it was to change.
pub(super) fn emit_clamped(
    emitter: &mut Emitter<'_>,
    instruction: &Instruction,
    indices: &[ClampedIndex],
    guard: Option<Guard>,
) {
    let changed = with_clamps(emitter, instruction, indices, MAX_LINKS);
    let Some(guard) = guard else { return emitter.code.append(&changed) };
    let other = (changed.op == Op::VectorInsertDynamic).then(|| changed.id_at(0));
    emitter.read_or(&changed, guard.safe, other);
}

/// `instruction`, with the chains that lead to it made again where they have one of `indices`.
fn with_clamps(
    emitter: &mut Emitter<'_>,
    instruction: &Instruction,
    indices: &[ClampedIndex],
    depth: usize,
) -> Instruction {
    let (mut changed, definitions) = (instruction.clone(), emitter.definitions);
    let base = |&pointer: &Id| Chain::base_of(definitions.get(pointer)?);
    instruction.for_each_id(|at, id| {
        let mut links = std::iter::successors(Some(id), base).take(depth);
        if let Some(index) = indices.iter().find(|it| it.operand == (instruction.id, at)) {
            let ty = emitter.context().type_of(id);
            let (is_inside, first) = (emitter.evaluate(index.is_inside), emitter.zero(ty));
            changed.operands[at] = emitter.code.select(ty, is_inside, id, first).0;
        } else if links.any(|link| indices.iter().any(|index| index.operand.0 == link))
            && let Some(link) = definitions.get(id)
        {
            let link = with_clamps(emitter, link, indices, depth - 1);
            changed.operands[at] = emitter.push_renamed(link).0;
        }
    });
    changed
}
