#version 450
layout(constant_id = 1) const uint PER_THREAD = 4;
layout(constant_id = 2) const bool SQUARED = false;
layout(constant_id = 3) const float SCALE = 0.1;
layout(constant_id = 4) const int BIAS = -7;
layout(local_size_x = 64, local_size_x_id = 0, local_size_y = 2) in;
const uint TILE = gl_WorkGroupSize.x * PER_THREAD + 1;

struct Summary { vec3 mean; float extremes[2]; };
layout(binding = 0) readonly buffer Values { float values[]; };
layout(binding = 1) buffer Totals { uint finished; Summary summaries[]; };
layout(binding = 2) uniform Weights { float weights[PER_THREAD * 2]; };
shared float tile[TILE];

void main() {
    const float signs[4] = float[](1.0, -1.0, 1.0, -1.0);
    uint thread = gl_LocalInvocationID.x;
    float sum = float(BIAS);
    for (uint i = 0; i < PER_THREAD && i < values.length(); i++) {
        float value = values[gl_GlobalInvocationID.x * PER_THREAD + i];
        sum += weights[i] * signs[i] * (SQUARED ? value * value : value);
    }
    tile[thread] = sum * SCALE;
    for (uint step = gl_WorkGroupSize.x / 2; step > 0; step /= 2) {
        barrier();
        if (thread >= step) continue;
        tile[thread] += tile[thread + step];
    }
    if (thread != 0) return;
    Summary summary = summaries[gl_WorkGroupID.x];
    summary.mean.x = modf(tile[0], summaries[0].extremes[1]);
    summaries[atomicAdd(finished, 1)] = summary;
}
