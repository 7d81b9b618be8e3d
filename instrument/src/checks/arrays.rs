//! `arrays`: an index is inside its array, matrix or vector, in memory that is no buffer.

use serde::Serialize;
use spirv::{Decoration, Op, StorageClass};

use super::fault::{Explanation, Fault, Host};
use super::matrices;
use super::operands::{Demand, Inspection};
use super::subscripts::{self, Bound, Indexed, access_through};
use crate::analysis::AccessKind;
use crate::analysis::Stage;
use crate::analysis::access::is_inert;
use crate::analysis::chain::Chain;
use crate::analysis::handles::is_handle;
use crate::analysis::place::Place;
use crate::guard::plan::Detour;
use crate::module::Id;

/// The name that glslang gives the copy that it makes to index a constant or a value.
const TEMPORARY: &str = "indexable";

/// Only the command knows the stride of its records, and only the device that of an indirect one.
pub(super) const RECORD_ENDS: &str = "the ends of shader records, which shaders are not told";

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

pub(crate) fn inspect(at: &mut Inspection<'_, '_, Rule>) -> Result<(), &'static str> {
    let (instruction, context) = (at.instruction, at.translator.context);
    let mut outcome = Ok(());
    match instruction.op {
        Op::VectorExtractDynamic => component(at, 1, AccessKind::Read),
        Op::VectorInsertDynamic => component(at, 2, AccessKind::Write),
        op if is_inert(op) || Chain::of(instruction).is_some() => {}
        _ if context.globals.is_debug(instruction) => {}
        Op::Load => outcome = pointer(at, 0),
        _ => instruction.for_each_id(|operand, _| outcome = pointer(at, operand).and(outcome)),
    }
    outcome.and(matrices::inspect_end(at))
}

/// A component of a value.
fn component(at: &mut Inspection<'_, '_, Rule>, operand: usize, access: AccessKind) {
    let (instruction, context) = (at.instruction, at.translator.context);
    let (vector, index) = (instruction.id_at(0), instruction.id_at(operand));
    let Some(bound) = subscripts::bound(at.translator, context.type_of(vector), index) else {
        return;
    };
    detour(at, (instruction.id, operand), &bound);
    let variable = context.definitions.get(vector).filter(|load| load.op == Op::Load);
    let place = variable.map(|load| Place::of(context, load.id_at(0)));
    let demand = require(at, Memory::Local, &bound, access);
    demand.name = place.and_then(|place| place.name(context, place.subscripts.len()));
    demand.requirement.is_contained = true;
    // An optimiser may have taken it out of the branch that tests the index.
    demand.lanes.extend((access == AccessKind::Read).then_some(bound.is_inside));
}

fn pointer(at: &mut Inspection<'_, '_, Rule>, operand: usize) -> Result<(), &'static str> {
    let (instruction, context) = (at.instruction, at.translator.context);
    let pointer = context.definitions.get(instruction.id_at(operand));
    let Some(pointer) = pointer.filter(|&link| Chain::base_of(link).is_some()) else {
        return Ok(());
    };
    let Some(memory) = context.globals.storage_class(pointer.ty).and_then(Memory::of) else {
        return Ok(());
    };
    let (place, access) = (Place::of(context, pointer.id), access_through(instruction, operand));
    let is_call = instruction.op == Op::FunctionCall;
    if memory == Memory::Input && may_pass_patch(at, &place) {
        at.translator.left_out.insert(PATCH_ENDS);
    }
    for (depth, subscript) in place.subscripts.iter().enumerate() {
        if memory == Memory::ShaderRecord
            && context.globals.op_of(subscript.ty) == Op::TypeRuntimeArray
        {
            at.translator.left_out.insert(RECORD_ENDS);
        }
        let Some(mut bound) = subscripts::bound(at.translator, subscript.ty, subscript.index)
        else {
            continue;
        };
        if matches!(instruction.op, Op::Phi | Op::Select | Op::ReturnValue | Op::Store)
            && access == AccessKind::Use
        {
            return Err("it keeps a pointer into an array for later");
        }
        if is_call || (access == AccessKind::Read && instruction.op != Op::CopyMemory) {
            detour(at, subscript.operand, &bound);
        }
        if instruction.op == Op::Store {
            // The outputs of a mesh shader that asked for too many are dropped already.
            bound.is_inside = at.unless_faulty(bound.is_inside);
        }
        let demand = require(at, memory, &bound, access);
        demand.name = place.name(context, depth);
        demand.requirement.is_contained =
            access != AccessKind::Use && !is_handle(context.globals, instruction.ty);
    }
    if place.has_stepped { Err("it does pointer arithmetic in shared memory") } else { Ok(()) }
}

/// Whether the input at `place` is that of a vertex other than the first, which every patch has.
fn may_pass_patch(at: &Inspection<'_, '_, Rule>, place: &Place) -> bool {
    let (context, stages) =
        (at.translator.context, [Stage::TessellationControl, Stage::TessellationEvaluation]);
    at.translator.entry_points.iter().any(|entry| stages.contains(&entry.stage))
        && !context.globals.is_decorated(place.root, Decoration::Patch)
        && place.subscripts.first().is_some_and(|first| {
            context.globals.op_of(first.ty) == Op::TypeArray
                && context.layouts.constants.u32(first.index) != Some(0)
        })
}

fn require<'d>(
    at: &'d mut Inspection<'_, '_, Rule>,
    memory: Memory,
    &Bound { indexed, is_inside, index, length }: &Bound,
    access: AccessKind,
) -> &'d mut Demand<Rule> {
    let demand = at.require(Rule { memory, indexed }, is_inside, &[index, length]);
    demand.access = access;
    demand
}

fn detour(at: &mut Inspection<'_, '_, Rule>, operand: (Id, usize), bound: &Bound) {
    if at.options.safe_mode {
        at.step.detours.push(Detour { operand, is_inside: bound.is_inside });
    }
}

pub(crate) fn explain(
    Rule { memory, indexed }: Rule,
    fault: &Fault<'_>,
    _: &mut dyn Host,
) -> Explanation {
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
    let ((action, verb), noun) = (fault.action(), indexed.noun());
    let subject = match fault.name {
        Some(TEMPORARY) => format!("a constant or temporary {noun}"),
        Some(name) => format!("`{name}`"),
        None => format!("{kind} {noun}"),
    };
    Explanation::error(
        "VKSAN-array-index",
        format!("{action} past the end of {kind} {noun}"),
        indexed.notes(verb, &subject, [fault.values[0], fault.values[1]]),
    )
}
