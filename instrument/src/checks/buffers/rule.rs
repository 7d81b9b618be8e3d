//! The rules of `buffers`, and the test of one.

use serde::Serialize;

use crate::analysis::LaidOut;
use crate::guard::Expr;
use crate::plan::{Distance, Remedy, ShaderState};

/// The rules of `buffers`. The third and fourth values of a fault are called `a` and `b` here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "rule", rename_all = "kebab-case")]
pub enum Rule {
    /// `size` bytes at `constant + a * stride + b` are in range.
    Value {
        /// The part of the offset that is known.
        constant: i64,
        /// Bytes for each step of the outermost index.
        stride: u32,
        /// Whether that index has a sign.
        is_signed: bool,
        /// The size of the value.
        size: u32,
        /// Whether it is a struct, an array or a matrix.
        is_aggregate: bool,
    },
    /// `b` bytes at `a` are in range.
    Span,
    /// Texel `a` is in range.
    Texel {
        /// Whether the coordinate has a sign.
        is_signed: bool,
    },
}

/// How one access is held against its range.
pub(crate) struct RangeTest {
    pub rule: Rule,
    pub fits: Expr,
    /// `a` and `b`.
    pub values: [Expr; 2],
    pub remedy: Remedy,
}

/// The rule for a value of `size` bytes at `distance`, and its `a` and `b`.
pub(super) fn value_rule(
    shader: &mut ShaderState<'_>,
    &Distance { constant, outer, rest, .. }: &Distance,
    laid_out: LaidOut,
    size: u32,
) -> (Rule, [Expr; 2]) {
    let is_aggregate = shader.context.globals.is_aggregate(laid_out.ty);
    let (stride, is_signed) =
        outer.map_or((0, false), |term| (term.stride, shader.is_signed(term.index)));
    let index = outer.map_or(Expr::ZERO, |term| shader.value(term.index));
    (Rule::Value { constant, stride, is_signed, size, is_aggregate }, [index, rest])
}
