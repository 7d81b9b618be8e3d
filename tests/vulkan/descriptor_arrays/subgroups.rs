//! Reads of images that differ within a subgroup give what they give without vksan.

use vksan_tests::feature::*;
use vksan_tests::vk::{
    DescriptorType as Type, Format, ImageUsageFlags as Usage, ShaderStageFlags as Stage,
};
use vksan_tests::*;

use crate::addresses::halves;
use crate::probe::*;

const FEATURES: &[Feature] = &[ARRAY_INDEXING, BINDLESS, INT16, INT64, DEMOTE, RESIDENCY];

/// Each digit is the index of one invocation, from the last. Image `n` is `n + 1` texels wide.
const INDICES: [u32; 3] = [0x2222, 0x1230, 0x0303];

const IMAGES: &str = "
    #extension GL_EXT_samplerless_texture_functions : require
    #extension GL_ARB_sparse_texture2 : require
    #extension GL_EXT_demote_to_helper_invocation : require
    layout(push_constant) uniform Push { uint i; } p;
    layout(binding = 0) uniform usampler2D both[];
    layout(binding = 2) uniform utexture2D images[];
    layout(binding = 3) uniform sampler samplers[4];
    layout(binding = 4, r32ui) readonly uniform uimage2D stored[];
    #define N nonuniformEXT
    #define INDEX(me) (p.i >> 4 * ((me) & 3) & 15)
";

/// Level `l` of image `n` holds `100 + 10 * l + n`.
fn image(gpu: &Gpu, n: u32) -> Image {
    let mut info = Image::describe(Format::R32_UINT, n + 1, 2).mip_levels(2);
    info.usage |= Usage::STORAGE;
    let (handle, memory) = gpu.bare_image(&info);
    let level = |base_mip_level| vk::ImageSubresourceRange { base_mip_level, ..Image::COLOUR };
    let general = vk::ImageLayout::GENERAL;
    gpu.run(|c| {
        c.each(0..2, |c, l| {
            let colour = vk::ClearColorValue { uint32: [100 + 10 * l + n; 4] };
            c.transition_part(handle, level(l), (vk::ImageLayout::UNDEFINED, general)).raw(|cb| {
                raw!(gpu.cmd_clear_color_image(cb, handle, general, &colour, &[level(l)]))
            })
        })
    });
    let view = vk::ImageViewCreateInfo::default()
        .image(handle)
        .view_type(vk::ImageViewType::TYPE_2D)
        .format(info.format)
        .subresource_range(level(0).level_count(2));
    let view = gpu.own(raw!(gpu.create_image_view(&view, None)));
    Image { handle, memory, view, format: info.format, extent: info.extent }
}

/// What each of `shaders` gives for each of the [`INDICES`].
fn results(gpu: &Gpu, shaders: &[Shader]) -> Vec<[Vec<u32>; 3]> {
    let types =
        [Type::COMBINED_IMAGE_SAMPLER, Type::SAMPLED_IMAGE, Type::SAMPLER, Type::STORAGE_IMAGE];
    let bindings = [0, 2, 3, 4].into_iter().zip(types);
    let probe =
        Probe::with(gpu, &Vec::from_iter(bindings.map(|(n, ty)| Binding::new(n, ty).count(4))));
    let images = [0, 1, 2, 3].map(|n| image(gpu, n));
    // The odd ones read only the second level.
    let samplers = [0.0, 1.0, 0.0, 1.0].map(|least| {
        let info = vk::SamplerCreateInfo::default().min_lod(least).max_lod(1.0);
        gpu.own(raw!(gpu.create_sampler(&info, None)))
    });
    probe.write(0, &images.map(|image| image.with(samplers[0])));
    gpu.write(&probe.set, 2, 0, &images.map(|image| image.alone()));
    gpu.write(&probe.set, 3, 0, &samplers.map(Descriptor::sampler));
    gpu.write(&probe.set, 4, 0, &images.map(|image| image.alone()));

    let (target, cover) = (gpu.target(4, 4), shader(Stage::VERTEX, COVER));
    let of = |shader: &Shader| {
        if shader.stage == Stage::COMPUTE {
            let pipeline = probe.pipeline(shader);
            return INDICES.map(|indices| probe.run(&pipeline, indices as i32, &[]));
        }
        let pipeline = gpu.graphics(probe.layout, &target, &[&cover, shader]);
        INDICES.map(|indices| {
            probe.observe(&[], |c| {
                probe.paint(c, &target, |c| {
                    c.bind(&pipeline, &[&probe.set]).push(&[indices]).draw(3)
                })
            })
        })
    };
    shaders.iter().map(of).collect()
}

#[track_caller]
fn assert_unchanged(shaders: &[Shader]) {
    let native = results(&gpu!(Setup::default().layers(Layers::Core).features(FEATURES)), shaders);
    assert!(native.iter().all(|[same, mixed, _]| same != mixed), "{native:?}");
    assert_eq!(results(&gpu!(checking("texels").features(FEATURES)), shaders), native);
}

fn kernels(bodies: &[&str]) -> Vec<Shader> {
    let source = |body| {
        format!(
            "{IMAGES} layout(local_size_x = 4) in;
            layout(binding = 1) buffer Result {{ uint v[16]; }} result;
            void main() {{
                uint me = gl_LocalInvocationIndex, i = INDEX(me), r = 0;
                {body}
                result.v[me] = r;
            }}"
        )
    };
    bodies.iter().flat_map(|body| flavours(Stage::COMPUTE, &source(body))).collect()
}

#[test]
fn each_kind_of_read() {
    assert_unchanged(&kernels(&[
        "r = texelFetch(both[N(i)], ivec2(i, 0), 0).x + texelFetch(images[N(i)], ivec2(0), 1).x;",
        "r = imageLoad(stored[N(i)], ivec2(i, 1)).x;",
        "r = textureGather(both[N(i)], vec2(0.5)).z;",
        // Lavapipe crashes on such a read of an image that is not sparse, so it is only compiled.
        "uvec4 texel = uvec4(i);
        if (p.i == 0) sparseTextureLodARB(both[N(i)], vec2(0), 1, texel);
        r = texel.x;",
        "r = textureSize(both[N(i)], 0).x + 10 * imageSize(stored[N(3 - i)]).x;",
    ]));
}

#[test]
fn images_and_samplers_that_are_picked_apart() {
    let read = |image, sampler| {
        format!(
            "r = textureLod(N(usampler2D(images[{image}], samplers[{sampler}])), vec2(0), 0).x;"
        )
    };
    let reads = [("N(i)", "1"), ("1", "N(i)"), ("N(i)", "N(i)"), ("N(i)", "N(me & 3)")];
    assert_unchanged(&kernels(&reads.map(|(a, b)| read(a, b)).each_ref().map(String::as_str)));
}

#[test]
fn reads_in_branches_and_in_each_part_of_a_loop() {
    assert_unchanged(&kernels(&[
        "if (me != 0) r = textureLod(both[N(i)], vec2(0), 0).x;
        else if (p.i == 0) r = textureLod(both[N(i + 1000)], vec2(0), 0).x;",
        "for (uint k = i; textureLod(both[N(k)], vec2(0), 0).x < 103;
            r += textureLod(both[N(k++)], vec2(0), 1).x) {}",
        "do r += 1; while (textureLod(both[N((i + r) % 4)], vec2(0), 0).x != 100);",
    ]));
}

/// Compilers of GLSL make every index 32 bits wide.
#[test]
fn indices_of_other_widths() {
    let reader = |(capability, bits): (&str, u32)| {
        let text = format!(
            r#"OpCapability Shader
            OpCapability ShaderNonUniform
            OpCapability SampledImageArrayNonUniformIndexing
            OpCapability {capability}
            OpMemoryModel Logical GLSL450
            OpEntryPoint GLCompute %main "main" %invocation %images %push %result
            OpExecutionMode %main LocalSize 4 1 1
            OpDecorate %invocation BuiltIn LocalInvocationIndex
            OpDecorate %images DescriptorSet 0
            OpDecorate %images Binding 2
            OpDecorate %result DescriptorSet 0
            OpDecorate %result Binding 1
            OpDecorate %Words ArrayStride 4
            OpDecorate %Block Block
            OpMemberDecorate %Block 0 Offset 0
            OpDecorate %element NonUniform
            OpDecorate %image NonUniform
            %void = OpTypeVoid
            %function = OpTypeFunction %void
            %uint = OpTypeInt 32 0
            %Index = OpTypeInt {bits} 0
            %uint2 = OpTypeVector %uint 2
            %uint4 = OpTypeVector %uint 4
            %zero = OpConstant %uint 0
            %four = OpConstant %uint 4
            %origin = OpConstantNull %uint2
            %Image = OpTypeImage %uint 2D 0 0 0 1 Unknown
            %Images = OpTypeArray %Image %four
            %Words = OpTypeArray %uint %four
            %Block = OpTypeStruct %Words
            %to_images = OpTypePointer UniformConstant %Images
            %to_image = OpTypePointer UniformConstant %Image
            %to_push = OpTypePointer PushConstant %Block
            %to_pushed = OpTypePointer PushConstant %uint
            %to_result = OpTypePointer StorageBuffer %Block
            %to_word = OpTypePointer StorageBuffer %uint
            %to_input = OpTypePointer Input %uint
            %images = OpVariable %to_images UniformConstant
            %push = OpVariable %to_push PushConstant
            %result = OpVariable %to_result StorageBuffer
            %invocation = OpVariable %to_input Input
            %main = OpFunction %void None %function
            %entry = OpLabel
            %me = OpLoad %uint %invocation
            %pushed = OpAccessChain %to_pushed %push %zero %zero
            %digits = OpLoad %uint %pushed
            %shift = OpIMul %uint %me %four
            %digit = OpBitFieldUExtract %uint %digits %shift %four
            %index = OpUConvert %Index %digit
            %element = OpAccessChain %to_image %images %index
            %image = OpLoad %Image %element
            %texel = OpImageFetch %uint4 %image %origin Lod %zero
            %red = OpCompositeExtract %uint %texel 0
            %out = OpAccessChain %to_word %result %zero %me
            OpStore %out %red
            OpReturn
            OpFunctionEnd"#
        );
        Shader::assemble(Stage::COMPUTE, "1.5", &text)
    };
    assert_unchanged(&[("Int16", 16), ("Int64", 64)].map(reader));
}

/// Each quad has one index, since lavapipe itself gives nothing to a helper that has its own.
#[test]
fn derivatives_beside_invocations_that_have_ended() {
    let painter = |before| {
        let body = format!(
            "{IMAGES} layout(location = 0) out uint colour;
            void main() {{
                uvec2 at = uvec2(gl_FragCoord.xy);
                {before}
                colour = texture(both[N(INDEX(at.x / 2 + at.y / 2 * 2))], gl_FragCoord.xy).x;
            }}"
        );
        flavours(Stage::FRAGMENT, &body)
    };
    let befores = ["", "if (at.x + at.y == 0 || at == uvec2(3)) demote;", "if (at.y < 2) discard;"];
    assert_unchanged(&Vec::from_iter(befores.into_iter().flat_map(painter)));
}

#[test]
fn a_helper_does_not_get_the_texel_of_another_index() {
    let painter = |demoted| {
        let body = format!(
            "{IMAGES} layout(location = 0) out uint colour;
            void main() {{
                uvec2 at = uvec2(gl_FragCoord.xy);
                if ({demoted}) demote;
                float texel = texture(both[N(INDEX(at.x % 2))], gl_FragCoord.xy).x;
                colour = 1000 + int(dFdxFine(texel));
            }}"
        );
        flavours(Stage::FRAGMENT, &body)
    };
    let demoted = ["at.x % 2 == 0", "at.x % 2 == 1"];
    assert_unchanged(&Vec::from_iter(demoted.into_iter().flat_map(painter)));
}

/// Each turn serves the invocations that have the first one's index.
///
/// Lavapipe ends such a loop while helpers are still in it. If code after the loop shares a uniform
/// value with the branch that leaves it, that value is read from the first invocation, which may be
/// such a helper and has zero. A check whose condition is worked out again afterwards then fails.
#[test]
fn a_loop_that_makes_an_index_uniform_uses_only_valid_descriptors() {
    let gpu = gpu!(Setup::default().features(FEATURES));
    let (images, sampler) = ([0, 1, 2, 3].map(|n| gpu.texture(100 + n)), gpu.sampler());
    let (target, cover) = (gpu.target(61, 37), shader(Stage::VERTEX, COVER));
    let index = |x: u32, y: u32| (x * x * 7 + y * y * y * 13 + x * y) / 5 % 4;
    let loops = [
        "for (;;) { uint k = subgroupBroadcastFirst(i); if (k == i) { colour = READ; break; } }",
        "for (bool waits = true; waits;) {
            uint k = subgroupBroadcastFirst(i);
            if (k == i) { colour = READ; waits = false; }
        }",
    ];
    type Kind = fn(Binding) -> Binding;
    let kinds: [(Kind, u32); 3] =
        [(|it| it, 1), (Binding::partially_bound, 2), (Binding::bindless, 2)];
    for ((kind, step), has_many_images) in
        kinds.into_iter().flat_map(|it| [(it, true), (it, false)])
    {
        let (many, one, read) = match has_many_images {
            true => (
                Type::SAMPLED_IMAGE,
                Type::SAMPLER,
                "utexture2D many[]; layout(binding = 2) uniform sampler one;
                #define READ texture(usampler2D(many[k], one), vec2(0.5)).x",
            ),
            false => (
                Type::SAMPLER,
                Type::SAMPLED_IMAGE,
                "sampler many[]; layout(binding = 2) uniform utexture2D one;
                #define READ texture(usampler2D(one, many[k]), vec2(0.5)).x",
            ),
        };
        let bindings = [kind(Binding::new(0, many).count(4 * step)), kind(Binding::new(2, one))];
        let probe = Probe::with(&gpu, &bindings);
        let descriptor = |ty, n: u32| match ty {
            Type::SAMPLER => Descriptor::sampler(sampler),
            _ => images[n as usize].alone(),
        };
        (0..4).for_each(|n| probe.write(n * step, &[descriptor(many, n)]));
        gpu.write(&probe.set, 2, 0, &[descriptor(one, 0)]);
        let texel = |x, y| 100 + index(x, y) * u32::from(has_many_images);
        let expected = Vec::from_iter((0..37).flat_map(|y| (0..61).map(move |x| texel(x, y))));
        for body in loops {
            let source = format!(
                "#extension GL_KHR_shader_subgroup_ballot : require
                layout(binding = 0) uniform {read}
                layout(location = 0) out uint colour;
                void main() {{
                    uint x = uint(gl_FragCoord.x), y = uint(gl_FragCoord.y);
                    uint i = (x * x * 7 + y * y * y * 13 + x * y) / 5 % 4 * {step};
                    {body}
                }}"
            );
            println!("{source}");
            let shaders = [&cover, &shader(Stage::FRAGMENT, &source)];
            let pipeline = gpu.graphics(probe.layout, &target, &shaders);
            gpu.run(|c| c.render(&target, |c| c.bind(&pipeline, &[&probe.set]).draw(3)));
            gpu.expect(&[]);
            assert!(gpu.pixels(&target.image) == expected);
        }
    }
}

/// Two sets of each kind of descriptor, and two addresses. Element `n` of each holds `100 + n`.
const TWICE: &str = "
    #extension GL_KHR_shader_subgroup_ballot : require
    #extension GL_EXT_buffer_reference : require
    #extension GL_EXT_debug_printf : require
    #define SET(S) \\
        layout(set = S, binding = 0) readonly buffer Many##S { uint v; } buffers##S[]; \\
        layout(set = S, binding = 1) uniform usampler2D images##S[]; \\
        layout(set = S, binding = 2) buffer One##S { uint v[]; } one##S; \\
        layout(set = S, binding = 3) uniform usampler2D image##S;
    SET(0) SET(1)
    layout(buffer_reference) buffer Far { uint v[]; };
    layout(push_constant) uniform Push { Far far0, far1; } p;
    layout(location = 0) out uint colour;
    uint printed(uint n) { debugPrintfEXT(\"%u\", n); return 100 + n; }
";

/// Reads of set or address `$` at index `@`. Those from the fourth on share the address of a heap.
const READS: [&str; 7] = [
    "textureLod(images$[nonuniformEXT(@)], vec2(0), 0).x",
    "p.far$.v[@]",
    "printed(@)",
    "buffers$[nonuniformEXT(@)].v",
    "one$.v[@]",
    "atomicAdd(one$.v[@], 0)",
    "textureLod(image$, vec2(@), 0).x + @",
];

/// The checks in the loop and after it use the same buffers of vksan's, and may have one condition.
#[test]
fn anything_is_checked_again_after_such_a_loop() {
    let setup = Setup::default().hearing_info().features(FEATURES);
    let gpu = gpu!(setup.features(&[DEVICE_ADDRESS, FRAGMENT_STORES]));
    let (sampler, target, words) = (gpu.sampler(), gpu.target(61, 37), [100, 101, 102, 103]);
    let (all, cover) = (gpu.buffer(&words), shader(Stage::VERTEX, COVER));
    let buffers = words.map(|word| gpu.buffer(&[word]).whole());
    let images = words.map(|texel| gpu.texture(texel).with(sampler));
    let bindings = [storage(0).count(4), texture(1).count(4), storage(2), texture(3)];
    let layout = gpu.set_layout(&bindings.map(Binding::bindless));
    let descriptors = [&buffers[..], &images, &[all.whole(), images[0]]].concat();
    let sets = [(); 2].map(|()| gpu.set(&layout, &descriptors));
    let pushed = [halves(gpu.address(&all)); 2].concat();
    let expected = (0..37).flat_map(|y| (0..61).map(move |x| 200 + (x + 2 * y) % 4 * 2));
    let expected = Vec::from_iter(expected);

    // Lavapipe crashes on the shader's own shared values with no layer too.
    let reads = if Model::current() == Model::Heaps { &READS[..3] } else { &READS };
    let apart = reads.iter().flat_map(|a| reads.iter().map(move |b| (a, b.replace('$', "1"))));
    let same = reads.iter().map(|read| (read, read.replace('$', "0")));
    for (inside, after) in apart.chain(same.filter(|_| !without_vksan())) {
        let inside = inside.replace('$', "0").replace('@', "k").replace("nonuniformEXT", "");
        let after = after.replace('@', "i");
        let source = format!(
            "{TWICE} void main() {{
                uint i = (uint(gl_FragCoord.x) + 2 * uint(gl_FragCoord.y)) % 4;
                for (;;) {{
                    uint k = subgroupBroadcastFirst(i);
                    if (k == i) {{ colour = {inside}; break; }}
                }}
                colour += {after};
            }}"
        );
        println!("{inside}, then {after}");
        let shaders = [&cover, &shader(Stage::FRAGMENT, &source)];
        let pipeline = gpu.graphics(gpu.layout(&[&layout, &layout]), &target, &shaders);
        gpu.run(|c| {
            c.render(&target, |c| c.bind(&pipeline, &sets.each_ref()).push(&pushed).draw(3))
        });
        let prints = [inside, after].iter().filter(|it| it.starts_with("printed")).count();
        assert!(without_vksan() || gpu.lines().len() == prints * expected.len());
        gpu.expect(&[]);
        assert!(gpu.pixels(&target.image) == expected);
    }
}
