//! One valid dispatch, draw or trace with a job's pipeline.

use vksan_tests::ash::ext::mesh_shader::Device as Meshes;
use vksan_tests::ash::khr::ray_tracing_pipeline::Device as Rays;
use vksan_tests::vk::{self, ShaderStageFlags as Stage};
use vksan_tests::{Buffer, Gpu, raw};

use super::job::Job;
use super::pipeline::Pipeline;
use super::render_pass::RenderPass;
use super::resources::{Descriptor, Inputs, SIDE};

/// Whole primitives in every topology.
const VERTICES: u32 = 96;

pub struct Command<'a> {
    gpu: &'a Gpu,
    job: &'a Job,
    pipeline: &'a Pipeline,
    pass: Option<&'a RenderPass>,
    inputs: Inputs,
    pool: vk::DescriptorPool,
    sets: Vec<vk::DescriptorSet>,
}

impl<'a> Command<'a> {
    /// Allocates and writes its sets. `descriptors` go with the job's bindings.
    pub fn new(
        gpu: &'a Gpu,
        job: &'a Job,
        pipeline: &'a Pipeline,
        pass: Option<&'a RenderPass>,
        descriptors: &[Descriptor],
        inputs: Inputs,
    ) -> Self {
        let sizes = Vec::from_iter(job.bindings.iter().map(|binding| vk::DescriptorPoolSize {
            ty: binding.ty(),
            descriptor_count: binding.count,
        }));
        let layouts = &pipeline.set_layouts;
        let info = vk::DescriptorPoolCreateInfo::default().max_sets(layouts.len().max(1) as u32);
        let pool = gpu.own(raw!(gpu.create_descriptor_pool(&info.pool_sizes(&sizes), None)));
        let info =
            vk::DescriptorSetAllocateInfo::default().descriptor_pool(pool).set_layouts(layouts);
        let sets = if layouts.is_empty() {
            vec![]
        } else {
            raw!(gpu.allocate_descriptor_sets(&info)).unwrap()
        };
        for (binding, &descriptor) in job.bindings.iter().zip(descriptors) {
            let write = vk::WriteDescriptorSet::default()
                .dst_set(sets[binding.set as usize])
                .dst_binding(binding.binding)
                .descriptor_type(binding.ty())
                .descriptor_count(binding.count);
            let count = binding.count as usize;
            let update =
                |write: vk::WriteDescriptorSet| raw!(gpu.update_descriptor_sets(&[write], &[]));
            match descriptor {
                Descriptor::Buffer(info) => update(write.buffer_info(&vec![info; count])),
                Descriptor::Texels(view) => update(write.texel_buffer_view(&vec![view; count])),
                Descriptor::Image(info) => update(write.image_info(&vec![info; count])),
                Descriptor::Structure(structure) => {
                    let info = vk::WriteDescriptorSetAccelerationStructureKHR::default();
                    update(
                        write.push_next(&mut info.acceleration_structures(&vec![structure; count])),
                    );
                }
            }
        }
        Self { gpu, job, pipeline, pass, inputs, pool, sets }
    }

    /// Records it, submits it and waits.
    pub fn submit(&self) {
        self.gpu.run(|commands| commands.raw(|cb| self.record(cb)));
    }

    pub fn destroy(self) {
        self.gpu.destroy(self.pool);
    }

    fn record(&self, cb: vk::CommandBuffer) {
        let (gpu, job, layout) = (self.gpu, self.job, self.pipeline.layout);
        if let Some(pass) = self.pass {
            let info = vk::RenderPassBeginInfo::default().render_pass(pass.handle);
            let info = info.framebuffer(pass.framebuffer).render_area(RenderPass::AREA);
            raw!(gpu.cmd_begin_render_pass(cb, &info, vk::SubpassContents::INLINE));
        }
        raw!(gpu.cmd_bind_pipeline(cb, job.bind_point(), self.pipeline.handle));
        if !self.sets.is_empty() {
            raw!(gpu.cmd_bind_descriptor_sets(cb, job.bind_point(), layout, 0, &self.sets, &[]));
        }
        if job.push_bytes > 0 {
            raw!(gpu.cmd_push_constants(
                cb,
                layout,
                job.stages(),
                0,
                &vec![0; job.push_bytes as usize]
            ));
        }
        if self.pass.is_some() {
            self.draw(cb);
            raw!(gpu.cmd_end_render_pass(cb));
        } else if let Some(table) = &self.inputs.binding_table {
            self.trace(cb, table);
        } else {
            raw!(gpu.cmd_dispatch(cb, 4, 1, 1));
        }
    }

    fn draw(&self, cb: vk::CommandBuffer) {
        let gpu = self.gpu;
        if let Some(vertices) = self.inputs.vertices {
            raw!(gpu.cmd_bind_vertex_buffers(cb, 0, &[vertices.handle], &[0]));
        }
        if self.job.stages().contains(Stage::MESH_EXT) {
            raw!(gpu.load(Meshes::new).cmd_draw_mesh_tasks(cb, 1, 1, 1));
        } else if let Some(indices) = self.inputs.indices {
            raw!(gpu.cmd_bind_index_buffer(cb, indices.handle, 0, vk::IndexType::UINT32));
            raw!(gpu.cmd_draw_indexed(cb, VERTICES, 1, 0, 0, 0));
        } else {
            raw!(gpu.cmd_draw(cb, VERTICES, 1, 0, 0));
        }
    }

    /// Fills the shader binding table too, since asking for its handles may make a layer compile.
    fn trace(&self, cb: vk::CommandBuffer, table: &Buffer) {
        let (api, shaders) = (self.gpu.load(Rays::new), &self.job.shaders);
        let limits = self.gpu.properties::<vk::PhysicalDeviceRayTracingPipelinePropertiesKHR>();
        let size = limits.shader_group_handle_size as usize;
        let stride = (size as u64).next_multiple_of(limits.shader_group_base_alignment.into());
        let (pipeline, count) = (self.pipeline.handle, shaders.len());
        let handles =
            raw!(api.get_ray_tracing_shader_group_handles(pipeline, 0, count as u32, count * size))
                .unwrap();

        let (address, mut end) = (self.gpu.address(table), 0);
        let hits = Stage::ANY_HIT_KHR | Stage::CLOSEST_HIT_KHR | Stage::INTERSECTION_KHR;
        let [generation, miss, hit, callable] =
            [Stage::RAYGEN_KHR, Stage::MISS_KHR, hits, Stage::CALLABLE_KHR].map(|stages| {
                let start = end;
                for (shader, handle) in shaders.iter().zip(handles.chunks(size)) {
                    if stages.contains(shader.stage()) {
                        table.write_bytes(end as usize, handle);
                        end += stride;
                    }
                }
                let region = vk::StridedDeviceAddressRegionKHR {
                    device_address: address + start,
                    stride,
                    size: end - start,
                };
                if end > start { region } else { Default::default() }
            });
        raw!(api.cmd_trace_rays(cb, &generation, &miss, &hit, &callable, SIDE, SIDE, 1));
    }
}
