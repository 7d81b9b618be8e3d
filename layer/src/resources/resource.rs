//! Buffers, images, views, samplers and memory, and what stops working when one goes.
//!
//! Each resource lists what depends on it. Destroying it tells just those, so a
//! shader needs only one word to know that a descriptor is good. A view's parent is its image or buffer, and theirs is
//! their memory. A resource joins its parent's list only once something depends on it. Until then it looks at its
//! parent when asked.
//!
//! No lock is held while a dependent is told. A resource's lock is taken before its parent's.

use std::any::Any;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Weak};

use ash::vk;
use vksan_glsl_helpers::layout::FORMAT_WIDE_ATOMICS;
use vksan_instrument::host::Sampling;

use super::dependents::Dependents;
use crate::context::debug_output::{DebugOutput, ObjectId};
use crate::context::registry::{Lent, Registry};
use crate::context::{BriefLock, SetOnce};
use crate::resources::format::Formats;
use crate::resources::image_layout::{Classes, Subresources, TrackedImage};

/// What is known of a resource besides its handle.
#[derive(Clone, Copy, Default)]
pub enum Detail {
    #[default]
    Nothing,
    Buffer {
        size: u64,
        has_address: bool,
        /// Whether kernels can take its address.
        is_readable: bool,
        /// The bits of its usage that kernels check for an address in an indirect command.
        asked_usage: vk::BufferUsageFlags,
        /// Whether it has sparse residency on a device that then allows no image atomics of 64 bits.
        lacks_wide_atomics: bool,
    },
    /// `texels` is `None` if the format's size is not known.
    BufferView {
        buffer: vk::Buffer,
        offset: u64,
        texels: Option<u64>,
        format: vk::Format,
        /// The uses that it allows, as the bits of a slot.
        fits: u32,
        format_word: u32,
    },
    Image {
        shape: ImageShape,
        tiling: vk::ImageTiling,
        samples: vk::SampleCountFlags,
        /// Whether a view of one layer may be used both as an array and as none.
        aliases_layers: bool,
        is_corner_sampled: bool,
        lacks_wide_atomics: bool,
        levels: u8,
    },
    ImageView(ImageView),
    /// An acceleration structure that was created as a bottom-level one.
    BottomLevel,
    /// A hash of what it was created with.
    Sampler {
        definition: u64,
        asks: Sampling,
    },
}

impl Detail {
    /// What it asks of a view, if it is a sampler.
    pub fn asks(self) -> Sampling {
        if let Self::Sampler { asks, .. } = self { asks } else { Sampling::empty() }
    }

    /// Its format word, if it is a view. If it is a buffer or an image, the bits that its views may have.
    pub fn format_word(self) -> u32 {
        match self {
            Self::ImageView(ImageView { format_word, .. })
            | Self::BufferView { format_word, .. } => format_word,
            Self::Buffer { lacks_wide_atomics: true, .. }
            | Self::Image { lacks_wide_atomics: true, .. } => !FORMAT_WIDE_ATOMICS,
            _ => u32::MAX,
        }
    }

    /// What it refuses of a sampler, if it is a view.
    pub fn refuses(self) -> Sampling {
        if let Self::ImageView(view) = self { view.refuses } else { Sampling::empty() }
    }
}

#[derive(Clone, Copy)]
pub struct ImageShape {
    pub ty: vk::ImageType,
    pub format: vk::Format,
    pub extent: vk::Extent3D,
    pub layers: u32,
}

#[derive(Clone, Copy)]
pub struct ImageView {
    pub image: vk::Image,
    pub format: vk::Format,
    pub samples: vk::SampleCountFlags,
    pub aspects: vk::ImageAspectFlags,
    /// The uses that it allows, as the bits of a slot.
    pub fits: u32,
    pub format_word: u32,
    pub refuses: Sampling,
    /// `None` if the image's layouts are not followed.
    pub range: Option<Subresources>,
}

/// How a resource stopped being usable.
pub struct Destruction {
    /// The object that was destroyed: the resource itself, or one that it is built on.
    pub cause: ObjectId,
    pub cause_name: Option<String>,
}

/// Something that must hear when a resource goes.
pub trait Dependent: Send + Sync {
    /// `token` is what it began to watch with.
    fn lose(&self, resource: &Resource, token: u32, destruction: &Arc<Destruction>);

    /// The class of a layout has changed.
    fn refresh(&self, _token: u32) {}
}

/// The bits that say which words of a buffer have been written.
pub trait WrittenBits: Any + Send + Sync {
    /// Where those of a descriptor of type `ty` begin, which starts at `offset`. Zero if it has none.
    fn first(&self, ty: vk::DescriptorType, offset: u64) -> u32;
}

/// A time that tells whether a resource was created before a command buffer was ended.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Epoch(u64);

static EPOCH: AtomicU64 = AtomicU64::new(0);

impl Epoch {
    /// Returns the current one, and begins the next.
    pub fn end() -> Self {
        Self(EPOCH.fetch_add(1, Ordering::Relaxed))
    }
}

/// The epoch in which something last happened.
#[derive(Default)]
pub struct LastEpoch(AtomicU64);

impl LastEpoch {
    #[inline]
    pub fn note(&self) {
        let now = EPOCH.load(Ordering::Relaxed);
        if self.0.load(Ordering::Relaxed) < now {
            self.0.fetch_max(now, Ordering::Relaxed);
        }
    }

    pub fn is_after(&self, ended: Epoch) -> bool {
        self.0.load(Ordering::Relaxed) > ended.0
    }
}

pub struct Resource {
    pub id: ObjectId,
    pub created: Epoch,
    pub detail: Detail,
    /// Of an image and of its views, if they are followed.
    pub layouts: Option<Arc<TrackedImage>>,
    destruction: SetOnce<Arc<Destruction>>,
    /// What it is built on.
    parent: SetOnce<Arc<Resource>>,
    /// Whether something has depended on it, so that its parent tells it.
    is_linked: AtomicBool,
    /// Whether a buffer has been entered in the address map.
    pub is_mapped: AtomicBool,
    rare: SetOnce<Box<Rare>>,
    links: BriefLock<Links>,
}

/// The fields that few resources need, which are allocated apart.
#[derive(Default)]
struct Rare {
    /// Its name, if it was destroyed after its parent. The handle may be reused, so the name cannot be looked up.
    last_name: SetOnce<Option<String>>,
    placement: SetOnce<(u64, u64)>,
    is_unbuilt: AtomicBool,
    written: SetOnce<Arc<dyn WrittenBits>>,
    /// An image may have memory for each plane.
    further_parents: BriefLock<Vec<Watch>>,
}

#[derive(Default)]
struct Links {
    dependents: Dependents<(Weak<dyn Dependent>, u32)>,
    /// Its key among its parent's dependents.
    key: Option<u32>,
}

/// A place among a resource's dependents, which is given up when this is dropped.
pub struct Watch {
    pub resource: Arc<Resource>,
    key: u32,
}

impl Resource {
    /// Until it is entered in [`Resources`], only what it is built on can end it.
    pub fn new(id: ObjectId, detail: Detail) -> Arc<Self> {
        Self::with_layouts(id, detail, None)
    }

    pub fn with_layouts(
        id: ObjectId,
        detail: Detail,
        layouts: Option<Arc<TrackedImage>>,
    ) -> Arc<Self> {
        let (destruction, parent, is_linked, is_mapped, rare, links) = Default::default();
        let created = Epoch(EPOCH.load(Ordering::Relaxed));
        Arc::new(Self {
            id,
            created,
            detail,
            layouts,
            destruction,
            parent,
            is_linked,
            is_mapped,
            rare,
            links,
        })
    }

    /// Stands for a resource that was destroyed, and of which no more than this was kept.
    pub fn destroyed(id: ObjectId, detail: Detail, name: Option<String>) -> Arc<Self> {
        let resource = Self::new(id, detail);
        resource.destruction.call_once(|| Arc::new(Destruction { cause: id, cause_name: name }));
        resource
    }

    pub fn destruction(&self) -> Option<&Arc<Destruction>> {
        let is_told = self.is_linked.load(Ordering::Acquire);
        self.destruction.get().or_else(|| self.parent.get().filter(|_| !is_told)?.destruction())
    }

    fn rare(&self) -> &Rare {
        self.rare.call_once(Box::default)
    }

    /// A buffer's memory and its offset there, where acceleration structures are checked.
    pub fn placement(&self) -> Option<(u64, u64)> {
        self.rare.get()?.placement.get().copied()
    }

    pub fn set_placement(&self, memory: u64, offset: u64) {
        self.rare().placement.call_once(|| (memory, offset));
    }

    /// Whether it is an acceleration structure that no ray may be cast into yet.
    #[inline]
    pub fn is_unbuilt(&self) -> bool {
        self.rare.get().is_some_and(|rare| rare.is_unbuilt.load(Ordering::Relaxed))
    }

    pub fn set_unbuilt(&self, is_unbuilt: bool) {
        if self.rare().is_unbuilt.swap(is_unbuilt, Ordering::Relaxed) != is_unbuilt {
            self.refresh_dependents();
        }
    }

    pub fn parent(&self) -> Option<&Arc<Resource>> {
        self.parent.get()
    }

    /// What has been written to a buffer, if that is followed.
    pub fn written(&self) -> Option<&Arc<dyn WrittenBits>> {
        self.rare.get()?.written.get()
    }

    pub fn set_written(&self, bitmap: Arc<dyn WrittenBits>) {
        self.rare().written.call_once(|| bitmap);
    }

    pub fn name(&self, debug: &DebugOutput) -> Option<String> {
        match (self.rare.get().and_then(|rare| rare.last_name.get()), self.destruction()) {
            (Some(name), _) => name.clone(),
            (_, Some(destruction)) if destruction.cause == self.id => {
                destruction.cause_name.clone()
            }
            _ => debug.name(self.id),
        }
    }

    pub fn describe(&self, debug: &DebugOutput) -> String {
        self.id.describe(self.name(debug).as_deref())
    }

    /// Has `dependent` told when this goes. If it is gone already, nobody is told.
    pub fn watch(self: Arc<Self>, dependent: Weak<dyn Dependent>, token: u32) -> Watch {
        Watch { key: self.add_dependent(dependent, token), resource: self }
    }

    /// The same for a dependent that never stops watching.
    pub fn watch_to_the_end(self: &Arc<Self>, dependent: Weak<dyn Dependent>, token: u32) {
        self.add_dependent(dependent, token);
    }

    fn add_dependent(self: &Arc<Self>, dependent: Weak<dyn Dependent>, token: u32) -> u32 {
        let links = &mut *self.links.lock();
        if !self.is_linked.load(Ordering::Relaxed) {
            self.link(links);
        }
        links.dependents.insert((dependent, token))
    }

    /// Joins its parent's dependents.
    fn link(self: &Arc<Self>, links: &mut Links) {
        if let Some(parent) = self.parent.get().filter(|_| links.key.is_none()) {
            links.key = Some(parent.add_dependent(Arc::<Self>::downgrade(self), 0));
            // Looked at afterwards, so that a destruction cannot slip between.
            if let Some(destruction) = parent.destruction() {
                self.destruction.call_once(|| destruction.clone());
            }
        }
        self.is_linked.store(true, Ordering::Release);
    }

    pub fn add_parent(self: &Arc<Self>, parent: Arc<Resource>) {
        if self.parent.get().is_some() {
            let watch = parent.watch(Arc::<Self>::downgrade(self), 0);
            return self.rare().further_parents.lock().push(watch);
        }
        self.parent.call_once(|| parent);
        if self.is_linked.load(Ordering::Acquire) {
            self.link(&mut self.links.lock());
        }
    }

    /// Has the slots that hold it, or views of it, written again.
    pub fn refresh_dependents(&self) {
        let dependents = Vec::from_iter(self.links.lock().dependents.iter().cloned());
        for (dependent, token) in dependents {
            if let Some(dependent) = dependent.upgrade() {
                dependent.refresh(token);
            }
        }
    }

    fn end(&self, destruction: &Arc<Destruction>) {
        // Its parent may have been destroyed first, when this was not among its dependents.
        let earlier = self.destruction();
        let destruction = self.destruction.call_once(|| earlier.unwrap_or(destruction).clone());
        let dependents = std::mem::take(&mut self.links.lock().dependents);
        for (dependent, token) in dependents.iter() {
            if let Some(dependent) = dependent.upgrade() {
                dependent.lose(self, *token, destruction);
            }
        }
    }
}

impl Drop for Resource {
    fn drop(&mut self) {
        if let Some((parent, key)) = self.parent.get().zip(self.links.get_mut().key) {
            parent.links.lock().dependents.remove(key);
        }
    }
}

impl Dependent for Resource {
    fn lose(&self, _: &Resource, _: u32, destruction: &Arc<Destruction>) {
        self.end(destruction);
    }

    fn refresh(&self, _: u32) {
        self.refresh_dependents();
    }
}

impl AsRef<Resource> for Lent<'_, ObjectId, Arc<Resource>> {
    fn as_ref(&self) -> &Resource {
        self
    }
}

impl AsRef<Resource> for Watch {
    fn as_ref(&self) -> &Resource {
        &self.resource
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.resource.links.lock().dependents.remove(self.key);
    }
}

#[derive(Default)]
pub struct Resources {
    all: Registry<ObjectId, Arc<Resource>>,
    /// Those of the images whose layouts are followed.
    pub layout_classes: Arc<Classes>,
    pub formats: Formats,
    losses: AtomicU64,
}

impl Resources {
    /// How many have been destroyed that something else still held.
    pub fn losses(&self) -> u64 {
        self.losses.load(Ordering::Relaxed)
    }

    pub fn create(&self, handle: impl Into<ObjectId>, detail: Detail) {
        self.enter(Resource::new(handle.into(), detail));
    }

    pub fn enter(&self, resource: Arc<Resource>) {
        self.all.insert(resource.id, resource);
    }

    pub fn get(&self, handle: impl Into<ObjectId>) -> Option<Arc<Resource>> {
        self.all.get(handle.into())
    }

    /// The same without counting a reference. This thread must not create or destroy a resource meanwhile.
    #[inline]
    pub fn lend(&self, handle: impl Into<ObjectId>) -> Option<Lent<'_, ObjectId, Arc<Resource>>> {
        self.all.lend(handle.into())
    }

    pub fn detail(&self, handle: impl Into<ObjectId>) -> Detail {
        self.all.with(handle.into(), |resource| resource.detail).unwrap_or_default()
    }

    /// Makes `resource` go when `parent` does. Unknown handles are let be.
    pub fn add_parent(&self, resource: impl Into<ObjectId>, parent: impl Into<ObjectId>) {
        if let Some((resource, parent)) = self.get(resource).zip(self.get(parent)) {
            resource.add_parent(parent);
        }
    }

    pub fn destroy(&self, handle: impl Into<ObjectId>, debug: &DebugOutput) {
        let Some(resource) = self.all.remove(handle.into()) else { return };
        let name = debug.forget(resource.id);
        // If nothing else holds it, nothing needs to be told.
        if Arc::strong_count(&resource) == 1 {
            return;
        }
        if resource.destruction().is_some() {
            resource.rare().last_name.call_once(|| name);
            return;
        }
        resource.end(&Arc::new(Destruction { cause: resource.id, cause_name: name }));
        self.losses.fetch_add(1, Ordering::Relaxed);
    }
}
