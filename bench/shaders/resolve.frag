#version 460

// Temporal anti-aliasing, depth of field, bloom, exposure and grading in one pass.

const uint BLOOM_LEVELS = 5;

layout(binding = 0) uniform Lens {
    vec4 jitter;
    vec4 focus;
    vec4 lift;
    vec4 gain;
    vec4 bloom_tints[BLOOM_LEVELS];
    vec4 bokeh[16];
} lens;
layout(binding = 1) readonly buffer Exposure { float exposure; float curve[]; };
layout(binding = 2) uniform sampler2D scene;
layout(binding = 3) uniform sampler2D history;
layout(binding = 4) uniform sampler2D motion;
layout(binding = 5) uniform sampler2D depth;
layout(binding = 6) uniform sampler2D bloom[BLOOM_LEVELS];
layout(push_constant) uniform Screen { uint side; };

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;

const ivec2 AROUND[8] = ivec2[](
    ivec2(-1, -1), ivec2(0, -1), ivec2(1, -1), ivec2(-1, 0),
    ivec2(1, 0), ivec2(-1, 1), ivec2(0, 1), ivec2(1, 1));

vec3 resolved(vec2 at) {
    vec3 centre = texture(scene, at).rgb;
    vec3 least = centre, most = centre;
    vec2 nearest_at = at;
    float nearest = texture(depth, at).r;
    for (int i = 0; i < 8; i++) {
        vec2 beside = at + vec2(AROUND[i]) / float(side);
        vec3 other = texture(scene, beside).rgb;
        least = min(least, other);
        most = max(most, other);
        float z = texture(depth, beside).r;
        if (z < nearest) {
            nearest = z;
            nearest_at = beside;
        }
    }
    vec3 before = texture(history, at - texture(motion, nearest_at).xy * 0.01).rgb;
    return mix(centre, clamp(before, least, most), 0.9);
}

float graded(float level) {
    float at = clamp(level, 0.0, 1.0) * 63.0;
    uint below = uint(at);
    return mix(curve[below], curve[below + 1], fract(at));
}

void main() {
    vec2 at = uv + lens.jitter.xy / float(side);
    vec3 sum = resolved(at);

    float blur = clamp(abs(texture(depth, at).r - lens.focus.x) + uv.y * lens.focus.y, 0.0, 1.0);
    vec3 blurred = vec3(0.0);
    for (int tap = 0; tap < 16; tap++) {
        blurred += textureLod(scene, at + (lens.bokeh[tap].xy - 0.5) * blur * 0.02, 0.0).rgb * lens.bokeh[tap].z;
    }
    sum = mix(sum, blurred / 8.0, blur);

    for (uint level = 0; level < BLOOM_LEVELS; level++) {
        sum += 0.1 * lens.bloom_tints[level].rgb * texture(bloom[level], uv).rgb;
    }

    sum *= (0.5 + exposure) * (1.0 - dot(uv - 0.5, uv - 0.5));
    sum = (sum * (2.51 * sum + 0.03)) / (sum * (2.43 * sum + 0.59) + 0.14);
    sum = vec3(graded(sum.r), graded(sum.g), graded(sum.b));
    colour = vec4(lens.lift.rgb * 0.1 + sum * (0.5 + lens.gain.rgb * 0.5), 1.0);
}
