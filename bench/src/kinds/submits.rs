//! 2,000 command buffers of one small dispatch, each recorded, submitted and waited for: the fixed
//! cost of a submission.

use vksan_tests::{raw, vk};

use crate::scenes::counters::Counters;
use crate::trial::{Sample, Trial, repeat};

const SUBMITS: u32 = 2_000;

pub fn run(trial: &Trial) -> Sample {
    let gpu = trial.gpu(&[]);
    let scene = Counters::new(trial, &gpu);
    let (commands, fence) = (gpu.commands(vk::CommandBufferLevel::PRIMARY), gpu.fence());
    let handles = [commands.handle];
    let seconds = repeat(|| {
        for step in 0..SUBMITS {
            commands.begin(vk::CommandBufferUsageFlags::ONE_TIME_SUBMIT);
            scene.step(&commands, step).barrier().end();
            gpu.submit_batches(&[vk::SubmitInfo::default().command_buffers(&handles)], fence);
            gpu.wait(fence);
            raw!(gpu.reset_fences(&[fence])).unwrap();
        }
    });
    let sample = Sample::new(seconds, &scene.buffer.words());
    scene.confirm_checked(trial);
    sample
}
