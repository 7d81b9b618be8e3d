//! The state of dispatchable objects, found without a lock where a thread asks for the same again.

use std::cell::Cell;
use std::ops::Deref;
use std::ptr::NonNull;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::LocalKey;

use crate::context::registry::Registry;

/// What a thread found last, and how many objects had gone by then.
pub type Last<K, T> = Cell<Option<(K, u64, NonNull<T>)>>;

pub struct Dispatchables<K: 'static, T: 'static> {
    all: Registry<K, Arc<T>>,
    gone: AtomicU64,
    last: &'static LocalKey<Last<K, T>>,
}

/// The state of the object that a hook was called on. It must not outlast the hook.
pub struct Live<T>(NonNull<T>);

impl<T> Deref for Live<T> {
    type Target = T;

    fn deref(&self) -> &T {
        // SAFETY: the registry holds it until the application destroys the object, which Vulkan
        // forbids during any call that uses it.
        unsafe { self.0.as_ref() }
    }
}

impl<K: std::hash::Hash + Eq + Copy, T> Dispatchables<K, T> {
    pub fn new(last: &'static LocalKey<Last<K, T>>) -> Self {
        Self { all: Registry::default(), gone: AtomicU64::new(0), last }
    }

    pub fn insert(&self, key: K, state: Arc<T>) {
        self.all.insert(key, state);
    }

    /// Comes before the driver destroys the object, and so before its handle can be another's.
    pub fn remove(&self, key: K) -> Option<Arc<T>> {
        let state = self.all.remove(key)?;
        self.gone.fetch_add(1, Ordering::Release);
        Some(state)
    }

    /// For holding on to it.
    pub fn get(&self, key: K) -> Option<Arc<T>> {
        self.all.get(key)
    }

    pub fn values(&self) -> Vec<Arc<T>> {
        self.all.values()
    }

    #[inline]
    pub fn in_call(&self, key: K) -> Option<Live<T>> {
        let gone = self.gone.load(Ordering::Acquire);
        match self.last.get() {
            Some((known, then, state)) if (known, then) == (key, gone) => Some(Live(state)),
            _ => self.look_up(key, gone),
        }
    }

    #[inline(never)]
    fn look_up(&self, key: K, gone: u64) -> Option<Live<T>> {
        let state = self.all.with(key, |state| NonNull::from(&**state))?;
        self.last.set(Some((key, gone, state)));
        Some(Live(state))
    }
}
