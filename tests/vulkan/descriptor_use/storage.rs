//! Reads and writes that the format of a storage image does not allow.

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
    });
}
