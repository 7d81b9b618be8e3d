//! The variables that descriptors back.

use serde::Serialize;
use smallvec::SmallVec;
use spirv::{Decoration, Dim, Op, StorageClass};

use super::Constants;
use crate::module::{Globals, Id, Instruction};

/// What a shader takes a descriptor for.
#[allow(missing_docs, reason = "named as Vulkan's descriptor types")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ResourceKind {
    UniformBuffer,
    StorageBuffer,
    UniformTexelBuffer,
    StorageTexelBuffer,
    Sampler,
    SampledImage,
    CombinedImageSampler,
    StorageImage,
    InputAttachment,
    AccelerationStructure,
    Tensor,
}

/// How many descriptors a variable declares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Declared {
    /// It is no array.
    One,
    /// An array of this length.
    Array(u32),
    /// A runtime array, or one whose length waits for specialisation.
    Unsized,
}

/// A variable with a descriptor set and a binding.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Resource {
    /// The variable.
    #[serde(skip)]
    pub variable: Id,
    /// The type of one descriptor's worth of it.
    #[serde(skip)]
    pub element: Id,
    /// The variable's name, else its block's, else its id.
    pub name: String,
    /// Its descriptor set.
    pub set: u32,
    /// Its binding.
    pub binding: u32,
    /// What each descriptor is.
    pub kind: ResourceKind,
    /// How many there are.
    pub declared: Declared,
    /// Where it is, if it is reached through a heap's own variable. It then has no set or binding.
    #[serde(skip)]
    pub heap: Option<HeapOffset>,
}

impl Resource {
    /// The resources of a module, used or not.
    pub fn all(globals: &Globals, constants: &Constants) -> Vec<Self> {
        let variables = globals.declarations().filter(|it| it.is_variable());
        variables.filter_map(|variable| Self::of(globals, constants, variable)).collect()
    }

    fn of(globals: &Globals, constants: &Constants, variable: &Instruction) -> Option<Self> {
        let binding = globals.decoration(variable.id, Decoration::Binding)?;
        let ty = globals.get(globals.variable_type(variable))?;
        let (element, declared) = match ty.op {
            Op::TypeArray => {
                (ty.id_at(0), constants.u32(ty.id_at(1)).map_or(Declared::Unsized, Declared::Array))
            }
            Op::TypeRuntimeArray => (ty.id_at(0), Declared::Unsized),
            _ => (ty.id, Declared::One),
        };
        let name = globals.name(variable.id).or_else(|| globals.name(element));
        Some(Self {
            variable: variable.id,
            element,
            name: name.unwrap_or_else(|| variable.id.to_string()),
            set: globals.decoration(variable.id, Decoration::DescriptorSet).unwrap_or(0),
            binding,
            kind: ResourceKind::of(globals, globals.storage_class(variable.ty)?, element)?,
            declared,
            heap: None,
        })
    }
}

impl ResourceKind {
    /// How many kinds there are.
    pub const COUNT: usize = Self::Tensor as usize + 1;

    /// Whether its descriptor has an image view.
    pub fn is_image(self) -> bool {
        matches!(
            self,
            Self::SampledImage
                | Self::CombinedImageSampler
                | Self::StorageImage
                | Self::InputAttachment
        )
    }

    pub(super) fn of(globals: &Globals, class: StorageClass, element: Id) -> Option<Self> {
        let ty = globals.get(element)?;
        let is_texel_buffer = |image: &Instruction| image.word(1) == Dim::DimBuffer as u32;
        let is_buffer_block = globals.is_decorated(element, Decoration::BufferBlock);
        const USED_WITHOUT_SAMPLER: u32 = 2;
        Some(match (class, ty.op) {
            (StorageClass::StorageBuffer, Op::TypeStruct) => Self::StorageBuffer,
            (StorageClass::Uniform, Op::TypeStruct) if is_buffer_block => Self::StorageBuffer,
            (StorageClass::Uniform, Op::TypeStruct) => Self::UniformBuffer,
            (_, Op::TypeSampler) => Self::Sampler,
            (_, Op::TypeSampledImage) if is_texel_buffer(globals.get(ty.id_at(0))?) => {
                Self::UniformTexelBuffer
            }
            (_, Op::TypeSampledImage) => Self::CombinedImageSampler,
            (_, Op::TypeImage) if ty.word(1) == Dim::DimSubpassData as u32 => Self::InputAttachment,
            (_, Op::TypeImage) => match (is_texel_buffer(ty), ty.word(5) == USED_WITHOUT_SAMPLER) {
                (true, true) => Self::StorageTexelBuffer,
                (true, false) => Self::UniformTexelBuffer,
                (false, true) => Self::StorageImage,
                (false, false) => Self::SampledImage,
            },
            (_, Op::TypeAccelerationStructureKHR) => Self::AccelerationStructure,
            (_, Op::TypeTensorARM) => Self::Tensor,
            _ => return None,
        })
    }

    /// Whether it is a uniform buffer or a storage buffer.
    pub fn is_buffer(self) -> bool {
        matches!(self, Self::UniformBuffer | Self::StorageBuffer)
    }

    /// Whether its descriptor has a format word besides its slot.
    pub fn has_format_word(self) -> bool {
        matches!(self, Self::StorageImage | Self::StorageTexelBuffer)
    }

    /// Whether shaders address it by texel number.
    pub fn is_texel_buffer(self) -> bool {
        matches!(self, Self::UniformTexelBuffer | Self::StorageTexelBuffer)
    }
}

/// Where a resource that is reached directly lies: `offset + terms + index * stride`.
#[allow(missing_docs, reason = "named as in the formula")]
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct HeapOffset {
    pub is_in_sampler_heap: bool,
    /// Whether it is the heap's own bytes, and no descriptor.
    pub is_data: bool,
    pub offset: u32,
    pub terms: SmallVec<[(Id, u32); 1]>,
    pub stride: u32,
}
