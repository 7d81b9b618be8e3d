#version 460

layout(local_size_x = 64) in;

layout(binding = 0) readonly buffer Filter { float weights[]; };
layout(binding = 1) readonly buffer Links { uint links[]; };
layout(binding = 2) readonly buffer Signal { float samples[]; };
layout(binding = 3) writeonly buffer Output { float results[]; };

// Four loads: at a constant index, at an offset from the invocation, and two at a loaded index.
#define TAP(n) \
    node = links[node]; \
    sum += weights[n] * samples[i + (n)] - samples[node];
#define TAPS_5(n) TAP(n) TAP(n + 1) TAP(n + 2) TAP(n + 3) TAP(n + 4)
#define TAPS_20(n) TAPS_5(n) TAPS_5(n + 5) TAPS_5(n + 10) TAPS_5(n + 15)

void main() {
    uint i = gl_GlobalInvocationID.x;
    uint node = i;
    float sum = 0.0;
    TAPS_20(0)
    TAPS_20(20)
    TAPS_20(40)
    results[i] = sum;
}
