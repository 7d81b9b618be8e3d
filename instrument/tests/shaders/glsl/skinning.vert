#version 450
layout(set = 0, binding = 0) uniform Camera {
    mat4 view_projection;
    layout(row_major) mat4x3 model;
    vec3 eye;
    float weights[3];
} camera;
layout(set = 0, binding = 1) readonly buffer Bones { mat4 bones[]; };
layout(set = 0, binding = 2) uniform samplerBuffer morphs;
layout(set = 0, binding = 3) uniform sampler2D never_used;
layout(push_constant) uniform Draw {
    layout(offset = 16) uint first_bone;
    vec3 tint;
} draw;

layout(location = 0) in vec3 position;
layout(location = 1) in uvec4 joints;
layout(location = 2) in mat3 basis;
layout(location = 0) out vec2 uv;
layout(location = 0, component = 2) out float fog;
layout(location = 1) out Surface {
    vec3 normal;
    mat2 jacobian;
    flat uint material;
} surface;

void main() {
    vec4 point = vec4(position, 1.0) + texelFetch(morphs, gl_VertexIndex);
    vec4 skinned = vec4(0.0);
    for (int i = 0; i < 3; i++) {
        skinned += camera.weights[i] * (bones[draw.first_bone + joints[i]] * point);
    }
    gl_Position = camera.view_projection * vec4(camera.model * skinned, 1.0);
    uv = camera.model[joints.w].xy;
    fog = distance(camera.eye, skinned.xyz);
    surface.normal = basis * draw.tint;
    surface.jacobian = mat2(basis);
    surface.material = gl_InstanceIndex;
}
