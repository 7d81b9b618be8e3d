//! How an invocation remembers its faults until their batch is written out.
//!
//! Each assertion has variables of its own for its values, so one fault never overwrites another's.
//! The usual one compares an index with a count, and keeps a bad index with one select. Zero is always
//! in range, so that word also says that it has failed: the assertion is *keyed*. The others have a
//! bit each. They are tested in groups, and a branch that runs only after a failure works out which.
//!
//! Faults that still wait are written out before the invocation ends, is demoted or traces a ray.

use rustc_hash::FxHashMap;
use spirv::Op;

use super::{Assertion, Batch, BatchVariables, Builder, Emitter, Expr};
use crate::module::Id;

/// How often an invocation that has faulted may go round loops that are not counted.
pub const LOOP_BUDGET: u32 = 1 << 15;

/// So few conditions, as in the body of a hot loop, are tested as their guards computed them.
const FEW: usize = 4;

/// How many accesses wait for one branch. Their indices hold registers meanwhile.
const GROUP_SIZE: usize = 8;

pub(crate) struct Faults {
    batches: Vec<BatchVariables>,
    /// The batch of each assertion and its place there, by its number.
    places: FxHashMap<u32, (usize, usize)>,
    /// `None` if no loop is ever left.
    budget: Option<Budget>,
    group: Group,
}

/// What decides when loops are left.
#[derive(Clone, Copy)]
struct Budget {
    /// The function that counts a turn, if a fault has been contained.
    count_turn: Id,
    turns: Id,
    /// Not zero once such a fault has been written out, and so forgotten.
    was_contained: Id,
}

/// The assertions of the current block that are not emitted yet.
#[derive(Default)]
struct Group {
    assertions: Vec<Assertion>,
    /// What shows that all of those hold, for each access.
    conditions: Vec<Expr>,
}

impl Faults {
    pub fn new(emitter: &mut Emitter<'_>, batches: Vec<Batch>, leaves_loops: bool) -> Self {
        let places = batches.iter().enumerate().flat_map(|(number, batch)| {
            let members = batch.members.iter().enumerate();
            members.map(move |(place, member)| (member.assertion.number, (number, place)))
        });
        let (places, code) = (places.collect(), &mut emitter.code);
        let budget = leaves_loops.then(|| Budget {
            count_turn: code.globals.fresh_id(),
            turns: code.private(code.uint),
            was_contained: code.private(code.uint),
        });
        let batches =
            batches.into_iter().map(|batch| BatchVariables::new(emitter, batch)).collect();
        Self { batches, places, budget, group: Group::default() }
    }

    pub fn counter_of(&self, assertion: u32) -> u32 {
        let (batch, place) = self.places[&assertion];
        self.batches[batch].batch.first_counter + place as u32
    }

    /// Adds assertions, all of which hold if `is_fine`. They have taken effect after the next [`Self::settle`].
    pub fn assert(&mut self, emitter: &mut Emitter<'_>, assertions: &[Assertion], is_fine: Expr) {
        if self.group.conditions.len() == GROUP_SIZE {
            self.settle(emitter);
        }
        let is_keyed = |assertion: &Assertion| {
            let (batch, place) = self.places[&assertion.number];
            self.batches[batch].batch.members[place].is_keyed
        };
        // Where a branch is needed anyway, the usual way is shorter with all assertions behind it.
        if !assertions.iter().all(is_keyed) {
            self.group.assertions.extend_from_slice(assertions);
            return self.group.conditions.push(is_fine);
        }
        self.keep(emitter, assertions);
    }

    /// Adds an assertion, which takes effect at once.
    pub fn assert_now(&mut self, emitter: &mut Emitter<'_>, assertion: Assertion) {
        emitter.in_branch(|emitter| {
            self.assert(emitter, &[assertion], assertion.holds);
            self.settle(emitter);
        });
    }

    /// Makes the waiting assertions take effect, before control goes elsewhere.
    pub fn settle(&mut self, emitter: &mut Emitter<'_>) {
        let Group { assertions, mut conditions } = std::mem::take(&mut self.group);
        if conditions.len() > FEW {
            conditions = emitter.exprs.fewer_tests(&conditions);
        }
        emitter.unless_all(conditions, |emitter| self.keep(emitter, &assertions));
    }

    fn keep(&self, emitter: &mut Emitter<'_>, assertions: &[Assertion]) {
        for assertion in assertions {
            let (batch, place) = self.places[&assertion.number];
            self.batches[batch].keep(emitter, place, assertion.holds);
        }
    }

    /// Writes out the faults of a batch, and forgets them.
    pub fn flush(&mut self, emitter: &mut Emitter<'_>, batch: usize) {
        self.settle(emitter);
        emitter.code.call_procedure(self.batches[batch].flush, &[]);
    }

    /// The same for all that are left, where the invocation may end.
    pub fn flush_last(&mut self, emitter: &mut Emitter<'_>) {
        if let Some(last) = self.batches.len().checked_sub(1) {
            self.flush(emitter, last);
        }
    }

    /// Whether loops may go on. If it `counts`, a turn is added first, provided that the invocation has ever faulted.
    pub fn within_budget(&self, code: &mut Builder<'_>, counts: bool) -> Id {
        let Some(Budget { turns, count_turn, .. }) = self.budget else {
            return code.globals.boolean(true);
        };
        if counts {
            code.call_procedure(count_turn, &[]);
        }
        let turns = code.load(code.uint, turns);
        code.test(Op::ULessThanEqual, turns, LOOP_BUDGET)
    }

    /// Gives every variable its first value.
    pub fn start(&self, emitter: &mut Emitter<'_>) {
        self.batches.iter().for_each(|batch| batch.start(&mut emitter.code));
        emitter.code.clear(self.budget.iter().flat_map(|it| [it.turns, it.was_contained]));
    }

    /// Writes the functions that the other methods call.
    pub fn define_functions(&self, emitter: &mut Emitter<'_>) {
        for (number, batch) in self.batches.iter().enumerate() {
            emitter.code.begin_procedure(batch.flush, "vksan_flush");
            emitter.forget_values();
            // The fault that made a loop be left may have been written out by an earlier batch.
            if self.budget.is_some() && number == self.batches.len() - 1 {
                let within_budget = self.within_budget(&mut emitter.code, false);
                batch.set_bit(&mut emitter.code, batch.batch.members.len() - 1, within_budget);
            }
            batch.flush(emitter, |emitter| {
                let Some(Budget { was_contained, .. }) = self.budget else { return };
                let contained = batch.contained(&mut emitter.code);
                emitter.code.set_bits(was_contained, contained);
            });
            emitter.code.end_procedure();
        }
        let Some(Budget { count_turn, turns, was_contained }) = self.budget else { return };
        let code = &mut emitter.code;
        code.begin_procedure(count_turn, "vksan_count_turn");
        let mut all = Vec::from_iter(self.batches.iter().map(|batch| batch.contained(code)));
        all.push(code.load(code.uint, was_contained));
        let contained = code.union(all);

        let (is_intact, so_far) = (code.is_zero(contained), code.load(code.uint, turns));
        let step = code.select(code.uint, is_intact, 0, 1);
        let sum = code.word(Op::IAdd, so_far, step);
        code.store(turns, sum);
        code.end_procedure();
    }
}
