//! Gives a site and a watch to each loop that `loops` cannot prove to end.

use super::Planner;
use crate::analysis::loops::{survey, waiting};
use crate::analysis::{AccessKind, CallGraph};
use crate::checks::loops::{self, Outcome};
use crate::checks::site::Site;
use crate::guard::plan::{Exit, Side, Watch};

impl Planner<'_> {
    pub(super) fn watch_loops(&mut self, calls: &CallGraph) {
        let (context, functions) = (self.translator.context, self.translator.functions);
        let (waits, has_left) = (waiting(calls, functions), self.translator.exprs.register());
        let (budget, contains) = (self.options.loop_budget, self.options.safe_mode);
        let all = functions.iter().flat_map(|function| {
            survey(context, function, &waits)
                .into_iter()
                .map(|found| (found, function.return_type()))
        });
        for (found, result) in all {
            let rule = loops::require(&mut self.translator, (&found, result), budget, contains);
            let Some((rule, shown)) = rule
                .zip(loops::shown(&mut self.translator, found.header))
                .filter(|_| !self.is_full())
            else {
                continue;
            };
            let (counter, turns) = (self.take_number(), self.translator.exprs.register());
            let sides = found.way.iter().map(|&(block, truth)| (block.label, Side::Truth(truth)));
            let cases = found.cases.iter().map(|&(block, case)| (block.label, Side::Case(case)));
            let exit = match rule.outcome {
                Outcome::Left => Some(Exit::Way(sides.chain(cases).collect())),
                Outcome::Returned => Some(Exit::Return(result)),
                _ => None,
            };
            let watch = Watch { note: counter, budget, turns, has_left, exit };
            self.planned.plan.watches.insert(found.header.label, watch);
            self.planned.table.accesses += 1;
            self.planned.table.sites.push(Site {
                counter,
                word_offset: shown.word_offset,
                access: AccessKind::Use,
                rule: rule.into(),
                resources: Vec::new(),
                name: None,
                constants: Default::default(),
            });
        }
    }
}
