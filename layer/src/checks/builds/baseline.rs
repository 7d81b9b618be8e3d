//! What an acceleration structure was built from, as far as an update must keep it.
//!
//! The device writes it beside a build and compares with it beside an update, so the order of recording does
//! not matter. A structure keeps the same baseline for its whole life, so all command buffers use the same
//! memory, whenever they were recorded.

use std::sync::Arc;

use ash::vk;
use parking_lot::Mutex;
use vksan_glsl_helpers::builds::{BASELINE_IS_STALE, BASELINE_PRIMITIVES};

use crate::context::driver::Driver;
use crate::context::gpu_buffer::{GpuBuffer, Upload};

pub struct Baseline {
    buffer: GpuBuffer<Upload>,
}

#[derive(Default)]
enum State {
    #[default]
    Unneeded,
    Kept(Arc<Baseline>),
    /// The structure gets contents that no baseline follows.
    GivenUp,
}

#[derive(Default)]
pub struct BaselineSlot(Mutex<State>);

impl Baseline {
    fn new(driver: &Arc<Driver>, words: u32) -> Option<Self> {
        let usage = vk::BufferUsageFlags::empty();
        let buffer = GpuBuffer::new(driver, words.checked_add(BASELINE_PRIMITIVES)?, usage)?;
        buffer.fill(0, BASELINE_PRIMITIVES, 0);
        Some(Self { buffer })
    }

    pub fn address(&self) -> u64 {
        self.buffer.address
    }

    /// How many words it has for primitives.
    pub fn capacity(&self) -> u32 {
        self.buffer.len() - BASELINE_PRIMITIVES
    }
}

impl BaselineSlot {
    /// The baseline, if there is one already.
    pub fn get(&self) -> Option<Arc<Baseline>> {
        if let State::Kept(baseline) = &*self.0.lock() { Some(baseline.clone()) } else { None }
    }

    /// The baseline, if it has room for `words`. A new one gets at least `reserve`.
    pub fn with_room(
        &self,
        driver: &Arc<Driver>,
        words: u32,
        reserve: u32,
    ) -> Option<Arc<Baseline>> {
        let mut state = self.0.lock();
        if let State::Unneeded = *state {
            *state = Baseline::new(driver, words.max(reserve))
                .map_or(State::GivenUp, |made| State::Kept(made.into()));
        }
        drop(state);
        let baseline = self.get().filter(|baseline| baseline.capacity() >= words);
        if baseline.is_none() {
            self.give_up();
        }
        baseline
    }

    /// Turns off the comparison of updates with this baseline, also in commands that are recorded already.
    pub fn give_up(&self) {
        if let State::Kept(baseline) = std::mem::replace(&mut *self.0.lock(), State::GivenUp) {
            baseline.buffer.set(BASELINE_IS_STALE, 1);
        }
    }
}
