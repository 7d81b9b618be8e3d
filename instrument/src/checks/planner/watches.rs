//! Gives a site and a watch to each loop that `loops` cannot prove to end.

use super::Planner;
use crate::checks::loops::{self, Outcome};
use crate::checks::site::Site;
use crate::guard::loops::{survey, waiting};
use crate::guard::plan::Watch;
use crate::reflect::{AccessKind, CallGraph};

impl Planner<'_> {
    pub(super) fn watch_loops(&mut self, calls: &CallGraph) {
        let (context, functions) = (self.translator.context, self.translator.functions);
        let (waits, has_left) = (waiting(calls, functions), self.translator.exprs.register());
        let (budget, contains) = (self.options.loop_budget, self.options.safe_mode);
        for found in functions.iter().flat_map(|function| survey(context, function, &waits)) {
            let rule = loops::require(&mut self.translator, &found, budget, contains);
            let Some((rule, merge)) = rule.zip(found.header.merge()).filter(|_| !self.is_full())
            else {
                continue;
            };
            let (counter, turns) = (self.new_counter(), self.translator.exprs.register());
            let way = found.way.iter().filter(|_| rule.outcome == Outcome::Left);
            let way = way.map(|&(block, condition)| (block.label, condition)).collect();
            let watch = Watch { counter, budget, turns, has_left, way };
            self.planned.plan.watches.insert(found.header.label, watch);
            self.planned.table.accesses += 1;
            self.planned.table.sites.push(Site {
                counter,
                word_offset: merge.word_offset,
                access: AccessKind::Use,
                rule: rule.into(),
                resources: Vec::new(),
                name: None,
                constants: Default::default(),
            });
        }
    }
}
