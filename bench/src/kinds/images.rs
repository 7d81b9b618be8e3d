//! What the layers keep for images: their lives and their layouts.

use vksan_tests::vk::{self, ImageLayout as Layout};
use vksan_tests::{Commands, Image};

use crate::scenes::materials::{FEATURES, Materials};
use crate::scenes::textures::Atlas;
use crate::trial::{Sample, Trial, repeat};

const IMAGES: u32 = 2_000;
const SIDE: u32 = 64;

/// Times `work` and one tiny pass over a bindless array of textures.
fn with_pass(trial: &Trial, work: impl Fn(&Materials, &Commands)) -> Sample {
    let gpu = trial.gpu(FEATURES);
    let scene = Materials::new(trial, &gpu, SIDE);
    let commands = gpu.commands(vk::CommandBufferLevel::PRIMARY);
    let seconds = repeat(|| {
        work(&scene, commands.begin(vk::CommandBufferUsageFlags::ONE_TIME_SUBMIT));
        gpu.finish(&[scene.draw(&commands).barrier().end()]);
    });
    let sample = Sample::new(seconds, &scene.pixels());
    scene.confirm_checked(trial);
    sample
}

/// Creates and destroys 2,000 images, each with a view.
pub fn lives(trial: &Trial) -> Sample {
    with_pass(trial, |_, commands| {
        let gpu = commands.gpu;
        let atlas = Atlas::new(gpu, trial.scaled(IMAGES) as usize);
        atlas.views.iter().for_each(|&view| gpu.destroy(view));
        atlas.images.iter().for_each(|&image| gpu.destroy(image));
        gpu.destroy(atlas.memory);
    })
}

/// Takes 2,000 of the array's images out of their layout, and back.
pub fn transitions(trial: &Trial) -> Sample {
    with_pass(trial, |scene, commands| {
        let (usual, other) = (Layout::GENERAL, Layout::TRANSFER_DST_OPTIMAL);
        for layouts in [(usual, other), (other, usual)] {
            commands.each(&scene.images[..trial.scaled(IMAGES) as usize], |commands, &image| {
                commands.transition_part(image, Image::COLOUR, layouts)
            });
        }
    })
}
