//! The list of what depends on a resource. Most have one such thing or none, and allocate nothing.

use slab::Slab;

pub struct Dependents<T> {
    /// Its key is zero.
    first: Option<T>,
    others: Option<Box<Slab<T>>>,
}

impl<T> Default for Dependents<T> {
    fn default() -> Self {
        Self { first: None, others: None }
    }
}

impl<T> Dependents<T> {
    /// Returns the key to remove it by.
    pub fn insert(&mut self, dependent: T) -> u32 {
        if self.first.is_none() {
            self.first = Some(dependent);
            return 0;
        }
        self.others.get_or_insert_default().insert(dependent) as u32 + 1
    }

    pub fn remove(&mut self, key: u32) -> Option<T> {
        match key.checked_sub(1) {
            None => self.first.take(),
            Some(place) => self.others.as_mut()?.try_remove(place as usize),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        let others = self.others.iter().flat_map(|others| others.iter());
        self.first.iter().chain(others.map(|(_, dependent)| dependent))
    }
}
