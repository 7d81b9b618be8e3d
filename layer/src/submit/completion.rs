//! How the host learns that a batch is done, and may read what it wrote.
//!
//! A batch gets one more command buffer, its **tail**, which waits for the rest and then sets a word in host memory.
//! That comes before the batch's fence and semaphores, so however the application learns that the batch is done, the
//! word is set by then. It can be polled without a Vulkan call, and stays unset if the device is lost.
//!
//! But a GPU may write its caches back only when it signals, so the word can arrive before the findings. So the batch
//! also signals the queue's timeline semaphore, which the host waits for once it has seen the word.

use std::sync::Arc;

use ash::vk::{self, AccessFlags as Access, PipelineStageFlags as Stage};

use crate::context::driver::{Driver, Scope};
use crate::record::AddedCommands;

/// The signal follows the word at once, unless the device is lost between them.
const SIGNAL_NANOSECONDS: u64 = 1_000_000_000;

pub struct Tail(AddedCommands);

pub struct QueueSemaphore {
    driver: Arc<Driver>,
    pub handle: vk::Semaphore,
}

impl Tail {
    /// It makes nothing visible to later work, which would hide a barrier that the application lacks.
    pub fn new(driver: &Arc<Driver>, family: u32) -> Option<Self> {
        let host = Scope(Stage::TRANSFER | Stage::HOST, Access::HOST_READ);
        // SAFETY: the command buffer is recording, and the target has this word.
        let set_word = |commands, target| unsafe {
            driver.barrier(commands, Scope::ALL_WRITES, host);
            driver.vk.cmd_fill_buffer(commands, target, 0, 4, 1);
            driver.buffer_barrier(
                commands,
                &[target],
                Scope::TRANSFERS,
                Scope(Stage::HOST, Access::HOST_READ),
            );
        };
        AddedCommands::unordered(driver, family, 1, set_word).map(Self)
    }

    /// Clears the word, and gives the command buffer that sets it.
    pub fn arm(&self) -> vk::CommandBuffer {
        self.0.target.set(0, 0);
        self.0.commands
    }

    pub fn has_run(&self) -> bool {
        self.0.target.get(0) != 0
    }
}

impl QueueSemaphore {
    /// `None` on a device without timeline semaphores, where the word has to do.
    pub fn new(driver: &Arc<Driver>) -> Option<Arc<Self>> {
        let mut kind =
            vk::SemaphoreTypeCreateInfo::default().semaphore_type(vk::SemaphoreType::TIMELINE);
        let info = vk::SemaphoreCreateInfo::default().push_next(&mut kind);
        // SAFETY: the feature is enabled.
        let create = || unsafe { driver.vk.create_semaphore(&info, None) }.ok();
        let handle = driver.capabilities.timeline_semaphores.then(create)??;
        Some(Arc::new(Self { driver: driver.clone(), handle }))
    }

    /// Waits for the batch with this ordinal, whose tail has run.
    pub fn wait(&self, ordinal: u64) {
        // If this fails, the application's own calls will tell of the loss.
        self.is_signalled_within(ordinal, SIGNAL_NANOSECONDS);
    }

    pub fn is_signalled_within(&self, ordinal: u64, nanoseconds: u64) -> bool {
        let info = vk::SemaphoreWaitInfo {
            semaphore_count: 1,
            p_semaphores: &self.handle,
            p_values: &ordinal,
            ..Default::default()
        };
        // SAFETY: the semaphore is live.
        unsafe {
            self.driver.next.wait_semaphores(self.driver.handle, &info, nanoseconds)
                == vk::Result::SUCCESS
        }
    }
}

impl Drop for QueueSemaphore {
    fn drop(&mut self) {
        // SAFETY: it goes with its device, whose work must be done by then.
        unsafe { self.driver.vk.destroy_semaphore(self.handle, None) };
    }
}
