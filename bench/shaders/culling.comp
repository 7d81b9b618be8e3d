#version 460

layout(local_size_x = 64) in;

struct Draw {
    uint indices;
    uint instances;
    uint first_index;
    int vertex_offset;
    uint first_instance;
};

layout(push_constant) uniform Mesh { uint indices; };
layout(binding = 0) readonly buffer Objects { vec4 places[]; };
layout(binding = 1) buffer Draws { uint count; Draw draws[]; };

void main() {
    uint object = gl_GlobalInvocationID.x;
    vec4 place = places[object];
    if (all(lessThan(abs(place.xy + place.w / 2), vec2(1)))) {
        draws[atomicAdd(count, 1)] = Draw(indices, 1, 0, 0, object);
    }
}
