//! The pages that shaders print to.
//!
//! A submission gets a page to itself while there is an idle one, and otherwise
//! shares the newest, so that the older ones drain. A page is emptied when the
//! last work that uses it has been decoded.

use std::sync::Arc;

use ash::vk;
use parking_lot::Mutex;
use vksan_glsl_helpers::layout::{PAGE_CAPACITY, PAGE_LINES, PAGE_USED};

use crate::context::driver::Driver;
use crate::context::gpu_buffer::{GpuBuffer, MainUser};

/// There are as many pages as fit in this, but at least one.
const BUDGET_WORDS: u32 = 16 << 20;
const MOST_PAGES: u32 = 16;

pub struct PrintBuffer {
    /// It begins with a page that has no room, for commands that have no record of their own.
    pub buffer: GpuBuffer,
    /// The words of lines in a page.
    pub capacity: u32,
    pages: Mutex<Pages>,
}

struct Pages {
    /// Each page's place. Whoever uses the page holds a clone.
    places: Vec<Arc<u32>>,
    newest: usize,
}

/// The place of a page, which is not emptied while this is held.
pub type Page = Arc<u32>;

impl PrintBuffer {
    pub fn new(driver: &Arc<Driver>) -> Option<Self> {
        let most = driver.capabilities.limits.max_storage_buffer_range / 4 - PAGE_LINES;
        let page_words = (driver.settings().printf_buffer_size / 4 + PAGE_LINES).min(most);
        let count = (BUDGET_WORDS.min(most) / (page_words - PAGE_LINES).max(1))
            .clamp(1, MOST_PAGES)
            .min(most / page_words);
        let buffer = GpuBuffer::new(
            driver,
            PAGE_LINES + count * page_words,
            MainUser::Host,
            vk::BufferUsageFlags::empty(),
        )?;
        buffer.fill(0, PAGE_LINES, 0);
        let places = (0..count).map(|page| Arc::new(PAGE_LINES + page * page_words)).collect();
        Some(Self {
            buffer,
            capacity: page_words - PAGE_LINES,
            pages: Mutex::new(Pages { places, newest: 0 }),
        })
    }

    pub fn page(&self) -> Page {
        let pages = &mut *self.pages.lock();
        if let Some(idle) = pages.places.iter().position(|place| Arc::strong_count(place) == 1) {
            pages.newest = idle;
            // An old line must not show through one that is half written.
            let used = self.buffer.get(*pages.places[idle] + PAGE_USED).min(self.capacity);
            self.buffer.fill(*pages.places[idle], PAGE_LINES + used, 0);
            self.buffer.set(*pages.places[idle] + PAGE_CAPACITY, self.capacity);
        }
        pages.places[pages.newest].clone()
    }
}
