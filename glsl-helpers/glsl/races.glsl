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

const uint WHO_MASK = (1u << KIND_SHIFT) - (1u << WHO_SHIFT);
const uint TICK = 4u << KIND_SHIFT;
const uint EPOCH = TICK << CLOCK_BITS;
const uint CLOCK_MASK = EPOCH - TICK;

uint vksan_time;
uint vksan_subgroup;
// The first eight sites at which the invocation raced, newest first: site and cell, and the rival.
uvec4 vksan_raced_new, vksan_raced_old, vksan_rivals_new, vksan_rivals_old;
// Barriers count arrivals in two words by turns, since some may be at the next before others have looked.
uint vksan_turn;
uvec2 vksan_arrivals;

// Sets up the shadow. The whole workgroup calls it on entry.
void vksan_begin_shadow(const uint subgroup) {
    vksan_time = EPOCH;
    vksan_subgroup = subgroup;
    vksan_raced_new = vksan_raced_old = vksan_rivals_new = vksan_rivals_old = uvec4(0);
    vksan_turn = 0;
    vksan_arrivals = uvec2(0);
    vksan_clear_shadow(0, SUBGROUPS);
    if (CLOCK_BITS != 0) {
        vksan_shadow_store(SUBGROUPS + vksan_local, subgroup);
    }
    vksan_await_shadow();
}

// From one order to the other. Reads and atomics change places too, so that neither hides the other.
uint vksan_flip(const uint token) {
    const uint is_middle = ((token ^ (token >> 1)) >> KIND_SHIFT) & 1;
    return token ^ WHO_MASK ^ ((3 * is_middle) << KIND_SHIFT);
}

// `other` if it races with `own`, else zero.
uint vksan_rival(const uint own, const uint kind, const uint other, const bool is_across) {
    const uint difference = own ^ other;
    const uint conflicts = (KIND_CONFLICTS >> (4 * kind + ((other >> KIND_SHIFT) & 3))) & 1;
    uint rival = min(min(conflicts, difference & WHO_MASK), uint(difference < TICK)) * other;
    if (CLOCK_BITS != 0) {
        const uint subgroup = vksan_shadow_load(SUBGROUPS + ((rival & WHO_MASK) >> WHO_SHIFT));
        rival = is_across && subgroup == vksan_subgroup ? 0 : rival;
    }
    return rival;
}

// Returns `rival` only if there is no room to keep it.
uint vksan_keep_race(const uint cell, const uint site, const uint rival) {
    uint unkept = vksan_shadow_answer(rival);
    if (unkept != 0) {
        const uvec4 own = uvec4(site + 1);
        const uvec4 known = min((vksan_raced_new >> CELL_BITS) ^ own, (vksan_raced_old >> CELL_BITS) ^ own);
        const bool is_new = all(notEqual(known, uvec4(0)));
        const bool has_room = vksan_raced_old.w == 0;
        if (is_new && has_room) {
            vksan_raced_old = uvec4(vksan_raced_new.w, vksan_raced_old.xyz);
            vksan_rivals_old = uvec4(vksan_rivals_new.w, vksan_rivals_old.xyz);
            vksan_raced_new = uvec4(own.x << CELL_BITS | cell, vksan_raced_new.xyz);
            vksan_rivals_new = uvec4(rival, vksan_rivals_new.xyz);
        }
        unkept = is_new && !has_room ? rival : 0;
    }
    return unkept;
}

// An access to `count` cells. One loop does every word, since a driver may copy an atomic for each lane.
uint vksan_race_cells(const uint cell, const uint count, const uint site, const uint kind) {
    const uint words = CLOCK_BITS == 0 ? 2 : 4;
    const uint token = vksan_time | (kind << KIND_SHIFT) | (vksan_local << WHO_SHIFT) | site;
    // A clock that has stopped no longer tells.
    const bool has_stopped = CLOCK_BITS != 0 && (token & CLOCK_MASK) == CLOCK_MASK;
    uint rival = 0;
    uint where = 0;
    [[dont_unroll]] for (uint at = words * cell; at < words * (cell + count); at++) {
        const bool is_flipped = (at & 1) != 0;
        const bool is_across = (at & (words - 2)) != 0;
        const uint own = token & ~(uint(is_across) * CLOCK_MASK);
        const uint flipped = vksan_flip(own);
        const uint met = vksan_shadow_max(TOKENS + at, is_flipped ? flipped : own);
        const uint unflipped = vksan_flip(met);
        const uint found = vksan_rival(own, kind, is_flipped ? unflipped : met, is_across);
        where = rival == 0 ? at : where;
        rival = rival == 0 ? found * uint(uint(is_across) >= uint(has_stopped)) : rival;
    }
    return vksan_keep_race(where / words, site, rival);
}

// A site's number is also that of its counter.
void vksan_write_races(const uint counters) {
    while (vksan_raced_new.x != 0) {
        const uint site = (vksan_raced_new.x >> CELL_BITS) - 1;
        const uint cell = vksan_raced_new.x & ((1u << CELL_BITS) - 1);
        vksan_write_fault(counters, site, uvec3(cell, vksan_rivals_new.x, vksan_local));
        vksan_raced_new = uvec4(vksan_raced_new.yzw, vksan_raced_old.x);
        vksan_rivals_new = uvec4(vksan_rivals_new.yzw, vksan_rivals_old.x);
        vksan_raced_old = uvec4(vksan_raced_old.yzw, 0);
        vksan_rivals_old = uvec4(vksan_rivals_old.yzw, 0);
    }
}

uint vksan_local_index() {
    return vksan_local;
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
