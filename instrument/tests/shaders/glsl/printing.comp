#version 450
#extension GL_EXT_debug_printf : require
layout(binding = 0) readonly buffer Values { vec2 values[]; };

void main() {
    uint i = gl_GlobalInvocationID.x;
    debugPrintfEXT("value %u is %v2f", i, values[i]);
}
