//! What a shader must report if it is false, and the batches in which such faults are written out.

use vksan_glsl_helpers::layout::FAULT_VALUES;

use super::{Expr, Exprs, Node};

/// The values that a fault keeps: those that are not known beforehand, with no gaps, so that few variables hold all.
pub(crate) type Kept = [Option<Expr>; FAULT_VALUES as usize];

/// A fault to report unless `holds`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Assertion {
    /// Assertions that stand for one fault have one number. [`Batch`]es turn it into a counter.
    pub number: u32,
    pub holds: Expr,
    pub values: Kept,
    /// Whether its access is skipped, which may change what the shader does next.
    pub is_contained: bool,
}

impl Assertion {
    /// Those of its values that can be had at any time.
    pub fn lasting(&self, exprs: &Exprs) -> Kept {
        self.values.map(|value| value.filter(|&value| is_lasting(value, exprs)))
    }

    /// The others, which must wait in registers.
    pub fn held(&self, exprs: &Exprs) -> Kept {
        self.values.map(|value| value.filter(|&value| !is_lasting(value, exprs)))
    }
}

/// Assertions whose faults are written out together. Their counters follow each other.
#[derive(Default)]
pub(crate) struct Batch {
    pub first_counter: u32,
    pub members: Vec<BatchMember>,
    /// Whether an invocation may write it out several times. It then has at most 32 members.
    pub may_repeat: bool,
}

/// An assertion in its batch.
#[derive(Clone, Copy)]
pub(crate) struct BatchMember {
    pub assertion: Assertion,
    /// Whether its first value is not zero exactly when it has failed, so that it needs no bit.
    pub is_keyed: bool,
    /// Whether an invocation may come to it several times.
    pub may_repeat: bool,
}

fn is_lasting(value: Expr, exprs: &Exprs) -> bool {
    exprs.is_invariant(value) || matches!(exprs.node(value), Node::Invocation(_))
}
