//! Tests of floats by their bits, since a compiler may assume that none is NaN or infinite.

use spirv::Op;

use super::ShaderState;
use crate::guard::{Expr, Exprs};
use crate::module::Id;

const SIGN: u32 = 1 << 31;

/// One component.
#[derive(Clone, Copy)]
pub(crate) struct Float {
    /// The word that has the sign and the exponent.
    top: Expr,
    /// That without the sign. For a double, its last bit is set if any of the lower word is.
    pub magnitude: Expr,
    is_double: bool,
}

impl Float {
    pub fn of(shader: &mut ShaderState<'_>, id: Id, component: u32) -> Self {
        let [low, high] = shader.halves(id, component);
        if shader.shape(id).is_none_or(|shape| shape.width < 64) {
            return Self::single(&mut shader.exprs, low);
        }
        let exprs = &mut shader.exprs;
        let (rough, has_more) = (exprs.mask(high, !SIGN), exprs.less(0, low));
        let last = exprs.select(has_more, 1, 0);
        Self { top: high, magnitude: exprs.apply(Op::BitwiseOr, rough, last), is_double: true }
    }

    pub fn single(exprs: &mut Exprs, bits: Expr) -> Self {
        Self { top: bits, magnitude: exprs.mask(bits, !SIGN), is_double: false }
    }

    fn magnitude_of(self, number: f64) -> u32 {
        if self.is_double { (number.to_bits() >> 32) as u32 } else { (number as f32).to_bits() }
    }

    /// Whether it is strictly between `-limit` and `limit`.
    pub fn is_within(self, exprs: &mut Exprs, limit: f64) -> Expr {
        exprs.less(self.magnitude, self.magnitude_of(limit))
    }

    /// Whether it is from `-limit` to `limit`.
    pub fn is_at_most(self, exprs: &mut Exprs, limit: f64) -> Expr {
        exprs.at_most(self.magnitude, self.magnitude_of(limit))
    }

    pub fn is_finite(self, exprs: &mut Exprs) -> Expr {
        self.is_within(exprs, f64::INFINITY)
    }

    pub fn is_number(self, exprs: &mut Exprs) -> Expr {
        self.is_at_most(exprs, f64::INFINITY)
    }

    pub fn is_zero(self, exprs: &mut Exprs) -> Expr {
        exprs.less(self.magnitude, 1)
    }

    /// Whether it has no sign, or is minus zero.
    pub fn is_unsigned(self, exprs: &mut Exprs) -> Expr {
        exprs.at_most(self.top, SIGN)
    }

    /// Minus zero is not, and nor is a NaN.
    pub fn is_negative(self, exprs: &mut Exprs) -> Expr {
        let has_sign = exprs.at_most(SIGN, self.top);
        let below = exprs.subtract(self.magnitude, 1);
        let counts = exprs.less(below, self.magnitude_of(f64::INFINITY));
        exprs.and(has_sign, counts)
    }
}
