//! Acceleration structures: which of them an instance may refer to, and which share memory.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use ash::vk::{self, AccelerationStructureTypeKHR as Level, Handle};
use parking_lot::Mutex;
use vksan_glsl_helpers::layout::GRID_OF_STRUCTURES;

use crate::context::registry::Registry;
use crate::context::tables::Tables;
use crate::resources::address_map::{AddressMap, BatchClock};
use crate::resources::baseline::BaselineSlot;
use crate::resources::resource::{Dependent, Detail, Fate, Resource, Watch};

/// How many structures that start before another are tried for an overlap with it.
const NEIGHBOURS: usize = 64;

/// What a command is known to fill when its size is not.
pub const FIRST_BYTE: u64 = 1;

/// A memory object or a sparse buffer, and an offset into it. Or zero, and an address.
type Place = (u64, u64);
/// A structure, after its address.
type Located = (u64, Arc<Structure>);

pub struct Structure {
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
    /// Known once it has been written, or the application has asked for it.
    address: Option<u64>,
    /// Whether any command was submitted that may make it a bottom-level structure.
    may_be_bottom_level: bool,
}

pub struct Structures {
    live: Registry<vk::AccelerationStructureKHR, Arc<Structure>>,
    /// Those whose address is known, by place and handle.
    placed: Mutex<BTreeMap<(Place, u64), Located>>,
    /// One byte for each address that an instance may hold.
    pub references: Arc<AddressMap>,
    /// Those whose first top-level build has been recorded since the last submission. They count as built
    /// until the next, so that the commands which follow that build can run lean forms.
    expected: Mutex<Vec<Arc<Resource>>>,
}

impl Structure {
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

    /// It does not change once the structure may be used.
    fn place(&self) -> Place {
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
    ) {
        let (handle, (baseline, state)) = (Handle::from_raw(resource.id.1), Default::default());
        let _watch = resource.clone().watch(Arc::<Self>::downgrade(self), 0);
        let structure = Structure {
            _watch,
            resource,
            level: info.ty,
            size: info.size,
            filled: info.size.into(),
            buffer,
            offset: info.offset,
            baseline,
            state,
        };
        self.live.insert(handle, Arc::new(structure));
    }

    pub fn get(&self, handle: vk::AccelerationStructureKHR) -> Option<Arc<Structure>> {
        self.live.get(handle)
    }

    pub fn locate(&self, handle: vk::AccelerationStructureKHR, address: u64) {
        let Some(structure) = self.get(handle) else { return };
        if self.change(&structure, |state| state.address.replace(address).is_none()) {
            self.placed.lock().insert((structure.place(), handle.as_raw()), (address, structure));
        }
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
    pub fn submit<'a>(&self, built: impl Iterator<Item = &'a (Arc<Resource>, Level)>) {
        let mut expected = self.expected.lock();
        for (resource, level) in built {
            if *level != Level::BOTTOM_LEVEL {
                expected.retain(|other| !Arc::ptr_eq(other, resource));
                resource.set_unbuilt(false);
            }
            if let Some(structure) = self.get(Handle::from_raw(resource.id.1)) {
                self.write(&structure, *level);
            }
        }
        expected.drain(..).for_each(|resource| resource.set_unbuilt(true));
    }

    /// Notes that a command will make `structure` one of `level`, which is generic if it is not known.
    pub fn write(&self, structure: &Structure, level: Level) {
        if level != Level::TOP_LEVEL && structure.level != Level::TOP_LEVEL {
            self.change(structure, |state| {
                !std::mem::replace(&mut state.may_be_bottom_level, true)
            });
        }
    }

    /// Applies `change`, which says whether anything is new, and returns that.
    fn change(&self, structure: &Structure, change: impl FnOnce(&mut State) -> bool) -> bool {
        let state = &mut *structure.state.lock();
        let is_new = change(state);
        if let Some(address) = state.address.filter(|_| is_new && state.may_be_bottom_level) {
            self.references.insert(structure.resource.clone(), address, 1);
        }
        is_new
    }

    /// The structures that reach into `bytes` of the memory of `structure`, and their addresses.
    pub fn overlapping(&self, structure: &Structure, bytes: &Range<u64>) -> Vec<Located> {
        let ((memory, _), placed) = (structure.place(), self.placed.lock());
        let [zero, first, end] = [0, bytes.start, bytes.end].map(|at| ((memory, at), 0));
        let earlier = placed.range(zero..first).rev().take(NEIGHBOURS);
        // Of several that start at one place, an instance may mean the shortest.
        let reaches = |place: Place| {
            placed
                .range((place, 0)..=(place, u64::MAX))
                .all(|(_, (_, other))| other.bytes().end > bytes.start)
        };
        let reaching = earlier.filter(|((place, _), _)| reaches(*place));
        reaching.chain(placed.range(first..end)).map(|(_, found)| found.clone()).collect()
    }

    /// A live structure that has `address`. It is slow, and only for findings.
    pub fn at(&self, address: u64) -> Option<Arc<Structure>> {
        self.placed.lock().values().find(|(at, _)| *at == address).map(|(_, found)| found.clone())
    }
}

impl Dependent for Structures {
    fn lose(&self, resource: &Resource, _: u32, _: &Arc<Fate>) {
        if let Some(structure) = self.live.remove(Handle::from_raw(resource.id.1)) {
            self.placed.lock().remove(&(structure.place(), resource.id.1));
        }
    }
}
