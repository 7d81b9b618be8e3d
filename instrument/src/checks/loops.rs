//! `loops`: no loop goes round more often than the budget allows.

use serde::Serialize;

use super::fault::{Explanation, Fault, Host};
use super::target::Translator;
use crate::guard::loops::{Counter, Loop};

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
    /// It goes on, or the rest of the workgroup would wait for ever.
    HoldsBarrier,
    /// It goes on, since no branch leads out.
    HasNoExit,
    /// It goes on, since faults are not contained.
    OnlyReported,
}

/// `None` if the loop is proved to end in time.
pub(crate) fn require(
    translator: &mut Translator<'_>,
    found: &Loop<'_>,
    budget: u32,
    contains: bool,
) -> Option<Rule> {
    let ranges = translator.ranges();
    let flow = &ranges.locals.flow;
    let header = flow.number(found.header.label)?;
    // Compilers make loops of one turn, to have something to break out of.
    flow.nodes[header].predecessors.last().filter(|&&last| last >= header)?;
    if let (Some(Counter { less, greater, is_signed }), Some((test, _))) =
        (found.counter, found.way.first())
    {
        let [less, greater] = [less, greater].map(|id| ranges.of(id, 0, test.label));
        if greater.high - less.low < budget.into() && (is_signed || less.low.min(greater.low) >= 0)
        {
            return None;
        }
    }
    let outcome = match found {
        Loop { has_barrier: true, .. } => Outcome::HoldsBarrier,
        Loop { way, .. } if way.is_empty() => Outcome::HasNoExit,
        _ if contains => Outcome::Left,
        _ => Outcome::OnlyReported,
    };
    Some(Rule { budget, outcome })
}

pub(crate) fn explain(
    Rule { budget, outcome }: Rule,
    _: &Fault<'_>,
    _: &mut dyn Host,
) -> Explanation {
    let outcome = match outcome {
        Outcome::Left => "it was left, and invocations that came later left it sooner",
        Outcome::HoldsBarrier => "it was not left, because it holds a barrier",
        Outcome::HasNoExit => "it was not left, because no branch leads out of it",
        Outcome::OnlyReported => "it was not left, because safe_mode is off",
    };
    Explanation {
        id: "VKSAN-loop-budget".into(),
        title: "loop that may never end".into(),
        notes: vec![
            format!("went round more than {budget} times, which is the setting loop_budget"),
            outcome.into(),
        ],
    }
}
