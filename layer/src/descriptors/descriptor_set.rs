//! A descriptor set, mirrored in a table that shaders read in place.
//!
//! A write changes its own slots and nothing else. In a large set, slots with the same descriptor
//! share one entry, which alone watches the resources. The set's lock is taken before a
//! resource's, never after.

use std::hash::BuildHasher;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Weak};

use ash::vk::{DescriptorType as Type, Handle};
use hashbrown::HashTable;
use parking_lot::Mutex;
use rustc_hash::FxBuildHasher;
use slab::Slab;
use vksan_glsl_helpers::layout::{
    FIT_NORMALISED, SET_SLOTS, SET_UNTRACKED, SET_VARIABLE_COUNT, SLOT_INVALID,
};

use super::descriptor::{Contents, Run, Written};
use super::set_layout::{Binding, SetLayout};
use super::slots::Slots;
use crate::context::tables::{Table, Tables};
use crate::resources::resource::{Dependent, Fate, Resource, Resources, Watch};

/// Entries are shared in sets of at least this many slots.
const SHARING_SLOTS: u32 = 32;

/// All that counts of what the application wrote.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Key {
    /// The buffer, view or acceleration structure.
    handle: u64,
    /// The offset and the range, or the sampler and the layout.
    more: (u64, u64),
    ty: Type,
}

impl Key {
    /// That of an entry that is not shared. No write has its type.
    const NONE: Self = Self { handle: 0, more: (0, 0), ty: Type::from_raw(i32::MAX) };

    #[inline]
    fn of(written: Written, ty: Type, binding: &Binding) -> Self {
        let (handle, more) = match written {
            Written::Buffer(info) => (info.buffer.as_raw(), (info.offset, info.range)),
            Written::Image(info) => {
                let sampler = if binding.takes_sampler(ty) { info.sampler.as_raw() } else { 0 };
                let layout = u64::from(info.image_layout.as_raw().cast_unsigned());
                let (view, layout) =
                    if ty == Type::SAMPLER { (0, 0) } else { (info.image_view.as_raw(), layout) };
                (view, (sampler, layout))
            }
            Written::Texels(view) => (view.as_raw(), (0, 0)),
            Written::Structure(structure) => (structure.as_raw(), (0, 0)),
            Written::Nothing | Written::Opaque => (0, (u64::MAX, u64::MAX)),
        };
        Self { handle, more, ty }
    }

    fn hashed(&self) -> u64 {
        FxBuildHasher.hash_one((self.handle, self.more))
    }
}

/// A descriptor that one slot or more hold.
struct Entry {
    key: Key,
    /// What its slots say now.
    live_word: u32,
    /// How many slots hold it.
    users: u32,
    contents: Contents<Watch>,
}

#[derive(Default)]
struct State {
    slots: Slots,
    entries: Slab<Entry>,
    /// The entries that further slots may use: those whose handles still mean the same.
    shared: HashTable<u32>,
}

impl State {
    #[inline]
    fn find(&self, key: Key) -> Option<u32> {
        self.shared.find(key.hashed(), |&entry| self.entries[entry as usize].key == key).copied()
    }

    fn stop_sharing(&mut self, number: u32) {
        let key = std::mem::replace(&mut self.entries[number as usize].key, Key::NONE);
        if key != Key::NONE
            && let Ok(found) = self.shared.find_entry(key.hashed(), |&other| other == number)
        {
            found.remove();
        }
    }

    #[inline(never)]
    fn remove(&mut self, number: u32) {
        self.stop_sharing(number);
        self.entries.remove(number as usize);
    }
}

/// What a command needs to know of a set, in one place in memory.
#[derive(Clone, Copy)]
pub struct Outline {
    /// The place of its table, for a command's record.
    pub table: u32,
    /// Those of its layout.
    pub dynamic_count: u32,
    pub shape: u64,
}

pub struct DescriptorSet {
    pub outline: Outline,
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
        let outline = Outline {
            table: table.as_ref().map_or(SET_UNTRACKED, |table| table.start),
            dynamic_count: layout.dynamic_count,
            shape: layout.shape,
        };
        Self { outline, layout, variable_count, table, state: Mutex::new(state) }
    }

    pub fn write(self: &Arc<Self>, run: Run, resources: &Resources) {
        let Some(binding) = self.layout.binding_from(run.binding) else { return };
        let key = |written: &Written| Key::of(*written, run.ty, binding);
        let contents =
            |written| run.contents(written, binding, resources).map(|own| Arc::clone(&own));
        self.store(binding, run.element, run.descriptors(), key, contents);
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
            (if is_same { key } else { Key::NONE }, contents)
        });
        let copied = Vec::from_iter(copied).into_iter();
        self.store(binding, to.1, copied, |(key, _)| *key, |(_, contents)| contents);
    }

    fn store<D>(
        self: &Arc<Self>,
        binding: &Binding,
        element: u32,
        descriptors: impl Iterator<Item = D>,
        key_of: impl Fn(&D) -> Key,
        contents_of: impl Fn(D) -> Contents,
    ) {
        let Some(table) = &self.table else { return };
        let (state, words) = (&mut *self.state.lock(), table.words());
        let (first, count) = (slot_of(binding, element), state.slots.len());
        let mut end = first;
        for (slot, descriptor) in (first..count).zip(descriptors) {
            end = slot + 1;
            let key = key_of(&descriptor);
            let is_shared = count >= SHARING_SLOTS && key.ty != Key::NONE.ty;
            if let Some(number) = state.slots.entry_of(slot) {
                let old = &mut state.entries[number as usize];
                if is_shared && old.key == key {
                    continue;
                }
                old.users -= 1;
                if old.users == 0 {
                    state.remove(number);
                }
            }
            let number = match is_shared {
                true if let Some(known) = state.find(key) => known,
                true => self.enter(state, key, contents_of(descriptor)),
                false => self.enter(state, Key::NONE, contents_of(descriptor)),
            };
            let entry = &mut state.entries[number as usize];
            entry.users += 1;
            self.show(words, slot, entry.live_word);
            state.slots.set(slot, number);
        }
        state.slots.note_written(first..end);
        let entries = (first..end).filter_map(|slot| state.slots.entry_of(slot));
        let twins = entries.map(|number| state.entries[number as usize].contents.twin(binding));
        table.write_twins(first.saturating_add(SET_SLOTS), twins);
    }

    /// The number of a new entry, which no slot uses yet.
    #[inline(never)]
    fn enter(self: &Arc<Self>, state: &mut State, key: Key, contents: Contents) -> u32 {
        let number = state.entries.vacant_key() as u32;
        let contents = contents.map(|own| own.watch(Arc::downgrade(self) as Weak<_>, number));
        // Looked at after the watch has begun, so that a destruction cannot slip between.
        let live_word = contents.live_word(false);
        // Nobody would tell of a new meaning for a handle that is unknown or lost.
        let is_followed = key.handle == 0 || contents.resources[0].is_some();
        let key = if is_followed && live_word != SLOT_INVALID { key } else { Key::NONE };
        state.entries.insert(Entry { key, live_word, users: 0, contents });
        if key != Key::NONE {
            let hash_of = |&entry: &u32| state.entries[entry as usize].key.hashed();
            state.shared.insert_unique(key.hashed(), number, hash_of);
        }
        number
    }

    /// `words` are the table's.
    #[inline]
    fn show(&self, words: &[AtomicU32], slot: u32, word: u32) {
        let word = self.layout.with_sampler(SET_SLOTS + slot, word);
        words[(SET_SLOTS + slot) as usize].store(word, Ordering::Release);
    }

    pub fn contents(&self, binding: &Binding, element: u32) -> Contents {
        self.held(binding, element).1
    }

    /// What a slot holds, and its key.
    fn held(&self, binding: &Binding, element: u32) -> (Key, Contents) {
        let state = self.state.lock();
        let entry = state.slots.entry_of(slot_of(binding, element));
        match entry.map(|number| &state.entries[number as usize]) {
            Some(Entry { key, contents, .. }) if contents.word != SLOT_INVALID => {
                (*key, contents.by_ref().map(|watch| watch.resource.clone()))
            }
            // Without a table no write is followed, so a copy of this must not look unwritten.
            _ if self.table.is_none() => (Key::NONE, Contents::anything()),
            _ => (Key::NONE, Contents::initial(binding, self.variable_count)),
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
        let (Some(entry), Some(table)) = (state.entries.get_mut(number as usize), &self.table)
        else {
            return;
        };
        let word = entry.contents.live_word(false);
        entry.live_word = word;
        state.slots.each(number, |slot| self.show(table.words(), slot, word));
        if word == SLOT_INVALID {
            state.stop_sharing(number);
        }
    }
}
