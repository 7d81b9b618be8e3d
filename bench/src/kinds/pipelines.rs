//! Loading a level: the modules and pipelines of many different shaders, which then stay alive.
//! Lavapipe leaves most of its compiling to the first dispatch, so this is the layers' own part.

use crate::scenes::counters::Counters;
use crate::scenes::effects::{FEATURES, particle_variants, particles, variants};
use crate::trial::{Sample, Trial, once};

/// 100 variants of an engine's particle shader.
pub fn run(trial: &Trial) -> Sample {
    let gpu = trial.gpu(FEATURES);
    Counters::warm_up(trial, &gpu);
    let effect = particles(trial, &gpu, 8);
    let shaders = particle_variants(trial, trial.scaled(100));
    let (seconds, pipelines) =
        once(|| Vec::from_iter(shaders.iter().map(|shader| gpu.compute(effect.layout, shader))));
    gpu.run(|commands| effect.record(commands, &pipelines[0]));
    let sample = Sample::new(seconds, &effect.result(&gpu));
    effect.confirm_checked(trial, &gpu, &pipelines[0]);
    sample
}

/// 5,000 shaders of two accesses each, whose index varies.
pub fn small(trial: &Trial) -> Sample {
    const FACTOR: u32 = 0x7feb_352d;
    let gpu = trial.gpu(&[]);
    Counters::warm_up(trial, &gpu);
    let shaders = variants(&Counters::shader(trial, FACTOR), FACTOR, trial.scaled(5000));
    let mut counters = Counters::new(trial, &gpu);
    let layout = counters.pipeline.layout;
    let (seconds, pipelines) =
        once(|| Vec::from_iter(shaders.iter().map(|shader| gpu.compute(layout, shader))));
    counters.pipeline = pipelines[0];
    gpu.run(|commands| counters.step(commands, 0));
    let sample = Sample::new(seconds, &counters.buffer.words());
    counters.confirm_checked(trial);
    sample
}
