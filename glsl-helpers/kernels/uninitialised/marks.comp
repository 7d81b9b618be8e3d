// Sets the written bits of what a transfer writes, in order with the commands round it.
// An item is a word of the shaders' plane.

void vksan_inspect(const uint item) {
    const uint first = vksan_argument(MARKS_FIRST_BIT);
    const uint word = first / 32 + item;
    const uint from = max(first, 32 * word);
    const uint count = min(vksan_argument(MARKS_END_BIT) - from, 32);
    VksanWords page = VksanWords(vksan_load_pair(vksan_push.tables, TABLES_BIT_PAGES + word / PLANE_WORDS * 2));
    atomicOr(page.words[word % PLANE_WORDS], (~0u >> (32 - count)) << (from % 32));
}
