//! Unchecked twins of the libraries, shader objects and execution sets that get their record by address.
//!
//! That address takes the last eight bytes of push data. Such a part cannot know what it will run
//! with: a stage that runs as it is may read those bytes, and generated commands may push to them.
//! So it is created a second time from the application's own code, and that runs in its place then.

pub const BYTES_ARE_TAKEN: &str = "they run with a shader that may need the last eight bytes of \
    push constants, where vksan passes an address";

/// The handle that the application has, and that of its twin.
#[derive(Clone, Copy)]
pub struct Twins {
    pub checked: u64,
    pub plain: u64,
}

/// How a library or a shader object gets on with the others that it runs with.
#[derive(Clone, Copy, Default)]
pub struct Part {
    /// Whether it has a stage that runs as it is, and may read those bytes.
    pub blocks_address: bool,
    pub twins: Option<Twins>,
}

impl Twins {
    /// `None` if `plain` is null.
    pub fn of<H: ash::vk::Handle>(checked: H, plain: H) -> Option<Self> {
        Some(Self { checked: checked.as_raw(), plain: plain.as_raw() }).filter(|own| own.plain != 0)
    }
}

impl Part {
    /// The twin of this part, whose handle is `own`, or else that handle.
    pub fn plain<H: ash::vk::Handle>(self, own: H) -> H {
        self.twins.map_or(own, |twins| H::from_raw(twins.plain))
    }
}
