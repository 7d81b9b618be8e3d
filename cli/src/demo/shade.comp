#version 450
layout(local_size_x = 64) in;

layout(set = 0, binding = 0) readonly buffer Material {
    vec4 colour;
} materials[4];

layout(set = 0, binding = 2) writeonly buffer Picture {
    vec4 pixels[];
};

layout(push_constant) uniform Batch {
    uint material;
} batch;

void main() {
    // The host counts its materials from 1.
    vec4 colour = materials[batch.material].colour;
    pixels[gl_GlobalInvocationID.x] = colour;
}
