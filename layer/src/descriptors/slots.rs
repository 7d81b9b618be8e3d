//! Which entry each slot of a set holds, and which slots hold an entry. Each change takes constant time.

use smallvec::SmallVec;

/// Slots are allocated this many at a time, when first written.
const PAGE: u32 = 256;
const NONE: u32 = u32::MAX;

/// A slot's entry, and its neighbours in the list of that entry's slots.
#[derive(Clone, Copy)]
struct Slot {
    entry: u32,
    previous: u32,
    next: u32,
}

const VACANT: Slot = Slot { entry: NONE, previous: NONE, next: NONE };

/// The first of the slots that hold one entry.
#[derive(Clone, Copy)]
pub struct Users(u32);

impl Users {
    pub const NONE: Self = Self(NONE);

    pub fn is_empty(self) -> bool {
        self.0 == NONE
    }
}

#[derive(Default)]
pub struct Slots {
    count: u32,
    pages: SmallVec<[Box<[Slot]>; 1]>,
}

impl Slots {
    pub fn new(count: u32) -> Self {
        Self { count, pages: SmallVec::new() }
    }

    pub fn len(&self) -> u32 {
        self.count
    }

    fn get(&self, slot: u32) -> Option<&Slot> {
        self.pages.get((slot / PAGE) as usize)?.get((slot % PAGE) as usize)
    }

    /// `None` for [`NONE`], too.
    fn get_mut(&mut self, slot: u32) -> Option<&mut Slot> {
        self.pages.get_mut((slot / PAGE) as usize)?.get_mut((slot % PAGE) as usize)
    }

    pub fn entry_of(&self, slot: u32) -> Option<u32> {
        self.get(slot).map(|slot| slot.entry).filter(|&entry| entry != NONE)
    }

    pub fn each(&self, users: Users) -> impl Iterator<Item = u32> {
        let listed = |slot: u32| (slot != NONE).then_some(slot);
        std::iter::successors(listed(users.0), move |&slot| listed(self.get(slot)?.next))
    }

    /// Makes a vacant slot one of the `users` of `entry`.
    pub fn join(&mut self, slot: u32, entry: u32, users: &mut Users) {
        let page = (slot / PAGE) as usize;
        if self.pages.len() <= page {
            self.pages.resize_with(page + 1, Box::default);
        }
        if self.pages[page].is_empty() {
            self.pages[page] = vec![VACANT; PAGE.min(self.count) as usize].into();
        }
        let next = std::mem::replace(&mut users.0, slot);
        self.pages[page][(slot % PAGE) as usize] = Slot { entry, previous: NONE, next };
        if let Some(next) = self.get_mut(next) {
            next.previous = slot;
        }
    }

    /// Makes one of `users` vacant.
    pub fn leave(&mut self, slot: u32, users: &mut Users) {
        let Some(own) = self.get_mut(slot) else { return };
        let Slot { previous, next, .. } = std::mem::replace(own, VACANT);
        *self.get_mut(previous).map_or(&mut users.0, |previous| &mut previous.next) = next;
        if let Some(next) = self.get_mut(next) {
            next.previous = previous;
        }
    }
}
