//! Runs kernels beside the application's commands, and leaves no trace that it can see.
//!
//! A kernel takes only the compute pipeline and the push constants, which are put back. It runs
//! between two barriers, so it sees all that was written before and its command sees its copy.

use std::ffi::CStr;

use ash::vk::{self, PipelineStageFlags as Stage};
use smallvec::SmallVec;
use vksan_glsl_helpers::Kernel;
use vksan_glsl_helpers::jobs::{CONDITION_INVERTED, LIST_WORDS};

use super::bound_heaps::BoundHeaps;
use super::gate::{COUNTING, DRAWS_UNCHECKED, Gate, NO_MEMORY, Start, Stretch, TURNS};
use super::job::{Job, List, Task, halves, list_of};
use super::push_constants::PushConstants;
use super::recording::Recording;
use super::scratch::Place;
use crate::shaders::kernels::PUSH_WORDS;

/// What one recording may spend on copies. A count in memory needs room for `maxDrawCount`, which can be vast.
const MOST_COPIED_WORDS: u64 = 16 << 20;

const SELF_FEEDING: &str = "their render pass can write parameters for its own draws";

/// What the application has bound for compute work.
#[derive(Clone, Copy, Default)]
pub enum Compute {
    #[default]
    Nothing,
    Pipeline(vk::Pipeline),
    Shader(vk::ShaderEXT),
}

/// Conditional rendering that was begun in this command buffer.
#[derive(Clone, Copy)]
pub struct Condition {
    pub begin: vk::ConditionalRenderingBeginInfoEXT<'static>,
    /// Of the predicate, if kernels can read it.
    pub address: Option<u64>,
}

/// What a secondary command buffer may find active when it is run.
#[derive(Clone, Copy, Default)]
pub struct Inherited {
    pub is_counting: bool,
    pub is_conditional: bool,
    pub is_self_feeding: bool,
}

/// The command that jobs are for. It is recorded next.
#[derive(Clone, Copy)]
pub enum Occasion {
    Dispatch(&'static CStr),
    Trace(&'static CStr),
    Draw(&'static CStr),
    /// A copy or a build. These are numbered apart, by name.
    Other(&'static CStr),
}

/// All of a command buffer's state that decides how, and whether, a kernel can run.
#[derive(Default)]
pub struct Surroundings {
    /// Why none can run in a command buffer of this pool.
    pub pool_obstacle: Option<&'static str>,
    pub inherited: Inherited,
    pub compute: Compute,
    /// Whether a query that counts compute invocations is active.
    pub is_counting: bool,
    pub condition: Option<Condition>,
    stretch: Stretch,
    is_suspended: bool,
    copied_words: u64,
    /// The answer of [`Storage::provide_for_gates`](super::Storage::provide_for_gates), once it is asked.
    is_provided_for: Option<bool>,
    others: SmallVec<[(&'static CStr, u32); 2]>,
}

pub struct Inspector<'a> {
    pub around: &'a mut Surroundings,
    pub(super) recording: &'a mut Recording,
    pub(super) push_constants: &'a mut PushConstants,
    pub(super) heaps: &'a mut BoundHeaps,
    /// The number of the next draw, dispatch or trace.
    pub(super) next_action: u32,
    /// Whether the command has been given a copy.
    pub(super) has_copy: bool,
}

impl Occasion {
    pub fn name(self) -> &'static CStr {
        let (Self::Dispatch(name) | Self::Trace(name) | Self::Draw(name) | Self::Other(name)) =
            self;
        name
    }
}

impl Surroundings {
    pub(super) fn begin(&mut self) {
        let mut tasks = std::mem::take(&mut self.stretch.tasks);
        tasks.clear();
        let stretch = Stretch { start: Start::Earlier, tasks };
        *self = Self { pool_obstacle: self.pool_obstacle, stretch, ..Self::default() };
    }

    pub(super) fn end(&mut self, recording: &mut Recording) {
        recording.close(&mut self.stretch, self.is_suspended);
    }

    /// Takes over the draws of a secondary command buffer, and any pass that it leaves suspended.
    pub(super) fn execute(&mut self, recording: &mut Recording, secondary: &Recording) {
        let condition = self.predicate();
        for Stretch { start, tasks } in &secondary.stretches {
            if !matches!(start, Start::Earlier) {
                recording.close(&mut self.stretch, false);
                (self.stretch.start, self.is_suspended) = (start.clone(), true);
            }
            // At most one of the two has a condition.
            let inherit = |&(mut task): &Task| {
                task.condition |= condition;
                task
            };
            self.stretch.tasks.extend(tasks.iter().map(inherit));
        }
    }

    fn may_be_counted(&self) -> bool {
        self.is_counting || self.inherited.is_counting
    }

    fn predicate(&self) -> u64 {
        let of = |Condition { begin, address }| {
            let is_inverted = begin.flags.contains(vk::ConditionalRenderingFlagsEXT::INVERTED);
            Some(address? | if is_inverted { CONDITION_INVERTED.into() } else { 0 })
        };
        self.condition.and_then(of).unwrap_or(0)
    }
}

impl Inspector<'_> {
    fn lasting_obstacle(&self) -> Option<&'static str> {
        self.recording.storage.driver.capabilities.no_kernels.or(self.around.pool_obstacle)
    }

    pub(super) fn obstacle(&self, occasion: Occasion) -> Option<&'static str> {
        let Surroundings { inherited, stretch, .. } = &*self.around;
        self.lasting_obstacle().or(match (occasion, &stretch.start) {
            (Occasion::Draw(_), &Start::Ungated { why, is_judged_after: false, .. }) => Some(why),
            (Occasion::Draw(_), Start::Own(Gate { may_be_counted: true, .. })) => Some(COUNTING),
            (Occasion::Draw(_), _) => inherited.is_self_feeding.then_some(SELF_FEEDING),
            _ if self.around.may_be_counted() => Some(COUNTING),
            (Occasion::Trace(_) | Occasion::Other(_), _) if inherited.is_conditional => Some(
                "its command buffer inherits conditional rendering, which could skip the check",
            ),
            _ => None,
        })
    }

    /// Says that what a command reads from the device goes unchecked.
    pub fn give_up(&self, occasion: Occasion, why: &str) {
        let what = match occasion {
            Occasion::Draw(_) => DRAWS_UNCHECKED.into(),
            _ => format!("what {} reads is not checked", occasion.name().to_string_lossy()),
        };
        self.recording.storage.driver.voice.unchecked(&what, why);
    }

    /// Whether a kernel can run for this command. Warns if not.
    pub fn is_possible(&self, occasion: Occasion) -> bool {
        self.obstacle(occasion).inspect(|why| self.give_up(occasion, why)).is_none()
    }

    /// Room for a corrected copy of a command's parameters. `None` if it must use the originals,
    /// because that is asked for, memory is short, or its job may never be run.
    pub fn copy(&mut self, occasion: Occasion, words: u64) -> Option<Place> {
        let storage = &self.recording.storage;
        let is_certain = match (occasion, &self.around.stretch.start) {
            (Occasion::Draw(_), Start::Earlier) => {
                !self.around.may_be_counted()
                    && storage.gate_demand.is_met()
                    && *self
                        .around
                        .is_provided_for
                        .get_or_insert_with(|| storage.provide_for_gates())
            }
            (Occasion::Draw(_), Start::Open(_)) => !self.around.may_be_counted(),
            (Occasion::Draw(_), Start::Ungated { .. }) => false,
            _ => true,
        };
        let total = self.around.copied_words + words;
        if !is_certain || !storage.driver.settings().safe_mode || total > MOST_COPIED_WORDS {
            return None;
        }
        self.around.copied_words = total;
        self.recording.jobs.scratch.take(words).inspect(|_| self.has_copy = true)
    }

    /// Has `kernel` run `jobs` before the command; for a draw, before its pass, and only
    /// [`Kernel::Commands`] can. Returns whether it will, and warns if not.
    pub fn run<'j>(
        &mut self,
        kernel: Kernel,
        occasion: Occasion,
        jobs: impl IntoIterator<Item = Job<'j>>,
    ) -> bool {
        let number = self.number(occasion);
        let mut jobs = jobs.into_iter().filter(|job| job.items > 0).peekable();
        if jobs.peek().is_none() || !self.is_possible(occasion) {
            return false;
        }
        let command = self.recording.command(occasion.name(), number);
        self.recording.jobs.commands.push(command);
        let outcome = self.schedule(kernel, occasion, jobs);
        outcome.or_else(|| (self.give_up(occasion, NO_MEMORY), None).1).is_some()
    }

    fn number(&mut self, occasion: Occasion) -> u32 {
        let Occasion::Other(name) = occasion else { return self.next_action };
        let others = &mut self.around.others;
        let at = others.iter().position(|&(known, _)| known == name).unwrap_or_else(|| {
            others.push((name, 0));
            others.len() - 1
        });
        others[at].1 += 1;
        others[at].1
    }

    fn schedule<'j>(
        &mut self,
        kernel: Kernel,
        occasion: Occasion,
        jobs: impl Iterator<Item = Job<'j>>,
    ) -> Option<()> {
        let mut tasks: SmallVec<[Task; 4]> =
            jobs.map(|job| self.recording.add_job(job)).collect::<Option<_>>()?;
        if let Occasion::Draw(_) = occasion {
            // The gate may be recorded later, and must not fail then for want of these.
            self.recording.storage.kernels.get(kernel, !self.heaps.is_empty())?;
            self.recording.storage.tables.buffer()?;
            for task in &mut tasks {
                (task.condition, task.has_copy) = (self.around.predicate(), self.has_copy);
            }
            self.around.stretch.tasks.extend(tasks);
            return Some(());
        }
        let list = self.write_list(&tasks)?;
        // Conditional rendering skips a kernel just as it skips the application's dispatch.
        let pause = self.around.condition.filter(|_| !matches!(occasion, Occasion::Dispatch(_)));
        self.dispatch(kernel, list, pause)
    }

    fn write_list(&mut self, tasks: &[Task]) -> Option<Place> {
        let scratch = &mut self.recording.jobs.scratch;
        let (list, place) = (list_of(tasks, scratch)?, scratch.take(LIST_WORDS.into())?);
        scratch.write(place, list);
        Some(place)
    }

    /// Comes before a render pass begins. One that `is_self_feeding` can write parameters for its own draws.
    pub fn begin_pass(&mut self, flags: vk::RenderingFlags, is_self_feeding: bool) {
        self.around.is_suspended = flags.contains(vk::RenderingFlags::SUSPENDING);
        if flags.contains(vk::RenderingFlags::RESUMING) {
            return;
        }
        self.recording.close(&mut self.around.stretch, false);

        let demand = &self.recording.storage.gate_demand;
        let waived = match self.lasting_obstacle().or(is_self_feeding.then_some(SELF_FEEDING)) {
            Some(why) => Some(Start::Ungated { why, is_judged_after: false, _omission: None }),
            // Its draws could be judged afterwards only by a kernel that the query would count.
            None if self.around.may_be_counted() => {
                demand.waive().map(|_| demand.omit(COUNTING, false))
            }
            None => demand.waive(),
        };
        self.around.stretch.start = waived
            .or_else(|| self.gate().map(Start::Own))
            .unwrap_or_else(|| self.recording.storage.gate_demand.omit(NO_MEMORY, false));
    }

    /// Records a gate, which does nothing until it is given a list.
    fn gate(&mut self) -> Option<Gate> {
        let repeats = self.around.is_suspended && self.recording.is_simultaneous;
        let (turns, scratch) = (if repeats { TURNS } else { 1 }, &mut self.recording.jobs.scratch);
        // After the lists there is room to move them through, since a copy may not overlap itself.
        let lists = scratch.take_or_reserve(((2 * turns - 1) * LIST_WORDS).into())?;
        let gate = Gate { lists, turns, may_be_counted: self.around.may_be_counted() };
        gate.fill(List::default(), scratch);
        self.dispatch(Kernel::Commands, lists, None)?;
        if repeats {
            let (driver, commands) = (&self.recording.storage.driver, self.recording.handle);
            let bytes = |lists: u32| u64::from(lists * LIST_WORDS) * 4;
            // Transfers, unlike a kernel, are neither counted by a query nor skipped by a condition.
            for [from, to] in [[1, turns], [turns, 0]] {
                let [src_offset, dst_offset] = [from, to].map(|at| lists.offset + bytes(at));
                let region = vk::BufferCopy { src_offset, dst_offset, size: bytes(turns - 1) };
                // SAFETY: this is outside any render pass, and both ranges are the gate's own.
                unsafe {
                    driver.vk.cmd_copy_buffer(commands, lists.buffer, lists.buffer, &[region]);
                    driver.barrier(commands, Stage::TRANSFER, Stage::TRANSFER);
                }
            }
        }
        Some(gate)
    }

    /// Comes after a render pass ends or is suspended.
    pub fn end_pass(&mut self) {
        if self.around.is_suspended {
            return;
        }
        let Stretch { start, tasks } = &self.around.stretch;
        if matches!(start, Start::Ungated { is_judged_after: true, .. })
            && !tasks.is_empty()
            && let Some(list) = self.write_list(&tasks.clone())
            && self.dispatch(Kernel::Commands, list, None).is_some()
        {
            self.around.stretch.tasks.clear();
        }
        self.recording.close(&mut self.around.stretch, false);
    }

    /// Records a dispatch of the list at `place`, outside the conditional rendering `pause`.
    fn dispatch(&mut self, kernel: Kernel, place: Place, pause: Option<Condition>) -> Option<()> {
        let Recording { storage, handle, .. } = &*self.recording;
        let (driver, commands) = (&*storage.driver, *handle);
        // Push constants would undo the heaps, and some devices are slow to bind them again.
        let has_heaps = !self.heaps.is_empty();
        let (pipeline, layout) = storage.kernels.get(kernel, has_heaps)?;
        let tables = storage.tables.buffer()?;
        let (list, arena) = (halves(place.address), halves(tables.address));
        let push: [u32; PUSH_WORDS] =
            [list[0], list[1], arena[0], arena[1], storage.tables.words() - 1];
        let (point, stage) = (vk::PipelineBindPoint::COMPUTE, vk::ShaderStageFlags::COMPUTE);

        // SAFETY: this is outside any render pass, for a queue that can compute. What is put back
        // was bound or begun by the application in this command buffer.
        unsafe {
            pause.inspect(|_| (driver.next.end_condition)(commands));
            driver.barrier(
                commands,
                Stage::ALL_COMMANDS,
                Stage::DRAW_INDIRECT | Stage::COMPUTE_SHADER,
            );
            driver.vk.cmd_bind_pipeline(commands, point, pipeline);
            let bytes = push.map(u32::to_ne_bytes);
            match has_heaps {
                true => self.heaps.push_over(driver, commands, 0, bytes.as_flattened()),
                false => {
                    driver.vk.cmd_push_constants(commands, layout, stage, 0, bytes.as_flattened())
                }
            }
            driver.vk.cmd_dispatch_indirect(commands, place.buffer, place.offset);
            driver.barrier(commands, Stage::COMPUTE_SHADER, Stage::ALL_COMMANDS);
            pause.inspect(|condition| (driver.next.begin_condition)(commands, &condition.begin));
            match self.around.compute {
                Compute::Nothing => {}
                Compute::Pipeline(bound) => driver.vk.cmd_bind_pipeline(commands, point, bound),
                Compute::Shader(bound) => (driver.next.bind_shaders)(commands, 1, &stage, &bound),
            }
        }
        if has_heaps {
            self.heaps.restore(driver, commands);
            self.heaps.restore_data(driver, commands);
        } else {
            self.push_constants.replay(driver, commands);
        }
        Some(())
    }
}
