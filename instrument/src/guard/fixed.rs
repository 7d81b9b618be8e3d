//! Notes whose condition is the same throughout a command, such as that a descriptor is valid.
//!
//! Most notes of a real shader are these. A site only sets its bit to say that it ran. They are
//! all judged together when faults are written out, and the bits of those that hold are dropped.

use std::collections::BTreeMap;

use spirv::Op;

use super::emitter::Emitter;
use super::expr::{Expr, Exprs};
use super::plan::{Note, bits_of};
use super::witness::Witnesses;
use crate::module::Id;

#[derive(Default)]
pub(crate) struct Fixed {
    /// By their word of bits.
    words: BTreeMap<u32, Vec<Note>>,
    /// What shows that all of them hold.
    conditions: Vec<Expr>,
}

impl Fixed {
    pub fn add(&mut self, note: Note, is_fine: Expr) {
        let notes = self.words.entry(note.word()).or_default();
        // A deferred note comes again for each place where its result has an effect.
        if bits_of(&*notes) & note.bit() == 0 {
            notes.push(note);
        }
        self.conditions.push(is_fine);
    }

    /// Tests that all hold only if every note does.
    pub fn tests(&self, exprs: &mut Exprs) -> Vec<Expr> {
        exprs.fewer_tests(&self.conditions)
    }

    pub fn bits_in(&self, word: u32) -> u32 {
        self.words.get(&word).map_or(0, bits_of)
    }

    /// Drops the bits of the notes that hold from the words in `variables`, and keeps values of the others.
    pub fn judge(&self, emitter: &mut Emitter<'_>, variables: &[Id], witnesses: &mut Witnesses) {
        for (&word, notes) in &self.words {
            let (variable, uint) = (variables[word as usize], emitter.code.uint);
            let bits = emitter.code.load(uint, variable);
            let failed = witnesses.offer(emitter, notes, |emitter, class| {
                // Many sites have one condition, such as all that use a descriptor.
                let sharing =
                    |first: &Note| bits_of(class.iter().filter(|it| it.holds == first.holds));
                let firsts = class
                    .iter()
                    .filter(|note| note.bit().trailing_zeros() == sharing(note).trailing_zeros());
                let broken = emitter.failed_bits(firsts.map(|note| (note.holds, sharing(note))));
                emitter.code.op(Op::BitwiseAnd, uint, &[bits.0, broken.0])
            });
            let others = emitter.code.masked(bits, !bits_of(notes));
            let kept = emitter.code.union([others, failed]);
            emitter.code.store(variable, kept);
        }
    }
}
