//! Reads the create infos of every kind of pipeline into one form.

use std::ffi::c_void;

use ash::vk::{self, GraphicsPipelineLibraryFlagsEXT as Parts, PipelineCreateFlags2KHR as Flags};

use crate::vulkan::{chain, slice};

pub type Stage<'a> = vk::PipelineShaderStageCreateInfo<'a>;

/// What the create infos of all kinds of pipeline say.
pub struct Description<'a> {
    pub next: *const c_void,
    pub flags: Flags,
    pub layout: vk::PipelineLayout,
    pub stages: &'a [Stage<'a>],
    pub libraries: &'a [vk::Pipeline],
    pub base: (vk::Pipeline, i32),
    pub allow_early_fragment_tests: bool,
    /// Whether it is a library whose fragment shader is still to come.
    pub is_pre_rasterization_part: bool,
    /// The parts of a graphics pipeline that its own create info describes.
    pub parts: Parts,
    /// The application's tables hold handles of such a pipeline's shaders, so no twin can be bound for it.
    pub traces_rays: bool,
}

/// Describes the fields that all create infos have.
macro_rules! describe {
    ($info:ident, $stages:expr, $libraries:expr) => {
        Description {
            next: $info.p_next,
            flags: chain::find::<vk::PipelineCreateFlags2CreateInfoKHR<'_>>($info.p_next)
                .map_or(Flags::from_raw($info.flags.as_raw().into()), |wide| wide.flags),
            layout: $info.layout,
            stages: $stages,
            libraries: $libraries.map_or(&[], |info: &vk::PipelineLibraryCreateInfoKHR<'_>| {
                slice(info.p_libraries, info.library_count)
            }),
            base: ($info.base_pipeline_handle, $info.base_pipeline_index),
            allow_early_fragment_tests: false,
            is_pre_rasterization_part: false,
            parts: Parts::empty(),
            traces_rays: false,
        }
    };
}

/// # Safety
/// `info` is valid. So for the other kinds.
pub unsafe fn compute<'a>(info: &'a vk::ComputePipelineCreateInfo<'_>) -> Description<'a> {
    // SAFETY: as the caller promises.
    unsafe { describe!(info, std::slice::from_ref(&info.stage), None) }
}

pub unsafe fn rays<'a>(info: &'a vk::RayTracingPipelineCreateInfoKHR<'_>) -> Description<'a> {
    // SAFETY: as the caller promises.
    let common = unsafe {
        describe!(info, slice(info.p_stages, info.stage_count), info.p_library_info.as_ref())
    };
    Description { traces_rays: true, ..common }
}

pub unsafe fn older_rays<'a>(info: &'a vk::RayTracingPipelineCreateInfoNV<'_>) -> Description<'a> {
    // SAFETY: as the caller promises.
    let common = unsafe { describe!(info, slice(info.p_stages, info.stage_count), None) };
    Description { traces_rays: true, ..common }
}

/// Pointers to state that a library does not make may be garbage, so they are not read.
pub unsafe fn graphics<'a>(info: &'a vk::GraphicsPipelineCreateInfo<'_>) -> Description<'a> {
    use vk::DynamicState as Dynamic;
    // SAFETY: `info` is valid, and each pointer is read only where Vulkan requires it to be.
    unsafe {
        let mut description = describe!(info, &[], chain::find(info.p_next));
        let is_whole =
            !description.flags.contains(Flags::LIBRARY) && description.libraries.is_empty();
        let parts = chain::find::<vk::GraphicsPipelineLibraryCreateInfoEXT<'_>>(info.p_next)
            .map(|library| library.flags);
        if parts.map_or(is_whole, |parts| {
            parts.intersects(Parts::PRE_RASTERIZATION_SHADERS | Parts::FRAGMENT_SHADER)
        }) {
            description.stages = slice(info.p_stages, info.stage_count);
        }
        description.parts =
            parts.unwrap_or(if is_whole { !Parts::empty() } else { Parts::empty() });
        let shader_parts =
            parts.unwrap_or_default() & (Parts::PRE_RASTERIZATION_SHADERS | Parts::FRAGMENT_SHADER);
        let dynamic = || {
            info.p_dynamic_state
                .as_ref()
                .map_or(&[][..], |state| slice(state.p_dynamic_states, state.dynamic_state_count))
        };
        description.is_pre_rasterization_part = shader_parts == Parts::PRE_RASTERIZATION_SHADERS
            && (dynamic().contains(&Dynamic::RASTERIZER_DISCARD_ENABLE)
                || info
                    .p_rasterization_state
                    .as_ref()
                    .is_none_or(|state| state.rasterizer_discard_enable == 0));
        let unknown = [
            Dynamic::ALPHA_TO_COVERAGE_ENABLE_EXT,
            Dynamic::POLYGON_MODE_EXT,
            Dynamic::SAMPLE_MASK_EXT,
            Dynamic::ATTACHMENT_FEEDBACK_LOOP_ENABLE_EXT,
            Dynamic::REPRESENTATIVE_FRAGMENT_TEST_ENABLE_NV,
        ];
        // That test runs only for a shader that asks for early tests.
        let representative =
            chain::find::<vk::PipelineRepresentativeFragmentTestStateCreateInfoNV<'_>>(info.p_next);
        // Some devices apply the mask after early tests have written depth and counted samples.
        let keeps_coverage = |state: &vk::PipelineMultisampleStateCreateInfo<'_>| {
            let has_more = dynamic().contains(&Dynamic::RASTERIZATION_SAMPLES_EXT);
            let (samples, mask) = (state.rasterization_samples.as_raw(), state.p_sample_mask);
            let is_covered =
                |sample: u32| *mask.add(sample as usize / 32) >> (sample % 32) & 1 != 0;
            state.alpha_to_coverage_enable == 0
                && (mask.is_null() || (!has_more && (0..samples).all(is_covered)))
        };
        description.allow_early_fragment_tests = is_whole
            && parts.is_none()
            && !description.flags.contains(Flags::DEPTH_STENCIL_ATTACHMENT_FEEDBACK_LOOP_EXT)
            && !dynamic().iter().any(|state| unknown.contains(state))
            && info
                .p_rasterization_state
                .as_ref()
                .is_some_and(|state| state.rasterizer_discard_enable == 0)
            && representative.is_none_or(|test| test.representative_fragment_test_enable == 0)
            && info.p_multisample_state.as_ref().is_some_and(keeps_coverage);
        description
    }
}

impl Description<'_> {
    /// Whether it is a library with a fragment shader, and none of the stages before the rasteriser of its own.
    pub fn is_fragment_part(&self) -> bool {
        self.parts & (Parts::PRE_RASTERIZATION_SHADERS | Parts::FRAGMENT_SHADER)
            == Parts::FRAGMENT_SHADER
    }

    /// Whether it has a flag that is newer than ash.
    pub fn has(&self, flag: u64) -> bool {
        self.flags.as_raw() & flag != 0
    }
}
