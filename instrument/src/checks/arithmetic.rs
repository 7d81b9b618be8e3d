//! `arithmetic`: an operation is given operands for which SPIR-V defines a result.
//!
//! A result that is thrown away, or that a select passes over, is no fault.

use serde::Serialize;
use smallvec::SmallVec;
use spirv::{GlslStd450Op as Glsl, Op};

use crate::analysis::{Numeric, Shape};
use crate::guard::{Expr, Exprs};
use crate::host::{Explanation, Host};
use crate::module::Id;
use crate::plan::{Fault, Float, Inspection, Outcome, ShaderCheck, ShaderState};

/// An operation does not have `problem`. A fault's values are the operands that show it, each as
/// two words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Rule {
    /// What must not happen.
    pub problem: Problem,
    /// What the operands are.
    pub numeric: Numeric,
    /// Their bits.
    pub width: u32,
}

/// The ways in which a result can be undefined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Problem {
    /// An integer quotient, or any remainder, with a divisor of zero.
    ZeroDivisor,
    /// The least integer divided by -1.
    Overflow,
    /// A shift of a value of this many bits by as many or more.
    Shift(u32),
    /// A float that does not fit an integer of this many bits, with a sign or without.
    Conversion(u32, bool),
    /// A negative base, or zero to a power that is not positive.
    Power,
    /// The angle of the origin.
    Angle,
    /// The minimum of a NaN.
    Minimum,
    /// The maximum of a NaN.
    Maximum,
    /// A gather of a component that no texel has.
    Gather,
}

#[derive(Default)]
pub(crate) struct Arithmetic;

impl ShaderCheck for Arithmetic {
    type Rule = Rule;

    fn instruction(&mut self, at: &mut Inspection<'_, '_, Rule>) -> Outcome {
        let (instruction, globals) = (at.instruction, at.context.globals);
        let width = || Shape::of(globals, instruction.ty).map_or(32, |shape| shape.width);
        match instruction.op {
            Op::UDiv | Op::UMod | Op::FRem | Op::FMod => require(at, Problem::ZeroDivisor, 0..2),
            Op::SDiv | Op::SRem | Op::SMod => {
                require(at, Problem::ZeroDivisor, 0..2);
                require(at, Problem::Overflow, 0..2);
            }
            Op::ShiftLeftLogical | Op::ShiftRightLogical | Op::ShiftRightArithmetic => {
                require(at, Problem::Shift(width()), 1..2)
            }
            op @ (Op::ConvertFToS | Op::ConvertFToU) => {
                require(at, Problem::Conversion(width(), op == Op::ConvertFToS), 0..1)
            }
            Op::ImageGather | Op::ImageSparseGather => require(at, Problem::Gather, 2..3),
            _ => match globals.glsl_op(instruction) {
                Some(Glsl::Pow) => require(at, Problem::Power, 2..4),
                Some(Glsl::Atan2) => require(at, Problem::Angle, 2..4),
                Some(Glsl::FMin) => require(at, Problem::Minimum, 2..4),
                Some(Glsl::FMax) => require(at, Problem::Maximum, 2..4),
                _ => {}
            },
        }
        Ok(())
    }
}

fn require(at: &mut Inspection<'_, '_, Rule>, problem: Problem, operands: std::ops::Range<usize>) {
    let shader = &mut *at.shader;
    let pair = [operands.start, operands.end - 1].map(|operand| at.instruction.id_at(operand));
    let Some(shape @ Shape { numeric, width, count, .. }) = shader.shape(pair[0]) else {
        return;
    };
    let lanes: SmallVec<_> =
        (0..count).map(|lane| is_defined(shader, problem, shape, pair, lane)).collect();
    let (holds, values) = shader.first_fault(&lanes, |lane| {
        let ([a, b], [c, d]) = (shader.halves(pair[0], lane), shader.halves(pair[1], lane));
        if operands.len() > 1 { [a, b, c, d] } else { [a, b, Expr::ZERO, Expr::ZERO] }
    });
    let requirement = at.require(Rule { problem, numeric, width }, holds, &values);
    if problem != Problem::Gather {
        requirement.lanes = lanes;
    }
}

fn is_defined(
    shader: &mut ShaderState<'_>,
    problem: Problem,
    shape: Shape,
    [a, b]: [Id; 2],
    lane: u32,
) -> Expr {
    let exprs = shader.exprs;
    if shape.numeric == Numeric::Float {
        let floats = [a, b].map(|id| Float::of(shader, id, lane));
        return is_defined_for_floats(shader.exprs, problem, floats);
    }
    let is_undefined = match problem {
        Problem::ZeroDivisor => may_equal(shader, (b, lane), 0),
        Problem::Overflow => {
            let is_minus_one = may_equal(shader, (b, lane), -1);
            let is_least = may_equal(shader, (a, lane), -1 << (shape.width - 1));
            exprs.and(is_minus_one, is_least)
        }
        _ => {
            let end = if let Problem::Shift(width) = problem { width } else { 4 };
            if shader.range(a, lane).is_below(end) {
                return Expr::TRUE;
            }
            let [low, high] = shader.halves(a, lane);
            exprs.or(exprs.at_most(end, low), exprs.less(0, high))
        }
    };
    exprs.not(is_undefined)
}

/// Whether an integer has the bits of `number`. False if its range rules that out.
fn may_equal(shader: &mut ShaderState<'_>, (id, lane): (Id, u32), number: i64) -> Expr {
    let width = shader.shape(id).map_or(32, |shape| shape.width);
    if !shader.range(id, lane).contains(number.into()) {
        return Expr::FALSE;
    }
    let ([low, high], exprs) = (shader.halves(id, lane), shader.exprs);
    let bits = number as u64 & u64::MAX >> (64 - width);
    let low = if width < 32 { exprs.mask(low, (1 << width) - 1) } else { low };
    let [low, high] =
        [(low, bits), (high, bits >> 32)].map(|(half, bits)| exprs.equal(half, bits as u32));
    exprs.and(low, high)
}

fn is_defined_for_floats(exprs: &Exprs, problem: Problem, [a, b]: [Float<'_>; 2]) -> Expr {
    let is_undefined = match problem {
        Problem::Conversion(bits, is_signed) => {
            // The fraction is dropped first, so -0.5 fits an unsigned integer.
            let end = 2f64.powi(bits as i32 - i32::from(is_signed));
            let start = if is_signed { end } else { 0.0 };
            let fits_below =
                exprs.and(a.is_negative(), exprs.or(a.is_within(start + 1.0), a.is_at_most(start)));
            return exprs.or(fits_below, exprs.and(exprs.not(a.is_negative()), a.is_within(end)));
        }
        Problem::Minimum | Problem::Maximum => return exprs.and(a.is_number(), b.is_number()),
        Problem::Power => {
            let is_pole = exprs.and(a.is_zero(), exprs.or(b.is_zero(), b.is_negative()));
            exprs.or(a.is_negative(), is_pole)
        }
        Problem::Angle => exprs.and(a.is_zero(), b.is_zero()),
        _ => b.is_zero(),
    };
    exprs.not(is_undefined)
}

pub(crate) fn explain(rule: Rule, fault: &Fault<'_>, _: &mut dyn Host) -> Explanation {
    let Rule { problem, numeric, width } = rule;
    let show = |first: usize| {
        let low = fault.values[first];
        let bits = u64::from(low) | u64::from(fault.values[first + 1]) << 32;
        match (numeric, width) {
            (Numeric::Float, 64) => format!("{:?}", f64::from_bits(bits)),
            (Numeric::Float, _) => format!("{:?}", f32::from_bits(low)),
            (Numeric::Signed, 64) => (bits as i64).to_string(),
            (Numeric::Signed, _) => (low as i32).to_string(),
            _ => bits.to_string(),
        }
    };
    let (a, b) = (show(0), show(2));
    let (id, title, note) = match problem {
        Problem::ZeroDivisor => ("division", "division by zero", format!("divided {a} by {b}")),
        Problem::Overflow => ("division", "division that overflows", format!("divided {a} by {b}")),
        Problem::Shift(bits) => {
            ("shift", "shift past the width of its value", format!("shifted {bits} bits by {a}"))
        }
        Problem::Conversion(bits, is_signed) => {
            let kind = if is_signed { "a signed" } else { "an unsigned" };
            let note = format!("converted {a} to {kind} integer of {bits} bits");
            ("conversion", "float that does not fit its integer", note)
        }
        Problem::Power => {
            ("domain", "power that has no defined result", format!("computed pow({a}, {b})"))
        }
        Problem::Angle => {
            ("domain", "angle of a vector that is zero", format!("computed atan2({a}, {b})"))
        }
        Problem::Minimum => ("domain", "minimum of a NaN", format!("computed min({a}, {b})")),
        Problem::Maximum => ("domain", "maximum of a NaN", format!("computed max({a}, {b})")),
        Problem::Gather => {
            ("gather", "gather of a component that no texel has", format!("gathered component {a}"))
        }
    };
    let notes = vec![note];
    Explanation::warning(format!("VKSAN-undefined-{id}"), title, notes)
}
