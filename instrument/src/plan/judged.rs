//! Leaves to the host what is the same throughout a command, where the host can judge it.

use std::ops::Range;

use super::ShaderState;
use crate::Limit;
use crate::analysis::{Declared, Path, Root};
use crate::assumptions::Slots;
use crate::guard::{Expr, Node};

/// An index that varies is taken to reach every descriptor of an array that has no more than this.
/// The host looks at each for every command, so in a longer array the shader looks at the one it uses.
const MOST_JUDGED: u32 = 64;

impl ShaderState<'_> {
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
        Some(self.exprs.hoist(self.exprs.make(Node::Limit(number))))
    }
}
