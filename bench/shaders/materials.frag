#version 460
#extension GL_EXT_nonuniform_qualifier : require

const uint LAYERS = 16;
const uint TILE = 32;

struct Material {
    uint textures[LAYERS];
};

layout(binding = 0) readonly buffer Materials { Material materials[]; };
layout(binding = 1) uniform sampler2D textures[];
layout(push_constant) uniform Screen { uint tiles_across; };

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;

void main() {
    uvec2 tile = uvec2(gl_FragCoord.xy) / TILE;
    uint material = tile.y * tiles_across + tile.x;
    vec4 sum = vec4(0.0);
    for (uint layer = 0; layer < LAYERS; layer++) {
        uint index = materials[material].textures[layer];
        sum += texture(textures[nonuniformEXT(index)], uv * float(layer + 1));
    }
    colour = sum / float(LAYERS);
}
