//! Instructions that make sense only if an earlier one has run as it was written.
//!
//! A ray query whose start was skipped holds garbage, and a mesh shader that asked for too many
//! outputs goes on to write them. Each has a register, and what follows is skipped while that is set.

use rustc_hash::{FxHashMap, FxHashSet};
use spirv::{Op, StorageClass};

use super::mesh;
use super::translator::Translator;
use crate::analysis::Context;
use crate::check_set::Check;
use crate::guard::expr::{Expr, Exprs, Node, Register};
use crate::guard::plan::{Guard, Step};
use crate::module::{Block, Function, Id, Instruction};
use crate::options::Options;

/// A register is named by an id. This one is for the outputs of a mesh shader.
const OUTPUTS: Id = Id(u32::MAX);
/// For all queries together. It stays set, since nothing tells which of them has been started again.
const EVERY_QUERY: Id = Id::NONE;

#[derive(Default)]
pub(crate) struct Sequels {
    guards_queries: bool,
    /// Some query is reached through a parameter or an array, so a variable does not tell which it is.
    queries_alias: bool,
    guards_outputs: bool,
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
    runs.iter().any(|&(first, last)| (first as u32..=last as u32).contains(&(op as u32)))
        || matches!(
            op,
            Op::RayQueryGetIntersectionTriangleVertexPositionsKHR
                | Op::RayQueryGetIntersectionClusterIdNV
        )
}

/// The entries of [`Sequels::loop_ends`] for `function`.
///
/// Leaving such a loop is the same as a result of false. On lavapipe it is free, whereas a branch
/// around the instruction makes each traversal some percent slower.
fn loop_ends(context: Context<'_>, function: &Function) -> FxHashMap<Id, Id> {
    let loop_merge =
        |block: &Block| Some(block.merge().filter(|it| it.op == Op::LoopMerge)?.id_at(0));
    let (headers, mut merges): (FxHashSet<_>, FxHashSet<_>) =
        function.blocks.iter().filter_map(|block| Some((block.label, loop_merge(block)?))).unzip();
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

impl Sequels {
    pub fn new(translator: &Translator<'_>, functions: &[&Function], options: &Options) -> Self {
        use spirv::Capability::{MeshShadingEXT, RayQueryKHR};
        let (context, mut sequels) = (translator.context, Self::default());
        if !options.safe_mode
            || ![RayQueryKHR, MeshShadingEXT].iter().any(|&it| context.globals.has_capability(it))
        {
            return sequels;
        }
        for instruction in functions.iter().flat_map(|function| function.instructions()) {
            let (op, query) = (instruction.op, instruction.id_at(0));
            if op == Op::RayQueryInitializeKHR || continues_query(op) {
                sequels.guards_queries = true;
                let definition = context.definitions.get(query);
                sequels.queries_alias |=
                    definition.map_or(context.globals.op_of(query), |it| it.op) != Op::Variable;
            } else if op == Op::SetMeshOutputsEXT && options.checks.contains(Check::Mesh) {
                sequels.guards_outputs |= mesh::may_exceed(translator, instruction);
            }
        }
        for function in functions.iter().filter(|_| sequels.guards_queries) {
            sequels.loop_ends.extend(loop_ends(context, function));
        }
        sequels
    }

    /// Guards `instruction` if it is a sequel. Comes before the checks of its operands, so that they
    /// can keep silent where it is skipped.
    pub fn guard(
        &mut self,
        translator: &mut Translator<'_>,
        instruction: &Instruction,
        step: &mut Step,
    ) {
        let (context, first) = (translator.context, instruction.id_at(0));
        let is_output =
            || context.globals.storage_class(context.type_of(first)) == Some(StorageClass::Output);
        let (subject, guard) = match instruction.op {
            Op::Store if self.guards_outputs && is_output() => (OUTPUTS, &mut step.guard),
            Op::CopyMemory if self.guards_outputs && is_output() => {
                (OUTPUTS, &mut step.store_guard)
            }
            op if self.guards_queries && continues_query(op) => {
                (self.query(instruction), &mut step.guard)
            }
            _ => return,
        };
        let has_run = self.has_run(&mut translator.exprs, subject, instruction);
        match self.loop_ends.get(&instruction.id) {
            Some(&end) => step.breaks = Some((has_run, end)),
            None => *guard = Some(Guard::narrowed(*guard, has_run, &mut translator.exprs)),
        }
    }

    /// Notes whether `instruction` runs, if it has sequels. `step` has the guards of all checks.
    pub fn follow(
        &mut self,
        translator: &mut Translator<'_>,
        instruction: &Instruction,
        step: &mut Step,
    ) {
        let mut safe = step.guard.map_or(translator.exprs.truth(true), |guard| guard.safe);
        let subject = match instruction.op {
            Op::SetMeshOutputsEXT if step.guard.take().is_some() => {
                // It must run in uniform control flow and before any write, so it is never skipped.
                step.substitutes.extend([0, 1].map(|operand| {
                    let count = translator.value(instruction.id_at(operand));
                    (operand, translator.exprs.select(safe, count, 0))
                }));
                OUTPUTS
            }
            Op::RayQueryInitializeKHR if self.guards_queries => self.query(instruction),
            _ => return,
        };
        let exprs = &mut translator.exprs;
        if subject == EVERY_QUERY {
            let before = self.has_run(exprs, subject, instruction);
            safe = exprs.and(before, safe);
        }
        step.sets.push((self.register(exprs, subject), exprs.select(safe, 0, 1)));
    }

    fn query(&self, instruction: &Instruction) -> Id {
        if self.queries_alias { EVERY_QUERY } else { instruction.id_at(0) }
    }

    fn register(&mut self, exprs: &mut Exprs, subject: Id) -> Register {
        *self.registers.entry(subject).or_insert_with(|| exprs.register())
    }

    fn has_run(&mut self, exprs: &mut Exprs, subject: Id, at: &Instruction) -> Expr {
        let register = self.register(exprs, subject);
        let was_skipped = exprs.make(Node::Register(register, at.word_offset));
        exprs.less(was_skipped, 1)
    }
}
