//! One subpass with the attachments that a fragment shader names, and a depth buffer.

use vksan_tests::vk::{self, ImageUsageFlags as Usage};
use vksan_tests::{Gpu, raw};

use super::job::{Job, Numeric, Texels};
use super::resources::{self, Resources, SIDE};

pub struct RenderPass {
    pub handle: vk::RenderPass,
    pub framebuffer: vk::Framebuffer,
    pub colour_count: usize,
}

impl RenderPass {
    pub const AREA: vk::Rect2D = vk::Rect2D {
        offset: vk::Offset2D { x: 0, y: 0 },
        extent: vk::Extent2D { width: SIDE, height: SIDE },
    };

    pub fn new(resources: &mut Resources, job: &Job) -> Self {
        let (gpu, mut attachments, mut views) = (resources.gpu, vec![], vec![]);
        // Puts the reference at `index`, after unused ones where the shader leaves gaps.
        let mut attach = |references: &mut Vec<_>, index: u32, place, usage, texels: &Texels| {
            let layout = resources::layout(usage);
            let unused = vk::AttachmentReference { attachment: vk::ATTACHMENT_UNUSED, layout };
            references.resize(references.len().max(index as usize + 1), unused);
            references[index as usize] = unused.attachment(views.len() as u32);
            views.push(resources.image(place, usage, texels));
            let description =
                vk::AttachmentDescription::default().format(resources::format(texels));
            attachments.push(
                description
                    .samples(resources::samples(texels))
                    .initial_layout(layout)
                    .final_layout(layout),
            );
        };
        let plain = |numeric, is_depth| Texels {
            dimension: "2D".into(),
            is_arrayed: false,
            is_multisampled: false,
            is_depth,
            numeric,
            format: None,
        };
        let (mut colours, mut depth, mut inputs) = (vec![], vec![], vec![]);
        for (&location, &numeric) in &job.colours {
            attach(
                &mut colours,
                location,
                (0, location),
                Usage::COLOR_ATTACHMENT,
                &plain(numeric, false),
            );
        }
        attach(
            &mut depth,
            0,
            (0, 0),
            Usage::DEPTH_STENCIL_ATTACHMENT,
            &plain(Numeric::Float, true),
        );
        for binding in &job.bindings {
            if let (Some(index), Some(texels)) = (binding.input_attachment_index, &binding.texels) {
                attach(
                    &mut inputs,
                    index,
                    (binding.set, binding.binding),
                    Usage::INPUT_ATTACHMENT,
                    texels,
                );
            }
        }

        let subpass = vk::SubpassDescription::default().input_attachments(&inputs);
        let subpasses = [subpass.color_attachments(&colours).depth_stencil_attachment(&depth[0])];
        let info =
            vk::RenderPassCreateInfo::default().attachments(&attachments).subpasses(&subpasses);
        let handle = gpu.own(raw!(gpu.create_render_pass(&info, None)));
        let info = vk::FramebufferCreateInfo::default().render_pass(handle).attachments(&views);
        let framebuffer =
            gpu.own(raw!(gpu.create_framebuffer(&info.width(SIDE).height(SIDE).layers(1), None)));
        Self { handle, framebuffer, colour_count: colours.len() }
    }

    pub fn destroy(&self, gpu: &Gpu) {
        gpu.destroy(self.framebuffer);
        gpu.destroy(self.handle);
    }
}
