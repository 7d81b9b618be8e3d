//! Which entry each slot of a set holds, and which slots hold an entry. An entry is the host's copy of a
//! descriptor.
//!
//! Which slots hold an entry is asked only when a resource goes or changes its layout. So its lists are brought up to
//! date then, for the slots that were written since, and a write changes one word.

use std::ops::Range;

use smallvec::SmallVec;

/// A set of at most this many slots is searched, and has no lists.
const SEARCHED: usize = 64;

/// Entries and slots are kept as one more than their numbers, so that fresh memory is vacant.
const NONE: u32 = 0;

#[derive(Default)]
pub struct Slots {
    entries: SmallVec<[u32; 4]>,
    lists: Option<Box<Lists>>,
}

struct Lists {
    /// For each slot: the entry in whose list it is, and its neighbours there.
    links: Vec<[u32; 3]>,
    /// For each entry: its first slot.
    heads: Vec<u32>,
    /// The slots that may be in the wrong list, and how many those ranges have in all.
    stale: Vec<Range<u32>>,
    stale_count: usize,
}

const PREVIOUS: usize = 1;
const NEXT: usize = 2;

impl Slots {
    pub fn new(count: u32) -> Self {
        Self { entries: SmallVec::from_elem(NONE, count as usize), lists: None }
    }

    pub fn len(&self) -> u32 {
        self.entries.len() as u32
    }

    pub fn entry_of(&self, slot: u32) -> Option<u32> {
        self.entries.get(slot as usize)?.checked_sub(1)
    }

    /// [`Self::note_written`] must follow.
    pub fn set(&mut self, slot: u32, entry: u32) {
        self.entries[slot as usize] = entry + 1;
    }

    pub fn note_written(&mut self, slots: Range<u32>) {
        if let Some(lists) = &mut self.lists
            && lists.stale_count < self.entries.len()
            && !slots.is_empty()
        {
            lists.stale_count += slots.len();
            lists.stale.push(slots);
        }
    }

    /// Gives `visit` each slot that holds `entry`.
    pub fn each(&mut self, entry: u32, mut visit: impl FnMut(u32)) {
        let count = self.entries.len();
        if count <= SEARCHED {
            let holders = (0..).zip(&self.entries).filter(|&(_, &held)| held == entry + 1);
            return holders.for_each(|(slot, _)| visit(slot));
        }
        let lists = self.lists.get_or_insert_with(|| {
            let (links, heads, stale) = (vec![[NONE; 3]; count], Vec::new(), Vec::new());
            Box::new(Lists { links, heads, stale, stale_count: count })
        });
        lists.catch_up(&self.entries);
        let mut next = lists.heads.get(entry as usize).copied().unwrap_or(NONE);
        while let Some(slot) = next.checked_sub(1) {
            visit(slot);
            next = lists.links[slot as usize][NEXT];
        }
    }
}

impl Lists {
    fn catch_up(&mut self, entries: &[u32]) {
        if std::mem::take(&mut self.stale_count) >= entries.len() {
            self.stale.clear();
            self.stale.push(0..entries.len() as u32);
        }
        while let Some(slots) = self.stale.pop() {
            slots.for_each(|slot| self.relink(slot, entries[slot as usize]));
        }
    }

    /// A slot that has been written never becomes vacant again.
    fn relink(&mut self, slot: u32, entry: u32) {
        let [listed, previous, next] = self.links[slot as usize];
        if listed == entry {
            return;
        }
        if let Some(listed) = listed.checked_sub(1) {
            match previous.checked_sub(1) {
                Some(previous) => self.links[previous as usize][NEXT] = next,
                None => self.heads[listed as usize] = next,
            }
            self.set_previous(next, previous);
        }
        self.heads.resize(self.heads.len().max(entry as usize), NONE);
        let next = std::mem::replace(&mut self.heads[entry as usize - 1], slot + 1);
        self.links[slot as usize] = [entry, NONE, next];
        self.set_previous(next, slot + 1);
    }

    fn set_previous(&mut self, of: u32, previous: u32) {
        if let Some(slot) = of.checked_sub(1) {
            self.links[slot as usize][PREVIOUS] = previous;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_finds_its_slots_after_few_writes_and_after_many() {
        for count in [40, 300] {
            let mut slots = Slots::new(count);
            for round in 0..200 {
                for write in 0..round % 7 * (round % 11) {
                    let first = (round * 37 + write * 101) % (count - 9);
                    (first..first + 9).for_each(|slot| slots.set(slot, (slot + round) % 5));
                    slots.note_written(first..first + 9);
                }
                let (entry, mut found) = (round % 6, Vec::new());
                slots.each(entry, |slot| found.push(slot));
                found.sort_unstable();
                let holders = (0..count).filter(|&slot| slots.entry_of(slot) == Some(entry));
                assert_eq!(found, Vec::from_iter(holders));
            }
        }
    }
}
