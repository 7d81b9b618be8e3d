//! Turns what the checks of operands demand into sites, notes and guards.

use spirv::Op;

use super::Planner;
use crate::analysis::{Access, AccessKind};
use crate::check_set::Check;
use crate::checks::operands::{Demand, Inspection};
use crate::checks::site::{Rule, Site};
use crate::checks::{
    arithmetic, arrays, exports, matrices, members, mesh, nonuniform, rays, stored, texels,
    uninitialised,
};
use crate::guard::plan::{Guard, Note, Step};
use crate::module::{Id, Instruction};

/// Fails with the reason why an instruction runs unchecked. What it required before that still counts.
pub(super) type Inspector = fn(&mut Inspection<'_, '_, Rule>) -> Result<(), &'static str>;

pub(super) const INSPECTORS: &[(Check, Inspector)] = &[
    (Check::Descriptors, |at| {
        at.show_to(stored::memory::inspect);
        Ok(())
    }),
    (Check::Addresses, |at| at.show_to(matrices::inspect_alignment)),
    (Check::Arrays, |at| at.show_to(arrays::inspect)),
    (Check::Mesh, |at| at.show_to(mesh::inspect)),
    (Check::Rays, |at| at.show_to(rays::inspect)),
    (Check::Uninitialised, |at| at.show_to(uninitialised::inspect)),
    (Check::Arithmetic, |at| at.show_to(arithmetic::inspect)),
    (Check::Texels, |at| at.show_to(texels::inspect)),
    (Check::Nonuniform, |at| at.show_to(nonuniform::inspect)),
    (Check::Exports, |at| at.show_to(exports::inspect)),
    (Check::Members, |at| at.show_to(members::inspect)),
];

impl Planner<'_> {
    pub(super) fn inspect(
        &mut self,
        (function, instruction): (Id, &Instruction),
        accesses: &[Access],
        step: &mut Step,
    ) {
        let (translator, exports) = (&mut self.translator, &mut self.exports);
        let (options, demands) = (self.options, Vec::new());
        let mut at = Inspection {
            translator,
            function,
            instruction,
            accesses,
            options,
            exports,
            step,
            demands,
        };
        let mut failures = Vec::new();
        for inspect in &self.inspectors {
            failures.extend(inspect(&mut at).err());
        }
        let demands = at.demands;
        failures.into_iter().for_each(|reason| self.unchecked(instruction, reason));
        if self.is_full() {
            step.detours.clear();
        } else if !demands.is_empty() {
            let (sites, is_counted) = (self.planned.table.sites.len(), step.is_fine.is_some());
            demands.into_iter().for_each(|demand| self.demand(instruction, demand, step));
            self.planned.table.accesses +=
                u32::from(!is_counted && self.planned.table.sites.len() > sites);
        }
        if !self.deferred.is_empty() {
            for note in self.deferred.remove(&instruction.word_offset).unwrap_or_default() {
                step.notes.push(note);
                step.require(note.holds, &mut self.translator.exprs);
            }
        }
    }

    fn demand(&mut self, instruction: &Instruction, demand: Demand<Rule>, step: &mut Step) {
        let Demand { requirement, access, name, resources, word_offset, lanes } = demand;
        let (rule, holds, exprs) =
            (requirement.rule, requirement.holds, &mut self.translator.exprs);
        if exprs.as_truth(holds) == Some(true) {
            return;
        }
        if requirement.is_contained && self.options.safe_mode {
            let is_store_half = instruction.op == Op::CopyMemory && access == AccessKind::Write;
            let guard = if is_store_half { &mut step.store_guard } else { &mut step.guard };
            *guard = Some(Guard::narrowed(*guard, holds, exprs));
        }
        let constants = requirement.values.map(|value| exprs.as_number(value));
        let places = (!lanes.is_empty())
            .then(|| self.deferral.places(&mut self.translator, instruction, &lanes));
        let counter = match places.flatten() {
            Some(places) if places.is_empty() => return,
            Some(places) => {
                let note = self.new_note(&requirement);
                for (offset, holds) in places {
                    self.deferred.entry(offset).or_default().push(Note { holds, ..note });
                }
                note.number
            }
            None => {
                step.require(holds, &mut self.translator.exprs);
                self.note(&requirement, step).0
            }
        };
        let site = Site { counter, word_offset, access, rule, resources, name, constants };
        self.planned.table.sites.push(site);
    }
}
