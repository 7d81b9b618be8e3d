//! Counts the turns of a loop, and says when to leave it.
//!
//! Were every invocation to use up its budget, a large draw would still take hours. So now and
//! then each looks whether another has reported the loop already, and if so leaves too.

use rustc_hash::FxHashMap;
use spirv::Op;

use super::emitter::Emitter;
use super::expr::Node;
use super::faults::Faults;
use super::plan::{Exit, Note, Side, Watch};
use crate::module::{Block, Id, Instruction};

/// How many turns pass between two looks. A power of two.
const PATIENCE: u32 = 1 << 10;

pub(crate) struct Watchdog {
    /// The loops that have not been written yet, by the label of their header.
    ahead: FxHashMap<Id, Watch>,
    /// For the branch that ends a block: whether a loop is being left, and the side that then leads out.
    ways: FxHashMap<Id, Vec<(Id, Side)>>,
}

impl Watchdog {
    pub fn new(watches: FxHashMap<Id, Watch>) -> Self {
        Self { ahead: watches, ways: FxHashMap::default() }
    }

    /// Whether `block` is the header of a loop that is watched, and so will be split.
    pub fn watches(&self, block: &Block) -> bool {
        self.ahead.contains_key(&block.label)
    }

    /// Comes before the terminator of each block. Changes that if it is on the way out of a loop.
    pub fn end_block(
        &mut self,
        emitter: &mut Emitter<'_>,
        faults: &mut Faults,
        block: &Block,
        terminator: &mut Instruction,
    ) {
        if let Some(watch) = self.ahead.remove(&block.label) {
            let leaves = emitter.count_turn(&watch, faults);
            match watch.exit {
                Some(Exit::Way(way)) => way.into_iter().for_each(|(label, side)| {
                    self.ways.entry(label).or_default().push((leaves, side))
                }),
                Some(Exit::Return(ty)) => {
                    let has_value = emitter.code.globals.op_of(ty) != Op::TypeVoid;
                    let zero = has_value.then(|| emitter.zero(ty));
                    emitter.code.return_if(leaves, zero);
                }
                None => {}
            }
        }
        let successors = emitter.definitions.successors(emitter.code.globals, block);
        for watch in successors.iter().filter_map(|label| self.ahead.get(label)) {
            let (turns, zero) = (emitter.register(watch.turns), emitter.code.globals.uint(0));
            emitter.code.store(turns, zero);
        }
        for (leaves, side) in self.ways.remove(&block.label).unwrap_or_default() {
            // The operand may be a select of ours by now, whose type is not on record.
            let own = block.body.last().map_or(Id::NONE, |branch| branch.id_at(0));
            let (ty, code) = (emitter.context().type_of(own), &mut emitter.code);
            let side = match side {
                Side::Truth(truth) => code.globals.boolean(truth),
                Side::Case(value) => code.globals.intern(Op::Constant, ty, &[value]),
            };
            terminator.operands[0] = code.select(ty, leaves, side, terminator.id_at(0)).0;
        }
    }
}

impl Emitter<'_> {
    /// Gives whether the loop is to be left.
    fn count_turn(&mut self, watch: &Watch, faults: &mut Faults) -> Id {
        let [variable, has_left] =
            [watch.turns, watch.has_left].map(|register| self.register(register));
        let code = &mut self.code;
        let (uint, boolean, never) = (code.uint, code.boolean, code.globals.boolean(false));
        let [zero, one, period, budget, counter] =
            [0, 1, PATIENCE - 1, watch.budget, faults.counter_of(watch.note)]
                .map(|number| code.globals.uint(number));
        let before = code.load(uint, variable);
        let turns = code.op(Op::IAdd, uint, &[before.0, one.0]);
        code.store(variable, turns);
        // The header is passed once more than the body, for the test that ends the loop.
        if watch.exit.is_none() {
            let last = code.globals.uint(watch.budget.saturating_add(1));
            let is_spent = code.op(Op::IEqual, boolean, &[before.0, last.0]);
            let selection = code.begin_if(is_spent, None);
            // The invocation may never get to its exit.
            self.write_fault_at_once(counter);
            self.code.end_if(selection);
            return never;
        }
        let is_spent = code.op(Op::UGreaterThan, boolean, &[before.0, budget.0]);
        let phase = code.op(Op::BitwiseAnd, uint, &[turns.0, period.0]);
        let is_due = code.op(Op::IEqual, boolean, &[phase.0, zero.0]);
        let looks = code.op(Op::LogicalOr, boolean, &[is_spent.0, is_due.0]);
        let selection = code.begin_if(looks, Some(never));
        let counters = self.counters_in_branch();
        let is_known = self.call_helper(boolean, "vksan_has_faulted", &[counters, counter]);
        let is_over = self.code.op(Op::LogicalOr, boolean, &[is_spent.0, is_known.0]);
        let goes_on = self.code.op(Op::LogicalNot, boolean, &[is_over.0]);
        self.note_unless(faults, watch, goes_on);
        // The loops around one that was left would only run it again.
        let code = &mut self.code;
        let earlier = code.load(uint, has_left);
        let now = code.select(uint, is_over, one, earlier);
        code.store(has_left, now);
        let (leaves, result) =
            (code.op(Op::INotEqual, boolean, &[now.0, zero.0]), code.globals.fresh_id());
        code.end_if_with(selection, leaves, boolean, result);
        result
    }

    fn counters_in_branch(&mut self) -> Id {
        let (counters, mark) = (self.exprs.make(Node::Counters), self.mark());
        let counters = self.evaluate(counters);
        self.forget_since(mark);
        counters
    }

    fn write_fault_at_once(&mut self, counter: Id) {
        if let Some(mut entry_point) = self.entry_point.take() {
            self.keep_invocation(entry_point.stage, &mut entry_point.interface);
            self.entry_point = Some(entry_point);
        }
        let (void, values) = (self.code.globals.void_type(), self.code.uint_vector(3));
        let arguments = [self.counters_in_branch(), counter, self.zero(values)];
        self.call_helper(void, "vksan_write_fault", &arguments);
    }

    fn note_unless(&mut self, faults: &mut Faults, watch: &Watch, holds: Id) {
        let (holds, mark) = (self.exprs.make(Node::Plain(holds)), self.mark());
        let note =
            Note { number: watch.note, holds, values: Default::default(), is_contained: false };
        faults.note(self, &[note], holds);
        faults.settle(self);
        self.forget_since(mark);
    }
}
