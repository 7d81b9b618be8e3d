//! The layout transitions of one recording, in order, with those of its secondaries.
//!
//! They keep only the handles of their images, which must be alive whenever the recording is submitted.

use std::sync::Arc;

use ash::vk;
use parking_lot::Mutex;
use smallvec::SmallVec;

use crate::record::{AddedCommands, PluginState, Recording};
use crate::resources::image_layout::{Subresources, UNKNOWN_LAYOUT};
use crate::resources::render_pass::{AttachmentLayout, RenderPass};
use crate::resources::resource::{Detail, Resources};

#[derive(Clone, Copy)]
pub struct Transition {
    /// How many draws, dispatches and traces come before it.
    pub after: u32,
    pub image: vk::Image,
    /// It may reach past the image.
    pub range: Subresources,
    pub layout: vk::ImageLayout,
}

struct Attachment {
    image: vk::Image,
    /// What its view shows, and the part of that which the pass draws to.
    range: Subresources,
    drawn: Subresources,
}

#[derive(Default)]
pub struct Transitions {
    pub list: Vec<Transition>,
    /// The render pass that is being recorded, and its next step.
    pass: Option<(Arc<RenderPass>, usize)>,
    attachments: SmallVec<[Option<Attachment>; 4]>,
    /// Each run of a secondary whose shaders look at layouts or assume anything, with the count of transitions before it.
    secondary_runs: Vec<(Arc<Recording>, u64)>,
    /// Whether its own shaders look at layouts, and whether they assume any.
    uses_layouts: bool,
    assumes_layouts: bool,
    pub spare_row_writers: Mutex<Vec<AddedCommands>>,
}

impl PluginState for Transitions {
    fn clear(&mut self) {
        self.list.clear();
        *self = Self { list: std::mem::take(&mut self.list), ..Self::default() };
    }
}

pub fn transitions_of(recording: &Recording) -> &[Transition] {
    recording.states.get::<Transitions>().map_or(&[], |own| &own.list)
}

/// How many come before the command with this number.
pub fn transitions_before(recording: &Recording, command: u32) -> u64 {
    transitions_of(recording).partition_point(|transition| transition.after < command) as u64
}

/// A recording, and each run of a secondary that a submit must look at, with the count of transitions before it.
pub fn runs(recording: &Arc<Recording>) -> impl Iterator<Item = (&Arc<Recording>, u64)> {
    let secondaries =
        recording.states.get::<Transitions>().into_iter().flat_map(|own| &own.secondary_runs);
    std::iter::once((recording, 0)).chain(secondaries.map(|(own, before)| (own, *before)))
}

pub fn uses_layouts(recording: &Recording) -> bool {
    recording.states.get::<Transitions>().is_some_and(|own| own.uses_layouts)
}

pub fn assumes_layouts(recording: &Recording) -> bool {
    recording.states.get::<Transitions>().is_some_and(|own| own.assumes_layouts)
}

impl Transitions {
    pub fn end(&mut self, recording: &Recording) {
        self.uses_layouts =
            recording.has_checks() && recording.programs.iter().any(|own| own.uses_layouts);
        self.assumes_layouts = recording.programs.iter().any(|own| own.assumes_layouts);
    }

    #[inline]
    pub fn add(
        &mut self,
        after: u32,
        image: vk::Image,
        range: &vk::ImageSubresourceRange,
        layout: vk::ImageLayout,
    ) {
        for range in Subresources::ANY.parts(range) {
            self.list.push(Transition { after, image, range, layout });
        }
    }

    /// Adds the runs and the transitions of a secondary that runs after the command `after`.
    pub fn append(&mut self, after: u32, secondary: &Arc<Recording>) {
        let base = self.list.len() as u64;
        let runs = runs(secondary).filter(|(own, _)| uses_layouts(own) || !own.judged.is_empty());
        self.secondary_runs.extend(runs.map(|(own, before)| (own.clone(), base + before)));
        self.list.extend(transitions_of(secondary).iter().map(|own| Transition { after, ..*own }));
    }

    pub fn begin_pass(
        &mut self,
        after: u32,
        pass: Arc<RenderPass>,
        (views, layers): (&[vk::ImageView], u32),
        resources: &Resources,
    ) {
        let layers = if pass.view_mask == 0 { layers } else { pass.view_mask.trailing_ones() };
        let attachment = |&view: &vk::ImageView| {
            let Detail::ImageView(view) = resources.detail(view) else { return None };
            let (range, image) = (view.range?, view.image);
            // An attachment has both depth and stencil, whichever its view names.
            let range = match view.aspects.contains(vk::ImageAspectFlags::DEPTH)
                || view.aspects.contains(vk::ImageAspectFlags::STENCIL)
            {
                true => resources
                    .get(image)?
                    .layouts
                    .as_ref()?
                    .whole
                    .shared(range.with_aspects(0..2))?,
                false => range,
            };
            Some(Attachment { image, range, drawn: range.first_layers(layers) })
        };
        self.attachments = views.iter().map(attachment).collect();
        self.pass = Some((pass, 0));
        self.next_step(after);
    }

    /// Goes on to the next subpass, or to the end of the pass.
    pub fn next_step(&mut self, after: u32) {
        let Some((pass, step)) = &mut self.pass else { return };
        for &AttachmentLayout { attachment, layout, stencil } in
            pass.steps.get(*step).into_iter().flatten()
        {
            let Some(Some(Attachment { image, range, drawn })) =
                self.attachments.get(attachment as usize)
            else {
                continue;
            };
            let stencils = range.shared(drawn.with_aspects(Subresources::STENCIL..2));
            let changes = [
                // Drivers differ on the layers that are not drawn to.
                (range != drawn).then_some((*range, UNKNOWN_LAYOUT)),
                range.shared(*drawn).map(|drawn| (drawn, layout)),
                stencils.zip(stencil),
            ];
            for (range, layout) in changes.into_iter().flatten() {
                self.list.push(Transition { after, image: *image, range, layout });
            }
        }
        *step += 1;
    }
}
