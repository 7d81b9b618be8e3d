//! A second queue whose batches are overtaken by the first's. See `tests/disguise`.

use vksan_tests::*;

pub const TWO_QUEUES: &[(&str, &str)] = &[("VKSAN_TESTS_QUEUES", "two")];

pub fn setup() -> Setup {
    Setup { queue_count: 2, ..Setup::default().disguised() }
}

/// Submits `batches` to the second queue, and lets them run only after `meanwhile`.
pub fn overtake(gpu: &Gpu, batches: &[&[&Commands]], meanwhile: impl FnOnce()) {
    let choose = |index| *gpu.queue.lock().unwrap() = raw!(gpu.get_device_queue(0, index));
    choose(1);
    let fences = Vec::from_iter(batches.iter().map(|batch| gpu.submit(batch)));
    choose(0);
    meanwhile();
    gpu.command::<extern "system" fn()>(c"vkDisguiseRunSecondQueue")();
    fences.into_iter().for_each(|fence| gpu.wait(fence));
}
