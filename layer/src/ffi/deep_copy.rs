//! Copies a structure with all that it points to, as the registry's tables describe it.
//!
//! No pointer is followed that Vulkan ignores, since it may be garbage. It is null in the copy.

mod graphics;
mod rule;
mod rules;
#[cfg(test)]
mod tests;
mod writes;

use std::alloc::Layout;
use std::ffi::CStr;
use std::ops::Deref;
use std::ptr::{NonNull, null};

use ash::vk;
use bumpalo::Bump;

use self::graphics::GraphicsUse;
pub use self::graphics::{SubpassUse, named_parts};
use self::rule::Rule;
pub use self::rules::Circumstances;
use super::registry::{self, Array, Element, Kind, Length, Member, Pointer, Structure};
use super::valid::{Chain, Valid};

/// Enough for most create infos.
const FIRST_BLOCK: usize = 1984;

/// A create info that outlives its call, without its SPIR-V and its outputs.
pub struct DeepCopy<T> {
    root: NonNull<T>,
    _memory: Bump,
}

// SAFETY: it owns all that it points to, and nothing changes that after it is made.
unsafe impl<T> Send for DeepCopy<T> {}
// SAFETY: as for `Send`.
unsafe impl<T> Sync for DeepCopy<T> {}

impl<T> Deref for DeepCopy<T> {
    type Target = Valid<T>;

    fn deref(&self) -> &Valid<T> {
        // SAFETY: it is a copy of a valid one, in the memory that `self` owns.
        unsafe { Valid::new(self.root.as_ref()) }
    }
}

/// A create info that says by itself which of its pointers are ignored.
pub trait CreateInfo: vk::TaggedStructure {}

impl CreateInfo for vk::ComputePipelineCreateInfo<'_> {}
impl CreateInfo for vk::RayTracingPipelineCreateInfoKHR<'_> {}
impl CreateInfo for vk::ShaderCreateInfoEXT<'_> {}

impl<T: vk::TaggedStructure> DeepCopy<T> {
    /// `None` if something in it is not understood.
    pub fn of(info: &Valid<T>) -> Option<Self>
    where
        T: CreateInfo,
    {
        Self::new(info, Circumstances::default())
    }

    fn new(info: &Valid<T>, circumstances: Circumstances<'_>) -> Option<Self> {
        let memory = Bump::with_capacity(FIRST_BLOCK);
        let element = Element::Of(registry::structure(T::STRUCTURE_TYPE)?);
        let mut copier = Copier { memory: &memory, circumstances, visit: None };
        // SAFETY: it is valid, and its tag has chosen the description.
        let root = unsafe { copier.array(element, std::ptr::from_ref(info).cast(), 1, None) };
        Some(Self { root: NonNull::new(root.ok()?.cast())?, _memory: memory })
    }
}

impl<'a> DeepCopy<vk::GraphicsPipelineCreateInfo<'a>> {
    /// As [`DeepCopy::of`]. `subpass` is asked only if the pipeline is made for a render pass.
    pub fn of_graphics(
        info: &Valid<vk::GraphicsPipelineCreateInfo<'a>>,
        subpass: impl FnOnce(vk::RenderPass, u32) -> Option<SubpassUse>,
    ) -> Option<Self> {
        let graphics = GraphicsUse::of(info, subpass)?;
        let (ignores_rendering, graphics) = (!graphics.has_rendering_formats, Some(&graphics));
        Self::new(info, Circumstances { graphics, ignores_rendering, is_secondary: false })
    }
}

/// The name of the structure in which something is not understood.
pub type NotUnderstood = &'static str;

/// Is given each handle in a copy, and whether it may be garbage.
pub type Visit<'a> = &'a mut dyn FnMut(vk::ObjectType, *mut u8, bool);

pub struct Copier<'a> {
    pub memory: &'a Bump,
    pub circumstances: Circumstances<'a>,
    pub visit: Option<Visit<'a>>,
}

impl Copier<'_> {
    /// Makes a shallow copy deep.
    ///
    /// # Safety
    /// `copy` has the bytes of a valid `structure`.
    pub unsafe fn deepen(
        &mut self,
        structure: &'static Structure,
        copy: *mut u8,
    ) -> Result<(), NotUnderstood> {
        for member in structure.members {
            // SAFETY: the table says what is at each offset.
            unsafe {
                let place = copy.add(member.offset.into());
                match &member.kind {
                    Kind::Chain => self.chain(place.cast())?,
                    Kind::Inline(element) => self.element(*element, place, member.is_doubtful)?,
                    Kind::Union(cases) => {
                        let selector = copy.add(member.by.into()).cast::<i32>().read();
                        let case = cases.iter().find(|(value, _)| *value == selector);
                        self.element(case.ok_or(structure.name)?.1, place, false)?;
                    }
                    Kind::Pointer(pointer, array) => {
                        let place = place.cast::<*const u8>();
                        if !(*place).is_null() {
                            *place = self.follow((structure, copy), (member, *pointer), array)?;
                        }
                    }
                }
            }
        }
        Ok(())
    }

    unsafe fn element(
        &mut self,
        element: Element,
        copy: *mut u8,
        is_doubtful: bool,
    ) -> Result<(), NotUnderstood> {
        match element {
            // SAFETY: the caller has copied one there.
            Element::Of(structure) => return unsafe { self.deepen(structure, copy) },
            Element::Handle(ty) => {
                if let Some(visit) = &mut self.visit {
                    visit(vk::ObjectType::from_raw(ty), copy, is_doubtful);
                }
            }
            Element::Plain(_) | Element::Foreign => {}
        }
        Ok(())
    }

    /// Copies the next structure of a chain, which copies the rest.
    unsafe fn chain(&mut self, link: *mut *const u8) -> Result<(), NotUnderstood> {
        // SAFETY: the chain is valid, and the tag says which structure a node is.
        unsafe {
            let mut nodes = Chain::new((*link).cast()).nodes();
            *link = match nodes.find(|&(ty, _)| !rules::is_left_out(ty)) {
                Some((ty, node)) => {
                    let structure = registry::structure(ty).ok_or("pNext")?;
                    self.array(Element::Of(structure), node.head().cast(), 1, None)?
                }
                None => null(),
            };
        }
        Ok(())
    }

    /// What a pointer that is not null becomes in the copy.
    unsafe fn follow(
        &mut self,
        (structure, parent): (&'static Structure, *mut u8),
        (member, pointer): (&Member, Pointer),
        &Array { element, length, is_indirect }: &Array,
    ) -> Result<*const u8, NotUnderstood> {
        // SAFETY: the table says what is at each offset, and the rule whether the pointer is valid.
        unsafe {
            let source = parent.add(member.offset.into()).cast::<*const u8>().read();
            let by = parent.add(member.by.into());
            let usual = if member.is_doubtful { Rule::NotUnderstood } else { Rule::Follow };
            let rule = rules::of(pointer, parent, &mut self.circumstances).unwrap_or(usual);
            let count = match (rule, length) {
                (Rule::Ignore, _) => 0,
                (Rule::Keep, _) => return Ok(source),
                (Rule::Count(count), _) => count,
                (_, Length::Fixed(count)) => count.into(),
                (_, Length::By32) => by.cast::<u32>().read() as usize,
                (_, Length::By64) => by.cast::<u64>().read() as usize,
                (_, Length::BySize) => by.cast::<usize>().read(),
                (Rule::Follow, Length::Terminated) => {
                    CStr::from_ptr(source.cast()).count_bytes() + 1
                }
                _ => return Err(structure.name),
            };
            Ok(match (rule, element) {
                _ if count == 0 => null(),
                (Rule::NotUnderstood, _) | (_, Element::Foreign) => return Err(structure.name),
                (Rule::Zeroes | Rule::Blank(_), _) => {
                    let copy = self.allocate(count * size_of_element(element));
                    copy.write_bytes(0, count * size_of_element(element));
                    if let Rule::Blank(ty) = rule {
                        copy.cast::<vk::StructureType>().write(ty);
                    }
                    copy
                }
                (Rule::Strided(stride), _) => self.array(element, source, count, Some(stride))?,
                (Rule::Bytes, _) => {
                    self.array(Element::Plain(size_of_element(element)), source, count, None)?
                }
                _ if is_indirect => {
                    let copy = self.allocate(count * size_of::<usize>()).cast::<*const u8>();
                    for index in 0..count {
                        let inner = source.cast::<*const u8>().add(index).read();
                        let count = rules::inner_count(pointer, parent, index);
                        copy.add(index).write(self.array(element, inner, count, None)?);
                    }
                    copy.cast()
                }
                _ => self.array(element, source, count, None)?,
            })
        }
    }

    /// Copies `count` elements that are `stride` apart, if it is given, to lie side by side.
    ///
    /// # Safety
    /// They are valid.
    pub unsafe fn array(
        &mut self,
        element: Element,
        source: *const u8,
        count: usize,
        stride: Option<usize>,
    ) -> Result<*mut u8, NotUnderstood> {
        let size = size_of_element(element);
        let copy = self.allocate(count * size);
        // SAFETY: the caller has that many at `source`.
        unsafe {
            match stride {
                _ if count == 0 => {}
                None => copy.copy_from_nonoverlapping(source, count * size),
                Some(stride) => (0..count).for_each(|index| {
                    copy.add(index * size)
                        .copy_from_nonoverlapping(source.add(index * stride), size)
                }),
            }
            let has_pointers = matches!(element, Element::Of(structure) if structure.has_pointers);
            if has_pointers || self.visit.is_some() && !matches!(element, Element::Plain(_)) {
                for index in 0..count {
                    self.element(element, copy.add(index * size), false)?;
                }
            }
        }
        Ok(copy)
    }

    fn allocate(&self, size: usize) -> *mut u8 {
        let layout = Layout::from_size_align(size, 8).expect("the original is in memory");
        self.memory.alloc_layout(layout).as_ptr()
    }
}

fn size_of_element(element: Element) -> usize {
    match element {
        Element::Plain(size) => size,
        Element::Handle(ty) if ty == vk::ObjectType::COMMAND_BUFFER.as_raw() => size_of::<usize>(),
        Element::Handle(_) => size_of::<u64>(),
        Element::Of(structure) => structure.size,
        Element::Foreign => 0,
    }
}
