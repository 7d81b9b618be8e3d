// The reserved descriptor set, and how the running command finds its record in it.
// The linker moves the set, and replaces the specialisation constants with values.

layout(constant_id = CONSTANT_SHADER_LOW) const uint SHADER_LOW = 0;
layout(constant_id = CONSTANT_SHADER_HIGH) const uint SHADER_HIGH = 0;
layout(constant_id = CONSTANT_LAST_TABLE_WORD) const uint LAST_TABLE_WORD = 0;

layout(binding = BINDING_CHUNK) buffer VksanChunk { uint words[]; } vksan_chunk;
// The same memory again: what is known not to change can be read once for many invocations.
layout(binding = BINDING_CHUNK) restrict readonly buffer VksanRecords { uint words[]; } vksan_records;
// Both again, for four words at a time.
layout(binding = BINDING_CHUNK) buffer VksanChunkQuads { uvec4 quads[]; } vksan_chunk_quads;
layout(binding = BINDING_CHUNK) restrict readonly buffer VksanRecordQuads { uvec4 quads[]; } vksan_record_quads;
layout(binding = BINDING_TABLES) restrict readonly buffer VksanTables { uint words[]; } vksan_tables;

// The place of the command's record, set on entry.
uint vksan_record;
// Who is running, in the terms of its stage. Set on entry, where a helper or several entry points need it.
uvec4 vksan_invocation;

uint vksan_record_word(const uint at) {
    return vksan_records.words[vksan_record + at];
}

uvec4 vksan_record_quad(const uint quad) {
    return vksan_record_quads.quads[vksan_record / QUAD_WORDS + quad];
}

uint vksan_table_word(const uint at) {
    return vksan_tables.words[min(at, LAST_TABLE_WORD)];
}

// Three in a row, which one load can fetch.
uvec3 vksan_table_words(const uint at) {
    const uint first = min(at + 2, LAST_TABLE_WORD) - 2;
    return uvec3(vksan_tables.words[first], vksan_tables.words[first + 1], vksan_tables.words[first + 2]);
}
