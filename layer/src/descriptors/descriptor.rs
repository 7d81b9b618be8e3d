//! One descriptor: as the application writes it, and as a slot holds it.
//!
//! Writes, templates and pushes all become [`Run`]s, so one tracker serves them all.
//!
//! A slot is one word: zero if the descriptor is not valid, else a buffer's size plus one, or a bit for each
//! use that an image or a sampler allows.

use std::marker::PhantomData;
use std::sync::Arc;

use ash::vk::{self, DescriptorType as Type, Handle};
use vksan_glsl_helpers::layout::{SLOT_ANYTHING, SLOT_BOTTOM_LEVEL, SLOT_INVALID, TEXELS_SHIFT};
use vksan_instrument::host::Sampling;

use crate::context::debug_output::ObjectId;
use crate::descriptors::set_layout::{Binding, SetLayout, sampler_fits};
use crate::ffi::Valid;
use crate::resources::resource::{Detail, Resource};

/// As many as a slot can count.
pub const MOST_TEXELS: u64 = (SLOT_ANYTHING >> TEXELS_SHIFT) as u64 - 2;

/// A descriptor as it was written.
#[derive(Clone, Copy, Default)]
pub enum DescriptorInfo {
    #[default]
    Nothing,
    Image(vk::DescriptorImageInfo),
    Buffer(vk::DescriptorBufferInfo),
    Texels(vk::BufferView),
    Structure(vk::AccelerationStructureKHR),
    /// One of a type that the layer does not look into.
    Opaque,
}

/// Descriptors of one type that follow each other in the application's memory.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub binding: u32,
    pub element: u32,
    pub ty: Type,
    count: u32,
    data: *const u8,
    stride: usize,
    memory: PhantomData<&'a [u8]>,
}

/// The entries of a descriptor update template.
pub struct Template {
    pub entries: Vec<vk::DescriptorUpdateTemplateEntry>,
    pub bind_point: vk::PipelineBindPoint,
}

enum InfoKind {
    Image,
    Buffer,
    Texels,
    Structure,
    Other,
}

fn class_of(ty: Type) -> InfoKind {
    match ty {
        Type::SAMPLER
        | Type::COMBINED_IMAGE_SAMPLER
        | Type::SAMPLED_IMAGE
        | Type::STORAGE_IMAGE
        | Type::INPUT_ATTACHMENT
        | Type::SAMPLE_WEIGHT_IMAGE_QCOM
        | Type::BLOCK_MATCH_IMAGE_QCOM => InfoKind::Image,
        Type::UNIFORM_BUFFER
        | Type::STORAGE_BUFFER
        | Type::UNIFORM_BUFFER_DYNAMIC
        | Type::STORAGE_BUFFER_DYNAMIC => InfoKind::Buffer,
        Type::UNIFORM_TEXEL_BUFFER | Type::STORAGE_TEXEL_BUFFER => InfoKind::Texels,
        Type::ACCELERATION_STRUCTURE_KHR => InfoKind::Structure,
        _ => InfoKind::Other,
    }
}

impl<'a> Run<'a> {
    /// Only the pointer that the type uses is looked at; the others may be garbage.
    pub fn of_write(write: &'a Valid<vk::WriteDescriptorSet<'_>>) -> Self {
        fn array<T>(first: *const T) -> (*const u8, usize) {
            (first.cast(), size_of::<T>())
        }
        let (data, stride) = match class_of(write.descriptor_type) {
            InfoKind::Image => array(write.p_image_info),
            InfoKind::Buffer => array(write.p_buffer_info),
            InfoKind::Texels => array(write.p_texel_buffer_view),
            InfoKind::Structure => {
                let all = write.find::<vk::WriteDescriptorSetAccelerationStructureKHR>();
                array(all.map_or(std::ptr::null(), |all| all.p_acceleration_structures))
            }
            InfoKind::Other => (std::ptr::null(), 0),
        };
        Self {
            binding: write.dst_binding,
            element: write.dst_array_element,
            ty: write.descriptor_type,
            count: write.descriptor_count,
            data,
            stride,
            memory: PhantomData,
        }
    }

    /// The descriptors. Those of an inline uniform block are bytes, and are left out.
    pub fn descriptors(self) -> impl Iterator<Item = DescriptorInfo> {
        let count = if self.ty == Type::INLINE_UNIFORM_BLOCK { 0 } else { self.count as usize };
        let class = if self.data.is_null() { InfoKind::Other } else { class_of(self.ty) };
        (0..count).map(move |index| {
            let at = self.data.wrapping_add(index * self.stride);
            // SAFETY: whoever made the run promised that its data is there. A template's need not be aligned.
            unsafe {
                match class {
                    InfoKind::Image => {
                        DescriptorInfo::Image(at.cast::<vk::DescriptorImageInfo>().read_unaligned())
                    }
                    InfoKind::Buffer => DescriptorInfo::Buffer(
                        at.cast::<vk::DescriptorBufferInfo>().read_unaligned(),
                    ),
                    InfoKind::Texels => {
                        DescriptorInfo::Texels(at.cast::<vk::BufferView>().read_unaligned())
                    }
                    InfoKind::Structure => DescriptorInfo::Structure(
                        at.cast::<vk::AccelerationStructureKHR>().read_unaligned(),
                    ),
                    InfoKind::Other => DescriptorInfo::Opaque,
                }
            }
        })
    }
}

impl Template {
    /// # Safety
    /// `data` is what the template describes, and outlives the runs.
    pub unsafe fn runs(
        &self,
        data: *const std::ffi::c_void,
    ) -> impl Iterator<Item = Run<'_>> + Clone {
        self.entries.iter().map(move |entry| Run {
            binding: entry.dst_binding,
            element: entry.dst_array_element,
            ty: entry.descriptor_type,
            count: entry.descriptor_count,
            data: data.cast::<u8>().wrapping_add(entry.offset),
            stride: entry.stride,
            memory: PhantomData,
        })
    }
}

/// What a slot stands for.
#[derive(Clone)]
pub struct Contents<R = Arc<Resource>> {
    /// The buffer, view or acceleration structure, and the sampler.
    pub resources: [Option<R>; 2],
    pub offset: u64,
    pub layout: vk::ImageLayout,
    /// The word for the slot while its resources live, and its image is in that layout.
    pub word: u32,
    pub is_null: bool,
    pub is_combined: bool,
}

impl<R> Default for Contents<R> {
    fn default() -> Self {
        let (offset, layout, word, is_null, is_combined) = Default::default();
        Self { resources: [None, None], offset, layout, word, is_null, is_combined }
    }
}

/// The word for a descriptor of `size` bytes.
fn sized(size: u64) -> u32 {
    size.saturating_add(1).try_into().unwrap_or(SLOT_ANYTHING)
}

impl Contents {
    /// The words that the slots of `binding` begin with.
    pub fn initial_words(
        layout: &SetLayout,
        binding: &Binding,
        variable_count: u32,
    ) -> impl Iterator<Item = u32> {
        let word = Self::initial(binding, variable_count).word;
        (0..binding.slots_in(variable_count)).map(move |element| {
            let alone = binding
                .asks
                .get(element as usize)
                .map_or(SLOT_ANYTHING, |asks| asks.sampler_fits());
            layout.with_sampler(binding.first_slot + element, word & alone, Sampling::empty)
        })
    }
}

impl<R: AsRef<Resource>> Contents<R> {
    /// What a slot of `binding` holds before anything is written to it.
    pub fn initial(binding: &Binding, variable_count: u32) -> Self {
        let word = match binding.ty {
            Type::INLINE_UNIFORM_BLOCK => sized(binding.count_in(variable_count).into()),
            Type::SAMPLER if binding.samplers.is_some() => SLOT_ANYTHING,
            _ => SLOT_INVALID,
        };
        Self { word, ..Self::default() }
    }

    /// A descriptor through which any access is right.
    pub fn anything() -> Self {
        Self { word: SLOT_ANYTHING, ..Self::default() }
    }

    /// A buffer of `size` bytes.
    pub fn of_size(size: u64) -> Self {
        Self { word: sized(size), ..Self::default() }
    }

    pub fn of_texels(view: Detail) -> Self {
        match view {
            Detail::BufferView { texels: Some(texels @ ..=MOST_TEXELS), fits, .. } => {
                Self { word: sized(texels) << TEXELS_SHIFT | fits, ..Self::default() }
            }
            _ => Self::anything(),
        }
    }

    /// A view, a sampler, or both.
    pub fn of_image(resources: [Option<R>; 2], layout: vk::ImageLayout, ty: Type) -> Self {
        let [view, sampler] = resources
            .each_ref()
            .map(|own| own.as_ref().map(|own| own.as_ref().detail).unwrap_or_default());
        let fits = match view {
            Detail::ImageView(view) if ty == Type::COMBINED_IMAGE_SAMPLER => view.fits,
            Detail::ImageView(view) => view.fits & view.refuses.image_fits(),
            _ if ty == Type::SAMPLER => sampler.asks().sampler_fits(),
            _ => SLOT_ANYTHING,
        };
        let (word, is_combined) = (
            fits & sampler_fits(sampler.asks(), view.refuses()),
            ty == Type::COMBINED_IMAGE_SAMPLER,
        );
        Self { resources, layout, word, is_combined, ..Self::default() }
    }

    /// A handle that `find` does not know is taken to be good.
    #[inline]
    pub fn of(
        written: DescriptorInfo,
        ty: Type,
        binding: &Binding,
        find: impl Fn(ObjectId) -> Option<R>,
    ) -> Self {
        let with =
            |resource, is_null| Self { resources: [resource, None], is_null, ..Self::anything() };
        match written {
            DescriptorInfo::Nothing => Self::initial(binding, 0),
            DescriptorInfo::Opaque => Self::anything(),
            DescriptorInfo::Structure(structure) => {
                let mut contents = with(find(structure.into()), structure.is_null());
                if let Detail::BottomLevel = contents.detail() {
                    contents.word = SLOT_BOTTOM_LEVEL;
                }
                contents
            }
            DescriptorInfo::Image(info) => {
                let view = (ty != Type::SAMPLER).then(|| find(info.image_view.into())).flatten();
                let sampler =
                    binding.takes_sampler(ty).then(|| find(info.sampler.into())).flatten();
                Self::of_image([view, sampler], info.image_layout, ty)
            }
            DescriptorInfo::Texels(view) => {
                let contents = with(find(view.into()), view.is_null());
                Self { word: Self::of_texels(contents.detail()).word, ..contents }
            }
            DescriptorInfo::Buffer(info) => {
                let mut contents = Self {
                    offset: info.offset,
                    ..with(find(info.buffer.into()), info.buffer.is_null())
                };
                // A range that runs past the end of its buffer is cut there, so that accesses beyond are still found.
                if let Detail::Buffer { size, .. } = contents.detail() {
                    contents.word = sized(info.range.min(size.saturating_sub(info.offset)));
                }
                contents
            }
        }
    }

    /// The same, with each resource held by `hold`.
    pub fn map<S>(self, mut hold: impl FnMut(R) -> S) -> Contents<S> {
        let Self { resources: [first, sampler], offset, layout, word, is_null, is_combined } = self;
        let resources = [first.map(&mut hold), sampler.map(&mut hold)];
        Contents { resources, offset, layout, word, is_null, is_combined }
    }

    /// Overwrites it with `other`. `hold` replaces each of its resources.
    pub fn assign<S>(
        &mut self,
        other: &Contents<S>,
        mut hold: impl FnMut(&mut Option<R>, Option<&S>),
    ) {
        let &Contents { ref resources, offset, layout, word, is_null, is_combined } = other;
        self.resources.iter_mut().zip(resources).for_each(|(own, new)| hold(own, new.as_ref()));
        (self.offset, self.layout, self.word) = (offset, layout, word);
        (self.is_null, self.is_combined) = (is_null, is_combined);
    }

    pub fn by_ref(&self) -> Contents<&R> {
        let &Self { ref resources, offset, layout, word, is_null, is_combined } = self;
        let resources = resources.each_ref().map(Option::as_ref);
        Contents { resources, offset, layout, word, is_null, is_combined }
    }

    fn resource(&self) -> Option<&Resource> {
        self.resources[0].as_ref().map(R::as_ref)
    }

    pub fn detail(&self) -> Detail {
        self.resource().map(|resource| resource.detail).unwrap_or_default()
    }

    pub fn format_word(&self) -> u32 {
        self.detail().format_word()
    }

    /// Where the written bits of its range begin, or zero if it has none.
    pub fn first_written_bit(&self, binding: &Binding) -> u32 {
        let bits = self.resource().and_then(Resource::written);
        bits.map_or(0, |bits| bits.first(binding.ty, self.offset))
    }

    /// The resource that has gone, if one has.
    pub fn lost(&self) -> Option<&R> {
        self.resources.iter().flatten().find(|resource| resource.as_ref().destruction().is_some())
    }

    /// Its range in bytes, or in texels.
    pub fn size(&self) -> u64 {
        match self.detail() {
            Detail::BufferView { texels: Some(texels), .. } => texels,
            _ => u64::from(self.word).saturating_sub(1),
        }
    }

    /// The word for the slot now. One that `is_copied` is not written again when layouts change.
    pub fn live_word(&self, is_copied: bool) -> u32 {
        self.override_word().unwrap_or_else(|| self.claimed_word(is_copied))
    }

    /// The slot's word if the descriptor cannot be used now, such as after its resource was destroyed.
    #[inline]
    pub fn override_word(&self) -> Option<u32> {
        let is_unbuilt = || self.resource().is_some_and(Resource::is_unbuilt);
        self.lost().map(|_| SLOT_INVALID).or_else(|| is_unbuilt().then_some(SLOT_BOTTOM_LEVEL))
    }

    /// The slot's word for a usable descriptor, with what is known of its image's layout.
    pub fn claimed_word(&self, is_copied: bool) -> u32 {
        let claim = || {
            let Resource { detail: Detail::ImageView(view), layouts, .. } = self.resource()? else {
                return None;
            };
            Some(layouts.as_ref()?.claim(view.range?, self.layout, is_copied).mask())
        };
        self.word & claim().unwrap_or(u32::MAX)
    }
}
