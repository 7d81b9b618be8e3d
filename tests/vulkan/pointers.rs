//! Unusual ways from a variable to an access, and unusual types and operands along them.

use vksan_tests::vk::ShaderStageFlags as Stage;
use vksan_tests::*;

use crate::assembly::Assembly;
use crate::findings::*;
use crate::probe::*;

const VARIABLE_POINTERS: &str = "OpCapability VariablePointers";

/// Requires that `assembly` acts like the reader.
#[track_caller]
fn reads(gpu: &Gpu, assembly: Assembly) {
    let probe = Probe::new(gpu);
    probe.dispatch_twins(&probe.pipeline(&assembly.shader()));
}

#[test]
fn a_chain_on_a_chain_through_a_copy() {
    let body = "%whole = OpAccessChain %to_block %data
        %array = OpInBoundsAccessChain %to_words %whole %zero
        %copy = OpCopyObject %to_words %array
        %word = OpInBoundsAccessChain %to_word %copy %index
        %value = OpLoad %uint %word
        OpStore %out %value";
    reads(&gpu!(), Assembly { body, ..Assembly::PLAIN });
}

#[test]
fn a_load_with_no_chain_at_all() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let assembly = Assembly {
        decorations: "OpDecorate %pair Block
            OpMemberDecorate %pair 0 Offset 0
            OpMemberDecorate %pair 1 Offset 12",
        globals: "%pair = OpTypeStruct %uint %uint
            %to_pair = OpTypePointer StorageBuffer %pair",
        data: "%to_pair",
        body: "%whole = OpLoad %pair %data
            %value = OpCompositeExtract %uint %whole 1
            OpStore %out %value",
        ..Assembly::PLAIN
    };
    let pipeline = probe.pipeline(&assembly.shader());
    assert_eq!(probe.run(&pipeline, 0, &[]), [103]);
    probe.bind_range(0, 15);
    assert_eq!(probe.run(&pipeline, 0, &[DISPATCH.load(0..16, 15)]), [0]);
}

#[test]
fn pointer_arithmetic_with_a_leading_element() {
    let assembly = Assembly {
        needs: VARIABLE_POINTERS,
        decorations: "OpDecorate %to_word ArrayStride 4",
        body: "%third = OpAccessChain %to_word %data %zero %two
            %rest = OpISub %uint %index %two
            %word = OpPtrAccessChain %to_word %third %rest
            %value = OpLoad %uint %word
            OpStore %out %value",
        ..Assembly::PLAIN
    };
    reads(&gpu!(VARIABLE_POINTERS), assembly);
}

#[test]
fn a_pointer_that_is_passed_to_a_function() {
    let assembly = Assembly {
        needs: VARIABLE_POINTERS,
        globals: "%reading = OpTypeFunction %uint %to_word",
        body: "%word = OpAccessChain %to_word %data %zero %index
            %value = OpFunctionCall %uint %read %word
            OpStore %out %value",
        functions: "%read = OpFunction %uint None %reading
            %pointer = OpFunctionParameter %to_word
            %start = OpLabel
            %loaded = OpLoad %uint %pointer
            OpReturnValue %loaded
            OpFunctionEnd",
        ..Assembly::PLAIN
    };
    reads(&gpu!(VARIABLE_POINTERS), assembly);
}

#[test]
fn a_pointer_that_is_selected_from_two_buffers() {
    let assembly = Assembly {
        needs: VARIABLE_POINTERS,
        body: "%word = OpAccessChain %to_word %data %zero %index
            %never = OpIEqual %bool %index %zero
            %chosen = OpSelect %to_word %never %out %word
            %value = OpLoad %uint %chosen
            OpStore %out %value",
        ..Assembly::PLAIN
    };
    reads(&gpu!(VARIABLE_POINTERS), assembly);
}

#[test]
fn a_pointer_that_a_loop_advances() {
    let assembly = Assembly {
        needs: VARIABLE_POINTERS,
        decorations: "OpDecorate %to_word ArrayStride 4",
        body: "%first = OpAccessChain %to_word %data %zero %zero
            OpBranch %loop
            %loop = OpLabel
            %k = OpPhi %uint %zero %entry %next %loop
            %word = OpPhi %to_word %first %entry %further %loop
            %value = OpLoad %uint %word
            %further = OpPtrAccessChain %to_word %word %one
            %next = OpIAdd %uint %k %one
            %again = OpULessThan %bool %k %index
            OpLoopMerge %done %loop None
            OpBranchConditional %again %loop %done
            %done = OpLabel
            OpStore %out %value",
        ..Assembly::PLAIN
    };
    reads(&gpu!(VARIABLE_POINTERS), assembly);
}

#[test]
fn an_untyped_pointer() {
    let assembly = Assembly {
        needs: r#"OpCapability UntypedPointersKHR
            OpExtension "SPV_KHR_untyped_pointers""#,
        globals: "%untyped = OpTypeUntypedPointerKHR StorageBuffer",
        body: "%word = OpUntypedAccessChainKHR %untyped %block %data %zero %index
            %value = OpLoad %uint %word
            OpStore %out %value",
        ..Assembly::PLAIN
    };
    reads(&gpu!(UNTYPED_POINTERS), assembly);
}

#[test]
fn the_vulkan_memory_model_without_device_scope() {
    let assembly = Assembly {
        needs: r#"OpCapability VulkanMemoryModel
            OpExtension "SPV_KHR_vulkan_memory_model""#,
        memory_model: "Vulkan",
        globals: "%queue_family = OpConstant %uint 5",
        body: "%word = OpAccessChain %to_word %data %zero %index
            %value = OpLoad %uint %word Volatile|Aligned|MakePointerVisible|NonPrivatePointer 4 %queue_family
            OpStore %out %value Aligned|MakePointerAvailable|NonPrivatePointer 4 %queue_family",
        ..Assembly::PLAIN
    };
    reads(&gpu!(MEMORY_MODEL), assembly);
}

#[test]
fn a_signed_invocation_id() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let text = r#"OpCapability Shader
        OpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %main "main" %id
        OpExecutionMode %main LocalSize 1 1 1
        OpDecorate %id BuiltIn GlobalInvocationId
        OpDecorate %words ArrayStride 4
        OpDecorate %block BufferBlock
        OpMemberDecorate %block 0 Offset 0
        OpDecorate %data DescriptorSet 0
        OpDecorate %data Binding 0
        %void = OpTypeVoid
        %procedure = OpTypeFunction %void
        %int = OpTypeInt 32 1
        %zero = OpConstant %int 0
        %ivec3 = OpTypeVector %int 3
        %words = OpTypeRuntimeArray %int
        %block = OpTypeStruct %words
        %to_id = OpTypePointer Input %ivec3
        %to_block = OpTypePointer Uniform %block
        %to_word = OpTypePointer Uniform %int
        %id = OpVariable %to_id Input
        %data = OpVariable %to_block Uniform
        %main = OpFunction %void None %procedure
        %entry = OpLabel
        %xyz = OpLoad %ivec3 %id
        %x = OpCompositeExtract %int %xyz 0
        %word = OpAccessChain %to_word %data %zero %x
        OpStore %word %x
        OpReturn
        OpFunctionEnd"#;
    let pipeline = probe.pipeline(&Shader::assemble(Stage::COMPUTE, "1.0", text));
    probe.observe(&[], |c| c.bind(&pipeline, &[&probe.set]).dispatch(4));
    let finding = DISPATCH.store(16..20, 16).says("compute invocation (4, 0, 0)");
    probe.observe(&[finding], |c| c.bind(&pipeline, &[&probe.set]).dispatch(5));
    assert_eq!(probe.changes(), [(0, 0), (1, 1), (2, 2), (3, 3)]);
}

#[test]
fn a_16_bit_index() {
    let assembly = Assembly {
        needs: "OpCapability Int16",
        globals: "%short = OpTypeInt 16 1",
        body: "%narrow = OpSConvert %short %index
            %word = OpAccessChain %to_word %data %zero %narrow
            %value = OpLoad %uint %word
            OpStore %out %value",
        ..Assembly::PLAIN
    };
    reads(&gpu!(INT16), assembly);
}

#[test]
fn a_64_bit_index_is_not_narrowed_before_it_is_tested() {
    let gpu = gpu!(INT64);
    let probe = Probe::new(&gpu);
    // The index is 3 in its low half, and `p.i` in its high half.
    let assembly = Assembly {
        needs: "OpCapability Int64",
        globals: "%long = OpTypeInt 64 0
            %half = OpConstant %long 32
            %three = OpConstant %long 3",
        body: "%wide = OpUConvert %long %index
            %high = OpShiftLeftLogical %long %wide %half
            %both = OpBitwiseOr %long %high %three
            %word = OpAccessChain %to_word %data %zero %both
            %value = OpLoad %uint %word
            OpStore %out %value",
        ..Assembly::PLAIN
    };
    let pipeline = probe.pipeline(&assembly.shader());
    assert_eq!(probe.run(&pipeline, 0, &[]), [103]);
    assert_eq!(probe.run(&pipeline, 1, &[DISPATCH.past("load", "storage", 16)]), [0]);
}

#[test]
fn a_block_like_the_layers_own_with_another_layout() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    probe.bind_range(0, 36);
    let body = "layout(binding = 0, std140) buffer Data { layout(offset = 16) uint v[]; } data;
        void main() { result.v[0] = data.v[p.i]; }";
    for pipeline in probe.kernels(body) {
        assert_eq!(probe.run(&pipeline, 1, &[]), [108]);
        assert_eq!(probe.run(&pipeline, 2, &[DISPATCH.load(48..52, 36)]), [0]);
    }
}

#[test]
fn an_index_is_tested_after_the_shader_has_clamped_it() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let body = "void main() { result.v[0] = data.v[min(uint(p.i), data.v.length() - 1)]; }";
    for pipeline in probe.kernels(body) {
        assert_eq!(probe.run(&pipeline, 1000, &[]), [103]);
        assert_eq!(probe.run(&pipeline, -1, &[]), [103]);
    }
}

#[test]
fn hlsl_with_a_structured_and_a_byte_address_buffer() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let hlsl = "[[vk::binding(0)]] ByteAddressBuffer data;
        [[vk::binding(1)]] RWStructuredBuffer<uint> result;
        [[vk::push_constant]] cbuffer Push { uint index; };
        [numthreads(1, 1, 1)] void main() { result[0] = data.Load(4 * index); }";
    for flavour in Flavour::ALL {
        probe.dispatch_twins(&probe.pipeline(&flavour.hlsl(Stage::COMPUTE, hlsl)));
    }
}
