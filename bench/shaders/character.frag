#version 460
#extension GL_EXT_nonuniform_qualifier : require

const float PI = 3.14159265;
const uint CASCADES = 4;
const uint CLUSTERS_ACROSS = 8;

struct Material {
    vec4 base_colour;
    vec4 emission;
    vec4 factors; // metalness, roughness, strength of the normal map, occlusion
    uint albedo_map;
    uint normal_map;
    uint surface_map;
    uint emission_map;
};

struct Light {
    vec4 position_range;
    vec4 colour_intensity;
    vec4 direction_cone;
};

layout(binding = 0) uniform View {
    mat4 view_projection;
    vec4 eye;
} view;
layout(binding = 4) uniform Sky {
    mat4 shadow_matrices[CASCADES];
    vec4 splits;
    vec4 sun_direction;
    vec4 sun_colour;
    vec4 harmonics[9];
} sky;
layout(binding = 5) readonly buffer Materials { Material materials[]; };
layout(binding = 6) readonly buffer Lights { Light lights[]; };
layout(binding = 7) readonly buffer Clusters { uvec2 clusters[]; };
layout(binding = 8) readonly buffer LightLists { uint light_indices[]; };
layout(binding = 9) uniform sampler2D shadow_atlas;
layout(binding = 10) uniform sampler2D environment;
layout(binding = 11) uniform sampler2D brdf_table;
layout(binding = 12) uniform sampler2D maps[];
layout(push_constant) uniform Screen { uint side; };

layout(location = 0) in vec3 world_position;
layout(location = 1) in vec3 world_normal;
layout(location = 2) in vec4 world_tangent;
layout(location = 3) in vec2 uv;
layout(location = 4) flat in uint material_index;
layout(location = 0) out vec4 colour;

struct Surface {
    vec3 diffuse;
    vec3 reflectance;
    vec3 normal;
    vec3 to_eye;
    float roughness;
};

vec3 fresnel(vec3 reflectance, float cosine) {
    return reflectance + (1.0 - reflectance) * pow(clamp(1.0 - cosine, 0.0, 1.0), 5.0);
}

vec3 reflected(Surface surface, vec3 to_light) {
    vec3 halfway = normalize(to_light + surface.to_eye);
    float nl = max(dot(surface.normal, to_light), 0.0);
    float nv = max(dot(surface.normal, surface.to_eye), 1e-3);
    float nh = max(dot(surface.normal, halfway), 0.0);
    float a2 = pow(surface.roughness, 4.0);
    float d = nh * nh * (a2 - 1.0) + 1.0;
    float visibility = 0.5 / (nl * sqrt(nv * nv * (1.0 - a2) + a2) + nv * sqrt(nl * nl * (1.0 - a2) + a2));
    vec3 f = fresnel(surface.reflectance, dot(halfway, surface.to_eye));
    return nl * ((1.0 - f) * surface.diffuse / PI + f * visibility * a2 / (PI * d * d));
}

float sunlight() {
    float depth = distance(world_position, view.eye.xyz) * 0.25;
    uint cascade = 0;
    for (uint i = 0; i < CASCADES - 1; i++) {
        if (depth > sky.splits[i]) {
            cascade = i + 1;
        }
    }
    vec4 at = sky.shadow_matrices[cascade] * vec4(world_position, 1.0);
    vec2 corner = vec2(cascade & 1, cascade >> 1) * 0.5;
    float lit = 0.0;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            float nearest = textureLod(shadow_atlas, corner + at.xy * 0.5 + vec2(x, y) / 1024.0, 0.0).r;
            lit += smoothstep(-1.0, 1.0, nearest - at.z * 0.1);
        }
    }
    return lit / 9.0;
}

vec3 irradiance(vec3 n) {
    return sky.harmonics[0].rgb
         + sky.harmonics[1].rgb * n.y + sky.harmonics[2].rgb * n.z + sky.harmonics[3].rgb * n.x
         + sky.harmonics[4].rgb * n.y * n.x + sky.harmonics[5].rgb * n.y * n.z
         + sky.harmonics[6].rgb * (3.0 * n.z * n.z - 1.0)
         + sky.harmonics[7].rgb * n.z * n.x + sky.harmonics[8].rgb * (n.x * n.x - n.y * n.y);
}

void main() {
    Material material = materials[material_index];
    vec4 albedo = material.base_colour * texture(maps[nonuniformEXT(material.albedo_map)], uv);
    vec3 bump = texture(maps[nonuniformEXT(material.normal_map)], uv).xyz * 2.0 - 1.0;
    vec3 measured = texture(maps[nonuniformEXT(material.surface_map)], uv).rgb;
    vec3 glow = material.emission.rgb * texture(maps[nonuniformEXT(material.emission_map)], uv).rgb;
    if (albedo.a < 0.01) {
        discard;
    }

    vec3 normal = normalize(world_normal);
    vec3 bitangent = cross(normal, world_tangent.xyz) * world_tangent.w;
    float metalness = material.factors.x * measured.b;
    Surface surface;
    surface.normal = normalize(normal + material.factors.z * (bump.x * world_tangent.xyz + bump.y * bitangent));
    surface.to_eye = normalize(view.eye.xyz - world_position);
    surface.diffuse = albedo.rgb * (1.0 - metalness);
    surface.reflectance = mix(vec3(0.04), albedo.rgb, metalness);
    surface.roughness = clamp(material.factors.y * measured.g, 0.1, 1.0);

    vec3 sum = sky.sun_colour.rgb * sunlight() * reflected(surface, normalize(sky.sun_direction.xyz));
    uvec2 cell = min(uvec2(gl_FragCoord.xy) * CLUSTERS_ACROSS / side, CLUSTERS_ACROSS - 1);
    uvec2 cluster = clusters[cell.y * CLUSTERS_ACROSS + cell.x];
    for (uint i = 0; i < cluster.y; i++) {
        Light light = lights[light_indices[cluster.x + i]];
        vec3 apart = light.position_range.xyz - world_position;
        float falloff = clamp(1.0 - pow(length(apart) / (1.0 + 2.0 * light.position_range.w), 4.0), 0.0, 1.0);
        vec3 to_light = normalize(apart);
        float cone = smoothstep(light.direction_cone.w - 2.0, 1.0, dot(-to_light, light.direction_cone.xyz));
        vec3 arriving = light.colour_intensity.rgb * light.colour_intensity.w * falloff * cone;
        sum += arriving * reflected(surface, to_light) / (dot(apart, apart) + 1.0);
    }

    vec3 mirror = reflect(-surface.to_eye, surface.normal);
    vec2 scale = textureLod(brdf_table, vec2(dot(surface.normal, surface.to_eye), surface.roughness), 0.0).rg;
    vec3 specular = textureLod(environment, mirror.xy * 0.5 + 0.5, surface.roughness * 4.0).rgb;
    vec3 ambient = surface.diffuse * irradiance(surface.normal) + specular * (surface.reflectance * scale.x + scale.y);
    sum += ambient * mix(1.0, measured.r, material.factors.w) + glow;
    colour = vec4(sum / (1.0 + sum), albedo.a);
}
