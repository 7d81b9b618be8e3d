//! Counts the turns of a loop, and says when to leave it.
//!
//! If every invocation used up its budget, a large draw would still take hours. So each checks at intervals
//! whether another has reported the loop already, and if so leaves too.

use rustc_hash::FxHashMap;
use spirv::Op;

use crate::guard::{Assertion, Emitter, Extension, Faults, Node, Register};
use crate::module::{Block, Id, Instruction};

/// How many turns pass between two looks. A power of two.
const PATIENCE: u32 = 1 << 10;

/// A loop whose turns are counted.
pub(super) struct Watch {
    pub assertion: Assertion,
    pub turns: Register,
    /// Not zero once any loop was left.
    pub has_left: Register,
    /// `None` if the loop is never left.
    pub exit: Option<Exit>,
}

/// How a loop is left.
pub(super) enum Exit {
    /// By the branches that end the blocks with these labels.
    Way(Vec<(Id, Side)>),
    /// Its function returns the zero of this type.
    Return(Id),
}

/// What a conditional branch or a switch is made to choose by.
#[derive(Clone, Copy)]
pub(super) enum Side {
    Truth(bool),
    Case(u32),
}

#[derive(Default)]
pub(super) struct Watchdog {
    /// The loops that have not been written yet, by the label of their header.
    pub ahead: FxHashMap<Id, Watch>,
    /// For the branch that ends a block: whether a loop is being left, and the side that then leads out.
    ways: FxHashMap<Id, Vec<(Id, Side)>>,
}

impl Extension for Watchdog {
    fn splits(&self, block: &Block) -> bool {
        self.ahead.contains_key(&block.label)
    }

    /// Counts a turn in a header, and changes a terminator that is on the way out of a loop.
    fn end_block(
        &mut self,
        emitter: &mut Emitter<'_>,
        faults: &mut Faults,
        block: &Block,
        terminator: &mut Instruction,
    ) {
        if let Some(watch) = self.ahead.remove(&block.label) {
            let leaves = count_turn(emitter, &watch, faults);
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
        let successors = emitter.context().successors(block);
        for watch in successors.iter().filter_map(|label| self.ahead.get(label)) {
            let (turns, zero) = (emitter.register(watch.turns), emitter.code.globals.uint(0));
            emitter.code.store(turns, zero);
        }
        for (leaves, side) in self.ways.remove(&block.label).unwrap_or_default() {
            // The operand may already be an added select, so the type is taken from the original branch.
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

/// Gives whether the loop is to be left.
fn count_turn(emitter: &mut Emitter<'_>, watch: &Watch, faults: &mut Faults) -> Id {
    let [variable, has_left] =
        [watch.turns, watch.has_left].map(|register| emitter.register(register));
    let (budget, code) = (emitter.options.loop_budget, &mut emitter.code);
    let (uint, boolean, never) = (code.uint, code.boolean, code.globals.boolean(false));
    let counter = code.globals.uint(faults.counter_of(watch.assertion.number));
    let before = code.load(uint, variable);
    let turns = code.word(Op::IAdd, before, 1);
    code.store(variable, turns);
    // The header is passed once more than the body, for the test that ends the loop.
    if watch.exit.is_none() {
        let is_spent = code.test(Op::IEqual, before, budget.saturating_add(1));
        let selection = code.begin_if(is_spent, None);
        // The invocation may never get to its exit.
        write_fault_at_once(emitter, counter);
        emitter.code.end_if(selection);
        return never;
    }
    let is_spent = code.test(Op::UGreaterThan, before, budget);
    let phase = code.masked(turns, PATIENCE - 1);
    let is_due = code.is_zero(phase);
    let looks = code.test(Op::LogicalOr, is_spent, is_due);
    let selection = code.begin_if(looks, Some(never));
    let counters = counters_in_branch(emitter);
    let is_known = emitter.call_helper(boolean, "vksan_has_faulted", &[counters, counter]);
    let is_over = emitter.code.test(Op::LogicalOr, is_spent, is_known);
    let goes_on = emitter.code.not(is_over);
    let holds = emitter.exprs.make(Node::Plain(goes_on));
    faults.assert_now(emitter, Assertion { holds, ..watch.assertion });
    // The loops around one that was left would only run it again.
    let code = &mut emitter.code;
    let earlier = code.load(uint, has_left);
    let now = code.select(uint, is_over, 1, earlier);
    code.store(has_left, now);
    let leaves = code.is_not_zero(now);
    code.end_if_giving(selection, leaves, boolean)
}

fn counters_in_branch(emitter: &mut Emitter<'_>) -> Id {
    emitter.in_branch(|emitter| emitter.evaluate(emitter.exprs.make(Node::Counters)))
}

fn write_fault_at_once(emitter: &mut Emitter<'_>, counter: Id) {
    if let Some(mut entry_point) = emitter.entry_point.take() {
        emitter.keep_invocation(entry_point.stage, &mut entry_point.interface);
        emitter.entry_point = Some(entry_point);
    }
    let values = emitter.code.uint_vector(3);
    let arguments = [counters_in_branch(emitter), counter, emitter.zero(values)];
    emitter.run_helper("vksan_write_fault", &arguments);
}
