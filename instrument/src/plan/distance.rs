//! How far into its buffer an access is, and how many bytes it covers.

use smallvec::SmallVec;

use super::{Outcome, ShaderState};
use crate::analysis::{Extent, Path, Root, Term};
use crate::guard::{Expr, Field, Node};

pub(crate) const UNMEASURABLE: &str = "the bytes that it touches cannot be worked out";

/// An inner index that is proved to move no further than this needs no test against wrapping.
pub(crate) const NEAR_BYTES: u32 = 1 << 16;

/// A byte offset, as `constant + outer * stride + rest`.
pub(crate) struct Distance {
    pub constant: i64,
    /// The outermost index, which must not be negative.
    pub outer: Option<Term>,
    /// What the other indices add. It may be negative.
    pub rest: Expr,
    pub others: SmallVec<[Term; 2]>,
}

impl ShaderState<'_> {
    pub fn distance(&self, path: &Path) -> Option<Distance> {
        let offset = path.offset.as_ref()?;
        let mut others = offset.terms.clone();
        let has_steps = others.iter().any(|term| term.is_step);
        let outer = (!others.is_empty() && !has_steps).then(|| others.remove(0));
        let carried = match path.root {
            Root::Join(join) => self.exprs.make(Node::Carried(join, Field::Offset)),
            _ => Expr::ZERO,
        };
        let rest = self.sum(carried, &others);
        Some(Distance { constant: offset.constant, outer, rest, others })
    }

    /// `start`, and the bytes that `terms` add to it.
    pub fn sum<'t>(&self, start: Expr, terms: impl IntoIterator<Item = &'t Term>) -> Expr {
        terms.into_iter().fold(start, |sum, term| self.exprs.add(sum, self.bytes(term)))
    }

    /// The furthest that `terms` can lead from `start`, if they cannot lead back.
    pub fn furthest<'t>(
        &mut self,
        start: u64,
        terms: impl IntoIterator<Item = &'t Term>,
    ) -> Option<u32> {
        terms.into_iter().try_fold(start.try_into().ok()?, |end: u32, term| {
            let range = Some(self.range(term.index, 0)).filter(|range| range.low >= 0)?;
            u32::try_from(range.high * i128::from(term.stride) + i128::from(end)).ok()
        })
    }

    fn bytes(&self, term: &Term) -> Expr {
        let index = self.value(term.index);
        self.exprs.multiply(index, term.stride)
    }

    /// `distance` in 32 bits, and whether that is its true value.
    ///
    /// No index may move further than `reach` bytes, so a product cannot wrap round into range.
    pub fn total(&mut self, distance: &Distance, reach: Expr) -> (Expr, Expr) {
        let exprs = self.exprs;
        let mut is_true = exprs.truth(distance.constant.unsigned_abs() <= u32::MAX.into());
        let mut total = exprs.add(distance.rest, distance.constant as u32);
        if let Some(outer) = &distance.outer {
            let (index, bytes, most) =
                (self.value(outer.index), self.bytes(outer), self.most_steps(outer, reach));
            is_true = exprs.and(is_true, exprs.at_most(index, most));
            total = exprs.add(total, bytes);
        }
        for term in &distance.others {
            if self.range(term.index, 0).is_below(NEAR_BYTES / term.stride.max(1)) {
                continue;
            }
            let (index, most) = (self.value(term.index), self.most_steps(term, reach));
            // -most <= index <= most, in one unsigned comparison.
            let most = exprs.select(exprs.at_most(most, i32::MAX as u32), most, i32::MAX as u32);
            let most = exprs.hoist(most);
            let is_near = exprs.at_most(exprs.add(index, most), exprs.multiply(most, 2));
            is_true = exprs.and(is_true, is_near);
        }
        (total, is_true)
    }

    fn most_steps(&self, term: &Term, reach: Expr) -> Expr {
        self.exprs.hoist(self.exprs.divide(reach, term.stride.max(1)))
    }

    /// The bytes that `extent` covers, or why that is not known.
    pub fn size(&self, extent: Extent) -> Outcome<Expr> {
        let exprs = self.exprs;
        let clamp = |size: u64| size.try_into().unwrap_or(u32::MAX);
        match extent {
            Extent::Value(laid_out) => {
                let size = self.context.size_of(laid_out).ok_or(UNMEASURABLE)?;
                Ok(exprs.number(clamp(size)))
            }
            Extent::Bytes(size) => Ok(self.value(size)),
            Extent::CooperativeMatrix { rows, size, .. } => {
                let (stride, bytes) = (self.value(rows.index), self.bytes(&rows));
                let is_near = exprs.at_most(stride, (u32::MAX - clamp(size)) / rows.stride.max(1));
                Ok(exprs.select(is_near, exprs.add(bytes, clamp(size)), u32::MAX))
            }
            Extent::Nothing | Extent::Texel(_) | Extent::Unknown => Err(UNMEASURABLE),
        }
    }
}
