#version 460

// One step of a particle system: forces, a vector field, collisions, respawning and sort keys.

layout(local_size_x = 64) in;

const uint FIELD_SIDE = 16;

struct Particle {
    vec3 position;
    float age;
    vec3 velocity;
    float size;
    vec4 colour;
};

struct Emitter {
    vec4 origin;
    vec4 direction;
    vec4 gradient[4];
};

layout(binding = 0) uniform World {
    vec4 gravity_drag;
    vec4 eye;
    vec4 attractors[8];
} world;
layout(binding = 1) readonly buffer Emitters { Emitter emitters[]; };
layout(binding = 2) readonly buffer Colliders { vec4 spheres[]; };
layout(binding = 3) readonly buffer Field { vec4 wind[]; };
layout(binding = 4) readonly buffer Owners { uint emitter_of[]; };
layout(binding = 5) readonly buffer Before { Particle before[]; };
layout(binding = 6) writeonly buffer After { Particle after[]; };
layout(binding = 7) writeonly buffer Keys { uvec2 keys[]; };
layout(binding = 8) buffer Statistics { uint respawned; uint in_layer[16]; };
layout(push_constant) uniform Step { uint count; };

const float STEP = 1.0 / 60.0;

uint scramble(uint x) {
    x = (x ^ (x >> 16)) * 0x7feb352du;
    x = (x ^ (x >> 15)) * 0x846ca68bu;
    return x ^ (x >> 16);
}

vec3 scatter(uint seed) {
    return vec3(uvec3(scramble(seed), scramble(seed + 1), scramble(seed + 2)) >> 8) / 8388608.0 - 1.0;
}

vec3 wind_in(uvec3 cell) {
    return wind[(cell.z * FIELD_SIDE + cell.y) * FIELD_SIDE + cell.x].xyz - 0.5;
}

vec3 wind_at(vec3 position) {
    vec3 at = clamp(position, 0.0, 0.999) * float(FIELD_SIDE - 1);
    uvec3 c = uvec3(at);
    vec3 f = fract(at);
    vec3 near = mix(mix(wind_in(c), wind_in(c + uvec3(1, 0, 0)), f.x),
                    mix(wind_in(c + uvec3(0, 1, 0)), wind_in(c + uvec3(1, 1, 0)), f.x), f.y);
    vec3 far = mix(mix(wind_in(c + uvec3(0, 0, 1)), wind_in(c + uvec3(1, 0, 1)), f.x),
                   mix(wind_in(c + uvec3(0, 1, 1)), wind_in(c + uvec3(1, 1, 1)), f.x), f.y);
    return mix(near, far, f.z);
}

void main() {
    uint i = gl_GlobalInvocationID.x;
    if (i >= count) {
        return;
    }
    Particle particle = before[i];
    uint emitter = emitter_of[i];
    particle.age += STEP;
    if (particle.age >= 1.0) {
        particle.position = emitters[emitter].origin.xyz + 0.05 * scatter(3 * i);
        particle.velocity = emitters[emitter].direction.xyz + 0.2 * scatter(7 * i);
        particle.age = 0.0;
        atomicAdd(respawned, 1);
    }

    vec3 force = world.gravity_drag.xyz + world.gravity_drag.w * (wind_at(particle.position) - particle.velocity);
    for (int a = 0; a < 8; a++) {
        vec3 apart = world.attractors[a].xyz - particle.position;
        force += world.attractors[a].w * apart * inversesqrt(pow(dot(apart, apart) + 0.01, 3.0)) * 0.01;
    }
    particle.velocity += force * STEP;
    particle.position += particle.velocity * STEP;

    for (int s = 0; s < spheres.length(); s++) {
        vec3 out_of = particle.position - spheres[s].xyz;
        float overlap = spheres[s].w * 0.2 - length(out_of);
        if (overlap > 0.0) {
            vec3 normal = normalize(out_of);
            particle.position += normal * overlap;
            particle.velocity = reflect(particle.velocity, normal) * 0.6;
        }
    }

    float along = particle.age * 3.0;
    uint stop = uint(along);
    particle.colour = mix(emitters[emitter].gradient[stop], emitters[emitter].gradient[stop + 1], fract(along));
    after[i] = particle;
    keys[i] = uvec2(floatBitsToUint(distance(particle.position, world.eye.xyz)), i);
    atomicAdd(in_layer[uint(clamp(particle.position.y, 0.0, 0.99) * 16.0)], 1);
}
