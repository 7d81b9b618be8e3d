//! Recording 8,000 draws, each with other descriptors, executing them and waiting.

use vksan_tests::raw;

use crate::scenes::objects::{Objects, Style};
use crate::trial::{Sample, Trial, repeat};

pub fn run(trial: &Trial, style: Style) -> Sample {
    time(trial, style, false)
}

/// The same in a program that resets a descriptor pool, and makes all sets anew, for each frame.
pub fn with_new_sets(trial: &Trial) -> Sample {
    time(trial, Style::Sets, true)
}

fn time(trial: &Trial, style: Style, makes_sets: bool) -> Sample {
    let gpu = trial.gpu(style.features());
    let mut scene = Objects::new(trial, &gpu, style);
    let pool = makes_sets.then(|| gpu.pool(&scene.each, scene.sets.len() as u32));
    let frame = scene.frame();
    let seconds = repeat(|| {
        if let Some(pool) = pool {
            raw!(gpu.reset_descriptor_pool(pool, Default::default())).unwrap();
            scene.make_sets(pool);
        }
        scene.record(&frame);
        gpu.finish(&[&frame.primary]);
    });
    let sample = Sample::new(seconds, &scene.pixels());
    scene.confirm_checked(trial);
    sample
}
