//! The blocks that can run, the edges between them, and which dominates which.
//!
//! Structured control flow is reducible, so one pass in reverse postorder finds the dominators.

use smallvec::SmallVec;

use super::Context;
use crate::module::{Block, DenseMap, Function, Id};

/// A block's place in [`Flow::nodes`].
pub(crate) type BlockNumber = usize;

pub(crate) struct FlowNode<'a> {
    pub block: &'a Block,
    pub function: &'a Function,
    pub successors: SmallVec<[BlockNumber; 2]>,
    /// In rising order. Those that are not below the block's own number are back edges.
    pub predecessors: SmallVec<[BlockNumber; 2]>,
    /// The nearest block that every way here passes. An entry block has itself.
    pub dominator: BlockNumber,
    /// Its place in a walk down the tree of dominators, and how many blocks it dominates.
    pub rank: usize,
    size: usize,
}

/// The reachable blocks of some functions, each function's in reverse postorder.
pub(crate) struct Flow<'a> {
    pub nodes: Vec<FlowNode<'a>>,
    numbers: DenseMap<BlockNumber>,
}

impl<'a> Flow<'a> {
    pub fn new(context: Context<'a>) -> Self {
        let mut flow = Self { nodes: Vec::new(), numbers: DenseMap::new(context.globals.bound()) };
        let mut unseen = DenseMap::new(context.globals.bound());
        for function in context.functions {
            let first = flow.nodes.len();
            function.blocks.iter().for_each(|block| unseen.insert(block.label.0, block));
            for block in postorder(context, function, &mut unseen).into_iter().rev() {
                let (number, none) = (flow.nodes.len(), SmallVec::new);
                flow.numbers.insert(block.label.0, number);
                flow.nodes.push(FlowNode {
                    block,
                    function,
                    successors: none(),
                    predecessors: none(),
                    dominator: first,
                    rank: first,
                    size: 1,
                });
            }
            for block in &function.blocks {
                unseen.remove(block.label.0);
            }
            flow.connect(context, first);
            flow.dominate(first);
        }
        flow
    }

    /// `None` for a block that never runs.
    pub fn number(&self, label: Id) -> Option<BlockNumber> {
        self.numbers.get(label.0).copied()
    }

    /// Whether every way to `later` passes `earlier`. A block dominates itself.
    pub fn dominates(&self, earlier: BlockNumber, later: BlockNumber) -> bool {
        let FlowNode { rank, size, .. } = self.nodes[earlier];
        (rank..rank + size).contains(&self.nodes[later].rank)
    }

    /// The blocks by rank: each is followed by those that it dominates.
    pub fn downwards(&self) -> Vec<BlockNumber> {
        let mut order = vec![0; self.nodes.len()];
        self.nodes.iter().enumerate().for_each(|(number, node)| order[node.rank] = number);
        order
    }

    /// For each block, where the ways through it first meet ways that avoid it.
    pub fn frontiers(&self) -> Vec<SmallVec<[BlockNumber; 2]>> {
        let mut frontiers = vec![SmallVec::new(); self.nodes.len()];
        for (number, node) in self.nodes.iter().enumerate() {
            for mut before in node.predecessors.iter().copied() {
                while before != node.dominator && frontiers[before].last() != Some(&number) {
                    frontiers[before].push(number);
                    before = self.nodes[before].dominator;
                }
            }
        }
        frontiers
    }

    fn connect(&mut self, context: Context<'_>, first: BlockNumber) {
        for from in first..self.nodes.len() {
            for label in context.successors(self.nodes[from].block) {
                // Nothing may branch to an entry block, or into another function.
                if let Some(to) = self.number(label).filter(|&to| to > first)
                    && self.nodes[to].predecessors.last() != Some(&from)
                {
                    self.nodes[to].predecessors.push(from);
                    self.nodes[from].successors.push(to);
                }
            }
        }
    }

    fn dominate(&mut self, first: BlockNumber) {
        let (end, nodes) = (self.nodes.len(), &mut self.nodes);
        for number in first + 1..end {
            let forward = nodes[number].predecessors.iter().rev().filter(|&&from| from < number);
            let common = forward.copied().reduce(|mut a, mut b| {
                while a != b {
                    (a, b) = (nodes[a.max(b)].dominator, a.min(b));
                }
                a
            });
            nodes[number].dominator = common.unwrap_or(first);
        }
        for number in (first + 1..end).rev() {
            let FlowNode { dominator, size, .. } = nodes[number];
            nodes[dominator].size += size;
        }
        let mut taken = vec![1; end - first];
        for number in first + 1..end {
            let FlowNode { dominator, size, .. } = nodes[number];
            nodes[number].rank = nodes[dominator].rank + taken[dominator - first];
            taken[dominator - first] += size;
        }
    }
}

/// The blocks that the entry of `function` leads to, which are taken out of `unseen`.
fn postorder<'a>(
    context: Context<'_>,
    function: &'a Function,
    unseen: &mut DenseMap<&'a Block>,
) -> Vec<&'a Block> {
    let mut open = |label: Id| {
        let block = unseen.remove(label.0)?;
        Some((block, context.successors(block)))
    };
    let mut order = Vec::new();
    let mut path = Vec::from_iter(function.blocks.first().and_then(|entry| open(entry.label)));
    while let Some((block, successors)) = path.last_mut() {
        match successors.pop() {
            Some(next) => path.extend(open(next)),
            None => {
                order.push(*block);
                path.pop();
            }
        }
    }
    order
}
