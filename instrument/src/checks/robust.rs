//! `robust`: what `buffers` would find, were it not for robust buffer access.

use serde::Serialize;

use super::buffers;
use super::fault::{Explanation, Fault, Host, Remedy, Requirement};
use super::target::Target;
use super::translator::Translator;
use crate::analysis::{Access, Path, ResourceKind};
use crate::guard::expr::Expr;
use crate::options::Robustness;

/// The rule of `buffers` that robustness lifts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Rule(pub buffers::Rule);

/// The requirement, if `robust` is why `buffers` has none.
pub(crate) fn require(
    translator: &mut Translator<'_>,
    access: &Access,
    buffer: (&Path, &Target, ResourceKind),
    is_usable: Expr,
    robust: Robustness,
) -> Result<Option<Requirement<Rule>>, &'static str> {
    if buffers::require(translator, access, buffer, is_usable, robust)?.is_some() {
        return Ok(None);
    }
    let hidden = buffers::require(translator, access, buffer, is_usable, Robustness::default())?;
    Ok(hidden.map(|Requirement { rule, holds, values, .. }| Requirement {
        rule: Rule(rule),
        holds,
        values,
        is_contained: false,
        remedy: Remedy::Skip,
    }))
}

pub(crate) fn explain(rule: Rule, fault: &Fault<'_>, host: &mut dyn Host) -> Option<Explanation> {
    let Explanation { title, mut notes, .. } = buffers::explain(rule.0, fault, host)?;
    notes.retain(|note| note != buffers::WHOLE_VALUE);
    let title = title + ", hidden by robust buffer access";
    Some(Explanation::warning("VKSAN-robust-overrun", title, notes))
}
