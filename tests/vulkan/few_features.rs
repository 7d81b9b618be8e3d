//! A driver that lacks what vksan enables for its own use. The kit enables only what a test asks for.

use vksan_tests::*;

use crate::addresses::halves;
use crate::findings::*;
use crate::indirect::{Counter, dispatch};
use crate::probe::*;

/// The starts of the names of the tests that run again.
const CHOSEN: &[&str] = &[
    "addresses::",
    "arithmetic::",
    "arrays::",
    "block_layouts::",
    "buffer_accesses::",
    "devices::vulkan_",
    "pointers::",
    "printf::",
    "stages::",
];

/// Those that are slow and add nothing, or that need another disguise.
const LEFT_OUT: &[&str] = &["addresses::crowds::", "a_refused_submission", "outlive_the_device"];

#[test]
fn the_shader_checks_work_without_them() {
    let skips = LEFT_OUT.iter().flat_map(|name| ["--skip", name]);
    let mut again = this_program();
    // Some tests need one of those features themselves, and in CI that would fail them.
    again.args(CHOSEN).args(skips).envs([FEW_FEATURES]).env_remove("CI");
    let Some(output) = rerun(&mut again) else { return };
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
    assert!(output.status.success(), "with {FEW_FEATURES:?}:\n{stdout}\n{stderr}");
    let (passed, skipped) = (stdout.matches("... ok").count(), stderr.matches("SKIPPED").count());
    assert!(skipped > 0, "the driver was not disguised");
    assert!(passed > skipped + 100, "few tests ran:\n{stdout}\n{stderr}");
}

#[test]
fn a_pointer_to_halves_runs_unchecked_with_no_way_to_its_address() {
    in_own_process(&[FEW_FEATURES], || {
        let gpu = gpu!(STORAGE_16BIT, DEVICE_ADDRESS);
        let probe = Probe::new(&gpu);
        let pipeline = probe.pipeline(&kernel(
            "#extension GL_EXT_buffer_reference : require
            #extension GL_EXT_shader_16bit_storage : require
            layout(buffer_reference) buffer Far { f16vec2 v; };
            layout(push_constant) uniform Push { Far to; } p;
            void main() { p.to.v = f16vec2(vec2(1, 2)); }",
        ));
        let target = halves(gpu.address(&probe.result));
        let stored = probe.observe(&[unchecked().says("shaderInt64")], |c| {
            c.bind(&pipeline, &[&probe.set]).push(&target).dispatch(1)
        });
        assert_eq!(stored, [0x4000_3c00]);
    });
}

#[test]
fn an_indirect_dispatch_runs_unchecked_without_device_addresses() {
    in_own_process(&[FEW_FEATURES], || {
        let gpu = gpu!(Setup::default().vulkan(1));
        let (counter, groups) = (Counter::new(&gpu), gpu.buffer(&[3, 1, 1]));
        gpu.run(|c| dispatch(counter.bind(c, 1), &groups, 0));
        gpu.expect(&[unchecked().says("VK_KHR_buffer_device_address")]);
        assert_eq!(counter.take(), [0, 3]);
    });
}
