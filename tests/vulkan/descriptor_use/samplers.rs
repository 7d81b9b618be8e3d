//! A view that does not allow what its sampler does.

use vksan_tests::feature::*;
use vksan_tests::vk::{
    DescriptorType as Type, Filter, Format, ImageAspectFlags as Aspect, ImageLayout as Layout,
    ImageUsageFlags as Usage, ImageViewType as ViewType, SamplerCreateInfo as Info,
    SamplerMipmapMode as Mipmaps,
};
use vksan_tests::*;

use super::{FEATURES, descriptor, general, plain, twins, unnormalised};
use crate::findings::DISPATCH;
use crate::probe::{Probe, kernel};

const SAMPLE: &str = "textureLod(t[p.i], vec2(0), 0)";

fn body(ty: &str, read: &str) -> String {
    format!(
        "layout(binding = 0) uniform {ty} t[2]; void main() {{ result.v[0] = uint({read}.x); }}"
    )
}

fn sampler(gpu: &Gpu, info: Info) -> vk::Sampler {
    gpu.own(raw!(gpu.create_sampler(&info, None)))
}

fn linear(gpu: &Gpu) -> vk::Sampler {
    sampler(gpu, Info::default().min_filter(Filter::LINEAR))
}

fn not_linear() -> Expected {
    DISPATCH.rule("magFilter-04553").says("R32_UINT, has no linear filtering")
}

/// The first of `pairs` suits, and the second gives `finding`.
#[track_caller]
fn pair_twins(
    gpu: &Gpu,
    pairs: [(vk::ImageView, vk::Sampler); 2],
    body: &str,
    finding: Option<Expected>,
) {
    let descriptors = pairs.map(|(view, sampler)| descriptor(view, sampler, Layout::GENERAL));
    twins(gpu, Type::COMBINED_IMAGE_SAMPLER, descriptors, body, finding.as_slice());
}

#[test]
fn integers_can_be_fetched_through_a_linear_sampler_but_not_sampled() {
    let gpu = gpu!(Setup::default().features(FEATURES));
    let view = plain(&gpu, Format::R32_UINT, Usage::SAMPLED);
    let levels = sampler(&gpu, Info::default().mipmap_mode(Mipmaps::LINEAR));
    for (faulty, read, finding) in [
        (linear(&gpu), SAMPLE, Some(not_linear().says("`t[1]`"))),
        (levels, SAMPLE, Some(DISPATCH.rule("mipmapMode-04770").says("a linear mipmap mode"))),
        (linear(&gpu), "texelFetch(t[p.i], ivec2(0), 0)", None),
    ] {
        pair_twins(
            &gpu,
            [(view, gpu.sampler()), (view, faulty)],
            &body("usampler2D", read),
            finding,
        );
    }
}

#[test]
fn a_reduction_needs_its_own_feature_of_the_format() {
    let gpu = gpu!(Setup::default().features(FEATURES).features(&[MINMAX_FILTERS]));
    let views =
        [Format::R32_SFLOAT, Format::R8G8B8A8_UNORM].map(|own| plain(&gpu, own, Usage::SAMPLED));
    for (info, rule) in [
        (Info::default().mag_filter(Filter::LINEAR), "magFilter-09598"),
        (Info::default().mipmap_mode(Mipmaps::LINEAR), "mipmapMode-09599"),
    ] {
        let mut least = vk::SamplerReductionModeCreateInfo::default()
            .reduction_mode(vk::SamplerReductionMode::MIN);
        let (sampler, finding) = (sampler(&gpu, info.push_next(&mut least)), DISPATCH.rule(rule));
        pair_twins(
            &gpu,
            views.map(|view| (view, sampler)),
            &body("sampler2D", SAMPLE),
            Some(finding),
        );
    }
}

#[test]
fn an_unnormalised_sampler_needs_a_view_of_one_level() {
    let gpu = gpu!(Setup::default().features(FEATURES));
    let info = Image::describe(Format::R32_SFLOAT, 4, 4);
    let pairs = [1, 2].map(|levels| {
        (
            general(&gpu, &info.mip_levels(levels), ViewType::TYPE_2D, Aspect::COLOR),
            unnormalised(&gpu),
        )
    });
    let finding = DISPATCH.rule("unnormalizedCoordinates-09635").says("several levels");
    pair_twins(&gpu, pairs, &body("sampler2D", SAMPLE), Some(finding));
}

#[test]
fn some_packed_formats_need_the_format_of_a_border_colour() {
    let gpu = gpu!(Setup::default().features(FEATURES).features(&[CUSTOM_BORDERS]));
    let view = plain(&gpu, Format::B5G6R5_UNORM_PACK16, Usage::SAMPLED);
    let pairs = [Format::B5G6R5_UNORM_PACK16, Format::UNDEFINED].map(|format| {
        let mut border = vk::SamplerCustomBorderColorCreateInfoEXT::default().format(format);
        let info = Info::default().border_color(vk::BorderColor::FLOAT_CUSTOM_EXT);
        let info = info.address_mode_u(vk::SamplerAddressMode::CLAMP_TO_BORDER);
        (view, sampler(&gpu, info.push_next(&mut border)))
    });
    let finding = error("VUID-VkSamplerCustomBorderColorCreateInfoEXT-format-04015");
    pair_twins(&gpu, pairs, &body("sampler2D", SAMPLE), Some(finding));
}

#[test]
fn cubic_filters_and_corner_sampled_images() {
    // Lavapipe has neither, and passes over both. Core validation would not.
    let gpu = gpu!(Setup::default().layers(Layers::Vksan).features(FEATURES));
    let (edge, body) = (vk::SamplerAddressMode::CLAMP_TO_EDGE, body("sampler2D", SAMPLE));
    let clamped = Info::default().address_mode_u(edge).address_mode_v(edge);
    let info =
        Image::describe(Format::R32_SFLOAT, 4, 4).flags(vk::ImageCreateFlags::CORNER_SAMPLED_NV);
    let view = general(&gpu, &info, ViewType::TYPE_2D, Aspect::COLOR);
    for (faulty, rule) in [
        (clamped.mag_filter(Filter::CUBIC_EXT), "None-02692"),
        (clamped.address_mode_v(vk::SamplerAddressMode::REPEAT), "flags-02696"),
    ] {
        let pairs = [clamped, faulty].map(|info| (view, sampler(&gpu, info)));
        pair_twins(&gpu, pairs, &body, Some(DISPATCH.rule(rule)));
    }
}

#[test]
fn a_cubic_filter_needs_a_type_of_view_that_has_it() {
    in_own_process(&[("VKSAN_TESTS_LIMITS", "low")], || {
        let extension = [vk::EXT_FILTER_CUBIC_NAME];
        for (extensions, ty, is_reducing, rule) in [
            (&[][..], ViewType::TYPE_2D, false, None),
            (&[], ViewType::TYPE_3D, false, Some("None-02693")),
            (&extension, ViewType::TYPE_2D, false, None),
            (&extension, ViewType::TYPE_3D, false, Some("filterCubic-02694")),
            (&extension, ViewType::TYPE_2D, true, Some("filterCubicMinmax-02695")),
        ] {
            // Core validation refuses the sampler where there is no extension.
            let setup = Setup::default().layers(Layers::Vksan).disguised().extensions(extensions);
            let gpu = gpu!(setup.features(FEATURES).features(&[MINMAX_FILTERS]));
            let info = Image::describe(Format::R32_SFLOAT, 4, 4)
                .image_type(vk::ImageType::from_raw(ty.as_raw()));
            let view = general(&gpu, &info, ty, Aspect::COLOR);
            let mut least = vk::SamplerReductionModeCreateInfo::default()
                .reduction_mode(vk::SamplerReductionMode::MIN);
            let cubic = Info::default().mag_filter(Filter::CUBIC_EXT);
            let cubic =
                sampler(&gpu, if is_reducing { cubic.push_next(&mut least) } else { cubic });
            let body = match ty {
                ViewType::TYPE_3D => body("sampler3D", &SAMPLE.replace("vec2", "vec3")),
                _ => body("sampler2D", SAMPLE),
            };
            pair_twins(
                &gpu,
                [(view, gpu.sampler()), (view, cubic)],
                &body,
                rule.map(|rule| DISPATCH.rule(rule)),
            );
        }
    });
}

#[test]
fn a_copy_is_judged_by_the_immutable_sampler_of_where_it_goes() {
    let gpu = gpu!(Setup::default().features(FEATURES));
    let view = plain(&gpu, Format::R32_UINT, Usage::SAMPLED);
    let [nearest, blending] = [gpu.sampler(), linear(&gpu)]
        .map(|sampler| Probe::with(&gpu, &[texture(0).partially_bound().immutable(sampler)]));
    let kernel = kernel(&body("usampler2D", SAMPLE).replace("t[2]", "t").replace("t[p.i]", "t"));
    blending.write(0, &[descriptor(view, vk::Sampler::null(), Layout::GENERAL)]);
    blending.run(&blending.pipeline(&kernel), 0, &[not_linear().says("its immutable sampler")]);
    let copy = vk::CopyDescriptorSet::default().src_set(blending.set.handle).descriptor_count(1);
    raw!(gpu.update_descriptor_sets(&[], &[copy.dst_set(nearest.set.handle)]));
    nearest.run(&nearest.pipeline(&kernel), 0, &[]);
}

#[test]
fn a_separate_sampler_is_compared_with_the_image_that_it_is_used_with() {
    // Core validation would report the constant indices too.
    let gpu =
        gpu!(Setup::default().layers(Layers::Vksan).features(FEATURES).features(&[MINMAX_FILTERS]));
    let mut least =
        vk::SamplerReductionModeCreateInfo::default().reduction_mode(vk::SamplerReductionMode::MIN);
    let reducing = sampler(&gpu, Info::default().mag_filter(Filter::LINEAR).push_next(&mut least));
    let probe = Probe::with(&gpu, &[Binding::new(0, Type::SAMPLED_IMAGE).count(3)]);
    let views = [Format::R32_SFLOAT, Format::R8G8B8A8_UNORM, Format::R32_UINT]
        .map(|own| plain(&gpu, own, Usage::SAMPLED));
    probe.write(0, &views.map(|view| descriptor(view, vk::Sampler::null(), Layout::GENERAL)));
    let samplers = [gpu.sampler(), linear(&gpu), reducing].map(Descriptor::sampler);
    let samplers = gpu.set(&gpu.set_layout(&[Binding::new(0, Type::SAMPLER).count(3)]), &samplers);
    let layout = gpu.layout(&[&probe.set.layout, &samplers.layout]);
    for (prefix, [image, sampler], finding) in [
        ("u", [2, 0], None),
        ("u", [2, 1], Some(not_linear())),
        ("", [0, 2], None),
        ("", [1, 1], None),
        ("", [1, 2], Some(DISPATCH.rule("magFilter-09598"))),
    ] {
        for [t, s] in
            [["p.i".into(), "p.j".into()], [image, sampler].map(|index: u32| index.to_string())]
        {
            let body = format!(
                "layout(binding = 0) uniform {prefix}texture2D t[3]; layout(set = 1, binding = 0) uniform sampler s[3];
                void main() {{ result.v[0] = uint(textureLod({prefix}sampler2D(t[{t}], s[{s}]), vec2(0), 0).x); }}"
            );
            let pipeline = gpu.compute(layout, &kernel(&body));
            probe.observe(finding.as_slice(), |c| {
                c.bind(&pipeline, &[&probe.set, &samplers]).push(&[image, sampler]).dispatch(1)
            });
        }
    }
}
