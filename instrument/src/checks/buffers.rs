//! `buffers`: an access ends inside the range that its descriptor was given.

mod lean;

use serde::Serialize;
use spirv::Op;
use vksan_glsl_helpers::layout::{SLOT_ANYTHING, SLOT_INVALID, TEXELS_SHIFT};

use super::distance::{Distance, UNMEASURABLE};
use super::fault::{Descriptor, Explanation, Fault, Host, Remedy, Requirement, as_declared};
use super::stored_faults::overrun_id;
use super::target::Target;
use super::translator::Translator;
use crate::analysis::chain::Chain;
use crate::analysis::{Access, AccessKind, Extent, Path, Placed, ResourceKind};
use crate::guard::expr::Expr;
use crate::options::Robustness;

/// The rules of `buffers`. The third and fourth values of a fault are called `a` and `b` here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "rule", rename_all = "kebab-case")]
pub enum Rule {
    /// `size` bytes at `constant + a * stride + b` are in range.
    Value {
        /// The part of the offset that is known.
        constant: i64,
        /// Bytes for each step of the outermost index.
        stride: u32,
        /// Whether that index has a sign.
        is_signed: bool,
        /// The size of the value.
        size: u32,
        /// Whether it is a struct, an array or a matrix.
        is_aggregate: bool,
    },
    /// `b` bytes at `a` are in range.
    Span,
    /// Texel `a` is in range.
    Texel {
        /// Whether the coordinate has a sign.
        is_signed: bool,
    },
}

/// The requirement, if the access has a range to keep. `is_usable` is what `descriptors` asks.
pub(crate) fn require(
    translator: &mut Translator<'_>,
    access: &Access,
    (path, target, kind): (&Path, &Target, ResourceKind),
    is_usable: Expr,
    robust: Robustness,
) -> Result<Option<Requirement<Rule>>, &'static str> {
    let is_robust = match kind {
        ResourceKind::UniformBuffer | ResourceKind::UniformTexelBuffer => robust.uniform,
        ResourceKind::StorageBuffer | ResourceKind::StorageTexelBuffer => robust.storage,
        _ => return Ok(None),
    };
    match access.extent {
        Extent::Nothing => return Ok(None),
        Extent::CooperativeMatrix { .. } if !robust.cooperative_matrix => {}
        // A raw chain is only robust if it asks to be.
        _ if Chain::raw(translator.context, access.through).is_some_and(|it| it.word(4) == 0) => {}
        // Robustness is of descriptors.
        _ if is_robust && target.word.is_none() => return Ok(None),
        _ => {}
    }

    if let Some(outcome) = lean::require(translator, access, (path, target, kind), is_usable) {
        return Ok(outcome);
    }
    let slot = translator.slot(target);
    let mut size = slot;
    if kind.is_texel_buffer() {
        let exprs = &mut translator.exprs;
        let texels = exprs.apply(Op::ShiftRightLogical, slot, TEXELS_SHIFT);
        let is_sized = exprs.less(slot, SLOT_ANYTHING);
        size = exprs.select(is_sized, texels, slot);
    }
    let range = translator.exprs.excess(size, 1);
    let range = translator.exprs.hoist(range);
    let zero = translator.exprs.number(0);
    let (rule, fits, room, [a, b]) = match access.extent {
        Extent::Texel(coordinate) => {
            let (texel, is_signed) =
                (translator.value(coordinate), translator.is_signed(coordinate));
            (Rule::Texel { is_signed }, translator.exprs.less(texel, range), None, [texel, zero])
        }
        extent => {
            let (size, distance) =
                (translator.size(extent)?, translator.distance(path).ok_or(UNMEASURABLE)?);
            let (total, is_true) = translator.total(&distance, range);
            let left = translator.exprs.excess(range, total);
            let room = translator.exprs.select(is_true, left, 0);
            let fits = fits_by_count(translator, &distance, size, range).unwrap_or_else(|| {
                let exprs = &mut translator.exprs;
                let Some(size @ 1..) = exprs.as_number(size) else {
                    return exprs.at_most(size, room);
                };
                let starts = exprs.excess(range, size - 1);
                let starts = exprs.hoist(starts);
                let is_inside = exprs.less(total, starts);
                exprs.and(is_true, is_inside)
            });
            match (extent, translator.exprs.as_number(size)) {
                (Extent::Value(placed), Some(size)) => {
                    let (rule, values) = value_rule(translator, &distance, placed, size);
                    (rule, fits, Some(room), values)
                }
                _ => (Rule::Span, fits, None, [total, size]),
            }
        }
    };
    let exprs = &mut translator.exprs;
    let is_valid = exprs.less(SLOT_INVALID, slot);
    if let Rule::Value { size: 1.., .. } | Rule::Texel { .. } = rule {
        exprs.implies(fits, is_valid);
    }
    let is_unusable = exprs.not(is_usable);
    let holds = exprs.or(is_unusable, fits);
    let remedy =
        room.map_or(Remedy::Skip, |room| Remedy::Trim(exprs.select(is_usable, room, u32::MAX)));
    Ok(Some(Requirement {
        rule,
        holds,
        values: [target.resource, target.index, a, b],
        is_contained: true,
        remedy,
    }))
}

/// The rule for a value of `size` bytes at `distance`, and its `a` and `b`.
fn value_rule(
    translator: &mut Translator<'_>,
    &Distance { constant, outer, rest, .. }: &Distance,
    placed: Placed,
    size: u32,
) -> (Rule, [Expr; 2]) {
    let is_aggregate = matches!(
        translator.context.globals.op_of(placed.ty),
        Op::TypeStruct | Op::TypeArray | Op::TypeMatrix
    );
    let (stride, is_signed) =
        outer.map_or((0, false), |term| (term.stride, translator.is_signed(term.index)));
    let index = outer.map_or(translator.exprs.number(0), |term| translator.value(term.index));
    (Rule::Value { constant, stride, is_signed, size, is_aggregate }, [index, rest])
}

/// The usual case in one comparison: at most one index, against a count that is computed on entry.
fn fits_by_count(
    translator: &mut Translator<'_>,
    distance: &Distance,
    size: Expr,
    range: Expr,
) -> Option<Expr> {
    let size = translator
        .exprs
        .as_number(size)
        .filter(|_| translator.exprs.as_number(distance.rest) == Some(0))?;
    let end = u32::try_from(distance.constant).ok()?.checked_add(size)?;
    let first_fits = translator.exprs.at_most(end, range);
    let Some(term) = distance.outer else { return Some(first_fits) };
    let index = translator.value(term.index);
    let exprs = &mut translator.exprs;
    let count = match end.checked_sub(term.stride) {
        Some(beyond) => {
            let elements = exprs.excess(range, beyond);
            exprs.divide(elements, term.stride)
        }
        // The last element may be cut short.
        None => {
            let after_first = exprs.subtract(range, end);
            let more = exprs.divide(after_first, term.stride);
            let all = exprs.add(more, 1);
            exprs.select(first_fits, all, 0)
        }
    };
    let count = exprs.hoist(count);
    Some(exprs.less(index, count))
}

/// `None` for a null descriptor, which has no end to overrun.
pub(crate) fn explain(rule: Rule, fault: &Fault<'_>, host: &mut dyn Host) -> Option<Explanation> {
    let (noun, verb) = fault.action();
    let is_uniform = fault
        .resources
        .first()
        .is_some_and(|resource| resource.kind == ResourceKind::UniformBuffer);
    let command = host.command();
    let (buffer, id) = match (rule, is_uniform, host.uses_shader_objects()) {
        (Rule::Texel { .. }, ..) => ("texel", "VKSAN-texel-buffer".to_owned()),
        (_, true, false) => ("uniform", format!("VUID-{command}-uniformBuffers-06935")),
        (_, true, true) => ("uniform", format!("VUID-{command}-None-08612")),
        (_, false, false) => ("storage", format!("VUID-{command}-storageBuffers-06936")),
        (_, false, true) => ("storage", format!("VUID-{command}-None-08613")),
    };
    let id = overrun_id(fault, host).unwrap_or(id);
    let [.., a, b] = fault.values;
    let touched = match rule {
        Rule::Texel { is_signed } => format!("texel {}", as_declared(a, is_signed)),
        Rule::Span => format!("bytes {a}..{}", u64::from(a) + u64::from(b)),
        Rule::Value { constant, stride, is_signed, size, .. } => {
            let start = i128::from(constant)
                + i128::from(as_declared(a, is_signed)) * i128::from(stride)
                + i128::from(b as i32);
            format!("bytes {start}..{}", start + i128::from(size))
        }
    };

    let mut notes = vec![format!("{verb} {touched} of {}", fault.subject(true))];
    match fault.descriptor(host) {
        Descriptor::Null => return None,
        Descriptor::Bound { size, about } => {
            notes[0] += &format!(", but {size} {} bound", if size == 1 { "is" } else { "are" });
            notes.push(about);
        }
        Descriptor::Unknown | Descriptor::Unwritten | Descriptor::Dead(_) => {}
    }
    if let Rule::Value { stride: 1.., is_signed, .. } = rule
        && let index @ ..0 = a as i32
    {
        notes.push(format!(
            "the index is {index}{}",
            if is_signed { "" } else { ", taken as unsigned" }
        ));
    }
    if let (Rule::Value { is_aggregate: true, .. }, AccessKind::Read) = (rule, fault.access) {
        notes.push(WHOLE_VALUE.into());
    }
    Some(Explanation::error(id, format!("{noun} past the end of a {buffer} buffer"), notes))
}

pub(crate) const WHOLE_VALUE: &str = "this loads a whole struct, array or matrix, even if one member is used; the members in range were kept";
