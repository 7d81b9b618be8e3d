// Judges indirect dispatches, draws and traces, and copies them with each bad one made empty.

#include "groups.glsl"
#include "arrays.glsl"

// The first binding with a divisor that has too few elements; the number of them if none has.
uint vksan_short_binding(const uint first, const uint instances, const uint bindings) {
    uint binding = 0;
    for (; binding < bindings; binding++) {
        const uint elements = vksan_argument(COMMANDS_DIVIDED + binding * DIVIDED_WORDS);
        const uint divisor = vksan_argument(COMMANDS_DIVIDED + binding * DIVIDED_WORDS + 1);
        const uint steps = divisor == 0 ? 0 : (instances - 1) / divisor;
        if (first >= elements || steps >= elements - first) {
            break;
        }
    }
    return binding;
}

void vksan_inspect(const uint item) {
    const uvec2 source = vksan_advance(commands, item, stride);
    // A command has two to five words. Past its end, the last is read and written again.
    const uvec3 later = min(uvec3(2, 3, 4), size - 1);
    const uvec4 words = uvec4(vksan_load_pair(source, 0), vksan_load(source, later.x), vksan_load(source, later.y));
    const uint last = vksan_load(source, later.z);

    uint broken;
    uint binding = 0;
    // Only draws of vertices have more than three words.
    if (size <= 3) {
        broken = vksan_judge_groups(words.xyz, limits);
    } else {
        const uint indices = limits[LIMIT_INDICES];
        const bool overruns = words.z > indices || words.x > indices - words.z;
        broken = uint(last > limits[LIMIT_FIRST_INSTANCE]) << RULE_FIRST_INSTANCE
            | uint(last > limits[LIMIT_DIVIDED_INSTANCE]) << RULE_DIVIDED_INSTANCE
            | uint(overruns && indices != UNLIMITED) << RULE_INDICES;
        const uint bindings = broken == 0 && min(words.x, words.y) != 0 ? limits[LIMIT_DIVIDED] : 0;
        binding = vksan_short_binding(last, words.y, bindings);
        broken |= uint(binding < bindings) << RULE_INSTANCES;
    }
    if (broken != 0) {
        vksan_report(broken, uvec4(item, words.xyz), uvec4(words.w, last, binding, 0));
    }

    if (!vksan_is_null(copy)) {
        const uint keep = (broken & ~(1 << RULE_INSTANCES)) == 0 ? ~0u : 0;
        const uint at = copy_start + item * copy_stride;
        vksan_store(copy, at, words.x & keep);
        vksan_store(copy, at + 1, words.y & keep);
        vksan_store(copy, at + later.x, words.z & keep);
        vksan_store(copy, at + later.y, words.w & keep);
        vksan_store(copy, at + later.z, last & keep);
    }
}
