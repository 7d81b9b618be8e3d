//! `uninitialised`: what is read from shared memory or from a storage buffer was written before.
//!
//! The conditions for shared memory are in [`super::shared`]. A buffer has a bit for each word, if
//! the layer is sure to see every write to it.

use serde::Serialize;
use spirv::Op;

use super::distance::UNMEASURABLE;
use super::fault::{Descriptor, Explanation, Fault, Host};
use super::footprint::Ruler;
use super::operands::Inspection;
use super::target::UNTRACEABLE;
use crate::analysis::parts::NeededParts;
use crate::analysis::{Access, AccessKind, Extent, Path, ResourceKind, Root};
use crate::guard::expr::{Expr, Exprs};
use crate::module::Instruction;

/// The rules of `uninitialised`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "rule", rename_all = "kebab-case")]
pub enum Rule {
    /// The cells were written. The value is one more than the first that was not.
    Shared {
        /// Its place among the checked accesses to shared memory.
        access_number: u32,
    },
    /// The words were written. The third value is one more than the first that was not.
    Buffer,
}

pub(crate) const LOST_WRITE: &str =
    "a write to a buffer cannot be followed, so `uninitialised` stops judging buffers";

const UNWRITTEN: [&str; 3] =
    ["vksan_unwritten_word", "vksan_unwritten_few", "vksan_unwritten_words"];
const MARK: [&str; 3] = ["vksan_mark_word", "vksan_mark_words", "vksan_mark_words"];

/// Whether an access needs the old value, and whether it leaves a new one.
#[derive(Clone, Copy)]
pub(crate) struct Effect {
    pub reads: bool,
    pub writes: bool,
}

impl Effect {
    pub fn of(instruction: &Instruction, kind: AccessKind, needed: &NeededParts) -> Self {
        let (reads, writes) = match (kind, instruction.op) {
            (AccessKind::Read, _) | (_, Op::AtomicLoad) => (true, false),
            (AccessKind::Write, _) | (_, Op::AtomicStore) => (false, true),
            // With its result thrown away, this is how some languages spell an atomic store.
            (_, Op::AtomicExchange) => (needed.of(instruction.id).is_none(), true),
            (AccessKind::Atomic, _) => (true, true),
            _ => (false, false),
        };
        Self { reads, writes }
    }
}

pub(crate) fn inspect(at: &mut Inspection<'_, '_, Rule>) -> Result<(), &'static str> {
    let (accesses, trace) = (at.accesses, at.translator.trace);
    let mut result = Ok(());
    for access in accesses {
        let effect = Effect::of(at.instruction, access.kind, &at.translator.needed);
        let is_storage =
            |&number: &u32| trace.resources[number as usize].kind == ResourceKind::StorageBuffer;
        let outcome = match &access.path {
            _ if !effect.reads && !effect.writes => Ok(()),
            Some(Path { root: Root::Address(_), .. }) => Ok(()),
            Some(path) if trace.candidates(&path.root).iter().any(is_storage) => {
                buffer(at, access, path, effect)
            }
            Some(path) if !trace.candidates(&path.root).is_empty() => Ok(()),
            _ => Err(UNTRACEABLE),
        };
        result = outcome.map_err(|why| if effect.writes { LOST_WRITE } else { why }).and(result);
    }
    result
}

fn buffer(
    at: &mut Inspection<'_, '_, Rule>,
    access: &Access,
    path: &Path,
    effect: Effect,
) -> Result<(), &'static str> {
    let translator = &mut *at.translator;
    let (target, distance) =
        (translator.target(path)?, translator.distance(path).ok_or(UNMEASURABLE)?);
    // Descriptor buffers and heaps name a buffer by its address, and one that has that is not followed.
    if target.word.is_some() {
        return Ok(());
    }
    let (slot, twin) = (translator.slot(&target), translator.slot_twin(&target));
    let range = translator.exprs.excess(slot, 1);
    let range = translator.exprs.hoist(range);
    let (start, is_true) = translator.total(&distance, range);
    let size = translator.size(access.extent)?;
    let exprs = &mut translator.exprs;
    let (is_bound, has_bits) = (exprs.less(target.index, target.count), exprs.less(0, twin));
    let is_followed = exprs.and(is_bound, has_bits);
    let followed = exprs.select(is_followed, range, 0);
    let followed = exprs.hoist(followed);
    // Every index moves the start by a multiple of this.
    let strides = distance.outer.iter().chain(&distance.others).map(|term| term.stride);
    let unknown = u32::from(matches!(path.root, Root::Join(_)));
    let grain = 1 << strides.fold(4 | unknown, |all, stride| all | stride).trailing_zeros();
    let is_scalar = matches!(access.extent, Extent::Value(value)
        if matches!(translator.context.globals.op_of(value.ty), Op::TypeInt | Op::TypeFloat));

    // For `size` bytes at `offset`: which of the helpers for a word, for a few and for any, and its arguments.
    let span = |exprs: &mut Exprs, offset: u32, size: Expr| {
        let (from, end) = (exprs.add(start, offset), exprs.excess(followed, offset));
        let word = exprs.apply(Op::ShiftRightLogical, from, 2);
        let is_inside = exprs.less(start, end);
        let is_inside = exprs.and(is_true, is_inside);
        // How far into its word it may begin. A scalar is aligned to its size.
        let skew = (distance.constant as u32).wrapping_add(offset) % grain + 4 - grain;
        let skew = if is_scalar { 0 } else { skew };
        let most = exprs.as_number(size).map(|size| size.saturating_add(skew).div_ceil(4));
        if most == Some(1) {
            return (0, vec![twin, word, exprs.select(is_inside, 1, 0)]);
        }
        let skew = if grain == 4 { exprs.number(skew) } else { exprs.mask(from, 3) };
        let room = exprs.subtract(end, start);
        let is_cut = exprs.less(room, size);
        let (size, padding) = (exprs.select(is_cut, room, size), exprs.add(skew, 3));
        let reach = exprs.add(size, padding);
        let words = exprs.apply(Op::ShiftRightLogical, reach, 2);
        let form = if most.is_some_and(|most| most <= u32::BITS) { 1 } else { 2 };
        (form, vec![twin, word, exprs.select(is_inside, words, 0)])
    };

    let mut result = Ok(());
    if effect.reads {
        let runs = match access.extent {
            Extent::Value(value) => Ruler::in_bytes(at.translator.context)
                .runs(value, at.translator.needed.of(at.instruction.id)),
            _ => None,
        };
        result = runs.as_ref().map(drop).ok_or(UNMEASURABLE);
        let questions: Vec<_> = (runs.into_iter().flatten())
            .map(|run| {
                let size = at.translator.exprs.number(run.end - run.start);
                let (form, arguments) = span(&mut at.translator.exprs, run.start, size);
                (UNWRITTEN[form], arguments)
            })
            .collect();
        let (answer, holds) = at.ask_any(questions, &[]);
        let resources = at.translator.trace.candidates(&path.root).to_vec();
        let name = at.translator.member_name(path);
        let demand = at.require(Rule::Buffer, holds, &[target.resource, target.index, answer]);
        (demand.access, demand.resources, demand.name) = (access.kind, resources, name);
    }
    if effect.writes {
        let (form, arguments) = span(&mut at.translator.exprs, 0, size);
        at.tell(MARK[form], &arguments);
        let trace = at.translator.trace;
        for &number in trace.candidates(&path.root) {
            at.translator.marked_sets |= 1u32.unbounded_shl(trace.resources[number as usize].set);
        }
    }
    result
}

pub(crate) fn explain(rule: Rule, fault: &Fault<'_>, host: &mut dyn Host) -> Explanation {
    let (noun, verb) = fault.action();
    let (memory, notes) = match rule {
        Rule::Shared { access_number } => {
            let element = fault.shared.element(access_number, fault.values[0].wrapping_sub(1));
            let note =
                format!("{verb} {element}, which no invocation of the workgroup had written");
            ("shared memory", vec![note])
        }
        Rule::Buffer => {
            let at = 4 * u64::from(fault.values[2].wrapping_sub(1));
            let bytes = format!("bytes {at}..{}", at + 4);
            let mut notes = vec![format!(
                "{verb} {bytes} of {}, which nothing had written",
                fault.subject(true)
            )];
            if let Descriptor::Bound { about, .. } = fault.descriptor(host) {
                notes.push(about);
            }
            ("memory in a storage buffer", notes)
        }
    };
    let preposition = if fault.access == AccessKind::Atomic { "on" } else { "of" };
    let title = format!("{noun} {preposition} uninitialised {memory}");
    Explanation::warning("VKSAN-uninitialised", title, notes)
}
