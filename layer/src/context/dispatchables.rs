//! Finds the state of a device or a command buffer from its handle, which every call must do.
//!
//! A [`Registry`] takes four atomic instructions to find and hold an entry. With those on every call,
//! the benchmarks `buffers` and `templates` miss their goal, so each thread remembers its last one.

use std::cell::Cell;
use std::hash::Hash;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::LocalKey;

use super::registry::Registry;

/// A thread's last find: the key, the count of changes then, and the state.
pub type LastFound<K, V> = Cell<Option<(K, u64, *const V)>>;

pub struct Dispatchables<K: 'static, V: 'static> {
    all: Registry<K, Arc<V>>,
    /// Counts insertions and removals, each of which outdates what threads remember.
    changes: AtomicU64,
    last_found: &'static LocalKey<LastFound<K, V>>,
}

impl<K: Hash + Eq + Copy, V> Dispatchables<K, V> {
    pub fn new(last_found: &'static LocalKey<LastFound<K, V>>) -> Self {
        Self { all: Registry::default(), changes: AtomicU64::new(0), last_found }
    }

    pub fn insert(&self, key: K, state: Arc<V>) {
        self.all.insert(key, state);
        self.changes.fetch_add(1, Ordering::Release);
    }

    pub fn remove(&self, key: K) -> Option<Arc<V>> {
        let state = self.all.remove(key);
        self.changes.fetch_add(1, Ordering::Release);
        state
    }

    pub fn get(&self, key: K) -> Option<Arc<V>> {
        self.all.get(key)
    }

    pub fn values(&self) -> Vec<Arc<V>> {
        self.all.values()
    }

    /// Lends `call` the state of the object that the application has called on.
    ///
    /// # Safety
    /// The object is not destroyed meanwhile, as Vulkan requires of the application.
    #[inline]
    pub unsafe fn during_call<R>(&self, key: K, call: impl FnOnce(Option<&V>) -> R) -> R {
        let changes = self.changes.load(Ordering::Acquire);
        let state = match self.last_found.get() {
            Some((known, then, state)) if known == key && then == changes => Some(state),
            _ => (self.all.with(key, Arc::as_ptr))
                .inspect(|&state| self.last_found.set(Some((key, changes, state)))),
        };
        // SAFETY: it is in the registry now, and stays there as the caller promises.
        call(state.map(|state| unsafe { &*state }))
    }
}

#[test]
fn a_reused_handle_finds_its_new_state() {
    thread_local!(static LAST: LastFound<u64, char> = const { Cell::new(None) });
    let all = Dispatchables::new(&LAST);
    // SAFETY: nothing is removed during a call.
    let find = |key| unsafe { all.during_call(key, |state| state.copied()) };
    all.insert(1, Arc::new('a'));
    assert_eq!([find(1), find(1), find(2)], [Some('a'), Some('a'), None]);
    all.remove(1);
    assert_eq!(find(1), None);
    all.insert(1, Arc::new('b'));
    assert_eq!(find(1), Some('b'));
}
