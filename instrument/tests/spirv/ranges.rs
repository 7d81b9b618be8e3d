//! Indices that are proved to be in bounds cost nothing, and no others are taken to be.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::Config;
use vksan_instrument::analysis::Specialization;
use vksan_instrument::{Options, instrument};

use crate::properties::seeded;
use crate::tools;

/// `a` has `length` elements, `n` and `u` may be anything, and `id` is below 8, 4 and 1.
fn shader(length: u32, functions: &str, statements: &str) -> Vec<u32> {
    let source = format!(
        "#version 450
        layout(local_size_x = 8, local_size_y = 4) in;
        layout(push_constant) uniform Push {{ int signed; uint natural; }};
        layout(constant_id = 0) const int LENGTH = {length};
        shared uint a[LENGTH];
        {functions}
        void main() {{ int n = signed; uint u = natural; uvec3 id = gl_LocalInvocationID; {statements} atomicAdd(a[0], 1); }}"
    );
    tools::compute_shader(&source, &["-g", "--target-env", "vulkan1.1"])
}

fn is_left_alone(words: &[u32], checks: &str) -> bool {
    let (checks, specialization) = (checks.parse().unwrap(), Some(Specialization::new()));
    let options = Options { checks, specialization, ..Options::default() };
    instrument(words, &options, &mut drop).unwrap().code.is_none()
}

/// Each needs exactly this many elements.
const IDIOMS: &[(u32, &str)] = &[
    (4, "a[3] = 1;"),
    (16, "a[n & 15] = 1;"),
    (7, "a[u % 7] = 1;"),
    (8, "a[u >> 29] = 1;"),
    (10, "a[min(u, 9)] = 1;"),
    (10, "a[clamp(n, 0, 9)] = 1;"),
    (10, "a[max(min(n, 9), 0)] = 1;"),
    (32, "a[gl_LocalInvocationIndex] = 1;"),
    (32, "a[id.y * 8 + id.x] = 1;"),
    (32, "ivec2 at = ivec2(gl_LocalInvocationID.yx); a[at.x << 3 | at.y] = 1;"),
    (3, "a[n > 0 ? 2 : 1] = 1;"),
    (6, "int k = 1; if (n > 0) k = 5; a[k] = 1;"),
    (5, "if (u >= 5) return; a[u] = 1;"),
    (5, "if (n >= 0 && n < 5) a[n] = 1;"),
    (5, "if (u < 5 && a[0] > 0) a[u] = 1;"),
    (9, "for (int k = 0; k < 9; k++) { if (n > k) continue; a[k] = 1; }"),
    (9, "for (int k = 8; k >= 0; k--) a[k] = 1;"),
    (9, "int k = 0; do { a[k] = 1; } while (++k < 9);"),
    (12, "for (int k = 0; k < 4; k++) for (int m = 0; m < 3; m++) a[k * 3 + m] = 1;"),
    (40, "for (uint k = id.x; k < 40; k += 8) a[k] = 1;"),
    (
        32,
        "uint me = gl_LocalInvocationIndex; for (uint s = 16; s > 0; s >>= 1) if (me < s) a[me + s] = 1;",
    ),
    (9, "set(8); set(id.x);"),
    (4, "a[low(u)] = 1;"),
];

const FUNCTIONS: &str = "void set(uint at) { a[at] = 1; } uint low(uint of) { return of & 3; }";

#[test]
fn idioms_are_proved_to_the_last_element() {
    for &(length, statements) in IDIOMS {
        for (length, is_enough) in [(length, true), (length - 1, false)] {
            // glslang itself refuses a constant index past a constant length.
            let plain = shader(length, FUNCTIONS, &statements.replace("a[3]", "int k = 3; a[k]"));
            for words in [tools::optimize(&plain, &["-O"]), plain] {
                assert_eq!(is_left_alone(&words, "arrays"), is_enough, "{length}: {statements}");
            }
        }
    }
}

#[test]
fn what_may_be_negative_or_wrap_is_not_proved() {
    for statements in [
        "a[n % 4] = 1;",
        "a[min(n, 3)] = 1;",
        "a[abs(n) / 100000000] = 1;",
        "if (n < 4) a[n] = 1;",
        "if (u + 1 < 4) a[u] = 1;",
        "for (int k = 0; k < 4; k += n) a[k] = 1;",
        "for (uint k = 3; k >= 0; k--) a[k] = 1;",
        "for (int k = 0; k < 4; k++) { k += n & 64; a[k] = 1; }",
        "int k = 0; change(k); a[k] = 1;",
        "uvec2 at = uvec2(1); at.x = u; a[at.x] = 1;",
        "int k; if (n > 0) k = 1; a[k] = 1;",
    ] {
        let words = shader(64, "void change(inout int k) { k = signed; }", statements);
        assert!(!is_left_alone(&words, "arrays"), "{statements}");
    }
}

#[test]
fn other_checks_ask_too() {
    let safe = "for (int k = 1; k < 32; k++) a[0] += 1000 / k + (u << k) + u / (id.x + 1);";
    assert!(is_left_alone(&shader(1, "", safe), "arithmetic,loops"));
    assert!(!is_left_alone(&shader(1, "", &safe.replace("32", "33")), "arithmetic"));
    assert!(!is_left_alone(&shader(1, "", &safe.replace("32", "n")), "loops"));
}

#[test]
fn a_counter_that_never_reaches_its_bound_is_not_proved_to() {
    for (header, ends) in [
        ("uint16_t k = 0us; k < 70000u; k++", false),
        ("int16_t k = 0s; k < 32767s; k += 2s", false),
        ("uint k = 0; (k & 255) < 256; k++", false),
        ("int k = 16; k > -1; k /= 2", false),
        ("int16_t k = 0s; k < 32766s; k += 2s", true),
        ("int k = 16; k > 0; k /= 2", true),
    ] {
        let source = format!(
            "#version 450
            #extension GL_EXT_shader_explicit_arithmetic_types : require
            shared uint sum;
            void main() {{ for ({header}) atomicAdd(sum, 1); }}"
        );
        let plain = tools::compute_shader(&source, &["--target-env", "vulkan1.1"]);
        for words in [tools::optimize(&plain, &["-O"]), plain] {
            assert_eq!(is_left_alone(&words, "loops"), ends, "{header}");
        }
    }
}

/// The high half may happen to be the address of another buffer.
#[test]
fn an_address_that_is_put_together_from_halves_strays_from_nothing() {
    for (address, has_no_base) in [("(uint64_t(high) << 32)", true), ("base", false)] {
        let source = format!(
            "#version 450
            #extension GL_EXT_shader_explicit_arithmetic_types : require
            #extension GL_EXT_buffer_reference : require
            layout(buffer_reference) buffer Word {{ uint x; }};
            layout(push_constant) uniform Push {{ uint64_t base; uint low, high; }};
            void main() {{ Word({address} + uint64_t(low)).x = 1; }}"
        );
        let words = tools::compute_shader(&source, &["--target-env", "vulkan1.2"]);
        assert_eq!(is_left_alone(&words, "members"), has_no_base, "{address}");
    }
}

/// An integer that depends on `n` and on the counter `k`.
#[derive(Clone, Debug)]
enum Term {
    N,
    K,
    Number(i32),
    Pair(&'static str, Box<[Term; 2]>),
}

const FORMS: &[&str] = &[
    "(A + B)",
    "(A - B)",
    "(A * B)",
    "(A & B)",
    "(A | B)",
    "(A ^ B)",
    "(A >> (B & 31))",
    "int(uint(A) >> (B & 31))",
    "(A / ((B & 7) + 1))",
    "int(uint(A) % uint((B & 31) + 1))",
    "min(A, B)",
    "max(A, B)",
    "int(min(uint(A), uint(B)))",
    "(n < A ? n : B)",
    "(uint(n) < uint(A) ? n + 1 : B)",
];

impl Term {
    fn source(&self) -> String {
        match self {
            Self::N => "n".into(),
            Self::K => "k".into(),
            Self::Number(number) => format!("({number})"),
            Self::Pair(form, pair) => {
                form.replace('A', &pair[0].source()).replace('B', &pair[1].source())
            }
        }
    }

    fn value(&self, n: i32, k: i32) -> i32 {
        let (form, [a, b]) = match self {
            Self::N => return n,
            Self::K => return k,
            Self::Number(number) => return *number,
            Self::Pair(form, pair) => (form, pair.each_ref().map(|term| term.value(n, k))),
        };
        let results = [
            a.wrapping_add(b),
            a.wrapping_sub(b),
            a.wrapping_mul(b),
            a & b,
            a | b,
            a ^ b,
            a >> (b & 31),
            (a as u32 >> (b & 31)) as i32,
            a / ((b & 7) + 1),
            (a as u32 % ((b & 31) + 1) as u32) as i32,
            a.min(b),
            a.max(b),
            (a as u32).min(b as u32) as i32,
            if n < a { n } else { b },
            if (n as u32) < a as u32 { n.wrapping_add(1) } else { b },
        ];
        results[FORMS.iter().position(|known| known == form).unwrap()]
    }
}

fn term() -> impl Strategy<Value = Term> {
    let number = select(&[-3, 0, 1, 2, 5, 15, 31, 1 << 30, i32::MAX][..]).prop_map(Term::Number);
    prop_oneof![1 => Just(Term::N), 2 => Just(Term::K), 2 => number].prop_recursive(
        3,
        8,
        2,
        |inner| {
            (select(FORMS), [inner.clone(), inner])
                .prop_map(|(form, pair)| Term::Pair(form, pair.into()))
        },
    )
}

proptest! {
    #![proptest_config(Config { max_shrink_iters: 50, ..seeded(40) })]

    /// The length is made just too short for the greatest index that a model meets.
    #[test]
    fn no_index_that_can_be_too_great_is_proved(index in term(), next in term(), start in -2..4, end in 4..20) {
        let statements = format!("for (int k = {start}; k < {end}; k = {}) {{ int at = {}; a[at] = 1; }}", next.source(), index.source());
        let (index, next) = (&index, &next);
        let indices = (-40..40).chain([i32::MIN, 1 << 30, i32::MAX]).flat_map(|n| {
            let counter = std::iter::successors(Some(start), move |&k| Some(next.value(n, k)));
            counter.take(50).take_while(|&k| k < end).map(move |k| index.value(n, k) as u32)
        });
        let length = indices.max().unwrap().min(1 << 30);
        prop_assert!(length == 0 || !is_left_alone(&shader(length, "", &statements), "arrays"));
    }
}
