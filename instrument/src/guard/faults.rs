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
use super::expr::Expr;
use super::fence::Fences;
use super::fixed::Fixed;
use super::plan::Note;
use super::witness::Witnesses;
use crate::module::Id;

/// How often an invocation that has faulted may go round loops that are not counted.
pub const LOOP_BUDGET: u32 = 1 << 15;

/// How many notes wait for one branch. Their indices hold registers meanwhile.
const GROUP: usize = 12;
/// So few conditions, as in the body of a hot loop, are tested as their guards computed them.
const FEW: usize = 4;

pub(crate) struct Faults {
    /// The function that writes the faults out and forgets them.
    pub flush: Id,
    bits: Vec<Id>,
    /// Not zero after any fault.
    any: Id,
    /// Not zero after any fault that was contained. A flush does not forget it.
    harmed: Id,
    witnesses: Witnesses,
    /// Turns of loops since the first fault.
    turns: Option<Id>,
    /// The counter that says a loop was left.
    left_loop: u32,
    /// The notes of the current block that are not emitted yet, and what shows that all of them hold.
    waiting: Vec<Note>,
    conditions: Vec<Expr>,
    fixed: Fixed,
    waiting_fixed: Vec<Note>,
    fences: Fences,
}

/// The words of bits for `counters`, and for the one after them that says a loop was left.
pub(crate) fn fault_words(counters: u32) -> u32 {
    (counters + 1).div_ceil(32)
}

fn by_word(notes: &[Note]) -> impl Iterator<Item = &[Note]> {
    notes.chunk_by(|a, b| a.word() == b.word())
}

fn bits_of<'n>(notes: impl IntoIterator<Item = &'n Note>) -> u32 {
    notes.into_iter().fold(0, |bits, note| bits | note.bit())
}

fn contained_bits(notes: &[Note]) -> u32 {
    bits_of(notes.iter().filter(|note| note.is_contained))
}

impl Faults {
    pub fn new(emitter: &mut Emitter<'_>, counters: u32) -> Self {
        let code = &mut emitter.code;
        Self {
            flush: code.globals.fresh_id(),
            bits: (0..fault_words(counters)).map(|_| code.private(code.uint)).collect(),
            any: code.private(code.uint),
            harmed: code.private(code.uint),
            witnesses: Witnesses::new(code, counters),
            turns: None,
            left_loop: counters,
            waiting: Vec::new(),
            conditions: Vec::new(),
            fixed: Fixed::default(),
            waiting_fixed: Vec::new(),
            fences: Fences::default(),
        }
    }

    /// Adds notes, all of which hold if `is_fine`. They take effect at the next [`Self::settle`].
    pub fn note(&mut self, emitter: &mut Emitter<'_>, notes: &[Note], is_fine: Expr) {
        if self.waiting.len() >= GROUP {
            self.settle(emitter);
        }
        self.fences.count_access();
        let waited = self.waiting.len();
        for &note in notes {
            if note.is_fixed(&emitter.exprs) {
                let is_fine =
                    if emitter.exprs.is_invariant(is_fine) { is_fine } else { note.holds };
                self.fixed.add(emitter, note, is_fine);
                self.waiting_fixed.push(note);
            } else {
                self.waiting.push(note);
            }
        }
        if self.waiting.len() > waited {
            self.conditions.push(is_fine);
        }
    }

    /// Makes the waiting notes take effect, before control goes elsewhere.
    pub fn settle(&mut self, emitter: &mut Emitter<'_>) {
        self.mark_fixed(emitter);
        let (waiting, mut tests) =
            (std::mem::take(&mut self.waiting), std::mem::take(&mut self.conditions));
        if tests.len() > FEW {
            tests = emitter.exprs.fewer_tests(&tests);
        }
        // What is the same for all invocations is joined first, and so stays scalar.
        tests.sort_by_key(|&test| !emitter.exprs.is_invariant(test));
        emitter.unless_all(&tests, |emitter| {
            by_word(&waiting).for_each(|notes| self.keep(emitter, notes));
        });
        self.fences.put_if_due(emitter);
    }

    /// Sets the bits that say that the waiting fixed notes' sites have run.
    fn mark_fixed(&mut self, emitter: &mut Emitter<'_>) {
        for notes in by_word(&self.waiting_fixed) {
            let (word, ran) = (notes[0].word(), emitter.code.globals.uint(bits_of(notes)));
            emitter.code.set_bits(self.bits[word as usize], ran);
            let harm = self.fixed.broken(emitter, word, contained_bits(notes));
            emitter.code.set_bits(self.harmed, harm);
        }
        self.waiting_fixed.clear();
    }

    /// Sets the bits of those `notes` that have failed, which are all in one word, and keeps values.
    fn keep(&mut self, emitter: &mut Emitter<'_>, notes: &[Note]) {
        let failed = emitter.failed_bits(notes.iter().map(|note| (note.holds, note.bit())));
        let code = &mut emitter.code;
        for variable in [self.bits[notes[0].word() as usize], self.any] {
            code.set_bits(variable, failed);
        }
        let contained = code.globals.uint(contained_bits(notes));
        let harm = code.op(Op::BitwiseAnd, code.uint, &[failed.0, contained.0]);
        code.set_bits(self.harmed, harm);
        self.witnesses.offer(emitter, notes, failed);
    }

    /// Counts a turn of a loop, if the invocation has ever faulted.
    pub fn count_turn(&mut self, emitter: &mut Emitter<'_>) {
        let code = &mut emitter.code;
        let uint = code.uint;
        let variable = *self.turns.get_or_insert_with(|| code.private(uint));
        let [zero, one] = [0, 1].map(|number| code.globals.uint(number));
        let (counts, turns) = (code.is_set(self.harmed), code.load(uint, variable));
        let step = code.select(uint, counts, one, zero);
        let turns = code.op(Op::IAdd, uint, &[turns.0, step.0]);
        code.store(variable, turns);
    }

    /// Whether loops may go on.
    pub fn within_budget(&mut self, emitter: &mut Emitter<'_>) -> Id {
        let code = &mut emitter.code;
        let variable = *self.turns.get_or_insert_with(|| code.private(code.uint));
        let (turns, budget) = (code.load(code.uint, variable), code.globals.uint(LOOP_BUDGET));
        code.op(Op::ULessThanEqual, code.boolean, &[turns.0, budget.0])
    }

    /// Gives every variable its first value. Comes after all sites are written.
    pub fn start(&self, emitter: &mut Emitter<'_>) {
        self.forget(emitter);
        self.fences.start(emitter);
        let zero = emitter.code.globals.uint(0);
        for variable in self.turns.into_iter().chain([self.harmed]).chain(self.witnesses.contents())
        {
            emitter.code.store(variable, zero);
        }
        self.fixed.judge(emitter);
    }

    fn forget(&self, emitter: &mut Emitter<'_>) {
        let zero = emitter.code.globals.uint(0);
        for variable in self.bits.iter().copied().chain([self.any]).chain(self.witnesses.marks()) {
            emitter.code.store(variable, zero);
        }
    }

    /// The body of [`Self::flush`]. Comes after all sites are written.
    pub fn flush_function(&mut self, emitter: &mut Emitter<'_>) {
        emitter.code.begin_procedure(self.flush, "vksan_flush");
        emitter.forget_since(0);
        let uint = emitter.code.uint;
        for variable in self.fixed.words().map(|(.., broken)| broken).chain(self.fences.zero) {
            let bits = emitter.code.load(uint, variable);
            emitter.code.set_bits(self.any, bits);
        }
        let has_faulted = emitter.code.is_set(self.any);
        let selection = emitter.code.begin_if(has_faulted, None);
        self.drop_fixed_that_hold(emitter);
        if self.turns.is_some() {
            let within_budget = self.within_budget(emitter);
            let code = &mut emitter.code;
            let [zero, bit] =
                [0, 1 << (self.left_loop % 32)].map(|number| code.globals.uint(number));
            let has_left = code.select(uint, within_budget, zero, bit);
            code.set_bits(self.bits[self.left_loop as usize / 32], has_left);
        }
        let staged = emitter.helper("vksan_faults");
        let code = &mut emitter.code;
        let word_pointer = code.globals.pointer_type(StorageClass::Private, uint);
        for (index, &variable) in self.bits.iter().enumerate() {
            let (bits, index) = (code.load(uint, variable), code.globals.uint(index as u32));
            let word = code.op(Op::AccessChain, word_pointer, &[staged.0, index.0]);
            code.store(word, bits);
        }
        let (void, arguments) = (code.globals.void_type(), self.witnesses.load(code));
        emitter.call_helper(void, "vksan_write_faults", &arguments);
        self.forget(emitter);
        emitter.code.end_if(selection);
        emitter.forget_since(0);
        emitter.code.end_procedure();
    }

    fn drop_fixed_that_hold(&mut self, emitter: &mut Emitter<'_>) {
        for (word, notes, broken) in self.fixed.words() {
            let (variable, code) = (self.bits[word as usize], &mut emitter.code);
            let (uint, others) = (code.uint, code.globals.uint(!bits_of(notes)));
            let (bits, broken) = (code.load(uint, variable), code.load(uint, broken));
            let kept = code.op(Op::BitwiseOr, uint, &[others.0, broken.0]);
            let failed = code.op(Op::BitwiseAnd, uint, &[bits.0, kept.0]);
            code.store(variable, failed);
            self.witnesses.offer(emitter, notes, failed);
        }
    }
}
