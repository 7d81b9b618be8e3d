//! The C side of Vulkan: its commands, structures and formats, and the way a call gets to a hook.
//!
//! The rest of the layer reads the application's pointers only through [`Valid`].

mod chain_copy;
pub mod commands;
pub mod deep_copy;
pub mod formats;
#[rustfmt::skip]
#[allow(dead_code, deprecated, unused_unsafe, clippy::all, clippy::undocumented_unsafe_blocks)]
mod generated {
    mod accessors;
    pub mod commands;
    pub mod formats;
    pub mod newer;
    pub mod tables;
}
pub mod hook;
pub mod loader;
pub mod panics;
mod presence;
pub mod registry;
mod valid;

pub use self::chain_copy::ChainCopy;
pub use self::commands::*;
pub use self::hook::{Call, Hooks};
pub use self::presence::Presence;
pub use self::valid::{Chain, Done, Valid, slice, text};

/// Ash's types, and those that are newer.
pub mod vk {
    pub use ash::vk::*;

    pub use super::generated::newer::*;
}
