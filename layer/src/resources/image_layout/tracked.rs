//! The layouts of one image, and the claims that descriptors make of them.

use std::sync::Arc;

use ash::vk::{self, ImageLayout as Layout};
use smallvec::{SmallVec, smallvec};

use super::classes::{Class, Classes, Flip};
use super::matching::matches;
use super::subresources::Subresources;
use crate::context::BriefLock;

/// After its slots have been rewritten this often, a claim keeps its class: its image is a render target.
const MOST_REWRITES: u8 = 6;

pub struct TrackedImage {
    pub whole: Subresources,
    classes: Arc<Classes>,
    state: BriefLock<State>,
}

struct State {
    /// One for each subresource, or one for all.
    layouts: SmallVec<[Layout; 2]>,
    claims: SmallVec<[Claim; 1]>,
    moved_at: u64,
    /// The last [window](Move::window) in which its layout changed, and who changed it then.
    movers: (u32, Movers),
    /// Its layout is not known before this time, since several queues changed it in no known order.
    known_from: u64,
    /// It is an alias of other images, whose transitions change it too, so its layout is never known.
    is_aliased: bool,
}

/// The queues that have changed the image's layout. The host is a null queue.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Movers {
    Only(vk::Queue),
    Several,
}

struct Claim {
    range: Subresources,
    layout: Layout,
    class: Class,
    rewrites: u8,
    /// It has a class, which slots that were written before do not say yet.
    has_stale_slots: bool,
    latest: Verdict,
    /// The earlier ones that pending work may see, oldest first.
    history: SmallVec<[Verdict; 2]>,
}

/// A time, and from then on why the claim is false, or `None` if it is true.
type Verdict = (u64, Option<PackedMismatch>);

/// A [`Mismatch`] that fits in registers: a layout, and a place among all the image's subresources.
type PackedMismatch = (Layout, u32);

/// A subresource that makes a claim false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Mismatch {
    pub layout: Layout,
    /// Its aspect, level and layer.
    pub subresource: [u32; 3],
}

/// When, and by whom, a layout is changed.
#[derive(Clone, Copy)]
pub struct Move {
    pub queue: vk::Queue,
    pub time: u64,
    /// No pending work is from before this time. `None` if no work that uses images is pending.
    pub horizon: Option<u64>,
    /// Not zero while submitted work waits for a signal that is still to come, and so may run after later submissions.
    /// Each such period has its own number.
    pub window: u32,
}

/// What a transition did to the image's claims.
#[derive(Default)]
pub struct Effect {
    /// Some claim has another class.
    pub outdates_slots: bool,
    pub lacks_class: bool,
}

impl Claim {
    /// No pending work is from before `horizon`.
    #[inline(always)]
    fn change(&mut self, verdict: Verdict, horizon: u64) {
        if self.latest.0 <= horizon {
            self.history.clear();
        } else if self.history.get(1).is_some_and(|&(since, _)| since <= horizon) {
            let outlived = self.history.partition_point(|&(since, _)| since <= horizon);
            self.history.drain(..outlived - 1);
        }
        let before = std::mem::replace(&mut self.latest, verdict);
        if verdict.0 > horizon {
            self.history.push(before);
        }
    }
}

impl TrackedImage {
    pub fn new(whole: Subresources, layout: Layout, classes: &Arc<Classes>) -> Self {
        let (layouts, claims) = (smallvec![layout], SmallVec::new());
        let movers = (0, Movers::Several);
        let state =
            State { layouts, claims, moved_at: 0, movers, known_from: 0, is_aliased: false };
        Self { whole, classes: classes.clone(), state: BriefLock::new(state) }
    }

    /// The class for a descriptor. One that `is_copied` cannot be rewritten, so it keeps its class.
    pub fn claim(&self, range: Subresources, layout: Layout, is_copied: bool) -> Class {
        let State { layouts, claims, moved_at, .. } = &mut *self.state.lock();
        let known = claims.iter().position(|claim| (claim.range, claim.layout) == (range, layout));
        let place = known.unwrap_or_else(|| {
            let mismatch = self.misfit(layouts, range, layout, None);
            claims.push(Claim {
                range,
                layout,
                class: Class::settled(mismatch.is_none()),
                rewrites: 0,
                has_stale_slots: false,
                latest: (*moved_at, mismatch),
                history: SmallVec::new(),
            });
            claims.len() - 1
        });
        let claim = &mut claims[place];
        if is_copied {
            claim.rewrites = MOST_REWRITES;
            if claim.class.is_settled() {
                let Some(class) = self.classes.take(claim.latest.1.is_none()) else {
                    return Class::settled(true);
                };
                (claim.class, claim.has_stale_slots) = (class, true);
            }
        }
        claim.class
    }

    #[inline(always)]
    fn misfit(
        &self,
        layouts: &[Layout],
        range: Subresources,
        claimed: Layout,
        last: Option<PackedMismatch>,
    ) -> Option<PackedMismatch> {
        match *layouts {
            [layout] if layout == claimed => None,
            [layout] if !matches(claimed, layout, range.first()[0] == Subresources::STENCIL) => {
                Some((layout, self.whole.place_of(range.first())))
            }
            _ => self.search(layouts, range, claimed, last),
        }
    }

    /// Finds a subresource that is in another layout. It begins at the one that was found `last`, since uploads go
    /// through an image in order.
    #[cold]
    fn search(
        &self,
        layouts: &[Layout],
        range: Subresources,
        claimed: Layout,
        last: Option<PackedMismatch>,
    ) -> Option<PackedMismatch> {
        let first = last.map_or(0, |(_, place)| range.place_of(self.whole.at(place)));
        // One layout for all can mean two things: one for depth, and one for stencil.
        let count = if layouts.len() == 1 { range.count().min(2) } else { range.count() };
        (first..first + count).find_map(|place| {
            let subresource = range.at(place % range.count());
            let place = self.whole.place_of(subresource);
            let layout = layouts[(place as usize).min(layouts.len() - 1)];
            let is_stencil = subresource[0] == Subresources::STENCIL;
            (!matches(claimed, layout, is_stencil)).then_some((layout, place))
        })
    }

    /// Adds to `flips` what is to be applied to the classes.
    #[inline]
    pub fn transition(
        &self,
        range: Subresources,
        layout: Layout,
        by: Move,
        flips: &mut Vec<Flip>,
    ) -> Effect {
        let State { layouts, claims, moved_at, movers, known_from, is_aliased } =
            &mut *self.state.lock();
        let layout = if *is_aliased { super::UNKNOWN_LAYOUT } else { layout };
        *moved_at = by.time;
        if by.window == movers.0 && by.window != 0 && movers.1 != Movers::Only(by.queue) {
            (movers.1, *known_from) = (Movers::Several, u64::MAX);
        } else if range == self.whole {
            *known_from = by.time.min(*known_from);
        }
        if by.window > movers.0 {
            *movers = (by.window, Movers::Only(by.queue));
        }
        if range == self.whole {
            layouts.truncate(1);
            layouts[0] = layout;
        } else {
            layouts.resize(self.whole.count() as usize, layouts[0]);
            for place in 0..range.count() {
                layouts[self.whole.place_of(range.at(place)) as usize] = layout;
            }
        }

        let mut effect = Effect::default();
        for claim in claims {
            let Some(moved) = claim.range.shared(range) else { continue };
            let (_, before) = claim.latest;
            let searched = if before.is_some() { claim.range } else { moved };
            let after = self.misfit(layouts, searched, claim.layout, before);
            if after == before {
                continue;
            }
            claim.change((by.time, after), by.horizon.unwrap_or(by.time));
            if after.is_none() != before.is_none() {
                flips.extend(self.flip(claim, by, &mut effect));
            }
        }
        effect
    }

    fn flip(&self, claim: &mut Claim, by: Move, effect: &mut Effect) -> Option<Flip> {
        let is_true = claim.latest.1.is_none();
        effect.outdates_slots |= std::mem::take(&mut claim.has_stale_slots);
        if claim.class.is_settled() {
            effect.outdates_slots = true;
            claim.rewrites = claim.rewrites.saturating_add(1);
            if by.horizon.is_none() && claim.rewrites < MOST_REWRITES {
                claim.class = Class::settled(is_true);
                return None;
            }
            let Some(class) = self.classes.take(!is_true) else {
                effect.lacks_class = true;
                claim.class = Class::settled(true);
                return None;
            };
            claim.class = class;
        }
        Some(Flip { time: by.time, class: claim.class, is_true })
    }

    /// Gives back the classes of claims that have not changed since `horizon`.
    /// Returns whether slots are outdated, and whether any claim is still to be settled.
    pub fn settle(&self, horizon: u64) -> (bool, bool) {
        let (mut outdates_slots, mut is_unsettled) = (false, false);
        for claim in &mut self.state.lock().claims {
            let (since, mismatch) = claim.latest;
            if claim.class.is_settled() || claim.rewrites >= MOST_REWRITES {
                continue;
            }
            is_unsettled |= since >= horizon;
            if since < horizon {
                let settled = Class::settled(mismatch.is_none());
                self.classes.give_back(std::mem::replace(&mut claim.class, settled));
                outdates_slots = true;
            }
        }
        (outdates_slots, is_unsettled)
    }

    /// What made a claim false at `time`, if that is known.
    pub fn mismatch_at(&self, range: Subresources, layout: Layout, time: u64) -> Option<Mismatch> {
        let claims = &self.state.lock().claims;
        let claim = claims.iter().find(|claim| (claim.range, claim.layout) == (range, layout))?;
        let verdict = match claim.history.partition_point(|&(since, _)| since <= time) {
            _ if claim.latest.0 <= time => claim.latest,
            later => claim.history[later.checked_sub(1)?],
        };
        verdict.1.map(|(layout, place)| Mismatch { layout, subresource: self.whole.at(place) })
    }

    pub fn note_alias(&self) {
        self.state.lock().is_aliased = true;
    }

    /// Whether work that was submitted to `queue` in `window` finds the layout that the image has at `time`.
    pub fn is_known_to(&self, queue: vk::Queue, window: u32, time: u64) -> bool {
        let State { movers, known_from, .. } = *self.state.lock();
        known_from <= time
            && (window == 0 || movers.0 < window || movers == (window, Movers::Only(queue)))
    }
}

impl Drop for TrackedImage {
    fn drop(&mut self) {
        for claim in self.state.get_mut().claims.iter().filter(|claim| !claim.class.is_settled()) {
            self.classes.give_back(claim.class);
        }
    }
}
