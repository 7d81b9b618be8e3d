//! `mesh`: task and mesh shaders keep to the counts that the device allows, that they declare and that they set.
//!
//! The counts that take effect are those of a workgroup's first invocation. Another invocation is checked
//! against its own counts only if they are sure to be the same.

mod outputs;
mod rule;

use spirv::{Capability, Op, StorageClass};

use self::outputs::{Count, counts, declared, write_output};
use crate::analysis::{AccessKind, Lvalue, Stage, is_uniform};
use crate::guard::{Expr, Guard, Node, Register};
use crate::module::Instruction;
use crate::plan::{Inspection, Outcome, Remedy, ShaderCheck, ShaderState, access_through};

pub(crate) use self::rule::explain;
pub use self::rule::{Output, Rule};

const UNEQUAL_COUNTS: &str = "the outputs of all but the first invocation, in mesh shaders whose counts may differ between invocations";

/// Whether the counts of an `OpSetMeshOutputsEXT` are not known to be right.
fn may_exceed(shader: &ShaderState<'_>, instruction: &Instruction) -> bool {
    let counts = [0, 1].map(|at| shader.context.constant(instruction.id_at(at)));
    counts.iter().zip(declared(shader)).any(|(count, most)| count.is_none_or(|count| count > most))
}

/// Whether the first `count` operands that this invocation has may be ones that do not count.
fn is_ignored(at: &mut Inspection<'_, '_, Rule>, count: usize) -> Expr {
    let ShaderState { context, entry_points, exprs, .. } = *at.shader;
    let mut is_ignored = Expr::FALSE;
    let mut sizes = entry_points
        .iter()
        .filter_map(|it| it.workgroup_size(context.globals, &context.layouts.constants));
    if !(0..count).all(|operand| is_uniform(context, at.instruction.id_at(operand))) {
        for (axis, size) in
            (0..).zip(sizes.next().unwrap_or_default()).filter(|&(_, size)| size > 1)
        {
            let local = exprs.apply(Op::UMod, exprs.make(Node::Invocation(axis)), size);
            is_ignored = exprs.or(is_ignored, exprs.less(0, local));
        }
    }
    is_ignored
}

/// Whether the instruction is in a branch that only some invocations may take, such as the first.
fn may_be_skipped(shader: &ShaderState<'_>) -> bool {
    let ShaderState { context, function, block: Some(own), .. } = *shader else { return false };
    let blocks = context.functions.iter().filter(|it| it.id == function).flat_map(|it| &it.blocks);
    // The merge block and the condition of each selection that has begun and not ended.
    let mut open = Vec::new();
    for block in blocks.take_while(|block| block.label != own.label) {
        open.retain(|&(merge, _)| merge != block.label);
        let selection = block.merge().filter(|merge| merge.op == Op::SelectionMerge);
        open.extend(
            selection.zip(block.body.last()).map(|(it, branch)| (it.id_at(0), branch.id_at(0))),
        );
    }
    open.iter().any(|&(merge, condition)| merge != own.label && !is_uniform(context, condition))
}

#[derive(Default)]
pub(crate) struct Mesh {
    /// Worked out when they are first needed.
    counts: Option<[Count; 2]>,
    /// Not zero while the counts were too large, and so were replaced with zero. `None` if they cannot be.
    is_emptied: Option<Register>,
}

impl ShaderCheck for Mesh {
    type Rule = Rule;

    fn begin(&mut self, shader: &mut ShaderState<'_>) {
        let mut code = shader.context.code();
        if shader.options.safe_mode
            && shader.context.globals.has_capability(Capability::MeshShadingEXT)
            && code.any(|it| it.op == Op::SetMeshOutputsEXT && may_exceed(shader, it))
        {
            self.is_emptied = Some(shader.exprs.register());
        }
    }

    /// A shader that asked for too many outputs goes on to write them.
    fn precondition(&mut self, at: &mut Inspection<'_, '_, Rule>) {
        let Instruction { op, word_offset, .. } = *at.instruction;
        if let Some(register) = self.is_emptied
            && matches!(op, Op::Store | Op::CopyMemory)
            && at.context.class_of(at.instruction.id_at(0)) == Some(StorageClass::Output)
        {
            let is_emptied = at.exprs.make(Node::Register(register, word_offset));
            let guard = at.step.guard_of(at.instruction, AccessKind::Write);
            *guard = Some(Guard::narrowed(*guard, at.exprs.less(is_emptied, 1), at.exprs));
        }
    }

    fn instruction(&mut self, at: &mut Inspection<'_, '_, Rule>) -> Outcome {
        let (instruction, context) = (at.instruction, at.context);
        let class = |operand| context.class_of(instruction.id_at(operand));
        let mut counts = |shader: &mut _| *self.counts.get_or_insert_with(|| counts(shader));
        let is_mesh = || at.shader.entry_points.iter().all(|it| it.stage == Stage::Mesh);
        match instruction.op {
            Op::SetMeshOutputsEXT => {
                let counts = counts(at.shader);
                set_outputs(at, counts, self.is_emptied)
            }
            Op::EmitMeshTasksEXT => emit_tasks(at),
            Op::WritePackedPrimitiveIndices4x8NV => {
                return Err("it writes packed indices of primitives");
            }
            Op::Store | Op::CopyMemory if is_mesh() && class(0) == Some(StorageClass::Output) => {
                let counts = counts(at.shader);
                write_output(at, counts)?
            }
            _ => {}
        }
        for operand in (0..2).filter(|_| at.options.lacks_payload) {
            let access = access_through(instruction, operand);
            if access != AccessKind::Use
                && instruction.op != Op::ExtInst
                && class(operand) == Some(StorageClass::TaskPayloadWorkgroupEXT)
            {
                let requirement = at.require(Rule::Payload, Expr::FALSE, &[]);
                (requirement.access, requirement.remedy) = (access, Remedy::Skip);
                requirement.name = Lvalue::of(context, instruction.id_at(operand)).name(context, 0);
            }
        }
        Ok(())
    }
}

fn set_outputs(
    at: &mut Inspection<'_, '_, Rule>,
    counts: [Count; 2],
    is_emptied: Option<Register>,
) {
    let exprs = at.exprs;
    let ([vertices, primitives], is_ignored) = (declared(at.shader), is_ignored(at, 2));
    // An invocation that skips the instruction never learns a count that is not a constant.
    let is_in_register = counts.iter().any(|it| matches!(it, Count::Below(_)));
    if is_ignored != Expr::FALSE || (is_in_register && may_be_skipped(at.shader)) {
        at.shader.leave_out(UNEQUAL_COUNTS);
    }
    let rules = [
        (Rule::Vertices { declared: vertices }, vertices),
        (Rule::Primitives { declared: primitives }, primitives),
    ];
    let given = [0, 1].map(|operand| at.shader.value(at.instruction.id_at(operand)));
    let mut are_within = Expr::TRUE;
    for (((rule, most), count), kept) in rules.into_iter().zip(given).zip(counts) {
        if let Count::Below(register) = kept {
            let most = exprs.number(most);
            at.step.sets.push((register, exprs.select(is_ignored, 0, exprs.excess(most, count))));
        }
        let holds = exprs.or(is_ignored, exprs.at_most(count, most));
        are_within = exprs.and(are_within, holds);
        at.require(rule, holds, &[count]).remedy = Remedy::Rewritten;
    }
    // It must run in uniform control flow and before any write, so it is never skipped.
    if let Some(register) = is_emptied.filter(|_| !at.shader.is_full())
        && are_within != Expr::TRUE
    {
        zero_counts_unless(at, are_within, &given);
        at.step.sets.push((register, exprs.select(are_within, 0, 1)));
    }
}

/// Replaces the first operands, which are `counts`, with zero unless `holds`.
fn zero_counts_unless(at: &mut Inspection<'_, '_, Rule>, holds: Expr, counts: &[Expr]) {
    let counts = Vec::from_iter(counts.iter().map(|&it| at.exprs.select(holds, it, 0)));
    at.contain_by(move |emitter, instruction, _| {
        let mut changed = instruction.clone();
        for (old, &new) in changed.operands.iter_mut().zip(&counts) {
            *old = emitter.evaluate(new).0;
        }
        Some(changed)
    });
}

fn emit_tasks(at: &mut Inspection<'_, '_, Rule>) {
    let (limits @ [.., total], ids) =
        (at.options.mesh_groups, [0, 1, 2].map(|axis| at.instruction.id_at(axis)));
    let [x, y, z] = ids.map(|id| at.shader.range(id, 0).unsigned(32).high);
    if [x, y, z, x * y * z].into_iter().zip(limits).all(|(most, limit)| most <= limit.into()) {
        return;
    }
    let (groups, is_ignored) = (ids.map(|id| at.shader.value(id)), is_ignored(at, 3));
    let exprs = at.exprs;
    // The product could wrap, so the limit is divided. It is zero if any count is.
    let (mut left, mut is_empty, mut fits) = (exprs.number(total), Expr::FALSE, Expr::TRUE);
    for (count, limit) in groups.into_iter().zip(limits) {
        let (is_zero, is_within) = (exprs.less(count, 1), exprs.at_most(count, limit));
        left = exprs.apply(Op::UDiv, left, exprs.select(is_zero, 1, count));
        (is_empty, fits) = (exprs.or(is_empty, is_zero), exprs.and(fits, is_within));
    }
    let has_room = exprs.or(is_empty, exprs.less(0, left));
    let fits = exprs.and(fits, has_room);
    let holds = exprs.or(is_ignored, fits);
    zero_counts_unless(at, holds, &groups);
    at.require(Rule::Groups { limits }, holds, &groups);
}
