//! What is to be added to a module. Checks decide it; the guard emits it.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use spirv::Op;

use super::{Assertion, Batch, Carried, Custom, Emitter, Expr, Exprs, Extension, Register};
use crate::analysis::{AccessKind, LaidOut, StoredHalves};
use crate::module::{DenseMap, Id, Instruction};

/// An index that is not a constant, and what an access uses for it: the same, or zero if it is bad.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clamp {
    pub id: Id,
    pub clamped: Expr,
}

/// The most that one instruction has: into an array of descriptors, and into a buffer or another array.
pub(crate) const MOST_CLAMPS: usize = 4;

pub(crate) type Clamps = [Option<Clamp>; MOST_CLAMPS];

/// When an access may be performed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Guard {
    pub safe: Expr,
    /// For a value in memory: what it is, and how many of its bytes may be touched.
    pub partly: Option<(LaidOut, Expr)>,
    /// The access goes through an array of descriptors, so its pointer belongs inside the branch.
    pub is_indexed: bool,
    /// The indices that become zero when they are bad. Some drivers read a descriptor even where no invocation takes the branch.
    pub clamps: Clamps,
    /// Whether it is always safe with those indices. So a read needs no branch, only a zero for its result.
    pub is_clamped: bool,
}

impl Guard {
    /// `guard`, if there is one, with one more condition for the whole access.
    pub fn narrowed(guard: Option<Self>, holds: Expr, exprs: &Exprs) -> Self {
        let safe = guard.map_or(holds, |guard| exprs.and(guard.safe, holds));
        let (is_indexed, clamps) = guard.map(|it| (it.is_indexed, it.clamps)).unwrap_or_default();
        Self { safe, partly: None, is_indexed, clamps, is_clamped: false }
    }
}

/// What happens at a conditional branch on a way out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Forced {
    /// The value that the condition takes once the turns have run out.
    pub condition: bool,
    /// Whether turns are counted here.
    pub counts: bool,
}

/// A call of a helper that keeps state, which is made whether or not its answer is used.
pub(crate) struct Call {
    pub helper: &'static str,
    pub arguments: Vec<Expr>,
    pub answer: Option<Expr>,
    /// Whether it comes after its instruction.
    pub follows: bool,
}

/// Code of a check's own at one instruction. It is given that and its guard. It returns what is to
/// be guarded and written in its place, or nothing if it has written all that is needed.
pub(crate) type Rewrite =
    Box<dyn Fn(&mut Emitter<'_>, &Instruction, Option<Guard>) -> Option<Instruction>>;

/// What to do at one instruction.
#[derive(Default)]
pub(crate) struct Step {
    /// The batches to write out before all else.
    pub flushes: Vec<usize>,
    pub calls: Vec<Call>,
    pub assertions: SmallVec<[Assertion; 2]>,
    /// Holds only if all of `assertions` do.
    pub is_fine: Option<Expr>,
    /// An earlier load that has the result already. Drivers cannot merge two that are behind branches.
    pub repeats: Option<Id>,
    /// The guard of the access; of a copy, that of its reading half.
    pub guard: Option<Guard>,
    /// The guard of a copy's writing half.
    pub store_guard: Option<Guard>,
    /// Unless this holds, the loop that has this merge block is left before the instruction runs.
    pub breaks: Option<(Expr, Id)>,
    /// Each is given what the one before it returned.
    pub rewrites: Vec<Rewrite>,
    /// Registers, and the values that they get before the instruction runs.
    pub sets: Vec<(Register, Expr)>,
    /// What must be read from registers now. Assertions are worked out later, when those may have changed.
    pub reads: Vec<Expr>,
    /// Joins to fill before the instruction runs.
    pub carries: Vec<(Id, Carried)>,
    /// The join that the instruction's result takes its fields from.
    pub takes: Option<Id>,
}

impl Step {
    /// Adds to what [`Self::is_fine`] says.
    pub fn require(&mut self, holds: Expr, exprs: &Exprs) {
        self.is_fine = Some(self.is_fine.map_or(holds, |is_fine| exprs.and(is_fine, holds)));
    }

    /// Whether it leaves its instruction alone.
    pub fn is_empty(&self) -> bool {
        !self.may_branch()
            && self.repeats.is_none()
            && self.takes.is_none()
            && self.carries.is_empty()
            && self.calls.is_empty()
            && self.sets.is_empty()
    }

    /// The guard for an access of `instruction`.
    pub fn guard_of(
        &mut self,
        instruction: &Instruction,
        access: AccessKind,
    ) -> &mut Option<Guard> {
        let is_store_half = instruction.op == Op::CopyMemory && access == AccessKind::Write;
        if is_store_half { &mut self.store_guard } else { &mut self.guard }
    }

    /// Whether it may split its block.
    pub fn may_branch(&self) -> bool {
        self.guard.is_some()
            || self.store_guard.is_some()
            || self.breaks.is_some()
            || !self.rewrites.is_empty()
            || !self.assertions.is_empty()
    }
}

/// The whole change to a module.
#[derive(Default)]
pub(crate) struct Plan {
    /// By the instruction's word offset.
    pub steps: DenseMap<Step>,
    /// Joins to fill at the end of a block, for the phis that follow it, by label.
    pub edges: FxHashMap<Id, Vec<(Id, Carried)>>,

    /// The headers of the loops that drivers are asked not to unroll.
    pub rolled: FxHashSet<Id>,
    /// The branches that lead out of loops after a fault, by the label of their block.
    pub forced: FxHashMap<Id, Forced>,
    /// The last is written out when the invocation ends. If loops are forced, its last counter says that one was.
    pub batches: Vec<Batch>,
    /// The code of each [`Node::Custom`](super::Node::Custom).
    pub customs: Vec<Custom>,
    pub extensions: Vec<Box<dyn Extension>>,
    pub halves: StoredHalves,
    /// Whether it is a fragment shader with a loop. Lavapipe 26.2 may end a loop with helper invocations
    /// still in it, and then take a uniform value that the loop computed from one of those, which has
    /// none. A compiler makes such a value of any two equal computations, one in the loop and one after
    /// it. So what checks in a loop and after it have in common is computed on entry, or in a branch.
    pub has_looping_helpers: bool,

    /// Whether a branch round an access may hold a load from a bad address, on a driver that would perform it.
    pub keeps_branches: bool,
    /// Whether the address of a page of written bits may be read as zero, in code that no invocation runs.
    pub doubts_pages: bool,
}

impl Plan {
    pub fn step(&self, instruction: &Instruction) -> Option<&Step> {
        self.steps.get(instruction.word_offset)
    }
}
