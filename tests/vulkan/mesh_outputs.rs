//! The counts of vertices and primitives that a mesh shader sets.

use vksan_tests::vk::ShaderStageFlags as Stage;
use vksan_tests::*;

use crate::probe::*;

const TRIANGLE: &str = "
    #extension GL_EXT_mesh_shader : require
    layout(triangles, max_vertices = 3, max_primitives = 1) out;
    void main() {
        SetMeshOutputsEXT(p.i, p.j);
        for (uint k = 0; k < min(p.i, 4096); k++) {
            gl_MeshVerticesEXT[k].gl_Position = vec4(k == 1 ? 3 : -1, k == 2 ? 3 : -1, 0, 1);
        }
        gl_PrimitiveTriangleIndicesEXT[0] = uvec3(0, 1, 2);
    }";

#[test]
fn one_more_than_declared_draws_nothing() {
    let gpu = gpu!(MESH);
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let api = gpu.load(ash::ext::mesh_shader::Device::new);
    let fragment = shader(Stage::FRAGMENT, &FRAGMENT_READER.replace("p.i", "3"));
    for mesh in flavours(Stage::MESH_EXT, TRIANGLE) {
        let pipeline = gpu.graphics(probe.layout, &target, &[&mesh, &fragment]);
        let draw = |counts: [u32; 2], findings: &[Expected]| {
            probe.observe(findings, |c| {
                probe.paint(c, &target, |c| {
                    c.bind(&pipeline, &[&probe.set]).push(&counts);
                    c.raw(|cb| raw!(api.cmd_draw_mesh_tasks(cb, 1, 1, 1)))
                })
            })
        };
        assert_eq!(draw([3, 1], &[]), [103]);
        let vertices =
            error("VUID-RuntimeSpirv-MeshEXT-07332").says("set 4 vertices, but max_vertices is 3");
        assert_ne!(draw([4, 1], &[vertices]), [103]);
        let far = error("VUID-RuntimeSpirv-MeshEXT-07332").says("set 1000000 vertices");
        assert_ne!(draw([1_000_000, 1], &[far]), [103]);
        let primitives = error("VUID-RuntimeSpirv-MeshEXT-07333")
            .says("set 2 primitives, but max_primitives is 1");
        assert_ne!(draw([3, 2], &[primitives]), [103]);
    }
}
