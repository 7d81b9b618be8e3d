#version 460

layout(local_size_x = 16, local_size_y = 16) in;

layout(binding = 0) readonly buffer Left { float left[]; };
layout(binding = 1) readonly buffer Right { float right[]; };
layout(binding = 2) writeonly buffer Product { float product[]; };

// Not a push constant: with one, the Khronos layer's code crashes lavapipe 26.2.
layout(constant_id = 0) const uint SIDE = 16;

void main() {
    uint row = gl_GlobalInvocationID.y;
    uint column = gl_GlobalInvocationID.x;
    float sum = 0.0;
    for (uint k = 0; k < SIDE; k++) {
        sum += left[row * SIDE + k] * right[k * SIDE + column];
    }
    product[row * SIDE + column] = sum;
}
