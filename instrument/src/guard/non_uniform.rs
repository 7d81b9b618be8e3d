//! Reads an image whose index may differ within a subgroup.
//!
//! It seldom does. So those invocations that have the first one's index read first, and lavapipe
//! looks up their slot once. Only the others, if there are any, each look up their own.

use spirv::{Decoration, Op};

use super::emitter::Emitter;
use super::plan::{Guard, Pick};
use crate::module::{Id, Instruction};
use crate::reflect::chain::Chain;
use crate::reflect::handles::is_handle;

/// From a variable to a sampled image there are a chain, a load and perhaps a few copies.
const MAX_STEPS: u32 = 6;

impl Emitter<'_> {
    /// The one index by which the descriptors of `instruction` differ, if it reads an image and may use a subgroup.
    pub fn varying_pick(&self, instruction: &Instruction, guard: Guard) -> Option<Pick> {
        let ([Some(pick), None] | [None, Some(pick)]) = guard.picks else { return None };
        let (context, handle) = (self.context(), instruction.id_at(0));
        let is_varying = self.shares_reads
            && instruction.id.is_some()
            && is_handle(context.globals, context.type_of(handle))
            && context.globals.is_decorated(handle, Decoration::NonUniform);
        (is_varying && self.is_picked_by(handle, pick.id, MAX_STEPS)).then_some(pick)
    }

    /// Whether `handle` is made from variables by no index but `index` and constants.
    fn is_picked_by(&self, handle: Id, index: Id, steps: u32) -> bool {
        let is_global = |id| self.code.globals.get(id).is_some();
        let Some(definition) = self.definitions.get(handle) else { return is_global(handle) };
        let indices = Chain::of(definition).map_or(&[][..], |c| definition.words_from(c.base + 1));
        let sources = self.sources_of(definition);
        steps > 0
            && !sources.is_empty()
            && indices.iter().all(|&id| Id(id) == index || is_global(Id(id)))
            && sources.iter().all(|&at| self.is_picked_by(definition.id_at(at), index, steps - 1))
    }

    /// Emits `read`, whose one varying index is that of `pick`, under `guard`.
    pub fn share_read(&mut self, read: &Instruction, guard: Guard, pick: Pick) {
        let (own, code) = (self.evaluate(pick.index), &mut self.code);
        let first = code.first_in_subgroup(own);
        let [shared, again] = [(); 2].map(|()| {
            let id = code.globals.fresh_id();
            code.globals.copy_decorations(read.id, id);
            Instruction { id, ..read.clone() }
        });

        let index = self.exprs.answer();
        self.assume(index, first);
        let [safe, clamped, slot] = [guard.safe, pick.clamped, pick.slot]
            .map(|expr| self.exprs.replace(expr, pick.index, index));
        // Lavapipe keeps the operand of a phi in a vector, so that is a copy which it cannot see through.
        let (slot, zero) = (self.evaluate(slot), self.hidden_zero());
        let shared_slot = self.code.union([slot, zero]);
        let agrees = self.exprs.apply(Op::IEqual, index, pick.index);
        let (safe, differs) = (self.exprs.and(safe, agrees), self.exprs.not(agrees));
        (self.clamped, self.is_uniform) = ([Some((pick.id, self.evaluate(clamped))), None], true);
        self.contain(&shared, safe);
        self.is_uniform = false;

        let differs = self.evaluate(differs);
        let (before, mark) = (self.code.label(), self.mark());
        let selection = self.code.begin_if(differs, Some(shared.id));
        self.perform_directly(&again, guard);
        let (own_slot, after) = (self.evaluate(pick.slot), self.code.label());
        self.forget_since(mark);
        self.code.end_if_with(selection, again.id, read.ty, read.id);
        // The notes need not look it up again.
        let arms = [shared_slot, before, own_slot, after].map(|id| id.0);
        let slot = self.code.op(Op::Phi, self.code.uint, &arms);
        self.assume(pick.slot, slot);
    }
}
