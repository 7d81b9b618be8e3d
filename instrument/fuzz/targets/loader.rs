//! Loading, writing, source locations and reflection.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use vksan_fuzz::{damage, mutate, words};

fuzz_target!(|bytes: &[u8]| damage::read(&words(bytes)));
fuzz_mutator!(|bytes: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate(bytes, size, max_size, seed)
});
