//! Gives the gates of suspended passes their lists, once a batch shows which draws they have.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use ash::vk;
use vksan_glsl_helpers::jobs::LIST_WORDS;

use super::gate::{DRAWS_UNCHECKED, OpenGate, Start, Stretch, TURNS, forgo};
use super::job::Task;
use super::scratch::{Scratch, ScratchStock};
use crate::context::driver::Driver;
use crate::record::OneShot;

/// Gives an open gate its lists for one batch, and is held until that is done.
pub struct Opener {
    gate: Arc<OpenGate>,
    writer: Option<OneShot>,
    _tasks: Scratch,
}

impl Opener {
    /// Those that must run before a batch that has these parts of passes. `None` if memory has run out.
    pub(super) fn all<'a>(
        memory @ (driver, _): (&Arc<Driver>, &Arc<ScratchStock>),
        stretches: impl Iterator<Item = &'a Stretch>,
        family: u32,
    ) -> Option<Vec<Self>> {
        // Each gate, with the tasks of each of its turns.
        let mut gates: Vec<(&Arc<OpenGate>, Vec<Vec<Task>>)> = Vec::new();
        let mut current = &Start::Earlier;
        for Stretch { start, tasks } in stretches {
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
                Start::Ungated { why, .. } => forgo(tasks, why, &driver.voice)?,
                Start::Earlier | Start::Own(_) => {}
            }
        }
        gates.retain(|(open, turns)| {
            let has_guests = turns.iter().any(|tasks| tasks.len() != open.own_tasks);
            // A later batch on another queue may run first, and leave its own lists.
            let is_exposed = open.gate.turns > 1 && driver.capabilities.twin_queues;
            open.is_replaced.fetch_or(has_guests, Ordering::SeqCst) || has_guests || is_exposed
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
            driver.voice.unchecked(DRAWS_UNCHECKED, &why);
        }
        // Batches without guests write the same bytes, so two queues may run them at once.
        let lists = turns.iter().map(|tasks| match tasks.len() == open.own_tasks {
            true => Some(open.own_list),
            false => gate.list(tasks, &mut scratch, &driver.voice),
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
