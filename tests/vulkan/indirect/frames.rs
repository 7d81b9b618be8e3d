//! Indirect draws as engines and translation layers make them.

use vksan_tests::ash::{ext, khr};
use vksan_tests::vk::{IndexType, ShaderStageFlags as Stage};
use vksan_tests::*;

use super::draws::{Row, covering, not_zero};
use super::places::{IN_SECONDARIES, write};
use crate::probe::{Probe, shader};

#[test]
fn one_buffer_has_the_count_and_the_draws_of_every_pass_of_a_frame() {
    let gpu = gpu!(DRAW_INDIRECT_COUNT, MULTI_DRAW_INDIRECT);
    let (row, culled) = (Row::new(&gpu), gpu.zeros(13));
    let pictures = [(); 4].map(|()| gpu.zeros(8));
    let draws = gpu.secondary(Some(&row.target), |c| {
        let buffer = culled.handle;
        c.bind(&row.pipeline, &[])
            .raw(|cb| raw!(gpu.cmd_draw_indirect_count(cb, buffer, 4, buffer, 0, 3, 16)))
    });
    // What lies past the count is left from another pass, or is garbage.
    for (last, findings) in [(0, &[][..]), (1, &[not_zero().omits("more")])] {
        let passes: [&[[u32; 4]]; 4] = [
            &[covering(0, 0), covering(1, 0), covering(2, 0)],
            &[],
            &[covering(3, 0)],
            &[covering(4, 0), covering(5, last)],
        ];
        gpu.run(|c| {
            c.each(passes.iter().zip(&pictures), |c, (pass, picture)| {
                let mut words = [&[pass.len() as u32], pass.as_flattened()].concat();
                words.resize(13, u32::MAX);
                write(c, &culled, &words)
                    .render_with(&row.target, IN_SECONDARIES, |c| c.execute(&[&draws]))
                    .barrier()
                    .copy_pixels(&row.target.image, picture)
            })
        });
        gpu.expect(findings);
        let drawn = pictures.each_ref().map(|picture| picture.words().iter().sum::<u32>());
        assert_eq!(drawn, [3, 0, 1, 2 - last]);
    }
}

#[test]
fn index_buffers_that_are_rebound_null_or_empty() {
    let gpu = gpu!(MAINTENANCE5, MAINTENANCE6, NULL_DESCRIPTORS);
    let (row, api) = (Row::new(&gpu), gpu.load(khr::maintenance5::Device::new));
    let indices = gpu.buffer(&[3, 4, 5, 6, 7, 8]).handle;
    let past =
        error("VUID-VkDrawIndexedIndirectCommand-robustBufferAccess2-08798").says("but 0 of");
    for (last, findings) in [(0, &[][..]), (3, &[past])] {
        let covered = row.run(findings, |cb| {
            // The buffer, its offset and its size; and the draw's count and first index.
            for (buffer, offset, size, count, first) in [
                (indices, 0, 12, 3, 0),
                (vk::Buffer::null(), 0, 0, 3, 90),
                (indices, 0, vk::WHOLE_SIZE, 3, 3),
                (indices, 20, 0, last, 0),
            ] {
                let draws = gpu.buffer(&[count, 1, first, 0, 0]).handle;
                raw!(api.cmd_bind_index_buffer2(cb, buffer, offset, size, IndexType::UINT32));
                raw!(gpu.cmd_draw_indexed_indirect(cb, draws, 0, 1, 0));
            }
        });
        assert_eq!(covered, [1, 2]);
    }
}

#[test]
fn meshes_in_a_secondary_that_runs_in_several_passes() {
    let gpu = gpu!(MESH, DRAW_INDIRECT_COUNT, DYNAMIC_RENDERING, VERTEX_STORES);
    let (probe, target, groups) = (Probe::new(&gpu), gpu.target(1, 1).dynamic(), gpu.zeros(4));
    let mesh = "\n#extension GL_EXT_mesh_shader : require
        layout(max_vertices = 1, max_primitives = 1, points) out;
        void main() { atomicAdd(result.v[0], 1); SetMeshOutputsEXT(0, 0); }";
    let pipeline = gpu.graphics(probe.layout, &target, &[&shader(Stage::MESH_EXT, mesh)]);
    let (api, buffer) = (gpu.load(ext::mesh_shader::Device::new), groups.handle);
    let meshes = gpu.secondary(Some(&target), |c| {
        c.bind(&pipeline, &[&probe.set])
            .raw(|cb| raw!(api.cmd_draw_mesh_tasks_indirect_count(cb, buffer, 4, buffer, 0, 1, 12)))
    });
    let past = error("VUID-VkDrawMeshTasksIndirectCommandEXT-TaskEXT-07327");
    for (last, findings) in [(0, &[][..]), (1, &[past])] {
        probe.result.write(0, &[0]);
        gpu.run(|c| {
            c.each(
                [[1, 2, 1, 1], [1, 0, 0, 0], [1, 5, 2, 1], [last, 0, u32::MAX, 1]],
                |c, words| {
                    write(c, &groups, &words)
                        .render_with(&target, IN_SECONDARIES, |c| c.execute(&[&meshes]))
                },
            )
        });
        gpu.expect(findings);
        assert_eq!(probe.result.words()[0], 12);
    }
}
