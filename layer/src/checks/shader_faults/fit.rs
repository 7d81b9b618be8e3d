//! What the host knows of an image, a texel buffer or a sampler that did not fit its use.

use vksan_glsl_helpers::layout::SLOT_INVALID;
use vksan_instrument::host::Fit;

use super::facts::Facts;
use crate::descriptors::descriptor::Contents;
use crate::resources::resource::Detail;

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
                fit.layout = self.timeline.and_then(|own| {
                    own.explain((self.recording, self.command), view, contents.layout)
                });
            }
            (_, Detail::BufferView { format, .. }) => fit.format = format!("{format:?}"),
            _ => {}
        }
        Some(fit)
    }
}
