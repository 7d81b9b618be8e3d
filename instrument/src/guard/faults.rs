//! How an invocation remembers its faults until it writes them out.
//!
//! A site costs a few selects: it sets its counter's bit, and the invocation's
//! first fault keeps its values too. Each word of bits is a variable of its own,
//! which a driver can keep in a register; an array would go to memory.

use spirv::{Op, StorageClass};
use vksan_glsl_helpers::layout::FAULT_VALUES;

use super::emitter::Emitter;
use super::plan::Note;
use crate::module::Id;

/// How often an invocation that has faulted may go round loops that are not counted.
pub const LOOP_BUDGET: u32 = 1 << 15;

/// The value of `first` before any fault.
const CLEAN: u32 = u32::MAX;

pub(crate) struct Faults {
    /// The function that writes the faults out and forgets them.
    pub flush: Id,
    bits: Vec<Id>,
    /// The counter of the first fault.
    first: Id,
    values: [Option<Id>; FAULT_VALUES as usize],
    /// Turns of loops since the first fault.
    turns: Option<Id>,
    /// The counter that says a loop was left.
    left_loop: u32,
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
            first: code.private(code.uint),
            values: Default::default(),
            turns: None,
            left_loop: counters,
        }
    }

    pub fn note(&mut self, emitter: &mut Emitter<'_>, note: &Note) {
        let holds = emitter.evaluate(note.holds);
        let values = note.values.map(|value| value.map(|value| emitter.evaluate(value)));
        self.set_bit_unless(emitter, holds, note.counter);
        let (first, has_faulted) = self.first_and_has_faulted(emitter);
        let code = &mut emitter.code;
        let (uint, counter) = (code.uint, code.globals.uint(note.counter));
        let keep = code.op(Op::LogicalOr, code.boolean, &[holds.0, has_faulted.0]);
        let first = code.select(uint, keep, first, counter);
        code.store(self.first, first);
        for (variable, value) in self.values.iter_mut().zip(values) {
            let Some(value) = value else { continue };
            let variable = *variable.get_or_insert_with(|| code.private(uint));
            let old = code.load(uint, variable);
            let new = code.select(uint, keep, old, value);
            code.store(variable, new);
        }
    }

    fn set_bit_unless(&self, emitter: &mut Emitter<'_>, holds: Id, counter: u32) {
        let code = &mut emitter.code;
        let (uint, variable) = (code.uint, self.bits[counter as usize / 32]);
        let [zero, bit] = [0, 1 << (counter % 32)].map(|number| code.globals.uint(number));
        let (old, bit) = (code.load(uint, variable), code.select(uint, holds, zero, bit));
        let new = code.op(Op::BitwiseOr, uint, &[old.0, bit.0]);
        code.store(variable, new);
    }

    fn has_faulted(&self, emitter: &mut Emitter<'_>) -> Id {
        self.first_and_has_faulted(emitter).1
    }

    fn first_and_has_faulted(&self, emitter: &mut Emitter<'_>) -> (Id, Id) {
        let code = &mut emitter.code;
        let (first, clean) = (code.load(code.uint, self.first), code.globals.uint(CLEAN));
        (first, code.op(Op::INotEqual, code.boolean, &[first.0, clean.0]))
    }

    /// Counts a turn of a loop, if the invocation has ever faulted.
    pub fn count_turn(&mut self, emitter: &mut Emitter<'_>) {
        let has_faulted = self.has_faulted(emitter);
        let code = &mut emitter.code;
        let (uint, boolean) = (code.uint, code.boolean);
        let variable = *self.turns.get_or_insert_with(|| code.private(uint));
        let [zero, one] = [0, 1].map(|number| code.globals.uint(number));
        let turns = code.load(uint, variable);
        // `first` is forgotten at a flush; a count that has begun is not.
        let has_begun = code.op(Op::INotEqual, boolean, &[turns.0, zero.0]);
        let counts = code.op(Op::LogicalOr, boolean, &[has_faulted.0, has_begun.0]);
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
        self.values
            .iter()
            .chain([&self.turns])
            .flatten()
            .for_each(|&v| emitter.code.store(v, zero));
    }

    fn forget(&self, emitter: &mut Emitter<'_>) {
        let [zero, clean] = [0, CLEAN].map(|number| emitter.code.globals.uint(number));
        self.bits.iter().for_each(|&variable| emitter.code.store(variable, zero));
        emitter.code.store(self.first, clean);
    }

    /// The body of [`Self::flush`]. Comes after all sites are written.
    pub fn flush_function(&mut self, emitter: &mut Emitter<'_>) -> Vec<u32> {
        emitter.code.begin_procedure(self.flush, "vksan_flush");
        let has_faulted = self.has_faulted(emitter);
        let selection = emitter.code.begin_if(has_faulted, None);
        let uint = emitter.code.uint;
        if let Some(turns) = self.turns {
            let within_budget = self.within_budget(emitter);
            self.set_bit_unless(emitter, within_budget, self.left_loop);
            let (count, one) = (emitter.code.load(uint, turns), emitter.code.globals.uint(1));
            let begun = emitter.code.op(Op::BitwiseOr, uint, &[count.0, one.0]);
            emitter.code.store(turns, begun);
        }
        let staged = emitter.helper("vksan_faults");
        let code = &mut emitter.code;
        let word_pointer = code.globals.pointer_type(StorageClass::Private, uint);
        for (index, &variable) in self.bits.iter().enumerate() {
            let (bits, index) = (code.load(uint, variable), code.globals.uint(index as u32));
            let word = code.op(Op::AccessChain, word_pointer, &[staged.0, index.0]);
            code.store(word, bits);
        }
        let zero = code.globals.uint(0);
        let values =
            self.values.map(|variable| variable.map_or(zero, |variable| code.load(uint, variable)));
        let (values_type, void) = (code.uint_vector(FAULT_VALUES), code.globals.void_type());
        let arguments = [code.load(uint, self.first), code.construct(values_type, &values)];
        emitter.call_helper(void, "vksan_write_faults", &arguments);
        self.forget(emitter);
        emitter.code.end_if(selection);
        emitter.code.end_procedure()
    }
}
