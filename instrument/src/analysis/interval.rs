//! Arithmetic on intervals of integers. Bits are read as signed, as an index is.

use spirv::{GlslStd450Op as Glsl, Op};

/// The values from `low` to `high`. Products of two of 64 bits still fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Interval {
    pub low: i128,
    pub high: i128,
}

pub(crate) fn between(low: i128, high: i128) -> Interval {
    Interval { low, high }
}

impl Interval {
    /// Every integer of `width` bits.
    pub fn any(width: u32) -> Self {
        between(-1 << (width - 1), (1 << (width - 1)) - 1)
    }

    /// Whether all of it is from zero up to, but not including, `end`.
    pub fn is_below(self, end: impl Into<i128>) -> bool {
        self.low >= 0 && self.high < end.into()
    }

    pub fn contains(self, value: i128) -> bool {
        (self.low..=self.high).contains(&value)
    }

    pub fn covers(self, other: Self) -> bool {
        self.union(other) == self
    }

    pub fn union(self, other: Self) -> Self {
        between(self.low.min(other.low), self.high.max(other.high))
    }

    /// What is in both. Where nothing is, the code never runs, and one value will do.
    pub fn within(self, other: Self) -> Self {
        let low = other.low.clamp(self.low, self.high);
        between(low, other.high.clamp(low, self.high))
    }

    /// The same bits, read without a sign.
    pub fn unsigned(self, width: u32) -> Self {
        match self {
            Self { low: 0.., .. } => self,
            Self { low, high: high @ ..0 } => between(low + (1 << width), high + (1 << width)),
            _ => between(0, (1 << width) - 1),
        }
    }

    /// Itself, unless it wraps round in `width` bits.
    pub fn fitted(self, width: u32) -> Self {
        if Self::any(width).covers(self) { self } else { Self::any(width) }
    }

    /// For an operation that only ever rises, or only ever falls, with each operand.
    fn corners(self, other: Self, operation: fn(i128, i128) -> i128) -> Self {
        let pairs = [self.low, self.high].map(|a| [other.low, other.high].map(|b| operation(a, b)));
        let all = pairs.as_flattened().iter();
        all.fold(between(i128::MAX, i128::MIN), |so_far, &one| so_far.union(between(one, one)))
    }

    /// The result of an instruction with two operands, before it is [fitted](Self::fitted).
    pub fn binary(op: Op, a: Self, b: Self, width: u32) -> Self {
        let (natural_a, natural_b) = (a.unsigned(width), b.unsigned(width));
        let is_shift = b.is_below(width);
        match op {
            Op::IAdd => a.corners(b, |a, b| a + b),
            Op::ISub => a.corners(b, |a, b| a - b),
            Op::IMul => a.corners(b, |a, b| a * b),
            Op::UDiv if natural_b.low > 0 => natural_a.corners(natural_b, |a, b| a / b),
            Op::SDiv if b.low > 0 => a.corners(b, |a, b| a / b),
            Op::UMod if natural_b.low > 0 => between(0, natural_a.high.min(natural_b.high - 1)),
            Op::SRem | Op::SMod if b.low > 0 && a.low >= 0 => between(0, a.high.min(b.high - 1)),
            // Vulkan leaves the remainder of a negative number undefined, and drivers differ.
            Op::SRem | Op::SMod if b.low > 0 => between(1 - b.high, b.high - 1),
            Op::ShiftLeftLogical if is_shift => a.corners(b, |a, b| a << b),
            Op::ShiftRightLogical if is_shift => natural_a.corners(b, |a, b| a >> b),
            Op::ShiftRightArithmetic if is_shift => a.corners(b, |a, b| a >> b),
            Op::BitwiseAnd => between(0, natural_a.high.min(natural_b.high)),
            Op::BitwiseOr | Op::BitwiseXor => {
                let (a, b) = (natural_a, natural_b);
                let ones = (1 << (i128::BITS - a.high.max(b.high).leading_zeros())) - 1;
                let low = if op == Op::BitwiseOr { a.low.max(b.low) } else { 0 };
                between(low, (a.high + b.high).min(ones))
            }
            _ => Self::any(width),
        }
    }

    /// The same for a minimum or a maximum.
    pub fn extreme(op: Glsl, a: Self, b: Self, width: u32) -> Self {
        let choose = if matches!(op, Glsl::UMin | Glsl::SMin) { i128::min } else { i128::max };
        match op {
            Glsl::UMin | Glsl::UMax => a.unsigned(width).corners(b.unsigned(width), choose),
            _ => a.corners(b, choose),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WIDTH: u32 = 4;

    /// What an instruction gives for two integers of four bits; `None` where that is undefined.
    fn result(op: Op, a: i128, b: i128) -> Option<i128> {
        let (natural_a, natural_b) = (a & 15, b & 15);
        let shift = (natural_b < 4).then_some(natural_b);
        let exact = match op {
            Op::IAdd => a + b,
            Op::ISub => a - b,
            Op::IMul => a * b,
            Op::UDiv => natural_a.checked_div(natural_b)?,
            Op::SDiv => a.checked_div(b)?,
            Op::UMod => natural_a.checked_rem(natural_b)?,
            Op::SRem => a.checked_rem(b)?,
            Op::SMod => a.checked_rem_euclid(b)?,
            Op::ShiftLeftLogical => a << shift?,
            Op::ShiftRightLogical => natural_a >> shift?,
            Op::ShiftRightArithmetic => a >> shift?,
            Op::BitwiseAnd => a & b,
            Op::BitwiseOr => a | b,
            Op::BitwiseXor => a ^ b,
            _ => return None,
        };
        Some(((exact + 8) & 15) - 8)
    }

    #[test]
    fn every_result_of_small_integers_is_in_its_interval() {
        let all =
            Vec::from_iter((-8..8).flat_map(|low| (low..8).map(move |high| between(low, high))));
        let ops = (0..=Op::BitwiseAnd as u32).filter_map(Op::from_u32);
        for op in ops.filter(|&op| result(op, 1, 1).is_some()) {
            for (&a, &b) in all.iter().flat_map(|a| all.iter().map(move |b| (a, b))) {
                let interval = Interval::binary(op, a, b, WIDTH).fitted(WIDTH);
                let results = (a.low..=a.high)
                    .flat_map(|a| (b.low..=b.high).filter_map(move |b| result(op, a, b)));
                results.for_each(|result| assert!(interval.contains(result), "{op:?} {a:?} {b:?}"));
            }
        }
    }
}
