enable wgpu_binding_array;

@group(0) @binding(0) var<storage> corners: array<vec4<f32>>;
@group(0) @binding(1) var atlas: binding_array<texture_2d<f32>, 4>;
@group(0) @binding(2) var nearest: sampler;
@group(0) @binding(3) var grain: texture_2d<f32>;

struct Varyings {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) @interpolate(flat) page: u32,
}

fn corner(index: u32) -> vec4<f32> {
    return corners[index];
}

fn texel(image: texture_2d<f32>, how: sampler, uv: vec2<f32>) -> vec4<f32> {
    return textureSampleLevel(image, how, uv, 0.0);
}

@vertex
fn place(@builtin(vertex_index) index: u32, @location(0) page: u32) -> Varyings {
    return Varyings(corner(index), corner(index).zw, page);
}

@fragment
fn paint(in: Varyings) -> @location(0) vec4<f32> {
    if corner(in.page).w == 0.0 {
        discard;
    }
    return texel(grain, nearest, in.uv) * textureSample(atlas[in.page], nearest, in.uv);
}
