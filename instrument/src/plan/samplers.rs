//! The bits of a slot that say which filters a sampler asks for, and which an image allows.

use vksan_glsl_helpers::layout::{
    FIT_FILTERS, FIT_LINEAR, FIT_MINMAX, FIT_NORMALISED, SLOT_ANYTHING, SLOT_INVALID,
};

use crate::guard::{Expr, Exprs};
use crate::host::Sampling;

impl Sampling {
    const LINEAR: Self = Self::LINEAR_FILTER.union(Self::LINEAR_MIPMAPS);
    const MINMAX: Self = Self::MINMAX_FILTER.union(Self::MINMAX_MIPMAPS);
    /// The ways that are judged even where an image and its sampler are two descriptors.
    const FILTERS: Self = Self::LINEAR.union(Self::MINMAX);

    /// The slot of an image alone that refuses these, as far as they decide it.
    pub fn image_fits(self) -> u32 {
        !((FIT_LINEAR * u32::from(self.intersects(Self::LINEAR)))
            | (FIT_MINMAX * u32::from(self.intersects(Self::MINMAX))))
    }

    /// The same for a sampler alone that asks for these. Its lowest bits say which, for the finding.
    pub fn sampler_fits(self) -> u32 {
        self.image_fits() & !u32::from((self & Self::FILTERS).bits())
    }

    /// The filters of a sampler whose slot `lacks` these bits.
    pub(crate) fn of_sampler(lacks: u32) -> Self {
        Self::from_bits_truncate(lacks as u16) & Self::FILTERS
    }
}

/// The bits that the slot of a sampler lacks. None if it is not valid, which is a fault of its own.
pub(crate) fn lacking_bits(exprs: &Exprs, slot: Expr) -> Expr {
    let (is_valid, all) = (exprs.less(SLOT_INVALID, slot), exprs.number(SLOT_ANYTHING));
    let lacks = exprs.subtract(all, slot);
    let lacks =
        exprs.mask(lacks, FIT_FILTERS | FIT_NORMALISED | u32::from(Sampling::FILTERS.bits()));
    let lacks = exprs.select(is_valid, lacks, 0);
    exprs.hoist(lacks)
}
