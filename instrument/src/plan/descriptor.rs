//! A descriptor as expressions, under any descriptor model.

use crate::guard::{Expr, Exprs};

/// The descriptor that an access goes through.
#[derive(Clone, Copy)]
pub(crate) struct Target {
    pub resource: Expr,
    /// The place of the binding's first slot in the tables.
    pub slots: Expr,
    pub count: Expr,
    pub index: Expr,
    /// Its slot, if that is not simply a word of the tables. A buffer with one has no descriptor.
    pub word: Option<Expr>,
    /// Where it is in its descriptor buffer or heap. The greatest number if that is not known.
    pub offset: Expr,
    /// The place of the binding's first format word. Those of its other elements come before.
    pub(super) formats: Expr,
    /// For a combined image and sampler in heaps, which is two descriptors: what the sampler's slot lacks.
    pub sampler_lacks: Option<Expr>,
}

impl Target {
    /// One whose slot is a word of the tables, and whose offset is not known.
    pub fn new([resource, slots, count, index]: [Expr; 4], formats: Expr, exprs: &Exprs) -> Self {
        let (word, offset, sampler_lacks) = (None, exprs.number(u32::MAX), None);
        Self { resource, slots, count, index, word, offset, formats, sampler_lacks }
    }
}

/// Why an access cannot be checked.
pub(crate) const UNTRACEABLE: &str = "its pointer or handle cannot be traced to a descriptor";

/// The descriptor of an access, and whether it may be used.
#[derive(Clone, Copy)]
pub(crate) struct UsedDescriptor {
    pub target: Target,
    /// The number of the first resource that it may belong to. All of those have one type.
    pub resource: usize,
    /// Whether its index is below the count of its array.
    pub is_inside: Expr,
    /// Whether it was written, and its resource lives.
    pub is_valid: Expr,

    /// Whether both hold.
    pub is_usable: Expr,
    /// Whether the host judges that it is valid.
    pub is_assumed: bool,
}
