//! How the jobs of draws get to run before their render pass.
//!
//! Nothing may be dispatched inside a pass. So a **gate** goes before one that has indirect draws:
//! an indirect dispatch whose list of jobs the host writes afterwards. Where a pass is suspended and goes on in later
//! command buffers, the list is known only at submission, and a command buffer at the start of the batch copies it into
//! place. A gate that can run several times in a batch has a list for each run.
//!
//! A draw reads a corrected copy only if its job is sure to run, since it would be lost otherwise. A secondary cannot
//! know how its pass will begin, so the gate must be recorded whatever happens. That is why a gate may use the device's
//! reserve of memory. Once that is gone too, the recording or the submission fails as a driver's would.
//!
//! Whether a pass has such draws is known when its first hook runs, since its commands are held until it ends. A pass
//! that cannot be held gets a gate, unless the device has no buffer for indirect commands.

use std::sync::atomic::{AtomicBool, Ordering, fence};
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use vksan_glsl_helpers::Kernel;

use super::job::{List, Task, list_of};
use super::scratch::{Scratch, ScratchRange};
use crate::context::debug_output::DebugOutput;
use crate::record::AddedCommands;

pub const NO_MEMORY: &str = "the device had no memory left for vksan";
pub const COUNTING: &str = "a query is counting compute invocations, and would count vksan's";
pub const DRAWS_UNCHECKED: &str = "the parameters of some indirect draws are not checked";
/// How many lists a gate has if it may run several times in a batch. Later runs share the last.
pub const TURNS: u32 = 64;

/// Whether a device's passes may need gates. They do from its first buffer for indirect commands on.
#[derive(Default)]
pub struct GateDemand {
    /// The kernel that gates run, once they are needed.
    kernel: OnceLock<&'static Kernel>,
    /// Cloned for each pass without a gate that other command buffers may still add draws to, and so counts them.
    omissions: Arc<()>,
}

#[derive(Clone, Copy)]
pub(super) struct Gate {
    /// One list for each turn. A run uses the first, and moves the others up.
    pub lists: ScratchRange,
    pub turns: u32,
    /// Whether a query may be counting compute invocations. A draw has a copy only where none
    /// can be, and no query begins or ends between the parts of a pass.
    pub may_be_counted: bool,
}

/// The gate of a pass that its command buffer leaves suspended.
pub(super) struct OpenGate {
    pub gate: Gate,
    /// How many tasks its own command buffer has, and the list of just those.
    pub own_tasks: usize,
    pub own_list: List,
    /// Whether the lists have ever been replaced.
    pub is_replaced: AtomicBool,
    pub spare_writers: Mutex<Vec<AddedCommands>>,
}

#[derive(Clone, Default)]
pub(super) enum PassStart {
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
    /// It has no gate yet. If a later command buffer adds jobs, this one is recorded again with one.
    Postponed,
    /// This command buffer has the gate.
    Own(Gate),
    Open(Arc<OpenGate>),
}

/// The part of a pass, or of a chain of suspended ones, that one command buffer knows.
#[derive(Clone, Default)]
pub(super) struct PassPart {
    pub start: PassStart,
    pub tasks: Vec<Task>,
}

impl GateDemand {
    /// From now on render passes get gates that run `kernel`.
    pub fn raise(&self, kernel: &'static Kernel) {
        self.kernel.get_or_init(|| kernel);
        fence(Ordering::SeqCst);
    }

    pub(super) fn kernel(&self) -> Option<&'static Kernel> {
        self.kernel.get().copied()
    }

    /// The start of a pass without a gate, if the device needs no gates yet.
    pub(super) fn waive(&self) -> Option<PassStart> {
        let is_absent = || self.kernel().is_none();
        let why = "their render pass began before the program had a buffer for indirect commands";
        let start = is_absent().then(|| self.omit(why, true))?;
        fence(Ordering::SeqCst);
        is_absent().then_some(start)
    }

    /// How a pass starts that has no gate, for a reason that other command buffers cannot know.
    pub(super) fn omit(&self, why: &'static str, is_judged_after: bool) -> PassStart {
        PassStart::Ungated { why, is_judged_after, _omission: Some(self.omissions.clone()) }
    }

    /// Whether a pass that began in another command buffer can be trusted to have a gate.
    pub(super) fn is_met(&self) -> bool {
        fence(Ordering::SeqCst);
        Arc::strong_count(&self.omissions) == 1
    }
}

/// Says that `tasks` will not run. `None` if a draw would be lost by that.
pub(super) fn forgo(tasks: &[Task], why: &str, debug: &DebugOutput) -> Option<()> {
    if tasks.iter().any(|task| task.has_copy) {
        return None;
    }
    if !tasks.is_empty() {
        debug.unchecked(DRAWS_UNCHECKED, why);
    }
    Some(())
}

impl Gate {
    /// The list for one run. `None` if there is no memory for it, and a draw needs it.
    pub fn list(self, tasks: &[Task], scratch: &mut Scratch, debug: &DebugOutput) -> Option<List> {
        if self.may_be_counted && forgo(tasks, COUNTING, debug).is_some() {
            return Some(List::default());
        }
        list_of(tasks, scratch).or_else(|| forgo(tasks, NO_MEMORY, debug).map(|()| List::default()))
    }

    /// Makes `list` that of every turn.
    pub fn fill(self, list: List, scratch: &Scratch) {
        scratch.write(self.lists, std::iter::repeat_n(list, self.turns as usize).flatten());
    }
}

/// Draws would read copies that no job writes.
pub(super) struct DrawsLost;

impl PassPart {
    /// Gives its gate its list. Returns what other command buffers must know of it.
    pub fn close(
        &mut self,
        scratch: &mut Scratch,
        debug: &DebugOutput,
        is_suspended: bool,
    ) -> Result<Option<Self>, DrawsLost> {
        let loose = match std::mem::take(&mut self.start) {
            PassStart::Own(gate) => {
                let own_list = gate.list(&self.tasks, scratch, debug).ok_or(DrawsLost)?;
                gate.fill(own_list, scratch);
                is_suspended.then(|| {
                    let (is_replaced, spare_writers) = Default::default();
                    let own_tasks = self.tasks.len();
                    PassStart::Open(Arc::new(OpenGate {
                        gate,
                        own_tasks,
                        own_list,
                        is_replaced,
                        spare_writers,
                    }))
                })
            }
            PassStart::Earlier => (!self.tasks.is_empty()).then_some(PassStart::Earlier),
            start @ PassStart::Ungated { why, .. } => {
                forgo(&self.tasks, why, debug).ok_or(DrawsLost)?;
                is_suspended.then_some(start)
            }
            start @ (PassStart::Open(_) | PassStart::Postponed) => Some(start),
        };
        Ok(loose.map(|start| Self { start, tasks: self.tasks.clone() }))
    }
}
