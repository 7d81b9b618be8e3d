//! Gives out a shader's counters.
//!
//! In a large shader, fixed notes and the others get words of their own. A word of the
//! first kind often folds to a constant, and one of the second needs no judging at the exit.

use std::ops::Range;

use crate::guard::plan::FEW_COUNTERS;

const WORD_BITS: u32 = u32::BITS;

#[derive(Default)]
pub(super) struct Counters {
    /// One more than the greatest that is taken.
    pub count: u32,
    /// What is left of the latest word of each kind.
    left: [Range<u32>; 2],
}

impl Counters {
    pub fn after(taken: u32) -> Self {
        Self { count: taken, ..Self::default() }
    }

    pub fn take(&mut self, is_fixed: bool) -> u32 {
        let (left, start) =
            (&mut self.left[usize::from(is_fixed)], self.count.next_multiple_of(WORD_BITS));
        let counter = match left.next() {
            _ if self.count < FEW_COUNTERS => self.count,
            Some(counter) => counter,
            None => {
                *left = start + 1..start + WORD_BITS;
                start
            }
        };
        self.count = self.count.max(counter + 1);
        counter
    }
}
