//! Runs kernels beside the application's commands, and leaves no trace that it can see.
//!
//! A kernel takes only the compute pipeline and the push constants, which are put back. It runs
//! between two barriers, so it sees all that was written before and its command sees its copy.

mod passes;

use std::ffi::CStr;

use ash::vk::{self, PipelineStageFlags as Stage};
use smallvec::SmallVec;
use vksan_glsl_helpers::Kernel;
use vksan_glsl_helpers::jobs::LIST_WORDS;

use super::bound_heaps::BoundHeaps;
use super::gate::{COUNTING, DRAWS_UNCHECKED, Gate, NO_MEMORY, Start};
use super::job::{Job, Task, halves, list_of};
use super::push_constants::PushConstants;
use super::recording::Recording;
use super::scratch::Place;
use super::surroundings::{Compute, Condition, Surroundings};
use crate::shaders::kernels::PUSH_WORDS;

/// What one recording may spend on copies. A count in memory needs room for `maxDrawCount`, which can be vast.
const MOST_COPIED_WORDS: u64 = 16 << 20;

const SELF_FEEDING: &str = "their render pass can write parameters for its own draws";

/// The command that jobs are for. It is recorded next.
#[derive(Clone, Copy)]
pub enum Occasion {
    Dispatch(&'static CStr),
    Trace(&'static CStr),
    Draw(&'static CStr),
    /// Generated dispatches or traces. A driver may read their stream even if a condition discards them.
    Stream(&'static CStr),
    /// A copy or a build. These are numbered apart, by name.
    Other(&'static CStr),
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
        let (Self::Dispatch(name)
        | Self::Trace(name)
        | Self::Draw(name)
        | Self::Stream(name)
        | Self::Other(name)) = self;
        name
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
        let Some(why) = self.obstacle(occasion) else { return true };
        self.give_up(occasion, why);
        false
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
            (Occasion::Stream(_), _) => !self.around.inherited.is_conditional,
            _ => true,
        };
        let total = self.around.copied_words + words;
        if !is_certain || !storage.driver.settings().safe_mode || total > MOST_COPIED_WORDS {
            return None;
        }
        let place = self.recording.jobs.scratch.take(words)?;
        (self.around.copied_words, self.has_copy) = (total, true);
        Some(place)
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
        let is_scheduled = self.schedule(kernel, occasion, jobs).is_some();
        if !is_scheduled {
            self.give_up(occasion, NO_MEMORY);
        }
        is_scheduled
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
        if let Occasion::Stream(_) = occasion {
            tasks.iter_mut().for_each(|task| task.condition = self.around.predicate());
        }
        let list = self.write_list(&tasks)?;
        // Conditional rendering skips a kernel just as it skips the application's dispatch.
        let pause = self.around.condition.filter(|_| !matches!(occasion, Occasion::Dispatch(_)));
        self.dispatch(kernel, list, pause)
    }

    /// Binds the application's own compute pipeline or shader.
    pub fn bind_compute_again(&self) {
        let (driver, commands) = (&self.recording.storage.driver, self.recording.handle);
        let (point, stage) = (vk::PipelineBindPoint::COMPUTE, vk::ShaderStageFlags::COMPUTE);
        // SAFETY: the application has bound it in this command buffer.
        unsafe {
            match self.around.compute {
                Compute::Nothing => {}
                Compute::Pipeline(bound) => driver.vk.cmd_bind_pipeline(commands, point, bound),
                Compute::Shader(bound) => (driver.next.bind_shaders)(commands, 1, &stage, &bound),
            }
        }
    }

    fn write_list(&mut self, tasks: &[Task]) -> Option<Place> {
        let scratch = &mut self.recording.jobs.scratch;
        let (list, place) = (list_of(tasks, scratch)?, scratch.take(LIST_WORDS.into())?);
        scratch.write(place, list);
        Some(place)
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
            if pause.is_some() {
                (driver.next.end_condition)(commands);
            }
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
            pause.iter().for_each(|condition| condition.begin(driver, commands));
        }
        self.bind_compute_again();
        if has_heaps {
            self.heaps.restore(driver, commands);
            self.heaps.restore_data(driver, commands);
        } else {
            self.push_constants.replay(driver, commands);
        }
        Some(())
    }
}
