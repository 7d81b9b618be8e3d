//! What makes a loop end: a counter that steps towards a bound, or another test that every turn passes.
//!
//! It sees variables in SSA form and follows edges, not the blocks' roles. So it does not matter where
//! a compiler puts the test or the step, or whether it keeps the counter in a variable.

use rustc_hash::FxHashSet;
use spirv::{Op, StorageClass};

use super::{
    BlockNumber, Context, Implied, Interval, Locals, Order, Ranges, Scalar, Shape, original,
};
use crate::module::grammar::is_between;
use crate::module::{Block, Id, Instruction};

/// How many values are looked at to judge a step or a bound.
const MAX_SLICE: usize = 64;
/// A loop of more blocks is taken to have no test, so that nested loops take linear time.
const MAX_BLOCKS: usize = 2048;

/// A comparison on which a loop goes on, and in which one side steps towards the other.
#[derive(Clone, Copy)]
pub(crate) struct Counter {
    /// The label of the block that branches on it.
    pub test: Id,
    pub less: Id,
    pub greater: Id,
    pub is_signed: bool,
    /// Whether it gets there unless it wraps round. A masked or a widened counter need not.
    pub is_direct: bool,
}

/// How a counter changes in one turn.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Up,
    Down,
    Halved,
}

/// A test that must have `truth` for the loop to go on.
struct Test<'a> {
    block: BlockNumber,
    instruction: &'a Instruction,
    component: u32,
    truth: bool,
}

/// A loop, and the tests that each of its turns passes.
pub(crate) struct Cycle<'a> {
    context: Context<'a>,
    locals: &'a Locals<'a>,
    header: BlockNumber,
    tests: Vec<Test<'a>>,
}

impl<'a> Cycle<'a> {
    /// `None` for a loop of one turn, which compilers make to have something to break out of.
    pub fn of(context: Context<'a>, locals: &'a Locals<'a>, header: &Block) -> Option<Self> {
        let (flow, header) = (&locals.flow, locals.flow.number(header.label)?);
        let back =
            flow.nodes[header].predecessors.last().copied().filter(|&last| last >= header)?;
        let (mut blocks, mut work) = (FxHashSet::from_iter([header]), vec![back]);
        while let Some(block) = work.pop().filter(|_| blocks.len() < MAX_BLOCKS) {
            if blocks.insert(block) {
                work.extend(&flow.nodes[block].predecessors);
            }
        }
        let is_whole = blocks.len() < MAX_BLOCKS;
        let up = |&block: &BlockNumber| (block > header).then(|| flow.nodes[block].dominator);
        let mut tests = Vec::new();
        for block in std::iter::successors(is_whole.then_some(back), up) {
            let &[a, b] = &flow.nodes[block].successors[..] else { continue };
            let inside = match [a, b].map(|side| blocks.contains(&side)) {
                [true, false] => a,
                [false, true] => b,
                _ => continue,
            };
            let Some((condition, truth)) = flow.taken_if(block, inside) else { continue };
            let mut visit = |instruction, component, truth| {
                tests.push(Test { block, instruction, component, truth })
            };
            Implied { context, locals, visit: &mut visit }.by(condition, truth);
        }
        Some(Self { context, locals, header, tests })
    }

    /// A direct one, if there is any.
    pub fn counter(&self) -> Option<Counter> {
        self.tests.iter().filter_map(|test| self.counter_of(test)).max_by_key(|it| it.is_direct)
    }

    fn counter_of(&self, test: &Test<'_>) -> Option<Counter> {
        let Order { less, greater, gap, is_signed } = Order::of(test.instruction, test.truth)?;
        let [low, high] = [less, greater].map(|id| self.stepping((id, test.component)));
        // An unsigned `count - 1` is huge when the count is zero.
        let rises =
            low.filter(|&(step, _)| step == Step::Up && (is_signed || !self.subtracts(greater)));
        let falls = high.filter(|&(step, _)| {
            (step == Step::Down && is_signed) || (step == Step::Halved && gap == 1)
        });
        // Halving stops at zero.
        let floor = self.context.layouts.constants.signed(less);
        let arrives =
            |step| step != Step::Halved || !is_signed || floor.is_some_and(|floor| floor >= 0);
        let (step, is_plain) = rises.or(falls)?;
        let is_direct = is_plain && arrives(step) && test.component == 0;
        let test = self.locals.flow.nodes[test.block].block.label;
        Some(Counter { test, less, greater, is_signed, is_direct })
    }

    /// What `merge` is after a turn, if it is a value that goes round this loop.
    fn after_a_turn(&self, merge: Id) -> Option<Id> {
        let mut incoming = self.locals.merges.get(&merge)?.iter();
        let back = incoming
            .find(|(_, edge)| edge.towards == Some(self.header) && edge.block >= self.header);
        back.map(|&(value, _)| value)
    }

    /// How `value` changes, if it is a counter or is made from one, and whether by no more than its own kind of step.
    fn stepping(&self, value: Scalar) -> Option<(Step, bool)> {
        let Context { globals, definitions, layouts, .. } = self.context;
        let (mut value, mut only_adds, mut only_halves) =
            (original(self.context, self.locals, value), true, true);
        for _ in 0..3 {
            if let Some(next) = self.after_a_turn(value.0) {
                let step = self.step(value, (next, value.1), &mut { MAX_SLICE })??;
                return Some((step, if step == Step::Halved { only_halves } else { only_adds }));
            }
            let made = definitions.get(value.0)?;
            let is_constant = layouts.constants.signed(made.id_at(1)).is_some();
            let adds = matches!(made.op, Op::IAdd | Op::ISub);
            only_adds &= is_constant && adds;
            only_halves &= is_constant && matches!(made.op, Op::ShiftRightLogical | Op::UDiv);
            // A factor or a mask that a fault has made zero would hold it still.
            let is_followed = match made.operands[..] {
                [_] => made.op != Op::Load,
                [_, other] => made.op != Op::Load && (adds || globals.get(Id(other)).is_some()),
                _ => false,
            };
            value =
                original(self.context, self.locals, (is_followed.then(|| made.id_at(0))?, value.1));
        }
        None
    }

    /// How `next` follows from `counter` on every way. The inner `None` says that they are equal.
    fn step(&self, counter: Scalar, next: Scalar, budget: &mut usize) -> Option<Option<Step>> {
        let next = original(self.context, self.locals, next);
        *budget = budget.checked_sub(1)?;
        if next == counter {
            return Some(None);
        }
        if let Some(incoming) = self.locals.merges.get(&next.0) {
            let mut steps =
                incoming.iter().map(|&(value, _)| self.step(counter, (value, next.1), budget));
            let first = steps.next()?;
            return steps.all(|step| step == first).then_some(first)?;
        }
        let made = self.context.definitions.get(next.0)?;
        let constant = |id| {
            let (id, component) = original(self.context, self.locals, (id, next.1));
            self.context.layouts.constants.signed_component(id, component)
        };
        let (a, b) = (made.id_at(0), made.id_at(1));
        let (from, amount) = match constant(b) {
            None if made.op == Op::IAdd => (b, constant(a)?),
            amount => (a, amount?),
        };
        let step = match (made.op, amount) {
            (Op::IAdd, 1..) | (Op::ISub, ..=-1) => Step::Up,
            (Op::IAdd, ..=-1) | (Op::ISub, 1..) => Step::Down,
            (Op::ShiftRightLogical, 1..) | (Op::UDiv | Op::SDiv, 2..) => Step::Halved,
            _ => return None,
        };
        self.step(counter, (from, next.1), budget)?
            .is_none_or(|earlier| earlier == step)
            .then_some(Some(step))
    }

    /// Whether `bound` may come from a subtraction; true if that cannot be ruled out.
    fn subtracts(&self, bound: Id) -> bool {
        let (globals, constants) = (self.context.globals, &self.context.layouts.constants);
        let is_harmless = |source: &Instruction| match source.op {
            Op::ISub | Op::SNegate | Op::Not | Op::FunctionCall => false,
            Op::IAdd => constants.signed(source.id_at(1)).is_none_or(|amount| amount >= 0),
            Op::Load => globals
                .get(source.id_at(0))
                .is_none_or(|it| globals.storage_class(it.ty) != Some(StorageClass::Private)),
            _ => true,
        };
        !self.all_sources(bound, |_| true, is_harmless)
    }

    /// Whether a comparison of something that changes from turn to turn ends the loop, and all that
    /// it is made from `is_trusted`. The loop then takes as many turns whatever else happens in it.
    pub fn ends_by(&self, is_trusted: impl Fn(&Instruction) -> bool) -> bool {
        let is_order = |op: Op| is_between(op, Op::UGreaterThan, Op::FUnordGreaterThanEqual);
        self.tests.iter().filter(|test| is_order(test.instruction.op)).any(|test| {
            let mut changes = false;
            // Parameters, and what goes round this loop or one that it is in. Any other merge is
            // chosen by a branch, which may depend on anything.
            let is_followed = |merge: Id| {
                changes |= self.after_a_turn(merge).is_some();
                let definition = self.context.definitions.get(merge);
                let mut edges = self.locals.merges[&merge].iter();
                definition.is_some_and(|it| it.op == Op::FunctionParameter)
                    || edges.any(|(_, edge)| edge.towards.is_some_and(|to| self.is_within(to)))
            };
            self.all_sources(test.instruction.id, is_followed, &is_trusted) && changes
        })
    }

    /// Whether `block` is the header of this loop, or of one that it is in.
    fn is_within(&self, block: BlockNumber) -> bool {
        let flow = &self.locals.flow;
        let is_passed = |block| flow.dominates(block, self.header);
        let merge = flow.nodes[block].block.loop_merge();
        is_passed(block) && merge.is_some_and(|merge| !flow.number(merge).is_some_and(is_passed))
    }

    /// Whether `value` is made only through merges that are followed and instructions that are accepted.
    fn all_sources(
        &self,
        value: Id,
        mut is_followed: impl FnMut(Id) -> bool,
        is_accepted: impl Fn(&Instruction) -> bool,
    ) -> bool {
        let (mut seen, mut work) = (Vec::new(), vec![value]);
        while let Some(id) = work.pop() {
            if seen.contains(&id) || self.context.globals.get(id).is_some() {
                continue;
            }
            seen.push(id);
            let Self { locals, context, .. } = self;
            match (locals.source(id), locals.merges.get(&id), context.definitions.get(id)) {
                _ if seen.len() + work.len() > MAX_SLICE => return false,
                (Some(source), ..) => work.push(source.value),
                (_, Some(incoming), _) if is_followed(id) => {
                    work.extend(incoming.iter().map(|&(value, _)| value))
                }
                (_, None, Some(made)) if is_accepted(made) => {
                    made.for_each_id(|_, operand| work.push(operand))
                }
                _ => return false,
            }
        }
        true
    }
}

/// How often the loop that begins at `header` goes round at most, if that is known.
pub(crate) fn most_turns(
    context: Context<'_>,
    ranges: &mut Ranges<'_>,
    header: &Block,
) -> Option<u64> {
    let Some(cycle) = Cycle::of(context, &ranges.locals, header) else { return Some(0) };
    let Counter { test, less, greater, is_signed, .. } =
        cycle.counter().filter(|it| it.is_direct)?;
    let shape = Shape::of(context.globals, context.type_of(less))?;
    let [less, greater] = [less, greater].map(|id| ranges.of(id, 0, test));
    // A narrow counter that wraps round has fewer values than turns.
    let may_wrap = [less, greater].contains(&Interval::any(shape.width));
    let is_bounded = !may_wrap && (is_signed || less.low.min(greater.low) >= 0);
    u64::try_from((greater.high - less.low).max(0)).ok().filter(|_| is_bounded)
}
