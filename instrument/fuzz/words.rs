//! A fuzzer's bytes as the words of a module.

#[path = "../tests/spirv/damage.rs"]
pub mod damage;

pub fn words(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
}

/// Mostly edits whole instructions, since few edits of bytes get past the loader.
pub fn mutate(bytes: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut random = fastrand::Rng::with_seed(seed.into());
    if random.u8(..8) == 0 {
        return libfuzzer_sys::fuzzer_mutate(bytes, size, max_size);
    }
    let mut words = words(&bytes[..size]);
    damage::damage(&mut words, std::array::from_fn(|_| random.u32(..)));
    if let Some(options) = words.get_mut(2).filter(|_| random.u8(..8) == 0) {
        *options = random.u32(..);
    }
    let places = bytes[..max_size].as_chunks_mut().0.iter_mut();
    places.zip(&words).for_each(|(place, word)| *place = word.to_le_bytes());
    max_size.min(4 * words.len())
}
