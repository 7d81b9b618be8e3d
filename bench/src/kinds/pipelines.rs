//! Loading a level: the modules and pipelines of 100 different shaders, which then stay alive.
//! Lavapipe leaves most of its compiling to the first dispatch, so this is the layers' own part.

use crate::scenes::counters::Counters;
use crate::scenes::effects::{FEATURES, particle_variants, particles};
use crate::scenes::program::Program;
use crate::trial::{Sample, Trial, once};

pub fn run(trial: &Trial) -> Sample {
    let gpu = trial.gpu(FEATURES);
    Counters::warm_up(trial, &gpu);
    let effect = particles(trial, &gpu, 8);
    let shaders = particle_variants(trial, trial.scaled(100));
    let (seconds, programs) = once(|| {
        let create = |shader| Program::Pipeline(gpu.compute(effect.recipe.layout, shader));
        Vec::from_iter(shaders.iter().map(create))
    });
    gpu.run(|commands| effect.record(commands, &programs[0]));
    let sample = Sample::new(seconds, &effect.result(&gpu));
    effect.confirm_checked(trial, &gpu, &programs[0]);
    sample
}
