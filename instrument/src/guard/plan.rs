//! What is to be added to a module. Checks decide it; the guard emits it.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use spirv::Op;
use vksan_glsl_helpers::layout::FAULT_VALUES;

use super::expr::{Expr, Exprs, Field, Node, Register};
use crate::analysis::narrow::StoredHalves;
use crate::analysis::{Placed, Shape};
use crate::dense_map::DenseMap;
use crate::module::Id;

/// The values that a fault keeps: those that are not known beforehand, with no gaps, so that few variables hold all.
pub(crate) type Kept = [Option<Expr>; FAULT_VALUES as usize];

/// A fault to note unless `holds`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Note {
    /// Notes that stand for one fault have one number. [`Batch`]es turn it into a counter.
    pub number: u32,
    pub holds: Expr,
    pub values: Kept,
    /// Whether its access is skipped, which may change what the shader does next.
    pub is_contained: bool,
}

impl Note {
    /// Those of its values that must wait in registers. The others can be had at any time.
    pub fn held(&self, exprs: &Exprs) -> Kept {
        let is_lasting = |&value: &Expr| {
            exprs.is_invariant(value) || matches!(exprs.node(value), Node::Invocation(_))
        };
        self.values.map(|value| value.filter(|value| !is_lasting(value)))
    }
}

/// Notes whose faults are written out together. Their counters follow each other.
#[derive(Default)]
pub(crate) struct Batch {
    pub first_counter: u32,
    pub members: Vec<Member>,
    /// Whether an invocation may write it out several times. It then has at most 32 members.
    pub may_repeat: bool,
}

/// A note in its batch.
#[derive(Clone, Copy)]
pub(crate) struct Member {
    pub note: Note,
    /// Whether its first value is not zero exactly when it has failed, so that it needs no bit.
    pub is_keyed: bool,
    /// Whether an invocation may come to it several times.
    pub may_repeat: bool,
}

/// An index that is not a constant, and what an access uses for it: the same, or zero if it is bad.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pick {
    pub id: Id,
    pub clamped: Expr,
}

/// The most that one instruction has: into an array of descriptors, and into a buffer or another array.
pub(crate) const MOST_PICKS: usize = 4;

pub(crate) type Picks = [Option<Pick>; MOST_PICKS];

/// When an access may be performed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Guard {
    pub safe: Expr,
    /// For a value in memory: what it is, and how many of its bytes may be touched.
    pub partly: Option<(Placed, Expr)>,
    /// The access goes through an array of descriptors, so its pointer belongs inside the branch.
    pub is_indexed: bool,
    /// Some drivers read a descriptor even where no invocation takes the branch.
    pub picks: Picks,
    /// With those it is always safe. So a read needs no branch, only a zero for its result.
    pub is_steered: bool,
}

impl Guard {
    /// `guard`, if there is one, with one more condition for the whole access.
    pub fn narrowed(guard: Option<Self>, holds: Expr, exprs: &mut Exprs) -> Self {
        match guard {
            Some(guard) => Self {
                safe: exprs.and(guard.safe, holds),
                partly: None,
                is_steered: false,
                ..guard
            },
            None => Self {
                safe: holds,
                partly: None,
                is_indexed: false,
                picks: Picks::default(),
                is_steered: false,
            },
        }
    }
}

/// An index that is replaced with zero unless it `is_inside` its array.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Detour {
    /// The instruction itself or a chain that leads to it, and the index's place among the operands.
    pub operand: (Id, usize),
    pub is_inside: Expr,
}

/// A question to an image.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Query {
    pub op: Op,
    /// The image, or a pointer to it.
    pub image: Id,
    /// How many words the answer has.
    pub count: u32,
    pub level: Option<Expr>,
    /// Whether its descriptor may be used.
    pub is_safe: Expr,
    pub pick: Option<Pick>,
}

/// A loop whose turns are counted.
pub(crate) struct Watch {
    /// The number of its note.
    pub note: u32,
    pub budget: u32,
    pub turns: Register,
    /// Not zero once any loop was left.
    pub has_left: Register,
    /// `None` if the loop is never left.
    pub exit: Option<Exit>,
}

/// How a loop is left.
pub(crate) enum Exit {
    /// By the branches that end the blocks with these labels.
    Way(Vec<(Id, Side)>),
    /// Its function returns the zero of this type.
    Return(Id),
}

/// What happens at a conditional branch on a way out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Forced {
    /// The value that the condition takes once the turns have run out.
    pub condition: bool,
    /// Whether turns are counted here.
    pub counts: bool,
}

/// What a conditional branch or a switch is made to choose by.
#[derive(Clone, Copy)]
pub(crate) enum Side {
    Truth(bool),
    Case(u32),
}

/// The fields that a join gets, in the order of [`Field::ALL`].
pub(crate) type Carried = [Expr; Field::ALL.len()];

/// A call of a helper that keeps state, which is made whether or not its answer is used.
pub(crate) struct Call {
    pub helper: &'static str,
    pub arguments: Vec<Expr>,
    pub answer: Option<Expr>,
    /// Whether it comes after its instruction.
    pub follows: bool,
}

/// The shadow of shared memory that each workgroup keeps.
#[derive(Default)]
pub(crate) struct Shadow {
    /// Its layout, as the helpers' constants.
    pub constants: Vec<(u32, u32)>,
    pub has_races: bool,
    pub has_subgroups: bool,
    pub has_matrices: bool,
    /// `None` if it is in shared memory itself.
    pub pool: Option<Pool>,
}

/// How a workgroup gets a slot of the pool for its shadow.
pub(crate) struct Pool {
    pub lender: Lender,
    /// The counter of the workgroups that got none.
    pub counter: u32,
}

/// The number in shared memory through which a workgroup learns its slot: there may be no room for another.
pub(crate) struct Lender {
    pub variable: Id,
    /// How many indices, all zero, lead to it.
    pub depth: usize,
    pub shape: Shape,
}

/// What to do at one instruction.
#[derive(Default)]
pub(crate) struct Step {
    /// The batches to write out before all else.
    pub flushes: Vec<usize>,
    pub calls: Vec<Call>,
    pub notes: SmallVec<[Note; 2]>,
    /// Holds only if all of `notes` do.
    pub is_fine: Option<Expr>,
    /// An earlier load that has the result already. Drivers cannot merge two that are behind branches.
    pub repeats: Option<Id>,
    /// The guard of the access; of a copy, that of its reading half.
    pub guard: Option<Guard>,
    /// The guard of a copy's writing half.
    pub store_guard: Option<Guard>,
    /// Unless this holds, the loop that has this merge block is left before the instruction runs.
    pub breaks: Option<(Expr, Id)>,
    /// Operands of an instruction without a guard, and the words that replace them.
    pub substitutes: Vec<(usize, Expr)>,
    /// Unless this holds, a store writes zero.
    pub keeps_value: Option<Expr>,
    pub detours: Vec<Detour>,
    /// Registers, and the values that they get before the instruction runs.
    pub sets: Vec<(Register, Expr)>,
    /// What must be read from registers now. Notes are worked out later, when those may have changed.
    pub reads: Vec<Expr>,
    /// Joins to fill before the instruction runs.
    pub carries: Vec<(Id, Carried)>,
    /// The join that the instruction's result takes its fields from.
    pub takes: Option<Id>,
    pub print: Option<Print>,
}

impl Step {
    /// Adds to what [`Self::is_fine`] says.
    pub fn require(&mut self, holds: Expr, exprs: &mut Exprs) {
        self.is_fine = Some(self.is_fine.map_or(holds, |is_fine| exprs.and(is_fine, holds)));
    }

    /// Whether it may split its block.
    pub fn may_branch(&self) -> bool {
        self.guard.is_some()
            || self.store_guard.is_some()
            || self.breaks.is_some()
            || self.print.is_some()
            || !self.notes.is_empty()
    }
}

/// A line to write in place of a `DebugPrintf`.
pub(crate) enum Print {
    /// Which of the shader's prints it is, and its arguments.
    Line(u32, Vec<Id>),
    /// The format is malformed.
    Nothing,
}

/// The whole change to a module.
#[derive(Default)]
pub(crate) struct Plan {
    pub exprs: Exprs,
    /// By the instruction's word offset.
    pub steps: DenseMap<Step>,
    /// Joins to fill at the end of a block, for the phis that follow it, by label.
    pub edges: FxHashMap<Id, Vec<(Id, Carried)>>,
    /// What a vertex shader tests when it ends: that its inputs were in their buffers.
    pub fetch: Option<Note>,
    /// By the label of the loop's header.
    pub watches: FxHashMap<Id, Watch>,
    /// The headers of the loops that drivers are asked not to unroll.
    pub rolled: FxHashSet<Id>,
    /// The branches that lead out of loops after a fault, by the label of their block.
    pub forced: FxHashMap<Id, Forced>,
    /// The last is written out when the invocation ends. If loops are forced, its last counter says that one was.
    pub batches: Vec<Batch>,
    pub queries: Vec<Query>,
    pub halves: StoredHalves,
    /// Whether it is a fragment shader with a loop. Lavapipe 26.2 may end a loop with helper invocations
    /// still in it, and then take a uniform value that the loop computed from one of those, which has
    /// none. So what checks in a loop and after it have in common is computed on entry, or in a branch.
    pub has_looping_helpers: bool,
    pub prints: bool,
    /// Whether a branch round an access may hold a load from a bad address, on a driver that would perform it.
    pub keeps_branches: bool,
    pub shadow: Option<Shadow>,
}
