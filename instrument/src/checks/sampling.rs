//! The ways of sampling that some views do not allow, for `descriptor-use`.
//!
//! The host compares a sampler with its view when the descriptor is written, so a shader tests one bit.

use super::fault::{Explanation, Fit, Sampling};

/// Each way's rule, with `*` for the command; what the sampler does; and why the view refuses.
const RULES: [(Sampling, &str, &str, &str); 8] = [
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
];
const NO_LINEAR: &str = "has no linear filtering here";
const NO_MINMAX: &str = "has no filtering by minimum or maximum here";

/// One explanation for each way in which the sampler of `fit` does not suit its view.
pub(super) fn explain(
    fit: &Fit,
    command: &str,
    subject: &str,
) -> impl Iterator<Item = Explanation> {
    let Fit { view, format, sampler, refused, .. } = fit;
    let broken = RULES.into_iter().filter(|&(way, ..)| refused.contains(way));
    broken.map(move |(_, rule, does, why)| Explanation {
        id: format!("VUID-{}", rule.replace('*', command)),
        title: "sampler that its view does not allow".into(),
        notes: vec![
            format!("sampled through {subject}, where {sampler} {does}"),
            format!("{view}, in the format {format}, {why}"),
        ],
    })
}
