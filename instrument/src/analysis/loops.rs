//! The loops of a function, and the shortest way out of each.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};
use spirv::Op;

use super::{CallGraph, Context, Shape};
use crate::module::{Block, Function, Id};

/// How often, on average, the searches of one function may pass each block. A block is passed once
/// for each loop that it is in, so no real shader comes near.
const MAX_VISITS_PER_BLOCK: usize = 64;

pub(crate) struct Loop<'a> {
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

/// Those of `functions` that may wait for other invocations.
pub(crate) fn waiting(calls: &CallGraph, functions: &[&Function]) -> FxHashSet<Id> {
    let waits = |function: &&&Function| function.instructions().any(|i| i.op == Op::ControlBarrier);
    calls.reaching(functions.iter().filter(waits).map(|function| function.id))
}

/// The loops of `function`.
pub(crate) fn survey<'a>(
    context: Context<'a>,
    function: &'a Function,
    waits: &FxHashSet<Id>,
) -> Vec<Loop<'a>> {
    let mut loops = Vec::new();
    let mut headers = function
        .blocks
        .iter()
        .enumerate()
        .filter_map(|(position, block)| {
            block
                .merge()
                .filter(|merge| merge.op == Op::LoopMerge)
                .map(|merge| (position, merge.id_at(0), merge.id_at(1)))
        })
        .peekable();
    if headers.peek().is_none() {
        return loops;
    }
    let body = Body::new(context, function, waits);
    let mut visits_left = MAX_VISITS_PER_BLOCK * function.blocks.len();
    // The positions from the continue target to the end of each loop round the current one.
    let mut steps = Vec::<std::ops::Range<usize>>::new();
    for (header, merge, step) in headers {
        let end = body
            .positions
            .get(&merge)
            .copied()
            .filter(|&end| end > header)
            .unwrap_or(function.blocks.len());
        let edges = body.way_out(header, merge, &mut visits_left);
        let way = Vec::from_iter(edges.iter().filter_map(|&(block, next)| {
            let branch = block.body.last().filter(|last| last.op == Op::BranchConditional)?;
            Some((block, branch.id_at(1) == next))
        }));
        let cases = (edges.iter())
            .filter_map(|&(block, next)| Some((block, selector(context, block, next)?)))
            .collect();
        steps.retain(|step| header < step.end);
        let may_return = !steps.iter().any(|step| step.contains(&header));
        steps.extend(body.positions.get(&step).filter(|&&at| at > header).map(|&at| at..end));
        let has_barrier = body.barriers_before[end] > body.barriers_before[header];
        loops.push(Loop { header: &function.blocks[header], way, cases, may_return, has_barrier });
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

struct Body<'a> {
    context: Context<'a>,
    blocks: &'a [Block],
    positions: FxHashMap<Id, usize>,
    /// For each position, how many blocks before it wait for other invocations.
    barriers_before: Vec<u32>,
}

impl<'a> Body<'a> {
    fn new(context: Context<'a>, function: &'a Function, waits: &FxHashSet<Id>) -> Self {
        let blocks = &function.blocks[..];
        let positions =
            blocks.iter().enumerate().map(|(position, block)| (block.label, position)).collect();
        let mut barriers_before = vec![0];
        for (position, block) in blocks.iter().enumerate() {
            let has_barrier = block.body.iter().any(|instruction| {
                instruction.op == Op::ControlBarrier
                    || (instruction.op == Op::FunctionCall && waits.contains(&instruction.id_at(0)))
            });
            barriers_before.push(barriers_before[position] + u32::from(has_barrier));
        }
        Self { context, blocks, positions, barriers_before }
    }

    /// The blocks from the header to the nearest exit, each with the label of the next.
    fn way_out(&self, header: usize, merge: Id, visits_left: &mut usize) -> Vec<(&'a Block, Id)> {
        let start = self.blocks[header].label;
        let mut came_from = FxHashMap::from_iter([(start, start)]);
        let mut work = VecDeque::from([start]);
        let block_of = |label| self.positions.get(&label).map(|&position| &self.blocks[position]);
        let mut exit = loop {
            let Some(label) = work.pop_front().filter(|_| *visits_left > 0) else {
                return Vec::new();
            };
            let Some(block) = block_of(label).filter(|_| label != merge) else { break label };
            let successors = self.context.definitions.successors(self.context.globals, block);
            *visits_left = visits_left.saturating_sub(successors.len());
            if successors.is_empty()
                && block
                    .body
                    .last()
                    .is_some_and(|last| last.op != Op::Unreachable && !last.is_abort())
            {
                break label;
            }
            for next in successors {
                came_from.entry(next).or_insert_with(|| {
                    work.push_back(next);
                    label
                });
            }
        };
        let mut way = Vec::new();
        while exit != start {
            let before = came_from[&exit];
            way.extend(block_of(before).map(|block| (block, exit)));
            exit = before;
        }
        way.reverse();
        way
    }
}
