// How faults get to a command's counters. Drivers inline these wherever faults are written out,
// and they are most of what a small shader gains. So they do no more than they must.

// The place of this shader's counters; zero if the command has none.
uint vksan_search_counters() {
    uint entry = vksan_record_word(RECORD_DIRECTORY);
    uint counters;
    bool found;
    do {
        counters = vksan_record_word(entry + DIRECTORY_COUNTERS);
        uint low = vksan_record_word(entry + DIRECTORY_SHADER) ^ SHADER_LOW;
        uint high = vksan_record_word(entry + DIRECTORY_SHADER + 1) ^ SHADER_HIGH;
        found = min(counters, low | high) == 0;
        entry += DIRECTORY_WORDS;
    } while (!found);
    return counters;
}

// Adds to the counter at `place`. Returns whether it was zero.
bool vksan_count_faults(const uint place, const uint count) {
    return atomicAdd(vksan_counters.words[place + COUNTER_COUNT], count) == 0;
}

void vksan_set_word(const uint place, const uint word, const uint value) {
    vksan_counters.words[place + word] = value;
}

// Writes the invocation and the first value of the counter at `place`.
void vksan_set_quad(const uint place, const uvec4 words) {
    vksan_counter_quads.quads[place / QUAD_WORDS] = words;
}

// For a helper that finds a fault itself. `counters` is the place of this shader's.
void vksan_write_fault(const uint counters, const uint counter, const uvec3 values) {
    const uint place = counters + counter * COUNTER_WORDS;
    if (counters != 0 && vksan_count_faults(place, 1)) {
        vksan_set_word(vksan_record_word(RECORD_FLAG), 0, 1);
        vksan_set_quad(place, uvec4(vksan_invocation.xyz, values.x));
        vksan_set_word(place, COUNTER_VALUES + 1, values.y);
        vksan_set_word(place, COUNTER_VALUES + 2, values.z);
    }
}

// Whether any invocation of this command has written out a fault of `counter`. A plain load could come from a
// cache that never sees the others' atomics.
bool vksan_has_faulted(const uint counters, const uint counter) {
    const uint place = counters == 0 ? 0 : counters + counter * COUNTER_WORDS + COUNTER_COUNT;
    return min(counters, atomicLoad(vksan_counters.words[place], FAR)) != 0;
}
