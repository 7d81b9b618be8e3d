//! What every analysis of a function's values needs to know of its module.

use spirv::{Op, StorageClass};

use super::Layouts;
use crate::module::{Definitions, Globals, Id};

/// A module, with what has been worked out of it.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// Its types and variables.
    pub globals: &'a Globals,
    /// Its local results.
    pub definitions: &'a Definitions<'a>,
    /// Its sizes and constants.
    pub layouts: &'a Layouts,
}

impl Context<'_> {
    /// The opcode that defines an id, local or global.
    pub fn op_of(&self, id: Id) -> Op {
        self.definitions.get(id).map_or(self.globals.op_of(id), |definition| definition.op)
    }

    /// The storage class of a value that is a pointer.
    pub fn class_of(&self, pointer: Id) -> Option<StorageClass> {
        self.globals.storage_class(self.type_of(pointer))
    }

    /// The value of a scalar constant that fits 32 bits.
    pub fn constant(&self, id: Id) -> Option<u32> {
        self.layouts.constants.u32(id)
    }

    /// The type of a value.
    pub fn type_of(&self, id: Id) -> Id {
        self.definitions.type_of(self.globals, id)
    }
}
