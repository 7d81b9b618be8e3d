// The rules that dispatches, mesh tasks and traces share.

// `limits` is the first of four arguments: the most of each count, then of their product, or zero.
uint vksan_judge_groups(const uvec3 counts, const uint limits) {
    uint broken = 0;
    for (uint axis = 0; axis < 3; axis++) {
        broken |= uint(counts[axis] > vksan_argument(limits + axis)) << (RULE_AXES + axis);
    }
    const uint most = vksan_argument(limits + 3);
    const uvec2 area = vksan_product(counts.x, counts.y);
    const uvec2 volume = vksan_product(area.x, counts.z);
    const bool is_too_many = counts.z != 0 && ((area.y | volume.y) != 0 || volume.x > most);
    return broken | uint(most != 0 && is_too_many) << RULE_PRODUCT;
}
