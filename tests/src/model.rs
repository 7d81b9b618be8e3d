//! The three ways to give descriptors to shaders.

use std::env;

use crate::feature::{self, Feature};

/// Under any but [`Model::Sets`], a device's calls about descriptor sets are translated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    Sets,
    Buffers,
    Heaps,
}

impl Model {
    /// The variable that chooses the model for a whole process.
    pub const VARIABLE: &str = "VKSAN_TESTS_MODEL";

    /// The one that [`Self::VARIABLE`] names.
    pub fn current() -> Self {
        match env::var(Self::VARIABLE).as_deref() {
            Err(_) | Ok("sets") => Self::Sets,
            Ok("buffers") => Self::Buffers,
            Ok("heaps") => Self::Heaps,
            Ok(other) => panic!("{} is {other}, not sets, buffers or heaps", Self::VARIABLE),
        }
    }

    pub fn features(self) -> &'static [Feature] {
        match self {
            Self::Sets => &[],
            Self::Buffers => &[feature::DESCRIPTOR_BUFFER, feature::DEVICE_ADDRESS],
            Self::Heaps => {
                &[feature::DESCRIPTOR_HEAP, feature::DEVICE_ADDRESS, feature::MAINTENANCE5]
            }
        }
    }
}
