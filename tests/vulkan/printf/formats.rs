//! What a format makes of its arguments.

use super::*;

const TYPES: &str = "#extension GL_EXT_shader_explicit_arithmetic_types : require\n";

/// Requires that each format with its arguments prints its line. `p.i` is 7.
#[track_caller]
fn assert_prints(gpu: &Gpu, declarations: &str, cases: &[(&str, &str)]) {
    let calls =
        String::from_iter(cases.iter().map(|(call, _)| format!("debugPrintfEXT({call});\n")));
    let shader = kernel(&printing(&format!("{TYPES}{declarations} void main() {{\n{calls}}}")));
    assert_eq!(lines_of(gpu, &shader), Vec::from_iter(cases.iter().map(|(_, line)| *line)));
}

/// Other C libraries round and spell some of these in their own ways.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod like_c {
    use std::ffi::{CStr, CString};

    use super::*;

    const FIELDS: [&str; 14] = [
        "", "12", "-12", "012", "+", " ", "#", ".0", "#.0", ".3", "+014.5", "-#20.10", "#012",
        ".20",
    ];

    /// What C's `snprintf` makes of one argument.
    macro_rules! c {
        ($format:expr, $value:expr) => {{
            let (format, mut text) = (CString::new($format).unwrap(), [0u8; 512]);
            // SAFETY: the format has one conversion, which is for the type of the value.
            unsafe {
                libc::snprintf(text.as_mut_ptr().cast(), text.len(), format.as_ptr(), $value)
            };
            CStr::from_bytes_until_nul(&text).unwrap().to_str().unwrap().to_owned()
        }};
    }

    /// Prints each of `values`, as the GLSL type `ty`, with each field and conversion.
    fn compare(
        gpu: &Gpu,
        ty: &str,
        conversions: &[&str],
        values: &[u64],
        c: impl Fn(&str, u64) -> String,
    ) {
        let formats = Vec::from_iter(
            conversions.iter().map(|letter| FIELDS.map(|field| format!("%{field}{letter}"))),
        );
        let calls = String::from_iter(formats.iter().map(|formats| {
            format!("debugPrintfEXT({:?}{});\n", formats.join("|"), ", x".repeat(FIELDS.len()))
        }));
        let body = format!(
            "{TYPES}struct Value {{ {ty} x; }};
            layout(binding = 0) buffer Data {{ Value v; }} data;
            void main() {{ {ty} x = data.v.x; {calls} }}"
        );
        let probe = Probe::new(gpu);
        let pipeline = probe.pipeline(&kernel(&printing(&body)));
        let mut wrong = vec![];
        for &value in values {
            probe.data.write(0, &crate::addresses::halves(value));
            gpu.run(|c| c.bind(&pipeline, &[&probe.set]).dispatch(1));
            let lines = gpu.lines().join("|");
            assert_eq!(lines.split('|').count(), conversions.len() * FIELDS.len());
            for (format, printed) in formats.iter().flatten().zip(lines.split('|')) {
                let expected = c(format, value);
                if printed != expected {
                    wrong.push(format!(
                        "{format} of {value:#x}: {printed:?}, but C has {expected:?}"
                    ));
                }
            }
        }
        assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    }

    const FLOATS: [&str; 8] = ["a", "A", "e", "E", "f", "F", "g", "G"];
    const REALS: [f64; 15] = [
        0.0,
        -0.0,
        1.0,
        0.5,
        2.5,
        -1.5,
        0.1,
        9.9996,
        1e-5,
        123456.789,
        1e6,
        -1e30,
        f64::INFINITY,
        f64::NEG_INFINITY,
        f64::NAN,
    ];

    #[test]
    fn integers() {
        let gpu = gpu!(setup());
        let values = [0, 1, 42, 0x7fff_ffff, 0x8000_0000, 0xffff_ffd6, 0xffff_ffff];
        for ty in ["int", "uint"] {
            compare(&gpu, ty, &["d", "i", "o", "u", "x", "X"], &values, |format, bits| {
                c!(format, bits as u32)
            });
        }
    }

    #[test]
    fn narrow_integers_are_promoted_for_a_sign_and_short_lengths_cut() {
        use feature::*;
        let gpu = gpu!(setup().features(&[INT8_FLOAT16, INT16, STORAGE_8BIT, STORAGE_16BIT]));
        let (conversions, values) =
            (["d", "u", "x", "hd", "hhd", "hx", "hhu"], [0x7f7f, 0x8080, 0xffff]);
        let is_plain = |format: &str| !format.contains(['d', 'h']);
        compare(&gpu, "int8_t", &conversions, &values, |format, bits| {
            c!(format, if is_plain(format) { bits as u8 as i32 } else { bits as i8 as i32 })
        });
        compare(&gpu, "int16_t", &conversions, &values, |format, bits| {
            c!(format, if is_plain(format) { bits as i32 } else { bits as i16 as i32 })
        });
        compare(&gpu, "uint16_t", &conversions, &values, |format, bits| c!(format, bits as i32));
    }

    #[test]
    fn long_integers() {
        let gpu = gpu!(setup().features(&[feature::INT64]));
        let values = [0, 42, 1 << 32, i64::MAX as u64, 1 << 63, u64::MAX];
        compare(&gpu, "int64_t", &["ld", "li", "lo", "lu", "lx", "lX"], &values, |format, bits| {
            c!(format.replace('l', "ll"), bits)
        });
    }

    #[test]
    fn floats() {
        let values = REALS.map(|real| u64::from((real as f32).to_bits()));
        compare(&gpu!(setup()), "float", &FLOATS, &values, |format, bits| {
            c!(format, f64::from(f32::from_bits(bits as u32)))
        });
    }

    #[test]
    fn doubles() {
        let gpu = gpu!(setup().features(&[feature::FLOAT64]));
        let values = [&REALS[..], &[f64::MAX, f64::MIN_POSITIVE]].concat();
        let values = Vec::from_iter(values.into_iter().map(f64::to_bits));
        compare(&gpu, "double", &FLOATS, &values, |format, bits| c!(format, f64::from_bits(bits)));
    }
}

#[test]
fn text_booleans_and_vectors() {
    let cases = [
        (r#""""#, ""),
        (r#""100%% of %d%%", p.i"#, "100% of 7%"),
        (r#""two\nlines\t%%d""#, "two\nlines\t%d"),
        (r#""%d %u", p.i == 7, p.i == 8"#, "1 0"),
        (r#""%v2d", bvec2(p.i == 8, true)"#, "0, 1"),
        (r#""(%1.2v4f) %d", vec4(1, 2.5, -3, p.i), -p.i"#, "(1.00, 2.50, -3.00, 7.00) -7"),
        (r#""%v3i; %04v2x", ivec3(-1, 0, p.i), uvec2(255, 16)"#, "-1, 0, 7; 00ff, 0010"),
        (r#""%p", uvec2(0x10, 0xab)"#, "0xab00000010"),
    ];
    assert_prints(&gpu!(setup()), "", &cases);
}

#[test]
fn values_of_every_width_share_a_format() {
    use feature::*;
    let gpu = gpu!(setup().features(&[INT8_FLOAT16, INT16, INT64, FLOAT64]));
    let cases = [
        (
            r#""%d %u %d %u", int8_t(-p.i), uint8_t(250), int16_t(-300), uint16_t(65000)"#,
            "-7 250 -300 65000",
        ),
        (r#""%d %d", uint8_t(250), uint16_t(65000)"#, "250 65000"),
        (
            r#""%x %X %o %v2x", int8_t(-1), int16_t(-2), int8_t(-1), i8vec2(-1, p.i)"#,
            "ff FFFE 377 ff, 7",
        ),
        (
            r#""%.2f %ld %d %.1f %u", float16_t(1.25), -5000000000l, int8_t(-1), 0.5lf, true"#,
            "1.25 -5000000000 -1 0.5 1",
        ),
        (
            r#""%ul, %lu and %lx", 0xabcdef01234ul, 5000000000ul, 0xffffffffful"#,
            "abcdef01234, 5000000000 and fffffffff",
        ),
        (r#""%ul", uint(p.i)"#, "7l"),
        (
            r#""%v2lu; %v3d; %.1v2f; %.1v2f", u64vec2(1, 5000000000ul), i8vec3(-1, 2, -p.i), dvec2(1, 2), f16vec2(3, 4)"#,
            "1, 5000000000; -1, 2, -7; 1.0, 2.0; 3.0, 4.0",
        ),
        (r#""%p", 0x8000000000000010ul"#, "0x8000000000000010"),
    ];
    assert_prints(&gpu, "", &cases);
}

#[test]
fn a_pointer_without_64_bit_integers() {
    let gpu = gpu!(setup().features(&[feature::DEVICE_ADDRESS]));
    let declarations = "#extension GL_EXT_buffer_reference_uvec2 : require
        layout(buffer_reference) buffer Word { uint x; };";
    assert_prints(
        &gpu,
        declarations,
        &[(r#""%p %d", Word(uvec2(16, p.i)), p.i"#, "0x700000010 7")],
    );
}

#[test]
fn a_bad_format_gets_one_warning_and_spares_its_neighbours() {
    let gpu = gpu!(setup());
    let cases = [
        (r#""ends in %""#, "in the middle of a conversion", None),
        (r#""%q", p.i"#, "`%q` is not a conversion", None),
        (r#""%s", p.i"#, "`%s` is not a conversion", None),
        (r#""%n", p.i"#, "`%n` is not a conversion", None),
        (r#""%*d", 3, p.i"#, "`%*` is not a conversion", None),
        (r#""%v5f", vec4(1)"#, "a size of 2, 3 or 4", None),
        (r#""%99999999999d", p.i"#, "is wider than 4096", None),
        (r#""%d and %x", p.i"#, "no argument for `%x`", None),
        (r#""%f", p.i"#, "`%f` does not fit argument 1", None),
        (r#""%d %d", p.i, 0.5"#, "`%d` does not fit argument 2", None),
        (r#""%.0v3f %d", vec2(1), p.i"#, "a vector of 2", Some("1, 1, 0 7")),
        (r#""%v2d", p.i"#, "`%v2d` does not fit", Some("7, 0")),
        (r#""%.0f %d", vec2(1, 2), p.i"#, "a vector of 2", Some("1 7")),
        (r#""%p", p.i"#, "`%p` does not fit", None),
        (r#""%f", mat2(1)"#, "not a scalar, a vector or a pointer", None),
        (r#""spare %d", p.i, 8"#, "1 of the 2 arguments", Some("spare 7")),
        (r#""long %ld %d", p.i, 8"#, "`%ld` does not fit", Some("long 7 8")),
    ];
    let calls = cases
        .map(|(call, ..)| format!(r#"debugPrintfEXT({call}); debugPrintfEXT("next %d", p.i);"#));
    let shader = kernel(&printing(&format!("void main() {{\n{}\n}}", calls.join("\n"))));
    let printer = pipeline(&gpu, &shader);
    let warnings = (7..)
        .zip(cases)
        .map(|(line, (_, why, _))| bad_format().says(why).says(format!("shader.comp:{line}")));
    gpu.expect(&Vec::from_iter(warnings));

    gpu.run(|c| print(c, &printer, 7));
    let lines = cases.iter().flat_map(|(.., line)| line.iter().copied().chain(["next 7"]));
    assert_eq!(gpu.lines(), Vec::from_iter(lines));
    pipeline(&gpu, &shader);
    gpu.expect(&[]);
}
