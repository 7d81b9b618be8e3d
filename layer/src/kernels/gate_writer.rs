//! Gives the gates of suspended passes their lists, once a batch shows which draws they have.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use ash::vk;
use vksan_glsl_helpers::jobs::LIST_WORDS;

use super::gate::{DRAWS_UNCHECKED, OpenGate, PassPart, PassStart, TURNS, forgo};
use super::job::Task;
use super::scratch::{Scratch, ScratchStock};
use crate::context::driver::Driver;
use crate::record::AddedCommands;

/// Writes the lists of an open gate for one batch, and is held until that is done.
pub struct GateWriter {
    gate: Arc<OpenGate>,
    writer: Option<AddedCommands>,
    _tasks: Scratch,
}

impl GateWriter {
    /// Those that must run before a batch that has these parts of passes. `None` if memory has run out.
    pub(super) fn all<'a>(
        memory @ (driver, _): (&Arc<Driver>, &Arc<ScratchStock>),
        pass_parts: impl Iterator<Item = &'a PassPart>,
        family: u32,
    ) -> Option<Vec<Self>> {
        // Each gate, with the tasks of each of its turns.
        let mut gates: Vec<(&Arc<OpenGate>, Vec<Vec<Task>>)> = Vec::new();
        let mut current = &PassStart::Earlier;
        for PassPart { start, tasks } in pass_parts {
            let is_resumed = matches!(start, PassStart::Earlier);
            current = if is_resumed { current } else { start };
            match current {
                PassStart::Open(open) => {
                    let known = gates.iter().rposition(|(known, _)| Arc::ptr_eq(known, open));
                    let place = known.unwrap_or(gates.len());
                    gates.extend(known.is_none().then_some((open, Vec::new())));
                    let turns = &mut gates[place].1;
                    if !is_resumed {
                        turns.push(Vec::new());
                    }
                    turns.last_mut()?.extend(tasks);
                }
                PassStart::Ungated { why, .. } => forgo(tasks, why, &driver.debug)?,
                PassStart::Postponed => forgo(
                    tasks,
                    "the command buffer in which their render pass began could not be recorded again",
                    &driver.debug,
                )?,
                PassStart::Earlier | PassStart::Own(_) => {}
            }
        }
        gates.retain(|(open, turns)| {
            let has_later_draws = turns.iter().any(|tasks| tasks.len() != open.own_tasks);
            // A later batch on another queue may run first, and leave its own lists.
            let is_exposed = open.gate.turns > 1 && driver.capabilities.several_queues_in_family;
            open.is_replaced.fetch_or(has_later_draws, Ordering::SeqCst)
                || has_later_draws
                || is_exposed
        });
        gates.into_iter().map(|(open, turns)| Self::new(memory, open, turns, family)).collect()
    }

    fn new(
        (driver, stock): (&Arc<Driver>, &Arc<ScratchStock>),
        open: &Arc<OpenGate>,
        mut turns: Vec<Vec<Task>>,
        family: u32,
    ) -> Option<Self> {
        let (mut scratch, gate) = (Scratch::new(stock), open.gate);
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
            driver.debug.unchecked(DRAWS_UNCHECKED, &why);
        }
        // Batches in which no other command buffer adds draws write the same bytes, so two queues may run them at once.
        let lists = turns.iter().map(|tasks| match tasks.len() == open.own_tasks {
            true => Some(open.own_list),
            false => gate.list(tasks, &mut scratch, &driver.debug),
        });
        let mut lists: Vec<_> = lists.collect::<Option<_>>()?;
        lists.resize(gate.turns as usize, open.own_list);
        let words = gate.turns * LIST_WORDS;
        let region =
            vk::BufferCopy::default().dst_offset(gate.lists.offset).size(u64::from(words) * 4);
        // SAFETY: the command buffer is recording, and the region lies in both buffers.
        let copy = |commands, source| unsafe {
            driver.vk.cmd_copy_buffer(commands, source, gate.lists.buffer, &[region])
        };
        let spare = open.spare_writers.lock().pop();
        let writer = spare
            .or_else(|| AddedCommands::new(driver, family, (words, &[gate.lists.buffer]), copy))?;
        writer.target.write(0, lists.into_iter().flatten());
        Some(Self { gate: open.clone(), writer: Some(writer), _tasks: scratch })
    }

    pub fn commands(&self) -> Option<vk::CommandBuffer> {
        self.writer.as_ref().map(|writer| writer.commands)
    }
}

impl Drop for GateWriter {
    fn drop(&mut self) {
        self.gate.spare_writers.lock().extend(self.writer.take());
    }
}
