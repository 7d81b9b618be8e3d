//! `printf`, from wherever a shader can run.

mod delivery;
mod formats;

use vksan_tests::vk::{CommandBufferUsageFlags as Usage, ShaderStageFlags as Stage};
use vksan_tests::*;

use crate::findings::*;
use crate::probe::*;
use crate::stages::{BLANK, CONTROL, EVALUATION, MESH_COVER, beginning_with};

const PRINTER: &str = r#"void main() { debugPrintfEXT("line %d", p.i); }"#;

fn setup() -> Setup {
    Setup::default().hearing_info()
}

/// Lets `body` print. It then begins on line 6.
fn printing(body: &str) -> String {
    format!("\n#extension GL_EXT_debug_printf : require\n{body}")
}

/// Prints "line" and `p.i`.
pub fn printer() -> Shader {
    kernel(&printing(PRINTER))
}

/// A pipeline with no sets.
fn pipeline(gpu: &Gpu, shader: &Shader) -> Pipeline {
    gpu.compute(gpu.layout(&[]), shader)
}

fn print<'c, 'g>(c: &'c Commands<'g>, pipeline: &Pipeline, number: u32) -> &'c Commands<'g> {
    c.bind(pipeline, &[]).push(&[number, 0]).dispatch(1).barrier()
}

/// The lines of one workgroup of `shader`, with 7 as `p.i`.
fn lines_of(gpu: &Gpu, shader: &Shader) -> Vec<String> {
    let pipeline = pipeline(gpu, shader);
    gpu.run(|c| print(c, &pipeline, 7));
    gpu.lines()
}

fn sorted(mut lines: Vec<String>) -> Vec<String> {
    lines.sort();
    lines
}

#[test]
fn from_a_function_in_each_flavour() {
    let gpu = gpu!(setup());
    let body = r#"void tell(int n) { if (n > 5) debugPrintfEXT("told %d", n); }
        void main() { tell(p.i); tell(p.i - 2); tell(p.i + 1); }"#;
    for shader in flavours(Stage::COMPUTE, &printing(body)) {
        assert_eq!(lines_of(&gpu, &shader), ["told 7", "told 8"]);
    }
}

#[test]
fn from_hlsl() {
    let gpu = gpu!(setup());
    let source = r#"[numthreads(2, 1, 1)] void main(uint3 id : SV_DispatchThreadID) {
        printf("thread %u has %1.1v2f", id.x, float2(id.x, 0.5));
    }"#;
    for flavour in [Flavour::Lines, Flavour::Bare] {
        let lines = sorted(lines_of(&gpu, &flavour.hlsl(Stage::COMPUTE, source)));
        assert_eq!(lines, ["thread 0 has 0.0, 0.5", "thread 1 has 1.0, 0.5"]);
    }
}

/// The sorted lines of a draw. Each stage prints its name where its condition holds.
fn drawn(
    gpu: &Gpu,
    stages: &[(Stage, &str, &str)],
    draw: impl Fn(vk::CommandBuffer),
) -> Vec<String> {
    let shaders = Vec::from_iter(stages.iter().map(|&(stage, body, condition)| {
        let statement = format!(r#"if ({condition}) debugPrintfEXT("{stage:?} %d", p.i);"#);
        shader(stage, &printing(&beginning_with(&statement, body)))
    }));
    let target = gpu.target(1, 1);
    let pipeline = gpu.graphics(gpu.layout(&[]), &target, &Vec::from_iter(&shaders));
    gpu.run(|c| c.render(&target, |c| c.bind(&pipeline, &[]).push(&[7]).raw(&draw)));
    sorted(gpu.lines())
}

#[test]
fn from_vertex_and_fragment_shaders_but_not_their_helpers() {
    let gpu = gpu!(setup());
    let stages = [
        (Stage::VERTEX, COVER, "gl_VertexIndex == 1"),
        (Stage::FRAGMENT, BLANK, "dFdx(gl_FragCoord.x) > 0"),
    ];
    assert_eq!(
        drawn(&gpu, &stages, |cb| raw!(gpu.cmd_draw(cb, 3, 1, 0, 0))),
        ["FRAGMENT 7", "VERTEX 7"]
    );
}

#[test]
fn from_tessellation_and_geometry_shaders() {
    let gpu = gpu!(setup().features(&[feature::TESSELLATION, feature::GEOMETRY]));
    let geometry = "layout(triangles) in; layout(points, max_vertices = 1) out; void main() {}";
    let stages = [
        (Stage::VERTEX, COVER, "false"),
        (Stage::TESSELLATION_CONTROL, CONTROL, "gl_InvocationID == 2"),
        (Stage::TESSELLATION_EVALUATION, EVALUATION, "gl_TessCoord.xy == vec2(0.5, 0.25)"),
        (Stage::GEOMETRY, geometry, "true"),
        (Stage::FRAGMENT, BLANK, "false"),
    ];
    let mut lines = drawn(&gpu, &stages, |cb| raw!(gpu.cmd_draw(cb, 3, 1, 0, 0)));
    assert_eq!(lines.iter().filter(|line| *line == "GEOMETRY 7").count(), 32);
    // A driver may evaluate a point more than once.
    lines.dedup();
    assert_eq!(lines, ["GEOMETRY 7", "TESSELLATION_CONTROL 7", "TESSELLATION_EVALUATION 7"]);
}

#[test]
fn from_task_and_mesh_shaders() {
    let gpu = gpu!(setup().features(&[feature::MESH]));
    let api = gpu.load(ash::ext::mesh_shader::Device::new);
    let task = "#extension GL_EXT_mesh_shader : require
        void main() { EmitMeshTasksEXT(2, 1, 1); }";
    let stages = [
        (Stage::TASK_EXT, task, "true"),
        (Stage::MESH_EXT, MESH_COVER, "true"),
        (Stage::FRAGMENT, BLANK, "false"),
    ];
    let lines = drawn(&gpu, &stages, |cb| raw!(api.cmd_draw_mesh_tasks(cb, 1, 1, 1)));
    assert_eq!(lines, ["MESH_EXT 7", "MESH_EXT 7", "TASK_EXT 7"]);
}

#[test]
fn with_an_empty_layout_between_pipelines_that_do_not_print() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let hello = kernel(&printing(r#"void main() { debugPrintfEXT("hello"); }"#));
    let (hello, printer) =
        (gpu.compute(gpu.layout_with(&[], &[]), &hello), pipeline(&gpu, &printer()));
    probe.twins(DISPATCH.overrun(), |c, index| {
        probe.read(c, 0).barrier().bind(&hello, &[]).dispatch(1).barrier();
        probe.read(print(probe.read(c, 1).barrier(), &printer, index), index)
    });
    assert_eq!(gpu.lines(), ["hello", "line 3", "hello", "line 4"]);
}

#[test]
fn beside_a_fault_in_the_same_shader() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let body = r#"void main() {
        debugPrintfEXT("before");
        result.v[0] = data.v[p.i];
        debugPrintfEXT("got %u", result.v[0]);
    }"#;
    for pipeline in probe.kernels(&printing(body)) {
        probe.dispatch_twins(&pipeline);
        assert_eq!(gpu.lines(), ["before", "got 103", "before", "got 0"]);
    }
}

#[test]
fn from_a_secondary_that_runs_twice_in_a_primary_that_does_too() {
    let gpu = gpu!(setup());
    let printer = pipeline(&gpu, &printer());
    let secondary = gpu.secondary(None, |c| print(c, &printer, 2));
    let primary =
        gpu.record(|c| print(c, &printer, 1).execute(&[&secondary]).execute(&[&secondary]));
    for _ in 0..2 {
        gpu.finish(&[&primary]);
        assert_eq!(sorted(gpu.lines()), ["line 1", "line 2", "line 2"]);
    }
}

#[test]
fn from_a_command_buffer_that_is_pending_many_times() {
    let gpu = gpu!(setup().features(&[feature::TIMELINE]));
    let (printer, timeline) = (pipeline(&gpu, &printer()), gpu.timeline());
    let commands = gpu.commands(vk::CommandBufferLevel::PRIMARY);
    print(commands.begin(Usage::SIMULTANEOUS_USE), &printer, 1).end();
    // More submissions than the print buffer has pages.
    for time in 1..=10 {
        gpu.submit_between(timeline, time, &[&commands, &commands], time + 1);
    }
    gpu.signal(timeline, 1);
    gpu.wait_until(timeline, 11);
    assert_eq!(gpu.lines(), ["line 1"; 20]);
    gpu.finish(&[&commands]);
    assert_eq!(gpu.lines(), ["line 1"]);
}

#[test]
fn in_vulkan_1_0_without_the_non_semantic_extension() {
    let gpu = gpu!(setup().vulkan(0));
    let shader = Flavour::Bare.compute(&source(Stage::COMPUTE, &printing(PRINTER)));
    assert_eq!(lines_of(&gpu, &shader), ["line 7"]);
}
