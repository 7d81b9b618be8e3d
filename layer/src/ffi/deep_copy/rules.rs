//! When a pointer is valid and how much it points to, where the registry does not say.

use ash::vk::{self, DescriptorType as Type};

use super::graphics::GraphicsUse;
use super::rule::Rule;
use crate::ffi::commands as arguments;
use crate::ffi::registry::Pointer::{self, *};

/// What the rules need to know besides the structure that holds the pointer.
#[derive(Default)]
pub struct Circumstances<'a> {
    pub graphics: Option<&'a GraphicsUse<'a>>,
    /// Chained structures that describe the attachments of dynamic rendering are ignored.
    pub ignores_rendering: bool,
    pub is_secondary: bool,
}

/// Whether a chained structure is an output, or SPIR-V, which the layer keeps elsewhere.
pub fn is_left_out(ty: vk::StructureType) -> bool {
    ty == vk::StructureType::SHADER_MODULE_CREATE_INFO
        || ty == vk::StructureType::PIPELINE_CREATION_FEEDBACK_CREATE_INFO
}

/// `None` if what the registry says is all that is known.
///
/// # Safety
/// `parent` is the copy of the structure that has `pointer`, which still leads to the original's data.
#[inline]
pub unsafe fn of(
    pointer: Pointer,
    parent: *mut u8,
    circumstances: &mut Circumstances<'_>,
) -> Option<Rule> {
    // SAFETY: as the caller promises. Each arm names the type of the parent.
    Some(unsafe {
        match pointer {
            ShaderCreateInfoEXT_pCode => Rule::Ignore,
            // Only commands that the host runs take host addresses.
            DeviceOrHostAddressKHR_hostAddress
            | DeviceOrHostAddressConstKHR_hostAddress
            | CmdSetCheckpointNV_pCheckpointMarker => Rule::Keep,
            // These pointers are valid. Only what they point to may be ignored.
            RenderPassBeginInfo_pClearValues
            | ShaderCreateInfoEXT_pSetLayouts
            | CmdClearColorImage_pColor
            | CmdBindTransformFeedbackBuffersEXT_pSizes
            | CmdBeginTransformFeedbackEXT_pCounterBuffers
            | CmdEndTransformFeedbackEXT_pCounterBuffers
            | CmdBuildAccelerationStructuresKHR_ppBuildRangeInfos
            | CmdBuildAccelerationStructuresIndirectKHR_ppMaxPrimitiveCounts => Rule::Follow,
            PipelineRenderingCreateInfo_pColorAttachmentFormats
            | AttachmentSampleCountInfoAMD_pColorAttachmentSamples
            | RenderingAttachmentLocationInfo_pColorAttachmentLocations => {
                Rule::follow_if(!circumstances.ignores_rendering)
            }
            CommandBufferInheritanceRenderingInfo_pColorAttachmentFormats
                if circumstances.ignores_rendering =>
            {
                Rule::Zeroes
            }
            CommandBufferBeginInfo_pInheritanceInfo if circumstances.is_secondary => {
                let begin = &*parent.cast::<vk::CommandBufferBeginInfo<'_>>();
                circumstances.ignores_rendering =
                    !begin.flags.contains(vk::CommandBufferUsageFlags::RENDER_PASS_CONTINUE)
                        || (*begin.p_inheritance_info).render_pass != vk::RenderPass::null();
                Rule::Follow
            }
            CommandBufferBeginInfo_pInheritanceInfo => Rule::Ignore,
            CommandBufferInheritanceViewportScissorInfoNV_pViewportDepths => {
                let info = &*parent.cast::<vk::CommandBufferInheritanceViewportScissorInfoNV<'_>>();
                match info.viewport_scissor2_d {
                    vk::FALSE => Rule::Ignore,
                    _ => Rule::Count(info.viewport_depth_count as usize),
                }
            }
            WriteDescriptorSet_pImageInfo
            | WriteDescriptorSet_pBufferInfo
            | WriteDescriptorSet_pTexelBufferView => {
                match (*parent.cast::<vk::WriteDescriptorSet<'_>>()).descriptor_type {
                    ty if pointer_of(ty) != Some(pointer) => Rule::Ignore,
                    Type::SAMPLER => Rule::Bytes,
                    _ => Rule::Follow,
                }
            }
            CmdDrawMultiEXT_pVertexInfo => {
                let call = &mut *parent.cast::<arguments::CmdDrawMultiEXT>();
                pack::<vk::MultiDrawInfoEXT>(&mut call.stride)
            }
            CmdDrawMultiIndexedEXT_pIndexInfo => {
                let call = &mut *parent.cast::<arguments::CmdDrawMultiIndexedEXT>();
                pack::<vk::MultiDrawIndexedInfoEXT>(&mut call.stride)
            }
            CmdSetSampleMaskEXT_pSampleMask => {
                let samples = (*parent.cast::<arguments::CmdSetSampleMaskEXT>()).samples;
                Rule::sample_mask(samples)
            }
            _ => return circumstances.graphics?.rule(pointer, parent),
        }
    })
}

/// The elements of the copy lie side by side, so its stride changes.
fn pack<Element>(stride: &mut u32) -> Rule {
    Rule::Strided(std::mem::replace(stride, size_of::<Element>() as u32) as usize)
}

/// How many elements the pointer at `index` of an array of pointers leads to.
///
/// # Safety
/// As for [`of`].
pub unsafe fn inner_count(pointer: Pointer, parent: *const u8, index: usize) -> usize {
    // SAFETY: as the caller promises. There is an info for each pointer.
    unsafe {
        let infos = match pointer {
            CmdBuildAccelerationStructuresKHR_ppBuildRangeInfos => {
                (*parent.cast::<arguments::CmdBuildAccelerationStructuresKHR>()).p_infos
            }
            CmdBuildAccelerationStructuresIndirectKHR_ppMaxPrimitiveCounts => {
                (*parent.cast::<arguments::CmdBuildAccelerationStructuresIndirectKHR>()).p_infos
            }
            _ => return 1,
        };
        (*infos.add(index)).geometry_count as usize
    }
}

/// The pointer that a write of this type uses. `None` if its descriptors are in its chain.
pub fn pointer_of(ty: Type) -> Option<Pointer> {
    Some(match ty {
        Type::SAMPLER
        | Type::COMBINED_IMAGE_SAMPLER
        | Type::SAMPLED_IMAGE
        | Type::STORAGE_IMAGE
        | Type::INPUT_ATTACHMENT
        | Type::SAMPLE_WEIGHT_IMAGE_QCOM
        | Type::BLOCK_MATCH_IMAGE_QCOM => WriteDescriptorSet_pImageInfo,
        Type::UNIFORM_BUFFER
        | Type::STORAGE_BUFFER
        | Type::UNIFORM_BUFFER_DYNAMIC
        | Type::STORAGE_BUFFER_DYNAMIC => WriteDescriptorSet_pBufferInfo,
        Type::UNIFORM_TEXEL_BUFFER | Type::STORAGE_TEXEL_BUFFER => {
            WriteDescriptorSet_pTexelBufferView
        }
        _ => return None,
    })
}
