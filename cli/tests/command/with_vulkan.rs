//! The demo and the doctor, with the real layer on the real loader.

use std::env::consts::*;
use std::fs;
use std::path::{self, Path};

use crate::sandbox::{Sandbox, VKSAN};

#[test]
fn the_demo_shows_both_bugs_with_their_lines_names_and_labels() {
    let run = Sandbox::new().vksan("demo --frames 50");
    run.expect(0, &["vksan: 2 errors", "2 shaders", "100 commands"]);
    run.says(&["particles[i].velocity = v;", "\"Particle pool\"", "Simulate > Emit"]);
    run.says(&["50x error: particles.comp:17", "(1200 invocations)", "50x error: shade.comp:18"]);
    assert_eq!(run.findings(), 2 * 3);
}

#[test]
fn the_fixed_demo_is_valid_for_vksan_and_for_the_khronos_layer() {
    Sandbox::new().vksan("demo --fixed --core").expect(0, &["vksan: no findings", "2 shaders"]);
}

#[cfg(debug_assertions)]
#[test]
fn a_panic_in_the_layer_fails_the_run_of_a_program_that_ends_well() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(VKSAN, "run --");
    command.args([VKSAN, "demo", "--application", "--fixed"]);
    let run = sandbox.finish(command.env("VKSAN_TESTS_PANIC", "vkCmdDispatch"));
    run.expect(1, &["error: vksan failed in vkCmdDispatch [VKSAN-internal]"]);
}

#[test]
fn options_reach_the_layer() {
    let sandbox = Sandbox::new();
    sandbox.vksan("demo --only-shaders emit").expect(0, &["vksan: 1 error", "particles.comp"]);
    sandbox.vksan("demo --checks buffers").expect(0, &["particles.comp", "`descriptors`, which"]);
    sandbox.vksan("demo --backtraces").expect(0, &["recorded by", "vksan::demo::"]);
}

#[test]
fn the_temporary_folder_may_have_any_name_and_is_left_empty() {
    let (sandbox, name) = (Sandbox::new(), "José 山田");
    let run = sandbox.finish(sandbox.command(VKSAN, "demo").envs(sandbox.temporary(name)));
    run.expect(0, &["vksan: 2 errors"]);
    assert_eq!(fs::read_dir(sandbox.path(name)).unwrap().count(), 0);
}

#[cfg(all(debug_assertions, not(target_env = "msvc")))]
#[test]
fn a_layer_without_symbols_still_leaves_its_frames_out_of_backtraces() {
    let sandbox = Sandbox::new();
    let library = format!("{DLL_PREFIX}VkLayer_vksan{DLL_SUFFIX}");
    fs::copy(Path::new(VKSAN).with_file_name(&library), sandbox.path(&library)).unwrap();
    sandbox.finish(&mut sandbox.command("strip", &library)).expect(0, &[]);
    // Not a copy of ours, which could not be started while another test's fork has it open.
    let vksan = sandbox.path(&format!("vksan{EXE_SUFFIX}"));
    fs::hard_link(VKSAN, &vksan).or_else(|_| fs::copy(VKSAN, &vksan).map(drop)).unwrap();
    let run = sandbox.finish(&mut sandbox.command(vksan, "demo --backtraces"));
    let (_, frames) = run.expect(0, &[]).stderr.split_once("recorded by\n").unwrap();
    assert!(frames.trim_start().starts_with("ash::device::Device::cmd_dispatch"), "{frames}");
}

#[cfg(unix)]
#[test]
fn the_khronos_layers_messages_count_in_every_process() {
    let sandbox = Sandbox::new();
    // The demo breaks no rule, but best practices object to each of its six small allocations.
    let mut command = sandbox.command(VKSAN, "run --core --report r.json -- sh -c");
    command.args([r#""$0" demo --application --fixed && "$0" demo --application --fixed"#, VKSAN]);
    command.env("VK_KHRONOS_VALIDATION_VALIDATE_BEST_PRACTICES", "true");
    let run = sandbox.finish(command.env("VK_KHRONOS_VALIDATION_REPORT_FLAGS", "error,warn,perf"));
    run.expect(0, &["the Khronos layer objects to a call of vkBindBufferMemory [BestPractices-"]);
    let report = sandbox.json("r.json");
    let mut findings = report["findings"].as_array().unwrap().iter();
    let allocations =
        findings.find(|f| f["title"].as_str().unwrap().ends_with("vkBindBufferMemory"));
    assert_eq!(allocations.unwrap()["occurrences"], 2 * 6);
}

#[test]
fn a_lost_device_fails_the_run_and_is_in_its_reports() {
    let sandbox = Sandbox::new();
    let library = format!("{DLL_PREFIX}VkLayer_disguise{DLL_SUFFIX}");
    let library = format!("{:?}", path::absolute(VKSAN).unwrap().with_file_name(library));
    let manifest = include_str!("../../../tests/disguise/manifest.json");
    sandbox.write("disguise.json", manifest.replace(r#""LIBRARY""#, &library));
    let mut command = sandbox.command(VKSAN, "run --report r.sarif --");
    command.args([VKSAN, "demo", "--application", "--fixed"]);
    command.env("VK_ADD_LAYER_PATH", sandbox.path("disguise.json"));
    command.env(
        "VK_INSTANCE_LAYERS",
        std::env::join_paths(["VK_LAYER_VKSAN_sanitizer", "VK_LAYER_VKSAN_disguise"]).unwrap(),
    );
    let run = sandbox.finish(command.env("VKSAN_TESTS_LOSE_DEVICE", "at-once vkQueueSubmit"));
    assert_ne!(run.status, Some(0));
    run.says(&["had begun and not finished", "1x error: the device was lost [VKSAN-device-lost]"]);
    assert_eq!(sandbox.json("r.sarif")["runs"][0]["results"][0]["ruleId"], "VKSAN-device-lost");
}

#[test]
fn core_without_the_khronos_layer_is_refused() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(VKSAN, "demo --core");
    let run = sandbox.finish(command.env("VK_LAYER_PATH", sandbox.path("")));
    run.expect(2, &["--core needs the Khronos validation layer"]);
}

#[cfg(unix)]
#[test]
fn core_fails_if_the_khronos_layer_does_not_load_in_the_program() {
    let sandbox = Sandbox::new();
    let mut command =
        sandbox.command(VKSAN, "run --core --allow-unchecked --report r.json -- sh -c");
    let script = r#"VK_LAYER_PATH="$VKSAN_JOURNAL" "$0" demo --application --fixed"#;
    let run = sandbox.finish(command.args([script, VKSAN]));
    run.expect(2, &["the Khronos layer did not load in the program", "2 shaders"]);
    assert!(sandbox.json("r.json")["failure"].is_string());
}

#[test]
fn the_doctor_lists_what_there_is_and_tries_the_layer() {
    let run = Sandbox::new().vksan("doctor");
    let report = &run.expect(0, &[]).stdout;
    let parts = [
        "loader: Vulkan 1.",
        if cfg!(windows) { "layers:" } else { "VK_LAYER_KHRONOS_validation" },
        "driver: ",
        "check buffers: yes",
        "test: ",
    ];
    for part in parts {
        assert!(report.contains(part), "no `{part}` in:\n{report}");
    }
}

#[test]
fn without_a_driver_the_demo_and_the_doctor_say_what_to_install() {
    let sandbox = Sandbox::new();
    for name in ["demo", "doctor"] {
        let mut command = sandbox.command(VKSAN, name);
        let run = sandbox.finish(command.env("VK_DRIVER_FILES", sandbox.path("none.json")));
        run.expect(2, &[if cfg!(windows) { "lavapipe" } else { "mesa-vulkan-drivers" }]);
    }
}
