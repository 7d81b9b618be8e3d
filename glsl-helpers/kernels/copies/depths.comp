// Judges the floats that one region of a copy takes to a depth image. An item is a share of a row.

void vksan_inspect(const uint item) {
    const uint shares = vksan_argument(DEPTHS_SHARES);
    const uint width = vksan_argument(DEPTHS_WIDTH);
    const uint height = vksan_argument(DEPTHS_HEIGHT);
    const uint y = item / shares % height;
    const uint layer = item / shares / height;
    const uint rows = layer * vksan_argument(DEPTHS_IMAGE_HEIGHT) + y;
    const uvec2 row = vksan_advance(vksan_address_argument(DEPTHS_DATA), rows, vksan_argument(DEPTHS_ROW_LENGTH) * 4);
    for (uint x = item % shares; x < width; x += shares) {
        const uint bits = vksan_load(row, x);
        // Minus zero is inside, and NaN is not.
        if (bits > floatBitsToUint(1.0) && bits != 1u << 31) {
            vksan_report(1, uvec4(x, y, layer, bits), uvec4(rows, 0, 0, 0));
        }
    }
}
