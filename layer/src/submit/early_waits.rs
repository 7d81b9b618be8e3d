//! Detects work that waits for a value of a timeline semaphore whose signal has not been submitted yet.
//!
//! Only then can queues and the host change layouts in another order than that of their calls.

use std::sync::atomic::{AtomicU32, Ordering};

use ash::vk::Semaphore;
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

/// The number of a period during which there is such a wait. Zero between them.
pub type Window = u32;

#[derive(Default)]
pub struct EarlyWaits {
    state: Mutex<State>,
    window: AtomicU32,
}

#[derive(Default)]
struct State {
    /// For each timeline semaphore: the value that it has, or that submitted work will give it.
    promised: FxHashMap<Semaphore, u64>,
    /// The greatest value that is awaited of each, where that is more.
    awaited: FxHashMap<Semaphore, u64>,
    windows: Window,
}

impl EarlyWaits {
    pub fn window(&self) -> Window {
        self.window.load(Ordering::Relaxed)
    }

    fn change(&self, change: impl FnOnce(&mut State)) {
        let state = &mut *self.state.lock();
        change(state);
        state.windows += u32::from(self.window() == 0 && !state.awaited.is_empty());
        self.window
            .store(if state.awaited.is_empty() { 0 } else { state.windows }, Ordering::Relaxed);
    }

    pub fn add(&self, timeline: Semaphore, value: u64) {
        self.state.lock().promised.insert(timeline, value);
    }

    pub fn remove(&self, semaphore: Semaphore) {
        self.change(|state| {
            _ = (state.promised.remove(&semaphore), state.awaited.remove(&semaphore))
        });
    }

    /// Comes before the batch is followed. Binary semaphores are passed over.
    pub fn wait(&self, semaphore: Semaphore, value: u64) {
        self.change(|State { promised, awaited, .. }| {
            if promised.get(&semaphore).is_some_and(|&promised| promised < value) {
                let greatest = awaited.entry(semaphore).or_default();
                *greatest = value.max(*greatest);
            }
        });
    }

    /// Comes after the batch has been followed.
    pub fn signal(&self, semaphore: Semaphore, value: u64) {
        self.change(|State { promised, awaited, .. }| {
            promised.entry(semaphore).and_modify(|promised| *promised = value.max(*promised));
            if awaited.get(&semaphore).is_some_and(|&awaited| awaited <= value) {
                awaited.remove(&semaphore);
            }
        });
    }
}
