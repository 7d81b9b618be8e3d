//! Shaders with many sites, whose notes are tested in groups or once at the exit.

use vksan_tests::*;

use crate::findings::*;
use crate::probe::*;

/// A shader whose line `n + 1` adds the word at `index(n)` to a sum.
fn summing(count: u32, index: impl Fn(u32) -> String) -> String {
    let lines = String::from_iter((1..=count).map(|n| format!("sum += data.v[{}];\n", index(n))));
    format!("void main() {{ uint sum = 0;\n{lines}result.v[0] = sum; }}")
}

#[test]
fn each_of_many_varying_loads_is_judged_by_itself() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    // The greatest indices are in the middle of different groups.
    let offset =
        |n| [(7, 71), (45, 70)].into_iter().find(|&(at, _)| at == n).map_or(n, |(_, far)| far);
    let pipeline = probe.pipeline(&kernel(&summing(60, |n| format!("p.i + {}", offset(n)))));
    let sum = |words| (1..=60).map(offset).filter(|&at| at < words).map(|at| 100 + at).sum::<u32>();
    let past = |words: u32| DISPATCH.past("load", "storage", 4 * u64::from(words));
    probe.bind_range(0, 4 * 72);
    assert_eq!(probe.run(&pipeline, 0, &[]), [sum(72)]);
    probe.bind_range(0, 4 * 71);
    assert_eq!(probe.run(&pipeline, 0, &[past(71).says("bytes 284..288")]), [sum(71)]);
    probe.bind_range(0, 4 * 70);
    assert_eq!(probe.run(&pipeline, 0, &[past(70), past(70)]), [sum(70)]);
}

#[test]
fn each_of_many_fixed_loads_is_judged_by_itself() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let pipeline = probe.pipeline(&kernel(&summing(80, |n| (n - 1).to_string())));
    for words in [80, 79, 30] {
        let range = 4 * u64::from(words);
        probe.bind_range(0, range);
        let past = |word| DISPATCH.beyond("storage").says(format!("bytes {}..", 4 * word));
        let findings = Vec::from_iter((words..80).map(past));
        assert_eq!(probe.run(&pipeline, 0, &findings), [(100..100 + words).sum::<u32>()]);
    }
}

#[test]
fn a_fixed_overrun_counts_only_where_it_runs() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    // More turns than a loop may take after a fault.
    let body = "void main() {
        uint sum = p.i == 1 ? data.v[4] : 0;
        for (uint left = data.v[0] * 400; left != 0; left -= data.v[1] - 100) sum++;
        result.v[0] = sum;
    }";
    for pipeline in probe.kernels(body) {
        assert_eq!(probe.run(&pipeline, 0, &[]), [40_000]);
        let finding = DISPATCH.past("load", "storage", 16).says("a loop was left");
        assert!(probe.run(&pipeline, 1, &[finding])[0] < 40_000);
    }
}

#[test]
fn a_finding_that_was_written_out_before_a_loop_says_that_it_was_left() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    probe.bind_range(0, 4 * 20);
    let body = format!(
        "void main() {{
            uint sum = {};
            uint turns = 0;
            while (turns != sum * 20) turns++;
            result.v[0] = turns;
        }}",
        loads(20, "p.i")
    );
    for pipeline in probe.kernels(&body) {
        assert_eq!(probe.run(&pipeline, 0, &[]), [20 * (100..120).sum::<u32>()]);
        probe.run(&pipeline, 20, &[DISPATCH.load(80..84, 80).says("a loop was left")]);
    }
}

/// A sum of `count` loads, of which the last is at `last`.
fn loads(count: u32, last: &str) -> String {
    String::from_iter((1..count).map(|n| format!("data.v[p.j + {n}] + ")))
        + &format!("data.v[{last}]")
}

#[test]
fn many_loads_may_stand_in_any_part_of_a_loop_or_a_switch() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    probe.bind_range(0, 4 * 20);
    let (sum, others) = (loads(20, "p.i"), (101..120).sum::<u32>());
    for statement in [
        format!("for (int k = p.j; (r = {sum}) != 0 && k < 2; k++) {{}}"),
        format!("for (int k = p.j; k < 2; k++, r = {sum}) {{ if (k == 0) continue; r = 1; }}"),
        format!("int k = p.j; do {{ k++; }} while (k + (r = {sum}) < r + 2);"),
        format!("switch (p.j) {{ case 0: r = {sum}; case 1: r++; break; default: r = 9; }} r--;"),
    ] {
        let body = format!("void main() {{ uint r = 0; {statement} result.v[0] = r; }}");
        for pipeline in probe.kernels(&body) {
            assert_eq!(probe.run(&pipeline, 19, &[]), [others + 119]);
            assert_eq!(probe.run(&pipeline, 20, &[DISPATCH.load(80..84, 80)]), [others]);
        }
    }
}

#[test]
fn a_fixed_overrun_before_a_discard_is_reported_once() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let target = gpu.target(1, 1);
    let body = "layout(location = 0) out uint colour;
        void leave() { if (p.i == 4 && data.v[4] == 0) discard; }
        void main() { leave(); colour = p.i == 4 ? data.v[5] : data.v[3]; }";
    for fragment in flavours(vk::ShaderStageFlags::FRAGMENT, body) {
        let vertex = shader(vk::ShaderStageFlags::VERTEX, COVER);
        probe.draw_twins(&target, &gpu.graphics(probe.layout, &target, &[&vertex, &fragment]));
    }
}

#[test]
fn the_last_of_two_hundred_sites_keeps_its_values() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    probe.bind_range(0, 4 * 100);
    let index = |n| if n == 200 { "p.i".into() } else { format!("(p.j + {n}) / 2") };
    let pipeline = probe.pipeline(&kernel(&summing(200, index)));
    let others = (1..200).map(|n| 100 + n / 2).sum::<u32>();
    assert_eq!(probe.run(&pipeline, 99, &[]), [others + 199]);
    assert_eq!(probe.run(&pipeline, 107, &[DISPATCH.load(428..432, 400)]), [others]);
}

#[test]
fn three_faults_of_one_invocation_each_keep_their_id_and_their_values() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS);
    let probe = Probe::with(&gpu, &[storage(0), storage(2).count(2).partially_bound()]);
    probe.bind_range(0, 16);
    gpu.write(&probe.set, 2, 0, &[probe.window()]);
    for count in [1, 100] {
        let body = format!(
            "layout(binding = 2) buffer Other {{ uint x; }} others[2];
            void main() {{
                uint sum = data.v[p.i] + {};
                sum += others[p.i - 3].x;
                data.v[p.i + 5] = sum;
                result.v[0] = 7;
            }}",
            vec!["data.v[p.j]"; count].join(" + ")
        );
        let findings = [
            DISPATCH.overrun(),
            DISPATCH.unwritten().says("`others[1]`"),
            DISPATCH.store(36..40, 16),
        ];
        for pipeline in probe.kernels(&body) {
            assert_eq!((probe.run(&pipeline, 4, &findings), probe.changes()), (vec![7], vec![]));
        }
    }
}

/// Its range ends in the middle of element 1.
#[test]
fn a_vector_that_is_partly_in_range_is_treated_alike_in_a_small_and_a_large_shader() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    probe.bind_range(0, 24);
    for (others, index) in [(0, "p.i"), (40, "p.i"), (0, "1"), (40, "1")] {
        let others = String::from_iter((0..others).map(|n| format!("v ^= data.v[p.j * {n}];\n")));
        let body = format!(
            "layout(binding = 0) buffer Data {{ uvec4 v[]; }} data;
            void main() {{
                uvec4 v = data.v[{index}];
                {others}
                for (int k = 0; k < 4; k++) result.v[k] = v[k];
                data.v[{index}] = uvec4(7);
            }}"
        );
        let findings = [DISPATCH.load(16..32, 24), DISPATCH.store(16..32, 24)];
        let read = probe.run(&probe.pipeline(&kernel(&body)), 1, &findings);
        assert_eq!((read, probe.changes()), (vec![104, 105, 0, 0], vec![(4, 7), (5, 7)]));
    }
}

#[test]
fn a_range_that_cuts_an_element_in_two_holds_its_first_members() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    probe.bind_range(0, 20);
    let body = "struct Item { uint a, b, c; }; layout(binding = 0) buffer Data { Item v[]; } data;
        void main() { result.v[0] = data.v[p.i].b;
            result.v[1] = data.v[p.i].c; }";
    for pipeline in probe.kernels(body) {
        assert_eq!(probe.run(&pipeline, 0, &[]), [101, 102]);
        assert_eq!(probe.run(&pipeline, 1, &[DISPATCH.load(20..24, 20)]), [104, 0]);
    }
}
