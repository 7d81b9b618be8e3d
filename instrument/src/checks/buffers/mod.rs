//! `buffers`: an access ends inside the range that its descriptor was given.
//!
//! The usual test compares the index with a count of elements, which cannot wrap as a byte offset would.

mod lean;
mod rule;

use vksan_glsl_helpers::layout::{SLOT_ANYTHING, SLOT_INVALID, TEXELS_SHIFT};

use self::rule::{RangeTest, value_rule};
use super::descriptors;
use crate::Robustness;
use crate::analysis::{Access, AccessKind, Chain, Extent, Path, ResourceKind};
use crate::guard::Expr;
use crate::host::{Descriptor, Explanation, Host};
use crate::plan::{
    Distance, Fault, Inspection, Outcome, Remedy, ShaderCheck, ShaderState, UNMEASURABLE,
    UsedDescriptor, as_declared,
};

pub use self::rule::Rule;

#[derive(Default)]
pub(crate) struct Buffers;

impl ShaderCheck for Buffers {
    type Rule = Rule;

    fn access(&mut self, at: &mut Inspection<'_, '_, Rule>, access: &Access) -> Outcome {
        let Some((path, descriptor)) = at.shader.descriptor(access)? else { return Ok(()) };
        if let Some(test) = range_test(at.shader, access, (path, descriptor), at.options.robust)? {
            at.require_if_usable(descriptor, test.rule, test.fits, test.values).remedy =
                test.remedy;
        }
        Ok(())
    }
}

/// `None` if the access has no range to keep, or the host judges it.
pub(super) fn range_test(
    shader: &mut ShaderState<'_>,
    access: &Access,
    (path, descriptor): (&Path, UsedDescriptor),
    robust: Robustness,
) -> Outcome<Option<RangeTest>> {
    let exprs = shader.exprs;
    let UsedDescriptor { target, is_usable, resource, .. } = descriptor;
    let kind = shader.trace.resources[resource].kind;
    let is_robust = match kind {
        ResourceKind::UniformBuffer | ResourceKind::UniformTexelBuffer => robust.uniform,
        ResourceKind::StorageBuffer | ResourceKind::StorageTexelBuffer => robust.storage,
        _ => return Ok(None),
    };
    match access.extent {
        Extent::Nothing => return Ok(None),
        Extent::CooperativeMatrix { .. } if !robust.cooperative_matrix => {}
        // A raw chain is only robust if it asks to be.
        _ if Chain::raw(shader.context, access.through).is_some_and(|it| it.word(4) == 0) => {}
        // Robustness is of descriptors.
        _ if is_robust && target.word.is_none() => return Ok(None),
        _ => {}
    }

    if let Some(outcome) = lean::range_test(shader, access, path, kind) {
        return Ok(outcome);
    }
    let slot = shader.slot(&target);
    let mut size = slot;
    if kind.is_texel_buffer() {
        let texels = exprs.shift_right(slot, TEXELS_SHIFT);
        size = exprs.select(exprs.less(slot, SLOT_ANYTHING), texels, slot);
    }
    let range = exprs.hoist(exprs.excess(size, 1));
    let (rule, fits, room, values) = match access.extent {
        Extent::Texel(coordinate) => {
            let (texel, is_signed) = (shader.value(coordinate), shader.is_signed(coordinate));
            (Rule::Texel { is_signed }, exprs.less(texel, range), None, [texel, Expr::ZERO])
        }
        extent => {
            let (size, distance) =
                (shader.size(extent)?, shader.distance(path).ok_or(UNMEASURABLE)?);
            let (total, is_true) = shader.total(&distance, range);
            let room = exprs.select(is_true, exprs.excess(range, total), 0);
            let fits = fits_by_count(shader, &distance, size, range).unwrap_or_else(|| {
                let Some(size @ 1..) = exprs.as_number(size) else {
                    return exprs.at_most(size, room);
                };
                let starts = exprs.hoist(exprs.excess(range, size - 1));
                exprs.and(is_true, exprs.less(total, starts))
            });
            match (extent, exprs.as_number(size)) {
                (Extent::Value(laid_out), Some(size)) => {
                    let (rule, values) = value_rule(shader, &distance, laid_out, size);
                    (rule, fits, Some(room), values)
                }
                _ => (Rule::Span, fits, None, [total, size]),
            }
        }
    };
    let is_valid = exprs.less(SLOT_INVALID, slot);
    if let Rule::Value { size: 1.., .. } | Rule::Texel { .. } = rule {
        exprs.implies(fits, is_valid);
    }

    let remedy =
        room.map_or(Remedy::Skip, |room| Remedy::Trim(exprs.select(is_usable, room, u32::MAX)));
    Ok(Some(RangeTest { rule, fits, values, remedy }))
}

/// The usual case in one comparison: at most one index, against a count that is computed on entry.
fn fits_by_count(
    shader: &mut ShaderState<'_>,
    distance: &Distance,
    size: Expr,
    range: Expr,
) -> Option<Expr> {
    let exprs = shader.exprs;
    let size = exprs.as_number(size).filter(|_| exprs.as_number(distance.rest) == Some(0))?;
    let end = u32::try_from(distance.constant).ok()?.checked_add(size)?;
    let first_fits = exprs.at_most(end, range);
    let Some(term) = distance.outer else { return Some(first_fits) };
    let index = shader.value(term.index);
    let count = match end.checked_sub(term.stride) {
        Some(beyond) => exprs.divide(exprs.excess(range, beyond), term.stride),
        // The last element may be cut short.
        None => {
            let more = exprs.divide(exprs.subtract(range, end), term.stride);
            exprs.select(first_fits, exprs.add(more, 1), 0)
        }
    };
    let count = exprs.hoist(count);
    Some(exprs.less(index, count))
}

/// `None` for a null descriptor, which has no end to overrun.
pub(crate) fn explain(rule: Rule, fault: &Fault<'_>, host: &mut dyn Host) -> Option<Explanation> {
    let (noun, verb) = fault.access.words();
    let is_uniform = fault.is_in(|kind| kind == ResourceKind::UniformBuffer);
    let command = host.command();
    let (buffer, id) = match (rule, is_uniform, host.uses_shader_objects()) {
        (Rule::Texel { .. }, ..) => ("texel", "VKSAN-texel-buffer".to_owned()),
        (_, true, false) => ("uniform", format!("VUID-{command}-uniformBuffers-06935")),
        (_, true, true) => ("uniform", format!("VUID-{command}-None-08612")),
        (_, false, false) => ("storage", format!("VUID-{command}-storageBuffers-06936")),
        (_, false, true) => ("storage", format!("VUID-{command}-None-08613")),
    };
    let id = descriptors::overrun_id(fault, host).unwrap_or(id);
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
        let how = if is_signed { "" } else { ", taken as unsigned" };
        notes.push(format!("the index is {index}{how}"));
    }
    if let (Rule::Value { is_aggregate: true, .. }, AccessKind::Read) = (rule, fault.access) {
        notes.push(WHOLE_VALUE.into());
    }
    Some(Explanation::error(id, format!("{noun} past the end of a {buffer} buffer"), notes))
}

pub(crate) const WHOLE_VALUE: &str = "this loads a whole struct, array or matrix, even if one member is used; the members in range were kept";
