//! A kernel as Slang compiles it, which follows pointers and prints.

use vksan_tests::*;

use crate::findings::*;
use crate::probe::*;

macro_rules! module {
    ($flavour:literal) => {
        include_bytes!(concat!("../../instrument/tests/shaders/slang/pointers.", $flavour, ".spv"))
    };
}

/// Each module, and whether it has source lines.
const MODULES: [(&[u8], bool); 4] = [
    (module!("plain"), false),
    (module!("lines"), true),
    (module!("source"), true),
    (module!("optimized"), true),
];

#[test]
fn addresses_and_printf() {
    use feature::*;
    let gpu = gpu!(
        Setup::default().features(&[DEVICE_ADDRESS, INT64, FORWARD_REFERENCES]).hearing_info()
    );
    let (probe, arena) = (Probe::new(&gpu), crate::addresses::arena(&gpu, 256));
    let [values, node, sums] =
        [(0, 8), (256, 20), (512, 16)].map(|(at, size)| gpu.place(&arena, at, size));
    gpu.name(values.handle, "Values");
    arena.write(0, &[1.0, 2.5, 99.0].map(f32::to_bits));
    let [values_at, node_at, sums_at] =
        [values, node, sums].map(|buffer| crate::addresses::halves(gpu.address(&buffer)));
    for (module, has_lines) in MODULES {
        let pipeline = probe.pipeline(&Shader::from_bytes(vk::ShaderStageFlags::COMPUTE, module));
        let sum = |count, findings: &[Expected], sum: f32| {
            node.write(0, &[0, 0, values_at[0], values_at[1], count]);
            sums.write(0, &[1f32.to_bits(); 4]);
            probe.observe(findings, |c| {
                c.bind(&pipeline, &[&probe.set]).push(&[node_at, sums_at].concat()).dispatch(1)
            });
            assert_eq!(sums.words(), [sum.to_bits(); 4]);
            assert_eq!(gpu.lines(), vec![format!("sum {sum:.6}"); 4]);
        };
        sum(2, &[], 3.5);
        let finding =
            outside("load").says(r#"end of buffer "Values" (8 bytes)"#).says("and 3 more");
        sum(3, &[if has_lines { finding.says("pointers.slang:12") } else { finding }], 1.0);
    }
}
