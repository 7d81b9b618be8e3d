//! Writes all functions again by a plan, and wraps each entry point in the code that starts and ends the checks.

use std::mem::take;

use rustc_hash::{FxHashMap, FxHashSet};
use spirv::{ExecutionMode, Op, StorageClass};

use super::{Emitter, Faults, Plan, PushBlock, Rewriter, Subject, read_is_helper, replaceable};
use crate::analysis::{Context, EntryPoint};
use crate::model::{Model, Word};
use crate::module::{Globals, Instruction, Section, Version};

const LAST_TABLE_WORD: &str = "vksan_last_table_word";

/// The words of every function, old and new, and what they need of whoever runs them.
pub(crate) struct Guarded {
    pub functions: Vec<u32>,
    pub reads_push_constant: bool,
    /// Whether any of the helpers' buffers is reached by its address, and whether the pool of shadows is.
    pub uses_addresses: bool,
    pub uses_pool: bool,
}

/// `None` if the result would be too large to load, or to encode.
pub(crate) fn apply(
    globals: &mut Globals,
    subject: Subject<'_>,
    mut plan: Plan,
) -> Option<Guarded> {
    let Subject { options, definitions, layouts, entry_points, functions, .. } = subject;
    let old_block = |at| replaceable(Context { globals, definitions, layouts, functions }, at);
    let replaced = match &options.model {
        None => options.push_constant_offset.and_then(|at| Some((old_block(at)?, at, 1))),
        Some(model) if model.heaps().is_some() => None,
        // A block that has no room is displaced, and the last pass deals with it.
        Some(Model { address_offset: at, .. }) => {
            Some((old_block(*at).unwrap_or_default(), *at, 2))
        }
    };
    if options.counts_by_subgroup && !plan.batches.is_empty() {
        globals.require_version(Version(1, 3));
    }
    let old_declarations = globals.section(Section::Declarations).len();
    let push_block =
        replaced.map(|(old, offset, words)| PushBlock::new(globals, old, offset, words));
    let mut emitter = Emitter::new(globals, &subject);
    (emitter.customs, emitter.push_block) = (take(&mut plan.customs), push_block);
    emitter.has_looping_helpers = plan.has_looping_helpers;
    emitter.keeps_branches = plan.keeps_branches;
    if plan.doubts_pages {
        emitter.linker.substitute("vksan_page", "vksan_page_or_first");
    }
    if let [only] = entry_points {
        emitter.entry_point = Some(only.clone());
    }
    plan.extensions.iter().for_each(|extension| extension.configure(&mut emitter));
    let faults = Faults::new(&mut emitter, take(&mut plan.batches), !plan.forced.is_empty());
    let (extensions, (half_loads, stores)) = (take(&mut plan.extensions), Default::default());
    let mut rewriter = Rewriter { emitter, faults, extensions, plan: &plan, half_loads, stores };
    let reached = FxHashSet::from_iter(functions.iter().map(|function| function.id));
    for function in subject.all_functions {
        match reached.contains(&function.id) {
            true => rewriter.function(function),
            false => rewriter.emitter.code.keep(function),
        }
    }
    let Rewriter { emitter, faults, extensions, .. } = &mut rewriter;
    extensions.iter_mut().for_each(|extension| extension.define_functions(emitter, faults));
    faults.define_functions(emitter);
    let only = rewriter.emitter.entry_point.take();
    let keeps_invocation = only.is_none();
    let mut wrapped = only.map_or_else(|| entry_points.to_vec(), |only| vec![only]);
    for entry_point in &mut wrapped {
        wrap(&mut rewriter, entry_point, keeps_invocation);
        if rewriter.emitter.code.is_full() {
            return None;
        }
    }
    rewriter.emitter.name_addresses();
    let reads_push_constant = rewriter.emitter.push_block.is_some();
    let [uses_addresses, uses_pool] =
        ["vksan_any_address", "vksan_claim_slot"].map(|name| rewriter.emitter.linker.has(name));
    let uses_addresses = uses_addresses || options.model.is_some();
    let functions = rewriter.emitter.finish();

    // From SPIR-V 1.4 on, an entry point lists every global variable that it uses.
    if globals.version() >= Version(1, 4) {
        let replaced =
            globals.variables(StorageClass::PushConstant).filter(|_| reads_push_constant);
        let replaced = Vec::from_iter(replaced.map(|variable| variable.id));
        let is_listed =
            |it: &&Instruction| it.op == Op::Variable && it.word(0) != StorageClass::Input as u32;
        let new = globals.declarations().skip(old_declarations).filter(is_listed);
        for EntryPoint { interface, .. } in &mut wrapped {
            interface.retain(|id| !replaced.contains(id));
            interface.extend(new.clone().map(|variable| variable.id));
        }
    }
    retarget(globals, entry_points, &wrapped, subject.early_fragment_tests);
    let fit = globals.section(Section::EntryPoints).iter().all(|it| it.word_count() < 1 << 16);
    fit.then_some(Guarded { functions, reads_push_constant, uses_addresses, uses_pool })
}

/// A function that starts the checks, calls the entry point, and writes out its faults.
/// It becomes the entry point, so that many returns share one exit.
fn wrap(rewriter: &mut Rewriter<'_>, entry_point: &mut EntryPoint, keeps_invocation: bool) {
    let Rewriter { emitter, faults, extensions, plan, .. } = rewriter;
    let id = emitter.code.globals.fresh_id();
    emitter.code.begin_procedure(id, "vksan_main");
    let zero = emitter.code.globals.uint(0);
    let (record, address) = match (&emitter.options.model, &emitter.push_block) {
        (None, None) => (zero, None),
        (None, Some(block)) => (block.load_word(&mut emitter.code, 0), None),
        (Some(_), Some(block)) => {
            (zero, Some([0, 1].map(|half| block.load_word(&mut emitter.code, half))))
        }
        (Some(model), None) => {
            let halves = [0, 4].map(|half| Word::Push(model.address_offset + half).binding());
            (zero, Some(halves.map(|binding| emitter.mapped_word(binding))))
        }
    };
    emitter.set_helper("vksan_record", record);
    if let Some(address) = address {
        emitter.follow_route(address);
    }
    // The prologue is still to be linked.
    let reads_tables = emitter.linker.has(LAST_TABLE_WORD) || emitter.exprs.may_read_tables();
    if reads_tables {
        emitter.run_helper("vksan_find_tables", &[]);
    }
    if plan.doubts_pages {
        emitter.run_helper("vksan_find_first_page", &[]);
    }
    emitter.prologue();
    debug_assert!(reads_tables || !emitter.linker.has(LAST_TABLE_WORD));
    faults.start(emitter);
    if let Some(variable) = emitter.is_helper {
        let is_helper = read_is_helper(&mut emitter.code, &mut entry_point.interface);
        emitter.code.store(variable, is_helper);
    }
    extensions.iter().for_each(|extension| extension.enter(emitter, entry_point));
    if keeps_invocation {
        emitter.keep_invocation(entry_point.stage, &mut entry_point.interface);
    }
    emitter.code.call_procedure(std::mem::replace(&mut entry_point.function, id), &[]);
    extensions.iter().for_each(|extension| extension.leave(emitter, entry_point.stage));
    faults.flush_last(emitter);
    emitter.code.end_procedure();
}

/// Makes the wrappers the module's only entry points.
fn retarget(
    globals: &mut Globals,
    originals: &[EntryPoint],
    wrapped: &[EntryPoint],
    early_fragment_tests: bool,
) {
    let (entries, modes) = globals.entry_points_mut();
    let (old_entries, old_modes) = (take(entries), take(modes));
    let mut modes_of = FxHashMap::<_, Vec<_>>::default();
    old_modes.iter().for_each(|mode| modes_of.entry(mode.id_at(0)).or_default().push(mode));
    for (original, wrapper) in originals.iter().zip(wrapped) {
        let mut entry = old_entries[original.position].clone();
        entry.operands.truncate(entry.after_string(2));
        entry.operands[1] = wrapper.function.0;
        entry.operands.extend(wrapper.interface.iter().map(|id| id.0));
        entries.push(entry);
        for &mode in modes_of.get(&original.function).into_iter().flatten() {
            let mut mode = mode.clone();
            mode.operands[0] = wrapper.function.0;
            modes.push(mode);
        }
        if early_fragment_tests {
            let operands = [wrapper.function.0, ExecutionMode::EarlyFragmentTests as u32];
            modes.push(Instruction::statement(Op::ExecutionMode, &operands));
        }
    }
}
