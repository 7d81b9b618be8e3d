#version 450
layout(vertices = 3) out;
layout(binding = 0) readonly buffer Levels { float levels[]; };
layout(location = 0) in vec3 corner[];
layout(location = 0) out vec3 control[];
layout(location = 1) patch out float bulge[2];

void main() {
    control[gl_InvocationID] = corner[gl_InvocationID];
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    barrier();
    gl_TessLevelOuter[gl_InvocationID] = levels[gl_PrimitiveID * 3 + gl_InvocationID];
    gl_TessLevelInner[0] = levels[gl_PrimitiveID];
    bulge[gl_InvocationID & 1] = control[0].z;
}
