//! Gives a number, its *class*, to each claim about a layout whose truth changes, and keeps which are true.
//!
//! Pending commands may read a row that was written before a class was assigned, and it must be right about
//! that class too. So every row says "true" for free even classes and "false" for free odd ones. A claim that
//! was true until then takes an even class, and one that was false an odd class.

use std::collections::VecDeque;

use parking_lot::Mutex;
use vksan_glsl_helpers::layout::{FIT_LAYOUT, LAYOUT_CLASS_SHIFT, SLOT_ANYTHING};

const FREE_CLASSES: u32 = 0x5555_5555;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Class(u16);

impl Class {
    /// For all claims whose truth does not change.
    pub fn settled(is_true: bool) -> Self {
        Self(u16::from(!is_true))
    }

    /// That of a slot whose word lacks a bit of [`FIT_LAYOUT`].
    pub fn of_slot(word: u32) -> Self {
        Self((word >> LAYOUT_CLASS_SHIFT) as u16)
    }

    pub fn is_settled(self) -> bool {
        self.0 < 2
    }

    /// What to keep of a slot's word.
    pub fn mask(self) -> u32 {
        match self.0 {
            0 => SLOT_ANYTHING,
            class => u32::from(class) << LAYOUT_CLASS_SHIFT | !FIT_LAYOUT,
        }
    }
}

/// A class became true or false at a time.
#[derive(Clone, Copy)]
pub struct Flip {
    pub time: u64,
    pub class: Class,
    pub is_true: bool,
}

/// A bit for each class, which is set if its claim is true.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Row(pub Vec<u32>);

impl Row {
    #[inline]
    pub fn set(&mut self, Class(class): Class, is_true: bool) {
        let (word, bit) = (usize::from(class / 32), 1 << (class % 32));
        if word >= self.0.len() {
            self.widen(word + 1);
        }
        self.0[word] = if is_true { self.0[word] | bit } else { self.0[word] & !bit };
    }

    pub fn get(&self, Class(class): Class) -> bool {
        self.0.get(usize::from(class / 32)).unwrap_or(&FREE_CLASSES) >> (class % 32) & 1 != 0
    }

    pub fn widen(&mut self, words: usize) {
        self.0.resize(words.max(self.0.len()), FREE_CLASSES);
    }
}

#[derive(Default)]
pub struct Classes(Mutex<State>);

#[derive(Default)]
struct State {
    /// After all that has been submitted.
    row: Row,
    /// Of the even classes and of the odd: how many were ever taken, and those given back, with when.
    taken: [u16; 2],
    free: [VecDeque<(Class, u64)>; 2],
    now: u64,
    /// No pending work is from before this time.
    horizon: u64,
}

impl Classes {
    /// `None` if there are none left.
    pub fn take(&self, is_true: bool) -> Option<Class> {
        let (state, parity) = (&mut *self.0.lock(), usize::from(!is_true));
        let reused = state.free[parity].pop_front_if(|(_, since)| *since < state.horizon);
        reused.map(|(class, _)| class).or_else(|| {
            // A slot with the greatest number says that its layout is right.
            let number = (state.taken[parity] + 1).checked_mul(2)? + parity as u16;
            let class = (number != u16::MAX).then_some(Class(number))?;
            state.taken[parity] += 1;
            state.row.set(class, is_true);
            Some(class)
        })
    }

    pub fn give_back(&self, class: Class) {
        let (state, parity) = (&mut *self.0.lock(), usize::from(class.0 % 2));
        state.row.set(class, parity == 0);
        state.free[parity].push_back((class, state.now));
    }

    pub fn apply(&self, flips: &[Flip]) {
        let row = &mut self.0.lock().row;
        flips.iter().for_each(|flip| row.set(flip.class, flip.is_true));
    }

    /// Begins a batch at the time `now`.
    pub fn advance(&self, now: u64, horizon: u64) {
        let state = &mut *self.0.lock();
        (state.now, state.horizon) = (now, horizon);
    }

    pub fn row(&self) -> Row {
        self.0.lock().row.clone()
    }

    /// How wide a new row must be for its last word to have only free classes.
    pub fn row_words(&self) -> usize {
        self.0.lock().row.0.len().max(1) + 1
    }
}
