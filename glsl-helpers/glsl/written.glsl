// Which cells of shared memory, and which words of storage buffers, have been written: a bit each.
//
// Each function comes for at most one bit, and for any number. An answer is zero if all are set,
// else one more than the first that is not.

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
// undoes the other. The twin of a descriptor's slot says where its bits begin; zero if it has none.
const uint PLANE_WORDS = (LAST_TABLE_WORD + 1) / PLANES;

uint vksan_slot_twin(const uint slot) {
    return vksan_tables.words[vksan_extra(EXTRA_TWINS + min(slot, LAST_TABLE_WORD))];
}

uint vksan_plane_word(const uint bit) {
    return vksan_extra(EXTRA_TWINS + LAST_TABLE_WORD + 1 + min(bit / 32, PLANE_WORDS - 1));
}

// Those of `bits`, in the word that holds `bit`, that nobody has set.
uint vksan_missing(const uint bit, const uint bits) {
    const uint at = vksan_plane_word(bit);
    return bits & ~(atomicLoad(vksan_arena.words[at], FAR) | vksan_tables.words[at + PLANE_WORDS]);
}

void vksan_mark(const uint bit, const uint bits) {
    if (vksan_missing(bit, bits) != 0) {
        atomicOr(vksan_arena.words[vksan_plane_word(bit)], bits);
    }
}

void vksan_mark_word(const uint bit, const uint count) {
    if (count != 0) {
        vksan_mark(bit, 1u << (bit % 32));
    }
}

void vksan_mark_words(const uint bit, const uint count) {
    EACH_WORD(at, bit, bit + count) {
        vksan_mark(at, vksan_span_bits(at, bit + count));
    }
}

uint vksan_unwritten_word(const uint bit, const uint count) {
    uint missing = 0;
    if (count != 0) {
        missing = vksan_missing(bit, 1u << (bit % 32));
    }
    return missing == 0 ? 0 : bit + 1;
}

uint vksan_unwritten_words(const uint bit, const uint count) {
    uint first = ~0u;
    EACH_WORD(at, bit, bit + count) {
        first = min(first, at & ~31u | uint(findLSB(vksan_missing(at, vksan_span_bits(at, bit + count)))));
    }
    return first + 1;
}
