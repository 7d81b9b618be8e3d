//! The ways to start a ray that lavapipe cannot run: with motion, and through hit objects.

use vksan_instrument::checks::Rule;
use vksan_instrument::checks::rays::{self, Launch, Operand, Problem};
use vksan_instrument::{Options, instrument};

use crate::tools;

/// The problems that instrumenting cannot rule out in `call`, whose `RAY` has these operands.
fn problems(call: &str, [flags, origin, tmin, time]: [&str; 4]) -> Vec<(Launch, Problem)> {
    let vendor = if call.contains("EXT(hit") { "EXT" } else { "NV" };
    let source = format!(
        "#version 460
        #extension GL_EXT_ray_tracing : require
        #extension GL_NV_ray_tracing_motion_blur : require
        #extension GL_{vendor}_shader_invocation_reorder : require
        layout(binding = 0) uniform accelerationStructureEXT scene;
        layout(location = 0) rayPayloadEXT uint payload;
        #define RAY scene, {flags}, 255, 0, 0, 0, vec3(0, {origin}, 0), {tmin}, vec3(1), 9
        #define TIME {time}
        void main() {{ {} {call}; }}",
        if call.contains("(hit") { format!("hitObject{vendor} hit;") } else { String::new() }
    );
    let words = tools::shader("rgen", &source, &["--target-env", "vulkan1.3"]);
    let result = instrument(&words, &Options::default(), &mut drop).unwrap();
    tools::validate(&result.code.unwrap()).unwrap();
    let of_operands = result.table.sites.iter().filter_map(|site| match site.rule {
        Rule::Rays(rays::Rule::Ray { launch, problem }) => Some((launch, problem)),
        _ => None,
    });
    of_operands.filter(|&(_, problem)| problem != Problem::BottomLevel).collect()
}

#[test]
fn each_operand_is_found_in_each_instruction() {
    for (call, launch) in [
        ("traceRayMotionNV(RAY, TIME, 0)", Launch::TraceMotion),
        ("hitObjectTraceRayNV(hit, RAY, 0)", Launch::HitObjectNv),
        ("hitObjectTraceRayMotionNV(hit, RAY, TIME, 0)", Launch::HitObjectNv),
        ("hitObjectTraceRayEXT(hit, RAY, 0)", Launch::HitObjectExt),
        ("hitObjectTraceRayMotionEXT(hit, RAY, TIME, 0)", Launch::HitObjectExt),
    ] {
        assert_eq!(problems(call, ["1", "3e38", "9", "1"]), [], "{call}");
        let flags = (launch != Launch::TraceMotion).then_some(Problem::OpacityFlags);
        let geometry = [Problem::Infinite(Operand::Origin), Problem::Reversed];
        let expected =
            flags.into_iter().chain(geometry).chain(call.contains("TIME").then_some(Problem::Time));
        let expected = Vec::from_iter(expected.map(|problem| (launch, problem)));
        assert_eq!(problems(call, ["3", "1.0 / 0.0", "9.001", "1.001"]), expected, "{call}");
    }
}
