//! Whole blocks, and long loops, through one pushed pointer.

use super::*;

/// A kernel whose pushed pointer `p.to` leads to a block of `members`.
fn through_pointer(qualifiers: &str, members: &str, body: &str) -> Shader {
    kernel(&format!(
        "#extension GL_EXT_buffer_reference : require
        layout(buffer_reference, {qualifiers}) buffer Block {{ {members} }};
        layout(push_constant) uniform Push {{ Block to; }} p;
        layout(binding = 1) buffer Result {{ uint v[16]; }} result;
        void main() {{ {body} }}"
    ))
}

fn run_at(probe: &Probe, pipeline: &Pipeline, offset: u64, findings: &[Expected]) -> Vec<u32> {
    run_with(probe, pipeline, probe.gpu.address(&probe.data) + offset, findings)
}

fn run_with(probe: &Probe, pipeline: &Pipeline, address: u64, findings: &[Expected]) -> Vec<u32> {
    probe.observe(findings, |c| c.bind(pipeline, &[&probe.set]).push(&halves(address)).dispatch(1))
}

#[test]
fn a_row_major_matrix_through_a_pointer() {
    let gpu = gpu!(DEVICE_ADDRESS);
    let probe = Probe::new(&gpu);
    for load in ["vec4 c = p.to.m[1];", "mat4 m = p.to.m; vec4 c = m[1];"] {
        let body =
            format!("{load} for (int k = 0; k < 4; k++) result.v[k] = floatBitsToUint(c[k]);");
        let pipeline = probe.pipeline(&through_pointer("row_major", "mat4 m;", &body));
        assert_eq!(run_at(&probe, &pipeline, 0, &[]), [101, 105, 109, 113], "{load}");
    }
}

#[test]
fn a_matrix_through_a_pointer_keeps_the_numbers_that_are_in_its_buffer() {
    let gpu = gpu!(DEVICE_ADDRESS);
    let probe = Probe::new(&gpu);
    let body = "mat2x3 m = p.to.m;
        for (int k = 0; k < 6; k++) result.v[k] = floatBitsToUint(m[k / 3][k % 3]);";
    // A column of three has the room of four.
    for (order, places) in [("column_major", [0, 1, 2, 4, 5, 6]), ("row_major", [0, 2, 4, 1, 3, 5])]
    {
        let pipeline = probe.pipeline(&through_pointer(order, "mat2x3 m;", body));
        for words in 1..=places[5] + 1 {
            let address = gpu.address(&gpu.buffer(&Vec::from_iter(100..100 + words)));
            let findings = Vec::from_iter((words <= places[5]).then(|| outside("load")));
            let kept = places.map(|at| if at < words { 100 + at } else { 0 });
            assert_eq!(run_with(&probe, &pipeline, address, &findings), kept, "{order}");
        }
        assert_eq!(run_with(&probe, &pipeline, 0, &[bad_address("load")]), [0; 6]);
    }
}

#[test]
fn a_misaligned_load_does_not_cut_loops_short() {
    let gpu = gpu!(DEVICE_ADDRESS);
    let probe = Probe::new(&gpu);
    let body = "uint n = 0, end = 400 * p.to.word; while (n != end) n++; result.v[0] = n;";
    let shader = through_pointer("buffer_reference_align = 16", "uint word;", body);
    let misaligned = [error("VUID-RuntimeSpirv-PhysicalStorageBuffer64-06315")];
    let findings = if without_vksan() { &[][..] } else { &misaligned };
    assert_eq!(run_at(&probe, &probe.pipeline(&shader), 4, findings), [40400]);
}

#[test]
fn a_long_loop_of_pointer_loads_runs_to_its_end() {
    let gpu = gpu!(DEVICE_ADDRESS);
    let probe = Probe::new(&gpu);
    if probe.limits_loops() {
        return skip(UNLIMITED_LOOPS);
    }
    let others = [gpu.buffer(&[1; 4]), gpu.buffer(&[2; 4])].map(|buffer| gpu.address(&buffer));
    let words: Vec<_> = others.iter().flat_map(|&at| halves(at)).collect();
    let address = gpu.address(&gpu.buffer(&words));
    let pipeline = probe.pipeline(&kernel(
        "#extension GL_EXT_buffer_reference : require
        layout(buffer_reference, buffer_reference_align = 4) buffer Leaf { uint word; };
        layout(buffer_reference, buffer_reference_align = 8) buffer Block { Leaf leaves[2]; };
        layout(push_constant) uniform Push { Block to; } p;
        layout(binding = 1) buffer Result { uint v[16]; } result;
        void main() {
            uint sum = 0;
            for (int k = 0; k < 60000; k++) sum += p.to.leaves[k & 1].word;
            result.v[0] = sum;
        }",
    ));
    let sum = run_with(&probe, &pipeline, address, &[]);
    assert_eq!(sum, [90000]);
}

#[test]
fn a_large_array_of_matrices_is_loaded_through_a_pointer() {
    let gpu = gpu!(DEVICE_ADDRESS);
    let probe = Probe::new(&gpu);
    let address = gpu.address(&gpu.buffer(&Vec::from_iter(0..130 * 8)));
    let body =
        "mat2 all[130] = p.to.m; result.v[0] = floatBitsToUint(all[gl_NumWorkGroups.x][1][0]);";
    let pipeline = probe.pipeline(&through_pointer("std140", "mat2 m[130];", body));
    let read = run_with(&probe, &pipeline, address, &[]);
    assert_eq!(read, [12]);
}

#[test]
fn printing_a_pointer_is_no_access() {
    // The line goes to standard output.
    in_own_process(&[], || {
        let gpu = gpu!(DEVICE_ADDRESS);
        let probe = Probe::new(&gpu);
        let pipeline = probe.pipeline(&Shader::compute(
            r#"#extension GL_EXT_buffer_reference : require
            #extension GL_EXT_debug_printf : require
            layout(buffer_reference) buffer Block { uint word; };
            layout(push_constant) uniform Push { Block to; } p;
            void main() { debugPrintfEXT("%p", p.to); }"#,
        ));
        gpu.run(|c| c.bind(&pipeline, &[]).push(&[0, 0]).dispatch(1));
        gpu.expect(&[]);
    });
}
