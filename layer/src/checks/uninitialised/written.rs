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
use buddy_system_allocator::FrameAllocator;
use parking_lot::Mutex;
use rustc_hash::{FxHashMap, FxHashSet};
use vksan_report::{Finding, UNCHECKED};

use crate::context::debug_output::{DebugOutput, ObjectId};
use crate::context::tables::Tables;
use crate::resources::resource::WrittenBits;

/// The bytes of a buffer that one word of a plane stands for.
const WORD_BYTES: u64 = 4 * 32;

pub struct WrittenWords {
    tables: Arc<Tables>,
    /// The free words of a plane. Held while the host's plane is changed.
    free: Mutex<FrameAllocator<32>>,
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
    /// Its first word in each plane.
    start: u32,
    bytes: u64,
    is_full: AtomicBool,
}

impl WrittenWords {
    pub fn new(tables: &Arc<Tables>) -> Arc<Self> {
        let mut free = FrameAllocator::new();
        // Bit zero stands for a buffer that has none.
        free.add_frame(1, tables.plane_words().min(u32::MAX / 32) as usize);
        let (has_given_up, unbound, memories) = Default::default();
        let (tables, free) = (tables.clone(), Mutex::new(free));
        Arc::new(Self { tables, free, has_given_up, unbound, memories })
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
            let why =
                "there is no room to note what was written to them; the setting is table_size";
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
        let (buffer, mut free) = (self.tables.buffer()?, self.free.lock());
        let words = u32::try_from(bytes.div_ceil(WORD_BYTES)).ok()?;
        if self.has_given_up.load(Ordering::SeqCst) || words > self.tables.plane_words() {
            return None;
        }
        let start = free.alloc(words as usize)? as u32;
        self.tables.planes().into_iter().for_each(|plane| buffer.fill(plane + start, words, 0));
        Some(Arc::new(Bitmap { written: self.clone(), start, bytes, is_full: false.into() }))
    }

    /// Makes every buffer count as written, now and later.
    pub fn give_up(&self, debug: &DebugOutput) {
        if self.has_given_up.load(Ordering::SeqCst) {
            return;
        }
        let (buffer, _free) = (self.tables.buffer(), self.free.lock());
        if let Some(buffer) = buffer {
            buffer.fill(self.tables.planes()[1], self.tables.plane_words(), !0);
        }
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
        if is_followed { self.start * 32 + (offset / 4) as u32 } else { 0 }
    }
}

impl Bitmap {
    pub fn mark_all(&self) {
        self.mark(0..u64::MAX);
    }

    /// The bits, in either plane, of every word that has one of `bytes`.
    pub fn bits(&self, bytes: Range<u64>) -> Range<u32> {
        let [from, to] = [bytes.start, bytes.end].map(|at| at.min(self.bytes));
        self.start * 32 + (from / 4) as u32..self.start * 32 + to.div_ceil(4) as u32
    }

    /// Whether the host has marked the first and the last of `bytes`, and so most likely all.
    pub fn has_ends(&self, bytes: Range<u64>) -> bool {
        let (tables, bits) = (&self.written.tables, self.bits(bytes));
        let is_set = |bit: u32| {
            let word = tables.buffer().map(|buffer| buffer.get(tables.planes()[1] + bit / 32));
            word.is_some_and(|word| word >> (bit % 32) & 1 != 0)
        };
        bits.is_empty()
            || self.is_full.load(Ordering::SeqCst)
            || is_set(bits.start) && is_set(bits.end - 1)
    }

    pub fn mark(&self, bytes: Range<u64>) {
        let (tables, bits) = (&self.written.tables, self.bits(bytes));
        let is_news = !bits.is_empty() && !self.is_full.load(Ordering::SeqCst);
        let Some(buffer) = tables.buffer().filter(|_| is_news) else { return };
        let (_free, plane) = (self.written.free.lock(), tables.planes()[1]);
        for word in bits.start / 32..bits.end.div_ceil(32) {
            let [from, to] =
                [bits.start, bits.end].map(|bit| bit.saturating_sub(word * 32).min(32));
            let (at, mask) = (plane + word, ((1u64 << to) - (1 << from)) as u32);
            // Reading the device's memory is slow, so only the words at the ends are read.
            buffer.set(at, if mask == !0 { mask } else { mask | buffer.get(at) });
        }
        self.is_full.fetch_or(bits == self.bits(0..u64::MAX), Ordering::SeqCst);
    }
}

impl Drop for Bitmap {
    fn drop(&mut self) {
        let words = self.bytes.div_ceil(WORD_BYTES) as usize;
        self.written.free.lock().dealloc(self.start as usize, words);
    }
}
