//! What is kept of render passes and framebuffers.

use ash::vk;

use crate::ffi::deep_copy::SubpassUse;

/// The layout of an attachment from some point of a pass on.
#[derive(Clone, Copy)]
pub struct AttachmentLayout {
    pub attachment: u32,
    pub layout: vk::ImageLayout,
    /// If its stencil has one of its own.
    pub stencil: Option<vk::ImageLayout>,
}

pub struct RenderPass {
    /// For each subpass, and then for the end of the pass.
    pub steps: Vec<Vec<AttachmentLayout>>,
    pub subpasses: Vec<SubpassUse>,
    /// The views that any subpass draws. Zero without multiview.
    pub view_mask: u32,
    /// Whether it can write the parameters, or the predicates, of its own draws.
    pub is_self_feeding: bool,
    /// Whether it makes those available by a dependency of its own, which comes after any barrier before it.
    pub awaits_parameters: bool,
}

pub struct Framebuffer {
    /// Empty if it is imageless.
    pub views: Vec<vk::ImageView>,
    pub layers: u32,
}
