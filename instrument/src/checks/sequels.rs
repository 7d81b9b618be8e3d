//! Instructions that make sense only if an earlier one has run as it was written.
//!
//! A ray query whose start was skipped holds garbage, and a mesh shader that asked for too many
//! outputs goes on to write them. Each has a register, and what follows is skipped while that is set.

use rustc_hash::FxHashMap;
use spirv::{Op, StorageClass};

use super::mesh;
use super::target::Translator;
use crate::check_set::Check;
use crate::guard::expr::{Expr, Exprs, Node, Register};
use crate::guard::plan::{Guard, Step};
use crate::module::{Function, Id, Instruction};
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
        *guard = Some(Guard::narrowed(*guard, has_run, &mut translator.exprs));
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
