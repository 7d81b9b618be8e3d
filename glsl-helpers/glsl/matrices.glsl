// Cooperative matrices in shared memory: `lines` runs of `count` cells, `step` cells apart.
// Which invocation moves which element is the driver's secret, so each answers for some lines.

// `SubgroupLocalInvocationId` and `SubgroupSize`.
uint vksan_lane;
uint vksan_lanes;

#define EACH_LINE(line) for (uint line = vksan_lane; line < lines; line += vksan_lanes)

uint vksan_race_lines(const uint cell, const uint count, const uint lines, const uint step, const uint kind, const uint site) {
    uint answer = 0;
    EACH_LINE(line) {
        answer = max(answer, vksan_race_cells(cell + line * step, count, kind, site));
    }
    return answer;
}

void vksan_mark_lines(const uint cell, const uint count, const uint lines, const uint step) {
    EACH_LINE(line) {
        vksan_mark_cells(cell + line * step, count);
    }
}

uint vksan_unwritten_lines(const uint cell, const uint count, const uint lines, const uint step) {
    uint first = ~0u;
    EACH_LINE(line) {
        first = min(first, vksan_unwritten_cells(cell + line * step, count) - 1);
    }
    return first + 1;
}
