#version 460
#extension GL_EXT_buffer_reference : require

layout(local_size_x = 64) in;

layout(buffer_reference) buffer Node;
layout(buffer_reference, buffer_reference_align = 16) buffer Node {
    Node next;
    uint value;
};

layout(binding = 0) readonly buffer Heads { Node heads[]; };
layout(binding = 1) writeonly buffer Sums { uint sums[]; };
layout(push_constant) uniform Walk { uint hops; };

void main() {
    uint i = gl_GlobalInvocationID.x;
    Node node = heads[i];
    uint sum = 0;
    for (uint hop = 0; hop < hops; hop++) {
        sum += node.value;
        node = node.next;
    }
    sums[i] = sum;
}
