//! Recording and running a frame in which a shader culls 12,800 objects, and writes an indexed
//! indirect draw for each of the 10,000 that are left: the cost of `indirect`.

use vksan_tests::{feature, raw, storage, vk};

use crate::scenes::grid::Grid;
use crate::trial::{Sample, Trial, repeat};

const OBJECTS: u32 = 12_800;
/// The target shows this many rows of this many objects. None overlap, so their order does not matter.
const SHOWN: u32 = 100;
const DRAW_WORDS: u32 = 5;

pub fn run(trial: &Trial) -> Sample {
    use feature::{DRAW_INDIRECT_COUNT, FIRST_INSTANCE, MULTI_DRAW_INDIRECT};
    let gpu = trial.gpu(&[DRAW_INDIRECT_COUNT, FIRST_INSTANCE, MULTI_DRAW_INDIRECT]);
    let size = 2.0 / SHOWN as f32;
    let places = (0..OBJECTS).flat_map(|object| {
        let [x, y] = [object % SHOWN, object / SHOWN].map(|step| step as f32 * size - 1.0);
        [x, y, 0.0, size * 0.75].map(f32::to_bits)
    });
    let places = gpu.buffer(&Vec::from_iter(places));
    let draws = gpu.zeros((1 + OBJECTS * DRAW_WORDS) as usize);
    let set = gpu.set(&gpu.set_layout(&[storage(0), storage(1)]), &[places.whole(), draws.whole()]);
    let grid = Grid::new(trial, &gpu, 2, &set);
    let culling = trial.compute(include_str!("../../shaders/culling.comp"));
    let culling = gpu.compute(gpu.layout(&[&set.layout]), &culling);

    let commands = gpu.commands(vk::CommandBufferLevel::PRIMARY);
    let frame = |withheld| {
        let (list, stride) = (draws.handle, 4 * DRAW_WORDS);
        commands.begin(vk::CommandBufferUsageFlags::ONE_TIME_SUBMIT);
        commands.raw(|cb| raw!(gpu.cmd_fill_buffer(cb, list, 0, 4, 0))).barrier();
        commands.bind(&culling, &[&set]).push(&[grid.index_count()]).dispatch(OBJECTS / 64);
        let draw =
            |cb| raw!(gpu.cmd_draw_indexed_indirect_count(cb, list, 4, list, 0, OBJECTS, stride));
        grid.render(commands.barrier(), &set, [0, withheld], draw).barrier().end();
        gpu.finish(&[&commands]);
    };
    let sample = Sample::new(repeat(|| frame(0)), &grid.pixels());
    assert_eq!(draws.words()[0], SHOWN * SHOWN);
    trial.confirm_checked(&gpu, "robustBufferAccess2-08798", || frame(1));
    sample
}
