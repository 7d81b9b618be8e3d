// The reserved descriptor set, and how the running command finds its record in it.
// The linker moves the set, and replaces the specialisation constants with values.

#extension GL_KHR_memory_scope_semantics : require

// The scopes of relaxed atomics.
#define NEAR gl_ScopeWorkgroup, gl_StorageSemanticsNone, gl_SemanticsRelaxed
#define FAR gl_ScopeDevice, gl_StorageSemanticsNone, gl_SemanticsRelaxed

layout(constant_id = CONSTANT_SHADER_LOW) const uint SHADER_LOW = 0;
layout(constant_id = CONSTANT_SHADER_HIGH) const uint SHADER_HIGH = 0;

// Only the host writes these, so they can be read once for many invocations.
layout(binding = BINDING_RECORDS) restrict readonly buffer VksanRecords { uint words[]; } vksan_records;
layout(binding = BINDING_TABLES) restrict readonly buffer VksanTables { uint words[]; } vksan_tables;
layout(binding = BINDING_COUNTERS) buffer VksanCounters { uint words[]; } vksan_counters;
// The same memory again, for four words at a time.
layout(binding = BINDING_RECORDS) restrict readonly buffer VksanRecordQuads { uvec4 quads[]; } vksan_record_quads;
layout(binding = BINDING_COUNTERS) buffer VksanCounterQuads { uvec4 quads[]; } vksan_counter_quads;

// The last pass turns these into pointers, with the address that `vksan_any_address` has at each access.
layout(binding = BINDING_ADDRESSED) restrict readonly buffer VksanAddressed { uint words[]; } vksan_addressed;
layout(binding = BINDING_ADDRESSED) buffer VksanExtras { uint words[]; } vksan_extras;
uvec2 vksan_any_address;

// The place of the command's record, set on entry.
uint vksan_record;
// Who is running, in the terms of its stage. Set on entry, where a helper or several entry points need it.
uvec4 vksan_invocation;

// Set on entry too, so that no loop loads it.
uint vksan_last_table_word;

void vksan_find_tables() {
    vksan_last_table_word = vksan_tables.words[TABLES_LAST];
}

uint vksan_record_word(const uint at) {
    return vksan_records.words[vksan_record + at];
}

uvec4 vksan_record_quad(const uint quad) {
    return vksan_record_quads.quads[vksan_record / QUAD_WORDS + quad];
}

uint vksan_table_word(const uint at) {
    return vksan_tables.words[min(at, vksan_last_table_word)];
}

// Three in a row, which one load can fetch.
uvec3 vksan_table_words(const uint at) {
    const uint first = min(at, vksan_last_table_word - 2);
    return uvec3(vksan_tables.words[first], vksan_tables.words[first + 1], vksan_tables.words[first + 2]);
}

uvec2 vksan_table_address(const uint place) {
    return uvec2(vksan_tables.words[place], vksan_tables.words[place + 1]);
}

// Gives the index in `vksan_extras` of word `at` from `address` on.
uint vksan_extra(const uvec2 address, const uint at) {
    vksan_any_address = address;
    return at;
}
