//! The arguments and the rules of the kernels that judge indirect commands.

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
    /// Argument: the limits. For groups they are those of x, y, z and their product.
    COMMANDS_LIMITS = 9;
    /// Argument: for each vertex binding with a divisor, its elements and that divisor.
    COMMANDS_DIVIDED = 13;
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
    /// In a copy: the commands, with no gaps.
    COPY_COMMANDS = 2;

    /// The rules of x, y and z.
    RULE_AXES = 0;
    /// The rule of their product.
    RULE_PRODUCT = 3;
    /// The count is past the device's limit.
    RULE_COUNT_LIMIT = 4;
    /// The count is past `maxDrawCount`.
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
}
