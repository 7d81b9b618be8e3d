//! Reads and writes that the format of a storage image or a storage texel buffer does not allow.

use vksan_tests::feature::*;
use vksan_tests::vk::{
    DescriptorType as Type, Format, ImageUsageFlags as Usage, ShaderStageFlags as Stage,
};
use vksan_tests::*;

use super::{FEATURES, combined, plain, twins};
use crate::findings::DISPATCH;
use crate::probe::Probe;

/// Writes a texel of the type `%texel` to the pushed element of an array. GLSL always writes four components.
const WRITER: &str = r#"
    OpCapability Shader
    OpCapability StorageImageWriteWithoutFormat
    OpMemoryModel Logical GLSL450
    OpEntryPoint GLCompute %main "main"
    OpExecutionMode %main LocalSize 1 1 1
    OpDecorate %images DescriptorSet 0
    OpDecorate %images Binding 0
    OpDecorate %Push Block
    OpMemberDecorate %Push 0 Offset 0
    %void = OpTypeVoid
    %function = OpTypeFunction %void
    %uint = OpTypeInt 32 0
    %float = OpTypeFloat 32
    %float2 = OpTypeVector %float 2
    %float3 = OpTypeVector %float 3
    %uint2 = OpTypeVector %uint 2
    %zero = OpConstant %uint 0
    %two = OpConstant %uint 2
    %origin = OpConstantNull %uint2
    %black = OpConstantNull %texel
    %Image = OpTypeImage %float 2D 0 0 0 2 Unknown
    %Images = OpTypeArray %Image %two
    %Push = OpTypeStruct %uint
    %ImagesPointer = OpTypePointer UniformConstant %Images
    %ImagePointer = OpTypePointer UniformConstant %Image
    %PushPointer = OpTypePointer PushConstant %Push
    %IndexPointer = OpTypePointer PushConstant %uint
    %images = OpVariable %ImagesPointer UniformConstant
    %push = OpVariable %PushPointer PushConstant
    %main = OpFunction %void None %function
    %entry = OpLabel
    %pushed = OpAccessChain %IndexPointer %push %zero
    %index = OpLoad %uint %pushed
    %element = OpAccessChain %ImagePointer %images %index
    %image = OpLoad %Image %element
    OpImageWrite %image %origin %black
    OpReturn
    OpFunctionEnd"#;

fn images(gpu: &Gpu, formats: [Format; 2]) -> [Descriptor; 2] {
    combined(gpu, formats.map(|format| plain(gpu, format, Usage::STORAGE)))
}

#[test]
fn a_write_has_every_component_of_the_format() {
    let gpu = gpu!(Setup::default().features(FEATURES).features(&[MAINTENANCE5]));
    let probe =
        Probe::with(&gpu, &[Binding::new(0, Type::STORAGE_IMAGE).count(2).partially_bound()]);
    for (texel, count, formats, rule) in [
        ("%float", 1, [Format::R32_SFLOAT, Format::R32G32_SFLOAT], "08795"),
        ("%float2", 2, [Format::R16G16_SFLOAT, Format::B10G11R11_UFLOAT_PACK32], "08795"),
        ("%float3", 3, [Format::B10G11R11_UFLOAT_PACK32, Format::R8G8B8A8_UNORM], "08795"),
        ("%float3", 3, [Format::R8_UNORM, Format::A8_UNORM_KHR], "08796"),
    ] {
        let (instance, physical) = (&gpu.instance, gpu.instance.physical_device);
        let has = raw!(instance.get_physical_device_format_properties(physical, formats[1]));
        if !has.optimal_tiling_features.contains(vk::FormatFeatureFlags::STORAGE_IMAGE) {
            return skip(&format!("storage images of {:?}", formats[1]));
        }
        probe.write(0, &images(&gpu, formats));
        let writer = Shader::assemble(Stage::COMPUTE, "1.0", &WRITER.replace("%texel", texel));
        let (pipeline, finding) =
            (probe.pipeline(&writer), DISPATCH.rule(&format!("OpImageWrite-{rule}")));
        probe.run(&pipeline, 0, &[]);
        let finding = finding.says(format!("wrote {count} of")).says(format!("{:?}", formats[1]));
        probe.run(&pipeline, 1, &[finding]);
    }
}

#[test]
fn some_formats_must_be_named_by_the_shader() {
    in_own_process(&[("VKSAN_TESTS_LIMITS", "low")], || {
        let gpu = gpu!(Setup::default().disguised().features(FEATURES));
        if gpu.is_swiftshader() {
            return skip("reads of storage images without a format");
        }
        let (read, write) = (
            "result.v[0] = uint(imageLoad(t[p.i], ivec2(0)).x)",
            "imageStore(t[p.i], ivec2(0), vec4(1))",
        );
        let rule = |number: &str, verb| {
            Some(DISPATCH.rule(&format!("OpTypeImage-{number}")).says(format!("cannot be {verb}")))
        };
        for (formats, named, access, finding) in [
            ([Format::R16_UNORM, Format::R8_UNORM], "", read, rule("07028", "read")),
            ([Format::R8_UNORM, Format::R16_UNORM], "", write, rule("07027", "written")),
            ([Format::R8_UNORM; 2], ", r8", read, None),
            ([Format::R16_UNORM; 2], ", r16", write, None),
        ] {
            let body = format!(
                "\n#extension GL_EXT_shader_image_load_formatted : require
                layout(binding = 0{named}) uniform image2D t[2]; void main() {{ {access}; }}"
            );
            twins(&gpu, Type::STORAGE_IMAGE, images(&gpu, formats), &body, finding.as_slice());
        }
        for (formats, access, finding) in [
            ([Format::R16_UNORM, Format::R8_UNORM], read, rule("07030", "read")),
            ([Format::R8_UNORM, Format::R16_UNORM], write, rule("07029", "written")),
        ] {
            let body = format!(
                "\n#extension GL_EXT_shader_image_load_formatted : require
                layout(binding = 0) uniform imageBuffer t[2]; void main() {{ {}; }}",
                access.replace("ivec2(0)", "0")
            );
            twins(
                &gpu,
                Type::STORAGE_TEXEL_BUFFER,
                texel_buffers(&gpu, formats),
                &body,
                finding.as_slice(),
            );
        }
    });
}

fn texel_buffers(gpu: &Gpu, formats: [Format; 2]) -> [Descriptor; 2] {
    let buffer = gpu.buffer_only_for(vk::BufferUsageFlags::STORAGE_TEXEL_BUFFER, &[0; 16]);
    let info = vk::BufferViewCreateInfo::default().buffer(buffer.handle).range(64);
    formats.map(|format| {
        Descriptor::Texels(gpu.own(raw!(gpu.create_buffer_view(&info.format(format), None))))
    })
}

/// The type, the two descriptors, the end of GLSL's name, and a coordinate, for images and for texel buffers.
fn both_kinds(gpu: &Gpu, formats: [Format; 2]) -> [(Type, [Descriptor; 2], &str, &str); 2] {
    [
        (Type::STORAGE_IMAGE, images(gpu, formats), "image2D", "ivec2(0)"),
        (Type::STORAGE_TEXEL_BUFFER, texel_buffers(gpu, formats), "imageBuffer", "0"),
    ]
}

fn wrong_format(named: &str, format: Format) -> Expected {
    warning("VKSAN-image-format")
        .says(format!("declares the format {named}"))
        .says(format!("{format:?}"))
}

#[test]
fn a_view_has_the_format_that_the_shader_names() {
    let gpu = gpu!(Setup::default().features(FEATURES));
    for (named, prefix, formats, access) in [
        (
            "Rgba8",
            "",
            [Format::R8G8B8A8_UNORM, Format::B8G8R8A8_UNORM],
            "imageStore(t[p.i], AT, vec4(1))",
        ),
        (
            "Rgba32f",
            "",
            [Format::R32G32B32A32_SFLOAT, Format::R32_SFLOAT],
            "result.v[0] = uint(imageLoad(t[p.i], AT).x)",
        ),
        (
            "R32ui",
            "u",
            [Format::R32_UINT, Format::R8G8B8A8_UINT],
            "result.v[0] = imageLoad(t[p.i], AT).x",
        ),
    ] {
        for (ty, descriptors, name, at) in both_kinds(&gpu, formats) {
            let declaration = format!(
                "layout(binding = 0, {}) uniform {prefix}{name} t[2];",
                named.to_lowercase()
            );
            let body = format!("{declaration} void main() {{ {}; }}", access.replace("AT", at));
            twins(&gpu, ty, descriptors, &body, &[wrong_format(named, formats[1])]);
        }
    }
}

#[test]
fn the_format_of_a_single_image_or_of_a_pushed_descriptor() {
    // Core validation would report these too.
    let setup = Setup::default().layers(Layers::Vksan).features(FEATURES);
    let gpu = gpu!(setup.features(&[PUSH_DESCRIPTORS]));
    let formats = [Format::R32_SFLOAT, Format::R16_SFLOAT];
    let (descriptors, bindings) =
        (images(&gpu, formats), [storage(0), Binding::new(1, Type::STORAGE_IMAGE).count(2)]);
    let (written, pushed) = (gpu.set_layout(&bindings), gpu.push_set_layout(&bindings));
    for index in ["1", "gl_NumWorkGroups.x"] {
        let body = format!(
            "layout(binding = 1, r32f) uniform image2D t[2]; void main() {{ imageStore(t[{index}], ivec2(0), vec4(1)); }}"
        );
        let [of_set, of_push] = [&written, &pushed]
            .map(|layout| gpu.compute(gpu.layout(&[layout]), &Shader::compute(&body)));
        for (last, finding) in [(0, None), (1, Some(wrong_format("R32f", formats[1])))] {
            let all = [gpu.zeros(1).whole(), descriptors[1 - last], descriptors[last]];
            let set = gpu.set(&written, &all);
            gpu.run(|c| c.bind(&of_set, &[&set]).dispatch(1));
            gpu.expect(finding.as_slice());
            gpu.run(|c| {
                c.bind(&of_push, &[]).push_descriptors(0, &pushed, 1, &all[1..]).dispatch(1)
            });
            gpu.expect(finding.as_slice());
        }
    }
}

#[test]
fn the_format_follows_an_array_into_a_function() {
    let gpu = gpu!(Setup::default().features(FEATURES));
    let formats = [Format::R32_SFLOAT, Format::R16_SFLOAT];
    let body = "layout(binding = 0, r32f) uniform image2D t[2];
        void clear(int index) { imageStore(t[index], ivec2(0), vec4(0)); }
        void main() { clear(0); clear(p.i); }";
    twins(
        &gpu,
        Type::STORAGE_IMAGE,
        images(&gpu, formats),
        body,
        &[wrong_format("R32f", formats[1])],
    );
}

#[test]
fn a_view_and_its_variable_agree_on_64_bits() {
    let gpu =
        gpu!(Setup::default().features(FEATURES).features(&[INT64, ATOMIC_INT64, IMAGE_INT64]));
    for (named, prefix, formats, numbers) in [
        ("r32ui", "u", [Format::R32_UINT, Format::R64_UINT], ["04470", "04472"]),
        ("r64ui", "u64", [Format::R64_UINT, Format::R32G32_UINT], ["04471", "04473"]),
    ] {
        for ((ty, descriptors, name, at), number) in
            both_kinds(&gpu, formats).into_iter().zip(numbers)
        {
            let body = format!(
                "\n#extension GL_EXT_shader_image_int64 : require
                #extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
                layout(binding = 0, {named}) uniform {prefix}{name} t[2];
                void main() {{ result.v[0] = uint(imageLoad(t[p.i], {at}).x); }}"
            );
            twins(&gpu, ty, descriptors, &body, &[DISPATCH.rule(&format!("SampledType-{number}"))]);
        }
    }
}

#[test]
fn a_sparse_image_has_64_bit_atomics_only_with_their_feature() {
    let gpu = gpu!(Setup::default().features(FEATURES).features(&[
        INT64,
        ATOMIC_INT64,
        IMAGE_INT64,
        SPARSE_IMAGES
    ]));
    let flags = vk::ImageCreateFlags::SPARSE_BINDING | vk::ImageCreateFlags::SPARSE_RESIDENCY;
    let info = Image::describe(Format::R64_UINT, 4, 4).usage(Usage::STORAGE).flags(flags);
    let sparse = gpu.own(raw!(gpu.create_image(&info, None)));
    gpu.run(|c| {
        c.transition_part(
            sparse,
            Image::COLOUR,
            (vk::ImageLayout::UNDEFINED, vk::ImageLayout::GENERAL),
        )
    });
    let views = [plain(&gpu, Format::R64_UINT, Usage::STORAGE), gpu.view(sparse, &info)];
    let body = "\n#extension GL_EXT_shader_image_int64 : require
        #extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
        layout(binding = 0, r64ui) uniform u64image2D t[2];
        void main() { imageAtomicAdd(t[p.i], ivec2(9), 1ul); }";
    let finding = DISPATCH.rule("sparseImageInt64Atomics-04474");
    twins(&gpu, Type::STORAGE_IMAGE, combined(&gpu, views), body, &[finding]);
}

#[test]
fn a_write_to_a_texel_buffer_has_every_component_of_the_format() {
    let gpu = gpu!(Setup::default().features(FEATURES));
    let probe = Probe::with(
        &gpu,
        &[Binding::new(0, Type::STORAGE_TEXEL_BUFFER).count(2).partially_bound()],
    );
    probe.write(0, &texel_buffers(&gpu, [Format::R32G32_SFLOAT, Format::R8G8B8A8_UNORM]));
    let text = WRITER
        .replace("%texel", "%float2")
        .replace(" 2D ", " Buffer ")
        .replace("Null %uint2", "Null %uint");
    let pipeline = probe.pipeline(&Shader::assemble(
        Stage::COMPUTE,
        "1.0",
        &format!("OpCapability ImageBuffer{text}"),
    ));
    probe.run(&pipeline, 0, &[]);
    probe.run(&pipeline, 1, &[DISPATCH.rule("OpImageWrite-04469").says("wrote 2 of")]);
}
