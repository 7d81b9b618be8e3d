//! The commands in a stream have the rules of indirect ones, and a bad one alone is skipped.

use vksan_tests::vk::ShaderStageFlags as Stage;
use vksan_tests::*;

use super::api::*;
use super::{PLAIN, dispatches, draws, setup};
use crate::probe::*;
use crate::ray_tracing;

/// Each invocation adds one to the word of `data` that its sequence pushes.
const COUNTER: &str = "layout(binding = 0) buffer Data { uint v[]; } data;
    void main() { atomicAdd(data.v[p.i], 1); }";

/// How many invocations each word of `data` has counted.
fn counts(probe: &Probe) -> Vec<u32> {
    (100..104).zip(probe.data.words()).map(|(start, word)| word - start).collect()
}

/// Runs `stream` with `pipeline`, in a pass over `target` if there is one.
#[track_caller]
fn run(
    probe: &Probe,
    (pipeline, target): (&Pipeline, Option<&Target>),
    stream: &Stream,
    findings: &[Expected],
) -> Vec<u32> {
    let before = stream.input.words();
    probe.observe(findings, |c| {
        c.bind(pipeline, &[&probe.set]).push(&[0; 4]);
        match target {
            Some(target) => c.render(target, |c| stream.execute(c)),
            None => stream.execute(c),
        }
    });
    assert_eq!(stream.input.words(), before);
    counts(probe)
}

#[test]
fn dispatches_keep_their_other_tokens() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let pipeline = probe.pipeline(&kernel(COUNTER));
    let code = Code::Pipeline(pipeline.handle);
    let generator = Generator::new(&gpu, probe.layout, code, dispatches(Index::Token));
    let most = gpu.limits.max_compute_work_group_count[1];
    let with = |y, findings: &[Expected]| {
        let stream = generator.stream(&[[3, 2, 1, 1], [1, 1, y, 1], [2, 1, 1, 5]]);
        gpu.name(stream.input.handle, "Stream");
        run(&probe, (&pipeline, None), &stream, findings)
    };
    assert_eq!(with(most, &[]), [0, most, 5, 2]);
    let finding = error("VUID-VkDispatchIndirectCommand-y-00418")
        .says("command 1 is at")
        .says("offset 132 of buffer \"Stream\"")
        .says("was skipped")
        .says("vkCmdExecuteGeneratedCommandsEXT 1 of");
    assert_eq!(with(most + 1, &[finding]), [0, 0, 5, 2]);
}

#[test]
fn a_count_decides_which_sequences_are_judged_and_has_two_limits() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let pipeline = probe.pipeline(&kernel(COUNTER));
    let code = Code::Pipeline(pipeline.handle);
    let generator = Generator::new(&gpu, probe.layout, code, dispatches(Index::Token));
    let with = |count, last, findings: &[Expected]| {
        let mut stream = generator.stream(&[[1, 1, 1, 1], [2, last, 1, 1]]);
        stream.count_address = gpu.address(&gpu.buffer(&[count]));
        run(&probe, (&pipeline, None), &stream, findings)
    };
    assert_eq!(with(1, u32::MAX, &[]), [0, 1, 0, 0]);
    assert_eq!(with(2, 7, &[]), [0, 1, 7, 0]);
    let most = most_sequences(&gpu);
    for count in [3, most] {
        let cut = warning("VKSAN-indirect").says(format!("is {count}, but only 2 can be run"));
        assert_eq!(with(count, 7, &[cut]), [0, 1, 7, 0]);
    }
    let past = error("VUID-VkGeneratedCommandsInfoEXT-sequenceCountAddress-11068");
    let past = past.says(format!("maxIndirectSequenceCount is {most}"));
    assert_eq!(with(most + 1, 7, &[past]), [0, 1, 7, 0]);
}

#[test]
fn draws_with_and_without_indices() {
    let gpu = gpu!(setup().features(&[feature::FRAGMENT_STORES]));
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1).dynamic());
    let shaders = [shader(Stage::VERTEX, COVER), shader(Stage::FRAGMENT, COUNTER)];
    let pipeline = gpu.graphics(probe.layout, &target, &shaders.each_ref());
    let (code, indices) = (Code::Pipeline(pipeline.handle), gpu.buffer(&[0, 1, 2]));
    let with = |action, sequences: [&[u32]; 2], findings: &[Expected]| {
        let generator = Generator::new(&gpu, probe.layout, code, Tokens { action, ..draws() });
        let stream = generator.stream(&sequences);
        probe.observe(findings, |c| {
            raw!(gpu.cmd_bind_index_buffer(c.handle, indices.handle, 0, vk::IndexType::UINT32));
            c.render(&target, |c| stream.execute(c.bind(&pipeline, &[&probe.set]).push(&[0; 4])))
        });
        counts(&probe)
    };
    let plain = |first, findings: &[Expected]| {
        with(DRAW_TOKEN, [&[1, 3, 1, 0, first], &[2, 3, 2, 0, 0]], findings)
    };
    assert_eq!(plain(0, &[]), [0, 1, 2, 0]);
    assert_eq!(plain(1, &[error("VUID-VkDrawIndirectCommand-firstInstance-00501")]), [0, 0, 2, 0]);

    let indexed = |count, findings: &[Expected]| {
        with(INDEXED_TOKEN, [&[1, 3, 1, 0, 0, 0], &[2, count, 2, 0, 0, 0]], findings)
    };
    assert_eq!(indexed(3, &[]), [0, 1, 2, 0]);
    let past = error("VUID-VkDrawIndexedIndirectCommand-robustBufferAccess2-08798");
    assert_eq!(indexed(4, &[past]), [0, 1, 0, 0]);
}

#[test]
fn mesh_tasks() {
    let gpu = gpu!(setup().features(&[feature::MESH]));
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1).dynamic());
    let mesh = format!(
        "\n#extension GL_EXT_mesh_shader : require
        layout(points, max_vertices = 1, max_primitives = 1) out;
        {}",
        COUNTER.replace("atomicAdd", "SetMeshOutputsEXT(0, 0); atomicAdd")
    );
    let shaders = [shader(Stage::MESH_EXT, &mesh), shader(Stage::FRAGMENT, PLAIN)];
    let pipeline = gpu.graphics(probe.layout, &target, &shaders.each_ref());
    let tokens =
        Tokens { stages: Stage::MESH_EXT | Stage::FRAGMENT, action: MESH_TOKEN, ..draws() };
    let generator = Generator::new(&gpu, probe.layout, Code::Pipeline(pipeline.handle), tokens);
    let limits = gpu.properties::<vk::PhysicalDeviceMeshShaderPropertiesEXT>();
    let past = error("VUID-VkDrawMeshTasksIndirectCommandEXT-TaskEXT-07326");
    for (more, findings) in [(0, &[][..]), (1, &[past])] {
        let x = limits.max_mesh_work_group_count[0] + more;
        let stream = generator.stream(&[[1, x, 0, 0], [2, 3, 1, 1]]);
        assert_eq!(run(&probe, (&pipeline, Some(&target)), &stream, findings), [0, 0, 3, 0]);
    }
}

#[test]
fn traces() {
    let features = [ray_tracing::setup().features, vec![feature::RAY_TRACING_INDIRECT2]].concat();
    let gpu = gpu!(setup().features(&features));
    let (probe, mut shaders) =
        (ray_tracing::probe_with_scene(&gpu), ray_tracing::shaders(Flavour::Lines));
    let counter = format!("\n#extension GL_EXT_ray_tracing : require\n{COUNTER}");
    shaders[0] = shader(Stage::RAYGEN_KHR, &counter);
    let pipeline = ray_tracing::whole_of(&probe, &shaders, Default::default());
    let stages = shaders.iter().fold(Stage::empty(), |all, shader| all | shader.stage);
    let tokens = Tokens { stages, index: Index::Token, action: TRACE_TOKEN, ..Tokens::default() };
    let generator = Generator::new(&gpu, probe.layout, Code::Pipeline(pipeline.handle), tokens);
    let mut sequences = [1, 2, 3].map(|word| {
        [vec![word], ray_tracing::indirect_trace(&gpu, &pipeline, [word + 4, 1, 1])].concat()
    });
    assert_eq!(run(&probe, (&pipeline, None), &generator.stream(&sequences), &[]), [0, 5, 6, 7]);
    // The low half of the address of its ray generation record.
    sequences[1][1] += 4;
    let finding = error("VUID-VkTraceRaysIndirectCommand2KHR-pRayGenShaderBindingTable-03682");
    let (stream, findings) = (generator.stream(&sequences), [finding.says("command 1 is at")]);
    assert_eq!(run(&probe, (&pipeline, None), &stream, &findings), [0, 5, 0, 7]);
}
