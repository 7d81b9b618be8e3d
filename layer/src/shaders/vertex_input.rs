//! How a graphics pipeline, or dynamic state, says that vertices are fetched.

use ash::vk;
use smallvec::SmallVec;

use crate::vulkan::texel::texel_size;

#[derive(Clone, Copy)]
pub struct Attribute {
    pub location: u32,
    pub binding: u32,
    /// Its bytes within an element. Empty if the format is not known.
    pub bytes: (u32, u32),
}

#[derive(Clone, Copy)]
pub struct VertexBinding {
    pub number: u32,
    pub stride: u32,
    /// `None` if it has an element for each vertex.
    pub divisor: Option<u32>,
}

#[derive(Clone, Default)]
pub struct VertexInput {
    pub bindings: SmallVec<[VertexBinding; 4]>,
    pub attributes: SmallVec<[Attribute; 8]>,
}

/// What draws need to know of a graphics pipeline, or of a library.
#[derive(Clone, Default)]
pub struct GraphicsState {
    pub has_task_shader: bool,
    /// `None` if it is dynamic, or there is none.
    pub input: Option<VertexInput>,
    pub has_dynamic_input: bool,
    pub has_dynamic_strides: bool,
    /// Whether reading past a vertex buffer is legal, and past an index buffer.
    pub has_robust_vertices: bool,
    pub has_robust_indices: bool,
}

impl Attribute {
    pub fn new(location: u32, binding: u32, format: vk::Format, offset: u32) -> Self {
        let size = texel_size(format).unwrap_or(0) as u32;
        Self { location, binding, bytes: (offset, offset.saturating_add(size)) }
    }
}

impl VertexBinding {
    pub fn new(number: u32, stride: u32, rate: vk::VertexInputRate, divisor: u32) -> Self {
        Self { number, stride, divisor: (rate == vk::VertexInputRate::INSTANCE).then_some(divisor) }
    }

    /// Whether it steps other than once for each vertex or instance.
    pub fn is_divided(&self) -> bool {
        self.divisor.is_some_and(|divisor| divisor != 1)
    }
}

impl GraphicsState {
    pub fn link(&mut self, library: &Self) {
        self.has_task_shader |= library.has_task_shader;
        self.input = self.input.take().or_else(|| library.input.clone());
        self.has_dynamic_input |= library.has_dynamic_input;
        self.has_dynamic_strides |= library.has_dynamic_strides;
        self.has_robust_vertices |= library.has_robust_vertices;
        self.has_robust_indices |= library.has_robust_indices;
    }
}
