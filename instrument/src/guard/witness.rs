//! The values that explain a fault, which an invocation keeps until it writes them out.

use smallvec::SmallVec;
use spirv::Op;
use vksan_glsl_helpers::layout::FAULT_VALUES;

use super::builder::Builder;
use super::emitter::Emitter;
use super::plan::{Kept, Note};
use crate::module::Id;

/// With more counters than this, keeping a second fault's values would cost too much compile time.
const MAX_COUNTERS_FOR_LATEST: u32 = 64;

/// The first fault keeps its values, and in a small shader so does the latest.
pub(crate) struct Witnesses {
    first: Witness,
    latest: Option<Witness>,
}

/// The variables that hold the values of one fault.
struct Witness {
    /// The word that has the counters to which the values belong, and their bits in it.
    word: Id,
    bits: Id,
    values: [Option<Id>; FAULT_VALUES as usize],
}

/// Notes that have equal values, so that one witness serves them all.
struct Class {
    values: Kept,
    bits: u32,
    all_hold: Id,
}

impl Witnesses {
    pub fn new(code: &mut Builder<'_>, counters: u32) -> Self {
        let first = Witness::new(code);
        Self { first, latest: (counters <= MAX_COUNTERS_FOR_LATEST).then(|| Witness::new(code)) }
    }

    /// Keeps the values of those `notes` that have a bit in `failed`. They are all in one word.
    pub fn offer(&mut self, emitter: &mut Emitter<'_>, notes: &[Note], failed: Id) {
        let boolean = emitter.code.boolean;
        let mut classes = SmallVec::<[Class; 16]>::new();
        for note in notes.iter().filter(|note| note.values.iter().any(Option::is_some)) {
            let holds = match note.is_fixed(&emitter.exprs) {
                // It counts only if its site has run.
                true => emitter.code.lacks_bits(failed, note.bit()),
                false => emitter.evaluate(note.holds),
            };
            let code = &mut emitter.code;
            match classes.iter_mut().find(|class| class.values == note.values) {
                Some(class) => {
                    class.bits |= note.bit();
                    class.all_hold = code.op(Op::LogicalAnd, boolean, &[class.all_hold.0, holds.0]);
                }
                None => {
                    classes.push(Class { values: note.values, bits: note.bit(), all_hold: holds })
                }
            }
        }
        if classes.is_empty() {
            return;
        }
        let (word, has_first) = (notes[0].word(), emitter.code.is_set(self.first.bits));
        self.first.offer(emitter, classes.iter().rev(), (word, failed), has_first);
        let Some(latest) = &mut self.latest else { return };
        let with_values = classes.iter().fold(0, |bits, class| bits | class.bits);
        let has_nothing_new = emitter.code.lacks_bits(failed, with_values);
        latest.offer(emitter, classes.iter(), (word, failed), has_nothing_new);
    }

    fn all(&self) -> impl Iterator<Item = &Witness> {
        std::iter::once(&self.first).chain(&self.latest)
    }

    /// The variables that say whether there are values.
    pub fn marks(&self) -> impl Iterator<Item = Id> {
        self.all().map(|witness| witness.bits)
    }

    /// The other variables.
    pub fn contents(&self) -> impl Iterator<Item = Id> {
        self.all().flat_map(|witness| witness.values.into_iter().flatten().chain([witness.word]))
    }

    /// As the helper takes them.
    pub fn load(&self, code: &mut Builder<'_>) -> Vec<Id> {
        let first = self.first.load(code);
        [first, self.latest.as_ref().map_or(first, |latest| latest.load(code))].concat()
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

    fn load(&self, code: &mut Builder<'_>) -> [Id; 3] {
        let (uint, zero, vector) =
            (code.uint, code.globals.uint(0), code.uint_vector(FAULT_VALUES));
        let values =
            self.values.map(|variable| variable.map_or(zero, |variable| code.load(uint, variable)));
        [code.load(uint, self.word), code.load(uint, self.bits), code.construct(vector, &values)]
    }
}
