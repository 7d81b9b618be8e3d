//! A descriptor set, mirrored in a table that shaders read in place.
//!
//! A write changes its own slots and nothing else. The set's lock is taken
//! before a resource's, never after.

use std::sync::{Arc, Weak};

use ash::vk;
use parking_lot::Mutex;
use smallvec::SmallVec;
use vksan_glsl_helpers::layout::{
    FIT_NORMALISED, SET_SLOTS, SET_UNTRACKED, SET_VARIABLE_COUNT, SLOT_ANYTHING, SLOT_INVALID,
};

use crate::context::tables::{Table, Tables};
use crate::descriptors::descriptor::{Contents, Run};
use crate::descriptors::set_layout::{Binding, SetLayout};
use crate::resources::resource::{Dependent, Fate, Resource, Resources, Watch};

/// The host's side of a large set is allocated this many slots at a time, when first written.
const PAGE: u32 = 64;

#[derive(Default)]
struct Slot {
    watches: [Option<Watch>; 2],
    offset: u64,
    layout: vk::ImageLayout,
    word: u32,
    is_null: bool,
    is_combined: bool,
}

impl Slot {
    fn contents(&self) -> Contents {
        let &Self { ref watches, offset, layout, word, is_null, is_combined } = self;
        let resources =
            watches.each_ref().map(|watch| watch.as_ref().map(|watch| watch.resource.clone()));
        Contents { resources, offset, layout, word, is_null, is_combined }
    }
}

pub struct DescriptorSet {
    pub layout: Arc<SetLayout>,
    pub variable_count: u32,
    table: Option<Table>,
    pages: Mutex<SmallVec<[Box<[Slot]>; 1]>>,
}

impl DescriptorSet {
    pub fn new(layout: Arc<SetLayout>, variable_count: u32, tables: &Arc<Tables>) -> Self {
        let table = tables.allocate(layout.table_words(variable_count));
        if let Some(table) = &table {
            table.write(SET_VARIABLE_COUNT, [variable_count]);
            for binding in &layout.bindings {
                table.write(
                    binding.first_slot,
                    Contents::initial_words(&layout, binding, variable_count),
                );
            }
        }
        Self { layout, variable_count, table, pages: Mutex::default() }
    }

    /// The place of its table, for a command's record.
    pub fn table(&self) -> u32 {
        self.table.as_ref().map_or(SET_UNTRACKED, |table| table.start)
    }

    pub fn write(self: &Arc<Self>, run: Run, resources: &Resources) {
        let Some(binding) = self.layout.binding_from(run.binding) else { return };
        let contents =
            run.descriptors().map(|written| Contents::of(written, run.ty, binding, resources));
        self.store(binding, run.element, contents);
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
        let mut copied: Vec<_> = (0..count)
            .map(|index| source.contents(source_binding, from.1.saturating_add(index)))
            .collect();
        if binding.samplers.is_some() {
            for contents in copied.iter_mut().filter(|contents| contents.word != SLOT_INVALID) {
                (contents.resources[1], contents.word) = (None, contents.word | FIT_NORMALISED);
            }
        }
        self.store(binding, to.1, copied.into_iter());
    }

    fn store(
        self: &Arc<Self>,
        binding: &Binding,
        element: u32,
        contents: impl Iterator<Item = Contents>,
    ) {
        let Some(table) = &self.table else { return };
        let slots = table.len() - SET_SLOTS;
        let mut pages = self.pages.lock();
        for (slot, contents) in
            ((binding.first_slot - SET_SLOTS).saturating_add(element)..slots).zip(contents)
        {
            let page = (slot / PAGE) as usize;
            if pages.len() <= page {
                pages.resize_with(page + 1, Box::default);
            }
            if pages[page].is_empty() {
                pages[page] = (0..PAGE.min(slots)).map(|_| Slot::default()).collect();
            }
            let watches = contents.resources.clone().map(|resource| {
                resource.map(|resource| resource.watch(Arc::downgrade(self) as Weak<_>, slot))
            });
            // Looked at after the watch has begun, so that a destruction cannot slip between.
            let word = self.layout.with_sampler(SET_SLOTS + slot, contents.live_word(false));
            table.write(SET_SLOTS + slot, [word]);
            table.write_twins(SET_SLOTS + slot, std::iter::once_with(|| contents.twin(binding)));
            let Contents { offset, layout, word, is_null, is_combined, .. } = contents;
            pages[page][(slot % PAGE) as usize] =
                Slot { watches, offset, layout, word, is_null, is_combined };
        }
    }

    pub fn contents(&self, binding: &Binding, element: u32) -> Contents {
        let slot = (binding.first_slot - SET_SLOTS).saturating_add(element);
        match find(&self.pages.lock(), slot).filter(|slot| slot.word != SLOT_INVALID) {
            Some(slot) => slot.contents(),
            // Without a table no write is followed, so a copy of this must not look unwritten.
            None if self.table.is_none() => Contents { word: SLOT_ANYTHING, ..Contents::default() },
            None => Contents::initial(binding, self.variable_count),
        }
    }
}

fn find(pages: &[Box<[Slot]>], slot: u32) -> Option<&Slot> {
    pages.get((slot / PAGE) as usize)?.get((slot % PAGE) as usize)
}

impl Dependent for DescriptorSet {
    fn lose(&self, resource: &Resource, slot: u32, _: &Arc<Fate>) {
        let pages = self.pages.lock();
        // The slot may have been written again since the resource listed it.
        let mut watches =
            find(&pages, slot).into_iter().flat_map(|slot| slot.watches.iter().flatten());
        if let Some(table) = self
            .table
            .as_ref()
            .filter(|_| watches.any(|watch| std::ptr::eq(&*watch.resource, resource)))
        {
            table.write(SET_SLOTS + slot, [SLOT_INVALID]);
        }
    }

    fn refresh(&self, slot: u32) {
        let pages = self.pages.lock();
        if let (Some(table), Some(own)) = (&self.table, find(&pages, slot)) {
            let word = self.layout.with_sampler(SET_SLOTS + slot, own.contents().live_word(false));
            table.write(SET_SLOTS + slot, [word]);
        }
    }
}
