//! The batches that are pending on a device's queues.
//!
//! A batch gets one more command buffer, which waits for the
//! rest and then sets a word in host memory. That comes before the batch's
//! fence and semaphores, so however the application learns that the batch is
//! done, the word is set by then. Nothing here waits for the device but
//! [`Queues::drain`].

use std::collections::VecDeque;
use std::ffi::CStr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use ash::vk;
use parking_lot::{Mutex, ReentrantMutex};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use vksan_report::{Checked, Finding};

use super::decode::{Decoder, Submitted};
use super::device_fault;
use super::full_forms::{RecordAgain, judge_afterwards};
use super::layouts::Layouts;
use super::progress::Submission;
use crate::command::{
    Execution, LabelStack, Labels, OneShot, Opener, Recording, RowWriter, Run, Storage,
};
use crate::resources::address_map::BatchClock;
use crate::resources::resource::Resources;

/// How long work that nobody waited for is given to finish, at the end.
const PATIENCE: Duration = Duration::from_secs(5);

const DEVICE_LOST: &str = "VKSAN-device-lost";

struct Batch {
    number: u64,
    /// `None` if there was no memory for it; then a later batch's tells.
    tail: Option<OneShot>,
    work: SmallVec<[Submitted; 1]>,
    submission: Submission,
    /// [`Resources::losses`] when it was judged.
    losses: u64,
    _openers: Vec<Opener>,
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
    spare_tails: Vec<OneShot>,
}

pub struct Queues {
    storage: Arc<Storage>,
    clock: Arc<BatchClock>,
    pub layouts: Layouts,
    queues: Mutex<FxHashMap<vk::Queue, Queue>>,
    /// Batches that are pending or being decoded.
    outstanding: AtomicUsize,
    /// Held while findings are delivered, so that no wait returns before another thread has told of its work.
    delivery: ReentrantMutex<()>,
    is_lost: AtomicBool,
}

/// A batch that has been registered.
pub struct Ticket {
    number: u64,
    /// What to put at the start of the batch.
    pub first: Vec<vk::CommandBuffer>,
    /// What to add to the end of the batch.
    pub extra: SmallVec<[vk::CommandBuffer; 2]>,
}

impl Batch {
    fn is_done(&self) -> Option<bool> {
        Some(self.tail.as_ref()?.target.get(0) != 0)
    }
}

impl Queues {
    pub fn new(storage: &Arc<Storage>, clock: &Arc<BatchClock>) -> Self {
        let (queues, outstanding, delivery, is_lost) = Default::default();
        Self {
            storage: storage.clone(),
            clock: clock.clone(),
            layouts: Layouts::new(storage),
            queues,
            outstanding,
            delivery,
            is_lost,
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
    ///
    /// # Safety
    /// The running call submits `recordings`.
    pub unsafe fn register(
        &self,
        resources: &Resources,
        handle: vk::Queue,
        recordings: &mut [Arc<Recording>],
        record_again: RecordAgain<'_>,
    ) -> Result<Option<Ticket>, vk::Result> {
        let Some(family) = self.queues.lock().get(&handle).map(|queue| queue.family) else {
            return Ok(None);
        };
        let losses = resources.losses();
        // SAFETY: as the caller promises.
        let timeline =
            unsafe { self.layouts.submit(resources, (handle, family), recordings, record_again) };
        let recordings = &*recordings;
        recordings.iter().for_each(|recording| recording.transfers.submitted());
        let openers = Opener::all(&self.storage, recordings, family)
            .ok_or(vk::Result::ERROR_OUT_OF_DEVICE_MEMORY)?;
        let mut queues = self.queues.lock();
        let queue = queues.entry(handle).or_default();
        queue.batches += 1;
        let submission = Submission {
            ordinal: queue.batches,
            runs: recordings.iter().map(Run::begin).collect(),
            queue_labels: queue.own_labels.clone(),
            open_labels: queue.command_labels.clone(),
        };
        let (mut work, mut page, mut commands) = (SmallVec::<[Submitted; 1]>::new(), None, 0);
        let mut page = || {
            self.storage
                .print_buffer()
                .map(|buffer| page.get_or_insert_with(|| buffer.page()).clone())
        };
        for primary in recordings {
            let secondaries = primary
                .secondaries
                .iter()
                .map(|secondary| (&secondary.recording, secondary.labels));
            for (recording, first_label) in
                std::iter::once((primary, 0)).chain(secondaries).filter(|(r, _)| r.has_checks())
            {
                commands += recording.commands.len().max(recording.jobs.commands.len()) as u64;
                work.push(Submitted {
                    execution: Execution::begin(recording, queue.family, &mut page),
                    queue: handle,
                    primary: primary.clone(),
                    first_label,
                    timeline: timeline.clone(),
                    queue_labels: queue.own_labels.clone(),
                    open_labels: queue.command_labels.clone(),
                });
            }
            primary.labels.apply(&mut queue.command_labels);
        }
        let driver = &self.storage.driver;
        let can_fill = driver.capabilities.filling_families.contains(&queue.family);

        let runs = recordings.iter().flat_map(Recording::runs);
        commands += runs.map(|(recording, _)| recording.judged.unrecorded).sum::<u64>();
        driver.voice.instance.reporter.checked(Checked { shaders: 0, sites: 0, commands });
        // One of the layer's own must be kept until it has run.
        let has_stand_in = recordings.iter().any(|recording| recording.is_stand_in());
        if work.is_empty()
            && openers.is_empty()
            && !has_stand_in
            && (recordings.is_empty() || !can_fill)
        {
            return Ok(None);
        }
        // SAFETY: the command buffer is recording, and the target has this word.
        let set_word =
            |commands, target| unsafe { driver.vk.cmd_fill_buffer(commands, target, 0, 4, 1) };
        let tail =
            queue.spare_tails.pop().or_else(|| OneShot::new(driver, queue.family, 1, set_word));
        if let Some(tail) = &tail {
            tail.target.set(0, 0);
        }
        let movers = work.iter().filter_map(|submitted| submitted.execution.mover.as_ref());
        let extra = movers.chain(&tail).map(|shot| shot.commands).collect();
        let number = self.clock.submitted.fetch_add(1, Ordering::SeqCst);
        let rows = timeline.iter().flat_map(|own| &own.writers).filter_map(RowWriter::commands);
        let first = openers.iter().filter_map(Opener::commands).chain(rows).collect();
        queue.pending.push_back(Batch {
            number,
            tail,
            losses,
            _openers: openers,
            work,
            submission,
        });
        self.outstanding.fetch_add(1, Ordering::SeqCst);
        Ok(Some(Ticket { number, first, extra }))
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
        // A queue finishes its batches in order.
        self.deliver(decoder, |pending| pending.iter().find_map(Batch::is_done).unwrap_or(false));
    }

    /// The same, unless another thread is at it. Its callback may be waiting for a lock that this thread holds.
    pub fn poll(&self, decoder: Decoder<'_>) {
        if self.outstanding.load(Ordering::SeqCst) > 0
            && !self.delivery.is_locked()
            && let Some(_delivery) = self.delivery.try_lock()
        {
            self.catch_up(decoder);
        }
    }

    /// Delivers all that has been written, and explains the loss that `call` has told of, once.
    pub fn lose(&self, decoder: Decoder<'_>, call: &CStr) {
        // The program is likely to end now, so another thread's report is waited for, but not for ever.
        let Some(_delivery) = self.delivery.try_lock_for(PATIENCE) else { return };
        let loss = (!self.is_lost.swap(true, Ordering::SeqCst)).then(|| self.loss(decoder, call));
        self.flush(decoder);
        if let Some(loss) = &loss {
            self.storage.driver.voice.instance.report(loss);
        }
    }

    fn loss(&self, decoder: Decoder<'_>, call: &CStr) -> Finding {
        let driver = &self.storage.driver;
        let mut finding = Finding {
            id: DEVICE_LOST.into(),
            title: "the device was lost".into(),
            notes: vec![format!("{} returned VK_ERROR_DEVICE_LOST", call.to_string_lossy())],
            count: 1,
            ..Finding::default()
        };
        device_fault::explain(driver, decoder.addresses, &mut finding);
        let queues = self.queues.lock();
        let mut unfinished: Vec<_> = queues
            .iter()
            .filter_map(|(&handle, Queue { pending, .. })| {
                let done = pending.iter().rposition(|batch| batch.is_done() == Some(true));
                let first = done.map_or(0, |last| last + 1);
                Some((pending.get(first)?, handle, pending.len() - first - 1))
            })
            .collect();
        unfinished.sort_by_key(|(batch, ..)| batch.number);
        if unfinished.is_empty() {
            finding.notes.push("every submission that vksan followed had finished".into());
        }
        for (batch, queue, later) in unfinished {
            batch.submission.explain(queue, later, &driver.voice, &mut finding);
        }
        finding
    }

    /// Delivers all that has been written, done or not: the device is lost, or about to go.
    fn flush(&self, decoder: Decoder<'_>) {
        self.deliver(decoder, |pending| !pending.is_empty());
    }

    /// Waits a while for work that the application did not wait for, and delivers everything.
    pub fn drain(&self, decoder: Decoder<'_>) {
        let deadline = Instant::now() + PATIENCE;
        // At the exit, the thread that holds this may never run again.
        let Some(_delivery) = self.delivery.try_lock_until(deadline) else { return };
        if self.is_lost.load(Ordering::SeqCst) {
            return self.flush(decoder);
        }
        // Not `outstanding`, which counts the batch whose callback may have called `exit`.
        let is_pending = || {
            let queues = self.queues.lock();
            queues.values().flat_map(|queue| &queue.pending).any(|batch| !batch.work.is_empty())
        };
        self.catch_up(decoder);
        while is_pending() && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(1));
            self.catch_up(decoder);
        }
        if is_pending() {
            let why = format!(
                "the program ended while it was pending, and it did not finish in {} seconds",
                PATIENCE.as_secs()
            );
            self.storage
                .driver
                .voice
                .unchecked("some submitted work was not checked to its end", &why);
            self.flush(decoder);
        }
    }

    fn deliver(&self, decoder: Decoder<'_>, first_is_ready: impl Fn(&VecDeque<Batch>) -> bool) {
        if self.outstanding.load(Ordering::SeqCst) == 0 {
            return;
        }
        let _delivery = self.delivery.lock();
        while let Some((Batch { work, submission, losses, .. }, is_lost)) =
            self.take_ready(&first_is_ready)
        {
            if losses != decoder.objects.resources.losses() {
                submission.runs.iter().for_each(|run| judge_afterwards(&run.recording));
            }
            // A callback may submit them again.
            drop(submission);
            // A fault of the decoder's must not take the application down.
            let _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
                decoder.batch(work, is_lost)
            }));
            self.outstanding.fetch_sub(1, Ordering::SeqCst);
        }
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
