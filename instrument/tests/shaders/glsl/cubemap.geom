#version 450
layout(triangles, invocations = 6) in;
layout(triangle_strip, max_vertices = 3) out;
layout(binding = 0) uniform Faces { mat4 faces[6]; };
layout(location = 0) in vec2 uv_in[];
layout(location = 0) out vec2 uv_out;

void main() {
    for (int i = 0; i < 3; i++) {
        gl_Layer = gl_InvocationID;
        gl_Position = faces[gl_InvocationID] * gl_in[i].gl_Position;
        uv_out = uv_in[i];
        EmitVertex();
    }
    EndPrimitive();
}
