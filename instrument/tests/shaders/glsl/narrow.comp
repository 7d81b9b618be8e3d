#version 450
// Needs SPIR-V 1.3. Narrow types may only be stored and converted, and no arithmetic is declared.
#extension GL_EXT_shader_8bit_storage : require
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_scalar_block_layout : require
layout(binding = 0, scalar) buffer Packed { uint8_t flags[3]; f16vec3 normal; i16vec2 pairs[]; };
layout(binding = 1) uniform Gain { float16_t gain; };
layout(binding = 2) buffer Bytes { uint8_t bytes[]; };

void main() {
    uint i = gl_GlobalInvocationID.x;
    bytes[i] = flags[i];
    pairs[i] = i16vec2(ivec2(vec3(normal).xy * float(gain)) + ivec2(pairs[uint(bytes[i + 1])]));
}
