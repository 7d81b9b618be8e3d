//! Submitting work to the queue, and waiting for it.

use std::time::Duration;

use ash::vk;

use crate::{Commands, Gpu, raw};

/// Far longer than any test's work takes, even under Valgrind. Only a hang gets this far.
const PATIENCE: Duration = Duration::from_secs(600);

impl Gpu {
    /// Records `body`, submits it, waits for it, and frees the command buffer.
    pub fn run<'g>(&'g self, body: impl for<'c> FnOnce(&'c Commands<'g>) -> &'c Commands<'g>) {
        let commands = self.record(body);
        self.finish(&[&commands]);
        if !self.keeps_commands {
            self.destroy(commands.pool);
        }
    }

    /// Submits one batch and waits for it.
    pub fn finish(&self, commands: &[&Commands]) {
        let fence = self.submit(commands);
        self.wait(fence);
        self.destroy(fence);
    }

    /// Submits one batch with a new fence.
    pub fn submit(&self, commands: &[&Commands]) -> vk::Fence {
        let handles: Vec<_> = commands.iter().map(|commands| commands.handle).collect();
        let fence = self.fence();
        self.submit_batches(&[vk::SubmitInfo::default().command_buffers(&handles)], fence);
        fence
    }

    /// Submits one batch that waits for the `timeline` to reach `after`, and then sets it to `then`.
    pub fn submit_between(
        &self,
        timeline: vk::Semaphore,
        after: u64,
        commands: &[&Commands],
        then: u64,
    ) {
        let handles: Vec<_> = commands.iter().map(|commands| commands.handle).collect();
        let (semaphores, after, then) = ([timeline], [after], [then]);
        let mut values = vk::TimelineSemaphoreSubmitInfo::default()
            .wait_semaphore_values(&after)
            .signal_semaphore_values(&then);
        let batch = vk::SubmitInfo::default()
            .wait_semaphores(&semaphores)
            .wait_dst_stage_mask(&[vk::PipelineStageFlags::ALL_COMMANDS])
            .command_buffers(&handles)
            .signal_semaphores(&semaphores);
        self.submit_batches(&[batch.push_next(&mut values)], vk::Fence::null());
    }

    pub fn submit_batches(&self, batches: &[vk::SubmitInfo], fence: vk::Fence) {
        let queue = self.queue.lock().unwrap();
        crate::idle::note_submit();
        if let Err(result) = raw!(self.queue_submit(*queue, batches, fence)) {
            panic!("vkQueueSubmit gave {result:?} after {:#?}", self.messages());
        }
    }

    pub fn fence(&self) -> vk::Fence {
        self.own(raw!(self.create_fence(&Default::default(), None)))
    }

    pub fn wait(&self, fence: vk::Fence) {
        raw!(self.wait_for_fences(&[fence], true, PATIENCE.as_nanos() as u64)).unwrap();
    }

    /// A timeline semaphore at zero.
    pub fn timeline(&self) -> vk::Semaphore {
        let mut kind =
            vk::SemaphoreTypeCreateInfo::default().semaphore_type(vk::SemaphoreType::TIMELINE);
        let info = vk::SemaphoreCreateInfo::default().push_next(&mut kind);
        self.own(raw!(self.create_semaphore(&info, None)))
    }

    pub fn signal(&self, timeline: vk::Semaphore, value: u64) {
        let info = vk::SemaphoreSignalInfo::default().semaphore(timeline).value(value);
        raw!(self.signal_semaphore(&info)).unwrap();
    }

    pub fn wait_until(&self, timeline: vk::Semaphore, value: u64) {
        let (semaphores, values) = ([timeline], [value]);
        let info = vk::SemaphoreWaitInfo::default().semaphores(&semaphores).values(&values);
        raw!(self.wait_semaphores(&info, PATIENCE.as_nanos() as u64)).unwrap();
    }
}
