//! For each block of a function, its immediate post-dominator: the nearest other block that every path from it
//! to the function's end passes.

use petgraph::algo::dominators::simple_fast;
use petgraph::graph::{DiGraph, NodeIndex};

use super::Context;
use crate::module::Function;

/// By position in the function. `None` where only the end is sure to come, or not even that.
/// The blocks that are `exits` may end the function as well as branch.
pub(crate) fn post_dominators(
    context: Context<'_>,
    function: &Function,
    exits: &[bool],
) -> Vec<Option<usize>> {
    let (end, positions) = (function.blocks.len(), function.positions());
    let mut backwards = DiGraph::<(), ()>::new();
    let nodes = Vec::from_iter((0..=end).map(|_| backwards.add_node(())));
    for (position, block) in function.blocks.iter().enumerate() {
        let labels = context.successors(block);
        let mut next = Vec::from_iter(labels.iter().filter_map(|it| positions.get(it).copied()));
        next.extend((next.is_empty() || exits[position]).then_some(end));
        backwards.extend_with_edges(next.into_iter().map(|next| (nodes[next], nodes[position])));
    }
    let dominators = simple_fast(&backwards, nodes[end]);
    let nearest = |&node| dominators.immediate_dominator(node).map(NodeIndex::index);
    nodes[..end].iter().map(|node| nearest(node).filter(|&block| block != end)).collect()
}
