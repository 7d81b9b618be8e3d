//! The runner on lavapipe, with scripts in `stand_in` for tests and kinds of work that misbehave.
#![cfg(target_os = "linux")]

use std::fs;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;

struct Run {
    folder: TempDir,
    runner: Child,
}

impl Run {
    fn start(arguments: &str) -> Self {
        Self::with(arguments, &[])
    }

    fn with(arguments: &str, variables: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        let runner = Command::new(env!("CARGO_BIN_EXE_vksan-bundle"))
            .arg(concat!("--bundle=", env!("CARGO_MANIFEST_DIR"), "/tests/stand_in"))
            .args(arguments.split(' '))
            .current_dir(&folder)
            .env("NOTES", folder.path())
            .envs(variables.iter().copied())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        Self { folder, runner }
    }

    fn read(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.folder.path().join(name)).ok()
    }

    /// It must exit with `status`, and its result must hold each of `parts`.
    #[track_caller]
    fn expect(&mut self, status: i32, parts: &[&str]) {
        let found = self.runner.wait().unwrap().code();
        let result = self.read("vksan-result.md").unwrap();
        assert_eq!(found, Some(status), "{result}");
        for part in parts {
            assert!(result.contains(part), "no {part:?} in\n{result}");
        }
    }

    /// The process that a stalled test started must be dead.
    fn expect_no_sleeper(&self) {
        let file = format!("/proc/{}/cmdline", self.read("sleeper").unwrap().trim());
        eventually(|| fs::read(&file).unwrap_or_default().is_empty());
    }
}

#[track_caller]
fn eventually(holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(30), "it never happened");
        sleep(Duration::from_millis(10));
    }
}

#[test]
fn a_failure_a_crash_or_a_hang_costs_only_that_test() {
    let mut run = Run::start("-j1 --seconds-each=2 fails crashes exits stalls passes");
    run.expect(
        1,
        &[
            "- Tests: 4 failed, 1 passed\n- Kinds of work: 1 passed\n",
            "### fails\n\nexit status: 101\n\n````\nleft is not right\n",
            "### crashes\n\nsignal: 11",
            "last words",
            "### exits\n\nit exited before its end",
            "### stalls\n\nno end after 2s",
        ],
    );
    run.expect_no_sleeper();
}

#[test]
fn a_skipped_test_has_not_passed() {
    Run::start("skips is_ignored has_a_profile profiles::uncached::reads passes").expect(
        0,
        &[
            "- Tests: 4 skipped, 1 passed\n",
            "### the driver lacks wings\n\n- skips\n",
            "### ignored, too slow\n\n- is_ignored\n",
        ],
    );
}

#[test]
fn the_run_ends_on_time_and_names_what_it_did_not_reach() {
    let mut run = Run::start("-j1 --only=tests --minutes=0.1 passes stalls waits");
    run.expect(3, &["## What was not reached\n\n- stalls\n- waits\n"]);
    run.expect_no_sleeper();
}

#[test]
fn an_interrupted_run_ends_its_tests_and_writes_its_result() {
    let mut run = Run::start("-j1 passes stalls");
    eventually(|| run.read("sleeper").is_some());
    // SAFETY: `kill` touches no memory.
    unsafe { libc::kill(run.runner.id().cast_signed(), libc::SIGTERM) };
    run.expect(3, &["The run was interrupted.", "- Tests: 1 not reached, 1 passed\n"]);
    run.expect_no_sleeper();
}

#[test]
fn each_rerun_has_a_process_of_its_own_and_a_risky_one_is_left_out() {
    Run::start("reruns needs_sets").expect(
        1,
        &[
            "- Tests: 1 passed\n- Reruns: 1 failed, 1 left out as risky, 1 passed\n",
            "### needs_sets with MODEL=heaps\n",
        ],
    );
}

#[test]
fn a_test_that_loses_its_device_beside_others_is_tried_alone() {
    Run::start("-j2 is_hit_by_a_reset loses_the_device").expect(
        1,
        &["## What failed\n\n### loses_the", "## What passed only alone\n\n### is_hit_by_a_reset"],
    );
}

#[test]
fn risky_tests_run_only_on_request_and_after_all_else_is_saved() {
    let mut run = Run::start("hangs::spins passes");
    run.expect(0, &["## What was left out as risky\n\n- hangs::spins\n"]);
    assert_eq!(run.read("while-risky"), None);

    let mut run = Run::start("--risky hangs::spins passes");
    run.expect(0, &["- Tests: 2 passed\n"]);
    let saved = run.read("while-risky").unwrap();
    for part in ["had not ended", "was running\n\n- hangs::spins\n", "- passes\n- quick\n"] {
        assert!(saved.contains(part), "{saved}");
    }
}

#[test]
fn the_kinds_of_work_fail_one_by_one_and_share_a_table() {
    Run::start("--only=benchmark --seconds-each=2 --kinds=endless,first,lacking,broken,last")
        .expect(
            1,
            &[
                "end.\n\n- Kinds of work: 2 failed, 1 skipped, 2 passed\n",
                "\n\n| kind | ms |\n|--|--:|\n| first | 7 |\n| broken | failed |\n| last | 7 |\n\n",
                "the result differs",
            ],
        );
}

#[test]
fn the_users_layers_and_settings_reach_no_test() {
    let variables = [("CI", "true"), ("VKSAN_CHECKS", "none"), ("VK_INSTANCE_LAYERS", "overlay")];
    Run::with("has_a_clean_environment", &variables).expect(0, &["- Tests: 1 passed\n"]);
}

#[test]
fn the_result_says_why_nothing_ran() {
    Run::with("passes", &[("VK_DRIVER_FILES", "absent.json")])
        .expect(2, &["found no Vulkan device", "/absent.json"]);
    Run::start("--device=99").expect(2, &["no device is 99:\n0. "]);
}
