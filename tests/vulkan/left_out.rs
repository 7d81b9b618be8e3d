//! What a default check cannot see is listed in the summary of a run, once a program comes near it.

use vksan_tests::feature::*;
use vksan_tests::vk::ShaderStageFlags as Stage;
use vksan_tests::*;

use crate::journal::Journal;
use crate::probe::*;

/// Runs `work` with `false`, which adds nothing to the list, and with `true`, which adds one line that has `words`.
#[track_caller]
fn twins(journal: &mut Journal, words: &str, work: impl Fn(bool)) {
    work(false);
    assert_eq!(journal.left_out(), [""; 0]);
    work(true);
    let lines = journal.left_out();
    assert!(matches!(&lines[..], [line] if line.contains(words)), "{lines:?}");
}

#[test]
fn of_samplers_and_structures() {
    in_own_process(&[], || {
        let (mut journal, gpu) =
            (Journal::start(), gpu!(crate::ray_tracing::setup().features(&[RAY_QUERY])));
        twins(&mut journal, "a separate sampler's", |is_near| {
            let edge = vk::SamplerAddressMode::CLAMP_TO_EDGE;
            let info = vk::SamplerCreateInfo::default().address_mode_u(edge).address_mode_v(edge);
            gpu.own(raw!(gpu.create_sampler(&info.unnormalized_coordinates(is_near), None)));
        });
        let probe = crate::ray_tracing::probe_with_scene(&gpu);
        twins(&mut journal, "rays reach by address", |is_near| {
            let scene = if is_near { "accelerationStructureEXT(uvec2(p.i, p.j))" } else { "scene" };
            probe.pipeline(&kernel(&format!(
                "\n#extension GL_EXT_ray_query : require
                layout(binding = 2) uniform accelerationStructureEXT scene;
                void main() {{ rayQueryEXT query; rayQueryInitializeEXT(query, {scene}, 0, 255, vec3(0), 0, vec3(1), 9); }}"
            )));
        });
    });
}

#[test]
fn of_patches_and_meshes() {
    in_own_process(&[], || {
        let (mut journal, gpu) = (Journal::start(), gpu!(TESSELLATION, MESH));
        let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
        let [vertex, fragment] = painters();
        twins(&mut journal, "indices into a patch", |is_near| {
            let control =
                shader(Stage::TESSELLATION_CONTROL, "layout(vertices = 3) out; void main() {}");
            let body = format!(
                "layout(triangles) in; void main() {{ gl_Position = gl_in[{}].gl_Position; }}",
                u32::from(is_near)
            );
            let evaluation = shader(Stage::TESSELLATION_EVALUATION, &body);
            gpu.graphics(probe.layout, &target, &[&vertex, &control, &evaluation, &fragment]);
        });
        twins(&mut journal, "counts may differ between invocations", |is_near| {
            let count = if is_near { "gl_LocalInvocationIndex" } else { "p.i + gl_WorkGroupID.x" };
            let body = format!(
                "\n#extension GL_EXT_mesh_shader : require
                layout(local_size_x = 4) in; layout(triangles, max_vertices = 3, max_primitives = 1) out;
                void main() {{ uint count = {count}; SetMeshOutputsEXT(count, 0); }}"
            );
            gpu.graphics(probe.layout, &target, &[&shader(Stage::MESH_EXT, &body), &fragment]);
        });
    });
}

#[test]
fn of_descriptor_buffers() {
    in_own_process(&[], || {
        let mut journal = Journal::start();
        let gpu =
            gpu!(Setup::default().model(Model::Buffers).features(&[ARRAY_INDEXING, BINDLESS]));
        let probe = Probe::with(&gpu, &[texture(0).count(2)]);
        twins(&mut journal, "past the first eight bytes", |is_near| {
            let index = if is_near { "nonuniformEXT(gl_WorkGroupID.x)" } else { "1" };
            probe.pipeline(&kernel(&format!(
                "layout(binding = 0) uniform usampler2D t[2];
                void main() {{ result.v[0] = texelFetch(t[{index}], ivec2(0), 0).x; }}"
            )));
        });
    });
}
