//! The ways of sampling that some views do not allow, for `descriptor-use`.
//!
//! The host compares a sampler with its view when the descriptor is written, so a shader tests one bit.
//! Where they are two descriptors, each slot has a bit for each of the usual filters.

use vksan_glsl_helpers::layout::SLOT_INVALID;

use crate::analysis::Path;
use crate::guard::Expr;
use crate::host::{Explanation, Fit, Sampling};
use crate::plan::{ShaderState, lacking_bits};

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

/// What the slot lacks of the sampler that was put with `image`, unless the host judges the two.
pub(super) fn separate_lacks(shader: &mut ShaderState<'_>, image: &Path) -> Option<Expr> {
    let trace = shader.trace;
    let sampler = trace.path(image.sampler?)?;
    if let Some((images, samplers)) = shader.judged_slots(image).zip(shader.judged_slots(sampler)) {
        shader.assumed.need_filters(&images, &samplers);
        return None;
    }
    for &number in trace.candidates(&sampler.root) {
        let set = trace.resources[number as usize].set;
        shader.table.other_sets |= 1u32.unbounded_shl(set);
    }
    let target = shader.target(sampler).ok()?;
    let (is_inside, slot) = (shader.is_inside(sampler, &target), shader.slot(&target));
    let slot = shader.exprs.select(is_inside, slot, SLOT_INVALID);
    Some(lacking_bits(shader.exprs, slot))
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
        let how = format!("sampled through {subject}, where {sampler} {does}");
        let notes = [how, format!("{view}, in the format {format}, {why}")];
        let id = format!("VUID-{}", rule.replace('*', command));
        Explanation::error(id, "sampler that its view does not allow", notes)
    })
}
