//! Asks the checks of descriptors, buffers and addresses about one access, and gives it its guard.

use smallvec::SmallVec;
use spirv::Op;

use super::Planner;
use crate::analysis::narrow::Stored;
use crate::analysis::{Access, AccessKind, Extent, Path, Root};
use crate::check_set::Check;
use crate::checks::fault::{Remedy, Requirement};
use crate::checks::site::{Rule, Site};
use crate::checks::target::UNTRACEABLE;
use crate::checks::{addresses, buffers, descriptor_use, descriptors, robust};
use crate::guard::MAX_REPEATS;
use crate::guard::plan::{Guard, MOST_PICKS, Pick, Step};
use crate::module::{Id, Instruction};

const UNBRANCHED: &str = "without shaderFloat16, half floats that are stored later are loaded even if their descriptor is invalid or too short";

type Requirements = SmallVec<[Requirement<Rule>; 3]>;

impl Planner<'_> {
    pub(super) fn access(&mut self, instruction: &Instruction, access: &Access, step: &mut Step) {
        self.planned.writes_memory |=
            matches!(access.kind, AccessKind::Write | AccessKind::Atomic | AccessKind::ImageWrite);
        if self.is_full() {
            return;
        }
        let (mut requirements, assumed) = (Requirements::new(), self.translator.assumed.count);
        if let Err(reason) = self.require(instruction, access, &mut requirements) {
            self.unchecked(instruction, reason);
        }
        requirements
            .retain(|requirement| self.translator.exprs.as_truth(requirement.holds) != Some(true));
        self.planned.table.accesses +=
            u32::from(!requirements.is_empty() || self.translator.assumed.count > assumed);
        let Some(path) = access.path.as_ref().filter(|_| !requirements.is_empty()) else { return };
        for requirement in &requirements {
            self.site(instruction, access, path, requirement, step);
        }
        let exprs = &mut self.translator.exprs;
        let always = exprs.truth(true);
        let is_fine = requirements
            .iter()
            .fold(always, |all, requirement| exprs.and(all, exprs.screen_of(requirement.holds)));
        step.is_fine = Some(exprs.and(step.is_fine.unwrap_or(always), is_fine));
        let earlier = self.translator.earliest(instruction.id);
        let stored = self.planned.plan.halves.get(instruction.id);
        if instruction.op == Op::Load && earlier != instruction.id && stored.is_none() {
            step.repeats = Some(earlier);
        } else if self.options.safe_mode {
            if stored == Some(Stored::Later) && !matches!(path.root, Root::Address(_)) {
                self.steer(instruction, path, &mut requirements);
            }
            let is_store_half =
                instruction.op == Op::CopyMemory && access.kind == AccessKind::Write;
            let guard = if is_store_half { &mut step.store_guard } else { &mut step.guard };
            *guard = Some(self.guard(access, path, &requirements, *guard));
        }
    }

    /// Gives a load that can take no branch an index of zero instead.
    fn steer(&mut self, load: &Instruction, path: &Path, requirements: &mut Requirements) {
        let is_steered = |it: &Requirement<Rule>| matches!(it.remedy, Remedy::Steer(_));
        if requirements.iter().any(|it| it.is_contained && !is_steered(it)) {
            self.unchecked(load, UNBRANCHED);
        }
        for requirement in requirements.iter_mut().filter(|it| matches!(it.remedy, Remedy::Trim(_)))
        {
            let terms = path.offset.iter().flat_map(|offset| &offset.terms);
            requirement.remedy = Remedy::Steer(terms.map(|term| term.index).collect());
        }
    }

    /// Adds what each chosen check requires. Those before a failure still count.
    fn require(
        &mut self,
        instruction: &Instruction,
        access: &Access,
        all: &mut Requirements,
    ) -> Result<(), &'static str> {
        let (translator, checks) = (&mut self.translator, self.options.checks);
        if let Some(Path { root: Root::Address(base), .. }) = access.path {
            if checks.contains(Check::Addresses) {
                let both =
                    addresses::require(translator, &mut self.caches, instruction, access, base)?;
                all.extend(both.map(|requirement| requirement.under(Rule::Addresses)));
            }
            return Ok(());
        }
        if ![Check::Descriptors, Check::Buffers, Check::DescriptorUse, Check::Robust]
            .iter()
            .any(|&check| checks.contains(check))
        {
            return Ok(());
        }
        let path = access.path.as_ref().ok_or(UNTRACEABLE)?;
        let target = translator.target(path)?;
        let (both, is_usable) = descriptors::require(translator, path, &target);
        if checks.contains(Check::Descriptors) {
            all.extend(both.map(|requirement| requirement.under(Rule::Descriptors)));
        }
        let resource =
            &translator.trace.resources[translator.trace.candidates(&path.root)[0] as usize];
        if checks.contains(Check::DescriptorUse) {
            let fit = descriptor_use::require(
                translator,
                (instruction, access),
                (resource, &target),
                is_usable,
            );
            all.extend(fit.map(|requirement| requirement.under(Rule::DescriptorUse)));
        }
        if checks.contains(Check::Robust) {
            let buffer = (path, &target, resource.kind);
            let hidden =
                robust::require(translator, access, buffer, is_usable, self.options.robust)?;
            all.extend(hidden.map(|requirement| requirement.under(Rule::Robust)));
        }
        if checks.contains(Check::Buffers) {
            let kind = resource.kind;
            let range = buffers::require(
                translator,
                access,
                (path, &target, kind),
                is_usable,
                self.options.robust,
            )?;
            all.extend(range.map(|requirement| requirement.under(Rule::Buffers)));
        }
        Ok(())
    }

    fn site(
        &mut self,
        instruction: &Instruction,
        access: &Access,
        path: &Path,
        requirement: &Requirement<Rule>,
        step: &mut Step,
    ) {
        let (counter, constants) = self.note(requirement, step);
        let resources = self.translator.trace.candidates(&path.root).to_vec();
        let name = self.translator.member_name(path);
        let (word_offset, rule) = (instruction.word_offset, requirement.rule);
        self.planned.table.sites.push(Site {
            counter,
            word_offset,
            access: access.kind,
            rule,
            resources,
            name,
            constants,
        });
    }

    /// The guard for `requirements`, joined with that of the instruction's earlier access.
    fn guard(
        &mut self,
        access: &Access,
        path: &Path,
        requirements: &[Requirement<Rule>],
        earlier: Option<Guard>,
    ) -> Guard {
        let always = self.translator.exprs.truth(true);
        let (mut safe, mut room) = (earlier.map_or(always, |guard| guard.safe), None);
        let mut picks = Vec::from_iter(self.translator.pick(path));
        for pick in earlier.into_iter().flat_map(|guard| guard.picks).flatten() {
            match picks.iter_mut().find(|own| own.id == pick.id) {
                // One value chooses an image and its sampler, and is zero if it is bad for either.
                Some(own) if own.clamped != pick.clamped => {
                    own.clamped = self.translator.exprs.mask(own.clamped, pick.clamped)
                }
                _ => picks.push(pick),
            }
        }
        let mut is_steered =
            earlier.is_none_or(|guard| guard.is_steered) && self.can_be_made_again(access.through);
        for requirement in requirements.iter().filter(|requirement| requirement.is_contained) {
            let before = safe;
            safe = self.translator.exprs.and(safe, requirement.holds);
            match &requirement.remedy {
                Remedy::Skip => (room, is_steered) = (None, false),
                &Remedy::Trim(bytes) => {
                    (room, is_steered) =
                        (Some(self.translator.exprs.select(before, bytes, 0)), false)
                }
                Remedy::Steer(indices) => {
                    for &id in indices {
                        let index = self.translator.value(id);
                        let clamped = self.translator.exprs.select(safe, index, 0);
                        // One value may be the index of the descriptor too, and then has the stricter test.
                        picks.insert(0, Pick { id, clamped });
                    }
                }
            }
        }
        // A constant that is too large is not replaced.
        let has_bad_constant =
            path.descriptor_index.is_some() && self.translator.exprs.as_truth(safe) == Some(false);
        is_steered &= picks.len() <= MOST_PICKS && !has_bad_constant;
        let partly = match (access.extent, earlier) {
            (Extent::Value(placed), None) if is_steered => Some((placed, always)),
            (Extent::Value(placed), None) => room.map(|room| (placed, room)),
            _ => None,
        };
        // Those of descriptors are last, and are needed behind a branch too.
        let mut picks = picks.drain(picks.len().saturating_sub(MOST_PICKS)..);
        let picks = std::array::from_fn(|_| picks.next());
        // A driver follows a heap mapping where the pointer is made.
        let has_heaps = self.translator.model.is_some_and(|model| model.heaps().is_some());
        let is_indexed = path.descriptor_index.is_some() || has_heaps;
        Guard { safe, partly, is_indexed, picks, is_steered }
    }

    /// Whether the guard can repeat all steps from a variable to a pointer or a handle, with other indices.
    fn can_be_made_again(&self, through: Id) -> bool {
        let context = self.translator.context;
        let source = |&id: &Id| {
            let step = context.definitions.get(id)?;
            Some(step.id_at(*crate::guard::sources_of(context, step).first()?))
        };
        // The depth is halved where an image meets its sampler.
        let mut steps =
            std::iter::successors(Some(through), source).take(MAX_REPEATS as usize / 2 - 1);
        steps.any(|id| context.globals.get(id).is_some())
    }
}
