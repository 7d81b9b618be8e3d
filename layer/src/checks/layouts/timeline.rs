//! When the recordings of one batch ran, and so which layout an image had at the time of a fault.
//!
//! Two queues that run one command buffer at once share its records, so a shader may read the other batch's
//! row. The host therefore judges each fault again by its own batch's history, and drops one that it cannot
//! confirm.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use ash::vk;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use vksan_instrument::Check;

use super::rows::RowWriter;
use super::transitions::transitions_before;
use crate::context::tables::Table;
use crate::record::{PluginState, RecordedCommand, Recording};
use crate::resources::image_layout::Subresources;
use crate::resources::resource::{Detail, Resource};
use crate::submit::Window;

/// The layouts during one batch: the rows that its commands read, and when each of its recordings ran.
pub struct Timeline {
    pub(super) queue: vk::Queue,
    pub(super) window: Window,
    /// Whether more than one queue, or a queue and the host, have changed or used layouts.
    pub(super) has_several_queues: Arc<AtomicBool>,
    pub(super) starts: FxHashMap<vk::CommandBuffer, SmallVec<[u64; 1]>>,
    pub(super) _rows: Option<Table>,
    /// Whether one of them was pending on another queue too, and so may have read that batch's rows.
    pub(super) is_shared: AtomicBool,
    /// These must run before the batch.
    pub(super) writers: Vec<RowWriter>,
}

impl PluginState for Arc<Timeline> {}

impl Timeline {
    pub(super) fn note_sharing(&self, other: &Self) {
        if self.queue != other.queue && self.starts.keys().any(|own| other.starts.contains_key(own))
        {
            self.is_shared.store(true, Ordering::Relaxed);
            other.is_shared.store(true, Ordering::Relaxed);
        }
    }

    /// Whether it is sure to have run in the order of the calls.
    fn is_in_order(&self) -> bool {
        self.window == 0 || !self.has_several_queues.load(Ordering::Relaxed)
    }

    /// Whether its commands are sure to have read their own rows, and those were right.
    pub fn is_sure(&self) -> bool {
        !self.is_shared.load(Ordering::Relaxed) && self.is_in_order()
    }

    /// Says what made it false, when `command` ran, that `view` was in the `claimed` layout.
    pub fn explain(
        &self,
        (recording, command): (&Recording, &RecordedCommand),
        view: &Resource,
        claimed: vk::ImageLayout,
    ) -> Option<String> {
        let (Detail::ImageView(detail), Some(image)) = (view.detail, &view.layouts) else {
            return None;
        };
        let (range, before) = (detail.range?, transitions_before(recording, command.number));
        let mut times = self.starts.get(&recording.handle)?.iter().map(|start| start + before);
        let (time, mismatch) =
            times.find_map(|time| Some((time, image.mismatch_at(range, claimed, time)?)))?;
        if !image.is_known_to(self.queue, if self.is_in_order() { 0 } else { self.window }, time) {
            let what = "the layouts of images that changed while work waited for a signal that was still to be submitted";
            recording.storage.driver.leave_out(Check::DescriptorUse, what);
            return None;
        }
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
