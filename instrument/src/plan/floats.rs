//! Tests of floats by their bits, since a compiler may assume that none is NaN or infinite.

use spirv::Op;

use super::ShaderState;
use crate::guard::{Expr, Exprs};
use crate::module::Id;

const SIGN: u32 = 1 << 31;

/// One component.
#[derive(Clone, Copy)]
pub(crate) struct Float<'a> {
    exprs: &'a Exprs,
    /// The word that has the sign and the exponent.
    top: Expr,
    /// That without the sign. For a double, its last bit is set if any of the lower word is.
    pub magnitude: Expr,
    is_double: bool,
}

impl<'a> Float<'a> {
    pub fn of(shader: &ShaderState<'a>, id: Id, component: u32) -> Self {
        let [low, high] = shader.halves(id, component);
        if shader.shape(id).is_none_or(|shape| shape.width < 64) {
            return Self::single(shader.exprs, low);
        }
        let exprs = shader.exprs;
        let (rough, has_more) = (exprs.mask(high, !SIGN), exprs.less(0, low));
        let last = exprs.select(has_more, 1, 0);
        let magnitude = exprs.apply(Op::BitwiseOr, rough, last);
        Self { exprs, top: high, magnitude, is_double: true }
    }

    pub fn single(exprs: &'a Exprs, bits: Expr) -> Self {
        Self { exprs, top: bits, magnitude: exprs.mask(bits, !SIGN), is_double: false }
    }

    fn magnitude_of(self, number: f64) -> u32 {
        if self.is_double { (number.to_bits() >> 32) as u32 } else { (number as f32).to_bits() }
    }

    /// Whether it is strictly between `-limit` and `limit`.
    pub fn is_within(self, limit: f64) -> Expr {
        self.exprs.less(self.magnitude, self.magnitude_of(limit))
    }

    /// Whether it is from `-limit` to `limit`.
    pub fn is_at_most(self, limit: f64) -> Expr {
        self.exprs.at_most(self.magnitude, self.magnitude_of(limit))
    }

    pub fn is_finite(self) -> Expr {
        self.is_within(f64::INFINITY)
    }

    pub fn is_number(self) -> Expr {
        self.is_at_most(f64::INFINITY)
    }

    pub fn is_zero(self) -> Expr {
        self.exprs.less(self.magnitude, 1)
    }

    /// Whether it has no sign, or is minus zero.
    pub fn is_unsigned(self) -> Expr {
        self.exprs.at_most(self.top, SIGN)
    }

    /// Minus zero is not, and nor is a NaN.
    pub fn is_negative(self) -> Expr {
        let has_sign = self.exprs.at_most(SIGN, self.top);
        let below = self.exprs.subtract(self.magnitude, 1);
        self.exprs.and(has_sign, self.exprs.less(below, self.magnitude_of(f64::INFINITY)))
    }
}
