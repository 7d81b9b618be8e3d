//! Descriptor indices that differ within a subgroup.

use vksan_tests::vk::ShaderStageFlags as Stage;
use vksan_tests::*;

use crate::findings::unchecked;
use crate::probe::*;

const TEXTURES: &str = "layout(binding = 0) uniform usampler2D t[2];";

fn unmarked() -> Expected {
    error("VUID-RuntimeSpirv-subgroupSize-10149").says("nonuniformEXT")
}

fn setup() -> Setup {
    checking("nonuniform").features(&[feature::ARRAY_INDEXING, feature::BINDLESS])
}

fn two_textures(gpu: &Gpu) -> Probe<'_> {
    let probe = Probe::with(gpu, &[texture(0).count(2)]);
    probe.write(0, &[7, 8].map(|value| gpu.texture(value).with(gpu.sampler())));
    probe
}

/// Two invocations have the indices 0 and `p.i` as `index`.
fn pair(statements: &str) -> String {
    format!(
        "layout(local_size_x = 2) in; {TEXTURES}
        uint fetch(usampler2D from) {{ return texelFetch(from, ivec2(0), 0).x; }}
        void main() {{ uint me = gl_LocalInvocationIndex, index = me * p.i; {statements} }}"
    )
}

#[test]
fn an_index_that_varies_needs_its_mark() {
    let gpu = gpu!(setup());
    let probe = two_textures(&gpu);
    for read in ["texelFetch(t[INDEX], ivec2(0), 0).x", "fetch(t[INDEX])"] {
        let kernels = |index| {
            probe.kernels(&pair(&format!("result.v[me] = {};", read.replace("INDEX", index))))
        };
        for pipeline in kernels("index") {
            assert_eq!(probe.run(&pipeline, 0, &[]), [7, 7]);
            probe.run(&pipeline, 1, &[unmarked().says("used `t[")]);
        }
        kernels("nonuniformEXT(index)").for_each(|pipeline| drop(probe.run(&pipeline, 1, &[])));
    }
}

#[test]
fn a_waterfall_loop_needs_no_mark() {
    let gpu = gpu!(setup());
    let probe = two_textures(&gpu);
    let waterfall = pair(
        "for (bool is_done = false; !is_done;) {
            uint first = subgroupBroadcastFirst(index);
            is_done = first == index;
            if (is_done) result.v[me] = texelFetch(t[first], ivec2(0), 0).x;
        }",
    );
    for shader in subgroup_flavours(&waterfall) {
        assert_eq!(probe.run(&probe.pipeline(&shader), 1, &[]), [7, 8]);
    }
}

#[test]
fn helper_invocations_have_no_vote() {
    let gpu = gpu!(setup().features(&[feature::DEMOTE]));
    let probe = two_textures(&gpu);
    for (demote, size, findings) in
        [("", 1, &[][..]), ("if (x > 0) demote;", 8, &[]), ("", 8, &[unmarked()])]
    {
        let body = format!(
            "\n#extension GL_EXT_demote_to_helper_invocation : require
            {TEXTURES} layout(location = 0) out uint colour;
            void main() {{ int x = int(gl_FragCoord.x) & 1; {demote} colour = texture(t[x], vec2(0)).x; }}"
        );
        let target = gpu.target(size, size);
        let shaders = [shader(Stage::VERTEX, COVER), shader(Stage::FRAGMENT, &body)];
        let pipeline = gpu.graphics(probe.layout, &target, &shaders.each_ref());
        probe
            .observe(findings, |c| c.render(&target, |c| c.bind(&pipeline, &[&probe.set]).draw(3)));
    }
}

#[test]
fn vulkan_1_0_has_no_votes() {
    let gpu = gpu!(checking("nonuniform").vulkan(0));
    let probe = two_textures(&gpu);
    let source = source(Stage::COMPUTE, &pair("result.v[me] = fetch(t[index]);"));
    let pipeline = probe.pipeline(&Flavour::Bare.compute(&source));
    assert_eq!(probe.run(&pipeline, 0, &[unchecked().says("Vulkan 1.1")]), [7, 7]);
}
