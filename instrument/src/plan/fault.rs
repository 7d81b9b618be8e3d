//! A fault as the host reads it back, and the phrases that the checks share to word it.

use vksan_glsl_helpers::layout::FAULT_VALUES;

use super::{Backing, MAX_KEPT_SIZE, MISALIGNED_ADDRESS, UNREADABLE_ADDRESS};
use crate::analysis::{AccessKind, Declared, Resource, ResourceKind};
use crate::guard::Invocation;
use crate::host::{Descriptor, Explanation, Host};

/// A fault, as a check sees it when it puts it into words.
pub(crate) struct Fault<'a> {
    pub access: AccessKind,
    /// The resources that it may have been in: one, unless the device has written nonsense.
    pub resources: Vec<&'a Resource>,
    /// The name that the source uses, if it is not the resource's.
    pub name: Option<&'a str>,
    pub values: [u32; FAULT_VALUES as usize],
    pub invocation: Invocation,

    pub backing: Backing,
    /// Without descriptor sets: the descriptor's entry among those made, or else the size of its bytes.
    pub entry: Option<u32>,
}

impl Fault<'_> {
    /// The resource, if only one is possible.
    pub fn resource(&self) -> Option<&Resource> {
        if let [resource] = self.resources[..] { Some(resource) } else { None }
    }

    /// Whether its resource is of a kind that passes `test`.
    pub fn is_in(&self, test: impl Fn(ResourceKind) -> bool) -> bool {
        self.resources.first().is_some_and(|resource| test(resource.kind))
    }

    /// What the host says of its descriptor's buffer or image, if that is bound.
    pub fn about(&self, host: &mut dyn Host) -> Option<String> {
        if let Descriptor::Bound { about, .. } = self.descriptor(host) { Some(about) } else { None }
    }

    pub fn descriptor_index(&self) -> u32 {
        self.values[1]
    }

    pub fn descriptor(&self, host: &mut dyn Host) -> Descriptor {
        let in_memory = self.descriptor_in_memory(host);
        let of = |it: &Resource| host.descriptor(it.set, it.binding, self.descriptor_index());
        in_memory.or_else(|| self.resource().map(of)).unwrap_or(Descriptor::Unknown)
    }

    /// What backs its resource, unless that is a descriptor set.
    fn descriptor_in_memory(&self, host: &mut dyn Host) -> Option<Descriptor> {
        let about = match (self.backing, self.entry) {
            (Backing::Set, _) => return None,
            (_, None) => return Some(Descriptor::Unknown),
            (Backing::Buffer | Backing::Heap, Some(entry)) => {
                return Some(host.descriptor_of_entry(entry));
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
        let size = self.entry.filter(|&size| size < MAX_KEPT_SIZE);
        let bound = |size: u32| Descriptor::Bound { size: size.into(), about: about.into() };
        Some(size.map_or(Descriptor::Unknown, bound))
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

/// Lets a check's `explain` return one explanation, an `Option` or a `Vec`.
impl IntoIterator for Explanation {
    type Item = Self;
    type IntoIter = std::iter::Once<Self>;

    fn into_iter(self) -> Self::IntoIter {
        std::iter::once(self)
    }
}
