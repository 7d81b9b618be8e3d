//! Carries out a [`Plan`]: guards, notes, and the code around the entry points.
//!
//! This is written once, and knows nothing of any one check.

mod addressed;
mod bits;
mod builder;
mod contain;
mod detour;
mod emitter;
pub(crate) mod expr;
mod faults;
mod fence;
mod fixed;
mod function;
mod invocation;
pub(crate) mod loops;
mod non_uniform;
pub(crate) mod plan;
mod print;
mod push_constant;
mod questions;
mod shadow;
mod transfer;
mod watchdog;
mod witness;

pub use faults::LOOP_BUDGET;
pub(crate) use function::needs_flush;
pub use invocation::Invocation;
pub(crate) use push_constant::{push_constant_variables, replaceable};
use rustc_hash::FxHashMap;
use spirv::{ExecutionMode, Op, StorageClass};
use vksan_glsl_helpers::layout::{CONSTANT_OWN_COUNTERS, RECORD_STAGES};

use self::emitter::{Emitter, Linkage};
use self::faults::{Faults, fault_words};
use self::function::Rewriter;
use self::plan::{Note, Plan, Shadow};
use self::push_constant::PushBlock;
use self::watchdog::Watchdog;
use crate::model::Word;
use crate::module::{Definitions, Function, Globals, Id, Instruction, Section, Version};
use crate::options::Tuning;
use crate::reflect::{CallGraph, Context, EntryPoint, Layouts, Stage};

/// The module to change.
pub(crate) struct Subject<'a> {
    pub globals: &'a mut Globals,
    pub definitions: &'a Definitions<'a>,
    pub layouts: &'a Layouts,
    pub calls: &'a CallGraph,
    pub all_functions: &'a [Function],
    /// The entry points to keep, and the functions that they reach.
    pub entry_points: &'a [EntryPoint],
    pub functions: &'a [&'a Function],
}

/// Where a shader learns which record is its own.
#[derive(Clone, Copy)]
pub(crate) enum Route {
    /// In the reserved set, from a push constant at this offset if there is room for one.
    Set(Option<u32>),
    /// From an address at this offset among its push constants.
    PushConstants(u32),
    /// From an address at this offset in push data.
    PushData(u32),
}

/// How the changed module meets the layer.
pub(crate) struct Interface {
    pub shader_id: u64,
    pub descriptor_set: u32,
    pub table_words: u32,
    pub route: Route,
    pub verbose_prints: bool,
    /// Whether loops are left after a fault.
    pub contains: bool,
    pub early_fragment_tests: bool,
    /// Its word among the record's stages; `None` if it searches the directory.
    pub stage_word: Option<u32>,
    pub tuning: Tuning,
}

pub(crate) struct Applied {
    /// The words of every function, old and new.
    pub functions: Vec<u32>,
    pub reads_push_constant: bool,
    /// The ids from this one on are of what was added.
    pub first_new_id: Id,
}

/// `None` if the result would be too large to load, or to encode.
pub(crate) fn apply(subject: Subject<'_>, plan: Plan, interface: &Interface) -> Option<Applied> {
    let Subject { globals, definitions, layouts, calls, all_functions, entry_points, functions } =
        subject;
    let context = Context { globals, definitions, layouts };
    let has =
        |function: &Function, is_it: fn(Op) -> bool| function.instructions().any(|i| is_it(i.op));
    let waits = loops::waiting(calls, functions);
    let leaves_loops = interface.contains && plan.counters > plan.fetch.iter().count() as u32;
    let ways_out = |function: &&Function| {
        if leaves_loops { loops::ways_out(context, function, &waits) } else { FxHashMap::default() }
    };
    let forced: FxHashMap<_, _> = functions.iter().map(|f| (f.id, ways_out(f))).collect();
    let writes_early = (plan.prints && interface.verbose_prints)
        || plan.watches.values().any(|watch| watch.exit.is_none())
        || functions.iter().any(|f| has(f, needs_flush));
    let replaced = match interface.route {
        Route::Set(offset) => {
            offset.and_then(|offset| Some((replaceable(context, functions, offset)?, offset, 1)))
        }
        // A block that has no room is displaced, and the last pass deals with it.
        Route::PushConstants(offset) => {
            Some((replaceable(context, functions, offset).unwrap_or_default(), offset, 2))
        }
        Route::PushData(_) => None,
    };

    let first_new_id = Id(globals.bound());
    let push_block =
        replaced.map(|(old, offset, words)| PushBlock::new(globals, old, offset, words));
    let &Interface { shader_id, descriptor_set, table_words, verbose_prints, .. } = interface;
    let linkage =
        Linkage { shader_id, descriptor_set, table_words, fault_words: fault_words(plan.counters) };
    let mut emitter = Emitter::new(globals, definitions, layouts, plan.exprs, &linkage);
    if let Some(word) = interface.stage_word {
        emitter.linker.define(&[(CONSTANT_OWN_COUNTERS, RECORD_STAGES + word)]);
        emitter.linker.substitute("vksan_counters", "vksan_counters_of_stage");
    }
    if let Some(shadow) = &plan.shadow {
        shadow.configure(&mut emitter);
    }
    emitter.queries = plan.queries;
    emitter.tuning = interface.tuning;
    emitter.shares_reads = interface.tuning == Tuning::Lavapipe
        && emitter.code.globals.version() >= Version(1, 3)
        && entry_points.iter().all(|it| matches!(it.stage, Stage::Fragment | Stage::Compute));
    emitter.has_descriptors = !matches!(interface.route, Route::PushData(_));
    emitter.splits_vectors = plan.vectors <= transfer::MAX_SPLIT_VECTORS;
    let faults = (plan.counters > 0).then(|| {
        Faults::new(&mut emitter, plan.counters, forced.values().any(|forced| !forced.is_empty()))
    });
    let mut rewriter = Rewriter {
        emitter,
        faults,
        push_block,
        steps: &plan.steps,
        edges: plan.edges,
        unrolled: plan.unrolled,
        watchdog: Watchdog::new(plan.watches),
        half_load: None,
        verbose_prints,
    };
    for function in all_functions {
        match forced.get(&function.id) {
            Some(forced) => rewriter.function(function, forced),
            None => rewriter.emitter.code.keep(function),
        }
    }
    let fetch = plan.fetch.and_then(|note| fetch_function(&mut rewriter, note));
    if let Some(faults) = &mut rewriter.faults {
        faults.flush_function(&mut rewriter.emitter);
    }
    let mut wrapped = entry_points.to_vec();
    for entry_point in &mut wrapped {
        wrap(
            &mut rewriter,
            entry_point,
            interface.route,
            writes_early,
            plan.shadow.as_ref(),
            fetch,
        );
        if rewriter.emitter.code.is_full() {
            return None;
        }
    }
    let reads_push_constant = rewriter.push_block.is_some();
    let functions = rewriter.emitter.finish();

    for entry_point in &mut wrapped {
        complete_interface(globals, &mut entry_point.interface, first_new_id, reads_push_constant);
    }
    retarget(globals, entry_points, &wrapped, interface.early_fragment_tests);
    let fit = globals
        .section(Section::EntryPoints)
        .iter()
        .all(|entry| entry.word_count() <= u16::MAX.into());
    fit.then_some(Applied { functions, reads_push_constant, first_new_id })
}

/// A function that makes the note of [`Plan::fetch`].
fn fetch_function(rewriter: &mut Rewriter<'_>, note: Note) -> Option<Id> {
    let (emitter, faults) = (&mut rewriter.emitter, rewriter.faults.as_mut()?);
    let id = emitter.code.globals.fresh_id();
    emitter.code.begin_procedure(id, "vksan_check_fetch");
    emitter.forget_since(0);
    faults.note(emitter, &[note], note.holds);
    faults.settle(emitter);
    emitter.forget_since(0);
    emitter.code.end_procedure();
    Some(id)
}

/// A function that starts the checks, calls the entry point, and writes out its faults.
/// It becomes the entry point, so that many returns share one exit.
fn wrap(
    rewriter: &mut Rewriter<'_>,
    entry_point: &mut EntryPoint,
    route: Route,
    writes_early: bool,
    shadow: Option<&Shadow>,
    fetch: Option<Id>,
) {
    let Rewriter { emitter, faults, push_block, .. } = rewriter;
    let (id, void) = (emitter.code.globals.fresh_id(), emitter.code.globals.void_type());
    emitter.code.begin_procedure(id, "vksan_main");
    let zero = emitter.code.globals.uint(0);
    let (record, address) = match (route, push_block) {
        (Route::Set(_), Some(block)) => (block.load_word(&mut emitter.code, 0), None),
        (Route::PushData(offset), _) => (
            zero,
            Some([0, 4].map(|half| emitter.mapped_word(Word::Push(offset + half).binding()))),
        ),
        (_, block) => (
            zero,
            block.as_ref().map(|block| [0, 1].map(|half| block.load_word(&mut emitter.code, half))),
        ),
    };
    let variable = emitter.helper("vksan_record");
    emitter.code.store(variable, record);
    if let Some(address) = address {
        emitter.follow_route(address);
    }
    emitter.prologue();
    if let Some(faults) = &faults {
        faults.start(emitter);
    }
    if let Some(variable) = emitter.is_helper {
        let is_helper = invocation::is_helper(&mut emitter.code, &mut entry_point.interface);
        emitter.code.store(variable, is_helper);
    }
    if let Some(shadow) = shadow {
        shadow.begin(emitter, &mut entry_point.interface);
    }

    // Gathered as late as it can be, since it holds registers until it is written.
    let mut note_invocation = |emitter: &mut Emitter<'_>| {
        let invocation =
            invocation::gather(&mut emitter.code, entry_point.stage, &mut entry_point.interface);
        let variable = emitter.helper("vksan_invocation");
        emitter.code.store(variable, invocation);
    };
    if writes_early {
        note_invocation(emitter);
    }
    emitter.code.call(void, std::mem::replace(&mut entry_point.function, id), &[]);
    if let Some(faults) = faults {
        if !writes_early {
            note_invocation(emitter);
        }
        if let Some(shadow) = shadow {
            shadow.end(emitter);
        }
        if let Some(fetch) = fetch.filter(|_| entry_point.stage == Stage::Vertex) {
            emitter.code.call(void, fetch, &[]);
        }
        emitter.code.call(void, faults.flush, &[]);
    }
    emitter.code.end_procedure();
}

/// From SPIR-V 1.4 on, an entry point lists every global variable that it uses.
fn complete_interface(
    globals: &Globals,
    interface: &mut Vec<Id>,
    first_new_id: Id,
    has_new_push_block: bool,
) {
    if globals.version() < Version(1, 4) {
        return;
    }
    if has_new_push_block {
        let old: Vec<_> =
            push_constant::push_constant_variables(globals).map(|variable| variable.id).collect();
        interface.retain(|id| !old.contains(id));
    }
    let is_new = |variable: &&Instruction| {
        variable.op == Op::Variable
            && variable.id >= first_new_id
            && variable.word(0) != StorageClass::Input as u32
    };
    interface.extend(
        globals.section(Section::Declarations).iter().filter(is_new).map(|variable| variable.id),
    );
}

/// Makes the wrappers the module's only entry points.
fn retarget(
    globals: &mut Globals,
    originals: &[EntryPoint],
    wrapped: &[EntryPoint],
    early_fragment_tests: bool,
) {
    let (entries, modes) = globals.entry_points_mut();
    let (old_entries, old_modes) = (std::mem::take(entries), std::mem::take(modes));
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
            modes.push(Instruction::statement(
                Op::ExecutionMode,
                &[wrapper.function.0, ExecutionMode::EarlyFragmentTests as u32],
            ));
        }
    }
}
