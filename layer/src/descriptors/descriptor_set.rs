//! A descriptor set, mirrored in a table that shaders read in place.
//!
//! A write changes its own slots and nothing else. In a large set, slots with the same descriptor
//! share one entry, which alone watches the resources. The set's lock is taken before a
//! resource's, never after.

use std::hash::BuildHasher;
use std::ops::{Deref, Range};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Weak};

use ash::vk::{DescriptorType as Type, Handle};
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use slab::Slab;
use smallvec::SmallVec;
use vksan_glsl_helpers::layout::{
    FIT_NORMALISED, FIT_SAMPLER, SET_SLOTS, SET_UNTRACKED, SET_VARIABLE_COUNT, SLOT_ANYTHING,
    SLOT_INVALID,
};

use super::descriptor::{Contents, DescriptorInfo, Run};
use super::set_layout::{Binding, SetLayout};
use super::slots::Slots;
use crate::context::BriefLock;
use crate::context::tables::{Table, Tables};
use crate::resources::resource::{Dependent, Destruction, Resource, Resources, Watch};

/// Entries are shared in sets of at least this many slots.
const SHARING_SLOTS: u32 = 32;

/// The fields of a write that decide whether two descriptors are equal.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Key {
    /// The buffer, view or acceleration structure.
    handle: u64,
    /// The offset and the range, or the sampler and the layout.
    more: (u64, u64),
    ty: Type,
}

impl Key {
    /// The key of an entry that is not shared. It equals no write's, since its type is invalid.
    const NONE: Self = Self { handle: 0, more: (0, 0), ty: Type::from_raw(i32::MAX) };

    #[inline]
    fn of(written: DescriptorInfo, ty: Type, binding: &Binding) -> Self {
        let (handle, more) = match written {
            DescriptorInfo::Buffer(info) => (info.buffer.as_raw(), (info.offset, info.range)),
            DescriptorInfo::Image(info) => {
                let sampler = if binding.takes_sampler(ty) { info.sampler.as_raw() } else { 0 };
                let layout = u64::from(info.image_layout.as_raw().cast_unsigned());
                let (view, layout) =
                    if ty == Type::SAMPLER { (0, 0) } else { (info.image_view.as_raw(), layout) };
                (view, (sampler, layout))
            }
            DescriptorInfo::Texels(view) => (view.as_raw(), (0, 0)),
            DescriptorInfo::Structure(structure) => (structure.as_raw(), (0, 0)),
            DescriptorInfo::Nothing | DescriptorInfo::Opaque => (0, (u64::MAX, u64::MAX)),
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
    /// The word that its slots hold now.
    live_word: u32,
    /// How many slots hold it.
    users: u32,
    contents: Contents<Watch>,
}

#[derive(Default)]
struct State {
    slots: Slots,
    entries: Slab<Entry>,
    /// The entries that further slots may share. One whose resource was destroyed leaves, since its handle may be
    /// reused.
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

pub struct DescriptorSet {
    pub layout: Arc<SetLayout>,
    pub variable_count: u32,
    table: Option<Table>,
    /// A copy in host memory of the slots that the host judges, since the table may be slow to read.
    judged: SmallVec<[AtomicU32; 4]>,
    /// The same for its format words.
    judged_formats: Box<[AtomicU32]>,
    state: BriefLock<State>,
}

impl DescriptorSet {
    pub fn new(layout: Arc<SetLayout>, variable_count: u32, tables: &Arc<Tables>) -> Self {
        let (formats, mut state) = (layout.format_words(variable_count), State::default());
        let table = tables.allocate_after(formats, layout.table_words(variable_count));
        let judged_bindings =
            layout.bindings.iter().rposition(Binding::is_judged).map_or(0, |last| last + 1);
        let words = |binding| Contents::initial_words(&layout, binding, variable_count);
        let judged: SmallVec<_> =
            layout.bindings[..judged_bindings].iter().flat_map(words).map(AtomicU32::new).collect();
        let judged_formats =
            judged.iter().take(formats as usize).map(|_| u32::MAX.into()).collect();
        if let Some(table) = &table {
            table.write(SET_VARIABLE_COUNT, [variable_count]);
            for binding in &layout.bindings {
                table.write(binding.first_slot, words(binding));
            }
            state.slots = Slots::new(table.len() - SET_SLOTS);
            state.entries = Slab::with_capacity(state.slots.len().min(4) as usize);
        }
        Self { layout, variable_count, table, judged, judged_formats, state: BriefLock::new(state) }
    }

    /// The place of its table, for a command's record.
    pub fn table(&self) -> u32 {
        self.table.as_ref().map_or(SET_UNTRACKED, |table| table.start)
    }

    /// The word at `place` in its table, if the host judges that.
    #[inline]
    pub fn judged_word(&self, place: u32) -> Option<u32> {
        let word = self.judged.get((place - SET_SLOTS) as usize)?.load(Ordering::Relaxed);
        // Without a table no write is followed.
        Some(if self.table.is_some() { word } else { SLOT_ANYTHING })
    }

    /// The format word of that slot.
    pub fn judged_format(&self, place: u32) -> u32 {
        let word = self.judged_formats.get((place - SET_SLOTS) as usize);
        word.map_or(u32::MAX, |word| word.load(Ordering::Relaxed))
    }

    pub fn write<'r>(self: &Arc<Self>, runs: impl Iterator<Item = Run<'r>>, resources: &Resources) {
        let (state, mut unshown) = (&mut *self.state.lock(), 0..0);
        for run in runs {
            let Some(binding) = self.layout.binding_from(run.binding) else { continue };
            let key = |written: &DescriptorInfo| Key::of(*written, run.ty, binding);
            let contents =
                |written| Contents::of(written, run.ty, binding, |id| resources.lend(id));
            let slots = self.store(state, (binding, run.element), run.descriptors(), key, contents);
            // Each write to the tables takes their lock, so runs that follow each other are shown together.
            if slots.start != unshown.end {
                self.show(state, unshown);
                unshown = slots.clone();
            }
            unshown.end = slots.end;
        }
        self.show(state, unshown);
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
                (contents.resources[1], contents.word) =
                    (None, contents.word | FIT_NORMALISED | FIT_SAMPLER);
            }
            // The handle of a destroyed resource may belong to a new one by now, so its entry is not shared.
            let is_same = binding.samplers.is_none() && contents.lost().is_none();
            (if is_same { key } else { Key::NONE }, contents)
        });
        let copied = Vec::from_iter(copied);
        let state = &mut *self.state.lock();
        let slots = self.store(
            state,
            (binding, to.1),
            copied.iter(),
            |(key, _)| *key,
            |(_, contents)| contents.by_ref(),
        );
        self.show(state, slots);
    }

    /// Returns the slots that were written, which must be shown.
    fn store<D, R: Deref<Target = Arc<Resource>>>(
        self: &Arc<Self>,
        state: &mut State,
        (binding, element): (&Binding, u32),
        descriptors: impl Iterator<Item = D>,
        key_of: impl Fn(&D) -> Key,
        contents_of: impl Fn(D) -> Contents<R>,
    ) -> Range<u32> {
        let Some(table) = &self.table else { return 0..0 };
        let (first, count) = (slot_of(binding, element), state.slots.len());
        let mut end = first;
        for (slot, descriptor) in (first..count).zip(descriptors) {
            end = slot + 1;
            let key = key_of(&descriptor);
            let is_shared = count >= SHARING_SLOTS && key.ty != Key::NONE.ty;
            let mut unused = state.slots.entry_of(slot);
            if let Some(number) = unused {
                let old = &mut state.entries[number as usize];
                if is_shared && old.key == key {
                    continue;
                }
                old.users -= 1;
                unused = unused.filter(|_| old.users == 0);
            }
            let number = if is_shared && let Some(known) = state.find(key) {
                if let Some(number) = unused {
                    state.remove(number);
                }
                known
            } else {
                let key = if is_shared { key } else { Key::NONE };
                self.enter(state, unused, key, contents_of(descriptor))
            };
            let entry = &mut state.entries[number as usize];
            entry.users += 1;
            if slot < table.words_before() {
                self.show_format(table, slot, entry.contents.format_word());
            }
            state.slots.set(slot, number);
        }
        state.slots.note_written(first..end);
        let entries = (first..end).filter_map(|slot| state.slots.entry_of(slot));
        let first_bits = entries
            .map(|number| state.entries[number as usize].contents.first_written_bit(binding));
        table.write_first_bits(first.saturating_add(SET_SLOTS), first_bits);
        first..end
    }

    /// The number of an entry for `contents`, which no slot uses yet. One that is `unused` is taken
    /// over with its watches, since a slot often keeps its buffer or its sampler.
    #[inline(never)]
    fn enter(
        self: &Arc<Self>,
        state: &mut State,
        unused: Option<u32>,
        key: Key,
        new: Contents<impl Deref<Target = Arc<Resource>>>,
    ) -> u32 {
        if let Some(number) = unused {
            state.stop_sharing(number);
        }
        let number = unused.unwrap_or_else(|| {
            let (live_word, users, contents) = Default::default();
            state.entries.insert(Entry { key: Key::NONE, live_word, users, contents }) as u32
        });
        let entry = &mut state.entries[number as usize];
        entry.contents.assign(&new, |watch, resource| {
            let resource: Option<&Arc<Resource>> = resource.map(Deref::deref);
            if watch.as_ref().map(|own| Arc::as_ptr(&own.resource)) != resource.map(Arc::as_ptr) {
                *watch =
                    resource.map(|own| own.clone().watch(Arc::downgrade(self) as Weak<_>, number));
            }
        });
        // Looked at after the watch has begun, so that a destruction cannot slip between.
        entry.live_word = entry.contents.live_word(false);
        // An entry with an unknown or destroyed handle is not shared, since nothing would say when that handle is
        // reused.
        let is_followed = key.handle == 0 || new.resources[0].is_some();
        if key != Key::NONE && is_followed && entry.live_word != SLOT_INVALID {
            entry.key = key;
            let hash_of = |&entry: &u32| state.entries[entry as usize].key.hashed();
            state.shared.insert_unique(key.hashed(), number, hash_of);
        }
        number
    }

    /// Writes `slots`, which all have entries, to the table.
    #[inline]
    fn show(&self, state: &State, slots: Range<u32>) {
        let Some(table) = self.table.as_ref().filter(|_| !slots.is_empty()) else { return };
        let word =
            |slot| Some(self.word(slot, &state.entries[state.slots.entry_of(slot)? as usize]));
        table.write(SET_SLOTS + slots.start, slots.map_while(word));
    }

    /// What the table is to have for a slot that holds `entry`. The host judges by that from now on.
    #[inline]
    fn word(&self, slot: u32, entry: &Entry) -> u32 {
        let refuses = || entry.contents.detail().refuses();
        let word = self.layout.with_sampler(SET_SLOTS + slot, entry.live_word, refuses);
        if let Some(judged) = self.judged.get(slot as usize) {
            judged.store(word, Ordering::Relaxed);
        }
        word
    }

    fn show_format(&self, table: &Table, slot: u32, word: u32) {
        table.write_before(SET_SLOTS + slot, word);
        if let Some(judged) = self.judged_formats.get(slot as usize) {
            judged.store(word, Ordering::Relaxed);
        }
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
    fn lose(&self, _: &Resource, number: u32, _: &Arc<Destruction>) {
        self.refresh(number);
    }

    fn refresh(&self, number: u32) {
        let state = &mut *self.state.lock();
        let (Some(entry), Some(table)) = (state.entries.get_mut(number as usize), &self.table)
        else {
            return;
        };
        entry.live_word = entry.contents.live_word(false);
        state.slots.each(number, |slot| table.write(SET_SLOTS + slot, [self.word(slot, entry)]));
        if entry.live_word == SLOT_INVALID {
            state.stop_sharing(number);
        }
    }
}
