//! The layout of the work that [kernels](crate::Kernel) are given, in words.
//!
//! One dispatch runs a **list** of **tasks**. Each gives some invocations to a **job**, which
//! holds the arguments for one command. An address is two words, low half first.

layout! {
    /// The invocations in a workgroup.
    GROUP_SIZE = 64;
    /// The workgroups in a row of a dispatch: as many as every device allows.
    MOST_GROUPS = 65_535;

    /// In a list: its `VkDispatchIndirectCommand`.
    LIST_GROUPS = 0;
    /// In a list: how many tasks it has.
    LIST_COUNT = 3;
    /// In a list: the address of its tasks.
    LIST_TASKS = 4;
    /// The size of a list.
    LIST_WORDS = 6;

    /// In a task: its first invocation.
    TASK_START = 0;
    /// In a task: how many invocations share the job's items.
    TASK_INVOCATIONS = 1;
    /// In a task: the address of its job.
    TASK_JOB = 2;
    /// In a task: the address of the predicate of conditional rendering, or zero.
    TASK_CONDITION = 4;
    /// The size of a task.
    TASK_WORDS = 6;
    /// Set in the address of a predicate that is inverted.
    CONDITION_INVERTED = 1;

    /// In a job: the address of the flag in a chunk's summary that its faults set.
    JOB_FLAG = 0;
    /// In a job: the distance from there to its counters, one for each rule.
    JOB_COUNTERS = 2;
    /// The size of a job's counter: a count, and the values of the first fault.
    RULE_WORDS = 9;
    /// In a job: how many items it has.
    JOB_ITEMS = 3;
    /// In a job: the arguments, which each kernel defines.
    JOB_ARGUMENTS = 4;

    /// Buffers with some usages are in the address grid again, with a multiple of this added to the high word.
    TAG_DISTANCE = 0x0123_4567;
    /// The multiple for the sources of transfers.
    TAG_SOURCE = 1;
    /// For their destinations.
    TAG_DESTINATION = 2;
    /// For shader binding tables.
    TAG_TABLE = 3;
}
