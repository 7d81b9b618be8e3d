// Counts a fault, and logs the first of each counter. Drivers inline these wherever faults are
// written out, and they are most of what a small shader gains. So they do no more than they must.

layout(constant_id = CONSTANT_OWN_COUNTERS) const uint OWN_COUNTERS = 0;

// The distance from the record to this shader's counters; zero if the command has none.
uint vksan_counters() {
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

// The same for the only shader of its stage.
uint vksan_counters_of_stage() {
    return vksan_record_word(OWN_COUNTERS);
}

// Adds to the counter at the distance `at` from the record. Returns whether it was zero.
bool vksan_count_fault(const uint at) {
    return atomicAdd(vksan_chunk.words[vksan_record + at], 1) == 0;
}

// Claims an entry of the log for that counter, and returns its place.
uint vksan_begin_entry(const uint at) {
    const uint distance = vksan_record_word(RECORD_LOG);
    const uint log = vksan_record + distance;
    const uint number = atomicAdd(vksan_chunk.words[log + LOG_COUNT], 1);
    const uint entry = log + LOG_ENTRIES + min(number, vksan_records.words[log + LOG_CAPACITY]) * ENTRY_WORDS;
    vksan_chunk.words[entry + ENTRY_COUNTER] = distance - at;
    return entry;
}

void vksan_fill_entry(const uint entry, const uint word, const uint value) {
    vksan_chunk.words[entry + word] = value;
}

// All of that, for a helper that finds a fault itself.
void vksan_write_fault(const uint counter, const uvec3 values) {
    const uint counters = vksan_counters();
    if (counters != 0 && vksan_count_fault(counters + counter)) {
        const uint entry = vksan_begin_entry(counters + counter);
        [[unroll]] for (uint i = 0; i < 3; i++) {
            vksan_fill_entry(entry, ENTRY_INVOCATION + i, vksan_invocation[i]);
            vksan_fill_entry(entry, ENTRY_VALUES + i, values[i]);
        }
    }
}

// Whether any invocation of this command is seen to have written out a fault of `counter`.
bool vksan_has_faulted(const uint counter) {
    const uint counters = vksan_counters();
    return min(counters, vksan_record_word(counters + counter)) != 0;
}
