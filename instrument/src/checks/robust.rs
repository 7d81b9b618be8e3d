//! `robust`: what `buffers` would find, were it not for robust buffer access.

use serde::Serialize;

use super::buffers;
use crate::Robustness;
use crate::analysis::Access;
use crate::host::{Explanation, Host};
use crate::plan::{Fault, Inspection, Outcome, ShaderCheck};

/// The rule of `buffers` that robustness lifts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Rule(pub buffers::Rule);

#[derive(Default)]
pub(crate) struct Robust;

impl ShaderCheck for Robust {
    type Rule = Rule;

    fn access(&mut self, at: &mut Inspection<'_, '_, Rule>, access: &Access) -> Outcome {
        let Some(used @ (_, descriptor)) = at.shader.descriptor(access)? else { return Ok(()) };
        let mut test = |robust| buffers::range_test(at.shader, access, used, robust);
        if test(at.options.robust)?.is_none()
            && let Some(hidden) = test(Robustness::default())?
        {
            at.require_if_usable(descriptor, Rule(hidden.rule), hidden.fits, hidden.values);
        }
        Ok(())
    }
}

pub(crate) fn explain(rule: Rule, fault: &Fault<'_>, host: &mut dyn Host) -> Option<Explanation> {
    let Explanation { title, mut notes, .. } = buffers::explain(rule.0, fault, host)?;
    notes.retain(|note| note != buffers::WHOLE_VALUE);
    let title = title + ", hidden by robust buffer access";
    Some(Explanation::warning("VKSAN-robust-overrun", title, notes))
}
