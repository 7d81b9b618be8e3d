[[vk::binding(0)]] StructuredBuffer<float4> corners;
[[vk::binding(1)]] cbuffer View { float4x4 projection; };
struct Vertex { float4 position : SV_Position; float2 uv : TEXCOORD0; };

Vertex main(uint index : SV_VertexID) {
    Vertex vertex;
    vertex.position = mul(projection, float4(corners[index].xy, 0.0, 1.0));
    vertex.uv = corners[index].zw;
    return vertex;
}
