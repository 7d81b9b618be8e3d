//! When a pointer is valid and how much it points to, where the registry does not say.

use ash::vk;

use super::graphics::GraphicsUse;
use crate::vulkan::registry::Pointer::{self, *};

/// What becomes of a pointer that is not null.
#[derive(Clone, Copy)]
pub enum Rule {
    /// It is valid, for the length that the registry gives.
    Follow,
    /// It is valid for this many elements.
    Count(usize),
    /// It may be garbage, and becomes null.
    Ignore,
    /// It may be garbage, but must not become null. Its contents have no effect.
    Zeroes,
    /// It is a number that nobody follows.
    Keep,
    NotUnderstood,
}

impl Rule {
    pub fn follow_if(is_valid: bool) -> Self {
        if is_valid { Self::Follow } else { Self::Ignore }
    }

    pub fn sample_mask(samples: vk::SampleCountFlags) -> Self {
        Self::Count(samples.as_raw().div_ceil(32) as usize)
    }
}

/// What the rules need to know besides the structure that holds the pointer.
#[derive(Default)]
pub struct Circumstances<'a> {
    pub(super) graphics: Option<&'a GraphicsUse<'a>>,
    /// Chained structures that describe the attachments of dynamic rendering are ignored.
    pub ignores_rendering: bool,
}

/// Whether a chained structure is an output, or SPIR-V, which the layer keeps elsewhere.
pub fn is_left_out(ty: vk::StructureType) -> bool {
    ty == vk::StructureType::SHADER_MODULE_CREATE_INFO
        || ty == vk::StructureType::PIPELINE_CREATION_FEEDBACK_CREATE_INFO
}

/// `None` if what the registry says is all that is known.
///
/// # Safety
/// `parent` is the structure that has `pointer`.
#[inline]
pub unsafe fn of(
    pointer: Pointer,
    parent: *mut u8,
    circumstances: &Circumstances<'_>,
) -> Option<Rule> {
    Some(match pointer {
        ShaderCreateInfoEXT_pCode => Rule::Ignore,
        // Only commands that the host runs take host addresses.
        DeviceOrHostAddressKHR_hostAddress | DeviceOrHostAddressConstKHR_hostAddress => Rule::Keep,
        PipelineRenderingCreateInfo_pColorAttachmentFormats
        | AttachmentSampleCountInfoAMD_pColorAttachmentSamples
        | RenderingAttachmentLocationInfo_pColorAttachmentLocations => {
            Rule::follow_if(!circumstances.ignores_rendering)
        }
        // SAFETY: as the caller promises.
        _ => return unsafe { circumstances.graphics?.rule(pointer, parent) },
    })
}
