//! Unchecked twins of the libraries, shader objects and execution sets that get their record by address.
//!
//! That address takes the last eight bytes of push data. Such a part cannot know what it will run
//! with: a stage that runs as it is may read those bytes, and generated commands may push to them.
//! So it is created a second time from the application's own code, and that runs in its place then.

pub const BYTES_ARE_TAKEN: &str = "they run with a shader that may need the last eight bytes of \
    push constants, where vksan passes an address";

/// How a library or a shader object gets on with the others that it runs with.
#[derive(Clone, Copy, Default)]
pub struct Part {
    /// Whether it has a stage that runs as it is, and may read those bytes.
    pub blocks_address: bool,
    /// The handle of its twin.
    pub twin: Option<u64>,
}

impl Part {
    /// The twin of this part, whose handle is `own`, or else that handle.
    pub fn plain<H: ash::vk::Handle>(self, own: H) -> H {
        self.twin.map_or(own, H::from_raw)
    }
}
