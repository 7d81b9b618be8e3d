#version 450
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_buffer_reference_uvec2 : require
layout(buffer_reference) buffer Node;
layout(buffer_reference, buffer_reference_align = 16) buffer Node {
    Node next;
    uint visits;
    vec4 values[];
};
layout(push_constant) uniform Roots { Node first; uvec2 sink; };

vec4 visit(Node node, uint index) {
    atomicAdd(node.visits, 1);
    return node.values[index];
}

void main() {
    vec4 sum = vec4(0.0);
    for (Node node = first; uvec2(node) != uvec2(0); node = node.next) {
        sum += visit(node, gl_GlobalInvocationID.x);
    }
    Node(sink).values[gl_GlobalInvocationID.x] = sum;
}
