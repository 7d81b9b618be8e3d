//! Plays each batch's layout transitions in the order of the submits, and tells its commands which claims are true for them.

use std::collections::VecDeque;
use std::ops::Deref;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};

use ash::vk;
use parking_lot::Mutex;
use smallvec::SmallVec;
use vksan_instrument::Check;

use super::history::History;
use super::rows::{RowWriter, Users, write_rows};
use super::timeline::Timeline;
use super::transitions::{
    Transition, Transitions, assumes_layouts, runs, transitions_of, uses_layouts,
};
use crate::device::Device;
use crate::record::{PluginStates, Recorder, Recording, Storage};
use crate::resources::image_layout::{Classes, Flip, Move, Subresources, UNKNOWN_LAYOUT};
use crate::resources::resource::{Resource, Resources};
use crate::submit::{EarlyWaits, Plugin, RecordAgain, Submission};

pub struct Layouts {
    storage: Arc<Storage>,
    classes: Arc<Classes>,
    early_waits: Arc<EarlyWaits>,
    has_several_queues: Arc<AtomicBool>,
    order: Mutex<Order>,
}

#[derive(Default)]
struct Order {
    now: u64,
    last_queue: Option<vk::Queue>,
    /// Oldest first, each with the time at which it begins.
    pending: VecDeque<(u64, Weak<Timeline>)>,
    /// Images whose claims have classes to give back, each with when it was last looked at.
    unsettled: VecDeque<(u64, Weak<Resource>)>,
}

/// The images of this many transitions are found before any is locked, so that the waits for memory overlap.
const FOUND_AT_ONCE: usize = 32;

impl Plugin for Layouts {
    fn execute(
        &self,
        recorder: &mut Recorder,
        states: &mut PluginStates,
        secondary: &Arc<Recording>,
    ) {
        recorder.recording.judged.split();
        states.get_mut::<Transitions>().append(recorder.actions, secondary);
    }

    fn judge(
        &self,
        submission: &mut Submission,
        resources: &Resources,
        record_again: RecordAgain<'_>,
    ) {
        let Submission { queue, family, ref primaries, .. } = *submission;
        let is_used = primaries
            .iter()
            .flat_map(runs)
            .any(|(own, _)| uses_layouts(own) || assumes_layouts(own));
        let mut all = primaries.iter().flat_map(|primary| transitions_of(primary));
        if !is_used && all.all(|one| followed(resources, one).is_none()) {
            return;
        }
        let order = &mut *self.order.lock();
        let horizon = self.begin(order, queue).or(is_used.then_some(order.now));
        let (start, first_row) = (order.now, is_used.then(|| self.classes.row()));
        let (mut starts, mut flips) = (SmallVec::<[u64; 4]>::new(), Vec::new());
        for primary in primaries {
            starts.push(order.now);
            self.play(order, (queue, horizon), resources, transitions_of(primary), &mut flips);
        }
        let Some(first_row) = first_row else { return };
        let history = History::new(&starts, &first_row, &flips);
        let (tables, words) = (&self.storage.tables, self.classes.row_words());
        let (users, (_rows, writers)) = loop {
            let arena = tables.arena();
            submission.judge(record_again, |place, primary| history.holds(place, primary));
            let mut users = Users::default();
            for (primary, start) in submission.primaries.iter().zip(&starts) {
                for (user, offset) in runs(primary).filter(|(own, _)| uses_layouts(own)) {
                    let starts = &mut users.entry(user.handle).or_insert((user, SmallVec::new())).1;
                    starts.push(start + offset);
                }
            }
            let rows = write_rows((tables, words), first_row.clone(), &flips, &users, family);
            // If the tables have grown for the rows, the recordings cannot reach them.
            if arena.is_none_or(|own| tables.is_newest(&own)) {
                break (users, rows);
            }
        };
        let timeline = Arc::new(Timeline {
            queue,
            window: self.early_waits.window(),
            has_several_queues: self.has_several_queues.clone(),
            starts: users.into_iter().map(|(handle, (_, starts))| (handle, starts)).collect(),
            _rows,
            is_shared: false.into(),
            writers,
        });
        if !timeline.writers.is_empty() && self.has_several_queues.load(Ordering::Relaxed) {
            let earlier = order.pending.iter().filter_map(|(_, earlier)| earlier.upgrade());
            earlier.for_each(|earlier| timeline.note_sharing(&earlier));
            if timeline.is_shared.load(Ordering::Relaxed) {
                let what =
                    "the layouts of images in command buffers that are pending on two queues";
                self.storage.driver.leave_out(Check::DescriptorUse, what);
            }
        }
        order.pending.push_back((start, Arc::downgrade(&timeline)));
        submission.first.extend(timeline.writers.iter().filter_map(RowWriter::commands));
        submission.states.get_or_insert_with(|| timeline);
    }

    /// The transitions of a refused submit may have been applied already, so those layouts become unknown.
    fn refused(&self, queue: vk::Queue, primaries: &[Arc<Recording>], resources: &Resources) {
        let all = primaries.iter().flat_map(|primary| transitions_of(primary));
        let unknown = Vec::from_iter(all.map(|own| Transition { layout: UNKNOWN_LAYOUT, ..*own }));
        if !unknown.is_empty() {
            let what = "the layouts that a failed submission would have changed, until their next transition";
            self.storage.driver.leave_out(Check::DescriptorUse, what);
            self.transition(resources, queue, &unknown);
        }
    }
}

impl Layouts {
    pub fn new(device: &Device) -> Self {
        let (classes, early_waits) =
            (device.objects.resources.layout_classes.clone(), device.queues.early_waits.clone());
        let (has_several_queues, order) = Default::default();
        Self { storage: device.storage.clone(), classes, early_waits, has_several_queues, order }
    }

    /// Plays transitions that no command comes between. The host is a null queue.
    pub fn transition(&self, resources: &Resources, queue: vk::Queue, transitions: &[Transition]) {
        let order = &mut *self.order.lock();
        let horizon = self.begin(order, queue);
        self.play(order, (queue, horizon), resources, transitions, &mut Vec::new());
    }

    /// Gives back the classes of claims that stay the same for all pending work. Returns the time at which the oldest
    /// such work begins.
    fn begin(&self, order: &mut Order, queue: vk::Queue) -> Option<u64> {
        if order.last_queue.replace(queue).is_some_and(|last| last != queue) {
            self.has_several_queues.store(true, Ordering::Relaxed);
        }
        order.now += 1;
        while order.pending.pop_front_if(|(_, timeline)| timeline.strong_count() == 0).is_some() {}
        let oldest = order.pending.front().map(|&(start, _)| start);
        let horizon = oldest.unwrap_or(order.now);
        self.classes.advance(order.now, horizon);
        while let Some((_, weak)) = order.unsettled.pop_front_if(|(since, _)| *since < horizon) {
            let Some(image) = weak.upgrade() else { continue };
            let Some(tracked) = image.layouts.as_ref() else { continue };
            let (outdates_slots, is_unsettled) = tracked.settle(horizon);
            if outdates_slots {
                image.refresh_dependents();
            }
            if is_unsettled {
                order.unsettled.push_back((order.now, weak));
            }
        }
        oldest
    }

    fn play(
        &self,
        order: &mut Order,
        (queue, horizon): (vk::Queue, Option<u64>),
        resources: &Resources,
        transitions: &[Transition],
        flips: &mut Vec<Flip>,
    ) {
        let (earlier, mut lacks_class, window) = (flips.len(), false, self.early_waits.window());
        flips.reserve(transitions.len());
        for some in transitions.chunks(FOUND_AT_ONCE) {
            let mut images = [const { None }; FOUND_AT_ONCE];
            for (image, transition) in images.iter_mut().zip(some) {
                *image = followed(resources, transition);
            }
            for (image, transition) in images.iter().zip(some) {
                order.now += 1;
                let Some((image, range)) = image else { continue };
                let (time, Some(tracked)) = (order.now, &image.layouts) else { continue };
                let effect = tracked.transition(
                    *range,
                    transition.layout,
                    Move { queue, time, horizon, window },
                    flips,
                );
                if effect.outdates_slots {
                    image.refresh_dependents();
                    order.unsettled.push_back((time, Arc::downgrade(image)));
                }
                lacks_class |= effect.lacks_class;
            }
        }
        self.classes.apply(&flips[earlier..]);
        if lacks_class {
            self.storage.driver.debug.unchecked(
                "the layouts of some images are not checked",
                "more than 32,000 images in descriptors were changing their layouts at once",
            );
        }
    }
}

/// The image of `transition` and the part of it that moves, if its layouts are followed.
#[inline]
fn followed<'a>(
    resources: &'a Resources,
    transition: &Transition,
) -> Option<(impl Deref<Target = Arc<Resource>> + use<'a>, Subresources)> {
    let image = resources.lend(transition.image)?;
    let range = image.layouts.as_ref()?.whole.shared(transition.range)?;
    Some((image, range))
}
