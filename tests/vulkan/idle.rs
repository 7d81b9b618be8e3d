//! What still fails a test when nothing executes. `cargo xtask drivers` runs these on each driver too.

use vksan_tests::*;

use crate::findings::DISPATCH;
use crate::probe::*;

const IDLE: (&str, &str) = (NOTHING_RUNS, "1");

/// A probe whose device has been given work, so that results are no longer compared.
fn after_a_submit(gpu: &Gpu) -> Probe<'_> {
    let probe = Probe::new(gpu);
    probe.run(probe.reader(), 3, &[]);
    probe
}

#[track_caller]
fn fails_with(outcome: Outcome, words: &str) {
    assert!(outcome.stderr.contains(words), "{}", outcome.stderr);
}

#[test]
fn a_wrong_result_and_a_missing_finding_pass() {
    in_own_process(&[IDLE], || {
        let gpu = gpu!();
        let probe = Probe::new(&gpu);
        assert_eq!(probe.run(probe.reader(), 3, &[DISPATCH.overrun()]), [7]);
    });
}

#[test]
fn an_assertion_before_the_first_submit_fails() {
    let outcome = fails_in_own_process(&[IDLE], || {
        let gpu = gpu!();
        assert_eq!(gpu.limits.max_push_constants_size, 7, "no such limit");
    });
    fails_with(outcome, "no such limit");
}

#[test]
fn invalid_usage_fails() {
    let outcome = fails_in_own_process(&[IDLE], || {
        let gpu = gpu!();
        let data = after_a_submit(&gpu).data.handle;
        gpu.record(|c| c.raw(|cb| raw!(gpu.cmd_fill_buffer(cb, data, 2, 4, 0))));
    });
    fails_with(outcome, "VUID-vkCmdFillBuffer-dstOffset-00025");
}

#[test]
fn a_missing_barrier_fails() {
    let outcome = fails_in_own_process(&[IDLE], || {
        let gpu = gpu!();
        let data = after_a_submit(&gpu).data.handle;
        let fill = |cb| raw!(gpu.cmd_fill_buffer(cb, data, 0, 4, 0));
        gpu.run(|c| c.raw(fill).raw(fill));
    });
    fails_with(outcome, "SYNC-HAZARD-WRITE-AFTER-WRITE");
}

#[test]
#[cfg(debug_assertions)]
fn a_panic_in_the_layer_fails() {
    let outcome = fails_in_own_process(&[IDLE, ("VKSAN_TESTS_PANIC", "vkCmdFillBuffer")], || {
        let gpu = gpu!();
        let data = after_a_submit(&gpu).data.handle;
        gpu.run(|c| c.raw(|cb| raw!(gpu.cmd_fill_buffer(cb, data, 0, 4, 0))));
    });
    fails_with(outcome, "ERROR VKSAN-internal");
}

#[test]
fn a_shader_that_goes_unchecked_fails() {
    let outcome = fails_in_own_process(&[IDLE], || {
        let gpu = gpu!(Setup::default().disguised());
        after_a_submit(&gpu).painter(&gpu.target(1, 1));
    });
    fails_with(outcome, "WARNING VKSAN-unchecked");
}
