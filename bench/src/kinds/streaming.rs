//! Small frames over a bindless array of 200,000 textures, of which each frame rewrites 16: whether
//! cost follows what changed, or the size of the array.

use vksan_tests::vk;

use crate::scenes::materials::{FEATURES, Materials, Samplers};
use crate::trial::{Sample, Trial, repeat};

const SLOTS: u32 = 200_000;
const FRAMES: usize = 50;
const REWRITTEN: usize = 16;
const SIDE: u32 = 64;

pub fn run(trial: &Trial) -> Sample {
    let gpu = trial.gpu(FEATURES);
    let scene = Materials::new(trial, &gpu, SIDE, trial.scaled(SLOTS), Samplers::Each);
    let commands = gpu.commands(vk::CommandBufferLevel::PRIMARY);
    let seconds = repeat(|| {
        let mut arrivals = scene.used_slots.iter().cycle().zip(&scene.textures);
        for _ in 0..FRAMES {
            for (&slot, &texture) in arrivals.by_ref().take(REWRITTEN) {
                scene.replace(slot, &[texture]);
            }
            scene
                .draw(commands.begin(vk::CommandBufferUsageFlags::ONE_TIME_SUBMIT))
                .barrier()
                .end();
            gpu.finish(&[&commands]);
        }
    });
    let sample = Sample::new(seconds, &scene.pixels());
    scene.confirm_checked(trial);
    sample
}
