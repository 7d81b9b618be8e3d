//! `buffers` where the host judges the descriptor.
//!
//! What stays within a block's declared size needs no test. Any other index is compared with a count
//! that the host works out. The host also sees to it that element zero is in range, so a bad index
//! can be replaced with zero, and that no value is partly in range.

use smallvec::{SmallVec, smallvec};
use spirv::Op;
use vksan_glsl_helpers::layout::TEXELS_SHIFT;

use super::{Rule, value_rule};
use crate::analysis::chain::Chain;
use crate::analysis::{Access, Context, Extent, Path, Placed, ResourceKind, Root, Term};
use crate::assumptions::Limit;
use crate::checks::assumed::Slots;
use crate::checks::distance::NEAR_BYTES;
use crate::checks::fault::{Remedy, Requirement};
use crate::checks::target::Target;
use crate::checks::translator::Translator;
use crate::guard::expr::Expr;
use crate::module::Id;

/// A rule, what must hold for it, its values `a` and `b`, and the indices that are zero if it fails.
type Test = (Rule, Expr, [Expr; 2], SmallVec<[Id; 2]>);

/// What [`super::require`] is to give. `None` if the shader must judge the range itself.
pub(super) fn require(
    translator: &mut Translator<'_>,
    access: &Access,
    (path, target, kind): (&Path, &Target, ResourceKind),
    is_usable: Expr,
) -> Option<Option<Requirement<Rule>>> {
    let Root::Resource(number) = path.root else { return None };
    let slots = translator.judged_slots(path)?;
    let test = match access.extent {
        Extent::Texel(coordinate) if kind.is_texel_buffer() => {
            texel(translator, &slots, coordinate)
        }
        Extent::Value(placed) => {
            let block = translator.trace.resources[number as usize].element;
            let is_raw = Chain::raw(translator.context, access.through).is_some();
            value(translator, &slots, (path, block), (placed, is_raw))
        }
        _ => None,
    };
    let Some((rule, fits, [a, b], indices)) = test? else { return Some(None) };
    let is_unusable = translator.exprs.not(is_usable);
    Some(Some(Requirement {
        rule,
        holds: translator.exprs.or(is_unusable, fits),
        values: [target.resource, target.index, a, b],
        is_contained: true,
        remedy: Remedy::Steer(indices),
    }))
}

/// A limit with the place of the only one of `slots`.
fn limit_of(slots: &Slots) -> Option<Limit> {
    let [(set, slots)] = &slots[..] else { return None };
    let limit = Limit { set: *set, slot: slots.start, shift: 0, first_end: 1, end: 1, stride: 1 };
    (slots.len() == 1).then_some(limit)
}

/// The inner `None` says that the host judges it alone.
fn texel(translator: &mut Translator<'_>, slots: &Slots, coordinate: Id) -> Option<Option<Test>> {
    let (texel, is_signed) = (translator.value(coordinate), translator.is_signed(coordinate));
    if let Some(texel) = translator.exprs.as_number(texel) {
        let least = texel.checked_add(2)?.checked_mul(1 << TEXELS_SHIFT)?;
        translator.assumed.need(slots, least, 0);
        return Some(None);
    }
    let count = translator.limit(Limit { shift: TEXELS_SHIFT, ..limit_of(slots)? })?;
    let (fits, zero) = (translator.exprs.less(texel, count), translator.exprs.number(0));
    Some(Some((Rule::Texel { is_signed }, fits, [texel, zero], smallvec![coordinate])))
}

/// The same for a value in `block`. Through a raw chain it is moved whole or not at all.
fn value(
    translator: &mut Translator<'_>,
    slots: &Slots,
    (path, block): (&Path, Id),
    (placed, is_raw): (Placed, bool),
) -> Option<Option<Test>> {
    let Context { globals, layouts, .. } = translator.context;
    let offset = path.offset.as_ref().filter(|it| it.terms.iter().all(|term| !term.is_step))?;
    let size = u32::try_from(layouts.size(globals, placed)?).ok().filter(|&size| size > 0)?;
    let start = u32::try_from(offset.constant).ok()?;
    let first = if is_raw { size } else { first_scalar_size(translator.context, placed).min(size) };
    let first_end = start.checked_add(first)?;
    let end = start.checked_add(size).filter(|&end| end < u32::MAX - NEAR_BYTES)?;

    // The end of the furthest value that `terms` can lead to, if they cannot lead back.
    let mut reach = |terms: &[Term]| {
        terms.iter().try_fold(end, |end, term| {
            let range = Some(translator.range(term.index, 0)).filter(|range| range.low >= 0)?;
            u32::try_from(range.high * i128::from(term.stride) + i128::from(end)).ok()
        })
    };
    let declared = layouts.size(globals, block.into()).unwrap_or(0);
    let is_declared = |&end: &u32| offset.terms.is_empty() || u64::from(end) <= declared;
    if let Some(end) = reach(&offset.terms).filter(is_declared) {
        translator.assumed.need(slots, end.checked_add(1)?, 0);
        return Some(None);
    }

    let (&outer, inner) = offset.terms.split_first()?;
    let limit = Limit { first_end, end, stride: outer.stride, ..limit_of(slots)? };
    let by_element = reach(inner).filter(|_| inner.is_empty() || limit.covers_members());
    let by_element = by_element.and_then(|end| translator.limit(Limit { end, ..limit }));
    let distance = translator.distance(path)?;
    let (rule, values) = value_rule(translator, &distance, placed, size);
    if let Some(count) = by_element {
        let fits = translator.exprs.less(values[0], count);
        return Some(Some((rule, fits, values, smallvec![outer.index])));
    }
    // An inner index may leave its array, which is no fault while it stays in range.
    let stride = offset.terms.iter().fold(0, |all, term| greatest_common_divisor(all, term.stride));
    let first = Limit {
        first_end: first_end - start / stride * stride,
        end: end - start / stride * stride,
        stride,
        ..limit
    };
    let count = translator.limit(first)?;
    translator.assumed.need(slots, end + 1, 0);
    let last = translator.exprs.subtract(count, 1);
    let last = translator.exprs.multiply(last, stride);
    let starts = translator.exprs.add(last, start % stride + 1);
    let starts = translator.exprs.hoist(starts);
    let (total, is_true) = translator.total(&distance, starts);
    let is_inside = translator.exprs.less(total, starts);
    let fits = translator.exprs.and(is_true, is_inside);
    Some(Some((rule, fits, values, offset.terms.iter().map(|term| term.index).collect())))
}

fn greatest_common_divisor(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

/// No more than the size of the first scalar in `placed`.
fn first_scalar_size(Context { globals, .. }: Context<'_>, placed: Placed) -> u32 {
    let parts = std::iter::successors(globals.get(placed.ty), |ty| globals.get(ty.id_at(0)));
    let mut parts = parts.take_while(|ty| ty.op != Op::TypeStruct);
    let scalar = parts.find(|ty| matches!(ty.op, Op::TypeInt | Op::TypeFloat | Op::TypePointer));
    scalar.map_or(1, |ty| if ty.op == Op::TypePointer { 8 } else { (ty.word(0) / 8).max(1) })
}
