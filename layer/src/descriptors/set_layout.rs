//! A descriptor set layout, and the table that it implies.
//!
//! Bindings take consecutive slots in order, so a write that runs on into the
//! next binding just runs on in the table. An inline uniform block has one slot.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use ash::vk::{self, DescriptorType as Type};
use vksan_glsl_helpers::layout::{FIT_NORMALISED, FIT_SAMPLER, SET_SLOTS};
use vksan_instrument::host::Sampling;
use vksan_instrument::model::BufferBinding;
use xxhash_rust::xxh3::Xxh3Default;

use crate::context::kept::KeptObject;
use crate::context::models::{BufferModel, kind_of};

#[derive(Clone, Hash)]
pub struct Binding {
    pub number: u32,
    pub ty: Type,
    /// Descriptors, or bytes for an inline uniform block. The most, if `is_variable`.
    pub count: u32,
    pub stages: vk::ShaderStageFlags,
    pub flags: vk::DescriptorBindingFlags,
    /// A hash of its immutable samplers, if it has any.
    pub samplers: Option<u64>,
    /// What each immutable sampler requires of the image view that it is used with.
    pub asks: Vec<Sampling>,
    /// The types that a mutable descriptor may take.
    pub mutable_types: Vec<Type>,
    /// What it has in a descriptor buffer, if its set is in one.
    pub stored: Option<BufferBinding>,
    pub first_slot: u32,
    /// The index of its first dynamic offset among the set's.
    pub first_dynamic: u32,
}

pub struct SetLayout {
    pub flags: vk::DescriptorSetLayoutCreateFlags,
    /// In order, and none without descriptors.
    pub bindings: Vec<Binding>,
    /// The numbers of the bindings that have no descriptors.
    pub empty: Vec<u32>,
    /// Those that are listed more than once. Drivers differ on which entry counts.
    pub repeated: Vec<u32>,
    pub dynamic_count: u32,
    /// Equal for layouts that Vulkan calls identically defined.
    pub definition: u64,
    /// Equal for layouts whose tables are alike.
    pub shape: u64,
    /// The slots of immutable samplers, in order, each with what it asks.
    asks: Vec<(u32, Sampling)>,
    /// Those samplers, which the driver may read when it compiles another form.
    pub kept_samplers: Vec<Arc<KeptObject>>,
}

pub fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = Xxh3Default::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// A mask for a slot, which clears the uses that the sampler `asks` for and the view `refuses`.
pub fn sampler_fits(asks: Sampling, refuses: Sampling) -> u32 {
    !((FIT_NORMALISED * u32::from(asks.contains(Sampling::UNNORMALISED)))
        | (FIT_SAMPLER * u32::from(asks.intersects(refuses))))
}

impl Binding {
    /// Whether the sampler in a write of type `ty` counts.
    pub fn takes_sampler(&self, ty: Type) -> bool {
        matches!(ty, Type::SAMPLER | Type::COMBINED_IMAGE_SAMPLER) && self.samplers.is_none()
    }

    pub fn is_inline(&self) -> bool {
        self.ty == Type::INLINE_UNIFORM_BLOCK
    }

    pub fn is_variable(&self) -> bool {
        self.flags.contains(vk::DescriptorBindingFlags::VARIABLE_DESCRIPTOR_COUNT)
    }

    /// Whether the host judges its descriptors for shaders. They must be final when a command is
    /// recorded, and a valid program must be likely to have written them all.
    pub fn is_judged(&self) -> bool {
        use vk::DescriptorBindingFlags as Flags;
        let may_change = Flags::UPDATE_AFTER_BIND | Flags::UPDATE_UNUSED_WHILE_PENDING;
        let has_holes = self.flags.contains(Flags::PARTIALLY_BOUND) && self.slots_in(0) > 1;
        !(self.flags.intersects(may_change) || self.is_variable() || has_holes)
    }

    pub fn is_dynamic(&self) -> bool {
        matches!(self.ty, Type::UNIFORM_BUFFER_DYNAMIC | Type::STORAGE_BUFFER_DYNAMIC)
    }

    /// `count`, in a set that was allocated with `variable_count`.
    pub fn count_in(&self, variable_count: u32) -> u32 {
        if self.is_variable() { variable_count } else { self.count }
    }

    pub fn slots_in(&self, variable_count: u32) -> u32 {
        if self.is_inline() { 1 } else { self.count_in(variable_count) }
    }

    /// What it holds in a descriptor buffer, where it has the bytes `span` of its set. `Err` if its descriptors cannot be found.
    pub fn locate(
        &self,
        model: &BufferModel,
        span: std::ops::Range<u64>,
    ) -> Result<BufferBinding, BufferBinding> {
        let (count, trusted) = (self.count, BufferBinding::Trusted(self.count));
        let offset = u32::try_from(span.start).map_err(|_| trusted)?;
        let size_of =
            |&ty| kind_of(ty).map(|kind| 4 * model.words[kind as usize]).filter(|&size| size > 0);
        let stride = match self.ty {
            Type::INLINE_UNIFORM_BLOCK => {
                return Ok(BufferBinding::Inline { offset, bytes: count });
            }
            Type::SAMPLER if self.samplers.is_some() => return Ok(trusted),
            // A shader may take one of these for its image or its sampler alone.
            Type::MUTABLE_EXT if self.mutable_types.contains(&Type::COMBINED_IMAGE_SAMPLER) => None,
            Type::MUTABLE_EXT => {
                self.mutable_types.iter().try_fold(0, |most, ty| Some(size_of(ty)?.max(most)))
            }
            ty => size_of(&ty),
        };
        let stride = stride.filter(|_| offset.is_multiple_of(4)).ok_or(trusted)?;
        // With some immutable samplers each element takes several descriptors.
        let may_be_wider = span.end - span.start >= 2 * u64::from(stride) * u64::from(count);
        if self.samplers.is_some() && count > 1 && may_be_wider {
            return Err(trusted);
        }
        Ok(BufferBinding::Array { offset, stride, count, kind: kind_of(self.ty) })
    }

    /// The binding as shaders are told of it.
    pub fn for_shader(&self) -> vksan_instrument::Binding {
        let count = (self.is_inline() || !self.is_variable()).then(|| self.slots_in(0));
        vksan_instrument::Binding { first_slot: self.first_slot, count }
    }
}

impl SetLayout {
    pub fn new(flags: vk::DescriptorSetLayoutCreateFlags, mut bindings: Vec<Binding>) -> Self {
        // Of entries with one number the longest is first, so that a write to it stays in its slots.
        bindings.sort_by_key(|binding| (binding.number, !binding.count));
        let alike = || bindings.chunk_by(|a, b| a.number == b.number);
        let empty = alike().filter(|all| all[0].count == 0).map(|all| all[0].number).collect();
        let repeated = alike().filter(|all| all.len() > 1).map(|all| all[0].number).collect();
        bindings.retain(|binding| binding.count > 0);
        let (mut slot, mut dynamic_count) = (SET_SLOTS, 0u32);
        for binding in &mut bindings {
            (binding.first_slot, binding.first_dynamic) = (slot, dynamic_count);
            slot = slot.saturating_add(binding.slots_in(binding.count));
            dynamic_count =
                dynamic_count.saturating_add(if binding.is_dynamic() { binding.count } else { 0 });
        }
        let shape = hash_of(
            bindings
                .iter()
                .map(|binding| (binding.number, binding.for_shader()))
                .collect::<Vec<_>>(),
        );
        let asks = bindings
            .iter()
            .flat_map(|own| (own.first_slot..).zip(own.asks.iter().copied()))
            .collect();
        let definition = hash_of((flags, &bindings));
        Self {
            flags,
            definition,
            shape,
            bindings,
            empty,
            repeated,
            dynamic_count,
            asks,
            kept_samplers: Vec::new(),
        }
    }

    /// `word`, less what an immutable sampler at `slot` does not allow. `refuses` is asked of the view there.
    #[inline]
    pub fn with_sampler(&self, slot: u32, word: u32, refuses: impl FnOnce() -> Sampling) -> u32 {
        let place = self.asks.binary_search_by_key(&slot, |&(slot, _)| slot);
        place.map_or(word, |place| word & sampler_fits(self.asks[place].1, refuses()))
    }

    pub fn binding(&self, number: u32) -> Option<&Binding> {
        self.binding_from(number).filter(|binding| binding.number == number)
    }

    /// The binding that a write to `number` begins in, which skips those without descriptors.
    pub fn binding_from(&self, number: u32) -> Option<&Binding> {
        self.bindings.get(self.bindings.partition_point(|binding| binding.number < number))
    }

    /// How many format words come before the table: one for each slot up to the last that may need one.
    pub fn format_words(&self, variable_count: u32) -> u32 {
        let has_format = |ty: &Type| kind_of(*ty).is_some_and(|kind| kind.has_format_word());
        let last = self
            .bindings
            .iter()
            .rfind(|own| has_format(&own.ty) || own.mutable_types.iter().any(has_format));
        last.map_or(0, |last| {
            (last.first_slot - SET_SLOTS).saturating_add(last.slots_in(variable_count))
        })
    }

    /// The size of the table of a set that was allocated with `variable_count`.
    pub fn table_words(&self, variable_count: u32) -> u32 {
        self.bindings
            .last()
            .map_or(SET_SLOTS, |last| last.first_slot.saturating_add(last.slots_in(variable_count)))
    }
}
