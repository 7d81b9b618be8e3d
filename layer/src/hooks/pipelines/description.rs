//! Reads the create infos of every kind of pipeline into one form.

use crate::ffi::deep_copy::named_parts;
use crate::ffi::vk::{GraphicsPipelineLibraryFlagsEXT as Parts, PipelineCreateFlags2KHR as Flags};
use crate::ffi::*;

pub type Stage = vk::PipelineShaderStageCreateInfo<'static>;

/// What the create infos of all kinds of pipeline say.
pub struct Description<'a> {
    pub chain: Chain<'a>,
    pub flags: Flags,
    pub layout: vk::PipelineLayout,
    pub stages: &'a [Valid<Stage>],
    pub libraries: &'a [vk::Pipeline],
    pub base: (vk::Pipeline, i32),
    pub allow_early_fragment_tests: bool,
    /// Whether it is a library whose fragment shader is still to come.
    pub is_pre_rasterization_part: bool,
    /// The parts of a graphics pipeline that its own create info describes.
    pub parts: Parts,
    /// The application's tables hold handles of such a pipeline's shaders, so no fallback can be bound for it.
    pub traces_rays: bool,
}

/// Describes the fields that all create infos have.
macro_rules! describe {
    ($info:ident, $stages:expr, $libraries:expr) => {
        Description {
            chain: $info.chain(),
            flags: $info
                .find::<vk::PipelineCreateFlags2CreateInfoKHR>()
                .map_or(Flags::from_raw($info.flags.as_raw().into()), |wide| wide.flags),
            layout: $info.layout,
            stages: $stages,
            libraries: $libraries.map_or(&[], Valid::<vk::PipelineLibraryCreateInfoKHR>::libraries),
            base: ($info.base_pipeline_handle, $info.base_pipeline_index),
            allow_early_fragment_tests: false,
            is_pre_rasterization_part: false,
            parts: Parts::empty(),
            traces_rays: false,
        }
    };
}

pub fn compute<'a>(info: &'a Valid<vk::ComputePipelineCreateInfo<'_>>) -> Description<'a> {
    describe!(info, std::slice::from_ref(info.stage()), None)
}

pub fn rays<'a>(info: &'a Valid<vk::RayTracingPipelineCreateInfoKHR<'_>>) -> Description<'a> {
    Description { traces_rays: true, ..describe!(info, info.stages(), info.library_info()) }
}

pub fn older_rays<'a>(info: &'a Valid<vk::RayTracingPipelineCreateInfoNV<'_>>) -> Description<'a> {
    Description { traces_rays: true, ..describe!(info, info.stages(), None) }
}

pub fn dynamic_states<'a>(
    info: &'a Valid<vk::GraphicsPipelineCreateInfo<'_>>,
) -> &'a [vk::DynamicState] {
    info.dynamic_state().map_or(&[], |state| state.dynamic_states())
}

pub fn graphics<'a>(info: &'a Valid<vk::GraphicsPipelineCreateInfo<'_>>) -> Description<'a> {
    let (mut description, (parts, _)) = (describe!(info, &[], info.find()), named_parts(info));
    let shader_parts = parts & (Parts::PRE_RASTERIZATION_SHADERS | Parts::FRAGMENT_SHADER);
    if !shader_parts.is_empty() {
        // SAFETY: the parts with shaders have stages.
        description.stages = unsafe { info.stages() };
    }
    // SAFETY: it is asked only of a create info with the part that has this state.
    let discards =
        || unsafe { info.rasterization_state() }.map(|own| own.rasterizer_discard_enable != 0);
    description.parts = parts;
    description.is_pre_rasterization_part = shader_parts == Parts::PRE_RASTERIZATION_SHADERS
        && (dynamic_states(info).contains(&vk::DynamicState::RASTERIZER_DISCARD_ENABLE)
            || discards() != Some(true));
    description.allow_early_fragment_tests = parts == !Parts::empty()
        && !description.flags.contains(Flags::DEPTH_STENCIL_ATTACHMENT_FEEDBACK_LOOP_EXT)
        && discards() == Some(false)
        && keeps_coverage(info);
    description
}

/// Whether no state of a whole pipeline that rasterises can show when the fragment tests ran.
fn keeps_coverage(info: &Valid<vk::GraphicsPipelineCreateInfo<'_>>) -> bool {
    use vk::DynamicState as Dynamic;
    let unknown = [
        Dynamic::ALPHA_TO_COVERAGE_ENABLE_EXT,
        Dynamic::POLYGON_MODE_EXT,
        Dynamic::SAMPLE_MASK_EXT,
        Dynamic::ATTACHMENT_FEEDBACK_LOOP_ENABLE_EXT,
        Dynamic::REPRESENTATIVE_FRAGMENT_TEST_ENABLE_NV,
    ];
    // That test runs only for a shader that asks for early tests.
    let representative = info.find::<vk::PipelineRepresentativeFragmentTestStateCreateInfoNV>();
    if dynamic_states(info).iter().any(|state| unknown.contains(state))
        || representative.is_some_and(|test| test.representative_fragment_test_enable != 0)
    {
        return false;
    }
    // SAFETY: such a pipeline has this state.
    let Some(state) = (unsafe { info.multisample_state() }) else { return false };
    // Some devices apply the mask after early tests have written depth and counted samples.
    let has_more = dynamic_states(info).contains(&Dynamic::RASTERIZATION_SAMPLES_EXT);
    let (samples, mask) = (state.rasterization_samples.as_raw(), state.p_sample_mask);
    // SAFETY: a mask has a bit for each sample.
    let is_covered =
        |sample: u32| unsafe { *mask.add(sample as usize / 32) } >> (sample % 32) & 1 != 0;
    state.alpha_to_coverage_enable == 0
        && (mask.is_null() || (!has_more && (0..samples).all(is_covered)))
}

impl Description<'_> {
    /// Whether it is a library with a fragment shader, and none of the stages before the rasteriser of its own.
    pub fn is_fragment_part(&self) -> bool {
        self.parts & (Parts::PRE_RASTERIZATION_SHADERS | Parts::FRAGMENT_SHADER)
            == Parts::FRAGMENT_SHADER
    }
}
