#version 460
// Needs SPIR-V 1.4.
#extension GL_EXT_ray_tracing : require
layout(binding = 6) uniform samplerCube sky;
layout(location = 0) rayPayloadInEXT vec4 colour;

void main() {
    colour = textureLod(sky, gl_WorldRayDirectionEXT, 0.0);
}
