//! Which live buffers have which device addresses, and which destroyed buffers had them.
//!
//! Some kernels must know a buffer's usage from an address alone. So the buffer is entered in the grid once
//! more for each such usage, at a fixed, large distance from its real address.

use std::collections::{BTreeMap, VecDeque};
use std::ops::DerefMut;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use ash::vk::BufferUsageFlags as Usage;
use slab::Slab;
use vksan_glsl_helpers::jobs::{TAG_DESTINATION, TAG_DISTANCE, TAG_SOURCE, TAG_TABLE};

use crate::context::BriefLock;
use crate::context::debug_output::ObjectId;
use crate::context::tables::Tables;
use crate::resources::address_grid::{AddressGrid, BatchProgress};
use crate::resources::resource::{Dependent, Destruction, Detail, Resource};

/// How many dead ranges are remembered.
const HISTORY: usize = 4096;
/// How many buffers before an address are looked at, since they may overlap.
const OVERLAPS: usize = 256;
/// A buffer is named for an address up to this far from it, or its own size if that is more.
const NEAR: u64 = 1 << 20;

/// How many batches are submitted and done. The queues update it.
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
    /// A serial number of its creation or, for a dead one, of its destruction.
    changed: u64,
}

/// A range that is gone.
struct Dead {
    start: u64,
    size: u64,
    changed: u64,
    buffer: Remains,
}

enum Remains {
    /// Only its handle and name are kept, so that its allocation is reused while it is still in the CPU's cache.
    Destroyed(ObjectId, Option<String>),
    WithoutMemory(Arc<Resource>),
}

#[derive(Default)]
struct State {
    /// Made with the first address. The inner `None` means that it found no room.
    grid: Option<Option<AddressGrid>>,
    live: Slab<Range>,
    /// Places in `live`, by start and then by the order in which they came.
    /// Made with the first search, which many programs never cause.
    sorted: Option<BTreeMap<(u64, u64), usize>>,
    dead: VecDeque<Dead>,
    changes: u64,
}

pub struct AddressMap {
    tables: Arc<Tables>,
    clock: Arc<BatchClock>,
    /// Which grid of the tables it fills.
    grid: u32,
    state: BriefLock<State>,
}

impl Range {
    /// What became of its buffer, if that is gone.
    pub fn destruction(&self) -> Option<&'static str> {
        let is_own = self.buffer.destruction()?.cause == self.buffer.id;
        Some(if is_own { "which was destroyed" } else { "whose memory was freed" })
    }

    fn end(&self) -> u64 {
        self.start.saturating_add(self.size)
    }

    /// Zero if it holds `address`.
    fn distance(&self, address: u64) -> u64 {
        self.start.saturating_sub(address).max(address.saturating_sub(self.end() - 1))
    }
}

impl Dead {
    fn range(&self) -> Range {
        let &Self { start, size, changed, .. } = self;
        let buffer = match &self.buffer {
            Remains::WithoutMemory(buffer) => buffer.clone(),
            Remains::Destroyed(id, name) => Resource::destroyed(*id, Detail::Nothing, name.clone()),
        };
        Range { start, size, buffer, changed }
    }
}

impl State {
    /// The live ranges with `keys`, in order.
    fn sorted(
        &self,
        keys: impl std::ops::RangeBounds<(u64, u64)>,
    ) -> impl DoubleEndedIterator<Item = &Range> {
        let places = self.sorted.as_ref().map(|sorted| sorted.range(keys));
        places.into_iter().flatten().map(|(_, &place)| &self.live[place])
    }
}

/// Where a buffer is in the grid: at its address, and far from it for each usage that kernels ask about.
fn starts(buffer: &Resource, start: u64) -> impl Iterator<Item = u64> + use<> {
    const TAGS: [(Usage, u32); 3] = [
        (Usage::TRANSFER_SRC, TAG_SOURCE),
        (Usage::TRANSFER_DST, TAG_DESTINATION),
        (Usage::SHADER_BINDING_TABLE_KHR, TAG_TABLE),
    ];
    let usage = match buffer.detail {
        Detail::Buffer { asked_usage, .. } => asked_usage,
        _ => Usage::empty(),
    };
    let tags = TAGS.into_iter().filter(move |&(one, _)| usage.contains(one)).map(|(_, tag)| tag);
    std::iter::once(0)
        .chain(tags)
        .map(move |tag| start.wrapping_add(u64::from(tag * TAG_DISTANCE) << 32))
}

impl AddressMap {
    pub fn new(tables: &Arc<Tables>, clock: &Arc<BatchClock>, grid: u32) -> Arc<Self> {
        Arc::new(Self {
            tables: tables.clone(),
            clock: clock.clone(),
            grid,
            state: BriefLock::default(),
        })
    }

    fn progress(&self) -> BatchProgress {
        BatchProgress {
            done: self.clock.done.load(Ordering::SeqCst),
            submitted: self.clock.submitted.load(Ordering::SeqCst),
        }
    }

    /// The state, ready for [`State::sorted`].
    fn searchable(&self) -> impl DerefMut<Target = State> {
        let mut state = self.state.lock();
        let State { live, sorted, .. } = &mut *state;
        sorted.get_or_insert_with(|| {
            live.iter().map(|(place, range)| ((range.start, range.changed), place)).collect()
        });
        state
    }

    /// Enters a buffer, once, until it or its memory goes.
    pub fn insert(self: &Arc<Self>, buffer: Arc<Resource>, start: u64, size: u64) {
        let state = &mut *self.state.lock();
        if size == 0 || buffer.destruction().is_some() || buffer.is_mapped.load(Ordering::Relaxed) {
            return;
        }
        buffer.is_mapped.store(true, Ordering::Relaxed);
        if let Some(grid) =
            state.grid.get_or_insert_with(|| AddressGrid::new(&self.tables, self.grid))
        {
            starts(&buffer, start)
                .for_each(|start| grid.insert(&self.tables, start, size, self.progress()));
        }
        state.changes += 1;
        let place = state.live.vacant_key();
        buffer.watch_to_the_end(Arc::<Self>::downgrade(self), place as u32);
        state.live.insert(Range { start, size, buffer, changed: state.changes });
        if let Some(sorted) = &mut state.sorted {
            sorted.insert((start, state.changes), place);
        }
    }

    /// A live buffer that has all of `size` bytes at `address`.
    pub fn holder(&self, address: u64, size: u64) -> Option<Range> {
        let state = self.searchable();
        let mut before = state.sorted(..=(address, u64::MAX)).rev().take(OVERLAPS);
        before.find(|range| range.end() >= address.saturating_add(size.max(1))).cloned()
    }

    /// Whether any live buffer has `address`, however many overlap there. It is slow to say no.
    pub fn has(&self, address: u64) -> bool {
        self.searchable().sorted(..=(address, u64::MAX)).rev().any(|range| range.end() > address)
    }

    /// The most bytes that a live buffer has from `address` on.
    pub fn room(&self, address: u64) -> Option<u64> {
        let state = self.searchable();
        let end =
            state.sorted(..=(address, u64::MAX)).rev().take(OVERLAPS).map(Range::end).max()?;
        (end > address).then(|| end - address)
    }

    /// The buffer, live or dead, that best explains an access at `address`.
    pub fn near(&self, address: u64) -> Option<Range> {
        let state = self.searchable();
        let before = state.sorted(..=(address, u64::MAX)).rev().take(OVERLAPS);
        let before = before.max_by_key(|range| range.end());
        let after = state.sorted((address, u64::MAX)..).next();
        // The buffer before the address is preferred, since running off an end is far more common than off a start.
        let live = match (before, after) {
            (Some(before), Some(after))
                if after.distance(address).saturating_mul(8) < before.distance(address) =>
            {
                Some(after)
            }
            _ => before.or(after),
        };
        let live = live.filter(|range| range.distance(address) <= NEAR.max(range.size));
        let holds = |dead: &&Dead| address.wrapping_sub(dead.start) < dead.size;
        let dead = state.dead.iter().rev().find(holds).map(Dead::range);
        match (live, &dead) {
            // If the memory has been reused since, the buffer that is there now is the better explanation.
            (Some(live), Some(dead))
                if live.distance(address) == 0
                    || (live.changed > dead.changed && live.distance(address) <= live.size) =>
            {
                Some(live)
            }
            _ => dead.as_ref().or(live),
        }
        .cloned()
    }
}

impl Dependent for AddressMap {
    fn lose(&self, _: &Resource, place: u32, destruction: &Arc<Destruction>) {
        let state = &mut *self.state.lock();
        let Some(range) = state.live.try_remove(place as usize) else { return };
        if let Some(sorted) = &mut state.sorted {
            sorted.remove(&(range.start, range.changed));
        }
        if let Some(Some(grid)) = &mut state.grid {
            let all = starts(&range.buffer, range.start);
            all.for_each(|start| grid.remove(&self.tables, start, range.size, self.progress()));
        }
        if state.dead.len() == HISTORY {
            state.dead.pop_front();
        }
        state.changes += 1;
        let Range { start, size, buffer, .. } = range;
        let buffer = if destruction.cause == buffer.id {
            Remains::Destroyed(buffer.id, destruction.cause_name.clone())
        } else {
            Remains::WithoutMemory(buffer)
        };
        state.dead.push_back(Dead { start, size, changed: state.changes, buffer });
    }
}
