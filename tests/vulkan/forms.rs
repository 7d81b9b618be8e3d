//! The forms of a pipeline or a shader object. A shader with no varying index runs as it was given
//! while the host finds its descriptors valid, and with checks in any other command.

mod late;
mod submits;
mod switching;

use std::ffi::c_void;
use std::slice;

use vksan_tests::ash::ext::shader_object;
use vksan_tests::feature::*;
use vksan_tests::vk::{
    GraphicsPipelineLibraryFlagsEXT as Part, PipelineBindPoint as Point,
    PipelineCreateFlags as Flags, ShaderCreateFlagsEXT as ShaderFlags, ShaderStageFlags as Stage,
};
use vksan_tests::*;
use xxhash_rust::xxh3::xxh3_64;

use crate::findings::*;
use crate::journal::Journal;
use crate::pipeline_libraries::{library, link};
use crate::probe::*;
use crate::shader_objects::{compile, set_state};

/// Makes the lowest layer note which code runs.
const WATCHED: &[(&str, &str)] = &[("VKSAN_TESTS_RUNS", "1")];

/// Of a command, the stages whose code is not the application's.
const NONE: Stage = Stage::empty();
const COMPUTE: Stage = Stage::COMPUTE;
const FRAGMENT: Stage = Stage::FRAGMENT;

const FIXED_READER: &str = "void main() { result.v[0] = data.v[3] + p.i; }";
const FIXED_PAINTER: &str =
    "layout(location = 0) out uint colour; void main() { colour = data.v[3] + p.i; }";

fn watched(features: &[Feature]) -> Setup {
    Setup::default().disguised().features(&[BINDLESS, DYNAMIC_RENDERING]).features(features)
}

/// For each command that was submitted since the last call, the stages that ran none of `shaders`.
fn changed(gpu: &Gpu, shaders: &[Shader]) -> Vec<Stage> {
    type Runs = Vec<Vec<(Stage, u64)>>;
    type Receiver = extern "system" fn(*mut c_void, *const Stage, *const u64, usize);
    extern "system" fn receive(
        runs: *mut c_void,
        stages: *const Stage,
        code: *const u64,
        n: usize,
    ) {
        let (stages, code) =
            raw!((slice::from_raw_parts(stages, n), slice::from_raw_parts(code, n)));
        assert!(n > 0, "a command ran with nothing bound");
        let run = stages.iter().copied().zip(code.iter().copied()).collect();
        raw!((*runs.cast::<Runs>()).push(run));
    }
    let mut runs = Runs::new();
    let take: extern "system" fn(Receiver, *mut c_void) = gpu.command(c"vkTakeRunsVKSAN");
    take(receive, (&raw mut runs).cast());
    let own = Vec::from_iter(shaders.iter().map(|shader| xxh3_64(&shader.bytes())));
    let others = |run: Vec<(Stage, u64)>| {
        run.iter()
            .filter(|(_, code)| !own.contains(code))
            .fold(NONE, |all, &(stage, _)| all | stage)
    };
    runs.into_iter().map(others).collect()
}

/// How many pipelines and shader objects the driver has made for `point` since the last call.
fn compiled(gpu: &Gpu, point: Point) -> u32 {
    gpu.command::<extern "system" fn(Point) -> u32>(c"vkTakeCompileCountVKSAN")(point)
}

fn fixed_painters() -> [Shader; 2] {
    [shader(Stage::VERTEX, COVER), shader(FRAGMENT, FIXED_PAINTER)]
}

/// A probe whose `data` core validation does not judge, so that it may be invalid.
fn lenient(gpu: &Gpu) -> Probe<'_> {
    let probe = Probe::with(gpu, &[storage(0).partially_bound()]);
    probe.bind_range(0, 16);
    probe
}

/// A set like the probe's that lacks word 3 of `data`.
fn short_set(probe: &Probe) -> Set {
    probe.gpu.set(&probe.set.layout, &[probe.result.whole(), probe.data.range(0, 12)])
}

fn too_short(during: During) -> Expected {
    during.load(12..16, 12)
}

/// The four libraries of a pipeline. Those without shaders have no layout.
fn parts(gpu: &Gpu, layout: Layout, target: &Target, shaders: &[Shader; 2]) -> [vk::Pipeline; 4] {
    let none = Layout { handle: vk::PipelineLayout::null() };
    [
        library(gpu, none, target, Part::VERTEX_INPUT_INTERFACE, &[]),
        library(gpu, layout, target, Part::PRE_RASTERIZATION_SHADERS, &[&shaders[0]]),
        library(gpu, layout, target, Part::FRAGMENT_SHADER, &[&shaders[1]]),
        library(gpu, none, target, Part::FRAGMENT_OUTPUT_INTERFACE, &[]),
    ]
}

/// Binds a vertex and a fragment shader object, and sets the state that they need.
fn bind_objects<'c, 'g>(
    c: &'c Commands<'g>,
    (layout, target): (Layout, &Target),
    objects: &[vk::ShaderEXT],
) -> &'c Commands<'g> {
    let api = c.gpu.load(shader_object::Device::new);
    raw!(api.cmd_bind_shaders(c.handle, &[Stage::VERTEX, FRAGMENT], objects));
    c.through(Point::GRAPHICS, layout).raw(|cb| set_state(&api, cb, target))
}

#[test]
fn only_a_kernel_with_a_varying_index_is_changed() {
    in_own_process(WATCHED, || {
        let gpu = gpu!(watched(&[]));
        let probe = Probe::new(&gpu);
        for (body, index, stages) in [(FIXED_READER, 0, NONE), (READER, 3, COMPUTE)] {
            for shader in Flavour::ALL.map(|it| it.compute(&source(COMPUTE, body))) {
                let pipeline = probe.pipeline(&shader);
                assert_eq!(compiled(&gpu, Point::COMPUTE), 1);
                assert_eq!(probe.run(&pipeline, index, &[]), [103]);
                assert_eq!(
                    (changed(&gpu, &[shader]), compiled(&gpu, Point::COMPUTE)),
                    (vec![stages], 0)
                );
            }
        }
    });
}

#[test]
fn a_valid_draw_runs_the_applications_code_whole_or_linked() {
    in_own_process(WATCHED, || {
        let gpu = gpu!(watched(&[PIPELINE_LIBRARIES]));
        let (probe, target, shaders) = (Probe::new(&gpu), gpu.target(1, 1), fixed_painters());
        let parts = parts(&gpu, probe.layout, &target, &shaders);
        let pipelines = [
            gpu.graphics(probe.layout, &target, &shaders.each_ref()),
            link(&gpu, probe.layout, Flags::empty(), &parts),
            link(&gpu, probe.layout, Flags::LINK_TIME_OPTIMIZATION_EXT, &parts),
        ];
        assert_eq!(compiled(&gpu, Point::GRAPHICS), 7);
        for pipeline in pipelines {
            let pixels = probe.observe(&[], |c| {
                probe.paint(c, &target, |c| c.bind(&pipeline, &[&probe.set]).push(&[1]).draw(3))
            });
            assert_eq!(pixels, [104]);
        }
        assert_eq!((changed(&gpu, &shaders), compiled(&gpu, Point::GRAPHICS)), (vec![NONE; 3], 0));
    });
}

#[test]
fn a_compute_shader_object_is_changed_only_for_an_invalid_dispatch() {
    in_own_process(WATCHED, || {
        let gpu = gpu!(watched(&[SHADER_OBJECTS]));
        let (probe, shaders) = (Probe::new(&gpu), [kernel(FIXED_READER)]);
        let (object, short) = (compile(&probe, ShaderFlags::empty(), &shaders), short_set(&probe));
        let api = gpu.load(shader_object::Device::new);
        let run = |set: &Set, findings: &[Expected]| {
            let results = probe.observe(findings, |c| {
                raw!(api.cmd_bind_shaders(c.handle, &[COMPUTE], &object));
                c.through(Point::COMPUTE, probe.layout).sets(0, &[set], &[]).push(&[1]).dispatch(1)
            });
            (results[0], changed(&gpu, &shaders), compiled(&gpu, Point::COMPUTE))
        };
        assert_eq!(compiled(&gpu, Point::COMPUTE), 1);
        assert_eq!(run(&probe.set, &[]), (104, vec![NONE], 0));
        for new in [1, 0] {
            let finding = too_short(DISPATCH.with_shader_objects());
            assert_eq!(run(&short, &[finding]), (1, vec![COMPUTE], new));
        }
        assert_eq!(run(&probe.set, &[]), (104, vec![NONE], 0));
    });
}

/// A store of a fault makes tests late unless the shader asks for early ones. Some devices apply the
/// sample mask after those, which would change depth and occlusion counts.
#[test]
fn early_tests_are_not_asked_for_under_a_mask_that_clears_samples() {
    in_own_process(WATCHED, || {
        let gpu = gpu!(watched(&[]));
        let (probe, target, shaders) = (Probe::new(&gpu), gpu.target(1, 1), painters());
        let has_early_tests = |mask: &[u32]| {
            let samples = vk::PipelineMultisampleStateCreateInfo::default()
                .rasterization_samples(vk::SampleCountFlags::TYPE_1)
                .sample_mask(mask);
            gpu.describe_graphics(probe.layout, &target, &shaders.each_ref(), |info| {
                gpu.graphics_from(info.multisample_state(&samples))
            });
            gpu.command::<extern "system" fn() -> u32>(c"vkTakeEarlyTestCountVKSAN")() > 0
        };
        // Only the first bit belongs to a sample.
        assert_eq!([&[][..], &[1], &[!1], &[!0]].map(has_early_tests), [true, true, false, true]);
    });
}

#[test]
fn commands_that_only_the_host_judges_count_as_checked() {
    in_own_process(&[], || {
        let (journal, gpu) = (Journal::start(), gpu!());
        let probe = Probe::new(&gpu);
        let pipeline = probe.pipeline(&kernel(FIXED_READER));
        let secondary =
            gpu.secondary(None, |c| c.bind(&pipeline, &[&probe.set]).push(&[0]).dispatch(1));
        let commands = gpu.record(|c| {
            c.bind(&pipeline, &[&probe.set]).push(&[0]).dispatch(1).dispatch(1);
            c.sets(0, &[&short_set(&probe)], &[]).dispatch(1).execute(&[&secondary])
        });
        for submits in 1..=2 {
            gpu.finish(&[&commands]);
            gpu.expect(&[too_short(DISPATCH)]);
            let checked = journal.reader.checked();
            assert_eq!((checked.shaders, checked.commands), (1, 4 * submits));
        }
    });
}
