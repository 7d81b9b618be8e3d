//! The state of a command buffer that a kernel must respect, or put back.
//!
//! Conditional rendering is paused for the kernel of a command that it does not apply to. A query of compute
//! invocations cannot be paused and would count the kernel's, so no kernel runs inside one.

use smallvec::SmallVec;
use vksan_glsl_helpers::jobs::CONDITION_INVERTED;

use super::gate::{PassPart, PassStart};
use crate::context::driver::Driver;
use crate::ffi::vk;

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
    Range(vk::DeviceAddressRangeKHR, u32),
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
                    driver.next.cmd_begin_conditional_rendering_ext(
                        commands,
                        &info.buffer(buffer).offset(offset),
                    )
                }
                Predicate::Range(address_range, address_flags) => {
                    let info = vk::ConditionalRenderingBeginInfo2EXT {
                        address_range,
                        address_flags,
                        flags: self.flags,
                        ..Default::default()
                    };
                    driver.next.cmd_begin_conditional_rendering2_ext(commands, &info)
                }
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
pub struct ActiveState {
    pub inherited: Inherited,
    /// Whether a query that counts compute invocations is active.
    pub is_counting: bool,
    pub condition: Option<Condition>,
    pub(super) pass_part: PassPart,
    pub(super) is_suspended: bool,
    pub(super) copied_words: u64,
    /// The answer of `Kernels::provide_for_gates`, once it is asked.
    pub(super) is_provided_for: Option<bool>,
    pub(super) others: SmallVec<[(&'static str, u32); 2]>,
}

impl ActiveState {
    pub(super) fn clear(&mut self) {
        let mut tasks = std::mem::take(&mut self.pass_part.tasks);
        tasks.clear();
        let pass_part = PassPart { start: PassStart::Earlier, tasks };
        *self = Self { pass_part, ..Self::default() };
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
