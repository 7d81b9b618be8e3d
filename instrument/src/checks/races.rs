//! `races`: a barrier separates the accesses of two invocations to one piece of shared memory if
//! one of them writes, and the whole workgroup reaches each barrier.
//!
//! Its conditions are in [`super::shared`], whose shadow `uninitialised` uses too.

use serde::Serialize;
use vksan_glsl_helpers::layout::ARRIVAL_BITS;

use super::fault::{Explanation, Fault, Host};

/// The rules of `races`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "rule", rename_all = "kebab-case")]
pub enum Rule {
    /// The access has no rival. The value tells the rival and the cell.
    Race {
        /// Its place among the checked accesses to shared memory.
        access_number: u32,
    },
    /// All invocations arrive at this barrier. The value is the weight of those that did.
    Barrier,
    /// The workgroup got a slot for its shadow.
    Shadow,
}

pub(crate) fn explain(rule: Rule, fault: &Fault<'_>, host: &mut dyn Host) -> Explanation {
    let (id, title, notes) = match rule {
        Rule::Race { access_number } => {
            ("VKSAN-races", "data race in shared memory", race(access_number, fault, host))
        }
        Rule::Barrier => {
            let all = fault.shared.invocations();
            let note = match fault.values[0] % (1 << ARRIVAL_BITS) {
                arrived if arrived < all => {
                    format!(
                        "it was passed when {arrived} of {all} invocations had reached a barrier"
                    )
                }
                _ => "some invocations were at another barrier".into(),
            };
            ("VKSAN-races-barrier", "only part of a workgroup reaches a barrier", vec![note])
        }
        Rule::Shadow => (
            "VKSAN-unchecked",
            "some workgroups ran without checks of shared memory",
            vec!["too many ran at once whose shadows do not fit in shared memory".into()],
        ),
    };
    Explanation::error(id, title, notes)
}

fn race(access_number: u32, fault: &Fault<'_>, host: &mut dyn Host) -> Vec<String> {
    let (shared, (_, verb)) = (fault.shared, fault.action());
    let (answer, local) = (fault.values[0], shared.local_index(fault.invocation));
    let element = match shared.raced_cell(answer) {
        Some(cell) => shared.element(access_number, cell),
        None => shared.variables(access_number),
    };
    let Some((rival, word_offset, access)) = shared.rival(answer, local) else {
        return vec![format!("{verb} {element} while another invocation used it")];
    };
    let (own, (noun, rival_verb)) = (shared.invocation(local), access.words());
    vec![
        format!("{own} {verb} {element}, and {rival} {rival_verb} it, with no barrier between"),
        format!("the other {noun} is at {}", host.source_of(word_offset)),
    ]
}
