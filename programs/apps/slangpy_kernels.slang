float blend(float value, float share)
{
    return lerp(value, 1.0, share);
}

[shader("compute")]
[numthreads(64, 1, 1)]
void weigh(
    uint3 id: SV_DispatchThreadID,
    uniform StructuredBuffer<float> inputs,
    uniform Texture2D<float> weights,
    uniform RWStructuredBuffer<float> outputs)
{
    outputs[id.x] = inputs[id.x] * weights[uint2(id.x % 32, id.x / 32)];
}

struct Node
{
    Node* next;
    float value;
}

[shader("compute")]
[numthreads(64, 1, 1)]
void sumLists(uint3 id: SV_DispatchThreadID, uniform Node* nodes, uniform float* sums, uniform uint shift)
{
    float sum = 0;
    for (Node* node = nodes + 16 * id.x; node != nullptr; node = node->next)
        sum += node->value;
    sums[id.x + shift] = sum;
}
