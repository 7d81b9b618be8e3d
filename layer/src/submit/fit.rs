//! What the host knows of an image, a texel buffer or a sampler that did not fit its use.

use ash::vk;
use vksan_glsl_helpers::layout::SLOT_INVALID;
use vksan_instrument::host::Fit;

use super::facts::Facts;
use crate::descriptors::descriptor::Contents;
use crate::resources::image_layout::Subresources;
use crate::resources::resource::{Detail, ImageView, Resource};

impl Facts<'_> {
    pub(super) fn fit_of(&mut self, contents: &Contents) -> Option<Fit> {
        let [view, sampler] = &contents.resources;
        let mut fit = Fit {
            word: Some(contents.word).filter(|&word| word != SLOT_INVALID)?,
            view: view.as_ref().map(|view| self.mention(view)).unwrap_or_default(),
            sampler: sampler
                .as_ref()
                .map_or("its immutable sampler".into(), |own| self.mention(own)),
            refused: sampler
                .as_ref()
                .map(|own| own.detail.asks() & contents.detail().refuses())
                .unwrap_or_default(),
            refuses: contents.detail().refuses(),
            format_word: contents.format_word(),
            is_combined: contents.is_combined,
            ..Fit::default()
        };
        match (view, contents.detail()) {
            (Some(view), Detail::ImageView(detail)) => {
                (fit.format, fit.samples) =
                    (format!("{:?}", detail.format), detail.samples.as_raw());
                if let Some(image) =
                    self.objects.resources.get(detail.image).filter(|image| image.id != view.id)
                {
                    fit.view += &format!(" of {}", self.mention(&image));
                }
                fit.layout = self.layout_note(view, &detail, contents.layout);
            }
            (_, Detail::BufferView { format, .. }) => fit.format = format!("{format:?}"),
            _ => {}
        }
        Some(fit)
    }

    fn layout_note(
        &self,
        view: &Resource,
        detail: &ImageView,
        claimed: vk::ImageLayout,
    ) -> Option<String> {
        let (image, when) =
            (view.layouts.as_ref()?, (self.timeline?, self.recording, self.command));
        let mismatch = self.layouts.mismatch(when, image, (detail.range?, claimed))?;
        let [aspect, level, layer] = mismatch.subresource;
        let is_stencil = aspect == Subresources::STENCIL
            && detail.aspects.contains(vk::ImageAspectFlags::STENCIL);
        let part = match (image.whole.count(), is_stencil) {
            (1, _) => "the image".into(),
            (_, false) => format!("mip level {level} of layer {layer}"),
            (_, true) => format!("the stencil in mip level {level} of layer {layer}"),
        };
        Some(format!("the descriptor says {claimed:?}, but {part} was in {:?}", mismatch.layout))
    }
}
