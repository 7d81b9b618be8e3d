//! What a check can ask only of the device: the size of an image or a matrix, a ray's range, and the vote of a subgroup.

use spirv::{Capability, Op, RayQueryIntersection};

use super::builder::Builder;
use super::emitter::Emitter;
use super::expr::Expr;
use super::plan::Query;
use crate::module::Id;

impl Emitter<'_> {
    /// The answer to `query`, or zeros where its descriptor must not be used.
    pub fn query(&mut self, Query { op, image, count, level, is_safe, pick }: Query) -> Id {
        self.code.globals.require_capability(Capability::ImageQuery);
        let (level, is_safe) = (level.map(|level| self.evaluate(level)), self.evaluate(is_safe));
        let clamped = pick.map(|pick| (pick.id, self.stand_in(pick.id, pick.clamped)));
        let (ty, outer) = (self.code.uint_vector(count), std::mem::take(&mut self.clamped));
        self.clamped[0] = clamped;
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

    pub fn matrix_length(&mut self, ty: Id) -> Id {
        let op = match self.code.globals.op_of(ty) {
            Op::TypeCooperativeMatrixNV => Op::CooperativeMatrixLengthNV,
            _ => Op::CooperativeMatrixLengthKHR,
        };
        self.code.op(op, self.code.uint, &[ty.0])
    }

    /// The value of [`Node::RayDistance`](super::expr::Node::RayDistance).
    pub fn ray_distance(&mut self, query: Id, is_committed: bool) -> Id {
        let (float, code) = (self.code.globals.float_type(), &mut self.code);
        if !is_committed {
            let tmin = code.op(Op::RayQueryGetRayTMinKHR, float, &[query.0]);
            return code.op(Op::Bitcast, code.uint, &[tmin.0]);
        }
        // A query that has committed nothing has no such distance to ask for.
        let committed = RayQueryIntersection::RayQueryCommittedIntersectionKHR as u32;
        let [committed, none, infinity] =
            [committed, 0, f32::INFINITY.to_bits()].map(|word| code.globals.uint(word));
        let kind = code.op(Op::RayQueryGetIntersectionTypeKHR, code.uint, &[query.0, committed.0]);
        let has_hit = code.op(Op::INotEqual, code.boolean, &[kind.0, none.0]);
        let selection = code.begin_if(has_hit, Some(infinity));
        let distance = code.op(Op::RayQueryGetIntersectionTKHR, float, &[query.0, committed.0]);
        let (bits, result) =
            (code.op(Op::Bitcast, code.uint, &[distance.0]), code.globals.fresh_id());
        code.end_if_with(selection, bits, code.uint, result);
        result
    }

    /// Whether `word` is that of the first invocation of the subgroup to get here, helpers apart.
    pub fn vote(&mut self, word: Expr, has_helpers: bool) -> Id {
        let (word, code) = (self.evaluate(word), &mut self.code);
        let (boolean, always) = (code.boolean, code.globals.boolean(true));
        let agrees = |code: &mut Builder<'_>| {
            let first = code.first_in_subgroup(word);
            code.op(Op::IEqual, boolean, &[first.0, word.0])
        };
        if !has_helpers {
            return agrees(code);
        }
        self.unless_helper(boolean, always, |emitter| agrees(&mut emitter.code))
    }

    /// The value of type `ty` that `emit` gives. A helper invocation skips that code, and has `other`.
    pub fn unless_helper(&mut self, ty: Id, other: Id, emit: impl FnOnce(&mut Self) -> Id) -> Id {
        let code = &mut self.code;
        let boolean = code.boolean;
        let is_helper = if code.globals.has_capability(Capability::DemoteToHelperInvocation) {
            code.op(Op::IsHelperInvocationEXT, boolean, &[])
        } else {
            let variable = *self.is_helper.get_or_insert_with(|| code.private(boolean));
            code.load(boolean, variable)
        };
        let takes_part = code.op(Op::LogicalNot, boolean, &[is_helper.0]);
        let selection = code.begin_if(takes_part, Some(other));
        let (value, result) = (emit(self), self.code.globals.fresh_id());
        self.code.end_if_with(selection, value, ty, result);
        result
    }
}
