//! Reads from an array whose index may be bad: the first element is read in its place.
//!
//! That needs no branch, and a branch alone would not do. Lavapipe loads from a uniform address
//! even when no invocation takes the branch.

use spirv::Op;

use super::emitter::Emitter;
use super::expr::Expr;
use super::plan::Detour;
use super::push_constant::PushBlock;
use crate::analysis::chain::Chain;
use crate::analysis::place::MAX_LINKS;
use crate::module::{Id, Instruction};

impl Emitter<'_> {
    /// Emits `instruction` with its indices kept in bounds. Unless `safe`, its result is zero, or
    /// the vector that it was to change.
    pub fn detour(
        &mut self,
        instruction: &Instruction,
        (detours, safe): (&[Detour], Option<Expr>),
        push_block: Option<&PushBlock>,
    ) {
        let changed = self.with_detours(instruction, detours, push_block, MAX_LINKS);
        let Some(safe) = safe else { return self.code.push(changed) };
        let other = (changed.op == Op::VectorInsertDynamic).then(|| changed.id_at(0));
        self.read_or(&changed, safe, other);
    }

    /// `instruction`, with the chains that lead to it made again where they have a detour.
    fn with_detours(
        &mut self,
        instruction: &Instruction,
        detours: &[Detour],
        push_block: Option<&PushBlock>,
        depth: usize,
    ) -> Instruction {
        let mut changed = instruction.clone();
        instruction.for_each_id(|at, id| {
            if let Some(detour) = detours.iter().find(|it| it.operand == (instruction.id, at)) {
                let ty = self.context().type_of(id);
                let (is_inside, first) = (self.evaluate(detour.is_inside), self.zero(ty));
                changed.operands[at] = self.code.select(ty, is_inside, id, first).0;
            } else if self.leads_to(id, detours, depth)
                && let Some(link) = self.definitions.get(id)
            {
                let mut link = self.with_detours(link, detours, push_block, depth - 1);
                link.id = self.code.globals.fresh_id();
                self.code.globals.copy_decorations(id, link.id);
                changed.operands[at] = link.id.0;
                match push_block.filter(|block| block.is_used_by(&link)) {
                    Some(block) => block.redirect(&mut self.code, &link),
                    None => self.code.push(link),
                }
            }
        });
        changed
    }

    /// Whether `pointer` is, or is made from, a chain that has one of `detours`.
    fn leads_to(&self, pointer: Id, detours: &[Detour], depth: usize) -> bool {
        let base = |&pointer: &Id| Chain::base_of(self.definitions.get(pointer)?);
        let mut links = std::iter::successors(Some(pointer), base).take(depth);
        links.any(|link| detours.iter().any(|detour| detour.operand.0 == link))
    }
}
