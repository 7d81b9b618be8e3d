// Gives each invocation its share of a job. It follows the kernel, which defines
//
//   void vksan_inspect(const uint item), called once for each of a job's items, and may define
//   VKSAN_PREPARES and uint vksan_prepare(const uint first, const uint step), to read once what an
//   invocation's items share, since drivers cannot move loads past stores. It returns how many items there really are.

void main() {
    const uint invocation = gl_GlobalInvocationID.y * MOST_GROUPS * GROUP_SIZE + gl_GlobalInvocationID.x;
    const uvec2 tasks = vksan_load_pair(vksan_push.list, LIST_TASKS);
    // The last task that starts at or before this invocation.
    uint task = 0;
    for (uint span = vksan_load(vksan_push.list, LIST_COUNT); span > 1; span -= span / 2) {
        const uint middle = task + span / 2 * TASK_WORDS;
        task = vksan_load(tasks, middle + TASK_START) <= invocation ? middle : task;
    }
    vksan_job = vksan_load_pair(tasks, task + TASK_JOB);

    const uvec2 condition = vksan_load_pair(tasks, task + TASK_CONDITION);
    vksan_is_discarded = false;
    if (!vksan_is_null(condition)) {
        const bool is_set = vksan_load(uvec2(condition.x & ~CONDITION_INVERTED, condition.y), 0) != 0;
        vksan_is_discarded = is_set == ((condition.x & CONDITION_INVERTED) != 0);
    }

    const uint first = invocation - vksan_load(tasks, task + TASK_START);
    const uint step = vksan_load(tasks, task + TASK_INVOCATIONS);
    if (first >= step) {
        return;
    }
#ifdef VKSAN_PREPARES
    const uint items = vksan_prepare(first, step);
#else
    const uint items = vksan_items();
#endif
    for (uint item = first; item < items; item += min(step, items - item)) {
        vksan_inspect(item);
    }
}
