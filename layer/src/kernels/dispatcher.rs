//! Runs kernels beside the application's commands, and leaves no trace that it can see.
//!
//! A kernel takes only the compute pipeline and the push constants, which are put back.
//!
//! It runs between two barriers, which order it with the **reader**: the stage and the access by which its command reads
//! the same memory. The first only goes on from the application's own barrier to that stage, and the second names only
//! the kernel's writes. So other work can overlap, and a barrier that the application lacks is not made up for.

use ash::vk::{self, AccessFlags as Access, PipelineStageFlags as Stage};
use smallvec::SmallVec;
use vksan_glsl_helpers::Kernel;
use vksan_glsl_helpers::jobs::LIST_WORDS;

use super::active_state::{ActiveState, Condition};
use super::gate::{COUNTING, DRAWS_UNCHECKED, Gate, NO_MEMORY, PassStart};
use super::job::{Job, Task, list_of};
use super::pipelines::PUSH_WORDS;
use super::scratch::ScratchRange;
use super::state::{Kernels, Recorded};
use crate::command_buffer::CommandBuffer;
use crate::context::driver::Scope;
use crate::context::gpu_buffer::halves;
use crate::device::{CommandPool, Device};
use crate::record::Recorder;

/// What one recording may spend on copies. A count in memory needs room for `maxDrawCount`, which can be vast.
const MOST_COPIED_WORDS: u64 = 16 << 20;

pub(super) const SELF_FEEDING: &str = "their render pass can write parameters for its own draws";

/// The command that jobs are for. It is recorded next.
#[derive(Clone, Copy)]
pub enum CheckedCommand {
    Dispatch(&'static str),
    Trace(&'static str),
    Draw(&'static str),
    /// Generated dispatches or traces. A driver may read their stream even if a condition discards them.
    Stream(&'static str),
    /// A copy or a build. These are numbered apart, by name, and say what their reader is.
    Other(&'static str, Scope),
}

pub struct KernelDispatcher<'a> {
    pub device: &'a Device,
    pub(super) kernels: &'a Kernels,
    pub(super) recorder: &'a mut Recorder,
    pub(super) own: &'a mut Recorded,
    pool: CommandPool,
    /// Whether the command has been given a copy.
    has_copy: bool,
}

impl CheckedCommand {
    pub fn name(self) -> &'static str {
        let (Self::Dispatch(name)
        | Self::Trace(name)
        | Self::Draw(name)
        | Self::Stream(name)
        | Self::Other(name, _)) = self;
        name
    }
}

impl<'a> KernelDispatcher<'a> {
    /// For kernels that go before the command that is recorded next.
    pub fn new(
        CommandBuffer { device, pool, recorder, states, .. }: &'a mut CommandBuffer,
    ) -> Self {
        let kernels = device.plugin::<Kernels>();
        Self {
            device,
            kernels,
            recorder,
            own: kernels.recorded(states),
            pool: *pool,
            has_copy: false,
        }
    }

    pub(super) fn lasting_obstacle(&self) -> Option<&'static str> {
        let capabilities = &self.device.driver.capabilities;
        let flags =
            capabilities.family_flags.get(self.pool.family as usize).copied().unwrap_or_default();
        capabilities.no_kernels.or(match flags.contains(vk::QueueFlags::COMPUTE) {
            _ if self.pool.is_protected => {
                Some("the command buffer is protected, so nothing can be reported from it")
            }
            false => Some("the queue cannot run compute shaders"),
            true => None,
        })
    }

    /// Why no kernel can run for this command.
    pub fn obstacle(&self, command: CheckedCommand) -> Option<&'static str> {
        let ActiveState { inherited, pass_part, .. } = &self.own.active;
        self.lasting_obstacle().or(match (command, &pass_part.start) {
            _ if self.device.driver.debug.has_failed() => Some("vksan has failed"),
            (CheckedCommand::Draw(_), &PassStart::Ungated { why, is_judged_after: false, .. }) => {
                Some(why)
            }
            (CheckedCommand::Draw(_), PassStart::Own(Gate { may_be_counted: true, .. })) => {
                Some(COUNTING)
            }
            (CheckedCommand::Draw(_), _) => inherited.is_self_feeding.then_some(SELF_FEEDING),
            _ if self.own.active.may_be_counted() => Some(COUNTING),
            (CheckedCommand::Trace(_) | CheckedCommand::Other(..), _)
                if inherited.is_conditional =>
            {
                Some(
                    "its command buffer inherits conditional rendering, which could skip the check",
                )
            }
            _ => None,
        })
    }

    /// Says that what a command reads from the device goes unchecked.
    pub fn give_up(&self, command: CheckedCommand, why: &str) {
        let what = match command {
            CheckedCommand::Draw(_) => DRAWS_UNCHECKED.into(),
            _ => format!("what {} reads is not checked", command.name()),
        };
        self.device.driver.debug.unchecked(&what, why);
    }

    /// Whether a kernel can run for this command. Warns if not.
    pub fn is_possible(&self, command: CheckedCommand) -> bool {
        let Some(why) = self.obstacle(command) else { return true };
        self.give_up(command, why);
        false
    }

    /// Room for a corrected copy of a command's parameters. `None` if it must use the originals,
    /// because that is asked for, memory is short, or its job may never be run.
    pub fn copy(&mut self, command: CheckedCommand, words: u64) -> Option<ScratchRange> {
        let is_certain = match (command, &self.own.active.pass_part.start) {
            (CheckedCommand::Draw(_), PassStart::Earlier) => {
                !self.own.active.may_be_counted()
                    && self.kernels.gate_demand.is_met()
                    && *self
                        .own
                        .active
                        .is_provided_for
                        .get_or_insert_with(|| self.kernels.provide_for_gates())
            }
            (CheckedCommand::Draw(_), PassStart::Open(_)) => !self.own.active.may_be_counted(),
            (CheckedCommand::Draw(_), PassStart::Ungated { .. }) => false,
            (CheckedCommand::Stream(_), _) => !self.own.active.inherited.is_conditional,
            _ => true,
        };
        let total = self.own.active.copied_words + words;
        if !is_certain || !self.device.driver.settings().safe_mode || total > MOST_COPIED_WORDS {
            return None;
        }
        let place = self.own.jobs.scratch.take(words)?;
        (self.own.active.copied_words, self.has_copy) = (total, true);
        Some(place)
    }

    /// Has `kernel` run `jobs` before the command; for a draw, before its pass, which only the
    /// kernel of the gates can. Returns whether it will, and warns if not.
    pub fn run<'j>(
        &mut self,
        kernel: &'static Kernel,
        command: CheckedCommand,
        jobs: impl IntoIterator<Item = Job<'j>>,
    ) -> bool {
        let number = self.number(command);
        let mut jobs = jobs.into_iter().filter(|job| job.items > 0).peekable();
        if jobs.peek().is_none() || !self.is_possible(command) {
            return false;
        }
        let recorded = self.recorder.recording.command(command.name(), number);
        self.own.jobs.commands.push(recorded);
        let is_scheduled = self.schedule(kernel, command, jobs).is_some();
        if !is_scheduled {
            self.give_up(command, NO_MEMORY);
        }
        is_scheduled
    }

    fn number(&mut self, command: CheckedCommand) -> u32 {
        let CheckedCommand::Other(name, _) = command else { return self.recorder.actions + 1 };
        let others = &mut self.own.active.others;
        let at = others.iter().position(|&(known, _)| known == name).unwrap_or_else(|| {
            others.push((name, 0));
            others.len() - 1
        });
        others[at].1 += 1;
        others[at].1
    }

    fn schedule<'j>(
        &mut self,
        kernel: &'static Kernel,
        command: CheckedCommand,
        jobs: impl Iterator<Item = Job<'j>>,
    ) -> Option<()> {
        let mut tasks: SmallVec<[Task; 4]> = jobs
            .map(|job| self.own.jobs.add(job, &mut self.recorder.recording))
            .collect::<Option<_>>()?;
        if let CheckedCommand::Draw(_) = command {
            self.kernels.gate_demand.raise(kernel);
            // The gate may be recorded later, and must not fail then for want of these.
            self.kernels.pipelines.get(kernel, self.recorder.has_heaps())?;
            self.recorder.recording.shared.arena(&self.device.storage)?;
            for task in &mut tasks {
                (task.condition, task.has_copy) = (self.own.active.predicate(), self.has_copy);
            }
            self.own.active.pass_part.tasks.extend(tasks);
            return Some(());
        }
        if let CheckedCommand::Stream(_) = command {
            tasks.iter_mut().for_each(|task| task.condition = self.own.active.predicate());
        }
        let list = self.write_list(&tasks)?;
        // Conditional rendering skips a kernel just as it skips the application's dispatch.
        let pause =
            self.own.active.condition.filter(|_| !matches!(command, CheckedCommand::Dispatch(_)));
        let reader = match command {
            CheckedCommand::Other(_, reader) => reader,
            _ => self.parameter_reader(),
        };
        self.dispatch(kernel, list, pause, [Scope(reader.0, Access::empty()), reader])
    }

    /// How dispatches, traces and draws read their parameters and their predicate.
    pub(super) fn parameter_reader(&self) -> Scope {
        let capabilities = &self.device.driver.capabilities;
        let mut reader = Scope(Stage::DRAW_INDIRECT, Access::INDIRECT_COMMAND_READ);
        if capabilities.conditional_rendering {
            reader.0 |= Stage::CONDITIONAL_RENDERING_EXT;
        }
        if capabilities.generated_commands {
            reader =
                reader | Scope(Stage::COMMAND_PREPROCESS_NV, Access::COMMAND_PREPROCESS_READ_NV);
        }
        reader
    }

    pub(super) fn write_list(&mut self, tasks: &[Task]) -> Option<ScratchRange> {
        let scratch = &mut self.own.jobs.scratch;
        let (list, place) = (list_of(tasks, scratch)?, scratch.take(LIST_WORDS.into())?);
        scratch.write(place, list);
        Some(place)
    }

    /// Records a dispatch of the list at `place`, outside the conditional rendering `pause`, between `earlier` and `reader`.
    pub(super) fn dispatch(
        &mut self,
        kernel: &'static Kernel,
        place: ScratchRange,
        pause: Option<Condition>,
        [earlier, reader]: [Scope; 2],
    ) -> Option<()> {
        let (driver, commands) = (&self.device.driver, self.recorder.recording.handle);
        let pipeline = self.kernels.pipelines.get(kernel, self.recorder.has_heaps())?;
        let arena = self.recorder.recording.shared.arena(&self.device.storage)?;
        let (list, arena) = (halves(place.address), halves(arena.buffer.address));
        let push: [u32; PUSH_WORDS] = [list[0], list[1], arena[0], arena[1]];
        // SAFETY: this is outside any render pass, for a queue that can compute. The condition was
        // begun by the application in this command buffer.
        unsafe {
            pause.inspect(|_| driver.next.cmd_end_conditional_rendering_ext(commands));
            driver.barrier(commands, earlier, Scope(Stage::COMPUTE_SHADER, Access::SHADER_READ));
            self.recorder.dispatch_own(
                pipeline,
                push.map(u32::to_ne_bytes).as_flattened(),
                (place.buffer, place.offset),
            );
            driver.barrier(commands, Scope(Stage::COMPUTE_SHADER, Access::SHADER_WRITE), reader);
            pause.inspect(|condition| condition.begin(driver, commands));
        }
        Some(())
    }
}
