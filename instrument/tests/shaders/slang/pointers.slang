// Pointer arithmetic, a struct that points to itself, and printf.
struct Node { Node* next; float* values; uint count; };
struct Roots { Node* first; float* sums; };
[[vk::push_constant]] ConstantBuffer<Roots> roots;
[[vk::binding(0)]] RWByteAddressBuffer counters;

[shader("compute")]
[numthreads(4, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID) {
    float* sum = roots.sums + thread.x;
    for (Node* node = roots.first; node != nullptr; node = node->next) {
        *sum += node->values[node->count - 1];
    }
    counters.InterlockedAdd(thread.x * 4, 1);
    printf("sum %f", *sum);
}
