//! Notes whose condition is the same throughout a command, such as that a descriptor is valid.
//!
//! Most notes of a real shader are these. They are all judged once, on entry. A site only sets its
//! bit to say that it ran, and the bits of those that hold are dropped before any are written out.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use spirv::Op;

use super::emitter::Emitter;
use super::expr::Expr;
use super::plan::Note;
use crate::module::Id;

#[derive(Default)]
pub(crate) struct Fixed {
    /// By their word of bits.
    words: BTreeMap<u32, Word>,
    /// What shows that all of them hold.
    conditions: Vec<Expr>,
}

struct Word {
    notes: Vec<Note>,
    /// The variable that has a bit for each of them that does not hold.
    broken: Id,
}

impl Fixed {
    pub fn add(&mut self, emitter: &mut Emitter<'_>, note: Note, is_fine: Expr) {
        let code = &mut emitter.code;
        let new = || Word { notes: Vec::new(), broken: code.private(code.uint) };
        self.words.entry(note.word()).or_insert_with(new).notes.push(note);
        self.conditions.push(is_fine);
    }

    /// Those of `bits` in `word` whose notes do not hold.
    pub fn broken(&self, emitter: &mut Emitter<'_>, word: u32, bits: u32) -> Id {
        let code = &mut emitter.code;
        let (broken, bits) =
            (code.load(code.uint, self.words[&word].broken), code.globals.uint(bits));
        code.op(Op::BitwiseAnd, code.uint, &[broken.0, bits.0])
    }

    /// Judges them all. Comes on entry.
    pub fn judge(&self, emitter: &mut Emitter<'_>) {
        let zero = emitter.code.globals.uint(0);
        self.words.values().for_each(|word| emitter.code.store(word.broken, zero));
        let tests = emitter.exprs.fewer_tests(&self.conditions);
        emitter.unless_all(&tests, |emitter| {
            for word in self.words.values() {
                let mut bits_of = FxHashMap::<Expr, u32>::default();
                word.notes
                    .iter()
                    .for_each(|note| *bits_of.entry(note.holds).or_default() |= note.bit());
                let distinct =
                    word.notes.iter().filter_map(|note| bits_of.remove_entry(&note.holds));
                let broken = emitter.failed_bits(distinct);
                emitter.code.store(word.broken, broken);
            }
        });
    }

    /// Each word's number, its notes, and the variable that says which do not hold.
    pub fn words(&self) -> impl Iterator<Item = (u32, &[Note], Id)> {
        self.words.iter().map(|(&number, word)| (number, &word.notes[..], word.broken))
    }
}
