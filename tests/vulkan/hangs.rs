//! Work that does not finish, or a program that does not stay, loses no finding.

use std::sync::Mutex;
use std::thread::sleep;
use std::time::{Duration, Instant};

use vksan_tests::vk::CommandBufferUsageFlags as Usage;
use vksan_tests::*;

use crate::findings::*;
use crate::journal::Journal;
use crate::probe::*;

/// A command buffer with a dispatch that runs until the host lets it go.
struct Hang<'g> {
    flags: Probe<'g>,
    commands: Commands<'g>,
}

impl<'g> Hang<'g> {
    fn after(
        gpu: &'g Gpu,
        usage: Usage,
        before: impl for<'c> Fn(&'c Commands<'g>) -> &'c Commands<'g>,
    ) -> Option<Self> {
        Self::between(gpu, usage, |c, side| if side == 0 { before(c) } else { c })
    }

    /// `record` gets 0 for what comes before that dispatch, and 1 for what comes after.
    fn between(
        gpu: &'g Gpu,
        usage: Usage,
        record: impl for<'c> Fn(&'c Commands<'g>, u32) -> &'c Commands<'g>,
    ) -> Option<Self> {
        let flags = Probe::new(gpu);
        if flags.limits_loops() {
            skip(UNLIMITED_LOOPS);
            return None;
        }
        let spinner = flags.pipeline(&kernel(
            "void main() { atomicExchange(result.v[0], 1); while (atomicOr(result.v[1], 0) == 0); }",
        ));
        let commands = gpu.commands(vk::CommandBufferLevel::PRIMARY);
        record(commands.begin(usage), 0).barrier();
        commands.region("Spin", |c| c.bind(&spinner, &[&flags.set]).dispatch(1));
        record(commands.barrier(), 1).end();
        gpu.name(commands.handle, "Frame");
        Some(Self { flags, commands })
    }

    /// Submits it, and returns when it hangs.
    fn start(&self) -> vk::Fence {
        self.flags.result.write(0, &[0, 0]);
        let fence = self.flags.gpu.submit(&[&self.commands]);
        eventually(|| self.flags.result.words()[0] == 1);
        fence
    }

    fn release(&self) {
        self.flags.result.write(1, &[1]);
    }

    fn finish(&self, fence: vk::Fence) {
        self.release();
        self.flags.gpu.wait(fence);
    }
}

impl Drop for Hang<'_> {
    fn drop(&mut self) {
        self.release();
    }
}

#[track_caller]
fn eventually(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(60), "it never happened");
        sleep(Duration::from_millis(1));
    }
}

#[track_caller]
fn time_out(gpu: &Gpu, fence: vk::Fence, milliseconds: u64) {
    let result = raw!(gpu.wait_for_fences(&[fence], true, milliseconds * 1_000_000));
    assert_eq!(result, Err(vk::Result::TIMEOUT));
}

#[test]
fn a_wait_that_times_out_delivers_what_came_before_the_hang_once() {
    let gpu = gpu!(Setup::default().hearing_info());
    let (probe, printer) =
        (Probe::new(&gpu), gpu.compute(gpu.layout(&[]), &crate::printf::printer()));
    for usage in [Usage::empty(), Usage::SIMULTANEOUS_USE] {
        let Some(hang) = Hang::after(&gpu, usage, |c| {
            probe.read(c, 4).bind(&printer, &[]).push(&[7]).dispatch(1)
        }) else {
            return;
        };
        for _ in 0..2 {
            let fence = hang.start();
            time_out(&gpu, fence, 0);
            gpu.expect(&[DISPATCH.overrun()]);
            assert_eq!(gpu.lines(), ["line 7"]);
            time_out(&gpu, fence, 0);
            hang.finish(fence);
            gpu.expect(&[]);
            assert_eq!(gpu.lines(), [""; 0]);
        }
    }
}

#[test]
fn what_comes_after_a_look_is_delivered_at_the_end() {
    let gpu = gpu!(Setup::default().hearing_info());
    let (probe, printer) =
        (Probe::new(&gpu), gpu.compute(gpu.layout(&[]), &crate::printf::printer()));
    let Some(hang) = Hang::between(&gpu, Usage::empty(), |c, side| {
        probe.read(c, 4 + side).bind(&printer, &[]).push(&[side]).dispatch(1)
    }) else {
        return;
    };
    let fence = hang.start();
    time_out(&gpu, fence, 0);
    gpu.expect(&[DISPATCH.overrun()]);
    assert_eq!(gpu.lines(), ["line 0"]);
    hang.finish(fence);
    gpu.expect(&[DISPATCH.load(20..24, 16)]);
    assert_eq!(gpu.lines(), ["line 1"]);
}

#[test]
fn lines_that_are_read_while_a_shader_prints_are_whole_and_come_once() {
    let gpu = gpu!(Setup::default().hearing_info());
    let body = r#"
        #extension GL_EXT_debug_printf : require
        void main() { for (int n = 0; n < 50000; n++) debugPrintfEXT("%d %d", p.i, n); }"#;
    let printer = gpu.compute(gpu.layout(&[]), &kernel(body));
    for round in 1..4 {
        let fence =
            gpu.submit(&[&gpu.record(|c| c.bind(&printer, &[]).push(&[round]).dispatch(1))]);
        while raw!(gpu.wait_for_fences(&[fence], true, 0)).is_err() {}
        assert!(gpu.lines().into_iter().eq((0..50000).map(|n| format!("{round} {n}"))));
    }
}

#[test]
fn an_event_or_a_polled_fence_delivers_too() {
    let gpu = gpu!();
    let (probe, event) =
        (Probe::new(&gpu), gpu.own(raw!(gpu.create_event(&Default::default(), None))));
    let set = |cb| raw!(gpu.cmd_set_event(cb, event, vk::PipelineStageFlags::ALL_COMMANDS));
    let Some(hang) = Hang::after(&gpu, Usage::empty(), |c| probe.read(c, 4).raw(set)) else {
        return;
    };
    let fence = hang.start();
    assert!(raw!(gpu.get_event_status(event)).unwrap());
    gpu.expect(&[DISPATCH.overrun()]);
    hang.finish(fence);

    let fence = hang.start();
    sleep(Duration::from_millis(60));
    assert!(!raw!(gpu.get_fence_status(fence)).unwrap());
    gpu.expect(&[DISPATCH.overrun()]);
    hang.finish(fence);
}

#[test]
fn the_journal_learns_of_a_hang_from_a_program_that_makes_no_call() {
    in_own_process(&[], || {
        let (mut journal, gpu) = (Journal::start(), gpu!());
        let probe = Probe::new(&gpu);
        let Some(hang) = Hang::after(&gpu, Usage::empty(), |c| probe.read(c, 4)) else { return };
        let fence = hang.start();
        eventually(|| journal.provisional().contains("read bytes 16..20"));
        eventually(|| journal.provisional().contains(r#"of command buffer "Frame", in Spin"#));
        // A callback is called only during a Vulkan call.
        gpu.expect(&[]);
        assert_eq!(journal.news(), [""; 0]);

        hang.release();
        eventually(|| !journal.provisional().contains("VKSAN-unfinished"));
        gpu.wait(fence);
        gpu.expect(&[DISPATCH.overrun()]);
        assert_eq!((journal.news().len(), journal.provisional()), (1, String::new()));
    });
}

#[test]
fn the_watcher_does_not_cut_short_the_count_of_a_slow_dispatch() {
    in_own_process(&[], || {
        let (mut journal, gpu) = (Journal::start(), gpu!());
        let probe = Probe::new(&gpu);
        if probe.limits_loops() {
            return skip(UNLIMITED_LOOPS);
        }
        let slow = probe.pipeline(&kernel(
            "void main() {
                if (gl_WorkGroupID.x == 1) while (atomicOr(result.v[1], 0) == 0);
                result.v[0] = data.v[p.i];
            }",
        ));
        probe.result.write(1, &[0]);
        let commands = gpu.record(|c| c.bind(&slow, &[&probe.set]).push(&[4]).dispatch(2));
        let fence = gpu.submit(&[&commands]);
        eventually(|| journal.provisional().contains("read bytes 16..20"));
        probe.result.write(1, &[1]);
        gpu.wait(fence);
        gpu.expect(&[DISPATCH.overrun().says("and 1 more")]);
        assert_eq!(journal.news().len(), 1);
    });
}

#[test]
fn lines_are_printed_before_a_program_that_hangs_is_killed() {
    let outcome = in_own_process(&[], || {
        let (journal, gpu) = (Journal::start(), gpu!());
        let printer = gpu.compute(gpu.layout(&[]), &crate::printf::printer());
        let hang =
            Hang::after(&gpu, Usage::empty(), |c| c.bind(&printer, &[]).push(&[7]).dispatch(1));
        let Some(hang) = hang else { return };
        let fence = hang.start();
        eventually(|| journal.provisional().contains("VKSAN-unfinished"));
        sleep(Duration::from_millis(400));
        println!("hung");
        hang.finish(fence);
    });
    if !outcome.stderr.contains("SKIPPED") {
        assert_eq!(outcome.stdout, "line 7\nhung\n");
    }
}

#[test]
fn a_wait_that_times_out_counts_only_if_the_work_never_finishes() {
    in_own_process(&[], || {
        let (mut journal, gpu) = (Journal::start(), gpu!());
        let Some(hang) = Hang::after(&gpu, Usage::empty(), |c| c) else { return };
        let fence = hang.start();
        time_out(&gpu, fence, 60);
        let text = journal.provisional();
        assert!(
            text.starts_with("error: submitted work did not finish [VKSAN-unfinished]"),
            "{text}"
        );
        assert!(text.contains(r#"had begun and not finished: command buffer "Frame""#), "{text}");
        hang.finish(fence);
        assert_eq!((journal.news(), journal.provisional()), (vec![], String::new()));
    });
}

#[test]
fn work_that_timed_out_and_does_not_finish_at_the_exit_is_an_error_even_without_checks() {
    let outcome = in_own_process(&[], || {
        let gpu = gpu!(Setup::default().layers(Layers::Vksan).features(&[feature::TIMELINE]));
        let commands = gpu.record(|c| c.barrier());
        gpu.name(commands.handle, "Frame");
        gpu.submit_between(gpu.timeline(), 1, &[&commands], 2);
        time_out(&gpu, gpu.submit(&[]), 1);
        std::process::exit(0);
    });
    for part in ["error: submitted work did not finish", r#"not finished: command buffer "Frame""#]
    {
        assert!(outcome.stderr.contains(part), "{outcome:?}");
    }
}

#[test]
fn a_program_may_exit_with_work_that_it_never_waited_for() {
    let outcome = in_own_process(&[], || {
        let gpu = gpu!(Setup::default().layers(Layers::Vksan).features(&[feature::TIMELINE]));
        let probe = Probe::new(&gpu);
        let commands = probe.reading(3);
        gpu.submit_between(gpu.timeline(), 1, &[&commands], 2);
        std::process::exit(0);
    });
    let Outcome { stderr, .. } = outcome;
    assert!(stderr.starts_with("warning: some submitted work was not checked"), "{stderr}");
    assert!(stderr.contains("submission ") && !stderr.contains("error"), "{stderr}");
}

#[cfg(target_os = "linux")]
#[test]
fn the_watcher_ends_with_the_instance_of_a_leaked_device() {
    in_own_process(&[], || {
        let is_watching = || {
            let mut threads = std::fs::read_dir("/proc/self/task").unwrap().flatten();
            threads.any(|own| {
                std::fs::read(own.path().join("comm")).is_ok_and(|name| name == b"vksan\n")
            })
        };
        let (_journal, gpu) = (Journal::start(), gpu!(Setup::default().layers(Layers::Vksan)));
        eventually(is_watching);
        raw!(gpu.instance.destroy_instance(None));
        std::mem::forget(gpu);
        eventually(|| !is_watching());
    });
}

#[test]
fn the_journal_has_a_whole_batch_before_the_first_callback() {
    static JOURNAL: Mutex<Option<Journal>> = Mutex::new(None);
    unsafe extern "system" fn callback(
        _: vk::DebugUtilsMessageSeverityFlagsEXT,
        _: vk::DebugUtilsMessageTypeFlagsEXT,
        _: *const vk::DebugUtilsMessengerCallbackDataEXT,
        _: *mut std::ffi::c_void,
    ) -> vk::Bool32 {
        if let Some(mut journal) = JOURNAL.lock().unwrap().take() {
            println!("{} findings", journal.news().len());
        }
        vk::FALSE
    }
    let outcome = in_own_process(&[], || {
        *JOURNAL.lock().unwrap() = Some(Journal::start());
        let gpu = gpu!(Setup::default().layers(Layers::Vksan).listener(Listener::Nobody));
        crate::messages::listen_with(&gpu, Some(callback));
        let probe = Probe::new(&gpu);
        gpu.finish(&[&probe.reading(4), &probe.reading(5)]);
        std::process::exit(0);
    });
    assert_eq!(outcome.stdout, "2 findings\n");
}
