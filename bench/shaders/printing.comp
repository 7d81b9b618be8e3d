#version 460
#extension GL_EXT_debug_printf : require

layout(local_size_x = 100) in;

layout(binding = 0) writeonly buffer Speeds { float speeds[]; };

void main() {
    uint i = gl_GlobalInvocationID.x;
    float speed = float(i) * 0.25;
    speeds[i] = speed;
    debugPrintfEXT("particle %u in cell %d has speed %.2f", i, int(i % 64) - 32, speed);
}
