//! Writes a function again with the steps of the plan in it.
//!
//! A block may become several. Its first piece keeps its label and its phis,
//! and its last piece gets its terminator. A loop header keeps its `OpLoopMerge`
//! in the first piece, because that is where the back edge leads.

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use spirv::{LoopControl, Op, StorageClass};

use super::{Emitter, Extension, Faults, Forced, Guard, Plan, Step};
use crate::analysis::{HalfStore, is_inert};
use crate::module::{Block, ExtendedSet, Function, Id, Instruction};

const DEBUG_FUNCTION_DEFINITION: u32 = 101;

/// Whether the invocation may never come back from `instruction`, or be a helper when it does.
pub(crate) fn needs_flush(instruction: &Instruction) -> bool {
    instruction.is_abort()
        || matches!(
            instruction.op,
            Op::Kill
                | Op::TerminateInvocation
                | Op::DemoteToHelperInvocation
                | Op::EmitMeshTasksEXT
                | Op::IgnoreIntersectionKHR
                | Op::TerminateRayKHR
                | Op::ReportIntersectionKHR
                | Op::TraceRayKHR
                | Op::ExecuteCallableKHR
                | Op::IgnoreIntersectionNV
                | Op::TerminateRayNV
                | Op::TraceNV
                | Op::TraceMotionNV
                | Op::TraceRayMotionNV
                | Op::ExecuteCallableNV
        )
}

pub(crate) struct Rewriter<'a> {
    pub emitter: Emitter<'a>,
    pub faults: Faults,
    pub extensions: Vec<Box<dyn Extension>>,
    pub plan: &'a Plan,
    /// The guarded loads of halves that are stored at once, until they are.
    pub half_loads: FxHashMap<Id, (Instruction, Guard)>,
    /// Stores under one condition, which wait to share a branch.
    pub stores: Vec<(Instruction, Guard)>,
}

impl<'a> Rewriter<'a> {
    pub fn function(&mut self, function: &Function) {
        self.emitter.code.begin_function(&function.head);
        let mut last_pieces = FxHashMap::default();
        for (position, block) in function.blocks.iter().enumerate() {
            let parameters = function.parameters().filter(|_| position == 0);
            let last_piece = self.block(block, parameters);
            if last_piece != block.label {
                last_pieces.insert(block.label, last_piece);
            }
        }
        self.emitter.code.move_phi_parents(&last_pieces);
        self.emitter.code.end_function(&function.tail);
    }

    /// Returns the label of the piece that has the terminator.
    fn block<'b>(
        &mut self,
        block: &'b Block,
        parameters: impl Iterator<Item = &'b Instruction>,
    ) -> Id {
        self.emitter.forget_values();
        self.emitter.code.begin_original(block);
        let Some((terminator, rest)) = block.body.split_last() else { return block.label };
        let merge = block.merge();
        let globals = &*self.emitter.code.globals;
        let is_opening = |it: &Instruction| it.op == Op::Phi || it.is_variable();
        let (opening, rest) =
            rest.split_at(rest.iter().rposition(is_opening).map_or(0, |last| last + 1));
        // This must stay in the entry block, wherever in it an optimiser has put it.
        let definition = rest.iter().find(|i| {
            i.word(1) == DEBUG_FUNCTION_DEFINITION
                && globals.extended_set(i) == Some(ExtendedSet::ShaderDebugInfo)
        });
        opening.iter().chain(definition).for_each(|it| self.emitter.code.append(it));
        for join in parameters.chain(opening) {
            if let Some(from) = self.plan.step(join).and_then(|step| step.takes) {
                self.emitter.take(join.id, from);
            }
        }

        let body = rest.iter().filter(move |&i| {
            !merge.into_iter().chain(definition).any(|moved| std::ptr::eq(moved, i))
        });
        let may_branch = |it: &Instruction| self.plan.step(it).is_some_and(Step::may_branch);
        let splits = self.extensions.iter().any(|extension| extension.splits(block))
            || body.clone().chain([terminator]).any(may_branch);
        let mut merge = merge.cloned();
        if let Some(merge) = merge.as_mut().filter(|_| self.plan.rolled.contains(&block.label)) {
            merge.operands.truncate(2);
            merge.operands.push(LoopControl::DONT_UNROLL.bits());
        }
        let moved_loop = (merge.as_ref())
            .filter(|merge| splits && merge.op == Op::LoopMerge)
            .map(|merge| self.open_loop(block.label, merge));
        body.for_each(|instruction| self.instruction(instruction));
        self.emitter.store_together(&mut self.stores);

        for (join, fields) in self.plan.edges.get(&block.label).into_iter().flatten() {
            self.emitter.carry(*join, fields);
        }
        let step = self.before(terminator);
        let mut terminator =
            self.rewritten(terminator, step).expect("a terminator is kept").into_owned();
        self.faults.settle(&mut self.emitter);
        for extension in &mut self.extensions {
            extension.end_block(&mut self.emitter, &mut self.faults, block, &mut terminator);
        }
        if let Some(&forced) = self.plan.forced.get(&block.label) {
            terminator.operands[0] = self.force(terminator.id_at(0), forced).0;
        }
        if let (Some(new_continue), Some(merge)) = (moved_loop, &merge) {
            return self.close_loop(merge, new_continue, terminator);
        }
        merge.into_iter().chain([terminator]).for_each(|last| self.emitter.code.append(&last));
        self.emitter.code.label
    }

    fn instruction(&mut self, instruction: &Instruction) {
        if self.emitter.code.is_full() {
            return;
        }
        let waits = self.may_wait(instruction);
        if !waits && !self.stores.is_empty() && !self.may_overtake_stores(instruction) {
            self.emitter.store_together(&mut self.stores);
        }
        let step = self.before(instruction);
        if let Some(rewritten) = self.rewritten(instruction, step) {
            self.guarded(&rewritten, step, waits);
        }
        let Some(step) = step else { return };
        if let Some(from) = step.takes {
            self.emitter.take(instruction.id, from);
        }
        self.make_calls(step, true);
        self.assert(step, true);
    }

    /// What the rewrites of `step` leave of `instruction`.
    fn rewritten<'i>(
        &mut self,
        instruction: &'i Instruction,
        step: Option<&Step>,
    ) -> Option<Cow<'i, Instruction>> {
        let mut instruction = Cow::Borrowed(instruction);
        let Some(step) = step else { return Some(instruction) };
        for rewrite in &step.rewrites {
            instruction = Cow::Owned(rewrite(&mut self.emitter, &instruction, step.guard)?);
        }
        Some(instruction)
    }

    /// Writes `instruction` under its guard. A store that `waits` is held back, to share a branch with the next.
    fn guarded(&mut self, instruction: &Instruction, step: Option<&Step>, waits: bool) {
        let (emitter, guard) = (&mut self.emitter, step.and_then(|step| step.guard));
        let stored = self.plan.halves.get(instruction.id);

        match step {
            _ if instruction.op == Op::Store
                && let Some((load, load_guard)) = self.half_loads.remove(&instruction.id_at(1)) =>
            {
                emitter.store_as_loaded((&load, load_guard), (instruction, guard));
            }

            Some(Step { repeats: Some(earlier), .. }) => {
                emitter.code.define(Op::CopyObject, instruction.ty, instruction.id, &[earlier.0]);
            }
            Some(step)
                if instruction.op == Op::CopyMemory
                    && step.guard.or(step.store_guard).is_some() =>
            {
                emitter.copy(instruction, step.guard, step.store_guard);
            }
            Some(Step { guard: Some(guard), .. }) if stored == Some(HalfStore::Later) => {
                emitter.load_exactly(instruction, *guard);
            }
            Some(Step { guard: Some(guard), .. }) if stored == Some(HalfStore::AtOnce) => {
                emitter.load_for_now(instruction, *guard);
                self.half_loads.insert(instruction.id, (instruction.clone(), *guard));
            }
            Some(Step { guard: Some(guard), .. }) if waits => {
                if self.stores.last().is_some_and(|(_, last)| last.safe != guard.safe) {
                    emitter.store_together(&mut self.stores);
                }
                self.stores.push((instruction.clone(), *guard));
            }
            Some(Step { guard: Some(guard), .. }) => emitter.perform(instruction, Some(*guard)),
            _ if emitter.has_lost_sampled_image(instruction) => {
                emitter.push_with_own_handles(instruction)
            }
            _ => emitter.append(instruction),
        }
    }

    /// Makes the calls that come before their instruction, or those that follow it.
    fn make_calls(&mut self, step: &Step, follows: bool) {
        let emitter = &mut self.emitter;
        for call in step.calls.iter().filter(|call| call.follows == follows) {
            match call.answer {
                Some(answer) => {
                    let result = emitter.call_with(call.helper, &call.arguments);
                    emitter.computed.insert(answer.0, result);
                }
                None => emitter.call_void(call.helper, &call.arguments),
            }
        }
    }

    /// Assertions come before their instruction, unless they need the answer of a call that follows it.
    fn assert(&mut self, step: &Step, follows: bool) {
        let is_late = step.calls.iter().any(|call| call.follows && call.answer.is_some());
        if let Some(is_fine) = step.is_fine.filter(|_| is_late == follows) {
            self.faults.assert(&mut self.emitter, &step.assertions, is_fine);
        }
    }

    /// Whether `instruction` is a store to a buffer that is performed whole or not at all.
    fn may_wait(&self, instruction: &Instruction) -> bool {
        let is_plain =
            |step: &Step| step.calls.is_empty() && step.guard.is_some_and(|it| it.is_clamped);
        instruction.op == Op::Store
            && !self.half_loads.contains_key(&instruction.id_at(1))
            && self.plan.step(instruction).is_some_and(is_plain)
    }

    /// Whether `instruction` can neither see nor change what is in a storage buffer.
    fn may_overtake_stores(&self, instruction: &Instruction) -> bool {
        use StorageClass::{Function, Input, Private, PushConstant};

        let context = self.emitter.context();
        let is_harmless = match instruction.op {
            Op::Load | Op::Store => matches!(
                context.class_of(instruction.id_at(0)),
                Some(Function | Private | Input | PushConstant)
            ),
            op => {
                is_inert(op)
                    || op == Op::Select
                    || context.globals.is_debug(instruction)
                    || context.globals.is_pure_glsl(instruction)
            }
        };
        is_harmless && self.plan.step(instruction).is_none()
    }

    /// Emits what comes before `instruction`, and returns its step.
    fn before(&mut self, instruction: &Instruction) -> Option<&'a Step> {
        let step = self.plan.step(instruction);
        if let Some(step) = step {
            step.flushes.iter().for_each(|&batch| self.faults.flush(&mut self.emitter, batch));
            self.make_calls(step, false);
            let emitter = &mut self.emitter;
            step.carries.iter().for_each(|(join, fields)| emitter.carry(*join, fields));
            step.reads.iter().for_each(|&read| _ = emitter.evaluate(read));
            for &(register, value) in &step.sets {
                let (variable, value) = (emitter.register(register), emitter.evaluate(value));
                emitter.code.store(variable, value);
            }
            if let Some((holds, merge)) = step.breaks {
                self.faults.settle(emitter);
                let holds = emitter.evaluate(holds);
                emitter.code.break_unless(holds, merge);
            }
            self.assert(step, false);
        }
        // A callee may end the invocation.
        if instruction.op == Op::FunctionCall {
            self.faults.settle(&mut self.emitter);
        }
        if needs_flush(instruction) {
            self.faults.flush_last(&mut self.emitter);
        }
        step
    }

    /// `condition`, or its forced value once the turns have run out.
    fn force(&mut self, condition: Id, forced: Forced) -> Id {
        let (faults, code) = (&self.faults, &mut self.emitter.code);
        let within_budget = faults.within_budget(code, forced.counts);
        if forced.condition {
            let ran_out = code.not(within_budget);
            code.test(Op::LogicalOr, condition, ran_out)
        } else {
            code.test(Op::LogicalAnd, condition, within_budget)
        }
    }

    /// Ends a loop header early. A header that was its own continue target gets a new one.
    fn open_loop(&mut self, header: Id, merge: &Instruction) -> Option<Id> {
        let code = &mut self.emitter.code;
        let (mut merge, body) = (merge.clone(), code.globals.fresh_id());
        let new_continue = (merge.id_at(1) == header).then(|| code.globals.fresh_id());
        if let Some(label) = new_continue {
            merge.operands[1] = label.0;
        }
        code.append(&merge);
        code.statement(Op::Branch, &[body.0]);
        code.begin(body);
        new_continue
    }

    /// Ends the last piece of a header whose `OpLoopMerge` stayed behind, and returns its label.
    fn close_loop(
        &mut self,
        merge: &Instruction,
        new_continue: Option<Id>,
        terminator: Instruction,
    ) -> Id {
        let code = &mut self.emitter.code;
        if let Some(label) = new_continue {
            code.statement(Op::Branch, &[label.0]);
            code.begin(label);
        }
        let last_piece = code.label;
        let leaves_body = |side| [merge.id_at(0), merge.id_at(1)].contains(&terminator.id_at(side));
        if terminator.op != Op::BranchConditional || leaves_body(1) || leaves_body(2) {
            code.append(&terminator);
            return last_piece;
        }
        // A fork that is neither a break nor a continue needs a merge, though nothing reaches it.
        let unreachable = code.globals.fresh_id();
        code.statement(Op::SelectionMerge, &[unreachable.0, 0]);
        code.append(&terminator);
        code.begin(unreachable);
        code.statement(Op::Unreachable, &[]);
        last_piece
    }
}
