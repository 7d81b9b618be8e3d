// Judges each VkCopyMemoryToImageIndirectCommandKHR, and copies it; a bad one has no width.

#include "../../glsl/addresses.glsl"
#include "usage.glsl"

uvec3 vksan_load_three(const uvec2 address, const uint word) {
    return uvec3(vksan_load_pair(address, word), vksan_load(address, word + 2));
}

uvec3 vksan_three_arguments(const uint at) {
    return vksan_load_three(vksan_job, JOB_ARGUMENTS + at);
}

// `a * b + c`, or the largest number if that is more.
uint vksan_scale(const uint a, const uint b, const uint c) {
    const uvec2 result = vksan_add(vksan_product(a, b), uvec2(c, 0));
    return result.y != 0 ? ~0u : result.x;
}

uint vksan_judge_region(const uvec3 offset, const uvec3 extent, const uint region) {
    const uvec3 size = vksan_three_arguments(region + REGION_EXTENT);
    const uvec2 block = vksan_three_arguments(region + REGION_BLOCK).xy;
    const uint dimensions = vksan_argument(IMAGE_DIMENSIONS);
    // A negative offset reads as a large one.
    const bvec3 starts_outside = greaterThan(offset, size);
    const bvec3 ends_outside = greaterThan(extent, size - min(offset, size));
    const bool bad_x = starts_outside.x || ends_outside.x;
    const bool bad_y = dimensions > 1 && (starts_outside.y || ends_outside.y);
    const uvec2 partial = (extent.xy % block) * uvec2(notEqual(offset.xy + extent.xy, size.xy));
    return uint(bad_x) << IMAGE_X
        | uint(bad_y) << IMAGE_Y
        | uint(dimensions == 1 && (offset.y != 0 || extent.y != 1)) << IMAGE_ONE_ROW
        | uint(dimensions < 3 && (offset.z != 0 || extent.z != 1)) << IMAGE_ONE_SLICE
        | uint(dimensions == 3 && starts_outside.z) << IMAGE_FIRST_SLICE
        | uint(dimensions == 3 && !starts_outside.z && ends_outside.z) << IMAGE_LAST_SLICE
        | uint(!bad_x && !bad_y && !vksan_is_null(offset.xy % block | partial)) << IMAGE_BLOCKS;
}

// The bytes from the first texel block that is read to the end of the last.
uint vksan_footprint(const uvec2 pitch, const uvec3 extent, const uint region) {
    const uvec3 block = vksan_three_arguments(region + REGION_BLOCK);
    const uvec2 read = (extent.xy - 1) / block.xy + 1;
    const uvec2 held = (max(pitch, extent.xy) - 1) / block.xy + 1;
    const uint layers = vksan_argument(region + REGION_LAYERS);
    const uint slices = vksan_argument(IMAGE_DIMENSIONS) == 3 ? min(layers, extent.z) : layers;
    const uint blocks = vksan_scale(vksan_scale(slices - 1, held.y, read.y - 1), held.x, read.x);
    return min(min(extent.x, extent.y), slices) == 0 ? 0 : vksan_scale(blocks, block.z, 0);
}

void vksan_inspect(const uint item) {
    const uvec2 source = vksan_advance(
        vksan_address_argument(COMMANDS_SOURCE), item, vksan_argument(COMMANDS_STRIDE));
    const uint region = IMAGE_REGIONS + item * REGION_WORDS;
    const uvec2 address = vksan_load_pair(source, 0);
    const uvec2 pitch = vksan_load_pair(source, 2);
    const uvec4 layers = uvec4(vksan_load_pair(source, 4), vksan_load_pair(source, 6));
    const uvec3 offset = vksan_load_three(source, 8);
    const uvec3 extent = vksan_load_three(source, 11);
    const uvec4 recorded = uvec4(vksan_address_argument(region), vksan_address_argument(region + 2));

    const uint in_image = vksan_judge_region(offset, extent, region);
    const uint bytes = in_image == 0 ? vksan_footprint(pitch, extent, region) : 0;
    const uint in_memory = vksan_judge_memory(address, uvec2(bytes, 0), TAG_SOURCE)
        | uint(address.x % 4 != 0) << MEMORY_ALIGNMENT
        | uint(pitch.x != 0 && pitch.x < extent.x) << IMAGE_ROW_LENGTH
        | uint(pitch.y != 0 && pitch.y < extent.y) << IMAGE_HEIGHT;
    // The high word counts too, since a block may have three bytes, or a multiple of that.
    const uint unit = vksan_argument(region + REGION_ALIGNMENT);
    const uint remainder = (address.y % unit * ((~0u % unit + 1) % unit) + address.x % unit) % unit;
    const uvec3 broken = uvec3(
        in_memory | uint(remainder != 0) << IMAGE_BLOCK_ALIGNMENT,
        uint(layers != recorded) << IMAGE_SUBRESOURCE,
        in_image);
    // Each kind of rule keeps the values that explain it.
    for (uint kind = 0; kind < 3; kind++) {
        const uvec3 first = kind == 0 ? uvec3(address, bytes) : offset;
        const uvec4 second = kind == 0 ? uvec4(pitch, extent.xy) : kind == 1 ? layers : uvec4(extent, 0);
        vksan_report(broken[kind], uvec4(item, first), second);
    }

    const uvec2 copy = vksan_address_argument(COMMANDS_COPY);
    for (uint i = 0; i < 14 && !vksan_is_null(copy); i++) {
        const uint harmless = i < 2 ? copy[i & 1] : i >= 4 && i < 8 ? recorded[i & 3] : uint(i >= 12);
        const uint word = broken == uvec3(0) ? vksan_load(source, i) : harmless;
        vksan_store(copy, COPY_COMMANDS + item * 14 + i, word);
    }
}
