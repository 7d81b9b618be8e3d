// Finds the live buffer that holds a device address, with 32-bit integers alone.
//
// Ranges are hashed by the cells that they cover, at the level of a grid whose
// cells are about their size. So a search takes a few steps for each level in
// use, however many buffers there are. A range here is (start low, start high, size).

// The distance to the header of the grid that is searched. Only a kernel has a choice.
#ifndef VKSAN_GRID
#define VKSAN_GRID 0
#endif

// The bytes from `address` to the end of `range`; zero if it is outside.
uint vksan_room(const uvec3 range, const uvec2 address) {
    const uint low = address.x - range.x;
    const uint high = address.y - range.y - uint(address.x < range.x);
    const uint room = range.z - min(low, range.z);
    return high == 0 ? room : 0;
}

// The host computes the same hash in `layout.rs`.
uint vksan_bucket(const uint level, const uvec2 address) {
    const uint cell = (address.x >> CELL_SHIFT) >> (2 * level);
    const uint hash = (cell + (address.y * 16 + level) * HASH_MIX) * HASH_SPREAD;
    return vksan_table_word(VKSAN_GRID + TABLES_BUCKETS) + (hash >> vksan_table_word(VKSAN_GRID + TABLES_BUCKET_SHIFT));
}

// A range with room for `size` bytes at `address`, else the one with the most.
// `last` is the answer to an earlier call, which is tried first.
//
// Callers work the room out again. Lavapipe runs the rest of a loop's body after all invocations have left,
// with old values from branches, and loads from a uniform address there. An old range does no harm.
uvec3 vksan_range_at(const uvec3 last, const uvec2 address, const uint size) {
    uvec4 best = uvec4(last, vksan_room(last, address));
    if (best.w < size) {
        uint levels = vksan_table_word(VKSAN_GRID + TABLES_LEVELS);
        best = levels == LEVELS_UNTRACKED ? uvec4(address, SLOT_ANYTHING, SLOT_ANYTHING) : best;
        uint range = 0;
        while (min(uint(best.w < size), range | levels) != 0) {
            // At the end of a bucket, go on with the next level.
            const uint bucket = vksan_bucket(findLSB(levels | 0x2000), address);
            const uint next = range + RANGE_NEXT;
            const uint later_levels = levels & (levels - 1);
            levels = range == 0 ? later_levels : levels;
            range = vksan_table_word(range == 0 ? bucket : next);
            const uvec3 candidate = vksan_table_words(range + RANGE_START);
            const uint room = vksan_room(candidate, address);
            best = room > best.w ? uvec4(candidate, room) : best;
        }
    }
    return best.xyz;
}
