//! The buffers that shaders print to.
//!
//! One cannot grow while a shader runs, so each has the size that one submission may need. A device has only as many as
//! have been needed at once. Past a limit, submissions share the newest, so that the older ones drain. A buffer is
//! emptied when the last work that uses it has been decoded.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use ash::vk;
use parking_lot::Mutex;
use vksan_glsl_helpers::layout::{PRINT_CAPACITY, PRINT_LINES, PRINT_USED};

use crate::context::driver::Driver;
use crate::context::gpu_buffer::{GpuBuffer, Readback};

/// A device has at most as many as fit in this, but at least one.
const BUDGET_WORDS: u32 = 16 << 20;
const MOST_BUFFERS: u32 = 16;

pub struct PrintBuffer {
    pub buffer: GpuBuffer<Readback>,
    /// How many pending batches print to it.
    users: Mutex<u32>,
}

/// Keeps the lines of a buffer from being overwritten.
pub struct PrintUse(pub Arc<PrintBuffer>);

#[derive(Default)]
pub struct PrintBuffers {
    all: Mutex<Vec<Arc<PrintBuffer>>>,
    /// Whether two submissions have ever needed one buffer at once.
    pub are_contended: AtomicBool,
}

impl PrintBuffers {
    /// An idle one if there can be any, else the one that was chosen last. Once they are contended, one that no other
    /// recording has comes first.
    pub fn choose(&self, driver: &Arc<Driver>) -> Option<Arc<PrintBuffer>> {
        let most = driver.capabilities.limits.max_storage_buffer_range / 4 - PRINT_LINES;
        let capacity = (driver.settings().printf_buffer_size / 4).min(most);
        let mut all = self.all.lock();
        let idle = (0..all.len()).filter(|&at| all[at].is_idle());
        let idle = idle.min_by_key(|&at| Arc::strong_count(&all[at]));
        let is_contended = self.are_contended.load(Ordering::Relaxed);
        let wants_new = idle.is_none_or(|at| is_contended && Arc::strong_count(&all[at]) > 1);
        let has_room = (all.len() as u32) < (BUDGET_WORDS / capacity.max(1)).clamp(1, MOST_BUFFERS);
        if let Some(new) =
            (wants_new && has_room).then(|| PrintBuffer::new(driver, capacity)).flatten()
        {
            all.push(Arc::new(new));
        } else if let Some(at) = idle {
            all[at..].rotate_left(1);
        }
        all.last().cloned()
    }
}

impl PrintBuffer {
    fn new(driver: &Arc<Driver>, capacity: u32) -> Option<Self> {
        let buffer = GpuBuffer::new(driver, PRINT_LINES + capacity, vk::BufferUsageFlags::empty())?;
        buffer.set(PRINT_USED, 0);
        buffer.set(PRINT_CAPACITY, capacity);
        Some(Self { buffer, users: Mutex::new(0) })
    }

    /// The words of lines that fit.
    pub fn capacity(&self) -> u32 {
        self.buffer.len() - PRINT_LINES
    }

    pub fn is_idle(&self) -> bool {
        *self.users.lock() == 0
    }

    pub fn begin_use(self: &Arc<Self>) -> PrintUse {
        let mut users = self.users.lock();
        if *users == 0 {
            // An old line must not show through one that is half written.
            self.buffer.fill(PRINT_LINES, self.buffer.get(PRINT_USED).min(self.capacity()), 0);
            self.buffer.set(PRINT_USED, 0);
        }
        *users += 1;
        PrintUse(self.clone())
    }
}

impl Drop for PrintUse {
    fn drop(&mut self) {
        *self.0.users.lock() -= 1;
    }
}
