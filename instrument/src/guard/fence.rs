//! Keeps LLVM from moving a long block's arithmetic to its end.
//!
//! Lavapipe makes sixteen basic blocks of each load, and LLVM sinks every result through them
//! to its last user. All operands then stay alive, and compile time grows with the square of the
//! block. Nothing is sunk into a loop, so a fence is a loop of one turn that no compiler can count.

use spirv::{LoopControl, Op};
use vksan_glsl_helpers::layout::RANGE_START;

use super::emitter::Emitter;
use crate::module::{Id, Instruction};

impl Emitter<'_> {
    /// A zero that no compiler can know.
    pub fn hidden_zero(&mut self) -> Id {
        // The tables begin with an empty range.
        let at = self.exprs.number(RANGE_START);
        let zero = self.exprs.table(at);
        self.evaluate(zero)
    }

    /// Returns a zero that something must use, or the fence is dropped.
    pub fn fence(&mut self) -> Id {
        let (hidden_zero, code) = (self.hidden_zero(), &mut self.code);
        let [header, turn, merge, doubled] = [(); 4].map(|()| code.globals.fresh_id());
        let before = code.label();
        code.statement(Op::Branch, &[header.0]);
        code.begin(header);
        let word = code.op(Op::Phi, code.uint, &[hidden_zero.0, before.0, doubled.0, turn.0]);
        code.statement(Op::LoopMerge, &[merge.0, turn.0, LoopControl::DONT_UNROLL.bits()]);
        code.statement(Op::Branch, &[turn.0]);
        code.begin(turn);
        code.push(Instruction::new(Op::IAdd, code.uint, doubled, &[word.0, word.0]));
        let is_done = code.is_zero(word);
        code.statement(Op::BranchConditional, &[is_done.0, merge.0, header.0]);
        code.begin(merge);
        doubled
    }
}
