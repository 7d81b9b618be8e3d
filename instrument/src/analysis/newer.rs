//! Instructions that are newer than vksan's checks.
//!
//! One that only takes and gives values is like any other arithmetic. Any other may reach memory or
//! code where no analysis can follow.

use spirv::Op;

use super::{Context, is_handle};
use crate::module::{Function, Id, Instruction};

/// The first of that other kind.
pub(crate) fn first_opaque<'f>(
    context: Context<'_>,
    functions: &[&'f Function],
) -> Option<&'f Instruction> {
    functions.iter().find_map(|function| {
        let mut newer = function.instructions().filter(|it| it.newer_opcode().is_some());
        newer.find(|instruction| is_opaque(context, function.id, instruction))
    })
}

fn is_opaque(context: Context<'_>, function: Id, instruction: &Instruction) -> bool {
    let Context { globals, definitions, .. } = context;
    let is_pointer = |ty| globals.storage_class(ty).is_some();
    // A handle's descriptor is checked at any instruction whose operands are known.
    let is_unknown = instruction.newer_name().is_none();
    let mut found = is_pointer(instruction.ty) || is_handle(globals, instruction.ty);
    instruction.for_each_id(|_, id| {
        let ty = context.type_of(id);
        let is_callee =
            id != function && definitions.get(id).is_some_and(|it| it.op == Op::Function);
        found |= is_pointer(ty) || is_callee || (is_unknown && is_handle(globals, ty));
    });
    found
}
