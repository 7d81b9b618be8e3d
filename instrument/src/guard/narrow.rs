//! Lets guards compute with the numbers of 8 and 16 bits that a module only loads and stores.
//!
//! Otherwise no select or phi may take them. Where the device lacks the capabilities they are widened
//! to 32 bits, but for half floats that are stored again, whose NaNs a conversion may change.

use rustc_hash::FxHashSet;
use spirv::{Capability, Op, StorageClass};

use crate::analysis::storage_only;
use crate::module::{Globals, Id};
use crate::{NumberTypes, Options};

/// Declares the capabilities that guards can use, as far as the device has them. Returns whether every
/// physical pointer can then be turned into words.
pub(crate) fn declare_number_types(globals: &mut Globals, options: &Options) -> bool {
    let NumberTypes { int8, int16, int64, float16 } = options.number_types;
    let types = globals.declarations().filter(|it| it.op.is_type());
    let lacked = Vec::from_iter(types.filter_map(|ty| storage_only(globals, ty.id)));
    let mut is_any_left = false;
    for (capability, _) in lacked {
        match capability {
            Capability::Int8 if !int8 => is_any_left = true,
            Capability::Int16 if !int16 => is_any_left = true,
            Capability::Float16 if !float16 => is_any_left = true,
            _ => globals.require_capability(capability),
        }
    }
    // `OpBitcast` takes no pointer to those that are left, but `OpConvertPtrToU` does.
    let needs_int64 = is_any_left && has_narrow_pointer(globals, options.model.is_some());
    if needs_int64 && int64 {
        globals.require_capability(Capability::Int64);
    }
    !needs_int64 || globals.has_capability(Capability::Int64)
}

/// `moves_push_constants` says that pointers to those may become physical.
fn has_narrow_pointer(globals: &Globals, moves_push_constants: bool) -> bool {
    let mut narrow = FxHashSet::default();
    globals.declarations().any(|ty| {
        let is_narrow = match ty.op {
            Op::TypeStruct => ty.operands.iter().any(|&member| narrow.contains(&Id(member))),
            Op::TypeVector | Op::TypeMatrix | Op::TypeArray | Op::TypeRuntimeArray => {
                narrow.contains(&ty.id_at(0))
            }
            Op::TypePointer => narrow.contains(&ty.id_at(1)),
            Op::TypeUntypedPointerKHR => true,
            _ => storage_only(globals, ty.id).is_some(),
        };
        narrow.extend(is_narrow.then_some(ty.id));
        is_narrow
            && match globals.storage_class(ty.id) {
                Some(StorageClass::PushConstant) => moves_push_constants,
                class => class == Some(StorageClass::PhysicalStorageBuffer),
            }
    })
}
