//! Accesses that stay inside a buffer and miss their member, and those that robustness hides.

use vksan_tests::*;

use crate::addresses::{arena, halves};
use crate::findings::DISPATCH;
use crate::probe::*;

#[test]
fn an_index_that_lands_in_the_next_member_is_reported_and_performed() {
    let gpu = gpu!(checking("members"));
    let probe = Probe::new(&gpu);
    let body = "layout(binding = 0) buffer Data { uint first[2]; uint rest[]; } data;
        void main() { result.v[0] = data.first[p.i]; }";
    for pipeline in probe.kernels(body) {
        assert_eq!(probe.run(&pipeline, 1, &[]), [101]);
        let note = "read index 2 of `data.first` (set 0, binding 0), which has 2 elements";
        assert_eq!(probe.run(&pipeline, 2, &[error("VKSAN-member-index").says(note)]), [102]);
        assert_eq!(probe.run(&pipeline, 4, &[DISPATCH.overrun()]), [0]);
    }
}

#[test]
fn an_array_at_the_very_end_may_be_longer_than_declared() {
    let gpu = gpu!(checking("members"));
    let probe = Probe::new(&gpu);
    let body =
        "struct Pair { uint v[2]; }; layout(binding = 0) buffer Data { Pair pairs[1]; } data;
        void main() { result.v[0] = data.pairs[p.i >> 4].v[p.i & 15]; }";
    for pipeline in probe.kernels(body) {
        assert_eq!(probe.run(&pipeline, 0x11, &[]), [103]);
        probe.run(&pipeline, 0x02, &[error("VKSAN-member-index").says("`data.pairs[].v`")]);
    }
}

#[test]
fn a_pointer_that_strays_into_another_buffer_is_reported() {
    let gpu = gpu!(checking("members").features(&[feature::DEVICE_ADDRESS, feature::INT64]));
    let (probe, arena) = (Probe::new(&gpu), arena(&gpu, 192));
    arena.write(0, &Vec::from_iter(0..192));
    let [_, middle, _] = [(0, "Before"), (256, "Middle"), (512, "After")].map(|(offset, name)| {
        let buffer = gpu.place(&arena, offset, 256);
        gpu.name(buffer.handle, name);
        gpu.address(&buffer)
    });
    let declarations = "#extension GL_EXT_buffer_reference2 : require
        #extension GL_EXT_shader_explicit_arithmetic_types : require
        layout(buffer_reference, buffer_reference_align = 4) buffer Words { uint v[]; };
        layout(buffer_reference, buffer_reference_align = 4) buffer Word { uint x; };
        layout(push_constant) uniform Push { uint64_t at; int i; } p;";
    for read in ["Words(p.at).v[p.i]", "(Word(p.at) + p.i).x", "Word(p.at + 4 * p.i).x"] {
        let body = format!("\n{declarations} void main() {{ result.v[0] = {read}; }}");
        for flavour in [Flavour::Bare, Flavour::Optimised] {
            println!("{read} {flavour:?}");
            let pipeline =
                probe.pipeline(&flavour.compute(&source(vk::ShaderStageFlags::COMPUTE, &body)));
            let [low, high] = halves(middle + 4);
            let read = |i: i32, findings: &[Expected]| {
                probe.observe(findings, |c| {
                    c.bind(&pipeline, &[&probe.set]).push(&[low, high, i as u32]).dispatch(1)
                })
            };
            let stray = |landing| {
                warning("VKSAN-stray-pointer")
                    .says(landing)
                    .says(r#"made from byte 4 of buffer "Middle""#)
            };
            assert_eq!([read(62, &[]), read(-1, &[])], [[127], [64]]);
            assert_eq!(read(63, &[stray(r#"read byte 0 of buffer "After""#)]), [128]);
            assert_eq!(read(-2, &[stray(r#"read byte 252 of buffer "Before""#)]), [63]);
        }
    }
}

#[test]
fn an_overrun_that_robustness_hides_is_a_warning_and_gives_the_same() {
    let run = |setup: Setup, findings: &[Expected]| {
        let gpu = setup.features(&[feature::ROBUST_BUFFERS]).create().unwrap();
        let probe = Probe::new(&gpu);
        let pipeline =
            probe.pipeline(&kernel("void main() { result.v[0] = data.v[p.i]; data.v[p.i] = 7; }"));
        assert_eq!(probe.run(&pipeline, 3, &[]), [103]);
        (probe.run(&pipeline, 4, findings), probe.changes())
    };
    let findings = ["read", "wrote"].map(|verb| {
        warning("VKSAN-robust-overrun")
            .says(format!("{verb} bytes 16..20 of `data`"))
            .says("but 16 are bound")
    });
    assert_eq!(
        run(checking("robust"), &findings),
        run(Setup::default().layers(Layers::Native), &[])
    );
}

#[test]
fn without_robustness_an_overrun_is_reported_once() {
    let gpu = gpu!(checking("robust"));
    let probe = Probe::new(&gpu);
    probe.dispatch_twins(probe.reader());
}
