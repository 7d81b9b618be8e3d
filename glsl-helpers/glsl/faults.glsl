// Writes out the faults that an invocation has noted. Drivers inline this at
// every exit, so it has one loop and as few writes as will do.

layout(constant_id = CONSTANT_FAULT_WORDS) const uint FAULT_WORDS = 1;

// A bit for each counter.
uint vksan_faults[FAULT_WORDS];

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

// Counts a fault, and logs it if it is the first.
void vksan_write_fault(const uint counters, const uint counter, const uint has_values, const uvec4 values) {
    const uint log = vksan_record + vksan_record_word(RECORD_LOG);
    const uint capacity = vksan_records.words[log + LOG_CAPACITY];
    const uint at = vksan_record + counters + counter * COUNTER_WORDS + has_values;
    // The counter, and after its first hit the log's count. Lavapipe unrolls each atomic for every lane.
    // The test is at the top because SwiftShader loses what a lane computed in the turn that it left in.
    uint target = at, number = 0;
    bool is_first_hit = true;
    while (is_first_hit) {
        number = atomicAdd(vksan_chunk.words[target], 1);
        is_first_hit = target == at && number == 0;
        target = is_first_hit ? log + LOG_COUNT : target;
    }
    const uint entry = log + LOG_ENTRIES + number * ENTRY_WORDS;
    const uint size = target != at && number < capacity ? ENTRY_WORDS : 0;
    for (uint i = 0; i < size; i++) {
        const uvec4 part = i < ENTRY_VALUES ? vksan_invocation : values;
        const uint component = part[(i - ENTRY_INVOCATION) & 3];
        vksan_chunk.words[entry + i] = i == ENTRY_COUNTER ? log - at : component;
    }
}

// Whether any invocation of this command is seen to have written out a fault of `counter`.
bool vksan_has_faulted(const uint counter) {
    const uint counters = vksan_counters();
    const uint at = counters + counter * COUNTER_WORDS;
    return min(counters, vksan_record_word(at) | vksan_record_word(at + 1)) != 0;
}

// Each set of values belongs to the counters that are some bits of one word.
void vksan_write_faults(
    const uint first_word, const uint first_bits, const uvec4 first_values,
    const uint latest_word, const uint latest_bits, const uvec4 latest_values
) {
    const uint counters = vksan_counters();
    uint word = counters == 0 ? FAULT_WORDS : 0;
    while (word < FAULT_WORDS) {
        // The words move down as they empty, since an index that varies would put them in memory.
        const uint bits = vksan_faults[0];
        vksan_faults[0] = bits & (bits - 1);
        if (bits == 0) {
            for (uint i = 1; i < FAULT_WORDS; i++) {
                vksan_faults[i - 1] = vksan_faults[i];
            }
            word++;
        } else {
            const uint bit = findLSB(bits);
            const uint is_first = uint(word == first_word) & (first_bits >> bit);
            const uint has_values = is_first | (uint(word == latest_word) & (latest_bits >> bit));
            const uvec4 values = is_first != 0 ? first_values : latest_values;
            vksan_write_fault(counters, word * 32 + bit, has_values, values);
        }
    }
}
