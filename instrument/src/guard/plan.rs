//! What is to be added to a module. Checks decide it; the guard emits it.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use spirv::Op;
use vksan_glsl_helpers::layout::FAULT_VALUES;

use super::expr::{Expr, Exprs, Field, Register};
use crate::dense_map::DenseMap;
use crate::module::Id;
use crate::reflect::{Placed, Shape};

/// A shader with no more counters than this is small. It can afford the compile time of a second
/// fault's values, and has its counters in order.
pub(crate) const FEW_COUNTERS: u32 = 64;

/// The values that a fault keeps: those that are not known beforehand, with no gaps, so that few variables hold all.
pub(crate) type Kept = [Option<Expr>; FAULT_VALUES as usize];

/// A fault to note, for a counter, unless `holds`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Note {
    pub counter: u32,
    pub holds: Expr,
    pub values: Kept,
    /// Whether its access is skipped, which may change what the shader does next.
    pub is_contained: bool,
}

impl Note {
    /// The word of fault bits that its counter is in.
    pub fn word(&self) -> u32 {
        self.counter / 32
    }

    pub fn bit(&self) -> u32 {
        1 << (self.counter % 32)
    }

    /// Whether its condition and its values are the same throughout a command.
    pub fn is_fixed(&self, exprs: &Exprs) -> bool {
        let mut all = self.values.iter().flatten().chain([&self.holds]);
        // One that never holds would send every invocation the slow way out.
        exprs.as_truth(self.holds).is_none() && all.all(|&expr| exprs.is_invariant(expr))
    }
}

/// The bits of `notes`, which are in one word.
pub(crate) fn bits_of<'n>(notes: impl IntoIterator<Item = &'n Note>) -> u32 {
    notes.into_iter().fold(0, |bits, note| bits | note.bit())
}

/// How much of a value in memory may be touched.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Room {
    /// From its start.
    pub bytes: Expr,
    /// Whether there are any, which is quicker to tell.
    pub is_any: Expr,
}

impl Room {
    /// None, unless `holds`.
    pub fn only_if(self, holds: Expr, exprs: &mut Exprs) -> Self {
        Self { bytes: exprs.select(holds, self.bytes, 0), is_any: exprs.and(holds, self.is_any) }
    }
}

/// An index into an array of descriptors that is not a constant.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pick {
    pub id: Id,
    pub index: Expr,
    /// What the access uses for it. Some drivers read a descriptor even where no invocation takes the branch.
    pub clamped: Expr,
    pub slot: Expr,
}

/// When an access may be performed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Guard {
    pub safe: Expr,
    /// For a value in memory: what it is, and how much of it may be touched.
    pub partly: Option<(Placed, Room)>,
    /// The access goes through an array of descriptors, so its pointer belongs inside the branch.
    pub is_indexed: bool,
    /// Of an image and of its sampler.
    pub picks: [Option<Pick>; 2],
}

impl Guard {
    /// `guard`, if there is one, with one more condition for the whole access.
    pub fn narrowed(guard: Option<Self>, holds: Expr, exprs: &mut Exprs) -> Self {
        match guard {
            Some(guard) => Self { safe: exprs.and(guard.safe, holds), partly: None, ..guard },
            None => Self { safe: holds, partly: None, is_indexed: false, picks: [None; 2] },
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
    pub counter: u32,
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
    /// The headers of the loops that the driver is asked to unroll.
    pub unrolled: FxHashSet<Id>,
    pub queries: Vec<Query>,
    pub counters: u32,
    pub prints: bool,
    pub shadow: Option<Shadow>,
    /// How many vectors the guarded loads and stores move.
    pub vectors: u32,
}
