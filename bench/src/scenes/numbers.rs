//! Seeded contents for buffers.

use fastrand::Rng;

/// The bits of floats from 0 to 1.
pub fn fractions(seed: u64, count: usize) -> Vec<u32> {
    let mut random = Rng::with_seed(seed);
    (0..count).map(|_| random.f32().to_bits()).collect()
}

/// Indices into an array of `length`.
pub fn indices(seed: u64, count: usize, length: u32) -> Vec<u32> {
    let mut random = Rng::with_seed(seed);
    (0..count).map(|_| random.u32(..length)).collect()
}

/// The bits of a matrix that scales the plane by `size`, and then moves it by `x` and `y`.
pub fn placement(x: f32, y: f32, size: f32) -> [u32; 16] {
    [size, 0., 0., 0., 0., size, 0., 0., 0., 0., 1., 0., x, y, 0., 1.].map(f32::to_bits)
}
