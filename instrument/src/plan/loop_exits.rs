//! Gives a way out to each loop that a contained fault could make endless.
//!
//! `while (list[i] != END) i++` never ends once the loads give zero. So when an
//! invocation that has faulted runs out of turns, the branches on the shortest
//! way out of the loop are forced. That adds no edge, and so needs no new phi.
//! Loops that are counted, or whose end no fault can change, are left alone, and
//! keep their uniform exits and their unrolling.

use spirv::{Op, StorageClass};

use super::ShaderState;
use crate::analysis::{Cycle, is_atomic, loops_of};
use crate::guard::{Forced, Step};
use crate::module::Instruction;

pub(crate) fn force_loop_exits(shader: &mut ShaderState<'_>) {
    let ShaderState { context, calls, .. } = *shader;
    let is_contained = |step: &Step| step.assertions.iter().any(|it| it.is_contained);
    if !shader.plan.steps.values().any(is_contained) {
        return;
    }
    let mut plan = std::mem::take(&mut shader.plan);
    let is_unaffected = |source: &Instruction| {
        use StorageClass::{Input, PushConstant, Uniform, UniformConstant};
        let class = context.class_of(source.id_at(0));
        plan.steps.get(source.word_offset).is_none()
            && match source.op {
                Op::Load => {
                    matches!(class, Some(Input | PushConstant | Uniform | UniformConstant))
                }
                op => op != Op::FunctionCall && !is_atomic(op),
            }
    };
    for found in loops_of(context, calls).into_iter().filter(|found| !found.has_barrier) {
        let cycle = Cycle::of(context, &shader.ranges().locals, found.header);
        if cycle.is_none_or(|cycle| cycle.counter().is_some() || cycle.ends_by(is_unaffected)) {
            continue;
        }
        for (place, (block, condition)) in found.way.into_iter().enumerate() {
            let forced =
                plan.forced.entry(block.label).or_insert(Forced { condition, counts: false });
            forced.counts |= place == 0;
        }
    }
    shader.plan = plan;
}
