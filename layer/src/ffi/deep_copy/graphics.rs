//! Which pointers of a graphics pipeline's create info are used. The others may be garbage.

use ash::vk::{
    self, DynamicState as Dynamic, GraphicsPipelineLibraryFlagsEXT as Parts,
    ShaderStageFlags as Stages,
};

use super::rule::Rule;
use crate::ffi::registry::Pointer::{self, *};
use crate::ffi::valid::Valid;

/// The kinds of attachment that a subpass uses.
#[derive(Clone, Copy, Default)]
pub struct SubpassUse {
    pub color: bool,
    pub depth_stencil: bool,
}

pub struct GraphicsUse<'a> {
    /// The state that the create info itself must give.
    parts: Parts,
    has_stages: bool,
    tessellates: bool,
    rasterizes: bool,
    attachments: SubpassUse,
    dynamic: &'a [Dynamic],
    pub has_rendering_formats: bool,
}

/// The parts that a create info says it has, and whether it links libraries.
pub fn named_parts(info: &Valid<vk::GraphicsPipelineCreateInfo<'_>>) -> (Parts, bool) {
    let wide = info.find::<vk::PipelineCreateFlags2CreateInfoKHR>();
    let flags = wide.map_or(info.flags.as_raw().into(), |wide| wide.flags.as_raw());
    let is_library = flags & vk::PipelineCreateFlags2KHR::LIBRARY.as_raw() != 0;
    let links =
        info.find::<vk::PipelineLibraryCreateInfoKHR>().is_some_and(|own| own.library_count > 0);
    let implied = if is_library || links { Parts::empty() } else { !Parts::empty() };
    let named = info.find::<vk::GraphicsPipelineLibraryCreateInfoEXT>();
    (named.map_or(implied, |named| named.flags), links)
}

impl<'a> GraphicsUse<'a> {
    /// `None` if it depends on something that is not known.
    pub fn of(
        info: &'a Valid<vk::GraphicsPipelineCreateInfo<'_>>,
        subpass: impl FnOnce(vk::RenderPass, u32) -> Option<SubpassUse>,
    ) -> Option<Self> {
        let fragment_parts = Parts::FRAGMENT_SHADER | Parts::FRAGMENT_OUTPUT_INTERFACE;
        let (mut parts, links) = named_parts(info);
        let has_pre_rasterization = parts.contains(Parts::PRE_RASTERIZATION_SHADERS);
        // A library may have the mesh shader or the discard that makes these parts ignored.
        if links && !parts.is_empty() && !has_pre_rasterization {
            return None;
        }
        // Such a color attachment has no format.
        info.find::<vk::ExternalFormatANDROID>().is_none().then_some(())?;

        let dynamic = info.dynamic_state().map_or(&[][..], |state| state.dynamic_states());
        let has_stages = has_pre_rasterization || parts.contains(Parts::FRAGMENT_SHADER);
        // SAFETY: the parts with shaders have stages.
        let stages = if has_stages { unsafe { info.stages() } } else { &[] };
        let stages = stages.iter().fold(Stages::empty(), |all, stage| all | stage.stage);
        if has_pre_rasterization && !stages.contains(Stages::VERTEX) {
            parts &= !Parts::VERTEX_INPUT_INTERFACE;
        }
        let discards = has_pre_rasterization
                && !dynamic.contains(&Dynamic::RASTERIZER_DISCARD_ENABLE)
                && // SAFETY: that part has this state.
unsafe { info.rasterization_state() }
                    .is_some_and(|state| state.rasterizer_discard_enable != 0);
        if discards {
            parts &= !fragment_parts;
        }

        let has_pass = info.render_pass != vk::RenderPass::null();
        let has_output = parts.contains(Parts::FRAGMENT_OUTPUT_INTERFACE);
        let attachments = if !parts.intersects(fragment_parts) {
            SubpassUse::default()
        } else if has_pass {
            subpass(info.render_pass, info.subpass)?
        } else if has_output {
            let is_used = |format: &vk::Format| *format != vk::Format::UNDEFINED;
            let rendering = info.find::<vk::PipelineRenderingCreateInfo>();
            rendering.map_or_else(SubpassUse::default, |own| SubpassUse {
                // SAFETY: the fragment output of dynamic rendering has formats.
                color: unsafe { own.color_attachment_formats() }.iter().any(is_used),
                depth_stencil: is_used(&own.depth_attachment_format)
                    || is_used(&own.stencil_attachment_format),
            })
        } else {
            // The formats come with another library: VUID-VkGraphicsPipelineCreateInfo-renderPass-09035.
            SubpassUse { color: false, depth_stencil: true }
        };
        Some(Self {
            parts,
            has_stages,
            tessellates: stages.contains(Stages::TESSELLATION_CONTROL),
            rasterizes: !discards,
            attachments,
            dynamic,
            has_rendering_formats: has_output && !has_pass,
        })
    }

    /// # Safety
    /// `parent` is the structure that has `pointer`.
    pub unsafe fn rule(&self, pointer: Pointer, parent: *const u8) -> Option<Rule> {
        let has = |parts| self.parts.intersects(parts);
        let fixed = |state| !self.dynamic.contains(&state);
        // An array that its structure can switch off, unless the switch is dynamic.
        let switched = |array, switch, is_on: vk::Bool32| {
            Some(match (fixed(array), fixed(switch)) {
                (true, false) => Rule::NotUnderstood,
                (is_fixed, _) => Rule::follow_if(is_fixed && is_on != 0),
            })
        };
        let pre_rasterization = has(Parts::PRE_RASTERIZATION_SHADERS);
        let is_used = match pointer {
            GraphicsPipelineCreateInfo_pStages => self.has_stages,
            GraphicsPipelineCreateInfo_pVertexInputState => {
                has(Parts::VERTEX_INPUT_INTERFACE) && fixed(Dynamic::VERTEX_INPUT_EXT)
            }
            GraphicsPipelineCreateInfo_pInputAssemblyState => has(Parts::VERTEX_INPUT_INTERFACE),
            GraphicsPipelineCreateInfo_pTessellationState => pre_rasterization && self.tessellates,
            GraphicsPipelineCreateInfo_pViewportState => pre_rasterization && self.rasterizes,
            GraphicsPipelineCreateInfo_pRasterizationState => pre_rasterization,
            GraphicsPipelineCreateInfo_pMultisampleState => {
                has(Parts::FRAGMENT_SHADER | Parts::FRAGMENT_OUTPUT_INTERFACE)
            }
            GraphicsPipelineCreateInfo_pDepthStencilState => {
                let lacks_output = !has(Parts::FRAGMENT_OUTPUT_INTERFACE);
                // Core validation asks a library that nests this one for it, whatever the subpass uses.
                if has(Parts::FRAGMENT_SHADER) && lacks_output && !self.attachments.depth_stencil {
                    let ty = vk::StructureType::PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO;
                    return Some(Rule::Blank(ty));
                }
                has(Parts::FRAGMENT_SHADER) && self.attachments.depth_stencil
            }
            GraphicsPipelineCreateInfo_pColorBlendState => {
                has(Parts::FRAGMENT_OUTPUT_INTERFACE) && self.attachments.color
            }
            PipelineViewportStateCreateInfo_pViewports => {
                fixed(Dynamic::VIEWPORT) && fixed(Dynamic::VIEWPORT_WITH_COUNT)
            }
            PipelineViewportStateCreateInfo_pScissors => {
                fixed(Dynamic::SCISSOR) && fixed(Dynamic::SCISSOR_WITH_COUNT)
            }
            PipelineViewportExclusiveScissorStateCreateInfoNV_pExclusiveScissors => {
                fixed(Dynamic::EXCLUSIVE_SCISSOR_NV)
            }
            PipelineViewportShadingRateImageStateCreateInfoNV_pShadingRatePalettes => {
                fixed(Dynamic::VIEWPORT_SHADING_RATE_PALETTE_NV)
            }
            PipelineDiscardRectangleStateCreateInfoEXT_pDiscardRectangles => {
                pre_rasterization && fixed(Dynamic::DISCARD_RECTANGLE_EXT)
            }
            PipelineViewportWScalingStateCreateInfoNV_pViewportWScalings => {
                type State<'a> = vk::PipelineViewportWScalingStateCreateInfoNV<'a>;
                // SAFETY: as the caller promises.
                let is_on = unsafe { (*parent.cast::<State<'_>>()).viewport_w_scaling_enable };
                let switch = Dynamic::VIEWPORT_W_SCALING_ENABLE_NV;
                return switched(Dynamic::VIEWPORT_W_SCALING_NV, switch, is_on);
            }
            PipelineCoverageModulationStateCreateInfoNV_pCoverageModulationTable => {
                type State<'a> = vk::PipelineCoverageModulationStateCreateInfoNV<'a>;
                // SAFETY: as the caller promises.
                let state = unsafe { &*parent.cast::<State<'_>>() };
                return switched(
                    Dynamic::COVERAGE_MODULATION_TABLE_NV,
                    Dynamic::COVERAGE_MODULATION_TABLE_ENABLE_NV,
                    state.coverage_modulation_table_enable,
                );
            }
            PipelineMultisampleStateCreateInfo_pSampleMask if fixed(Dynamic::SAMPLE_MASK_EXT) => {
                // SAFETY: as the caller promises.
                let state =
                    unsafe { &*parent.cast::<vk::PipelineMultisampleStateCreateInfo<'_>>() };
                return Some(Rule::sample_mask(state.rasterization_samples));
            }
            PipelineMultisampleStateCreateInfo_pSampleMask => false,
            PipelineColorBlendStateCreateInfo_pAttachments => {
                let is_used = fixed(Dynamic::COLOR_BLEND_ENABLE_EXT)
                    || fixed(Dynamic::COLOR_BLEND_EQUATION_EXT)
                    || fixed(Dynamic::COLOR_WRITE_MASK_EXT);
                // Whether it is ignored then depends on a feature of advanced blending.
                if !is_used && fixed(Dynamic::COLOR_BLEND_ADVANCED_EXT) {
                    return Some(Rule::Zeroes);
                }
                is_used
            }
            _ => return None,
        };
        Some(Rule::follow_if(is_used))
    }
}
