// Judges each VkTraceRaysIndirectCommand2KHR, and copies it; a bad one has no rays and no tables.

#include "../../glsl/addresses.glsl"
#include "usage.glsl"
#include "groups.glsl"
#include "arrays.glsl"

void vksan_inspect(const uint item) {
    const uvec2 source = vksan_advance(commands, item, stride);
    const uvec3 counts = uvec3(vksan_load_pair(source, TRACE_COUNTS), vksan_load(source, TRACE_COUNTS + 2));
    bool is_fine = true;
    // One turn for each table, of which the first has no stride, and one for the counts.
    for (uint table = 0; table <= TRACE_TABLES; table++) {
        uint broken;
        uvec4 first = uvec4(item, counts);
        uvec4 second = uvec4(0);
        if (table == TRACE_TABLES) {
            broken = vksan_judge_groups(counts, limits);
        } else {
            const uint at = max(table * 6, 2) - 2;
            const uvec2 address = vksan_load_pair(source, at);
            const bool is_used = table == 0 || !vksan_is_null(vksan_load_pair(source, at + 2));
            const uvec2 pitch = table == 0 ? uvec2(0) : vksan_load_pair(source, at + 4);
            broken = vksan_judge_memory(address, uvec2(is_used, 0), TAG_TABLE)
                | uint(address.x % vksan_argument(TRACE_BASE_ALIGNMENT) != 0) << MEMORY_ALIGNMENT
                | uint(pitch.x % vksan_argument(TRACE_STRIDE_ALIGNMENT) != 0) << TABLE_STRIDE_ALIGNMENT
                | uint(pitch.y != 0 || pitch.x > vksan_argument(TRACE_MOST_STRIDE)) << TABLE_STRIDE;
            broken <<= TRACE_FIRST_TABLE_RULE + table * TABLE_RULES;
            first = uvec4(item, address, 0);
            second.xy = pitch;
        }
        vksan_report(broken, first, second);
        is_fine = is_fine && broken == 0;
    }
    for (uint i = 0; i < size && !vksan_is_null(copy); i++) {
        // A driver may read the ray generation record even for no rays, so that is sent to zeros.
        const uint harmless = i < 2 ? vksan_table_word(TABLES_ZERO_ADDRESS + i) : 0;
        vksan_store(copy, copy_start + item * copy_stride + i, is_fine ? vksan_load(source, i) : harmless);
    }
}
