//! The values that explain a fault, which an invocation keeps until it writes them out.

use vksan_glsl_helpers::layout::FAULT_VALUES;

use super::builder::Builder;
use super::emitter::Emitter;
use super::plan::{FEW_COUNTERS, Kept, Note};
use crate::module::Id;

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

/// Values that some notes share, and the bits of those that have failed.
type Class = (Kept, Id);

impl Witnesses {
    pub fn new(code: &mut Builder<'_>, counters: u32) -> Self {
        let first = Witness::new(code);
        Self { first, latest: (counters <= FEW_COUNTERS).then(|| Witness::new(code)) }
    }

    /// Keeps the values of those `notes` that have failed, and returns their bits. They are all in one
    /// word. `failed_of` gives the bits of those that have failed among notes with equal values.
    pub fn offer(
        &mut self,
        emitter: &mut Emitter<'_>,
        notes: &[Note],
        mut failed_of: impl FnMut(&mut Emitter<'_>, &[Note]) -> Id,
    ) -> Id {
        let mut sorted = notes.to_vec();
        sorted
            .sort_by_cached_key(|note| notes.iter().position(|first| first.values == note.values));
        let mut classes = Vec::from_iter(
            (sorted.chunk_by(|a, b| a.values == b.values))
                .map(|class| (class[0].values, failed_of(emitter, class))),
        );
        let failed = emitter.code.union(classes.iter().map(|&(_, failed)| failed));
        classes.retain(|(values, _)| values[0].is_some());
        if classes.is_empty() {
            return failed;
        }
        let (word, has_first) = (notes[0].word(), emitter.code.is_set(self.first.bits));
        self.first.take(emitter, classes.iter().rev(), word, |_, _| has_first);
        if let Some(latest) = &mut self.latest {
            latest.take(emitter, classes.iter(), word, |code, bits| code.is_zero(bits));
        }
        failed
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

    /// Takes the values of the last of `classes` that has failed, unless it `keeps_own` given the bits of that.
    fn take<'c>(
        &mut self,
        emitter: &mut Emitter<'_>,
        classes: impl Iterator<Item = &'c Class>,
        word: u32,
        keeps_own: impl FnOnce(&mut Builder<'_>, Id) -> Id,
    ) {
        let uint = emitter.code.uint;
        let (mut bits, mut values) = (None, [None; FAULT_VALUES as usize]);
        for &(own_values, failed) in classes {
            let all_hold = bits.map_or(Id::NONE, |_| emitter.code.is_zero(failed));
            let choose = |code: &mut Builder<'_>, chosen: &mut Option<Id>, own| {
                *chosen = Some(chosen.map_or(own, |other| code.select(uint, all_hold, other, own)));
            };
            choose(&mut emitter.code, &mut bits, failed);
            for (chosen, &value) in values.iter_mut().zip(own_values.iter().flatten()) {
                let own = emitter.evaluate(value);
                choose(&mut emitter.code, chosen, own);
            }
        }
        let (Some(bits), code) = (bits, &mut emitter.code) else { return };
        let keeps_own = keeps_own(code, bits);
        let mut updates = vec![(self.word, code.globals.uint(word)), (self.bits, bits)];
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
