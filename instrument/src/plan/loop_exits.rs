//! Gives a way out to each loop that a contained fault could make endless.
//!
//! `while (list[i] != END) i++` never ends once the loads give zero. So when an
//! invocation that has faulted runs out of turns, the branches on the shortest
//! way out of the loop are forced. That adds no edge, and so needs no new phi.
//! Loops that are counted, or whose end no fault can change, are left alone, and
//! keep their uniform exits and their unrolling.

use spirv::{Op, StorageClass};

use super::ShaderState;
use crate::analysis::{Cycle, is_atomic, survey, waiting};
use crate::guard::Forced;
use crate::module::Instruction;

pub(crate) fn force_loop_exits(shader: &mut ShaderState<'_>) {
    let ShaderState { context, functions, calls, .. } = *shader;
    if !shader
        .plan
        .steps
        .values()
        .flat_map(|step| &step.assertions)
        .any(|assertion| assertion.is_contained)
    {
        return;
    }
    let mut plan = std::mem::take(&mut shader.plan);
    let is_unharmed = |source: &Instruction| {
        use StorageClass::{Input, PushConstant, Uniform, UniformConstant};
        let class = context.globals.storage_class(context.type_of(source.id_at(0)));
        plan.steps.get(source.word_offset).is_none()
            && match source.op {
                Op::Load => {
                    matches!(class, Some(Input | PushConstant | Uniform | UniformConstant))
                }
                op => op != Op::FunctionCall && !is_atomic(op),
            }
    };
    let waits = waiting(calls, functions);
    let loops = functions.iter().flat_map(|function| survey(context, function, &waits));
    for found in loops.filter(|found| !found.has_barrier) {
        let locals = &shader.ranges().locals;
        let cycle = locals
            .flow
            .number(found.header.label)
            .and_then(|header| Cycle::of(context, locals, header));
        if cycle.is_none_or(|cycle| cycle.counter().is_some() || cycle.ends_by(is_unharmed)) {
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
