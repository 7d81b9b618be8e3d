#version 450
// Needs SPIR-V 1.6.
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Tiles { float tiles[]; };
layout(push_constant) uniform Shape { uint stride; };

void main() {
    coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> tile;
    coopMatLoad(tile, tiles, gl_WorkGroupID.x, stride, gl_CooperativeMatrixLayoutRowMajor);
    coopMatStore(tile * 2.0, tiles, 0, 8, gl_CooperativeMatrixLayoutColumnMajor);
}
