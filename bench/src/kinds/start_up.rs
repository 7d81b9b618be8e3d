//! A process's first instance and device, with the loading of the driver and the layer.

use crate::scenes::counters::Counters;
use crate::trial::{Sample, Trial, once};

pub fn run(trial: &Trial) -> Sample {
    // Opens the loader and writes vksan's manifest, neither of which is a layer's cost.
    vksan_tests::entry();
    let (seconds, gpu) = once(|| trial.gpu(&[]));
    let scene = Counters::new(trial, &gpu);
    gpu.run(|commands| scene.step(commands, 0));
    let sample = Sample::new(seconds, &scene.buffer.words());
    scene.confirm_checked(trial);
    sample
}

/// The same with a first pipeline and dispatch, and the end of it all: whatever a layer puts off.
pub fn whole_life(trial: &Trial) -> Sample {
    vksan_tests::entry();
    let shader = Counters::shader(trial, 31);
    let (starting, gpu) = once(|| trial.gpu(&[]));
    let (working, scene) = once(|| {
        let scene = Counters::with(&gpu, &shader);
        gpu.run(|commands| scene.step(commands, 0));
        scene
    });
    let sample = Sample::new(starting + working, &scene.buffer.words());
    scene.confirm_checked(trial);
    Sample { seconds: sample.seconds + once(|| drop(gpu)).0, ..sample }
}
