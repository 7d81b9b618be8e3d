// Judges the primitives of one geometry of an acceleration structure.
//
// An item is several primitives, so that they share the search for their buffer. Nothing is read
// that is not known to be in a live buffer. Floats are judged by their bits.
//
// The driver builds from a copy, in which a bad triangle has no area and a bad box or instance is inactive.

#include "grids.glsl"
#include "../../glsl/addresses.glsl"

const uint MAGNITUDE = 0x7fffffff;
const uint INFINITY = 0x7f800000;
const uint NAN = 0x7fc00000;

// The baselines, where they are to be compared with and written, and the geometry's place in them.
uvec2 vksan_old;
uvec2 vksan_new;
uint vksan_place;
uvec2 vksan_copy;

// Copies `words` from `source` to the word `at` of the copy. Without a source they all become `blank`.
void vksan_keep(const uint at, const uvec2 source, const uint words, const uint blank) {
    const bool is_blank = vksan_is_null(source);
    for (uint word = 0; word < (vksan_is_null(vksan_copy) ? 0 : words); word++) {
        // Lavapipe may load in a branch that is not taken, so the address must be good either way.
        const uint value = vksan_load(is_blank ? vksan_copy : source, word);
        vksan_store(vksan_copy, at + word, is_blank ? blank : value);
    }
}

void vksan_keep_indices(const uint triangle, const uint stride, const uvec3 indices) {
    if (vksan_is_null(vksan_copy)) {
        return;
    }
    if (stride == 12) {
        for (uint corner = 0; corner < 3; corner++) {
            vksan_store(vksan_copy, COPY_PRIMITIVES + triangle * 3 + corner, indices[corner]);
        }
    } else if (stride == 6) {
        // Two triangles have three words, and share the one in the middle.
        const uint is_second = triangle & 1;
        const uint middle = COPY_PRIMITIVES + triangle / 2 * 3 + 1;
        const uvec3 own = is_second == 0 ? indices : indices.yzx;
        vksan_store(vksan_copy, middle - 1 + 2 * is_second, own.x | own.y << 16);
        atomicAnd(VksanWords(vksan_copy).words[middle], 0xffff0000u >> 16 * is_second);
        atomicOr(VksanWords(vksan_copy).words[middle], own.z << 16 * is_second);
    }
}

void vksan_fault(const uint rule, const uint primitive, const uvec3 values) {
    vksan_report(1u << rule, uvec4(primitive, values), uvec4(0));
}

// The range of `grid` that holds `address`. `last` is tried first.
uvec3 vksan_search(const uint grid, const uvec3 last, const uvec2 address, const uint size) {
    vksan_grid = grid;
    return vksan_range_at(last, address, size);
}

// How many of `count` elements of `size` bytes, `stride` apart from `address` on, are in one buffer.
uint vksan_fitting(const uvec2 address, const uint count, const uint stride, const uint size) {
    const uvec2 wanted = vksan_add(vksan_product(count - 1, stride), uvec2(size, 0));
    const uvec3 range = vksan_search(0, uvec3(0), address, wanted.y == 0 ? wanted.x : ~0u);
    const uint room = vksan_room(range, address);
    // The end of a larger buffer is not known.
    const bool is_endless = stride == 0 || room >= 1u << 31;
    return room < size ? 0 : is_endless ? count : min(count, (room - size) / max(stride, 1) + 1);
}

// The 16 bits at an even address.
uint vksan_load_half(const uvec2 address) {
    return bitfieldExtract(vksan_load(uvec2(address.x & ~3u, address.y), 0), int(address.x & 2) * 8, 16);
}

bool vksan_is_nan(const uvec2 address, const uint size) {
    if (size == 2) {
        return (vksan_load_half(address) & 0x7fff) > 0x7c00;
    }
    const uint high = vksan_load(address, size / 8) & MAGNITUDE;
    return size == 4 ? high > INFINITY : (high | uint(vksan_load(address, 0) != 0)) > 0x7ff00000;
}

// Compares a primitive of one or three `words` with the old baseline, and writes it to the new.
void vksan_follow(const uint primitive, const uint words, const uvec3 indices, const bool is_inactive) {
    const uint at = vksan_place + primitive * words;
    const uvec3 now = uvec3(indices.x & ~PRIMITIVE_INACTIVE | (is_inactive ? PRIMITIVE_INACTIVE : 0), indices.yz);
    if (!vksan_is_null(vksan_old)) {
        uvec3 was = uvec3(vksan_load(vksan_old, at), 0, 0);
        if (words == 3) {
            was.yz = vksan_load_pair(vksan_old, at + 1);
        }
        if (was != now) {
            const uvec3 changed = was ^ now;
            const uint flipped = is_inactive ? BUILD_RULE_DEACTIVATED : BUILD_RULE_ACTIVATED;
            const uint rules = uint(changed.x >= PRIMITIVE_INACTIVE) << flipped
                | uint((changed.x & ~PRIMITIVE_INACTIVE | changed.y | changed.z) != 0) << BUILD_RULE_INDICES_KEPT;
            vksan_report(rules, uvec4(primitive, indices), uvec4(was.x & ~PRIMITIVE_INACTIVE, was.yz, 0));
        }
    }
    if (!vksan_is_null(vksan_new)) {
        vksan_store(vksan_new, at, now.x);
        if (words == 3) {
            vksan_store(vksan_new, at + 1, now.y);
            vksan_store(vksan_new, at + 2, now.z);
        }
    }
}

void vksan_judge_matrix(const uint primitive, const uvec2 address) {
    mat3 rows;
    bool is_bad = false;
    for (uint row = 0; row < 3; row++) {
        const uvec3 bits = uvec3(vksan_load_pair(address, row * 4), vksan_load(address, row * 4 + 2));
        const uvec3 sizes = bits & MAGNITUDE;
        const uint largest = max(sizes.x, max(sizes.y, sizes.z));
        is_bad = is_bad || largest == 0 || largest >= INFINITY;
        // Scaled by a power of two, which is exact, so that a tiny or a vast matrix keeps its determinant.
        rows[row] = uintBitsToFloat(bits) * uintBitsToFloat(254 - clamp(largest >> 23, 1, 253) << 23);
    }
    precise const float volume = dot(rows[0], cross(rows[1], rows[2]));
    if (is_bad || volume == 0) {
        vksan_fault(BUILD_RULE_INVERTIBLE, primitive, uvec3(address, 0));
    }
}

void vksan_transform(const uvec2 address) {
    const bool is_readable = vksan_fitting(address, 1, 0, TRANSFORM_BYTES) != 0;
    if (is_readable) {
        vksan_judge_matrix(0, address);
    } else {
        vksan_fault(BUILD_RULE_TRANSFORM, 0, uvec3(address, 0));
    }
    vksan_keep(COPY_TRANSFORM, is_readable ? address : uvec2(0), TRANSFORM_BYTES / 4, 0);
}

// Each of these judges the primitives from `first` on that are `step` apart and before `end`.

void vksan_triangles(const uint first, const uint step, const uint end, const uvec2 data, const uint stride) {
    const uvec2 vertices = vksan_address_argument(TRIANGLES_VERTICES);
    const uint vertex_stride = vksan_argument(TRIANGLES_STRIDE);
    const uint float_size = vksan_argument(TRIANGLES_FLOAT_SIZE);
    const uint first_vertex = vksan_argument(TRIANGLES_FIRST_VERTEX);
    const uint max_vertex = vksan_argument(TRIANGLES_MAX_VERTEX);
    const uint readable = vksan_fitting(vertices, min(max_vertex, ~1u) + 1, vertex_stride, max(float_size, 1));
    const bool is_followed = !vksan_is_null(vksan_old | vksan_new);
    for (uint triangle = first; triangle < end; triangle += step) {
        const uvec2 at = vksan_advance(data, triangle, stride);
        uvec3 indices = triangle * 3 + uvec3(0, 1, 2);
        if (stride == 12) {
            indices = uvec3(vksan_load_pair(at, 0), vksan_load(at, 2));
        } else if (stride == 6) {
            // Three indices of 16 bits are in two words, wherever they start.
            const uvec2 pair = vksan_load_pair(uvec2(at.x & ~3u, at.y), 0);
            const uvec4 halves = uvec4(pair & 0xffffu, pair >> 16).xzyw;
            indices = (at.x & 2) == 0 ? halves.xyz : halves.yzw;
        }
        const uint highest = max(indices.x, max(indices.y, indices.z));
        const bool is_past = first_vertex > max_vertex || highest > max_vertex - first_vertex;
        bool is_inactive = false;
        const bool is_bad = is_past || first_vertex + highest >= readable;
        bool is_harmless = !is_bad;
        if (is_bad) {
            // Most drivers forgive a `maxVertex` that is too small, so the triangle stays if its vertices are there.
            const uint needed = first_vertex + highest + 1;
            is_harmless = needed > highest && vksan_fitting(vertices, needed, vertex_stride, max(float_size, 1)) == needed;
            // Without indices, the host can see all of this.
            if (stride != 0) {
                vksan_fault(is_past ? BUILD_RULE_MAX_VERTEX : BUILD_RULE_VERTICES, triangle, indices);
            }
        } else if (is_followed && float_size != 0) {
            for (uint corner = 0; corner < 3; corner++) {
                const uvec2 vertex = vksan_advance(vertices, first_vertex + indices[corner], vertex_stride);
                is_inactive = vksan_is_nan(vertex, float_size) || is_inactive;
            }
        }
        vksan_keep_indices(triangle, stride, is_harmless ? indices : uvec3(0));
        if (is_followed) {
            vksan_follow(triangle, stride == 0 ? 1 : 3, stride == 0 ? uvec3(0) : indices, is_inactive);
        }
    }
}

// Floats that are not NaN are in the order of these numbers.
ivec3 vksan_rank(const uvec3 bits) {
    return ivec3(bits & MAGNITUDE) * (ivec3(bits) >> 31 | 1);
}

void vksan_boxes(const uint first, const uint step, const uint end, const uvec2 data, const uint stride) {
    for (uint box = first; box < end; box += step) {
        const uvec2 at = vksan_advance(data, box, stride);
        const uvec3 low = uvec3(vksan_load_pair(at, 0), vksan_load(at, 2));
        const uvec3 high = uvec3(vksan_load(at, 3), vksan_load_pair(at, 4));
        const bool is_inactive = (low.x & MAGNITUDE) > INFINITY;
        const uvec3 has_nan = uvec3(greaterThan(max(low & MAGNITUDE, high & MAGNITUDE), uvec3(INFINITY)));
        const uvec3 broken = has_nan | uvec3(greaterThan(vksan_rank(low), vksan_rank(high)));
        const uint rules = (broken.x | broken.y << 1 | broken.z << 2) << BUILD_RULE_BOX;
        vksan_report(is_inactive ? 0 : rules, uvec4(box, low), uvec4(high, 0));
        vksan_keep(COPY_PRIMITIVES + box * (BOX_BYTES / 4), is_inactive || rules == 0 ? at : uvec2(0), BOX_BYTES / 4, NAN);
        vksan_follow(box, 1, uvec3(0), is_inactive);
    }
}

// The rules that `reference` breaks because the command overwrites its structure.
uint vksan_clash(const uvec2 reference, const uint count) {
    uint at = INSTANCES_CLASHES;
    for (uint span = count; span > 1; span -= span / 2) {
        const uint middle = at + span / 2 * CLASH_WORDS;
        const uvec2 address = vksan_address_argument(middle);
        at = address.y < reference.y || address.y == reference.y && address.x <= reference.x ? middle : at;
    }
    return vksan_address_argument(at) == reference ? vksan_argument(at + 2) : 0;
}

void vksan_instances(const uint first, const uint step, const uint end, const uvec2 data, const uint stride) {
    const bool are_known = vksan_argument(INSTANCES_ARE_KNOWN) != 0;
    const uint clashes = vksan_argument(INSTANCES_CLASH_COUNT);
    uvec3 last_buffer = uvec3(0);
    for (uint instance = first; instance < end; instance += step) {
        uvec2 at = vksan_advance(data, instance, stride);
        const uint kept_at = COPY_PRIMITIVES + instance * (INSTANCE_BYTES / 4);
        if (stride != INSTANCE_BYTES) {
            at = vksan_load_pair(at, 0);
            last_buffer = vksan_search(0, last_buffer, at, INSTANCE_BYTES);
            const bool is_outside = vksan_is_null(at) || vksan_room(last_buffer, at) < INSTANCE_BYTES;
            if (is_outside || at.x % 16 != 0) {
                vksan_fault(at.x % 16 != 0 ? BUILD_RULE_ALIGNED : BUILD_RULE_POINTER, instance, uvec3(at, 0));
                vksan_keep(kept_at, uvec2(0), INSTANCE_BYTES / 4, 0);
                continue;
            }
        }
        const uvec2 reference = vksan_load_pair(at, INSTANCE_BYTES / 4 - 2);
        const bool is_inactive = vksan_is_null(reference);
        uint rules = 0;
        if (!is_inactive) {
            vksan_judge_matrix(instance, at);
            if (clashes != 0) {
                rules = vksan_clash(reference, clashes);
            }
            if (are_known && rules == 0) {
                const uvec3 found = vksan_search(GRID_OF_STRUCTURES, uvec3(0), reference, 1);
                rules = uint(vksan_room(found, reference) == 0) << BUILD_RULE_REFERENCE;
            }
            vksan_report(rules, uvec4(instance, reference, 0), uvec4(0));
        }
        vksan_keep(kept_at, rules == 0 ? at : uvec2(0), INSTANCE_BYTES / 4, 0);
        vksan_follow(instance, 1, uvec3(0), is_inactive);
    }
}

void vksan_inspect(const uint item) {
    const uint kind = vksan_argument(GEOMETRY_KIND);
    const uint count = vksan_argument(GEOMETRY_COUNT);
    const uint step = vksan_items();
    vksan_old = vksan_address_argument(GEOMETRY_OLD);
    vksan_new = vksan_address_argument(GEOMETRY_NEW);
    vksan_place = vksan_argument(GEOMETRY_PLACE);
    vksan_copy = vksan_address_argument(GEOMETRY_COPY);
    uint old_shape = 0;
    if (!vksan_is_null(vksan_old)) {
        old_shape = vksan_load(vksan_old, BASELINE_IS_STALE) == 0 ? vksan_load(vksan_old, BASELINE_SHAPE) : 0;
    }
    const uint shape = kind == KIND_CARRY ? old_shape : vksan_argument(GEOMETRY_SHAPE);
    if (item == 0 && !vksan_is_null(vksan_new)) {
        vksan_store(vksan_new, BASELINE_SHAPE, shape);
    }
    if (kind == KIND_CARRY) {
        for (uint word = item; word < count; word += step) {
            vksan_store(vksan_new, vksan_place + word, vksan_load(vksan_old, vksan_place + word));
        }
        return;
    }
    // An update of other geometries breaks rules that the host can see.
    vksan_old = old_shape == shape ? vksan_old : uvec2(0);

    const uvec2 data = vksan_address_argument(GEOMETRY_DATA);
    const uint stride = vksan_argument(GEOMETRY_STRIDE);
    const uint size = vksan_argument(GEOMETRY_SIZE);
    uint end = count;
    if (size != 0) {
        end = vksan_fitting(data, count, stride, size);
    }
    if (item == 0 && end < count) {
        vksan_fault(BUILD_RULE_DATA, end, uvec3(vksan_advance(data, end, stride), 0));
    }
    const uint words = (kind == KIND_BOXES ? BOX_BYTES : INSTANCE_BYTES) / 4;
    for (uint lost = end + item; lost < count; lost += step) {
        if (kind == KIND_TRIANGLES) {
            vksan_keep_indices(lost, stride, uvec3(0));
        } else {
            vksan_keep(COPY_PRIMITIVES + lost * words, uvec2(0), words, kind == KIND_BOXES ? NAN : 0);
        }
    }
    if (kind == KIND_TRIANGLES) {
        const uvec2 transform = vksan_address_argument(TRIANGLES_TRANSFORM);
        if (item == 0 && !vksan_is_null(transform)) {
            vksan_transform(transform);
        }
        vksan_triangles(item, step, end, data, stride);
    } else if (kind == KIND_BOXES) {
        vksan_boxes(item, step, end, data, stride);
    } else {
        vksan_instances(item, step, end, data, stride);
    }
}
