//! A map from ids or word offsets, which passes visit nearly in order.
//!
//! A hash map would scatter them, and miss the cache at each one in a large module.

#[derive(Clone, Debug, Default)]
pub(crate) struct DenseMap<T> {
    /// For each key, one more than its value's place; 0 if it has none.
    places: Vec<u32>,
    values: Vec<Option<T>>,
}

impl<T> DenseMap<T> {
    /// Room for the keys below `bound` costs nothing until it is used. Greater keys are allowed.
    pub fn new(bound: u32) -> Self {
        Self { places: vec![0; bound as usize], values: Vec::new() }
    }

    fn place(&self, key: u32) -> Option<usize> {
        (*self.places.get(key as usize)? as usize).checked_sub(1)
    }

    pub fn get(&self, key: u32) -> Option<&T> {
        self.values[self.place(key)?].as_ref()
    }

    pub fn insert(&mut self, key: u32, value: T) {
        if let Some(place) = self.place(key) {
            self.values[place] = Some(value);
            return;
        }
        self.values.push(Some(value));
        self.places.resize(self.places.len().max(key as usize + 1), 0);
        self.places[key as usize] = self.values.len() as u32;
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.values.iter().flatten()
    }

    pub fn remove(&mut self, key: u32) -> Option<T> {
        let place = self.place(key)?;
        self.values[place].take()
    }
}
