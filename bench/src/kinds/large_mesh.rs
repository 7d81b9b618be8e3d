//! One indexed draw of half a million triangles from a vertex buffer: the cost of `vertices`.

use vksan_tests::{raw, storage};

use crate::scenes::grid::Grid;
use crate::trial::{Sample, Trial, repeat};

const SIDE: u32 = 512;

pub fn run(trial: &Trial) -> Sample {
    let gpu = trial.gpu(&[]);
    let place = gpu.buffer(&[-1.0, -1.0, 0.0, 2.0].map(f32::to_bits));
    let set = gpu.set(&gpu.set_layout(&[storage(0)]), &[place.whole()]);
    let grid = Grid::new(trial, &gpu, SIDE, &set);
    let draw = |cb| raw!(gpu.cmd_draw_indexed(cb, grid.index_count(), 1, 0, 0, 0));
    let frame = |withheld| gpu.record(|commands| grid.render(commands, &set, [withheld, 0], draw));
    let commands = frame(0);
    let sample = Sample::new(repeat(|| gpu.finish(&[&commands])), &grid.pixels());
    trial.confirm_checked(&gpu, "None-02721", || gpu.finish(&[&frame(1)]));
    sample
}
