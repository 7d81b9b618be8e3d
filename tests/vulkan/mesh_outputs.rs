//! The counts that task and mesh shaders set, the outputs that these allow, and the payload.

use vksan_tests::vk::ShaderStageFlags as Stage;
use vksan_tests::*;

use crate::probe::*;
use crate::shader_objects;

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

/// A pipeline of `stages` that paints 103.
fn pipeline(probe: &Probe, target: &Target, stages: &[&Shader]) -> Pipeline {
    let fragment = shader(Stage::FRAGMENT, &FRAGMENT_READER.replace("p.i", "3"));
    probe.gpu.graphics(probe.layout, target, &[stages, &[&fragment]].concat())
}

/// Whether one workgroup paints `target`.
#[track_caller]
fn paints(
    probe: &Probe,
    (target, pipeline): (&Target, &Pipeline),
    pushed: &[u32],
    findings: &[Expected],
) -> bool {
    let api = probe.gpu.load(ash::ext::mesh_shader::Device::new);
    let pixels = probe.observe(findings, |c| {
        probe.paint(c, target, |c| {
            c.bind(pipeline, &[&probe.set]).push(pushed);
            c.raw(|cb| raw!(api.cmd_draw_mesh_tasks(cb, 1, 1, 1)))
        })
    });
    pixels == [103]
}

/// A mesh shader that declares 8 vertices and 4 primitives, runs `first`, places three vertices, and runs `last`.
fn mesh(declarations: &str, first: &str, last: &str) -> String {
    format!(
        "\n#extension GL_EXT_mesh_shader : require
        layout(max_vertices = 8, max_primitives = 4) out; {declarations}
        void main() {{
            {first}
            for (uint k = 0; k < 3; k++) {{
                gl_MeshVerticesEXT[k].gl_Position = vec4(k == 1 ? 3 : -1, k == 2 ? 3 : -1, 0, 1);
            }}
            {last}
        }}"
    )
}

const TRIANGLES: &str = "layout(triangles) out;";
const ONE_TRIANGLE: &str = "gl_PrimitiveTriangleIndicesEXT[0] = uvec3(0, 1, 2);";

fn task(declarations: &str, statements: &str) -> String {
    format!(
        "\n#extension GL_EXT_mesh_shader : require\n{declarations} void main() {{ {statements} }}"
    )
}

fn of_indices(kind: &str, number: &str) -> Expected {
    error(format!("VUID-Primitive{kind}IndicesEXT-Primitive{kind}IndicesEXT-{number}"))
}

#[test]
fn one_more_than_declared_draws_nothing() {
    let gpu = gpu!(MESH);
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    for mesh in flavours(Stage::MESH_EXT, TRIANGLE) {
        let scene = (&target, &pipeline(&probe, &target, &[&mesh]));
        assert!(paints(&probe, scene, &[3, 1], &[]));
        let vertices =
            error("VUID-RuntimeSpirv-MeshEXT-07332").says("set 4 vertices, but max_vertices is 3");
        assert!(!paints(&probe, scene, &[4, 1], &[vertices]));
        let far = error("VUID-RuntimeSpirv-MeshEXT-07332").says("set 1000000 vertices");
        assert!(!paints(&probe, scene, &[1_000_000, 1], &[far]));
        let primitives = error("VUID-RuntimeSpirv-MeshEXT-07333")
            .says("set 2 primitives, but max_primitives is 1");
        assert!(!paints(&probe, scene, &[3, 2], &[primitives]));
    }
}

#[test]
fn a_primitive_names_only_vertices_below_the_count() {
    let gpu = gpu!(MESH);
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    for (kind, indices, number, count) in [
        ("Triangle", "uvec3(0, p.i, 1)", "12337", "3"),
        ("Triangle", "uvec3(0, 1, p.i)", "12337", "p.j"),
        ("Line", "uvec2(p.i, 0)", "12336", "p.j"),
        ("Point", "p.i", "12335", "p.j"),
    ] {
        let body = mesh(
            &format!("layout({}s) out;", kind.to_lowercase()),
            &format!(
                "SetMeshOutputsEXT({count}, 1); for (uint k = 0; k < 3; k++) gl_MeshVerticesEXT[k].gl_PointSize = 1;"
            ),
            &format!("gl_Primitive{kind}IndicesEXT[0] = {indices};"),
        );
        for mesh in flavours(Stage::MESH_EXT, &body) {
            let scene = (&target, &pipeline(&probe, &target, &[&mesh]));
            assert!(paints(&probe, scene, &[2, 3], &[]) || kind != "Triangle");
            for index in [3, 1 << 30] {
                let says = format!("it names vertex {index}, but the vertex count is 3");
                assert!(!paints(
                    &probe,
                    scene,
                    &[index, 3],
                    &[of_indices(kind, number).says(says)]
                ));
            }
        }
    }
}

#[test]
fn an_output_is_below_the_count_that_was_set() {
    let gpu = gpu!(MESH);
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let declarations =
        "layout(triangles) out; layout(location = 0) perprimitiveEXT out uint own[];";
    let of_primitive = || error("VUID-RuntimeSpirv-MeshEXT-12333").says("the primitive count is 1");
    for (write, last, finding) in [
        (
            "gl_PrimitiveTriangleIndicesEXT[p.i] = uvec3(0, 1, 2);",
            0,
            of_indices("Triangle", "07057"),
        ),
        ("own[p.i] = 1;", 0, of_primitive()),
        ("gl_MeshPrimitivesEXT[p.i].gl_PrimitiveID = 1;", 0, of_primitive()),
        (
            "gl_MeshVerticesEXT[p.i].gl_PointSize = 1;",
            2,
            warning("VKSAN-mesh-vertex").says("the vertex count is 3"),
        ),
    ] {
        let body = mesh(
            declarations,
            "SetMeshOutputsEXT(3 * p.j, p.j);",
            &format!("{ONE_TRIANGLE} {write}"),
        );
        let finding = [finding.says(format!("wrote index {}", last + 1))];
        for mesh in flavours(Stage::MESH_EXT, &body) {
            let scene = (&target, &pipeline(&probe, &target, &[&mesh]));
            assert!(paints(&probe, scene, &[last, 1], &[]));
            assert!(paints(&probe, scene, &[last + 1, 1], &finding));
        }
    }
}

#[test]
fn only_the_counts_of_the_first_invocation_matter() {
    let gpu = gpu!(MESH);
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let first = "uint count = p.i; if (gl_LocalInvocationIndex > 0) count = p.j; SetMeshOutputsEXT(count, 1);";
    let body = mesh("layout(triangles) out; layout(local_size_x = 4) in;", first, ONE_TRIANGLE);
    for mesh in flavours(Stage::MESH_EXT, &body) {
        let scene = (&target, &pipeline(&probe, &target, &[&mesh]));
        assert!(paints(&probe, scene, &[3, 0], &[]));
        assert!(paints(&probe, scene, &[3, 99], &[]));
        assert!(!paints(&probe, scene, &[9, 3], &[error("VUID-RuntimeSpirv-MeshEXT-07332")]));
    }
}

#[test]
fn a_task_shader_asks_for_no_more_workgroups_than_the_device_allows() {
    let gpu = gpu!(MESH);
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let limits = gpu.properties::<vk::PhysicalDeviceMeshShaderPropertiesEXT>();
    let ([x, y, z], total) =
        (limits.max_mesh_work_group_count, limits.max_mesh_work_group_total_count);
    let mesh = shader(Stage::MESH_EXT, &mesh(TRIANGLES, "SetMeshOutputsEXT(3, 1);", ONE_TRIANGLE));
    let body = task(
        "layout(push_constant) uniform Push { uvec3 n; } p;",
        "EmitMeshTasksEXT(p.n.x, p.n.y, p.n.z);",
    );
    for task in flavours(Stage::TASK_EXT, &body) {
        let scene = (&target, &pipeline(&probe, &target, &[&task, &mesh]));
        assert!(paints(&probe, scene, &[2, 1, 1], &[]));
        assert!(!paints(&probe, scene, &[x, y, 0], &[]));
        for (groups, number) in [
            ([x + 1, 1, 1], "07299"),
            ([1, y + 1, 1], "07300"),
            ([1, 1, z + 1], "07301"),
            ([2048, total / 2048 + 1, 1], "07302"),
            ([2048, 2048, 1024], "07302"),
        ] {
            assert!(!paints(
                &probe,
                scene,
                &groups,
                &[error(format!("VUID-RuntimeSpirv-TaskEXT-{number}"))]
            ));
        }
    }
}

#[test]
fn a_payload_is_read_only_if_a_task_shader_gives_one() {
    // Core validation is older than the rule, and refuses even a payload that is never read.
    let gpu = gpu!(Setup::default().layers(Layers::Vksan).features(&[feature::MESH]));
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let (payload, emit) = ("taskPayloadSharedEXT uint given;", "EmitMeshTasksEXT(1, 1, 1);");
    let giving = shader(Stage::TASK_EXT, &task(payload, &format!("given = 1; {emit}")));
    let bare = shader(Stage::TASK_EXT, &task("", emit));
    let last = "uint corner = 2; if (p.i != 0) corner = 2 * given; gl_PrimitiveTriangleIndicesEXT[0] = uvec3(0, 1, corner);";
    let body = mesh(&format!("{TRIANGLES} {payload}"), "SetMeshOutputsEXT(3, 1);", last);
    let finding = [error("VUID-RuntimeSpirv-MeshEXT-12380").says("load of a task payload")];
    for mesh in flavours(Stage::MESH_EXT, &body) {
        assert!(paints(
            &probe,
            (&target, &pipeline(&probe, &target, &[&giving, &mesh])),
            &[1],
            &[]
        ));
        for stages in [&[&mesh][..], &[&bare, &mesh]] {
            let scene = (&target, &pipeline(&probe, &target, stages));
            assert!(paints(&probe, scene, &[0], &[]));
            assert!(!paints(&probe, scene, &[1], &finding));
        }
    }
}

#[test]
fn a_shader_object_that_has_no_task_shader_has_no_payload() {
    let features = [feature::MESH, feature::SHADER_OBJECTS, feature::DYNAMIC_RENDERING];
    let gpu = gpu!(Setup::default().layers(Layers::Vksan).features(&features));
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let (objects, meshes) = (
        gpu.load(ash::ext::shader_object::Device::new),
        gpu.load(ash::ext::mesh_shader::Device::new),
    );
    let declarations = format!("{TRIANGLES} taskPayloadSharedEXT uint given;");
    let body = mesh(
        &declarations,
        "SetMeshOutputsEXT(3, 0);",
        "if (p.i != 0) gl_MeshVerticesEXT[0].gl_PointSize = given;",
    );
    let mesh = shader_objects::compile(
        &probe,
        vk::ShaderCreateFlagsEXT::NO_TASK_SHADER,
        &[shader(Stage::MESH_EXT, &body)],
    );
    for (reads, finding) in [(0, None), (1, Some(error("VUID-RuntimeSpirv-MeshEXT-12380")))] {
        probe.observe(finding.as_slice(), |c| {
            c.render(&target, |c| {
                raw!(objects.cmd_bind_shaders(c.handle, &[Stage::MESH_EXT], &mesh));
                shader_objects::set_state(&objects, c.handle, &target);
                c.through(vk::PipelineBindPoint::GRAPHICS, probe.layout).push(&[reads]);
                c.raw(|cb| raw!(meshes.cmd_draw_mesh_tasks(cb, 1, 1, 1)))
            })
        });
    }
}
