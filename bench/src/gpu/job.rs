//! One pipeline, and all that a valid command with it needs, as its shaders tell.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};
use vksan_instrument::analysis::{
    self, Declared, EntryPointReflection, Interface, Literal, Reflection, ResourceKind, Stage,
    UsedResource,
};
use vksan_tests::vk::{self, DescriptorType as Type, ShaderStageFlags as Flags};

/// How many descriptors a runtime array gets.
const UNSIZED_COUNT: u32 = 16;
/// The width of a workgroup that only specialisation gives one.
const WORKGROUP_WIDTH: u32 = 64;

/// A file of SPIR-V, with its first entry point.
pub struct Reflected {
    pub path: PathBuf,
    pub module: Reflection,
    pub entry: EntryPointReflection,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Job {
    pub name: String,
    /// In the order of their stages.
    pub shaders: Vec<Shader>,
    pub bindings: Vec<Binding>,
    pub push_bytes: u32,
    /// The value of specialisation constant 0.
    pub workgroup_width: Option<u32>,
    /// By location.
    pub attributes: BTreeMap<u32, Numeric>,
    pub colours: BTreeMap<u32, Numeric>,
    /// The execution modes of its geometry shader.
    pub geometry_modes: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Shader {
    /// `VkShaderStageFlagBits`.
    stage: u32,
    pub path: PathBuf,
    pub entry: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Binding {
    pub set: u32,
    pub binding: u32,
    /// `VkDescriptorType`.
    ty: i32,
    pub count: u32,
    /// The bytes that its block declares.
    pub block_bytes: u64,
    pub texels: Option<Texels>,
    /// Whether its sampler is used to compare depths.
    pub compares: bool,
    pub input_attachment_index: Option<u32>,
}

/// What a shader expects of an image or a texel buffer.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Texels {
    /// As [`reflect::ImageType`] names it.
    pub dimension: String,
    pub is_arrayed: bool,
    pub is_multisampled: bool,
    pub is_depth: bool,
    pub numeric: Numeric,
    /// As SPIR-V names it.
    pub format: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Numeric {
    Unsigned,
    Signed,
    Float,
}

impl Job {
    pub fn new(name: String, stages: &[&Reflected]) -> Result<Self> {
        let mut bindings = BTreeMap::<_, Binding>::new();
        for shader in stages {
            for used in &shader.entry.resources {
                let new = Binding::new(used, shader, stages)?;
                match bindings.get_mut(&(new.set, new.binding)) {
                    Some(known) => known.merge(new)?,
                    None => _ = bindings.insert((new.set, new.binding), new),
                }
            }
        }
        let mut shaders = Vec::from_iter(stages.iter().map(|shader| Shader {
            stage: flag(shader.entry.stage).as_raw(),
            path: shader.path.clone(),
            entry: shader.entry.name.clone(),
        }));
        shaders.sort_by_key(|shader| shader.stage);
        let entries = || stages.iter().map(|shader| &shader.entry);
        let of = |stage| entries().filter(move |entry| entry.stage == stage);
        let blocks = entries().filter_map(|entry| entry.push_constants.as_ref());
        let push_end = blocks.map(|block| block.offset + block.size.unwrap_or(0) as u32).max();
        let modes = of(Stage::Geometry).flat_map(|entry| &entry.modes);
        Ok(Self {
            name,
            shaders,
            bindings: bindings.into_values().collect(),
            push_bytes: push_end.unwrap_or(0).next_multiple_of(4),
            workgroup_width: workgroup_width(stages[0]),
            attributes: of(Stage::Vertex).flat_map(|entry| locations(&entry.inputs)).collect(),
            colours: of(Stage::Fragment).flat_map(|entry| locations(&entry.outputs)).collect(),
            geometry_modes: modes.map(|mode| mode.name.clone()).collect(),
        })
    }

    pub fn stages(&self) -> Flags {
        self.shaders.iter().fold(Flags::empty(), |all, shader| all | shader.stage())
    }

    pub fn bind_point(&self) -> vk::PipelineBindPoint {
        match self.stages() {
            Flags::COMPUTE => vk::PipelineBindPoint::COMPUTE,
            all if all.contains(Flags::RAYGEN_KHR) => vk::PipelineBindPoint::RAY_TRACING_KHR,
            _ => vk::PipelineBindPoint::GRAPHICS,
        }
    }

    pub fn can_be_indexed(&self) -> bool {
        self.stages().contains(Flags::VERTEX)
    }
}

impl Shader {
    pub fn stage(&self) -> Flags {
        Flags::from_raw(self.stage)
    }
}

impl Binding {
    fn new(used: &UsedResource, shader: &Reflected, stages: &[&Reflected]) -> Result<Self> {
        let analysis::Resource { set, binding, kind, declared, .. } = used.resource;
        let ty = match kind {
            ResourceKind::UniformBuffer => Type::UNIFORM_BUFFER,
            ResourceKind::StorageBuffer => Type::STORAGE_BUFFER,
            ResourceKind::UniformTexelBuffer => Type::UNIFORM_TEXEL_BUFFER,
            ResourceKind::StorageTexelBuffer => Type::STORAGE_TEXEL_BUFFER,
            ResourceKind::Sampler => Type::SAMPLER,
            ResourceKind::SampledImage => Type::SAMPLED_IMAGE,
            ResourceKind::CombinedImageSampler => Type::COMBINED_IMAGE_SAMPLER,
            ResourceKind::StorageImage => Type::STORAGE_IMAGE,
            ResourceKind::InputAttachment => Type::INPUT_ATTACHMENT,
            ResourceKind::AccelerationStructure => Type::ACCELERATION_STRUCTURE_KHR,
            ResourceKind::Tensor => bail!("it needs a tensor"),
        };
        let resources = stages.iter().flat_map(|shader| &shader.entry.resources);
        let compares = resources.flat_map(|other| &other.image_uses).any(|sampled| {
            sampled.usage.depth_compare
                && sampled.sampler == Some(analysis::BindingPoint { set, binding })
        });
        let block = shader.module.structs.iter().find(|block| Some(block.id) == used.ty.structure);
        let index = used.decorations.iter().find(|known| known.name == "InputAttachmentIndex");
        Ok(Self {
            set,
            binding,
            ty: ty.as_raw(),
            count: match declared {
                Declared::One => 1,
                Declared::Array(count) => count,
                Declared::Unsized => UNSIZED_COUNT,
            },
            block_bytes: block.and_then(|block| block.size).unwrap_or(0),
            texels: used.image.as_ref().map(|image| Texels {
                dimension: image.dimension.clone(),
                is_arrayed: image.arrayed,
                is_multisampled: image.multisampled,
                is_depth: used.image_uses.iter().any(|sampled| sampled.usage.depth_compare),
                numeric: Numeric::of(&image.component),
                format: image.format.clone(),
            }),
            compares,
            input_attachment_index: index.and_then(|index| number(index.operands.first()?)),
        })
    }

    pub fn ty(&self) -> Type {
        Type::from_raw(self.ty)
    }

    /// Adds another variable of the same binding.
    fn merge(&mut self, other: Self) -> Result<()> {
        if self.ty != other.ty {
            // HLSL gives a texture and its sampler one binding.
            let parts = [Type::SAMPLER, Type::SAMPLED_IMAGE, Type::COMBINED_IMAGE_SAMPLER];
            if !parts.contains(&self.ty()) || !parts.contains(&other.ty()) {
                bail!("its stages disagree on the type of a binding");
            }
            self.ty = Type::COMBINED_IMAGE_SAMPLER.as_raw();
        }
        self.count = self.count.max(other.count);
        self.block_bytes = self.block_bytes.max(other.block_bytes);
        self.texels = self.texels.take().or(other.texels);
        Ok(())
    }
}

impl Numeric {
    /// Of a type with a name such as `vec4<u32>`.
    fn of(name: &str) -> Self {
        match name.rsplit('<').next().and_then(|scalar| scalar.chars().next()) {
            Some('u') => Self::Unsigned,
            Some('i') => Self::Signed,
            _ => Self::Float,
        }
    }

    /// The format of four 32-bit components.
    pub fn wide_format(self) -> vk::Format {
        use vk::Format as F;
        [F::R32G32B32A32_UINT, F::R32G32B32A32_SINT, F::R32G32B32A32_SFLOAT][self as usize]
    }

    /// The format of four 16-bit components.
    pub fn narrow_format(self) -> vk::Format {
        use vk::Format as F;
        [F::R16G16B16A16_UINT, F::R16G16B16A16_SINT, F::R16G16B16A16_SFLOAT][self as usize]
    }
}

fn number(literal: &Literal) -> Option<u32> {
    match *literal {
        Literal::Unsigned(value) => value.try_into().ok(),
        Literal::Signed(value) => value.try_into().ok(),
        _ => None,
    }
}

fn locations(interface: &Interface) -> impl Iterator<Item = (u32, Numeric)> {
    interface.variables.iter().flat_map(|variable| {
        let places = variable.location..variable.location + variable.locations.max(1);
        places.map(|location| (location, Numeric::of(&variable.ty.name)))
    })
}

/// `local_size_x_id = 0` defaults to one invocation, which no program would leave it at. Another
/// constant of that id may have a better default.
fn workgroup_width(shader: &Reflected) -> Option<u32> {
    let constants = shader.module.specialization_constants.iter();
    let first = constants.filter(|constant| constant.constant_id == Some(0));
    let values = Vec::from_iter(first.filter_map(|constant| number(constant.value.as_ref()?)));
    (shader.entry.workgroup_size == Some([1; 3]) && values.contains(&1))
        .then(|| values.into_iter().filter(|&value| value > 1).max().unwrap_or(WORKGROUP_WIDTH))
}

fn flag(stage: Stage) -> Flags {
    match stage {
        Stage::Vertex => Flags::VERTEX,
        Stage::TessellationControl => Flags::TESSELLATION_CONTROL,
        Stage::TessellationEvaluation => Flags::TESSELLATION_EVALUATION,
        Stage::Geometry => Flags::GEOMETRY,
        Stage::Fragment => Flags::FRAGMENT,
        Stage::Compute => Flags::COMPUTE,
        Stage::Task => Flags::TASK_EXT,
        Stage::Mesh => Flags::MESH_EXT,
        Stage::RayGeneration => Flags::RAYGEN_KHR,
        Stage::Intersection => Flags::INTERSECTION_KHR,
        Stage::AnyHit => Flags::ANY_HIT_KHR,
        Stage::ClosestHit => Flags::CLOSEST_HIT_KHR,
        Stage::Miss => Flags::MISS_KHR,
        Stage::Callable => Flags::CALLABLE_KHR,
    }
}
