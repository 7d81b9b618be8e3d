//! Leaves to the host what is the same throughout a command, where the host can judge it.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use vksan_glsl_helpers::layout::MOST_LIMITS;

use super::translator::Translator;
use crate::analysis::{Declared, Path, Root};
use crate::assumptions::{Assumptions, Limit, SlotNeed};
use crate::guard::expr::{Expr, Node};

/// An index that varies is taken to reach every descriptor of an array that has no more than this.
/// The host looks at each for every command, so in a longer array the shader looks at the one it uses.
const MOST_JUDGED: u32 = 64;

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
    fn limit(&mut self, wanted: Limit) -> Option<u32> {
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

impl Translator<'_> {
    /// The slots that `path` may lead to, if the host judges them all.
    pub fn judged_slots(&mut self, path: &Path) -> Option<Slots> {
        let (judged, trace) = (self.judged?, self.trace);
        let of = |&number: &u32| {
            let resource = &trace.resources[number as usize];
            let place = judged.bindings.get(&(resource.set, resource.binding))?;
            let binding = self.bindings.get(place)?;
            let count = match resource.declared {
                Declared::One => binding.count?.min(1),
                Declared::Array(declared) => binding.count?.min(declared),
                Declared::Unsized => binding.count?,
            };
            let reached = match (path.root, path.descriptor_index) {
                (Root::Resource(_), Some(index)) => Some(self.range(index, 0)),
                _ => None,
            };
            let Range { start, end } = match reached.filter(|reached| reached.is_below(count)) {
                Some(only) if only.low == only.high => only.low as u32..only.high as u32 + 1,
                // It becomes zero where it is bad for another array.
                Some(reached) => 0..reached.high as u32 + 1,
                None => 0..count,
            };
            let first = binding.first_slot;
            (1..=MOST_JUDGED)
                .contains(&(end - start))
                .then(|| (resource.set, first + start..first + end))
        };
        let slots: Slots = trace.candidates(&path.root).iter().map(of).collect::<Option<_>>()?;
        (!slots.is_empty()).then_some(slots)
    }

    /// Whether the host will see to it that the word of `path` is at least `least`, with all of `bits`.
    pub fn assume(&mut self, path: &Path, least: u32, bits: u32) -> bool {
        self.judged_slots(path).inspect(|slots| self.assumed.need(slots, least, bits)).is_some()
    }

    /// The count that the host works out for `wanted`. `None` if it cannot.
    pub fn limit(&mut self, wanted: Limit) -> Option<Expr> {
        // Where elements overlap, every range cuts one.
        let may_be_whole = wanted.end - wanted.first_end < wanted.stride;
        let number = may_be_whole.then(|| self.assumed.limit(wanted))??;
        self.assumed.count += 1;
        let limit = self.exprs.make(Node::Limit(number));
        Some(self.exprs.hoist(limit))
    }
}
