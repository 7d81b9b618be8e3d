//! Replaces a device's [`DescriptorIndex`] with a larger one as it fills.
//!
//! Entries move in that, and findings name them by number. So a recording keeps the index that it began with, and every
//! index that is still held is kept up to date.

use std::sync::{Arc, Weak};

use parking_lot::{Mutex, MutexGuard};
use vksan_glsl_helpers::layout::{MADE_BITS, MADE_WORDS};
use vksan_instrument::analysis::ResourceKind as Kind;

use super::descriptor_index::{DescriptorIndex, DescriptorSource, Hashes};
use crate::context::tables::Tables;
use crate::resources::address_map::AddressMap;

const FIRST_ENTRIES: u32 = 1 << 12;
const GROWTH: u32 = 4;
/// Descriptors that share a shortcut lose it. So below this many entries, an index has so many for each descriptor.
const SPARSE: (u32, u32) = (1 << 18, 32);

pub struct DescriptorIndices {
    tables: Arc<Tables>,
    addresses: Arc<AddressMap>,
    all: Mutex<All>,
}

#[derive(Default)]
struct All {
    /// Made when first needed.
    newest: Option<Arc<DescriptorIndex>>,
    older: Vec<Weak<DescriptorIndex>>,
    /// Whether there was no room for a larger one.
    is_final: bool,
}

impl All {
    fn iter(&self) -> impl Iterator<Item = Arc<DescriptorIndex>> {
        self.older.iter().filter_map(Weak::upgrade).chain(self.newest.clone())
    }
}

impl DescriptorIndices {
    pub fn new(tables: &Arc<Tables>, addresses: &Arc<AddressMap>) -> Self {
        Self { tables: tables.clone(), addresses: addresses.clone(), all: Mutex::default() }
    }

    /// It may take a quarter of the tables.
    fn most_entries(&self) -> u32 {
        1 << (self.tables.most_words() / (4 * MADE_WORDS)).max(1).ilog2().clamp(5, MADE_BITS)
    }

    fn lock(&self) -> (MutexGuard<'_, All>, Arc<DescriptorIndex>) {
        let mut all = self.all.lock();
        let first = || {
            DescriptorIndex::new(
                &self.tables,
                &self.addresses,
                FIRST_ENTRIES.min(self.most_entries()),
            )
        };
        let newest = all.newest.get_or_insert_with(first).clone();
        (all, newest)
    }

    pub fn newest(&self) -> Arc<DescriptorIndex> {
        self.lock().1
    }

    pub fn is_newest(&self, index: &Arc<DescriptorIndex>) -> bool {
        Arc::ptr_eq(index, &self.newest())
    }

    /// Notes that `words` are a descriptor. `source` is called unless they are known under `identity`.
    pub fn add(
        &self,
        kind: Kind,
        words: &[u32],
        identity: u64,
        source: impl Fn() -> DescriptorSource,
    ) {
        let Some(hashes) = Hashes::of(kind, words) else { return };
        let (mut all, mut newest) = self.lock();
        let (entries, used) = newest.usage();
        let room = if entries < SPARSE.0 { entries / SPARSE.1 } else { entries / 2 };
        if used >= room {
            newest = self.grow(&mut all, newest);
        }
        all.iter().for_each(|index| index.add(hashes, identity, &source));
        // The few entries that it may have were all taken.
        if newest.has_overflowed() {
            newest = self.grow(&mut all, newest);
            newest.add(hashes, identity, &source);
        }
        drop(all);
        if newest.has_overflowed() {
            let why = "too many different descriptors are alive to remember them all; the setting is table_size";
            let what = "some descriptors in buffers and heaps pass every check";
            self.tables.driver.debug.unchecked(what, why);
        }
    }

    /// Returns the newest, which is still `old` if it cannot grow.
    fn grow(&self, all: &mut All, old: Arc<DescriptorIndex>) -> Arc<DescriptorIndex> {
        let (entries, _) = old.usage();
        let more = (entries * GROWTH).min(self.most_entries());
        let new = (!all.is_final && entries != 0 && more > entries)
            .then(|| DescriptorIndex::new(&self.tables, &self.addresses, more));
        let Some(new) = new.filter(|new| !new.has_overflowed()) else {
            all.is_final = true;
            return old;
        };
        new.add_all_of(&old);
        all.older.retain(|index| index.strong_count() > 0);
        all.older.push(Arc::downgrade(&old));
        all.newest.insert(new).clone()
    }

    /// Notes that a buffer now has these addresses.
    pub fn revive(&self, start: u64, size: u64) {
        self.all.lock().iter().for_each(|index| index.revive(start, size));
    }
}
