// Whether a range of device addresses is in a live buffer that has some usage.

// The bit of MEMORY_UNKNOWN, MEMORY_OVERRUN or MEMORY_USAGE, whichever applies first; else none.
// Only the first two gigabytes of a range are looked at.
uint vksan_judge_memory(const uvec2 address, const uvec2 size, const uint tag) {
    const uint needed = size.y != 0 ? 1u << 31 : min(size.x, 1u << 31);
    uint broken = 0;
    // A loop, so that the search is compiled once.
    for (uint turn = 0; turn < 2 && broken == 0 && needed != 0; turn++) {
        const uvec2 sought = uvec2(address.x, address.y + turn * tag * TAG_DISTANCE);
        const uint room = vksan_room(vksan_range_at(uvec3(0), sought, needed), sought);
        const uint rule = turn == 1 ? MEMORY_USAGE : room == 0 ? MEMORY_UNKNOWN : MEMORY_OVERRUN;
        broken = uint(room < needed) << rule;
    }
    return broken;
}
