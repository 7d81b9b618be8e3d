//! Appends functions, blocks and instructions to the new code.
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
//!
//! The result is words: guarded code is several times the size of the original,
//! and keeping it as instructions would double the time that instrumenting takes.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spirv::{LoopControl, Op, StorageClass};

use crate::module::{
    Block, DEBUG_LINE, DEBUG_NO_LINE, DEBUG_NO_SCOPE, DEBUG_SCOPE, ExtendedSet, Function, Globals,
    Id, Instruction, MAX_WORDS, encode, write_all,
};

pub(crate) struct Builder<'g> {
    pub globals: &'g mut Globals,
    pub uint: Id,
    pub boolean: Id,
    /// A procedure to call at the start of each branch, while this is set.
    pub branch_opener: Option<Id>,

    words: Vec<u32>,
    /// Where in `words` the original phis name their parents.
    phi_parents: Vec<usize>,
    /// The label of the block that is being written.
    pub label: Id,
    /// The label of the original block that is being written again.
    original: Id,
    /// The `OpLine`, `DebugScope` and `DebugLine` in force.
    location: [Option<Instruction>; 3],
    /// The new block has not been given the location yet, since phis must come first.
    needs_location: bool,
}

/// A value, or a number that stands for a constant.
pub(crate) trait IdOrNumber {
    fn id(self, globals: &mut Globals) -> Id;
}

impl IdOrNumber for Id {
    fn id(self, _: &mut Globals) -> Id {
        self
    }
}

impl IdOrNumber for u32 {
    fn id(self, globals: &mut Globals) -> Id {
        globals.uint(self)
    }
}

/// A selection that has begun.
#[must_use]
pub(crate) struct Selection {
    merge: Id,
    otherwise: Id,
    /// The value and the block of each way into the merge so far.
    arms: SmallVec<[u32; 4]>,
}

/// A loop that has begun.
#[must_use]
pub(crate) struct Repetition {
    /// How many turns came before this one.
    pub turn: Id,
    next_turn: Id,
    header: Id,
    step: Id,
    merge: Id,
}

impl<'g> Builder<'g> {
    pub fn new(globals: &'g mut Globals) -> Self {
        let (uint, boolean) = (globals.uint_type(), globals.bool_type());
        let (words, phi_parents, label, original, location) = Default::default();
        Self {
            globals,
            uint,
            boolean,
            branch_opener: None,
            words,
            phi_parents,
            label,
            original,
            location,
            needs_location: false,
        }
    }

    /// Whether more has been written than a module may hold, so that going on is of no use.
    pub fn is_full(&self) -> bool {
        self.words.len() > MAX_WORDS
    }

    /// Whether the original block has become several.
    pub fn has_split(&self) -> bool {
        self.label != self.original
    }

    /// Begins a function with all that comes before its first block.
    pub fn begin_function(&mut self, head: &[Instruction]) {
        write_all(head, &mut self.words);
    }

    /// Begins a new function without parameters or result, and its first block.
    pub fn begin_procedure(&mut self, id: Id, name: &str) {
        let void = self.globals.void_type();
        let ty = self.globals.intern(Op::TypeFunction, Id::NONE, &[void.0]);
        self.globals.push(Instruction::statement(Op::Name, &[id.0]).with_string(name));
        self.begin_function(&[Instruction::new(Op::Function, void, id, &[0, ty.0])]);
        let entry = self.globals.fresh_id();
        self.begin(entry);
    }

    /// Begins a block that the original function has.
    pub fn begin_original(&mut self, original: &Block) {
        write_all(&original.leading, &mut self.words);
        self.begin(original.label);
        self.original = original.label;
        self.location = Default::default();
        original.leading.iter().for_each(|line| self.track_location(line));
        self.needs_location = false;
    }

    /// Begins an added block. The one before must have its terminator.
    pub fn begin(&mut self, label: Id) {
        encode(Op::Label, Id::NONE, label, &[], &mut self.words);
        self.label = label;
        self.needs_location = true;
    }

    /// Makes the original phis name the last pieces of the blocks that were split.
    pub fn move_phi_parents(&mut self, last_pieces: &FxHashMap<Id, Id>) {
        for at in self.phi_parents.drain(..) {
            if let Some(piece) = last_pieces.get(&Id(self.words[at])) {
                self.words[at] = piece.0;
            }
        }
    }

    /// Ends a function with the lines that follow its last block.
    pub fn end_function(&mut self, tail: &[Instruction]) {
        write_all(tail, &mut self.words);
        encode(Op::FunctionEnd, Id::NONE, Id::NONE, &[], &mut self.words);
        self.location = Default::default();
    }

    /// Ends the function that [`Self::begin_procedure`] began.
    pub fn end_procedure(&mut self) {
        self.statement(Op::Return, &[]);
        self.end_function(&[]);
    }

    /// Writes a function as it is.
    pub fn keep(&mut self, function: &Function) {
        function.write(&mut self.words);
    }

    /// The words of all functions.
    pub fn finish(self) -> Vec<u32> {
        self.words
    }

    pub fn append(&mut self, instruction: &Instruction) {
        let Instruction { op, ty, id, ref operands, word_offset } = *instruction;
        self.define(op, ty, id, operands);
        self.track_location(instruction);
        if op == Op::Phi && word_offset != 0 {
            let end = self.words.len();
            self.phi_parents.extend((end - operands.len()..end).skip(1).step_by(2));
        }
    }

    /// Writes an instruction whose result, if it has one, already has its id.
    #[inline]
    pub fn define(&mut self, op: Op, ty: Id, id: Id, operands: &[u32]) {
        if self.needs_location && op != Op::Phi {
            self.restate_location();
        }
        encode(op, ty, id, operands, &mut self.words);
    }

    #[inline(never)]
    fn restate_location(&mut self) {
        self.needs_location = false;
        for marker in self.location.iter().flatten() {
            let id = if marker.id.is_some() { self.globals.fresh_id() } else { Id::NONE };
            encode(marker.op, marker.ty, id, &marker.operands, &mut self.words);
        }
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
        self.define(op, Id::NONE, Id::NONE, operands);
    }

    pub fn op(&mut self, op: Op, ty: Id, operands: &[u32]) -> Id {
        let id = self.globals.fresh_id();
        self.define(op, ty, id, operands);
        id
    }

    pub fn not(&mut self, truth: Id) -> Id {
        self.op(Op::LogicalNot, self.boolean, &[truth.0])
    }

    pub fn bitcast(&mut self, ty: Id, value: Id) -> Id {
        self.op(Op::Bitcast, ty, &[value.0])
    }

    /// A pointer to a member, which has the type `ty`, of the struct at `base`.
    pub fn member(&mut self, (class, ty): (StorageClass, Id), base: Id, index: u32) -> Id {
        let (pointer, index) = (self.globals.pointer_type(class, ty), self.globals.uint(index));
        self.op(Op::AccessChain, pointer, &[base.0, index.0])
    }

    /// An operation on two words that gives a word.
    pub fn word(&mut self, op: Op, a: impl IdOrNumber, b: impl IdOrNumber) -> Id {
        let operands = [a.id(self.globals).0, b.id(self.globals).0];
        self.op(op, self.uint, &operands)
    }

    /// An operation on two words, or on two truth values, that gives a truth value.
    pub fn test(&mut self, op: Op, a: impl IdOrNumber, b: impl IdOrNumber) -> Id {
        let operands = [a.id(self.globals).0, b.id(self.globals).0];
        self.op(op, self.boolean, &operands)
    }

    pub fn load(&mut self, ty: Id, pointer: Id) -> Id {
        self.op(Op::Load, ty, &[pointer.0])
    }

    pub fn store(&mut self, pointer: Id, value: Id) {
        self.statement(Op::Store, &[pointer.0, value.0]);
    }

    pub fn select(&mut self, ty: Id, condition: Id, a: impl IdOrNumber, b: impl IdOrNumber) -> Id {
        let operands = [condition.0, a.id(self.globals).0, b.id(self.globals).0];
        self.op(Op::Select, ty, &operands)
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

    /// Calls a function that has no result.
    pub fn call_procedure(&mut self, function: Id, arguments: &[Id]) {
        let void = self.globals.void_type();
        self.call(void, function, arguments);
    }

    pub fn uint_vector(&mut self, count: u32) -> Id {
        self.globals.vector_type(self.uint, count)
    }

    pub fn private(&mut self, ty: Id) -> Id {
        self.globals.variable(StorageClass::Private, ty)
    }

    pub fn set_bits(&mut self, variable: Id, bits: Id) {
        let old = self.load(self.uint, variable);
        let new = self.word(Op::BitwiseOr, old, bits);
        self.store(variable, new);
    }

    pub fn is_not_zero(&mut self, word: Id) -> Id {
        self.test(Op::INotEqual, word, 0)
    }

    pub fn is_zero(&mut self, word: Id) -> Id {
        self.test(Op::IEqual, word, 0)
    }

    pub fn clear(&mut self, variables: impl IntoIterator<Item = Id>) {
        let zero = self.globals.uint(0);
        variables.into_iter().for_each(|variable| self.store(variable, zero));
    }

    pub fn masked(&mut self, word: Id, mask: u32) -> Id {
        if mask == u32::MAX { word } else { self.word(Op::BitwiseAnd, word, mask) }
    }

    /// The bits that any of `words` has.
    pub fn union(&mut self, words: impl IntoIterator<Item = Id>) -> Id {
        let all = words.into_iter().reduce(|a, b| self.word(Op::BitwiseOr, a, b));
        all.unwrap_or_else(|| self.globals.uint(0))
    }

    /// Begins code that runs if `condition`. Where it does not, the selection's value is `or`.
    pub fn begin_if(&mut self, condition: Id, or: Option<Id>) -> Selection {
        let merge = self.globals.fresh_id();
        let mut selection = Selection { merge, otherwise: merge, arms: SmallVec::new() };
        self.add_arm(&mut selection, or);
        self.branch(condition, selection)
    }

    /// Begins code that runs if `condition`, to be followed by [`Self::begin_else`].
    pub fn begin_if_else(&mut self, condition: Id) -> Selection {
        let (otherwise, merge) = (self.globals.fresh_id(), self.globals.fresh_id());
        self.branch(condition, Selection { merge, otherwise, arms: SmallVec::new() })
    }

    /// Begins a loop that is to stay one.
    pub fn begin_loop(&mut self) -> Repetition {
        let [header, body, step, merge, next_turn] = [(); 5].map(|()| self.globals.fresh_id());
        let (before, zero) = (self.label, self.globals.uint(0));
        self.statement(Op::Branch, &[header.0]);
        self.begin(header);
        let turn = self.op(Op::Phi, self.uint, &[zero.0, before.0, next_turn.0, step.0]);
        self.statement(Op::LoopMerge, &[merge.0, step.0, LoopControl::DONT_UNROLL.bits()]);
        self.statement(Op::Branch, &[body.0]);
        self.begin(body);
        Repetition { turn, next_turn, header, step, merge }
    }

    /// Ends a loop of so many `turns`, which are not zero.
    pub fn end_loop(&mut self, repetition: Repetition, turns: u32) {
        let Repetition { turn, next_turn, header, step, merge } = repetition;
        let one = self.globals.uint(1);
        self.statement(Op::Branch, &[step.0]);
        self.begin(step);
        self.define(Op::IAdd, self.uint, next_turn, &[turn.0, one.0]);
        let goes_on = self.test(Op::ULessThan, next_turn, turns);
        self.statement(Op::BranchConditional, &[goes_on.0, header.0, merge.0]);
        self.begin(merge);
    }

    /// Leaves the innermost loop, which ends at `merge`, unless `condition`.
    pub fn break_unless(&mut self, condition: Id, merge: Id) {
        let rest = self.globals.fresh_id();
        self.statement(Op::BranchConditional, &[condition.0, rest.0, merge.0]);
        self.begin(rest);
    }

    fn branch(&mut self, condition: Id, selection: Selection) -> Selection {
        let then = self.globals.fresh_id();
        self.statement(Op::SelectionMerge, &[selection.merge.0, 0]);
        self.statement(Op::BranchConditional, &[condition.0, then.0, selection.otherwise.0]);
        self.begin(then);
        if let Some(procedure) = self.branch_opener {
            self.call_procedure(procedure, &[]);
        }
        selection
    }

    /// Ends the first arm, which gave `value`.
    pub fn begin_else(&mut self, selection: &mut Selection, value: Option<Id>) {
        self.end_arm(selection, value);
        self.begin(selection.otherwise);
    }

    fn add_arm(&self, selection: &mut Selection, value: Option<Id>) {
        if let Some(value) = value {
            selection.arms.extend_from_slice(&[value.0, self.label.0]);
        }
    }

    fn end_arm(&mut self, selection: &mut Selection, value: Option<Id>) {
        self.add_arm(selection, value);
        self.statement(Op::Branch, &[selection.merge.0]);
    }

    /// Ends a selection that has no value.
    pub fn end_if(&mut self, mut selection: Selection) {
        self.end_arm(&mut selection, None);
        self.begin(selection.merge);
    }

    /// Leaves the function if `condition`, with `value` if it returns one.
    pub fn return_if(&mut self, condition: Id, value: Option<Id>) {
        let selection = self.begin_if(condition, None);
        match value {
            Some(value) => self.statement(Op::ReturnValue, &[value.0]),
            None => self.statement(Op::Return, &[]),
        }
        self.begin(selection.merge);
    }

    /// Ends a selection whose last arm gave `value`, and returns its value.
    pub fn end_if_giving(&mut self, selection: Selection, value: Id, ty: Id) -> Id {
        let result = self.globals.fresh_id();
        self.end_if_with(selection, value, ty, result);
        result
    }

    /// Ends a selection whose last arm gave `value`, and names its value `result`.
    pub fn end_if_with(&mut self, mut selection: Selection, value: Id, ty: Id, result: Id) {
        self.end_arm(&mut selection, Some(value));
        self.begin(selection.merge);
        self.define(Op::Phi, ty, result, &selection.arms);
    }
}
