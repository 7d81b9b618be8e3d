#version 460
#extension GL_EXT_ray_query : require
// A ray from above for each pixel, and a shadow ray from where it hits.

layout(local_size_x = 64) in;
layout(binding = 0) buffer Pixels { uint pixels[]; };
layout(binding = 1) readonly buffer Colours { uint colours[]; };
layout(binding = 2) uniform accelerationStructureEXT scene;
layout(push_constant) uniform Push { uint side; float width; float near; };

void main() {
    const uint pixel = gl_GlobalInvocationID.x;
    const vec3 eye = vec3((vec2(pixel % side, pixel / side) + 0.37) * width / side, 4);
    const vec3 down = vec3(0.05, 0.03, -1);
    rayQueryEXT ray;
    rayQueryInitializeEXT(ray, scene, gl_RayFlagsOpaqueEXT, 255, eye, near, down, 100);
    while (rayQueryProceedEXT(ray)) {}
    uint colour = 0;
    if (rayQueryGetIntersectionTypeEXT(ray, true) != gl_RayQueryCommittedIntersectionNoneEXT) {
        colour = colours[rayQueryGetIntersectionInstanceIdEXT(ray, true)];
        const vec3 point = eye + down * rayQueryGetIntersectionTEXT(ray, true);
        const uint flags = gl_RayFlagsOpaqueEXT | gl_RayFlagsTerminateOnFirstHitEXT;
        rayQueryInitializeEXT(ray, scene, flags, 255, point, 0.01, vec3(0.8, 0.3, 0.5), 100);
        while (rayQueryProceedEXT(ray)) {}
        colour >>= rayQueryGetIntersectionTypeEXT(ray, true);
    }
    pixels[pixel] = colour;
}
