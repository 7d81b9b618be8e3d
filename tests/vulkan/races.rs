//! Races in shared memory, and barriers that only part of a workgroup reaches.
//!
//! A line that ends in `// a` is called `a`. A race may be reported at either of its lines.

mod idioms;
mod model;
mod pointers;

use std::collections::BTreeSet;

use vksan_tests::vk::ShaderStageFlags as Stage;
use vksan_tests::*;

use crate::probe::*;
use crate::stages::{BLANK, MESH_COVER, beginning_with};

/// With `arrays` a small shadow is in shared memory; without, it is in the pool.
pub const HOMES: [&str; 2] = ["default,races,uninitialised", "races,uninitialised"];

pub fn checking(checks: &str) -> Setup {
    Setup::default().setting(Setting::text("checks", checks))
}

/// The number that follows `before` in `text`.
pub fn number_after(text: &str, before: &str) -> Option<usize> {
    let rest = text.split_once(before)?.1;
    rest[..rest.find(|c: char| !c.is_ascii_digit())?].parse().ok()
}

/// The numbers of the two lines of a race, counted from the start of the shader's body.
fn lines_of(message: &Message) -> Option<[usize; 2]> {
    let line = |text: &str| Some(number_after(&text[text.find("shader.")?..], ":")? - 4);
    Some([line(&message.text)?, line(message.text.split_once("the other ")?.1)?])
}

/// Requires that the races since the last look are those between `pairs` of lines, such as "ab".
/// `shader` was compiled from `body`, or from a text with the same lines. If it has no debug
/// information, each race must name the other access by its word instead.
#[track_caller]
fn expect_races(gpu: &Gpu, shader: &Shader, body: &str, pairs: &[&str]) {
    let mut messages = gpu.messages();
    // Whether a racing read comes before the first write is a matter of timing.
    messages.retain(|message| pairs.is_empty() || message.id != "VKSAN-uninitialised");
    let shown = Vec::from_iter(messages.iter().map(Message::to_string)).join("\n");
    assert!(messages.iter().all(|message| message.id == "VKSAN-races"), "{shown}");
    assert_eq!(messages.is_empty(), pairs.is_empty(), "{shown}");
    // The shader decides this, not the messages, so that a line which the layer loses fails the test.
    let names_its_file = String::from_utf8_lossy(&shader.bytes()).contains("shader.");
    if !names_its_file {
        assert!(messages.iter().all(|message| message.text.contains("is at word")), "{shown}");
        return;
    }
    let name = |line| {
        body.lines()
            .nth(line)
            .and_then(|text| text.rsplit_once("// "))
            .map_or("?", |(_, name)| name)
    };
    let found = BTreeSet::from_iter(messages.iter().map(|message| {
        let mut names = lines_of(message).unwrap_or_else(|| panic!("{message}")).map(name);
        names.sort();
        names.concat()
    }));
    assert_eq!(Vec::from_iter(found), pairs, "{shown}");
}

/// Runs three workgroups of `shader`, and leaves its findings.
fn run(probe: &Probe, shader: &Shader, index: u32) -> Vec<u32> {
    let pipeline = probe.pipeline(shader);
    probe.reset();
    probe.gpu.run(|c| c.bind(&pipeline, &[&probe.set]).push(&[index, 0]).dispatch(3));
    probe.results()
}

/// In every flavour, and in some with the other home, `body` gives `results` in silence. With each text of `faults`
/// replaced, it has races between those pairs of lines.
#[track_caller]
fn twins(
    features: &[feature::Feature],
    body: &str,
    results: &[u32],
    faults: &[(&str, &str, &[&str])],
) {
    let needs_newer =
        ["subgroup", "memory_block", "memory_model"].iter().any(|word| body.contains(word));
    for checks in HOMES {
        let gpu = gpu!(checking(checks).features(features));
        let probe = Probe::new(&gpu);
        let flavours = &Flavour::ALL[if checks == HOMES[0] { 0 } else { 2 }..];
        for flavour in flavours.iter().filter(|&&f| !needs_newer || f != Flavour::Bare) {
            println!("{checks} {flavour:?}");
            let compile = |body: &str| flavour.compute(&source(Stage::COMPUTE, body));
            assert_eq!(run(&probe, &compile(body), 0), results);
            gpu.expect(&[]);
            for &(right, wrong, pairs) in faults {
                assert!(body.contains(right), "{right}");
                let faulty = compile(&body.replacen(right, wrong, 1));
                run(&probe, &faulty, 0);
                expect_races(&gpu, &faulty, body, pairs);
            }
        }
    }
}

#[test]
fn a_race_names_both_lines_both_invocations_and_the_element() {
    let gpu = gpu!(checking("default,races"));
    let body = "layout(local_size_x = 8, local_size_y = 4) in;
        struct Cell { uint key; uvec2 pair; };
        shared Cell cells[3][5];
        void main() {
            if (gl_LocalInvocationIndex == 2) cells[2][p.i].pair.y = 1;
            if (gl_LocalInvocationIndex == 27) result.v[0] = cells[2][4].pair.y;
        }";
    let probe = Probe::new(&gpu);
    let pipeline = probe.pipeline(&kernel(body));
    probe.run(&pipeline, 3, &[]);
    let race =
        error("VKSAN-races").says("data race in shared memory").says("`cells[2][4].pair[1]`");
    let race =
        race.says("local invocation (2, 0, 0) wrote").says("local invocation (3, 3, 0) read");
    probe.run(
        &pipeline,
        4,
        &[race.says("shader.comp:8").says("shader.comp:9").says("pair.y = 1;")],
    );
}

#[test]
fn every_race_of_an_invocation_names_its_rival() {
    let gpu = gpu!(checking("default,races"));
    let stores = String::from_iter((0..20).map(|cell| format!("cells[{cell}] = 1;\n")));
    let body =
        format!("layout(local_size_x = 2) in; shared uint cells[20]; void main() {{\n{stores}}}");
    let probe = Probe::new(&gpu);
    let race =
        |cell| error("VKSAN-races").says(format!("wrote `cells[{cell}]`, and local invocation"));
    probe.run(&probe.pipeline(&kernel(&body)), 0, &Vec::from_iter((0..20).map(race)));
}

#[test]
fn members_and_components_are_apart() {
    let body = "layout(local_size_x = 16) in;
        struct Pair { uint first; uvec4 rest; };
        shared Pair pairs[4];
        void main() {
            uint i = gl_LocalInvocationIndex / 4, role = gl_LocalInvocationIndex % 4;
            if (role == 0) pairs[i].first = 1; // a
            if (role == 1) pairs[i].rest.xy = uvec2(2, 3); // b
            if (role == 2) pairs[i].rest[2 + p.i] = 4; // c
            if (role == 1) result.v[0] = pairs[i].rest.yx[p.i]; // d
            if (role == 3) pairs[i].rest.w = 5; // e
            barrier();
            if (role == 3) { Pair whole = pairs[3 - i]; result.v[1] = whole.first + whole.rest.z; }
        }";
    let faults: [(_, _, &[_]); 2] = [
        ("rest[2 + p.i]", "rest[3 + p.i]", &["ce"]),
        (
            "pairs[i].first = 1;",
            "if (i > 0) pairs[i].first = 1; else pairs[0].first = pairs[0].rest.w;",
            &["ae"],
        ),
    ];
    twins(&[], body, &[3, 5], &faults);
}

#[test]
fn narrow_elements_are_apart() {
    use feature::*;
    for ty in ["uint8_t", "int16_t", "float16_t"] {
        let body = format!(
            "\n#extension GL_EXT_shader_explicit_arithmetic_types : require
            layout(local_size_x = 16) in;
            shared {ty} small[16];
            void main() {{
                small[gl_LocalInvocationIndex] = {ty}(gl_LocalInvocationIndex); // a
                barrier();
                result.v[gl_LocalInvocationIndex] = uint(small[15 - gl_LocalInvocationIndex]); // b
            }}"
        );
        let reversed = Vec::from_iter((0..16).rev());
        twins(&[INT8_FLOAT16, INT16], &body, &reversed, &[("barrier();", "", &["ab"])]);
    }
}

#[test]
fn blocks_alias_by_their_bytes() {
    let body = "\n#extension GL_EXT_shared_memory_block : require
        layout(local_size_x = 8) in;
        shared Words { uint words[32]; };
        shared Triples { uvec3 triples[8]; };
        void main() {
            uint i = gl_LocalInvocationIndex;
            triples[i] = uvec3(i); // a
            words[(7 - i) * 4 + 3] = 10; // b
            barrier();
            result.v[i] = words[(7 - i) * 4 + 1] + words[i * 4 + 3];
        }";
    let results = Vec::from_iter((10..18).rev());
    twins(&[feature::SHARED_BLOCKS], body, &results, &[("4 + 3] = 10", "4 + 2] = 10", &["ab"])]);
}

#[test]
fn a_shadow_that_does_not_fit_is_kept_elsewhere() {
    let gpu = gpu!(checking(HOMES[0]));
    let probe = Probe::new(&gpu);
    let words = gpu.limits.max_compute_shared_memory_size / 4;
    let body = format!(
        "layout(local_size_x = 64) in;
        shared uint all[{words}];
        void main() {{
            for (uint i = gl_LocalInvocationIndex; i < {words}; i += 64) all[i] = i; // a
            if (p.i == 0) barrier();
            atomicAdd(result.v[0], all[{words} - 1 - gl_LocalInvocationIndex]); // b
        }}"
    );
    let shader = kernel(&body);
    let pipeline = probe.pipeline(&shader);
    // More workgroups than the pool has slots, so each must give its own back.
    let groups = 300;
    for (index, races) in [(0, &[][..]), (1, &["ab"])] {
        probe.result.write(0, &[0]);
        gpu.run(|c| c.bind(&pipeline, &[&probe.set]).push(&[index]).dispatch(groups));
        expect_races(&gpu, &shader, &body, races);
        assert!(index == 1 || probe.results() == [groups * (words - 64..words).sum::<u32>()]);
    }
}

#[test]
fn time_may_run_out_and_start_again() {
    // So many sites and invocations leave few bits of a token for the count of barriers.
    let body = format!(
        "layout(local_size_x = 256) in;
        shared uint ring[256];
        void main() {{
            uint i = gl_LocalInvocationIndex;
            if (p.j != 0) {{ {} subgroupBarrier(); }}
            for (int turn = 0; turn < 40; turn++) {{
                ring[(i + turn) % 256] = turn; // a
                if (turn != p.i) barrier();
                result.v[0] = ring[(i + turn + 100) % 256] * 0 + 1; // b
                barrier();
            }}
        }}",
        "ring[i] = 0;".repeat(8)
    );
    let body = format!("\n#extension GL_KHR_shader_subgroup_basic : require\n{body}");
    let shader = kernel(&body);
    for checks in HOMES {
        let gpu = gpu!(checking(checks));
        let probe = Probe::new(&gpu);
        for (turn, races) in [(40, &[][..]), (37, &["ab"])] {
            run(&probe, &shader, turn);
            expect_races(&gpu, &shader, &body, races);
        }
    }
}

#[test]
fn an_overrun_leaves_the_shadow_whole() {
    let body = "layout(local_size_x = 16) in;
        shared uint values[16];
        void main() {
            uint i = gl_LocalInvocationIndex;
            values[i] = i;
            if (i == 0) for (int k = 16; k < p.i; k++) values[k] = ~0u;
            barrier();
            result.v[i] = values[15 - i];
        }";
    for checks in HOMES {
        let gpu = gpu!(checking(checks));
        let results =
            run(&Probe::new(&gpu), &kernel(body), if checks == HOMES[0] { 64 } else { 17 });
        let messages = gpu.messages();
        assert!(messages.iter().all(|message| message.text.contains("values[k]")), "{messages:?}");
        assert_eq!(results, Vec::from_iter((0..16).rev()));
    }
}

#[test]
fn a_barrier_needs_the_whole_workgroup() {
    let partial = || error("VKSAN-races-barrier").says("only part of a workgroup");
    let gpu = gpu!(checking("races"));
    let probe = Probe::new(&gpu);
    let early = "layout(local_size_x = 32) in;
        void main() { if (gl_LocalInvocationIndex >= p.i) return; barrier(); result.v[0] = 1; }";
    for pipeline in probe.kernels(early) {
        assert_eq!(probe.run(&pipeline, 32, &[]), [1]);
        assert!(probe.run(&pipeline, 0, &[]).is_empty());
        assert_eq!(probe.run(&pipeline, 29, &[partial().says("29 of 32").says("28 more")]), [1]);
    }
    let forked = "layout(local_size_x = 32) in;
        void main() {
            if (gl_LocalInvocationIndex < p.i) { barrier(); result.v[0] = 1; }
            else { result.v[1] = 2; barrier(); }
        }";
    let pipeline = probe.pipeline(&kernel(forked));
    probe.run(&pipeline, 32, &[]);
    gpu.run(|c| c.bind(&pipeline, &[&probe.set]).push(&[16]).dispatch(1));
    let messages = gpu.messages();
    assert!(!messages.is_empty() && messages.iter().all(|m| m.id == "VKSAN-races-barrier"));
}

#[test]
fn a_barrier_for_buffers_does_not_order_shared_memory() {
    let body = "\n#extension GL_KHR_memory_scope_semantics : require
        #pragma use_vulkan_memory_model
        layout(local_size_x = 16) in;
        shared uint values[16];
        void main() {
            values[gl_LocalInvocationIndex] = 7; // a
            controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, gl_StorageSemanticsShared, gl_SemanticsAcquireRelease);
            result.v[0] = values[15 - gl_LocalInvocationIndex]; // b
        }";
    twins(&[feature::MEMORY_MODEL], body, &[7], &[("SemanticsShared", "SemanticsBuffer", &["ab"])]);
}

#[test]
fn memory_that_atomics_hand_over_is_left_unchecked() {
    let gpu = gpu!(checking(HOMES[0]));
    let body = "layout(local_size_x = 16) in;
        shared uint done, values[16];
        void main() {
            if (gl_LocalInvocationIndex == 0) done = 0;
            barrier();
            values[gl_LocalInvocationIndex] = 2;
            memoryBarrierShared();
            if (atomicAdd(done, 1) == 15) {
                memoryBarrierShared();
                result.v[0] = values[0] + values[15];
            }
        }";
    assert_eq!(run(&Probe::new(&gpu), &kernel(body), 0), [4]);
    gpu.expect(&[warning("VKSAN-unchecked").says("atomics may order shared memory")]);
}

#[test]
fn task_and_mesh_shaders() {
    let exchange = "values[gl_LocalInvocationIndex] = 5; // a
        if (p.i == 0) barrier();
        result.v[0] = values[15 - gl_LocalInvocationIndex]; // b\n";
    let task =
        "\n#extension GL_EXT_mesh_shader : require\nvoid main() { EmitMeshTasksEXT(2, 1, 1); }";
    let stages = [(Stage::TASK_EXT, task), (Stage::MESH_EXT, MESH_COVER)];
    for checks in HOMES {
        let gpu = gpu!(checking(checks).features(&[feature::MESH, feature::VERTEX_STORES]));
        let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
        let api = gpu.load(ash::ext::mesh_shader::Device::new);
        for (own, other) in [(stages[0], stages[1]), (stages[1], stages[0])] {
            let declarations = "layout(local_size_x = 16) in; shared uint values[16]; void main";
            let body = beginning_with(exchange, own.1).replace("void main", declarations);
            let others = [shader(other.0, other.1), shader(Stage::FRAGMENT, BLANK)];
            for racer in flavours(own.0, &body) {
                let pipeline =
                    gpu.graphics(probe.layout, &target, &[&racer, &others[0], &others[1]]);
                for (index, races) in [(1, &["ab"][..]), (0, &[])] {
                    gpu.run(|c| {
                        c.bind(&pipeline, &[&probe.set]).push(&[index]);
                        c.render(&target, |c| {
                            c.raw(|cb| raw!(api.cmd_draw_mesh_tasks(cb, 2, 1, 1)))
                        })
                    });
                    expect_races(&gpu, &racer, &body, races);
                }
                assert_eq!(probe.results(), [5]);
            }
        }
    }
}
