//! Pipeline layouts, and compute and graphics pipelines.

use ash::ext::shader_object;
use ash::vk::{self, ShaderStageFlags as Stage};

use crate::{Gpu, SetLayout, Shader, Target, raw};

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub handle: vk::PipelineLayout,
}

impl Layout {
    /// The range of [`Gpu::layout`]: four words, for all stages.
    pub const PUSH_CONSTANTS: vk::PushConstantRange =
        vk::PushConstantRange { stage_flags: Stage::ALL, offset: 0, size: 16 };
}

#[derive(Clone, Copy, Debug)]
pub struct Pipeline {
    pub handle: vk::Pipeline,
    pub layout: Layout,
    pub bind_point: vk::PipelineBindPoint,
}

/// What `vkCreate*Pipelines` gives.
type Created = Result<Vec<vk::Pipeline>, (Vec<vk::Pipeline>, vk::Result)>;

impl Gpu {
    /// A layout of `sets` and [`Layout::PUSH_CONSTANTS`].
    pub fn layout(&self, sets: &[&SetLayout]) -> Layout {
        self.layout_with(sets, &[Layout::PUSH_CONSTANTS])
    }

    pub fn layout_with(&self, sets: &[&SetLayout], ranges: &[vk::PushConstantRange]) -> Layout {
        let sets: Vec<_> = sets.iter().map(|set| set.handle).collect();
        let info = vk::PipelineLayoutCreateInfo::default().set_layouts(&sets);
        let created = raw!(self.create_pipeline_layout(&info.push_constant_ranges(ranges), None));
        Layout { handle: self.own(created) }
    }

    pub fn module(&self, shader: &Shader) -> vk::ShaderModule {
        self.own(raw!(self.create_shader_module(&shader.module_info(), None)))
    }

    /// Lends `consume` the stages of `shaders`, and then destroys their modules.
    pub fn with_stages<R>(
        &self,
        shaders: &[&Shader],
        consume: impl FnOnce(&[vk::PipelineShaderStageCreateInfo]) -> R,
    ) -> R {
        let stages: Vec<_> = shaders.iter().map(|s| s.stage_info(self.module(s))).collect();
        let result = consume(&stages);
        stages.iter().for_each(|stage| self.destroy(stage.module));
        result
    }

    pub fn compute(&self, layout: Layout, shader: &Shader) -> Pipeline {
        self.describe_compute(layout, shader, |info| self.compute_from(Default::default(), info))
    }

    /// Lends `consume` the description that [`Gpu::compute`] would create.
    pub fn describe_compute<R>(
        &self,
        layout: Layout,
        shader: &Shader,
        consume: impl FnOnce(vk::ComputePipelineCreateInfo) -> R,
    ) -> R {
        self.with_stages(&[shader], |stages| {
            consume(vk::ComputePipelineCreateInfo::default().stage(stages[0]).layout(layout.handle))
        })
    }

    pub fn compute_from(
        &self,
        cache: vk::PipelineCache,
        info: vk::ComputePipelineCreateInfo,
    ) -> Pipeline {
        let created = raw!(self.create_compute_pipelines(cache, &[info], None));
        self.own_pipeline(created, info.layout, vk::PipelineBindPoint::COMPUTE)
    }

    /// Draws triangles, or patches of three points, with no vertex input, depth or blending.
    pub fn graphics(&self, layout: Layout, target: &Target, shaders: &[&Shader]) -> Pipeline {
        self.describe_graphics(layout, target, shaders, |info| self.graphics_from(info))
    }

    /// Lends `consume` the description that [`Gpu::graphics`] would create.
    pub fn describe_graphics<R>(
        &self,
        layout: Layout,
        target: &Target,
        shaders: &[&Shader],
        consume: impl FnOnce(vk::GraphicsPipelineCreateInfo) -> R,
    ) -> R {
        let vertices = vk::PipelineVertexInputStateCreateInfo::default();
        let tessellates = shaders.iter().any(|s| s.stage == Stage::TESSELLATION_CONTROL);
        let assembly =
            vk::PipelineInputAssemblyStateCreateInfo::default().topology(match tessellates {
                true => vk::PrimitiveTopology::PATCH_LIST,
                false => vk::PrimitiveTopology::TRIANGLE_LIST,
            });
        let patches = vk::PipelineTessellationStateCreateInfo::default().patch_control_points(3);
        let (viewports, scissors) = ([target.viewport()], [target.area()]);
        let viewport = vk::PipelineViewportStateCreateInfo::default()
            .viewports(&viewports)
            .scissors(&scissors);
        let raster = vk::PipelineRasterizationStateCreateInfo::default().line_width(1.0);
        let samples = vk::PipelineMultisampleStateCreateInfo::default()
            .rasterization_samples(vk::SampleCountFlags::TYPE_1);
        let depth = vk::PipelineDepthStencilStateCreateInfo::default();
        let writes = [vk::PipelineColorBlendAttachmentState::default()
            .color_write_mask(vk::ColorComponentFlags::RGBA)];
        let blend = vk::PipelineColorBlendStateCreateInfo::default().attachments(&writes);
        let formats = [target.image.format];
        let mut rendering =
            vk::PipelineRenderingCreateInfo::default().color_attachment_formats(&formats);

        let mut info = vk::GraphicsPipelineCreateInfo::default()
            .vertex_input_state(&vertices)
            .input_assembly_state(&assembly)
            .tessellation_state(&patches)
            .viewport_state(&viewport)
            .rasterization_state(&raster)
            .multisample_state(&samples)
            .depth_stencil_state(&depth)
            .color_blend_state(&blend)
            .layout(layout.handle);
        info = match target.pass {
            Some(pass) => info.render_pass(pass.handle),
            None => info.push_next(&mut rendering),
        };
        self.with_stages(shaders, |stages| consume(info.stages(stages)))
    }

    pub fn graphics_from(&self, info: vk::GraphicsPipelineCreateInfo) -> Pipeline {
        let created = raw!(self.create_graphics_pipelines(Default::default(), &[info], None));
        self.own_pipeline(created, info.layout, vk::PipelineBindPoint::GRAPHICS)
    }

    /// Takes the result of creating one pipeline.
    pub fn own_pipeline(
        &self,
        created: Created,
        layout: vk::PipelineLayout,
        bind_point: vk::PipelineBindPoint,
    ) -> Pipeline {
        let handle = created.map(|handles| handles[0]).map_err(|(_, result)| result);
        if handle.is_err() {
            // The layers' messages explain more than the result does.
            self.expect(&[]);
        }
        Pipeline { handle: self.own(handle), layout: Layout { handle: layout }, bind_point }
    }
}

/// Sets for shader objects what [`Gpu::graphics`] puts into a pipeline, except the vertex input.
pub fn set_plain_state(api: &shader_object::Device, cb: vk::CommandBuffer, target: &Target) {
    raw!({
        api.cmd_set_primitive_topology(cb, vk::PrimitiveTopology::TRIANGLE_LIST);
        api.cmd_set_primitive_restart_enable(cb, false);
        api.cmd_set_viewport_with_count(cb, &[target.viewport()]);
        api.cmd_set_scissor_with_count(cb, &[target.area()]);
        api.cmd_set_rasterizer_discard_enable(cb, false);
        api.cmd_set_polygon_mode(cb, vk::PolygonMode::FILL);
        api.cmd_set_cull_mode(cb, vk::CullModeFlags::NONE);
        api.cmd_set_front_face(cb, vk::FrontFace::CLOCKWISE);
        api.cmd_set_rasterization_samples(cb, vk::SampleCountFlags::TYPE_1);
        api.cmd_set_sample_mask(cb, vk::SampleCountFlags::TYPE_1, &[!0]);
        api.cmd_set_alpha_to_coverage_enable(cb, false);
        api.cmd_set_depth_test_enable(cb, false);
        api.cmd_set_depth_write_enable(cb, false);
        api.cmd_set_depth_bias_enable(cb, false);
        api.cmd_set_stencil_test_enable(cb, false);
        api.cmd_set_color_blend_enable(cb, 0, &[vk::FALSE]);
        api.cmd_set_color_write_mask(cb, 0, &[vk::ColorComponentFlags::RGBA]);
    });
}
