//! Compares an index with a declared length, and words the fault if it is outside.

use serde::Serialize;
use spirv::Op;

use super::{ShaderState, as_declared, counted};
use crate::analysis::{AccessKind, Container, Length, Numeric, is_atomic};
use crate::guard::{Expr, Node};
use crate::module::{Id, Instruction};

/// An index into something that is declared with a length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Indexed {
    /// What it chooses from.
    pub container: Container,
    /// Whether it has a sign.
    pub is_signed: bool,
}

/// An index that is not proved to be in bounds.
pub(crate) struct Bound {
    pub indexed: Indexed,
    pub is_inside: Expr,
    pub index: Expr,
    pub length: Expr,
}

/// `None` if `ty` has no declared length, or `index` is sure to be below it.
pub(crate) fn bound_of(shader: &mut ShaderState<'_>, ty: Id, index: Id) -> Option<Bound> {
    let exprs = shader.exprs;
    let (container, length) = match Container::of(shader.context, ty) {
        Some((container, Length::Literal(length))) => (container, exprs.number(length)),
        Some((container, Length::Constant(id))) => (container, shader.value(id)),
        None => match shader.context.globals.op_of(ty) {
            Op::TypeCooperativeMatrixKHR | Op::TypeCooperativeMatrixNV => {
                (Container::Vector, exprs.make(Node::MatrixLength(ty)))
            }
            _ => return None,
        },
    };
    if shader.is_below(index, length) {
        return None;
    }
    let shape = shader.shape(index)?;
    let index = match shape.width {
        ..32 => shader.halves(index, 0)[0],
        _ => shader.value(index),
    };
    let indexed = Indexed { container, is_signed: shape.numeric == Numeric::Signed };
    let is_inside = exprs.less(index, length);
    (is_inside != Expr::TRUE).then_some(Bound { indexed, is_inside, index, length })
}

/// What `instruction` does through the pointer that is its operand `at`.
pub(crate) fn access_through(instruction: &Instruction, at: usize) -> AccessKind {
    match (instruction.op, at) {
        (Op::Load | Op::CooperativeMatrixLoadKHR, 0) | (Op::CopyMemory, 1) | (Op::ExtInst, 2) => {
            AccessKind::Read
        }
        (Op::Store | Op::CooperativeMatrixStoreKHR | Op::CopyMemory, 0) | (Op::ExtInst, 3) => {
            AccessKind::Write
        }
        (op, 0) if is_atomic(op) => AccessKind::Atomic,
        _ => AccessKind::Use,
    }
}

impl Indexed {
    /// The names of the whole and of a part.
    pub(crate) fn words(self) -> (&'static str, &'static str) {
        match self.container {
            Container::Array => ("array", "element"),
            Container::Matrix => ("matrix", "column"),
            Container::Vector => ("vector", "component"),
        }
    }

    /// "read index 4 of `table`, which has 4 elements".
    pub(crate) fn notes(self, verb: &str, subject: &str, [index, length]: [u32; 2]) -> Vec<String> {
        let (index, has) =
            (as_declared(index, self.is_signed), counted(length.into(), self.words().1));
        vec![format!("{verb} index {index} of {subject}, which has {has}")]
    }
}

/// Only the command knows the stride of its records, and only the device that of an indirect one.
pub(crate) const RECORD_ENDS: &str = "the ends of shader records, which shaders are not told";
