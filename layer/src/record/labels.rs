//! Debug labels. A region may begin in one command buffer and end in another,
//! so a command's labels are only known once the queue's are.

use std::ops::Range;
use std::sync::Arc;

/// A program that never ends its labels keeps only the innermost.
const MAX_DEPTH: usize = 64;

/// Open labels, outermost first.
pub type LabelStack = Vec<Arc<str>>;

/// The begins and ends of one command buffer, those of its secondaries among them.
#[derive(Default)]
pub struct Labels {
    /// The name of each begin; `None` for an end.
    steps: Vec<Option<Range<usize>>>,
    names: String,
    /// The net effect: how many earlier labels end, and which steps stay open.
    ends: usize,
    open: Vec<usize>,
}

impl Labels {
    pub fn clear(&mut self) {
        self.steps.clear();
        self.names.clear();
        self.open.clear();
        self.ends = 0;
    }

    /// How many begins and ends there have been.
    pub fn position(&self) -> u32 {
        self.steps.len() as u32
    }

    pub fn begin(&mut self, name: &str) {
        self.open.push(self.steps.len());
        self.steps.push(Some(self.names.len()..self.names.len() + name.len()));
        self.names.push_str(name);
    }

    pub fn end(&mut self) {
        self.steps.push(None);
        self.ends += usize::from(self.open.pop().is_none());
    }

    pub fn append(&mut self, other: &Self) {
        for step in 0..other.steps.len() {
            match other.name(step) {
                Some(name) => self.begin(name),
                None => self.end(),
            }
        }
    }

    /// The name of a step that is a begin.
    pub fn name(&self, step: usize) -> Option<&str> {
        Some(&self.names[self.steps.get(step)?.clone()?])
    }

    /// Makes `stack` what it is after this command buffer.
    pub fn apply(&self, stack: &mut LabelStack) {
        stack.truncate(stack.len().saturating_sub(self.ends));
        stack.extend(self.open.iter().filter_map(|&step| self.name(step)).map(Arc::from));
        stack.drain(..stack.len().saturating_sub(MAX_DEPTH));
    }
}

/// Finds the labels of commands, quickly if they are asked for in order.
pub struct LabelCursor<'a> {
    labels: &'a Labels,
    before: &'a [Arc<str>],
    stack: Vec<&'a str>,
    position: Option<usize>,
}

impl<'a> LabelCursor<'a> {
    pub fn new(labels: &'a Labels, before: &'a [Arc<str>]) -> Self {
        Self { labels, before, stack: Vec::new(), position: None }
    }

    /// The labels that are open after `position` steps.
    pub fn at(&mut self, position: u32) -> &[&'a str] {
        let from =
            self.position.replace(position as usize).filter(|&last| last <= position as usize);
        if from.is_none() {
            self.stack = self.before.iter().map(|name| &**name).collect();
        }
        for step in from.unwrap_or(0)..position as usize {
            match self.labels.name(step) {
                Some(name) => self.stack.push(name),
                None => drop(self.stack.pop()),
            }
        }
        &self.stack[self.stack.len().saturating_sub(MAX_DEPTH)..]
    }
}
