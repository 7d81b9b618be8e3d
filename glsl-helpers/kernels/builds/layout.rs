// The arguments and the rules of the kernel that judges what builds read.

layout! {
    /// Argument: what the primitives are; one of the `KIND_` values.
    GEOMETRY_KIND = 0;
    /// Argument: how many there are.
    GEOMETRY_COUNT = 1;
    /// Argument: the address of the first index, box, instance or pointer.
    GEOMETRY_DATA = 2;
    /// Argument: the bytes from one primitive's data to the next. Zero for triangles without indices.
    GEOMETRY_STRIDE = 4;
    /// Argument: the bytes of one primitive's data.
    GEOMETRY_SIZE = 5;
    /// Argument: the address of the baseline to compare with, or zero.
    GEOMETRY_OLD = 6;
    /// Argument: the address of the baseline to write, or zero.
    GEOMETRY_NEW = 8;
    /// Argument: the place in both of the first primitive.
    GEOMETRY_PLACE = 10;
    /// Argument: the build's value for [`BASELINE_SHAPE`].
    GEOMETRY_SHAPE = 11;
    /// Argument: the address of the copy that the driver builds from, or zero.
    GEOMETRY_COPY = 12;
    /// The arguments that every kind has.
    GEOMETRY_WORDS = 14;

    /// In a copy: the transform of triangles.
    COPY_TRANSFORM = 0;
    /// In a copy: the indices, boxes or instances, with no gaps.
    COPY_PRIMITIVES = 12;

    /// Argument of triangles: the address of vertex zero.
    TRIANGLES_VERTICES = GEOMETRY_WORDS;
    /// Argument of triangles: the bytes from one vertex to the next.
    TRIANGLES_STRIDE = GEOMETRY_WORDS + 2;
    /// Argument of triangles: the bytes of a coordinate, or zero if it cannot be NaN.
    TRIANGLES_FLOAT_SIZE = GEOMETRY_WORDS + 3;
    /// Argument of triangles: `firstVertex`.
    TRIANGLES_FIRST_VERTEX = GEOMETRY_WORDS + 4;
    /// Argument of triangles: `maxVertex`.
    TRIANGLES_MAX_VERTEX = GEOMETRY_WORDS + 5;
    /// Argument of triangles: the address of their transform, or zero.
    TRIANGLES_TRANSFORM = GEOMETRY_WORDS + 6;

    /// Argument of instances: whether every structure that they can refer to is known.
    INSTANCES_ARE_KNOWN = GEOMETRY_WORDS;
    /// Argument of instances: how many structures the command overwrites.
    INSTANCES_CLASH_COUNT = GEOMETRY_WORDS + 1;
    /// Argument of instances: those, ordered by address.
    INSTANCES_CLASHES = GEOMETRY_WORDS + 2;
    /// The size of each: its address, and the rules that a reference to it breaks.
    CLASH_WORDS = 3;

    /// Triangles, with or without indices.
    KIND_TRIANGLES = 0;
    /// Axis-aligned boxes.
    KIND_BOXES = 1;
    /// Instances, or pointers to them.
    KIND_INSTANCES = 2;
    /// No geometry: the words of one baseline go to another.
    KIND_CARRY = 3;
    /// The size of a `VkAccelerationStructureInstanceKHR`.
    INSTANCE_BYTES = 64;
    /// The size of a `VkAabbPositionsKHR`.
    BOX_BYTES = 24;
    /// The size of a `VkTransformMatrixKHR`.
    TRANSFORM_BYTES = 48;

    /// In a baseline: a hash of the kinds and counts of the geometries that it holds, or zero.
    BASELINE_SHAPE = 0;
    /// In a baseline: set by the host once it may differ from its structure.
    BASELINE_IS_STALE = 1;
    /// In a baseline: each primitive. An indexed triangle is its three indices, and any other one word.
    BASELINE_PRIMITIVES = 2;
    /// Set in the first word of a primitive that is inactive.
    PRIMITIVE_INACTIVE = 1 << 31;

    /// Rule: a box's minimum is at most its maximum, in x; those for y and z follow.
    /// A fault's first value is always the primitive. Here the box follows.
    BUILD_RULE_BOX = 0;
    /// Rule: a primitive's data is in a live buffer. Then its address.
    BUILD_RULE_DATA = 3;
    /// Rule: a triangle needs no vertex past `maxVertex`. Then its indices.
    BUILD_RULE_MAX_VERTEX = 4;
    /// Rule: a triangle's vertices are in a live buffer. Then its indices.
    BUILD_RULE_VERTICES = 5;
    /// Rule: an update keeps a triangle's indices. Then the new ones, and the old.
    BUILD_RULE_INDICES_KEPT = 6;
    /// Rule: an update makes no primitive active.
    BUILD_RULE_ACTIVATED = 7;
    /// Rule: an update makes no primitive inactive.
    BUILD_RULE_DEACTIVATED = 8;
    /// Rule: a pointer to an instance is aligned. Then the pointer.
    BUILD_RULE_ALIGNED = 9;
    /// Rule: it points into a live buffer. Then the pointer.
    BUILD_RULE_POINTER = 10;
    /// Rule: an instance refers to a bottom-level structure. Then the reference.
    BUILD_RULE_REFERENCE = 11;
    /// Rule: the command does not build that structure. Then the reference.
    BUILD_RULE_BUILT_TOO = 12;
    /// Rule: the command does not write to its memory. Then the reference.
    BUILD_RULE_OVERLAP = 13;
    /// Rule: the transform of triangles is in a live buffer. Then its address.
    BUILD_RULE_TRANSFORM = 14;
    /// Rule: their transform, or that of an active instance, can be inverted. Then its address.
    BUILD_RULE_INVERTIBLE = 15;
    /// How many rules builds have.
    BUILD_RULES = 16;
}
