// Judges each VkCopyMemoryIndirectCommandKHR, and copies it; a bad one moves no bytes.

#include "../../glsl/addresses.glsl"
#include "usage.glsl"

void vksan_inspect(const uint item) {
    const uvec2 source = vksan_advance(
        vksan_address_argument(COMMANDS_SOURCE), item, vksan_argument(COMMANDS_STRIDE));
    const uvec2 size = vksan_load_pair(source, 4);
    uint broken = uint(size.x % 4 != 0) << MOVE_SIZE_RULE;
    for (uint end = 0; end < 2; end++) {
        const uvec2 address = vksan_load_pair(source, end * 2);
        const uint own = vksan_judge_memory(address, size, end == 0 ? TAG_SOURCE : TAG_DESTINATION)
            | uint(address.x % 4 != 0) << MEMORY_ALIGNMENT;
        broken |= own << (end * MEMORY_RULES);
    }
    vksan_report(
        broken, uvec4(item, vksan_load_pair(source, 0), 0), uvec4(vksan_load_pair(source, 2), size));

    const uvec2 copy = vksan_address_argument(COMMANDS_COPY);
    for (uint i = 0; i < 6 && !vksan_is_null(copy); i++) {
        const uint harmless = i < 4 ? copy[i & 1] : 0;
        vksan_store(copy, COPY_COMMANDS + item * 6 + i, broken == 0 ? vksan_load(source, i) : harmless);
    }
}
