#version 460
// Needs SPIR-V 1.4.
#extension GL_EXT_ray_tracing : require
layout(shaderRecordEXT) buffer Record { uint material; vec4 tints[4]; };
layout(binding = 5) readonly buffer Shaders { uint callables[]; };
layout(location = 0) rayPayloadInEXT vec4 colour;
layout(location = 1) callableDataEXT vec4 shaded;

void main() {
    executeCallableEXT(callables[material], 1);
    colour = shaded * tints[gl_HitKindEXT];
}
