// The arguments of the kernel that marks what a transfer writes.

layout! {
    /// In the arguments of a job that marks a transfer: the place of the shaders' plane.
    MARKS_PLANE = 0;
    /// The first bit to set there.
    MARKS_FIRST_BIT = 1;
    /// The bit after the last.
    MARKS_END_BIT = 2;
}
