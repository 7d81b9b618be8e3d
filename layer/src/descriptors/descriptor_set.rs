//! A descriptor set, mirrored in a table that shaders read in place.
//!
//! A write changes its own slots and nothing else. In a large set, slots with the same descriptor
//! share one entry, which alone watches the resources. The set's lock is taken before a
//! resource's, never after.

use std::hash::BuildHasher;
use std::sync::{Arc, Weak};

use ash::vk::{self, DescriptorType as Type, Handle};
use hashbrown::HashTable;
use parking_lot::Mutex;
use rustc_hash::FxBuildHasher;
use slab::Slab;
use vksan_glsl_helpers::layout::{
    FIT_NORMALISED, SET_SLOTS, SET_UNTRACKED, SET_VARIABLE_COUNT, SLOT_INVALID,
};

use super::descriptor::{Contents, Run, Written};
use super::set_layout::{Binding, SetLayout};
use super::slots::{Slots, Users};
use crate::context::tables::{Table, Tables};
use crate::resources::resource::{Dependent, Fate, Resource, Resources, Watch};

/// Entries are shared in sets of at least this many slots.
const SHARING_SLOTS: u32 = 32;

/// All that counts of what the application wrote.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    /// The buffer, view or acceleration structure.
    handle: u64,
    /// The offset and the range, or the sampler and the layout.
    more: [u64; 2],
    ty: Type,
}

impl Key {
    fn of(written: Written, ty: Type, binding: &Binding) -> Self {
        let (handle, more) = match written {
            Written::Buffer(info) => (info.buffer.as_raw(), [info.offset, info.range]),
            Written::Image(info) => {
                let sampler = if binding.takes_sampler(ty) { info.sampler.as_raw() } else { 0 };
                let layout = u64::from(info.image_layout.as_raw().cast_unsigned());
                let (view, layout) =
                    if ty == Type::SAMPLER { (0, 0) } else { (info.image_view.as_raw(), layout) };
                (view, [sampler, layout])
            }
            Written::Texels(view) => (view.as_raw(), [0; 2]),
            Written::Structure(structure) => (structure.as_raw(), [0; 2]),
            Written::Nothing | Written::Opaque => (0, [u64::MAX; 2]),
        };
        Self { handle, more, ty }
    }

    fn hashed(&self) -> u64 {
        FxBuildHasher.hash_one(self)
    }
}

/// A descriptor that one slot or more hold.
struct Entry {
    key: Key,
    watches: [Option<Watch>; 2],
    offset: u64,
    layout: vk::ImageLayout,
    word: u32,
    /// What its slots say now.
    live_word: u32,
    users: Users,
    is_null: bool,
    is_combined: bool,
    is_shared: bool,
}

impl Entry {
    fn contents(&self) -> Contents {
        let &Self { ref watches, offset, layout, word, is_null, is_combined, .. } = self;
        let resources =
            watches.each_ref().map(|watch| watch.as_ref().map(|watch| watch.resource.clone()));
        Contents { resources, offset, layout, word, is_null, is_combined }
    }
}

#[derive(Default)]
struct State {
    slots: Slots,
    entries: Slab<Entry>,
    /// The entries that further slots may use: those whose handles still mean the same.
    shared: HashTable<u32>,
}

impl State {
    fn find(&self, key: &Key) -> Option<u32> {
        self.shared.find(key.hashed(), |&entry| self.entries[entry as usize].key == *key).copied()
    }

    fn holds(&self, slot: u32, key: &Key) -> bool {
        let entry = self.slots.entry_of(slot).map(|number| &self.entries[number as usize]);
        entry.is_some_and(|entry| entry.is_shared && entry.key == *key)
    }

    fn stop_sharing(&mut self, number: u32) {
        let entry = &mut self.entries[number as usize];
        if std::mem::take(&mut entry.is_shared)
            && let Ok(found) = self.shared.find_entry(entry.key.hashed(), |&other| other == number)
        {
            found.remove();
        }
    }

    fn vacate(&mut self, slot: u32) {
        let Some(number) = self.slots.entry_of(slot) else { return };
        let users = &mut self.entries[number as usize].users;
        self.slots.leave(slot, users);
        if users.is_empty() {
            self.stop_sharing(number);
            self.entries.remove(number as usize);
        }
    }
}

pub struct DescriptorSet {
    pub layout: Arc<SetLayout>,
    pub variable_count: u32,
    table: Option<Table>,
    state: Mutex<State>,
}

impl DescriptorSet {
    pub fn new(layout: Arc<SetLayout>, variable_count: u32, tables: &Arc<Tables>) -> Self {
        let (table, mut state) =
            (tables.allocate(layout.table_words(variable_count)), State::default());
        if let Some(table) = &table {
            table.write(SET_VARIABLE_COUNT, [variable_count]);
            for binding in &layout.bindings {
                table.write(
                    binding.first_slot,
                    Contents::initial_words(&layout, binding, variable_count),
                );
            }
            state.slots = Slots::new(table.len() - SET_SLOTS);
            state.entries = Slab::with_capacity(state.slots.len().min(4) as usize);
        }
        Self { layout, variable_count, table, state: Mutex::new(state) }
    }

    /// The place of its table, for a command's record.
    pub fn table(&self) -> u32 {
        self.table.as_ref().map_or(SET_UNTRACKED, |table| table.start)
    }

    pub fn write(self: &Arc<Self>, run: Run, resources: &Resources) {
        let Some(binding) = self.layout.binding_from(run.binding) else { return };
        let descriptors = run.descriptors().map(|written| {
            let contents = move || Contents::of(written, run.ty, binding, resources);
            (Some(Key::of(written, run.ty, binding)), contents)
        });
        self.store(binding, run.element, descriptors);
    }

    /// Copies `count` descriptors, each pair being a binding and an element.
    pub fn copy(self: &Arc<Self>, to: (u32, u32), source: &Self, from: (u32, u32), count: u32) {
        let (Some(binding), Some(source_binding)) =
            (self.layout.binding_from(to.0), source.layout.binding_from(from.0))
        else {
            return;
        };
        if binding.is_inline() {
            return;
        }
        // Taken first, because the two sets may be one.
        let copied = (0..count).map(|index| {
            let (key, mut contents) = source.held(source_binding, from.1.saturating_add(index));
            if binding.samplers.is_some() && contents.word != SLOT_INVALID {
                (contents.resources[1], contents.word) = (None, contents.word | FIT_NORMALISED);
            }
            // The handles of what is lost may be others' by now.
            let is_same = binding.samplers.is_none() && contents.lost().is_none();
            (key.filter(|_| is_same), move || contents)
        });
        self.store(binding, to.1, Vec::from_iter(copied).into_iter());
    }

    /// A descriptor without a key is not shared.
    fn store(
        self: &Arc<Self>,
        binding: &Binding,
        element: u32,
        descriptors: impl Iterator<Item = (Option<Key>, impl FnOnce() -> Contents)>,
    ) {
        let Some(table) = &self.table else { return };
        let state = &mut *self.state.lock();
        let (first, count) = (slot_of(binding, element), state.slots.len());
        for (slot, (key, contents)) in (first..count).zip(descriptors) {
            let key = key.filter(|_| count >= SHARING_SLOTS);
            if !key.is_some_and(|key| state.holds(slot, &key)) {
                state.vacate(slot);
                let known = key.and_then(|key| state.find(&key));
                let number = known.unwrap_or_else(|| self.enter(state, key, contents()));
                state.slots.join(slot, number, &mut state.entries[number as usize].users);
            }
            let Some(number) = state.slots.entry_of(slot) else { continue };
            let entry = &state.entries[number as usize];
            self.show(slot, entry.live_word);
            let twin = || entry.contents().twin(binding);
            table.write_twins(SET_SLOTS + slot, std::iter::once_with(twin));
        }
    }

    /// The number of a new entry, which no slot uses yet.
    fn enter(self: &Arc<Self>, state: &mut State, key: Option<Key>, contents: Contents) -> u32 {
        let number = state.entries.vacant_key() as u32;
        let watch =
            |resource: Arc<Resource>| resource.watch(Arc::downgrade(self) as Weak<_>, number);
        let watches = contents.resources.clone().map(|resource| resource.map(watch));
        // Looked at after the watch has begun, so that a destruction cannot slip between.
        let live_word = contents.live_word(false);
        // Nobody would tell of a new meaning for a handle that is unknown or lost.
        let is_followed = |key: &Key| key.handle == 0 || contents.resources[0].is_some();
        let key = key.filter(|key| is_followed(key) && live_word != SLOT_INVALID);
        let Contents { offset, layout, word, is_null, is_combined, .. } = contents;
        state.entries.insert(Entry {
            key: key.unwrap_or(Key { handle: 0, more: [0; 2], ty: Type::SAMPLER }),
            watches,
            offset,
            layout,
            word,
            live_word,
            users: Users::NONE,
            is_null,
            is_combined,
            is_shared: key.is_some(),
        });
        if let Some(key) = key {
            let hash_of = |&entry: &u32| state.entries[entry as usize].key.hashed();
            state.shared.insert_unique(key.hashed(), number, hash_of);
        }
        number
    }

    fn show(&self, slot: u32, word: u32) {
        if let Some(table) = &self.table {
            table.set(SET_SLOTS + slot, self.layout.with_sampler(SET_SLOTS + slot, word));
        }
    }

    /// Gives an entry's slots the word that it has now.
    fn update(&self, state: &mut State, number: u32) {
        let entry = &mut state.entries[number as usize];
        entry.live_word = entry.contents().live_word(false);
        state.slots.each(entry.users).for_each(|slot| self.show(slot, entry.live_word));
    }

    pub fn contents(&self, binding: &Binding, element: u32) -> Contents {
        self.held(binding, element).1
    }

    /// What a slot holds, and its key if it is shared.
    fn held(&self, binding: &Binding, element: u32) -> (Option<Key>, Contents) {
        let state = self.state.lock();
        let entry = state.slots.entry_of(slot_of(binding, element));
        match entry.map(|number| &state.entries[number as usize]) {
            Some(entry) if entry.word != SLOT_INVALID => {
                (entry.is_shared.then_some(entry.key), entry.contents())
            }
            // Without a table no write is followed, so a copy of this must not look unwritten.
            _ if self.table.is_none() => (None, Contents::anything()),
            _ => (None, Contents::initial(binding, self.variable_count)),
        }
    }
}

fn slot_of(binding: &Binding, element: u32) -> u32 {
    (binding.first_slot - SET_SLOTS).saturating_add(element)
}

/// The entry may have gone since a resource listed it, and its number may be another's.
impl Dependent for DescriptorSet {
    fn lose(&self, _: &Resource, number: u32, _: &Arc<Fate>) {
        self.refresh(number);
    }

    fn refresh(&self, number: u32) {
        let state = &mut *self.state.lock();
        if state.entries.contains(number as usize) {
            self.update(state, number);
            if state.entries[number as usize].live_word == SLOT_INVALID {
                state.stop_sharing(number);
            }
        }
    }
}
