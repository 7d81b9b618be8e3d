//! A device's messages to the user: the names of its objects, and warnings that are given only once.
//!
//! A warning may arise under any lock, and a callback may wait for a thread that needs that lock. So it is recorded at
//! once, and reaches callbacks when the application's call is about to return.

use std::cell::RefCell;
use std::fmt::{self, Display, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use dashmap::DashMap;
use parking_lot::Mutex;
use rustc_hash::{FxBuildHasher, FxHashSet};
use vksan_report::{Finding, Object, Recorded, UNCHECKED};

use crate::context::instance::Instance;
use crate::ffi::panics;
use crate::ffi::vk::{self, Handle};

/// A Vulkan object of any type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ObjectId(pub vk::ObjectType, pub u64);

impl<H: Handle> From<H> for ObjectId {
    fn from(handle: H) -> Self {
        Self(H::TYPE, handle.as_raw())
    }
}

impl ObjectId {
    /// What users call objects of this type. `None` for those that no finding names.
    fn noun(self) -> Option<&'static str> {
        use vk::ObjectType as Type;
        Some(match self.0 {
            Type::QUEUE => "queue",
            Type::COMMAND_BUFFER => "command buffer",
            Type::DEVICE_MEMORY => "memory",
            Type::BUFFER => "buffer",
            Type::BUFFER_VIEW => "buffer view",
            Type::IMAGE => "image",
            Type::IMAGE_VIEW => "image view",
            Type::SAMPLER => "sampler",
            Type::ACCELERATION_STRUCTURE_KHR => "acceleration structure",
            Type::SWAPCHAIN_KHR => "swapchain",
            Type::DESCRIPTOR_SET => "descriptor set",
            Type::SHADER_MODULE => "shader module",
            Type::SHADER_EXT => "shader object",
            Type::PIPELINE => "pipeline",
            vk::OBJECT_TYPE_INDIRECT_EXECUTION_SET_EXT => "execution set",
            _ => return None,
        })
    }

    /// `buffer "Particles"`, or with the handle if it has no name.
    pub fn describe(self, name: Option<&str>) -> String {
        let mut text = String::with_capacity(48);
        _ = write!(text, "{}", self.described(name));
        text
    }

    /// The same, to be written into a longer text.
    pub fn described(self, name: Option<&str>) -> impl Display {
        let noun = self.noun().unwrap_or("object");
        fmt::from_fn(move |f| match name {
            Some(name) => write!(f, "{noun} \"{name}\""),
            None => write!(f, "{noun} {:#x}", self.1),
        })
    }

    pub fn with_name(self, name: Option<String>) -> Object {
        Object { object_type: self.0.as_raw(), handle: self.1, name }
    }
}

thread_local! {
    /// The warnings of the running call.
    static UNANNOUNCED: RefCell<Vec<(Finding, Recorded)>> = const { RefCell::new(Vec::new()) };
}

pub struct DebugOutput {
    pub instance: Arc<Instance>,
    names: DashMap<ObjectId, String, FxBuildHasher>,
    /// Spares programs that name nothing from looking.
    has_names: AtomicBool,
    /// Hashes of the warnings that were given.
    said: Mutex<FxHashSet<u64>>,
    /// Spares the calls of a device that has never warned from looking for warnings.
    has_warned: AtomicBool,
    has_gaps: AtomicBool,
    has_failed: AtomicBool,
}

impl DebugOutput {
    pub fn new(instance: Arc<Instance>) -> Self {
        let (names, has_names, said, has_warned, has_gaps, has_failed) = Default::default();
        Self { instance, names, has_names, said, has_warned, has_gaps, has_failed }
    }

    /// Reports a panic. The layer's state may be wrong from now on.
    pub fn fail(&self, mut failure: Finding) {
        self.has_failed.store(true, Ordering::SeqCst);
        failure.notes.push("nothing on this device is checked from here on".into());
        self.warn_once(&failure);
    }

    /// Whether the device has stopped checking, because a hook panicked.
    #[inline]
    pub fn has_failed(&self) -> bool {
        self.has_failed.load(Ordering::Relaxed)
    }

    /// Remembers that something runs unchecked, and so may write to memory without the layer's knowing.
    pub fn admit_gap(&self) {
        self.has_gaps.store(true, Ordering::SeqCst);
    }

    pub fn has_gaps(&self) -> bool {
        self.has_gaps.load(Ordering::SeqCst)
    }

    /// An empty name takes the name away.
    pub fn set_name(&self, object: ObjectId, name: &str) {
        if name.is_empty() {
            self.forget(object);
        } else if object.noun().is_some() {
            self.has_names.store(true, Ordering::Release);
            self.names.insert(object, name.to_owned());
        }
    }

    fn names(&self) -> Option<&DashMap<ObjectId, String, FxBuildHasher>> {
        self.has_names.load(Ordering::Acquire).then_some(&self.names)
    }

    pub fn name(&self, object: impl Into<ObjectId>) -> Option<String> {
        self.names()?.get(&object.into()).map(|name| name.clone())
    }

    /// Takes the name of an object that is going.
    pub fn forget(&self, object: impl Into<ObjectId>) -> Option<String> {
        self.names()?.remove(&object.into()).map(|(_, name)| name)
    }

    /// Gives a warning, unless an equal one has been given.
    pub fn warn_once(&self, warning: &Finding) {
        let shader = warning.shader.as_ref().map(|shader| (&shader.hash, &shader.entry_point));
        let at = warning.instruction.as_ref().map(|instruction| instruction.word_offset);
        let key = std::hash::BuildHasher::hash_one(
            &FxBuildHasher,
            (&warning.title, &warning.notes, shader, at),
        );
        let is_new = self.said.lock().insert(key);
        if let Some(recorded) = is_new.then(|| self.instance.reporter.record(warning)).flatten() {
            self.has_warned.store(true, Ordering::Relaxed);
            // A thread that is ending has no storage of its own.
            let mut kept = Some((warning.clone(), recorded));
            _ = UNANNOUNCED.try_with(|all| all.borrow_mut().extend(kept.take()));
            kept.into_iter().for_each(|(own, recorded)| self.instance.announce(&own, recorded));
        }
    }

    /// Ends each of the application's calls on the device, once the layer holds no lock.
    #[inline]
    pub fn announce_warnings(&self) {
        if self.has_warned.load(Ordering::Relaxed) {
            for (warning, recorded) in UNANNOUNCED.try_with(RefCell::take).unwrap_or_default() {
                _ = panics::catch(|| self.instance.announce(&warning, recorded));
            }
        }
    }

    /// Says once that something runs without checks, and why.
    pub fn unchecked(&self, what: &str, why: &str) {
        self.admit_gap();
        if !self.has_failed() {
            self.warn_once(&Finding {
                notes: vec![why.into()],
                ..Finding::warning(UNCHECKED, what)
            });
        }
    }
}
