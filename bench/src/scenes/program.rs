//! Shaders made ready to run, through any of Vulkan's three interfaces for that.

use vksan_tests::ash::ext::shader_object;
use vksan_tests::feature::{self, Feature};
use vksan_tests::vk::{self, GraphicsPipelineLibraryFlagsEXT as Part, ShaderStageFlags as Stage};
use vksan_tests::{Commands, Gpu, Layout, Pipeline, Shader, Target, raw};

use crate::trial::STORAGE_OVERRUN;

/// The bytes of each vertex attribute.
const ATTRIBUTE: u32 = 16;

#[derive(Clone, Copy)]
pub enum Interface {
    Pipelines,
    /// Four graphics pipeline libraries, linked without optimisation.
    Libraries,
    /// Unlinked shader objects.
    Objects,
}

impl Interface {
    pub fn features(self) -> &'static [Feature] {
        match self {
            Self::Pipelines => &[feature::DYNAMIC_RENDERING],
            Self::Libraries => &[feature::DYNAMIC_RENDERING, feature::PIPELINE_LIBRARIES],
            Self::Objects => &[feature::DYNAMIC_RENDERING, feature::SHADER_OBJECTS],
        }
    }
}

/// What a [`Program`] is made from.
#[derive(Clone)]
pub struct Recipe {
    /// A compute shader, or a vertex and a fragment shader.
    pub shaders: Vec<Shader>,
    pub set_layouts: Vec<vk::DescriptorSetLayout>,
    pub push_constants: &'static [vk::PushConstantRange],
    /// Made of those two.
    pub layout: Layout,
    /// `None` for a compute shader.
    pub target: Option<Target>,
    /// The formats of the vertex attributes, which follow each other in one buffer.
    pub attributes: &'static [vk::Format],
}

pub enum Program {
    Pipeline(Pipeline),
    Objects { api: Box<shader_object::Device>, shaders: Vec<vk::ShaderEXT> },
}

impl Program {
    /// The end of the id that the layers give to its access past a storage buffer.
    pub fn storage_overrun(&self) -> &'static str {
        match self {
            Self::Pipeline(_) => STORAGE_OVERRUN,
            Self::Objects { .. } => "None-08613",
        }
    }
}

impl Recipe {
    pub fn create(&self, gpu: &Gpu, interface: Interface) -> Program {
        match (interface, &self.target) {
            (Interface::Objects, _) => self.objects(gpu),
            (_, None) => Program::Pipeline(gpu.compute(self.layout, &self.shaders[0])),
            (Interface::Pipelines, Some(target)) => {
                Program::Pipeline(self.describe(gpu, target, &self.shaders, None))
            }
            (Interface::Libraries, Some(target)) => Program::Pipeline(self.linked(gpu, target)),
        }
    }

    /// Binds `program`, which was made from this, with all the state that it needs.
    pub fn bind<'c, 'g>(&self, commands: &'c Commands<'g>, program: &Program) -> &'c Commands<'g> {
        let (api, shaders) = match program {
            Program::Pipeline(pipeline) => return commands.bind(pipeline, &[]),
            Program::Objects { api, shaders } => (api, shaders),
        };
        let stages = Vec::from_iter(self.shaders.iter().map(|shader| shader.stage));
        raw!(api.cmd_bind_shaders(commands.handle, &stages, shaders));
        let Some(target) = &self.target else {
            return commands.through(vk::PipelineBindPoint::COMPUTE, self.layout);
        };
        self.set_state(api, commands.handle, target);
        commands.through(vk::PipelineBindPoint::GRAPHICS, self.layout)
    }

    fn stride(&self) -> u32 {
        ATTRIBUTE * self.attributes.len() as u32
    }

    /// A whole pipeline, or a library of one `part`.
    fn describe(
        &self,
        gpu: &Gpu,
        target: &Target,
        shaders: &[Shader],
        part: Option<Part>,
    ) -> Pipeline {
        let bindings = [vk::VertexInputBindingDescription::default().stride(self.stride())];
        let attributes = Vec::from_iter((0..).zip(self.attributes).map(|(location, &format)| {
            let offset = ATTRIBUTE * location;
            vk::VertexInputAttributeDescription { location, binding: 0, format, offset }
        }));
        let input = vk::PipelineVertexInputStateCreateInfo::default()
            .vertex_binding_descriptions(&bindings[..attributes.len().min(1)])
            .vertex_attribute_descriptions(&attributes);
        gpu.describe_graphics(self.layout, target, &Vec::from_iter(shaders), |info| {
            let info = info.vertex_input_state(&input);
            let Some(part) = part else { return gpu.graphics_from(info) };
            let mut part = vk::GraphicsPipelineLibraryCreateInfoEXT::default().flags(part);
            gpu.graphics_from(info.flags(vk::PipelineCreateFlags::LIBRARY_KHR).push_next(&mut part))
        })
    }

    fn linked(&self, gpu: &Gpu, target: &Target) -> Pipeline {
        let parts = [
            (Part::VERTEX_INPUT_INTERFACE, &[][..]),
            (Part::PRE_RASTERIZATION_SHADERS, &self.shaders[..1]),
            (Part::FRAGMENT_SHADER, &self.shaders[1..]),
            (Part::FRAGMENT_OUTPUT_INTERFACE, &[]),
        ];
        let parts =
            parts.map(|(part, shaders)| self.describe(gpu, target, shaders, Some(part)).handle);
        let mut libraries = vk::PipelineLibraryCreateInfoKHR::default().libraries(&parts);
        let info = vk::GraphicsPipelineCreateInfo::default().layout(self.layout.handle);
        gpu.graphics_from(info.push_next(&mut libraries))
    }

    fn objects(&self, gpu: &Gpu) -> Program {
        let codes = Vec::from_iter(self.shaders.iter().map(Shader::bytes));
        let infos = Vec::from_iter(self.shaders.iter().zip(&codes).map(|(shader, code)| {
            let next = if shader.stage == Stage::VERTEX { Stage::FRAGMENT } else { Stage::empty() };
            vk::ShaderCreateInfoEXT::default()
                .stage(shader.stage)
                .next_stage(next)
                .code_type(vk::ShaderCodeTypeEXT::SPIRV)
                .code(code)
                .name(shader.entry)
                .set_layouts(&self.set_layouts)
                .push_constant_ranges(self.push_constants)
        }));
        let api = Box::new(gpu.load(shader_object::Device::new));
        let created = raw!(api.create_shaders(&infos, None)).unwrap();
        let shaders = created.into_iter().map(|shader| gpu.own(Ok(shader))).collect();
        Program::Objects { api, shaders }
    }

    /// Sets what [`Recipe::describe`] puts into a pipeline.
    fn set_state(&self, api: &shader_object::Device, cb: vk::CommandBuffer, target: &Target) {
        let binding = vk::VertexInputBindingDescription2EXT::default().divisor(1);
        let bindings = [binding.stride(self.stride())];
        let attributes = Vec::from_iter((0..).zip(self.attributes).map(|(location, &format)| {
            let attribute = vk::VertexInputAttributeDescription2EXT::default();
            attribute.location(location).format(format).offset(ATTRIBUTE * location)
        }));
        raw!(api.cmd_set_vertex_input(cb, &bindings[..attributes.len().min(1)], &attributes));
        vksan_tests::set_plain_state(api, cb, target);
    }
}

/// Copies of `shader` that differ in the odd `constant`, and so in any cache.
pub fn variants(shader: &Shader, constant: u32, count: u32) -> Vec<Shader> {
    let at = shader.code.iter().position(|&word| word == constant).expect("it has the constant");
    let variant = |number| {
        let mut variant = shader.clone();
        variant.code[at] += 2 * number;
        variant
    };
    (0..count).map(variant).collect()
}
