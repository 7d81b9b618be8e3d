//! `descriptors`: an index is inside its array, and the descriptor there is valid.

use serde::Serialize;
use vksan_glsl_helpers::layout::SLOT_INVALID;

use super::fault::{
    Descriptor, Explanation, Fault, Host, Remedy, Requirement, as_declared, counted,
};
use super::stored_faults::{explain_invalid, explain_misaligned, explain_reserved};
use super::target::Target;
use super::translator::Translator;
use crate::analysis::{Declared, Path, Root};
use crate::guard::expr::Expr;

/// The rules of `descriptors`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "rule", rename_all = "kebab-case")]
pub enum Rule {
    /// The index is below the count.
    Index {
        /// Whether the shader's index has a sign.
        is_signed: bool,
    },
    /// The descriptor was written, and its resource lives.
    Valid,
    /// A block that a heap mapping gives an address is aligned. A fault's third value is the remainder.
    Aligned {
        /// The device's limit.
        alignment: u32,
    },
    /// Data in a heap is outside its reserved range. A fault's last values are its offset and its size.
    Unreserved,
}

/// The requirements, and whether both are met.
pub(crate) fn require(
    translator: &mut Translator<'_>,
    path: &Path,
    target: &Target,
) -> ([Requirement<Rule>; 2], Expr) {
    let is_signed = path.descriptor_index.is_none_or(|index| translator.is_signed(index));
    let (slot, is_inside) = (translator.slot(target), translator.is_inside(path, target));
    let is_stored = translator.model.is_some();
    let is_assumed = translator.assume(path, SLOT_INVALID + 1, 0);
    let exprs = &mut translator.exprs;
    let is_valid = if is_assumed { exprs.truth(true) } else { exprs.less(SLOT_INVALID, slot) };
    let is_outside = exprs.not(is_inside);
    let zero = exprs.number(0);
    let values =
        [target.resource, target.index, if is_stored { target.offset } else { zero }, zero];
    // A handle that has come through a join cannot be made again with another index.
    let is_steerable = is_assumed && matches!(path.root, Root::Resource(_));
    let remedy = || if is_steerable { Remedy::Steer(Default::default()) } else { Remedy::Skip };
    let requirement =
        |rule, holds| Requirement { rule, holds, values, is_contained: true, remedy: remedy() };
    let both = [
        requirement(Rule::Index { is_signed }, is_inside),
        requirement(Rule::Valid, exprs.or(is_outside, is_valid)),
    ];
    (both, exprs.and(is_inside, is_valid))
}

pub(crate) fn explain(rule: Rule, fault: &Fault<'_>, host: &mut dyn Host) -> Explanation {
    if rule == Rule::Valid
        && let Some(explanation) = explain_invalid(fault, host)
    {
        return explanation;
    }
    let (number, title, notes) = match rule {
        Rule::Aligned { alignment } => return explain_misaligned(fault, alignment, host),
        Rule::Unreserved => return explain_reserved(fault, host),
        Rule::Index { is_signed } => (
            "10068",
            "index past the end of a descriptor array",
            vec![index_note(fault, is_signed, host)],
        ),
        Rule::Valid => {
            let used = format!("used {}", fault.subject(true));
            match fault.descriptor(host) {
                Descriptor::Dead(fate) => {
                    ("08114", "use of a descriptor whose resource was destroyed", vec![used, fate])
                }
                Descriptor::Unwritten => {
                    ("08114", "use of a descriptor that was never written", vec![used])
                }
                Descriptor::Null | Descriptor::Bound { .. } => {
                    let late = "it has been written since, too late for this command".to_owned();
                    ("08114", "use of a descriptor that was never written", vec![used, late])
                }
                Descriptor::Unknown => (
                    "08114",
                    "use of a descriptor that was never written, or whose resource was destroyed",
                    vec![used],
                ),
            }
        }
    };
    Explanation::error(format!("VUID-{}-None-{number}", host.command()), title, notes)
}

fn index_note(fault: &Fault<'_>, is_signed: bool, host: &mut dyn Host) -> String {
    let index = as_declared(fault.descriptor_index(), is_signed);
    let note = format!("used index {index} of {}", fault.subject(false));
    let Some(resource) = fault.resource() else { return note };
    match (host.descriptor_count(resource.set, resource.binding), resource.declared) {
        (Some(count), Declared::Array(declared)) if declared < count => {
            format!(
                "{note}, which has {} in the shader and {count} in the set",
                counted(declared.into(), "descriptor")
            )
        }
        (Some(count), _) | (None, Declared::Array(count)) => {
            format!("{note}, which has {}", counted(count.into(), "descriptor"))
        }
        (None, _) => note,
    }
}
