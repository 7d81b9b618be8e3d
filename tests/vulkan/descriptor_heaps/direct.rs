//! Heaps that a shader indexes itself, through untyped pointers.

use vksan_tests::vk::ShaderStageFlags as Stage;

use super::*;

fn setup() -> Setup {
    super::setup().features(&[feature::UNTYPED_POINTERS])
}

fn direct(flavour: Flavour, body: &str) -> Shader {
    flavour.glsl(
        Stage::COMPUTE,
        &source(Stage::COMPUTE, &format!("\n#extension GL_EXT_descriptor_heap : require\n{body}")),
    )
}

fn spirv(rule: &str) -> Expected {
    error(format!("VUID-RuntimeSpirv-{rule}"))
}

#[test]
fn buffers() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let heaps = Heaps::new(&probe);
    let size = heaps.api.properties.buffer_size as u32;
    let body = "layout(descriptor_heap) buffer Words { uint v[]; } words[];
        void main() { words[0].v[0] = words[p.j].v[p.i]; }";
    for flavour in [Flavour::Lines, Flavour::Stripped] {
        let pipeline = heaps.pipeline(&direct(flavour, body), &[]);
        assert_eq!(heaps.run(&pipeline, &[3, DATA / size], &[]), [103]);
        assert_eq!(
            heaps.run(&pipeline, &[4, DATA / size], &[overrun().says("(resource heap)")]),
            [0]
        );
        assert_eq!(
            heaps.run(
                &pipeline,
                &[3, 2 * DATA / size],
                &[spirv("Result-11342").says("at byte 512 of")]
            ),
            [0]
        );
        let gone = gpu.zeros(4);
        heaps.put_buffer(3 * DATA, &gone, 16);
        gpu.destroy(gone.handle);
        let finding = rule("12472").says("was destroyed");
        assert_eq!(heaps.run(&pipeline, &[3, 3 * DATA / size], &[finding]), [0]);
        for index in [SIZE / size, 1 << 26, u32::MAX] {
            assert_eq!(heaps.run(&pipeline, &[3, index], &[rule("11309")]), [0]);
        }
    }
}

#[test]
fn images_samplers_and_atomics() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let heaps = Heaps::new(&probe);
    let [image, sampler] = [heaps.api.properties.image_size, heaps.api.properties.sampler_size]
        .map(|size| size as u32);
    heaps.put_image(512, Type::SAMPLED_IMAGE, &gpu.texture(7));
    heaps.put_image(768, Type::STORAGE_IMAGE, &gpu.texture(9));
    heaps.put_sampler(256);
    let body = "layout(descriptor_heap) uniform utexture2D images[]; layout(descriptor_heap) uniform sampler samplers[];
        void main() { result.v[0] = textureLod(usampler2D(images[p.i], samplers[p.j]), vec2(0), 0).x; }";
    let pipeline = heaps.pipeline(&direct(Flavour::Lines, body), &[]);
    let run = |at: [u32; 2], findings: &[Expected]| {
        heaps.run(&pipeline, &[at[0] / image, at[1] / sampler], findings)
    };
    assert_eq!(run([512, 256], &[]), [7]);
    assert_eq!(run([768, 256], &[spirv("Result-11341")]), [0]);
    assert_eq!(run([512, 512], &[spirv("Result-11340").says("(sampler heap)")]), [0]);
    assert_eq!(run([1 << 30, 256], &[rule("11309").says("outside the resource heap")]), [0]);
    assert_eq!(run([512, 1 << 30], &[rule("11309").says("outside the sampler heap")]), [0]);

    let body = "layout(descriptor_heap, r32ui) uniform uimage2D images[];
        void main() { result.v[0] = imageAtomicAdd(images[p.i], ivec2(0), 1); }";
    let pipeline = heaps.pipeline(&direct(Flavour::Lines, body), &[]);
    assert_eq!(heaps.run(&pipeline, &[512 / image, 0], &[spirv("Image-11379")]), [0]);
    assert_eq!(heaps.run(&pipeline, &[768 / image, 0], &[]), [9]);

    for (format, finding) in [("r32ui", None), ("rgba8ui", Some(spirv("Result-11343")))] {
        let body = format!(
            "layout(descriptor_heap, {format}) uniform uimage2D images[];
            void main() {{ result.v[0] = imageLoad(images[p.i], ivec2(0)).x; }}"
        );
        let pipeline = heaps.pipeline(&direct(Flavour::Lines, &body), &[]);
        heaps.run(&pipeline, &[768 / image, 0], finding.as_slice());
    }
}

/// Reads through the descriptor in struct `p.j` of the heap, and adds the word that follows it.
const STRUCTS: &str = r#"
    OpCapability Shader
    OpCapability UntypedPointersKHR
    OpCapability DescriptorHeapEXT
    OpExtension "SPV_EXT_descriptor_heap"
    OpExtension "SPV_KHR_untyped_pointers"
    OpMemoryModel Logical GLSL450
    OpEntryPoint GLCompute %main "main" %heap %push %result
    OpExecutionMode %main LocalSize 1 1 1
    OpDecorate %heap BuiltIn ResourceHeapEXT
    OpDecorate %result DescriptorSet 0
    OpDecorate %result Binding 1
    OpDecorate %words ArrayStride 4
    OpDecorate %block Block
    OpMemberDecorate %block 0 Offset 0
    OpDecorate %pushed Block
    OpMemberDecorate %pushed 0 Offset 0
    OpMemberDecorate %pushed 1 Offset 4
    OpMemberDecorateIdEXT %entry 0 OffsetIdEXT %zero
    OpMemberDecorateIdEXT %entry 1 OffsetIdEXT %size
    OpDecorateId %entries ArrayStrideIdEXT %stride
    %void = OpTypeVoid
    %procedure = OpTypeFunction %void
    %uint = OpTypeInt 32 0
    %zero = OpConstant %uint 0
    %one = OpConstant %uint 1
    %stride = OpConstant %uint 128
    %buffer = OpTypeBufferEXT StorageBuffer
    %size = OpConstantSizeOfEXT %uint %buffer
    %entry = OpTypeStruct %buffer %uint
    %entries = OpTypeRuntimeArray %entry
    %words = OpTypeRuntimeArray %uint
    %block = OpTypeStruct %words
    %pushed = OpTypeStruct %uint %uint
    %in_heap = OpTypeUntypedPointerKHR UniformConstant
    %in_buffer = OpTypeUntypedPointerKHR StorageBuffer
    %in_push = OpTypeUntypedPointerKHR PushConstant
    %heap = OpUntypedVariableKHR %in_heap UniformConstant
    %push = OpUntypedVariableKHR %in_push PushConstant %pushed
    %result = OpUntypedVariableKHR %in_buffer StorageBuffer %block
    %main = OpFunction %void None %procedure
    %start = OpLabel
    %to_i = OpUntypedAccessChainKHR %in_push %pushed %push %zero
    %to_j = OpUntypedAccessChainKHR %in_push %pushed %push %one
    %i = OpLoad %uint %to_i
    %j = OpLoad %uint %to_j
    %to_descriptor = OpUntypedAccessChainKHR %in_heap %entries %heap %j %zero
    %to_bias = OpUntypedAccessChainKHR %in_heap %entries %heap %j %one
    %data = OpBufferPointerEXT %in_buffer %to_descriptor
    %to_word = OpUntypedAccessChainKHR %in_buffer %block %data %zero %i
    %word = OpLoad %uint %to_word
    %bias = OpLoad %uint %to_bias
    %sum = OpIAdd %uint %word %bias
    %to_result = OpUntypedAccessChainKHR %in_buffer %block %result %zero %zero
    OpStore %to_result %sum
    OpReturn
    OpFunctionEnd"#;

/// With AVX-512, LLVM 23 can abort while lavapipe compiles [`STRUCTS`], under no layer too.
const WITHOUT_AVX512: &[(&str, &str)] = &[("GALLIUM_OVERRIDE_CPU_CAPS", "avx")];

#[test]
fn a_struct_of_a_descriptor_and_data_through_untyped_pointers() {
    in_own_process(WITHOUT_AVX512, || {
        // Core validation 1.4.341 lacks strides of structs that hold descriptors.
        let gpu = gpu!(setup().layers(Layers::Vksan));
        let probe = Probe::new(&gpu);
        let heaps = Heaps::new(&probe);
        let pipeline = heaps.pipeline(&Shader::assemble(Stage::COMPUTE, "1.5", STRUCTS), &[]);
        heaps
            .resources
            .write((DATA as usize + heaps.api.properties.buffer_size as usize) / 4, &[1000]);
        assert_eq!(heaps.run(&pipeline, &[3, DATA / 128], &[]), [1103]);
        assert_eq!(heaps.run(&pipeline, &[4, DATA / 128], &[overrun()]), [1000]);
        let findings =
            [rule("11309").says("descriptor outside"), rule("11309").says("load past the end")];
        assert_eq!(heaps.run(&pipeline, &[3, SIZE / 128], &findings), [0]);
    });
}

#[test]
fn a_stride_that_misaligns_descriptors() {
    in_own_process(WITHOUT_AVX512, || {
        let gpu = gpu!(setup().layers(Layers::Vksan));
        let probe = Probe::new(&gpu);
        let heaps = Heaps::new(&probe);
        let shader =
            Shader::assemble(Stage::COMPUTE, "1.5", &STRUCTS.replace("%uint 128", "%uint 129"));
        let finding = spirv("bufferDescriptorAlignment-11384").says("at byte 129 of");
        assert_eq!(heaps.run(&heaps.pipeline(&shader, &[]), &[3, 1], &[finding]), [0]);
    });
}
