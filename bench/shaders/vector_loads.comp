#version 460

layout(local_size_x = 64) in;

struct Light {
    vec4 position;
    vec4 colour;
};

struct Surface {
    vec4 position;
    vec4 normal;
};

layout(binding = 0) uniform Scene { Light lights[40]; };
layout(binding = 1) readonly buffer Links { uint links[]; };
layout(binding = 2) readonly buffer Surfaces { Surface surfaces[]; };
layout(binding = 3) writeonly buffer Output { vec4 results[]; };

// Six loads: an index, a whole structure, a vector, and three from the uniform block.
#define LIGHT(n) { \
    uint neighbour = links[i + (n)]; \
    Surface surface = surfaces[neighbour]; \
    float facing = dot(surface.normal, lights[n].position - surface.position); \
    sum += max(facing, 0.0) * lights[n].colour; \
    sum += surfaces[i + (n)].normal * lights[neighbour % 40].colour; \
}
#define LIGHTS_5(n) LIGHT(n) LIGHT(n + 1) LIGHT(n + 2) LIGHT(n + 3) LIGHT(n + 4)
#define LIGHTS_20(n) LIGHTS_5(n) LIGHTS_5(n + 5) LIGHTS_5(n + 10) LIGHTS_5(n + 15)

void main() {
    uint i = gl_GlobalInvocationID.x;
    vec4 sum = vec4(0.0);
    LIGHTS_20(0)
    LIGHTS_20(20)
    results[i] = sum;
}
