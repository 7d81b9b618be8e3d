//! Each stage is checked, and names its invocation in its own terms.

use vksan_tests::vk::ShaderStageFlags as Stage;
use vksan_tests::*;

use crate::findings::*;
use crate::probe::*;

pub const BLANK: &str = "layout(location = 0) out uint colour; void main() { colour = 1; }";
pub const MESH_COVER: &str = "
    #extension GL_EXT_mesh_shader : require
    layout(triangles, max_vertices = 3, max_primitives = 1) out;
    void main() {
        SetMeshOutputsEXT(3, 1);
        gl_MeshVerticesEXT[0].gl_Position = vec4(-1, -1, 0, 1);
        gl_MeshVerticesEXT[1].gl_Position = vec4(3, -1, 0, 1);
        gl_MeshVerticesEXT[2].gl_Position = vec4(-1, 3, 0, 1);
        gl_PrimitiveTriangleIndicesEXT[0] = uvec3(0, 1, 2);
    }";
pub const CONTROL: &str = "layout(vertices = 3) out;
    void main() {
        gl_TessLevelInner = float[](4, 4);
        gl_TessLevelOuter = float[](4, 4, 4, 4);
    }";
pub const EVALUATION: &str =
    "layout(quads) in; void main() { gl_Position = vec4(gl_TessCoord, 1); }";

/// Adds `statement` to the start of `main`.
pub fn beginning_with(statement: &str, body: &str) -> String {
    body.replace("void main() {", &format!("void main() {{ {statement}"))
}

/// Runs the twins of each flavour of `body`, between the other stages, over two triangles.
#[track_caller]
fn draws(probe: &Probe, finding: Expected, (stage, body): (Stage, &str), others: &[(Stage, &str)]) {
    let target = probe.gpu.target(1, 1);
    let ends = [(Stage::VERTEX, COVER), (Stage::FRAGMENT, BLANK)];
    let others =
        Vec::from_iter(ends.iter().chain(others).map(|&(stage, body)| shader(stage, body)));
    for reader in flavours(stage, body) {
        let shaders = Vec::from_iter(others.iter().chain([&reader]));
        let pipeline = probe.gpu.graphics(probe.layout, &target, &shaders);
        probe.twins(finding.clone(), |c, index| {
            c.render(&target, |c| c.bind(&pipeline, &[&probe.set]).push(&[index]).draw(6))
        });
    }
}

#[test]
fn compute() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let body = "layout(local_size_x = 2, local_size_y = 2) in;
        void main() { if (gl_GlobalInvocationID == uvec3(5, 2, 1)) result.v[0] = data.v[p.i]; }";
    for pipeline in probe.kernels(body) {
        probe.twins(DISPATCH.overrun().says("compute invocation (5, 2, 1)"), |c, index| {
            c.bind(&pipeline, &[&probe.set])
                .push(&[index])
                .raw(|cb| raw!(gpu.cmd_dispatch(cb, 3, 2, 2)))
        });
    }
}

#[test]
fn vertex() {
    let gpu = gpu!();
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let read = "word = data.v[gl_VertexIndex == 3 ? p.i : 0];";
    let body = format!("layout(location = 0) out uint word; {}", beginning_with(read, COVER));
    let fragment = shader(
        Stage::FRAGMENT,
        "layout(location = 0) flat in uint word; layout(location = 0) out uint colour;
        void main() { colour = word; }",
    );
    for vertex in flavours(Stage::VERTEX, &body) {
        let pipeline = gpu.graphics(probe.layout, &target, &[&vertex, &fragment]);
        probe.twins(DRAW.overrun().says("vertex 3 of instance 2"), |c, index| {
            c.bind(&pipeline, &[&probe.set]).push(&[index]);
            probe.paint(c, &target, |c| c.raw(|cb| raw!(gpu.cmd_draw(cb, 3, 1, 3, 2))))
        });
    }
}

#[test]
fn tessellation_control() {
    let gpu = gpu!(TESSELLATION, VERTEX_STORES);
    let read = "if (gl_InvocationID == 2 && gl_PrimitiveID == 1) result.v[0] = data.v[p.i];";
    let finding = DRAW.overrun().says("tessellation control invocation 2 of primitive 1");
    let control = (Stage::TESSELLATION_CONTROL, &*beginning_with(read, CONTROL));
    draws(&Probe::new(&gpu), finding, control, &[(Stage::TESSELLATION_EVALUATION, EVALUATION)]);
}

#[test]
fn tessellation_evaluation() {
    let gpu = gpu!(TESSELLATION, VERTEX_STORES, ARRAY_INDEXING);
    let probe = Probe::with(&gpu, &[storage(0).count(11), uniform(2)]);
    let (target, index) = (gpu.target(1, 1), gpu.zeros(1));
    probe.write(0, &[probe.window(); 11]);
    gpu.write(&probe.set, 2, 0, &[index.whole()]);
    let body = "layout(binding = 0) readonly buffer Add { uint val; } adds[11];
        layout(binding = 2) uniform Index { uint index; } u;
        layout(quads) in;
        void main() {
            if (gl_PrimitiveID == 1 && gl_TessCoord.xy == vec2(0.5, 0.25))
                result.v[0] = adds[u.index].val;
            gl_Position = vec4(gl_TessCoord, 1);
        }";
    let others =
        [(Stage::VERTEX, COVER), (Stage::TESSELLATION_CONTROL, CONTROL), (Stage::FRAGMENT, BLANK)];
    let [vertex, control, fragment] = others.map(|(stage, body)| shader(stage, body));
    for evaluation in flavours(Stage::TESSELLATION_EVALUATION, body) {
        let pipeline =
            gpu.graphics(probe.layout, &target, &[&vertex, &control, &evaluation, &fragment]);
        let draw = |element, findings: &[Expected]| {
            index.write(0, &[element]);
            probe.observe(findings, |c| {
                c.render(&target, |c| c.bind(&pipeline, &[&probe.set]).draw(6))
            })
        };
        assert_eq!(draw(10, &[]), [100]);
        let finding =
            DRAW.index(11, 11).says("tessellation evaluation of primitive 1 at (0.5, 0.25)");
        assert_eq!(draw(11, &[finding.says("`adds`")]), [0]);
    }
}

#[test]
fn geometry() {
    let gpu = gpu!(GEOMETRY, VERTEX_STORES);
    let body = "layout(triangles, invocations = 3) in;
        layout(triangle_strip, max_vertices = 3) out;
        void main() {
            if (gl_InvocationID == 2 && gl_PrimitiveIDIn == 1) result.v[0] = data.v[p.i];
            for (int k = 0; k < 3; k++) { gl_Position = gl_in[k].gl_Position; EmitVertex(); }
        }";
    let finding = DRAW.overrun().says("geometry invocation 2 of primitive 1");
    draws(&Probe::new(&gpu), finding, (Stage::GEOMETRY, body), &[]);
}

/// Draws over `target` with a fragment shader, and returns the pixels.
#[track_caller]
fn shade(
    probe: &Probe,
    target: &Target,
    fragment: &Shader,
    index: u32,
    findings: &[Expected],
) -> Vec<u32> {
    let pipeline =
        probe.gpu.graphics(probe.layout, target, &[&shader(Stage::VERTEX, COVER), fragment]);
    probe.observe(findings, |c| {
        probe.paint(c, target, |c| c.bind(&pipeline, &[&probe.set]).push(&[index]).draw(3))
    })
}

#[test]
fn fragment() {
    let gpu = gpu!();
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 2));
    let body = FRAGMENT_READER.replace("p.i", "p.i + int(gl_FragCoord.y)");
    for fragment in flavours(Stage::FRAGMENT, &body) {
        assert_eq!(shade(&probe, &target, &fragment, 2, &[]), [102, 103]);
        let finding = DRAW.overrun().says("fragment (0.5, 1.5)").omits("more");
        assert_eq!(shade(&probe, &target, &fragment, 3, &[finding]), [103, 0]);
    }
}

#[test]
fn a_fault_before_a_fragment_ends_early() {
    let gpu = gpu!(DEMOTE);
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    for exit in ["discard", "demote", "terminateInvocation"] {
        let body = format!(
            "\n#extension GL_EXT_demote_to_helper_invocation : require
            #extension GL_EXT_terminate_invocation : require
            layout(location = 0) out uint colour;
            void test(uint word) {{ if (word == 0) {exit}; }}
            void main() {{ test(data.v[p.i]); colour = 1; }}"
        );
        for fragment in flavours(Stage::FRAGMENT, &body) {
            assert_eq!(shade(&probe, &target, &fragment, 3, &[]), [1]);
            assert_eq!(shade(&probe, &target, &fragment, 4, &[DRAW.overrun().omits("more")]), [0]);
        }
    }
}

#[test]
fn helper_invocations_never_report() {
    let gpu = gpu!();
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    // The three neighbours of the only pixel run too, for the derivative, and read far too much.
    let body = "layout(location = 0) out uint colour;
        void main() {
            int index = p.i + 10 * int(gl_FragCoord.x) + 20 * int(gl_FragCoord.y);
            uint word = data.v[index];
            colour = word + uint(dFdx(float(index))) + uint(dFdy(float(index)));
        }";
    for fragment in flavours(Stage::FRAGMENT, body) {
        assert_eq!(shade(&probe, &target, &fragment, 3, &[]), [133]);
        assert_eq!(shade(&probe, &target, &fragment, 4, &[DRAW.overrun().omits("more")]), [30]);
    }
}

#[test]
fn a_demoted_invocation_never_reports() {
    let gpu = gpu!(DEMOTE);
    let (probe, target) = (Probe::new(&gpu), gpu.target(2, 1));
    let body = "
        #extension GL_EXT_demote_to_helper_invocation : require
        layout(location = 0) out uint colour;
        void main() { if (gl_FragCoord.x > 1) demote; colour = data.v[p.i + int(gl_FragCoord.x)]; }";
    for fragment in flavours(Stage::FRAGMENT, body) {
        assert_eq!(shade(&probe, &target, &fragment, 3, &[]), [103, 0]);
    }
}

#[test]
fn sampling_with_derivatives_beside_a_faulty_neighbour() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS);
    let (probe, target) = (Probe::with(&gpu, &[texture(0).count(4)]), gpu.target(2, 1));
    probe.write(0, &crate::descriptor_arrays::textures(&gpu));
    let body = "layout(binding = 0) uniform usampler2D all[];
        layout(location = 0) out uint colour;
        void main() { colour = texture(all[nonuniformEXT(p.i + int(gl_FragCoord.x))], gl_FragCoord.xy).x; }";
    for fragment in flavours(Stage::FRAGMENT, body) {
        assert_eq!(shade(&probe, &target, &fragment, 2, &[]), [102, 103]);
        let finding = DRAW.index(4, 4).says("fragment (1.5, 0.5)");
        assert_eq!(shade(&probe, &target, &fragment, 3, &[finding]), [103, 0]);
    }
}

#[test]
fn task_and_mesh() {
    let gpu = gpu!(MESH, VERTEX_STORES);
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let (api, fragment) =
        (gpu.load(ash::ext::mesh_shader::Device::new), shader(Stage::FRAGMENT, BLANK));
    let task = "\n#extension GL_EXT_mesh_shader : require
        void main() { EmitMeshTasksEXT(1, 3, 1); }";
    let stages = [(Stage::TASK_EXT, task), (Stage::MESH_EXT, MESH_COVER)];
    for (k, name, id) in [(0, "task", "(1, 0, 0)"), (1, "mesh", "(0, 2, 0)")] {
        let read = format!("if (gl_GlobalInvocationID == uvec3{id}) result.v[0] = data.v[p.i];");
        let other = shader(stages[1 - k].0, stages[1 - k].1);
        for reader in flavours(stages[k].0, &beginning_with(&read, stages[k].1)) {
            let pipeline = gpu.graphics(probe.layout, &target, &[&reader, &other, &fragment]);
            let finding =
                during("vkCmdDrawMeshTasksEXT").overrun().says(format!("{name} invocation {id}"));
            probe.twins(finding, |c, index| {
                c.bind(&pipeline, &[&probe.set]).push(&[index]);
                c.render(&target, |c| c.raw(|cb| raw!(api.cmd_draw_mesh_tasks(cb, 2, 1, 1))))
            });
        }
    }
}

#[test]
fn two_stages_of_one_draw_each_report() {
    let gpu = gpu!();
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let vertex = shader(Stage::VERTEX, &COVER.replace("0, 1)", "data.v[p.i] / 1000.0, 1)"));
    let pipeline =
        gpu.graphics(probe.layout, &target, &[&vertex, &shader(Stage::FRAGMENT, FRAGMENT_READER)]);
    let draw = |index, findings: &[Expected]| {
        probe.observe(findings, |c| {
            probe.paint(c, &target, |c| c.bind(&pipeline, &[&probe.set]).push(&[index]).draw(3))
        })
    };
    assert_eq!(draw(3, &[]), [103]);
    assert_eq!(draw(4, &["shader.vert", "shader.frag"].map(|file| DRAW.overrun().says(file))), [0]);
}

#[test]
fn a_fragment_keeps_its_primitive_id_when_the_evaluation_shader_is_checked() {
    let colours = |layers| {
        let setup =
            Setup::default().layers(layers).features(&[feature::TESSELLATION, feature::GEOMETRY]);
        let gpu = setup.create()?;
        let (probe, target) = (Probe::new(&gpu), gpu.target(16, 16));
        let shaders = [
            (Stage::VERTEX, "void main() {
                gl_Position = vec4(gl_VertexIndex / 3 * 0.5 - 1 + (gl_VertexIndex % 3 == 1 ? 0.5 : 0), gl_VertexIndex % 3 == 2 ? 1 : -1, 0, 1);
            }"),
            (Stage::TESSELLATION_CONTROL, "layout(vertices = 3) out; void main() {
                gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
                gl_TessLevelInner[0] = gl_TessLevelOuter[0] = gl_TessLevelOuter[1] = gl_TessLevelOuter[2] = 3;
            }"),
            (Stage::TESSELLATION_EVALUATION, "layout(triangles) in; void main() {
                gl_Position = mat3x4(gl_in[0].gl_Position, gl_in[1].gl_Position, gl_in[2].gl_Position) * gl_TessCoord;
                gl_Position.z = data.v[p.i] / 1000.0;
            }"),
            (Stage::FRAGMENT, "layout(location = 0) out uint colour; void main() { colour = 1 + gl_PrimitiveID; }"),
        ].map(|(stage, body)| shader(stage, body));
        let pipeline = gpu.graphics(probe.layout, &target, &shaders.each_ref());
        gpu.run(|c| c.render(&target, |c| c.bind(&pipeline, &[&probe.set]).push(&[3]).draw(12)));
        Ok::<_, String>(gpu.pixels(&target.image))
    };
    match colours(Layers::Native) {
        Ok(native) => {
            assert!(native.iter().any(|&colour| colour > 1));
            assert_eq!(colours(Setup::default().layers), Ok(native));
        }
        Err(lack) => skip(&lack),
    }
}
