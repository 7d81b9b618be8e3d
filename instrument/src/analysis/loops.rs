//! The loops of a function, and the shortest way out of each.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};
use spirv::Op;

use super::{CallGraph, Context, Shape};
use crate::module::{Block, Function, Id, Instruction};

/// How often, on average, the searches of one function may pass each block. A block is passed once
/// for each loop that it is in, so no real shader comes near.
const MAX_VISITS_PER_BLOCK: usize = 64;

pub(crate) struct Loop<'a> {
    pub function: &'a Function,
    pub header: &'a Block,
    /// The conditional branches from the header to the nearest exit, each with the side to take.
    pub way: Vec<(&'a Block, bool)>,
    /// The switches on that way, each with a selector that leads on.
    pub cases: Vec<(&'a Block, u32)>,
    /// Whether SPIR-V allows a return in it, which it does not in the step of another loop.
    pub may_return: bool,
    /// Such a loop is never left: the rest of the workgroup would wait for ever.
    pub has_barrier: bool,
}

/// The loops of the functions that the entry points reach, function by function.
pub(crate) fn loops_of<'a>(context: Context<'a>, calls: &CallGraph) -> Vec<Loop<'a>> {
    let waits = calls.reaching_any(context.functions, Instruction::is_barrier);
    let has_loop =
        |function: &&&Function| function.blocks.iter().any(|it| it.loop_merge().is_some());
    context.functions.iter().filter(has_loop).flat_map(|it| survey(context, it, &waits)).collect()
}

fn survey<'a>(
    context: Context<'a>,
    function: &'a Function,
    waits: &FxHashSet<Id>,
) -> Vec<Loop<'a>> {
    let (blocks, positions, mut loops) = (&function.blocks, function.positions(), Vec::new());
    let is_wait = |it: &Instruction| {
        it.is_barrier() || (it.op == Op::FunctionCall && waits.contains(&it.id_at(0)))
    };
    let waiting =
        Vec::from_iter((0..blocks.len()).filter(|&at| blocks[at].body.iter().any(is_wait)));
    let block_of = |label| positions.get(&label).map(|&position| &blocks[position]);
    let mut visits_left = MAX_VISITS_PER_BLOCK * blocks.len();
    // The positions from the continue target to the end of each loop round the current one.
    let mut steps = Vec::<std::ops::Range<usize>>::new();
    for (start, header) in blocks.iter().enumerate() {
        let Some(merge) = header.merge().filter(|it| it.op == Op::LoopMerge) else { continue };
        let later =
            |operand| positions.get(&merge.id_at(operand)).copied().filter(|&at| at > start);
        let end = later(0).unwrap_or(blocks.len());
        let inside = |label| block_of(label).filter(|_| label != merge.id_at(0));
        let (mut way, mut cases) = (Vec::new(), Vec::new());
        for (block, next) in way_out(context, header.label, inside, &mut visits_left) {
            let branch = block.body.last().filter(|last| last.op == Op::BranchConditional);
            way.extend(branch.map(|branch| (block, branch.id_at(1) == next)));
            cases.extend(selector(context, block, next).map(|case| (block, case)));
        }
        steps.retain(|step| start < step.end);
        let may_return = !steps.iter().any(|step| step.contains(&start));
        steps.extend(later(1).map(|at| at..end));
        let first_wait = waiting.get(waiting.partition_point(|&at| at < start));
        let has_barrier = first_wait.is_some_and(|&at| at < end);
        loops.push(Loop { function, header, way, cases, may_return, has_barrier });
    }
    loops
}

/// A value for which `block` goes to `next`, if it ends in a switch on a word that has a choice.
fn selector(context: Context<'_>, block: &Block, next: Id) -> Option<u32> {
    let switch = block.body.last().filter(|last| last.op == Op::Switch)?;
    Shape::of(context.globals, context.type_of(switch.id_at(0))).filter(|it| it.width == 32)?;
    let cases = Some(switch.words_from(2).as_chunks().0).filter(|cases| !cases.is_empty())?;
    let own = cases.iter().find(|&&[_, label]| Id(label) == next).map(|&[value, _]| value);
    own.or_else(|| {
        let taken: FxHashSet<_> = cases.iter().map(|&[value, _]| value).collect();
        (0..).find(|value| !taken.contains(value))
    })
}

/// The blocks from `start` to the nearest exit of a loop, each with the label of the next.
fn way_out<'a>(
    context: Context<'_>,
    start: Id,
    inside: impl Fn(Id) -> Option<&'a Block>,
    visits_left: &mut usize,
) -> Vec<(&'a Block, Id)> {
    let (mut came_from, mut work) =
        (FxHashMap::from_iter([(start, None)]), VecDeque::from([start]));
    let leaves = |last: &Instruction| last.op != Op::Unreachable && !last.is_abort();
    let exit = loop {
        let Some(label) = work.pop_front().filter(|_| *visits_left > 0) else { break start };
        let Some(block) = inside(label) else { break label };
        let successors = context.successors(block);
        *visits_left = visits_left.saturating_sub(successors.len());
        if successors.is_empty() && block.body.last().is_some_and(leaves) {
            break label;
        }
        for next in successors {
            came_from.entry(next).or_insert_with(|| {
                work.push_back(next);
                Some((block, next))
            });
        }
    };
    let edges = std::iter::successors(came_from[&exit], |(block, _)| came_from[&block.label]);
    Vec::from_iter(edges).into_iter().rev().collect()
}
