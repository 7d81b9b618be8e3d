//! The state of the device's objects that commands refer to, by handle.

use std::sync::Arc;

use ash::vk;

use crate::context::registry::Registry;
use crate::descriptors::pipeline_layout::PipelineLayout;
use crate::descriptors::sets::Sets;
use crate::resources::render_pass::{Framebuffer, RenderPass};
use crate::resources::resource::Resources;

#[derive(Default)]
pub struct Objects {
    pub resources: Resources,
    pub sets: Arc<Sets>,
    pub layouts: Registry<vk::PipelineLayout, Arc<PipelineLayout>>,
    pub render_passes: Registry<vk::RenderPass, Arc<RenderPass>>,
    pub framebuffers: Registry<vk::Framebuffer, Arc<Framebuffer>>,
}
