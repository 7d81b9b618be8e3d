//! `descriptors`: an index is inside its array, and the descriptor there is valid.

mod in_memory;
mod mapped_blocks;
mod rule;

use self::in_memory::{explain_invalid, explain_misaligned, explain_reserved};
use crate::analysis::{Access, Declared, Root};
use crate::host::{Descriptor, Explanation, Host};
use crate::plan::{
    Fault, Inspection, Outcome, Remedy, ShaderCheck, UsedDescriptor, as_declared, counted,
};

pub(super) use self::in_memory::overrun_id;
pub use self::rule::Rule;

#[derive(Default)]
pub(crate) struct Descriptors;

impl ShaderCheck for Descriptors {
    type Rule = Rule;

    fn access(&mut self, at: &mut Inspection<'_, '_, Rule>, access: &Access) -> Outcome {
        let Some((path, descriptor)) = at.shader.descriptor(access)? else { return Ok(()) };
        let UsedDescriptor { target, is_inside, is_valid, is_assumed, .. } = descriptor;
        let is_signed = path.descriptor_index.is_none_or(|index| at.shader.is_signed(index));
        let values = [target.resource, target.index, target.offset];
        let values = &values[..if at.shader.model.is_some() { 3 } else { 2 }];
        // A handle that has come through a join cannot be made again with another index.
        let may_clamp = is_assumed && matches!(path.root, Root::Resource(_));
        let remedy = if may_clamp { Remedy::Clamp(Default::default()) } else { Remedy::Skip };
        at.require(Rule::Index { is_signed }, is_inside, values).remedy = remedy.clone();
        let holds = at.shader.exprs.given(is_inside, is_valid);
        at.require(Rule::Valid, holds, values).remedy = remedy;
        Ok(())
    }

    fn instruction(&mut self, at: &mut Inspection<'_, '_, Rule>) -> Outcome {
        mapped_blocks::inspect(at);
        Ok(())
    }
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
