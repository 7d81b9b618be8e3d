// The rules that dispatches, mesh tasks and traces share.

// The most of each count, then of their product, or zero. Draws have other limits there.
uvec4 vksan_limits() {
    return uvec4(vksan_address_argument(COMMANDS_LIMITS), vksan_address_argument(COMMANDS_LIMITS + 2));
}

uint vksan_judge_groups(const uvec3 counts, const uvec4 limits) {
    const uvec3 is_past = uvec3(greaterThan(counts, limits.xyz));
    const uint broken = (is_past.x | is_past.y << 1 | is_past.z << 2) << RULE_AXES;
    const uint most = limits.w;
    const uvec2 area = vksan_product(counts.x, counts.y);
    const uvec2 volume = vksan_product(area.x, counts.z);
    const bool is_too_many = counts.z != 0 && ((area.y | volume.y) != 0 || volume.x > most);
    return broken | uint(most != 0 && is_too_many) << RULE_PRODUCT;
}
