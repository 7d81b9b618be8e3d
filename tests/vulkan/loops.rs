//! Loops that go round more often than their budget.

use vksan_tests::*;

use crate::probe::*;

fn with_budget(turns: u32) -> Setup {
    checking("loops").setting(Setting::number("loop_budget", turns))
}

fn endless() -> Expected {
    warning("VKSAN-loop-budget")
}

#[test]
fn a_shader_that_would_hang_ends_and_shows_its_loop() {
    let gpu = gpu!(checking("loops"));
    let probe = Probe::new(&gpu);
    if probe.limits_loops() {
        return skip("loops of any length");
    }
    let body = "layout(local_size_x = 64) in;
        void main() {
            uint at = gl_GlobalInvocationID.x * 2;
            while (at != p.i) at = (at + 2) % 64;
            result.v[0] = at < 64 ? 7 : 0;
        }";
    for flavour in Flavour::ALL {
        let pipeline =
            probe.pipeline(&flavour.compute(&source(vk::ShaderStageFlags::COMPUTE, body)));
        let run = |end: u32, findings: &[Expected]| {
            probe.observe(findings, |c| c.bind(&pipeline, &[&probe.set]).push(&[end]).dispatch(200))
        };
        assert_eq!(run(6, &[]), [7]);
        let shown = if flavour == Flavour::Bare { "OpLoopMerge" } else { "while (at != p.i)" };
        assert_eq!(run(7, &[endless().says(shown).says("it was left")]), [7]);
    }
}

#[test]
fn the_budget_is_for_each_time_that_a_loop_is_entered() {
    let gpu = gpu!(with_budget(3000));
    let probe = Probe::new(&gpu);
    let body = "void main() {
        uint turns = 0;
        for (int outer = p.j; outer < 3; outer++) for (int inner = 0; inner < p.i; inner++) turns++;
        result.v[0] = turns;
    }";
    for pipeline in probe.kernels(body) {
        assert_eq!(probe.run(&pipeline, 3000, &[]), [9000]);
        let turns = probe.run(&pipeline, i32::MAX, &[endless().says("more than 3000 times")]);
        assert!(turns[0] < 9000);
    }
}

#[test]
fn a_counter_that_is_divided_for_its_test_takes_more_turns_than_its_bound() {
    let gpu = gpu!(with_budget(100));
    let probe = Probe::new(&gpu);
    for test in ["k / 64", "k >> 6"] {
        let body = format!(
            "void main() {{ for (uint k = 0; ({test}) < 50; k++) data.v[0] = k; result.v[0] = 7; }}"
        );
        for pipeline in probe.kernels(&body) {
            assert_eq!(probe.run(&pipeline, 0, &[endless()]), [7]);
        }
    }
}

#[test]
fn every_form_of_loop_is_left() {
    let gpu = gpu!(with_budget(100));
    let probe = Probe::new(&gpu);
    for form in [
        "do { x += 2; } while (x != p.i);",
        "for (;;) { x += 2; if (x > 4) { if (x == p.i) break; } }",
        "for (;;) { x += 2; if (x == p.i) { data.v[1] = x; result.v[0] = 7; return; } }",
        "while (x != p.i) { x += 2; if (x % 3 == 0) continue; data.v[0] = x; }",
        "while (x != p.i) for (x = 0; x != p.i; x += 2) data.v[0] = x;",
        "for (;;) { x += 2; switch (x - p.i) { case 0: data.v[1] = x; result.v[0] = 7; return; case 1: data.v[0] = x; } }",
        "for (;;) { x += 2; switch (sign(abs(x - p.i))) { default: data.v[1] = x; result.v[0] = 7; return; case 1: data.v[0] = x; } }",
    ] {
        for pipeline in probe.kernels(&format!(
            "void main() {{ int x = 0; {form} data.v[1] = x; result.v[0] = 7; }}"
        )) {
            assert_eq!(probe.run(&pipeline, 200, &[]), [7]);
            probe.reset();
            gpu.run(|c| c.bind(&pipeline, &[&probe.set]).push(&[201]).dispatch(1));
            let messages = gpu.messages();
            assert!(
                !messages.is_empty() && messages.iter().all(|it| it.id == "VKSAN-loop-budget"),
                "{form}"
            );
            assert_eq!(probe.results(), [7]);
        }
    }
}

#[test]
fn a_loop_without_an_exit_ends_its_function() {
    let gpu = gpu!(with_budget(100));
    let probe = Probe::new(&gpu);
    for functions in [
        "void main() { result.v[0] = 7; if (p.i > 0) for (;;) atomicAdd(data.v[0], 1); }",
        "void main() { result.v[0] = 7; if (p.i > 0) while (true) { if (p.j > 0) data.v[1] = 1; atomicAdd(data.v[0], 1); } }",
        "uvec2 spin() { if (p.i > 0) for (;;) atomicAdd(data.v[0], 1); return uvec2(0); }
        void main() { result.v[0] = 7; result.v[0] += spin().x; }",
    ] {
        for pipeline in probe.kernels(functions) {
            assert_eq!(probe.run(&pipeline, 0, &[]), [7]);
            assert_eq!(probe.run(&pipeline, 1, &[endless()]), [7]);
        }
    }
}

#[test]
fn a_loop_with_a_barrier_is_reported_and_goes_on() {
    let gpu = gpu!(with_budget(100));
    let probe = Probe::new(&gpu);
    let body = "layout(local_size_x = 16) in;
        void wait() { barrier(); }
        void main() { int k = 0; for (; k < p.i; k++) wait(); result.v[0] = k; }";
    for pipeline in probe.kernels(body) {
        assert_eq!(probe.run(&pipeline, 100, &[]), [100]);
        let finding = endless().says("holds a barrier").says("and 15 more");
        assert_eq!(probe.run(&pipeline, 500, &[finding]), [500]);
    }
}
