//! The shader modules, layouts and pipeline of a job: the calls whose time is measured.

use std::ffi::CString;
use std::fs;

use vksan_tests::ash::khr::ray_tracing_pipeline::Device as Rays;
use vksan_tests::ash::prelude::VkResult;
use vksan_tests::vk::{self, PipelineCreateFlags as Flags, ShaderStageFlags as Stage};
use vksan_tests::{Gpu, Shader, raw};

use super::job::Job;
use super::render_pass::RenderPass;
use super::resources::SIDE;

/// The bytes of each vertex attribute.
const ATTRIBUTE: u32 = 16;

/// A job with its files read.
pub struct Source<'a> {
    job: &'a Job,
    pass: Option<&'a RenderPass>,
    shaders: Vec<(Shader, CString)>,
    flags: Flags,
}

pub struct Pipeline {
    pub handle: vk::Pipeline,
    pub layout: vk::PipelineLayout,
    pub set_layouts: Vec<vk::DescriptorSetLayout>,
    modules: Vec<vk::ShaderModule>,
}

impl<'a> Source<'a> {
    pub fn read(job: &'a Job, pass: Option<&'a RenderPass>, wants_listings: bool) -> Self {
        let shaders = job.shaders.iter().map(|file| {
            let mut shader = Shader::from_bytes(file.stage(), &fs::read(&file.path).unwrap());
            if let Some(width) = job.workgroup_width {
                shader = shader.specialised(&[width]);
            }
            (shader, CString::new(&*file.entry).unwrap())
        });
        let listings = if wants_listings {
            Flags::CAPTURE_INTERNAL_REPRESENTATIONS_KHR
        } else {
            Flags::empty()
        };
        Self {
            job,
            pass,
            shaders: shaders.collect(),
            flags: Flags::CAPTURE_STATISTICS_KHR | listings,
        }
    }
}

impl Pipeline {
    pub fn new(gpu: &Gpu, source: &Source) -> VkResult<Self> {
        let job = source.job;
        let modules = Vec::from_iter(source.shaders.iter().map(|(shader, _)| {
            gpu.own(raw!(gpu.create_shader_module(&shader.module_info(), None)))
        }));
        let stages = source.shaders.iter().zip(&modules);
        let stages = Vec::from_iter(
            stages.map(|((shader, entry), &module)| shader.stage_info(module).name(entry)),
        );

        let set_count = job.bindings.last().map_or(0, |last| last.set + 1);
        let set_layouts = Vec::from_iter((0..set_count).map(|set| set_layout(gpu, job, set)));
        let range = vk::PushConstantRange::default().stage_flags(job.stages()).size(job.push_bytes);
        let ranges = Vec::from_iter((job.push_bytes > 0).then_some(range));
        let info = vk::PipelineLayoutCreateInfo::default().set_layouts(&set_layouts);
        let layout =
            gpu.own(raw!(gpu.create_pipeline_layout(&info.push_constant_ranges(&ranges), None)));

        let created = match source.pass {
            Some(pass) => graphics(gpu, source, pass, &stages, layout),
            None if job.stages() == Stage::COMPUTE => {
                let info = vk::ComputePipelineCreateInfo::default().flags(source.flags);
                let infos = [info.stage(stages[0]).layout(layout)];
                raw!(gpu.create_compute_pipelines(Default::default(), &infos, None))
                    .map_err(|(_, result)| result)
            }
            None => ray_tracing(gpu, source, &stages, layout),
        };
        Ok(Self { handle: gpu.own(Ok(created?[0])), layout, set_layouts, modules })
    }

    pub fn destroy(self, gpu: &Gpu) {
        gpu.destroy(self.handle);
        gpu.destroy(self.layout);
        self.set_layouts.into_iter().for_each(|layout| gpu.destroy(layout));
        self.modules.into_iter().for_each(|module| gpu.destroy(module));
    }
}

fn set_layout(gpu: &Gpu, job: &Job, set: u32) -> vk::DescriptorSetLayout {
    let bindings =
        Vec::from_iter(job.bindings.iter().filter(|known| known.set == set).map(|known| {
            let is_attachment = known.ty() == vk::DescriptorType::INPUT_ATTACHMENT;
            vk::DescriptorSetLayoutBinding::default()
                .binding(known.binding)
                .descriptor_type(known.ty())
                .descriptor_count(known.count)
                .stage_flags(if is_attachment { Stage::FRAGMENT } else { job.stages() })
        }));
    let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
    gpu.own(raw!(gpu.create_descriptor_set_layout(&info, None)))
}

fn topology(job: &Job) -> vk::PrimitiveTopology {
    use vk::PrimitiveTopology as Topology;
    if job.stages().contains(Stage::TESSELLATION_CONTROL) {
        return Topology::PATCH_LIST;
    }
    let asked = job.geometry_modes.iter().find_map(|mode| match mode.as_str() {
        "InputPoints" => Some(Topology::POINT_LIST),
        "InputLines" => Some(Topology::LINE_LIST),
        "InputLinesAdjacency" => Some(Topology::LINE_LIST_WITH_ADJACENCY),
        "InputTrianglesAdjacency" => Some(Topology::TRIANGLE_LIST_WITH_ADJACENCY),
        _ => None,
    });
    asked.unwrap_or(Topology::TRIANGLE_LIST)
}

/// With the state of an opaque pass: back faces are culled, and depth is tested and written.
fn graphics(
    gpu: &Gpu,
    Source { job, flags, .. }: &Source,
    pass: &RenderPass,
    stages: &[vk::PipelineShaderStageCreateInfo],
    layout: vk::PipelineLayout,
) -> VkResult<Vec<vk::Pipeline>> {
    let attributes =
        Vec::from_iter((0..).zip(&job.attributes).map(|(at, (&location, numeric))| {
            let (format, offset) = (numeric.wide_format(), ATTRIBUTE * at);
            vk::VertexInputAttributeDescription { location, binding: 0, format, offset }
        }));
    let bindings =
        [vk::VertexInputBindingDescription::default().stride(ATTRIBUTE * attributes.len() as u32)];
    let input = vk::PipelineVertexInputStateCreateInfo::default()
        .vertex_binding_descriptions(&bindings[..attributes.len().min(1)])
        .vertex_attribute_descriptions(&attributes);
    let assembly = vk::PipelineInputAssemblyStateCreateInfo::default().topology(topology(job));
    let tessellation = vk::PipelineTessellationStateCreateInfo::default().patch_control_points(4);
    let viewports = [vk::Viewport::default().width(SIDE as f32).height(SIDE as f32).max_depth(1.0)];
    let viewport = vk::PipelineViewportStateCreateInfo::default()
        .viewports(&viewports)
        .scissors(&[RenderPass::AREA]);
    let rasterisation = vk::PipelineRasterizationStateCreateInfo::default()
        .cull_mode(vk::CullModeFlags::BACK)
        .line_width(1.0);
    let multisample = vk::PipelineMultisampleStateCreateInfo::default()
        .rasterization_samples(vk::SampleCountFlags::TYPE_1);
    let depth = vk::PipelineDepthStencilStateCreateInfo::default()
        .depth_test_enable(true)
        .depth_write_enable(true)
        .depth_compare_op(vk::CompareOp::LESS);
    let opaque = vk::PipelineColorBlendAttachmentState::default()
        .color_write_mask(vk::ColorComponentFlags::RGBA);
    let colours = vec![opaque; pass.colour_count];
    let blend = vk::PipelineColorBlendStateCreateInfo::default().attachments(&colours);
    let info = vk::GraphicsPipelineCreateInfo::default()
        .flags(*flags)
        .stages(stages)
        .vertex_input_state(&input)
        .input_assembly_state(&assembly)
        .tessellation_state(&tessellation)
        .viewport_state(&viewport)
        .rasterization_state(&rasterisation)
        .multisample_state(&multisample)
        .depth_stencil_state(&depth)
        .color_blend_state(&blend)
        .layout(layout)
        .render_pass(pass.handle);
    raw!(gpu.create_graphics_pipelines(Default::default(), &[info], None))
        .map_err(|(_, result)| result)
}

/// Each stage has a group of its own, of the same number.
fn ray_tracing(
    gpu: &Gpu,
    source: &Source,
    stages: &[vk::PipelineShaderStageCreateInfo],
    layout: vk::PipelineLayout,
) -> VkResult<Vec<vk::Pipeline>> {
    use vk::RayTracingShaderGroupTypeKHR as Group;
    let empty = vk::RayTracingShaderGroupCreateInfoKHR::default()
        .ty(Group::TRIANGLES_HIT_GROUP)
        .general_shader(vk::SHADER_UNUSED_KHR)
        .closest_hit_shader(vk::SHADER_UNUSED_KHR)
        .any_hit_shader(vk::SHADER_UNUSED_KHR)
        .intersection_shader(vk::SHADER_UNUSED_KHR);
    let groups = Vec::from_iter((0..).zip(stages).map(|(at, info)| match info.stage {
        Stage::CLOSEST_HIT_KHR => empty.closest_hit_shader(at),
        Stage::ANY_HIT_KHR => empty.any_hit_shader(at),
        Stage::INTERSECTION_KHR => empty.ty(Group::PROCEDURAL_HIT_GROUP).intersection_shader(at),
        _ => empty.ty(Group::GENERAL).general_shader(at),
    }));
    let info = vk::RayTracingPipelineCreateInfoKHR::default()
        .flags(source.flags)
        .stages(stages)
        .groups(&groups)
        .max_pipeline_ray_recursion_depth(2)
        .layout(layout);
    let (api, (deferred, cache)) = (gpu.load(Rays::new), Default::default());
    raw!(api.create_ray_tracing_pipelines(deferred, cache, &[info], None))
        .map_err(|(_, result)| result)
}
