static const uint SIDE = 64;
static const uint TILE = 8;

groupshared float leftTile[TILE][TILE];
groupshared float rightTile[TILE][TILE];

[shader("compute")]
[numthreads(TILE, TILE, 1)]
void multiply(
    uint3 id: SV_DispatchThreadID,
    uint3 local: SV_GroupThreadID,
    uniform StructuredBuffer<float> left,
    uniform StructuredBuffer<float> right,
    uniform RWStructuredBuffer<float> product)
{
    float sum = 0;
    for (uint start = 0; start < SIDE; start += TILE)
    {
        leftTile[local.y][local.x] = left[id.y * SIDE + start + local.x];
        rightTile[local.y][local.x] = right[(start + local.y) * SIDE + id.x];
        GroupMemoryBarrierWithGroupSync();
        for (uint k = 0; k < TILE; k++)
            sum += leftTile[local.y][k] * rightTile[k][local.x];
#ifndef FORGET_BARRIER
        GroupMemoryBarrierWithGroupSync();
#endif
    }
    product[id.y * SIDE + id.x] = sum;
}
