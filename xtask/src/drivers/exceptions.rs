//! The tests that cannot apply to a target, and why.

use anyhow::{Result, ensure};
use vksan_runner::test_program::Variables;

use super::target::Target::{self, *};

struct Exception {
    on: &'static [Target],
    why: &'static str,
    /// Parts of names. That of a rerun ends with its variables.
    tests: &'static [&'static str],
}

const DRIVERS: &[Target] = &[Radv, Nvk, Turnip, Honeykrisp];

const CRASHES: &str = "the driver crashes without vksan too";

const EXCEPTIONS: &[Exception] = &[
    Exception {
        on: &Target::ALL,
        why: "they choose a profile themselves",
        tests: &[
            "profiles::",
            "hardware::memory::",
            "a_vertex_stage_that_cannot_store",
            "older_ones_are_freed",
        ],
    },
    Exception {
        on: &Target::ALL,
        why: "they are slow, and what they test is the same on every device",
        tests: &["soak::", "findings_are_the_models"],
    },
    Exception {
        on: DRIVERS,
        why: "they wait for what a shader does, or read it from a process's output",
        tests: &[
            "hangs::",
            "findings_are_delivered_at_the_exit",
            "a_callback_may_exit_and_the_rest",
            "a_callback_may_wait_for_a_lock",
            "a_callback_that_waits_for_a_lock",
            "without_a_callback_findings_go",
            "a_debug_report_callback_gets_lines",
            "a_line_has_the_severity_and_id",
            "equal_lines_are_never_merged",
            "printf_to_stdout_passes",
            "without_a_listener_each_line",
            "to_a_program_that_submits_and_never_waits",
            "to_standard_error_when_the_program_exits",
        ],
    },
    Exception {
        on: DRIVERS,
        why: "the disguise finds where to lose the device by what has run",
        tests: &["lost_device::"],
    },
    Exception {
        on: &Target::ALL,
        why: "the disguise orders its two queues in a way that validation cannot see",
        tests: &["that_another_queue_runs_first"],
    },
    Exception {
        on: DRIVERS,
        why: "the kernel that does nothing keeps no semaphore's value, and shares no memory or fence",
        tests: &[
            "swapchains::",
            "a_waiting_thread_does_not_hold_up",
            "by_a_fence_that_was_imported",
            "by_a_polled_semaphore",
            "findings_are_not_read_before_the_device_has_signalled",
            "shared_memory_is_allocated_as_the_program_asks",
            "submitting_does_not_wait_for_a_value",
        ],
    },
    Exception {
        on: &[Tiler, Honeykrisp],
        why: "they need a check in a vertex, tessellation or geometry shader",
        tests: &[
            "arrays::inputs_and_outputs_are_checked",
            "exports::a_colour",
            "exports::a_position",
            "fetches_from_the_bound_vertex_buffer",
            "last_bytes::libraries",
            "last_bytes::shader_objects",
            "libraries_have_independent_sets",
            "may_have_fewer_sets_than_the_vertex_library",
            "no_form_takes_the_push_data",
            "older_than_every_index_buffer",
            "printf::from_tessellation_and_geometry",
            "printf::from_vertex_and_fragment",
            "stages::two_stages_of_one_draw",
            "stages::vertex",
            "when_the_evaluation_shader_is_checked",
            "vertices::",
        ],
    },
    Exception {
        on: &[Tiler],
        why: "they need more than four sets",
        tests: &["keeps_the_seven_sets_that_it_promises"],
    },
    Exception {
        on: &[Radv],
        why: "the driver has no indirect copies to compressed images",
        tests: &["copies_to_lines_volumes_and_blocks"],
    },
    Exception {
        on: &[Nvk],
        why: "they need a shape of matrix or a size of descriptor that the driver lacks",
        tests: &["cooperative_matrix_through_shared_memory", "left_out::of_descriptor_buffers"],
    },
    Exception { on: &[Radv], why: CRASHES, tests: &["copies_to_a_plane"] },
    Exception { on: &[Honeykrisp], why: CRASHES, tests: &["a_draw_by_byte_count"] },
];

pub fn reason(target: Target, test: &str) -> Option<&'static str> {
    let mut exceptions = EXCEPTIONS.iter().filter(|exception| exception.on.contains(&target));
    exceptions.find(|it| it.tests.iter().any(|part| test.contains(part))).map(|it| it.why)
}

/// What a test may say that a profile lacks. Lavapipe has all else.
const PROFILES_LACK: &[&str] = &["VERTEX_STORES", "a descriptor set to spare"];

/// Whether a test may skip itself for this reason.
pub fn may_skip(target: Target, variables: &Variables, why: &str) -> bool {
    DRIVERS.contains(&target)
        || variables.contains_key("VKSAN_TESTS_FEATURES")
        || why.starts_with("ignored")
        || PROFILES_LACK.iter().any(|lack| why.contains(lack))
}

/// Fails if an exception has outlived its test.
pub fn check(all: &[String]) -> Result<()> {
    for part in EXCEPTIONS.iter().flat_map(|exception| exception.tests) {
        let name = part.split(" with ").next().unwrap_or(part);
        ensure!(
            all.iter().any(|test| test.contains(name)),
            "no test is named {name}; see {}",
            file!()
        );
    }
    Ok(())
}
