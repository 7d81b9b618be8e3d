#version 460

layout(local_size_x = 16, local_size_y = 16) in;

layout(binding = 0) readonly buffer Left { float left[]; };
layout(binding = 1) readonly buffer Right { float right[]; };
layout(binding = 2) writeonly buffer Product { float product[]; };

layout(constant_id = 0) const uint SIDE = 16;

shared float sums[256];

// Each element becomes its share of its tile's sum.
void main() {
    uint at = gl_GlobalInvocationID.y * SIDE + gl_GlobalInvocationID.x;
    uint i = gl_LocalInvocationIndex;
    float own = left[at] * right[at];
    sums[i] = own;
    barrier();
    for (uint stride = 128; stride > 0; stride /= 2) {
        if (i < stride) {
            sums[i] += sums[i + stride];
        }
        barrier();
    }
    product[at] = own / sums[0];
}
