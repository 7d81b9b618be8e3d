#version 450
layout(local_size_x = 64) in;

struct Particle {
    vec4 position;
    vec4 velocity;
};

layout(set = 0, binding = 1) buffer Pool {
    Particle particles[];
};

void main() {
    // The dispatch is rounded up to whole workgroups, and nothing stops the extra invocations.
    uint i = gl_GlobalInvocationID.x;
    vec4 v = vec4(sin(i), 4.0, cos(i), 0.0);
    particles[i].velocity = v;
}
