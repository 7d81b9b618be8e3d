//! Turns the remedies of one access into its guard.
//!
//! A read takes no branch if a safe place is known. In a branch, a GPU's compiler loads the
//! descriptor again and cannot merge loads. So a bad index becomes zero, and a select gives the zero
//! result. No index is safe in a descriptor that may be unwritten or short, so that needs a branch.

use super::{Remedy, ShaderState};
use crate::analysis::{Access, Context, Extent, Path};
use crate::guard::{Clamp, Expr, Guard, MAX_REPEATS, MOST_CLAMPS, sources_of};
use crate::module::Id;

/// The guard for these conditions and their remedies, joined with that of the instruction's earlier access.
pub(crate) fn access_guard(
    shader: &mut ShaderState<'_>,
    (access, path): (&Access, &Path),
    remedies: &[(Expr, Remedy)],
    earlier: Option<Guard>,
) -> Guard {
    let exprs = shader.exprs;
    let (mut safe, mut room) = (earlier.map_or(Expr::TRUE, |guard| guard.safe), None);
    let mut clamps = Vec::from_iter(shader.clamp(path));
    for clamp in earlier.into_iter().flat_map(|guard| guard.clamps).flatten() {
        match clamps.iter_mut().find(|own| own.id == clamp.id) {
            // One value chooses an image and its sampler, and is zero if it is bad for either.
            Some(own) if own.clamped != clamp.clamped => {
                own.clamped = exprs.mask(own.clamped, clamp.clamped)
            }
            _ => clamps.push(clamp),
        }
    }
    let mut is_clamped = earlier.is_none_or(|guard| guard.is_clamped)
        && can_be_made_again(shader.context, access.through);
    for (holds, remedy) in remedies.iter().filter(|it| it.1.needs_guard()) {
        let before = safe;
        safe = exprs.and(safe, *holds);
        match remedy {
            Remedy::Skip | Remedy::Report | Remedy::Rewritten => (room, is_clamped) = (None, false),
            &Remedy::Trim(bytes) => {
                (room, is_clamped) = (Some(exprs.select(before, bytes, 0)), false)
            }
            Remedy::Clamp(indices) => {
                for &id in indices {
                    let index = shader.value(id);
                    let clamped = exprs.select(safe, index, 0);
                    // One value may be the index of the descriptor too, and then has the stricter test.
                    clamps.insert(0, Clamp { id, clamped });
                }
            }
        }
    }
    // A constant that is too large is not replaced.
    let has_bad_constant = path.descriptor_index.is_some() && safe == Expr::FALSE;
    is_clamped &= clamps.len() <= MOST_CLAMPS && !has_bad_constant;
    let partly = match (access.extent, earlier) {
        (Extent::Value(laid_out), None) if is_clamped => Some((laid_out, Expr::TRUE)),
        (Extent::Value(laid_out), None) => room.map(|room| (laid_out, room)),
        _ => None,
    };
    // Those of descriptors are last, and are needed behind a branch too.
    let mut clamps = clamps.drain(clamps.len().saturating_sub(MOST_CLAMPS)..);
    let clamps = std::array::from_fn(|_| clamps.next());
    // A driver follows a heap mapping where the pointer is made.
    let has_heaps = shader.heaps().is_some();
    let is_indexed = path.descriptor_index.is_some() || has_heaps;
    Guard { safe, partly, is_indexed, clamps, is_clamped }
}

/// Whether the guard can repeat all steps from a variable to a pointer or a handle, with other indices.
fn can_be_made_again(context: Context<'_>, through: Id) -> bool {
    let source = |&id: &Id| {
        let step = context.definitions.get(id)?;
        Some(step.id_at(sources_of(context, step).next()?))
    };
    // The depth is halved where an image meets its sampler.
    let mut steps = std::iter::successors(Some(through), source).take(MAX_REPEATS as usize / 2 - 1);
    steps.any(|id| context.globals.get(id).is_some())
}
