//! Keeps drivers from unrolling the loops in which checks call helpers.
//!
//! Such a body is several times the size that its author had in mind, and a driver's time grows
//! faster than the code. A loop of one turn, as specialisation often leaves, is better unrolled.

use super::ShaderState;
use crate::analysis::{CallGraph, most_turns};
use crate::module::{Block, Instruction};

pub(crate) fn keep_loops_rolled(shader: &mut ShaderState<'_>) {
    let ShaderState { context, calls, ref plan, .. } = *shader;
    let calls_helper = |instruction: &Instruction| {
        plan.step(instruction).is_some_and(|step| !step.calls.is_empty())
    };
    let callers = calls.reaching_any(context.functions, calls_helper);
    let is_heavy = |instruction: &Instruction| {
        calls_helper(instruction)
            || CallGraph::callees(instruction).any(|callee| callers.contains(&callee))
    };
    let mut heavy = Vec::new();
    for function in context.functions.iter().filter(|function| callers.contains(&function.id)) {
        // The header and the merge of each loop round the block that has had no call so far.
        let mut open = Vec::<(&Block, _)>::new();
        for block in &function.blocks {
            if let Some(ended) = open.iter().rposition(|&(_, merge)| merge == block.label) {
                open.truncate(ended);
            }
            open.extend(block.loop_merge().map(|merge| (block, merge)));
            if block.body.iter().any(is_heavy) {
                heavy.append(&mut open);
            }
        }
    }
    for (header, _) in heavy {
        if most_turns(context, shader.ranges(), header).is_none_or(|turns| turns > 1) {
            shader.plan.rolled.insert(header.label);
        }
    }
}
