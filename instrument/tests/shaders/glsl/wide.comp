#version 450
// Needs SPIR-V 1.3.
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_atomic_int64 : require
#extension GL_EXT_shader_atomic_float : require
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(binding = 0) buffer Wide { uint64_t total; float mean; dvec3 points[]; };
layout(push_constant) uniform Pick { int16_t small; uint8_t tiny; };

void main() {
    double sum = subgroupAdd(points[small].x + points[tiny][small]);
    switch (int(atomicAdd(total, uint64_t(sum)))) {
    case 0: atomicAdd(mean, float(sum));
    }
}
