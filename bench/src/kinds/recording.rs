//! Resetting a command buffer and recording 8,000 draws, each with other descriptors. Every
//! thread records all of them, so with perfect scaling two take as long as one.

use std::thread;

use crate::scenes::objects::Objects;
use crate::trial::{Sample, Trial, repeat};

/// Frames that a thread records in its life, which is too long for starting it to count.
const FRAMES: u32 = 8;

pub fn run(trial: &Trial, threads: usize) -> Sample {
    let gpu = trial.gpu(&[]);
    let scene = Objects::new(trial, &gpu);
    let mut frames: Vec<_> = (0..threads).map(|_| scene.commands()).collect();
    let seconds = repeat(|| {
        thread::scope(|scope| {
            for frame in &mut frames {
                let scene = &scene;
                scope.spawn(move || (0..FRAMES).for_each(|_| scene.record(frame)));
            }
        })
    });
    let pictures = frames.iter().flat_map(|frame| {
        gpu.finish(&[frame]);
        scene.pixels()
    });
    let sample = Sample::new(seconds / f64::from(FRAMES), &pictures.collect::<Vec<_>>());
    scene.confirm_checked(trial);
    sample
}
