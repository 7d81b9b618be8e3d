//! Where the parts of a value are in memory. Padding does not count.

use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spirv::Op;

use super::{Context, Elements, LaidOut, Part, length};
use crate::module::Id;

/// How many parts of one value are looked at.
const MAX_PARTS: u32 = 256;

/// Stretches of memory, in order and apart.
pub(crate) type Runs = SmallVec<[Range<u32>; 1]>;

/// Measures types: in bytes by their decorations, or, for memory without a layout, in scalars.
pub(crate) struct Ruler<'a> {
    pub context: Context<'a>,
    /// What [`scalar_counts`] gives. Without it, the unit is a byte.
    pub scalars: Option<&'a FxHashMap<Id, u32>>,
}

/// How many scalars each type holds.
pub(crate) fn scalar_counts(context: Context<'_>) -> FxHashMap<Id, u32> {
    let mut scalars = FxHashMap::<Id, u32>::default();
    for ty in context.globals.declarations() {
        let of = |&part: &u32| scalars.get(&Id(part)).copied();
        let count = match ty.op {
            Op::TypeBool | Op::TypeInt | Op::TypeFloat | Op::TypePointer => Some(1),
            Op::TypeForwardPointer => {
                scalars.insert(ty.id_at(0), 1);
                continue;
            }
            Op::TypeStruct => {
                ty.operands.iter().try_fold(0, |sum, part| of(part)?.checked_add(sum))
            }
            _ => length(context, ty.id).and_then(|length| of(&ty.word(0))?.checked_mul(length)),
        };
        scalars.extend(count.map(|count| (ty.id, count)));
    }
    scalars
}

impl Ruler<'_> {
    pub fn size(&self, laid_out: LaidOut) -> Option<u32> {
        match self.scalars {
            Some(scalars) => scalars.get(&laid_out.ty).copied(),
            None => self.context.size_of(laid_out)?.try_into().ok(),
        }
    }

    pub fn elements(&self, laid_out: LaidOut) -> Option<Elements> {
        let Context { globals, layouts, .. } = self.context;
        if self.scalars.is_none() {
            return layouts.elements(globals, laid_out);
        }
        let count = Some(length(self.context, laid_out.ty)?);
        let element = globals.get(laid_out.ty)?.id_at(0).into();
        Some(Elements { element, stride: self.size(element)?, count })
    }

    /// A member or an element, and its offset.
    pub fn part(&self, laid_out: LaidOut, index: u32) -> Option<(LaidOut, u32)> {
        let Context { globals, layouts, .. } = self.context;
        let ty = globals.get(laid_out.ty)?;
        if ty.op != Op::TypeStruct {
            let Elements { element, stride, .. } = self.elements(laid_out)?;
            return Some((element, stride.checked_mul(index)?));
        }
        if self.scalars.is_none() {
            return layouts.member(globals, ty.id, index);
        }
        let (&member, before) = ty.operands.get(..=index as usize)?.split_last()?;
        let add = |sum, &part: &u32| self.size(Id(part).into())?.checked_add(sum);
        Some((Id(member).into(), before.iter().try_fold(0, add)?))
    }

    /// Where `parts` of a value are, or all of it. `None` if that is not known, or in too many pieces.
    pub fn runs(&self, laid_out: LaidOut, parts: Option<&[Part]>) -> Option<Runs> {
        let mut parts = parts.map_or(vec![Part::new()], <[_]>::to_vec);
        parts.sort_unstable();
        parts.dedup();
        let (mut pieces, mut budget) = (Vec::new(), MAX_PARTS);
        for part in parts {
            let (laid_out, at) =
                part.iter().try_fold((laid_out, 0), |(laid_out, at), &index| {
                    let (inner, offset) = self.part(laid_out, index)?;
                    Some((inner, offset.checked_add(at)?))
                })?;
            self.gather(laid_out, at, &mut pieces, &mut budget)?;
        }
        Some(merged(pieces))
    }

    fn gather(
        &self,
        laid_out: LaidOut,
        at: u32,
        pieces: &mut Vec<Range<u32>>,
        budget: &mut u32,
    ) -> Option<()> {
        *budget = budget.checked_sub(1)?;
        let ty = self.context.globals.get(laid_out.ty)?;
        let count = match self.elements(laid_out) {
            _ if self.scalars.is_some() => None,
            Some(Elements { element, stride, count }) => {
                let mut one = Vec::new();
                self.gather(element, 0, &mut one, budget)?;
                let is_dense = matches!(&merged(one)[..], [all] if *all == (0..stride));
                if is_dense { None } else { Some(count?) }
            }
            None => (ty.op == Op::TypeStruct).then_some(ty.operands.len() as u32),
        };
        let Some(count) = count else {
            pieces.push(at..at.checked_add(self.size(laid_out)?)?);
            return Some(());
        };
        (0..count).try_for_each(|index| {
            let (inner, offset) = self.part(laid_out, index)?;
            self.gather(inner, at.checked_add(offset)?, pieces, budget)
        })
    }
}

fn merged(mut pieces: Vec<Range<u32>>) -> Runs {
    pieces.sort_unstable_by_key(|piece| piece.start);
    let mut runs = Runs::new();
    for piece in pieces.into_iter().filter(|piece| !piece.is_empty()) {
        match runs.last_mut().filter(|last| piece.start <= last.end) {
            Some(last) => last.end = last.end.max(piece.end),
            None => runs.push(piece),
        }
    }
    runs
}
