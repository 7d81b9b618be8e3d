// Judges indirect dispatches, draws and traces, and copies them with each bad one made empty.

uint vksan_limit(const uint which) {
    return vksan_argument(COMMANDS_LIMITS + which);
}

bool vksan_is_among_the_counted(const uint item, const uvec2 copy) {
    const uvec2 counter = vksan_address_argument(COMMANDS_COUNT);
    if (vksan_is_null(counter)) {
        return true;
    }
    const uint count = vksan_load(counter, 0);
    const uint limit = vksan_argument(COMMANDS_MOST);
    const uint kept = min(count, min(limit, vksan_items()));
    if (item == 0) {
        const uint rule = count > limit ? RULE_COUNT_LIMIT : RULE_COUNT_CUT;
        vksan_report(uint(count > kept) << rule, uvec4(0, count, 0, 0), uvec4(0));
        if (!vksan_is_null(copy)) {
            vksan_store(copy, COPY_COUNT, kept);
        }
    }
    return item < kept;
}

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
    const uvec2 copy = vksan_address_argument(COMMANDS_COPY);
    vksan_has_more = vksan_is_among_the_counted(item, copy);
    if (!vksan_has_more) {
        return;
    }
    const uvec2 source = vksan_advance(
        vksan_address_argument(COMMANDS_SOURCE), item, vksan_argument(COMMANDS_STRIDE));
    const uint size = vksan_argument(COMMANDS_SIZE);
    uvec4 words;
    for (uint i = 0; i < 4; i++) {
        words[i] = vksan_load(source, min(i, size - 1));
    }
    const uint last = vksan_load(source, size - 1);

    uint broken;
    uint binding = 0;
    // Only draws of vertices have more than three words.
    if (size <= 3) {
        broken = vksan_judge_groups(words.xyz, COMMANDS_LIMITS);
    } else {
        const uint indices = vksan_limit(LIMIT_INDICES);
        const bool overruns = words.z > indices || words.x > indices - words.z;
        broken = uint(last > vksan_limit(LIMIT_FIRST_INSTANCE)) << RULE_FIRST_INSTANCE
            | uint(last > vksan_limit(LIMIT_DIVIDED_INSTANCE)) << RULE_DIVIDED_INSTANCE
            | uint(overruns && indices != UNLIMITED) << RULE_INDICES;
        const uint bindings = broken == 0 && min(words.x, words.y) != 0 ? vksan_limit(LIMIT_DIVIDED) : 0;
        binding = vksan_short_binding(last, words.y, bindings);
        broken |= uint(binding < bindings) << RULE_INSTANCES;
    }
    vksan_report(broken, uvec4(item, words.xyz), uvec4(words.w, last, binding, 0));

    if (!vksan_is_null(copy)) {
        const uint keep = (broken & ~(1 << RULE_INSTANCES)) == 0 ? ~0u : 0;
        const uint at = COPY_COMMANDS + item * size;
        for (uint i = 0; i < 4; i++) {
            if (i < size - 1) {
                vksan_store(copy, at + i, words[i] & keep);
            }
        }
        vksan_store(copy, at + size - 1, last & keep);
    }
}
