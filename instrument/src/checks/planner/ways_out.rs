//! Gives a way out to each loop that a contained fault could make endless.
//!
//! `while (list[i] != END) i++` never ends once the loads give zero. So when an
//! invocation that has faulted runs out of turns, the branches on the shortest
//! way out of the loop are forced. That adds no edge, and so needs no new phi.
//! Loops that are counted, or whose end no fault can change, are left alone, and
//! keep their uniform exits and their unrolling.

use spirv::{Op, StorageClass};

use super::Planner;
use crate::analysis::CallGraph;
use crate::analysis::counters::Cycle;
use crate::analysis::loops::{survey, waiting};
use crate::guard::plan::Forced;
use crate::module::Instruction;

impl Planner<'_> {
    pub(super) fn force_loops(&mut self, calls: &CallGraph) {
        let (context, functions) = (self.translator.context, self.translator.functions);
        let plan = &mut self.planned.plan;
        if !plan.steps.values().flat_map(|step| &step.notes).any(|note| note.is_contained) {
            return;
        }
        let is_unharmed = |source: &Instruction| {
            use StorageClass::{Input, PushConstant, Uniform, UniformConstant};
            let class = context.globals.storage_class(context.type_of(source.id_at(0)));
            plan.steps.get(source.word_offset).is_none()
                && match source.op {
                    Op::Load => {
                        matches!(class, Some(Input | PushConstant | Uniform | UniformConstant))
                    }
                    op => op != Op::FunctionCall && !crate::analysis::access::is_atomic(op),
                }
        };
        let waits = waiting(calls, functions);
        let loops = functions.iter().flat_map(|function| survey(context, function, &waits));
        for found in loops.filter(|found| !found.has_barrier) {
            let locals = &self.translator.ranges().locals;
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
    }
}
