#version 450
#extension GL_GOOGLE_include_directive : require
#include "lighting.glsl"

layout(location = 0) in vec3 point;
layout(location = 0) out vec4 colour;

void main() {
    colour = vec4(0.0);
    for (uint i = 0; i < light_count; i++) {
        colour.rgb += shade(i, point);
    }
    if (colour.r < 0.01) {
        discard;
    }
}
