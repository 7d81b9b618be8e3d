//! What a deep copy does with one pointer.

use ash::vk;

/// What becomes of a pointer that is not null.
#[derive(Clone, Copy)]
pub enum Rule {
    /// It is valid, for the length that the registry gives.
    Follow,
    /// It is valid for this many elements.
    Count(usize),
    /// It is valid, and its elements are this many bytes apart.
    Strided(usize),
    /// It is valid, but the handles in it may be garbage.
    Bytes,
    /// It may be garbage, and becomes null.
    Ignore,
    /// It may be garbage, but must not become null. Its contents have no effect.
    Zeroes,
    /// The same for one structure of this type.
    Blank(vk::StructureType),
    /// It is a number that nobody follows.
    Keep,
    NotUnderstood,
}

impl Rule {
    pub fn follow_if(is_valid: bool) -> Self {
        if is_valid { Self::Follow } else { Self::Ignore }
    }

    pub fn sample_mask(samples: vk::SampleCountFlags) -> Self {
        Self::Count(samples.as_raw().div_ceil(32) as usize)
    }
}
