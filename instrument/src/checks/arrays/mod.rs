//! `arrays`: an index is inside its array, matrix or vector, in memory that is no buffer.

mod clamping;

use serde::Serialize;
use spirv::{Decoration, Op, StorageClass};

use self::clamping::{ClampedIndex, emit_clamped};
use crate::analysis::{AccessKind, Chain, Container, Extent, Lvalue, Stage, is_handle, is_inert};
use crate::guard::Expr;
use crate::host::{Explanation, Host};
use crate::plan::{
    Bound, Fault, Indexed, Inspection, MatrixStart, NO_LAYOUT, Outcome, RECORD_ENDS, Remedy,
    Requirement, ShaderCheck, access_through, bound_of, matrix_accesses,
};

/// The name that glslang gives the copy that it makes to index a constant or a value.
const TEMPORARY: &str = "indexable";

const PATCH_ENDS: &str = "indices into a patch that has fewer vertices than its shader declares";

/// The index is below the length. A fault's values are the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Rule {
    /// Where the array is.
    pub memory: Memory,
    /// What it is.
    #[serde(flatten)]
    pub indexed: Indexed,
}

/// The kinds of memory that no buffer backs.
#[allow(missing_docs, reason = "named as in GLSL")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Memory {
    Shared,
    Private,
    Local,
    PushConstant,
    Payload,
    Input,
    Output,
    ShaderRecord,
}

impl Memory {
    fn of(class: StorageClass) -> Option<Self> {
        Some(match class {
            StorageClass::Workgroup => Self::Shared,
            StorageClass::Private => Self::Private,
            StorageClass::Function => Self::Local,
            StorageClass::PushConstant => Self::PushConstant,
            StorageClass::TaskPayloadWorkgroupEXT
            | StorageClass::RayPayloadKHR
            | StorageClass::IncomingRayPayloadKHR
            | StorageClass::CallableDataKHR
            | StorageClass::IncomingCallableDataKHR
            | StorageClass::HitAttributeKHR => Self::Payload,
            StorageClass::ShaderRecordBufferKHR => Self::ShaderRecord,
            StorageClass::Input => Self::Input,
            StorageClass::Output => Self::Output,
            _ => return None,
        })
    }
}

#[derive(Default)]
pub(crate) struct Arrays;

impl ShaderCheck for Arrays {
    type Rule = Rule;

    fn instruction(&mut self, at: &mut Inspection<'_, '_, Rule>) -> Outcome {
        let (instruction, context, first) = (at.instruction, at.context, at.requirements.len());
        let (mut outcome, mut clamped) = (Ok(()), Vec::new());
        match instruction.op {
            Op::VectorExtractDynamic => clamped.extend(component(at, 1, AccessKind::Read)),
            Op::VectorInsertDynamic => clamped.extend(component(at, 2, AccessKind::Write)),
            op if is_inert(op) || Chain::of(instruction).is_some() => {}
            _ if context.globals.is_debug(instruction) => {}
            Op::Load => outcome = pointer(at, 0, &mut clamped),
            _ => instruction.for_each_id(|operand, _| {
                outcome = pointer(at, operand, &mut clamped).and(outcome)
            }),
        }
        if !clamped.is_empty() {
            // Half floats that are stored again can pass through no select.
            let gives_zero = at.shader.plan.halves.get(instruction.id).is_none();
            at.contain_by(move |emitter, instruction, guard| {
                emit_clamped(emitter, instruction, &clamped, guard.filter(|_| gives_zero));
                None
            });
        }
        outcome.and(require_matrix_end(at, first))
    }
}

/// A component of a value.
fn component(
    at: &mut Inspection<'_, '_, Rule>,
    operand: usize,
    access: AccessKind,
) -> Option<ClampedIndex> {
    let (instruction, context) = (at.instruction, at.context);
    let (vector, index) = (instruction.id_at(0), instruction.id_at(operand));
    let bound = bound_of(at.shader, context.type_of(vector), index)?;
    let variable = context.definitions.get_as(vector, Op::Load);
    let lvalue = variable.map(|load| Lvalue::of(context, load.id_at(0)));
    let requirement = require(at, Memory::Local, &bound, access);
    requirement.name = lvalue.and_then(|lvalue| lvalue.name(context, lvalue.subscripts.len()));
    requirement.remedy = Remedy::Skip;
    // An optimiser may have taken it out of the branch that tests the index.
    requirement.lanes.extend((access == AccessKind::Read).then_some(bound.is_inside));
    Some(ClampedIndex { operand: (instruction.id, operand), is_inside: bound.is_inside })
}

fn pointer(
    at: &mut Inspection<'_, '_, Rule>,
    operand: usize,
    clamped: &mut Vec<ClampedIndex>,
) -> Outcome {
    let (instruction, context) = (at.instruction, at.context);
    let pointer = context.definitions.get(instruction.id_at(operand));
    let Some(pointer) = pointer.filter(|&link| Chain::base_of(link).is_some()) else {
        return Ok(());
    };
    let Some(memory) = context.globals.storage_class(pointer.ty).and_then(Memory::of) else {
        return Ok(());
    };
    let (lvalue, access) = (Lvalue::of(context, pointer.id), access_through(instruction, operand));
    let is_call = instruction.op == Op::FunctionCall;
    if memory == Memory::Input && may_pass_patch(at, &lvalue) {
        at.shader.leave_out(PATCH_ENDS);
    }
    for (depth, subscript) in lvalue.subscripts.iter().enumerate() {
        if memory == Memory::ShaderRecord
            && context.globals.op_of(subscript.ty) == Op::TypeRuntimeArray
        {
            at.shader.leave_out(RECORD_ENDS);
        }
        let Some(mut bound) = bound_of(at.shader, subscript.ty, subscript.index) else {
            continue;
        };
        if matches!(instruction.op, Op::Phi | Op::Select | Op::ReturnValue | Op::Store)
            && access == AccessKind::Use
        {
            return Err("it keeps a pointer into an array for later");
        }
        if is_call || (access == AccessKind::Read && instruction.op != Op::CopyMemory) {
            clamped.push(ClampedIndex { operand: subscript.operand, is_inside: bound.is_inside });
        }
        if instruction.op == Op::Store {
            // The outputs of a mesh shader that asked for too many are dropped already.
            bound.is_inside = at.unless_faulty(bound.is_inside);
        }
        let requirement = require(at, memory, &bound, access);
        requirement.name = lvalue.name(context, depth);
        requirement.remedy = Remedy::skip_if(
            access != AccessKind::Use && !is_handle(context.globals, instruction.ty),
        );
    }
    if lvalue.has_stepped { Err("it does pointer arithmetic in shared memory") } else { Ok(()) }
}

/// Whether the input at `place` is that of a vertex other than the first, which every patch has.
fn may_pass_patch(at: &Inspection<'_, '_, Rule>, lvalue: &Lvalue) -> bool {
    let (context, stages) =
        (at.context, [Stage::TessellationControl, Stage::TessellationEvaluation]);
    at.shader.entry_points.iter().any(|entry| stages.contains(&entry.stage))
        && !context.globals.is_decorated(lvalue.root, Decoration::Patch)
        && lvalue.subscripts.first().is_some_and(|first| {
            context.globals.op_of(first.ty) == Op::TypeArray
                && context.constant(first.index) != Some(0)
        })
}

fn require<'d>(
    at: &'d mut Inspection<'_, '_, Rule>,
    memory: Memory,
    &Bound { indexed, is_inside, index, length }: &Bound,
    access: AccessKind,
) -> &'d mut Requirement {
    let requirement = at.require(Rule { memory, indexed }, is_inside, &[index, length]);
    requirement.access = access;
    requirement
}

pub(crate) fn explain(rule: Rule, fault: &Fault<'_>, _: &mut dyn Host) -> Explanation {
    let Rule { memory, indexed } = rule;
    let kind = match memory {
        Memory::Shared => "a shared",
        Memory::Private => "a private",
        Memory::Local => "a local",
        Memory::PushConstant => "a push-constant",
        Memory::Payload => "a payload",
        Memory::ShaderRecord => "a shader-record",
        Memory::Input => "an input",
        Memory::Output => "an output",
    };
    let ((action, verb), noun) = (fault.access.words(), indexed.words().0);
    let subject = match fault.name {
        Some(TEMPORARY) => format!("a constant or temporary {noun}"),
        Some(name) => format!("`{name}`"),
        None => format!("{kind} {noun}"),
    };
    let notes = indexed.notes(verb, &subject, [fault.values[0], fault.values[1]]);
    let title = format!("{action} past the end of {kind} {noun}");
    Explanation::error("VKSAN-array-index", title, notes)
}

/// Requires that the last row ends inside its array, where the indices of the first element are right.
/// The requirements of those indices begin at `first`.
fn require_matrix_end(at: &mut Inspection<'_, '_, Rule>, first: usize) -> Outcome {
    let exprs = at.exprs;
    let Some(access) = matrix_accesses(at).pop() else { return Ok(()) };
    let (context, shader) = (at.context, &mut *at.shader);
    let Extent::CooperativeMatrix { rows, size, unit } = access.extent else {
        return Err(NO_LAYOUT);
    };
    let MatrixStart { terms, bytes, .. } =
        MatrixStart::of(context, access.through).ok_or(NO_LAYOUT)?;
    if shader.furthest(size, terms.iter().chain([&rows])).is_some_and(|end| end <= bytes) {
        return Ok(());
    }
    let (start, extent) = (shader.sum(Expr::ZERO, &terms), shader.size(access.extent)?);
    let (whole, beyond) = (exprs.number(bytes), exprs.subtract(extent, 1));
    let (room, last) = (exprs.excess(whole, start), exprs.add(start, beyond));
    let fits = exprs.at_most(extent, room);
    let earlier = at.requirements[first..].iter();
    let holds = earlier.fold(fits, |holds, earlier| exprs.given(earlier.holds, holds));
    let values = [last, whole].map(|bytes| exprs.divide(bytes, unit.max(1)));
    let indexed = Indexed { container: Container::Array, is_signed: false };
    let lvalue = Lvalue::of(context, access.through);
    let requirement = at.require(Rule { memory: Memory::Shared, indexed }, holds, &values);
    (requirement.access, requirement.remedy) = (access.kind, Remedy::Skip);
    requirement.name = lvalue.name(context, lvalue.subscripts.len() - terms.len());
    Ok(())
}
