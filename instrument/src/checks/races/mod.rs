//! `races`: a barrier separates the accesses of two invocations to one piece of shared memory if
//! one of them writes, and the whole workgroup reaches each barrier.
//!
//! A race is found with two atomics and no lock. Each access leaves a *token* in the shadow: its time,
//! kind, invocation and site. A cell keeps the greatest token in two orders, so one word holds the
//! highest invocation and the other the lowest. A writer thus meets another reader even if it has
//! read the cell itself. The time is the number of barriers passed so far, so the shadow need not be
//! cleared at a barrier. Only the active invocations pass a subgroup barrier, so those advance a
//! Lamport clock instead.

mod barriers;
mod cells;
mod intervals;
mod matrices;
pub(super) mod naming;
mod positions;
mod room;
mod setup;
pub(super) mod shadow;

use std::rc::Rc;
use std::sync::Arc;

use serde::Serialize;
use vksan_glsl_helpers::layout::ARRIVAL_BITS;

use self::barriers::Barrier;
use self::naming::{Tokens, Variables};
use self::shadow::Shadow;
use crate::host::{Explanation, Host};
use crate::plan::{Fault, Inspection, Outcome, ShaderCheck, ShaderState, Site};

/// The rules of `races`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "rule", rename_all = "kebab-case")]
pub enum Rule {
    /// The access has no rival. The value tells the rival and the cell.
    Race {
        /// Those that it may be in.
        variables: Variables,
        /// What the value means.
        #[serde(skip)]
        tokens: Arc<Tokens>,
    },
    /// All invocations arrive at this barrier. The value is the weight of those that did.
    Barrier {
        /// How many the workgroup has.
        invocations: u32,
    },
    /// The workgroup got a slot for its shadow.
    Shadow,
}

const RACE: [&str; 3] = ["vksan_race_cell", "vksan_race_cells", "vksan_race_lines"];

#[derive(Default)]
pub(crate) struct Races {
    shadow: Option<Rc<Shadow>>,
    tokens: Arc<Tokens>,
    barriers_seen: u32,
}

impl ShaderCheck for Races {
    type Rule = Rule;

    fn begin(&mut self, shader: &mut ShaderState<'_>) {
        self.shadow = Shadow::begin(shader);
        self.tokens =
            Arc::new(self.shadow.as_ref().map(|it| it.tokens.clone()).unwrap_or_default());
    }

    fn instruction(&mut self, at: &mut Inspection<'_, '_, Rule>) -> Outcome {
        let Some(shadow) = self.shadow.clone() else { return Ok(()) };
        match shadow.barriers.get(&at.instruction.word_offset) {
            Some(&barrier) => self.barrier(at, &shadow, barrier),
            None => shadow.keep_up(at),
        }
        for access in shadow.accesses_of(at.instruction) {
            let Some(site) = access.race_site else { continue };
            let Some(cells) = shadow.cells(at.shader, access) else { continue };
            // An access that repeats another has the same rivals, and they meet the other's token.
            let [kind, site] = [access.kind, site].map(|number| at.exprs.number(number));
            let (answer, holds) = at.ask_any(cells.calls(RACE, &[kind]), &[site]);
            let rule = Rule::Race { variables: cells.variables, tokens: self.tokens.clone() };
            at.require(rule, holds, &[answer]).access = access.action;
        }
        Ok(())
    }

    fn end(&mut self, _: &mut ShaderState<'_>) -> Vec<Site<Rule>> {
        Vec::from_iter(self.shadow.as_ref().and_then(|shadow| shadow.pool_site(Rule::Shadow)))
    }
}

impl Races {
    fn barrier(&mut self, at: &mut Inspection<'_, '_, Rule>, shadow: &Shadow, barrier: Barrier) {
        let is_counted = shadow.finds_races && barrier.is_workgroup;
        let has_clock = shadow.has_clocks && barrier.orders && !barrier.is_workgroup;
        self.barriers_seen += 1;
        let weight = at.exprs.number((self.barriers_seen << ARRIVAL_BITS) + 1);
        if is_counted {
            at.tell("vksan_arrive", &[weight]);
        } else if has_clock {
            at.tell("vksan_offer_time", &[]);
        }
        // Its fences are nearer to the barrier than these calls.
        shadow.keep_up(at);
        let before = at.step.calls.len();
        if is_counted {
            let arrived = at.ask("vksan_depart", &[weight]);
            let holds = at.exprs.equal(arrived, 0);
            at.require(Rule::Barrier { invocations: self.tokens.invocations() }, holds, &[arrived]);
            if barrier.orders && shadow.setup.has_races {
                at.tell("vksan_next_epoch", &[]);
            }
        } else if has_clock {
            at.tell("vksan_take_time", &[]);
        }
        at.step.calls[before..].iter_mut().for_each(|call| call.follows = true);
    }
}

pub(crate) fn explain(rule: Rule, fault: &Fault<'_>, host: &mut dyn Host) -> Explanation {
    let (id, title, notes) = match rule {
        Rule::Race { variables, tokens } => {
            ("VKSAN-races", "data race in shared memory", race(&variables, &tokens, fault, host))
        }
        Rule::Barrier { invocations: all } => {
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
        Rule::Shadow => return Shadow::explain_pool(),
    };
    Explanation::error(id, title, notes)
}

fn race(
    variables: &Variables,
    tokens: &Tokens,
    fault: &Fault<'_>,
    host: &mut dyn Host,
) -> Vec<String> {
    let (_, verb) = fault.access.words();
    let (answer, local) = (fault.values[0], tokens.local_index(fault.invocation));
    let element =
        tokens.raced_cell(answer).map_or(variables.names(), |cell| variables.element(cell));
    let Some((rival, word_offset, access)) = tokens.rival(answer, local) else {
        return vec![format!("{verb} {element} while another invocation used it")];
    };
    let (own, (noun, rival_verb)) = (tokens.invocation(local), access.words());
    vec![
        format!("{own} {verb} {element}, and {rival} {rival_verb} it, with no barrier between"),
        format!("the other {noun} is at {}", host.source_of(word_offset)),
    ]
}
