//! Chooses who marks what a transfer writes, the host or a kernel. See [`Transfers`].

use std::ops::Range;
use std::sync::Arc;

use vksan_glsl_helpers::Kernel;
use vksan_report::Finding;

use super::inspector::{Inspector, Occasion};
use super::job::Job;
use super::transfers::Transfers;
use crate::resources::written::Bitmap;

impl Inspector<'_> {
    /// For a write that may be inside a render pass, where no kernel can run.
    pub fn marker(&mut self, bitmap: &Arc<Bitmap>, parts: Vec<Range<u64>>) {
        self.recording
            .transfers
            .early
            .extend(parts.into_iter().map(|bytes| (bitmap.clone(), bytes)));
    }

    /// For a transfer that writes `parts` of the buffer of `bitmap`.
    pub fn transfer(&mut self, bitmap: &Arc<Bitmap>, parts: Vec<Range<u64>>) {
        let (occasion, recording) = (Occasion::Other(c"a transfer"), &*self.recording);
        let may_have_read = !recording.commands.is_empty() || !recording.secondaries.is_empty();
        let is_late = may_have_read
            && self.obstacle(occasion).is_none()
            && !parts.iter().all(|bytes| bitmap.has_ends(bytes.clone()))
            && {
                let plane = recording.storage.tables.planes()[0];
                let bits = parts.iter().map(|bytes| bitmap.bits(bytes.clone()));
                let arguments: Vec<_> = bits
                    .filter(|bits| !bits.is_empty())
                    .map(|bits| [plane, bits.start, bits.end])
                    .collect();
                let jobs = arguments.iter().map(|arguments @ &[_, first, end]| Job {
                    items: end.div_ceil(32) - first / 32,
                    rules: 0,
                    arguments,
                    subjects: &[],
                    explain: |_| Finding::default(),
                    context: None,
                });
                self.run(Kernel::Marks, occasion, jobs)
            };
        let Transfers { early, late } = &mut self.recording.transfers;
        if is_late { late } else { early }
            .extend(parts.into_iter().map(|bytes| (bitmap.clone(), bytes)));
    }
}
