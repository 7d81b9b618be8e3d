//! The whole life of a process's first instance and device, with one pipeline and one dispatch:
//! loading the driver and the layer, and whatever a layer puts off until its first shader.

use crate::scenes::counters::Counters;
use crate::trial::{Sample, Trial, once};

pub fn run(trial: &Trial) -> Sample {
    // Opens the loader and writes vksan's manifest, neither of which is a layer's cost.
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
