//! Recording 8,000 indexed draws, each from the vertex and index buffers of another of 1,000 meshes.

use vksan_tests::{raw, storage, vk};

use crate::scenes::grid::Grid;
use crate::trial::{Sample, Trial, repeat};

const DRAWS: usize = 8_000;
const MESHES: usize = 1_000;
const SIDE: u32 = 2;

pub fn run(trial: &Trial) -> Sample {
    let gpu = trial.gpu(&[]);
    let place = gpu.buffer(&[-1.0, -1.0, 0.0, 0.05].map(f32::to_bits));
    let set = gpu.set(&gpu.set_layout(&[storage(0)]), &[place.whole()]);
    let grid = Grid::new(trial, &gpu, SIDE, &set);
    let meshes = Vec::from_iter((0..MESHES).map(|_| grid.copy_of_mesh()));
    let draw = |cb| raw!(gpu.cmd_draw_indexed(cb, grid.index_count(), 1, 0, 0, 0));
    let commands = gpu.commands(vk::CommandBufferLevel::PRIMARY);
    let seconds = repeat(|| {
        commands.begin(vk::CommandBufferUsageFlags::ONE_TIME_SUBMIT);
        let draw_all = |cb| {
            for &[vertices, indices] in meshes.iter().cycle().take(DRAWS) {
                raw!(gpu.cmd_bind_vertex_buffers(cb, 0, &[vertices], &[0]));
                raw!(gpu.cmd_bind_index_buffer(cb, indices, 0, vk::IndexType::UINT32));
                draw(cb);
            }
        };
        grid.render(&commands, &set, [0, 0], draw_all).barrier().end();
    });
    gpu.finish(&[&commands]);
    let sample = Sample::new(seconds, &grid.pixels());
    trial.confirm_checked(&gpu, "None-02721", || {
        gpu.run(|commands| grid.render(commands, &set, [1, 0], draw));
    });
    sample
}
