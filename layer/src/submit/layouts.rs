//! Plays each batch's layout transitions, and tells its commands which claims are true for them.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};

use ash::vk;
use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use vksan_glsl_helpers::layout::SET_UNTRACKED;
use vksan_instrument::Check;

use super::early_waits::{EarlyWaits, Window};
use super::full_forms::{self, History, RecordAgain};
use crate::command::{Command, Recording, RowWriter, Storage, Transition};
use crate::context::handles::Named;
use crate::context::tables::Table;
use crate::resources::image_layout::{
    Classes, Flip, Mismatch, Move, Row, Subresources, TrackedImage, UNKNOWN_LAYOUT,
};
use crate::resources::resource::{Resource, Resources};

pub struct Layouts {
    storage: Arc<Storage>,
    pub classes: Arc<Classes>,
    pub early_waits: EarlyWaits,
    /// More than one queue, or a queue and the host, have changed or used layouts.
    has_several_queues: AtomicBool,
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

/// When the recordings of one batch ran. It keeps their rows, and the history that they are judged by.
pub struct Timeline {
    queue: vk::Queue,
    window: Window,
    starts: FxHashMap<vk::CommandBuffer, SmallVec<[u64; 1]>>,
    _rows: Option<Table>,
    /// Whether one of them was pending on another queue too, and so may have read that batch's rows.
    is_shared: AtomicBool,
    /// These must run before the batch.
    pub writers: Vec<RowWriter>,
}

/// The recordings whose shaders look at layouts, each with the times at which it begins.
type Users<'r> = FxHashMap<vk::CommandBuffer, (&'r Arc<Recording>, SmallVec<[u64; 1]>)>;

/// The images of this many transitions are found before any is locked, so that the waits for memory overlap.
const FOUND_AT_ONCE: usize = 32;

impl Timeline {
    fn note_sharing(&self, other: &Self) {
        if self.queue != other.queue && self.starts.keys().any(|own| other.starts.contains_key(own))
        {
            self.is_shared.store(true, Ordering::Relaxed);
            other.is_shared.store(true, Ordering::Relaxed);
        }
    }

    /// Whether its commands are sure to have read their own rows.
    pub fn is_alone(&self) -> bool {
        !self.is_shared.load(Ordering::Relaxed)
    }
}

impl Layouts {
    pub fn new(storage: &Arc<Storage>) -> Self {
        let (classes, early_waits, has_several_queues, order) = Default::default();
        Self { storage: storage.clone(), classes, early_waits, has_several_queues, order }
    }

    /// Comes before the driver gets the batch. `None` if none of its shaders looks at layouts.
    /// Afterwards `primaries` are the recordings that are to run.
    ///
    /// # Safety
    /// The running call submits `primaries`.
    pub unsafe fn submit(
        &self,
        resources: &Resources,
        (queue, family): (vk::Queue, u32),
        primaries: &mut [Arc<Recording>],
        record_again: RecordAgain<'_>,
    ) -> Option<Arc<Timeline>> {
        let is_used = primaries.iter().any(|primary| {
            primary.layout_users().next().is_some() || full_forms::assumes_layouts(primary)
        });
        let mut all = primaries.iter().flat_map(|primary| &primary.transitions.list);
        // SAFETY: a command buffer is invalid once one of its images is destroyed.
        if !is_used && all.all(|one| unsafe { followed(resources, one) }.is_none()) {
            full_forms::settle(primaries, None, (record_again, family));
            return None;
        }
        let order = &mut *self.order.lock();
        let horizon = self.begin(order, queue).or(is_used.then_some(order.now));
        let (start, first_row) = (order.now, is_used.then(|| self.classes.row()));
        let (mut starts, mut flips) = (SmallVec::<[u64; 4]>::new(), Vec::new());
        for primary in &*primaries {
            starts.push(order.now);
            // SAFETY: as above.
            unsafe {
                self.play(order, (queue, horizon), resources, &primary.transitions.list, &mut flips)
            };
        }
        let history = first_row.as_ref().map(|row| History::new(&starts, row, &flips));
        full_forms::settle(primaries, history.as_ref(), (record_again, family));
        let mut users = Users::default();
        for (primary, start) in primaries.iter().zip(starts) {
            for (user, offset) in primary.layout_users() {
                let (_, starts) = users.entry(user.handle).or_insert((user, SmallVec::new()));
                starts.push(start + offset);
            }
        }
        let (rows, writers) = self.write_rows(first_row?, &flips, &users, family);
        let starts = users.into_iter().map(|(handle, (_, starts))| (handle, starts)).collect();
        let timeline = Arc::new(Timeline {
            queue,
            window: self.early_waits.window(),
            starts,
            _rows: rows,
            is_shared: false.into(),
            writers,
        });
        if !timeline.writers.is_empty() && self.has_several_queues.load(Ordering::Relaxed) {
            let earlier = order.pending.iter().filter_map(|(_, earlier)| earlier.upgrade());
            earlier.for_each(|earlier| timeline.note_sharing(&earlier));
            if !timeline.is_alone() {
                let what =
                    "the layouts of images in command buffers that are pending on two queues";
                self.storage.driver.leave_out(Check::DescriptorUse, what);
            }
        }
        order.pending.push_back((start, Arc::downgrade(&timeline)));
        Some(timeline)
    }

    /// Comes after the driver has refused `primaries`, whose transitions may have been played.
    ///
    /// # Safety
    /// The running call has submitted them.
    pub unsafe fn forget(
        &self,
        resources: &Resources,
        queue: vk::Queue,
        primaries: impl Iterator<Item = Arc<Recording>>,
    ) {
        let unknown = |own: &Transition| Transition { layout: UNKNOWN_LAYOUT, ..*own };
        for primary in primaries {
            let transitions: Vec<_> = primary.transitions.list.iter().map(unknown).collect();
            if !transitions.is_empty() {
                let what = "the layouts that a failed submission would have changed, until their next transition";
                self.storage.driver.leave_out(Check::DescriptorUse, what);
            }
            // SAFETY: as in `submit`.
            unsafe { self.transition(resources, queue, &transitions) };
        }
    }

    /// Plays transitions that no command comes between. The host is a null queue.
    ///
    /// # Safety
    /// The running call names their images.
    pub unsafe fn transition(
        &self,
        resources: &Resources,
        queue: vk::Queue,
        transitions: &[Transition],
    ) {
        let order = &mut *self.order.lock();
        let horizon = self.begin(order, queue);
        // SAFETY: as the caller promises.
        unsafe { self.play(order, (queue, horizon), resources, transitions, &mut Vec::new()) };
    }

    /// Settles the claims that no pending work sees change. Returns when the oldest such work begins.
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

    /// # Safety
    /// The images of `transitions` are not destroyed meanwhile.
    unsafe fn play(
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
                // SAFETY: as the caller promises.
                *image = unsafe { followed(resources, transition) };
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
            self.storage.driver.voice.unchecked(
                "the layouts of some images are not checked",
                "more than 32,000 images in descriptors were changing their layouts at once",
            );
        }
    }

    /// Points each command's record to its row. One that runs more than once gets what is true every time.
    fn write_rows(
        &self,
        mut row: Row,
        flips: &[Flip],
        users: &Users<'_>,
        family: u32,
    ) -> (Option<Table>, Vec<RowWriter>) {
        let words = self.classes.row_words();
        row.widen(words);
        // The commands between two transitions share a row.
        let (mut groups, mut moments) = (Vec::new(), Vec::new());
        for (recording, starts) in users.values() {
            let mut rest = &recording.commands[..];
            while let Some(first) = rest.first() {
                let before = recording.transitions.before(first.number);
                let next = recording.transitions.list.get(before as usize);
                let last = next.map_or(u32::MAX, |transition| transition.after);
                let count = rest.iter().take_while(|command| command.number <= last).count();
                moments.extend(starts.iter().map(|start| (start + before, groups.len())));
                groups.push((*recording, &rest[..count], Row(vec![u32::MAX; words])));
                rest = &rest[count..];
            }
        }
        moments.sort_unstable();
        let mut flips = flips.iter().peekable();
        for (time, group) in moments {
            while let Some(flip) = flips.next_if(|flip| flip.time <= time) {
                row.set(flip.class, flip.is_true);
            }
            groups[group].2.0.iter_mut().zip(&row.0).for_each(|(all, now)| *all &= now);
        }

        let (mut places, last) = (FxHashMap::default(), words as u32 - 1);
        for (.., row) in &groups {
            let next = (places.len() * (1 + words)) as u32;
            places.entry(row).or_insert(next);
        }
        let table = self.storage.tables.allocate((places.len() * (1 + words)) as u32);
        if let Some(table) = &table {
            for (row, &place) in &places {
                table.write(place, std::iter::once(last).chain(row.0.iter().copied()));
            }
        }
        let writers = groups.chunk_by(|a, b| Arc::ptr_eq(a.0, b.0)).filter_map(|own| {
            let of_commands = own.iter().flat_map(|(_, commands, row)| {
                let place = table.as_ref().map_or(SET_UNTRACKED, |table| table.start + places[row]);
                std::iter::repeat_n(place, commands.len())
            });
            own[0].0.point_to_rows(of_commands, family)
        });
        let writers = writers.collect();
        (table, writers)
    }

    /// Whether a batch is sure to have run in the order of the calls.
    pub fn is_in_order(&self, timeline: &Timeline) -> bool {
        timeline.window == 0 || !self.has_several_queues.load(Ordering::Relaxed)
    }

    /// What made a claim false when `command` ran.
    pub fn mismatch(
        &self,
        (timeline, recording, command): (&Timeline, &Recording, &Command),
        image: &TrackedImage,
        (range, layout): (Subresources, vk::ImageLayout),
    ) -> Option<Mismatch> {
        let before = recording.transitions.before(command.number);
        let mut times = timeline.starts.get(&recording.handle)?.iter().map(|start| start + before);
        let (time, mismatch) =
            times.find_map(|time| Some((time, image.mismatch_at(range, layout, time)?)))?;
        let window = if self.is_in_order(timeline) { 0 } else { timeline.window };
        if !image.is_known_to(timeline.queue, window, time) {
            let what = "the layouts of images that changed while work waited for a signal that was still to be submitted";
            self.storage.driver.leave_out(Check::DescriptorUse, what);
            return None;
        }
        Some(mismatch)
    }
}

/// The image of `transition` and the part of it that moves, if its layouts are followed.
///
/// # Safety
/// It is not destroyed while the result lives.
#[inline(always)]
unsafe fn followed<'r>(
    resources: &'r Resources,
    transition: &Transition,
) -> Option<(Named<'r, Resource>, Subresources)> {
    // SAFETY: as the caller promises.
    let image = unsafe { resources.named(transition.image) }?;
    let range = image.layouts.as_ref()?.whole.shared(transition.range)?;
    Some((image, range))
}
