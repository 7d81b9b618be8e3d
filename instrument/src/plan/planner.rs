//! Walks a module, shows each access and each instruction to the checks, and turns what they
//! require into a plan for the guard and a table for the host.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spirv::Op;

use super::{
    Deferral, Inspection, Outcome, RayQueries, Remedy, Requirement, ShaderCheck, ShaderState, Site,
    access_guard, force_loop_exits, keep_loops_rolled, make_batches,
};
use crate::analysis::{Access, AccessKind, HalfStore, Path, Root, is_inert};
use crate::guard::{Assertion, Expr, Guard, Kept, Step, needs_flush};
use crate::module::{Function, Instruction};

const UNBRANCHED: &str = "without shaderFloat16, half floats that are stored later are loaded even if their descriptor is invalid or too short";

struct Planner<'s, 'a, C: ShaderCheck> {
    checks: C,
    shader: &'s mut ShaderState<'a>,
    ray_queries: RayQueries,
    sites: Vec<Site<C::Rule>>,
    open: Open<'a>,
}

/// What one instruction leaves for later ones.
#[derive(Default)]
struct Open<'a> {
    deferral: Deferral<'a>,
    /// Assertions that wait for the instruction with a word offset.
    deferred: FxHashMap<u32, Vec<Assertion>>,
    /// The numbers of the assertions that have run whenever the next instruction runs.
    asserted: FxHashMap<(Expr, Kept), u32>,
}

/// Completes the plan of `shader` for the checks `C`, and returns its sites.
pub(crate) fn plan<C: ShaderCheck>(shader: &mut ShaderState<'_>) -> Vec<Site<C::Rule>> {
    let ShaderState { context, trace, options, .. } = *shader;
    let (checks, ray_queries) = (C::default(), RayQueries::new(shader));
    let mut planner =
        Planner { checks, shader, ray_queries, sites: Vec::new(), open: Open::default() };
    planner.checks.begin(planner.shader);
    context.functions.iter().for_each(|function| planner.function(function));
    let Planner { mut checks, mut sites, .. } = planner;
    sites.extend(checks.end(shader));

    if options.safe_mode {
        force_loop_exits(shader);
    }
    keep_loops_rolled(shader);
    let counters = make_batches(shader);
    for number in sites.iter_mut().filter_map(|site| site.counter.as_mut()) {
        *number = counters.get(number).copied().unwrap_or(*number);
    }
    sites.sort_by_cached_key(|site| site.counter);

    if let Some(heaps) = shader.heaps().filter(|_| options.runs_untaken_branches) {
        let mut mappings =
            trace.resources.iter().flat_map(|it| heaps.mappings_of(context.globals, it));
        shader.plan.keeps_branches = mappings.any(|(_, mapping)| mapping.source.is_addressed());
    }
    sites
}

impl<'a, C: ShaderCheck> Planner<'_, 'a, C> {
    fn function(&mut self, function: &'a Function) {
        self.shader.function = function.id;
        self.shader.exprs.begin_function();
        function.parameters().for_each(|parameter| self.instruction(parameter));
        for block in &function.blocks {
            self.open.asserted = FxHashMap::default();
            self.shader.answers.clear();
            self.shader.number_values(block);
            block.body.iter().for_each(|instruction| self.instruction(instruction));
        }
    }

    fn instruction(&mut self, instruction: &Instruction) {
        let mut step = Step::default();
        if is_inert(instruction.op) {
            self.inspect(instruction, &[], &mut step);
        } else {
            let accesses = self.shader.trace.accesses(self.shader.context, instruction);
            accesses.iter().for_each(|access| self.access(instruction, access, &mut step));
            self.ray_queries.guard(self.shader, instruction, &mut step);
            self.inspect(instruction, &accesses, &mut step);
            self.ray_queries.follow(self.shader, instruction, &mut step);
            self.shader.carry_descriptors(instruction, &mut step);
        }
        if instruction.op == Op::FunctionCall || needs_flush(instruction) {
            self.open.asserted = FxHashMap::default();
        }
        if may_synchronise(instruction) {
            self.shader.answers.clear();
        }
        if !step.is_empty() {
            self.shader.plan.steps.insert(instruction.word_offset, step);
        }
    }

    /// Takes the checks through one step. Returns what they require, less what is proved.
    fn ask(
        &mut self,
        (instruction, accesses, step): (&Instruction, &[Access], &mut Step),
        ask: impl FnOnce(&mut C, &mut Inspection<'_, 'a, C::Rule>) -> Outcome,
    ) -> Vec<(C::Rule, Requirement)> {
        let mut required = Vec::new();
        let mut at = Inspection::new(self.shader, (instruction, accesses), step, &mut required);
        if let Err(reason) = ask(&mut self.checks, &mut at) {
            at.shader.unchecked(instruction, reason);
        }
        at.rules.into_iter().zip(required).filter(|(_, it)| it.holds != Expr::TRUE).collect()
    }

    fn access(&mut self, instruction: &Instruction, access: &Access, step: &mut Step) {
        self.shader.has_effects |=
            matches!(access.kind, AccessKind::Write | AccessKind::Atomic | AccessKind::ImageWrite);
        if self.shader.is_full() {
            return;
        }
        self.shader.descriptor = None;
        let assumed = self.shader.assumed.count;
        let required = self.ask((instruction, &[], step), |checks, at| checks.access(at, access));
        self.shader.table.accesses +=
            u32::from(!required.is_empty() || self.shader.assumed.count > assumed);
        let Some(path) = access.path.as_ref().filter(|_| !required.is_empty()) else { return };

        let (mut is_fine, mut remedies) = (Expr::TRUE, SmallVec::<[_; 3]>::new());
        for (rule, mut requirement) in required {
            let exprs = self.shader.exprs;
            is_fine = exprs.and(is_fine, exprs.screen_of(requirement.holds));
            remedies.push((requirement.holds, requirement.remedy.clone()));
            requirement.resources = self.shader.trace.candidates(&path.root).to_vec();
            (requirement.access, requirement.name) = (access.kind, self.shader.member_name(path));
            let number = self.assert(&requirement, step);
            self.add_site(number, rule, requirement);
        }
        step.require(is_fine, self.shader.exprs);

        let earlier = self.shader.earliest(instruction.id);
        let stored = self.shader.plan.halves.get(instruction.id);
        if instruction.op == Op::Load && earlier != instruction.id && stored.is_none() {
            step.repeats = Some(earlier);
        } else if self.shader.options.safe_mode {
            if stored == Some(HalfStore::Later) && !matches!(path.root, Root::Address(_)) {
                self.do_without_branch(instruction, path, &mut remedies);
            }
            let guard = step.guard_of(instruction, access.kind);
            *guard = Some(access_guard(self.shader, (access, path), &remedies, *guard));
        }
    }

    /// Gives a load that can take no branch an index of zero instead.
    fn do_without_branch(
        &mut self,
        load: &Instruction,
        path: &Path,
        remedies: &mut [(Expr, Remedy)],
    ) {
        if remedies.iter().any(|(_, remedy)| matches!(remedy, Remedy::Skip | Remedy::Trim(_))) {
            self.shader.unchecked(load, UNBRANCHED);
        }
        for (_, remedy) in remedies.iter_mut().filter(|it| matches!(it.1, Remedy::Trim(_))) {
            let terms = path.offset.iter().flat_map(|offset| &offset.terms);
            *remedy = Remedy::Clamp(terms.map(|term| term.index).collect());
        }
    }

    fn inspect(&mut self, instruction: &Instruction, accesses: &[Access], step: &mut Step) {
        let required = self.ask((instruction, accesses, step), |checks, at| {
            checks.precondition(at);
            checks.instruction(at)
        });
        if !required.is_empty() && !self.shader.is_full() {
            let (sites, is_counted) = (self.sites.len(), step.is_fine.is_some());
            required.into_iter().for_each(|one| self.require(instruction, one, step));
            self.shader.table.accesses += u32::from(!is_counted && self.sites.len() > sites);
        }
        if !self.open.deferred.is_empty() {
            for assertion in self.open.deferred.remove(&instruction.word_offset).unwrap_or_default()
            {
                step.assertions.push(assertion);
                step.require(assertion.holds, self.shader.exprs);
            }
        }
    }

    fn require(
        &mut self,
        instruction: &Instruction,
        (rule, requirement): (C::Rule, Requirement),
        step: &mut Step,
    ) {
        let Requirement { holds, values, ref remedy, ref lanes, .. } = requirement;
        if remedy.needs_guard() && self.shader.options.safe_mode {
            let guard = step.guard_of(instruction, requirement.access);
            *guard = Some(Guard::narrowed(*guard, holds, self.shader.exprs));
        }
        let places =
            (!lanes.is_empty()).then(|| self.open.deferral.places(self.shader, instruction, lanes));
        let number = match places.flatten() {
            Some(places) if places.is_empty() => return,
            Some(places) => {
                let assertion = self.shader.assertion(holds, &values, *remedy != Remedy::Report);
                for (offset, holds) in places {
                    self.open
                        .deferred
                        .entry(offset)
                        .or_default()
                        .push(Assertion { holds, ..assertion });
                }
                assertion.number
            }
            None => {
                step.require(holds, self.shader.exprs);
                self.assert(&requirement, step)
            }
        };
        self.add_site(number, rule, requirement);
    }

    /// The number of an assertion of `requirement`, which is added to `step` unless an equal one has run.
    fn assert(
        &mut self,
        Requirement { holds, values, remedy, .. }: &Requirement,
        step: &mut Step,
    ) -> u32 {
        *self.open.asserted.entry((*holds, self.shader.kept(values))).or_insert_with(|| {
            let assertion = self.shader.assertion(*holds, values, *remedy != Remedy::Report);
            step.assertions.push(assertion);
            assertion.number
        })
    }

    fn add_site(&mut self, number: u32, rule: C::Rule, requirement: Requirement) {
        let Requirement { values, access, name, resources, word_offset, .. } = requirement;
        let (counter, constants) = (Some(number), values.map(|it| self.shader.exprs.as_number(it)));
        self.sites.push(Site { counter, word_offset, access, rule, resources, name, constants });
    }
}

fn may_synchronise(instruction: &Instruction) -> bool {
    matches!(instruction.op, Op::FunctionCall | Op::MemoryBarrier | Op::AtomicLoad)
        || instruction.is_barrier()
        || needs_flush(instruction)
}
