// Writes the lines of `printf`. Command buffers may share a print buffer, so the lines of
// each chunk are chained, and the host follows the chain of the work that it decodes.

layout(binding = BINDING_PRINT) buffer VksanPrint { uint words[]; } vksan_print;

// Begins a line, and returns the place of its payload; zero if it does not fit.
// The caller writes the payload and LINE_PRINT.
uint vksan_begin_line(const uint payload_words) {
    const uint capacity = vksan_print.words[PRINT_CAPACITY];
    const uint size = LINE_PAYLOAD + payload_words;
    // A full buffer is left alone, or its count would wrap round to the start.
    uint used = vksan_print.words[PRINT_USED];
    if (used < capacity) {
        used = atomicAdd(vksan_print.words[PRINT_USED], size);
    }
    uint payload = 0;
    if (used + size <= capacity) {
        const uint line = PRINT_LINES + used;
        vksan_print.words[line + LINE_PREVIOUS] = atomicExchange(vksan_counters.words[SUMMARY_LAST_LINE], line);
        vksan_print.words[line + LINE_RECORD] = vksan_record_word(RECORD_PLACE);
        vksan_print.words[line + LINE_SHADER] = SHADER_LOW;
        vksan_print.words[line + LINE_SHADER + 1] = SHADER_HIGH;
        payload = line + LINE_PAYLOAD;
    } else {
        atomicAdd(vksan_counters.words[SUMMARY_DROPPED_LINES], 1);
    }
    return payload;
}

void vksan_print_word(const uint at, const uint word) {
    vksan_print.words[at] = word;
}
