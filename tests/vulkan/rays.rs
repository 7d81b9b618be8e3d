//! The operands of ray queries and traces, and of reported intersections.

mod launches;

use vksan_tests::ash::khr::ray_tracing_pipeline;
use vksan_tests::vk::ShaderStageFlags as Stage;
use vksan_tests::*;

use crate::findings::*;
use crate::probe::*;
use crate::ray_tracing::{create, groups, probe_with_scene, setup, shaders, tables, unit_box};

/// A ray from a table, which the push constants change: word `p.i` becomes `p.j`.
const RAY: &str = "
    layout(binding = 2) uniform accelerationStructureEXT scene;
    uint word(uint at, float usual) { return p.i == at ? p.j : floatBitsToUint(usual); }
    float real(uint at, float usual) { return uintBitsToFloat(word(at, usual)); }
    #define RAY vec3(0.5, 0.5, real(0, -1)), real(1, 0), vec3(0, 0, real(2, 1)), real(3, 9)
    #define FLAGS word(4, 0)\n";

const QUERY: &str = "OpRayQueryInitializeKHR";
const TRACE: &str = "OpTraceRayKHR";

const ORIGIN: u32 = 0;
const TMIN: u32 = 1;
const DIRECTION: u32 = 2;
const TMAX: u32 = 3;
const FLAGS: u32 = 4;

/// A word of the ray, a value that is just valid, one that is not, the numbers of its rule for a
/// trace and for a query, and what the finding says.
fn cases() -> Vec<(u32, u32, u32, [&'static str; 2], &'static str)> {
    let [nan, infinity, most] = [f32::NAN, f32::INFINITY, f32::MAX].map(f32::to_bits);
    let [minus_zero, nine] = [-0f32, 9.0].map(f32::to_bits);
    vec![
        (ORIGIN, most, nan, ["06358", "06351"], "the origin is (0.5, 0.5, NaN)"),
        (ORIGIN, most, infinity, ["06355", "06348"], "the origin is (0.5, 0.5, inf)"),
        (DIRECTION, most, nan, ["06358", "06351"], "the direction is (0.0, 0.0, NaN)"),
        (DIRECTION, most, infinity | minus_zero, ["06355", "06348"], "(0.0, 0.0, -inf)"),
        (TMAX, infinity, nan, ["06358", "06351"], "tmin is 0.0 and tmax is NaN"),
        (TMIN, minus_zero, (-1f32).to_bits(), ["06356", "06349"], "tmin is -1.0 and tmax is 9.0"),
        (TMIN, nine, nine + 1, ["06357", "06350"], "tmin is 9.000001 and tmax is 9.0"),
        (TMAX, minus_zero, minus_zero + 1, ["06356", "06349"], "tmax is -1e-45"),
        (FLAGS, 0x10, 0x30, ["06892", "06890"], "the flags are 0x30"),
        (FLAGS, 0x220, 0x120, ["06892", "06890"], "(CullFrontFacingTriangles | SkipTriangles)"),
        (FLAGS, 0x1, 0x41, ["06893", "06891"], "the flags are 0x41"),
        (FLAGS, 0x100, 0x300, ["06552", "06889"], "the flags are 0x300"),
    ]
}

fn ray_setup() -> Setup {
    setup().features(&[feature::RAY_QUERY, feature::RAY_CULLING])
}

fn rule(launch: &str, number: &str) -> Expected {
    error(format!("VUID-RuntimeSpirv-{launch}-{number}"))
}

#[track_caller]
fn with_flags(probe: &Probe, kernel: &Pipeline, flags: u32, findings: &[Expected]) -> Vec<u32> {
    probe.observe(findings, |c| c.bind(kernel, &[&probe.set]).push(&[FLAGS, flags]).dispatch(1))
}

fn query() -> String {
    format!(
        "\n#extension GL_EXT_ray_query : require
        {RAY}
        void main() {{
            rayQueryEXT query;
            rayQueryInitializeEXT(query, scene, FLAGS, 255, RAY);
            uint candidates = 0;
            while (rayQueryProceedEXT(query)) candidates++;
            result.v[0] = 10 + candidates + rayQueryGetIntersectionTypeEXT(query, true);
        }}"
    )
}

#[test]
fn each_operand_of_a_query() {
    let gpu = gpu!(ray_setup());
    let probe = probe_with_scene(&gpu);
    for pipeline in probe.kernels(&query()) {
        let run = |word, value, findings: &[Expected]| {
            probe.observe(findings, |c| {
                c.bind(&pipeline, &[&probe.set]).push(&[word, value]).dispatch(1)
            })
        };
        assert_eq!(run(FLAGS, 0, &[]), [11]);
        for (word, valid, faulty, [_, number], says) in cases() {
            run(word, valid, &[]);
            let finding = rule(QUERY, number).says(says);
            assert_eq!(run(word, faulty, &[finding]), [10], "a faulty query finds nothing");
        }
    }
}

#[test]
fn a_query_in_a_structure_that_was_never_written_finds_nothing() {
    let gpu = gpu!(setup().features(&[feature::RAY_QUERY, feature::BINDLESS]));
    let scene = Binding::new(2, vk::DescriptorType::ACCELERATION_STRUCTURE_KHR).partially_bound();
    let probe = Probe::with(&gpu, &[storage(0), scene]);
    let pipeline = probe.pipeline(&kernel(&query()));
    assert_eq!(probe.run(&pipeline, 9, &[DISPATCH.unwritten()]), [10]);
}

#[test]
fn a_faulty_query_leaves_other_queries_and_its_own_next_ray_alone() {
    let gpu = gpu!(ray_setup());
    let probe = probe_with_scene(&gpu);
    let body = format!(
        "\n#extension GL_EXT_ray_query : require
        {RAY}
        #define GOOD(query) rayQueryInitializeEXT(query, scene, 0, 255, vec3(0.5, 0.5, -1), 0, vec3(0, 0, 1), 9)
        void main() {{
            rayQueryEXT first, second;
            GOOD(first);
            GOOD(second);
            rayQueryInitializeEXT(first, scene, FLAGS, 255, RAY);
            result.v[0] = uint(rayQueryProceedEXT(first));
            result.v[1] = uint(rayQueryGetWorldRayDirectionEXT(first).z);
            result.v[2] = uint(rayQueryProceedEXT(second));
            GOOD(first);
            result.v[3] = uint(rayQueryProceedEXT(first));
        }}"
    );
    for pipeline in probe.kernels(&body) {
        assert_eq!(with_flags(&probe, &pipeline, 0, &[]), [1, 1, 1, 1]);
        assert_eq!(with_flags(&probe, &pipeline, 0x30, &[rule(QUERY, "06890")]), [0, 0, 1, 1]);
    }
}

#[test]
fn a_faulty_query_that_is_passed_to_a_function_finds_nothing() {
    let gpu = gpu!(ray_setup());
    let probe = probe_with_scene(&gpu);
    let body = query().replace("while (rayQueryProceedEXT(query))", "while (proceed(query))");
    let body = body.replace(
        "void main",
        "bool proceed(rayQueryEXT given) { return rayQueryProceedEXT(given); }\nvoid main",
    );
    for pipeline in probe.kernels(&body) {
        assert_eq!(with_flags(&probe, &pipeline, 0, &[]), [11]);
        assert_eq!(with_flags(&probe, &pipeline, 0x30, &[rule(QUERY, "06890")]), [10]);
    }
}

#[test]
fn a_faulty_query_ends_each_form_of_loop() {
    let gpu = gpu!(ray_setup());
    let probe = probe_with_scene(&gpu);
    for (form, hit) in [
        (
            "while (rayQueryProceedEXT(query)) {} candidates = uint(rayQueryGetWorldRayDirectionEXT(query).z);",
            11,
        ),
        ("candidates--; do candidates++; while (rayQueryProceedEXT(query));", 11),
        (
            "while (rayQueryProceedEXT(query)) if (++candidates == p.i) { candidates = 5; break; }",
            11,
        ),
        ("for (bool more; more = rayQueryProceedEXT(query);) candidates += 2 * uint(more);", 12),
    ] {
        let body = query().replace("while (rayQueryProceedEXT(query)) candidates++;", form);
        for pipeline in probe.kernels(&body) {
            assert_eq!(with_flags(&probe, &pipeline, 0, &[]), [hit]);
            assert_eq!(with_flags(&probe, &pipeline, 0x30, &[rule(QUERY, "06890")]), [10]);
        }
    }
}

/// Returns a function that traces one ray with a changed word. The result is 11 after a hit, else 10.
fn tracer<'p>(
    probe: &'p Probe,
    flags: vk::PipelineCreateFlags,
) -> impl Fn(u32, u32, &[Expected]) -> Vec<u32> + 'p {
    tracer_of(probe, flags, "", "traceRayEXT(TRACED, 0)")
}

/// The same with another `call`, which needs the lines `extensions`.
fn tracer_of<'p>(
    probe: &'p Probe,
    flags: vk::PipelineCreateFlags,
    extensions: &str,
    call: &str,
) -> impl Fn(u32, u32, &[Expected]) -> Vec<u32> + use<'p> {
    let stage = |stage, body: &str| {
        shader(stage, &format!("\n#extension GL_EXT_ray_tracing : require\n{RAY}{body}"))
    };
    let mut shaders = shaders(Flavour::Lines);
    shaders[0] = stage(
        Stage::RAYGEN_KHR,
        &format!(
            "{extensions}
            #define TRACED scene, FLAGS, 255, 0, 0, 0, RAY
            layout(location = 0) rayPayloadEXT uint payload;
            void main() {{ result.v[0] = 10; {call}; }}"
        ),
    );
    shaders[3] =
        stage(Stage::INTERSECTION_KHR, "void main() { reportIntersectionEXT(1, word(5, 0)); }");
    shaders[5] = stage(Stage::CLOSEST_HIT_KHR, "void main() { result.v[0] = 11; }");
    let pipeline = probe.gpu.with_stages(&Vec::from_iter(&shaders), |stages| {
        let info = vk::RayTracingPipelineCreateInfoKHR::default().flags(flags).stages(stages);
        create(probe, Default::default(), info.groups(&groups()))
    });
    let api = probe.gpu.load(ray_tracing_pipeline::Device::new);
    let [generation, miss, callable, hit] = tables(probe.gpu, &pipeline);
    move |word, value, findings| {
        probe.observe(findings, |c| {
            c.bind(&pipeline, &[&probe.set]).push(&[word, value]);
            c.raw(|cb| raw!(api.cmd_trace_rays(cb, &generation, &miss, &hit, &callable, 1, 1, 1)))
        })
    }
}

#[test]
fn each_operand_of_a_trace_and_the_kind_of_a_hit() {
    let gpu = gpu!(ray_setup());
    let probe = probe_with_scene(&gpu);
    let run = tracer(&probe, Default::default());
    for (word, valid, faulty, [number, _], says) in cases() {
        run(word, valid, &[]);
        let finding = rule(TRACE, number).says(says).says("ray launch (0, 0, 0)");
        assert_eq!(run(word, faulty, &[finding]), [10]);
    }
    assert_eq!(run(5, 127, &[]), [11]);
    let finding = rule("OpReportIntersectionKHR", "06998").says("the hit kind is 128");
    assert_eq!(run(5, 128, &[finding]), [10]);
}

#[test]
fn flags_that_skip_what_the_pipeline_leaves() {
    use vk::PipelineCreateFlags as Flags;
    let gpu = gpu!(ray_setup());
    let probe = probe_with_scene(&gpu);
    for (flags, valid, faulty, number, name) in [
        (Flags::RAY_TRACING_SKIP_AABBS_KHR, 0x200, 0x100, "06553", "SkipTriangles"),
        (Flags::RAY_TRACING_SKIP_TRIANGLES_KHR, 0x100, 0x200, "06554", "SkipAABBs"),
    ] {
        let run = tracer(&probe, flags);
        run(FLAGS, valid, &[]);
        assert_eq!(run(FLAGS, faulty, &[rule(TRACE, number).says(name)]), [10]);
    }
}

#[test]
fn a_ray_in_a_bottom_level_structure() {
    // Core validation refuses the descriptor itself.
    let gpu = gpu!(ray_setup().layers(Layers::Vksan));
    let probe = probe_with_scene(&gpu);
    let (trace, query) = (tracer(&probe, Default::default()), probe.pipeline(&kernel(&query())));
    assert_eq!([trace(FLAGS, 0, &[]), probe.run(&query, 9, &[])], [[11], [11]]);
    gpu.write_structure(&probe.set, 2, &unit_box(&gpu));
    let used = "used `scene` (set 0, binding 2)";
    assert_eq!(trace(FLAGS, 0, &[rule(TRACE, "06359").says(used)]), [10]);
    assert_eq!(probe.run(&query, 9, &[rule(QUERY, "06352").says(used)]), [10]);
}

#[test]
fn a_generated_hit_is_between_tmin_and_the_committed_one() {
    let gpu = gpu!(ray_setup());
    let probe = probe_with_scene(&gpu);
    let body = "\n#extension GL_EXT_ray_query : require
        layout(binding = 2) uniform accelerationStructureEXT scene;
        void main() {
            rayQueryEXT query;
            rayQueryInitializeEXT(query, scene, 0, 255, vec3(0.5, 0.5, -3), 2, vec3(0, 0, 1), 9);
            while (rayQueryProceedEXT(query)) {
                rayQueryGenerateIntersectionEXT(query, float(p.i));
                rayQueryGenerateIntersectionEXT(query, float(p.j));
            }
            result.v[0] = rayQueryGetIntersectionTypeEXT(query, true);
        }";
    let outside = |says| [rule("OpRayQueryGenerateIntersectionKHR", "06353").says(says)];
    for pipeline in probe.kernels(body) {
        for (hits, findings) in [
            ([9, 2], &[][..]),
            ([4, 4], &[]),
            (
                [4, 5],
                &outside("the hit is at 5.0, but tmin is 2.0 and the committed distance is 4.0"),
            ),
            ([4, 1], &outside("the hit is at 1.0")),
            ([4, -3], &outside("the hit is at -3.0")),
        ] {
            let pushed = hits.map(|distance: i32| distance as u32);
            let kind = probe
                .observe(findings, |c| c.bind(&pipeline, &[&probe.set]).push(&pushed).dispatch(1));
            assert_eq!(kind, [2]);
        }
    }
}
