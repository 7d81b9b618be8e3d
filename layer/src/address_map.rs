//! Which buffers have which device addresses, and which used to.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::address_grid::{AddressGrid, Progress};
use crate::resource::{Dependent, Fate, Resource, Watch};
use crate::tables::Tables;

/// How many dead ranges are remembered.
const HISTORY: usize = 4096;
/// How many buffers before an address are looked at, since they may overlap.
const OVERLAPS: usize = 256;
/// A buffer is named for an address up to this far from it, or its own size if that is more.
const NEAR: u64 = 1 << 20;

/// The counts behind [`Progress`], which the queues keep up.
#[derive(Default)]
pub struct BatchClock {
    pub submitted: AtomicU64,
    pub done: AtomicU64,
}

#[derive(Clone)]
pub struct Range {
    pub start: u64,
    pub size: u64,
    pub buffer: Arc<Resource>,
    /// When it came, or for a dead one when it went, among all such changes.
    changed: u64,
}

#[derive(Default)]
struct State {
    /// Made with the first address. The inner `None` means that it found no room.
    grid: Option<Option<AddressGrid>>,
    /// By start, then by the order in which they came.
    live: BTreeMap<(u64, u64), Range>,
    /// The key in `live` of each buffer's handle.
    entered: FxHashMap<u64, ((u64, u64), Watch)>,
    dead: VecDeque<Range>,
    changes: u64,
}

pub struct AddressMap {
    tables: Arc<Tables>,
    clock: Arc<BatchClock>,
    state: Mutex<State>,
}

impl Range {
    fn end(&self) -> u64 {
        self.start.saturating_add(self.size)
    }

    /// Zero if it holds `address`.
    fn distance(&self, address: u64) -> u64 {
        self.start.saturating_sub(address).max(address.saturating_sub(self.end() - 1))
    }
}

impl AddressMap {
    pub fn new(tables: &Arc<Tables>, clock: &Arc<BatchClock>) -> Arc<Self> {
        Arc::new(Self { tables: tables.clone(), clock: clock.clone(), state: Mutex::default() })
    }

    fn progress(&self) -> Progress {
        Progress {
            done: self.clock.done.load(Ordering::SeqCst),
            submitted: self.clock.submitted.load(Ordering::SeqCst),
        }
    }

    /// Enters a buffer, once, until it or its memory goes.
    pub fn insert(self: &Arc<Self>, buffer: Arc<Resource>, start: u64, size: u64) {
        let state = &mut *self.state.lock();
        if size == 0 || buffer.fate().is_some() || state.entered.contains_key(&buffer.id.1) {
            return;
        }
        if let Some(grid) = state.grid.get_or_insert_with(|| AddressGrid::new(&self.tables)) {
            grid.insert(start, size, self.progress());
        }
        state.changes += 1;
        let key = (start, state.changes);
        state
            .live
            .insert(key, Range { start, size, buffer: buffer.clone(), changed: state.changes });
        state.entered.insert(buffer.id.1, (key, buffer.watch(Arc::<Self>::downgrade(self), 0)));
    }

    /// The buffer, live or dead, that best explains an access at `address`.
    pub fn near(&self, address: u64) -> Option<Range> {
        let state = self.state.lock();
        let before =
            state.live.range(..=(address, u64::MAX)).rev().take(OVERLAPS).map(|(_, range)| range);
        let before = before.max_by_key(|range| range.end());
        let after = state.live.range((address, u64::MAX)..).next().map(|(_, range)| range);
        // Running off the end is far more common than off the start.
        let live = match (before, after) {
            (Some(before), Some(after))
                if after.distance(address).saturating_mul(8) < before.distance(address) =>
            {
                Some(after)
            }
            _ => before.or(after),
        };
        let live = live.filter(|range| range.distance(address) <= NEAR.max(range.size));
        let dead = state.dead.iter().rev().find(|range| range.distance(address) == 0);
        match (live, dead) {
            // Memory that was reused since explains less than the buffer that is there now.
            (Some(live), Some(dead))
                if live.distance(address) == 0
                    || (live.changed > dead.changed && live.distance(address) <= live.size) =>
            {
                Some(live)
            }
            _ => dead.or(live),
        }
        .cloned()
    }
}

impl Dependent for AddressMap {
    fn lose(&self, buffer: &Resource, _: u32, _: &Arc<Fate>) {
        let state = &mut *self.state.lock();
        let Some(range) =
            state.entered.remove(&buffer.id.1).and_then(|(key, _)| state.live.remove(&key))
        else {
            return;
        };
        if let Some(Some(grid)) = &mut state.grid {
            grid.remove(range.start, range.size, self.progress());
        }
        if state.dead.len() == HISTORY {
            state.dead.pop_front();
        }
        state.changes += 1;
        state.dead.push_back(Range { changed: state.changes, ..range });
    }
}
