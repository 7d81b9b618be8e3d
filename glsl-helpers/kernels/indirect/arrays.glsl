// An array of commands whose count may be in memory. In a stream each has other tokens round it.

#define VKSAN_PREPARES

uvec2 commands;
uvec2 copy;
uint stride;
uint size;
uvec4 limits;
// In the copy: the word of the first command, and the words from one to the next.
uint copy_start;
uint copy_stride;

// Copies the words of a stream's first `sequences` that are not their commands.
void vksan_copy_tokens(const uint first, const uint step, const uint sequences) {
    const uint end = min(vksan_argument(COMMANDS_STREAM_WORDS), sequences * copy_stride);
    const uint lead = copy_start - COPY_COMMANDS;
    for (uint word = first; word < end; word += step) {
        if (word % copy_stride - lead >= size) {
            vksan_store(copy, COPY_COMMANDS + word, vksan_load(vksan_address_argument(COMMANDS_STREAM), word));
        }
    }
}

uint vksan_prepare(const uint first, const uint step) {
    commands = vksan_address_argument(COMMANDS_SOURCE);
    copy = vksan_address_argument(COMMANDS_COPY);
    stride = vksan_argument(COMMANDS_STRIDE);
    size = vksan_argument(COMMANDS_SIZE);
    limits = vksan_limits();
    const uvec2 stream = vksan_address_argument(COMMANDS_STREAM);
    const bool is_stream = !vksan_is_null(stream);
    copy_start = COPY_COMMANDS + (is_stream ? (commands.x - stream.x) / 4 : 0);
    copy_stride = is_stream ? stride / 4 : size;

    uint kept = vksan_argument(COMMANDS_READABLE);
    const uvec2 counter = vksan_address_argument(COMMANDS_COUNT);
    if (!vksan_is_null(counter)) {
        const uint count = vksan_load(counter, 0);
        const uint most = vksan_argument(COMMANDS_MOST);
        kept = min(count, min(most, kept));
        if (first == 0) {
            const uint rule = count > most ? RULE_COUNT_LIMIT : RULE_COUNT_CUT;
            vksan_report(uint(count > kept) << rule, uvec4(0, count, 0, 0), uvec4(0));
            if (!vksan_is_null(copy)) {
                vksan_store(copy, COPY_COUNT, kept);
            }
        }
    }
    if (is_stream && !vksan_is_null(copy)) {
        vksan_copy_tokens(first, step, kept);
    }
    return kept;
}
