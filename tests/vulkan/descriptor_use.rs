//! A descriptor that a shader touches must fit its use. Each test has an array whose element 0
//! fits and whose element 1 does not, so the valid twin also shows that only what is touched is judged.

mod histories;
mod layouts;
mod passes;
mod samplers;
mod storage;

use vksan_tests::feature::*;
use vksan_tests::vk::{
    DescriptorType as Type, Format, ImageAspectFlags as Aspect, ImageUsageFlags as Usage,
    ImageViewType as ViewType, ShaderStageFlags as Stage,
};
use vksan_tests::*;

use crate::findings::{DISPATCH, DRAW};
use crate::probe::{COVER, Probe, flavours, shader};

const FEATURES: &[Feature] = &[ARRAY_INDEXING, BINDLESS];

/// Layers and levels of an image.
fn part(aspects: Aspect, levels: (u32, u32), layers: (u32, u32)) -> vk::ImageSubresourceRange {
    vk::ImageSubresourceRange {
        aspect_mask: aspects,
        base_mip_level: levels.0,
        level_count: levels.1,
        base_array_layer: layers.0,
        layer_count: layers.1,
    }
}

fn whole(aspects: Aspect) -> vk::ImageSubresourceRange {
    part(aspects, (0, vk::REMAINING_MIP_LEVELS), (0, vk::REMAINING_ARRAY_LAYERS))
}

fn view(
    gpu: &Gpu,
    (image, format): (vk::Image, Format),
    ty: ViewType,
    range: vk::ImageSubresourceRange,
) -> vk::ImageView {
    let info = vk::ImageViewCreateInfo::default().image(image).view_type(ty).format(format);
    gpu.own(raw!(gpu.create_image_view(&info.subresource_range(range), None)))
}

fn descriptor(view: vk::ImageView, sampler: vk::Sampler, layout: vk::ImageLayout) -> Descriptor {
    Descriptor::Image(vk::DescriptorImageInfo { sampler, image_view: view, image_layout: layout })
}

/// A view of all of a new image in the general layout.
fn general(gpu: &Gpu, info: &vk::ImageCreateInfo, ty: ViewType, aspects: Aspect) -> vk::ImageView {
    let (image, _) = gpu.bare_image(info);
    let all = if aspects == Aspect::STENCIL { Aspect::DEPTH | aspects } else { aspects };
    let layouts = (vk::ImageLayout::UNDEFINED, vk::ImageLayout::GENERAL);
    gpu.run(|c| c.transition_part(image, whole(all), layouts));
    view(gpu, (image, info.format), ty, whole(aspects))
}

fn plain(gpu: &Gpu, format: Format, usage: Usage) -> vk::ImageView {
    let info = Image::describe(format, 4, 4);
    general(gpu, &info.usage(usage), ViewType::TYPE_2D, Aspect::COLOR)
}

fn combined(gpu: &Gpu, views: [vk::ImageView; 2]) -> [Descriptor; 2] {
    views.map(|view| descriptor(view, gpu.sampler(), vk::ImageLayout::GENERAL))
}

/// `body` is silent with index 0 into `descriptors`, and gives `findings` with index 1.
#[track_caller]
fn twins(gpu: &Gpu, ty: Type, descriptors: [Descriptor; 2], body: &str, findings: &[Expected]) {
    let probe = Probe::with(gpu, &[Binding::new(0, ty).count(2).partially_bound()]);
    probe.write(0, &descriptors);
    for pipeline in probe.kernels(body) {
        probe.run(&pipeline, 0, &[]);
        probe.run(&pipeline, 1, findings);
    }
}

#[track_caller]
fn sampled_twins(gpu: &Gpu, views: [vk::ImageView; 2], ty: &str, read: &str, finding: Expected) {
    let body = format!(
        "layout(binding = 0) uniform {ty} t[2]; void main() {{ result.v[0] = uint({read}); }}"
    );
    twins(gpu, Type::COMBINED_IMAGE_SAMPLER, combined(gpu, views), &body, &[finding]);
}

#[test]
fn each_view_type_fits_only_its_own_dimension() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS, CUBE_ARRAYS);
    let (line, square) =
        (Image::describe(Format::R32_SFLOAT, 4, 1), Image::describe(Format::R32_SFLOAT, 4, 4));
    let line = line.image_type(vk::ImageType::TYPE_1D);
    let cube = square.flags(vk::ImageCreateFlags::CUBE_COMPATIBLE).array_layers(6);
    let kinds = [
        ("sampler1D", "0.5", "1D", ViewType::TYPE_1D, line),
        ("sampler1DArray", "vec2(0)", "1D array", ViewType::TYPE_1D_ARRAY, line),
        ("sampler2DArray", "vec3(0)", "2D array", ViewType::TYPE_2D_ARRAY, square),
        ("sampler2D", "vec2(0)", "2D", ViewType::TYPE_2D, square),
        (
            "sampler3D",
            "vec3(0)",
            "3D",
            ViewType::TYPE_3D,
            square.image_type(vk::ImageType::TYPE_3D),
        ),
        ("samplerCube", "vec3(1)", "cube", ViewType::CUBE, cube),
        ("samplerCubeArray", "vec4(1)", "cube array", ViewType::CUBE_ARRAY, cube),
    ];
    let views = kinds.map(|(.., ty, info)| general(&gpu, &info, ty, Aspect::COLOR));
    for (own, (ty, at, name, ..)) in kinds.into_iter().enumerate() {
        let other = (own + 1) % kinds.len();
        let finding = DISPATCH
            .rule("viewType-07752")
            .says(format!("used `t[1]` (set 0, binding 0) as a {name} image"))
            .says(format!("is a {} view", kinds[other].2));
        let read = format!("textureLod(t[p.i], {at}, 0).x");
        sampled_twins(&gpu, [views[own], views[other]], ty, &read, finding);
    }
}

#[test]
fn a_view_of_one_layer_is_an_array_too_if_its_image_says_so() {
    // Core validation is older than the flag.
    let setup = Setup::default().layers(Layers::Vksan).extensions(&[c"VK_KHR_maintenance11"]);
    let gpu = gpu!(setup.features(FEATURES));
    let ordinary = Image::describe(Format::R32_SFLOAT, 4, 4);
    let aliasing = ordinary.flags(vk::ImageCreateFlags::from_raw(0x40_0000));
    for (ty, other, sampler, at) in [
        (ViewType::TYPE_2D, ordinary, "sampler2DArray", "vec3(0)"),
        (ViewType::TYPE_2D_ARRAY, aliasing.array_layers(2), "sampler2D", "vec2(0)"),
    ] {
        let views = [aliasing, other].map(|info| general(&gpu, &info, ty, Aspect::COLOR));
        let read = format!("textureLod(t[p.i], {at}, 0).x");
        sampled_twins(&gpu, views, sampler, &read, DISPATCH.rule("viewType-07752"));
    }
}

#[test]
fn an_access_is_judged_by_the_variable_that_it_went_through() {
    let gpu = gpu!(Setup::default().features(FEATURES));
    let volume = Image::describe(Format::R32_SFLOAT, 4, 4).image_type(vk::ImageType::TYPE_3D);
    let views = [
        plain(&gpu, Format::R32_SFLOAT, Usage::SAMPLED),
        general(&gpu, &volume, ViewType::TYPE_3D, Aspect::COLOR),
    ];
    gpu.name(views[1], "Fog");
    let body = "layout(binding = 0) uniform sampler2D flats[2];
        layout(binding = 0) uniform sampler3D volumes[2];
        float first(sampler2D t) { return textureLod(t, vec2(0), 0).x; }
        void main() { result.v[0] = uint(first(flats[p.i]) + textureLod(volumes[1], vec3(0), 0).x); }";
    let finding = DISPATCH.rule("viewType-07752").says("`flats[1]`");
    // A heap has no views.
    let finding =
        if Model::current() == Model::Heaps { finding } else { finding.says("image view \"Fog\"") };
    twins(&gpu, Type::COMBINED_IMAGE_SAMPLER, combined(&gpu, views), body, &[finding]);
}

#[test]
fn numeric_types() {
    let gpu = gpu!(Setup::default().features(FEATURES));
    let kinds = [
        ("sampler2D", "floats", Format::R8G8B8A8_UNORM),
        ("isampler2D", "signed integers", Format::R32_SINT),
        ("usampler2D", "unsigned integers", Format::R32_UINT),
    ];
    let views = kinds.map(|(.., format)| plain(&gpu, format, Usage::SAMPLED));
    for (own, (ty, name, _)) in kinds.into_iter().enumerate() {
        let other = (own + 1) % kinds.len();
        let (_, holds, format) = kinds[other];
        let finding = DISPATCH
            .rule("format-07753")
            .says(format!("binding 0) for {name}"))
            .says(format!("has the format {format:?}, which holds {holds}"));
        let read = "texelFetch(t[p.i], ivec2(0), 0).x";
        sampled_twins(&gpu, [views[own], views[other]], ty, read, finding);
    }
}

#[test]
fn stencil_is_unsigned_and_depth_is_not() {
    let gpu = gpu!(Setup::default().features(FEATURES));
    let info = Image::describe(Format::D32_SFLOAT_S8_UINT, 4, 4);
    let views = [
        general(&gpu, &info, ViewType::TYPE_2D, Aspect::STENCIL),
        general(&gpu, &info.format(Format::D32_SFLOAT), ViewType::TYPE_2D, Aspect::DEPTH),
    ];
    let finding = DISPATCH.rule("format-07753").says("D32_SFLOAT, which holds floats");
    sampled_twins(&gpu, views, "usampler2D", "texelFetch(t[p.i], ivec2(0), 0).x", finding);
}

#[test]
fn sample_counts() {
    let gpu = gpu!(Setup::default().features(FEATURES));
    let info = Image::describe(Format::R8G8B8A8_UNORM, 4, 4);
    let [one, four] = [vk::SampleCountFlags::TYPE_1, vk::SampleCountFlags::TYPE_4]
        .map(|samples| general(&gpu, &info.samples(samples), ViewType::TYPE_2D, Aspect::COLOR));
    let read = "texelFetch(t[p.i], ivec2(0), 0).x";
    let finding = error("VUID-RuntimeSpirv-samples-08725").says("with one sample").says("has 4");
    sampled_twins(&gpu, [one, four], "sampler2D", read, finding);
    let finding = error("VUID-RuntimeSpirv-samples-08726").says("several samples").says("has 1");
    sampled_twins(&gpu, [four, one], "sampler2DMS", read, finding);
}

#[test]
fn depth_comparison() {
    let gpu = gpu!(Setup::default().features(FEATURES));
    let depth = Image::describe(Format::D32_SFLOAT, 4, 4);
    let views = [
        general(&gpu, &depth, ViewType::TYPE_2D, Aspect::DEPTH),
        plain(&gpu, Format::R8G8B8A8_UNORM, Usage::SAMPLED),
    ];
    let finding = DISPATCH.rule("None-06479").says("R8G8B8A8_UNORM, which has no depth comparison");
    sampled_twins(&gpu, views, "sampler2DShadow", "textureLod(t[p.i], vec3(0), 0)", finding);
}

#[test]
fn image_atomics() {
    let gpu = gpu!(Setup::default().features(FEATURES));
    let views =
        [Format::R32_UINT, Format::R8G8B8A8_UINT].map(|own| plain(&gpu, own, Usage::STORAGE));
    let body = "layout(binding = 0, r32ui) uniform uimage2D t[2];
        void main() { result.v[0] = imageAtomicAdd(t[p.i], ivec2(0), 1); }";
    let finding = DISPATCH.rule("None-02691").says("R8G8B8A8_UINT, which has no atomics");
    twins(&gpu, Type::STORAGE_IMAGE, combined(&gpu, views), body, &[finding]);
}

#[test]
fn texel_buffers() {
    let gpu = gpu!(Setup::default().features(FEATURES));
    let buffer = gpu.zeros(4);
    let [words, bytes, floats] =
        [Format::R32_UINT, Format::R8G8B8A8_UINT, Format::R32_SFLOAT].map(|format| {
            let info = vk::BufferViewCreateInfo::default().buffer(buffer.handle).format(format);
            Descriptor::Texels(gpu.own(raw!(gpu.create_buffer_view(&info.range(16), None))))
        });
    let body = "layout(binding = 0, r32ui) uniform uimageBuffer t[2];
        void main() { result.v[0] = imageAtomicAdd(t[p.i], 3, 1); }";
    let finding = DISPATCH.rule("None-07888").says("R8G8B8A8_UINT, which has no atomics");
    twins(&gpu, Type::STORAGE_TEXEL_BUFFER, [words, bytes], body, &[finding]);
    let body = "layout(binding = 0) uniform usamplerBuffer t[2];
        void main() { result.v[0] = texelFetch(t[p.i], 3).x; }";
    let finding = DISPATCH.rule("format-07753").says("R32_SFLOAT, which holds floats");
    twins(&gpu, Type::UNIFORM_TEXEL_BUFFER, [words, floats], body, &[finding]);
}

fn unnormalised(gpu: &Gpu) -> vk::Sampler {
    let edge = vk::SamplerAddressMode::CLAMP_TO_EDGE;
    let info = vk::SamplerCreateInfo::default().address_mode_u(edge).address_mode_v(edge);
    gpu.own(raw!(gpu.create_sampler(&info.unnormalized_coordinates(true), None)))
}

#[test]
fn unnormalised_samplers() {
    let gpu = gpu!(Setup::default().features(FEATURES));
    let info = Image::describe(Format::R32_SFLOAT, 4, 4);
    let samplers = [gpu.sampler(), unnormalised(&gpu)];
    gpu.name(samplers[1], "Pixels");
    // A sampler in a heap is no object, so it has no name.
    let sampler =
        if Model::current() == Model::Heaps { "its sampler" } else { "sampler \"Pixels\"" };
    let cases = [
        ("sampler2D", ViewType::TYPE_2D, "textureLod(t[p.i], vec2(1), 0)", None),
        ("sampler2D", ViewType::TYPE_2D, "texelFetchOffset(t[p.i], ivec2(0), 0, ivec2(1))", None),
        ("sampler2DArray", ViewType::TYPE_2D_ARRAY, "textureLod(t[p.i], vec3(0), 0)", Some(8609)),
        ("sampler2D", ViewType::TYPE_2D, "textureProjLod(t[p.i], vec3(1), 0)", Some(8610)),
        (
            "sampler2D",
            ViewType::TYPE_2D,
            "textureLodOffset(t[p.i], vec2(0), 0, ivec2(1))",
            Some(8611),
        ),
    ];
    for (ty, view_type, read, rule) in cases {
        let view = general(&gpu, &info, view_type, Aspect::COLOR);
        let descriptors = samplers.map(|own| descriptor(view, own, vk::ImageLayout::GENERAL));
        let body = format!(
            "layout(binding = 0) uniform {ty} t[2]; void main() {{ result.v[0] = uint({read}.x); }}"
        );
        let finding = rule.map(|rule| {
            DISPATCH.rule(&format!("None-0{rule}")).says(format!("{sampler} has unnormalized"))
        });
        twins(&gpu, Type::COMBINED_IMAGE_SAMPLER, descriptors, &body, finding.as_slice());
    }
}

#[test]
fn a_separate_sampler_breaks_two_rules_with_a_bias() {
    let gpu = gpu!(Setup::default().features(FEATURES));
    let samplers = Binding::new(0, Type::SAMPLER).count(2).partially_bound();
    let probe = Probe::with(&gpu, &[samplers, Binding::new(2, Type::SAMPLED_IMAGE)]);
    probe.write(0, &[gpu.sampler(), unnormalised(&gpu)].map(Descriptor::sampler));
    let image = gpu.image(&Image::describe(Format::R32_SFLOAT, 1, 1), [7f32.to_bits(); 4]);
    gpu.write(&probe.set, 2, 0, &[image.alone()]);
    let target = gpu.target(1, 1);
    let body = "layout(binding = 0) uniform sampler s[2]; layout(binding = 2) uniform texture2D t;
        layout(location = 0) out uint colour;
        void main() { colour = uint(texture(sampler2D(t, s[p.i]), vec2(0), 0.5).x); }";
    for fragment in flavours(Stage::FRAGMENT, body) {
        let shaders = [&shader(Stage::VERTEX, COVER), &fragment];
        let pipeline = gpu.graphics(probe.layout, &target, &shaders);
        let broken = ["None-08610", "None-08611"].map(|rule| DRAW.rule(rule).says("`s[1]`"));
        for (index, findings) in [(0, &[][..]), (1, &broken)] {
            let pixels = probe.observe(findings, |c| {
                probe.paint(c, &target, |c| c.bind(&pipeline, &[&probe.set]).push(&[index]).draw(3))
            });
            assert_eq!(pixels, [7], "the sample is only reported");
        }
    }
}

#[test]
fn an_immutable_sampler_is_judged_too() {
    let gpu = gpu!(Setup::default().features(FEATURES));
    let view = plain(&gpu, Format::R32_SFLOAT, Usage::SAMPLED);
    let probe = Probe::with(&gpu, &[texture(0).partially_bound().immutable(unnormalised(&gpu))]);
    probe.write(0, &[descriptor(view, vk::Sampler::null(), vk::ImageLayout::GENERAL)]);
    let body = "layout(binding = 0) uniform sampler2D t; void main() {
        result.v[0] = uint(textureLod(t, vec2(0), 0).x);
        if (p.i == 1) result.v[1] = uint(textureProjLod(t, vec3(1), 0).x);
    }";
    for pipeline in probe.kernels(body) {
        probe.run(&pipeline, 0, &[]);
        probe.run(&pipeline, 1, &[DISPATCH.rule("None-08610").says("its immutable sampler")]);
    }
}

#[test]
fn the_check_can_be_turned_off() {
    let setup = Setup::default().setting(Setting::text("checks", "default,-descriptor-use"));
    let gpu = gpu!(setup.features(FEATURES));
    let views = [Format::R32_UINT, Format::R32_SFLOAT].map(|own| plain(&gpu, own, Usage::SAMPLED));
    let body = "layout(binding = 0) uniform usampler2D t[2];
        void main() { result.v[0] = texelFetch(t[p.i], ivec2(0), 0).x; }";
    twins(&gpu, Type::COMBINED_IMAGE_SAMPLER, combined(&gpu, views), body, &[]);
}
