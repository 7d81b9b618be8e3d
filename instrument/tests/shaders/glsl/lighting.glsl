// Included, so that some lines come from a second file.
struct Light {
    vec3 position;
    float radius;
    vec3 colour;
};

layout(set = 1, binding = 0, std430) readonly buffer Lights {
    uint light_count;
    Light lights[];
};

float reach(uint light) {
    return lights[light].radius;
}

vec3 shade(uint light, vec3 point) {
    float falloff = reach(light) / distance(lights[light].position, point);
    return lights[light].colour * falloff;
}
