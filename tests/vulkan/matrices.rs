//! The alignment of cooperative matrices, their end in shared memory, and indices into them.

use vksan_tests::feature::*;
use vksan_tests::vk::ShaderStageFlags as Stage;
use vksan_tests::*;

use crate::findings;
use crate::probe::*;

const FEATURES: &[Feature] = &[COOPERATIVE_MATRIX, MEMORY_MODEL, MAINTENANCE4, DEVICE_ADDRESS];

/// Kernels in which `m` is a matrix of 8 by 8 sevens.
fn kernels(probe: &Probe, declarations: &str, statements: &str) -> [Pipeline; 2] {
    let body = format!(
        "\n#extension GL_KHR_cooperative_matrix : require
        #extension GL_KHR_memory_scope_semantics : require
        #extension GL_EXT_buffer_reference : require
        #define Matrix coopmat<uint, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator>
        #define ROWS gl_CooperativeMatrixLayoutRowMajor
        layout(local_size_x = 64) in;
        {declarations}
        void main() {{ Matrix m = Matrix(7); {statements} }}"
    );
    [Flavour::Lines, Flavour::Optimised]
        .map(|it| probe.pipeline(&it.compute(&source(Stage::COMPUTE, &body))))
}

#[track_caller]
fn run(probe: &Probe, pipeline: &Pipeline, pushed: &[u32], findings: &[Expected]) -> Vec<u32> {
    probe.observe(findings, |c| c.bind(pipeline, &[&probe.set]).push(pushed).dispatch(1))
}

#[test]
fn the_first_element_and_the_stride_are_aligned_in_any_memory() {
    let gpu = gpu!(Setup::default().features(FEATURES));
    let probe = Probe::new(&gpu);
    probe.bind_range(0, 512);
    let address = gpu.address(&probe.data);
    let pointer = "layout(buffer_reference) buffer Words { uint v[]; };
        layout(push_constant) uniform Push { int i; int j; Words words; } p;";
    for (declarations, access, statements) in [
        ("", "store", "coopMatStore(m, data.v, p.i, p.j, ROWS);"),
        ("", "load", "coopMatLoad(m, data.v, p.i, p.j, ROWS); result.v[0] = m[0];"),
        ("shared uint tile[128];", "store", "coopMatStore(m, tile, p.i, p.j, ROWS);"),
        (pointer, "store", "coopMatStore(m, p.words.v, p.i, p.j, ROWS);"),
    ] {
        let misaligned = |what: &str| {
            let finding = error("VUID-RuntimeSpirv-OpCooperativeMatrixLoadKHR-08986");
            vec![finding.says(format!("{access} of a misaligned cooperative matrix")).says(what)]
        };
        let mut of_first = misaligned("its first element is 8 bytes past a multiple of 16");
        // The compiler promises the same alignment for the pointer.
        of_first.extend((declarations == pointer).then(|| findings::misaligned(access, 16)));
        for pipeline in kernels(&probe, declarations, statements) {
            for (first, stride, findings) in [
                (4, 12, &[][..]),
                (2, 12, &of_first),
                (4, 9, &misaligned("its stride is 4 bytes past a multiple of 16")),
            ] {
                run(
                    &probe,
                    &pipeline,
                    &[first, stride, address as u32, (address >> 32) as u32],
                    findings,
                );
            }
        }
    }
}

#[test]
fn the_last_row_is_inside_its_shared_array() {
    let gpu = gpu!(Setup::default().features(FEATURES));
    let probe = Probe::new(&gpu);
    let statements = "tile[8] = 1; barrier();
        if (gl_SubgroupID == 0) coopMatStore(m, tile, p.i, p.j, ROWS);
        barrier(); result.v[0] = tile[8];";
    let declarations = "#extension GL_KHR_shader_subgroup_basic : require\nshared uint tile[68];";
    for pipeline in kernels(&probe, declarations, statements) {
        assert_eq!(run(&probe, &pipeline, &[4, 8], &[]), [7]);
        for (pushed, last) in [([8, 8], 71), ([4, 12], 95)] {
            let finding =
                error("VKSAN-array-index").says(format!("index {last} of")).says("68 elements");
            assert_eq!(run(&probe, &pipeline, &pushed, &[finding]), [1]);
        }
    }
}

#[test]
fn an_index_is_below_the_components_that_an_invocation_has() {
    let gpu = gpu!(Setup::default().features(FEATURES));
    let probe = Probe::new(&gpu);
    for pipeline in kernels(&probe, "", "result.v[0] = m[m.length() - p.i];") {
        assert_eq!(probe.run(&pipeline, 1, &[]), [7]);
        assert_eq!(probe.run(&pipeline, 0, &[error("VKSAN-array-index")]), [0]);
    }
}
