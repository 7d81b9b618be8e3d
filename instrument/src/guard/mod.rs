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
mod function;
mod invocation;
mod narrow;
pub(crate) mod plan;
mod print;
mod push_constant;
mod questions;
mod shadow;
mod transfer;
mod watchdog;
mod witness;

pub(crate) use contain::{MAX_REPEATS, sources_of};
pub use faults::LOOP_BUDGET;
pub(crate) use function::needs_flush;
pub use invocation::Invocation;
pub(crate) use narrow::declare_number_types;
pub(crate) use push_constant::{push_constant_variables, replaceable};
use rustc_hash::{FxHashMap, FxHashSet};
use spirv::{ExecutionMode, Op, StorageClass};

use self::emitter::{Emitter, Linkage};
use self::faults::Faults;
use self::function::Rewriter;
use self::plan::{Note, Plan, Shadow};
use self::push_constant::PushBlock;
use self::watchdog::Watchdog;
use crate::analysis::{Context, EntryPoint, Layouts, Stage};
use crate::model::Word;
use crate::module::{Definitions, Function, Globals, Id, Instruction, Section, Version};

/// The module to change.
pub(crate) struct Subject<'a> {
    pub globals: &'a mut Globals,
    pub definitions: &'a Definitions<'a>,
    pub layouts: &'a Layouts,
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
    pub may_add_primitive_id: bool,
    pub early_fragment_tests: bool,
    /// Its word among the record's stages; `None` if it searches the directory.
    pub stage_word: Option<u32>,
}

pub(crate) struct Applied {
    /// The words of every function, old and new.
    pub functions: Vec<u32>,
    pub reads_push_constant: bool,
}

/// `None` if the result would be too large to load, or to encode.
pub(crate) fn apply(subject: Subject<'_>, plan: Plan, interface: &Interface) -> Option<Applied> {
    let Subject { globals, definitions, layouts, all_functions, entry_points, functions } = subject;
    let context = Context { globals, definitions, layouts };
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

    let old_declarations = globals.section(Section::Declarations).len();
    let push_block =
        replaced.map(|(old, offset, words)| PushBlock::new(globals, old, offset, words));
    let &Interface { shader_id, descriptor_set, table_words, verbose_prints, stage_word, .. } =
        interface;
    let linkage = Linkage { shader_id, descriptor_set, table_words, stage_word };
    let mut emitter = Emitter::new(globals, definitions, layouts, plan.exprs, &linkage);
    match (&plan.shadow, entry_points) {
        (Some(shadow), _) => shadow.configure(&mut emitter),
        (None, [only]) => emitter.entry_point = Some(only.clone()),
        (None, _) => {}
    }
    emitter.queries = plan.queries;
    emitter.has_looping_helpers = plan.has_looping_helpers;
    emitter.may_add_primitive_id = interface.may_add_primitive_id;
    emitter.keeps_branches = plan.keeps_branches;
    let faults = (!plan.batches.is_empty())
        .then(|| Faults::new(&mut emitter, plan.batches, !plan.forced.is_empty()));
    let mut rewriter = Rewriter {
        emitter,
        faults,
        push_block,
        steps: &plan.steps,
        edges: plan.edges,
        forced: plan.forced,
        rolled: plan.rolled,
        watchdog: Watchdog::new(plan.watches),
        halves: plan.halves,
        half_loads: FxHashMap::default(),
        stores: Vec::new(),
        verbose_prints,
    };
    let reached = FxHashSet::from_iter(functions.iter().map(|function| function.id));
    for function in all_functions {
        match reached.contains(&function.id) {
            true => rewriter.function(function),
            false => rewriter.emitter.code.keep(function),
        }
    }
    let fetch = plan.fetch.and_then(|note| fetch_function(&mut rewriter, note));
    if let Some(faults) = &rewriter.faults {
        faults.define_functions(&mut rewriter.emitter);
    }
    let only = rewriter.emitter.entry_point.take();
    let keeps_invocation = only.is_none();
    let mut wrapped = only.map_or_else(|| entry_points.to_vec(), |only| vec![only]);
    for entry_point in &mut wrapped {
        wrap(
            &mut rewriter,
            entry_point,
            interface.route,
            keeps_invocation,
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
        complete_interface(
            globals,
            &mut entry_point.interface,
            old_declarations,
            reads_push_constant,
        );
    }
    retarget(globals, entry_points, &wrapped, interface.early_fragment_tests);
    let fit = globals
        .section(Section::EntryPoints)
        .iter()
        .all(|entry| entry.word_count() <= u16::MAX.into());
    fit.then_some(Applied { functions, reads_push_constant })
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
    keeps_invocation: bool,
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
    if keeps_invocation {
        emitter.keep_invocation(entry_point.stage, &mut entry_point.interface);
    }
    emitter.code.call(void, std::mem::replace(&mut entry_point.function, id), &[]);
    if let Some(faults) = faults {
        if let Some(shadow) = shadow {
            shadow.end(emitter);
        }
        if let Some(fetch) = fetch.filter(|_| entry_point.stage == Stage::Vertex) {
            emitter.code.call(void, fetch, &[]);
        }
        faults.flush_last(emitter);
    }
    emitter.code.end_procedure();
}

/// From SPIR-V 1.4 on, an entry point lists every global variable that it uses.
fn complete_interface(
    globals: &Globals,
    interface: &mut Vec<Id>,
    old_declarations: usize,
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
    let new = globals.section(Section::Declarations)[old_declarations..].iter();
    let variables =
        new.filter(|new| new.op == Op::Variable && new.word(0) != StorageClass::Input as u32);
    interface.extend(variables.map(|variable| variable.id));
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
