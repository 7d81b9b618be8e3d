//! Walking linked lists across many buffers: the cost of finding the buffer of an address.

use crate::scenes::heap::Heap;
use crate::scenes::lists::{FEATURES, Lists};
use crate::trial::{Sample, Trial, repeat};

const LISTS: usize = 8_192;
const HOPS: u32 = 64;

pub fn run(trial: &Trial, buffers: u32) -> Sample {
    let buffers = buffers as usize;
    let gpu = trial.gpu(FEATURES);
    let heap = Heap::new(&gpu, buffers);
    let blocks: Vec<_> = (0..buffers).map(|place| heap.block(place)).collect();
    let scene = Lists::new(trial, &gpu, &blocks, LISTS);
    let sample = Sample::new(repeat(|| scene.walk(HOPS)), &scene.sums.words());
    scene.confirm_checked(trial);
    sample
}
