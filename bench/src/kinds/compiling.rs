//! The module, the pipeline and the first dispatch of a shader with 240 loads: what instrumenting
//! costs, and what its output costs the driver's compiler.

use vksan_tests::{Binding, storage, uniform};

use crate::scenes::counters::Counters;
use crate::scenes::numbers::{fractions, indices};
use crate::trial::{STORAGE_OVERRUN, Sample, Trial, once};

const ELEMENTS: usize = 256;

pub fn scalars(trial: &Trial) -> Sample {
    run(trial, include_str!("../../shaders/scalar_loads.comp"), storage(0))
}

/// The scalar one with 1,200 loads.
pub fn large(trial: &Trial) -> Sample {
    let source = include_str!("../../shaders/scalar_loads.comp");
    let (start, end) = (source.find("    TAPS_20(0)"), source.find("    results[i]"));
    let (start, end) = start.zip(end).expect("its taps lie between these");
    let taps = (0..trial.scaled(300)).map(|tap| format!("    TAP({tap})\n"));
    run(trial, &[&source[..start], &String::from_iter(taps), &source[end..]].concat(), storage(0))
}

pub fn vectors(trial: &Trial) -> Sample {
    run(trial, include_str!("../../shaders/vector_loads.comp"), uniform(0))
}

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

fn run(trial: &Trial, source: &str, constants: Binding) -> Sample {
    let gpu = trial.gpu(&[]);
    Counters::warm_up(trial, &gpu);

    let [weights, values] = [6, 7].map(|seed| gpu.buffer(&fractions(seed, 8 * ELEMENTS)));
    let links = gpu.buffer(&indices(8, ELEMENTS, ELEMENTS as u32));
    let results = gpu.zeros(ELEMENTS);
    let set_layout = gpu.set_layout(&[constants, storage(1), storage(2), storage(3)]);
    let set = gpu.set(&set_layout, &[weights, links, values, results].map(|buffer| buffer.whole()));
    let (layout, shader) = (gpu.layout(&[&set_layout]), trial.compute(source));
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
