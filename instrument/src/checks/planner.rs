//! Walks a module, asks each check about each access, and gathers the answers
//! into a plan for the guard and a table for the host.

mod demands;
mod joins;
mod watches;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spirv::Op;
use vksan_glsl_helpers::layout::FAULT_VALUES;

use super::deferral::Deferral;
use super::exports::Exports;
use super::fault::Requirement;
use super::operands::{INSPECTORS, Inspector};
use super::printf::Print;
use super::sequels::Sequels;
use super::shared::{self, SharedMemory};
use super::site::{Rule, Site, SiteTable};
use super::stored::Backing;
use super::target::{Translator, UNTRACEABLE};
use super::{addresses, buffers, descriptor_use, descriptors, robust};
use super::{races, uninitialised, vertices};
use crate::check_set::Check;
use crate::guard::expr::Expr;
use crate::guard::needs_flush;
use crate::guard::plan::{self, Guard, Kept, Note, Plan, Step};
use crate::module::{ExtendedSet, Function, Id, Instruction};
use crate::notice::Notice;
use crate::options::{Bindings, Options};
use crate::reflect::access::is_inert;
use crate::reflect::parts::NeededParts;
use crate::reflect::{
    Access, AccessKind, CallGraph, Context, EntryPoint, Extent, Path, Root, Trace,
};

type Requirements = SmallVec<[Requirement<Rule>; 3]>;

pub(crate) struct Planned {
    pub plan: Plan,
    pub table: SiteTable,
    pub notices: Vec<Notice>,
    /// Whether the shader's own code writes to a buffer or an image.
    pub writes_memory: bool,
}

struct Planner<'a> {
    options: &'a Options,
    translator: Translator<'a>,
    caches: addresses::Caches,
    inspectors: Vec<Inspector>,
    sequels: Sequels,
    exports: Exports,
    deferral: Deferral<'a>,
    /// Notes that wait for the instruction with a word offset.
    deferred: FxHashMap<u32, Vec<Note>>,
    /// The counters of the notes that have run whenever the next instruction runs.
    noted: FxHashMap<(Expr, Kept), u32>,
    planned: Planned,
}

pub(crate) fn plan(
    context: Context<'_>,
    trace: &Trace,
    (functions, calls): (&[&Function], &CallGraph),
    entry_points: &[EntryPoint],
    bindings: &Bindings,
    options: &Options,
) -> Planned {
    let backing = |model| {
        trace
            .resources
            .iter()
            .map(|resource| Backing::of(model, context.globals, resource))
            .collect()
    };
    let backings = options.model.as_ref().map(backing).unwrap_or_default();
    let table = SiteTable { resources: trace.resources.clone(), backings, ..SiteTable::default() };
    let mut planner = Planner {
        options,
        translator: Translator::new(context, trace, functions, entry_points, bindings),
        caches: addresses::Caches::default(),
        inspectors: (INSPECTORS.iter().filter(|(check, _)| options.checks.contains(*check)))
            .map(|&(_, inspector)| inspector)
            .collect(),
        sequels: Sequels::default(),
        exports: Exports::default(),
        deferral: Deferral::default(),
        deferred: FxHashMap::default(),
        noted: FxHashMap::default(),
        planned: Planned {
            plan: Plan::default(),
            table,
            notices: Vec::new(),
            writes_memory: false,
        },
    };
    planner.sequels = Sequels::new(&planner.translator, functions, options);
    planner.translator.model = options.model.as_ref();
    if options.checks.contains(Check::Races) || options.checks.contains(Check::Uninitialised) {
        planner.begin_shadow(functions, calls);
    }
    let by_id = functions.iter().map(|&function| (function.id, function)).collect();
    for function in functions {
        planner.translator.exprs.begin_function();
        function
            .parameters()
            .for_each(|parameter| planner.instruction(function.id, parameter, &by_id));
        for block in &function.blocks {
            planner.noted = FxHashMap::default();
            planner.translator.number_values(block);
            block
                .body
                .iter()
                .for_each(|instruction| planner.instruction(function.id, instruction, &by_id));
        }
    }
    if options.checks.contains(Check::Vertices) && !options.robust.vertices {
        planner.fetches(functions);
    }
    if options.checks.contains(Check::Loops) {
        planner.watch_loops(calls);
    }
    let Planner { mut planned, translator, .. } = planner;
    planned.plan.queries = translator.queries;
    planned.plan.exprs = translator.exprs;
    if let Some(memory) = translator.shared {
        (planned.plan.shadow, planned.table.shared) = (Some(memory.shadow), memory.table);
    }
    planned.table.marked_sets = translator.marked_sets;
    planned.table.loses_writes = planned.notices.iter().any(|notice| {
        matches!(notice, Notice::Unchecked { reason: uninitialised::LOST_WRITE | UNTRACEABLE, .. })
    });
    planned.table.counters = planned.plan.counters + u32::from(planned.plan.counters > 0);
    planned.table.sites.sort_by_cached_key(|site| site.counter);
    planned
}

impl Planner<'_> {
    /// Comes before any counter is given out.
    fn begin_shadow(&mut self, functions: &[&Function], calls: &CallGraph) {
        let Translator { context, trace, entry_points, .. } = self.translator;
        self.translator.needed =
            NeededParts::new(context, functions, &self.translator.ranges().locals);
        let code = (functions, calls, entry_points);
        match SharedMemory::new((context, trace), code, &self.translator.needed, self.options) {
            Ok(None) => {}
            Ok(Some(memory)) => {
                self.planned.plan.counters = memory.counters();
                self.planned.table.sites.extend(memory.shadow.pool.as_ref().map(|pool| Site {
                    counter: pool.counter,
                    word_offset: memory.word_offset(),
                    access: AccessKind::Use,
                    rule: races::Rule::Shadow.into(),
                    resources: Vec::new(),
                    name: None,
                    constants: [Some(0); FAULT_VALUES as usize],
                }));
                self.translator.shared = Some(memory);
                self.inspectors.push(shared::inspect);
            }
            Err((instruction, reason)) => self.unchecked(instruction, reason),
        }
    }

    fn instruction(
        &mut self,
        function: Id,
        instruction: &Instruction,
        functions: &FxHashMap<Id, &Function>,
    ) {
        let (context, trace) = (self.translator.context, self.translator.trace);
        let mut step = Step::default();
        if context.globals.extended_set(instruction) == Some(ExtendedSet::DebugPrintf) {
            step.print =
                self.options.checks.contains(Check::Printf).then(|| self.print(instruction));
        }
        if is_inert(instruction.op) {
            self.inspect((function, instruction), &[], &mut step);
        } else {
            let accesses = trace.accesses(context, instruction);
            accesses.iter().for_each(|access| self.access(instruction, access, &mut step));
            self.sequels.guard(&mut self.translator, instruction, &mut step);
            self.inspect((function, instruction), &accesses, &mut step);
            self.sequels.follow(&mut self.translator, instruction, &mut step);
            self.joins(function, instruction, functions, &mut step);
        }
        if instruction.op == Op::FunctionCall || needs_flush(instruction.op) {
            self.noted = FxHashMap::default();
        }
        if step.may_branch()
            || step.repeats.is_some()
            || step.takes.is_some()
            || !step.carries.is_empty()
            || !step.calls.is_empty()
            || !step.sets.is_empty()
            || !step.detours.is_empty()
        {
            self.planned.plan.steps.insert(instruction.word_offset, step);
        }
    }

    /// Gives each input of a vertex shader a site, at the first instruction that names it.
    fn fetches(&mut self, functions: &[&Function]) {
        let (inputs, mut step) =
            (vertices::require(&mut self.translator, functions), Step::default());
        if inputs.is_empty() || self.is_full() {
            return;
        }
        self.planned.table.accesses += 1;
        for (input, requirement) in inputs {
            let requirement = requirement.under(Rule::Vertices);
            let (counter, constants) = self.note(&requirement, None, &mut step);
            self.planned.table.sites.push(Site {
                counter,
                word_offset: input.word_offset,
                access: AccessKind::Read,
                rule: requirement.rule,
                resources: Vec::new(),
                name: self.translator.context.globals.name(input.variable),
                constants,
            });
        }
        self.planned.plan.fetch = step.notes.pop();
    }

    fn is_full(&self) -> bool {
        self.options.max_sites.is_some_and(|most| self.planned.table.accesses >= most)
    }

    /// The counter of `requirement`, and those of its values that are constants.
    fn note(
        &mut self,
        requirement: &Requirement<Rule>,
        set_aside: Option<u32>,
        step: &mut Step,
    ) -> (u32, [Option<u32>; FAULT_VALUES as usize]) {
        let constants = requirement.values.map(|value| self.translator.exprs.as_number(value));
        let key = (requirement.holds, self.kept(requirement));
        let counter = self.noted.get(&key).copied().unwrap_or_else(|| {
            let note = self.new_note(requirement, set_aside);
            step.notes.push(note);
            self.noted.insert(key, note.counter);
            note.counter
        });
        (counter, constants)
    }

    fn kept(&self, requirement: &Requirement<Rule>) -> Kept {
        let varies = |&value: &Expr| self.translator.exprs.as_number(value).is_none();
        requirement.values.map(|value| Some(value).filter(varies))
    }

    fn new_note(&mut self, requirement: &Requirement<Rule>, set_aside: Option<u32>) -> Note {
        let counter = set_aside.unwrap_or_else(|| self.new_counter());
        let &Requirement { holds, is_contained, .. } = requirement;
        Note { counter, holds, values: self.kept(requirement), is_contained }
    }

    fn new_counter(&mut self) -> u32 {
        self.planned.plan.counters += 1;
        self.planned.plan.counters - 1
    }

    fn access(&mut self, instruction: &Instruction, access: &Access, step: &mut Step) {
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
            room = requirement.room.map(|room| exprs.select(safe, room, 0));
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
        let clamped =
            [self.translator.clamped_index(path), earlier.and_then(|guard| guard.clamped[0])];
        Guard { safe, partly, is_indexed: path.descriptor_index.is_some(), clamped }
    }

    fn print(&mut self, instruction: &Instruction) -> plan::Print {
        let (context, word_offset) = (self.translator.context, instruction.word_offset);
        let format = context
            .globals
            .get(instruction.id_at(2))
            .map(|string| string.string_at(0))
            .unwrap_or_default();
        let mut arguments: Vec<_> =
            instruction.words_from(3).iter().map(|&argument| Id(argument)).collect();
        let types: Vec<_> = arguments.iter().map(|&argument| context.type_of(argument)).collect();
        let (print, problem) = Print::read(context.globals, word_offset, format, &types);
        self.planned
            .notices
            .extend(problem.map(|problem| Notice::BadFormat { word_offset, problem }));
        let Some(print) = print else { return plan::Print::Nothing };
        arguments.truncate(print.argument_count());
        self.planned.plan.prints = true;
        self.planned.table.prints.push(print);
        plan::Print::Line(self.planned.table.prints.len() as u32 - 1, arguments)
    }

    fn unchecked(&mut self, instruction: &Instruction, why: &'static str) {
        for notice in self.planned.notices.iter_mut() {
            if let Notice::Unchecked { count, reason, .. } = notice
                && *reason == why
            {
                return *count += 1;
            }
        }
        self.planned.notices.insert(
            0,
            Notice::Unchecked { word_offset: instruction.word_offset, count: 1, reason: why },
        );
    }
}

impl<R> Requirement<R> {
    fn under(self, check: impl FnOnce(R) -> Rule) -> Requirement<Rule> {
        let Self { rule, holds, values, is_contained, room } = self;
        Requirement { rule: check(rule), holds, values, is_contained, room }
    }
}
