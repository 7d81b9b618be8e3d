//! `uninitialised`: what is read from shared memory or from a storage buffer was written before.
//!
//! Shared memory has a bit for each cell, in the shadow that `races` keeps too. A buffer has a bit for
//! each word, if the layer is sure to see every write to it. Shaders and the host set bits in two
//! separate planes, so that neither undoes the other's. Each slot of the tables has a second word,
//! which says where the bits of its descriptor begin.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::Serialize;
use spirv::Op;

use super::races::naming::Variables;
use super::races::shadow::{Shadow, SharedAccess};
use crate::analysis::{Access, AccessKind, Extent, MemoryEffect, Path, ResourceKind, Root, Ruler};
use crate::guard::{Expr, Exprs};
use crate::host::{Explanation, Host};
use crate::plan::{
    Fault, Inspection, Outcome, ShaderCheck, ShaderState, Site, UNMEASURABLE, UNTRACEABLE,
};

/// The rules of `uninitialised`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "rule", rename_all = "kebab-case")]
pub enum Rule {
    /// The cells were written. The value is one more than the first that was not.
    Shared {
        /// Those that it may be in.
        variables: Variables,
    },
    /// The words were written. The third value is one more than the first that was not.
    Buffer,
    /// The workgroup got a slot for its shadow. `races` has this rule instead, if it is on.
    Shadow,
}

const LOST_WRITE: &str =
    "a write to a buffer cannot be followed, so `uninitialised` stops judging buffers";

const UNWRITTEN: [&str; 3] =
    ["vksan_unwritten_word", "vksan_unwritten_few", "vksan_unwritten_words"];
const MARK: [&str; 3] = ["vksan_mark_word", "vksan_mark_words", "vksan_mark_words"];
const UNWRITTEN_CELLS: [&str; 3] =
    ["vksan_unwritten_cell", "vksan_unwritten_cells", "vksan_unwritten_lines"];
const MARK_CELLS: [&str; 3] = ["vksan_mark_cell", "vksan_mark_cells", "vksan_mark_lines"];

#[derive(Default)]
pub(crate) struct Uninitialised {
    shadow: Option<Rc<Shadow>>,
    /// Whether it is for this check to keep that up, since `races` is off.
    keeps_shadow: bool,
    /// For the place of a slot, that of the bit for its buffer's first word.
    first_bits: FxHashMap<Expr, Expr>,
}

impl ShaderCheck for Uninitialised {
    type Rule = Rule;

    fn begin(&mut self, shader: &mut ShaderState<'_>) {
        self.keeps_shadow = !shader.runs("races");
        self.shadow = match self.keeps_shadow {
            true => Shadow::begin(shader),
            false => shader.shared.iter().find_map(|any| any.clone().downcast().ok()),
        };
    }

    fn instruction(&mut self, at: &mut Inspection<'_, '_, Rule>) -> Outcome {
        let (accesses, trace) = (at.accesses, at.shader.trace);
        let mut result = Ok(());
        for access in accesses {
            let effect = MemoryEffect::of(at.instruction, access.kind, at.shader.needed_parts());
            let is_storage = |&number: &u32| {
                trace.resources[number as usize].kind == ResourceKind::StorageBuffer
            };
            let outcome = match &access.path {
                _ if !effect.reads && !effect.writes => Ok(()),
                Some(Path { root: Root::Address(_), .. }) => Ok(()),
                Some(path) if trace.candidates(&path.root).iter().any(is_storage) => {
                    buffer(at, (access, path), effect, &mut self.first_bits)
                }
                Some(path) if !trace.candidates(&path.root).is_empty() => Ok(()),
                _ => Err(UNTRACEABLE),
            };
            result =
                outcome.map_err(|why| if effect.writes { LOST_WRITE } else { why }).and(result);
        }
        at.shader.table.loses_writes |= result == Err(LOST_WRITE);
        if let Some(shadow) = &self.shadow {
            if self.keeps_shadow {
                shadow.keep_up(at);
            }
            shadow.accesses_of(at.instruction).iter().for_each(|access| shared(at, shadow, access));
        }
        result
    }

    fn end(&mut self, _: &mut ShaderState<'_>) -> Vec<Site<Rule>> {
        let shadow = self.shadow.as_ref().filter(|_| self.keeps_shadow);
        Vec::from_iter(shadow.and_then(|shadow| shadow.pool_site(Rule::Shadow)))
    }
}

fn shared(at: &mut Inspection<'_, '_, Rule>, shadow: &Shadow, access: &SharedAccess) {
    let cells = shadow.has_written_bits(access).then(|| shadow.cells(at.shader, access));
    let Some(cells) = cells.flatten() else { return };
    let (reads, marks) = (cells.calls(UNWRITTEN_CELLS, &[]), cells.calls(MARK_CELLS, &[]));
    if access.effect.reads {
        let number = |value| at.exprs.as_number(value);
        let (first, holds) = match &reads[..] {
            [(_, span)]
                if let [cell, count] = span[..]
                    && let (Some(cell), Some(1)) = (number(cell), number(count)) =>
            {
                ask_fixed_cell(at, cell)
            }
            _ => at.ask_any(reads, &[]),
        };
        at.require(Rule::Shared { variables: cells.variables }, holds, &[first]).access =
            access.action;
    }
    for (helper, span) in marks.iter().filter(|_| access.effect.writes) {
        at.tell(helper, span);
    }
}

/// What [`UNWRITTEN_CELLS`] would say of one cell. An unrolled loop reads many, and so they share the load of their bits.
fn ask_fixed_cell<R>(at: &mut Inspection<'_, '_, R>, cell: u32) -> (Expr, Expr) {
    let word = at.exprs.number(cell / u32::BITS);
    let (missing, _) = at.ask_any([("vksan_unwritten_bits", vec![word])], &[]);
    let exprs = at.exprs;
    (exprs.number(cell + 1), exprs.equal(exprs.mask(missing, 1 << (cell % u32::BITS)), 0))
}

fn buffer(
    at: &mut Inspection<'_, '_, Rule>,
    (access, path): (&Access, &Path),
    effect: MemoryEffect,
    first_bits: &mut FxHashMap<Expr, Expr>,
) -> Outcome {
    let exprs = at.exprs;
    let shader = &mut *at.shader;
    let (target, distance) = (shader.target(path)?, shader.distance(path).ok_or(UNMEASURABLE)?);
    // Descriptor buffers and heaps name a buffer by its address, and one that has that is not followed.
    // Nor is any where shaders could not reach its bits.
    if target.word.is_some() || !shader.options.has_addresses {
        return Ok(());
    }
    shader.plan.doubts_pages = shader.options.runs_untaken_branches;
    let (slot, slot_at) = (shader.slot(&target), exprs.add(target.slots, target.index));
    // Zero if the buffer has no bits.
    let first_bit = *first_bits.entry(slot_at).or_insert_with(|| {
        let is_invariant = exprs.is_invariant(slot_at);
        let bit =
            shader.custom(is_invariant, move |it| it.call_with("vksan_first_bit", &[slot_at]));
        exprs.hoist(bit)
    });
    let range = exprs.hoist(exprs.excess(slot, 1));
    let (start, is_true) = shader.total(&distance, range);
    let size = shader.size(access.extent)?;
    let is_followed = exprs.and(exprs.less(target.index, target.count), exprs.less(0, first_bit));
    let followed = exprs.hoist(exprs.select(is_followed, range, 0));
    // Every index moves the start by a multiple of this.
    let strides = distance.outer.iter().chain(&distance.others).map(|term| term.stride);
    let unknown = u32::from(matches!(path.root, Root::Join(_)));
    let grain = 1 << strides.fold(4 | unknown, |all, stride| all | stride).trailing_zeros();
    let is_scalar = matches!(access.extent, Extent::Value(value)
        if matches!(shader.context.globals.op_of(value.ty), Op::TypeInt | Op::TypeFloat));

    // For `size` bytes at `offset`: which of the helpers for a word, for a few and for any, and its arguments.
    let span = |exprs: &Exprs, offset: u32, size: Expr| {
        let (from, end) = (exprs.add(start, offset), exprs.excess(followed, offset));
        let word = exprs.shift_right(from, 2);
        let is_inside = exprs.and(is_true, exprs.less(start, end));
        // How far into its word it may begin. A scalar is aligned to its size.
        let skew = (distance.constant as u32).wrapping_add(offset) % grain + 4 - grain;
        let skew = if is_scalar { 0 } else { skew };
        let most = exprs.as_number(size).map(|size| size.saturating_add(skew).div_ceil(4));
        if most == Some(1) {
            return (0, vec![first_bit, word, exprs.select(is_inside, 1, 0)]);
        }
        let skew = if grain == 4 { exprs.number(skew) } else { exprs.mask(from, 3) };
        let room = exprs.subtract(end, start);
        let is_cut = exprs.less(room, size);
        let (size, padding) = (exprs.select(is_cut, room, size), exprs.add(skew, 3));
        let words = exprs.shift_right(exprs.add(size, padding), 2);
        let form = if most.is_some_and(|most| most <= u32::BITS) { 1 } else { 2 };
        (form, vec![first_bit, word, exprs.select(is_inside, words, 0)])
    };

    let mut result = Ok(());
    if effect.reads {
        let runs = match access.extent {
            Extent::Value(value) => Ruler { context: at.context, scalars: None }
                .runs(value, at.shader.needed_parts().of(at.instruction.id)),
            _ => None,
        };
        result = runs.as_ref().map(drop).ok_or(UNMEASURABLE);
        let questions = runs.into_iter().flatten().map(|run| {
            let (form, arguments) = span(exprs, run.start, exprs.number(run.end - run.start));
            (UNWRITTEN[form], arguments)
        });
        let (answer, holds) = at.ask_any(questions, &[]);
        let (resources, name) =
            (at.shader.trace.candidates(&path.root), at.shader.member_name(path));
        let it = at.require(Rule::Buffer, holds, &[target.resource, target.index, answer]);
        (it.access, it.resources, it.name) = (access.kind, resources.to_vec(), name);
    }
    if effect.writes {
        let (form, arguments) = span(exprs, 0, size);
        at.tell(MARK[form], &arguments);
        let trace = at.shader.trace;
        for &number in trace.candidates(&path.root) {
            at.shader.table.other_sets |= 1u32.unbounded_shl(trace.resources[number as usize].set);
        }
    }
    result
}

pub(crate) fn explain(rule: Rule, fault: &Fault<'_>, host: &mut dyn Host) -> Explanation {
    let (noun, verb) = fault.access.words();
    let (memory, notes) = match rule {
        Rule::Shadow => return Shadow::explain_pool(),
        Rule::Shared { variables } => {
            let element = variables.element(fault.values[0].wrapping_sub(1));
            let note =
                format!("{verb} {element}, which no invocation of the workgroup had written");
            ("shared memory", vec![note])
        }
        Rule::Buffer => {
            let at = 4 * u64::from(fault.values[2].wrapping_sub(1));
            let bytes = format!("bytes {at}..{}", at + 4);
            let note =
                format!("{verb} {bytes} of {}, which nothing had written", fault.subject(true));
            let notes = Vec::from_iter([note].into_iter().chain(fault.about(host)));
            ("memory in a storage buffer", notes)
        }
    };
    let preposition = if fault.access == AccessKind::Atomic { "on" } else { "of" };
    let title = format!("{noun} {preposition} uninitialised {memory}");
    Explanation::warning("VKSAN-uninitialised", title, notes)
}
