//! Scalars and vectors: what their components are, and how many.

use serde::Serialize;
use spirv::Op;

use crate::module::{Globals, Id};

/// How the bits of a component read.
#[allow(missing_docs, reason = "named as in SPIR-V")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Numeric {
    Bool,
    Unsigned,
    Signed,
    Float,
}

/// A scalar or a vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The type of a component.
    pub scalar: Id,
    /// What a component is.
    pub numeric: Numeric,
    /// Its bits.
    pub width: u32,
    /// How many components there are.
    pub count: u32,
}

impl Shape {
    /// `None` for other types, for floats that are not IEEE's, and for long vectors.
    pub fn of(globals: &Globals, ty: Id) -> Option<Self> {
        let ty = globals.get(ty)?;
        let (scalar, count) = match ty.op {
            Op::TypeVector => (globals.get(ty.id_at(0))?, ty.word(1)),
            _ => (ty, 1),
        };
        let (numeric, width) = match (scalar.op, scalar.word(0), scalar.words_from(1)) {
            (Op::TypeBool, ..) => (Numeric::Bool, 1),
            (Op::TypeInt, width @ (8 | 16 | 32 | 64), [0]) => (Numeric::Unsigned, width),
            (Op::TypeInt, width @ (8 | 16 | 32 | 64), _) => (Numeric::Signed, width),
            (Op::TypeFloat, width @ (16 | 32 | 64), []) => (Numeric::Float, width),
            _ => return None,
        };
        (1..=4).contains(&count).then_some(Self { scalar: scalar.id, numeric, width, count })
    }

    /// Whether its components are integers.
    pub fn is_integer(self) -> bool {
        matches!(self.numeric, Numeric::Unsigned | Numeric::Signed)
    }
}
