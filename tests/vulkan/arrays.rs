//! Indices into arrays, matrices and vectors that are in no buffer.

use vksan_tests::vk::ShaderStageFlags as Stage;
use vksan_tests::*;

use crate::probe::*;

/// Gives `a`, an array of four, the values 100 to 103.
const FILL: &str = "for (int k = 0; k < 4; k++) a[k] = 100 + k + p.j;";

fn past(title: &str) -> Expected {
    error("VKSAN-array-index").says(title)
}

/// Index 3 of `body` reads 103, and index 4 is a fault.
#[track_caller]
fn twins(probe: &Probe, body: &str, finding: Expected) {
    for pipeline in probe.kernels(body) {
        probe.twins(finding.clone(), |c, i| {
            c.bind(&pipeline, &[&probe.set]).push(&[i, 0]).dispatch(1)
        });
    }
}

#[test]
fn a_load_past_each_kind_of_array_gives_zero() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    for (global, local, kind) in
        [("shared uint a[4];", "", "shared"), ("uint a[4];", "", ""), ("", "uint a[4];", "local")]
    {
        let body = format!("{global} void main() {{ {local} {FILL} result.v[0] = a[p.i]; }}");
        // An optimiser makes a private variable local.
        let finding = past(format!("load past the end of a {kind}").trim());
        twins(&probe, &body, finding.says("read index 4 of").says("which has 4 elements"));
    }
    let table = "const uint a[4] = {100, 101, 102, 103}; void main() { result.v[0] = a[p.i]; }";
    twins(&probe, table, past("read index 4 of a constant or temporary array"));
}

#[test]
fn a_finding_names_the_member_and_shows_the_line() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let body = "struct Cell { uint weights[3]; }; shared Cell cells[2];
        void main() {
            cells[1].weights[p.i] = 7;
        }";
    let finding = past("wrote index -1 of `cells[].weights`, which has 3 elements");
    probe.run(&probe.pipeline(&kernel(body)), -1, &[finding.says("cells[1].weights[p.i] = 7;")]);
}

#[test]
fn a_store_or_an_atomic_past_a_row_leaves_the_next_row_alone() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    for (write, action) in [("a[0][p.i] = 7", "store"), ("atomicAdd(a[0][p.i], 6)", "atomic")] {
        let body = format!(
            "shared uint a[2][4];
            void main() {{
                for (int k = 0; k < 8; k++) a[k / 4][k % 4] = 1;
                {write};
                result.v[0] = a[0][3]; result.v[1] = a[1][0];
            }}"
        );
        for pipeline in probe.kernels(&body) {
            assert_eq!(probe.run(&pipeline, 3, &[]), [7, 1]);
            let finding = past(action).says("index 4 of `a[]`, which has 4 elements");
            assert_eq!(probe.run(&pipeline, 4, std::slice::from_ref(&finding)), [1, 1]);
            assert_eq!(probe.run(&pipeline, 1 << 28, &[past(action)]), [1, 1]);
        }
    }
}

#[test]
fn push_constants_are_not_read_past_their_array() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let body = "layout(push_constant) uniform Push { int i; uint a[2]; uint next; } p;
        void main() { result.v[0] = p.a[p.i]; }";
    for pipeline in probe.kernels(body) {
        let read = |i: u32, findings: &[Expected]| {
            probe.observe(findings, |c| {
                c.bind(&pipeline, &[&probe.set]).push(&[i, 5, 6, 7]).dispatch(1)
            })
        };
        assert_eq!(read(1, &[]), [6]);
        assert_eq!(read(2, &[past("push-constant array").says("index 2 of `p.a`")]), [0]);
        assert_eq!(read(1 << 29, &[past("push-constant array")]), [0]);
    }
}

#[test]
fn vectors_matrices_and_whole_structs_are_checked() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let vector = "uvec4(100, 101, 102, 103) + p.j";
    for (body, has) in [
        (format!("uvec4 a = {vector}; result.v[0] = a[p.i];"), "4 components"),
        (format!("result.v[0] = ({vector})[p.i];"), "4 components"),
        ("mat4 a = mat4(103 + p.j); result.v[0] = uint(a[p.i].w);".into(), "4 columns"),
        ("struct S { uint x; bool y; } a[4]; a[3] = S(103, true); S s = a[p.i]; result.v[0] = s.x;".into(), "4 elements"),
    ] {
        twins(&probe, &format!("void main() {{ {body} }}"), past("read index 4 of").says(has));
    }
}

#[test]
fn a_specialised_length_is_the_limit() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let body = format!(
        "layout(constant_id = 0) const int HALF = 8; shared uint a[2 * HALF];
        void main() {{ {FILL} result.v[0] = a[p.i & 7]; }}"
    );
    for shader in flavours(Stage::COMPUTE, &body) {
        let pipeline = probe.pipeline(&shader.specialised(&[2]));
        probe.twins(past("which has 4 elements"), |c, i| {
            c.bind(&pipeline, &[&probe.set]).push(&[i, 0]).dispatch(1)
        });
    }
}

#[test]
fn an_array_that_is_passed_to_a_function_is_checked_there() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let body = format!(
        "uint pick(inout uint from[4], int at) {{ return from[at]; }}
        void main() {{ uint a[4]; {FILL} result.v[0] = pick(a, p.i) + pick(a, 0) - 100; }}"
    );
    twins(&probe, &body, past("read index 4 of"));
}

#[test]
fn inputs_and_outputs_are_checked() {
    let gpu = gpu!();
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let stages = |vertex: &str, fragment: &str| {
        let vertex = COVER.replace(
            "void main() {",
            &format!("layout(location = 0) flat out uint a[4]; void main() {{ {FILL} {vertex}"),
        );
        let fragment = format!(
            "layout(location = 0) flat in uint a[4]; layout(location = 0) out uint colour; void main() {{ colour = {fragment}; }}"
        );
        gpu.graphics(
            probe.layout,
            &target,
            &[&shader(Stage::VERTEX, &vertex), &shader(Stage::FRAGMENT, &fragment)],
        )
    };
    for (pipeline, title) in [
        (stages("", "a[p.i]"), "load past the end of an input array"),
        (stages("a[3] = 0; a[p.i] = 103;", "a[3]"), "store past the end of an output array"),
    ] {
        probe.twins(past(title), |c, i| {
            probe.paint(c, &target, |c| c.bind(&pipeline, &[&probe.set]).push(&[i, 0]).draw(3))
        });
    }
}

#[test]
fn a_task_payload_is_checked() {
    let gpu = gpu!(MESH);
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let api = gpu.load(ash::ext::mesh_shader::Device::new);
    let payload = "\n#extension GL_EXT_mesh_shader : require\ntaskPayloadSharedEXT uint a[4];";
    let task = format!("{payload} void main() {{ {FILL} EmitMeshTasksEXT(1, 1, 1); }}");
    let mesh = format!(
        "{payload} layout(triangles, max_vertices = 3, max_primitives = 1) out;
        layout(location = 0) flat out uint value[];
        void main() {{
            SetMeshOutputsEXT(3, 1);
            uint chosen = a[p.i];
            for (int k = 0; k < 3; k++) {{
                gl_MeshVerticesEXT[k].gl_Position = vec4(k == 1 ? 3 : -1, k == 2 ? 3 : -1, 0, 1);
                value[k] = chosen;
            }}
            gl_PrimitiveTriangleIndicesEXT[0] = uvec3(0, 1, 2);
        }}"
    );
    let fragment = "layout(location = 0) flat in uint value; layout(location = 0) out uint colour;
        void main() { colour = value; }";
    let shaders = [
        shader(Stage::TASK_EXT, &task),
        shader(Stage::MESH_EXT, &mesh),
        shader(Stage::FRAGMENT, fragment),
    ];
    let pipeline = gpu.graphics(probe.layout, &target, &shaders.each_ref());
    probe.twins(past("load past the end of a payload array"), |c, i| {
        probe.paint(c, &target, |c| {
            c.bind(&pipeline, &[&probe.set]).push(&[i, 0]);
            c.raw(|c| raw!(api.cmd_draw_mesh_tasks(c, 1, 1, 1)))
        })
    });
}

/// What glslang never writes: a pointer to an element as an argument, and components of values.
const FORMS: &str = r#"
    OpCapability Shader OpCapability VariablePointers OpMemoryModel Logical GLSL450
    OpEntryPoint GLCompute %main "main" OpExecutionMode %main LocalSize 1 1 1
    OpName %a "a"
    OpDecorate %Block Block OpMemberDecorate %Block 0 Offset 0
    OpDecorate %result DescriptorSet 0 OpDecorate %result Binding 1
    %void = OpTypeVoid %action = OpTypeFunction %void %uint = OpTypeInt 32 0 %bool = OpTypeBool
    %zero = OpConstant %uint 0 %three = OpConstant %uint 3 %four = OpConstant %uint 4
    %answer = OpConstant %uint 103 %vector = OpTypeVector %uint 4 %zeros = OpConstantNull %vector
    %Block = OpTypeStruct %uint %Array = OpTypeArray %uint %four
    %to_push = OpTypePointer PushConstant %Block %to_pushed = OpTypePointer PushConstant %uint
    %to_result = OpTypePointer StorageBuffer %Block %to_word = OpTypePointer StorageBuffer %uint
    %to_array = OpTypePointer Workgroup %Array %to_element = OpTypePointer Workgroup %uint
    %push = OpVariable %to_push PushConstant %result = OpVariable %to_result StorageBuffer
    %a = OpVariable %to_array Workgroup %setter = OpTypeFunction %void %to_element
    %set = OpFunction %void None %setter %element = OpFunctionParameter %to_element
    %begin = OpLabel OpStore %element %answer OpReturn OpFunctionEnd
    %main = OpFunction %void None %action %entry = OpLabel
    %at_index = OpAccessChain %to_pushed %push %zero %index = OpLoad %uint %at_index
    BODY
    %out = OpAccessChain %to_word %result %zero OpStore %out %value OpReturn OpFunctionEnd"#;

#[test]
fn forms_of_other_compilers_are_checked() {
    let gpu = gpu!(VARIABLE_POINTERS);
    let probe = Probe::new(&gpu);
    let pipeline = |body| {
        probe.pipeline(&Shader::assemble(Stage::COMPUTE, "1.3", &FORMS.replace("BODY", body)))
    };
    let call = "%last = OpAccessChain %to_element %a %three OpStore %last %zero
        %chosen = OpAccessChain %to_element %a %index %none = OpFunctionCall %void %set %chosen
        %value = OpLoad %uint %last";
    let insert = "%new = OpVectorInsertDynamic %vector %zeros %answer %index
        %value = OpCompositeExtract %uint %new 3";
    for (body, finding) in
        [(call, "used index 4 of `a`"), (insert, "wrote index 4 of a local vector")]
    {
        let pipeline = pipeline(body);
        probe.twins(past(finding), |c, i| c.bind(&pipeline, &[&probe.set]).push(&[i]).dispatch(1));
    }
    let discarded = "%part = OpVectorExtractDynamic %uint %zeros %index
        %is_inside = OpULessThan %bool %index %four %value = OpSelect %uint %is_inside %part %answer";
    assert_eq!(probe.run(&pipeline(discarded), 4, &[]), [103]);
}
