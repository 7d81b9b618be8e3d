//! What a recorder needs in order that its command buffer can be recorded again.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use ash::vk;
use backtrace::Backtrace;

use super::Recorder;

impl Recorder {
    /// One that records `original` again, into the layer's own command buffer `handle`.
    pub fn standing_in_for(original: &Self, handle: vk::CommandBuffer) -> Self {
        let mut recorder = Self::new(&original.recording.storage, handle);
        recorder.recording.application_handle = original.recording.handle;
        recorder.around.pool_obstacle = original.around.pool_obstacle;
        recorder.layouts = original.layouts.clone();
        recorder
    }

    /// Comes before the application begins the command buffer.
    pub fn begin_transcript(&mut self) {
        self.layouts.clear();
        self.not_understood = None;
    }

    /// Whether its transcript has every command so far.
    #[inline]
    pub fn can_be_recorded_again(&self) -> bool {
        self.not_understood.is_none()
            && !self.recording.storage.driver.has_unknown_commands.load(Ordering::Relaxed)
    }

    pub fn holds_layout(&self, layout: vk::PipelineLayout) -> bool {
        self.layouts.contains_key(&layout)
    }

    /// Says where the application called the command that is recorded next.
    pub fn set_backtrace(&mut self, backtrace: &Arc<Backtrace>) {
        self.recording.next_backtrace = Some(backtrace.clone());
    }
}
