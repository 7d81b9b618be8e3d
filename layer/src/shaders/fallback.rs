//! Unchecked fallbacks of the libraries, shader objects and execution sets that get their record by address.
//!
//! That address takes the last eight bytes of push data. A library or a shader object cannot know what it will run
//! with: an unchecked stage may read those bytes, and generated commands may push to them. So it is created a second
//! time from the application's own code, and in those cases that fallback runs in its place.

pub const BYTES_ARE_TAKEN: &str = "they run with a shader that may need the last eight bytes of \
    push constants, where vksan passes an address";

/// Whether a library or a shader object forces others to fall back, and what it falls back on itself.
#[derive(Clone, Copy, Default)]
pub struct Fallback {
    /// Whether it has a stage that runs as it is, and may read those bytes.
    pub blocks_address: bool,
    /// The same object, made from the application's own code.
    pub unchecked_handle: Option<u64>,
}

impl Fallback {
    /// Its unchecked handle if it has one, and otherwise `own`.
    pub fn unchecked_or<H: ash::vk::Handle>(self, own: H) -> H {
        self.unchecked_handle.map_or(own, H::from_raw)
    }
}
