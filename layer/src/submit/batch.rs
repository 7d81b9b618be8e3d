//! One pending batch, and what can be learnt of it before it is done.
//!
//! Later work may hang, so what earlier commands wrote is read while the device still runs, after a timeout or
//! an event. A shader counts a fault before it stores the values, so a counter is believed only if two reads of
//! it agree. Its count may still grow. So the watcher's thread leaves only provisional findings, and work that
//! finishes is reported in full.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rustc_hash::FxHashSet;
use smallvec::SmallVec;
use vksan_report::{Finding, Provisional, Reporter};

use super::completion::{QueueSemaphore, Tail};
use super::decode::{Decoder, Decoding, Delivered, Finality};
use super::plugin::Plugin;
use super::submission::Submission;
use crate::record::{ChunkOutput, Execution, LabelCursor, LabelStack, Recording};

/// The time between two looks at a counter.
pub const PAUSE: Duration = Duration::from_millis(10);

pub struct Batch {
    pub number: u64,
    pub submitted_at: Instant,
    /// `None` if there was no memory for it; then a later batch's tells.
    pub tail: Option<Tail>,
    /// What it signals with its ordinal.
    pub semaphore: Option<Arc<QueueSemaphore>>,
    pub work: SmallVec<[Submitted; 1]>,
    pub submission: Submission,
    /// [`Resources::losses`](crate::resources::resource::Resources::losses) when it was judged.
    pub losses: u64,
    /// Whether a wait has timed out while it was pending.
    pub is_overdue: bool,
    pub early: Option<Box<Early>>,
}

/// One recording in a batch, primary or secondary.
pub struct Submitted {
    pub execution: Execution,
    pub primary: Arc<Recording>,
    /// The labels that were open when the primary began.
    pub open_labels: LabelStack,
    /// Where its labels begin among the primary's.
    pub first_label: u32,
    pub delivered: Delivered,
}

/// The plugins that decode, and the state that they need.
pub type Decoders<'a> = (&'a [Box<dyn Plugin>], Decoder<'a>);

/// What has been reported of a batch that is still pending.
#[derive(Default)]
pub struct Early {
    /// The latest look of which everything has been delivered.
    exhausted: Option<Snapshot>,
    /// What `vksan run` will say if the process ends now: the findings of a look, and how far it had come.
    found: Option<(Snapshot, Option<Provisional>)>,
    unfinished: Option<(Finding, Provisional)>,
}

/// What a batch had written at one moment.
#[derive(Default, PartialEq)]
pub struct Snapshot {
    is_done: bool,
    /// For each of its executions.
    outputs: Vec<Vec<ChunkOutput>>,
}

impl Snapshot {
    pub fn has_faults(&self) -> bool {
        self.outputs.iter().flatten().any(ChunkOutput::has_faults)
    }
}

impl Submitted {
    /// Delivers what is new in `readings`, and returns whether nothing was kept back.
    fn decode<'r>(
        &mut self,
        (plugins, decoder): Decoders<'_>,
        submission: &Submission,
        readings: impl Iterator<Item = (&'r ChunkOutput, Finality<'r>)>,
    ) -> bool {
        let mut is_complete = true;
        for (output, finality) in readings.filter(|_| submission.is_trusted) {
            let mut decoding = Decoding {
                decoder,
                submission,
                recording: &self.execution.recording,
                output,
                finality,
                delivered: &mut self.delivered,
                is_complete,
                primary: self.primary.application_handle,
                labels: (
                    LabelCursor::new(&self.primary.labels, &self.open_labels),
                    self.first_label,
                ),
            };
            plugins.iter().for_each(|plugin| decoder.guard(|| plugin.decode(&mut decoding)));
            is_complete = decoding.is_complete;
        }
        is_complete
    }
}

impl Batch {
    /// Delivers the rest of a batch that is done, or that `is_lost`.
    pub fn deliver(&mut self, decoders @ (plugins, decoder): Decoders<'_>, is_lost: bool) {
        // One at a time, since a recording that runs twice leaves its output to the last execution.
        for mut submitted in self.work.drain(..) {
            let outputs = submitted.execution.collect(is_lost);
            if submitted.execution.recording.shared.have_overflowed() {
                let what = "addresses and stored descriptors in work that was pending when the tables grew";
                decoder.debug().instance.reporter.leave_out(what);
            }
            submitted.decode(
                decoders,
                &self.submission,
                outputs.iter().map(|own| (own, Finality::Final)),
            );
        }
        plugins.iter().for_each(|plugin| plugin.finish(&self.submission, decoder));
    }

    pub fn is_done(&self) -> Option<bool> {
        Some(self.tail.as_ref()?.has_run())
    }

    pub fn is_signalled(&self) -> bool {
        self.semaphore
            .as_ref()
            .is_some_and(|own| own.is_signalled_within(self.submission.ordinal, 0))
    }

    /// `None` if there is nothing new to see. All earlier batches of its queue must be done.
    pub fn look(&self) -> Option<Snapshot> {
        let is_done = self.is_done() == Some(true);
        // What a command buffer writes in several runs of one batch goes to the first.
        let mut seen = FxHashSet::default();
        let outputs = self.work.iter().map(|Submitted { execution, .. }| {
            let is_first = seen.insert(Arc::as_ptr(&execution.recording));
            if is_first { execution.peek(is_done) } else { Vec::new() }
        });
        let look = Snapshot { is_done, outputs: outputs.collect() };
        let is_new = look.outputs.iter().any(|outputs| !outputs.is_empty())
            && self.early.as_ref().is_none_or(|early| early.exhausted.as_ref() != Some(&look));
        // Once it is done, its chunks may be the next batch's.
        (is_new && is_done == (self.is_done() == Some(true))).then_some(look)
    }

    /// Delivers what has stood still since `first`.
    pub fn deliver_early(&mut self, decoders: Decoders<'_>, first: Snapshot) {
        let Some(second) = self.look() else { return };
        let mut is_exhausted = first == second;
        let looks = first.outputs.iter().zip(&second.outputs);
        for (submitted, (outputs, later)) in self.work.iter_mut().zip(looks) {
            let readings = outputs.iter().filter_map(|output| {
                let later = later.iter().find(|later| later.chunk == output.chunk)?;
                Some((output, Finality::Early(later)))
            });
            is_exhausted &= submitted.decode(decoders, &self.submission, readings);
        }
        let early = self.early.get_or_insert_default();
        (early.exhausted, early.found) = (is_exhausted.then_some(second), None);
    }

    /// Delivers the lines in `look`, and leaves its findings for `vksan run` until this batch is dropped.
    pub fn record_provisionally(&mut self, (plugins, decoder): Decoders<'_>, look: Snapshot) {
        let found = &mut self.early.get_or_insert_default().found;
        if found.as_ref().is_some_and(|(known, _)| *known == look) {
            return;
        }
        let (findings, mut has_all_lines) = (RefCell::default(), true);
        let decoder = Decoder { provisional: Some(&findings), ..decoder };
        for (submitted, outputs) in self.work.iter_mut().zip(&look.outputs) {
            let readings = outputs.iter().map(|output| (output, Finality::Provisional));
            has_all_lines &= submitted.decode((plugins, decoder), &self.submission, readings);
        }
        let entry = decoder.debug().instance.reporter.provisional(findings.take());
        // A line that was kept back needs another look, even if nothing else changes.
        *found = Some((if has_all_lines { look } else { Snapshot::default() }, entry));
    }

    /// Leaves `finding` for `vksan run`, until it is withdrawn or this batch is dropped.
    pub fn set_unfinished(&mut self, reporter: &Reporter, finding: Finding) {
        let unfinished = &mut self.early.get_or_insert_default().unfinished;
        if unfinished.as_ref().is_none_or(|(known, _)| *known != finding) {
            *unfinished = reporter.provisional(vec![finding.clone()]).map(|entry| (finding, entry));
        }
    }

    pub fn withdraw_unfinished(&mut self) {
        if let Some(early) = &mut self.early {
            early.unfinished = None;
        }
    }
}
