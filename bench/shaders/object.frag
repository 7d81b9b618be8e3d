#version 460

layout(set = 1, binding = 0) uniform Object { vec4 place; vec4 tint; };
layout(set = 1, binding = 1) uniform sampler2D albedo;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;

void main() {
    colour = tint * texture(albedo, uv);
}
