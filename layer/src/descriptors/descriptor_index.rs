//! An index from the bytes of a descriptor to what it was made from, for descriptor buffers and heaps.
//!
//! The application copies those bytes where it likes, so shaders hash what they find and search a
//! table for it; `descriptors.glsl` does that. Entries never move, and none becomes empty again.
//! Different resources may give equal bytes, so an entry lists them all as its origins, and allows what any of them
//! does.
//!
//! Hashing all of a sampled image's bytes would cost more than the sample. So where the index varies, a shader first
//! tries a shortcut, by the first two words. That exists only while one descriptor hashes to it.
//!
//! The lock is taken before the address map's and a resource's.

use std::collections::{BTreeSet, VecDeque};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};

use ash::vk::{self, Handle};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use vksan_glsl_helpers::layout::{
    FIT_LAYOUT, LAYOUT_CLASS_SHIFT, MADE_FIRST, MADE_FORMATS, MADE_KEY, MADE_LAST, MADE_SHORTCUT,
    MADE_SLOT, MADE_STEPS, MADE_UNKNOWN, MADE_WORDS, SET_UNTRACKED, SLOT_ANYTHING, SLOT_INVALID,
    TEXELS_SHIFT, descriptor_hash,
};
use vksan_instrument::Check;
use vksan_instrument::analysis::ResourceKind as Kind;
use vksan_instrument::model::has_shortcut;

use crate::context::tables::{Table, Tables};
use crate::descriptors::descriptor::Contents;
use crate::resources::address_map::AddressMap;
use crate::resources::resource::{Dependent, Destruction, Detail, Resource, Watch};

/// How many dead descriptors are remembered.
const HISTORY: usize = 4096;
/// The key of the first entries, which is not empty and is no descriptor's.
const RESERVED_KEY: [u32; 2] = [2, 0];

const EQUAL_BYTES: &str = "what tells descriptors apart where the driver gives them equal bytes";

/// The device addresses of a buffer's or a texel buffer's descriptor.
#[derive(Clone, Copy)]
pub struct BufferSource {
    pub address: u64,
    pub size: u64,
    /// For a texel buffer: what a view of it would be, but for its buffer and its offset.
    pub view: Option<Detail>,
}

/// What a descriptor was made from.
pub enum DescriptorSource {
    Objects(Contents),
    /// It lives while any buffer has those addresses.
    BufferSource(BufferSource),
}

struct Origin {
    /// Equal for origins that were described alike.
    identity: u64,
    contents: Contents,
    span: Option<BufferSource>,
    _watches: [Option<Watch>; 2],
}

/// What shaders search for a descriptor by.
#[derive(Clone, Copy)]
pub struct Hashes {
    kind: Kind,
    key: [u32; 2],
    shortcut: Option<Shortcut>,
}

/// Where an image's first two words lead.
#[derive(Clone, Copy)]
struct Shortcut {
    /// Its low bits are the number of an entry.
    place: u32,
    /// `None` for zeros, which memory that was never written often has.
    tag: Option<u32>,
}

struct IndexEntry {
    hashes: Hashes,
    /// Those that are alive or, if there are none, the last that was destroyed.
    origins: SmallVec<[Origin; 1]>,
    /// If all its origins are destroyed: a serial number that says when.
    died: Option<u64>,
}

#[derive(Default)]
struct State {
    /// As in the table, which the host never reads.
    keys: Vec<[u32; 2]>,
    entries: FxHashMap<u32, Box<IndexEntry>>,
    /// How many descriptors would have their shortcut in each entry.
    sharers: FxHashMap<u32, u32>,
    dead: VecDeque<(u64, u32)>,
    deaths: u64,
    /// The addresses of descriptors whose buffers are destroyed. A new buffer at such an address makes one valid again.
    orphans: BTreeSet<(u64, u32)>,
}

pub struct DescriptorIndex {
    tables: Arc<Tables>,
    addresses: Arc<AddressMap>,
    this: Weak<Self>,
    /// The entries, and a format word for each. `None` if there was no room.
    table: Option<Table>,
    formats: Option<Table>,
    /// Whether shaders accept bytes that they do not find, since some descriptor got no entry.
    has_overflowed: AtomicBool,
    state: Mutex<State>,
}

impl Hashes {
    /// `None` for a descriptor that is not compared.
    pub fn of(kind: Kind, words: &[u32]) -> Option<Self> {
        let padded = words.iter().chain(std::iter::repeat(words.last()?)).copied();
        let key = descriptor_hash(kind as u32, padded.take(words.len().next_multiple_of(4)));
        let shortcut = has_shortcut(kind, words.len() as u32).then(|| {
            let [tag, place] = descriptor_hash(kind as u32, words[..2].iter().copied());
            Shortcut { place, tag: (words[..2] != [0, 0]).then_some(tag) }
        });
        Some(Self { kind, key, shortcut })
    }
}

impl DescriptorIndex {
    /// It has `count` entries, which is a power of two.
    pub fn new(tables: &Arc<Tables>, addresses: &Arc<AddressMap>, count: u32) -> Arc<Self> {
        let table = tables.try_allocate(0, count * MADE_WORDS);
        let formats = table.as_ref().and_then(|_| tables.try_allocate(0, count));
        let (table, mut state) = (table.filter(|_| formats.is_some()), State::default());
        if let Some((table, formats)) = table.as_ref().zip(formats.as_ref()) {
            let reserved = [RESERVED_KEY[0], RESERVED_KEY[1], SLOT_INVALID, 0];
            let first = std::iter::repeat_n(reserved, MADE_FIRST as usize).flatten();
            table.write(0, first.chain(std::iter::repeat(0)));
            table.write(MADE_FORMATS, [formats.start]);
            table.write(MADE_LAST, [count - 1]);
            formats.write(0, [u32::MAX; MADE_FIRST as usize]);
            state.keys = vec![[0; 2]; count as usize];
            state.keys[..MADE_FIRST as usize].fill(RESERVED_KEY);
        }
        Arc::new_cyclic(|this| Self {
            tables: tables.clone(),
            addresses: addresses.clone(),
            this: this.clone(),
            has_overflowed: table.is_none().into(),
            table,
            formats,
            state: Mutex::new(state),
        })
    }

    /// Where the entries are, for a command's record.
    pub fn place(&self) -> u32 {
        self.table.as_ref().map_or(SET_UNTRACKED, |table| table.start)
    }

    /// How many entries it has, and how many of those are in use.
    pub fn usage(&self) -> (u32, u32) {
        let state = self.state.lock();
        (state.keys.len() as u32, state.entries.len() as u32)
    }

    pub fn has_overflowed(&self) -> bool {
        self.has_overflowed.load(Ordering::Relaxed)
    }

    /// Notes a descriptor. `source` is called unless it is known under `identity`.
    pub fn add(&self, hashes: Hashes, identity: u64, source: impl FnOnce() -> DescriptorSource) {
        self.add_origin(hashes, identity, || match source() {
            DescriptorSource::Objects(contents) => (contents, None),
            DescriptorSource::BufferSource(span) => (span.contents(self.holder(span)), Some(span)),
        });
    }

    /// Notes all the descriptors of another, alive or dead.
    pub fn add_all_of(&self, other: &Self) {
        let other = other.state.lock();
        let mut entries = Vec::from_iter(other.entries.values());
        entries.sort_by_key(|entry| entry.died);
        for entry in entries {
            for Origin { identity, contents, span, .. } in &entry.origins {
                self.add_origin(entry.hashes, *identity, || (contents.clone(), *span));
            }
        }
    }

    fn add_origin(
        &self,
        hashes @ Hashes { key, shortcut, .. }: Hashes,
        identity: u64,
        origin: impl FnOnce() -> (Contents, Option<BufferSource>),
    ) {
        let Some(table) = &self.table else { return };
        let mut state = self.state.lock();
        let Some(number) = state.entry_for(key) else {
            shortcut.inspect(|&own| state.share(table, own));
            table.write(MADE_UNKNOWN * MADE_WORDS + MADE_SLOT, [SLOT_ANYTHING]);
            return self.has_overflowed.store(true, Ordering::Relaxed);
        };
        if state.keys[number as usize] != key || !state.entries.contains_key(&number) {
            self.forget(&mut state, table, number);
            shortcut.inspect(|&own| state.share(table, own));
            state.keys[number as usize] = key;
            table.write(number * MADE_WORDS + MADE_KEY, key);
        }
        let new = || Box::new(IndexEntry { hashes, origins: SmallVec::new(), died: None });
        let origins = &mut state.entries.entry(number).or_insert_with(new).origins;
        if !origins.iter().any(|own| own.identity == identity && own.contents.lost().is_none()) {
            let (contents, span) = origin();
            origins.push(self.origin(number, identity, contents, span));
            self.publish(&mut state, table, number);
        }
    }

    fn origin(
        &self,
        number: u32,
        identity: u64,
        contents: Contents,
        span: Option<BufferSource>,
    ) -> Origin {
        let watch = |resource: Arc<Resource>| resource.watch(self.this.clone(), number);
        Origin {
            identity,
            _watches: contents.resources.clone().map(|resource| resource.map(watch)),
            contents,
            span,
        }
    }

    fn holder(&self, span: BufferSource) -> Option<(Arc<Resource>, u64)> {
        self.addresses
            .holder(span.address, span.size)
            .map(|range| (range.buffer, span.address - range.start))
    }

    /// Writes the slot of an entry whose origins may have changed.
    fn publish(&self, state: &mut State, table: &Table, number: u32) {
        let Some(entry) = state.entries.get_mut(&number) else { return };
        for origin in entry.origins.iter_mut().filter(|origin| origin.contents.lost().is_some()) {
            if let Some((span, holder)) =
                origin.span.and_then(|span| Some((span, self.holder(span)?)))
            {
                *origin =
                    self.origin(number, origin.identity, span.contents(Some(holder)), Some(span));
            }
        }
        let words = entry.origins.iter().map(|origin| origin.contents.live_word(false));
        let word = words.fold(SLOT_INVALID, |a, b| {
            if a != b && a.min(b) != SLOT_INVALID {
                self.tables.driver.leave_out(Check::Descriptors, EQUAL_BYTES);
            }
            either(entry.hashes.kind, a, b)
        });
        if let Some(formats) = self.formats.as_ref().filter(|_| entry.hashes.kind.has_format_word())
        {
            let words = entry.origins.iter().map(|origin| origin.contents.format_word());
            formats.write(number, [words.fold(0, |all, word| all | word)]);
        }
        table.write(number * MADE_WORDS + MADE_SLOT, [word]);
        if let Some(Shortcut { place, tag }) = entry.hashes.shortcut {
            let entry = place & (state.keys.len() as u32 - 1);
            let tag =
                tag.filter(|_| !word & FIT_LAYOUT == 0 && state.sharers.get(&entry) == Some(&1));
            let fits = word & !FIT_LAYOUT;
            let shortcut = tag.map_or(0, |tag| tag << LAYOUT_CLASS_SHIFT | fits);
            table.write(entry * MADE_WORDS + MADE_SHORTCUT, [shortcut]);
        }
        let orphans =
            entry.origins.iter().filter_map(|origin| Some((origin.span?.address, number)));
        if word != SLOT_INVALID {
            if entry.died.take().is_some() {
                for orphan in orphans {
                    state.orphans.remove(&orphan);
                }
            }
            entry.origins.retain(|origin| origin.contents.lost().is_none());
        } else if entry.died.is_none() {
            state.deaths += 1;
            entry.died = Some(state.deaths);
            state.orphans.extend(orphans);
            state.dead.push_back((state.deaths, number));
            if state.dead.len() > HISTORY
                && let Some((death, oldest)) = state.dead.pop_front()
                && state.entries.get(&oldest).is_some_and(|entry| entry.died == Some(death))
            {
                self.forget(state, table, oldest);
            }
        }
    }

    /// Drops what the host knows of a dead entry.
    fn forget(&self, state: &mut State, table: &Table, number: u32) {
        let Some(entry) = state.entries.remove(&number) else { return };
        for span in entry.origins.iter().filter_map(|origin| origin.span) {
            state.orphans.remove(&(span.address, number));
        }
        if let Some(Shortcut { place, .. }) = entry.hashes.shortcut {
            let shortcut = place & (state.keys.len() as u32 - 1);
            table.write(shortcut * MADE_WORDS + MADE_SHORTCUT, [0]);
            if *state.sharers.entry(shortcut).and_modify(|count| *count -= 1).or_default() == 0 {
                state.sharers.remove(&shortcut);
            }
        }
    }

    /// Notes that a buffer now has these addresses.
    pub fn revive(&self, start: u64, size: u64) {
        let Some(table) = &self.table else { return };
        let state = &mut *self.state.lock();
        let inside = state.orphans.range((start, 0)..(start.saturating_add(size), 0));
        for number in inside.map(|&(_, number)| number).collect::<Vec<_>>() {
            self.publish(state, table, number);
        }
    }

    /// What the descriptor of an entry stands for.
    pub fn contents(&self, number: u32) -> Option<Contents> {
        Some(self.state.lock().entries.get(&number)?.origins.last()?.contents.clone())
    }
}

impl State {
    /// The entry that has `key`, else one that is free for it, else a dead one.
    fn entry_for(&self, key: [u32; 2]) -> Option<u32> {
        let last = self.keys.len() as u32 - 1;
        let tried = (0..MADE_STEPS)
            .map(|step| key[1].wrapping_add(step) & last)
            .filter(|&number| number >= MADE_FIRST);
        let mut taken = tried.clone().take_while(|&number| self.keys[number as usize][0] != 0);
        (taken.find(|&number| self.keys[number as usize] == key))
            .or_else(|| tried.clone().find(|number| !self.entries.contains_key(number)))
            .or_else(|| tried.clone().find(|number| self.entries[number].died.is_some()))
    }

    /// Counts a descriptor at its shortcut. A shortcut that two descriptors share is turned off.
    fn share(&mut self, table: &Table, Shortcut { place, .. }: Shortcut) {
        let entry = place & (self.keys.len() as u32 - 1);
        *self.sharers.entry(entry).or_default() += 1;
        table.write(entry * MADE_WORDS + MADE_SHORTCUT, [0]);
    }
}

/// A slot that allows what either of two does.
fn either(kind: Kind, a: u32, b: u32) -> u32 {
    let uses = match kind {
        _ if a == b || a.min(b) == SLOT_INVALID => 0,
        Kind::UniformBuffer | Kind::StorageBuffer => 0,
        Kind::UniformTexelBuffer | Kind::StorageTexelBuffer => (a | b) & ((1 << TEXELS_SHIFT) - 1),
        _ => a | b | FIT_LAYOUT,
    };
    a.max(b) | uses
}

impl BufferSource {
    /// `holder` is the buffer that has it, and its offset in that. Without one it is taken to be good.
    fn contents(self, holder: Option<(Arc<Resource>, u64)>) -> Contents {
        let (buffer, offset) = holder.map_or((None, 0), |(buffer, offset)| (Some(buffer), offset));
        let Some(mut detail) = self.view else {
            return Contents { resources: [buffer, None], offset, ..Contents::of_size(self.size) };
        };
        let view = buffer.map(|holder| {
            if let Detail::BufferView { buffer, offset: own, format_word, .. } = &mut detail {
                *format_word &= holder.detail.format_word();
                (*buffer, *own) = (vk::Buffer::from_raw(holder.id.1), offset);
            }
            let view = Resource::new(holder.id, detail);
            view.add_parent(holder);
            view
        });
        Contents { resources: [view, None], ..Contents::of_texels(detail) }
    }
}

impl Dependent for DescriptorIndex {
    fn lose(&self, _: &Resource, number: u32, _: &Arc<Destruction>) {
        self.refresh(number);
    }

    fn refresh(&self, number: u32) {
        if let Some(table) = &self.table {
            self.publish(&mut self.state.lock(), table, number);
        }
    }
}
