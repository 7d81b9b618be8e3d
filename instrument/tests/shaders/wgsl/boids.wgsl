struct Boid { position: vec3<f32>, velocity: vec2<f32> }
struct Flock { moved: atomic<u32>, boids: array<Boid> }
struct Rules { weights: array<vec4<f32>, 4>, turn: mat3x2<f32> }
@group(0) @binding(0) var<storage, read_write> flock: Flock;
@group(0) @binding(1) var<uniform> rules: Rules;
@group(1) @binding(0) var trail: texture_storage_2d<rgba8unorm, write>;
var<workgroup> near: vec4<f32>;

fn pull(index: u32) -> vec2<f32> {
    return rules.turn * flock.boids[index].position * rules.weights[index].x;
}

@compute @workgroup_size(16)
fn step(@builtin(global_invocation_id) id: vec3<u32>) {
    near[id.x] = flock.boids[id.x].position.x;
    workgroupBarrier();
    for (var other = 0u; other < arrayLength(&flock.boids); other++) {
        flock.boids[id.x].velocity += pull(other) + near[other];
    }
    textureStore(trail, id.xy, vec4(f32(atomicAdd(&flock.moved, 1u))));
}
