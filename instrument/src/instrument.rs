//! The passes in order: load, trace, plan, guard, write.

use std::hash::{Hash, Hasher};

use xxhash_rust::xxh3::Xxh3;

use crate::analysis::{
    CallGraph, Constants, Context, EntryPoint, Layouts, Stage, Trace, first_opaque,
};
use crate::checks::{Check, ChosenChecks};
use crate::guard::{
    Displacement, Exprs, Subject, apply, by_address, declare_number_types, may_test_early,
};
use crate::model::{Model, Word};
use crate::module::{Definitions, Globals, Module, PORTABLE_ID_BOUND};
use crate::options::implied_bindings;
use crate::plan::{ShaderState, plan};
use crate::table::SiteTable;
use crate::{Assumptions, Error, Notice, Options};

/// The result of [`instrument`].
#[derive(Clone, Debug, Default)]
pub struct Instrumented {
    /// The new module. `None` if the original is to be used as it is.
    pub code: Option<Vec<u32>>,
    /// What its records mean. It has no sites if there was nothing to check.
    pub table: SiteTable,
    /// What it leaves to the host, as [`Options::judged`] allows.
    pub assumptions: Assumptions,
    /// Whether it reads [`Options::push_constant_offset`].
    pub reads_push_constant: bool,
    /// Whether it keeps its shadow of shared memory in the pool.
    pub uses_pool: bool,
    /// Whether it reads the record's copy of its push constants, even if it has no checks.
    pub is_displaced: bool,
    /// As [`Options::always_reads_record`] asks.
    pub always_reads_record: bool,
    /// The places of the heap mappings that must read that copy too.
    pub displaced_mappings: Vec<usize>,
    /// The words that it reads through blocks of its own, which must be mapped onto them.
    pub mapped_words: Vec<Word>,
}

impl Instrumented {
    /// Whether the new module needs a record, through the reserved descriptor set or by address.
    pub fn needs_reserved_set(&self) -> bool {
        self.has_checks() || self.is_displaced || self.always_reads_record
    }

    /// Whether the code was given anything but a way to read its record.
    pub fn has_checks(&self) -> bool {
        !self.table.sites.is_empty() || self.table.other_sets != 0
    }
}

/// Adds checks to a module. Warnings, and what the passes did, go to `sink`.
pub fn instrument(
    words: &[u32],
    options: &Options,
    sink: &mut dyn FnMut(Notice),
) -> Result<Instrumented, Error> {
    let mut module = Module::load(words)?;

    let mut passes =
        vec![format!("load: {} words, {} functions", words.len(), module.functions.len())];
    let Module { globals, functions, .. } = &mut module;
    let entry_points = chosen_entry_points(globals, options)?;
    let is_portable = globals.bound() <= PORTABLE_ID_BOUND;
    let can_cast = declare_number_types(globals, options);
    let calls = CallGraph::new(functions);
    let reachable = calls.reachable_from(entry_points.iter().map(|it| it.function));
    let reached = Vec::from_iter(functions.iter().filter(|it| reachable.contains(&it.id)));
    let definitions = Definitions::new(globals, functions);
    let sizes = options.model.as_ref().and_then(Model::heaps).map(|heaps| heaps.sizes);
    let constants = Constants::on_device(globals, options.specialization.as_ref(), sizes);
    let layouts = Layouts::new(globals, constants);
    let context =
        Context { globals, definitions: &definitions, layouts: &layouts, functions: &reached };
    if let Some(instruction) = first_opaque(context) {
        return Err(Error::UnknownInstruction(instruction.to_string()));
    }
    let trace = Trace::new(context);
    if !trace.is_complete {
        return Err(Error::TooManyCandidates);
    }
    let (count, resources) = (reached.len(), trace.resources.len());
    passes.push(format!("trace: {count} functions reached, {resources} resources"));

    let implied = implied_bindings(&trace.resources);
    let bindings = options.bindings.as_ref().unwrap_or(&implied);
    let stage_word = match &entry_points[..] {
        [only] if options.is_alone_in_stage => stage_word(only.stage),
        _ => None,
    };
    let (code, names) = ((&entry_points[..], &calls), options.checks.iter().map(Check::name));
    let exprs = Exprs::default();
    let mut shader =
        ShaderState::new(context, (&trace, &exprs), code, bindings, (options, names.collect()));
    shader.table.stage_word = stage_word;
    shader.judged =
        Some(&options.judged).filter(|_| stage_word.is_some() && options.model.is_none());
    let sites = plan::<ChosenChecks>(&mut shader);
    let ShaderState { plan, table, assumed, notices, has_effects, .. } = { shader };
    notices.into_iter().for_each(&mut *sink);
    let mut result = Instrumented {
        table: SiteTable { header: table, sites },
        assumptions: assumed.finish(),
        always_reads_record: options.always_reads_record,
        ..Instrumented::default()
    };
    for check in options.checks.iter() {
        let count = result.table.sites.iter().filter(|site| site.rule.check() == check).count();

        passes.push(format!("{}: {count} sites", check.name()));
    }

    let is_checked = result.needs_reserved_set();
    let displace = |model| Displacement::new(context, &trace.resources, model, is_checked);
    let displacement = options.model.as_ref().map(displace).transpose()?.unwrap_or_default();
    result.is_displaced = !displacement.is_none();
    result.displaced_mappings = displacement.mappings;

    if result.needs_reserved_set() {
        if bindings.keys().any(|&(set, _)| set == options.descriptor_set) {
            return Err(Error::SetInUse(options.descriptor_set));
        }
        if !can_cast {
            return Err(Error::NarrowPointers);
        }
        result.table.header.shader_id = options.shader_id.unwrap_or_else(|| hash(words, options));
        let early_fragment_tests = options.allow_early_fragment_tests
            && !has_effects
            && matches!(&entry_points[..], [only] if may_test_early(context, &trace, only));
        let subject = Subject {
            options,
            definitions: &definitions,
            layouts: &layouts,
            exprs: &exprs,
            entry_points: &entry_points,
            all_functions: functions,
            functions: &reached,
            shader_id: result.table.shader_id,
            stage_word,
            early_fragment_tests,
        };
        let guarded = apply(globals, subject, plan).ok_or(Error::ResultTooLarge)?;
        let (counters, length) = (result.table.counters, guarded.functions.len());
        passes.push(format!("guard: {counters} counters, {length} words of code"));
        (result.reads_push_constant, result.uses_pool) =
            (guarded.reads_push_constant, guarded.uses_pool);
        let mut code = module.write_around(guarded.functions);
        if guarded.uses_addresses {
            module = Module::load(&code)?;
            let words = by_address(&mut module, options.descriptor_set, &displacement.variables)?;
            result.mapped_words = options.model.as_ref().map(|_| words).unwrap_or_default();
            passes.push("route: buffers are reached by address".into());
            code = module.write();
        }
        // A module that is past the limit already is for a driver that has a higher one.
        if is_portable && module.globals.bound() > PORTABLE_ID_BOUND {
            return Err(Error::ResultTooLarge);
        }
        result.code = Some(code);
    }
    if options.strip_non_semantic && module.has_non_semantic() {
        // The guarded functions exist only as words.
        if let Some(code) = &result.code {
            module = Module::load(code)?;
        }
        module.strip_non_semantic();
        result.code = Some(module.write());
        passes.push("strip: non-semantic instructions removed".into());
    }
    if options.trace_passes {
        let size = result.code.as_ref().map(|code| format!("{} words", code.len()));
        passes.push(format!("write: {}", size.as_deref().unwrap_or("unchanged")));
        passes.into_iter().map(Notice::Pass).for_each(sink);
    }
    Ok(result)
}

fn chosen_entry_points(globals: &Globals, options: &Options) -> Result<Vec<EntryPoint>, Error> {
    let mut all = EntryPoint::all(globals);
    let Some((stage, name)) = options.entry_point.clone() else { return Ok(all.collect()) };
    let chosen = all.find(|entry_point| entry_point.stage == stage && entry_point.name == name);
    Ok(vec![chosen.ok_or(Error::NoSuchEntryPoint { stage, name })?])
}

/// A draw has a vertex shader or a mesh shader, and the stages that go with the other are not run.
fn stage_word(stage: Stage) -> Option<u32> {
    match stage {
        Stage::Compute | Stage::Fragment => Some(0),
        Stage::Vertex | Stage::Mesh => Some(1),
        Stage::TessellationControl | Stage::Task => Some(2),
        Stage::TessellationEvaluation => Some(3),
        Stage::Geometry => Some(4),
        _ => None,
    }
}

/// Equal input gives an equal shader, so drivers' caches work.
fn hash(words: &[u32], options: &Options) -> u64 {
    let mut hasher = Xxh3::new();
    (words, options).hash(&mut hasher);
    hasher.finish()
}
