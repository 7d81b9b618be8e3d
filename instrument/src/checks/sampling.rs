//! The ways of sampling that some views do not allow, for `descriptor-use`.
//!
//! The host compares a sampler with its view when the descriptor is written, so a shader tests one bit.
//! Where they are two descriptors, each slot has a bit for each of the usual filters.

use vksan_glsl_helpers::layout::{
    FIT_FILTERS, FIT_LINEAR, FIT_MINMAX, FIT_NORMALISED, SLOT_ANYTHING, SLOT_INVALID,
};

use super::fault::{Explanation, Fit, Sampling};
use super::translator::Translator;
use crate::analysis::Path;
use crate::guard::expr::{Expr, Exprs};

/// Each way's rule, with `*` for the command; what the sampler does; and why the view refuses.
const RULES: [(Sampling, &str, &str, &str); 11] = [
    (Sampling::LINEAR_FILTER, "*-magFilter-04553", "has a linear filter", NO_LINEAR),
    (Sampling::LINEAR_MIPMAPS, "*-mipmapMode-04770", "has a linear mipmap mode", NO_LINEAR),
    (Sampling::MINMAX_FILTER, "*-magFilter-09598", "reduces a linear filter", NO_MINMAX),
    (Sampling::MINMAX_MIPMAPS, "*-mipmapMode-09599", "reduces linear mipmaps", NO_MINMAX),
    (Sampling::CUBIC_FILTER, "*-None-02692", "has a cubic filter", "has no cubic filtering here"),
    (
        Sampling::UNNORMALISED,
        "*-unnormalizedCoordinates-09635",
        "has unnormalizedCoordinates",
        "has several levels or layers",
    ),
    (Sampling::UNCLAMPED, "*-flags-02696", "does not clamp to the edge", "is corner-sampled"),
    (
        Sampling::FORMATLESS_BORDER,
        "VkSamplerCustomBorderColorCreateInfoEXT-format-04015",
        "has a custom border colour with no format",
        "needs one with its format",
    ),
    (Sampling::CUBIC_IN_DEPTH, "*-None-02693", "has a cubic filter", "is a volume or a cube"),
    (Sampling::CUBIC_VIEW, "*-filterCubic-02694", "has a cubic filter", NO_CUBIC),
    (Sampling::CUBIC_MINMAX, "*-filterCubicMinmax-02695", "reduces a cubic filter", NO_CUBIC),
];
const NO_CUBIC: &str = "is of a type that has no such filtering here";
const NO_LINEAR: &str = "has no linear filtering here";
const NO_MINMAX: &str = "has no filtering by minimum or maximum here";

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
    pub(super) fn of_sampler(lacks: u32) -> Self {
        Self::from_bits_truncate(lacks as u16) & Self::FILTERS
    }
}

/// The bits that the slot of a sampler lacks. None if it is not valid, which is a fault of its own.
pub(super) fn lacks(exprs: &mut Exprs, slot: Expr) -> Expr {
    let (is_valid, all) = (exprs.less(SLOT_INVALID, slot), exprs.number(SLOT_ANYTHING));
    let lacks = exprs.subtract(all, slot);
    let lacks =
        exprs.mask(lacks, FIT_FILTERS | FIT_NORMALISED | u32::from(Sampling::FILTERS.bits()));
    let lacks = exprs.select(is_valid, lacks, 0);
    exprs.hoist(lacks)
}

/// The same for the sampler that was put with `image`, unless the host judges the two.
pub(super) fn separate_lacks(translator: &mut Translator<'_>, image: &Path) -> Option<Expr> {
    let trace = translator.trace;
    let sampler = trace.path(image.sampler?)?;
    if let Some((images, samplers)) =
        translator.judged_slots(image).zip(translator.judged_slots(sampler))
    {
        translator.assumed.need_filters(&images, &samplers);
        return None;
    }
    for &number in trace.candidates(&sampler.root) {
        let set = trace.resources[number as usize].set;
        translator.sampler_sets |= 1u32.checked_shl(set).unwrap_or(0);
    }
    let target = translator.target(sampler).ok()?;
    let (is_inside, slot) = (translator.is_inside(sampler, &target), translator.slot(&target));
    let slot = translator.exprs.select(is_inside, slot, SLOT_INVALID);
    Some(lacks(&mut translator.exprs, slot))
}

/// One explanation for each way in which the sampler of `fit` does not suit its view.
pub(super) fn explain(
    fit: &Fit,
    command: &str,
    subject: &str,
) -> impl Iterator<Item = Explanation> {
    let Fit { view, format, sampler, refused, .. } = fit;
    let broken = RULES.into_iter().filter(|&(way, ..)| refused.contains(way));
    broken.map(move |(_, rule, does, why)| {
        Explanation::error(
            format!("VUID-{}", rule.replace('*', command)),
            "sampler that its view does not allow",
            [
                format!("sampled through {subject}, where {sampler} {does}"),
                format!("{view}, in the format {format}, {why}"),
            ],
        )
    })
}
