//! Recording 8,000 draws, each with other descriptors, executing them and waiting.

use crate::scenes::objects::Objects;
use crate::trial::{Sample, Trial, repeat};

pub fn run(trial: &Trial) -> Sample {
    let gpu = trial.gpu(&[]);
    let scene = Objects::new(trial, &gpu);
    let commands = scene.commands();
    let seconds = repeat(|| {
        scene.record(&commands);
        gpu.finish(&[&commands]);
    });
    let sample = Sample::new(seconds, &scene.pixels());
    scene.confirm_checked(trial);
    sample
}
