//! A full-screen pass with 16 bindless samples a pixel from 4,096 textures: the cost of
//! descriptor checks in a fragment shader.

use crate::scenes::materials::{FEATURES, Materials, Samplers, TEXTURES};
use crate::trial::{Sample, Trial, repeat};

const SIDE: u32 = 768;

pub fn run(trial: &Trial, samplers: Samplers) -> Sample {
    let gpu = trial.gpu(FEATURES);
    let scene = Materials::new(trial, &gpu, SIDE, TEXTURES as u32, samplers);
    let commands = gpu.record(|commands| scene.draw(commands));
    let sample = Sample::new(repeat(|| gpu.finish(&[&commands])), &scene.pixels());
    scene.confirm_checked(trial);
    sample
}
