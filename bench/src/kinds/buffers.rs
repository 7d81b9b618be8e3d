//! 50 frames that each create 100 buffers with addresses, run a small shader that follows pointers,
//! and destroy them: the cost of keeping the table of addresses. 100 others stay alive.

use fastrand::Rng;

use crate::scenes::heap::Heap;
use crate::scenes::lists::{FEATURES, Lists};
use crate::trial::{Sample, Trial, repeat};

const FRAMES: usize = 50;
const CREATED: usize = 100;
const ALIVE: usize = 100;

pub fn run(trial: &Trial) -> Sample {
    let gpu = trial.gpu(FEATURES);
    // Lasting buffers take the even places, so that new ones fall between them.
    let heap = Heap::new(&gpu, 2 * ALIVE);
    let lasting: Vec<_> = (0..ALIVE).map(|pair| heap.block(2 * pair)).collect();
    let scene = Lists::new(trial, &gpu, &lasting, 64);
    let mut free: Vec<_> = (0..ALIVE).map(|pair| 2 * pair + 1).collect();
    Rng::with_seed(10).shuffle(&mut free);

    let mut frames = free.chunks(CREATED).cycle();
    let seconds = repeat(|| {
        for places in frames.by_ref().take(FRAMES) {
            let blocks: Vec<_> = places.iter().map(|&place| heap.block(place)).collect();
            scene.walk(1);
            blocks.iter().for_each(|block| gpu.destroy(block.buffer));
        }
    });
    let sample = Sample::new(seconds, &scene.sums.words());
    scene.confirm_checked(trial);
    sample
}
