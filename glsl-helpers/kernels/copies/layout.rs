// The arguments of the kernel that judges depth values.

layout! {
    /// Argument: the address of a region's first depth value.
    DEPTHS_DATA = 0;
    /// Argument: its width.
    DEPTHS_WIDTH = 2;
    /// Argument: its height.
    DEPTHS_HEIGHT = 3;
    /// Argument: the values from one row to the next.
    DEPTHS_ROW_LENGTH = 4;
    /// Argument: the rows from one layer to the next.
    DEPTHS_IMAGE_HEIGHT = 5;
    /// Argument: how many items share a row.
    DEPTHS_SHARES = 6;
    /// The arguments that the kernel reads.
    DEPTHS_WORDS = 7;
}
