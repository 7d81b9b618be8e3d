//! Operands for which an operation has no defined result.

use vksan_tests::*;

use crate::probe::*;

fn undefined(what: &str, note: &str) -> Expected {
    warning(format!("VKSAN-undefined-{what}")).says(note)
}

fn float(number: f32) -> i32 {
    number.to_bits() as i32
}

/// `statements` have `p.i` as the integer `i` and as the float `x`.
fn main_of(statements: &str) -> String {
    format!(
        "\n#extension GL_EXT_shader_explicit_arithmetic_types : require
        void main() {{ int i = p.i; float x = intBitsToFloat(i); {statements} }}"
    )
}

/// Each case is an expression, the last input that it takes, the first that it does not, and the finding.
#[track_caller]
fn edges(gpu: &Gpu, cases: &[(&str, i32, i32, Expected)]) {
    let probe = Probe::new(gpu);
    for (expression, good, bad, finding) in cases {
        println!("{expression}");
        let source = source(
            vk::ShaderStageFlags::COMPUTE,
            &main_of(&format!("result.v[0] = {expression};")),
        );
        for flavour in [Flavour::Lines, Flavour::Optimised] {
            let pipeline = probe.pipeline(&flavour.compute(&source));
            probe.run(&pipeline, *good, &[]);
            probe.run(&pipeline, *bad, std::slice::from_ref(finding));
        }
    }
}

#[test]
fn integers_are_judged_at_their_edges() {
    let gpu = gpu!(checking("arithmetic"));
    edges(
        &gpu,
        &[
            ("12 / i", 1, 0, undefined("division", "divided 12 by 0")),
            ("12u % uint(i)", -1, 0, undefined("division", "division by zero")),
            ("(ivec2(7, 9) / ivec2(1, i)).y", 1, 0, undefined("division", "divided 9 by 0")),
            (
                "i / (p.j - 1)",
                i32::MIN + 1,
                i32::MIN,
                undefined("division", "divided -2147483648 by -1"),
            ),
            ("1u << i", 31, 32, undefined("shift", "shifted 32 bits by 32")),
            ("-8 >> i", 0, -1, undefined("shift", "shifted 32 bits by -1")),
        ],
    );
}

#[test]
fn floats_are_judged_at_their_edges() {
    let gpu = gpu!(checking("arithmetic"));
    let (end, nan) = (float(2f32.powi(31)), float(f32::NAN));
    edges(
        &gpu,
        &[
            ("int(x)", end - 1, end, undefined("conversion", "to a signed integer of 32 bits")),
            ("int(-x)", end, end + 1, undefined("conversion", "converted -2147484000.0")),
            ("uint(x)", float(-0.99), float(-1.0), undefined("conversion", "-1.0 to an unsigned")),
            ("uint(x + 1)", end, nan, undefined("conversion", "converted NaN")),
            (
                "floatBitsToUint(pow(x, 2.5))",
                float(-0.0),
                float(-0.5),
                undefined("domain", "pow(-0.5, 2.5)"),
            ),
            ("floatBitsToUint(pow(p.j, x))", float(0.1), 0, undefined("domain", "pow(0.0, 0.0)")),
            (
                "floatBitsToUint(atan(x, p.j))",
                float(1.0),
                0,
                undefined("domain", "atan2(0.0, 0.0)"),
            ),
            (
                "floatBitsToUint(min(x, 1))",
                float(f32::INFINITY),
                nan,
                undefined("domain", "min(NaN, 1.0)"),
            ),
            ("floatBitsToUint(max(1, x))", 0, nan, undefined("domain", "max(1.0, NaN)")),
            (
                "floatBitsToUint(mod(3, x))",
                float(2.0),
                0,
                undefined("division", "divided 3.0 by 0.0"),
            ),
        ],
    );
}

#[test]
fn other_widths_have_their_own_edges() {
    use feature::{FLOAT64, INT8_FLOAT16, INT16, INT64};
    let gpu = gpu!(checking("arithmetic").features(&[INT64, INT16, FLOAT64, INT8_FLOAT16]));
    edges(
        &gpu,
        &[
            ("uint(1ul << i >> 32)", 63, 64, undefined("shift", "shifted 64 bits by 64")),
            ("uint(7ul / (uint64_t(i) << 32))", 1, 0, undefined("division", "divided 7 by 0")),
            (
                "uint(int16_t(9) / int16_t(i))",
                65535,
                65536,
                undefined("division", "divided 9 by 0"),
            ),
            (
                "uint(uint8_t(float16_t(x)))",
                float(255.5),
                float(256.0),
                undefined("conversion", "8 bits"),
            ),
            ("int(i + 2147483646.5lf)", 1, 2, undefined("conversion", "converted 2147483648.5")),
        ],
    );
}

#[test]
fn a_result_that_is_thrown_away_is_no_fault() {
    let gpu = gpu!(checking("arithmetic"));
    let probe = Probe::new(&gpu);
    // Each is silent as it is, and a fault once its guard is the wrong one.
    for statements in [
        "int q = 12 / i; result.v[0] = i != GUARD ? q : 5;",
        "int q = 12 / i + 1; if (i == GUARD) q = 5; result.v[0] = q;",
        "int q = 12 / i; result.v[0] = 5; if (i != GUARD) result.v[0] = q;",
        "ivec2 d = ivec2(3, i), q = mix(ivec2(5), 12 / d, notEqual(d, ivec2(GUARD))); result.v[0] = q.y + q.x - 4;",
        "ivec2 q = 15 / ivec2(3, i); result.v[0] = q[GUARD];",
        "bool is_big = 12 / i > 2, is_set = i != GUARD; result.v[0] = is_set && is_big ? 6 : 5;",
    ] {
        println!("{statements}");
        let body = |guard| {
            format!("void main() {{ int i = p.i; {} }}", statements.replace("GUARD", guard))
        };
        probe
            .kernels(&body("0"))
            .for_each(|pipeline| assert_eq!(probe.run(&pipeline, 0, &[]), [5]));
        probe.run(&probe.pipeline(&kernel(&body("1"))), 0, &[undefined("division", "by 0")]);
    }
}

#[test]
fn a_gather_takes_one_of_four_components() {
    let gpu = gpu!(checking("arithmetic"));
    let probe = Probe::with(&gpu, &[texture(0)]);
    probe.write(0, &[gpu.texture(7).with(gpu.sampler())]);
    let mut shader = kernel(
        "layout(binding = 0) uniform usampler2D t;
        void main() { result.v[0] = textureGather(t, vec2(0), 3).x; }",
    );
    probe.run(&probe.pipeline(&shader), 0, &[]);
    // glslang refuses a fifth component, so the constant 3 is changed in its output.
    const CONSTANT_OF_ONE_WORD: u32 = 4 << 16 | 43;
    let is_three = |words: &[u32]| words[0] == CONSTANT_OF_ONE_WORD && words[3] == 3;
    let constant = shader.code.windows(4).position(is_three).unwrap();
    shader.code[constant + 3] = 4;
    probe.run(&probe.pipeline(&shader), 0, &[undefined("gather", "component 4")]);
}
