//! `arithmetic`: an operation is given operands for which SPIR-V defines a result.

use serde::Serialize;
use spirv::Op;

use super::fault::{Explanation, Fault, Host};
use super::operands::Inspection;

/// The rules of `arithmetic`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "rule", rename_all = "kebab-case")]
pub enum Rule {
    /// An integer divisor is not zero.
    Divisor,
}

pub(crate) fn inspect(at: &mut Inspection<'_, '_>) -> Result<(), &'static str> {
    if !matches!(at.instruction.op, Op::UDiv | Op::SDiv | Op::UMod | Op::SRem | Op::SMod) {
        return Ok(());
    }
    let divisor = at.instruction.id_at(1);
    let Some(shape) = at.translator.shape(divisor) else { return Ok(()) };
    for component in 0..shape.count {
        let [low, high] = at.translator.halves(divisor, component);
        let any = at.translator.exprs.apply(Op::BitwiseOr, low, high);
        let holds = at.translator.exprs.less(0, any);
        at.require(Rule::Divisor, holds, &[]);
    }
    Ok(())
}

pub(crate) fn explain(_: Rule, _: &Fault<'_>, _: &mut dyn Host) -> Explanation {
    let title = "integer division by zero".into();
    Explanation { id: "VKSAN-division-by-zero".into(), title, notes: Vec::new() }
}
