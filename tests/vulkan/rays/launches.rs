//! Traces with motion and through hit objects, which `tests/disguise` runs as plain ones.

use vksan_tests::vk::PipelineCreateFlags as Flags;
use vksan_tests::*;

use super::{FLAGS, cases, ray_setup, rule, tracer_of};
use crate::probe::Probe;
use crate::ray_tracing::{probe_with_scene, unit_box};

const PLAIN_TRACES: &[(&str, &str)] = &[("VKSAN_TESTS_RAYS", "plain")];
/// The word of the ray that is its time.
const TIME: u32 = 6;

/// The rules of a plain trace, in the order of [`Launch::rules`].
const PLAIN_RULES: [&str; 9] =
    ["06355", "06356", "06357", "06358", "06552", "06892", "06893", "06553", "06554"];

struct Launch {
    instruction: &'static str,
    vendor: &'static str,
    /// Vulkan has fewer for some.
    rules: &'static [&'static str],
    time_rule: &'static str,
}

const MOTION: Launch = Launch {
    instruction: "OpTraceRayMotionNV",
    vendor: "NV",
    rules: &["06361", "06362", "06363", "06364"],
    time_rule: "06366",
};
const HIT_OBJECT_NV: Launch = Launch {
    instruction: "OpHitObjectTraceRayNV",
    vendor: "NV",
    rules: &["07705", "07706", "07707", "07708", "07712", "07713", "07714", "07715", "07716"],
    time_rule: "07710",
};
const HIT_OBJECT_EXT: Launch = Launch {
    instruction: "OpHitObjectTraceRayEXT",
    vendor: "EXT",
    rules: &["11878", "11879", "11880", "11881", "11883", "11884", "11885", "11886", "11887"],
    time_rule: "11882",
};

/// Core validation would see through the disguise.
fn setup() -> Setup {
    ray_setup().layers(Layers::Vksan).disguised()
}

impl Launch {
    /// Its own finding for the rule `plain`.
    fn finding(&self, plain: &str) -> Option<Expected> {
        let (number, _) = self.rules.iter().zip(PLAIN_RULES).find(|&(_, known)| known == plain)?;
        Some(rule(self.instruction, number))
    }

    fn tracer<'p>(
        &self,
        probe: &'p Probe,
        flags: Flags,
        call: &str,
    ) -> impl Fn(u32, u32, &[Expected]) -> Vec<u32> + use<'p> {
        let vendor = self.vendor;
        let extensions = format!(
            "#extension GL_NV_ray_tracing_motion_blur : require
            #extension GL_{vendor}_shader_invocation_reorder : require
            #define TIME real({TIME}, 0.5)"
        );
        tracer_of(probe, flags, &extensions, &format!("hitObject{vendor} hit; {call}"))
    }

    /// Takes each operand of `call` to its limit and past it.
    fn each_operand(&self, probe: &Probe, call: &str) {
        let run = self.tracer(probe, Flags::empty(), call);
        for (word, valid, faulty, [plain, _], says) in cases() {
            run(word, valid, &[]);
            run(word, faulty, self.finding(plain).map(|own| own.says(says)).as_slice());
        }
        if call.contains("TIME") {
            // A trace through a hit object is only reported.
            let outcome = if call.starts_with("hitObject") { 11 } else { 10 };
            for (valid, faulty) in [(1.0, 1f32.next_up()), (-0.0, 0f32.next_down())] {
                assert_eq!(run(TIME, f32::to_bits(valid), &[]), [11]);
                let finding = rule(self.instruction, self.time_rule);
                let finding = finding.says(format!("the time is {faulty:?}"));
                assert_eq!(run(TIME, faulty.to_bits(), &[finding]), [outcome]);
            }
        }
    }

    fn flags_against_the_pipeline(&self, probe: &Probe, call: &str) {
        for (flags, valid, faulty, plain) in [
            (Flags::RAY_TRACING_SKIP_AABBS_KHR, 0x200, 0x100, "06553"),
            (Flags::RAY_TRACING_SKIP_TRIANGLES_KHR, 0x100, 0x200, "06554"),
        ] {
            let run = self.tracer(probe, flags, call);
            run(FLAGS, valid, &[]);
            run(FLAGS, faulty, &[self.finding(plain).unwrap()]);
        }
    }
}

#[test]
fn each_operand_of_a_trace_with_motion() {
    in_own_process(PLAIN_TRACES, || {
        let gpu = gpu!(setup());
        let (probe, call) = (probe_with_scene(&gpu), "traceRayMotionNV(TRACED, TIME, 0)");
        MOTION.each_operand(&probe, call);
        gpu.write_structure(&probe.set, 2, &unit_box(&gpu));
        let run = MOTION.tracer(&probe, Flags::empty(), call);
        assert_eq!(run(FLAGS, 0, &[rule(MOTION.instruction, "06365")]), [10]);
    });
}

#[test]
fn each_operand_of_nvidias_hit_objects() {
    in_own_process(PLAIN_TRACES, || {
        let gpu = gpu!(setup());
        let (probe, call) = (probe_with_scene(&gpu), "hitObjectTraceRayNV(hit, TRACED, 0)");
        HIT_OBJECT_NV.each_operand(&probe, call);
        HIT_OBJECT_NV.flags_against_the_pipeline(&probe, call);
        HIT_OBJECT_NV.each_operand(&probe, "hitObjectTraceRayMotionNV(hit, TRACED, TIME, 0)");
    });
}

#[test]
fn each_operand_of_the_common_hit_objects() {
    in_own_process(PLAIN_TRACES, || {
        let gpu = gpu!(setup());
        let probe = probe_with_scene(&gpu);
        let calls = [
            "hitObjectTraceRayEXT(hit, TRACED, 0)",
            "hitObjectTraceRayMotionEXT(hit, TRACED, TIME, 0)",
            "hitObjectTraceReorderExecuteEXT(hit, TRACED, 0)",
            "hitObjectTraceMotionReorderExecuteEXT(hit, TRACED, TIME, 0)",
        ];
        calls.into_iter().for_each(|call| HIT_OBJECT_EXT.each_operand(&probe, call));
        HIT_OBJECT_EXT.flags_against_the_pipeline(&probe, calls[0]);
    });
}

#[test]
fn the_record_of_a_hit_object_has_the_limit_of_the_device() {
    in_own_process(PLAIN_TRACES, || {
        let gpu = gpu!(setup().extensions(&[c"VK_EXT_ray_tracing_invocation_reorder"]));
        let probe = probe_with_scene(&gpu);
        let call = "hitObjectTraceRayEXT(hit, TRACED, 0);
            hitObjectSetShaderBindingTableRecordIndexEXT(hit, word(7, 0))";
        let run = HIT_OBJECT_EXT.tracer(&probe, Flags::empty(), call);
        run(7, 1000, &[]);
        let finding = rule("maxShaderBindingTableRecordIndex", "11888");
        run(7, 1001, &[finding.says("the index is 1001, but").says("is 1000")]);
    });
}
