// The arguments of the kernel that marks what a transfer writes.

layout! {
    /// In the arguments of a job that marks a transfer: the first bit to set in the shaders' plane.
    MARKS_FIRST_BIT = 0;
    /// The bit after the last.
    MARKS_END_BIT = 1;
}
