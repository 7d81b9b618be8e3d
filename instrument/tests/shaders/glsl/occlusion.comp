#version 460
// Needs SPIR-V 1.4.
#extension GL_EXT_ray_query : require
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(binding = 1) buffer Probes { vec4 probes[]; };

void main() {
    rayQueryEXT query;
    uint i = gl_GlobalInvocationID.x;
    rayQueryInitializeEXT(query, scene, 0, 0xff, probes[i].xyz, 0.0, vec3(0.0, 1.0, 0.0), 9.0);
    while (rayQueryProceedEXT(query)) {}
    probes[i].w = rayQueryGetIntersectionTEXT(query, true);
}
