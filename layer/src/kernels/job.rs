//! What a kernel is to do for one command, and what is kept to explain its faults.

use std::any::Any;
use std::ops::Range;
use std::sync::Arc;

use smallvec::SmallVec;
use vksan_glsl_helpers::jobs::{
    CONDITION_INVERTED, GROUP_SIZE, JOB_ARGUMENTS, JOB_ITEMS, LIST_WORDS, MOST_GROUPS, RULE_WORDS,
    TASK_WORDS,
};
use vksan_report::Finding;

use super::scratch::{Scratch, ScratchStock};
use crate::context::debug_output::{DebugOutput, ObjectId};
use crate::context::gpu_buffer::halves;
use crate::record::{Places, RecordedCommand, Recording};
use crate::resources::address_map::AddressMap;

/// A job has an invocation for each item up to this many, and then one for this many items.
const PLENTY_INVOCATIONS: u32 = 1024;
const MOST_TURNS: u32 = 64;

pub type Context = Arc<dyn Any + Send + Sync>;
/// The parameters of a kernel's dispatch, and where its tasks are.
pub(super) type List = [u32; LIST_WORDS as usize];

pub struct Job<'a> {
    /// How many times the kernel's `vksan_inspect` is called.
    pub items: u32,
    /// How many rules it counts faults against; at most 32.
    pub rules: u32,
    pub arguments: &'a [u32],
    /// The objects that its findings name.
    pub subjects: &'a [ObjectId],
    /// Gives a finding's severity, id, title and notes.
    pub explain: fn(&JobFault<'_>) -> Finding,
    /// Anything else that `explain` needs.
    pub context: Option<Context>,
}

/// The first fault against one rule of a job.
pub struct JobFault<'a> {
    pub command: &'a str,
    pub rule: u32,
    /// What the kernel gave to `vksan_report`.
    pub values: [u32; 8],
    pub items: u32,
    pub arguments: &'a [u32],
    /// As users know them: `buffer "Draws"`.
    pub subjects: &'a [String],
    pub context: Option<&'a Context>,
    pub debug: &'a DebugOutput,
    pub addresses: &'a AddressMap,
}

pub struct RecordedJob {
    /// Its place in [`Jobs::commands`].
    pub command: u32,
    /// Its chunk, and the place in that of its counters.
    pub chunk: u32,
    pub counters: u32,
    pub rules: u32,
    pub items: u32,
    pub subjects: SmallVec<[ObjectId; 2]>,
    pub explain: fn(&JobFault<'_>) -> Finding,
    pub context: Option<Context>,
    /// Its place in [`Jobs::arguments`].
    arguments: Range<usize>,
}

/// An entry of a dispatch's list: a job, and the invocations that run it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Task {
    job: u64,
    invocations: u32,
    /// See `TASK_CONDITION`.
    pub condition: u64,
    /// Whether its command reads what it writes.
    pub has_copy: bool,
}

/// The jobs of one recording, in the order of their chunks.
pub struct Jobs {
    pub commands: Vec<RecordedCommand>,
    pub recorded: Vec<RecordedJob>,
    /// A copy for findings, since the host cannot read the scratch memory.
    arguments: Vec<u32>,
    pub(super) scratch: Scratch,
}

impl JobFault<'_> {
    pub fn argument(&self, at: u32) -> u32 {
        self.arguments[at as usize]
    }

    pub fn wide_argument(&self, at: u32) -> u64 {
        u64::from(self.argument(at + 1)) << 32 | u64::from(self.argument(at))
    }

    /// Two of the values, as one.
    pub fn wide_value(&self, at: usize) -> u64 {
        u64::from(self.values[at + 1]) << 32 | u64::from(self.values[at])
    }

    /// An address in words, with the buffer that it is in or near.
    pub fn locate(&self, address: u64) -> String {
        let Some(range) = self.addresses.near(address) else { return format!("{address:#x}") };
        let (buffer, size) = (range.buffer.describe(self.debug), range.size);
        let offset = address.wrapping_sub(range.start).cast_signed();
        let state = if range.buffer.destruction().is_some() { "is gone, and had" } else { "has" };
        format!("{address:#x} (offset {offset} of {buffer}, which {state} {size} bytes)")
    }
}

impl Task {
    /// The same task, which writes its copy and reports nothing. Its inverted predicate is the job's count of items,
    /// which is never zero.
    pub fn silenced(self) -> Self {
        Self {
            condition: (self.job + u64::from(JOB_ITEMS) * 4) | u64::from(CONDITION_INVERTED),
            ..self
        }
    }
}

impl Jobs {
    pub(super) fn new(stock: &Arc<ScratchStock>) -> Self {
        let (commands, recorded, arguments) = Default::default();
        Self { commands, recorded, arguments, scratch: Scratch::new(stock) }
    }

    pub(super) fn clear(&mut self) {
        self.commands.clear();
        self.recorded.clear();
        self.arguments.clear();
        self.scratch.clear();
    }

    pub fn arguments(&self, job: &RecordedJob) -> &[u32] {
        &self.arguments[job.arguments.clone()]
    }

    /// Adds a job of the last of [`Self::commands`]. `None` if memory has run out.
    pub(super) fn add(&mut self, job: Job<'_>, recording: &mut Recording) -> Option<Task> {
        let Job { items, rules, arguments, subjects, explain, context } = job;
        let (chunk, Places { counters, flag, .. }) = recording.take_counters(rules * RULE_WORDS)?;
        let place = self.scratch.take(u64::from(JOB_ARGUMENTS) + arguments.len() as u64)?;
        let summary = recording.chunks()[chunk as usize].counters.address;
        let [low, high] = halves(summary + u64::from(flag) * 4);
        let header = [low, high, counters - flag, items];
        self.arguments.extend(arguments);
        self.scratch.write(place, header.iter().chain(arguments).copied());
        self.recorded.push(RecordedJob {
            command: self.commands.len() as u32 - 1,
            chunk,
            counters,
            rules,
            items,
            subjects: subjects.into(),
            explain,
            context,
            arguments: self.arguments.len() - arguments.len()..self.arguments.len(),
        });
        let invocations = items.min(PLENTY_INVOCATIONS.max(items / MOST_TURNS));
        Some(Task { job: place.address, invocations, condition: 0, has_copy: false })
    }
}

/// Writes `tasks` to `scratch`, and returns the list that runs them.
pub(super) fn list_of(tasks: &[Task], scratch: &mut Scratch) -> Option<List> {
    if tasks.is_empty() {
        return Some(Default::default());
    }
    let place = scratch.take_or_reserve(tasks.len() as u64 * u64::from(TASK_WORDS))?;
    let mut next = 0u32;
    let words = tasks.iter().flat_map(|task| {
        let start = next;
        next = next.saturating_add(task.invocations);
        let (job, condition) = (halves(task.job), halves(task.condition));
        [start, task.invocations, job[0], job[1], condition[0], condition[1]]
    });
    scratch.write(place, words);
    let (groups, [low, high]) = (next.div_ceil(GROUP_SIZE), halves(place.address));
    Some([groups.min(MOST_GROUPS), groups.div_ceil(MOST_GROUPS), 1, tasks.len() as u32, low, high])
}
