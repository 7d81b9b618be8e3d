// Finds accesses to one cell of shared memory that no barrier separates, and divergent barriers.
//
// An access is a token: from the top, its time, kind, invocation and site. A cell has two words,
// which keep the greatest token by two orders: in one the highest invocation wins, in the other the
// lowest. So whoever comes next meets a token that is not its own, if there was any. Each word is
// one atomic, and of two accesses at once the later sees the earlier, with no lock and no retry.
//
// Time is the number of workgroup barriers passed, then a clock that subgroup barriers advance.
// With such a clock a cell has two more words without it, for accesses of different subgroups.

layout(constant_id = CONSTANT_WHO_SHIFT) const uint WHO_SHIFT = 1;
layout(constant_id = CONSTANT_KIND_SHIFT) const uint KIND_SHIFT = 2;
layout(constant_id = CONSTANT_CLOCK_BITS) const uint CLOCK_BITS = 0;
// Places in the shadow: the tokens, each subgroup's clock, and each invocation's subgroup.
layout(constant_id = CONSTANT_TOKENS) const uint TOKENS = 0;
layout(constant_id = CONSTANT_CLOCKS) const uint CLOCKS = 0;
layout(constant_id = CONSTANT_SUBGROUPS) const uint SUBGROUPS = 0;

const uint WHO = 1u << WHO_SHIFT;
const uint KIND = 1u << KIND_SHIFT;
const uint WHO_MASK = KIND - WHO;
const uint TICK = 4u << KIND_SHIFT;
const uint EPOCH = TICK << CLOCK_BITS;
const uint CLOCK_MASK = EPOCH - TICK;

uint vksan_time;
uint vksan_subgroup;
// Barriers count arrivals in two words by turns, since some may be at the next before others have looked.
uint vksan_turn;
uvec2 vksan_arrivals;

// Sets up the shadow. The whole workgroup calls it on entry.
void vksan_begin_shadow(const uint subgroup) {
    vksan_time = EPOCH;
    vksan_subgroup = subgroup;
    vksan_turn = 0;
    vksan_arrivals = uvec2(0);
    vksan_clear_shadow(0, SUBGROUPS);
    if (CLOCK_BITS != 0) {
        vksan_shadow_store(SUBGROUPS + vksan_local, subgroup);
    }
    vksan_await_shadow();
}

// Leaves a token in a word, or zero if `count` is. `stamp` is its time and invocation.
// Returns how the token that it met differs from `stamp`, less `WHO`. That is below `WHO_MASK` only
// for a rival: another invocation's, of the same time, with the bits of a kind that `kind` lacks.
//
// The token is not used again, or Turnip's register allocator (Mesa 26) can overrun its registers and crash.
uint vksan_meet(const uint at, const uint count, const uint stamp, const uint kind, const uint site) {
    const uint token = stamp + (kind * KIND | site);
    const uint met = vksan_shadow_max(TOKENS + at, count == 0 ? 0 : token);
    return ((met ^ stamp ^ (3 - kind) * KIND) & ~(kind * KIND)) - WHO;
}

// The same in both orders. Reads and atomics change places too, so that neither hides the other.
uvec2 vksan_meet_both(const uint at, const uint count, const uint stamp, const uint kind, const uint site) {
    const uint flipped = (kind >> 1 | kind << 1) & 3;
    return uvec2(vksan_meet(at, count, stamp, kind, site), vksan_meet(at + 1, count, stamp ^ WHO_MASK, flipped, site));
}

// `difference`, unless it stands for an invocation of this subgroup.
uint vksan_across(const uint difference) {
    const uint who = difference < WHO_MASK ? vksan_local ^ (difference + WHO) >> WHO_SHIFT : 0;
    return vksan_shadow_load(SUBGROUPS + who) == vksan_subgroup ? WHO_MASK : difference;
}

// An access to at most one cell. Zero if it has no rival. Otherwise the rival's site, how its
// invocation differs from this one, and above those as much of the cell as fits.
// Drivers copy this for every access, so it has no branch.
uint vksan_race_cell(const uint cell, const uint count, const uint kind, const uint site) {
    const uint at = cell * (CLOCK_BITS == 0 ? 2 : 4);
    const uint stamp = vksan_time | vksan_local << WHO_SHIFT;
    const uvec2 near = vksan_meet_both(at, count, stamp, kind, site);
    uint least = min(near.x, near.y);
    if (CLOCK_BITS != 0) {
        const uvec2 far = vksan_meet_both(at + 2, count, stamp & ~CLOCK_MASK, kind, site);
        // A clock that has stopped no longer tells.
        least = (stamp & CLOCK_MASK) == CLOCK_MASK ? WHO_MASK : least;
        least = min(least, min(vksan_across(far.x), vksan_across(far.y)));
    }
    const uint answer = least + WHO + cell * KIND;
    return vksan_shadow_answer(least < count * WHO_MASK ? answer : 0);
}

uint vksan_race_cells(const uint cell, const uint count, const uint kind, const uint site) {
    uint first = 0;
    [[dont_unroll]] for (uint at = cell; at < cell + count; at++) {
        const uint answer = vksan_race_cell(at, 1, kind, site);
        first = first == 0 ? answer : first;
    }
    return first;
}

// `weight` counts one, and tells this barrier from the others.
void vksan_arrive(const uint weight) {
    vksan_shadow_add(SHADOW_ARRIVALS + vksan_turn, weight);
}

// The weight that has arrived, unless that is the whole workgroup's at this barrier.
uint vksan_depart(const uint weight) {
    const uint total = vksan_shadow_load(SHADOW_ARRIVALS + vksan_turn);
    const uint arrived = total - vksan_arrivals.x;
    vksan_arrivals = uvec2(vksan_arrivals.y, total);
    vksan_turn ^= 1;
    return vksan_shadow_answer(arrived == weight * INVOCATIONS ? 0 : arrived);
}

// Follows a workgroup barrier. Old tokens lose to new ones, so nothing is cleared until time runs out.
void vksan_next_epoch() {
    vksan_time = (vksan_time & ~CLOCK_MASK) + EPOCH;
    if (vksan_time == 0) {
        vksan_time = EPOCH;
        vksan_clear_shadow(TOKENS, SUBGROUPS);
        vksan_await_shadow();
    }
}

// Round a subgroup barrier, its invocations agree on a time past each one's own.
// They cannot just count, since some may have been inactive at earlier ones.
void vksan_offer_time() {
    const bool has_stopped = (vksan_time & CLOCK_MASK) == CLOCK_MASK;
    vksan_shadow_max(CLOCKS + vksan_subgroup, has_stopped ? vksan_time : vksan_time + TICK);
}

void vksan_take_time() {
    vksan_time = vksan_time & ~CLOCK_MASK | vksan_shadow_load(CLOCKS + vksan_subgroup) & CLOCK_MASK;
    vksan_shadow_fence();
    controlBarrier(gl_ScopeSubgroup, gl_ScopeSubgroup, gl_StorageSemanticsShared, gl_SemanticsAcquireRelease);
    vksan_shadow_fence();
}
