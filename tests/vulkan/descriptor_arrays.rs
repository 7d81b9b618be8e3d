//! Indices past a descriptor array, and descriptors that are unwritten or dead.

mod subgroups;

use vksan_tests::vk::DescriptorType as Type;
use vksan_tests::*;

use crate::assembly::Assembly;
use crate::findings::*;
use crate::probe::*;

pub const BUFFERS: &str = "layout(binding = 0) buffer Data { uint v[]; } all[];
    void main() { result.v[0] = all[p.i].v[3]; }";
pub const TEXTURES: &str = "layout(binding = 0) uniform usampler2D all[];
    void main() { result.v[0] = textureLod(all[p.i], vec2(0.5), 0).x; }";

/// Four textures that hold 100 to 103.
pub fn textures(gpu: &Gpu) -> [Descriptor; 4] {
    let sampler = gpu.sampler();
    [100, 101, 102, 103].map(|value| gpu.texture(value).with(sampler))
}

/// Requires in every flavour that `body` gives `last` at index 3, and a finding and 0 at index 4.
#[track_caller]
fn indexes_four(probe: &Probe, last: u32, body: &str) {
    for pipeline in probe.kernels(body) {
        assert_eq!(probe.run(&pipeline, 3, &[]), [last]);
        assert_eq!(probe.run(&pipeline, 4, &[DISPATCH.index(4, 4)]), [0]);
    }
}

#[test]
fn a_fixed_array_of_buffers() {
    let gpu = gpu!(ARRAY_INDEXING);
    let probe = Probe::with(&gpu, &[storage(0).count(4)]);
    probe.write(0, &[probe.window(); 4]);
    indexes_four(&probe, 103, &BUFFERS.replace("all[]", "all[4]"));
}

#[test]
fn a_runtime_array_of_buffers() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS);
    let probe = Probe::with(&gpu, &[storage(0).count(4)]);
    probe.write(0, &[probe.window(); 4]);
    indexes_four(&probe, 103, BUFFERS);
}

#[test]
fn a_negative_index() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS);
    let probe = Probe::with(&gpu, &[storage(0).count(4)]);
    probe.write(0, &[probe.window(); 4]);
    for pipeline in probe.kernels(BUFFERS) {
        assert_eq!(probe.run(&pipeline, 0, &[]), [103]);
        assert_eq!(probe.run(&pipeline, -1, &[DISPATCH.index(-1, 4)]), [0]);
        assert_eq!(probe.run(&pipeline, 1 << 30, &[DISPATCH.index(1 << 30, 4)]), [0]);
    }
}

#[test]
fn a_shader_declares_fewer_descriptors_than_the_layout_has() {
    let gpu = gpu!(ARRAY_INDEXING);
    let probe = Probe::with(&gpu, &[storage(0).count(6)]);
    probe.write(0, &[probe.window(); 6]);
    indexes_four(&probe, 103, &BUFFERS.replace("all[]", "all[4]"));
}

#[test]
fn a_variable_count_is_fixed_when_the_set_is_allocated() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS);
    let probe = Probe::with(&gpu, &[storage(2).count(20).variable_count().partially_bound()]);
    let pipeline = probe.pipeline(&kernel(&BUFFERS.replace("binding = 0", "binding = 2")));
    let pool = gpu.pool(&probe.set.layout, 3);
    // SwiftShader loads through a descriptor that does not exist even when no invocation takes
    // the branch, so it gets no empty array.
    let empty = (!gpu.is_swiftshader()).then_some(0);
    for count in [4, 9].into_iter().chain(empty) {
        let set = gpu.set_in(pool, &probe.set.layout, Some(count));
        gpu.fill(
            &set,
            &[&[probe.result.whole()], &vec![probe.window(); count as usize][..]].concat(),
        );
        let read = |index, findings: &[Expected]| {
            probe.observe(findings, |c| c.bind(&pipeline, &[&set]).push(&[index]).dispatch(1))
        };
        if count > 0 {
            assert_eq!(read(count - 1, &[]), [103]);
        }
        assert_eq!(read(count, &[DISPATCH.index(count.into(), count)]), [0]);
    }
}

#[test]
fn each_buffer_of_an_array_has_its_own_range() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS);
    let probe = Probe::with(&gpu, &[storage(0).count(1000).bindless()]);
    probe.write(700, &[probe.window(), probe.data.range(0, 12)]);
    for pipeline in probe.kernels(BUFFERS) {
        assert_eq!(probe.run(&pipeline, 700, &[]), [103]);
        assert_eq!(probe.run(&pipeline, 701, &[DISPATCH.load(12..16, 12).says("`all[701]")]), [0]);
    }
}

#[test]
fn a_store_through_a_bad_index_reaches_no_buffer() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS);
    let probe = Probe::with(&gpu, &[storage(0).count(4)]);
    probe.write(0, &[probe.window(); 4]);
    let body = "layout(binding = 0) buffer Data { uint v[]; } all[];
        void main() { all[p.i].v[3] = 7; }";
    for pipeline in probe.kernels(body) {
        probe.run(&pipeline, 3, &[]);
        assert_eq!(probe.changes(), [(3, 7)]);
        assert!(probe.run(&pipeline, 4, &[DISPATCH.index(4, 4)]).is_empty());
        assert_eq!(probe.changes(), []);
    }
}

#[test]
fn the_length_of_a_buffer_at_a_bad_index() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS);
    let probe = Probe::with(&gpu, &[storage(0).count(4)]);
    probe.write(0, &[probe.window(); 4]);
    indexes_four(&probe, 4, &BUFFERS.replace("v[3]", "v.length()"));
}

#[test]
fn every_way_to_read_a_texture() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS);
    let probe = Probe::with(&gpu, &[texture(0).count(4)]);
    probe.write(0, &textures(&gpu));
    let reads = [
        ("textureLod(all[p.i], vec2(0.5), 0).x", 103),
        ("texelFetch(all[p.i], ivec2(0), 0).x", 103),
        ("textureGather(all[p.i], vec2(0.5)).x", 103),
        ("textureSize(all[p.i], 0).x", 1),
        ("textureQueryLevels(all[p.i])", 1),
    ];
    for (read, last) in reads {
        let body = TEXTURES.replace("textureLod(all[p.i], vec2(0.5), 0).x", read);
        indexes_four(&probe, last, &body);
    }
}

#[test]
fn a_storage_image_at_a_bad_index() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS);
    let probe = Probe::with(&gpu, &[Binding::new(0, Type::STORAGE_IMAGE).count(4)]);
    let body = "layout(binding = 0, r32ui) uniform uimage2D all[];
        void main() {
            result.v[0] = imageLoad(all[p.i], ivec2(0)).x;
            imageStore(all[p.i], ivec2(0), uvec4(p.i));
            result.v[1] = imageAtomicAdd(all[p.i], ivec2(0), 10);
        }";
    for pipeline in probe.kernels(body) {
        let image = gpu.texture(103);
        probe.write(0, &[image.alone(); 4]);
        assert_eq!(probe.run(&pipeline, 3, &[]), [103, 3]);
        let findings = [(); 3].map(|()| DISPATCH.index(4, 4));
        assert_eq!(probe.run(&pipeline, 4, &findings), [0, 0]);
        assert_eq!(gpu.pixels(&image), [13]);
    }
}

#[test]
fn an_image_and_its_sampler_are_judged_apart() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS);
    let images = Binding::new(0, Type::SAMPLED_IMAGE).count(5);
    let probe = Probe::with(&gpu, &[images, Binding::new(2, Type::SAMPLER).count(4)]);
    probe.write(0, &[gpu.texture(103).alone(); 5]);
    gpu.write(&probe.set, 2, 0, &[Descriptor::sampler(gpu.sampler()); 4]);
    let body = "layout(binding = 0) uniform utexture2D images[];
        layout(binding = 2) uniform sampler samplers[];
        void main() { result.v[0] = textureLod(usampler2D(images[p.i], samplers[p.j]), vec2(0), 0).x; }";
    for pipeline in probe.kernels(body) {
        let read = |i, j, findings: &[Expected]| {
            probe.observe(findings, |c| c.bind(&pipeline, &[&probe.set]).push(&[i, j]).dispatch(1))
        };
        assert_eq!(read(4, 3, &[]), [103]);
        assert_eq!(read(5, 3, &[DISPATCH.index(5, 5).says("`images")]), [0]);
        assert_eq!(read(4, 4, &[DISPATCH.index(4, 4).says("`samplers")]), [0]);
    }
}

#[test]
fn one_index_may_be_inside_the_samplers_and_past_the_images_or_the_reverse() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS);
    let body = "layout(binding = 0) uniform utexture2D images[];
        layout(binding = 2) uniform sampler samplers[];
        void main() { int at = p.i;
            result.v[0] = textureLod(usampler2D(images[at], samplers[at]), vec2(0), 0).x; }";
    for (images, samplers, short) in [(2, 30, "`images"), (30, 2, "`samplers")] {
        let bindings = [
            Binding::new(0, Type::SAMPLED_IMAGE).count(images),
            Binding::new(2, Type::SAMPLER).count(samplers),
        ];
        let probe = Probe::with(&gpu, &bindings);
        probe.write(0, &vec![gpu.texture(103).alone(); images as usize]);
        gpu.write(&probe.set, 2, 0, &vec![Descriptor::sampler(gpu.sampler()); samplers as usize]);
        for pipeline in probe.kernels(body) {
            assert_eq!(probe.run(&pipeline, 1, &[]), [103]);
            assert_eq!(probe.run(&pipeline, 29, &[DISPATCH.index(29, 2).says(short)]), [0]);
        }
    }
}

#[test]
fn an_array_of_texel_buffers() {
    let gpu = gpu!(BINDLESS);
    let probe = Probe::with(&gpu, &[Binding::new(0, Type::UNIFORM_TEXEL_BUFFER).count(4)]);
    probe.write(
        0,
        &[4, 4, 12, 16].map(|range| Descriptor::Texels(gpu.texels(&probe.data, 0, range))),
    );
    let body = "layout(binding = 0) uniform usamplerBuffer all[];
        void main() { result.v[0] = texelFetch(all[p.i], 3).x; }";
    indexes_four(&probe, 103, body);
    assert_eq!(probe.run(&probe.pipeline(&kernel(body)), 2, &[past_texels("load")]), [0]);
}

#[test]
fn an_index_that_differs_between_invocations() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS);
    let probe = Probe::with(&gpu, &[texture(0).count(4)]);
    probe.write(0, &textures(&gpu));
    let body = "layout(local_size_x = 3) in;
        layout(binding = 0) uniform usampler2D all[];
        void main() {
            uint me = gl_LocalInvocationIndex;
            result.v[me] = textureLod(all[nonuniformEXT(p.i + me)], vec2(0.5), 0).x;
        }";
    for pipeline in probe.kernels(body) {
        assert_eq!(probe.run(&pipeline, 1, &[]), [101, 102, 103]);
        let finding = DISPATCH.index(4, 4).says("compute invocation (2, 0, 0)").omits("more");
        assert_eq!(probe.run(&pipeline, 2, &[finding]), [102, 103, 0]);
    }
}

#[test]
fn a_bad_index_harms_only_the_invocations_that_have_it() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS);
    let probe = Probe::with(&gpu, &[texture(0).count(4)]);
    probe.write(0, &textures(&gpu));
    // Each digit of the pushed number is the index of one invocation.
    let body = "layout(local_size_x = 4) in;
        layout(binding = 0) uniform usampler2D all[];
        void main() {
            uint me = gl_LocalInvocationIndex, index = p.i >> 12 - 4 * me & 15;
            result.v[me] = textureLod(all[nonuniformEXT(index)], vec2(0.5), 0).x;
        }";
    for pipeline in probe.kernels(body) {
        assert_eq!(probe.run(&pipeline, 0x3333, &[]), [103; 4]);
        assert_eq!(probe.run(&pipeline, 0x2023, &[]), [102, 100, 102, 103]);
        for (indices, read, who) in [
            (0x4133, [0, 101, 103, 103], "invocation (0, 0, 0)"),
            (0x1141, [101, 101, 0, 101], "invocation (2, 0, 0)"),
            (0x4404, [0, 0, 100, 0], "and 2 more"),
            (0x4444, [0; 4], "and 3 more"),
        ] {
            assert_eq!(probe.run(&pipeline, indices, &[DISPATCH.index(4, 4).says(who)]), read);
        }
    }
}

#[test]
fn a_texture_that_is_passed_through_two_functions() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS);
    let probe = Probe::with(&gpu, &[texture(0).count(4), texture(2)]);
    probe.write(0, &textures(&gpu));
    gpu.write(&probe.set, 2, 0, &textures(&gpu)[..1]);
    let body = "layout(binding = 0) uniform usampler2D all[];
        layout(binding = 2) uniform usampler2D hundred;
        uint inner(usampler2D image) { return textureLod(image, vec2(0.5), 0).x; }
        uint outer(usampler2D image) { return inner(image); }
        void main() { result.v[0] = outer(all[p.i]) + inner(hundred) - 100; }";
    indexes_four(&probe, 103, body);
}

#[test]
fn a_handle_that_is_copied_or_passed_by_value_beside_an_undefined_one() {
    let gpu = gpu!(ARRAY_INDEXING);
    let probe = Probe::with(&gpu, &[Binding::new(2, Type::SAMPLED_IMAGE).count(4)]);
    gpu.write(&probe.set, 2, 0, &[gpu.texture(103).alone(); 4]);
    let assembly = Assembly {
        decorations: "OpDecorate %all DescriptorSet 0
            OpDecorate %all Binding 2",
        globals: "%four = OpConstant %uint 4
            %uvec2 = OpTypeVector %uint 2
            %uvec4 = OpTypeVector %uint 4
            %origin = OpConstantNull %uvec2
            %image = OpTypeImage %uint 2D 0 0 0 1 Unknown
            %images = OpTypeArray %image %four
            %to_image = OpTypePointer UniformConstant %image
            %to_images = OpTypePointer UniformConstant %images
            %fetching = OpTypeFunction %uint %image %image
            %nothing = OpUndef %image
            %all = OpVariable %to_images UniformConstant",
        body: "%element = OpAccessChain %to_image %all %index
            %handle = OpLoad %image %element
            %copy = OpCopyObject %image %handle
            %value = OpFunctionCall %uint %fetch %copy %nothing
            OpStore %out %value",
        functions: "%fetch = OpFunction %uint None %fetching
            %used = OpFunctionParameter %image
            %unused = OpFunctionParameter %image
            %start = OpLabel
            %texel = OpImageFetch %uvec4 %used %origin Lod %zero
            %red = OpCompositeExtract %uint %texel 0
            OpReturnValue %red
            OpFunctionEnd",
        ..Assembly::PLAIN
    };
    let pipeline = probe.pipeline(&assembly.shader());
    probe.twins(DISPATCH.index(4, 4), |c, i| {
        c.bind(&pipeline, &[&probe.set]).push(&[i]).dispatch(1)
    });
}

#[test]
fn several_variables_on_one_binding() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS);
    let probe = Probe::with(&gpu, &[texture(0).count(4).partially_bound()]);
    let volume = Image::describe(vk::Format::R32_UINT, 1, 1).image_type(vk::ImageType::TYPE_3D);
    let (volume, sampler) = (gpu.image(&volume, [3; 4]), gpu.sampler());
    probe.write(2, &[gpu.texture(100).with(sampler), volume.with(sampler)]);
    let body = "layout(binding = 0) uniform usampler2D flats[];
        layout(binding = 0) uniform usampler3D volumes[];
        void main() {
            result.v[0] = texelFetch(flats[2 + p.j], ivec2(0), 0).x + texelFetch(volumes[p.i], ivec3(0), 0).x;
        }";
    for pipeline in probe.kernels(body) {
        assert_eq!(probe.run(&pipeline, 3, &[]), [103]);
        assert_eq!(probe.run(&pipeline, 4, &[DISPATCH.index(4, 4).says("`volumes")]), [100]);
    }
}

#[test]
fn two_blocks_on_one_binding_keep_their_own_strides() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let body = "layout(binding = 0) buffer Wide { uvec4 v[]; } wide;
        void main() { result.v[0] = data.v[p.i] + wide.v[p.j].x - 100; }";
    for pipeline in probe.kernels(body) {
        probe.dispatch_twins(&pipeline);
    }
}

#[test]
fn a_descriptor_that_was_never_written() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS);
    for (binding, body) in [(storage(0), BUFFERS), (texture(0), TEXTURES)] {
        let probe = Probe::with(&gpu, &[binding.count(8).partially_bound()]);
        probe.write(3, &[if body == BUFFERS { probe.window() } else { textures(&gpu)[3] }]);
        for pipeline in probe.kernels(body) {
            assert_eq!(probe.run(&pipeline, 3, &[]), [103]);
            assert_eq!(probe.run(&pipeline, 4, &[DISPATCH.unwritten()]), [0]);
            assert_eq!(probe.run(&pipeline, 0, &[DISPATCH.unwritten()]), [0]);
        }
    }
}

#[test]
fn a_lone_descriptor_that_was_never_written_matters_only_if_it_is_used() {
    let gpu = gpu!(BINDLESS);
    let probe = Probe::with(&gpu, &[storage(0).partially_bound()]);
    for pipeline in probe.kernels("void main() { result.v[0] = p.i == 0 ? 1 : data.v[p.i]; }") {
        assert_eq!(probe.run(&pipeline, 0, &[]), [1]);
        assert_eq!(probe.run(&pipeline, 1, &[DISPATCH.unwritten()]), [0]);
    }
}

#[test]
fn a_descriptor_whose_buffer_was_destroyed() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS);
    let probe = Probe::with(&gpu, &[storage(0).count(8).partially_bound()]);
    let doomed = gpu.buffer(&[1, 2, 3, 4]);
    probe.write(3, &[probe.window(), doomed.whole()]);
    let pipelines = Vec::from_iter(probe.kernels(BUFFERS));
    assert_eq!(probe.run(&pipelines[0], 4, &[]), [4]);
    gpu.discard_buffer(doomed);
    for pipeline in pipelines {
        assert_eq!(probe.run(&pipeline, 3, &[]), [103]);
        assert_eq!(probe.run(&pipeline, 4, &[DISPATCH.destroyed()]), [0]);
    }
}

#[test]
fn a_descriptor_whose_view_image_or_sampler_was_destroyed() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS);
    let probe = Probe::with(&gpu, &[texture(0).count(4).partially_bound()]);
    let (images, samplers) = ([103; 4].map(|v| gpu.texture(v)), [(); 4].map(|()| gpu.sampler()));
    probe.write(0, &[0, 1, 2, 3].map(|k| images[k].with(samplers[k])));
    let pipeline = probe.pipeline(&kernel(TEXTURES));
    gpu.destroy(images[0].view);
    gpu.destroy(samplers[1]);
    gpu.destroy(images[2].handle);
    assert_eq!(probe.run(&pipeline, 3, &[]), [103]);
    for index in 0..3 {
        assert_eq!(probe.run(&pipeline, index, &[DISPATCH.destroyed()]), [0], "at {index}");
    }
}

#[test]
fn a_descriptor_whose_buffer_view_was_destroyed() {
    let gpu = gpu!(BINDLESS);
    let probe = Probe::with(&gpu, &[Binding::new(0, Type::UNIFORM_TEXEL_BUFFER).partially_bound()]);
    let view = gpu.texels(&probe.data, 0, 16);
    probe.write(0, &[Descriptor::Texels(view)]);
    let pipeline = probe.pipeline(&kernel(
        "layout(binding = 0) uniform usamplerBuffer texels;
        void main() { result.v[0] = texelFetch(texels, p.i).x; }",
    ));
    assert_eq!(probe.run(&pipeline, 3, &[]), [103]);
    gpu.destroy(view);
    assert_eq!(probe.run(&pipeline, 3, &[DISPATCH.destroyed()]), [0]);
}

#[test]
fn a_very_large_array() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS);
    let probe = Probe::with(&gpu, &[texture(0).count(200_000).bindless()]);
    probe.write(199_996, &textures(&gpu));
    let pipeline = probe.pipeline(&kernel(TEXTURES));
    assert_eq!(probe.run(&pipeline, 199_999, &[]), [103]);
    assert_eq!(probe.run(&pipeline, 199_995, &[DISPATCH.unwritten()]), [0]);
    assert_eq!(probe.run(&pipeline, 200_000, &[DISPATCH.index(200_000, 200_000)]), [0]);
}
