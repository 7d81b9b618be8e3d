//! Instructions that are newer than vksan's checks.
//!
//! One that only takes and gives values is like any other arithmetic. Any other may reach memory or
//! code where no analysis can follow.

use spirv::Op;

use super::{Context, is_handle};
use crate::module::{Id, Instruction};

/// The first of that other kind.
pub(crate) fn first_opaque(context: Context<'_>) -> Option<&Instruction> {
    context.functions.iter().find_map(|function| {
        let mut newer = function.instructions().filter(|it| it.newer_opcode().is_some());
        newer.find(|instruction| is_opaque(context, function.id, instruction))
    })
}

fn is_opaque(context: Context<'_>, function: Id, instruction: &Instruction) -> bool {
    let globals = context.globals;
    let is_pointer = |ty| globals.storage_class(ty).is_some();
    // A handle's descriptor is checked at any instruction whose operands are known.
    let is_unknown = instruction.newer_name().is_none();
    is_pointer(instruction.ty)
        || is_handle(globals, instruction.ty)
        || instruction.any_id(|id| {
            let (ty, is_callee) =
                (context.type_of(id), id != function && context.op_of(id) == Op::Function);
            is_pointer(ty) || is_callee || (is_unknown && is_handle(globals, ty))
        })
}
