// Writes the lines of `printf`. Command buffers share a page, so the lines of
// each chunk are chained, and the host follows the chain of the work that it decodes.

layout(binding = BINDING_PRINT) buffer VksanPrint { uint words[]; } vksan_print;

// Begins a line, and returns the place of its payload; zero if it does not fit.
// The caller writes the payload and LINE_PRINT.
uint vksan_begin_line(const uint payload_words) {
    const uint distance = vksan_record_word(RECORD_SUMMARY);
    const uint summary = vksan_record + distance;
    const uint page = vksan_records.words[summary + SUMMARY_PAGE];
    const uint capacity = vksan_print.words[page + PAGE_CAPACITY];
    const uint size = LINE_PAYLOAD + payload_words;
    // A full page is left alone, or its count would wrap round to the start.
    uint used = vksan_print.words[page + PAGE_USED];
    if (used < capacity) {
        used = atomicAdd(vksan_print.words[page + PAGE_USED], size);
    }
    uint payload = 0;
    if (used + size <= capacity) {
        const uint line = page + PAGE_LINES + used;
        vksan_print.words[line + LINE_PREVIOUS] = atomicExchange(vksan_chunk.words[summary + SUMMARY_LAST_LINE], line);
        vksan_print.words[line + LINE_RECORD] = distance;
        vksan_print.words[line + LINE_SHADER] = SHADER_LOW;
        vksan_print.words[line + LINE_SHADER + 1] = SHADER_HIGH;
        payload = line + LINE_PAYLOAD;
    } else {
        atomicAdd(vksan_chunk.words[summary + SUMMARY_DROPPED_LINES], 1);
    }
    return payload;
}

void vksan_print_word(const uint at, const uint word) {
    vksan_print.words[at] = word;
}
