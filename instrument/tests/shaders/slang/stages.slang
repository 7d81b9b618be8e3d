// Three entry points that share helpers, one of which is handed resources.
struct Instance { float4x4 transform; uint texture; };
[[vk::binding(0)]] RWStructuredBuffer<Instance> instances;
[[vk::binding(1)]] Texture2D textures[];
[[vk::binding(2)]] SamplerState linear;

[ForceInline]
uint texture_of(uint instance) {
    return instances[instance].texture;
}

[noinline]
float4 look_up(Texture2D image, float2 uv) {
    return image.SampleLevel(linear, uv, 0);
}

[shader("vertex")]
float4 place(float4 point : POSITION, uint instance : SV_InstanceID) : SV_Position {
    return mul(instances[instance].transform, point);
}

[shader("fragment")]
float4 paint(float2 uv : TEXCOORD, nointerpolation uint instance : INSTANCE) : SV_Target {
    return look_up(textures[NonUniformResourceIndex(texture_of(instance))], uv);
}

[shader("compute")]
[numthreads(8, 4, 1)]
void animate(uint3 thread : SV_DispatchThreadID) {
    instances[thread.x].transform[3] = look_up(textures[texture_of(thread.y)], thread.xy);
}
