#version 450
layout(binding = 0) uniform texture2D albedo;
layout(binding = 1) uniform sampler linear;
layout(binding = 2) uniform samplerShadow compare;
layout(binding = 3) uniform texture2D shadow;
layout(binding = 4) uniform samplerCubeArray probes;
layout(binding = 5) uniform sampler2DMS edges;
layout(binding = 6, r32ui) uniform uimage2D overdraw;
layout(binding = 7, rgba16f) uniform writeonly image3D voxels;
layout(binding = 8, input_attachment_index = 0) uniform subpassInput behind;
layout(binding = 9) uniform sampler2D measured;
layout(binding = 10, r32f) uniform imageBuffer history;

layout(location = 0) in vec4 uv;
layout(location = 0) out vec4 colour;

vec4 filtered(texture2D image, sampler how, vec2 at) {
    return texture(sampler2D(image, how), at, 0.5);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    colour = filtered(albedo, linear, uv.xy);
    colour += textureGatherOffset(sampler2D(albedo, linear), uv.xy, ivec2(1, 0));
    colour *= textureProj(sampler2DShadow(shadow, compare), uv);
    colour += textureGrad(probes, uv, dFdx(uv.xyz), dFdy(uv.xyz));
    colour += texelFetch(edges, pixel, gl_SampleID) + subpassLoad(behind);
    colour.xy /= textureSize(measured, 0);
    colour += imageLoad(history, pixel.x);
    imageStore(history, pixel.x, colour);
    imageStore(voxels, ivec3(pixel, imageAtomicAdd(overdraw, pixel, 1)), colour);
}
