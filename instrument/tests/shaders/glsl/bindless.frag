#version 450
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_demote_to_helper_invocation : require
#extension GL_ARB_sparse_texture2 : require
layout(set = 0, binding = 0) uniform texture2D flat_textures[];
layout(set = 0, binding = 0) uniform textureCube cube_textures[];
layout(set = 0, binding = 1) uniform sampler samplers[8];
layout(set = 1, binding = 0) readonly buffer Material { uvec4 maps; vec4 factors[]; } materials[];

layout(location = 0) in vec3 uv;
layout(location = 1) flat in uint material;
layout(location = 0) out vec4 colour;

vec4 layer(texture2D image, uint how) {
    return texture(nonuniformEXT(sampler2D(image, samplers[nonuniformEXT(how)])), uv.xy);
}

void main() {
    uvec4 maps = materials[nonuniformEXT(material)].maps;
    colour = layer(flat_textures[nonuniformEXT(maps.x)], maps.z) + layer(flat_textures[3], 0);
    if (colour.a < materials[nonuniformEXT(material)].factors[maps.w].a) {
        demote;
    }
    vec4 sky;
    int code = sparseTextureARB(nonuniformEXT(samplerCube(cube_textures[maps.y], samplers[1])), uv, sky);
    colour += sparseTexelsResidentARB(code) ? sky : vec4(0.0);
}
