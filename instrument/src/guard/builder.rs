//! Appends instructions and blocks to one function.
//!
//! All branching that vksan adds comes from here, in one shape:
//!
//! ```text
//!    before ──▶ then ──▶ merge: phi
//!       └─────▶ else ─────┘         (the else block only if it is asked for)
//! ```
//!
//! A new block starts with the line and the scope that were in force, so added
//! code takes the location of what it checks.

use smallvec::SmallVec;
use spirv::{Op, StorageClass};

use crate::module::{Block, ExtendedSet, Function, Globals, Id, Instruction};

const DEBUG_SCOPE: u32 = 23;
const DEBUG_NO_SCOPE: u32 = 24;
const DEBUG_LINE: u32 = 103;
const DEBUG_NO_LINE: u32 = 104;

pub(crate) struct Builder<'g> {
    pub globals: &'g mut Globals,
    pub uint: Id,
    pub boolean: Id,
    blocks: Vec<Block>,
    current: Block,
    /// The label of the original block that is being written again.
    original: Id,
    /// The `OpLine`, `DebugScope` and `DebugLine` in force.
    location: [Option<Instruction>; 3],
    /// The new block has not been given the location yet, since phis must come first.
    needs_location: bool,
}

/// A selection that has begun.
#[must_use]
pub(crate) struct Selection {
    merge: Id,
    otherwise: Id,
    /// The value and the block of each way into the merge so far.
    arms: SmallVec<[u32; 4]>,
}

impl<'g> Builder<'g> {
    pub fn new(globals: &'g mut Globals) -> Self {
        let (uint, boolean) = (globals.uint_type(), globals.bool_type());
        let (blocks, current, original, location) = Default::default();
        Self { globals, uint, boolean, blocks, current, original, location, needs_location: false }
    }

    /// The label of the block that is being written.
    pub fn label(&self) -> Id {
        self.current.label
    }

    /// Whether the original block has become several.
    pub fn has_split(&self) -> bool {
        self.label() != self.original
    }

    /// Begins a block that the original function has.
    pub fn begin_original(&mut self, original: &Block) {
        self.begin(original.label);
        self.original = original.label;
        self.current.leading = original.leading.clone();
        self.current.body.reserve(original.body.len());
        self.location = Default::default();
        original.leading.iter().for_each(|line| self.track_location(line));
        self.needs_location = false;
    }

    /// Begins an added block. The one before must have its terminator.
    pub fn begin(&mut self, label: Id) {
        let finished = std::mem::replace(&mut self.current, Block { label, ..Block::default() });
        if finished.label.is_some() {
            self.blocks.push(finished);
        }
        self.needs_location = true;
    }

    /// The blocks that were written since the last call.
    pub fn take_blocks(&mut self) -> Vec<Block> {
        self.begin(Id::NONE);
        self.location = Default::default();
        std::mem::take(&mut self.blocks)
    }

    /// Ends what was written as a new function without parameters or result.
    pub fn finish_procedure(&mut self, id: Id, name: &str) -> Function {
        self.statement(Op::Return, &[]);
        let void = self.globals.void_type();
        let ty = self.globals.intern(Op::TypeFunction, Id::NONE, &[void.0]);
        self.globals.push(Instruction::statement(Op::Name, &[id.0]).with_string(name));
        let head = vec![Instruction::new(Op::Function, void, id, &[0, ty.0])];
        Function { id, head, blocks: self.take_blocks(), tail: Vec::new() }
    }

    pub fn push(&mut self, instruction: Instruction) {
        if self.needs_location && instruction.op != Op::Phi {
            self.needs_location = false;
            for mut marker in self.location.clone().into_iter().flatten() {
                marker.word_offset = 0;
                if marker.id.is_some() {
                    marker.id = self.globals.fresh_id();
                }
                self.current.body.push(marker);
            }
        }
        self.track_location(&instruction);
        self.current.body.push(instruction);
    }

    fn track_location(&mut self, instruction: &Instruction) {
        let (slot, sets) = match (instruction.op, self.globals.extended_set(instruction)) {
            (Op::Line, _) => (0, true),
            (Op::NoLine, _) => (0, false),
            (_, Some(set)) if set.is_debug_info() => match instruction.word(1) {
                DEBUG_SCOPE => (1, true),
                DEBUG_NO_SCOPE => (1, false),
                DEBUG_LINE if set == ExtendedSet::ShaderDebugInfo => (2, true),
                DEBUG_NO_LINE if set == ExtendedSet::ShaderDebugInfo => (2, false),
                _ => return,
            },
            _ => return,
        };
        self.location[slot] = sets.then(|| instruction.clone());
    }

    pub fn statement(&mut self, op: Op, operands: &[u32]) {
        self.push(Instruction::statement(op, operands));
    }

    pub fn op(&mut self, op: Op, ty: Id, operands: &[u32]) -> Id {
        let id = self.globals.fresh_id();
        self.push(Instruction::new(op, ty, id, operands));
        id
    }

    pub fn load(&mut self, ty: Id, pointer: Id) -> Id {
        self.op(Op::Load, ty, &[pointer.0])
    }

    pub fn store(&mut self, pointer: Id, value: Id) {
        self.statement(Op::Store, &[pointer.0, value.0]);
    }

    pub fn select(&mut self, ty: Id, condition: Id, a: Id, b: Id) -> Id {
        self.op(Op::Select, ty, &[condition.0, a.0, b.0])
    }

    pub fn construct(&mut self, ty: Id, parts: &[Id]) -> Id {
        self.op(Op::CompositeConstruct, ty, &parts.iter().map(|part| part.0).collect::<Vec<_>>())
    }

    pub fn extract(&mut self, ty: Id, composite: Id, index: u32) -> Id {
        self.op(Op::CompositeExtract, ty, &[composite.0, index])
    }

    pub fn call(&mut self, ty: Id, function: Id, arguments: &[Id]) -> Id {
        let operands: SmallVec<[u32; 4]> =
            [function].iter().chain(arguments).map(|id| id.0).collect();
        self.op(Op::FunctionCall, ty, &operands)
    }

    pub fn uint_vector(&mut self, count: u32) -> Id {
        self.globals.vector_type(self.uint, count)
    }

    pub fn private(&mut self, ty: Id) -> Id {
        self.globals.variable(StorageClass::Private, ty)
    }

    /// Begins code that runs if `condition`. Where it does not, the selection's value is `or`.
    pub fn begin_if(&mut self, condition: Id, or: Option<Id>) -> Selection {
        let merge = self.globals.fresh_id();
        let arms = or.iter().flat_map(|value| [value.0, self.label().0]).collect();
        self.branch(condition, Selection { merge, otherwise: merge, arms })
    }

    /// Begins code that runs if `condition`, to be followed by [`Self::begin_else`].
    pub fn begin_if_else(&mut self, condition: Id) -> Selection {
        let (otherwise, merge) = (self.globals.fresh_id(), self.globals.fresh_id());
        self.branch(condition, Selection { merge, otherwise, arms: SmallVec::new() })
    }

    fn branch(&mut self, condition: Id, selection: Selection) -> Selection {
        let then = self.globals.fresh_id();
        self.statement(Op::SelectionMerge, &[selection.merge.0, 0]);
        self.statement(Op::BranchConditional, &[condition.0, then.0, selection.otherwise.0]);
        self.begin(then);
        selection
    }

    /// Ends the first arm, which gave `value`.
    pub fn begin_else(&mut self, selection: &mut Selection, value: Option<Id>) {
        self.end_arm(selection, value);
        self.begin(selection.otherwise);
    }

    fn end_arm(&mut self, selection: &mut Selection, value: Option<Id>) {
        selection.arms.extend(value.iter().flat_map(|value| [value.0, self.label().0]));
        self.statement(Op::Branch, &[selection.merge.0]);
    }

    /// Ends a selection that has no value.
    pub fn end_if(&mut self, mut selection: Selection) {
        self.end_arm(&mut selection, None);
        self.begin(selection.merge);
    }

    /// Ends a selection whose last arm gave `value`, and names its value `result`.
    pub fn end_if_with(&mut self, mut selection: Selection, value: Id, ty: Id, result: Id) {
        self.end_arm(&mut selection, Some(value));
        self.begin(selection.merge);
        self.push(Instruction::new(Op::Phi, ty, result, &selection.arms));
    }
}
