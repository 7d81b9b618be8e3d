#version 460

struct Instance {
    mat4 model;
    uint first_joint;
    uint material;
    float morph;
    uint flags;
};

layout(binding = 0) uniform View {
    mat4 view_projection;
    vec4 eye;
} view;
layout(binding = 1) readonly buffer Instances { Instance instances[]; };
layout(binding = 2) readonly buffer Skeletons { mat4 joints[]; };
layout(binding = 3) readonly buffer Morphs { vec4 morph_offsets[]; };

layout(location = 0) in vec4 position;
layout(location = 1) in vec4 normal;
layout(location = 2) in vec4 tangent;
layout(location = 3) in vec4 coordinates;
layout(location = 4) in uvec4 joint_indices;
layout(location = 5) in vec4 joint_weights;

layout(location = 0) out vec3 world_position;
layout(location = 1) out vec3 world_normal;
layout(location = 2) out vec4 world_tangent;
layout(location = 3) out vec2 uv;
layout(location = 4) flat out uint material_index;

mat4 skin(uint first) {
    return joint_weights.x * joints[first + joint_indices.x]
         + joint_weights.y * joints[first + joint_indices.y]
         + joint_weights.z * joints[first + joint_indices.z]
         + joint_weights.w * joints[first + joint_indices.w];
}

void main() {
    Instance instance = instances[gl_InstanceIndex];
    vec3 local = position.xyz;
    if (instance.morph > 0.0) {
        local += instance.morph * morph_offsets[gl_VertexIndex].xyz * 0.01;
    }
    mat4 model = instance.model * skin(instance.first_joint);
    vec4 world = model * vec4(local, 1.0);
    world_position = world.xyz;
    world_normal = normalize(mat3(model) * normal.xyz);
    world_tangent = vec4(normalize(mat3(model) * tangent.xyz), tangent.w);
    uv = coordinates.xy;
    material_index = instance.material;
    gl_Position = view.view_projection * world;
}
