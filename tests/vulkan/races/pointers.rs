//! Pointers into shared memory that go through functions and selects, which glslang never writes.

use super::*;

/// Each of eight invocations writes `first[i]`, then the element `i + p.i` of `first` or, if
/// `p.j` is not zero, of `second`. Last it reads `second[i]`.
const KERNEL: &str = r#"
    OpCapability Shader
    OpCapability VariablePointers
    OpMemoryModel Logical GLSL450
    OpEntryPoint GLCompute %main "main" %local
    OpExecutionMode %main LocalSize 8 1 1
    OpName %first "first"
    OpName %second "second"
    OpDecorate %local BuiltIn LocalInvocationIndex
    OpDecorate %push Block
    OpMemberDecorate %push 0 Offset 0
    OpMemberDecorate %push 1 Offset 4
    %void = OpTypeVoid
    %bool = OpTypeBool
    %uint = OpTypeInt 32 0
    %zero = OpConstant %uint 0
    %one = OpConstant %uint 1
    %nine = OpConstant %uint 9
    %words = OpTypeArray %uint %nine
    %push = OpTypeStruct %uint %uint
    %to_words = OpTypePointer Workgroup %words
    %to_word = OpTypePointer Workgroup %uint
    %to_input = OpTypePointer Input %uint
    %to_push = OpTypePointer PushConstant %push
    %procedure = OpTypeFunction %void
    %setter = OpTypeFunction %void %to_words %uint
    %getter = OpTypeFunction %uint %to_word
    %first = OpVariable %to_words Workgroup
    %second = OpVariable %to_words Workgroup
    %local = OpVariable %to_input Input
    %p = OpVariable %to_push PushConstant
    %main = OpFunction %void None %procedure
    %entry = OpLabel
    %i = OpLoad %uint %local
    %pushed = OpLoad %push %p
    %shift = OpCompositeExtract %uint %pushed 0
    %which = OpCompositeExtract %uint %pushed 1
    %is_first = OpIEqual %bool %which %zero
    %chosen = OpSelect %to_words %is_first %first %second
    %shifted = OpIAdd %uint %i %shift
    %a = OpFunctionCall %void %set %first %i
    %b = OpFunctionCall %void %set %chosen %shifted
    %own = OpAccessChain %to_word %second %i
    %c = OpFunctionCall %uint %get %own
    OpReturn
    OpFunctionEnd
    %set = OpFunction %void None %setter
    %array = OpFunctionParameter %to_words
    %index = OpFunctionParameter %uint
    %setting = OpLabel
    %element = OpAccessChain %to_word %array %index
    OpStore %element %one
    OpReturn
    OpFunctionEnd
    %get = OpFunction %uint None %getter
    %word = OpFunctionParameter %to_word
    %getting = OpLabel
    %value = OpLoad %uint %word
    OpReturnValue %value
    OpFunctionEnd"#;

#[test]
fn are_followed_to_their_elements() {
    let gpu = gpu!(checking(HOMES[0]).features(&[feature::VARIABLE_POINTERS]));
    let probe = Probe::new(&gpu);
    let pipeline = probe.pipeline(&Shader::assemble(Stage::COMPUTE, "1.3", KERNEL));
    let run = |pushed: [u32; 2], findings: &[Expected]| {
        probe.observe(findings, |c| c.bind(&pipeline, &[&probe.set]).push(&pushed).dispatch(1));
    };
    let unwritten = || warning("VKSAN-uninitialised").says("read `second[").says("7 more");
    run([0, 1], &[]);
    run([0, 0], &[unwritten()]);
    run([1, 0], &[error("VKSAN-races").says("wrote `first["), unwritten()]);
}
