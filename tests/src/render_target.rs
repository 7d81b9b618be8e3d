//! One colour attachment to draw to, through a render pass or dynamic rendering.

use ash::vk;

use crate::{Commands, Gpu, Image, raw};

/// Each pass over it begins by clearing it to zero.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub image: Image,
    /// `None` means dynamic rendering.
    pub pass: Option<Pass>,
}

#[derive(Clone, Copy, Debug)]
pub struct Pass {
    pub handle: vk::RenderPass,
    pub framebuffer: vk::Framebuffer,
}

impl Target {
    /// The same image, drawn to with dynamic rendering.
    pub fn dynamic(self) -> Self {
        Self { pass: None, ..self }
    }

    pub fn area(&self) -> vk::Rect2D {
        let vk::Extent3D { width, height, .. } = self.image.extent;
        vk::Extent2D { width, height }.into()
    }

    pub fn viewport(&self) -> vk::Viewport {
        let vk::Extent3D { width, height, .. } = self.image.extent;
        vk::Viewport::default().width(width as f32).height(height as f32).max_depth(1.0)
    }
}

impl Gpu {
    /// An `R32_UINT` target with a render pass.
    pub fn target(&self, width: u32, height: u32) -> Target {
        self.target_of(vk::Format::R32_UINT, width, height)
    }

    pub fn target_of(&self, format: vk::Format, width: u32, height: u32) -> Target {
        self.target_with(format, width, height, &[])
    }

    /// Its render pass has `dependencies`.
    pub fn target_with(
        &self,
        format: vk::Format,
        width: u32,
        height: u32,
        dependencies: &[vk::SubpassDependency],
    ) -> Target {
        let mut info = Image::describe(format, width, height);
        info.usage |= vk::ImageUsageFlags::COLOR_ATTACHMENT;
        let image = self.image(&info, [0; 4]);

        let layout = vk::ImageLayout::GENERAL;
        let attachments = [vk::AttachmentDescription::default()
            .format(format)
            .samples(vk::SampleCountFlags::TYPE_1)
            .load_op(vk::AttachmentLoadOp::CLEAR)
            .initial_layout(layout)
            .final_layout(layout)];
        let colours = [vk::AttachmentReference { attachment: 0, layout }];
        let subpasses = [vk::SubpassDescription::default().color_attachments(&colours)];
        let info = vk::RenderPassCreateInfo::default()
            .attachments(&attachments)
            .subpasses(&subpasses)
            .dependencies(dependencies);
        let handle = self.own(raw!(self.create_render_pass(&info, None)));

        let views = [image.view];
        let info = vk::FramebufferCreateInfo::default().render_pass(handle).attachments(&views);
        let info = info.width(width).height(height).layers(1);
        let framebuffer = self.own(raw!(self.create_framebuffer(&info, None)));
        Target { image, pass: Some(Pass { handle, framebuffer }) }
    }
}

impl Commands<'_> {
    /// Records `body` inside a pass over `target`.
    pub fn render(&self, target: &Target, body: impl FnOnce(&Self) -> &Self) -> &Self {
        self.render_with(target, Default::default(), body)
    }

    /// A render pass heeds only `CONTENTS_SECONDARY_COMMAND_BUFFERS` of `flags`.
    pub fn render_with(
        &self,
        target: &Target,
        flags: vk::RenderingFlags,
        body: impl FnOnce(&Self) -> &Self,
    ) -> &Self {
        let (gpu, cb) = (self.gpu, self.handle);
        if let Some(pass) = target.pass {
            let zero = [vk::ClearValue::default()];
            let info = vk::RenderPassBeginInfo::default()
                .render_pass(pass.handle)
                .framebuffer(pass.framebuffer)
                .render_area(target.area())
                .clear_values(&zero);
            let contents =
                match flags.contains(vk::RenderingFlags::CONTENTS_SECONDARY_COMMAND_BUFFERS) {
                    true => vk::SubpassContents::SECONDARY_COMMAND_BUFFERS,
                    false => vk::SubpassContents::INLINE,
                };
            raw!(gpu.cmd_begin_render_pass(cb, &info, contents));
            body(self);
            raw!(gpu.cmd_end_render_pass(cb));
        } else {
            let colours = [vk::RenderingAttachmentInfo::default()
                .image_view(target.image.view)
                .image_layout(vk::ImageLayout::GENERAL)
                .load_op(vk::AttachmentLoadOp::CLEAR)];
            let info = vk::RenderingInfo::default().flags(flags).render_area(target.area());
            raw!(gpu.cmd_begin_rendering(cb, &info.layer_count(1).color_attachments(&colours)));
            body(self);
            raw!(gpu.cmd_end_rendering(cb));
        }
        self
    }
}
