//! Instructions that glslang's usual shaders lack: raw access chains, newer ones, and unknown ones.

use vksan_instrument::checks::{Rule, buffers};
use vksan_instrument::module::{Cause, Module};
use vksan_instrument::spirv::Op;
use vksan_instrument::{CheckSet, Error, Instrumented, Options, Robustness, instrument};

use crate::instrumenting::everything_judged;
use crate::{corpus, tools};

/// In no grammar.
const UNKNOWN: u32 = 65_000;

fn checked(words: &[u32], options: &Options) -> Instrumented {
    instrument(words, options, &mut |notice| panic!("{notice}")).unwrap()
}

/// The constant, the stride and the size of each access to a buffer that is checked.
fn spans(result: &Instrumented) -> Vec<(i64, u32, u32)> {
    let span = |rule| match rule {
        Rule::Buffers(buffers::Rule::Value { constant, stride, size, .. }) => {
            Some((constant, stride, size))
        }
        _ => None,
    };
    let mut sites = Vec::from_iter(&result.table.sites);
    sites.sort_by_key(|site| site.word_offset);
    sites.iter().filter_map(|site| span(site.rule.clone())).collect()
}

#[test]
fn raw_chains_into_buffers_are_measured() {
    let words = corpus::assembly("raw-chains.spvasm");
    let lean =
        Options { is_alone_in_stage: true, judged: everything_judged(), ..Options::default() };
    for options in [&Options::default(), &lean] {
        assert_eq!(spans(&checked(&words, options)), [(4, 20, 12), (0, 1, 12), (20, 1, 12)]);
    }
    // A byte offset does not make every range one that cuts an element.
    let counts = checked(&words, &lean).assumptions.limits.into_iter().map(|it| it.count(40 + 1));
    assert_eq!(Vec::from_iter(counts), [Some(2), Some(29)]);
}

#[test]
fn only_a_raw_chain_that_asks_for_robustness_has_it() {
    let robust = Robustness { storage: true, ..Robustness::default() };
    let options = Options { robust, ..Options::default() };
    assert_eq!(spans(&checked(&corpus::assembly("raw-chains.spvasm"), &options)), [(0, 1, 12)]);
}

#[test]
fn faults_are_written_out_before_an_abort() {
    let words = tools::compute_shader(
        r#"#version 460
        #extension GL_EXT_abort : require
        layout(binding = 0) buffer Data { uint v[]; };
        void main() { if (v[gl_WorkGroupID.x] == 0) abortEXT("empty slot %u", gl_WorkGroupID.x); }"#,
        &["--target-env", "vulkan1.3"],
    );
    assert_eq!(Module::load(&words).unwrap().write(), words);
    let result = checked(&words, &Options::default());
    assert_eq!(spans(&result), [(0, 4, 4)]);
    let code = result.code.unwrap();
    tools::validate(&code).unwrap();

    let module = Module::load(&code).unwrap();
    let main = Vec::from_iter(module.functions[0].instructions());
    let message = main.iter().position(|it| it.op == Op::CompositeConstruct).unwrap();
    let abort = main.iter().position(|it| it.is_abort()).unwrap();
    let calls = main[message..abort].iter().filter(|it| it.op == Op::FunctionCall);
    let callees = Vec::from_iter(calls.filter_map(|call| module.globals.name(call.id_at(0))));
    assert!(callees.iter().any(|name| name.starts_with("vksan_flush")), "{callees:?}");
}

/// `words` with `opcode` for the first instruction that is an `op`.
fn disguised(words: &[u32], op: Op, opcode: u32) -> Vec<u32> {
    let mut starts = std::iter::successors(Some(5), |at| {
        Some(at + (words[*at] >> 16) as usize).filter(|&next| next < words.len())
    });
    let (at, mut words) =
        (starts.find(|&at| words[at] & 0xffff == op as u32).unwrap(), words.to_vec());
    words[at] = words[at] & !0xffff | opcode;
    words
}

fn plain() -> Vec<u32> {
    let source = "#version 460
        layout(binding = 0) buffer Data { uint v[]; };
        void main() {
            v[bitfieldInsert(v[0], v[1], 2, 3)] = floatBitsToUint(dot(vec2(v[2]), vec2(0.5, 2)));
            memoryBarrier();
        }";
    tools::compute_shader(source, &["--target-env", "vulkan1.3"])
}

#[test]
fn dot_products_of_the_newest_grammar_cost_no_checks() {
    let words = tools::compute_shader(
        "#version 460
        layout(binding = 0) buffer Data { vec2 v[]; };
        void main() { v[gl_WorkGroupID.x].x = float(bitfieldExtract(int(v[0].x), 1, 2)); }",
        &["--target-env", "vulkan1.3"],
    );
    // Each takes three values, as the instruction that it replaces does.
    for (opcode, name) in [(6916, "OpFDot2MixAcc32VALVE"), (6918, "OpFDot4MixAcc32VALVE")] {
        let result = checked(&disguised(&words, Op::BitFieldSExtract, opcode), &Options::default());
        assert_eq!(spans(&result), [(0, 0, 4), (0, 8, 4)]);
        let module = Module::load(&result.code.unwrap()).unwrap();
        assert!(module.functions[0].instructions().any(|it| it.to_string().contains(name)));
    }
}

#[test]
fn an_unknown_instruction_on_values_costs_no_checks() {
    let (words, options) = (plain(), Options { shader_id: Some(1), ..Options::default() });
    let expected = checked(&words, &options);
    for op in [Op::BitFieldInsert, Op::MemoryBarrier, Op::ConstantComposite] {
        let unknown = disguised(&words, op, UNKNOWN);
        assert_eq!(Module::load(&unknown).unwrap().write(), unknown);
        let expected = disguised(expected.code.as_ref().unwrap(), op, UNKNOWN);
        assert_eq!(checked(&unknown, &options).code, Some(expected), "{op:?}");
    }
}

#[test]
fn any_other_unknown_instruction_is_refused() {
    let words = plain();
    let error = |op| {
        instrument(&disguised(&words, op, UNKNOWN), &Options::default(), &mut drop).unwrap_err()
    };
    for op in [Op::Load, Op::Store, Op::AccessChain] {
        assert!(matches!(error(op), Error::UnknownInstruction(text) if text.contains("Op#65000")));
    }
    for op in [Op::TypeFloat, Op::Decorate, Op::Return] {
        assert!(
            matches!(error(op), Error::Load(error) if error.cause == Cause::UnknownOpcode(65_000))
        );
    }
}

#[test]
fn both_decode_functions_of_a_tensor_load_are_checked() {
    let source = "#version 460
        #extension GL_EXT_buffer_reference : require
        #extension GL_KHR_cooperative_matrix : require
        #extension GL_KHR_memory_scope_semantics : require
        #extension GL_NV_cooperative_matrix2 : require
        #extension GL_NV_cooperative_matrix_decode_vector : require
        layout(binding = 0) buffer Data { float v[]; };
        layout(binding = 1) buffer Ones { float ones[]; };
        layout(binding = 2) buffer Fours { vec4 fours[]; };
        layout(buffer_reference) buffer Block { uint bits; };
        float one(const in Block b, const in uint block[2], const in uint at[2]) { return ones[at[1]]; }
        vec4 four(const in Block b, const in uint block[2], const in uint at[2]) { return fours[at[1]]; }
        void main() {
            coopmat<float, gl_ScopeWorkgroup, 16, 16, gl_MatrixUseAccumulator> m;
            coopMatLoadTensorNV(m, v, 0, createTensorLayoutNV(2), one, four);
        }";
    let words = tools::compute_shader(source, &["--target-env", "vulkan1.3"]);
    let result = instrument(&words, &Options::default(), &mut drop).unwrap();
    assert_eq!(spans(&result), [(0, 4, 4), (0, 16, 16)]);
    tools::validate(&result.code.unwrap()).unwrap();
}

/// A kernel that runs `statements`, in which `WAIT` is a barrier in two halves.
fn with_split_barrier(statements: &str) -> Vec<u32> {
    let source = format!(
        "#version 460
        #extension GL_EXT_split_barrier : require
        #extension GL_KHR_memory_scope_semantics : require
        #define WAIT controlBarrierArrive(); controlBarrierWait()
        layout(local_size_x = 64) in;
        layout(binding = 0) buffer Data {{ uint v[]; }};
        shared uint tile[64];
        void main() {{ uint i = gl_LocalInvocationIndex; {statements} }}"
    );
    tools::compute_shader(&source, &["--target-env", "vulkan1.3"])
}

#[test]
fn a_loop_with_a_split_barrier_is_never_left() {
    // The way out adds a condition to the loop's own test.
    let has_way_out = |body: &str| {
        let words = with_split_barrier(&format!("while (v[i] != 7) {{ {body}; i++; }}"));
        let code = checked(&words, &Options::default()).code.unwrap();
        let module = Module::load(&code).unwrap();
        let main = &module.functions[0];
        let is_own_test = |id| main.instructions().any(|it| it.id == id && it.op == Op::INotEqual);
        main.instructions().any(|it| it.op == Op::LogicalAnd && is_own_test(it.id_at(0)))
    };
    assert!(has_way_out(""));
    assert!(!has_way_out("barrier()"));
    assert!(!has_way_out("WAIT"));
}

#[test]
fn accesses_on_either_side_of_a_split_barrier_do_not_race() {
    let words = with_split_barrier("tile[i] = v[i]; WAIT; v[i] = tile[63 - i];");
    let (options, mut notices) =
        (Options { checks: CheckSet::ALL, ..Options::default() }, Vec::new());
    let result = instrument(&words, &options, &mut |it| notices.push(it.to_string())).unwrap();
    assert!(!result.table.sites.iter().any(|site| matches!(site.rule, Rule::Races(_))));
    assert!(matches!(&notices[..], [only] if only.contains("split barrier")), "{notices:?}");
}

#[test]
fn a_vendors_image_instruction_is_said_to_be_left_out_of_descriptor_use() {
    for (read, is_judged) in [
        ("textureGather(picture, vec2(0), 0)", true),
        ("textureGather4x1QCOM(picture, vec2(0), 0)", false),
        ("textureBoxFilterQCOM(picture, vec2(0), vec2(2))", false),
    ] {
        let source = format!(
            "#version 460
            #extension GL_QCOM_image_processing : require
            #extension GL_QCOM_image_processing3 : require
            layout(binding = 0) uniform sampler2D picture;
            layout(location = 0) out vec4 colour;
            void main() {{ colour = {read}; }}"
        );
        let words = tools::shader("frag", &source, &["--target-env", "vulkan1.3"]);
        let table = checked(&words, &Options::default()).table;
        let has_site = table.sites.iter().any(|site| matches!(site.rule, Rule::DescriptorUse(_)));
        assert_eq!((has_site, table.left_out.is_empty()), (is_judged, is_judged), "{read}");
    }
}
