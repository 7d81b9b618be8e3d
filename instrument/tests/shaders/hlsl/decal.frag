[[vk::binding(0)]] Texture2D decals[4];
[[vk::binding(1)]] SamplerState wrap;
[[vk::binding(2)]] Texture2D<float> depths;
[[vk::binding(3)]] SamplerComparisonState nearer;
[[vk::push_constant]] cbuffer Draw { uint decal; };

float4 look_up(Texture2D image, float2 uv) {
    return image.Sample(wrap, uv);
}

float4 main(float3 uv : TEXCOORD0) : SV_Target {
    float4 colour = look_up(decals[decal], uv.xy);
    clip(colour.a - 0.5);
    return colour * depths.SampleCmpLevelZero(nearer, uv.xy, uv.z);
}
