//! Asks the checks of descriptors, buffers and addresses about one access, and gives it its guard.

use smallvec::SmallVec;
use spirv::Op;

use super::Planner;
use crate::check_set::Check;
use crate::checks::fault::Requirement;
use crate::checks::site::{Rule, Site};
use crate::checks::target::UNTRACEABLE;
use crate::checks::{addresses, buffers, descriptor_use, descriptors, robust};
use crate::guard::plan::{Guard, Step};
use crate::module::Instruction;
use crate::reflect::{Access, AccessKind, Context, Extent, Path, Root};

type Requirements = SmallVec<[Requirement<Rule>; 3]>;

impl Planner<'_> {
    pub(super) fn access(&mut self, instruction: &Instruction, access: &Access, step: &mut Step) {
        self.planned.writes_memory |=
            matches!(access.kind, AccessKind::Write | AccessKind::Atomic | AccessKind::ImageWrite);
        if self.is_full() {
            return;
        }
        let mut requirements = Requirements::new();
        if let Err(reason) = self.require(instruction, access, &mut requirements) {
            self.unchecked(instruction, reason);
        }
        requirements
            .retain(|requirement| self.translator.exprs.as_truth(requirement.holds) != Some(true));
        let Some(path) = access.path.as_ref().filter(|_| !requirements.is_empty()) else { return };
        self.planned.table.accesses += 1;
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
        if instruction.op == Op::Load && earlier != instruction.id {
            step.repeats = Some(earlier);
        } else if self.options.safe_mode {
            let is_store_half =
                instruction.op == Op::CopyMemory && access.kind == AccessKind::Write;
            let guard = if is_store_half { &mut step.store_guard } else { &mut step.guard };
            *guard = Some(self.guard(access, path, &requirements, *guard));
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
        let (counter, constants) = self.note(requirement, None, step);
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
        let exprs = &mut self.translator.exprs;
        let mut safe = earlier.map_or(exprs.truth(true), |guard| guard.safe);
        let mut room = None;
        for requirement in requirements.iter().filter(|requirement| requirement.is_contained) {
            room = requirement.room.map(|room| room.only_if(safe, exprs));
            safe = exprs.and(safe, requirement.holds);
        }
        let partly = match (access.extent, earlier) {
            (Extent::Value(placed), None) => room.map(|room| (placed, room)),
            _ => None,
        };
        if let Some((placed, _)) = partly {
            // Counting one for each 16 bytes is near enough for a budget.
            let Context { globals, layouts, .. } = self.translator.context;
            let is_scalar =
                matches!(globals.op_of(placed.ty), Op::TypeInt | Op::TypeFloat | Op::TypePointer);
            let vectors = layouts
                .size(globals, placed)
                .filter(|_| !is_scalar)
                .map_or(0, |size| size.div_ceil(16));
            self.planned.plan.vectors =
                self.planned.plan.vectors.saturating_add(vectors.try_into().unwrap_or(u32::MAX));
        }
        let picks = [self.translator.pick(path), earlier.and_then(|guard| guard.picks[0])];
        Guard { safe, partly, is_indexed: path.descriptor_index.is_some(), picks }
    }
}
