//! Gathers what a lean shader assumes.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use vksan_glsl_helpers::layout::MOST_LIMITS;

use crate::{Assumptions, Limit, SlotNeed};

/// The sets, and the places in their tables, of all slots that an access may use.
pub(crate) type Slots = SmallVec<[(u32, Range<u32>); 1]>;

/// What has been assumed so far.
#[derive(Default)]
pub(crate) struct Assumed {
    /// How often, so that an access can be seen to have added to it.
    pub count: u32,
    pub vertex_locations: u64,
    /// The least word, the bits and those of the format word, by set, first slot and end.
    slots: BTreeMap<(u32, u32, u32), (u32, u32, u32)>,
    pairs: BTreeSet<[(u32, u32, u32); 2]>,
    limits: Vec<Limit>,
    /// The numbers of those, by set, slot and stride.
    limits_of: FxHashMap<(u32, u32, u32), SmallVec<[u32; 2]>>,
}

impl Assumed {
    /// Each of `slots` has a word of at least `least`, with all of `bits`.
    pub fn need(&mut self, slots: &Slots, least: u32, bits: u32) {
        self.count += 1;
        for (set, slots) in slots {
            let need = self.slots.entry((*set, slots.start, slots.end)).or_default();
            *need = (need.0.max(least), need.1 | bits, need.2);
        }
    }

    /// Each of `slots` has a format word with all of `bits`.
    pub fn need_format(&mut self, slots: &Slots, bits: u32) {
        for (set, slots) in slots {
            self.slots.entry((*set, slots.start, slots.end)).or_default().2 |= bits;
        }
    }

    /// Each of `images` allows the filters of each of `samplers`.
    pub fn need_filters(&mut self, images: &Slots, samplers: &Slots) {
        for image in images {
            let pair =
                |sampler| [image, sampler].map(|(set, slots)| (*set, slots.start, slots.end));
            self.pairs.extend(samplers.iter().map(pair));
        }
    }

    /// The number of a limit that covers `wanted`. Members of one element may share theirs, and so their test.
    pub(super) fn limit(&mut self, wanted: Limit) -> Option<u32> {
        let alike = self.limits_of.entry((wanted.set, wanted.slot, wanted.stride)).or_default();
        for &number in &*alike {
            let known = &mut self.limits[number as usize];
            let (first_end, end) =
                (known.first_end.min(wanted.first_end), known.end.max(wanted.end));
            let is_shared = wanted.covers_members() && end - first_end < wanted.stride;
            if *known == wanted || (is_shared && known.shift == wanted.shift) {
                (known.first_end, known.end) = (first_end, end);
                return Some(number);
            }
        }
        let number = Some(self.limits.len() as u32).filter(|&number| number < MOST_LIMITS)?;
        alike.push(number);
        self.limits.push(wanted);
        Some(number)
    }

    pub fn finish(self) -> Assumptions {
        let need = |((set, start, end), (least, bits, format))| SlotNeed {
            set,
            slots: start..end,
            least,
            bits,
            format,
        };
        let pair = |both: [_; 2]| both.map(|(set, start, end)| (set, start..end));
        let pairs = self.pairs.into_iter().map(pair).collect();
        let slots = self.slots.into_iter().map(need).collect();
        Assumptions { slots, pairs, limits: self.limits, vertex_locations: self.vertex_locations }
    }
}
