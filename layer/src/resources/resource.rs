//! Buffers, images, views, samplers and memory, and what stops working when one goes.
//!
//! Each resource lists what depends on it. Destroying it tells just those, so a
//! shader needs only one word to know that a descriptor is good.
//!
//! No lock is held while a dependent is told.

use std::sync::{Arc, OnceLock, Weak};

use ash::vk;
use parking_lot::Mutex;
use slab::Slab;
use smallvec::SmallVec;

use crate::context::registry::Registry;
use crate::context::voice::{ObjectId, Voice};
use crate::resources::image_layout::{Subresources, TrackedImage};
use crate::resources::written::Bitmap;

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
        /// That of its usage which indirect commands can ask for by address.
        asked_usage: vk::BufferUsageFlags,
    },
    /// `texels` is `None` if the format's size is not known.
    BufferView {
        buffer: vk::Buffer,
        offset: u64,
        texels: Option<u64>,
        format: vk::Format,
        /// The uses that it allows, as the bits of a slot.
        fits: u32,
    },
    Image {
        shape: ImageShape,
        tiling: vk::ImageTiling,
        samples: vk::SampleCountFlags,
        /// Whether a view of one layer may be used both as an array and as none.
        aliases_layers: bool,
    },
    ImageView(ImageView),
    /// An acceleration structure that was created as a bottom-level one.
    BottomLevel,
    /// A hash of what it was created with.
    Sampler {
        definition: u64,
        is_normalised: bool,
    },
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
    /// `None` if the image's layouts are not followed.
    pub range: Option<Subresources>,
}

/// How a resource stopped being usable.
pub struct Fate {
    /// The object that was destroyed: the resource itself, or one that it is built on.
    pub cause: ObjectId,
    pub cause_name: Option<String>,
}

/// Something that must hear when a resource goes.
pub trait Dependent: Send + Sync {
    /// `token` is what it began to watch with.
    fn lose(&self, resource: &Resource, token: u32, fate: &Arc<Fate>);

    /// The class of a layout has changed.
    fn refresh(&self, _token: u32) {}
}

pub struct Resource {
    pub id: ObjectId,
    pub detail: Detail,
    fate: OnceLock<Arc<Fate>>,
    /// Its name, if it was destroyed after its fate was another's doing. The handle may be reused.
    #[expect(clippy::box_collection, reason = "few have one")]
    last_name: OnceLock<Option<Box<String>>>,
    /// A buffer's device address, once it is in the address map.
    pub address: OnceLock<u64>,
    /// Of an image and of its views, if they are followed.
    pub layouts: OnceLock<Arc<TrackedImage>>,
    /// A buffer's memory and its offset there, where acceleration structures are checked.
    pub placement: OnceLock<(u64, u64)>,
    /// What has been written to a buffer, if that is followed.
    pub written: OnceLock<Arc<Bitmap>>,
    links: Mutex<Links>,
}

#[derive(Default)]
struct Links {
    dependents: Slab<(Weak<dyn Dependent>, u32)>,
    /// One that watches to the end. Most buffers have no other, and so allocate nothing.
    lifelong: Option<(Weak<dyn Dependent>, u32)>,
    /// What it is built on. An image may have memory for each plane.
    foundations: SmallVec<[Watch; 1]>,
}

impl Links {
    fn dependents(&self) -> Vec<(Weak<dyn Dependent>, u32)> {
        self.dependents.iter().map(|(_, dependent)| dependent.clone()).collect()
    }
}

/// A place among a resource's dependents, which is given up when this is dropped.
pub struct Watch {
    pub resource: Arc<Resource>,
    key: usize,
}

impl Resource {
    /// One that has no handle of its own, and that only what it is built on can end.
    pub fn new(id: ObjectId, detail: Detail) -> Arc<Self> {
        Arc::new(Resource {
            id,
            detail,
            fate: OnceLock::new(),
            last_name: OnceLock::new(),
            written: OnceLock::new(),
            address: OnceLock::new(),
            layouts: OnceLock::new(),
            placement: OnceLock::new(),
            links: Mutex::default(),
        })
    }

    /// Stands for a resource that was destroyed, and of which no more than this was kept.
    pub fn destroyed(id: ObjectId, detail: Detail, name: Option<String>) -> Arc<Self> {
        let resource = Self::new(id, detail);
        resource.fate.get_or_init(|| Arc::new(Fate { cause: id, cause_name: name }));
        resource
    }

    pub fn fate(&self) -> Option<&Arc<Fate>> {
        self.fate.get()
    }

    pub fn name(&self, voice: &Voice) -> Option<String> {
        match (self.last_name.get(), self.fate()) {
            (Some(name), _) => name.as_deref().cloned(),
            (_, Some(fate)) if fate.cause == self.id => fate.cause_name.clone(),
            _ => voice.name(self.id),
        }
    }

    pub fn describe(&self, voice: &Voice) -> String {
        self.id.describe(self.name(voice).as_deref())
    }

    /// Has `dependent` told when this goes. If it is gone already, nobody is told.
    pub fn watch(self: Arc<Self>, dependent: Weak<dyn Dependent>, token: u32) -> Watch {
        let key = self.links.lock().dependents.insert((dependent, token));
        Watch { resource: self, key }
    }

    /// The same for the one dependent that never stops watching.
    pub fn watch_to_the_end(&self, dependent: Weak<dyn Dependent>, token: u32) {
        self.links.lock().lifelong = Some((dependent, token));
    }

    pub fn build_on(self: &Arc<Self>, foundation: Arc<Resource>) {
        let watch = foundation.watch(Arc::<Self>::downgrade(self), 0);
        self.links.lock().foundations.push(watch);
    }

    /// Has the slots that hold views of this image written again.
    pub fn refresh_dependents(&self) {
        let dependents = self.links.lock().dependents();
        for (dependent, token) in dependents {
            dependent.upgrade().inspect(|dependent| dependent.refresh(token));
        }
    }

    fn end(&self, fate: &Arc<Fate>) {
        if self.fate.set(fate.clone()).is_err() {
            return;
        }
        let (lifelong, dependents, foundations) = {
            let mut links = self.links.lock();
            (links.lifelong.take(), links.dependents(), std::mem::take(&mut links.foundations))
        };
        drop(foundations);
        for (dependent, token) in lifelong.into_iter().chain(dependents) {
            dependent.upgrade().inspect(|dependent| dependent.lose(self, token, fate));
        }
    }
}

impl Dependent for Resource {
    fn lose(&self, _: &Resource, _: u32, fate: &Arc<Fate>) {
        self.end(fate);
    }

    fn refresh(&self, _: u32) {
        self.refresh_dependents();
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.resource.links.lock().dependents.try_remove(self.key);
    }
}

#[derive(Default)]
pub struct Resources(Registry<ObjectId, Arc<Resource>>);

impl Resources {
    pub fn create(&self, handle: impl Into<ObjectId>, detail: Detail) -> Arc<Resource> {
        let id = handle.into();
        let resource = Resource::new(id, detail);
        self.0.insert(id, resource.clone());
        resource
    }

    pub fn get(&self, handle: impl Into<ObjectId>) -> Option<Arc<Resource>> {
        self.0.get(handle.into())
    }

    /// The buffer, unless its address is known.
    pub fn without_address(&self, buffer: vk::Buffer) -> Option<Arc<Resource>> {
        self.0.with(buffer.into(), |known| known.address.get().is_none().then(|| known.clone()))?
    }

    pub fn detail(&self, handle: impl Into<ObjectId>) -> Detail {
        self.0.with(handle.into(), |resource| resource.detail).unwrap_or_default()
    }

    /// Makes `resource` go when `foundation` does. Unknown handles, such as a swapchain's images, are let be.
    pub fn build_on(&self, resource: impl Into<ObjectId>, foundation: impl Into<ObjectId>) {
        if let (Some(resource), Some(foundation)) = (self.get(resource), self.get(foundation)) {
            resource.build_on(foundation);
        }
    }

    pub fn destroy(&self, handle: impl Into<ObjectId>, voice: &Voice) {
        let Some(resource) = self.0.remove(handle.into()) else { return };
        let name = voice.forget(resource.id);
        // Whatever watches it, or may speak of it later, holds it.
        if Arc::strong_count(&resource) == 1 {
            return;
        }
        if resource.fate().is_some() {
            resource.last_name.get_or_init(|| name.map(Box::new));
            return;
        }
        resource.end(&Arc::new(Fate { cause: resource.id, cause_name: name }));
    }
}
