//! Asks lavapipe to unroll the short loops that it would unroll without checks in them.
//!
//! It counts the cold branches against its budget, and a loop that stays one is half as slow again.

use spirv::{LoopControl, Op, StorageClass};

use super::Planner;
use crate::guard::loops::{Loop, survey};
use crate::module::Instruction;
use crate::reflect::{Context, Shape};

/// Lavapipe's limit on turns, and somewhat less than its limit on turns times scalar operations.
const MAX_TURNS: i128 = 32;
const MAX_OPERATIONS: i128 = 640;

impl Planner<'_> {
    pub(super) fn keep_unrolling(&mut self) {
        let context = self.translator.context;
        for function in self.translator.functions {
            for found in survey(context, function, &Default::default()) {
                if self.is_short(&found).is_some() {
                    self.planned.plan.unrolled.insert(found.header.label);
                }
            }
        }
    }

    fn is_short(&mut self, found: &Loop<'_>) -> Option<()> {
        let (context, steps) = (self.translator.context, &self.planned.plan.steps);
        let counter = found.counter.filter(|counter| counter.is_direct)?;
        let end = context.layouts.constants.signed(counter.greater)?;
        let merge =
            found.header.merge().filter(|it| it.words_from(2) == [LoopControl::NONE.bits()])?;
        let body = || found.blocks.iter().flat_map(|block| &block.body).filter(|&it| it != merge);
        // The sum ends at a nested loop, so the work stays linear.
        let operations = body().map(|it| operations(context, it)).sum::<Option<i128>>()?;
        body().find(|it| steps.get(it.word_offset).is_some())?;
        let start = self.translator.ranges().of(counter.less, 0, found.header.label).low;
        let turns = i128::from(end) - start;
        (turns <= MAX_TURNS && turns * operations <= MAX_OPERATIONS).then_some(())
    }
}

/// About how many scalar operations `instruction` becomes. `None` if that may be any number.
fn operations(context: Context<'_>, instruction: &Instruction) -> Option<i128> {
    let class = || context.globals.storage_class(context.type_of(instruction.id_at(0)));
    match instruction.op {
        Op::LoopMerge | Op::FunctionCall => None,
        Op::Load | Op::Store => Some((class() != Some(StorageClass::Function)).into()),
        Op::AccessChain | Op::CompositeExtract | Op::CompositeConstruct | Op::VectorShuffle => {
            Some(0)
        }
        Op::MatrixTimesVector | Op::VectorTimesMatrix => Some(32),
        _ if !instruction.ty.is_some() || context.globals.is_debug(instruction) => Some(0),
        _ if context.globals.op_of(instruction.ty) == Op::TypeMatrix => None,
        _ => Some(Shape::of(context.globals, instruction.ty).map_or(1, |shape| shape.count.into())),
    }
}
