// Writes out the faults that an invocation has noted. Drivers inline this at every exit, and
// it is most of what a small shader costs to compile. So it is one loop, with one atomic and one store.

layout(constant_id = CONSTANT_FAULT_WORDS) const uint FAULT_WORDS = 1;
layout(constant_id = CONSTANT_OWN_COUNTERS) const uint OWN_COUNTERS = 0;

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

// The same for the only shader of its stage.
uint vksan_counters_of_stage() {
    return vksan_record_word(OWN_COUNTERS);
}

// A fault is counted. If it is the first, it claims an entry of the log, and fills that a word at a time.
const uint STEP_COUNT = 0;
const uint STEP_CLAIM = 1;
const uint STEP_FILL = 2;

struct VksanWriter {
    uint log;
    uint capacity;
    uint step;
    uint claimed;
};

VksanWriter vksan_writer() {
    const uint log = vksan_record + vksan_record_word(RECORD_LOG);
    return VksanWriter(log, vksan_records.words[log + LOG_CAPACITY], STEP_COUNT, 0);
}

// Takes one step for a fault of the counter word `at`. Returns whether that was the last.
bool vksan_write_step(inout VksanWriter writer, const uint at, const uvec4 values) {
    const uint step = writer.step;
    if (int(step) < STEP_FILL) {
        writer.claimed = atomicAdd(vksan_chunk.words[step == STEP_COUNT ? at : writer.log + LOG_COUNT], 1);
    } else {
        // Words that are always zero drop out of this.
        uint word = step == STEP_FILL + ENTRY_COUNTER ? writer.log - at : 0;
        for (uint i = 0; i < FAULT_VALUES; i++) {
            word |= step == STEP_FILL + ENTRY_INVOCATION + i ? vksan_invocation[i] : 0;
            word |= step == STEP_FILL + ENTRY_VALUES + i ? values[i] : 0;
        }
        vksan_chunk.words[writer.log + LOG_ENTRIES - STEP_FILL + writer.claimed * ENTRY_WORDS + step] = word;
    }
    const uint limit = step == STEP_COUNT ? 1 : step == STEP_FILL + ENTRY_WORDS - 1 ? 0 : writer.capacity;
    const bool is_done = writer.claimed >= limit;
    writer.step = is_done ? STEP_COUNT : step + 1;
    return is_done;
}

void vksan_write_fault(const uint counters, const uint counter, const uint has_values, const uvec4 values) {
    VksanWriter writer = vksan_writer();
    // The test is at the top because SwiftShader loses what a lane computed in the turn that it left in.
    bool is_done = false;
    while (!is_done) {
        is_done = vksan_write_step(writer, vksan_record + counters + counter * COUNTER_WORDS + has_values, values);
    }
}

// Whether any invocation of this command is seen to have written out a fault of `counter`.
bool vksan_has_faulted(const uint counter) {
    const uint counters = vksan_counters();
    const uint at = counters + counter * COUNTER_WORDS;
    return min(counters, vksan_record_word(at) | vksan_record_word(at + 1)) != 0;
}

// The number of a word's only bit. A float's exponent has it, and processors have no vector form of `findLSB`.
uint vksan_bit_number(const uint bit) {
    return ((floatBitsToUint(float(int(bit))) >> 23) - 127) & 31;
}

// Each set of values belongs to the counters that are some bits of one word.
void vksan_write_faults(
    const uint first_word, const uint first_bits, const uvec4 first_values,
    const uint latest_word, const uint latest_bits, const uvec4 latest_values
) {
    const bool is_short = FAULT_WORDS == 1;
    const uint counters = vksan_counters();
    VksanWriter writer = vksan_writer();
    uint word = counters == 0 && !is_short ? FAULT_WORDS : 0;
    uint bits = counters == 0 ? 0 : vksan_faults[0];
    while (is_short ? bits != 0 : word < FAULT_WORDS) {
        if (is_short || bits != 0) {
            const uint bit = bits & -bits;
            const uint as_first = is_short || word == first_word ? first_bits & bit : 0;
            const uint as_latest = is_short || word == latest_word ? latest_bits & bit : 0;
            const uint counter = word * 32 + vksan_bit_number(bit);
            const uint at = vksan_record + counters + counter * COUNTER_WORDS + min(as_first | as_latest, 1);
            bits ^= vksan_write_step(writer, at, as_first != 0 ? first_values : latest_values) ? bit : 0;
        }
        if (!is_short) {
            // An index that varies would put the words in memory.
            uint next = 0;
            for (uint i = 1; i < FAULT_WORDS; i++) {
                next = word + 1 == i ? vksan_faults[i] : next;
            }
            word += uint(bits == 0);
            bits = bits == 0 ? next : bits;
        }
    }
}
