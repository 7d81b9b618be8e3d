//! The tests that are treated otherwise on a GPU, by parts of their names, and the order of all.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};

use crate::results::Verdict;

const RISKY: &[&str] = &[
    // These keep a shader spinning, or a queue waiting, until a driver may reset the GPU.
    "hangs::",
    // These loops are endless unless vksan leaves them.
    "a_loop_that_zeros_would_make_endless",
    "a_finding_that_was_written_out_before_a_loop",
    "a_shader_that_would_hang",
    "every_form_of_loop_is_left",
    "a_loop_without_an_exit",
    // These let a fault happen.
    "without_safe_mode",
    "a_misaligned_access_is_reported_and_performed",
    "a_misaligned_load_does_not_cut_loops_short",
    // These aim at memory that is not mapped.
    "_wild_",
    // These allocate 8 GiB.
    "device_memory_is_used_only_while_its_budget_has_room",
    "memory_in_stock_is_given_up_when_the_program_runs_out",
];

/// Those that are ignored only because lavapipe cannot run them.
const FOR_HARDWARE: &[&str] = &["one_queue_waits_for_a_value_that_another_signals_later"];

/// These test the disguise alone, and need lavapipe's memory and a debug build's backtraces.
const ONLY_FOR_CI: &[&str] = &["profiles::uncached::"];

/// The verdict of a test that has not run.
pub fn first_verdict(test: &str, with_risky: bool) -> Verdict {
    if is_among(ONLY_FOR_CI, test) {
        Verdict::Skipped("it tests how lavapipe is disguised".into())
    } else if is_risky(test) && !with_risky {
        Verdict::LeftOut
    } else {
        Verdict::NotReached
    }
}

fn is_among(parts: &[&str], test: &str) -> bool {
    parts.iter().any(|part| test.contains(part))
}

/// Whether the test could take down a desktop that uses the same GPU.
pub fn is_risky(test: &str) -> bool {
    is_among(RISKY, test)
}

pub fn is_for_hardware(test: &str) -> bool {
    is_among(FOR_HARDWARE, test)
}

fn all_parts() -> Vec<&'static str> {
    [RISKY, FOR_HARDWARE, ONLY_FOR_CI].concat()
}

/// Fails if a test was renamed, since a risky one would then run unasked.
pub fn check(all: &[String]) -> Result<()> {
    for part in all_parts() {
        let is_known = all.iter().any(|test| test.contains(part));
        ensure!(is_known, "no test's name holds {part}; see {}", file!());
    }
    Ok(())
}

/// Takes a test of each topic in turn, so that a run that lacks time has touched them all.
pub fn interleave(tests: &mut [String]) {
    let mut counts = BTreeMap::<String, usize>::new();
    let turn = |test: &String| {
        let topic = test.rsplit_once("::").map_or("", |(topic, _)| topic);
        (test.clone(), *counts.entry(topic.into()).and_modify(|count| *count += 1).or_default())
    };
    let turns = BTreeMap::from_iter(tests.iter().map(turn));
    tests.sort_by_key(|test| turns[test]);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn topics_take_turns() {
        let mut tests = ["a::1", "a::2", "a::3", "a::b::1", "c::1", "c::2"].map(String::from);
        interleave(&mut tests);
        assert_eq!(tests, ["a::1", "a::b::1", "c::1", "a::2", "c::2", "a::3"]);
    }

    #[test]
    fn a_part_that_names_no_test_is_an_error() {
        let all = Vec::from_iter(all_parts().into_iter().map(String::from));
        assert!(check(&all).is_ok());
        assert!(check(&all[1..]).unwrap_err().to_string().contains(RISKY[0]));
    }
}
