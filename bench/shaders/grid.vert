#version 460

layout(binding = 0) readonly buffer Objects { vec4 places[]; };

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 0) out float light;

void main() {
    vec4 place = places[gl_InstanceIndex];
    gl_Position = vec4(place.xyz + position * place.w, 1);
    light = dot(normalize(normal), vec3(0.48, 0.6, 0.64));
}
