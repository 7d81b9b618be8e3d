//! Tests on a driver that compiles, records and submits, but executes nothing.
//!
//! With `VKSAN_TESTS_NOTHING_RUNS`, whatever follows a submit cannot be compared: an expected message
//! need not come, and the assertions of `tests/vulkan/assertions.rs` hold. A message that was not
//! expected still fails the test, as does any other panic. Synchronisation validation is on, since no
//! result can show a missing barrier.

use std::env;
use std::sync::atomic::{AtomicBool, Ordering};

pub const NOTHING_RUNS: &str = "VKSAN_TESTS_NOTHING_RUNS";

static HAS_SUBMITTED: AtomicBool = AtomicBool::new(false);

pub fn nothing_runs() -> bool {
    env::var_os(NOTHING_RUNS).is_some()
}

/// Whether this process has submitted work that did not run.
pub fn lacks_results() -> bool {
    HAS_SUBMITTED.load(Ordering::Relaxed) && nothing_runs()
}

pub(crate) fn note_submit() {
    HAS_SUBMITTED.store(true, Ordering::Relaxed);
}
