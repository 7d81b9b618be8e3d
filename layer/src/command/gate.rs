//! How the jobs of draws get to run before their render pass.
//!
//! Nothing may be dispatched inside a pass, and its draws are not known when it begins. So a
//! **gate** goes before it: an indirect dispatch whose list the host writes afterwards. Where a
//! pass goes on in later command buffers, the list is known only at submission, and a command
//! buffer at the start of the batch copies it into place.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering, fence};

use ash::vk;
use parking_lot::Mutex;
use vksan_glsl_helpers::jobs::LIST_WORDS;

use super::job::{Task, list_of};
use super::output::OneShot;
use super::recording::Recording;
use super::scratch::{Place, Scratch};
use super::storage::Storage;

pub const NO_MEMORY: &str = "the device had no memory left for vksan";
pub const DRAWS_UNCHECKED: &str = "the parameters of some indirect draws are not checked";

/// Whether a device's passes get gates. They do from its first buffer for indirect commands on.
#[derive(Default)]
pub struct GateDemand {
    exists: AtomicBool,
    /// Held for each pass without a gate that other command buffers may still add draws to.
    omissions: Arc<()>,
}

/// The gate of a pass that its command buffer leaves suspended.
pub(super) struct OpenGate {
    list: Place,
    own_tasks: usize,
    /// Whether the list has ever been replaced.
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
    /// This command buffer has the gate, with its list here.
    Own(Place),
    Open(Arc<OpenGate>),
}

/// The part of a pass, or of a chain of suspended ones, that one command buffer knows.
#[derive(Clone, Default)]
pub(super) struct Stretch {
    pub start: Start,
    pub tasks: Vec<Task>,
}

/// Gives an open gate its list for one batch, and is held until that is done.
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

impl Stretch {
    /// Ends this stretch of `recording`, and leaves an empty one.
    pub fn close(&mut self, recording: &mut Recording, is_suspended: bool) {
        let (scratch, voice) = (&mut recording.jobs.scratch, &recording.storage.driver.voice);
        let loose = match std::mem::take(&mut self.start) {
            Start::Own(list) => {
                match list_of(&self.tasks, scratch) {
                    Some(words) => scratch.write(list, words),
                    None => voice.unchecked(DRAWS_UNCHECKED, NO_MEMORY),
                }
                is_suspended.then(|| {
                    let (is_replaced, spare_writers) = Default::default();
                    let own_tasks = self.tasks.len();
                    Start::Open(Arc::new(OpenGate { list, own_tasks, is_replaced, spare_writers }))
                })
            }
            Start::Earlier => (!self.tasks.is_empty()).then_some(Start::Earlier),
            start @ Start::Ungated { why, .. } => {
                if !self.tasks.is_empty() {
                    voice.unchecked(DRAWS_UNCHECKED, why);
                }
                is_suspended.then_some(start)
            }
            start @ Start::Open(_) => Some(start),
        };
        recording.stretches.extend(loose.map(|start| Self { start, tasks: self.tasks.clone() }));
        self.tasks.clear();
    }
}

impl Opener {
    /// Those that must run before a batch of `recordings`.
    pub fn all(storage: &Storage, recordings: &[Arc<Recording>], family: u32) -> Vec<Self> {
        let mut lists: Vec<(&Arc<OpenGate>, Vec<Task>)> = Vec::new();
        let mut current = &Start::Earlier;
        for Stretch { start, tasks } in recordings.iter().flat_map(|one| &one.stretches) {
            current = if matches!(start, Start::Earlier) { current } else { start };
            match current {
                Start::Open(gate) => {
                    match lists.iter_mut().find(|(known, _)| Arc::ptr_eq(known, gate)) {
                        Some((_, list)) => list.extend(tasks),
                        None => lists.push((gate, tasks.clone())),
                    }
                }
                Start::Ungated { why, .. } if !tasks.is_empty() => {
                    storage.driver.voice.unchecked(DRAWS_UNCHECKED, why)
                }
                _ => {}
            }
        }
        let openers = lists.into_iter().filter_map(|(gate, mut tasks)| {
            // A gate that runs twice in the batch has one list for both times.
            tasks.sort();
            tasks.dedup();
            let has_guests = tasks.len() != gate.own_tasks;
            if !gate.is_replaced.fetch_or(has_guests, Ordering::SeqCst) && !has_guests {
                return None;
            }
            Self::new(storage, gate, &tasks, family).or_else(|| {
                storage.driver.voice.unchecked(DRAWS_UNCHECKED, NO_MEMORY);
                None
            })
        });
        openers.collect()
    }

    fn new(storage: &Storage, gate: &Arc<OpenGate>, tasks: &[Task], family: u32) -> Option<Self> {
        let (driver, mut scratch) = (&storage.driver, Scratch::new(&storage.scratch));
        let list = list_of(tasks, &mut scratch)?;
        let region =
            vk::BufferCopy::default().dst_offset(gate.list.offset).size(u64::from(LIST_WORDS) * 4);
        // SAFETY: the command buffer is recording, and the region lies in both buffers.
        let copy = |commands, source| unsafe {
            driver.vk.cmd_copy_buffer(commands, source, gate.list.buffer, &[region])
        };
        let spare = gate.spare_writers.lock().pop();
        let writer = spare.or_else(|| OneShot::new(driver, family, LIST_WORDS, copy))?;
        writer.target.write(0, list);
        Some(Self { gate: gate.clone(), writer: Some(writer), _tasks: scratch })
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
