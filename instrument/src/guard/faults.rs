//! How an invocation remembers its faults until it writes them out.
//!
//! Sites that run together are tested together. Only when one has failed does a
//! branch work out which, set their counters' bits and keep their values.
//!
//! The branch matters to the compiler too: without it, drivers move all this to
//! the exit, where it is used, and every index stays in a register until then.
//! Each word of bits is a variable of its own; an array would go to memory.

use spirv::{Op, StorageClass};

use super::emitter::Emitter;
use super::expr::{Expr, Node};
use super::fixed::Fixed;
use super::plan::{Note, bits_of};
use super::witness::Witnesses;
use crate::module::Id;
use crate::options::Tuning;

/// How often an invocation that has faulted may go round loops that are not counted.
pub const LOOP_BUDGET: u32 = 1 << 15;

/// So few conditions, as in the body of a hot loop, are tested as their guards computed them.
const FEW: usize = 4;

pub(crate) struct Faults {
    /// The function that writes the faults out and forgets them.
    pub flush: Id,
    bits: Vec<Id>,
    witnesses: Witnesses,
    fixed: Fixed,
    /// `None` if no loop is ever left.
    budget: Option<Budget>,
    /// The counter that says a loop was left.
    left_loop: u32,
    group: Group,
}

/// The variables that decide when loops are left. A flush forgets neither.
#[derive(Clone, Copy)]
struct Budget {
    /// Not zero after any fault that was contained.
    harmed: Id,
    /// Turns of loops since then.
    turns: Id,
}

/// The notes of the current block that are not emitted yet.
#[derive(Default)]
struct Group {
    accesses: usize,
    fixed: Vec<Note>,
    varying: Vec<Note>,
    /// What shows that all of those hold.
    conditions: Vec<Expr>,
}

/// The words of bits for `counters`, and for the one after them that says a loop was left.
pub(crate) fn fault_words(counters: u32) -> u32 {
    (counters + 1).div_ceil(32)
}

/// How many accesses wait for one branch. Their indices hold registers meanwhile.
fn group_size(tuning: Tuning) -> usize {
    match tuning {
        Tuning::Gpu => 8,
        Tuning::Lavapipe => 16,
    }
}

fn by_word(notes: &[Note]) -> impl Iterator<Item = &[Note]> {
    notes.chunk_by(|a, b| a.word() == b.word())
}

impl Faults {
    pub fn new(emitter: &mut Emitter<'_>, counters: u32, leaves_loops: bool) -> Self {
        let code = &mut emitter.code;
        Self {
            flush: code.globals.fresh_id(),
            bits: (0..fault_words(counters)).map(|_| code.private(code.uint)).collect(),
            witnesses: Witnesses::new(code, counters),
            fixed: Fixed::default(),
            budget: leaves_loops.then(|| Budget {
                harmed: code.private(code.uint),
                turns: code.private(code.uint),
            }),
            left_loop: counters,
            group: Group::default(),
        }
    }

    /// Adds notes, all of which hold if `is_fine`. They take effect at the next [`Self::settle`].
    pub fn note(&mut self, emitter: &mut Emitter<'_>, notes: &[Note], is_fine: Expr) {
        if self.group.accesses == group_size(emitter.tuning) {
            let word = self.group.varying.last().or(notes.first()).map_or(0, Note::word);
            self.settle(emitter);
            if emitter.tuning == Tuning::Lavapipe {
                let zero = emitter.fence();
                emitter.code.set_bits(self.bits[word as usize], zero);
            }
        }
        self.group.accesses += 1;
        let (exprs, waited) = (&emitter.exprs, self.group.varying.len());
        for &note in notes {
            if note.is_fixed(exprs) {
                self.fixed
                    .add(note, if exprs.is_invariant(is_fine) { is_fine } else { note.holds });
                self.group.fixed.push(note);
            } else {
                self.group.varying.push(note);
            }
        }
        if self.group.varying.len() > waited {
            self.group.conditions.push(is_fine);
        }
    }

    /// Makes the waiting notes take effect, before control goes elsewhere.
    pub fn settle(&mut self, emitter: &mut Emitter<'_>) {
        let Group { fixed, varying, mut conditions, .. } = std::mem::take(&mut self.group);
        self.mark(emitter, &fixed);
        if conditions.len() > FEW {
            conditions = emitter.exprs.fewer_tests(&conditions);
        }
        emitter.unless_all(conditions, |emitter| {
            by_word(&varying).for_each(|notes| self.keep(emitter, notes));
        });
    }

    /// Sets the bits that say that the sites of `fixed` notes have run.
    fn mark(&mut self, emitter: &mut Emitter<'_>, fixed: &[Note]) {
        for notes in by_word(fixed) {
            let ran = emitter.code.globals.uint(bits_of(notes));
            emitter.code.set_bits(self.bits[notes[0].word() as usize], ran);
        }
        if let Some(Budget { harmed, .. }) = self.budget.filter(|_| !fixed.is_empty()) {
            let contained = fixed.iter().filter(|note| note.is_contained).map(|note| note.holds);
            let tests = emitter.exprs.fewer_tests(&Vec::from_iter(contained));
            let harm = emitter.failed_bits(tests.into_iter().map(|test| (test, 1)));
            emitter.code.set_bits(harmed, harm);
        }
    }

    /// Sets the bits of those `notes` that have failed, which are all in one word, and keeps values.
    fn keep(&mut self, emitter: &mut Emitter<'_>, notes: &[Note]) {
        let failed = self.witnesses.offer(emitter, notes, |emitter, class| {
            emitter.failed_bits(class.iter().map(|note| (note.holds, note.bit())))
        });
        emitter.code.set_bits(self.bits[notes[0].word() as usize], failed);
        if let Some(Budget { harmed, .. }) = self.budget {
            let contained = bits_of(notes.iter().filter(|note| note.is_contained));
            let harm = emitter.code.masked(failed, contained);
            emitter.code.set_bits(harmed, harm);
        }
    }

    /// Counts a turn of a loop, if the invocation has ever faulted.
    pub fn count_turn(&self, emitter: &mut Emitter<'_>) {
        let (Some(Budget { harmed, turns }), code) = (self.budget, &mut emitter.code) else {
            return;
        };
        let [zero, one] = [0, 1].map(|number| code.globals.uint(number));
        let (counts, so_far) = (code.is_set(harmed), code.load(code.uint, turns));
        let step = code.select(code.uint, counts, one, zero);
        let sum = code.op(Op::IAdd, code.uint, &[so_far.0, step.0]);
        code.store(turns, sum);
    }

    /// Whether loops may go on.
    pub fn within_budget(&self, emitter: &mut Emitter<'_>) -> Id {
        let code = &mut emitter.code;
        let Some(Budget { turns, .. }) = self.budget else { return code.globals.boolean(true) };
        let (turns, most) = (code.load(code.uint, turns), code.globals.uint(LOOP_BUDGET));
        code.op(Op::ULessThanEqual, code.boolean, &[turns.0, most.0])
    }

    /// Gives every variable its first value. Comes after all sites are written.
    pub fn start(&self, emitter: &mut Emitter<'_>) {
        self.forget(emitter);
        let budget = self.budget.into_iter().flat_map(|budget| [budget.harmed, budget.turns]);
        emitter.code.clear(budget.chain(self.witnesses.contents()));
    }

    fn forget(&self, emitter: &mut Emitter<'_>) {
        emitter.code.clear(self.bits.iter().copied().chain(self.witnesses.marks()));
    }

    /// The body of [`Self::flush`]. Comes after all sites are written.
    pub fn flush_function(&mut self, emitter: &mut Emitter<'_>) {
        emitter.code.begin_procedure(self.flush, "vksan_flush");
        emitter.forget_since(0);
        let code = &mut emitter.code;
        let varying = Vec::from_iter((0..).zip(&self.bits).map(|(word, &variable)| {
            let bits = code.load(code.uint, variable);
            code.masked(bits, !self.fixed.bits_in(word))
        }));
        let varying = code.union(varying);
        let is_clean = Node::Condition(code.is_zero(varying));
        let mut tests = self.fixed.tests(&mut emitter.exprs);
        tests.push(emitter.exprs.make(is_clean));
        emitter.unless_all(tests, |emitter| self.write_out(emitter));
        self.forget(emitter);
        emitter.forget_since(0);
        emitter.code.end_procedure();
    }

    fn write_out(&mut self, emitter: &mut Emitter<'_>) {
        self.fixed.judge(emitter, &self.bits, &mut self.witnesses);
        let within_budget = self.within_budget(emitter);
        let (staged, code) = (emitter.helper("vksan_faults"), &mut emitter.code);
        let uint = code.uint;
        if self.budget.is_some() {
            let [zero, bit] = [0, 1 << (self.left_loop % 32)].map(|bits| code.globals.uint(bits));
            let has_left = code.select(uint, within_budget, zero, bit);
            code.set_bits(self.bits[self.left_loop as usize / 32], has_left);
        }
        let word_pointer = code.globals.pointer_type(StorageClass::Private, uint);
        for (index, &variable) in (0..).zip(&self.bits) {
            let (bits, index) = (code.load(uint, variable), code.globals.uint(index));
            let word = code.op(Op::AccessChain, word_pointer, &[staged.0, index.0]);
            code.store(word, bits);
        }
        let (void, arguments) = (code.globals.void_type(), self.witnesses.load(code));
        emitter.call_helper(void, "vksan_write_faults", &arguments);
    }
}
