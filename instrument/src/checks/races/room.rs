//! Whether a shadow fits in shared memory, and what a workgroup needs to keep it elsewhere.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use spirv::{Capability, Op, StorageClass};

use super::setup::Mailbox;
use crate::analysis::{Context, Numeric, Shape, Stage, length};
use crate::module::Id;

/// What every device allows a task and a mesh shader for shared memory and payload together.
const TASK_BYTES: u32 = 32768;
const MESH_BYTES: u32 = 28672;

/// The bytes of shared memory that the shader leaves, in whatever order a driver lays it out.
pub(super) fn spare_bytes(context: Context<'_>, stage: Stage, compute_bytes: u32) -> Option<u32> {
    let globals = context.globals;
    let limit = match stage {
        _ if globals.has_capability(Capability::MeshShadingNV) => return None,
        Stage::Task => TASK_BYTES,
        Stage::Mesh => MESH_BYTES,
        _ => compute_bytes,
    };
    // Size and alignment by the rules of storage buffers, which no driver may exceed.
    let mut measures = FxHashMap::<Id, (u32, u32)>::default();
    for ty in globals.declarations() {
        let of = |&part: &u32| measures.get(&Id(part)).copied();
        let measure = || match ty.op {
            Op::TypeBool => Some((4, 4)),
            Op::TypeInt | Op::TypeFloat => Some((ty.word(0) / 8, (ty.word(0) / 8).max(1))),
            Op::TypePointer => Some((8, 8)),
            Op::TypeVector => {
                let size =
                    of(&ty.word(0))?.1.checked_mul(ty.word(1).checked_next_power_of_two()?)?;
                Some((size, size))
            }
            Op::TypeStruct => {
                let (size, alignment) =
                    ty.operands.iter().try_fold((0u32, 1), |(end, most), part| {
                        let (size, alignment) = of(part)?;
                        let start = end.checked_next_multiple_of(alignment)?;
                        Some((start.checked_add(size)?, alignment.max(most)))
                    })?;
                Some((size.checked_next_multiple_of(alignment)?, alignment))
            }
            _ => {
                let (length, (size, alignment)) = (length(context, ty.id)?, of(&ty.word(0))?);
                Some((size.checked_mul(length)?, alignment))
            }
        };
        measures.extend(measure().map(|measure| (ty.id, measure)));
    }
    let classes = [StorageClass::Workgroup, StorageClass::TaskPayloadWorkgroupEXT];
    let mut all = classes.into_iter().flat_map(|class| globals.variables(class));
    all.try_fold(limit.checked_sub(4)?, |spare, variable| {
        let &(size, alignment) = measures.get(&globals.variable_type(variable))?;
        spare.checked_sub(size)?.checked_sub(alignment)
    })
}

/// The widest first number of any of `variables`.
pub(super) fn find_mailbox(context: Context<'_>, variables: BTreeSet<Id>) -> Option<Mailbox> {
    let globals = context.globals;
    let first_number = |variable: Id| {
        let variable = globals.get(variable)?;
        let (mut ty, mut depth) = (globals.get(globals.variable_type(variable))?, 0);
        while ty.op == Op::TypeStruct || length(context, ty.id).is_some() {
            (ty, depth) = (globals.get(ty.id_at(0))?, depth + 1);
        }
        let shape = Shape::of(globals, ty.id).filter(|shape| shape.numeric != Numeric::Bool)?;
        Some(Mailbox { variable: variable.id, depth, shape })
    };
    variables.into_iter().filter_map(first_number).max_by_key(|mailbox| mailbox.shape.width)
}
