//! How a graphics pipeline, or dynamic state, says that vertices are fetched.

use std::sync::Arc;

use ash::vk::{self, ShaderStageFlags as Stages};
use smallvec::SmallVec;

use crate::ffi::Valid;
use crate::ffi::formats::texel_size;
use crate::hooks::pipelines::description;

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

impl VertexInput {
    fn of(info: &Valid<vk::PipelineVertexInputStateCreateInfo<'_>>) -> Self {
        let divisors = info.find::<vk::PipelineVertexInputDivisorStateCreateInfoKHR>();
        let bindings = info.vertex_binding_descriptions().iter().map(|one| {
            let divisor = divisors
                .iter()
                .flat_map(|all| all.vertex_binding_divisors())
                .find(|own| own.binding == one.binding);
            VertexBinding::new(
                one.binding,
                one.stride,
                one.input_rate,
                divisor.map_or(1, |own| own.divisor),
            )
        });
        let attributes = info.vertex_attribute_descriptions().iter();
        let attributes =
            attributes.map(|one| Attribute::new(one.location, one.binding, one.format, one.offset));
        Self { bindings: bindings.collect(), attributes: attributes.collect() }
    }
}

impl GraphicsState {
    /// `library` gives the state of a pipeline that it links.
    pub fn of(
        info: &Valid<vk::GraphicsPipelineCreateInfo<'_>>,
        library: impl Fn(vk::Pipeline) -> Option<Arc<Self>>,
    ) -> Self {
        use vk::PipelineRobustnessBufferBehaviorEXT as Behavior;
        let description::Description { parts, stages, libraries, .. } = description::graphics(info);
        let stage = |wanted| stages.iter().find(|one| one.stage == wanted);
        let chosen = stage(Stages::VERTEX)
            .and_then(Valid::find::<vk::PipelineRobustnessCreateInfoEXT>)
            .or(info.find());
        let behavior = chosen.map_or(Behavior::DEVICE_DEFAULT, |own| own.vertex_inputs);
        let mut state = Self {
            has_task_shader: stage(Stages::TASK_EXT).is_some(),
            has_robust_indices: behavior == Behavior::ROBUST_BUFFER_ACCESS_2,
            has_robust_vertices: [Behavior::ROBUST_BUFFER_ACCESS, Behavior::ROBUST_BUFFER_ACCESS_2]
                .contains(&behavior),
            ..Self::default()
        };
        if parts.contains(vk::GraphicsPipelineLibraryFlagsEXT::VERTEX_INPUT_INTERFACE)
            && stage(Stages::MESH_EXT).is_none()
        {
            let dynamic = description::dynamic_states(info);
            state.has_dynamic_input = dynamic.contains(&vk::DynamicState::VERTEX_INPUT_EXT);
            state.has_dynamic_strides =
                dynamic.contains(&vk::DynamicState::VERTEX_INPUT_BINDING_STRIDE);
            // SAFETY: that part has this state, unless it is dynamic or there is a mesh shader.
            state.input = (!state.has_dynamic_input)
                .then(|| unsafe { info.vertex_input_state() })
                .flatten()
                .map(VertexInput::of);
        }
        libraries.iter().copied().filter_map(library).for_each(|own| state.link(&own));
        state
    }

    fn link(&mut self, library: &Self) {
        self.has_task_shader |= library.has_task_shader;
        self.input = self.input.take().or_else(|| library.input.clone());
        self.has_dynamic_input |= library.has_dynamic_input;
        self.has_dynamic_strides |= library.has_dynamic_strides;
        self.has_robust_vertices |= library.has_robust_vertices;
        self.has_robust_indices |= library.has_robust_indices;
    }
}
