//! Acceleration structures: which of them an instance may refer to, and which share memory.
//!
//! Structures of one level that start at one place are aliases: a build of one is a build of all.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use ash::vk::{self, AccelerationStructureTypeKHR as Level, Handle};
use parking_lot::Mutex;
use smallvec::SmallVec;
use vksan_glsl_helpers::layout::GRID_OF_STRUCTURES;

use super::baseline::BaselineSlot;
use crate::context::registry::Registry;
use crate::context::tables::Tables;
use crate::resources::address_map::{AddressMap, BatchClock};
use crate::resources::resource::{Dependent, Destruction, Detail, Resource, Watch};

/// How many structures that start before another are tried for an overlap with it.
const NEIGHBOURS: usize = 64;

/// What a command is known to fill when its size is not.
pub const FIRST_BYTE: u64 = 1;

/// A memory object or a sparse buffer, and an offset into it. Or zero, and an address.
type MemoryOffset = (u64, u64);
/// The address of a structure, and the structure.
type Located = (u64, Arc<AccelerationStructure>);

pub struct AccelerationStructure {
    pub resource: Arc<Resource>,
    /// As it was created. A generic one can be built as either level.
    pub level: Level,
    pub size: u64,
    /// How much of that every command that wrote it is known to fill. The rest may hold other structures.
    filled: AtomicU64,
    /// Without a buffer, the offset is its address.
    buffer: Option<Arc<Resource>>,
    offset: u64,
    pub baseline: BaselineSlot,
    state: Mutex<State>,
    _watch: Watch,
}

#[derive(Default)]
struct State {
    /// Its key in [`Structures::placed`].
    place: MemoryOffset,
    /// Known once its buffer has memory, or the application has asked for it.
    address: Option<u64>,
    /// Whether any command was submitted that may make it a bottom-level structure.
    may_be_bottom_level: bool,
}

pub struct Structures {
    live: Registry<vk::AccelerationStructureKHR, Arc<AccelerationStructure>>,
    /// By place and handle.
    placed: Mutex<BTreeMap<(MemoryOffset, u64), Arc<AccelerationStructure>>>,
    /// One byte for each address that an instance may hold.
    pub references: Arc<AddressMap>,
    /// Those whose first top-level build has been recorded since the last submission. They count as built
    /// until the next, so that the commands which follow that build can run lean forms.
    expected: Mutex<Vec<Arc<Resource>>>,
}

impl AccelerationStructure {
    pub fn filled(&self) -> u64 {
        self.filled.load(Ordering::Relaxed)
    }

    /// The bytes of its memory that it is known to fill.
    pub fn bytes(&self) -> Range<u64> {
        self.first_bytes(self.filled())
    }

    /// Where in its memory its first `count` bytes are.
    pub fn first_bytes(&self, count: u64) -> Range<u64> {
        let (_, start) = self.place();
        start..start.saturating_add(count.min(self.size))
    }

    /// Notes a command that may fill no more than `bytes` of it.
    pub fn fill(&self, bytes: u64) {
        self.filled.fetch_min(bytes, Ordering::Relaxed);
    }

    /// Whether Vulkan can be asked for its address.
    pub fn has_address(&self) -> bool {
        self.buffer
            .as_ref()
            .is_none_or(|buffer| matches!(buffer.detail, Detail::Buffer { has_address: true, .. }))
    }

    /// Whether its place is known. A buffer may get its memory after a structure is made in it.
    pub fn is_placed(&self) -> bool {
        self.buffer.as_ref().is_none_or(|buffer| buffer.placement().is_some())
    }

    fn located(self: &Arc<Self>) -> Option<Located> {
        Some((self.state.lock().address?, self.clone()))
    }

    /// It does not change once the structure may be used.
    fn place(&self) -> MemoryOffset {
        let of = |buffer: &Arc<Resource>| buffer.placement().unwrap_or((buffer.id.1, 0));
        let (memory, start) = self.buffer.as_ref().map_or((0, 0), of);
        (memory, start.saturating_add(self.offset))
    }
}

impl Structures {
    pub fn new(tables: &Arc<Tables>, clock: &Arc<BatchClock>) -> Arc<Self> {
        let references = AddressMap::new(tables, clock, GRID_OF_STRUCTURES);
        Arc::new(Self {
            live: Registry::default(),
            placed: Mutex::default(),
            references,
            expected: Mutex::default(),
        })
    }

    /// Keeps a structure until it, its buffer or its memory goes.
    pub fn create(
        self: &Arc<Self>,
        resource: Arc<Resource>,
        buffer: Option<Arc<Resource>>,
        info: &vk::AccelerationStructureCreateInfoKHR<'_>,
    ) -> Arc<AccelerationStructure> {
        let (handle, (baseline, state)) = (Handle::from_raw(resource.id.1), Default::default());
        let _watch = resource.clone().watch(Arc::<Self>::downgrade(self), 0);
        let structure = Arc::new(AccelerationStructure {
            _watch,
            resource,
            level: info.ty,
            size: info.size,
            filled: info.size.into(),
            buffer,
            offset: info.offset,
            baseline,
            state,
        });
        self.live.insert(handle, structure.clone());
        structure
    }

    pub fn get(&self, handle: vk::AccelerationStructureKHR) -> Option<Arc<AccelerationStructure>> {
        self.live.get(handle)
    }

    /// Enters `structure` at the place that it has now, where it gains what its aliases were built as.
    pub fn locate(&self, structure: &Arc<AccelerationStructure>, address: Option<u64>) {
        let (place, handle) = (structure.place(), structure.resource.id.1);
        let former = std::mem::replace(&mut structure.state.lock().place, place);
        if former != place {
            let mut placed = self.placed.lock();
            placed.remove(&(former, handle));
            placed.insert((place, handle), structure.clone());
            drop(placed);
            for alias in self.aliases(structure) {
                structure.fill(alias.filled());
                if !alias.resource.is_unbuilt() {
                    structure.resource.set_unbuilt(false);
                }
                if alias.state.lock().may_be_bottom_level {
                    self.write(structure, Level::BOTTOM_LEVEL);
                }
            }
        }
        if let Some(address) = address {
            self.change(structure, |state| state.address.replace(address).is_none());
        }
    }

    /// `structure` and its aliases.
    pub fn aliases(
        &self,
        structure: &AccelerationStructure,
    ) -> SmallVec<[Arc<AccelerationStructure>; 2]> {
        let (place, placed) = (structure.place(), self.placed.lock());
        let there = placed.range((place, 0)..=(place, u64::MAX)).map(|(_, other)| other);
        there.filter(|other| other.level == structure.level).cloned().collect()
    }

    /// Notes that a command which may make `structure` a top-level one is being recorded.
    pub fn expect(&self, structure: &Arc<Resource>) {
        let mut expected = self.expected.lock();
        if structure.is_unbuilt() {
            structure.set_unbuilt(false);
            expected.push(structure.clone());
        }
    }

    /// Comes before a batch that writes these structures, each as one of its level.
    pub fn submit<'a>(
        &self,
        built: impl Iterator<Item = &'a (vk::AccelerationStructureKHR, Level)>,
    ) {
        let mut expected = self.expected.lock();
        for (handle, level) in built {
            let Some(structure) = self.get(*handle) else { continue };
            for alias in self.aliases(&structure) {
                if *level != Level::BOTTOM_LEVEL {
                    expected.retain(|other| !Arc::ptr_eq(other, &alias.resource));
                    alias.resource.set_unbuilt(false);
                }
                self.write(&alias, *level);
            }
        }
        expected.drain(..).for_each(|resource| resource.set_unbuilt(true));
    }

    /// Notes that a command will make `structure` one of `level`, which is generic if it is not known.
    pub fn write(&self, structure: &AccelerationStructure, level: Level) {
        if level != Level::TOP_LEVEL && structure.level != Level::TOP_LEVEL {
            self.change(structure, |state| {
                !std::mem::replace(&mut state.may_be_bottom_level, true)
            });
        }
    }

    /// Applies `change`, which says whether anything is new.
    fn change(&self, structure: &AccelerationStructure, change: impl FnOnce(&mut State) -> bool) {
        let state = &mut *structure.state.lock();
        let is_new = change(state);
        if let Some(address) = state.address.filter(|_| is_new && state.may_be_bottom_level) {
            self.references.insert(structure.resource.clone(), address, 1);
        }
    }

    /// The structures that reach into `bytes` of the memory of `structure`, and their addresses.
    pub fn overlapping(
        &self,
        structure: &AccelerationStructure,
        bytes: &Range<u64>,
    ) -> Vec<Located> {
        let ((memory, _), placed) = (structure.place(), self.placed.lock());
        let [zero, first, end] = [0, bytes.start, bytes.end].map(|at| ((memory, at), 0));
        let earlier = placed.range(zero..first).rev().take(NEIGHBOURS);
        // Of several that start at one place, an instance may mean the shortest.
        let reaches = |place: MemoryOffset| {
            placed
                .range((place, 0)..=(place, u64::MAX))
                .all(|(_, other)| other.bytes().end > bytes.start)
        };
        let reaching = earlier.filter(|((place, _), _)| reaches(*place));
        reaching.chain(placed.range(first..end)).filter_map(|(_, found)| found.located()).collect()
    }

    /// A live structure that has `address`. It is slow, and only for findings.
    pub fn at(&self, address: u64) -> Option<Arc<AccelerationStructure>> {
        self.placed
            .lock()
            .values()
            .find(|found| found.state.lock().address == Some(address))
            .cloned()
    }
}

impl Dependent for Structures {
    fn lose(&self, resource: &Resource, _: u32, _: &Arc<Destruction>) {
        if let Some(structure) = self.live.remove(Handle::from_raw(resource.id.1)) {
            let place = structure.state.lock().place;
            self.placed.lock().remove(&(place, resource.id.1));
        }
    }
}
