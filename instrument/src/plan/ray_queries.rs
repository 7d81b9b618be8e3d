//! Skips what is done with a ray query whose start was skipped, by whichever check.
//!
//! Such a query holds garbage. So it has a register that is set where its start is skipped, and the
//! instructions that use it are guarded by that.

use rustc_hash::{FxHashMap, FxHashSet};
use spirv::{Capability, Op};

use super::ShaderState;
use crate::analysis::Context;
use crate::guard::{Expr, Exprs, Guard, Node, Register, Step};
use crate::module::grammar::is_between;
use crate::module::{Block, Function, Id, Instruction};

/// For all queries together. It stays set, since nothing tells which of them has been started again.
const EVERY_QUERY: Id = Id::NONE;

#[derive(Default)]
pub(crate) struct RayQueries {
    is_needed: bool,
    /// Some query is reached through a parameter or an array, so a variable does not tell which it is.
    may_alias: bool,

    registers: FxHashMap<Id, Register>,
    /// The results of `OpRayQueryProceedKHR` that only decide whether a loop goes on, and its merge block.
    loop_ends: FxHashMap<Id, Id>,
}

/// Whether the first operand of `op` is a ray query that must have been started.
fn continues_query(op: Op) -> bool {
    let runs = [
        (Op::RayQueryTerminateKHR, Op::RayQueryGetIntersectionTypeKHR),
        (Op::RayQueryGetRayTMinKHR, Op::RayQueryGetIntersectionWorldToObjectKHR),
        (Op::RayQueryGetIntersectionSpherePositionNV, Op::RayQueryGetIntersectionLSSHitValueNV),
        (Op::RayQueryIsSphereHitNV, Op::RayQueryIsLSSHitNV),
    ];
    runs.iter().any(|&(first, last)| is_between(op, first, last))
        || matches!(
            op,
            Op::RayQueryGetIntersectionTriangleVertexPositionsKHR
                | Op::RayQueryGetIntersectionClusterIdNV
        )
}

/// The entries of [`RayQueries::loop_ends`] for `function`.
///
/// Leaving such a loop is the same as a result of false. On lavapipe it is free, whereas a branch
/// around the instruction makes each traversal some percent slower.
fn loop_ends(context: Context<'_>, function: &Function) -> FxHashMap<Id, Id> {
    let (headers, mut merges): (FxHashSet<_>, FxHashSet<_>) =
        function.blocks.iter().filter_map(|block| Some((block.label, block.loop_merge()?))).unzip();
    for block in function.blocks.iter().filter(|block| block.body.iter().any(|it| it.op == Op::Phi))
    {
        merges.remove(&block.label);
    }
    let end_of = |block: &Block| {
        let mut code = block.body.iter().rev().filter(|it| {
            !matches!(it.op, Op::LoopMerge | Op::Line | Op::NoLine) && !context.globals.is_debug(it)
        });
        let (branch, proceed) = (code.next()?, code.next()?);
        let [condition, next, end] = [0, 1, 2].map(|at| branch.id_at(at));
        // Only its last block may leave a continue construct.
        let is_back_edge = headers.contains(&next) && next != block.label;
        let is_break = branch.op == Op::BranchConditional && merges.contains(&end) && !is_back_edge;
        (is_break && proceed.op == Op::RayQueryProceedKHR && proceed.id == condition)
            .then_some((condition, end))
    };
    let mut ends: FxHashMap<_, _> = function.blocks.iter().filter_map(end_of).collect();
    let mut used = FxHashSet::default();
    for &word in function.instructions().flat_map(|it| &it.operands) {
        if ends.contains_key(&Id(word)) && !used.insert(word) {
            ends.remove(&Id(word));
        }
    }
    ends
}

impl RayQueries {
    pub fn new(shader: &ShaderState<'_>) -> Self {
        let (ShaderState { context, .. }, mut queries) = (shader, Self::default());
        if !shader.options.safe_mode || !context.globals.has_capability(Capability::RayQueryKHR) {
            return queries;
        }
        for instruction in context.code() {
            if instruction.op == Op::RayQueryInitializeKHR || continues_query(instruction.op) {
                queries.is_needed = true;
                queries.may_alias |= context.op_of(instruction.id_at(0)) != Op::Variable;
            }
        }
        for function in context.functions.iter().filter(|_| queries.is_needed) {
            queries.loop_ends.extend(loop_ends(*context, function));
        }
        queries
    }

    /// Guards `instruction` if it uses a query. Comes before the checks of its operands, so that they
    /// can keep silent where it is skipped.
    pub fn guard(
        &mut self,
        shader: &mut ShaderState<'_>,
        instruction: &Instruction,
        step: &mut Step,
    ) {
        if self.is_needed && continues_query(instruction.op) {
            let has_run = self.has_run(shader.exprs, self.query(instruction), instruction);
            match self.loop_ends.get(&instruction.id) {
                Some(&end) => step.breaks = Some((has_run, end)),
                None => step.guard = Some(Guard::narrowed(step.guard, has_run, shader.exprs)),
            }
        }
    }

    /// Keeps whether `instruction` runs, if it starts a query. `step` has the guards of all checks.
    pub fn follow(
        &mut self,
        shader: &mut ShaderState<'_>,
        instruction: &Instruction,
        step: &mut Step,
    ) {
        if !self.is_needed || instruction.op != Op::RayQueryInitializeKHR {
            return;
        }
        let (exprs, subject) = (shader.exprs, self.query(instruction));
        let mut safe = step.guard.map_or(Expr::TRUE, |guard| guard.safe);
        if subject == EVERY_QUERY {
            let before = self.has_run(exprs, subject, instruction);
            safe = exprs.and(before, safe);
        }
        step.sets.push((self.register(exprs, subject), exprs.select(safe, 0, 1)));
    }

    fn query(&self, instruction: &Instruction) -> Id {
        if self.may_alias { EVERY_QUERY } else { instruction.id_at(0) }
    }

    fn register(&mut self, exprs: &Exprs, subject: Id) -> Register {
        *self.registers.entry(subject).or_insert_with(|| exprs.register())
    }

    fn has_run(&mut self, exprs: &Exprs, subject: Id, at: &Instruction) -> Expr {
        let register = self.register(exprs, subject);
        exprs.less(exprs.make(Node::Register(register, at.word_offset)), 1)
    }
}
