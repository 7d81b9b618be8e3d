#version 460

layout(location = 0) in float light;
layout(location = 0) out vec4 colour;

void main() {
    colour = vec4(vec3(light), 1);
}
