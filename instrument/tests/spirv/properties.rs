//! Seeded property tests: damaged modules do no harm, and any control flow can be instrumented.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use vksan_instrument::module::Module;
use vksan_instrument::{CheckSet, Judged, NumberTypes, Options};

use crate::corpus::CORPUS;
use crate::instrumenting::check_valid;
use crate::{damage, tools};

/// `PROPTEST_CASES` asks for more.
pub fn seeded(cases: u32) -> Config {
    let rng_seed = RngSeed::Fixed(0x5eed);
    let config = Config { cases, rng_seed, failure_persistence: None, ..Config::default() };
    proptest::test_runner::contextualize_config(config)
}

const DECLARATIONS: &str = "#version 450
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_debug_printf : require
layout(binding = 0) buffer Words { uint words[]; };
layout(binding = 1) buffer Pair { uvec3 pair[]; } pairs[2];
layout(binding = 2) uniform usampler2D images[3];
layout(buffer_reference) buffer Far { uint far[]; };
layout(push_constant) uniform Push { Far pointer; uint start; };
uint x;
shared uint tile[8][4];
uint look(usampler2D image, uint at) { return texelFetch(image, ivec2(at), 0).x; }
";

fn expression() -> impl Strategy<Value = String> {
    const FORMS: &[&str] = &[
        "words[$1]",
        "pairs[$1].pair[$2].y",
        "pointer.far[$1]",
        "look(images[$1], $2)",
        "tile[$1][$2]",
        "((x + $1) / (start + $2))",
        "atomicAdd(words[$1], $2)",
        "($1 > 3 && $2 > 4 ? x : start)",
        "($1 + x + $2)",
    ];
    select(&["x", "1u", "start"][..]).prop_map(String::from).prop_recursive(2, 4, 2, |inner| {
        (select(FORMS), inner.clone(), inner)
            .prop_map(|(form, a, b)| form.replace("$1", &a).replace("$2", &b))
    })
}

/// `form` with `$1` and `$2` replaced by expressions, and `$3` and `$4` by `inner` statements.
fn filled(
    forms: &'static [&'static str],
    inner: BoxedStrategy<String>,
) -> impl Strategy<Value = String> {
    let parts = (select(forms), expression(), expression(), inner.clone(), inner);
    parts.prop_map(|(form, a, b, c, d)| {
        form.replace("$1", &a).replace("$2", &b).replace("$3", &c).replace("$4", &d)
    })
}

fn statement() -> impl Strategy<Value = String> {
    const SIMPLE: &[&str] = &[
        "x += $1;\n",
        "words[$1] = $2;\n",
        "pairs[$1].pair[x] = uvec3($2);\n",
        "pointer.far[$1] = $2;\n",
        "tile[x][$1] = $2;\n",
        "debugPrintfEXT(\"%u\", $1);\n",
        "if ($1 == 5) return;\n",
    ];
    const NESTED: &[&str] = &[
        "$3$4",
        "if ($1 < $2) {\n$3} else {\n$4}\n",
        "for (; $1 != 0; x += $2) {\n$3if (x == 7) continue;\n$4}\n",
        "do {\n$3} while ($1 > $2);\n",
        "while (true) {\n$3if ($1 == 0) break;\n$4}\n",
        "switch ($1) {\ncase 0:\n$3case 1:\n$4break;\ndefault: x = $2;\n}\n",
    ];
    filled(SIMPLE, Just(String::new()).boxed())
        .prop_recursive(4, 24, 2, |inner| filled(NESTED, inner))
}

/// The narrow types are only loaded, stored and converted, so glslang asks for no arithmetic on them.
const NARROW: &str = "#version 450
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_vote : require
layout(local_size_x = 32) in;
#define MEMBERS uint8_t b[4]; i8vec4 bs[4]; int16_t s[4]; u16vec3 ss[4]; float16_t h[4]; f16vec4 hs[4]; \\
    f16mat2x4 m[2]; layout(row_major) f16mat2x4 r[2]; uint w[];
layout(binding = 0, scalar) buffer One { MEMBERS } one;
layout(binding = 1, scalar) buffer Many { MEMBERS } many[2];
layout(buffer_reference, scalar) buffer Far { MEMBERS };
layout(buffer_reference, scalar) coherent buffer Common { MEMBERS };
layout(binding = 2) buffer Links { Far links[]; };
layout(push_constant) uniform Push { Far far; Common near; uint start; float16_t pushed[4]; };
uint x;
";

/// Statements that move numbers of every width between every kind of place.
fn narrow_statement() -> impl Strategy<Value = String> {
    const PLACES: &[&str] =
        &["one", "many[$i]", "far", "near", "links[$i]", "Far(uvec2(x, start))"];
    const INDICES: &[&str] = &[
        "1",
        "x",
        "subgroupBroadcastFirst(x)",
        "subgroupAdd(uint($c.b[x]))",
        "subgroupShuffle($c.w[x], start)",
        "subgroupBallotBitCount(subgroupBallot(float($c.h[x]) > 0))",
    ];
    const FORMS: &[&str] = &[
        "$a.$m[$i] = $b.$m[$i];",
        "$a.$m[x] = $b.$m[$i] = $c.$m[start];",
        "$a.m[$i] = $b.r[$i];",
        "$a.hs[$i] = $b.r[x][$i]; $c.r[start][x] = $b.m[x][$i];",
        "$a.h[$i] = pushed[$i];",
        "$a.hs[$i] = f16vec4(vec4($b.hs[$i]) * 2);",
        "$a.ss[$i] = u16vec3(ivec4($b.bs[$i]).xyz);",
        "x += subgroupMax(int($a.s[$i]));",
        "if (subgroupElect()) $a.$m[$i] = $b.$m[x];",
        "while (subgroupAny($a.w[$i] > x)) $b.$m[x++] = $c.$m[start];",
        "for (;;) if (subgroupBroadcastFirst(x) == x) { $a.$m[x] = $b.$m[$i]; break; }",
    ];
    const MEMBERS: &[&str] = &["b", "bs", "s", "ss", "h", "hs", "m", "r"];
    let place = || select(PLACES);
    let parts = (select(FORMS), select(MEMBERS), select(INDICES), place(), place(), place());
    parts.prop_map(|(form, member, index, a, b, c)| {
        let placed = form.replace("$m", member).replace("$a", a).replace("$b", b);
        placed.replace("$i", index).replace("$c", c).replace("$i", "start") + "\n"
    })
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_damaged_module_is_refused_or_handled(
        which: Index,
        options: u32,
        edits in prop::collection::vec(any::<[u32; 5]>(), 1..4),
    ) {
        let mut words = which.get(&CORPUS).words.clone();
        words[2] = options;
        edits.into_iter().for_each(|dice| damage::damage(&mut words, dice));
        damage::read(&words);
        damage::rewrite(&words);
    }

    #[test]
    fn a_module_that_is_cut_is_refused_or_kept_as_it_is(which: Index, length: Index) {
        let words = &which.get(&CORPUS).words;
        let words = &words[..length.index(words.len())];
        match Module::load(words) {
            Ok(module) => prop_assert_eq!(module.write(), words),
            Err(error) => prop_assert!(error.word_offset <= words.len()),
        }
    }
}

proptest! {
    #![proptest_config(Config { max_shrink_iters: 100, ..seeded(24) })]

    #[test]
    fn any_control_flow_is_valid_when_instrumented(
        [first, second] in [statement().boxed(), statement().boxed()],
        debug in select(&["-g0", "-g", "-gVS"][..]),
        version in select(&["vulkan1.0", "vulkan1.3"][..]),
        judged in select(vec![Judged::default(), crate::instrumenting::everything_judged()]),
    ) {
        let source = format!("{DECLARATIONS}void helper() {{\n{first}}}\nvoid main() {{\n{second}helper();\n}}\n");
        let words = tools::compute_shader(&source, &[debug, "--target-env", version]);
        for words in [tools::optimize(&words, &["-O"]), words] {
            for checks in [CheckSet::default(), CheckSet::ALL] {
                let options = Options { checks, is_alone_in_stage: true, judged: judged.clone(), ..Options::default() };
                check_valid(&words, &options).map_err(TestCaseError::fail)?;
            }
        }
    }

    #[test]
    fn narrow_numbers_addresses_and_subgroups_are_valid_when_instrumented(
        statements in prop::collection::vec(narrow_statement(), 1..8),
        debug in select(&["-g0", "-g"][..]),
        version in select(&["vulkan1.1", "vulkan1.3"][..]),
        checks in select(vec![CheckSet::default(), CheckSet::ALL]),
        is_optimised: bool,
    ) {
        let source = format!("{NARROW}void main() {{\n{}}}\n", statements.concat());
        let mut words = tools::compute_shader(&source, &[debug, "--target-env", version]);
        if is_optimised {
            words = tools::optimize(&words, &["-O"]);
        }
        tools::validate(&words).map_err(|error| TestCaseError::fail(format!("the input: {error}")))?;
        let only_long = NumberTypes { int64: true, ..NumberTypes::default() };
        let all_but_long = NumberTypes { int64: false, ..Options::default().number_types };
        for judged in [Judged::default(), crate::instrumenting::everything_judged()] {
            for number_types in [only_long, all_but_long] {
                let judged = judged.clone();
                let options = Options { checks, is_alone_in_stage: true, judged, number_types, ..Options::default() };
                check_valid(&words, &options).map_err(TestCaseError::fail)?;
            }
        }
    }
}
