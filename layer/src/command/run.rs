//! One submission of a primary command buffer, and the marks that tell how far it has come.

use std::sync::Arc;

use super::marks::Mark;
use super::recording::Recording;

pub struct Run {
    pub recording: Arc<Recording>,
    /// Otherwise an earlier run was still setting the same words.
    is_alone: bool,
}

impl Run {
    pub fn begin(recording: &Arc<Recording>) -> Self {
        Self { recording: recording.clone(), is_alone: recording.marks.begin_run() }
    }

    /// The marks that tell of this run, in order.
    pub fn marks(&self) -> &[Mark] {
        if self.is_alone { &self.recording.marks.list } else { &[] }
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.recording.marks.end_run();
    }
}
