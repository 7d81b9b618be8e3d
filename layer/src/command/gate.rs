//! How the jobs of draws get to run before their render pass.
//!
//! Nothing may be dispatched inside a pass, and its draws are not known when it begins. So a
//! **gate** goes before it: an indirect dispatch whose list the host writes afterwards. Where a
//! pass goes on in later command buffers, the list is known only at submission, and a command
//! buffer at the start of the batch copies it into place.
//!
//! A draw that reads a copy is lost unless its job runs. So a gate may use the device's reserve of
//! memory, and once that is gone too, the recording or the submission fails as a driver's would.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering, fence};

use ash::vk;
use parking_lot::Mutex;
use vksan_glsl_helpers::jobs::LIST_WORDS;

use super::job::{List, Task, list_of};
use super::output::OneShot;
use super::recording::Recording;
use super::scratch::{Place, Scratch};
use super::storage::Storage;
use crate::context::voice::Voice;

pub const NO_MEMORY: &str = "the device had no memory left for vksan";
pub const COUNTING: &str = "a query is counting compute invocations, and would count vksan's";
pub const DRAWS_UNCHECKED: &str = "the parameters of some indirect draws are not checked";
/// How many lists a gate has if it may run several times in a batch. Later runs share the last.
pub const TURNS: u32 = 64;

/// Whether a device's passes get gates. They do from its first buffer for indirect commands on.
#[derive(Default)]
pub struct GateDemand {
    exists: AtomicBool,
    /// Held for each pass without a gate that other command buffers may still add draws to.
    omissions: Arc<()>,
}

#[derive(Clone, Copy)]
pub(super) struct Gate {
    /// One list for each turn. A run uses the first, and moves the others up.
    pub lists: Place,
    pub turns: u32,
    /// Whether a query may be counting compute invocations. A draw has a copy only where none
    /// can be, and no query begins or ends between the parts of a pass.
    pub may_be_counted: bool,
}

/// The gate of a pass that its command buffer leaves suspended.
pub(super) struct OpenGate {
    gate: Gate,
    own_tasks: usize,
    /// Whether the lists have ever been replaced.
    is_replaced: AtomicBool,
    spare_writers: Mutex<Vec<OneShot>>,
}

#[derive(Clone, Default)]
pub(super) enum Start {
    /// The pass began in another command buffer.
    #[default]
    Earlier,
    /// It has no gate, for this reason.
    Ungated {
        why: &'static str,
        /// Whether its draws can be judged, though not corrected, when it ends.
        is_judged_after: bool,
        _omission: Option<Arc<()>>,
    },
    /// This command buffer has the gate.
    Own(Gate),
    Open(Arc<OpenGate>),
}

/// The part of a pass, or of a chain of suspended ones, that one command buffer knows.
#[derive(Clone, Default)]
pub(super) struct Stretch {
    pub start: Start,
    pub tasks: Vec<Task>,
}

/// Gives an open gate its lists for one batch, and is held until that is done.
pub struct Opener {
    gate: Arc<OpenGate>,
    writer: Option<OneShot>,
    _tasks: Scratch,
}

impl GateDemand {
    pub fn raise(&self) {
        self.exists.store(true, Ordering::SeqCst);
    }

    /// How a pass starts that needs no gate, unless it does.
    pub(super) fn waive(&self) -> Option<Start> {
        let is_absent = || !self.exists.load(Ordering::SeqCst);
        let why = "their render pass began before the program had a buffer for indirect commands";
        let start = is_absent().then(|| self.omit(why, true))?;
        fence(Ordering::SeqCst);
        is_absent().then_some(start)
    }

    /// How a pass starts that has no gate, for a reason that other command buffers cannot know.
    pub(super) fn omit(&self, why: &'static str, is_judged_after: bool) -> Start {
        Start::Ungated { why, is_judged_after, _omission: Some(self.omissions.clone()) }
    }

    /// Whether a pass that began in another command buffer can be trusted to have a gate.
    pub(super) fn is_met(&self) -> bool {
        fence(Ordering::SeqCst);
        Arc::strong_count(&self.omissions) == 1
    }
}

/// Says that `tasks` will not run. `None` if a draw would be lost by that.
fn forgo(tasks: &[Task], why: &str, voice: &Voice) -> Option<()> {
    if tasks.iter().any(|task| task.has_copy) {
        return None;
    }
    if !tasks.is_empty() {
        voice.unchecked(DRAWS_UNCHECKED, why);
    }
    Some(())
}

impl Gate {
    /// The list for one run. `None` if there is no memory for it, and a draw needs it.
    fn list(self, tasks: &[Task], scratch: &mut Scratch, voice: &Voice) -> Option<List> {
        if self.may_be_counted && forgo(tasks, COUNTING, voice).is_some() {
            return Some(List::default());
        }
        list_of(tasks, scratch).or_else(|| forgo(tasks, NO_MEMORY, voice).map(|()| List::default()))
    }

    /// Makes `list` that of every turn.
    pub fn fill(self, list: List, scratch: &Scratch) {
        scratch.write(self.lists, std::iter::repeat_n(list, self.turns as usize).flatten());
    }
}

impl Stretch {
    /// Ends this stretch of `recording`, and leaves an empty one.
    pub fn close(&mut self, recording: &mut Recording, is_suspended: bool) {
        let (scratch, voice) = (&mut recording.jobs.scratch, &recording.storage.driver.voice);
        let loose = match std::mem::take(&mut self.start) {
            Start::Own(gate) => {
                match gate.list(&self.tasks, scratch, voice) {
                    Some(list) => gate.fill(list, scratch),
                    None => recording.lacks_memory = true,
                }
                is_suspended.then(|| {
                    let (is_replaced, spare_writers) = Default::default();
                    let own_tasks = self.tasks.len();
                    Start::Open(Arc::new(OpenGate { gate, own_tasks, is_replaced, spare_writers }))
                })
            }
            Start::Earlier => (!self.tasks.is_empty()).then_some(Start::Earlier),
            start @ Start::Ungated { why, .. } => {
                recording.lacks_memory |= forgo(&self.tasks, why, voice).is_none();
                is_suspended.then_some(start)
            }
            start @ Start::Open(_) => Some(start),
        };
        recording.stretches.extend(loose.map(|start| Self { start, tasks: self.tasks.clone() }));
        self.tasks.clear();
    }
}

impl Opener {
    /// Those that must run before a batch of `recordings`. `None` if memory has run out.
    pub fn all(storage: &Storage, recordings: &[Arc<Recording>], family: u32) -> Option<Vec<Self>> {
        // Each gate, with the tasks of each of its turns.
        let mut gates: Vec<(&Arc<OpenGate>, Vec<Vec<Task>>)> = Vec::new();
        let mut current = &Start::Earlier;
        for Stretch { start, tasks } in recordings.iter().flat_map(|one| &one.stretches) {
            let is_resumed = matches!(start, Start::Earlier);
            current = if is_resumed { current } else { start };
            match current {
                Start::Open(open) => {
                    let known = gates.iter().rposition(|(known, _)| Arc::ptr_eq(known, open));
                    let place = known.unwrap_or(gates.len());
                    gates.extend(known.is_none().then_some((open, Vec::new())));
                    let turns = &mut gates[place].1;
                    if !is_resumed {
                        turns.push(Vec::new());
                    }
                    turns.last_mut()?.extend(tasks);
                }
                Start::Ungated { why, .. } => forgo(tasks, why, &storage.driver.voice)?,
                Start::Earlier | Start::Own(_) => {}
            }
        }
        gates.retain(|(open, turns)| {
            let has_guests = turns.iter().any(|tasks| tasks.len() != open.own_tasks);
            open.is_replaced.fetch_or(has_guests, Ordering::SeqCst) || has_guests
        });
        gates.into_iter().map(|(open, turns)| Self::new(storage, open, turns, family)).collect()
    }

    fn new(
        storage: &Storage,
        open: &Arc<OpenGate>,
        mut turns: Vec<Vec<Task>>,
        family: u32,
    ) -> Option<Self> {
        let (driver, mut scratch, gate) =
            (&storage.driver, Scratch::new(&storage.scratch), open.gate);
        while turns.len() > gate.turns as usize && turns[turns.len() - 2] == turns[turns.len() - 1]
        {
            turns.pop();
        }
        if turns.len() > gate.turns as usize {
            // Each draw still gets its copy in time, but would also be judged at the others' turns.
            let rest = turns.split_off(gate.turns as usize - 1).concat();
            let mut rest: Vec<_> = rest.into_iter().map(Task::silenced).collect();
            rest.sort();
            rest.dedup();
            turns.push(rest);
            let why =
                format!("one command buffer suspends a pass more than {TURNS} times in a batch");
            driver.voice.unchecked(DRAWS_UNCHECKED, &why);
        }
        let lists = turns.iter().map(|tasks| gate.list(tasks, &mut scratch, &driver.voice));
        let lists: Vec<_> = lists.collect::<Option<_>>()?;
        let words = gate.turns * LIST_WORDS;
        let region =
            vk::BufferCopy::default().dst_offset(gate.lists.offset).size(u64::from(words) * 4);
        // SAFETY: the command buffer is recording, and the region lies in both buffers.
        let copy = |commands, source| unsafe {
            driver.vk.cmd_copy_buffer(commands, source, gate.lists.buffer, &[region])
        };
        let spare = open.spare_writers.lock().pop();
        let writer = spare.or_else(|| OneShot::new(driver, family, words, copy))?;
        writer.target.write(0, lists.into_iter().flatten());
        Some(Self { gate: open.clone(), writer: Some(writer), _tasks: scratch })
    }

    pub fn commands(&self) -> Option<vk::CommandBuffer> {
        self.writer.as_ref().map(|writer| writer.commands)
    }
}

impl Drop for Opener {
    fn drop(&mut self) {
        self.gate.spare_writers.lock().extend(self.writer.take());
    }
}
