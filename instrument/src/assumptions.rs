//! What a lean shader takes for granted, and so the host must judge for each command.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use vksan_glsl_helpers::layout::{MOST_LIMITS, SLOT_ANYTHING};

/// If any of these fails, the command must run a form of the shader that does not assume it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Assumptions {
    /// Ordered by set.
    pub slots: Vec<SlotNeed>,
    /// Images, and the samplers whose filters they allow: each a set, and places in its table.
    pub pairs: Vec<[(u32, Range<u32>); 2]>,
    /// In the order of their words in the command's record.
    pub limits: Vec<Limit>,
    /// A bit for each location of a vertex input whose fetches are inside their buffer.
    pub vertex_locations: u64,
}

/// What the words of some slots must be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SlotNeed {
    /// The descriptor set.
    pub set: u32,
    /// Their places in its table.
    pub slots: Range<u32>,
    /// The least word, which says that a descriptor is valid, or that a range is long enough.
    pub least: u32,
    /// The `FIT_*` bits that each must have.
    pub bits: u32,
    /// The bits that the format word of each must have.
    pub format: u32,
}

/// A count of the elements in a descriptor's range, which the host works out for the shader.
///
/// The shader takes an element to be wholly in range or wholly outside, and the first to be in range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    /// The descriptor set.
    pub set: u32,
    /// The descriptor's place in its table.
    pub slot: u32,
    /// How many bits of the slot's word are below the size.
    pub shift: u32,
    /// Where the first scalar ends that the shader touches of element zero.
    pub first_end: u32,
    /// Where the last ends.
    pub end: u32,
    /// The distance from one element to the next.
    pub stride: u32,
}

impl Assumptions {
    /// Whether the shader checks everything itself.
    pub fn is_empty(&self) -> bool {
        self.slots.is_empty() && self.vertex_locations == 0
    }
}

impl Limit {
    /// Whether one count should serve for all members of an element. A range that cuts an element
    /// then needs the full form, and a buffer of a round size cuts those of any other stride.
    pub(crate) fn covers_members(&self) -> bool {
        self.stride.is_power_of_two()
    }

    /// The count for a slot that holds `word`. `None` if the shader's assumptions are false.
    pub fn count(&self, word: u32) -> Option<u32> {
        if word == SLOT_ANYTHING {
            return Some(u32::MAX);
        }
        let range = (word >> self.shift).checked_sub(1)?;
        let room = range.checked_sub(self.end)?;
        let is_cut = room % self.stride + (self.end - self.first_end) >= self.stride;
        (!is_cut).then_some(room / self.stride + 1)
    }
}

/// The sets, and the places in their tables, of all slots that an access may use.
pub(crate) type Slots = SmallVec<[(u32, Range<u32>); 1]>;

/// What has been assumed so far.
#[derive(Default)]
pub(crate) struct Assumed {
    /// How often, so that an access can be seen to have added to it.
    pub count: u32,
    pub vertex_locations: u64,
    /// By set, first slot and end.
    slots: BTreeMap<(u32, u32, u32), SlotNeed>,
    pairs: BTreeSet<[(u32, u32, u32); 2]>,
    limits: Vec<Limit>,
    /// The numbers of those, by set, slot and stride.
    limits_of: FxHashMap<(u32, u32, u32), SmallVec<[u32; 2]>>,
}

impl Assumed {
    /// Each of `slots` has a word of at least `least`, with all of `bits`.
    pub fn need(&mut self, slots: &Slots, least: u32, bits: u32) {
        self.count += 1;
        self.update(slots, |need| {
            (need.least, need.bits) = (need.least.max(least), need.bits | bits)
        });
    }

    fn update(&mut self, slots: &Slots, change: impl Fn(&mut SlotNeed)) {
        for (set, slots) in slots.iter().cloned() {
            let need = self.slots.entry((set, slots.start, slots.end));
            change(need.or_insert(SlotNeed { set, slots, least: 0, bits: 0, format: 0 }));
        }
    }

    /// Each of `slots` has a format word with all of `bits`.
    pub fn need_format(&mut self, slots: &Slots, bits: u32) {
        self.update(slots, |need| need.format |= bits);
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
    pub fn limit(&mut self, wanted: Limit) -> Option<u32> {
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
        let pair = |both: [_; 2]| both.map(|(set, start, end)| (set, start..end));
        let pairs = self.pairs.into_iter().map(pair).collect();
        let slots = self.slots.into_values().collect();
        Assumptions { slots, pairs, limits: self.limits, vertex_locations: self.vertex_locations }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_counts_whole_elements_and_refuses_a_range_that_cuts_one() {
        // Three words at byte 20 of elements that are 32 bytes apart.
        let limit = Limit { set: 0, slot: 1, shift: 0, first_end: 24, end: 32, stride: 32 };
        for range in 0..200 {
            let fitting = |end| (0u32..).take_while(|element| element * 32 + end <= range).count();
            let (whole, begun) = (fitting(32) as u32, fitting(24) as u32);
            assert_eq!(limit.count(range + 1), (whole > 0 && whole == begun).then_some(whole));
        }
        assert_eq!(limit.count(0), None);
    }
}
