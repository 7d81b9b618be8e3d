struct Triangle {
    position: vec2f,
    velocity: vec2f,
}

struct Commands {
    dispatch: array<u32, 3>,
    vertices: u32,
    instances: atomic<u32>,
    first: array<u32, 2>,
    indexed: array<u32, 5>,
}

@group(0) @binding(0) var<uniform> seconds: vec4f;
@group(0) @binding(1) var<storage, read_write> triangles: array<Triangle>;
@group(0) @binding(2) var<storage, read_write> commands: Commands;
@group(0) @binding(3) var<storage, read> moved: array<Triangle>;
@group(0) @binding(4) var pattern: texture_2d<f32>;
@group(0) @binding(5) var smoothly: sampler;

@compute @workgroup_size(64)
fn plan(@builtin(global_invocation_id) id: vec3u) {
    if id.x == 0 {
        commands.dispatch = array(arrayLength(&triangles) / 64, 1, 1);
        commands.vertices = 3;
        commands.indexed = array(3, 8, 0, 0, 0);
    }
    if triangles[id.x].velocity.y > 0 {
        atomicAdd(&commands.instances, 1);
    }
}

@compute @workgroup_size(64)
fn advance(@builtin(global_invocation_id) id: vec3u) {
    triangles[id.x].position += triangles[id.x].velocity * seconds.x;
}

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn place(@builtin(vertex_index) vertex: u32, @builtin(instance_index) instance: u32) -> Corner {
    var corners = array(vec2f(0, 0), vec2f(1, 0), vec2f(0, 1));
    let position = moved[instance].position + corners[vertex] / 8;
    return Corner(vec4f(position, 0, 1), corners[vertex]);
}

@fragment
fn paint(corner: Corner) -> @location(0) vec4f {
    return textureSample(pattern, smoothly, corner.uv);
}
