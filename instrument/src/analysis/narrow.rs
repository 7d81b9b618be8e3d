//! Numbers of 8 and 16 bits in a module that may only load, store and convert them.

use rustc_hash::FxHashMap;
use spirv::{Capability, Op, StorageClass};

use super::{Context, only_reads};
use crate::module::{Globals, Id};

/// The capability that the module lacks to compute with a scalar type, and the conversion that widens it.
pub(crate) fn storage_only(globals: &Globals, scalar: Id) -> Option<(Capability, Op)> {
    let ty = globals.get(scalar)?;
    let integer = if ty.word(1) == 0 { Op::UConvert } else { Op::SConvert };
    let (capability, convert) = match (ty.op, ty.word(0)) {
        (Op::TypeInt, 8) => (Capability::Int8, integer),
        (Op::TypeInt, 16) => (Capability::Int16, integer),
        (Op::TypeFloat, 16) if ty.operands.len() == 1 => (Capability::Float16, Op::FConvert),
        _ => return None,
    };
    (!globals.has_capability(capability)).then_some((capability, convert))
}

/// Whether `ty` is a scalar, a vector or a matrix of such floats.
pub(crate) fn is_storage_only_half(globals: &Globals, ty: Id) -> bool {
    let scalar = globals.innermost(ty, &[Op::TypeVector, Op::TypeMatrix]);
    matches!(storage_only(globals, scalar), Some((Capability::Float16, _)))
}

/// When loaded halves are stored again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum HalfStore {
    /// Once, while their buffer still holds them.
    AtOnce,
    /// In any other way.
    Later,
}

/// The loads of halves whose bits must arrive as they are. A conversion need not keep those of a NaN
/// or a denormal, and a matrix has no conversion.
#[derive(Default)]
pub(crate) struct StoredHalves(FxHashMap<Id, HalfStore>);

impl StoredHalves {
    pub fn new(context: Context<'_>) -> Self {
        let (globals, mut loads) = (context.globals, FxHashMap::default());
        let is_half = |ty| is_storage_only_half(globals, ty);
        if !globals.declarations().any(|ty| is_half(ty.id)) {
            return Self(loads);
        }
        let is_load =
            |id| context.definitions.get(id).is_some_and(|it| it.op == Op::Load && is_half(it.ty));
        // The loads from descriptors since anything may have written. A block's terminator counts as that.
        let mut fresh = Vec::new();
        for instruction in context.code() {
            let op = instruction.op;
            instruction.for_each_id(|_, id| {
                if op != Op::FConvert && is_load(id) {
                    let at_once = op == Op::Store && fresh.contains(&id);
                    loads.insert(id, if at_once { HalfStore::AtOnce } else { HalfStore::Later });
                    fresh.retain(|&other| other != id);
                }
            });
            if is_load(instruction.id) {
                if context.class_of(instruction.id_at(0))
                    != Some(StorageClass::PhysicalStorageBuffer)
                {
                    fresh.push(instruction.id);
                }
                if globals.op_of(instruction.ty) == Op::TypeMatrix {
                    loads.insert(instruction.id, HalfStore::Later);
                }
            }
            if !only_reads(globals, instruction) || instruction.is_terminator() {
                fresh.clear();
            }
        }
        Self(loads)
    }

    /// `None` if `id` is no such load.
    pub fn get(&self, id: Id) -> Option<HalfStore> {
        self.0.get(&id).copied()
    }
}
