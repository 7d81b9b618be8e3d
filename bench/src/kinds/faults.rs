//! 500 dispatches that each load past the end of a buffer, until the last finding has reached the
//! application's callback.

use vksan_tests::{KHRONOS, Setting, storage};

use crate::scenes::numbers::indices;
use crate::trial::{STORAGE_OVERRUN, Sample, Subject, Trial, create, repeat};

const DISPATCHES: u32 = 500;

pub fn run(trial: &Trial) -> Sample {
    let gpu = create(&match trial.subject {
        Subject::Khronos => {
            trial.setup().setting(Setting::flag("enable_message_limit", false).of(KHRONOS))
        }
        _ => trial.setup(),
    });
    let dispatches = trial.scaled(DISPATCHES);
    // The word that is read past the range is zero, as a contained load is.
    let values = gpu.buffer(&[indices(11, 63, 1_000), vec![0]].concat());
    let results = gpu.zeros(64);
    let layout = gpu.set_layout(&[storage(0), storage(1)]);
    let set = gpu.set(&layout, &[values.range(0, values.size - 4), results.whole()]);
    let shader = trial.compute(include_str!("../../shaders/copying.comp"));
    let pipeline = gpu.compute(gpu.layout(&[&layout]), &shader);
    let commands = gpu.record(|commands| {
        let bound = commands.bind(&pipeline, &[&set]);
        bound.each(0..dispatches, |commands, _| commands.dispatch(1).barrier())
    });
    let expected = if trial.subject == Subject::Native { 0 } else { dispatches as usize };
    let seconds = repeat(|| {
        gpu.finish(&[&commands]);
        let messages = gpu.messages();
        let found = messages.iter().filter(|message| message.id.ends_with(STORAGE_OVERRUN));
        assert_eq!(found.count(), expected, "findings are missing");
    });
    Sample::new(seconds, &results.words())
}
