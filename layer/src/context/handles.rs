//! State by handle, for the objects that hooks look up most. Reading it writes to no memory.
//!
//! Vulkan forbids destroying an object during a call that names it, so such a reader needs neither
//! a lock nor a count. Maps that know nothing of that must box each entry and put off its drop.
//!
//! As in a [`Registry`](super::registry::Registry), an entry goes in after the driver has made its
//! object, and out before the driver destroys it.

use std::marker::PhantomData;
use std::mem::ManuallyDrop;
use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicPtr, AtomicU64};

use rustc_hash::FxHashMap;

use crate::context::brief_lock::BriefLock;

/// Enough that two writers seldom meet in one shard.
const SHARD_BITS: u32 = 4;
const FEWEST_SLOTS: usize = 8;
/// The null handle marks a free slot.
const FREE: u64 = 0;

/// An entry has `N` words of summary beside its handle, which spare a reader the way to its state.
pub struct Handles<T, const N: usize = 0> {
    shards: Box<[Shard<T, N>; 1 << SHARD_BITS]>,
    owns: PhantomData<Arc<T>>,
}

/// The state of an object that the running call names.
pub struct Named<'a, T>(ManuallyDrop<Arc<T>>, PhantomData<&'a T>);

struct Shard<T, const N: usize> {
    /// The last of the writer's tables, or null.
    table: AtomicPtr<Table<T, N>>,
    writer: BriefLock<Writer<T, N>>,
}

struct Writer<T, const N: usize> {
    /// Outgrown ones are kept, since a reader may still be in them.
    tables: Vec<Arc<Table<T, N>>>,
    count: usize,
    /// A driver may give equal objects one handle. This counts those after the first.
    doubles: FxHashMap<u64, u32>,
}

/// Open addressing, with a power of two of slots, of which some are always free.
struct Table<T, const N: usize>(Box<[Slot<T, N>]>);

/// Unless it is free, `state` is from [`Arc::into_raw`].
struct Slot<T, const N: usize> {
    handle: AtomicU64,
    state: AtomicPtr<T>,
    summary: [AtomicU64; N],
}

/// What a slot holds for its handle.
type Value<T, const N: usize> = (*mut T, [u64; N]);

/// Handles are addresses or counts. Both are spread over the high bits.
fn spread(handle: u64) -> u64 {
    const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
    let product = handle.wrapping_mul(GOLDEN);
    (product ^ product >> 32).wrapping_mul(GOLDEN)
}

impl<T, const N: usize> Slot<T, N> {
    /// The slot is free meanwhile, so that no reader pairs one handle with another's state.
    fn set(&self, handle: u64, (state, summary): Value<T, N>) {
        self.handle.store(FREE, Relaxed);
        self.state.store(state, Release);
        self.summary.iter().zip(summary).for_each(|(own, word)| own.store(word, Release));
        self.handle.store(handle, Release);
    }

    fn value(&self) -> Value<T, N> {
        (self.state.load(Acquire), self.summary.each_ref().map(|word| word.load(Acquire)))
    }
}

impl<T, const N: usize> Table<T, N> {
    fn new(slots: usize) -> Self {
        let free = |_| Slot {
            handle: AtomicU64::new(FREE),
            state: AtomicPtr::default(),
            summary: [const { AtomicU64::new(0) }; N],
        };
        Self((0..slots).map(free).collect())
    }

    fn wrap(&self, place: usize) -> usize {
        place & (self.0.len() - 1)
    }

    fn home(&self, handle: u64) -> usize {
        self.wrap((spread(handle) >> (32 - SHARD_BITS)) as usize)
    }

    /// The place of `handle`, or else the free one at which the search ended.
    #[inline]
    fn search(&self, handle: u64) -> Result<usize, usize> {
        let mut place = self.home(handle);
        loop {
            match self.0[place].handle.load(Acquire) {
                FREE => return Err(place),
                found if found == handle => return Ok(place),
                _ => place = self.wrap(place + 1),
            }
        }
    }

    /// Without the lock it can miss an entry that is being moved.
    #[inline]
    fn value(&self, handle: u64) -> Option<Value<T, N>> {
        let slot = &self.0[self.search(handle).ok()?];
        let value = slot.value();
        (slot.handle.load(Relaxed) == handle).then_some(value)
    }

    fn entries(&self) -> impl Iterator<Item = (u64, Value<T, N>)> {
        let all = self.0.iter().map(|slot| (slot.handle.load(Relaxed), slot.value()));
        all.filter(|&(handle, _)| handle != FREE)
    }

    /// Frees the slot `gap`, and moves back the entries that a search would no longer reach.
    fn close(&self, mut gap: usize) {
        let mut place = self.wrap(gap + 1);
        while let handle @ 1.. = self.0[place].handle.load(Relaxed) {
            let since = |start| self.wrap(place.wrapping_sub(start));
            if since(self.home(handle)) >= since(gap) {
                self.0[gap].set(handle, self.0[place].value());
                gap = place;
            }
            place = self.wrap(place + 1);
        }
        self.0[gap].handle.store(FREE, Relaxed);
    }
}

impl<T, const N: usize> Shard<T, N> {
    #[cold]
    fn grow(&self, writer: &mut Writer<T, N>) {
        let old = writer.tables.last();
        let table = Arc::new(Table::new(old.map_or(FEWEST_SLOTS, |old| 2 * old.0.len())));
        for (handle, value) in old.into_iter().flat_map(|old| old.entries()) {
            let (Ok(place) | Err(place)) = table.search(handle);
            table.0[place].set(handle, value);
        }
        self.table.store(Arc::as_ptr(&table).cast_mut(), Release);
        writer.tables.push(table);
    }

    /// Looks at the value under the lock.
    fn with<R>(&self, handle: u64, read: impl FnOnce(Value<T, N>) -> R) -> Option<R> {
        let writer = self.writer.lock();
        writer.tables.last()?.value(handle).map(read)
    }

    /// Takes the lock only to be sure of a miss.
    #[inline(always)]
    fn value(&self, handle: u64) -> Option<Value<T, N>> {
        // SAFETY: the writer keeps every table.
        let table = unsafe { self.table.load(Acquire).as_ref() }.filter(|_| handle != FREE)?;
        table.value(handle).or_else(|| self.with(handle, |value| value))
    }
}

impl<T, const N: usize> Default for Handles<T, N> {
    fn default() -> Self {
        let shard = |_| {
            let writer = Writer { tables: Vec::new(), count: 0, doubles: FxHashMap::default() };
            Shard { table: AtomicPtr::default(), writer: BriefLock::new(writer) }
        };
        Self { shards: Box::new(std::array::from_fn(shard)), owns: PhantomData }
    }
}

impl<T, const N: usize> Handles<T, N> {
    fn shard(&self, handle: u64) -> &Shard<T, N> {
        &self.shards[(spread(handle) >> (u64::BITS - SHARD_BITS)) as usize]
    }

    /// `handle` is not null.
    pub fn insert(&self, handle: u64, state: Arc<T>, summary: [u64; N]) {
        let shard = self.shard(handle);
        let writer = &mut *shard.writer.lock();
        if writer.tables.last().is_none_or(|table| 5 * (writer.count + 1) > 4 * table.0.len()) {
            shard.grow(writer);
        }
        let table = &writer.tables[writer.tables.len() - 1];
        match table.search(handle) {
            Ok(_) => *writer.doubles.entry(handle).or_default() += 1,
            Err(place) => {
                table.0[place].set(handle, (Arc::into_raw(state).cast_mut(), summary));
                writer.count += 1;
            }
        }
    }

    /// The state, if this was the last object with the handle.
    pub fn remove(&self, handle: u64) -> Option<Arc<T>> {
        let writer = &mut *self.shard(handle).writer.lock();
        if !writer.doubles.is_empty()
            && let Some(count) = writer.doubles.remove(&handle)
        {
            writer.doubles.extend((count > 1).then_some((handle, count - 1)));
            return None;
        }
        let table = writer.tables.last()?;
        let place = table.search(handle).ok()?;
        let state = table.0[place].state.load(Relaxed);
        table.close(place);
        writer.count -= 1;
        // SAFETY: the table gives up its count.
        Some(unsafe { Arc::from_raw(state) })
    }

    /// Looks at the state. `read` must be brief, and must not use this map.
    pub fn with<R>(&self, handle: u64, read: impl FnOnce(&Arc<T>) -> R) -> Option<R> {
        // SAFETY: the lock keeps it in the table.
        self.shard(handle).with(handle, |(state, _)| read(&*unsafe { Named::new(state) }))
    }

    pub fn get(&self, handle: u64) -> Option<Arc<T>> {
        self.with(handle, Arc::clone)
    }

    #[inline]
    pub fn summary(&self, handle: u64) -> Option<[u64; N]> {
        self.shard(handle).value(handle).map(|(_, summary)| summary)
    }

    /// # Safety
    /// The object is not destroyed while the result lives.
    #[inline(always)]
    pub unsafe fn named(&self, handle: u64) -> Option<Named<'_, T>> {
        let (state, _) = self.shard(handle).value(handle)?;
        // SAFETY: it stays in the table, as the caller promises.
        Some(unsafe { Named::new(state) })
    }
}

impl<T, const N: usize> Drop for Handles<T, N> {
    fn drop(&mut self) {
        for table in self.shards.iter_mut().filter_map(|shard| shard.writer.get_mut().tables.last())
        {
            // SAFETY: the last table has the counts.
            table.entries().for_each(|(_, (state, _))| drop(unsafe { Arc::from_raw(state) }));
        }
    }
}

impl<T> Named<'_, T> {
    /// # Safety
    /// A table holds `state` for as long as the result lives.
    unsafe fn new(state: *const T) -> Self {
        // SAFETY: as the caller promises; the table's count is never given up here.
        Self(ManuallyDrop::new(unsafe { Arc::from_raw(state) }), PhantomData)
    }
}

impl<T> Deref for Named<'_, T> {
    type Target = Arc<T>;

    fn deref(&self) -> &Arc<T> {
        &self.0
    }
}

impl<T> AsRef<T> for Named<'_, T> {
    fn as_ref(&self) -> &T {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;

    #[test]
    fn a_shared_handle_lasts_until_its_last_object_goes() {
        let (handles, state) = (Handles::default(), Arc::new(1));
        for _ in 0..3 {
            handles.insert(7, state.clone(), []);
        }
        assert_eq!(
            [7; 4].map(|handle| handles.remove(handle).is_some()),
            [false, false, true, false]
        );
        handles.insert(7, state.clone(), []);
        assert_eq!((handles.get(0), handles.remove(0)), (None, None));
        drop(handles);
        assert_eq!(Arc::strong_count(&state), 1);
    }

    #[test]
    fn a_live_object_is_found_while_others_come_and_go() {
        let (handles, is_done) = (Handles::default(), AtomicBool::new(false));
        let (lasting, passing) = ((1..500).map(|n| 128 * n), (0..3000).map(|n| 128 * n + 64));
        let insert = |handle| handles.insert(handle, Arc::new(handle), [!handle]);
        // Those that come first push the lasting ones from their homes, so that these move.
        passing.clone().take(500).chain(lasting.clone()).for_each(insert);
        std::thread::scope(|scope| {
            scope.spawn(|| {
                passing.clone().skip(500).for_each(insert);
                for _ in 0..20 {
                    passing.clone().for_each(|handle| drop(handles.remove(handle)));
                    passing.clone().for_each(insert);
                }
                is_done.store(true, Release);
            });
            while !is_done.load(Acquire) {
                for handle in lasting.clone() {
                    // SAFETY: these are never removed.
                    assert_eq!(unsafe { handles.named(handle) }.map(|own| **own), Some(handle));
                    assert_eq!(handles.summary(handle), Some([!handle]));
                }
            }
        });
        assert!(passing.chain(lasting).all(|handle| handles.remove(handle) == Some(handle.into())));
    }
}
