//! State by handle, for many threads at once.
//!
//! An entry goes in after the driver has made its object, and out before the
//! driver destroys it, so a reused handle never meets old state.

use std::hash::Hash;
use std::ops::Deref;

use dashmap::mapref::one::Ref;
use dashmap::{DashMap, Entry};
use rustc_hash::FxBuildHasher;

/// Enough that two threads seldom meet in one.
const SHARDS: usize = 16;

/// A driver may give equal objects one handle, so entries are counted.
pub struct Registry<K, V>(DashMap<K, (V, u32), FxBuildHasher>);

/// State that stays in its registry. Writers wait while it is lent, and a writer that waits holds up no reader.
pub struct Lent<'a, K, V>(Ref<'a, K, (V, u32)>);

impl<K: Hash + Eq, V> Deref for Lent<'_, K, V> {
    type Target = V;

    fn deref(&self) -> &V {
        &self.0.value().0
    }
}

impl<K: Hash + Eq, V> Default for Registry<K, V> {
    fn default() -> Self {
        Self(DashMap::with_hasher_and_shard_amount(FxBuildHasher, SHARDS))
    }
}

impl<K: Hash + Eq, V> Registry<K, V> {
    pub fn insert(&self, key: K, value: V) {
        self.0.entry(key).and_modify(|(_, count)| *count += 1).or_insert((value, 1));
    }

    /// The state, if this was the last object with the handle.
    pub fn remove(&self, key: K) -> Option<V> {
        let Entry::Occupied(mut entry) = self.0.entry(key) else { return None };
        entry.get_mut().1 -= 1;
        (entry.get().1 == 0).then(|| entry.remove().0)
    }

    /// Looks at the state. `read` must not use this registry.
    pub fn with<R>(&self, key: K, read: impl FnOnce(&V) -> R) -> Option<R> {
        self.lend(key).map(|state| read(&state))
    }

    #[inline]
    pub fn lend(&self, key: K) -> Option<Lent<'_, K, V>> {
        self.0.get(&key).map(Lent)
    }

    pub fn has(&self, key: K) -> bool {
        self.0.contains_key(&key)
    }

    pub fn get(&self, key: K) -> Option<V>
    where
        V: Clone,
    {
        self.with(key, V::clone)
    }

    pub fn values(&self) -> Vec<V>
    where
        V: Clone,
    {
        self.0.iter().map(|entry| entry.0.clone()).collect()
    }
}

/// The objects that each pool has given out, which go when the pool does.
pub struct Pools<P, H>(DashMap<P, rustc_hash::FxHashSet<H>, FxBuildHasher>);

impl<P: Hash + Eq, H> Default for Pools<P, H> {
    fn default() -> Self {
        Self(DashMap::default())
    }
}

impl<P: Hash + Eq + Copy, H: Hash + Eq + Copy> Pools<P, H> {
    pub fn add(&self, pool: P, handles: &[H]) {
        self.0.entry(pool).or_default().extend(handles);
    }

    /// Most drivers forgive an application that names the wrong pool.
    pub fn remove(&self, pool: P, handles: &[H]) {
        for handle in handles {
            if !self.0.get_mut(&pool).is_some_and(|mut members| members.remove(handle)) {
                self.evict(*handle);
            }
        }
    }

    pub fn take(&self, pool: P) -> impl Iterator<Item = H> + use<P, H> {
        self.0.remove(&pool).into_iter().flat_map(|(_, members)| members)
    }

    /// Whether any pool had it.
    pub fn evict(&self, handle: H) -> bool {
        self.0.iter_mut().any(|mut members| members.remove(&handle))
    }

    pub fn members(&self, pool: P) -> Vec<H> {
        self.0.get(&pool).map_or_else(Vec::new, |members| members.iter().copied().collect())
    }

    pub fn pools(&self) -> Vec<P> {
        self.0.iter().map(|entry| *entry.key()).collect()
    }
}
