//! What a check can ask only of the device: the size of an image, and the vote of a subgroup.

use spirv::{Capability, Op, Scope};

use super::emitter::Emitter;
use super::expr::Expr;
use super::plan::Query;
use crate::module::Id;

impl Emitter<'_> {
    /// The answer to `query`, or zeros where its descriptor must not be used.
    pub fn query(&mut self, Query { op, image, count, level, is_safe, clamped }: Query) -> Id {
        self.code.globals.require_capability(Capability::ImageQuery);
        let (level, is_safe) = (level.map(|level| self.evaluate(level)), self.evaluate(is_safe));
        let clamped = clamped.map(|(index, clamped)| (index, self.stand_in(index, clamped)));
        let (ty, outer) =
            (self.code.uint_vector(count), std::mem::replace(&mut self.clamped, [clamped, None]));
        let zero = self.zero(ty);
        let selection = self.code.begin_if(is_safe, Some(zero));
        let mut handle = self.repeat(image);
        let pointee = self.code.globals.pointee(self.context().type_of(image));
        if pointee.is_some() {
            handle = self.code.load(pointee, handle);
            self.keep_non_uniform(image, handle);
        }
        self.clamped = outer;
        let operands = Vec::from_iter([handle].into_iter().chain(level).map(|id| id.0));
        let (answer, result) = (self.code.op(op, ty, &operands), self.code.globals.fresh_id());
        self.code.end_if_with(selection, answer, ty, result);
        result
    }

    /// Whether all of the subgroup that get here have the same `word`. Helper invocations have no vote.
    pub fn vote(&mut self, word: Expr, has_helpers: bool) -> Id {
        let (word, globals) = (self.evaluate(word), &mut *self.code.globals);
        globals.require_capability(Capability::GroupNonUniformVote);
        let (scope, always) = (globals.uint(Scope::Subgroup as u32), globals.boolean(true));
        let (may_demote, code) =
            (globals.has_capability(Capability::DemoteToHelperInvocation), &mut self.code);
        let (boolean, operands) = (code.boolean, [scope.0, word.0]);
        if !has_helpers {
            return code.op(Op::GroupNonUniformAllEqual, boolean, &operands);
        }
        let is_helper = if may_demote {
            code.op(Op::IsHelperInvocationEXT, boolean, &[])
        } else {
            let variable = *self.is_helper.get_or_insert_with(|| code.private(boolean));
            code.load(boolean, variable)
        };
        let votes = code.op(Op::LogicalNot, boolean, &[is_helper.0]);
        let selection = code.begin_if(votes, Some(always));
        let (agree, result) =
            (code.op(Op::GroupNonUniformAllEqual, boolean, &operands), code.globals.fresh_id());
        code.end_if_with(selection, agree, boolean, result);
        result
    }
}
