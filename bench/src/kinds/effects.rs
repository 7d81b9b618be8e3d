//! Running and compiling shaders such as an engine has.

use vksan_tests::Gpu;

use crate::scenes::counters::Counters;
use crate::scenes::effects::{FEATURES, Make};
use crate::scenes::program::Interface;
use crate::trial::{Sample, Trial, once, repeat};

fn device(trial: &Trial, interface: Interface) -> Gpu {
    trial.gpu(&[FEATURES, interface.features()].concat())
}

pub fn run(trial: &Trial, make: Make) -> Sample {
    let gpu = device(trial, Interface::Pipelines);
    let effect = make(trial, &gpu, 384);
    let program = effect.recipe.create(&gpu, Interface::Pipelines);
    let commands = gpu.record(|commands| effect.record(commands, &program));
    let sample = Sample::new(repeat(|| gpu.finish(&[&commands])), &effect.result(&gpu));
    effect.confirm_checked(trial, &gpu, &program);
    sample
}

/// From SPIR-V to the end of a first small pass.
pub fn compile(trial: &Trial, make: Make, interface: Interface) -> Sample {
    let gpu = device(trial, interface);
    Counters::warm_up(trial, &gpu);
    let effect = make(trial, &gpu, 64);
    let (seconds, program) = once(|| {
        let program = effect.recipe.create(&gpu, interface);
        gpu.run(|commands| effect.record(commands, &program));
        program
    });
    let sample = Sample::new(seconds, &effect.result(&gpu));
    effect.confirm_checked(trial, &gpu, &program);
    sample
}
