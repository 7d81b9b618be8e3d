// What every kernel shares: how an invocation finds its job, reaches memory and reports.
// All goes through device addresses, as two words, so a list can be written after its dispatch is recorded.

layout(local_size_x = GROUP_SIZE) in;

layout(buffer_reference, buffer_reference_align = 4, std430) buffer VksanWords { uint words[]; };

layout(push_constant) uniform VksanPush {
    uvec2 list;
    uvec2 tables;
} vksan_push;

uvec2 vksan_job;
// Whether conditional rendering discards the job's command.
bool vksan_is_discarded;

uint vksan_load(const uvec2 address, const uint word) {
    return VksanWords(address).words[word];
}

uvec2 vksan_load_pair(const uvec2 address, const uint word) {
    return uvec2(vksan_load(address, word), vksan_load(address, word + 1));
}

void vksan_store(const uvec2 address, const uint word, const uint value) {
    VksanWords(address).words[word] = value;
}

uvec2 vksan_add(const uvec2 a, const uvec2 b) {
    const uint low = a.x + b.x;
    return uvec2(low, a.y + b.y + uint(low < a.x));
}

uvec2 vksan_product(const uint a, const uint b) {
    uvec2 product;
    umulExtended(a, b, product.y, product.x);
    return product;
}

// The address of element `index`, where elements are `stride` bytes apart.
uvec2 vksan_advance(const uvec2 address, const uint index, const uint stride) {
    return vksan_add(address, vksan_product(index, stride));
}

bool vksan_is_null(const uvec2 address) {
    return (address.x | address.y) == 0;
}

uint vksan_items() {
    return vksan_load(vksan_job, JOB_ITEMS);
}

uint vksan_argument(const uint at) {
    return vksan_load(vksan_job, JOB_ARGUMENTS + at);
}

uvec2 vksan_address_argument(const uint at) {
    return vksan_load_pair(vksan_job, JOB_ARGUMENTS + at);
}

uint vksan_table_word(const uint at) {
    return vksan_load(vksan_push.tables, min(at, vksan_load(vksan_push.tables, TABLES_LAST)));
}

uvec3 vksan_table_words(const uint at) {
    return uvec3(vksan_table_word(at), vksan_table_word(at + 1), vksan_table_word(at + 2));
}

// Counts a fault against each rule whose bit is set. A rule's first fault keeps the values.
void vksan_report(const uint rules, const uvec4 first, const uvec4 second) {
    for (uint left = vksan_is_discarded ? 0 : rules; left != 0; left &= left - 1) {
        VksanWords counters = VksanWords(vksan_load_pair(vksan_job, JOB_FLAG));
        const uint counter = vksan_load(vksan_job, JOB_COUNTERS) + findLSB(left) * RULE_WORDS;
        if (atomicAdd(counters.words[counter], 1) == 0) {
            counters.words[0] = 1;
            // One store in a loop compiles faster than eight.
            [[dont_unroll]] for (uint i = 0; i < RULE_WORDS - 1; i++) {
                const uvec4 part = i < 4 ? first : second;
                counters.words[counter + 1 + i] = part[i & 3];
            }
        }
    }
}
