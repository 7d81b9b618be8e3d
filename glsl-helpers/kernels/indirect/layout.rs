// The arguments and the rules of the kernels that judge indirect commands.

layout! {
    /// Argument: the address of the application's first command.
    COMMANDS_SOURCE = 0;
    /// Argument: the address of the copy, or zero.
    COMMANDS_COPY = 2;
    /// Argument: the bytes from one of the application's commands to the next.
    COMMANDS_STRIDE = 4;
    /// Argument: the words in a command.
    COMMANDS_SIZE = 5;
    /// Argument: the address of the count, or zero.
    COMMANDS_COUNT = 6;
    /// Argument: the largest count that the device allows.
    COMMANDS_MOST = 8;
    /// Argument: the address of the stream of generated commands that they are in, or zero.
    COMMANDS_STREAM = 9;
    /// Argument: the words of that stream.
    COMMANDS_STREAM_WORDS = 11;
    /// Argument: how many commands are both asked for and inside their buffer.
    COMMANDS_READABLE = 12;
    /// Argument: the limits. For groups they are those of x, y, z and their product.
    COMMANDS_LIMITS = 13;
    /// Argument: for each vertex binding with a divisor, its elements and that divisor.
    COMMANDS_DIVIDED = COMMANDS_LIMITS + 4;
    /// The words of each such binding. Only the host reads the rest.
    DIVIDED_WORDS = 2;

    /// Limit of a draw: `firstInstance`, by the device's features.
    LIMIT_FIRST_INSTANCE = 0;
    /// Limit of a draw: `firstInstance`, by its divisors.
    LIMIT_DIVIDED_INSTANCE = 1;
    /// Limit of a draw: the indices that are bound.
    LIMIT_INDICES = 2;
    /// Limit of a draw: how many bindings are at [`COMMANDS_DIVIDED`].
    LIMIT_DIVIDED = 3;
    /// A limit that nothing breaks.
    UNLIMITED = u32::MAX;

    /// In a copy: the count.
    COPY_COUNT = 0;
    /// In a copy: the commands, with no gaps; or the whole of their stream.
    COPY_COMMANDS = 2;

    /// The rules of x, y and z.
    RULE_AXES = 0;
    /// The rule of their product.
    RULE_PRODUCT = 3;
    /// The count is past the device's limit.
    RULE_COUNT_LIMIT = 4;
    /// The count is past `maxDrawCount`, or the end of the commands' buffer.
    RULE_COUNT_CUT = 5;
    /// See [`LIMIT_FIRST_INSTANCE`].
    RULE_FIRST_INSTANCE = 6;
    /// See [`LIMIT_DIVIDED_INSTANCE`].
    RULE_DIVIDED_INSTANCE = 7;
    /// See [`LIMIT_INDICES`].
    RULE_INDICES = 8;
    /// An instance is past a binding with a divisor. It is only reported.
    RULE_INSTANCES = 9;
    /// How many rules dispatches, draws and traces have.
    COMMANDS_RULES = 10;

    /// Rule of an address: it is in no buffer.
    MEMORY_UNKNOWN = 0;
    /// Its range runs past its buffer.
    MEMORY_OVERRUN = 1;
    /// Its buffer lacks the usage.
    MEMORY_USAGE = 2;
    /// It is not aligned.
    MEMORY_ALIGNMENT = 3;
    /// How many rules an address has.
    MEMORY_RULES = 4;

    /// In a `VkTraceRaysIndirectCommand2KHR`: the width.
    TRACE_COUNTS = 22;
    /// How many tables it has.
    TRACE_TABLES = 4;
    /// Argument, after the limits of the counts: `shaderGroupBaseAlignment`.
    TRACE_BASE_ALIGNMENT = COMMANDS_LIMITS + 4;
    /// Argument: `shaderGroupHandleAlignment`.
    TRACE_STRIDE_ALIGNMENT = COMMANDS_LIMITS + 5;
    /// Argument: `maxShaderGroupStride`.
    TRACE_MOST_STRIDE = COMMANDS_LIMITS + 6;
    /// The rules of the tables follow those of the counts. Each table's begin with those of its address.
    TRACE_FIRST_TABLE_RULE = RULE_COUNT_CUT + 1;
    /// Rule of a table: its stride is not aligned.
    TABLE_STRIDE_ALIGNMENT = MEMORY_RULES;
    /// Its stride is too large.
    TABLE_STRIDE = MEMORY_RULES + 1;
    /// How many rules a table has.
    TABLE_RULES = MEMORY_RULES + 2;

    /// Rule of a copy between addresses, after those of its source and its destination: its size is not aligned.
    MOVE_SIZE_RULE = 2 * MEMORY_RULES;

    /// Argument of a copy to an image: whether that has one, two or three dimensions.
    IMAGE_DIMENSIONS = COMMANDS_LIMITS;
    /// Argument: what the host knows of each region. It begins with its `VkImageSubresourceLayers`.
    IMAGE_REGIONS = COMMANDS_LIMITS + 1;
    /// In a region: the width, height and depth of its subresource.
    REGION_EXTENT = 4;
    /// In a region: the width, height and bytes of a texel block.
    REGION_BLOCK = 7;
    /// In a region: how many layers, or slices of a volume, it has.
    REGION_LAYERS = 10;
    /// In a region: what its address must be a multiple of, besides four.
    REGION_ALIGNMENT = 11;
    /// The size of a region.
    REGION_WORDS = 12;
    /// Rule of a copy to an image, after those of its address: that is no multiple of the texel block.
    IMAGE_BLOCK_ALIGNMENT = MEMORY_RULES;
    /// `bufferRowLength` is too small.
    IMAGE_ROW_LENGTH = MEMORY_RULES + 1;
    /// `bufferImageHeight` is too small.
    IMAGE_HEIGHT = MEMORY_RULES + 2;
    /// The subresource is not the one that was recorded.
    IMAGE_SUBRESOURCE = MEMORY_RULES + 3;
    /// The region leaves the image along x.
    IMAGE_X = MEMORY_RULES + 4;
    /// Along y.
    IMAGE_Y = MEMORY_RULES + 5;
    /// It is not the one row of a 1D image.
    IMAGE_ONE_ROW = MEMORY_RULES + 6;
    /// It is not the one slice of a 1D or 2D image.
    IMAGE_ONE_SLICE = MEMORY_RULES + 7;
    /// It starts outside a volume along z.
    IMAGE_FIRST_SLICE = MEMORY_RULES + 8;
    /// It ends outside.
    IMAGE_LAST_SLICE = MEMORY_RULES + 9;
    /// It cuts through texel blocks.
    IMAGE_BLOCKS = MEMORY_RULES + 10;
    /// How many rules a copy to an image has.
    IMAGE_RULES = MEMORY_RULES + 11;
}
