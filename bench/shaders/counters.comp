#version 460

layout(local_size_x = 64) in;

layout(binding = 0) buffer Counters { uint counters[]; };
layout(push_constant) uniform Step { uint step; };

void main() {
    uint i = gl_GlobalInvocationID.x;
    counters[i] = (step == 0 ? i : counters[i]) * 31 + step;
}
