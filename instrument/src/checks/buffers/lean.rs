//! `buffers` where the host judges the descriptor.
//!
//! What stays within a block's declared size needs no test. Any other index is compared with a count
//! that the host works out. The host also sees to it that element zero is in range, so a bad index
//! can be replaced with zero, and that no value is partly in range.

use num_integer::gcd;
use smallvec::smallvec;
use spirv::Op;
use vksan_glsl_helpers::layout::TEXELS_SHIFT;

use super::rule::{RangeTest, Rule, value_rule};
use crate::Limit;
use crate::analysis::{Access, Chain, Context, Extent, LaidOut, Path, ResourceKind, Root, Term};
use crate::assumptions::Slots;
use crate::guard::Expr;
use crate::module::Id;
use crate::plan::{NEAR_BYTES, Remedy, ShaderState};

/// What [`super::range_test`] is to give. `None` if the shader must judge the range itself.
pub(super) fn range_test(
    shader: &mut ShaderState<'_>,
    access: &Access,
    path: &Path,
    kind: ResourceKind,
) -> Option<Option<RangeTest>> {
    let Root::Resource(number) = path.root else { return None };
    let slots = shader.judged_slots(path)?;
    match access.extent {
        Extent::Texel(coordinate) if kind.is_texel_buffer() => texel(shader, &slots, coordinate),
        Extent::Value(laid_out) => {
            let block = shader.trace.resources[number as usize].element;
            let is_raw = Chain::raw(shader.context, access.through).is_some();
            value(shader, &slots, (path, block), (laid_out, is_raw))
        }
        _ => None,
    }
}

/// A limit with the place of the only one of `slots`.
fn limit_of(slots: &Slots) -> Option<Limit> {
    let [(set, slots)] = &slots[..] else { return None };
    let limit = Limit { set: *set, slot: slots.start, shift: 0, first_end: 1, end: 1, stride: 1 };
    (slots.len() == 1).then_some(limit)
}

/// The inner `None` says that the host judges it alone.
fn texel(shader: &mut ShaderState<'_>, slots: &Slots, coordinate: Id) -> Option<Option<RangeTest>> {
    let (texel, is_signed) = (shader.value(coordinate), shader.is_signed(coordinate));
    if let Some(texel) = shader.exprs.as_number(texel) {
        let least = texel.checked_add(2)?.checked_mul(1 << TEXELS_SHIFT)?;
        shader.assumed.need(slots, least, 0);
        return Some(None);
    }
    let count = shader.limit(Limit { shift: TEXELS_SHIFT, ..limit_of(slots)? })?;
    let fits = shader.exprs.less(texel, count);
    let (rule, remedy) = (Rule::Texel { is_signed }, Remedy::Clamp(smallvec![coordinate]));
    Some(Some(RangeTest { rule, fits, values: [texel, Expr::ZERO], remedy }))
}

/// The same for a value in `block`. Through a raw chain it is moved whole or not at all.
fn value(
    shader: &mut ShaderState<'_>,
    slots: &Slots,
    (path, block): (&Path, Id),
    (laid_out, is_raw): (LaidOut, bool),
) -> Option<Option<RangeTest>> {
    let exprs = shader.exprs;
    let offset = path.offset.as_ref().filter(|it| it.terms.iter().all(|term| !term.is_step))?;
    let size = u32::try_from(shader.context.size_of(laid_out)?).ok().filter(|&size| size > 0)?;
    let start = u32::try_from(offset.constant).ok()?;
    let first = if is_raw { size } else { first_scalar_size(shader.context, laid_out).min(size) };
    let first_end = start.checked_add(first)?;
    let end = start.checked_add(size).filter(|&end| end < u32::MAX - NEAR_BYTES)?;

    let declared = shader.context.size_of(block).unwrap_or(0);
    let mut reach = |terms: &[Term]| shader.furthest(end.into(), terms);

    let is_declared = |&end: &u32| offset.terms.is_empty() || u64::from(end) <= declared;
    if let Some(end) = reach(&offset.terms).filter(is_declared) {
        shader.assumed.need(slots, end.checked_add(1)?, 0);
        return Some(None);
    }

    let (&outer, inner) = offset.terms.split_first()?;
    let limit = Limit { first_end, end, stride: outer.stride, ..limit_of(slots)? };
    let by_element = reach(inner).filter(|_| inner.is_empty() || limit.covers_members());
    let by_element = by_element.and_then(|end| shader.limit(Limit { end, ..limit }));
    let distance = shader.distance(path)?;
    let (rule, values) = value_rule(shader, &distance, laid_out, size);
    if let Some(count) = by_element {
        let fits = exprs.less(values[0], count);
        let remedy = Remedy::Clamp(smallvec![outer.index]);
        return Some(Some(RangeTest { rule, fits, values, remedy }));
    }
    // An inner index may leave its array, which is no fault while it stays in range.
    let stride = offset.terms.iter().fold(0, |all, term| gcd(all, term.stride));
    let before = start / stride * stride;
    let first = Limit { first_end: first_end - before, end: end - before, stride, ..limit };
    let count = shader.limit(first)?;
    shader.assumed.need(slots, end + 1, 0);
    let last = exprs.multiply(exprs.subtract(count, 1), stride);
    let starts = exprs.hoist(exprs.add(last, start % stride + 1));
    let (total, is_true) = shader.total(&distance, starts);
    let fits = exprs.and(is_true, exprs.less(total, starts));
    let remedy = Remedy::Clamp(offset.terms.iter().map(|term| term.index).collect());
    Some(Some(RangeTest { rule, fits, values, remedy }))
}

/// No more than the size of the first scalar in `laid_out`.
fn first_scalar_size(Context { globals, .. }: Context<'_>, laid_out: LaidOut) -> u32 {
    let parts = std::iter::successors(globals.get(laid_out.ty), |ty| globals.get(ty.id_at(0)));
    let mut parts = parts.take_while(|ty| ty.op != Op::TypeStruct);
    let scalar = parts.find(|ty| matches!(ty.op, Op::TypeInt | Op::TypeFloat | Op::TypePointer));
    scalar.map_or(1, |ty| if ty.op == Op::TypePointer { 8 } else { (ty.word(0) / 8).max(1) })
}
