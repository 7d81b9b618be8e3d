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
use crate::guard::expr::Expr;
use crate::module::Instruction;
use crate::reflect::parts::NeededParts;
use crate::reflect::{Access, AccessKind, Extent, Path, ResourceKind, Root};

/// The rules of `uninitialised`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "rule", rename_all = "kebab-case")]
pub enum Rule {
    /// The cells were written. The value is one more than the first that was not.
    Shared {
        /// Its place among the checked accesses to shared memory.
        access_number: u32,
    },
    /// The words were written. The third value is the first that was not.
    Buffer,
}

pub(crate) const LOST_WRITE: &str =
    "a write to a buffer cannot be followed, so `uninitialised` stops judging buffers";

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
    let conditions = [exprs.less(target.index, target.count), exprs.less(0, twin), is_true];
    let is_followed =
        conditions.into_iter().fold(exprs.truth(true), |all, one| exprs.and(all, one));
    let room = exprs.excess(range, start);
    let room = exprs.select(is_followed, room, 0);

    // The first bit and the number of bits for `size` bytes at `offset`, and whether that is at most one.
    let span = |at: &mut Inspection<'_, '_, Rule>, offset: u32, size: Expr| {
        let exprs = &mut at.translator.exprs;
        let (from, room) = (exprs.add(start, offset), exprs.excess(room, offset));
        let word = exprs.apply(Op::ShiftRightLogical, from, 2);
        let is_scalar = matches!(access.extent, Extent::Value(value)
            if matches!(at.translator.context.globals.op_of(value.ty), Op::TypeInt | Op::TypeFloat));
        let (first, has_room) = (exprs.add(twin, word), exprs.less(0, room));
        if is_scalar && exprs.as_number(size).is_some_and(|size| size <= 4) {
            return (first, exprs.select(has_room, 1, 0), true);
        }
        let is_cut = exprs.less(room, size);
        let (size, skew) = (exprs.select(is_cut, room, size), exprs.mask(from, 3));
        let reach = exprs.add(size, skew);
        let reach = exprs.add(reach, 3);
        let words = exprs.apply(Op::ShiftRightLogical, reach, 2);
        (first, exprs.select(has_room, words, 0), false)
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
                let (first, count, is_one) = span(at, run.start, size);
                (
                    if is_one { "vksan_unwritten_word" } else { "vksan_unwritten_words" },
                    vec![first, count],
                )
            })
            .collect();
        let (answer, holds) = at.ask_any(questions);
        let word = at.translator.exprs.subtract(answer, twin);
        let word = at.translator.exprs.subtract(word, 1);
        let resources = at.translator.trace.candidates(&path.root).to_vec();
        let name = at.translator.member_name(path);
        let demand = at.require(Rule::Buffer, holds, &[target.resource, target.index, word]);
        (demand.access, demand.resources, demand.name) = (access.kind, resources, name);
    }
    if effect.writes {
        let (first, count, is_one) = span(at, 0, size);
        at.tell(if is_one { "vksan_mark_word" } else { "vksan_mark_words" }, &[first, count]);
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
            let at = 4 * u64::from(fault.values[2]);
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
    Explanation { id: "VKSAN-uninitialised".into(), title, notes }
}
