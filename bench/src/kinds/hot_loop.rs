//! A 384 × 384 matrix product over storage buffers: the cost of checks in a shader's innermost loop.

use vksan_tests::{raw, storage};

use crate::scenes::numbers::fractions;
use crate::trial::{STORAGE_OVERRUN, Sample, Trial, repeat};

const SIDE: u32 = 384;

pub fn run(trial: &Trial) -> Sample {
    time(trial, include_str!("../../shaders/matrix_product.comp"))
}

/// The same product through tiles in shared memory, which `arrays`, `races` and `uninitialised` follow.
pub fn tiled(trial: &Trial) -> Sample {
    time(trial, include_str!("../../shaders/tiled_product.comp"))
}

fn time(trial: &Trial, source: &str) -> Sample {
    let gpu = trial.gpu(&[]);
    let count = (SIDE * SIDE) as usize;
    let [left, right] = [1, 2].map(|seed| gpu.buffer(&fractions(seed, count)).whole());
    let product = gpu.zeros(count);
    let set_layout = gpu.set_layout(&[storage(0), storage(1), storage(2)]);
    let shader = trial.compute(source);
    let pipeline = gpu.compute(gpu.layout(&[&set_layout]), &shader.specialised(&[SIDE]));
    let record = |output| {
        let set = gpu.set(&set_layout, &[left, right, output]);
        gpu.record(|commands| {
            let dispatch = |cb| raw!(gpu.cmd_dispatch(cb, SIDE / 16, SIDE / 16, 1));
            commands.bind(&pipeline, &[&set]).raw(dispatch)
        })
    };

    let commands = record(product.whole());
    let sample = Sample::new(repeat(|| gpu.finish(&[&commands])), &product.words());
    let short = product.range(0, product.size - 4);
    trial.confirm_checked(&gpu, STORAGE_OVERRUN, || gpu.finish(&[&record(short)]));
    sample
}
