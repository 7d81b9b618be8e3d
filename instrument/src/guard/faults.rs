//! How an invocation remembers its faults until it writes them out.
//!
//! Sites that run together are tested together. Only when one has failed does a
//! branch work out which, and set their counters' bits. The first fault keeps its
//! values, and in a small shader so does the latest. They also serve the sites beside them that have the same.
//!
//! The branch matters to the compiler too: without it, drivers move all this to
//! the exit, where it is used, and every index stays in a register until then.
//! Each word of bits is a variable of its own; an array would go to memory.

use smallvec::SmallVec;
use spirv::{Op, StorageClass};
use vksan_glsl_helpers::layout::FAULT_VALUES;

use super::builder::Builder;
use super::emitter::Emitter;
use super::expr::Expr;
use super::plan::{Kept, Note};
use crate::module::{Id, Instruction};

/// How often an invocation that has faulted may go round loops that are not counted.
pub const LOOP_BUDGET: u32 = 1 << 15;

/// How many notes wait for one branch. Their indices hold registers meanwhile.
const GROUP: usize = 8;
/// With more counters than this, keeping a second fault's values would cost too much compile time.
const MAX_COUNTERS_FOR_LATEST: u32 = 64;
/// The accesses at the start of a block whose results are not pinned.
const FEW: usize = 4;

/// The variables that hold the values of one fault.
struct Witness {
    /// The word that has the counters to which the values belong, and their bits in it.
    word: Id,
    bits: Id,
    values: [Option<Id>; FAULT_VALUES as usize],
}

/// Notes that have equal values.
struct Class {
    values: Kept,
    bits: u32,
    all_hold: Id,
}

pub(crate) struct Faults {
    /// The function that writes the faults out and forgets them.
    pub flush: Id,
    bits: Vec<Id>,
    /// Not zero after any fault.
    any: Id,
    /// Not zero after any fault that was contained. A flush does not forget it.
    harmed: Id,
    first: Witness,
    latest: Option<Witness>,
    /// Turns of loops since the first fault.
    turns: Option<Id>,
    /// The counter that says a loop was left.
    left_loop: u32,
    /// The notes of the current block that are not emitted yet, and what shows that all of them hold.
    waiting: Vec<Note>,
    conditions: Vec<Expr>,
    accesses_in_block: usize,
    /// Values for the next branch to use, with their types.
    pinned: Vec<(Id, Id)>,
}

/// The words of bits for `counters`, and for the one after them that says a loop was left.
pub(crate) fn fault_words(counters: u32) -> u32 {
    (counters + 1).div_ceil(32)
}

impl Faults {
    pub fn new(emitter: &mut Emitter<'_>, counters: u32) -> Self {
        let code = &mut emitter.code;
        Self {
            flush: code.globals.fresh_id(),
            bits: (0..fault_words(counters)).map(|_| code.private(code.uint)).collect(),
            any: code.private(code.uint),
            harmed: code.private(code.uint),
            first: Witness::new(code),
            latest: (counters <= MAX_COUNTERS_FOR_LATEST).then(|| Witness::new(code)),
            turns: None,
            left_loop: counters,
            waiting: Vec::new(),
            conditions: Vec::new(),
            accesses_in_block: 0,
            pinned: Vec::new(),
        }
    }

    /// Adds notes, all of which hold if `is_fine`. They take effect at the next [`Self::settle`].
    pub fn note(&mut self, emitter: &mut Emitter<'_>, notes: &[Note], is_fine: Expr) {
        if self.waiting.len() >= GROUP {
            self.branch(emitter);
        }
        self.accesses_in_block += 1;
        if !notes.is_empty() {
            self.waiting.extend_from_slice(notes);
            self.conditions.push(is_fine);
        }
    }

    /// Has the next branch use the result of a guarded load, where that is a word.
    ///
    /// Otherwise LLVM sinks the zeroing of each result to its last user, with its condition, which
    /// takes lavapipe a quarter longer to compile. The use is harmless: it only adds bits to `any`.
    pub fn pin(&mut self, emitter: &Emitter<'_>, load: &Instruction) {
        let ty = emitter.code.globals.get(load.ty);
        let is_word =
            ty.is_some_and(|ty| matches!(ty.op, Op::TypeInt | Op::TypeFloat) && ty.word(0) == 32);
        // A short block, such as the body of a hot loop, has better uses for its registers.
        if is_word && self.accesses_in_block > FEW && !self.conditions.is_empty() {
            self.pinned.push((load.id, load.ty));
        }
    }

    /// Makes the waiting notes take effect, before control goes elsewhere.
    pub fn settle(&mut self, emitter: &mut Emitter<'_>) {
        self.branch(emitter);
        self.accesses_in_block = 0;
    }

    fn branch(&mut self, emitter: &mut Emitter<'_>) {
        // What is the same for all invocations is joined first, and so stays scalar.
        self.conditions.sort_by_key(|&condition| !emitter.exprs.is_invariant(condition));
        let mut all_fine = None;
        for condition in self.conditions.drain(..) {
            let (is_fine, boolean) = (emitter.evaluate(condition), emitter.code.boolean);
            all_fine = Some(all_fine.map_or(is_fine, |all: Id| {
                emitter.code.op(Op::LogicalAnd, boolean, &[all.0, is_fine.0])
            }));
        }
        let Some(all_fine) = all_fine else { return };
        let has_failed = emitter.code.op(Op::LogicalNot, emitter.code.boolean, &[all_fine.0]);
        let (selection, mark) = (emitter.code.begin_if(has_failed, None), emitter.mark());
        let mut waiting = std::mem::take(&mut self.waiting);
        for notes in waiting.chunk_by_mut(|a, b| a.counter / 32 == b.counter / 32) {
            notes.sort_by_key(|note| !emitter.exprs.is_invariant(note.holds));
            self.keep(emitter, notes);
        }
        for (value, ty) in self.pinned.drain(..) {
            let code = &mut emitter.code;
            let bits =
                if ty == code.uint { value } else { code.op(Op::Bitcast, code.uint, &[value.0]) };
            set_bits(code, self.any, bits);
        }
        waiting.clear();
        self.waiting = waiting;
        emitter.forget_since(mark);
        emitter.code.end_if(selection);
    }

    /// Sets the bits of those `notes` that have failed, which are all in one word, and keeps values.
    fn keep(&mut self, emitter: &mut Emitter<'_>, notes: &[Note]) {
        let (uint, boolean, zero) =
            (emitter.code.uint, emitter.code.boolean, emitter.code.globals.uint(0));
        let mut classes = SmallVec::<[Class; GROUP]>::new();
        let mut failed = None;
        for note in notes {
            let (holds, bit) = (emitter.evaluate(note.holds), 1 << (note.counter % 32));
            let code = &mut emitter.code;
            let own = code.globals.uint(bit);
            let own = code.select(uint, holds, zero, own);
            failed = Some(
                failed.map_or(own, |failed: Id| code.op(Op::BitwiseOr, uint, &[failed.0, own.0])),
            );
            match classes.iter_mut().find(|class| class.values == note.values) {
                Some(class) => {
                    class.bits |= bit;
                    class.all_hold = code.op(Op::LogicalAnd, boolean, &[class.all_hold.0, holds.0]);
                }
                None if note.values.iter().all(Option::is_none) => {}
                None => classes.push(Class { values: note.values, bits: bit, all_hold: holds }),
            }
        }
        let (Some(failed), word) = (failed, notes[0].counter / 32) else { return };
        for variable in [self.bits[word as usize], self.any] {
            set_bits(&mut emitter.code, variable, failed);
        }
        let contained = notes
            .iter()
            .filter(|note| note.is_contained)
            .fold(0, |bits, note| bits | 1 << (note.counter % 32));
        let contained = emitter.code.globals.uint(contained);
        let harm = emitter.code.op(Op::BitwiseAnd, uint, &[failed.0, contained.0]);
        set_bits(&mut emitter.code, self.harmed, harm);
        if classes.is_empty() {
            return;
        }

        let has_first = is_set(&mut emitter.code, self.first.bits);
        self.first.offer(emitter, classes.iter().rev(), (word, failed), has_first);
        let Some(latest) = &mut self.latest else { return };
        let code = &mut emitter.code;
        let with_values =
            code.globals.uint(classes.iter().fold(0, |bits, class| bits | class.bits));
        let failed_with_values = code.op(Op::BitwiseAnd, uint, &[failed.0, with_values.0]);
        let has_nothing_new = code.op(Op::IEqual, boolean, &[failed_with_values.0, zero.0]);
        latest.offer(emitter, classes.iter(), (word, failed), has_nothing_new);
    }

    /// Counts a turn of a loop, if the invocation has ever faulted.
    pub fn count_turn(&mut self, emitter: &mut Emitter<'_>) {
        let code = &mut emitter.code;
        let uint = code.uint;
        let variable = *self.turns.get_or_insert_with(|| code.private(uint));
        let [zero, one] = [0, 1].map(|number| code.globals.uint(number));
        let (counts, turns) = (is_set(code, self.harmed), code.load(uint, variable));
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
        let zero = emitter.code.globals.uint(0);
        for &variable in self.turns.iter().chain([&self.harmed]) {
            emitter.code.store(variable, zero);
        }
        for witness in self.witnesses() {
            for &variable in witness.values.iter().flatten().chain([&witness.word]) {
                emitter.code.store(variable, zero);
            }
        }
    }

    fn witnesses(&self) -> impl Iterator<Item = &Witness> {
        std::iter::once(&self.first).chain(&self.latest)
    }

    fn forget(&self, emitter: &mut Emitter<'_>) {
        let zero = emitter.code.globals.uint(0);
        for &variable in
            self.bits.iter().chain([&self.any]).chain(self.witnesses().map(|witness| &witness.bits))
        {
            emitter.code.store(variable, zero);
        }
    }

    /// The body of [`Self::flush`]. Comes after all sites are written.
    pub fn flush_function(&mut self, emitter: &mut Emitter<'_>) {
        emitter.code.begin_procedure(self.flush, "vksan_flush");
        let has_faulted = is_set(&mut emitter.code, self.any);
        let selection = emitter.code.begin_if(has_faulted, None);
        let uint = emitter.code.uint;
        if self.turns.is_some() {
            let within_budget = self.within_budget(emitter);
            let code = &mut emitter.code;
            let [zero, bit] =
                [0, 1 << (self.left_loop % 32)].map(|number| code.globals.uint(number));
            let has_left = code.select(uint, within_budget, zero, bit);
            set_bits(code, self.bits[self.left_loop as usize / 32], has_left);
        }
        let staged = emitter.helper("vksan_faults");
        let code = &mut emitter.code;
        let word_pointer = code.globals.pointer_type(StorageClass::Private, uint);
        for (index, &variable) in self.bits.iter().enumerate() {
            let (bits, index) = (code.load(uint, variable), code.globals.uint(index as u32));
            let word = code.op(Op::AccessChain, word_pointer, &[staged.0, index.0]);
            code.store(word, bits);
        }
        let (void, first) = (code.globals.void_type(), self.first.load(code));
        let arguments =
            [first, self.latest.as_ref().map_or(first, |latest| latest.load(code))].concat();
        emitter.call_helper(void, "vksan_write_faults", &arguments);
        self.forget(emitter);
        emitter.code.end_if(selection);
        emitter.code.end_procedure();
    }
}

impl Witness {
    fn new(code: &mut Builder<'_>) -> Self {
        Self {
            word: code.private(code.uint),
            bits: code.private(code.uint),
            values: Default::default(),
        }
    }

    /// Takes the values of the last of `classes` that has a bit in `failed`, unless it `keeps_own`.
    fn offer<'c>(
        &mut self,
        emitter: &mut Emitter<'_>,
        classes: impl Iterator<Item = &'c Class>,
        (word, failed): (u32, Id),
        keeps_own: Id,
    ) {
        let uint = emitter.code.uint;
        let (mut bits, mut values) = (None, [None; FAULT_VALUES as usize]);
        for class in classes {
            let choose = |code: &mut Builder<'_>, chosen: &mut Option<Id>, own| {
                *chosen =
                    Some(chosen.map_or(own, |other| code.select(uint, class.all_hold, other, own)));
            };
            let own = emitter.code.globals.uint(class.bits);
            choose(&mut emitter.code, &mut bits, own);
            for (chosen, value) in values.iter_mut().zip(class.values) {
                if let Some(own) = value.map(|value| emitter.evaluate(value)) {
                    choose(&mut emitter.code, chosen, own);
                }
            }
        }
        let code = &mut emitter.code;
        let mut updates = SmallVec::<[_; 6]>::from_slice(&[(self.word, code.globals.uint(word))]);
        updates.extend(
            bits.map(|bits| (self.bits, code.op(Op::BitwiseAnd, uint, &[bits.0, failed.0]))),
        );
        for (variable, value) in self.values.iter_mut().zip(values) {
            updates.extend(
                value.map(|value| (*variable.get_or_insert_with(|| code.private(uint)), value)),
            );
        }
        for (variable, value) in updates {
            let old = code.load(uint, variable);
            let new = code.select(uint, keeps_own, old, value);
            code.store(variable, new);
        }
    }

    /// As the helper takes it.
    fn load(&self, code: &mut Builder<'_>) -> [Id; 3] {
        let (uint, zero, vector) =
            (code.uint, code.globals.uint(0), code.uint_vector(FAULT_VALUES));
        let values =
            self.values.map(|variable| variable.map_or(zero, |variable| code.load(uint, variable)));
        [code.load(uint, self.word), code.load(uint, self.bits), code.construct(vector, &values)]
    }
}

fn set_bits(code: &mut Builder<'_>, variable: Id, bits: Id) {
    let old = code.load(code.uint, variable);
    let new = code.op(Op::BitwiseOr, code.uint, &[old.0, bits.0]);
    code.store(variable, new);
}

fn is_set(code: &mut Builder<'_>, variable: Id) -> Id {
    let (value, zero) = (code.load(code.uint, variable), code.globals.uint(0));
    code.op(Op::INotEqual, code.boolean, &[value.0, zero.0])
}
