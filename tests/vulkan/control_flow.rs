//! Accesses wherever they stand: in conditions, loops, switches, and blocks that a phi names.

use vksan_tests::*;

use crate::assembly::Assembly;
use crate::findings::*;
use crate::probe::*;

/// Requires that `body` acts like the reader in every flavour.
#[track_caller]
fn reads(body: &str) {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    for pipeline in probe.kernels(body) {
        probe.dispatch_twins(&pipeline);
    }
}

#[test]
fn in_the_condition_of_a_branch() {
    reads("void main() { if (data.v[p.i] > 100) result.v[0] = 103; else result.v[0] = 0; }");
}

#[test]
fn in_the_second_half_of_a_condition() {
    reads("void main() { result.v[0] = p.i > 0 && data.v[p.i] > 0 ? 103 : 0; }");
}

#[test]
fn in_the_condition_of_a_loop() {
    reads("void main() { uint n = 0; while (n < data.v[p.i]) n++; result.v[0] = n; }");
}

#[test]
fn in_the_continue_block_of_a_loop() {
    reads(
        "void main() {
            uint last = 1;
            for (int k = 0; k <= p.i; last = data.v[k++]) { if (k == 1) continue; }
            result.v[0] = last;
        }",
    );
}

#[test]
fn in_a_do_while_loop_that_returns() {
    reads(
        "uint last() {
            int k = 0;
            do { uint word = data.v[k]; if (k == p.i) return word; } while (++k < 9);
            return 1;
        }
        void main() { result.v[0] = last(); }",
    );
}

#[test]
fn in_a_switch_that_falls_through() {
    reads(
        "void main() {
            uint word = 1;
            switch (p.i) {
                case 0: word = data.v[9]; break;
                case 3: word = 2;
                case 4: word = data.v[p.i];
                case 5: word += p.j; break;
                default: word = data.v[11];
            }
            result.v[0] = word;
        }",
    );
}

#[test]
fn in_the_selector_of_a_switch() {
    reads(
        "void main() {
            switch (data.v[p.i]) { case 103: result.v[0] = 103; break; case 0: result.v[0] = 0; }
        }",
    );
}

#[test]
fn before_an_early_return() {
    reads("void main() { result.v[0] = data.v[p.i]; if (p.j == 0) return; result.v[1] = 1; }");
}

#[test]
fn in_a_function_that_is_called_twice() {
    reads(
        "uint at(int index) { return data.v[index]; }
        void main() { uint first = at(0); result.v[0] = at(p.i) + first - 100; }",
    );
}

#[test]
fn an_access_that_does_not_run_is_no_fault() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let body = "void main() {
        uint sum = 1;
        for (int k = 0; k < p.j; k++) sum += data.v[p.i];
        if (p.i < 4) sum += data.v[p.i];
        result.v[0] = sum;
    }";
    for pipeline in probe.kernels(body) {
        assert_eq!(probe.run(&pipeline, 3, &[]), [104]);
        assert_eq!(probe.run(&pipeline, 4, &[]), [1]);
    }
}

#[test]
fn a_loop_that_zeros_would_make_endless_is_left() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let body = "void main() { int k = p.i; while (data.v[k] < 103) k++; result.v[0] = k; }";
    for pipeline in probe.kernels(body) {
        assert_eq!(probe.run(&pipeline, 0, &[]), [3]);
        let turns = probe.run(&pipeline, 4, &[DISPATCH.overrun()]);
        // Lavapipe itself gives up on a loop after 65,535 turns.
        assert!(turns.iter().all(|&turns| turns < 65_535), "{turns:?}");
    }
}

#[test]
fn a_loop_that_faults_a_few_times_runs_to_its_end() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let body = "void main() { for (int k = 0; k < 4; k++) result.v[k] = data.v[p.i - k]; }";
    for pipeline in probe.kernels(body) {
        assert_eq!(probe.run(&pipeline, 3, &[]), [103, 102, 101, 100]);
        assert_eq!(probe.run(&pipeline, 5, &[DISPATCH.load(20..24, 16)]), [0, 0, 103, 102]);
    }
}

#[test]
fn a_hot_loop_is_checked_to_its_last_turn() {
    reads(
        "void main() {
            uint last = 0;
            for (int k = 0; k < 50000; k++) last = data.v[k == 49999 ? p.i : k & 3];
            result.v[0] = last;
        }",
    );
}

#[test]
fn a_barrier_is_reached_by_the_invocation_that_faulted() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let body = "layout(local_size_x = 32) in;
        shared uint words[32];
        void main() {
            uint me = gl_LocalInvocationIndex;
            for (int k = 0; k < 3; k++) {
                words[me] = data.v[me == 31 ? p.i : 0];
                barrier();
                if (me == 0) result.v[0] = words[31];
                barrier();
            }
        }";
    for pipeline in probe.kernels(body) {
        probe.dispatch_twins(&pipeline);
    }
}

#[test]
fn the_last_of_a_thousand_sites_is_told_apart() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let sites: String = (0..999).map(|k| format!("sum ^= data.v[(p.j + {k}) & 3];\n")).collect();
    let body =
        format!("void main() {{ uint sum = 103;\n{sites} result.v[0] = data.v[p.i] + sum; }}");
    let pipeline = probe.pipeline(&kernel(&body));
    let sum = (0..999).fold(103, |sum, k| sum ^ (100 + k % 4));
    assert_eq!(probe.run(&pipeline, 3, &[]), [103 + sum]);
    assert_eq!(probe.run(&pipeline, 4, &[DISPATCH.overrun().says("shader.comp:1004")]), [sum]);
}

#[test]
fn a_hundred_faulty_sites_of_one_invocation_are_all_reported() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let sites: String = (0..100).map(|k| format!("data.v[p.i + {k}] = 7;\n")).collect();
    let pipeline = probe.pipeline(&kernel(&format!("void main() {{\n{sites}}}")));
    probe.bind_range(0, 400);
    probe.run(&pipeline, 0, &[]);
    let at = |line| DISPATCH.beyond("storage").says(format!("shader.comp:{line}"));
    probe.run(&pipeline, 100, &Vec::from_iter((5..105).map(at)));
    assert_eq!(probe.changes(), []);
}

#[test]
fn in_a_loop_of_one_block_that_is_its_own_continue_target() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let body = "OpBranch %loop
        %loop = OpLabel
        %k = OpPhi %uint %zero %entry %next %loop
        %word = OpAccessChain %to_word %data %zero %k
        %value = OpLoad %uint %word
        OpStore %out %value
        %next = OpIAdd %uint %k %one
        %again = OpULessThan %bool %k %index
        OpLoopMerge %done %loop None
        OpBranchConditional %again %loop %done
        %done = OpLabel";
    probe.dispatch_twins(&probe.pipeline(&Assembly { body, ..Assembly::PLAIN }.shader()));
}

#[test]
fn in_a_loop_header_whose_value_a_later_phi_takes() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let body = "OpBranch %header
        %header = OpLabel
        %k = OpPhi %uint %zero %entry %next %continue
        %word = OpAccessChain %to_word %data %zero %k
        %value = OpAtomicOr %uint %word %one %zero %zero
        %again = OpULessThan %bool %k %index
        OpLoopMerge %done %continue None
        OpBranchConditional %again %continue %done
        %continue = OpLabel
        %next = OpIAdd %uint %k %one
        OpBranch %header
        %done = OpLabel
        %last = OpPhi %uint %value %header
        OpStore %out %last";
    let pipeline = probe.pipeline(&Assembly { body, ..Assembly::PLAIN }.shader());
    assert_eq!(probe.run(&pipeline, 3, &[]), [103]);
    assert_eq!(probe.run(&pipeline, 4, &[DISPATCH.atomic(16..20, 16)]), [0]);
}

#[test]
fn in_a_selection_header_that_a_phi_names() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let body = "%word = OpAccessChain %to_word %data %zero %index
        %value = OpLoad %uint %word
        OpStore %out %one
        %never = OpIEqual %bool %index %zero
        OpSelectionMerge %merge None
        OpBranchConditional %never %other %merge
        %other = OpLabel
        OpStore %word %one
        OpBranch %merge
        %merge = OpLabel
        %chosen = OpPhi %uint %value %entry %one %other
        OpStore %out %chosen";
    probe.dispatch_twins(&probe.pipeline(&Assembly { body, ..Assembly::PLAIN }.shader()));
}
