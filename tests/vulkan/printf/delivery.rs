//! Who gets the printed lines, and how many.

use super::*;

/// Each invocation prints `p.i` numbered lines.
const COUNTER: &str = r#"layout(local_size_x = 50) in;
    void main() {
        for (int n = 0; n < p.i; n++) debugPrintfEXT("%u %d end", gl_GlobalInvocationID.x, n);
    }"#;
/// The bytes that a line of [`COUNTER`] takes.
const LINE_SIZE: u32 = 28;

/// Requires that each invocation's lines are whole, and count up from zero.
#[track_caller]
fn assert_in_order(lines: &[String], invocations: usize) {
    let mut next = vec![0; invocations];
    for line in lines {
        let invocation: usize = line.split(' ').next().unwrap().parse().unwrap();
        assert_eq!(*line, format!("{invocation} {} end", next[invocation]));
        next[invocation] += 1;
    }
}

/// Prints "line 7" twice, and requires that the callback gets `heard` of them.
fn print_twice(setup: Setup, heard: usize) {
    let gpu = gpu!(setup.clone());
    let printer = pipeline(&gpu, &printer());
    gpu.run(|c| print(print(c, &printer, 7), &printer, 7));
    assert_eq!(gpu.lines(), vec!["line 7"; heard]);
}

#[test]
fn a_line_has_the_severity_and_id_that_programs_filter_on() {
    let gpu = gpu!(setup());
    let printer = pipeline(&gpu, &printer());
    gpu.run(|c| print(c, &printer, 7));
    let [line] = &gpu.printed()[..] else { panic!("not one line") };
    assert_eq!(line.severity, vk::DebugUtilsMessageSeverityFlagsEXT::INFO);
    assert_eq!((&*line.id, line.id_number, &*line.text), (PRINTF, 0x4fe1_fef9, "line 7"));
}

#[test]
fn a_debug_report_callback_gets_lines() {
    let gpu = gpu!(setup().listener(Listener::DebugReport));
    let [line] = &lines_of(&gpu, &printer())[..] else { panic!("not one line") };
    assert!(line.ends_with("line 7"), "{line}");
}

#[test]
fn with_a_listener_nothing_goes_to_standard_output() {
    let outcome = in_own_process(&[], || print_twice(setup(), 2));
    assert_eq!((&*outcome.stdout, &*outcome.stderr), ("", ""));
}

#[test]
fn without_a_listener_each_line_goes_to_standard_output_once() {
    let outcome = in_own_process(&[], || {
        print_twice(Setup::default().listener(Listener::Nobody), 0);
        println!("now with a callback that ignores info");
        print_twice(Setup::default(), 0);
    });
    let expected = "line 7\nline 7\nnow with a callback that ignores info\nline 7\nline 7\n";
    assert_eq!((&*outcome.stdout, &*outcome.stderr), (expected, ""));
}

#[test]
fn printf_to_stdout_passes_the_listener_by() {
    let outcome = in_own_process(&[("VKSAN_PRINTF_TO_STDOUT", "true")], || print_twice(setup(), 0));
    assert_eq!((&*outcome.stdout, &*outcome.stderr), ("line 7\nline 7\n", ""));
}

#[test]
fn printf_verbose_adds_the_source_the_invocation_the_command_and_the_pipeline() {
    let gpu = gpu!(setup().setting(Setting::flag("printf_verbose", true)));
    let body = r#"void main() { if (gl_WorkGroupID.x == 2) debugPrintfEXT("line %d", p.i); }"#;
    let printer = pipeline(&gpu, &kernel(&printing(body)));
    let frame = gpu.record(|c| print(c, &printer, 7).begin_label("Cull").dispatch(3).end_label());
    gpu.name(frame.handle, "Frame");
    gpu.name(printer.handle, "Culling");
    gpu.finish(&[&frame]);
    let expected = format!(
        "line 7\n  --> shader.comp:6: {body}\n   = compute invocation (2, 0, 0)\n   \
        = vkCmdDispatch 2 of command buffer \"Frame\", in Cull\n   = pipeline \"Culling\""
    );
    assert_eq!(gpu.lines(), [expected]);
}

#[test]
fn validation_features_turn_printf_on() {
    let outcome = in_own_process(&[], || {
        // Alone, because the Khronos layer would obey the structure too.
        let off = setup().layers(Layers::Vksan).setting(Setting::text("checks", "default,-printf"));
        print_twice(off, 0);
        let validation_features = vec![vk::ValidationFeatureEnableEXT::DEBUG_PRINTF];
        let quiet = setup().layers(Layers::Vksan).setting(Setting::text("report_flags", "error"));
        print_twice(quiet.clone(), 0);
        print_twice(Setup { validation_features, ..quiet }, 2);
    });
    assert_eq!(outcome.stdout, "");
}

#[test]
fn a_hundred_thousand_lines_arrive_in_order() {
    let gpu = gpu!(setup());
    let counter = pipeline(&gpu, &kernel(&printing(COUNTER)));
    gpu.run(|c| c.bind(&counter, &[]).push(&[100]).dispatch(20));
    let lines = gpu.lines();
    assert_eq!(lines.len(), 100_000);
    assert_in_order(&lines, 1000);
}

#[test]
fn equal_lines_are_never_merged_or_limited() {
    let outcome = in_own_process(&[("VKSAN_REPEAT_LIMIT", "1")], || {
        for (setup, heard) in [(setup(), 5000), (Setup::default(), 0)] {
            let gpu = gpu!(setup.clone());
            let printer = pipeline(&gpu, &printer());
            gpu.run(|c| c.bind(&printer, &[]).push(&[7]).dispatch(5000));
            assert_eq!(gpu.lines(), vec!["line 7"; heard]);
        }
    });
    assert_eq!(outcome.stdout, "line 7\n".repeat(5000));
}

#[test]
fn past_the_buffer_whole_lines_are_dropped_and_counted() {
    for (size, fitting) in [(100 * LINE_SIZE, 100), (99 * LINE_SIZE - 4, 98), (1000, 35), (1, 0)] {
        let gpu = gpu!(setup().setting(Setting::number("printf_buffer_size", size)));
        let counter = pipeline(&gpu, &kernel(&printing(COUNTER)));
        // The second submission has the whole buffer again.
        for each in [40, 2] {
            gpu.run(|c| print(c, &counter, each));
            let (lines, dropped) = (gpu.lines(), 50 * each as usize - fitting);
            assert_eq!(lines.len(), fitting);
            assert_in_order(&lines, 50);

            gpu.expect((dropped > 0).then(|| dropped_lines(dropped)).as_slice());
        }
    }
}

#[test]
fn a_submission_of_several_command_buffers_gets_one_overflow_warning() {
    let gpu = gpu!(setup().setting(Setting::number("printf_buffer_size", 60 * LINE_SIZE)));
    let counter = pipeline(&gpu, &kernel(&printing(COUNTER)));
    let commands = [1, 2, 3].map(|each| gpu.record(|c| print(c, &counter, each)));
    gpu.finish(&commands.each_ref());
    assert_eq!(gpu.lines().len(), 60);
    gpu.expect(&[dropped_lines(240)]);
}

#[test]
fn lines_and_findings_outlive_the_device() {
    in_own_process(&[("VKSAN_TESTS_LOSE_DEVICE", "vkWaitForFences")], || {
        let gpu = gpu!(setup().layers(Layers::Vksan).disguised());
        let (probe, printer) = (Probe::new(&gpu), pipeline(&gpu, &printer()));
        let commands = gpu.record(|c| probe.read(print(c, &printer, 7), 4).insert_label("hang"));
        let fence = gpu.submit(&[&commands]);
        assert_eq!(
            raw!(gpu.wait_for_fences(&[fence], true, !0)),
            Err(vk::Result::ERROR_DEVICE_LOST)
        );
        assert_eq!(gpu.lines(), ["line 7"]);
        gpu.expect(&[DISPATCH.overrun(), error("VKSAN-device-lost")]);
        assert_eq!(probe.results(), [0]);
    });
}
