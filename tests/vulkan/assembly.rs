//! The probe's compute shader in SPIR-V assembly, for code that glslang does not write.

use vksan_tests::*;

/// The pieces that differ. In `body`, `%index` is `p.i` and `%out` points to `result.v[0]`.
pub struct Assembly {
    /// Capabilities and extensions.
    pub needs: &'static str,
    pub addressing: &'static str,
    pub memory_model: &'static str,
    pub decorations: &'static str,
    pub globals: &'static str,
    /// The type of `%data`.
    pub data: &'static str,
    pub body: &'static str,
    pub functions: &'static str,
}

impl Assembly {
    pub const PLAIN: Self = Self {
        needs: "",
        addressing: "Logical",
        memory_model: "GLSL450",
        decorations: "",
        globals: "",
        data: "%to_block",
        body: "",
        functions: "",
    };

    pub fn shader(&self) -> Shader {
        let Self { needs, addressing, memory_model, decorations, globals, data, body, functions } =
            self;
        let text = format!(
            r#"OpCapability Shader
            {needs}
            OpMemoryModel {addressing} {memory_model}
            OpEntryPoint GLCompute %main "main"
            OpExecutionMode %main LocalSize 1 1 1
            OpDecorate %words ArrayStride 4
            OpDecorate %block Block
            OpMemberDecorate %block 0 Offset 0
            OpDecorate %push Block
            OpMemberDecorate %push 0 Offset 0
            OpDecorate %data DescriptorSet 0
            OpDecorate %data Binding 0
            OpDecorate %result DescriptorSet 0
            OpDecorate %result Binding 1
            {decorations}
            %void = OpTypeVoid
            %procedure = OpTypeFunction %void
            %bool = OpTypeBool
            %uint = OpTypeInt 32 0
            %zero = OpConstant %uint 0
            %one = OpConstant %uint 1
            %two = OpConstant %uint 2
            %words = OpTypeRuntimeArray %uint
            %block = OpTypeStruct %words
            %push = OpTypeStruct %uint
            %to_block = OpTypePointer StorageBuffer %block
            %to_words = OpTypePointer StorageBuffer %words
            %to_word = OpTypePointer StorageBuffer %uint
            %to_push = OpTypePointer PushConstant %push
            %to_pushed = OpTypePointer PushConstant %uint
            {globals}
            %data = OpVariable {data} StorageBuffer
            %result = OpVariable %to_block StorageBuffer
            %p = OpVariable %to_push PushConstant
            %main = OpFunction %void None %procedure
            %entry = OpLabel
            %pushed = OpAccessChain %to_pushed %p %zero
            %index = OpLoad %uint %pushed
            %out = OpAccessChain %to_word %result %zero %zero
            {body}
            OpReturn
            OpFunctionEnd
            {functions}"#
        );
        Shader::assemble(vk::ShaderStageFlags::COMPUTE, "1.3", &text)
    }
}
