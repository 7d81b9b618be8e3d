//! `loops`: no loop goes round more often than the budget allows.

mod watchdog;

use serde::Serialize;
use spirv::Op;

use self::watchdog::{Exit, Side, Watch, Watchdog};
use crate::analysis::{Loop, is_handle, loops_of, most_turns};
use crate::guard::Expr;
use crate::host::{Explanation, Host};
use crate::module::{Block, Instruction};
use crate::plan::{Fault, ShaderCheck, ShaderState, Site};

/// How far into a loop its line is looked for.
const MAX_BLOCKS: usize = 8;

/// An invocation goes round a loop at most `budget` times after it enters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Rule {
    /// How many turns are allowed.
    pub budget: u32,
    /// What happens after those.
    pub outcome: Ending,
}

/// What becomes of a loop that is past its budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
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

#[derive(Default)]
pub(crate) struct Loops;

impl ShaderCheck for Loops {
    type Rule = Rule;

    /// Gives a site and a watch to each loop that is not proved to end in time.
    fn end(&mut self, shader: &mut ShaderState<'_>) -> Vec<Site<Rule>> {
        let ShaderState { context, calls, .. } = *shader;
        let has_left = shader.exprs.register();
        let (mut sites, mut watchdog) = (Vec::new(), Watchdog::default());
        for found in loops_of(context, calls) {
            let (function, header) = (found.function, found.header.label);
            let rule = rule_of(shader, &found).filter(|_| !shader.is_full());
            let Some((rule, shown)) = rule.zip(shown(shader, found.header)) else { continue };
            let sides = found.way.iter().map(|&(block, truth)| (block.label, Side::Truth(truth)));
            let cases = found.cases.iter().map(|&(block, case)| (block.label, Side::Case(case)));
            let exit = match rule.outcome {
                Ending::Left => Some(Exit::Way(sides.chain(cases).collect())),
                Ending::Returned => Some(Exit::Return(function.return_type())),
                _ => None,
            };
            let turns = shader.exprs.register();
            let assertion = shader.assertion(Expr::FALSE, &[], false);
            shader.counting.of_extensions.push(assertion);
            shader.counting.early_exits.extend((rule.outcome != Ending::Left).then_some(header));
            shader.counting.endless.extend(exit.is_none().then_some(function.id));
            shader.table.accesses += 1;
            watchdog.ahead.insert(header, Watch { assertion, turns, has_left, exit });
            sites.push(Site::new(Some(assertion.number), shown.word_offset, rule));
        }
        shader.plan.extensions.push(Box::new(watchdog));
        sites
    }
}

/// `None` if the loop is proved to end in time.
fn rule_of(shader: &mut ShaderState<'_>, found: &Loop<'_>) -> Option<Rule> {
    let (context, budget) = (shader.context, shader.options.loop_budget);
    if most_turns(context, shader.ranges(), found.header).is_some_and(|turns| turns < budget.into())
    {
        return None;
    }
    let result = found.function.return_type();
    let has_zero =
        context.globals.storage_class(result).is_none() && !is_handle(context.globals, result);
    let outcome = match found {
        Loop { has_barrier: true, .. } => Ending::HoldsBarrier,
        _ if !shader.options.safe_mode => Ending::OnlyReported,
        Loop { way, cases, .. } if !way.is_empty() || !cases.is_empty() => Ending::Left,
        Loop { may_return: true, .. } if has_zero => Ending::Returned,
        _ => Ending::HasNoExit,
    };
    Some(Rule { budget, outcome })
}

/// The instruction that a finding shows. Slang gives a header no line, so there it is the first in the loop that has one.
fn shown<'a>(shader: &mut ShaderState<'a>, header: &'a Block) -> Option<&'a Instruction> {
    let (globals, flow) = (shader.context.globals, &shader.ranges().locals.flow);
    let with_line = |block: &'a Block| {
        let mut after = block.leading.iter().chain(&block.body).skip_while(|i| !globals.is_line(i));
        after.find(|i| !globals.is_debug(i) && i.op != Op::Line)
    };
    let next = |&number: &usize| flow.nodes[number].successors.first().copied();
    let mut inside = std::iter::successors(flow.number(header.label), next).take(MAX_BLOCKS);
    let first = inside.find_map(|number| with_line(flow.nodes[number].block));
    first.filter(|_| with_line(header).is_none()).or(header.merge())
}

pub(crate) fn explain(rule: Rule, _: &Fault<'_>, _: &mut dyn Host) -> Explanation {
    let Rule { budget, outcome } = rule;
    let outcome = match outcome {
        Ending::Left => "it was left, and invocations that came later left it sooner",
        Ending::Returned => "it has no exit, so its function was made to return",
        Ending::HoldsBarrier => "it was not left, because it holds a barrier",
        Ending::HasNoExit => "it was not left, because no branch leads out of it",
        Ending::OnlyReported => "it was not left, because safe_mode is off",
    };
    let turns = format!("went round more than {budget} times, which is the setting loop_budget");
    Explanation::warning("VKSAN-loop-budget", "loop that may never end", [turns, outcome.into()])
}
