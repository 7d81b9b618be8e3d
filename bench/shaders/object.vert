#version 460

struct Vertex {
    vec2 position;
    vec2 uv;
};

layout(set = 0, binding = 0) uniform Camera { mat4 projection; };
layout(set = 0, binding = 1) readonly buffer Mesh { Vertex vertices[]; };
layout(set = 1, binding = 0) uniform Object { vec4 place; vec4 tint; };

layout(location = 0) out vec2 uv;

void main() {
    vec2 position = vertices[gl_VertexIndex].position + place.xy * 2.0 - 1.0;
    gl_Position = projection * vec4(position, place.z, 1.0);
    uv = vertices[gl_VertexIndex].uv;
}
