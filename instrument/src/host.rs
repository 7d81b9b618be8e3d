//! What a check may ask the layer when it explains a fault, and the explanation that it returns.

use vksan_glsl_helpers::layout::FAULT_VALUES;

/// The values of a fault. Their meaning is the rule's; for descriptors, the
/// first two are the resource's number and the index into its array.
pub type Values = [u32; FAULT_VALUES as usize];

/// A fault in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The id of the rule that was broken.
    pub id: String,
    /// What happened.
    pub title: String,
    /// The values and the objects.
    pub notes: Vec<String>,
    /// Whether Vulkan allows what happened.
    pub is_warning: bool,
}

impl Explanation {
    /// Of something that Vulkan forbids.
    pub fn error(
        id: impl Into<String>,
        title: impl Into<String>,
        notes: impl Into<Vec<String>>,
    ) -> Self {
        Self { id: id.into(), title: title.into(), notes: notes.into(), is_warning: false }
    }

    /// Of something that Vulkan allows, though it is seldom meant.
    pub fn warning(
        id: impl Into<String>,
        title: impl Into<String>,
        notes: impl Into<Vec<String>>,
    ) -> Self {
        Self { is_warning: true, ..Self::error(id, title, notes) }
    }
}

/// What the host knows of the command in which a fault happened.
pub trait Host {
    /// The command's name in Vulkan's rules, such as `vkCmdDispatch`.
    fn command(&self) -> &str;
    /// Whether it ran shader objects, not a pipeline.
    fn uses_shader_objects(&self) -> bool;
    /// Where another instruction of the same shader is, with its source if that is known.
    fn source_of(&self, word_offset: u32) -> String;
    /// How many descriptors a binding had.
    fn descriptor_count(&mut self, set: u32, binding: u32) -> Option<u32>;
    /// What a descriptor held.
    fn descriptor(&mut self, set: u32, binding: u32, index: u32) -> Descriptor;
    /// What an image, a texel buffer or a sampler in a descriptor may be used for.
    fn fit(&mut self, set: u32, binding: u32, index: u32) -> Option<Fit>;
    /// Whether it can tell the order in which images changed their layouts.
    fn is_sure_of_layouts(&self) -> bool;
    /// What went wrong for the input `name`, which has the `locations` whose bits are set, when a
    /// vertex of an instance was fetched. Nothing if another input ran out first.
    fn vertex_overruns(
        &mut self,
        locations: u64,
        name: Option<&str>,
        who: [u32; 2],
    ) -> Vec<Explanation>;
    /// Whether a descriptor's acceleration structure was created as one that may be built as a top-level one.
    fn may_be_top_level(&mut self, set: u32, binding: u32, index: u32) -> bool;
    /// What the descriptor with this entry among those made for descriptor buffers and heaps holds.
    fn descriptor_of_entry(&mut self, entry: u32) -> Descriptor;
    /// What that descriptor allows.
    fn fit_of_entry(&mut self, entry: u32) -> Option<Fit>;
    /// The descriptor buffer of a set, or else the resource heap (0) or the sampler heap (1).
    fn descriptor_memory(&mut self, number: u32) -> Option<DescriptorMemory>;
    /// The buffer that best explains an access at a device address.
    fn buffer_near(&mut self, address: u64) -> Option<AddressRange>;
}

/// What a descriptor holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Descriptor {
    /// The host no longer knows.
    Unknown,
    /// Nothing was ever written to it.
    Unwritten,
    /// It is a null descriptor.
    Null,
    /// Its resource is gone. The text says which, and how.
    Dead(String),
    /// It is valid.
    Bound {
        /// Its range in bytes, or in texels.
        size: u64,
        /// The buffer and the offset, in words.
        about: String,
    },
}

bitflags::bitflags! {
    /// What a sampler asks of a view, or what a view refuses.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Sampling: u16 {
        /// A weighted average of texels, without depth comparison.
        const LINEAR_FILTER = 1 << 0;
        /// The same, of mip levels.
        const LINEAR_MIPMAPS = 1 << 1;
        /// The minimum or the maximum of texels.
        const MINMAX_FILTER = 1 << 2;
        /// The same, of mip levels.
        const MINMAX_MIPMAPS = 1 << 3;
        /// A cubic filter.
        const CUBIC_FILTER = 1 << 4;
        /// Coordinates in texels.
        const UNNORMALISED = 1 << 5;
        /// Any address mode but clamping to the edge.
        const UNCLAMPED = 1 << 6;
        /// A custom border colour that names no format.
        const FORMATLESS_BORDER = 1 << 7;
        /// A cubic filter, which without `VK_EXT_filter_cubic` is not for volumes or cubes.
        const CUBIC_IN_DEPTH = 1 << 8;
        /// A cubic filter, which with it is for the types of view that the device names.
        const CUBIC_VIEW = 1 << 9;
        /// The same with a minimum or a maximum.
        const CUBIC_MINMAX = 1 << 10;
    }
}

/// What the host knows of the descriptor that a fault used.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fit {
    /// The bits of its slot.
    pub word: u32,
    /// Its format word.
    pub format_word: u32,
    /// The view, such as `image view "Sky"`, and its format.
    pub view: String,
    /// The view's format.
    pub format: String,
    /// How many samples its image has.
    pub samples: u32,
    /// The sampler.
    pub sampler: String,
    /// What it asks that the view refuses.
    pub refused: Sampling,
    /// All that the view refuses of any sampler.
    pub refuses: Sampling,
    /// How the image's layout differed from the descriptor's, if it did.
    pub layout: Option<String>,
    /// Whether the descriptor is a combined image and sampler.
    pub is_combined: bool,
}

/// A descriptor buffer, as one set sees it, or a heap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DescriptorMemory {
    /// Nothing is bound there.
    Unbound,
    /// The offset of the set is not a multiple of the device's alignment. The text gives both.
    Misaligned(String),
    /// The text names the buffer, and says how much of it there is.
    Bound(String),
}

/// The device addresses of a buffer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AddressRange {
    /// The first.
    pub start: u64,
    /// How many.
    pub size: u64,
    /// The buffer, such as `buffer "Nodes"`.
    pub name: String,
    /// If it is gone, how: "which was destroyed".
    pub fate: Option<&'static str>,
}
