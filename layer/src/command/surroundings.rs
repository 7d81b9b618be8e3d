//! The state of a command buffer that a kernel must respect, or put back.

use std::ffi::CStr;

use ash::vk;
use smallvec::SmallVec;
use vksan_glsl_helpers::jobs::CONDITION_INVERTED;

use super::gate::{Start, Stretch};
use super::job::Task;
use super::recording::Recording;
use crate::context::driver::Driver;
use crate::vulkan::by_address::{ConditionInfo, Range};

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
    pub flags: vk::ConditionalRenderingFlagsEXT,
    pub predicate: Predicate,
    /// Of the predicate, if kernels can read it.
    pub address: Option<u64>,
}

/// How a condition was given.
#[derive(Clone, Copy)]
pub enum Predicate {
    Buffer(vk::Buffer, u64),
    /// With its `VkAddressCommandFlagsKHR`.
    Range(Range, u32),
}

impl Condition {
    /// # Safety
    /// The application has begun it in `commands`, and the layer has ended it.
    pub(super) unsafe fn begin(&self, driver: &Driver, commands: vk::CommandBuffer) {
        let info = vk::ConditionalRenderingBeginInfoEXT::default().flags(self.flags);
        // SAFETY: as the caller promises.
        unsafe {
            match self.predicate {
                Predicate::Buffer(buffer, offset) => {
                    (driver.next.begin_condition)(commands, &info.buffer(buffer).offset(offset))
                }
                Predicate::Range(range, flags) => (driver.next.begin_condition2)(
                    commands,
                    &ConditionInfo::new(range, flags, self.flags),
                ),
            }
        }
    }
}

/// What a secondary command buffer may find active when it is run.
#[derive(Clone, Copy, Default)]
pub struct Inherited {
    pub is_counting: bool,
    pub is_conditional: bool,
    pub is_self_feeding: bool,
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
    pub(super) stretch: Stretch,
    pub(super) is_suspended: bool,
    pub(super) copied_words: u64,
    /// The answer of [`Storage::provide_for_gates`](super::Storage::provide_for_gates), once it is asked.
    pub(super) is_provided_for: Option<bool>,
    pub(super) others: SmallVec<[(&'static CStr, u32); 2]>,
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

    pub(super) fn may_be_counted(&self) -> bool {
        self.is_counting || self.inherited.is_counting
    }

    pub(super) fn predicate(&self) -> u64 {
        let of = |Condition { flags, address, .. }| {
            let is_inverted = flags.contains(vk::ConditionalRenderingFlagsEXT::INVERTED);
            Some(address? | if is_inverted { CONDITION_INVERTED.into() } else { 0 })
        };
        self.condition.and_then(of).unwrap_or(0)
    }
}
