#version 450
layout(triangles, equal_spacing, ccw) in;
layout(binding = 0) uniform sampler2D heights[4];
layout(location = 0) in vec3 control[];
layout(location = 1) patch in float bulge[2];

void main() {
    vec3 point = mat3(control[0], control[1], control[2]) * gl_TessCoord;
    point.y += bulge[1] * textureLod(heights[gl_PrimitiveID], point.xz, 0.0).r;
    gl_Position = vec4(point, 1.0);
}
