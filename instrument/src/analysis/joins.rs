//! What flows into the places where several pointers or handles can meet.

use rustc_hash::FxHashMap;
use spirv::{Op, StorageClass};

use super::{Context, refers_to_descriptor};
use crate::module::{Function, Id, Instruction};

/// What flows into a join.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Inflow {
    /// A pointer or a handle.
    Value(Id),
    /// What a variable holds, or what a function returned.
    Join(Id),
}

/// Calls `flow` with each join that `instruction`, in `function`, feeds, and with what.
pub(crate) fn flows_of(
    context: Context<'_>,
    function: Id,
    instruction: &Instruction,
    functions: &FxHashMap<Id, &Function>,
    mut flow: impl FnMut(Id, Inflow),
) {
    let is_traced = |ty| {
        refers_to_descriptor(context.globals, ty)
            || context.globals.storage_class(ty) == Some(StorageClass::Workgroup)
    };
    let (result, first) = (instruction.id, instruction.id_at(0));
    match instruction.op {
        Op::Phi if is_traced(instruction.ty) => {
            instruction.ids_from(0).step_by(2).for_each(|value| flow(result, Inflow::Value(value)));
        }
        Op::Select if is_traced(instruction.ty) => {
            instruction.ids_from(1).take(2).for_each(|value| flow(result, Inflow::Value(value)));
        }
        Op::Load if is_traced(instruction.ty) && is_holder(context, first) => {
            flow(result, Inflow::Join(first))
        }
        Op::Store
            if is_traced(context.type_of(instruction.id_at(1))) && is_holder(context, first) =>
        {
            flow(first, Inflow::Value(instruction.id_at(1)));
        }
        Op::ReturnValue if is_traced(context.type_of(first)) => {
            flow(function, Inflow::Value(first))
        }
        Op::FunctionCall => {
            let parameters =
                functions.get(&first).into_iter().flat_map(|callee| callee.parameters());
            for (parameter, &argument) in parameters.zip(instruction.words_from(1)) {
                if is_traced(parameter.ty) {
                    flow(parameter.id, Inflow::Value(Id(argument)));
                }
            }
            if is_traced(instruction.ty) {
                flow(result, Inflow::Join(first));
            }
        }
        _ => {}
    }
}

/// Whether `id` is a variable of the invocation's own.
pub(crate) fn is_holder(context: Context<'_>, id: Id) -> bool {
    let is_own =
        matches!(context.class_of(id), Some(StorageClass::Function | StorageClass::Private));
    is_own && context.op_of(id) == Op::Variable
}
