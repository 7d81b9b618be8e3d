//! For each block of a function, the nearest other that every way from it to the end passes.

use rustc_hash::FxHashMap;

use super::Context;
use crate::module::Function;

/// By position in the function. `None` where only the end is sure to come, or not even that.
/// The blocks that are `exits` may end the function as well as branch.
pub(crate) fn post_dominators(
    context: Context<'_>,
    function: &Function,
    exits: &[bool],
) -> Vec<Option<usize>> {
    let end = function.blocks.len();
    let positions = FxHashMap::from_iter(function.blocks.iter().map(|block| block.label).zip(0..));
    let mut predecessors = vec![Vec::new(); end + 1];
    let mut successors = Vec::new();
    for (position, block) in function.blocks.iter().enumerate() {
        let labels = context.definitions.successors(context.globals, block);
        let mut next =
            Vec::from_iter(labels.iter().filter_map(|label| positions.get(label).copied()));
        next.extend((next.is_empty() || exits[position]).then_some(end));
        next.iter().for_each(|&next: &usize| predecessors[next].push(position));
        successors.push(next);
    }

    // Backwards from the end, which gets the highest rank.
    let (mut order, mut ranks, mut is_seen) = (Vec::new(), vec![0; end + 1], vec![false; end + 1]);
    let mut path = vec![end];
    while let Some(&block) = path.last() {
        match predecessors[block].pop() {
            Some(earlier) => {
                path.extend((!std::mem::replace(&mut is_seen[earlier], true)).then_some(earlier))
            }
            None => {
                ranks[block] = order.len();
                order.extend(path.pop());
            }
        }
    }

    let mut nearest = vec![None; end + 1];
    nearest[end] = Some(end);
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for &block in order.iter().rev().skip(1) {
            let known = successors[block].iter().copied().filter(|&next| nearest[next].is_some());
            let common = known.reduce(|mut a, mut b| {
                while a != b {
                    let lower = if ranks[a] < ranks[b] { &mut a } else { &mut b };
                    *lower = nearest[*lower].unwrap_or(end);
                }
                a
            });
            has_changed |= std::mem::replace(&mut nearest[block], common) != common;
        }
    }
    nearest.into_iter().take(end).map(|block| block.filter(|&block| block != end)).collect()
}
