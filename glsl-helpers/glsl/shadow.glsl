// The shadow of one workgroup's shared memory: where it is kept, and its start and end.
//
// It is only ever touched by atomics, since invocations race for it. It is in shared memory where
// there is room. Otherwise the workgroup borrows a slot of a pool in device memory, and
// each function `vksan_shadow_NAME` is replaced with `vksan_pooled_NAME` when it is linked.

#extension GL_EXT_control_flow_attributes : require

layout(constant_id = CONSTANT_INVOCATIONS) const uint INVOCATIONS = 1;
layout(constant_id = CONSTANT_SHADOW_WORDS) const uint SHADOW_WORDS = 1;
layout(constant_id = CONSTANT_SLOT_UNITS) const uint SLOT_UNITS = 1;
layout(constant_id = CONSTANT_SLOTS) const uint SLOTS = 1;

shared uint vksan_shadow[SHADOW_WORDS];

// `LocalInvocationIndex`.
uint vksan_local;
// The workgroup's slot of the pool, counted from one; zero if it got none.
uint vksan_slot;

uvec2 vksan_pool_address;
uvec2 vksan_claims_address;

void vksan_find_pool() {
    vksan_pool_address = vksan_table_address(TABLES_POOL);
    vksan_claims_address = vksan_table_address(TABLES_CLAIMS);
}

// Without a slot, all goes to one word that nobody believes.
uint vksan_pooled(const uint at) {
    const uint own = POOL_FIRST_UNIT + (vksan_slot - 1) * SLOT_UNITS * POOL_UNIT_WORDS + at;
    return vksan_extra(vksan_pool_address, vksan_slot == 0 ? POOL_JUNK : own);
}

#define SHADOW_UPDATE(near, far, update) \
    uint near(const uint at, const uint value) { return update(vksan_shadow[at], value, NEAR); } \
    uint far(const uint at, const uint value) { return update(vksan_extras.words[vksan_pooled(at)], value, FAR); }

SHADOW_UPDATE(vksan_shadow_add, vksan_pooled_add, atomicAdd)
SHADOW_UPDATE(vksan_shadow_or, vksan_pooled_or, atomicOr)
SHADOW_UPDATE(vksan_shadow_max, vksan_pooled_max, atomicMax)

uint vksan_shadow_load(const uint at) { return atomicLoad(vksan_shadow[at], NEAR); }
uint vksan_pooled_load(const uint at) { return atomicLoad(vksan_extras.words[vksan_pooled(at)], FAR); }

void vksan_shadow_store(const uint at, const uint value) { atomicStore(vksan_shadow[at], value, NEAR); }
void vksan_pooled_store(const uint at, const uint value) { atomicStore(vksan_extras.words[vksan_pooled(at)], value, FAR); }

// On both sides of a control barrier, makes it order the shadow.
void vksan_shadow_fence() { memoryBarrier(gl_ScopeWorkgroup, gl_StorageSemanticsShared, gl_SemanticsAcquireRelease); }
void vksan_pooled_fence() { memoryBarrier(gl_ScopeWorkgroup, gl_StorageSemanticsBuffer, gl_SemanticsAcquireRelease); }

// `answer`, or zero if there is no shadow to believe.
uint vksan_shadow_answer(const uint answer) { return answer; }
uint vksan_pooled_answer(const uint answer) { return vksan_slot == 0 ? 0 : answer; }

void vksan_barrier() {
    barrier();
}

// The whole workgroup empties the words `from..to`.
void vksan_clear_shadow(const uint from, const uint to) {
    [[dont_unroll]] for (uint at = from + vksan_local; at < to; at += INVOCATIONS) {
        vksan_shadow_store(at, 0);
    }
}

void vksan_await_shadow() {
    vksan_shadow_fence();
    barrier();
    vksan_shadow_fence();
}

uint vksan_claim_word(const uint slot) {
    return vksan_extra(vksan_claims_address, CLAIMS_UNITS + (slot - 1) * SLOT_UNITS / 32);
}

uint vksan_claim_bits(const uint slot) {
    return (~0u >> (32 - SLOT_UNITS)) << ((slot - 1) * SLOT_UNITS % 32);
}

// Waits for a free slot. Nothing promises that other workgroups get on meanwhile, so not for ever.
uint vksan_claim_slot() {
    const uint first = atomicAdd(vksan_extras.words[vksan_extra(vksan_claims_address, CLAIMS_NEXT_SLOT)], 1);
    uint claimed = 0;
    for (uint tries = 0; claimed == 0 && tries < POOL_PATIENCE; tries++) {
        const uint slot = 1 + (first + tries) % SLOTS;
        const uint bits = vksan_claim_bits(slot);
        const uint taken = bits & atomicOr(vksan_extras.words[vksan_claim_word(slot)], bits);
        if (taken == 0) {
            claimed = slot;
        } else if (taken != bits) {
            atomicAnd(vksan_extras.words[vksan_claim_word(slot)], ~(bits ^ taken));
        }
    }
    memoryBarrierBuffer();
    return claimed;
}

// The last invocation to end gives the slot back. If there was none, the first says so.
void vksan_leave_slot(const uint counters, const uint counter) {
    memoryBarrierBuffer();
    if (vksan_slot == 0) {
        if (vksan_local == 0) {
            vksan_write_fault(counters, counter, uvec3(0));
        }
    } else if (vksan_pooled_add(SHADOW_EXITS, 1) == INVOCATIONS - 1) {
        memoryBarrierBuffer();
        atomicAnd(vksan_extras.words[vksan_claim_word(vksan_slot)], ~vksan_claim_bits(vksan_slot));
    }
}
