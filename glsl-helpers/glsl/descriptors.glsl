// For descriptor buffers and heaps: the way to the layer's buffers, and from a
// descriptor's bytes to its entry among those that the layer saw being made.
//
// The last pass turns each binding into a pointer, which it takes from one of these variables.

uvec2 vksan_record_address;
uvec2 vksan_tables_address;
uvec2 vksan_counters_address;
uvec2 vksan_print_address;

void vksan_follow_route(const uint low, const uint high) {
    vksan_record_address = uvec2(low, high);
    vksan_counters_address = uvec2(vksan_record_word(RECORD_COUNTERS_ADDRESS), vksan_record_word(RECORD_COUNTERS_ADDRESS + 1));
    vksan_tables_address = uvec2(vksan_record_word(ROUTE_TABLES), vksan_record_word(ROUTE_TABLES + 1));
    vksan_print_address = uvec2(vksan_record_word(ROUTE_PRINT), vksan_record_word(ROUTE_PRINT + 1));
}

uint vksan_word_at(const uint low, const uint high) {
    vksan_any_address = uvec2(low, high);
    return vksan_addressed.words[0];
}

// The most bytes that any live buffer has from an address on.
uint vksan_room_at(const uint low, const uint high) {
    const uvec2 address = uvec2(low, high);
    return vksan_room(vksan_range_at(uvec3(0), address, SLOT_ANYTHING), address);
}

// The host computes the same hash in `layout.rs`.
uvec2 vksan_mix(const uvec2 key, const uint word) {
    const uvec2 product = uvec2(key.x ^ word, key.y + word) * uvec2(HASH_MIX, HASH_SPREAD);
    return product ^ (product >> 15);
}

// Four words from `first` on, of which those past the descriptor's end repeat its last.
uvec2 vksan_mix_four(uvec2 key, const uint first, const uint words) {
    key = vksan_mix(key, vksan_addressed.words[first]);
    key = vksan_mix(key, vksan_addressed.words[min(first + 1, words - 1)]);
    key = vksan_mix(key, vksan_addressed.words[min(first + 2, words - 1)]);
    return vksan_mix(key, vksan_addressed.words[min(first + 3, words - 1)]);
}

// The entry of the descriptor of `words` at an address, or MADE_UNKNOWN. `made` is the place of
// the entries, and `last` the number of the last.
uint vksan_entry(const uint made, const uint last, const uint low, const uint high, const uint kind, const uint words) {
    vksan_any_address = uvec2(low, high);
    uvec2 key = vksan_mix_four(uvec2(kind), 0, words);
    [[dont_unroll]] for (uint first = 4; first < words; first += 4) {
        key = vksan_mix_four(key, first, words);
    }
    uint entry = MADE_UNKNOWN;
    uint step = 0;
    [[dont_unroll]] do {
        const uint number = (key.y + step) & last;
        const uint key_low = vksan_table_word(made + number * MADE_WORDS + MADE_KEY);
        const uint key_high = vksan_table_word(made + number * MADE_WORDS + MADE_KEY + 1);
        entry = ((key_low ^ (key.x | 1)) | (key_high ^ key.y)) == 0 ? number : MADE_UNKNOWN;
        step = min(key_low, uint(entry == MADE_UNKNOWN)) == 0 ? MADE_STEPS : step + 1;
    } while (step < MADE_STEPS);
    return entry;
}

// The slot of an image. Its first two words are enough where they belong to one that stays in its layout.
uint vksan_slot_quickly(const uint made, const uint last, const uint low, const uint high, const uint kind, const uint words) {
    vksan_any_address = uvec2(low, high);
    const uvec2 key = vksan_mix(vksan_mix(uvec2(kind), vksan_addressed.words[0]), vksan_addressed.words[1]);
    const uint shortcut = vksan_table_word(made + (key.y & last) * MADE_WORDS + MADE_SHORTCUT);
    // The bits of the class are all ones if the tag is right.
    uint slot = shortcut ^ (~(key.x | 1) << LAYOUT_CLASS_SHIFT);
    [[dont_flatten]] if (slot < SLOT_ANYTHING << LAYOUT_CLASS_SHIFT) {
        slot = vksan_table_word(made + vksan_entry(made, last, low, high, kind, words) * MADE_WORDS + MADE_SLOT);
    }
    return slot;
}

// Lavapipe runs a branch of fewer than eight instructions even when no invocation takes it, and then
// loads from any uniform address in it. It skips one that holds another branch. This one is never taken.
void vksan_keep_branch() {
    [[dont_flatten]] if (vksan_table_word(SET_UNTRACKED) != SLOT_ANYTHING) {
        vksan_set_word(vksan_record_word(RECORD_FLAG), 0, 1);
    }
}
