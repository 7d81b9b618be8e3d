//! What a render pass has in it, as far as that decides what must go before it.

use crate::ffi::Command;
use crate::ffi::commands::name_has;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct PassContents {
    /// Whether a command reads its parameters from memory.
    pub has_indirect_draws: bool,
    /// Whether it waits for an event, and so may read what no barrier before it has made available.
    pub waits_for_events: bool,
    /// Whether it is suspended at the end of its command buffer, so that others may add anything.
    pub is_left_open: bool,
}

impl PassContents {
    /// What is assumed of a pass whose commands are not known yet.
    pub const ANYTHING: Self =
        Self { has_indirect_draws: true, waits_for_events: true, is_left_open: false };

    /// What the command `C` adds.
    pub const fn of<C: Command>() -> Self {
        let is_indirect_draw = name_has(C::NAME, "CmdDraw") && name_has(C::NAME, "Indirect");
        Self {
            has_indirect_draws: is_indirect_draw || name_has(C::NAME, "ExecuteGenerated"),
            waits_for_events: name_has(C::NAME, "WaitEvents"),
            is_left_open: false,
        }
    }

    #[inline]
    pub fn add(&mut self, other: Self) {
        self.has_indirect_draws |= other.has_indirect_draws;
        self.waits_for_events |= other.waits_for_events;
    }
}
