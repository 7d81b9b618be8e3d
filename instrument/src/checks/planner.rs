//! Walks a module, asks each check about each access, and gathers the answers
//! into a plan for the guard and a table for the host.

mod accesses;
mod batches;
mod demands;
mod joins;
mod unrolling;
mod watches;
mod ways_out;

use rustc_hash::FxHashMap;
use spirv::Op;
use vksan_glsl_helpers::layout::FAULT_VALUES;

use self::demands::{INSPECTORS, Inspector};
use super::addresses;
use super::deferral::Deferral;
use super::exports::Exports;
use super::fault::Requirement;
use super::printf::Print;
use super::sequels::Sequels;
use super::shared::{self, SharedMemory};
use super::site::{Rule, Site, SiteTable};
use super::stored::Backing;
use super::target::UNTRACEABLE;
use super::translator::Translator;
use super::{races, uninitialised, vertices};
use crate::analysis::access::is_inert;
use crate::analysis::narrow::StoredHalves;
use crate::analysis::parts::NeededParts;
use crate::analysis::{AccessKind, CallGraph, Context, EntryPoint, Trace};
use crate::assumptions::Assumptions;
use crate::check_set::Check;
use crate::guard::expr::Expr;
use crate::guard::needs_flush;
use crate::guard::plan::{self, Kept, Note, Plan, Step};
use crate::model::Model;
use crate::module::{ExtendedSet, Function, Id, Instruction};
use crate::notice::Notice;
use crate::options::{Bindings, Judged, Options};

pub(crate) struct Planned {
    pub plan: Plan,
    pub table: SiteTable,
    pub assumptions: Assumptions,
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
    /// The numbers of the notes that have run whenever the next instruction runs.
    noted: FxHashMap<(Expr, Kept), u32>,
    /// The next note's number. Until the batches are made, it is what its sites have for a counter.
    next_note: u32,
    /// The counters that helpers write to themselves. They come first, and no note has their numbers.
    helpers_counters: u32,
    planned: Planned,
}

pub(crate) fn plan(
    context: Context<'_>,
    trace: &Trace,
    (functions, calls): (&[&Function], &CallGraph),
    entry_points: &[EntryPoint],
    (bindings, judged): (&Bindings, Option<&Judged>),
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
        next_note: 0,
        helpers_counters: 0,
        planned: Planned {
            plan: Plan { halves: StoredHalves::new(context, functions), ..Plan::default() },
            table,
            assumptions: Assumptions::default(),
            notices: Vec::new(),
            writes_memory: false,
        },
    };
    planner.sequels = Sequels::new(&planner.translator, functions, options);
    (planner.translator.model, planner.translator.judged) = (options.model.as_ref(), judged);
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
            planner.translator.answers.clear();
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
    if options.safe_mode {
        planner.force_loops(calls);
    }
    planner.keep_loops_rolled(calls);
    planner.make_batches(calls);
    let Planner { mut planned, translator, .. } = planner;
    planned.assumptions = translator.assumed.finish();
    planned.plan.queries = translator.queries;
    planned.plan.exprs = translator.exprs;
    planned.plan.has_looping_helpers = translator.has_looping_helpers;
    if let Some(memory) = translator.shared {
        (planned.plan.shadow, planned.table.shared) = (Some(memory.shadow), memory.table);
    }
    planned.table.marked_sets = translator.marked_sets;
    planned.table.sampler_sets = translator.sampler_sets;
    planned.table.left_out = translator.left_out.into_iter().collect();
    let mut mappings = translator.model.and_then(Model::heaps).into_iter().flat_map(|heaps| {
        trace.resources.iter().flat_map(|resource| heaps.mappings_of(context.globals, resource))
    });
    planned.plan.keeps_branches =
        options.runs_untaken_branches && mappings.any(|(_, mapping)| mapping.source.is_addressed());
    planned.table.loses_writes = planned.notices.iter().any(|notice| {
        matches!(notice, Notice::Unchecked { reason: uninitialised::LOST_WRITE | UNTRACEABLE, .. })
    });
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
                (self.helpers_counters, self.next_note) = (memory.counters(), memory.counters());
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
        if instruction.op == Op::FunctionCall || needs_flush(instruction) {
            self.noted = FxHashMap::default();
        }
        if may_synchronise(instruction) {
            self.translator.answers.clear();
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
        if self.translator.judged.is_some_and(|judged| judged.vertex_fetches) {
            let locations = inputs.iter().map(|(_, requirement)| requirement.rule.bits());
            self.translator.assumed.vertex_locations = locations.fold(0, |all, bits| all | bits);
            return;
        }
        for (input, requirement) in inputs {
            let requirement = requirement.under(Rule::Vertices);
            let (counter, constants) = self.note(&requirement, &mut step);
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

    /// The number of the note for `requirement`, and those of its values that are constants.
    fn note(
        &mut self,
        requirement: &Requirement<Rule>,
        step: &mut Step,
    ) -> (u32, [Option<u32>; FAULT_VALUES as usize]) {
        let constants = requirement.values.map(|value| self.translator.exprs.as_number(value));
        let key = (requirement.holds, self.kept(requirement));
        let counter = self.noted.get(&key).copied().unwrap_or_else(|| {
            let note = self.new_note(requirement);
            step.notes.push(note);
            self.noted.insert(key, note.number);
            note.number
        });
        (counter, constants)
    }

    fn kept(&self, requirement: &Requirement<Rule>) -> Kept {
        let varies = |&value: &Expr| self.translator.exprs.as_number(value).is_none();
        let mut varying = requirement.values.into_iter().filter(varies);
        std::array::from_fn(|_| varying.next())
    }

    fn new_note(&mut self, requirement: &Requirement<Rule>) -> Note {
        let &Requirement { holds, is_contained, .. } = requirement;
        Note { number: self.take_number(), holds, values: self.kept(requirement), is_contained }
    }

    fn take_number(&mut self) -> u32 {
        self.next_note += 1;
        self.next_note - 1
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
        self.planned.notices.extend(problem.map(|problem| Notice::Finding {
            word_offset,
            explanation: crate::host::Explanation::warning(
                "VKSAN-printf-format",
                "bad printf format",
                [problem],
            ),
        }));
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
                *count += 1;
                return;
            }
        }
        self.planned.notices.insert(
            0,
            Notice::Unchecked { word_offset: instruction.word_offset, count: 1, reason: why },
        );
    }
}

fn may_synchronise(instruction: &Instruction) -> bool {
    matches!(
        instruction.op,
        Op::FunctionCall | Op::ControlBarrier | Op::MemoryBarrier | Op::AtomicLoad
    ) || needs_flush(instruction)
}

impl<R> Requirement<R> {
    fn under(self, check: impl FnOnce(R) -> Rule) -> Requirement<Rule> {
        let Self { rule, holds, values, is_contained, remedy } = self;
        Requirement { rule: check(rule), holds, values, is_contained, remedy }
    }
}
