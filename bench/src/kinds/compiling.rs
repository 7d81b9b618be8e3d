//! From SPIR-V to the end of a first small command, with the driver's shader cache off: what
//! instrumenting costs, and what its output costs the driver's compiler.
//!
//! Nearly all of the added time is the driver's, and it grows faster than the number of accesses.

use vksan_tests::{feature, storage};

use crate::scenes::counters::Counters;
use crate::scenes::effects;
use crate::scenes::numbers::{fractions, indices};
use crate::trial::{STORAGE_OVERRUN, Sample, Trial, once};

const ELEMENTS: usize = 256;

/// Sixteen shaders of two accesses each: what every shader costs, however small.
pub fn small(trial: &Trial) -> Sample {
    let gpu = trial.gpu(&[]);
    let first_step = |counters: &Counters| gpu.run(|commands| counters.step(commands, 0));
    Counters::warm_up(trial, &gpu);
    let shaders = Vec::from_iter((100..116).map(|factor| Counters::shader(trial, factor)));
    let (seconds, all) = once(|| {
        Vec::from_iter(
            shaders.iter().map(|shader| Counters::with(&gpu, shader)).inspect(first_step),
        )
    });
    let sample =
        Sample::new(seconds, &Vec::from_iter(all.iter().flat_map(|own| own.buffer.words())));
    all[0].confirm_checked(trial);
    sample
}

/// The vertex and the fragment shader of an engine's skinned, lit characters.
pub fn characters(trial: &Trial) -> Sample {
    let gpu = trial.gpu(&[effects::FEATURES, &[feature::DYNAMIC_RENDERING]].concat());
    Counters::warm_up(trial, &gpu);
    let effect = effects::characters(trial, &gpu, 64);
    let (seconds, pipeline) = once(|| {
        let pipeline = effect.pipeline(&gpu);
        gpu.run(|commands| effect.record(commands, &pipeline));
        pipeline
    });
    let sample = Sample::new(seconds, &effect.result(&gpu));
    effect.confirm_checked(trial, &gpu, &pipeline);
    sample
}

/// One compute shader with 240 scalar loads.
pub fn scalars(trial: &Trial) -> Sample {
    let gpu = trial.gpu(&[]);
    Counters::warm_up(trial, &gpu);

    let [weights, values] = [6, 7].map(|seed| gpu.buffer(&fractions(seed, 8 * ELEMENTS)));
    let links = gpu.buffer(&indices(8, ELEMENTS, ELEMENTS as u32));
    let results = gpu.zeros(ELEMENTS);
    let set_layout = gpu.set_layout(&[storage(0), storage(1), storage(2), storage(3)]);
    let set = gpu.set(&set_layout, &[weights, links, values, results].map(|buffer| buffer.whole()));
    let layout = gpu.layout(&[&set_layout]);
    let shader = trial.compute(include_str!("../../shaders/scalar_loads.comp"));
    let dispatch = |pipeline| gpu.run(|commands| commands.bind(&pipeline, &[&set]).dispatch(1));

    let (seconds, pipeline) = once(|| {
        let pipeline = gpu.compute(layout, &shader);
        dispatch(pipeline);
        pipeline
    });
    let sample = Sample::new(seconds, &results.words());
    trial.confirm_checked(&gpu, STORAGE_OVERRUN, || {
        gpu.write(&set, 2, 0, &[values.range(0, 512)]);
        dispatch(pipeline);
    });
    sample
}
