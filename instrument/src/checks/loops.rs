//! `loops`: no loop goes round more often than the budget allows.

use serde::Serialize;
use spirv::Op;

use super::fault::{Explanation, Fault, Host};
use super::translator::Translator;
use crate::analysis::Shape;
use crate::analysis::counters::{Counter, Cycle};
use crate::analysis::handles::is_handle;
use crate::analysis::interval::Interval;
use crate::analysis::loops::Loop;
use crate::module::{Block, Id, Instruction};

/// How far into a loop its line is looked for.
const MAX_BLOCKS: usize = 8;

/// An invocation goes round a loop at most `budget` times after it enters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Rule {
    /// How many turns are allowed.
    pub budget: u32,
    /// What happens after those.
    pub outcome: Outcome,
}

/// What becomes of a loop that is past its budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// The invocation leaves it.
    Left,
    /// No branch leads out, so its function returns.
    Returned,
    /// It goes on, or the rest of the workgroup would wait for ever.
    HoldsBarrier,
    /// It goes on, since no branch leads out and its function cannot return from there.
    HasNoExit,
    /// It goes on, since faults are not contained.
    OnlyReported,
}

/// How often the loop that begins at `header` goes round at most, if that is known.
pub(crate) fn most_turns(translator: &mut Translator<'_>, header: &Block) -> Option<u64> {
    let (context, ranges) = (translator.context, translator.ranges());
    let header = ranges.locals.flow.number(header.label);
    let Some(cycle) = header.and_then(|header| Cycle::of(context, &ranges.locals, header)) else {
        return Some(0);
    };
    let Counter { test, less, greater, is_signed, .. } =
        cycle.counter().filter(|it| it.is_direct)?;
    let shape = Shape::of(context.globals, context.type_of(less))?;
    let [less, greater] = [less, greater].map(|id| ranges.of(id, 0, test));
    // A narrow counter that wraps round has fewer values than turns.
    let may_wrap = [less, greater].contains(&Interval::any(shape.width));
    let is_bounded = !may_wrap && (is_signed || less.low.min(greater.low) >= 0);
    u64::try_from((greater.high - less.low).max(0)).ok().filter(|_| is_bounded)
}

/// `None` if the loop is proved to end in time. Its function returns a `result`.
pub(crate) fn require(
    translator: &mut Translator<'_>,
    (found, result): (&Loop<'_>, Id),
    budget: u32,
    contains: bool,
) -> Option<Rule> {
    if most_turns(translator, found.header).is_some_and(|turns| turns < budget.into()) {
        return None;
    }
    let context = translator.context;
    let has_zero =
        context.globals.storage_class(result).is_none() && !is_handle(context.globals, result);
    let outcome = match found {
        Loop { has_barrier: true, .. } => Outcome::HoldsBarrier,
        _ if !contains => Outcome::OnlyReported,
        Loop { way, cases, .. } if !way.is_empty() || !cases.is_empty() => Outcome::Left,
        Loop { may_return: true, .. } if has_zero => Outcome::Returned,
        _ => Outcome::HasNoExit,
    };
    Some(Rule { budget, outcome })
}

/// The instruction that a finding shows. Slang gives a header no line, so there it is the first in the loop that has one.
pub(crate) fn shown<'a>(
    translator: &mut Translator<'a>,
    header: &'a Block,
) -> Option<&'a Instruction> {
    let (globals, flow) = (translator.context.globals, &translator.ranges().locals.flow);
    let with_line = |block: &'a Block| {
        let mut after = block.leading.iter().chain(&block.body).skip_while(|i| !globals.is_line(i));
        after.find(|i| !globals.is_debug(i) && i.op != Op::Line)
    };
    let next = |&number: &usize| flow.nodes[number].successors.first().copied();
    let mut inside = std::iter::successors(flow.number(header.label), next).take(MAX_BLOCKS);
    let first = inside.find_map(|number| with_line(flow.nodes[number].block));
    first.filter(|_| with_line(header).is_none()).or(header.merge())
}

pub(crate) fn explain(
    Rule { budget, outcome }: Rule,
    _: &Fault<'_>,
    _: &mut dyn Host,
) -> Explanation {
    let outcome = match outcome {
        Outcome::Left => "it was left, and invocations that came later left it sooner",
        Outcome::Returned => "it has no exit, so its function was made to return",
        Outcome::HoldsBarrier => "it was not left, because it holds a barrier",
        Outcome::HasNoExit => "it was not left, because no branch leads out of it",
        Outcome::OnlyReported => "it was not left, because safe_mode is off",
    };
    Explanation::warning(
        "VKSAN-loop-budget",
        "loop that may never end",
        [
            format!("went round more than {budget} times, which is the setting loop_budget"),
            outcome.into(),
        ],
    )
}
