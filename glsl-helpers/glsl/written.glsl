// Which cells of shared memory, and which words of storage buffers, have been written: a bit each.
//
// Each function comes for at most one bit, and for any number. Drivers copy them for every access,
// and a loop costs them most, so reads of buffers also have one for up to 32.
// An answer is zero if all are set, else one more than the first that is not.

// The bits of `at..end` in the word that holds `at`.
uint vksan_span_bits(const uint at, const uint end) {
    return (~0u >> (32 - min(end - at, 32))) << (at % 32);
}

#define EACH_WORD(at, from, end) for (uint at = from; at < end; at = (at | 31) + 1)

void vksan_mark_cell(const uint cell, const uint count) {
    vksan_shadow_or(SHADOW_BITS + cell / 32, count << (cell % 32));
}

void vksan_mark_cells(const uint cell, const uint count) {
    EACH_WORD(at, cell, cell + count) {
        vksan_shadow_or(SHADOW_BITS + at / 32, vksan_span_bits(at, cell + count));
    }
}

// The bits of the 32 cells of `word` that are not set.
uint vksan_unwritten_bits(const uint word) {
    return vksan_shadow_answer(~vksan_shadow_load(SHADOW_BITS + word));
}

uint vksan_unwritten_cell(const uint cell, const uint count) {
    const uint missing = count & ~(vksan_shadow_load(SHADOW_BITS + cell / 32) >> (cell % 32));
    return vksan_shadow_answer(missing == 0 ? 0 : cell + 1);
}

uint vksan_unwritten_cells(const uint cell, const uint count) {
    uint first = ~0u;
    EACH_WORD(at, cell, cell + count) {
        const uint missing = vksan_span_bits(at, cell + count) & ~vksan_shadow_load(SHADOW_BITS + at / 32);
        first = min(first, at & ~31u | uint(findLSB(missing)));
    }
    return vksan_shadow_answer(first + 1);
}

// Buffers have their bits in two planes, one set by shaders and one by the host, so that neither
// undoes the other. A slot's first bit is where its buffer's bits begin; zero if it has none.
uint vksan_first_bit(const uint slot) {
    return vksan_tables.words[vksan_last_table_word + 1 + min(slot, vksan_last_table_word)];
}

uvec2 vksan_page(const uint number) {
    return vksan_table_address(TABLES_BIT_PAGES + 2 * number);
}

// Lavapipe runs code that no invocation is in. There it reads the tables as zeros, and then loads from a uniform
// address. So it gets this in place of `vksan_page`, which turns to a page that was found on entry.
uvec2 vksan_first_page;

void vksan_find_first_page() {
    vksan_first_page = vksan_table_address(TABLES_BIT_PAGES);
}

uvec2 vksan_page_or_first(const uint number) {
    const uvec2 page = vksan_table_address(TABLES_BIT_PAGES + 2 * number);
    return mix(page, vksan_first_page, bvec2((page.x | page.y) == 0));
}

// `plane` is zero for the shaders', and one for the host's.
uint vksan_plane_word(const uint plane, const uint bit) {
    return vksan_extra(vksan_page(bit / 32 / PLANE_WORDS), plane * PLANE_WORDS + bit / 32 % PLANE_WORDS);
}

// The bits that nobody has set in the word that holds `bit`.
uint vksan_missing(const uint bit) {
    return ~(atomicLoad(vksan_extras.words[vksan_plane_word(0, bit)], FAR) | vksan_addressed.words[vksan_plane_word(1, bit)]);
}

void vksan_mark(const uint bit, const uint bits) {
    const uint at = vksan_plane_word(0, bit);
    if ((bits & ~atomicLoad(vksan_extras.words[at], FAR)) != 0) {
        atomicOr(vksan_extras.words[at], bits);
    }
}

// These take a slot's first bit, and words that are counted from the start of its range.
void vksan_mark_word(const uint first_bit, const uint word, const uint count) {
    vksan_mark(first_bit + word, count << ((first_bit + word) % 32));
}

void vksan_mark_words(const uint first_bit, const uint word, const uint count) {
    EACH_WORD(at, first_bit + word, first_bit + word + count) {
        vksan_mark(at, vksan_span_bits(at, first_bit + word + count));
    }
}

uint vksan_unwritten_word(const uint first_bit, const uint word, const uint count) {
    const uint answer = word + 1;
    return (vksan_missing(first_bit + word) >> ((first_bit + word) % 32) & count) == 0 ? 0 : answer;
}

uint vksan_unwritten_few(const uint first_bit, const uint word, const uint count) {
    const uint bit = first_bit + word;
    const uint both = vksan_missing(bit) >> (bit % 32) | vksan_missing(bit + 32) << 1 << (~bit % 32);
    const uint lowest = findLSB(both);
    const uint answer = word + lowest + 1;
    return lowest < count ? answer : 0;
}

uint vksan_unwritten_words(const uint first_bit, const uint word, const uint count) {
    uint lowest = ~0u;
    EACH_WORD(at, first_bit + word, first_bit + word + count) {
        lowest = min(lowest, at & ~31u | uint(findLSB(vksan_missing(at) & vksan_span_bits(at, first_bit + word + count))));
    }
    const uint answer = lowest - first_bit + 1;
    return lowest == ~0u ? 0 : answer;
}
