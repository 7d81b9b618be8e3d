//! The batches that are pending on a device's queues.
//!
//! Nothing here waits for work that is still running, but [`Queues::drain`]. The batches that are done are decoded under
//! one lock, and their findings then reach callbacks through the [`Outbox`].

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use ash::vk;
use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use vksan_report::{Checked, Finding, UNCHECKED};

use super::batch::{Batch, PAUSE, Snapshot, Submitted};
use super::completion::{QueueSemaphore, Tail};
use super::decode::{Decoder, Delivered};
use super::early_waits::EarlyWaits;
use super::outbox::{Outbox, Patience};
use super::plugin::Plugin;
use super::submission::{RecordAgain, Submission, holds};
use crate::record::{Execution, LabelStack, Labels, Recording, Storage};
use crate::resources::address_map::BatchClock;
use crate::resources::resource::Resources;

/// How long work that nobody waited for is given to finish, at the end.
const FINAL_WAIT: Duration = Duration::from_secs(5);

const DEVICE_LOST: &str = "VKSAN-device-lost";
const UNFINISHED: &str = "VKSAN-unfinished";

/// Why pending batches are looked at.
#[derive(Clone, Copy)]
pub enum LookReason {
    /// An event is set, so the application may conclude that some commands are done.
    EventSet,
    TimedOut,
    NotReady,
    /// The [watcher](super::Watcher)'s round.
    Round,
}

/// How the application stops using a device.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    /// All its work must be done by then.
    Destroyed,
    /// It exits, which it may with work pending.
    Left,
}

impl LookReason {
    /// How old a batch must be for its output to be read, and to count as unfinished if the
    /// process ends. Younger ones are a valid program's frames in flight.
    fn ages(self) -> (Duration, Duration) {
        let [soon, late] = [50, 500].map(Duration::from_millis);
        match self {
            LookReason::EventSet => (Duration::ZERO, Duration::MAX),
            LookReason::TimedOut => (Duration::ZERO, soon),
            LookReason::NotReady | LookReason::Round => (soon, late),
        }
    }
}

#[derive(Default)]
struct Queue {
    family: u32,
    turn: Arc<Mutex<()>>,
    /// How many batches it has been given.
    batches: u64,
    /// The queue's own labels, and those that its command buffers have left open.
    own_labels: LabelStack,
    command_labels: LabelStack,
    pending: VecDeque<Batch>,
    spare_tails: Vec<Tail>,
    semaphore: Option<Arc<QueueSemaphore>>,
}

pub struct Queues {
    storage: Arc<Storage>,
    pub clock: Arc<BatchClock>,
    /// The last that was added comes first.
    pub plugins: Vec<Box<dyn Plugin>>,
    pub early_waits: Arc<EarlyWaits>,
    pub outbox: Outbox,
    queues: Mutex<FxHashMap<vk::Queue, Queue>>,
    /// Batches that are pending or being decoded.
    outstanding: AtomicUsize,
    /// Held while batches are decoded, so that their lines stay in order. No callback runs under it.
    decoding: Mutex<()>,
    is_lost: AtomicBool,
    /// Whether the process is exiting, when the driver may no longer answer.
    is_left: AtomicBool,
}

/// A batch that has been registered.
pub struct Ticket {
    number: u64,
    /// What to put at the start of the batch.
    pub first: Vec<vk::CommandBuffer>,
    /// What to add to the end of the batch.
    pub extra: SmallVec<[vk::CommandBuffer; 2]>,
    /// The timeline semaphore to signal after it, and the value.
    pub signal: Option<(vk::Semaphore, u64)>,
}

impl Queue {
    /// The place of its oldest batch that is not known to be done. A queue finishes them in order.
    fn first_unfinished(&self) -> usize {
        let done = self.pending.iter().rposition(|batch| batch.is_done() == Some(true));
        done.map_or(0, |last| last + 1)
    }
}

fn first_is_done(pending: &VecDeque<Batch>) -> bool {
    pending.iter().find_map(Batch::is_done).unwrap_or(false)
}

fn unfinished(note: String) -> Finding {
    let (id, title) = (UNFINISHED.into(), "submitted work did not finish".into());
    Finding { id, title, notes: vec![note], count: 1, ..Finding::default() }
}

impl Queues {
    pub fn new(storage: &Arc<Storage>, clock: &Arc<BatchClock>) -> Self {
        let (outbox, queues, outstanding, decoding, is_lost, is_left) = Default::default();
        Self {
            storage: storage.clone(),
            clock: clock.clone(),
            plugins: Vec::new(),
            early_waits: Arc::default(),
            outbox,
            queues,
            outstanding,
            decoding,
            is_lost,
            is_left,
        }
    }

    pub fn add(&self, queue: vk::Queue, family: u32) {
        self.queues.lock().entry(queue).or_default().family = family;
    }

    /// What to hold from registering a batch until the driver has it, so that both see one order.
    /// Threads may submit to an internally synchronised queue at once.
    pub fn turn(&self, queue: vk::Queue) -> Arc<Mutex<()>> {
        self.queues.lock().get(&queue).map(|queue| queue.turn.clone()).unwrap_or_default()
    }

    /// Begins a label of the queue's own, or with `None` ends one.
    pub fn label(&self, queue: vk::Queue, name: Option<&str>) {
        let mut step = Labels::default();
        match name {
            Some(name) => step.begin(name),
            None => step.end(),
        }
        step.apply(&mut self.queues.lock().entry(queue).or_default().own_labels);
    }

    /// Registers a batch before the driver gets it. `None` if it is not followed.
    /// Some of `recordings` may be replaced, even then, by ones that are to be submitted instead.
    pub fn register(
        &self,
        resources: &Resources,
        handle: vk::Queue,
        recordings: &mut [Arc<Recording>],
        record_again: RecordAgain<'_>,
    ) -> Result<Option<Ticket>, vk::Result> {
        let (driver, losses) = (&self.storage.driver, resources.losses());
        let Some(mut submission) = self.begin(handle, recordings) else { return Ok(None) };
        if submission.is_trusted {
            self.plugins.iter().for_each(|plugin| plugin.prepare(recordings));
            self.plugins.iter().for_each(|own| own.judge(&mut submission, resources, record_again));
            if !submission.is_judged {
                submission.judge(record_again, |_, primary| holds(primary));
            }
            self.storage.tables.release_unused();
            recordings.clone_from_slice(&submission.primaries);
        }
        recordings.iter().for_each(|recording| recording.refresh(self.early_waits.window() != 0));
        self.plugins.iter().try_for_each(|plugin| plugin.submit(&mut submission))?;

        let mut queues = self.queues.lock();
        let (queue, mut work) = (queues.entry(handle).or_default(), SmallVec::<[_; 1]>::new());
        let mut commands = submission.more_commands;
        for primary in &*recordings {
            for (recording, first_label) in primary.checked() {
                commands += recording.commands.len() as u64;
                let (execution, primary) =
                    (Execution::begin(recording, queue.family), primary.clone());
                work.push(Submitted {
                    execution,
                    primary,
                    open_labels: queue.command_labels.clone(),
                    first_label,
                    delivered: Delivered::default(),
                });
            }
            commands += primary.judged_runs().map(|own| own.judged.unrecorded).sum::<u64>();
            primary.labels.apply(&mut queue.command_labels);
        }
        driver.debug.instance.reporter.checked(Checked { shaders: 0, sites: 0, commands });
        // A command buffer of the layer's own must be kept until it has run.
        let has_own =
            !submission.first.is_empty() || recordings.iter().any(|own| own.is_stand_in());
        if work.is_empty() && !has_own && !submission.must_be_followed {
            return Ok(None);
        }

        let tail = queue.spare_tails.pop().or_else(|| Tail::new(driver, queue.family));
        queue.semaphore = queue.semaphore.take().or_else(|| QueueSemaphore::new(driver));
        let semaphore = queue.semaphore.clone();
        let signal = semaphore.as_ref().map(|own| (own.handle, submission.ordinal));
        let output_copies =
            work.iter().filter_map(|submitted| submitted.execution.output_copy.as_ref());
        let extra =
            output_copies.map(|own| own.commands).chain(tail.iter().map(Tail::arm)).collect();
        let number = self.clock.submitted.fetch_add(1, Ordering::SeqCst);
        let first = std::mem::take(&mut submission.first);
        queue.pending.push_back(Batch {
            number,
            submitted_at: Instant::now(),
            is_overdue: false,
            early: None,
            tail,
            semaphore,
            losses,
            work,
            submission,
        });
        self.outstanding.fetch_add(1, Ordering::SeqCst);
        Ok(Some(Ticket { number, first, extra, signal }))
    }

    /// `None` for a queue that is not known.
    fn begin(&self, handle: vk::Queue, primaries: &[Arc<Recording>]) -> Option<Submission> {
        let mut queues = self.queues.lock();
        let queue = queues.get_mut(&handle)?;
        queue.batches += 1;
        Some(Submission {
            queue: handle,
            family: queue.family,
            ordinal: queue.batches,
            primaries: primaries.into(),
            queue_labels: queue.own_labels.clone(),
            open_labels: queue.command_labels.clone(),
            is_trusted: !self.storage.driver.debug.has_failed(),
            ..Submission::default()
        })
    }

    /// Forgets a batch that the driver refused. Of several, the last goes first.
    pub fn cancel(&self, queue: vk::Queue, ticket: &Ticket) {
        let mut queues = self.queues.lock();
        let Some(queue) = queues.get_mut(&queue) else { return };
        let position = queue.pending.iter().rposition(|batch| batch.number == ticket.number);
        let Some(batch) = position.and_then(|position| queue.pending.remove(position)) else {
            return;
        };
        queue.spare_tails.extend(batch.tail);
        queue.command_labels = batch.submission.open_labels;
        self.outstanding.fetch_sub(1, Ordering::SeqCst);
    }

    /// Delivers the findings of every batch that is done, and waits for any thread that is doing so.
    pub fn catch_up(&self, decoder: Decoder<'_>) {
        if self.outstanding.load(Ordering::SeqCst) > 0 || self.outbox.is_announcing() {
            self.deliver(decoder, first_is_done, None, Patience::WhileMoving);
        }
    }

    /// The same, but it leaves them to another thread that is at it.
    pub fn poll(&self, decoder: Decoder<'_>) {
        if self.outstanding.load(Ordering::SeqCst) > 0 && !self.decoding.is_locked() {
            self.deliver(decoder, first_is_done, None, Patience::None);
        }
    }

    /// Records what pending batches have written so far. This calls neither Vulkan nor a callback:
    /// those get it with the next [`Queues::poll`].
    pub fn look(&self, decoder: Decoder<'_>, reason: LookReason) {
        if self.outstanding.load(Ordering::SeqCst) == 0 {
            return;
        }
        let (reporter, (to_read, to_doubt)) = (&decoder.debug().instance.reporter, reason.ages());
        let (mut queues, mut looks) = (self.queues.lock(), FxHashMap::default());
        for queue in queues.values_mut() {
            let (first, count) = (queue.first_unfinished(), queue.pending.len());
            if matches!(reason, LookReason::TimedOut) {
                queue.pending.iter_mut().for_each(|batch| batch.is_overdue = true);
            }
            for (place, batch) in queue.pending.iter_mut().enumerate().take(first + 1) {
                let age = batch.submitted_at.elapsed();
                if age >= to_read {
                    looks.extend(batch.look().map(|look| (batch.number, look)));
                }
                if place < first {
                    batch.withdraw_unfinished();
                } else if age >= to_doubt && batch.tail.is_some() && reporter.has_journal() {
                    let mut finding = unfinished("the program ended while it was pending".into());
                    self.explain(batch, count - first - 1, &mut finding);
                    batch.set_unfinished(reporter, finding);
                }
            }
        }
        drop(queues);
        let is_provisional = matches!(reason, LookReason::Round);
        if looks.is_empty() {
            return;
        } else if !is_provisional && looks.values().any(Snapshot::has_faults) {
            std::thread::sleep(PAUSE);
        }
        let _decoding = self.decoding.lock();
        for batch in self.queues.lock().values_mut().flat_map(|queue| &mut queue.pending) {
            let Some(look) = looks.remove(&batch.number) else { continue };
            decoder.guard(|| match is_provisional {
                true => batch.record_provisionally((&self.plugins, decoder), look),
                false => batch.deliver_early((&self.plugins, decoder), look),
            });
        }
    }

    /// Delivers all that has been written, and explains the loss that `call` has told of, once.
    pub fn lose(&self, decoder: Decoder<'_>, call: &str) {
        // The program is likely to end now, so another thread's report is waited for, but not for ever.
        let _turn = self.outbox.turn_within(FINAL_WAIT);
        let loss = (!self.is_lost.swap(true, Ordering::SeqCst)).then(|| self.loss(decoder, call));
        self.flush(decoder, loss, Patience::None);
    }

    fn loss(&self, decoder: Decoder<'_>, call: &str) -> Finding {
        let mut finding = Finding {
            id: DEVICE_LOST.into(),
            title: "the device was lost".into(),
            notes: vec![format!("{call} returned VK_ERROR_DEVICE_LOST")],
            count: 1,
            ..Finding::default()
        };
        self.plugins.iter().for_each(|plugin| plugin.explain_loss(decoder, &mut finding));
        if !self.explain_unfinished(&mut finding) {
            finding.notes.push("every submission that vksan followed had finished".into());
        }
        finding
    }

    /// Tells of each queue's oldest unfinished batch, and returns whether there is any.
    fn explain_unfinished(&self, finding: &mut Finding) -> bool {
        let queues = self.queues.lock();
        let mut unfinished: Vec<_> = queues
            .values()
            .filter_map(|queue| {
                let first = queue.first_unfinished();
                Some((queue.pending.get(first)?, queue.pending.len() - first - 1))
            })
            .collect();
        unfinished.sort_by_key(|(batch, ..)| batch.number);
        unfinished.iter().for_each(|&(batch, later)| self.explain(batch, later, finding));
        !unfinished.is_empty()
    }

    fn explain(&self, batch: &Batch, later: usize, finding: &mut Finding) {
        self.plugins
            .iter()
            .for_each(|own| own.explain_unfinished(&batch.submission, later, finding));
    }

    /// Delivers all that has been written, done or not, and then `last`: the device is lost, or about to go.
    fn flush(&self, decoder: Decoder<'_>, last: Option<Finding>, patience: Patience) {
        self.deliver(decoder, |pending| !pending.is_empty(), last, patience);
    }

    /// Waits a while for work that the application did not wait for, and delivers everything.
    /// No batch is left then, so the watcher reads no memory that the driver may unmap at the exit.
    pub fn drain(&self, decoder: Decoder<'_>, ending: Ending) {
        let deadline = Instant::now() + FINAL_WAIT;
        self.is_left.store(ending == Ending::Left, Ordering::SeqCst);
        // At the exit, the threads that hold these may never run again.
        let _turn = self.outbox.turn_within(FINAL_WAIT);
        if self.queues.try_lock_for(FINAL_WAIT).is_none() {
            return self.outbox.announce(&self.storage.driver.debug.instance, Patience::Last);
        }
        let is_lost = self.is_lost.load(Ordering::SeqCst);
        let last = if is_lost { None } else { self.wait_until(deadline, decoder, ending) };
        self.flush(decoder, last, Patience::Last);
    }

    /// Delivers batches as they finish, and returns the finding for those that do not.
    fn wait_until(
        &self,
        deadline: Instant,
        decoder: Decoder<'_>,
        ending: Ending,
    ) -> Option<Finding> {
        let any = |is_such: &dyn Fn(&Batch) -> bool| {
            self.queues.lock().values().flat_map(|queue| &queue.pending).any(is_such)
        };
        let is_needed = |batch: &Batch| batch.is_overdue || ending == Ending::Destroyed;
        // A driver may end a batch without running it, and there is no use in waiting for that one.
        let is_over = |batch: &Batch| ending == Ending::Destroyed && batch.is_signalled();
        let may_hang =
            || any(&|batch| is_needed(batch) && batch.is_done() == Some(false) && !is_over(batch));
        let has_checks = || {
            any(&|batch| !batch.work.is_empty() && batch.is_done() != Some(true) && !is_over(batch))
        };
        self.deliver(decoder, first_is_done, None, Patience::Last);
        while (may_hang() || has_checks()) && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(1));
            self.deliver(decoder, first_is_done, None, Patience::Last);
        }
        let mut finding = unfinished(format!(
            "the program ended while it was pending, and vksan waited {} seconds for it",
            FINAL_WAIT.as_secs()
        ));
        if !may_hang() {
            // Nothing says that the application wanted the results.
            let title = "some submitted work was not checked to its end";
            let warning = Finding { notes: finding.notes, ..Finding::warning(UNCHECKED, title) };
            finding = has_checks().then_some(warning)?;
        }
        self.explain_unfinished(&mut finding).then_some(finding)
    }

    /// Records the findings of all batches that are ready, and `last`, before any callback hears of one.
    fn deliver(
        &self,
        decoder: Decoder<'_>,
        first_is_ready: impl Fn(&VecDeque<Batch>) -> bool,
        last: Option<Finding>,
        patience: Patience,
    ) {
        let (mut taken, mut to_judge) = (0, Vec::new());
        let decoding = self.decoding.try_lock_for(FINAL_WAIT);
        while let Some((mut batch, is_lost)) = self.take_ready(&first_is_ready) {
            if let Some(semaphore) = batch
                .semaphore
                .as_ref()
                .filter(|_| !is_lost && !self.is_left.load(Ordering::SeqCst))
            {
                semaphore.wait(batch.submission.ordinal);
            }
            if batch.losses != decoder.objects.resources.losses() {
                to_judge.extend_from_slice(&batch.submission.primaries);
            }
            decoder.guard(|| batch.deliver((&self.plugins, decoder), is_lost));
            taken += 1;
        }
        if let Some(last) = last {
            decoder.report(last);
        }
        drop(decoding);
        if to_judge.into_iter().filter(|primary| !holds(primary)).count() > 0 {
            decoder.debug().unchecked(
                "a command may have used a resource that was destroyed while it was pending",
                "its shaders check their descriptors themselves from now on",
            );
        }
        self.outbox.announce(&self.storage.driver.debug.instance, patience);
        self.outstanding.fetch_sub(taken, Ordering::SeqCst);
    }

    /// The oldest batch that is ready, and whether it did not finish.
    fn take_ready(
        &self,
        first_is_ready: impl Fn(&VecDeque<Batch>) -> bool,
    ) -> Option<(Batch, bool)> {
        let mut queues = self.queues.lock();
        let oldest = |queue: &Queue| queue.pending.front().map(|batch| batch.number);
        let queue = queues
            .values_mut()
            .filter(|queue| first_is_ready(&queue.pending))
            .min_by_key(|queue| oldest(queue))?;
        let mut batch = queue.pending.pop_front()?;
        let is_lost = batch.is_done() == Some(false);
        queue.spare_tails.extend(batch.tail.take());
        let done = queues
            .values()
            .filter_map(oldest)
            .min()
            .unwrap_or(self.clock.submitted.load(Ordering::SeqCst));
        self.clock.done.store(done, Ordering::SeqCst);
        Some((batch, is_lost))
    }
}
