//! Half a million hops along linked lists, in random order across 1,000 buffers: the cost of
//! finding the buffer of an address.

use crate::scenes::heap::Heap;
use crate::scenes::lists::{FEATURES, Lists};
use crate::trial::{Sample, Trial, repeat};

const BUFFERS: usize = 1_000;
const LISTS: usize = 8_192;
const HOPS: u32 = 64;

pub fn run(trial: &Trial) -> Sample {
    let gpu = trial.gpu(FEATURES);
    let heap = Heap::new(&gpu, BUFFERS);
    let blocks: Vec<_> = (0..BUFFERS).map(|place| heap.block(place)).collect();
    let scene = Lists::new(trial, &gpu, &blocks, LISTS);
    let sample = Sample::new(repeat(|| scene.walk(HOPS)), &scene.sums.words());
    scene.confirm_checked(trial);
    sample
}
