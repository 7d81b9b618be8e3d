//! Sorts assertions into batches, says where each is written out, and gives out the counters.
//!
//! An assertion's values hold registers until its batch is written out, and the code that does that is
//! large. So most shaders have one batch, at their end. Where too many values would wait, a batch is
//! written out sooner, at a place that every invocation comes to after those assertions.

use rustc_hash::{FxHashMap, FxHashSet};
use spirv::Op;

use super::ShaderState;
use crate::analysis::{CallGraph, post_dominators};
use crate::guard::{Assertion, Batch, BatchMember, Expr, Exprs, Kept, Plan, needs_flush};
use crate::module::{Block, Function, Id, Instruction};

/// So many values make a batch.
const FULL: usize = 24;
/// So many do before an outermost loop, which is where a shader is most likely to need its registers.
const FULL_BEFORE_A_LOOP: usize = 12;

/// An early batch has one word of bits.
const MOST_MEMBERS: usize = u32::BITS as usize;

/// Assertions that every invocation which has passed them has still to write out.
#[derive(Default)]
struct Waiting {
    members: Vec<BatchMember>,
    values: usize,
}

struct Sorter<'p> {
    plan: &'p mut Plan,
    exprs: &'p Exprs,
    /// The assertions that stand at several instructions.
    scattered: FxHashSet<u32>,
    /// What is left for the end.
    last: Waiting,
}

impl Waiting {
    fn add(&mut self, member: BatchMember, exprs: &Exprs) {
        self.values += member.assertion.held(exprs).iter().flatten().count();
        self.members.push(member);
    }

    fn append(&mut self, mut other: Self) {
        self.values += other.values;
        self.members.append(&mut other.members);
    }
}

/// For each block, the position of the header of its innermost loop.
fn innermost_loops(function: &Function) -> Vec<Option<usize>> {
    let mut open = Vec::<(usize, Id)>::new();
    let of = |(position, block): (usize, &Block)| {
        if let Some(ended) = open.iter().rposition(|&(_, merge)| merge == block.label) {
            open.truncate(ended);
        }
        open.extend(block.loop_merge().map(|merge| (position, merge)));
        open.last().map(|&(header, _)| header)
    };
    function.blocks.iter().enumerate().map(of).collect()
}

/// The functions that an invocation may run several times.
fn repeating(functions: &[&Function], calls: &CallGraph) -> FxHashSet<Id> {
    let (mut called, mut again) = (FxHashSet::default(), Vec::new());
    for function in functions {
        for (block, header) in function.blocks.iter().zip(innermost_loops(function)) {
            for call in &block.body {
                for callee in CallGraph::callees(call) {
                    let is_once =
                        called.insert(callee) && header.is_none() && call.op == Op::FunctionCall;
                    again.extend((!is_once).then_some(callee));
                }
            }
        }
    }
    calls.reachable_from(again)
}

/// Returns the counter of each assertion, by its number.
pub(crate) fn make_batches(shader: &mut ShaderState<'_>) -> FxHashMap<u32, u32> {
    let (mut counters, mut counting) = (FxHashMap::default(), std::mem::take(&mut shader.counting));
    if counting.numbers == 0 {
        return counters;
    }
    let ShaderState { context, calls, entry_points, ref mut plan, exprs, .. } = *shader;
    if !plan.forced.is_empty() {
        let (number, holds, values) = (counting.numbers, Expr::FALSE, Kept::default());
        counting.of_extensions.push(Assertion { number, holds, values, is_contained: false });
    }

    let functions = context.functions;
    let (mut seen, mut scattered) = (FxHashSet::default(), FxHashSet::default());
    for assertion in plan.steps.values().flat_map(|step| &step.assertions) {
        scattered.extend((!seen.insert(assertion.number)).then_some(assertion.number));
    }
    let (mut ending, repeating) =
        (calls.reaching_any(functions, needs_flush), repeating(functions, calls));
    ending.extend(calls.reaching(counting.endless));
    let mut sorter = Sorter { plan, exprs, scattered, last: Waiting::default() };
    for function in functions {
        let may_leave =
            |it: &Block| counting.early_exits.contains(&it.label) || sorter.may_leave(it, &ending);
        let exits = Vec::from_iter(function.blocks.iter().map(may_leave));
        let is_entry = entry_points.iter().any(|it| it.function == function.id);
        let next = post_dominators(context, function, &exits);
        sorter.function(function, (&exits, &next), (is_entry, repeating.contains(&function.id)));
    }
    let mut members = sorter.last.members;
    let mut seen = FxHashSet::default();
    members.retain(|member| seen.insert(member.assertion.number));
    sort(&mut members, exprs);
    let once = |assertion| BatchMember { assertion, is_keyed: false, may_repeat: false };
    members.extend(counting.of_extensions.into_iter().map(once));
    plan.batches.push(Batch { members, ..Batch::default() });

    for batch in &mut plan.batches {
        batch.first_counter = counting.direct + counters.len() as u32;
        let numbers = batch.members.iter().map(|member| member.assertion.number);
        counters.extend(numbers.zip(batch.first_counter..));
    }
    shader.table.counters =
        counting.direct + counters.len() as u32 + u32::from(plan.forced.is_empty());
    counters
}

/// Those with the most values come first, so that moving values up passes no gaps. Equal ones stay together.
fn sort(members: &mut [BatchMember], exprs: &Exprs) {
    members.sort_by_cached_key(|BatchMember { assertion, .. }| {
        let held = assertion.held(exprs);
        let lasting = assertion.lasting(exprs);
        (std::cmp::Reverse(held.iter().rposition(Option::is_some)), lasting)
    });
}

impl Sorter<'_> {
    /// Whether an invocation may leave `block` other than by its terminator.
    fn may_leave(&self, block: &Block, ending: &FxHashSet<Id>) -> bool {
        let leaves = |instruction: &Instruction| {
            needs_flush(instruction)
                || CallGraph::callees(instruction).any(|callee| ending.contains(&callee))
                || self.plan.step(instruction).is_some_and(|step| step.breaks.is_some())
        };
        block.body.iter().any(leaves)
    }

    /// `next` has for each block the nearest that every way from it passes.
    fn function(
        &mut self,
        function: &Function,
        (exits, next): (&[bool], &[Option<usize>]),
        (is_entry, repeats): (bool, bool),
    ) {
        let loops = innermost_loops(function);
        let mut handed = FxHashMap::<usize, Waiting>::default();
        for (position, block) in function.blocks.iter().enumerate() {
            let mut waiting = handed.remove(&position).unwrap_or_default();
            let may_repeat = repeats || loops[position].is_some();
            for instruction in &block.body {
                let step = self.plan.step(instruction);
                let assertions = step.map(|step| step.assertions.clone()).unwrap_or_default();
                // Every function's leftovers would add up.
                let is_return = matches!(instruction.op, Op::Return | Op::ReturnValue) && !is_entry;
                let is_last = block.body.last().is_some_and(|last| std::ptr::eq(last, instruction));
                let enters_loop =
                    is_last && !may_repeat && loops.get(position + 1).is_some_and(Option::is_some);
                let is_full = waiting.values >= if enters_loop { FULL_BEFORE_A_LOOP } else { FULL }
                    || (is_return && waiting.values >= FULL / 4 && self.last.values >= FULL);
                let is_end = is_entry && instruction.op == Op::Return;
                if is_full && !exits[position] && !is_end && (is_last || !assertions.is_empty()) {
                    self.flush(std::mem::take(&mut waiting), instruction, may_repeat);
                }
                for assertion in assertions {
                    let is_scattered = self.scattered.contains(&assertion.number);
                    let held = assertion.held(self.exprs);
                    let is_keyed = !is_scattered
                        && held[0]
                            .is_some_and(|key| self.exprs.is_not_zero_unless(key, assertion.holds));
                    let may_repeat = may_repeat || is_scattered;
                    let member = BatchMember { assertion, is_keyed, may_repeat };
                    let holds_registers = held.iter().any(Option::is_some);
                    match holds_registers && !is_scattered {
                        true => waiting.add(member, self.exprs),
                        false => self.last.add(member, self.exprs),
                    }
                }
            }
            if waiting.members.is_empty() {
                continue;
            }
            // Not back to a loop's header, and not into a loop, which would have to stay one.
            let mut later = std::iter::successors(next[position], |&block| next[block]);
            match later.find(|&block| block > position && loops[block] <= Some(position)) {
                Some(block) => handed.entry(block).or_default().append(waiting),
                None => self.last.append(waiting),
            }
        }
    }

    fn flush(&mut self, mut waiting: Waiting, before: &Instruction, may_repeat: bool) {
        sort(&mut waiting.members, self.exprs);
        let mut step = self.plan.steps.remove(before.word_offset).unwrap_or_default();
        for members in waiting.members.chunks(MOST_MEMBERS) {
            step.flushes.push(self.plan.batches.len());
            let members = members.to_vec();
            self.plan.batches.push(Batch { first_counter: 0, members, may_repeat });
        }
        self.plan.steps.insert(before.word_offset, step);
    }
}
