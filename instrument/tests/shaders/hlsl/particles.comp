struct Particle { float3 position; float age; float3x3 spin; };
[[vk::binding(0)]] RWStructuredBuffer<Particle> particles;
[[vk::binding(1)]] ByteAddressBuffer forces;
[[vk::binding(2)]] RWBuffer<uint> histogram;
[[vk::binding(3)]] cbuffer Step { float seconds; uint count; };
groupshared float ages[64];

float3 force(uint index) {
    return asfloat(forces.Load3(index * 12));
}

[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint local : SV_GroupIndex) {
    Particle particle = particles[thread.x];
    ages[local] = particle.age;
    GroupMemoryBarrierWithGroupSync();
    particles[thread.x].position += mul(particle.spin, force(thread.x)) * seconds;
    InterlockedAdd(histogram[uint(ages[count])], 1);
}
