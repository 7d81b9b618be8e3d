//! Which words of storage buffers have been written.
//!
//! Each word has two bits, in separate *planes*: shaders set one and the host the other, so neither undoes the
//! other's writes. The host sets its bits for transfers. If vksan cannot tell which bytes something may write,
//! the whole buffer counts as written. Bits are never cleared.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};

use ash::vk;
use parking_lot::Mutex;
use rustc_hash::{FxHashMap, FxHashSet};
use vksan_report::{Finding, UNCHECKED};

use super::planes::Planes;
use crate::context::debug_output::{DebugOutput, ObjectId};
use crate::context::tables::Tables;
use crate::resources::resource::WrittenBits;

/// The bytes of a buffer that one word of a plane stands for.
const WORD_BYTES: u64 = 4 * 32;

pub struct WrittenWords {
    planes: Mutex<Planes>,
    has_given_up: AtomicBool,
    /// Between their creation and their binding: buffers that can be followed, and linear images.
    unbound: Mutex<FxHashSet<ObjectId>>,
    memories: Mutex<FxHashMap<ObjectId, UsedRanges>>,
}

/// The disjoint ranges of one allocation that were ever bound or mapped, by their starts. Each has its end and, if one
/// buffer has had it to itself, that buffer's bits.
type UsedRanges = BTreeMap<u64, (u64, Weak<Bitmap>)>;

/// The bits of one buffer.
pub struct Bitmap {
    written: Arc<WrittenWords>,
    /// Its words in each plane.
    words: Range<u32>,
    /// A copy of those in the host's, since that memory must not be read.
    marked: Mutex<Vec<u32>>,
    bytes: u64,
    is_full: AtomicBool,
}

impl WrittenWords {
    pub fn new(tables: &Arc<Tables>) -> Arc<Self> {
        let (has_given_up, unbound, memories) = Default::default();
        Arc::new(Self { planes: Mutex::new(Planes::new(tables)), has_given_up, unbound, memories })
    }

    /// Whether shaders that use the bits can run.
    pub fn begin(&self) -> bool {
        self.planes.lock().begin().is_some()
    }

    /// For a new buffer that can be followed, or a new image that can be read as a buffer.
    pub fn expect(&self, resource: impl Into<ObjectId>) {
        self.unbound.lock().insert(resource.into());
    }

    /// The bits of a buffer that is bound to `range` of `memory`, if nothing else has had any of that.
    pub fn bind_buffer(
        self: &Arc<Self>,
        buffer: vk::Buffer,
        (memory, range): (vk::DeviceMemory, Range<u64>),
        debug: &DebugOutput,
    ) -> Option<Arc<Bitmap>> {
        let (can_follow, bytes) =
            (self.unbound.lock().remove(&buffer.into()), range.end - range.start);
        let mut is_refused = false;
        let bitmap = self.occupy(memory, range, || {
            let bitmap = can_follow.then(|| self.allocate(bytes))?;
            is_refused = bitmap.is_none() && !self.has_given_up.load(Ordering::SeqCst);
            bitmap
        });
        if is_refused {
            let why = "the device has no buffer addresses, or no room to note what was written to them; the setting is table_size";
            let warning = Finding::warning(UNCHECKED, "some buffers count as initialised");
            debug.warn_once(&Finding { notes: vec![why.into()], ..warning });
        }
        bitmap
    }

    pub fn bind_image(&self, image: vk::Image, memory: vk::DeviceMemory, offset: u64) {
        if self.unbound.lock().remove(&image.into()) {
            self.expose(memory, offset..u64::MAX);
        }
    }

    /// From now on `range` of `memory` may hold anything.
    pub fn expose(&self, memory: vk::DeviceMemory, range: Range<u64>) {
        self.occupy(memory, range, || None);
    }

    /// For a resource or memory that is going.
    pub fn forget(&self, id: ObjectId) {
        self.unbound.lock().remove(&id);
        self.memories.lock().remove(&id);
    }

    /// Notes that `range` is used. If it overlaps no earlier range, it gets the bitmap that `alone` makes. Otherwise
    /// every buffer that it overlaps counts as written.
    fn occupy(
        &self,
        memory: vk::DeviceMemory,
        mut range: Range<u64>,
        alone: impl FnOnce() -> Option<Arc<Bitmap>>,
    ) -> Option<Arc<Bitmap>> {
        let mut memories = self.memories.lock();
        let (used, mut is_shared) = (memories.entry(memory.into()).or_default(), false);
        while let Some((&start, (end, bitmap))) = used.range(..range.end).next_back()
            && *end > range.start
        {
            if let Some(bitmap) = bitmap.upgrade() {
                bitmap.mark_all();
            }
            (range, is_shared) = (range.start.min(start)..range.end.max(*end), true);
            used.remove(&start);
        }
        let bitmap = if is_shared { None } else { alone() };
        used.insert(range.start, (range.end, bitmap.as_ref().map_or(Weak::new(), Arc::downgrade)));
        bitmap
    }

    fn allocate(self: &Arc<Self>, bytes: u64) -> Option<Arc<Bitmap>> {
        let (count, mut planes) = (bytes.div_ceil(WORD_BYTES).try_into().ok()?, self.planes.lock());
        let words =
            (!self.has_given_up.load(Ordering::SeqCst)).then(|| planes.allocate(count))??;
        let (written, marked) = (self.clone(), Mutex::new(vec![0; words.len()]));
        Some(Arc::new(Bitmap { written, words, marked, bytes, is_full: false.into() }))
    }

    /// Makes every buffer count as written, now and later.
    pub fn give_up(&self, debug: &DebugOutput) {
        if self.has_given_up.load(Ordering::SeqCst) {
            return;
        }
        let planes = self.planes.lock();
        planes.mark(0..u32::MAX / 32, !0);
        self.has_given_up.store(true, Ordering::SeqCst);
        debug.instance.reporter.leave_out(
            "uninitialised storage buffers, from when something could write to them unseen",
        );
    }
}

impl WrittenBits for Bitmap {
    fn first(&self, ty: vk::DescriptorType, offset: u64) -> u32 {
        let is_storage =
            [vk::DescriptorType::STORAGE_BUFFER, vk::DescriptorType::MUTABLE_EXT].contains(&ty);
        // Shaders do not know their dynamic offsets, and have a bit only for each whole word.
        if ty == vk::DescriptorType::STORAGE_BUFFER_DYNAMIC
            || is_storage && (!offset.is_multiple_of(4) || offset > self.bytes)
        {
            self.mark_all();
        }
        let is_followed = is_storage && !self.is_full.load(Ordering::SeqCst);
        if is_followed { self.words.start * 32 + (offset / 4) as u32 } else { 0 }
    }
}

impl Bitmap {
    pub fn mark_all(&self) {
        self.mark(0..u64::MAX);
    }

    /// The bits, in either plane, of every word that has one of `bytes`.
    pub fn bits(&self, bytes: Range<u64>) -> Range<u32> {
        let [from, to] = [bytes.start, bytes.end].map(|at| at.min(self.bytes));
        self.words.start * 32 + (from / 4) as u32..self.words.start * 32 + to.div_ceil(4) as u32
    }

    /// Whether the host has marked the first and the last of `bytes`, and so most likely all.
    pub fn has_ends(&self, bytes: Range<u64>) -> bool {
        let (bits, marked) = (self.bits(bytes), self.marked.lock());
        let is_set =
            |bit: u32| marked[(bit / 32 - self.words.start) as usize] >> (bit % 32) & 1 != 0;
        bits.is_empty()
            || self.is_full.load(Ordering::SeqCst)
            || is_set(bits.start) && is_set(bits.end - 1)
    }

    pub fn mark(&self, bytes: Range<u64>) {
        let (bits, planes) = (self.bits(bytes), self.written.planes.lock());
        let has_given_up = self.written.has_given_up.load(Ordering::SeqCst);
        if bits.is_empty() || has_given_up || self.is_full.load(Ordering::SeqCst) {
            return;
        }
        let (words, mut marked) = (bits.start / 32..bits.end.div_ceil(32), self.marked.lock());
        let own = &mut marked[(words.start - self.words.start) as usize..][..words.len()];
        for (word, marked) in words.clone().zip(&mut *own) {
            let [from, to] =
                [bits.start, bits.end].map(|bit| bit.saturating_sub(word * 32).min(32));
            *marked |= ((1u64 << to) - (1 << from)) as u32;
        }
        let mut next = words.start;
        for run in own.chunk_by(u32::eq) {
            planes.mark(next..next + run.len() as u32, run[0]);
            next += run.len() as u32;
        }
        self.is_full.fetch_or(bits == self.bits(0..u64::MAX), Ordering::SeqCst);
    }
}

impl Drop for Bitmap {
    fn drop(&mut self) {
        self.written.planes.lock().free(self.words.clone());
    }
}
