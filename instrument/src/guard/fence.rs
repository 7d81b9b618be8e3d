//! Keeps LLVM from moving a long block's arithmetic to its end.
//!
//! Lavapipe makes sixteen basic blocks of each load, and LLVM sinks every result through them
//! to its last user. All operands then stay alive, and compile time grows with the square of the
//! block. Nothing is sunk into a loop, so a fence is a loop of one turn that no compiler can count.

use spirv::{LoopControl, Op};
use vksan_glsl_helpers::layout::RANGE_START;

use super::emitter::Emitter;
use crate::module::Id;
use crate::options::Tuning;

/// How many accesses stand between two fences.
const SPAN: usize = 16;

#[derive(Default)]
pub(crate) struct Fences {
    accesses: usize,
    /// The variable that every fence doubles. Something must use it, or the fences are dropped.
    pub zero: Option<Id>,
}

impl Fences {
    /// Gives the variable its value, from the empty range that the tables begin with.
    pub fn start(&self, emitter: &mut Emitter<'_>) {
        let Some(variable) = self.zero else { return };
        let at = emitter.code.globals.uint(RANGE_START);
        let zero = emitter.call_helper(emitter.code.uint, "vksan_table_word", &[at]);
        emitter.code.store(variable, zero);
    }

    pub fn count_access(&mut self) {
        self.accesses += 1;
    }

    pub fn put_if_due(&mut self, emitter: &mut Emitter<'_>) {
        if std::mem::take(&mut self.accesses) < SPAN || emitter.tuning != Tuning::Lavapipe {
            return;
        }
        let code = &mut emitter.code;
        let variable = *self.zero.get_or_insert_with(|| code.private(code.uint));
        let [header, turn, merge] = [(); 3].map(|()| code.globals.fresh_id());
        code.statement(Op::Branch, &[header.0]);
        code.begin(header);
        code.statement(Op::LoopMerge, &[merge.0, turn.0, LoopControl::DONT_UNROLL.bits()]);
        code.statement(Op::Branch, &[turn.0]);
        code.begin(turn);
        let (word, zero) = (code.load(code.uint, variable), code.globals.uint(0));
        let doubled = code.op(Op::IAdd, code.uint, &[word.0, word.0]);
        code.store(variable, doubled);
        let goes_on = code.op(Op::INotEqual, code.boolean, &[word.0, zero.0]);
        code.statement(Op::BranchConditional, &[goes_on.0, header.0, merge.0]);
        code.begin(merge);
    }
}
