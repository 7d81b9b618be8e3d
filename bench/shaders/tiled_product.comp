#version 460

layout(local_size_x = 16, local_size_y = 16) in;

layout(binding = 0) readonly buffer Left { float left[]; };
layout(binding = 1) readonly buffer Right { float right[]; };
layout(binding = 2) writeonly buffer Product { float product[]; };

layout(constant_id = 0) const uint SIDE = 16;

shared float left_tile[16][16];
shared float right_tile[16][16];

void main() {
    uint row = gl_GlobalInvocationID.y, column = gl_GlobalInvocationID.x;
    uint y = gl_LocalInvocationID.y, x = gl_LocalInvocationID.x;
    float sum = 0.0;
    for (uint start = 0; start < SIDE; start += 16) {
        left_tile[y][x] = left[row * SIDE + start + x];
        right_tile[y][x] = right[(start + y) * SIDE + column];
        barrier();
        for (uint k = 0; k < 16; k++) {
            sum += left_tile[y][k] * right_tile[k][x];
        }
        barrier();
    }
    product[row * SIDE + column] = sum;
}
