//! A full-screen pass with 16 bindless samples a pixel from 4,096 textures: the cost of
//! descriptor checks in a fragment shader.
//!
//! Under descriptor heaps, the sampler heap has a copy of the sampler for each texture, so each
//! sample looks two descriptors up by their bytes.

use crate::scenes::materials::{FEATURES, Materials};
use crate::trial::{Sample, Trial, repeat};

const SIDE: u32 = 768;

pub fn run(trial: &Trial) -> Sample {
    let gpu = trial.gpu(FEATURES);
    let scene = Materials::new(trial, &gpu, SIDE);
    let commands = gpu.record(|commands| scene.draw(commands));
    let sample = Sample::new(repeat(|| gpu.finish(&[&commands])), &scene.pixels());
    scene.confirm_checked(trial);
    sample
}
