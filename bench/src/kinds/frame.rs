//! Recording 8,000 draws, each with another descriptor set, executing them and waiting.

use vksan_tests::vk;

use crate::scenes::objects::Objects;
use crate::trial::{Sample, Trial, repeat};

pub fn run(trial: &Trial) -> Sample {
    let gpu = trial.gpu(&[]);
    let scene = Objects::new(trial, &gpu);
    let commands = gpu.commands(vk::CommandBufferLevel::PRIMARY);
    let seconds = repeat(|| {
        scene.record(&commands);
        gpu.finish(&[&commands]);
    });
    let sample = Sample::new(seconds, &scene.pixels());
    scene.confirm_checked(trial);
    sample
}
