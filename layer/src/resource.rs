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

use crate::registry::Registry;
use crate::voice::{ObjectId, Voice};

/// What is known of a resource besides its handle.
#[derive(Clone, Copy, Default)]
pub enum Detail {
    #[default]
    Nothing,
    Buffer {
        size: u64,
        has_address: bool,
    },
    /// `texels` is `None` if the format's size is not known.
    BufferView {
        buffer: vk::Buffer,
        offset: u64,
        texels: Option<u64>,
    },
    /// A hash of what it was created with.
    Sampler {
        definition: u64,
    },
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
}

pub struct Resource {
    pub id: ObjectId,
    pub detail: Detail,
    fate: OnceLock<Arc<Fate>>,
    /// Its name, once it is destroyed and the handle may be another's.
    last_name: OnceLock<Option<String>>,
    /// A buffer's device address, once it is in the address map.
    pub address: OnceLock<u64>,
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

/// A place among a resource's dependents, which is given up when this is dropped.
pub struct Watch {
    pub resource: Arc<Resource>,
    key: usize,
}

impl Resource {
    fn new(id: ObjectId, detail: Detail) -> Arc<Self> {
        Arc::new(Resource {
            id,
            detail,
            fate: OnceLock::new(),
            last_name: OnceLock::new(),
            address: OnceLock::new(),
            links: Mutex::default(),
        })
    }

    /// Stands for a resource that was destroyed, and of which no more than this was kept.
    pub fn destroyed(id: ObjectId, detail: Detail, name: Option<String>) -> Arc<Self> {
        let resource = Self::new(id, detail);
        resource.last_name.get_or_init(|| name.clone());
        resource.fate.get_or_init(|| Arc::new(Fate { cause: id, cause_name: name }));
        resource
    }

    pub fn fate(&self) -> Option<&Arc<Fate>> {
        self.fate.get()
    }

    pub fn name(&self, voice: &Voice) -> Option<String> {
        self.last_name.get().cloned().unwrap_or_else(|| voice.name(self.id))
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

    fn end(&self, fate: &Arc<Fate>) {
        if self.fate.set(fate.clone()).is_err() {
            return;
        }
        let (lifelong, dependents, foundations) = {
            let mut links = self.links.lock();
            let dependents: Vec<_> =
                links.dependents.iter().map(|(_, dependent)| dependent.clone()).collect();
            (links.lifelong.take(), dependents, std::mem::take(&mut links.foundations))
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
        let name = resource.last_name.get_or_init(|| voice.forget(resource.id));
        resource.end(&Arc::new(Fate { cause: resource.id, cause_name: name.clone() }));
    }
}
