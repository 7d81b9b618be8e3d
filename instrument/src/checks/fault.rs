//! What checks have in common: a requirement on the way in, an explanation on the way out.

use smallvec::SmallVec;
use vksan_glsl_helpers::layout::FAULT_VALUES;

use super::shared::SharedTable;
use super::stored::{Backing, MISALIGNED_ADDRESS, MOST_TOLD, UNREADABLE_ADDRESS};
use crate::guard::Invocation;
use crate::guard::expr::Expr;
use crate::module::Id;
use crate::reflect::{AccessKind, Declared, Resource};

/// The values of a fault. Their meaning is the rule's; for descriptors, the
/// first two are the resource's number and the index into its array.
pub type Values = [u32; FAULT_VALUES as usize];

/// Something that must hold for an access to be right.
pub(crate) struct Requirement<R> {
    pub rule: R,
    /// Also true where an earlier requirement has failed, so each fault has one cause.
    pub holds: Expr,
    pub values: [Expr; FAULT_VALUES as usize],
    /// Whether the access is skipped when it fails.
    pub is_contained: bool,
    pub remedy: Remedy,
}

/// How a failure is contained, if it is.
pub(crate) enum Remedy {
    /// The access is skipped.
    Skip,
    /// Only so many bytes of its value are touched.
    Trim(Expr),
    /// It is safe with zero for these indices, and for the index of its descriptor if that is bad.
    Steer(SmallVec<[Id; 2]>),
}

/// A fault, as a check sees it when it puts it into words.
pub(crate) struct Fault<'a> {
    pub access: AccessKind,
    /// The resources that it may have been in: one, unless the device has written nonsense.
    pub resources: Vec<&'a Resource>,
    /// The name that the source uses, if it is not the resource's.
    pub name: Option<&'a str>,
    pub values: [u32; FAULT_VALUES as usize],
    pub invocation: Invocation,
    pub shared: &'a SharedTable,
    pub backing: Backing,
    /// Without descriptor sets: the descriptor's entry among those made, or else the size of its bytes.
    pub entry: Option<u32>,
}

/// A fault in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The id of the rule that was broken.
    pub id: String,
    /// What happened.
    pub title: String,
    /// The values and the objects.
    pub notes: Vec<String>,
}

/// What a check's `explain` may return: one, perhaps one, or several.
pub(crate) struct Explanations(pub Vec<Explanation>);

impl From<Explanation> for Explanations {
    fn from(one: Explanation) -> Self {
        Self(vec![one])
    }
}

impl<Any: IntoIterator<Item = Explanation>> From<Any> for Explanations {
    fn from(any: Any) -> Self {
        Self(any.into_iter().collect())
    }
}

/// What the host knows of the command in which a fault happened.
pub trait Host {
    /// The command's name in Vulkan's rules, such as `vkCmdDispatch`.
    fn command(&self) -> &str;
    /// Whether it ran shader objects, not a pipeline.
    fn uses_shader_objects(&self) -> bool;
    /// Where another instruction of the same shader is, with its source if that is known.
    fn place_of(&self, word_offset: u32) -> String;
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
    fn may_be_top_level(&mut self, _set: u32, _binding: u32, _index: u32) -> bool {
        false
    }
    /// What the descriptor with this entry among those made for descriptor buffers and heaps holds.
    fn made_descriptor(&mut self, _entry: u32) -> Descriptor {
        Descriptor::Unknown
    }
    /// What that descriptor allows.
    fn made_fit(&mut self, _entry: u32) -> Option<Fit> {
        None
    }
    /// The descriptor buffer of a set, or else the resource heap (0) or the sampler heap (1).
    fn place(&mut self, _place: u32) -> Option<Place> {
        None
    }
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
pub enum Place {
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

impl Fault<'_> {
    /// The resource, if only one is possible.
    pub fn resource(&self) -> Option<&Resource> {
        if let [resource] = self.resources[..] { Some(resource) } else { None }
    }

    pub fn descriptor_index(&self) -> u32 {
        self.values[1]
    }

    pub fn descriptor(&self, host: &mut dyn Host) -> Descriptor {
        if let Some(descriptor) = self.stored_descriptor(host) {
            return descriptor;
        }
        let of = |resource: &Resource| {
            host.descriptor(resource.set, resource.binding, self.descriptor_index())
        };
        self.resource().map_or(Descriptor::Unknown, of)
    }

    /// What backs its resource, unless that is a descriptor set.
    fn stored_descriptor(&self, host: &mut dyn Host) -> Option<Descriptor> {
        let about = match (self.backing, self.entry) {
            (Backing::Set, _) => return None,
            (_, None) => return Some(Descriptor::Unknown),
            (Backing::Buffer | Backing::Heap, Some(entry)) => {
                return Some(host.made_descriptor(entry));
            }
            (Backing::Inline, _) => "the binding is an inline uniform block",
            (Backing::HeapData, _) => "its bytes are those of a heap",
            (Backing::Data, _) => "it is mapped to push data",
            (_, Some(why @ (UNREADABLE_ADDRESS | MISALIGNED_ADDRESS))) => {
                let is =
                    if why == MISALIGNED_ADDRESS { "not a multiple of 8" } else { "in no buffer" };
                let about = format!("its address should be at one in push data, which is {is}");
                return Some(Descriptor::Bound { size: 0, about });
            }
            (_, Some(0)) => "it is mapped to an address that is in no buffer",
            _ => "it is mapped to an address, and ends with the buffer that has it",
        };
        let size = self.entry.filter(|&size| size < MOST_TOLD);
        Some(size.map_or(Descriptor::Unknown, |size| Descriptor::Bound {
            size: size.into(),
            about: about.into(),
        }))
    }

    /// "`name[3]` (set 0, binding 2)", with the index if `indexed`.
    pub fn subject(&self, indexed: bool) -> String {
        let describe = |resource: &&Resource| {
            let has_index = indexed && resource.declared != Declared::One;
            let index =
                if has_index { format!("[{}]", self.descriptor_index()) } else { String::new() };
            let name = self.name.unwrap_or(&resource.name);
            match &resource.heap {
                Some(at) if at.is_in_sampler_heap => format!("`{name}{index}` (sampler heap)"),
                Some(_) => format!("`{name}{index}` (resource heap)"),
                None => {
                    format!("`{name}{index}` (set {}, binding {})", resource.set, resource.binding)
                }
            }
        };
        self.resources.iter().map(describe).collect::<Vec<_>>().join(" or ")
    }

    /// The access as a noun, and as a verb in the past.
    pub fn action(&self) -> (&'static str, &'static str) {
        self.access.words()
    }
}

impl AccessKind {
    /// A noun, and a verb in the past.
    pub(crate) fn words(self) -> (&'static str, &'static str) {
        match self {
            AccessKind::Read | AccessKind::ImageRead => ("load", "read"),
            AccessKind::Write | AccessKind::ImageWrite => ("store", "wrote"),
            AccessKind::Atomic => ("atomic", "updated"),
            AccessKind::Use => ("use", "used"),
        }
    }
}

/// An index as the source would show it.
pub(crate) fn as_declared(index: u32, is_signed: bool) -> i64 {
    if is_signed { (index as i32).into() } else { index.into() }
}

/// "1 byte", "2 bytes".
pub(crate) fn counted(count: u64, unit: &str) -> String {
    format!("{count} {unit}{}", if count == 1 { "" } else { "s" })
}
