//! Finds a way out of each loop that a contained fault could make endless.
//!
//! `while (list[i] != END) i++` never ends once the loads give zero. So when an
//! invocation that has faulted runs out of turns, the branches on the shortest
//! way out of the loop are forced. That adds no edge, and so needs no new phi.
//! Counted loops are left alone, and keep their uniform exits and unrolling.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};
use spirv::Op;

use crate::module::{Block, Function, Id, Instruction};
use crate::reflect::{CallGraph, Context, Shape};

/// How many instructions are looked at to judge a loop's bound.
const MAX_SLICE: usize = 48;

/// How often, on average, the searches of one function may pass each block. A block is passed once
/// for each loop that it is in, so no real shader comes near.
const MAX_VISITS_PER_BLOCK: usize = 64;

/// What happens at a conditional branch on a way out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Forced {
    /// The value that the condition takes once the turns have run out.
    pub condition: bool,
    /// Whether turns are counted here.
    pub counts: bool,
}

/// A comparison on which a loop goes on, and in which one side steps towards the other.
#[derive(Clone, Copy)]
pub(crate) struct Counter {
    pub less: Id,
    pub greater: Id,
    pub is_signed: bool,
    /// Whether it gets there unless it wraps round. A masked or a widened counter need not.
    pub is_direct: bool,
}

pub(crate) struct Loop<'a> {
    pub header: &'a Block,
    /// Those from the header up to its merge block, in the order of the function.
    pub blocks: &'a [Block],
    /// The conditional branches from the header to the nearest exit, each with the side to take.
    pub way: Vec<(&'a Block, bool)>,
    /// The switches on that way, each with a selector that leads on.
    pub cases: Vec<(&'a Block, u32)>,
    /// Whether SPIR-V allows a return in it, which it does not in the step of another loop.
    pub may_return: bool,
    /// Such a loop is never left: the rest of the workgroup would wait for ever.
    pub has_barrier: bool,
    pub counter: Option<Counter>,
}

/// Those of `functions` that may wait for other invocations.
pub(crate) fn waiting(calls: &CallGraph, functions: &[&Function]) -> FxHashSet<Id> {
    let waits = |function: &&&Function| function.instructions().any(|i| i.op == Op::ControlBarrier);
    calls.reaching(functions.iter().filter(waits).map(|function| function.id))
}

/// The branches to force in `function`, by the label of their block.
pub(crate) fn ways_out(
    context: Context<'_>,
    function: &Function,
    waits: &FxHashSet<Id>,
) -> FxHashMap<Id, Forced> {
    let mut forced = FxHashMap::default();
    let loops = survey(context, function, waits).into_iter();
    for Loop { way, .. } in loops.filter(|found| !found.has_barrier && found.counter.is_none()) {
        for (place, (block, condition)) in way.into_iter().enumerate() {
            forced.entry(block.label).or_insert(Forced { condition, counts: false }).counts |=
                place == 0;
        }
    }
    forced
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
        let counter = match way[..] {
            [(test, leaves_if)] => body.counter(test, leaves_if, header..end),
            _ => None,
        };
        let blocks = &function.blocks[header..end];
        loops.push(Loop {
            header: &blocks[0],
            blocks,
            way,
            cases,
            may_return,
            has_barrier,
            counter,
        });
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
    /// For each pointer: the position of each store through it, in order, and the value.
    stores: FxHashMap<Id, Vec<(usize, Id)>>,
}

impl<'a> Body<'a> {
    fn new(context: Context<'a>, function: &'a Function, waits: &FxHashSet<Id>) -> Self {
        let blocks = &function.blocks[..];
        let positions =
            blocks.iter().enumerate().map(|(position, block)| (block.label, position)).collect();
        let (mut barriers_before, mut stores) = (vec![0], FxHashMap::<_, Vec<_>>::default());
        for (position, block) in blocks.iter().enumerate() {
            let mut has_barrier = false;
            for instruction in &block.body {
                match instruction.op {
                    Op::Store => stores
                        .entry(instruction.id_at(0))
                        .or_default()
                        .push((position, instruction.id_at(1))),
                    Op::ControlBarrier => has_barrier = true,
                    Op::FunctionCall => has_barrier |= waits.contains(&instruction.id_at(0)),
                    _ => {}
                }
            }
            barriers_before.push(barriers_before[position] + u32::from(has_barrier));
        }
        Self { context, blocks, positions, barriers_before, stores }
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
                && block.body.last().is_some_and(|last| last.op != Op::Unreachable)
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

    /// The test that ends `block`, if it compares a counter that steps towards its bound.
    fn counter(
        &self,
        block: &Block,
        leaves_if: bool,
        inside: std::ops::Range<usize>,
    ) -> Option<Counter> {
        let condition =
            block.body.last().and_then(|branch| self.context.definitions.get(branch.id_at(0)));
        let test = condition?;
        // Whether the loop goes on while the first operand is the smaller, and whether equality ends it.
        let (first_is_less, is_strict, is_signed) = match test.op {
            Op::SLessThan => (true, true, true),
            Op::SLessThanEqual => (true, false, true),
            Op::SGreaterThan => (false, true, true),
            Op::SGreaterThanEqual => (false, false, true),
            Op::ULessThan => (true, true, false),
            Op::ULessThanEqual => (true, false, false),
            Op::UGreaterThan => (false, true, false),
            Op::UGreaterThanEqual => (false, false, false),
            _ => return None,
        };
        let (first_is_less, is_strict) = (first_is_less != leaves_if, is_strict != leaves_if);
        let (less, greater) = if first_is_less {
            (test.id_at(0), test.id_at(1))
        } else {
            (test.id_at(1), test.id_at(0))
        };
        // An unsigned `count - 1` is huge when the count is zero.
        let rises = self.step(less, &inside).is_some_and(|step| step > 0)
            && (is_signed || !self.subtracts(greater));
        let falls = self.step(greater, &inside).is_some_and(|step| step < 0) && is_signed;
        let halves = is_strict && self.is_halved(greater, &inside);
        // Halving stops at zero.
        let floor = self.context.layouts.constants.signed(less);
        let arrives = falls || (halves && (!is_signed || floor.is_some_and(|floor| floor >= 0)));
        let is_direct =
            (rises && self.is_plain(less, &inside)) || (arrives && self.is_plain(greater, &inside));
        (rises || falls || halves).then_some(Counter { less, greater, is_signed, is_direct })
    }

    /// Whether `counter` is the variable that is updated or its next value, and nothing made from those.
    fn is_plain(&self, counter: Id, inside: &std::ops::Range<usize>) -> bool {
        self.context.definitions.get(counter).is_some_and(|read| {
            matches!(read.op, Op::Phi | Op::Load | Op::Bitcast | Op::CopyObject)
                || self.update(counter, inside).is_some_and(|update| update.id == counter)
        })
    }

    /// The instruction that gives `counter` its next value on every turn, and the value that it starts from.
    fn update(&self, counter: Id, inside: &std::ops::Range<usize>) -> Option<&'a Instruction> {
        let definitions = self.context.definitions;
        let read = definitions.get(counter)?;
        let header = &self.blocks[inside.start];
        let is_header_phi = |id: Id| {
            header
                .body
                .iter()
                .take_while(|i| i.op == Op::Phi || self.context.globals.is_debug(i))
                .any(|i| i.id == id)
        };
        match read.op {
            Op::Bitcast | Op::CopyObject => definitions
                .get(read.id_at(0))
                .filter(|inner| matches!(inner.op, Op::Phi | Op::Load))
                .and_then(|inner| self.update(inner.id, inside)),
            Op::Phi if is_header_phi(counter) => {
                let mut incoming = read.operands.as_chunks().0.iter();
                let &[value, _] = incoming.find(|[_, from]| {
                    self.positions.get(&Id(*from)).is_some_and(|at| inside.contains(at))
                })?;
                definitions.get(Id(value)).filter(|update| update.id_at(0) == counter)
            }
            Op::Load => {
                let variable = read.id_at(0);
                let stores = self.stores.get(&variable)?;
                let from = stores.partition_point(|&(position, _)| position < inside.start);
                let mut within =
                    stores[from..].iter().take_while(|(position, _)| inside.contains(position));
                let (&(position, value), None) = (within.next()?, within.next()) else {
                    return None;
                };
                let update = definitions.get(value)?;
                let source = definitions.get(update.id_at(0))?;
                let continues = header.merge()?.id_at(1) == self.blocks[position].label;
                (continues && source.op == Op::Load && source.id_at(0) == variable)
                    .then_some(update)
            }
            // The test of a do-while loop reads the next value itself.
            _ if is_header_phi(read.id_at(0)) => definitions
                .get(read.id_at(0))
                .filter(|phi| phi.op == Op::Phi)
                .and_then(|phi| self.update(phi.id, inside)),
            _ => None,
        }
    }

    fn step(&self, counter: Id, inside: &std::ops::Range<usize>) -> Option<i64> {
        let update = self.update(counter, inside)?;
        let amount = self.context.layouts.constants.signed(update.id_at(1))?;
        match update.op {
            Op::IAdd => Some(amount),
            Op::ISub => amount.checked_neg(),
            _ => None,
        }
    }

    fn is_halved(&self, counter: Id, inside: &std::ops::Range<usize>) -> bool {
        self.update(counter, inside).is_some_and(|update| {
            let amount = self.context.layouts.constants.unsigned(update.id_at(1)).unwrap_or(0);
            matches!((update.op, amount), (Op::ShiftRightLogical, 1..) | (Op::UDiv | Op::SDiv, 2..))
        })
    }

    /// Whether `bound` may come from a subtraction; true when in doubt.
    fn subtracts(&self, bound: Id) -> bool {
        let (mut seen, mut work) = (Vec::new(), vec![bound]);
        while let Some(id) = work.pop() {
            let Some(definition) = self.context.definitions.get(id).filter(|_| !seen.contains(&id))
            else {
                continue;
            };
            seen.push(id);
            match definition.op {
                _ if seen.len() + work.len() > MAX_SLICE => return true,
                Op::ISub | Op::SNegate | Op::Not | Op::FunctionCall | Op::FunctionParameter => {
                    return true;
                }
                Op::Load => {
                    let stores = self.stores.get(&definition.id_at(0)).into_iter().flatten();
                    work.extend(stores.take(MAX_SLICE).map(|&(_, value)| value));
                }
                Op::IAdd
                    if self
                        .context
                        .layouts
                        .constants
                        .signed(definition.id_at(1))
                        .is_some_and(|n| n < 0) =>
                {
                    return true;
                }
                _ => definition.for_each_id(|_, operand| work.push(operand)),
            }
        }
        false
    }
}
