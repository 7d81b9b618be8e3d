//! Resetting a command buffer and recording 8,000 draws, each with another descriptor set. Every
//! thread records all of them, so with perfect scaling two take as long as one.

use std::thread;

use vksan_tests::vk::CommandBufferLevel as Level;

use crate::scenes::objects::Objects;
use crate::trial::{Sample, Trial, repeat};

/// Frames that a thread records in its life, which is too long for starting it to count.
const FRAMES: u32 = 8;

pub fn run(trial: &Trial, threads: usize) -> Sample {
    let gpu = trial.gpu(&[]);
    let scene = Objects::new(trial, &gpu);
    let mut buffers: Vec<_> = (0..threads).map(|_| gpu.commands(Level::PRIMARY)).collect();
    let seconds = repeat(|| {
        thread::scope(|scope| {
            for commands in &mut buffers {
                let scene = &scene;
                scope.spawn(move || (0..FRAMES).for_each(|_| scene.record(commands)));
            }
        })
    });
    let pictures = buffers.iter().flat_map(|commands| {
        gpu.finish(&[commands]);
        scene.pixels()
    });
    let sample = Sample::new(seconds / f64::from(FRAMES), &pictures.collect::<Vec<_>>());
    scene.confirm_checked(trial);
    sample
}
