//! A square mesh in a vertex and an index buffer, and a pipeline that draws it at each instance's place.

use vksan_tests::vk::{self, ShaderStageFlags as Stage};
use vksan_tests::{Buffer, Commands, Gpu, Pipeline, Set, Target, raw};

use super::numbers::fractions;
use crate::trial::Trial;

/// The bytes of a position and a normal.
const STRIDE: u32 = 24;

/// The indices of the triangles of `side` by `side` squares, whose vertices come row by row.
pub fn squares(side: u32) -> Vec<u32> {
    let row = side + 1;
    let corners = (0..side * side).map(|square| square / side * row + square % side);
    corners.flat_map(|at| [at, at + 1, at + row, at + row, at + 1, at + row + 1]).collect()
}

pub struct Grid<'g> {
    gpu: &'g Gpu,
    vertices: Buffer,
    indices: Buffer,
    pipeline: Pipeline,
    target: Target,
}

impl<'g> Grid<'g> {
    /// It has `side` by `side` squares. Binding 0 of `set` has each instance's corner and size.
    pub fn new(trial: &Trial, gpu: &'g Gpu, side: u32, set: &Set) -> Self {
        let row = side + 1;
        let normals = fractions(9, 3 * (row * row) as usize);
        let vertices = (0..).zip(normals.chunks(3)).flat_map(|(at, normal)| {
            let position =
                [at % row, at / row, 0].map(|step| (step as f32 / side as f32).to_bits());
            [&position, normal].concat()
        });

        let bindings = [vk::VertexInputBindingDescription::default().stride(STRIDE)];
        let attributes = [0, 1].map(|location| vk::VertexInputAttributeDescription {
            location,
            binding: 0,
            format: vk::Format::R32G32B32_SFLOAT,
            offset: 12 * location,
        });
        let input = vk::PipelineVertexInputStateCreateInfo::default()
            .vertex_binding_descriptions(&bindings)
            .vertex_attribute_descriptions(&attributes);
        let target = gpu.target_of(vk::Format::R8G8B8A8_UNORM, 400, 400);
        let vertex = trial.shader(Stage::VERTEX, include_str!("../../shaders/grid.vert"));
        let fragment = trial.shader(Stage::FRAGMENT, include_str!("../../shaders/grid.frag"));
        let layout = gpu.layout(&[&set.layout]);
        let pipeline = gpu.describe_graphics(layout, &target, &[&vertex, &fragment], |info| {
            gpu.graphics_from(info.vertex_input_state(&input))
        });
        let (vertices, indices) = (Vec::from_iter(vertices), squares(side));
        Self {
            gpu,
            vertices: gpu.buffer(&vertices),
            indices: gpu.buffer(&indices),
            pipeline,
            target,
        }
    }

    /// New vertex and index buffers that are like its own.
    pub fn copy_of_mesh(&self) -> [vk::Buffer; 2] {
        [&self.vertices, &self.indices].map(|buffer| self.gpu.buffer(&buffer.words()).handle)
    }

    pub fn index_count(&self) -> u32 {
        self.indices.size as u32 / 4
    }

    /// Records a pass of `draw`, with all but the first `withheld` vertices and indices bound.
    pub fn render<'c>(
        &self,
        commands: &'c Commands<'g>,
        set: &Set,
        withheld: [u64; 2],
        draw: impl FnOnce(vk::CommandBuffer),
    ) -> &'c Commands<'g> {
        let (gpu, cb) = (self.gpu, commands.handle);
        let (vertices, indices) = (withheld[0] * u64::from(STRIDE), withheld[1] * 4);
        raw!(gpu.cmd_bind_vertex_buffers(cb, 0, &[self.vertices.handle], &[vertices]));
        raw!(gpu.cmd_bind_index_buffer(cb, self.indices.handle, indices, vk::IndexType::UINT32));
        commands.render(&self.target, |pass| pass.bind(&self.pipeline, &[set]).raw(draw))
    }

    pub fn pixels(&self) -> Vec<u32> {
        self.gpu.pixels(&self.target.image)
    }
}
